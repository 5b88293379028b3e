"""Grouping rows into the runs that may be grids, and choosing the puzzle among them."""

import re
from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from itertools import groupby

from wordsearch_engine.importers.grids.edges import settle_edges
from wordsearch_engine.importers.grids.rows import BLANKS, PACKED, Row, is_rule, read_row
from wordsearch_engine.importers.grids.runs import (
    SMALL,
    Run,
    case_of,
    is_in,
    is_packed,
    reads_like_words,
    repeats,
    width_of,
)
from wordsearch_engine.model.text import graphemes, is_letter

_MOST_PIECES = 3000
_WIDEST_GAP = 4
_NEAR = 5
"""So many rows on either side of a gap show what a part of a grid is like."""


def find_runs(lines: list[str]) -> list[Run]:
    """The candidate grids, likeliest first."""
    rows = _rows_in(lines)
    pieces = list(_pieces(rows))
    if len(pieces) > _MOST_PIECES:  # A dictionary follows the grid, if there is one.
        largest = nlargest(_MOST_PIECES, pieces, key=lambda piece: len(piece) * len(piece[0].cells))
        pieces = sorted(largest, key=lambda piece: piece[0].index)
    runs = sorted(filter(_has_letters, _join(pieces, lines)), key=_promise, reverse=True)
    if runs:
        runs[0] = settle_edges(runs[0], lines, {row.index: row for row in rows})
    return runs


def _rows_in(lines: list[str]) -> list[Row]:
    """Rows of numbers are sizes, counts or column numbers, unless they outweigh the letters."""
    rows = [row for index, line in enumerate(lines) if (row := read_row(index, line))]
    lettered = [row for row in rows if not row.is_numbers]
    letters = sum(len(row.cells) for row in lettered)
    digits = sum(len(row.cells) for row in rows if row.is_numbers and len(row.cells) > 2)
    return lettered if lettered and letters >= digits else rows


def _has_letters(run: Run) -> bool:
    return any(is_letter(cell) for row in run for cell in row.cells)


def _promise(run: Run) -> tuple[int, int, int]:
    """Word lists are long and thin, and nobody spaces out their letters."""
    width = width_of(run) if is_packed(run) else max(len(row.cells) for row in run)
    side = min(len(run), width)
    if not is_packed(run):
        side = 2 * side if len(run) > 1 else 1
    elif len(run) > 1 and reads_like_words(run):
        side = (side + 1) // 2
    letters = sum(len(row.cells) - sum(map(row.cells.count, "._-*")) for row in run[:SMALL])
    return side, letters, -run[0].index


def _pieces(rows: list[Row]) -> Iterator[Run]:
    """Unbroken stretches of separated rows, or of packed rows of one width."""
    for block in _unbroken(rows):
        if _is_indented_shape(block):
            yield block
            continue
        width = partial(_packed_width, among_separated=not is_packed(block))
        for _, piece in groupby(block, key=width):
            yield list(piece)


def _unbroken(rows: list[Row]) -> list[Run]:
    """The rows, parted wherever some other line comes between."""
    blocks: list[Run] = []
    for row in rows:
        if not blocks or row.index != blocks[-1][-1].index + 1:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _packed_width(row: Row, among_separated: bool) -> int | None:
    """None for a separated row. Among such rows, a lone letter is one too: the tip of a shape."""
    is_separated = row.separator != PACKED or (len(row.cells) == 1 and among_separated)
    return None if is_separated else len(row.cells)


def _is_indented_shape(block: Run) -> bool:
    indents = {row.places[0] for row in block}
    varied = len(indents) > 2 and len({len(row.cells) for row in block}) > 2
    return varied and is_packed(block) and not reads_like_words(block)


def _join(pieces: list[Run], lines: list[str]) -> list[Run]:
    """Mend grids that blank lines, rules or a faulty row have cut in two."""
    runs: list[Run] = []
    for piece in pieces:
        for back in range(1, min(len(runs), 4) + 1):
            bridge = _bridge(runs[-back], piece, lines)
            if bridge is not None:
                del runs[len(runs) - back + 1 :]
                runs[-1] += bridge + piece
                break
        else:
            runs.append(piece)
    return runs


def _bridge(above: Run, below: Run, lines: list[str]) -> Run | None:
    """The rows between two parts of one grid, or None if they are not one."""
    gap = range(above[-1].index + 1, below[0].index)
    if len(gap) > _WIDEST_GAP:
        return None
    packed = is_packed(above[-_NEAR:])
    if packed != is_packed(below[:_NEAR]):
        return None
    between = {index: lines[index] for index in gap if not is_rule(lines[index])}
    if not packed and not between and _is_double_spaced(above, below):
        return []
    width = width_of(above[-_NEAR:])
    if width != width_of(below[:_NEAR]):
        return None
    if _are_two_grids(above, below, is_ruled_off=len(between) < len(gap)):
        return None
    if packed and gap and _are_words(above, below, is_interrupted=bool(between)):
        return None
    return _as_faulty_rows(between, width, min(above, below, key=len))


def _is_double_spaced(above: Run, below: Run) -> bool:
    """Whether `below` is one more row after a gap, though in a shape it is of another width."""
    if len(below) > 1:
        return False
    if len(above) == 1:
        return len(above[0].cells) != len(below[0].cells)
    return below[0].index - above[-1].index == above[-1].index - above[-2].index


def _are_two_grids(above: Run, below: Run, is_ruled_off: bool) -> bool:
    """Each is about as tall as it is wide, or one is the other's solution."""
    are_equally_tall = len(above) == len(below)
    are_whole = min(len(above), len(below)) >= max(2, 0.7 * width_of(above[-_NEAR:]))
    if are_whole and (is_ruled_off or are_equally_tall):
        return True
    if are_equally_tall and len(above) > 1 and all(map(repeats, above, below)):
        return True
    # A solution may leave out the filler.
    are_apart = below[0].index > above[-1].index + 1
    return are_apart and {_fullness(above), _fullness(below)} == {"full", "sparse"}


def _fullness(run: Run) -> str:
    cells = [cell for row in run[:_NEAR] for cell in row.cells[:SMALL]]
    blanks = sum(cell in BLANKS for cell in cells)
    if not blanks:
        return "full"
    return "sparse" if 4 * blanks > len(cells) else "mixed"


def _are_words(above: Run, below: Run, is_interrupted: bool) -> bool:
    """Whether either part is words that happen to be as long as the rows."""
    if len(above[-1].cells) >= 16:
        return False
    if 1 < len(above) < SMALL and is_in(above, below[0]):
        return True
    if len(below) > 1 and is_in(below, above[-1]):
        return True
    if case_of(above[-1]) != case_of(below[0]):
        return True
    upper, lower = (any(row.aside for row in part) for part in (above, below))
    if upper != lower:
        return True  # The first of several columns of words.
    if is_interrupted:
        return reads_like_words(above[-3:]) and reads_like_words(below[:3])
    smaller, larger = sorted((above, below), key=len)
    return len(larger) >= len(larger[0].cells) and reads_like_words(smaller)


def _as_faulty_rows(lines: dict[int, str], width: int, shorter_part: Run) -> Run | None:
    """The lines that interrupt a grid, as rows of it. None if they are words or a heading."""
    if any(line.rstrip().endswith(":") for line in lines.values()):
        return None
    rows = [_forced_row(index, line) for index, line in lines.items()]
    if rows and len(shorter_part) < 3 and reads_like_words([*shorter_part, *rows]):
        return None
    return rows if all(width / 2 <= len(row.cells) <= 2 * width for row in rows) else None


def _forced_row(index: int, line: str) -> Row:
    cells = graphemes(re.sub(r"[\s,;|\"]", "", line))
    return Row(index, PACKED, cells, range(len(cells)))
