"""What a book's binding asks of its pages: a gutter, or an order that folds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Box, Page
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.sheet import Sheet

LEAST_TYPE = 7
"""In points, as print-on-demand services ask."""
_INCH = 72
_LEAST_OUTSIDE = 0.25 * _INCH
_OVERHANG = 2
"""In points: how far a thick line or a letter's tail may reach past its place."""
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))
"""The inside margin in inches that print-on-demand services ask for, up to so many pages."""
_WIDEST_GUTTER = 0.875
_FOLDED_MARGIN_SHARE = 0.7
_PAGES_TO_A_SHEET = 4


def gutter_for(page_count: int) -> float:
    return _INCH * next((inches for most, inches in _GUTTERS if page_count <= most), _WIDEST_GUTTER)


def master_for(first: Sheet, book: Book, page_count: int) -> PageMaster:
    head = without_emoji(book.title)
    master = PageMaster.of(first.settings, numbered=True)
    master = replace(master, odd_head=head, even_head=head, bound_on_right=first.right_to_left)
    master = replace(master, least_type=LEAST_TYPE)
    if book.binding is Binding.BOUND:
        margin = max(master.outside, _LEAST_OUTSIDE + _OVERHANG)
        inside = margin + gutter_for(page_count) - _LEAST_OUTSIDE
        return replace(master, top=margin, bottom=margin, outside=margin, inside=inside)
    if book.binding is Binding.FOLDED:
        short, long = sorted((master.width, master.height))
        margin = max(master.outside * _FOLDED_MARGIN_SHARE, _LEAST_OUTSIDE)
        half = replace(_HalfPage(**vars(master)), width=long / 2, height=short)
        return replace(half, top=margin, bottom=margin, inside=margin, outside=margin)
    return master


@dataclass(frozen=True)
class _HalfPage(PageMaster):
    """A page that is drawn where it will lie on its sheet, to one side of the fold."""

    def area(self, number: int) -> Box:
        area = super().area(number)
        is_on_right = (number % 2 == 1) != self.bound_on_right
        return area._replace(left=area.left + self.width) if is_on_right else area


def folded(pages: Sequence[Page], master: PageMaster) -> tuple[Page, ...]:
    """Each sheet's front, then its back: the last page beside the first, and so on inwards."""
    blank = Page(master.width, master.height, ())
    padded = [*pages, *[blank] * (-len(pages) % _PAGES_TO_A_SHEET)]
    sides = []
    for index in range(len(padded) // 2):
        early, late = padded[index], padded[-1 - index]
        marks, parts = early.marks + late.marks, early.parts + late.parts
        sides.append(replace(early, width=2 * master.width, marks=marks, parts=parts))
    return tuple(sides)
