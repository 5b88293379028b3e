"""The grid and the lines of text among a PDF page's letters, found by position alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from wordsearch_engine.importers.scan.lattice import EMPTY, Lattice, Marks, find_lattices
from wordsearch_engine.importers.scan.outline import (
    could_be_shape,
    main_body,
    rectangle_in,
    without_labels,
)
from wordsearch_engine.importers.scan.pdf_file import Glyph
from wordsearch_engine.importers.scan.word_list import Line
from wordsearch_engine.model.draft import Crop, Point
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.text import graphemes, is_letter, is_right_to_left

_COLUMN_GAP = 0.9
"""A gap of this many times the type size ends a line of text."""


@dataclass(frozen=True)
class TextGrid:
    grid: Grid
    places: tuple[tuple[Point, ...], ...]
    """The middle of each cell, as fractions of the page's picture."""
    glyphs: frozenset[Glyph]
    """Its letters, and the numbers of its rows and columns."""

    @property
    def top(self) -> float:
        return min(glyph.baseline for glyph in self.glyphs)


def find_grids(glyphs: Sequence[Glyph], crop: Crop | None = None) -> list[TextGrid]:
    """The page's grids, the largest first."""
    left, top, right, bottom = crop or (0, 0, 1, 1)
    # Some programs fake bold type by printing each letter twice.
    letters = list(
        {
            (glyph.text, round(glyph.left), round(glyph.baseline)): glyph
            for glyph in glyphs
            if is_letter(glyph.text)
            and left <= glyph.place[0] <= right
            and top <= glyph.place[1] <= bottom
        }.values()
    )
    marks = Marks(
        np.array([((glyph.left + glyph.right) / 2, glyph.baseline) for glyph in letters]),
        np.array([glyph.size for glyph in letters]),
        np.ones(len(letters), bool),
        size_ratio=1.12,
    )
    grids = (_grid(lattice, letters) for lattice in find_lattices(marks))
    return [grid for grid in grids if grid is not None]


def _grid(lattice: Lattice, letters: Sequence[Glyph]) -> TextGrid | None:
    def texts(part: Lattice) -> list[list[str]]:
        return [[letters[i].text if i > EMPTY else "" for i in row] for row in part.members]

    if not _is_ruled_up(lattice, letters):
        return None
    used = main_body(lattice)
    kept = without_labels(texts(used))
    if not kept.any():
        return None
    body = used.keeping(kept)
    if min(body.members.shape) < 3:
        return None
    glyphs = [letters[i] for i in body.members[body.filled]]
    if body.pitch[1] < 1.15 * median(glyph.right - glyph.left for glyph in glyphs):
        # Letters set solid are typewritten prose, unless they fill a rectangle.
        block = rectangle_in(body.filled)
        if block is None or not body.filled[block].all() or min(body.filled[block].shape) < 5:
            return None
        body = body.part(*block)
    elif not body.filled.all() and not could_be_shape(body):
        return None
    if any(len(graphemes(glyph.text)) > 1 for glyph in glyphs):
        return None
    known = np.c_[body.centres[body.filled], np.ones(body.filled.sum())]
    wanted = [letters[i].place for i in body.members[body.filled]]
    to_page = np.linalg.lstsq(known, np.array(wanted))[0]
    places = body.centres @ to_page[:2] + to_page[2]
    return TextGrid(
        Grid.from_cells([cell or None for cell in row] for row in texts(body)),
        tuple(tuple((x, y) for x, y in row) for row in places.tolist()),
        frozenset(letters[i] for i in used.members[used.filled]),
    )


def _is_ruled_up(lattice: Lattice, letters: Sequence[Glyph]) -> bool:
    """Whether the rows run along the baselines, as those of a chance lattice in prose do not."""
    spreads = [
        np.ptp([letters[i].baseline for i in row if i > EMPTY])
        for row in lattice.members
        if (row > EMPTY).any()
    ]
    return bool(np.median(spreads) < 0.4 * lattice.pitch[0])


def text_lines(glyphs: Sequence[Glyph]) -> list[Line]:
    """Runs of text, broken wherever a wide gap parts two columns."""
    return [
        line
        for row in _rows(glyphs)
        for run in _runs(sorted(row, key=lambda glyph: glyph.left + glyph.right))
        if (line := _line(run)).text
    ]


def _rows(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    rows: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.baseline):
        if not rows or glyph.baseline - rows[-1][0].baseline > 0.25 * glyph.size:
            rows.append([])
        rows[-1].append(glyph)
    return rows


def _runs(row: Sequence[Glyph]) -> Iterator[list[Glyph]]:
    run: list[Glyph] = []
    edge = 0.0
    for glyph in row:
        if glyph.text.isspace():
            run += [glyph] if run else []
            continue
        if run and glyph.left - edge > _COLUMN_GAP * glyph.size:
            yield run
            run = []
        run.append(glyph)
        edge = glyph.right
    if run:
        yield run


def _line(run: Sequence[Glyph]) -> Line:
    size = median(glyph.size for glyph in run)
    gaps = [after.left - before.right for before, after in pairwise(run)]
    tracking = max(0, median(gaps)) if len(gaps) > 1 else 0
    pieces = [run[0].text]
    for gap, glyph in zip(gaps, run[1:], strict=True):
        pieces += [" ", glyph.text] if gap > tracking + 0.15 * size else [glyph.text]
    if is_right_to_left(pieces):
        pieces.reverse()
    right = max(glyph.right for glyph in run if not glyph.text.isspace())
    text = " ".join("".join(pieces).split())
    return Line(text, run[0].left, right, run[0].baseline - 0.35 * size, size)
