"""The grids among a PDF page's letters, found by position alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from unicodedata import category

import numpy as np

from wordsearch_engine.importers.scan.arrays import Floats, as_points
from wordsearch_engine.importers.scan.lattice import EMPTY, Lattice, Marks, find_lattices
from wordsearch_engine.importers.scan.outline import (
    could_be_shape,
    main_body,
    rectangle_in,
    without_labels,
)
from wordsearch_engine.importers.scan.pdf_file import UNKNOWN, Glyph
from wordsearch_engine.importers.scan.typed_rows import find_typed_rows
from wordsearch_engine.model.draft import Crop, Point
from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.text import APOSTROPHE, graphemes, is_letter


@dataclass(frozen=True)
class TextGrid:
    grid: Grid
    places: tuple[tuple[Point, ...], ...]
    """The middle of each cell, as fractions of the page's picture."""
    glyphs: frozenset[Glyph]
    """Its letters, and the numbers of its rows and columns."""
    doubtful: frozenset[Position] = frozenset()

    @property
    def count(self) -> int:
        return sum(1 for _ in self.grid.letters())

    @property
    def top(self) -> float:
        return min(glyph.baseline for glyph in self.glyphs)


def find_grids(glyphs: Sequence[Glyph], crop: Crop | None = None) -> list[TextGrid]:
    """The page's grids, the largest first."""
    letters = _letters_within(glyphs, crop or (0, 0, 1, 1))
    marks = Marks(
        np.array([((glyph.left + glyph.right) / 2, glyph.baseline) for glyph in letters]),
        np.array([glyph.size for glyph in letters]),
        np.ones(len(letters), bool),
        size_ratio=1.12,
        is_upright=True,
    )
    lattices = find_lattices(marks)
    grids = [grid for lattice in lattices if (grid := _grid(lattice, letters))]
    typed = find_typed_rows(marks)
    if typed and _is_spaced(typed, letters) and (grid := _grid(typed, letters)):
        grids = _with_typed_grid(grids, grid)
    # Beside a real grid, a table of answers or a list of short words is not another.
    return [_with_doubts(grid, glyphs) for grid in grids if 4 * grid.count >= grids[0].count]


def _letters_within(glyphs: Sequence[Glyph], crop: Crop) -> list[Glyph]:
    left, top, right, bottom = crop
    letters = {}
    for glyph in glyphs:
        x, y = glyph.place
        is_cell = is_letter(glyph.text) or glyph.text == APOSTROPHE
        if is_cell and left <= x <= right and top <= y <= bottom:
            letters[_imprint(glyph)] = glyph
    return list(letters.values())


def _imprint(glyph: Glyph) -> tuple[str, int, int]:
    """The same for both copies, where a program fakes bold type by printing each letter twice."""
    return glyph.text, round(glyph.left), round(glyph.baseline)


def _with_typed_grid(grids: list[TextGrid], typed: TextGrid) -> list[TextGrid]:
    """Typed rows replace the grids that share their letters, if those are smaller or have gaps."""
    rivals = [other for other in grids if other.glyphs & typed.glyphs]
    if not all(other.count < typed.count or other.grid.is_shaped for other in rivals):
        return grids
    others = [other for other in grids if other not in rivals]
    return sorted([*others, typed], key=lambda found: -found.count)


def _is_spaced(lattice: Lattice, letters: Sequence[Glyph]) -> bool:
    glyphs = _glyphs_of(lattice, letters)
    return lattice.pitch[1] > 1.15 * median(glyph.right - glyph.left for glyph in glyphs)


def _with_doubts(found: TextGrid, glyphs: Sequence[Glyph]) -> TextGrid:
    """Mark each cell that holds some glyph besides its letter, such as an unnamed vowel sign."""
    strays = [glyph for glyph in glyphs if _is_writing(glyph.text) and glyph not in found.glyphs]
    grid, places = found.grid, np.array(found.places)
    to_cells = np.linalg.pinv([np.diff(places, axis=axis).mean(axis=(0, 1)) for axis in (0, 1)])
    size = median(glyph.size for glyph in found.glyphs)
    printed = set(map(_imprint, found.glyphs))
    doubtful, used = set(), set(found.glyphs)
    for glyph in strays:
        r, c = np.round((glyph.place - places[0, 0]) @ to_cells).astype(int).tolist()
        is_inside = 0 <= r < grid.rows and 0 <= c < grid.columns
        if not is_inside or abs(glyph.size / size - 1) > 0.1:
            continue
        if _imprint(glyph) in printed:
            used.add(glyph)
        elif grid.at((r, c)) or glyph.text[0] == UNKNOWN:
            grid = grid.with_cell((r, c), grid.at((r, c)) or "?")
            doubtful.add((r, c))
            used.add(glyph)
    return replace(found, grid=grid, glyphs=frozenset(used), doubtful=frozenset(doubtful))


def _is_writing(text: str) -> bool:
    """A letter, a mark, or a glyph that may be either because the PDF does not name it."""
    return (text[0] == UNKNOWN or category(text[0])[0] in "LMC") and not text.isspace()


def _grid(lattice: Lattice, letters: Sequence[Glyph]) -> TextGrid | None:
    if not _is_ruled_up(lattice, letters):
        return None
    used = main_body(lattice)
    kept = without_labels(_texts(used, letters))
    body = _grid_part(used.keeping(kept), letters) if kept.any() else None
    if body is None:
        return None
    rows = _texts(body, letters)
    if _is_one_line_repeated(rows):
        return None
    return TextGrid(
        Grid.from_cells([cell or None for cell in row] for row in rows),
        as_points(_places_on_page(body, letters)),
        frozenset(_glyphs_of(used, letters)),
    )


def _grid_part(body: Lattice, letters: Sequence[Glyph]) -> Lattice | None:
    """As much of a lattice as has the form of a grid."""
    if min(body.members.shape) < 3:
        return None
    if any(len(graphemes(glyph.text)) > 1 for glyph in _glyphs_of(body, letters)):
        return None
    if _is_spaced(body, letters):
        return body if body.filled.all() or could_be_shape(body) else None
    # Letters set solid are typewritten prose, unless they fill a rectangle.
    block = rectangle_in(body.filled)
    if block is None or not body.filled[block].all() or min(body.filled[block].shape) < 5:
        return None
    return body.part(*block)


def _texts(lattice: Lattice, letters: Sequence[Glyph]) -> list[list[str]]:
    return [[letters[i].text if i > EMPTY else "" for i in row] for row in lattice.members]


def _glyphs_of(lattice: Lattice, letters: Sequence[Glyph]) -> list[Glyph]:
    return [letters[i] for i in lattice.members[lattice.filled]]


def _places_on_page(lattice: Lattice, letters: Sequence[Glyph]) -> Floats:
    """The middle of every cell, empty ones too, going by where the letters are."""
    known = np.c_[lattice.centres[lattice.filled], np.ones(lattice.filled.sum())]
    wanted = [glyph.place for glyph in _glyphs_of(lattice, letters)]
    to_page = np.linalg.lstsq(known, np.array(wanted))[0]
    return np.asarray(lattice.centres @ to_page[:2] + to_page[2])


def _is_one_line_repeated(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the letters line up only because each row starts alike, as web addresses do."""
    repeated = [column for column in zip(*rows, strict=True) if column[0] and len(set(column)) == 1]
    return len({column[0] for column in repeated}) >= 3 and 2 * len(repeated) > len(rows[0])


def _is_ruled_up(lattice: Lattice, letters: Sequence[Glyph]) -> bool:
    """Whether the rows run along the baselines, as those of a chance lattice in prose do not."""
    spreads = [
        np.ptp([letters[i].baseline for i in row if i > EMPTY])
        for row in lattice.members
        if (row > EMPTY).any()
    ]
    return bool(np.median(spreads) < 0.4 * lattice.pitch[0])
