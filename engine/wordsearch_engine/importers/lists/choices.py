"""What the teacher may say about a list, and what a reading says back."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from wordsearch_engine.importers.lists.wording import shortened
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr

EVERY_COLUMN = -1
"""As a word column: every cell holds a word."""
NO_COLUMN = -1
"""As a clue column: there are no clues."""


class Use(Enum):
    """What a cell of the source is taken for."""

    WORD = auto()
    CLUE = auto()
    HEADING = auto()
    NONE = auto()


class Point(NamedTuple):
    """An example of a use, which the rows that look like it follow."""

    part: int
    line: int
    text: str
    """The cell's, or "" for the whole row."""
    use: Use
    look: str
    beside: tuple[str, ...] = ()
    """The row's filled cells at the time. It stays so divided if it can."""
    word: str = ""
    """The row's word at the time, which stays one if it can."""


@dataclass(frozen=True)
class Choices:
    """The teacher's answers where a list is ambiguous. None leaves it to the reader."""

    word_column: int | None = None
    clue_column: int | None = None
    has_header: bool | None = None
    split_spaces: bool | None = None
    reading: str | None = None
    points: tuple[Point, ...] = ()
    """Where two disagree, the later one holds."""


class ShownRow(NamedTuple):
    """A row of the source, as the reading divides it."""

    cells: tuple[str, ...]
    uses: tuple[Use, ...]
    is_doubtful: bool = False
    part: int = 0
    line: int = 0
    look: str = ""
    has_columns: bool = True

    def point(self, column: int, use: Use) -> Point:
        """To leave out a row's only word, or call it a heading, is to say so of the row."""
        others = self.uses[:column] + self.uses[column + 1 :]
        is_whole = use in (Use.NONE, Use.HEADING) and Use.WORD not in others
        is_whole |= use is Use.NONE and not self.has_columns
        text = "" if is_whole else self.cells[column]
        beside = tuple(filter(None, self.cells))
        word = self.cells[self.uses.index(Use.WORD)] if Use.WORD in self.uses else ""
        return Point(self.part, self.line, text, use, self.look, beside, word)


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Skipped:
    text: str
    reason: str

    @property
    def notice(self) -> str:
        return tr("Skipped “{text}”: {reason}.", text=shortened(self.text), reason=self.reason)
