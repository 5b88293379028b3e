"""Sheets with a note, with clues in place of words, or in another alphabet."""

import random

import pytest
from PIL import Image, ImageDraw, ImageFont

from importers.office_files import docx
from importers.scan.pages import bundled, saved
from importers.scan.pdfs import finished, new_pdf, write, write_column, write_grid
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.library.discovering import discover_words
from wordsearch_engine.model.errors import InputError

ROWS = ["CABALLOXQ", "ZCONEJOWK", "GALLINAQX", "WKOVEJAZQ", "TORTUGAXW", "QZANIMALK"]
CLUES = [
    "Animal que relincha en el campo",
    "Tiene las orejas muy largas",
    "Pone huevos en la granja",
    "Nos da lana para el invierno",
    "Lleva su casa a cuestas",
]
NUMBERED = [f"{number}. {clue}" for number, clue in enumerate(CLUES, 1)]


def sheet(lines):
    pdf = new_pdf()
    write(pdf, 60, 80, "La granja", size=24)
    write_grid(pdf, ROWS)
    write_column(pdf, lines, left=60, top=380, size=13)
    return finished(pdf)


def picture(rows, lines=(), path=None):
    path = path or bundled("Andika-Regular")
    image = Image.new("L", (900, 1100), 255)
    pen = ImageDraw.Draw(image)
    for r, row in enumerate(rows):
        for c, letter in enumerate(row):
            pen.text((150 + 60 * c, 100 + 60 * r), letter, 0, ImageFont.truetype(path, 36), "mm")
    for number, line in enumerate(lines):
        pen.text((120, 720 + 50 * number), line, 0, ImageFont.truetype(path, 28))
    return saved(image)


@pytest.mark.parametrize(
    "make", [lambda: sheet(NUMBERED), lambda: sheet(CLUES), lambda: picture(ROWS, NUMBERED)]
)
def test_clues_are_kept_as_clues(make):
    draft = read_puzzle(make())
    assert (draft.entries, draft.clues) == ((), tuple(CLUES))
    assert any("5 clues" in warning for warning in draft.warnings)


def test_words_with_their_clues_are_no_clue_sheet():
    words = ["caballo", "conejo", "gallina", "oveja", "tortuga"]
    draft = read_puzzle(sheet([f"{a} - {b}" for a, b in zip(words, CLUES, strict=True)]))
    assert [entry.word for entry in draft.entries] == words and not draft.clues


def test_a_note_that_mentions_hidden_words_is_no_list():
    assert not read_puzzle(sheet(["Tip: CABALLO and GALLINA do not go up, nor TORTUGA"])).entries


def test_a_title_whose_words_are_hidden_is_still_the_title():
    table = [list(row) for row in ROWS]
    draft = read_puzzle(docx("Caballo Conejo Oveja", table, "Words:", "CABALLO", "GALLINA"))
    assert (draft.title, len(draft.entries)) == ("Caballo Conejo Oveja", 2)


def test_words_are_discovered_in_the_language_of_the_grid():
    grid = read_puzzle("\n".join(map(" ".join, ROWS)).encode()).grid
    assert {"CABALLO", "GALLINA", "CONEJO"} <= discover_words(grid).keys()
    assert "CABALLO" not in discover_words(grid, language="en")


@pytest.mark.parametrize(
    "alphabet", ["ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΑΑΕΕΙΙΟΟΟΤΤΝΝΗΡΚΜΥΣΣΛΠΓΔΩ", "АБВГДЕЖЗИКЛМНОПРСТУЧШЯ"]
)
def test_a_picture_in_another_alphabet_is_refused_with_the_cause(alphabet):
    try:
        path = ImageFont.truetype("DejaVuSans.ttf").path
    except OSError:
        pytest.skip("no font with Greek letters")
    chance = random.Random(1)
    rows = [chance.choices(alphabet, k=10) for _ in range(10)]
    with pytest.raises(InputError, match="Latin letters only"):
        read_puzzle(picture(rows, path=path))
