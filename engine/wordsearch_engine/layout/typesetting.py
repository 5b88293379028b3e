"""Measuring and wrapping text, and placing it in a panel that may be mirrored."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol, Self

from wordsearch_engine.layout.blocks import BodyBlock, Item
from wordsearch_engine.layout.page import (
    BLACK,
    Box,
    Leader,
    Line,
    Mark,
    Part,
    Rectangle,
    Role,
    Style,
    Text,
)
from wordsearch_engine.model.text import graphemes

LEADING = 1.36
SLACK = 1e-6
"""Keeps rounding from wrapping a line that was measured to fit exactly."""
_RIGHT_TO_LEFT_MARK = "\u200f"
_SMALLEST_SIZE = 0.2
_BLANK_PITCH = 1.25
_BLANK_LENGTH = 1.0
_BLANK_WORD_GAP = 0.8

_style = lru_cache(maxsize=256)(Style)


class Measure(Hashable, Protocol):
    """What layout must ask of a text engine."""

    def __call__(self, text: str, font: str, bold: bool, /) -> float:
        """The width of a line at a size of one point."""

    def line_breaks(self, text: str, /) -> Sequence[int]:
        """The places inside the text at which a new line may begin, in order."""

    def has_letters(self, text: str, font: str, /) -> bool:
        """Whether a title font can draw all of the text by itself."""


class Kind(Enum):
    TEXT = auto()
    BOLD = auto()
    BLANK = auto()
    TICK_BOX = auto()
    TICK_RING = auto()
    LEADER = auto()


class Run(NamedTuple):
    """Something on a line, `offset` points from where the line begins."""

    kind: Kind
    offset: float
    width: float
    text: str = ""


Row = list[Run]


def row_width(row: Row) -> float:
    return row[-1].offset + row[-1].width if row else 0


class Type(NamedTuple):
    """A font at one size."""

    measure: Measure
    font: str
    size: float
    enlarged_from: float = 0
    """In large print, the size that it would otherwise have."""
    least: float = 0
    """In a book, the size that small print is kept up to."""

    @property
    def usual(self) -> "Type":
        return self._replace(size=self.space, enlarged_from=0)

    @property
    def space(self) -> float:
        """The unit of the gaps between blocks. Wider ones in large print would shrink the grid."""
        return self.enlarged_from or self.size

    @property
    def line(self) -> float:
        return self.size * LEADING

    def scaled(self, factor: float) -> "Type":
        """Sizes are whole tenths of a point, which every output draws exactly."""
        size = max(math.floor(self.size * factor * 10 + SLACK) / 10, 0.1)
        return Type(self.measure, self.font, size, 0, self.least)

    def at(self, size: float) -> "Type":
        return self.scaled(size / self.size)

    def small(self, factor: float) -> "Type":
        return self.scaled(max(factor, self.least / self.size))

    def width(self, text: str, kind: Kind = Kind.TEXT) -> float:
        return self.measure(text, self.font, kind is Kind.BOLD) * self.size

    def run(self, text: str, offset: float = 0, kind: Kind = Kind.TEXT) -> Run:
        return Run(kind, offset, self.width(text, kind), text)

    def wrap(self, text: str, width: float, kind: Kind = Kind.TEXT, indent: float = 0) -> list[Row]:
        """Lines no wider than `width`, broken where the script allows, or where they must be."""
        room = width - indent + SLACK
        whole = self.run(text, indent, kind)
        if whole.width <= room:
            return [[whole]] if text else []
        lines = [""]
        for word in self.words(text):
            fits = self.width(word.rstrip(" "), kind) <= room
            for piece in [word] if fits else graphemes(word):
                if lines[-1] and self.width((lines[-1] + piece).rstrip(" "), kind) > room:
                    lines.append("")
                lines[-1] += piece
        return [[self.run(line.strip(" "), indent, kind)] for line in lines if line.strip(" ")]

    def words(self, text: str) -> list[str]:
        """The pieces that are kept whole, each with the space that follows it."""
        places = [0, *self.measure.line_breaks(text), len(text)]
        return [text[start:end] for start, end in pairwise(places)]

    def wrap_evenly(self, text: str, width: float, kind: Kind = Kind.TEXT) -> list[Row]:
        """Like `wrap`, without leaving one word stranded on the last line."""
        rows = self.wrap(text, width, kind)
        if 1 < len(rows) <= 3:
            longest_word = max(self.width(word.rstrip(" "), kind) for word in self.words(text))
            for share in (0.6, 0.7, 0.8, 0.9):
                narrower = self.wrap(text, max(width * share, min(longest_word, width)), kind)
                if len(narrower) == len(rows):
                    return narrower
        return rows

    def blanks_width(self, blanks: Sequence[int]) -> float:
        if not any(blanks):
            return 0
        return (sum(blanks) * _BLANK_PITCH + (len(blanks) - 1) * _BLANK_WORD_GAP) * self.size

    def add_blanks(
        self, rows: list[Row], blanks: Iterable[int], start: float, width: float, indent: float = 0
    ) -> None:
        """Add a stroke for each letter, from `start` on the last row, keeping words whole."""
        pitch = _BLANK_PITCH * self.size
        offset = start
        for count in blanks:
            whole = count * pitch if count * pitch <= width - indent + SLACK else pitch
            for index in range(count):
                if offset + (pitch if index else whole) > width + SLACK and rows[-1]:
                    rows.append([])
                    offset = indent
                rows[-1].append(Run(Kind.BLANK, offset, _BLANK_LENGTH * self.size))
                offset += pitch
            offset += _BLANK_WORD_GAP * self.size


class Paragraph(NamedTuple):
    rows: list[Row]
    face: Type
    spacing: float = 1

    @property
    def height(self) -> float:
        return len(self.rows) * self.face.line * self.spacing


def shrunk_to_fit(face: Type, height: float, setter: Callable[[Type], Paragraph]) -> Paragraph:
    """The paragraph at the largest size, up to that of `face`, that is no taller than `height`."""
    while (paragraph := setter(face)).height > height and face.size > _SMALLEST_SIZE:
        face = face.scaled(max(0.5, min(0.94, (height / paragraph.height) ** 0.25)))
    return paragraph


@dataclass
class Panel:
    """One sheet's share of a page. Offsets run from its corner, in the direction of reading."""

    width: float
    height: float
    right_to_left: bool
    left: float = 0
    top: float = 0
    marks: list[Mark] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    backing: list[Mark] = field(default_factory=list)
    """Art that goes behind this content, and is no part of it."""
    plates: list[Box] = field(default_factory=list)
    """Where that art lies."""

    def within(self, box: Box) -> Self:
        """A part of the paper, whose marks go to this panel."""
        return replace(self, left=box.left, top=box.top, width=box.width, height=box.height)

    def narrowed(self, before: float, after: float) -> Self:
        return self.within(self.box(before, 0, self.width - before - after, self.height))

    def close_part(
        self,
        role: Role,
        box: Box,
        first_mark: int,
        block: BodyBlock | None = None,
        item: Item | None = None,
        row: int = 0,
        column: int = 0,
    ) -> None:
        """Say what the marks from `first_mark` onwards are."""
        self.parts.append(Part(role, box, tuple(self.marks[first_mark:]), block, item, row, column))

    def box(self, offset: float, top: float, width: float, height: float) -> Box:
        """Where a box lies on the paper."""
        left = self.width - offset - width if self.right_to_left else offset
        return Box(self.left + left, self.top + top, width, height)

    def rule(
        self,
        offset: float,
        top: float,
        width: float,
        weight: float = 0.6,
        dashed: bool = False,
        colour: str = BLACK,
    ) -> None:
        box = self.box(offset, top, width, 0)
        self.marks.append(Line((box.left, box.top), (box.right, box.top), weight, dashed, colour))

    def write(self, row: Row, face: Type, offset: float, top: float, colour: str = BLACK) -> None:
        size = face.size
        for kind, start, width, text in row:
            start += offset
            if kind is Kind.TEXT or kind is Kind.BOLD:
                if self.right_to_left and not any(map(str.isalpha, text)):
                    text = _RIGHT_TO_LEFT_MARK + text  # Numbers have no direction of their own.
                style = _style(face.font, size, kind is Kind.BOLD, colour)
                self.marks.append(Text(self.box(start, top, width, face.line), text, style))
            elif kind is Kind.BLANK:
                self.rule(start, top + 1.15 * size, width)
            elif kind is Kind.LEADER:
                left, y, _, _ = self.box(start, top + 1.02 * size, width, 0)
                self.marks.append(Leader((left, y), (left + width, y), size / 14))
            else:
                box = self.box(start, top + 1.06 * size - width, width, width)
                radius = width / (2 if kind is Kind.TICK_RING else 5)
                self.marks.append(Rectangle(box, min(size / 18, 1.2), radius=radius))

    def write_paragraph(
        self, paragraph: Paragraph, top: float, centred: bool = True, colour: str = BLACK
    ) -> float:
        """Returns where the paragraph ends."""
        face = paragraph.face
        for row in paragraph.rows:
            top += face.line * paragraph.spacing
            offset = (self.width - row_width(row)) / 2 if centred else 0
            self.write(row, face, offset, top - face.line, colour)
        return top
