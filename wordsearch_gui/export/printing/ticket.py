"""What is to be printed, and what the teacher asked of the printer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from wordsearch_engine.document.sheet_settings import Paper
from wordsearch_engine.layout.page import Page
from wordsearch_engine.model.progress import Report


class Sides(Enum):
    ONE = auto()
    LONG_EDGE = auto()
    SHORT_EDGE = auto()


@dataclass(frozen=True)
class Laid:
    pages: Sequence[Page]
    warnings: tuple[str, ...] = ()
    keys: int = 0
    """How many of the last pages are the teacher's keys, of which one copy is enough."""


@dataclass(frozen=True)
class Printable:
    title: str
    pages: Sequence[Page]
    lay_out: Callable[[Paper, bool, Report], Laid]
    """Gives the same on other paper, turned the other way if told so. It runs in a worker."""
    sides: Sides = Sides.ONE
    keys: int = 0


@dataclass(frozen=True)
class Selection:
    """Which pages to print, counted from 1 as the preview counts them."""

    ranges: tuple[tuple[int, int], ...] = ()
    """First and last of each. With none, every page is meant."""
    parity: int | None = None
    """1 for the odd pages only, 0 for the even ones."""
    reverse: bool = False

    @property
    def is_partial(self) -> bool:
        return bool(self.ranges) or self.parity is not None

    def numbers(self, count: int) -> list[int]:
        return [
            number
            for number in range(1, count + 1)
            if any(first <= number <= last for first, last in self.ranges or [(1, count)])
            and self.parity in (None, number % 2)
        ]


@dataclass(frozen=True)
class Printed:
    summary: str
    warnings: tuple[str, ...]
