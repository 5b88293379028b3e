"""What makes a book of a work's puzzles."""

from dataclasses import dataclass
from enum import StrEnum


class Binding(StrEnum):
    LOOSE = "loose"
    """Single sheets, with the same margins all round."""
    BOUND = "bound"
    """Both sides are printed, with a wider margin at the spine."""
    FOLDED = "folded"
    """Two pages to each side of the paper, in the order that folds into a booklet."""


@dataclass(frozen=True)
class Book:
    title: str = ""
    subtitle: str = ""
    cover: bool = True
    own_page: str = ""
    """The teacher's own text, after the cover. Its first line is its heading."""
    contents: bool = True
    binding: Binding = Binding.BOUND
    author: str = ""


BOOKLET = Book(cover=False, contents=False, binding=Binding.LOOSE)
"""Puzzles one after another, on numbered pages."""


@dataclass(frozen=True)
class Edition:
    """A book as it can be printed now."""

    book: Book
    left_out: tuple[str, ...] = ()
    """A sentence for each puzzle that has no grid, saying why."""
