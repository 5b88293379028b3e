"""Real packs, as the exporter gets them."""

import io
import zipfile
from functools import cache
from pathlib import Path

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Design, WordList, Work
from wordsearch_engine.exporters.files import files_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe

CLUES = {"whale": "The biggest animal", "shell": "A snail's house", "sea lion": "It claps"}
ENTRIES = tuple(Entry(word, clue) for word, clue in CLUES.items())


def pack(activities, entries=ENTRIES, *, title="Sea", lists=1, **recipe):
    settings = SheetSettings(title=title)
    sheets = (
        Made(Recipe(entries, seed=1, activity=activity, **recipe), sheet=settings)
        for activity in activities.split()
    )
    book = Book(title="Ocean Book") if lists > 1 else None
    return Work((WordList(tuple(sheets)),) * lists, Design(), Order(), book)


@cache
def files_of(work, name="pack.html", names=()):
    return list(files_for(make_worksheets(work, names), Path(name), None).files.values())


def page_of(work):
    return files_of(work)[0]


def unpacked(package):
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
