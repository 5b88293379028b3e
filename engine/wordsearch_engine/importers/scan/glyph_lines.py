"""The lines of text among a PDF page's letters, found by position alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np

from wordsearch_engine.importers.scan.page_lines import Line
from wordsearch_engine.importers.scan.pdf_file import Glyph
from wordsearch_engine.model.text import is_right_to_left

_COLUMN_GAP = 0.9
"""A gap of this many times the type size ends a line of text."""


def text_lines(glyphs: Sequence[Glyph]) -> list[Line]:
    """Runs of text, broken wherever a wide gap parts two columns."""
    return [line for line in map(_line, _text_runs(glyphs)) if line.text]


def tilted_lines(tilted: Sequence[Sequence[Glyph]], level: Sequence[Glyph]) -> list[Line]:
    """The text at other angles, as if turned level about its middle among the `level` text."""
    if not tilted or not level:
        return []
    middles = [
        ((glyph.left + glyph.right) / 2, glyph.baseline - 0.35 * glyph.size) for glyph in level
    ]
    from_page = np.linalg.lstsq([(*glyph.place, 1) for glyph in level], middles)[0]
    lines = []
    for glyphs in tilted:
        for run in _text_runs(glyphs):
            line = _line(run)
            x, y = np.mean([(*glyph.place, 1) for glyph in run], axis=0) @ from_page
            half = (line.right - line.left) / 2
            lines.append(replace(line, left=x - half, right=x + half, y=y))
    return lines


def _text_runs(glyphs: Sequence[Glyph]) -> Iterator[list[Glyph]]:
    for row in _rows(glyphs):
        yield from _runs(sorted(row, key=lambda glyph: glyph.left + glyph.right))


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
    is_reversed = is_right_to_left(glyph.text for glyph in run)
    if is_reversed:  # PDFium puts the spaces of such text in the wrong places.
        run = [glyph for glyph in run if not glyph.text.isspace()]
    size = median(glyph.size for glyph in run)
    gaps = [after.left - before.right for before, after in pairwise(run)]
    tracking = max(0, median(gaps)) if len(gaps) > 1 else 0
    pieces = [run[0].text]
    for gap, glyph in zip(gaps, run[1:], strict=True):
        pieces += [" ", glyph.text] if gap > tracking + 0.15 * size else [glyph.text]
    if is_reversed:
        pieces.reverse()
    right = max(glyph.right for glyph in run if not glyph.text.isspace())
    text = " ".join("".join(pieces).split())
    return Line(text, run[0].left, right, run[0].baseline - 0.35 * size, size)
