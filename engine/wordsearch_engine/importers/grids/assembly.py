"""From a run of rows to a grid: rectangles, shapes, and rows that do not fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse, product
from math import gcd

from wordsearch_engine.importers.grids.places import Place, RowPlace
from wordsearch_engine.importers.grids.rows import BLANKS, PACKED, SPACED, Row
from wordsearch_engine.importers.grids.runs import Run, width_of
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.limits import MAX_OPENED_SIDE
from wordsearch_engine.model.text import APOSTROPHE, graphemes, is_letter
from wordsearch_engine.model.translation import tr


def no_grid() -> InputError:
    message = tr(
        "No grid of letters was found; put each row on a line of its own, all equally long."
    )
    return InputError("no_grid", message)


def assemble(run: Run, place: Place, mend: bool) -> Draft:
    """The grid alone. A ragged row is refused, or with `mend` padded and marked as doubtful."""
    check_size(len(run), max(len(row.cells) for row in run))
    split = [_one_letter_a_cell(row) for row in run]
    if not _has_double_cells(run, split):
        run = split
    shape = _shape(run)
    if shape is None:
        return draft_of([row.cells for row in run], lambda r: place(run[r].index), mend)
    draft = draft_of(shape, lambda r: place(run[r].index), mend)
    cells = _positions_of({""}, shape)
    if len(cells) > 2:
        return draft
    warnings = [
        tr(
            "Row {row}, column {column} is empty; fill it in if a letter is missing.",
            row=r + 1,
            column=c + 1,
        )
        for r, c in cells
    ]
    return replace(
        draft, doubtful=draft.doubtful | set(cells), warnings=(*draft.warnings, *warnings)
    )


def check_size(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_OPENED_SIDE:
        message = tr(
            "The grid is {rows} by {columns}; open one of at most {limit} cells a side.",
            rows=rows,
            columns=columns,
            limit=MAX_OPENED_SIDE,
        )
        raise InputError("grid_size", message)


def draft_of(rows: Sequence[list[str]], place: RowPlace, mend: bool) -> Draft:
    """A grid from rows of cells, in which "" and the usual placeholders are absent."""
    widest = max(map(len, rows), default=0)
    check_size(len(rows), widest)
    present: set[str] = set().union(*rows)
    long = {cell for cell in present if len(graphemes(cell)) > 1}
    if doubles := set(filter(str.isalpha, long)):
        return _with_first_letters(rows, doubles, place, mend)
    not_letters = long | set(filterfalse(is_letter, present - {APOSTROPHE}))
    if present == not_letters:
        raise no_grid()
    ragged, warnings = _ragged_rows(rows, place)
    if ragged and not mend:
        raise InputError("ragged_row", warnings[0])
    doubtful = set(product(ragged, range(widest)))
    if strange := {cell for cell in not_letters if cell not in BLANKS}:
        doubtful.update(_positions_of(strange, rows))
        signs = " ".join(sorted(strange)[:10])
        warnings.append(
            tr("Cells holding {signs} were left empty: those are not letters.", signs=signs)
        )
    cells = _padded(rows, widest, not_letters) if not_letters or ragged else rows
    return Draft(Grid.from_cells(cells), warnings=tuple(warnings), doubtful=frozenset(doubtful))


def _ragged_rows(rows: Sequence[list[str]], place: RowPlace) -> tuple[list[int], list[str]]:
    """The rows that are not of the usual length, and warnings about the first few."""
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    ragged = [r for r, row in enumerate(rows) if len(row) != usual]
    return ragged, [place(r).ragged(len(rows[r]), usual) for r in ragged[:10]]


def _padded(rows: Sequence[list[str]], width: int, absent: set[str]) -> Iterator[list[str | None]]:
    for row in rows:
        yield [None if cell in absent else cell for cell in row] + [None] * (width - len(row))


def _positions_of(wanted: set[str], rows: Sequence[list[str]]) -> list[Position]:
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell in wanted]


def _with_first_letters(
    rows: Sequence[list[str]], doubles: set[str], place: RowPlace, mend: bool
) -> Draft:
    """Cells such as Dutch "IJ" are refused, or with `mend` cut short and marked as doubtful."""
    found = _positions_of(doubles, rows)
    row, column = found[0]
    message = place(row).double_cell(rows[row][column][:20])
    if not mend:
        raise InputError("double_cell", message)
    cut = [[graphemes(cell)[0] if cell in doubles else cell for cell in row] for row in rows]
    draft = draft_of(cut, place, mend)
    return replace(draft, doubtful=draft.doubtful | set(found), warnings=(message, *draft.warnings))


def _has_double_cells(run: Run, split: Run) -> bool:
    """Whether the rows are equally long as they stand, so that no separator was forgotten."""
    is_even = len(run) > 1 and len({len(row.cells) for row in run}) == 1
    return is_even and any(
        row.separator != was.separator for row, was in zip(split, run, strict=True)
    )


def _one_letter_a_cell(row: Row) -> Row:
    """Two letters with no separator between them are still two cells."""
    if len(row.text) == len(row.cells):
        return row
    cells = [letter for cell in row.cells for letter in graphemes(cell) if letter != " "]
    if len(cells) == len(row.cells):
        return replace(row, cells=cells)
    return replace(row, separator=PACKED, cells=cells, places=range(len(cells)))


def _shape(run: Run) -> list[list[str]] | None:
    """The rows with "" in their gaps, when gaps draw a shape. None for a rectangle, even ragged."""
    separators = {row.separator for row in run if len(row.cells) > 1}
    if len(separators) != 1 or _is_rectangle(run, is_aligned_by_eye=separators <= {SPACED, PACKED}):
        return None
    columns = _columns(run)
    are_out_of_line = separators == {SPACED} and columns.step == 1
    if are_out_of_line or _is_ragged_rectangle(run, columns):
        return None
    check_size(len(run), len(columns))
    rows = [[""] * len(columns) for _ in run]
    for cells, row in zip(rows, run, strict=True):
        for place, cell in zip(row.places, row.cells, strict=True):
            cells[(place - columns.start) // columns.step] = cell
    return rows


def _columns(run: Run) -> range:
    """The places of the fewest evenly spaced columns that take in every cell."""
    places: set[int] = set().union(*(row.places for row in run))
    left = min(places)
    return range(left, max(places) + 1, gcd(*(place - left for place in places)) or 1)


def _is_rectangle(run: Run, is_aligned_by_eye: bool) -> bool:
    """Equally long rows are one, unless a table sets them off from each other in many ways."""
    if len({len(row.cells) for row in run}) > 1:
        return False
    return is_aligned_by_eye or len({(row.places[0], row.places[-1]) for row in run}) <= 2


def _is_ragged_rectangle(run: Run, columns: range) -> bool:
    """Whether the rows of odd length are slips, and not the outline of a shape."""
    usual = width_of(run)
    # Such a row starts at the margin and has no gaps, so that only its length can differ.
    is_solid = [columns.index(row.places[-1]) == len(row.cells) - 1 for row in run]
    odd = [r for r, row in enumerate(run) if len(row.cells) != usual]
    is_uneven = len(columns) > usual or any(is_solid[r] for r in odd)
    are_slips = len(odd) <= max(2, len(run) // 4) or all(is_solid)
    return 2 * len(odd) <= len(run) and is_uneven and are_slips
