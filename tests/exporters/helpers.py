import io

from PIL import Image

from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.solver.report import solve

ROWS = ("CATHIQ", "OZOJXG", "WQXWZO", "JZQXLD", "SEALQJ")
WORDS = ("cat", "cow", "dog", "seal")
MARKUP = '</script><img src=x onerror="document.title=1"> & $title <!--'


def make_sheet(
    rows=ROWS, words=WORDS, *, language="", message="", message_cells=(), pupil="", **settings
):
    """A sheet for a ready-made grid. Each word is a string or an Entry."""
    entries = tuple(Entry(word) if isinstance(word, str) else word for word in words)
    solved = solve(Grid.from_rows(rows), [entry.word for entry in entries], language)
    first_places = {placement.word: placement for placement in reversed(solved.placements)}
    puzzle = Puzzle(
        solved.grid, tuple(first_places.values()), message=message, message_cells=message_cells
    )
    document = Made(Recipe(entries, language=language), puzzle, sheet=SheetSettings(**settings))
    return sheet_for(Worksheet(document, pupil=pupil))


def logo():
    file = io.BytesIO()
    Image.new("RGB", (60, 30), "teal").save(file, "PNG")
    return file.getvalue()
