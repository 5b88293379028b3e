"""What the teacher should hear before anything is printed."""

from collections.abc import Iterable, Sequence

from wordsearch_engine.layout.page import Letters, Page, Text
from wordsearch_engine.model.translation import decimal, tr, trn

_SMALLEST_READABLE = 5
_SMALLEST_LARGE_PRINT = 14
_SHEET_AND_KEY = 2
_MOST_NAMED = 8


def some_of(names: Iterable[str]) -> str:
    """The first few distinct names, for a message."""
    distinct = list(dict.fromkeys(names))
    named, others = ", ".join(distinct[:_MOST_NAMED]), len(distinct) - _MOST_NAMED
    return tr("{names} and {count} more", names=named, count=others) if others > 0 else named


def spill_warnings(spilled: int, sheets: int) -> list[str]:
    if not spilled:
        return []
    if sheets == 1:
        return [
            tr(
                "The word list runs onto a second page; to keep it on one, use larger paper, "
                "smaller print or fewer words."
            )
        ]
    return [
        trn(
            "The word list of {n} sheet runs onto a second page; to keep it on one, use larger "
            "paper, smaller print or fewer words.",
            "The word lists of {n} sheets run onto a second page; to keep each on one, use larger "
            "paper, smaller print or fewer words.",
            spilled,
        )
    ]


def size_warnings(pupil_pages: Sequence[Page], key_pages: Sequence[Page], large: bool) -> list[str]:
    """Says when fitting the page took letters smaller than people can read."""
    pages = [*pupil_pages, *key_pages]
    sizes, least = [_smallest(page, with_text=True) for page in pages], _SMALLEST_READABLE
    if large and min(sizes, default=least) >= least:
        sizes = [_smallest(page, with_text=False) for page in pupil_pages]
        least = _SMALLEST_LARGE_PRINT
    if (size := min(sizes, default=least)) >= least:
        return []
    message = tr(
        "Some letters are only {size} points high; for larger ones use larger paper, fewer to "
        "a page, a smaller grid or less text.",
        size=decimal(size),
    )
    if len(pages) <= _SHEET_AND_KEY:
        return [message]
    return [tr("Page {number}: {message}", number=sizes.index(size) + 1, message=message)]


def _smallest(page: Page, *, with_text: bool) -> float:
    # Row and column numbers and the version code are meant to be small.
    sizes = [
        mark.style.size
        for mark in page.marks
        if isinstance(mark, Letters)
        or (with_text and isinstance(mark, Text) and mark.text[:2].isalpha())
    ]
    return min(sizes, default=_SMALLEST_LARGE_PRINT)
