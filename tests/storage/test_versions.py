import json
from dataclasses import fields, replace

import pytest

from document.examples import MADE, SCANNED
from storage.test_saved_work import SAMPLES
from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.document import Opened
from wordsearch_engine.document.edits import with_entries
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.exporters.plain import to_csv
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.storage import version_3
from wordsearch_engine.storage.saved_work import dumps, loads

PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"
ENTRIES = (
    Entry("año", picture=PICTURE, easy=True),
    Entry("ola", picture="🌊", spelling_kept=True),
    Entry("y", picture=""),
)
ILLUSTRATED = replace(
    MADE,
    recipe=replace(MADE.recipe, entries=ENTRIES),
    result=replace(MADE.puzzle, notices=(Notice.of("repeat", "y", first="Y"),)),
    sheet=replace(MADE.sheet, logo=PICTURE, theme="ocean"),
)
BOOK = replace(
    Work.of(ILLUSTRATED, MADE, SCANNED),
    order=Order(copies=2),
    book=Book("Ours", "Class 4", False, "Hello\nthere", False, Binding.FOLDED),
    current=2,
)


def test_a_book_opens_whole_with_each_picture_saved_once():
    data = dumps(BOOK)
    for saved in (data, (SAMPLES / "version-2-book.wordsearch").read_bytes()):
        assert (loads(saved), loads(saved).current) == (BOOK, 2)
    assert len(json.loads(data)["work"]["pictures"]) == 2
    assert b"repeats" not in data and "repeats" in BOOK.documents[0].puzzle.notices[0].message


@pytest.mark.parametrize(
    ("model", "struct"),
    [
        (Entry, version_3.Entry),
        (Recipe, version_3.Recipe),
        (SheetSettings, version_3.Sheet),
        (Puzzle, version_3.Puzzle),
        (Book, version_3.Book),
        (Order, version_3.Order),
    ],
)
def test_the_format_has_a_place_for_every_field(model, struct):
    assert {field.name for field in fields(model)} <= set(struct.__struct_fields__)


def marked(tree):
    """The same tree with an unknown field in every object whose fields are fixed."""
    if isinstance(tree, list):
        return list(map(marked, tree))
    if not isinstance(tree, dict):
        return tree
    free = ("pictures", "values")
    return {k: v if k in free else marked(v) for k, v in tree.items()} | {"later": [{"a": 1}]}


@pytest.mark.parametrize("name", ["version-2-book", "version-1-game"])
def test_unknown_fields_survive_a_resave(name):
    tree = marked(json.loads(dumps(loads((SAMPLES / f"{name}.wordsearch").read_bytes()))))
    assert json.loads(dumps(loads(json.dumps(tree).encode()))) == tree


def test_unknown_fields_of_version_1_follow_their_word_through_an_edit():
    tree = json.loads((SAMPLES / "version-1-made.wordsearch").read_bytes())
    tree["stamp"] = tree["document"]["sheet"]["border"] = "wavy"
    tree["document"]["recipe"]["entries"][1]["sound"] = "ola.mp3"
    work = loads(json.dumps(tree).encode())
    edited = work.with_document(with_entries(work.document, [Entry("ola", "Wave"), Entry("sol")]))
    saved = json.loads(dumps(edited))
    (puzzle,) = saved["work"]["puzzles"]
    assert saved["stamp"] == puzzle["sheet"]["border"] == "wavy"
    assert [entry.get("sound") for entry in puzzle["recipe"]["entries"]] == ["ola.mp3", None]


@pytest.mark.parametrize("sample", ["version-1-made", "version-1-scanned", "version-2-book"])
def test_an_answer_that_the_grid_does_not_spell_is_reported_absent(sample):
    data = (SAMPLES / f"{sample}.wordsearch").read_bytes().replace(b'"ola"', b'"mar"')
    document = loads(data).document
    assert isinstance(document, Opened) and "mar" in document.missing_words
    assert [entry.word for entry in document.answers] == ["año"] and not document.progress.found


def test_a_saved_cell_that_is_a_formula_stays_text_in_a_spreadsheet():
    grid = MADE.puzzle.grid.with_cell((2, 0), "=1+1")
    data = dumps(Work.of(replace(MADE, result=replace(MADE.puzzle, grid=grid))))
    assert "'=1+1" in to_csv(loads(data).document).decode()
