from dataclasses import replace

import pytest

from layout.helpers import made, measure
from wordsearch_engine.document import work_edits
from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.sheet_settings import KeyPlace, Paper
from wordsearch_engine.document.work import Design
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.book_pages import (
    Place,
    lay_out_book,
    lay_out_one,
    lay_out_solutions,
    places_in_book,
)
from wordsearch_engine.layout.page import Letters, Role, Text, smallest_type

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
    assert extent(pages[2]) == pytest.approx((gutter * INCH + 2, 0.25 * INCH + 2))
    assert extent(pages[3]) == pytest.approx((0.25 * INCH + 2, gutter * INCH + 2))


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
    places = places_in_book(all_sheets, book, measure)
    for index in (0, 1, count - 1):
        place = places[index]
        alone = lay_out_one(all_sheets[index], all_sheets[0], place, measure)
        assert alone.pages == (printout.pages[printout.first_pages[index] - 1],)


@pytest.mark.parametrize("key", [KeyPlace.APPENDED, KeyPlace.ONLY])
@pytest.mark.parametrize(("per_page", "keys_per_page"), [(1, 1), (1, 4), (2, 6)])
def test_solutions_laid_out_alone_are_their_page_of_the_book(key, per_page, keys_per_page):
    book, plain = Book("Ours"), sheets(7, per_page=per_page, keys_per_page=keys_per_page)
    all_sheets = [replace(sheet, settings=replace(sheet.settings, key=key)) for sheet in plain]
    printout = lay_out_book(all_sheets, book, measure)
    for index, place in enumerate(places_in_book(all_sheets, book, measure)):
        numbers = [number for number, _ in place.solutions.puzzles]
        sharing, own = [all_sheets[number] for number in numbers], numbers.index(index)
        (alone,) = lay_out_solutions(sharing, own, all_sheets[0], place, measure).pages
        printed = printout.pages[place.solutions.page - 1]
        assert alone.marks == printed.marks
        grids = [[p for p in page.parts if p.role is Role.GRID] for page in (alone, printed)]
        assert grids[0] == [grids[1][own]]


@pytest.mark.parametrize("index", [0, 1])
def test_a_folded_page_alone_is_half_a_sheet_and_lies_on_it(index):
    (sheet,), book = sheets(1), Book(binding=Binding.FOLDED)
    (page,) = lay_out_one(sheet, sheet, Place(book, 1 + index), measure).pages
    assert (page.width, page.height) == (4.5 * INCH, 6 * INCH) and min(extent(page)) > 0


def test_an_emoji_in_the_books_own_text_is_left_off_as_in_a_title():
    book = Book("Ours 🎉", "Class 🐝 3", own_page="Hello 🎉\nEnjoy 🎉 it")
    pages = lay_out_book(sheets(1), book, measure).pages
    texts = {mark.text for page in pages for mark in page.marks if isinstance(mark, Text)}
    assert {"Ours", "Class 3", "Hello"} <= texts and "".join(texts).isascii()


def test_a_book_counts_the_lists_that_run_onto_a_second_page():
    words = [f"{a}{b}{a}word" for a in "bcdfgh" for b in "aeiouyzx"]
    both = sheets(1, large_print=True) + sheets(1, words, large_print=True)
    assert lay_out_book(both, Book(), measure).spilled == (1,)


def book_of(*sides, count=16, **settings):
    settings = {"paper": Paper("6x9in"), "keys_per_page": 4, "corner_code": False} | settings
    words = [f"{a}or{b}ate" for a in "bcdfgh" for b in "klmnpqvz"][:count]
    return [sheet_for(made(words, {"size": (side, side)}, **settings)) for side in sides]


def grids_on(page):
    return [mark for mark in page.marks if isinstance(mark, Letters)]


@pytest.mark.parametrize("per_page", [1, 4])
@pytest.mark.parametrize("paper", ["6x9in", "a5", "a4"])
def test_nothing_in_a_book_is_under_seven_points(paper, per_page):
    puzzles = book_of(12, 17, 17, 22, 12, paper=Paper(paper), per_page=per_page, footer="Ours")
    pages = lay_out_book(puzzles, Book("A very long title indeed " * 9), measure).pages
    assert min(smallest_type(page.marks) for page in pages) >= 7


def test_only_the_pages_with_large_grids_hold_fewer_solutions():
    printout = lay_out_book(book_of(*[11] * 4, 19, 19, *[11] * 4), Book(), measure)
    assert [len(grids_on(page)) for page in printout.key_pages] == [4, 2, 4]


def test_a_large_print_book_has_large_solutions():
    printout = lay_out_book(book_of(14, 14, 14, count=8, large_print=True), Book(), measure)
    assert len(printout.key_pages) == 3
    assert min(grids_on(page)[0].style.size for page in printout.key_pages) >= 14


def test_the_editors_numbers_allow_for_a_puzzle_that_takes_two_pages():
    puzzles, book = book_of(25, count=48, large_print=True) + book_of(12, 12), Book()
    printout, places = lay_out_book(puzzles, book, measure), places_in_book(puzzles, book, measure)
    assert printout.first_pages[1] > printout.first_pages[0] + 1
    alone = lay_out_one(puzzles[2], puzzles[0], places[2], measure)
    assert alone.pages == (printout.pupil_pages[-1],)


def test_grids_and_lists_keep_their_size_from_page_to_page():
    counts = [(13, 10), (15, 16), (14, 12), (16, 20)]
    puzzles = [book_of(side, count=count, paper=Paper.A4)[0] for side, count in counts]
    pages = lay_out_book(puzzles, Book(cover=False, contents=False), measure).pupil_pages
    heights = [grids_on(page)[0].box.height for page in pages]
    items = [part for page in pages for part in page.parts if part.role is Role.LIST_ITEM]
    assert max(heights) < 1.02 * min(heights)
    assert len({smallest_type(item.marks) for item in items}) == 1


def test_the_solutions_open_with_a_heading_and_the_cover_names_the_author():
    printout = lay_out_book(book_of(*[11] * 6), Book(author="Class 4"), measure)
    cover, first, second = (
        [mark.text for mark in page.marks if isinstance(mark, Text)]
        for page in (printout.pages[0], *printout.key_pages)
    )
    assert "Class 4" in cover and "Solutions" in first and "Solutions" not in second


def test_a_set_of_sheets_from_a_book_has_the_codes_that_its_pages_lack():
    puzzles = [made(["owl", "hen"]), made(["cat", "dog"])]
    book = work_edits.book_of(puzzles, work_edits.book_design(Design()), Book())
    assert not any(sheet_for(sheet).code for sheet in make_worksheets(book))
    copies = replace(book, order=replace(book.order, copies=2, current_only=True))
    assert [sheet_for(sheet).code[:2] for sheet in make_worksheets(copies)] == ["1-", "2-"]
