"""What an importer read from someone else's file, before the teacher confirms it."""

from dataclasses import dataclass

from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.puzzle import Entry

Point = tuple[float, float]
Crop = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of a picture's width and height."""


@dataclass(frozen=True)
class Picture:
    """The page that a grid was read from."""

    image: bytes
    """PNG or JPEG, upright, and never cropped."""
    centres: tuple[tuple[Point, ...], ...] = ()
    """The middle of each cell as (x, y) in the image's pixels, row by row."""


@dataclass(frozen=True)
class Draft:
    grid: Grid
    entries: tuple[Entry, ...] = ()
    title: str = ""
    warnings: tuple[str, ...] = ()
    doubtful: frozenset[Position] = frozenset()
    """Cells that may have been misread."""
    corrected: frozenset[Position] = frozenset()
    """Cells changed to agree with the word list."""
    picture: Picture | None = None
    page: int = 0
    pages: tuple[int, ...] = ()
    """The pages of a PDF that may hold a puzzle, counted from 0."""
    may_be_list: bool = False
    """The rows read like words, so this may be a word list and no puzzle at all."""
    clues: tuple[str, ...] = ()
    """Those that the page gives in place of words."""
    lasting_warnings: tuple[str, ...] = ()
    """Those of `warnings` that still hold once every doubtful cell has been settled."""
