"""What every kind of task has in common: its room, its sizes, and rows that fill a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.typesetting import Panel, Type

RULE_COLOUR = "#8c8c8c"
"""Light enough to stay behind a child's pencil, and dark enough for a copier."""
_STEP = 0.93
SMALLEST_SIZE = 0.3
_AMPLE = 1.2
_FULL_HAND_FROM = 9


class Space(NamedTuple):
    width: float
    height: float
    face: Type
    least: float
    """With `most`, the sizes that its type may have."""
    most: float
    compact: bool = False
    """Takes as little height as it can, and does not spread to fill the rest."""

    def faces(self, scale: float) -> Iterator[Type]:
        """From `scale` times ordinary text down to the least allowed."""
        size, least = min(scale * self.face.space, self.most), max(self.least, SMALLEST_SIZE)
        while size > least:
            yield self.face.at(size)
            size *= _STEP
        yield self.face.at(least)

    def is_ample(self, face: Type) -> bool:
        return face.size >= _AMPLE * self.face.size


class Task(Protocol):
    @property
    def size(self) -> float:
        """Of its type, or of the writing that it has room for."""

    @property
    def is_ample(self) -> bool:
        """It is so roomy that a theme's art may have the rest."""

    @property
    def height(self) -> float: ...

    def draw(self, panel: Panel, look: Look) -> None:
        """On a panel that is just its size."""


def by_hand(length: float, face: Type) -> float:
    """A child's writing is no smaller for the print being small (unless it is tiny)."""
    return length * min(1, face.size / _FULL_HAND_FROM)


def spread(heights: Sequence[float], space: Space, most_added: float) -> list[float]:
    """The rows, each with an equal share of the height that is left over."""
    if space.compact or not heights:
        return list(heights)
    added = min((space.height - sum(heights)) / len(heights), most_added)
    return [height + added for height in heights]
