from dataclasses import replace

import pytest

from layout.helpers import made, measure
from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.sheet_settings import KeyPlace, Paper
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import as_book
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.book_pages import Place, lay_out_book, lay_out_one, lay_out_solutions
from wordsearch_engine.layout.page import Letters, Role, Text

INCH = 72


def sheets(count, words=("cat", "dog"), **settings):
    sheet = sheet_for(made(list(words), paper=Paper("6x9in"), key=KeyPlace.NONE, **settings))
    return [replace(sheet, title=f"Topic {number}") for number in range(count)]


def extent(page):
    boxes = [mark.box for mark in page.marks if isinstance(mark, Text | Letters)]
    return min(box.left for box in boxes), page.width - max(box.right for box in boxes)


@pytest.mark.parametrize(("count", "gutter"), [(4, 0.375), (149, 0.5), (301, 0.625)])
def test_the_gutter_changes_sides_and_follows_the_page_count(count, gutter):
    pages = lay_out_book(sheets(count, margin_mm=5), Book("Ours"), measure).pages
    assert extent(pages[2]) == pytest.approx((gutter * INCH, 0.25 * INCH))
    assert extent(pages[3]) == pytest.approx((0.25 * INCH, gutter * INCH))


def test_long_contents_push_the_puzzles_back_and_stay_right():
    printout = lay_out_book(sheets(70), Book("Ours"), measure)
    assert printout.first_pages[0] > 3
    for number, page in enumerate(printout.first_pages):
        texts = [mark.text for mark in printout.pages[page - 1].marks if isinstance(mark, Text)]
        assert f"Topic {number}" in texts and str(page) in texts


@pytest.mark.parametrize(
    ("words", "order"),
    [
        (("cat", "dog"), [(None, 1), (2, None), (6, 3), (4, 5)]),
        (("שלום", "ספר"), [(1, None), (None, 2), (3, 6), (5, 4)]),
    ],
)
def test_a_folded_booklet_reads_in_order_once_folded(words, order):
    book = Book(cover=False, contents=False, binding=Binding.FOLDED)
    sides = []
    for side in lay_out_book(sheets(6, words), book, measure).pages:
        assert (side.width, side.height) == (9 * INCH, 6 * INCH)
        numbers = {
            mark.box.left > side.width / 2: int(mark.text)
            for mark in side.marks
            if isinstance(mark, Text) and mark.text.isdecimal()
        }
        sides.append((numbers.get(False), numbers.get(True)))
    assert sides == order


@pytest.mark.parametrize("binding", [Binding.BOUND, Binding.LOOSE])
@pytest.mark.parametrize("words", [("cat", "dog"), ("שלום", "ספר")])
@pytest.mark.parametrize(("count", "own_page"), [(3, ""), (70, "Hello\nFrom all of us")])
def test_one_puzzle_laid_out_alone_is_its_page_of_the_book(binding, words, count, own_page):
    book, all_sheets = Book("Ours", own_page=own_page, binding=binding), sheets(count, words)
    printout = lay_out_book(all_sheets, book, measure)
    for index in (0, 1, count - 1):
        place = Place(book, ("Topic",) * count, index)
        alone = lay_out_one(all_sheets[index], all_sheets[0], place, measure)
        assert alone.pages == (printout.pages[printout.first_pages[index] - 1],)


@pytest.mark.parametrize("key", [KeyPlace.APPENDED, KeyPlace.ONLY])
@pytest.mark.parametrize(("per_page", "keys_per_page"), [(1, 1), (1, 4), (2, 6)])
def test_solutions_laid_out_alone_are_their_page_of_the_book(key, per_page, keys_per_page):
    book, plain = Book("Ours"), sheets(7, per_page=per_page, keys_per_page=keys_per_page)
    all_sheets = [replace(sheet, settings=replace(sheet.settings, key=key)) for sheet in plain]
    printout = lay_out_book(all_sheets, book, measure)
    for index in range(7):
        number, own = divmod(index, keys_per_page)
        sharing = all_sheets[index - own :][:keys_per_page]
        place = Place(book, ("Topic",) * 7, index)
        (alone,) = lay_out_solutions(sharing, all_sheets[0], place, measure).pages
        printed = printout.key_pages[number]
        assert alone.marks == printed.marks
        grids = [[p for p in page.parts if p.role is Role.GRID] for page in (alone, printed)]
        assert grids[0] == [grids[1][own]]


@pytest.mark.parametrize("index", [0, 1])
def test_a_folded_page_alone_is_half_a_sheet_and_lies_on_it(index):
    (sheet,), book = sheets(1), Book(binding=Binding.FOLDED)
    (page,) = lay_out_one(sheet, sheet, Place(book, ("", ""), index), measure).pages
    assert (page.width, page.height) == (4.5 * INCH, 6 * INCH) and min(extent(page)) > 0


def test_an_emoji_in_the_books_own_text_is_left_off_as_in_a_title():
    book = Book("Ours 🎉", "Class 🐝 3", own_page="Hello 🎉\nEnjoy 🎉 it")
    pages = lay_out_book(sheets(1), book, measure).pages
    texts = {mark.text for page in pages for mark in page.marks if isinstance(mark, Text)}
    assert {"Ours", "Class 3", "Hello"} <= texts and "".join(texts).isascii()


def test_a_book_counts_the_lists_that_run_onto_a_second_page():
    words = [f"{a}{b}{a}word" for a in "bcdfgh" for b in "aeiouyzx"]
    both = sheets(1, large_print=True) + sheets(1, words, large_print=True)
    assert lay_out_book(both, Book(), measure).spilled == 1


def test_a_set_of_sheets_from_a_book_has_the_codes_that_its_pages_lack():
    book = as_book(Work.of(made(["owl", "hen"]), made(["cat", "dog"])))
    assert not any(sheet_for(sheet).code for sheet in make_worksheets(book))
    copies = replace(book, order=replace(book.order, copies=2, current_only=True))
    assert [sheet_for(sheet).code[:2] for sheet in make_worksheets(copies)] == ["1-", "2-"]
