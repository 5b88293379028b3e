"""What the teacher can change in a draft. Its marks and picture follow the cells."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch_engine.model.draft import Draft, Point
from wordsearch_engine.model.grid import Grid, Position, Span
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.text import letters_of
from wordsearch_engine.solver.search import find_words

Sources = Sequence[int | None]
"""For each new row or column, the old one it comes from, or None for an empty one."""


def locate(grid: Grid, words: Sequence[str], report: Report = unreported) -> list[Span | None]:
    """The first place of each word."""
    report(0, 0)
    return [spans[0] if spans else None for spans in find_words(grid, words)]


def typed_letters(grid: Grid, text: str) -> tuple[str, ...]:
    """Typed text as cells, in the case that the grid uses."""
    middle = grid.rows // 2
    sample = "".join(cell for row in grid.cells[middle : middle + 3] for cell in row if cell)
    is_lower = sum(map(str.islower, sample)) > sum(map(str.isupper, sample))
    if text in ("ß", "İ"):  # Changing their case would make them something else.
        return (text,)
    return letters_of(text, lower_case=is_lower)


def set_cell(draft: Draft, position: Position, letter: str | None) -> Draft:
    """A cell that the teacher has set is no longer in doubt."""
    return replace(
        draft,
        grid=draft.grid.with_cell(position, letter),
        doubtful=draft.doubtful - {position},
        corrected=draft.corrected - {position},
    )


def insert_row(draft: Draft, before: int) -> Draft:
    return _rearranged(draft, _inserting(draft.grid.rows, before), range(draft.grid.columns))


def insert_column(draft: Draft, before: int) -> Draft:
    return _rearranged(draft, range(draft.grid.rows), _inserting(draft.grid.columns, before))


def remove_row(draft: Draft, row: int) -> Draft:
    return _rearranged(draft, _removing(draft.grid.rows, row), range(draft.grid.columns))


def remove_column(draft: Draft, column: int) -> Draft:
    return _rearranged(draft, range(draft.grid.rows), _removing(draft.grid.columns, column))


def open_gap(draft: Draft, position: Position) -> Draft:
    """Make room for a missing letter by moving the rest of its row to the right."""
    row, column = position
    if draft.grid.cells[row][-1] is not None:
        draft = insert_column(draft, draft.grid.columns)
    cells = draft.grid.cells[row]
    return _with_row(draft, row, (*cells[:column], None, *cells[column:-1]))


def close_gap(draft: Draft, position: Position) -> Draft:
    """Take out a surplus letter, and the last column if that leaves it empty."""
    row, column = position
    cells = draft.grid.cells[row]
    draft = _with_row(draft, row, (*cells[:column], *cells[column + 1 :], None))
    is_needed = any(cells[-1] for cells in draft.grid.cells)
    return draft if is_needed else remove_column(draft, draft.grid.columns - 1)


def _with_row(draft: Draft, row: int, cells: tuple[str | None, ...]) -> Draft:
    marked = {(row, column) for column in range(len(cells))}
    return replace(
        draft,
        grid=Grid((*draft.grid.cells[:row], cells, *draft.grid.cells[row + 1 :])),
        doubtful=draft.doubtful - marked,
        corrected=draft.corrected - marked,
    )


def _inserting(count: int, before: int) -> Sources:
    return [*range(before), None, *range(before, count)]


def _removing(count: int, index: int) -> Sources:
    return [other for other in range(count) if other != index] or [index]


def _rearranged(draft: Draft, rows: Sources, columns: Sources) -> Draft:
    old = draft.grid.cells
    grid = Grid.from_cells(
        [None if r is None or c is None else old[r][c] for c in columns] for r in rows
    )
    new_row = {source: index for index, source in enumerate(rows)}
    new_column = {source: index for index, source in enumerate(columns)}

    def moved(marks: frozenset[Position]) -> frozenset[Position]:
        kept = ((r, c) for r, c in marks if r in new_row and c in new_column)
        return frozenset((new_row[r], new_column[c]) for r, c in kept)

    picture = draft.picture
    if picture and picture.centres:
        by_column = zip(*(_points(row, columns) for row in picture.centres), strict=True)
        centres = zip(*(_points(column, rows) for column in by_column), strict=True)
        picture = replace(picture, centres=tuple(centres))
    return replace(
        draft,
        grid=grid,
        doubtful=moved(draft.doubtful),
        corrected=moved(draft.corrected),
        picture=picture,
    )


def _points(line: Sequence[Point], sources: Sources) -> list[Point]:
    """A new cell lies between its neighbours, or one step beyond the edge."""
    points = []
    for index, source in enumerate(sources):
        if source is not None:
            points.append(line[source])
            continue
        low = max(0, min(index - 1, len(line) - 2))
        (x, y), (next_x, next_y) = line[low], line[min(low + 1, len(line) - 1)]
        along = -1 if index == 0 else 2 if index == len(line) else 0.5
        points.append((x + along * (next_x - x), y + along * (next_y - y)))
    return points
