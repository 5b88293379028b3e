"""What the teacher should hear before anything is printed."""

from bisect import bisect
from collections.abc import Iterable, Sequence

from wordsearch_engine.layout.blocks import cells_in
from wordsearch_engine.layout.book_binding import LEAST_TYPE
from wordsearch_engine.layout.imposer import LEAST_LARGE_PRINT
from wordsearch_engine.layout.page import Letters, Page, Text
from wordsearch_engine.layout.pages import Printout
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.translation import decimal, tr, trn

_SMALLEST_READABLE = 5
_SHEET_AND_KEY = 2
_MOST_NAMED = 8


def some_of(names: Iterable[str]) -> str:
    """The first few distinct names, for a message."""
    distinct = list(dict.fromkeys(names))
    named, others = ", ".join(distinct[:_MOST_NAMED]), len(distinct) - _MOST_NAMED
    return tr("{names} and {count} more", names=named, count=others) if others > 0 else named


def page_warnings(printout: Printout, sheets: Sequence[Sheet], in_book: bool = False) -> list[str]:
    """Of lists that run on, and of letters that had to be smaller than people can read."""
    spilled = [sheets[number] for number in printout.spilled]
    least = LEAST_TYPE if in_book else _SMALLEST_READABLE
    return _spill_warnings(spilled, len(sheets)) + _size_warnings(printout, sheets, least)


def _about(sheets: Sequence[Sheet], message: str) -> str:
    return tr("For {pupils}: {message}", pupils=some_of(s.pupil for s in sheets), message=message)


def _spill_warnings(spilled: Sequence[Sheet], sheets: int) -> list[str]:
    if not spilled:
        return []
    if all((cells := cells_in(sheet.body)) and cells.slots for sheet in spilled):
        message = tr(
            "The squares need a whole page, so the clues or words are on a second; to keep them "
            "together, use larger paper or fewer words."
        )
        is_some = len(spilled) < sheets and len({sheet.pupil for sheet in spilled}) == 1
        return [_about(spilled, message) if is_some and spilled[0].pupil else message]
    is_named = sheets > 1 and len(spilled) < sheets and all(sheet.pupil for sheet in spilled)
    if sheets == 1 or is_named:
        message = tr(
            "The word list runs onto a second page; to keep it on one, use larger paper, "
            "smaller print or fewer words."
        )
        return [_about(spilled, message) if is_named else message]
    return [
        trn(
            "The word list of {n} sheet runs onto a second page; to keep it on one, use larger "
            "paper, smaller print or fewer words.",
            "The word lists of {n} sheets run onto a second page; to keep each on one, use larger "
            "paper, smaller print or fewer words.",
            len(spilled),
        )
    ]


def _size_warnings(printout: Printout, sheets: Sequence[Sheet], least: float) -> list[str]:
    pages, starts = printout.pages, printout.first_pages

    def sheet_on(number: int) -> Sheet:
        return sheets[max(bisect(starts, number) - 1, 0)]

    sizes = {n: _smallest(page, with_text=True) for n, page in enumerate(pages, 1)}
    if min(sizes.values(), default=least) >= least:
        least, for_pupils = LEAST_LARGE_PRINT, enumerate(printout.pupil_pages, 1)
        large = ((n, page) for n, page in for_pupils if sheet_on(n).settings.large_print)
        sizes = {number: _smallest(page, with_text=False) for number, page in large}
    if (size := min(sizes.values(), default=least)) >= least:
        return []
    message = tr(
        "Some letters are only {size} points high; for larger ones use larger paper, fewer to "
        "a page, a smaller grid or less text.",
        size=decimal(size),
    )
    if len(pages) <= _SHEET_AND_KEY:
        return [message]
    small = [number for number in sizes if sizes[number] < least]
    whose = [sheet_on(number) for number in small if number <= len(printout.pupil_pages)]
    if 0 < len(whose) < len(sheets) and all(sheet.pupil for sheet in whose):
        return [_about(whose, message)]
    return [
        tr("Page {number}: {message}", number=min(sizes, key=sizes.__getitem__), message=message)
    ]


def _smallest(page: Page, *, with_text: bool) -> float:
    # Row and column numbers and the version code are meant to be small.
    sizes = [
        mark.style.size
        for mark in page.marks
        if isinstance(mark, Letters)
        or (with_text and isinstance(mark, Text) and mark.text[:2].isalpha())
    ]
    return min(sizes, default=LEAST_LARGE_PRINT)
