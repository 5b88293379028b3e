"""Where words lie in a box, whatever their letters."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordsearch_engine.crossword.canvas import ACROSS, DOWN
from wordsearch_engine.model.grid import Position

Codes = Sequence[int]
"""A word, with a number for each letter. Words cross where the numbers are equal."""
Box = tuple[int, int]
"""Rows and columns."""


class Laid(NamedTuple):
    word: int
    way: int
    row: int
    column: int
    length: int

    def squares(self) -> Iterator[Position]:
        down, right = self.way == DOWN, self.way == ACROSS
        return ((self.row + n * down, self.column + n * right) for n in range(self.length))


class Layout(NamedTuple):
    """Its box has no empty edge."""

    words: tuple[Laid, ...]
    rows: int
    columns: int

    @classmethod
    def of(cls, words: Iterable[Laid]) -> "Layout":
        laid = list(words)
        rows, columns = zip(*(at for word in laid for at in word.squares()), strict=True)
        top, left = min(rows), min(columns)
        return cls(_moved(laid, -top, -left), max(rows) - top + 1, max(columns) - left + 1)

    @property
    def squares(self) -> set[Position]:
        return {at for word in self.words for at in word.squares()}

    def fits(self, box: Box) -> bool:
        return self.rows <= box[0] and self.columns <= box[1]

    def words_from(self, row: int, column: int) -> tuple[Laid, ...]:
        return _moved(self.words, row, column)

    def turned(self) -> "Layout":
        """Across becomes down, and down across."""
        words = (Laid(w.word, 1 - w.way, w.column, w.row, w.length) for w in self.words)
        return Layout(tuple(words), self.columns, self.rows)


def bulk(rows: int, columns: int) -> int:
    """A box's area, and more for being long and thin, which makes its squares small on a page."""
    return rows * columns + (rows - columns) ** 2 // 2


def _moved(words: Iterable[Laid], down: int, right: int) -> tuple[Laid, ...]:
    return tuple(word._replace(row=word.row + down, column=word.column + right) for word in words)
