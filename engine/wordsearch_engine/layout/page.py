"""A page as a list of marks. Lengths are points, from the top left corner of the paper."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from wordsearch_engine.layout.blocks import BodyBlock, Item
from wordsearch_engine.model.grid import Grid, Position

BLACK = "#000000"
WHITE = "#ffffff"
Point = tuple[float, float]
Step = tuple[str, tuple[float, ...]]
"""One of SVG's commands M, L, Q, C and Z, with its numbers."""
Steps = tuple[Step, ...]
Matrix = tuple[float, float, float, float, float, float]
"""As in SVG and PDF."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def meets(self, other: "Box") -> bool:
        left, top, width, height = self
        other_left, other_top, other_width, other_height = other
        return -other_height < other_top - top < height and -other_width < other_left - left < width

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(
        *((*box[:2], box.right, box.bottom) for box in boxes), strict=True
    )
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class Effects(NamedTuple):
    """Display lettering. An empty colour draws nothing."""

    outline: str = ""
    reach: float = 1
    """How far the outline stands outside the letters."""
    shadow: str = ""
    colours: tuple[str, ...] = ()
    """For the letters in turn, in place of the style's."""


class Style(NamedTuple):
    font: str
    size: float
    bold: bool = False
    colour: str = BLACK
    effects: Effects | None = None


class Text(NamedTuple):
    """One line, centred in its box. Make the box as wide as the text to align it otherwise."""

    box: Box
    text: str
    style: Style


class Letters(NamedTuple):
    """A grid's letters, each centred in a square cell."""

    box: Box
    grid: Grid
    style: Style
    answers: frozenset[Position] = frozenset()
    """Cells drawn in bold black, whatever the style."""


class Line(NamedTuple):
    start: Point
    end: Point
    weight: float = 0.6
    dashed: bool = False
    colour: str = BLACK


class Leader(NamedTuple):
    """A row of dots that leads the eye along a line."""

    start: Point
    end: Point
    dot: float
    """The width of each."""


class Rectangle(NamedTuple):
    box: Box
    weight: float = 0.6
    """Of the outline; 0 for none."""
    fill: str | None = None
    radius: float = 0
    colour: str = BLACK


class Capsule(NamedTuple):
    first: Point
    last: Point
    radius: float
    weight: float
    dashed: bool = False


class Image(NamedTuple):
    box: Box
    png: bytes


class Picture(NamedTuple):
    """As large as fits in its box."""

    box: Box
    picture: str | bytes
    """A bundled drawing's emoji, or a teacher's own PNG."""
    in_colour: bool
    turn: float = 0
    """Degrees clockwise about its centre."""
    flipped: bool = False
    backed: bool = False
    """Line art hides what is behind it."""


class Path(NamedTuple):
    """Filled by the even-odd rule. An empty colour draws nothing."""

    steps: Steps
    fill: str = ""
    line: str = ""
    weight: float = 0.6
    dashes: tuple[float, ...] = ()
    flat_ends: bool = False
    matrix: Matrix | None = None
    """Places the steps, and leaves the line's weight alone."""


Mark = Text | Letters | Line | Leader | Rectangle | Capsule | Image | Picture | Path


def bounds_of(mark: Mark) -> Box:
    """Of a mark's geometry, without the width of its line."""
    if isinstance(mark, Line | Leader):
        return _spanning([mark.start, mark.end])
    if isinstance(mark, Capsule):
        return _spanning([mark.first, mark.last]).inset(-mark.radius)
    if not isinstance(mark, Path):
        return mark.box
    a, b, c, d, e, f = mark.matrix or (1, 0, 0, 1, 0, 0)
    points = (xy for _, n in mark.steps for xy in zip(n[::2], n[1::2], strict=True))
    return _spanning([(a * x + c * y + e, b * x + d * y + f) for x, y in points])


def smallest_type(marks: Iterable[Mark]) -> float:
    sizes = (mark.style.size for mark in marks if isinstance(mark, Text | Letters))
    return min(sizes, default=math.inf)


def _spanning(points: list[Point]) -> Box:
    return enclosing(Box(x, y, 0, 0) for x, y in points)


class Role(Enum):
    NAME_LINES = auto()
    TITLE = auto()
    INSTRUCTION = auto()
    GRID = auto()
    LIST_HEADING = auto()
    LIST_ITEM = auto()
    CLOSING = auto()
    FOOTER = auto()


class Part(NamedTuple):
    """Where some of a sheet's content went, for a format that sets it again in its own way."""

    role: Role
    box: Box
    marks: tuple[Mark, ...]
    block: BodyBlock | None = None
    """For a part of the body. One that is dealt over several pages holds just this page's items."""
    item: Item | None = None
    row: int = 0
    """With `column`, its place among its block's headings or items, in the order of reading."""
    column: int = 0


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    marks: tuple[Mark, ...]
    """In painting order."""
    parts: tuple[Part, ...] = field(default=(), compare=False)

    @property
    def art(self) -> tuple[Mark, ...]:
        """The marks that are not content: frames, panels and scenery."""
        content = {id(mark) for part in self.parts for mark in part.marks}
        return tuple(mark for mark in self.marks if id(mark) not in content)
