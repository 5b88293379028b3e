"""Known, and straight runs of cells within them. Rows and columns count from 0."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

from wordsearch_engine.model.text import graphemes

Position = tuple[int, int]
ABSENT = "."


class Direction(StrEnum):
    """As seen on paper: E is rightwards and S is downwards."""

    E = "E"
    S = "S"
    SE = "SE"
    NE = "NE"
    W = "W"
    N = "N"
    NW = "NW"
    SW = "SW"

    @property
    def step(self) -> Position:
        return _STEPS[self]

    @property
    def opposite(self) -> "Direction":
        down, right = self.step
        return Direction.of(-down, -right)

    @property
    def mirrored(self) -> "Direction":
        down, right = self.step
        return Direction.of(down, -right)

    @staticmethod
    def of(down: int, right: int) -> "Direction":
        return _BY_STEP[down, right]


_STEPS = {d: (("S" in d) - ("N" in d), ("E" in d) - ("W" in d)) for d in Direction}
_BY_STEP = {step: direction for direction, step in _STEPS.items()}


@dataclass(frozen=True, slots=True)
class Span:
    """A straight run of cells: where a word lies."""

    row: int
    column: int
    direction: Direction
    length: int

    def __post_init__(self) -> None:
        if self.length < 1:
            raise ValueError("a run needs at least one cell")

    def __reduce__(self) -> tuple[type[Self], tuple[int, int, Direction, int]]:
        """Books pass thousands between processes, and the default way is three times slower."""
        return type(self), (self.row, self.column, self.direction, self.length)

    @property
    def end_row(self) -> int:
        return self.end[0]

    @property
    def end_column(self) -> int:
        return self.end[1]

    @property
    def start(self) -> Position:
        return self.row, self.column

    @property
    def end(self) -> Position:
        down, right = _STEPS[self.direction]
        return self.row + down * (self.length - 1), self.column + right * (self.length - 1)

    @property
    def positions(self) -> list[Position]:
        row, column, (down, right) = self.row, self.column, _STEPS[self.direction]
        return [(row + i * down, column + i * right) for i in range(self.length)]

    def reversed(self) -> "Span":
        return Span(*self.end, self.direction.opposite, self.length)


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells. Each holds one grapheme, or None where it lies outside the shape."""

    cells: tuple[tuple[str | None, ...], ...]

    def __post_init__(self) -> None:
        if not self.cells or not self.cells[0]:
            raise ValueError("a grid needs at least one cell")
        if any(len(row) != len(self.cells[0]) or "" in row for row in self.cells):
            raise ValueError("a grid's rows must be equally long, with no blank letters")

    @classmethod
    def from_cells(cls, rows: Iterable[Iterable[str | None]]) -> Self:
        return cls(tuple(map(tuple, rows)))

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> Self:
        """The inverse of `text_rows`."""
        return cls.from_cells(
            [None if cell == ABSENT else cell for cell in graphemes(row)] for row in rows
        )

    @property
    def rows(self) -> int:
        return len(self.cells)

    @property
    def columns(self) -> int:
        return len(self.cells[0])

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The different letters that it holds."""
        return frozenset(filter(None, set().union(*self.cells)))

    @property
    def is_shaped(self) -> bool:
        return any(None in row for row in self.cells)

    def at(self, position: Position) -> str | None:
        """The letter there, or None outside the shape or the rectangle."""
        row, column = position
        cells = self.cells
        return cells[row][column] if 0 <= row < len(cells) and 0 <= column < len(cells[0]) else None

    def letters(self) -> Iterator[tuple[Position, str]]:
        """Every cell that is present, row by row."""
        for r, row in enumerate(self.cells):
            for c, cell in enumerate(row):
                if cell is not None:
                    yield (r, c), cell

    def read(self, span: Span) -> tuple[str, ...]:
        """The letters along a span, with "" for each cell that is absent."""
        return tuple(self.at(position) or "" for position in span.positions)

    def text_rows(self) -> list[str]:
        return ["".join([cell or ABSENT for cell in row]) for row in self.cells]

    def with_cell(self, position: Position, letter: str | None) -> "Grid":
        r, c = position
        row = (*self.cells[r][:c], letter, *self.cells[r][c + 1 :])
        return Grid((*self.cells[:r], row, *self.cells[r + 1 :]))
