"""What all the pages of a job share: their size, margins, running heads and numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM, SheetSettings
from wordsearch_engine.layout.page import Box, Mark, Page, Style, Text
from wordsearch_engine.layout.typesetting import Measure

_PAGE_NUMBER_SIZE = 10
_PAGE_NUMBER_ROOM = 16
_HEAD_SIZE = 9
_HEAD_ROOM = 22


@dataclass(frozen=True)
class PageMaster:
    """Lengths are points. Pages count from 1, and an odd page begins at the spine."""

    width: float
    height: float
    top: float
    bottom: float
    inside: float
    outside: float
    font: str
    numbered: bool = False
    odd_head: str = ""
    even_head: str = ""
    bound_on_right: bool = False
    least_type: float = 0

    @classmethod
    def of(cls, settings: SheetSettings, numbered: bool = False) -> Self:
        margin = settings.margin_mm * POINTS_PER_MM
        return cls(*settings.page_size, margin, margin, margin, margin, settings.font, numbered)

    def area(self, number: int) -> Box:
        """The part of a page that is left for its content."""
        spine_on_left = (number % 2 == 1) != self.bound_on_right
        head = _HEAD_ROOM if self.odd_head or self.even_head else 0
        foot = _PAGE_NUMBER_ROOM if self.numbered else 0
        return Box(
            self.inside if spine_on_left else self.outside,
            self.top + head,
            self.width - (self.inside + self.outside),
            self.height - (self.top + self.bottom) - head - foot,
        )

    def page(self, number: int, content: Iterable[Mark], measure: Measure) -> Page:
        """The content, with this page's running head and number."""
        area, marks = self.area(number), list(content)
        if head := self.odd_head if number % 2 else self.even_head:
            fitting = int(10 * area.width / measure(head, self.font, False)) / 10
            style = Style(self.font, max(min(_HEAD_SIZE, fitting), 0.1))
            marks.append(Text(Box(area.left, self.top, area.width, 1.4 * _HEAD_SIZE), head, style))
        if self.numbered:
            box = Box(area.left, area.bottom, area.width, _PAGE_NUMBER_ROOM)
            marks.append(Text(box, str(number), Style(self.font, _PAGE_NUMBER_SIZE)))
        return Page(self.width, self.height, tuple(marks))
