"""What all the pages of a job share: their size, margins, running heads and numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM, SheetSettings
from wordsearch_engine.layout.page import Box, Mark, Page, Style, Text
from wordsearch_engine.layout.typesetting import Measure
from wordsearch_engine.model.text import graphemes

_PAGE_NUMBER_SIZE = 10
_PAGE_NUMBER_ROOM = 16
_HEAD_SIZE = 9
_HEAD_ROOM = 22
_OPENING_SIZE = 24
_OPENING_ROOM = 1.7
"""In its ems."""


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
    """In a book, nothing is set smaller if it can be helped."""
    opening: tuple[int | None, str] = (None, "")
    """A page that opens a part of the book, and that part's heading."""

    @classmethod
    def of(cls, settings: SheetSettings, numbered: bool = False) -> Self:
        margin = settings.margin_mm * POINTS_PER_MM
        return cls(*settings.page_size, margin, margin, margin, margin, settings.font, numbered)

    def area(self, number: int) -> Box:
        """The part of a page that is left for its content."""
        spine_on_left = (number % 2 == 1) != self.bound_on_right
        head: float = _HEAD_ROOM if self.odd_head or self.even_head else 0
        head += self._opening_size * _OPENING_ROOM if number == self.opening[0] else 0
        foot = _PAGE_NUMBER_ROOM if self.numbered else 0
        return Box(
            self.inside if spine_on_left else self.outside,
            self.top + head,
            self.width - (self.inside + self.outside),
            self.height - (self.top + self.bottom) - head - foot,
        )

    @property
    def _opening_size(self) -> float:
        return round(min(_OPENING_SIZE, self.width / 20, self.height / 20), 1)

    def page(self, number: int, content: Iterable[Mark], measure: Measure) -> Page:
        """The content, with this page's running head and number."""
        area, marks = self.area(number), list(content)
        if head := self.odd_head if number % 2 else self.even_head:
            head, style = self._fitted(head, Style(self.font, _HEAD_SIZE), area.width, measure)
            marks.append(Text(Box(area.left, self.top, area.width, 1.4 * _HEAD_SIZE), head, style))
        if number == self.opening[0]:
            size = self._opening_size
            text, style = self._fitted(
                self.opening[1], Style(self.font, size, True), area.width, measure
            )
            box = Box(area.left, area.top - _OPENING_ROOM * size, area.width, 1.3 * size)
            marks.append(Text(box, text, style))
        if self.numbered and number > 0:
            box = Box(area.left, area.bottom, area.width, _PAGE_NUMBER_ROOM)
            marks.append(Text(box, str(number), Style(self.font, _PAGE_NUMBER_SIZE)))
        return Page(self.width, self.height, tuple(marks))

    def _fitted(self, text: str, style: Style, width: float, measure: Measure) -> tuple[str, Style]:
        """Smaller if it is too long, and cut short if it is still too long at the least size."""
        least, letters = max(self.least_type, 0.1), graphemes(text)
        while (size := int(10 * width / measure(text, style.font, style.bold)) / 10) < least:
            letters = letters[:-1]
            text = "".join(letters).rstrip() + "…"
        return text, style._replace(size=min(size, style.size))
