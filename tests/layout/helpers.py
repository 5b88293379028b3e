import io
import shutil
import subprocess
from dataclasses import replace

import pytest
from PIL import Image

from wordsearch_engine.document.document import Made, document_from
from wordsearch_engine.document.order import Order, at_three_levels
from wordsearch_engine.document.sheet_settings import Paper, SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.blocks import items_in
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe

WORDS = ("orbit", "solar system", "comet", "Venus", "eclipse")


class Ruler:
    """Measures text without a toolkit."""

    def __call__(self, text, font, bold):
        widths = {" ": 0.25, "i": 0.28, "m": 0.9, "W": 1.0, "\u200f": 0}
        return sum(widths.get(character, 0.56) for character in text) * (1.08 if bold else 1)

    def has_letters(self, text, font):
        return text.isascii()

    def line_breaks(self, text):
        return [place for place in range(1, len(text)) if text[place - 1] == " "]


measure = Ruler()


def entries(words):
    return tuple(word if isinstance(word, Entry) else Entry(word) for word in words)


def made(words=WORDS, recipe=None, **settings):
    recipe = Recipe(entries(words), seed=1, **(recipe or {}))
    sheet = SheetSettings(**{"paper": Paper.A4} | settings)
    return Made(recipe, make_puzzle(recipe), sheet=sheet)


def opened(rows, words=()):
    return document_from(Draft(Grid.from_rows(rows), entries(words)))


def worksheets_of(*documents, names=(), differentiated=False, **order):
    order = at_three_levels(Order(**order)) if differentiated else Order(**order)
    return make_worksheets(replace(Work.of(*documents), order=order), names)


def bank_of(document):
    return items_in(sheet_for(document).body)


def picture(size=(60, 30), kind="PNG"):
    output = io.BytesIO()
    Image.new("RGB", size, "navy").save(output, kind)
    return output.getvalue()


def pdf_pages(data):
    """The text of each page, as Poppler reads it."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from poppler-utils")
    command = ["pdftotext", "-layout", "-enc", "UTF-8", "-", "-"]
    text = subprocess.run(command, input=data, capture_output=True, check=True).stdout.decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def shows_grid(page, document):
    squeezed = page.replace(" ", "")
    return all(row.replace(".", "") in squeezed for row in document.puzzle.grid.text_rows())
