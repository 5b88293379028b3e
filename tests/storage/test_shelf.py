from dataclasses import replace

import pytest

from wordsearch_engine.document.document import Made, document_from
from wordsearch_engine.document.keepsake import words_of
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.packs import ready_packs, with_pack
from wordsearch_engine.document.sheet_settings import Ink, KeyPlace
from wordsearch_engine.document.usual import usual_of, with_usual
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import as_book, with_sheet_settings
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.model.draft import Draft, Picture
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.storage.shelf import Card, Shelf


def made(words="cat dog horse sheep"):
    return Made(Recipe(tuple(map(Entry, words.split())), seed=4))


def scanned():
    picture = Picture(b"a photograph, with a name on it", ())
    return document_from(Draft(Grid.from_rows(["CAT", "XYZ"]), (Entry("cat"),), picture=picture))


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "my-work")


def only_work(shelf):
    (item,) = shelf.listing().items
    return shelf.work(item.name)


def test_printing_the_keys_apart_keeps_one_item_that_has_both(shelf):
    work = with_pack(Work.of(made()), ready_packs()[0])
    shelf.keep(with_sheet_settings(work, key=KeyPlace.ONLY))
    shelf.keep(replace(with_sheet_settings(work, key=KeyPlace.NONE, keys_per_page=2), current=3))
    assert only_work(shelf) == work
    shelf.keep(with_sheet_settings(work, ink=Ink.COLOUR))
    assert len(shelf.listing().items) == 2


def test_a_set_from_one_page_of_a_book_reprints_with_its_codes(shelf):
    book = as_book(Work.of(made("red blue"), made()))
    work = replace(book, current=1, order=Order(3, current_only=True))
    shelf.keep(work)
    again = make_worksheets(only_work(shelf))
    assert again == make_worksheets(work)
    assert all(sheet.shows_code for sheet in again)


def test_a_scan_is_kept_without_its_photograph(shelf):
    shelf.keep(Work.of(scanned()))
    assert only_work(shelf).document == replace(scanned(), picture=None)


def test_a_damaged_copy_is_mended_by_printing_again(shelf):
    shelf.keep(Work.of(made()))
    shelf.path(shelf.listing().items[0].name).write_text("")
    shelf.keep(Work.of(made()))
    assert only_work(shelf) == Work.of(made())


def test_a_card_does_not_outlast_work_that_another_window_deleted(shelf):
    shelf.keep(Work.of(made()))
    name = shelf.listing().items[0].name
    shelf.delete(name)
    shelf.describe(name, Card(words=("cat",)), b"picture")
    assert shelf.listing() == ([], 0)


def test_a_folder_that_cannot_be_made_is_a_refusal(shelf):
    shelf.folder.write_text("in the way")
    with pytest.raises(InputError, match="Cannot change"):
        shelf.keep(Work.of(made()))
    assert shelf.is_empty


def test_revision_takes_each_word_once_with_any_clue():
    clued = Made(Recipe((Entry("CAT", "It purrs"), Entry("owl"))))
    words = words_of([Work.of(made("cat dog")), Work.of(clued)])
    assert words == (Entry("cat", "It purrs"), Entry("dog"), Entry("owl"))


def test_a_usual_sheet_never_costs_a_grid_that_cannot_be_made_again():
    scramble = replace(made(), recipe=replace(made().recipe, activity="scramble"))
    usual = usual_of(with_sheet_settings(Work.of(scramble), ink=Ink.COLOUR))
    new, old = with_usual(Work.of(scanned()), usual).documents
    assert (new.recipe.activity, new.recipe.entries) == ("scramble", (Entry("cat"),))
    assert (old.puzzle, old.sheet.ink) == (scanned().puzzle, Ink.COLOUR)
