"""From a picture of a page to a draft."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import numpy as np
from PIL import Image

from wordsearch_engine.importers.corrections import remove_column, remove_row, set_cell
from wordsearch_engine.importers.scan import notes, refusals
from wordsearch_engine.importers.scan.arrays import Flags, as_points
from wordsearch_engine.importers.scan.clue_lists import clues_on
from wordsearch_engine.importers.scan.gaps import edges_overrun, holes_in
from wordsearch_engine.importers.scan.letters import Reading, is_in_another_alphabet, read_letters
from wordsearch_engine.importers.scan.margins import drawn_marks
from wordsearch_engine.importers.scan.outline import EDGES, bounds_of, without_labels
from wordsearch_engine.importers.scan.page_lines import IsHidden, hidden_in
from wordsearch_engine.importers.scan.picture_grid import PictureGrid, find_grid
from wordsearch_engine.importers.scan.picture_text import PageText, read_around_grid
from wordsearch_engine.importers.scan.pictures import encoded
from wordsearch_engine.importers.scan.settling import Settler, grid_of
from wordsearch_engine.importers.scan.spelling import (
    completed,
    in_usual_case,
    with_plain_strokes,
    without_tick_boxes,
)
from wordsearch_engine.importers.scan.titles import title_of
from wordsearch_engine.importers.scan.word_list import Listed, listed_words, passed_over
from wordsearch_engine.model.draft import Crop, Draft, Picture, Point
from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.solver.search import find_words

_STRUCK_ON_A_KEY = 15
"""Fewer struck letters than this are few enough to check by eye."""
_MOST_STRUCK_DOUBTS = 2


def read_picture(
    page: Image.Image, crop: Crop | None, words: Sequence[str], report: Report
) -> Draft:
    found = find_grid(page, crop, _stage(report, 0, 25))
    if found is None:
        raise refusals.no_grid()
    reading, kept = _read_cells(found, _stage(report, 25, 60))
    bounds = bounds_of(kept)
    drawn = drawn_marks(reading, found.patches[kept[found.present]], kept[bounds])
    settler = Settler(reading, kept[bounds], found.guessed[bounds], found.struck[bounds])

    text = read_around_grid(page, found.centres, found.present, _stage(report, 65, 100))
    listed, spelled = _settled_list(text, settler, words)
    if clues := clues_on(text.lines, listed):
        listed, spelled = [], {}
    final_words = list(dict.fromkeys(spelled.values()))
    needed = _cells_of([*words, *final_words], settler.grid)
    if _is_illegible_key(_positions(found.struck[bounds]), settler.doubtful):
        raise refusals.struck_through()
    title = title_of(text.lines, [line for _, line in listed], text.grid_top)
    draft = Draft(
        settler.grid,
        tuple(map(Entry, final_words)),
        title,
        clues=clues,
        doubtful=frozenset(settler.doubtful),
        corrected=frozenset(settler.corrected),
        picture=Picture(encoded(page), as_points(found.centres[bounds])),
    )
    draft, left_out, (top, left) = _without_cells(draft, _positions(drawn) - needed)
    as_read = Grid(tuple(row[left:] for row in settler.as_read.cells[top:]))

    is_there = hidden_in(draft.grid, text.lines)
    missing = [word for word in final_words if not is_there(word)]
    holes = holes_in(draft.grid, in_shapes=True) - left_out
    edges = edges_overrun(draft.grid, missing + [word for word in words if not is_there(word)])
    on_edges = notes.doubtful_edges(edges | found.open_edges)
    on_list = notes.only_clues(clues) or _notes_on_text(text, listed, title, is_there)
    on_list += notes.respelled_words(spelled)
    warnings = [
        *on_edges,
        *notes.holes(holes),
        *notes.doubtful_cells(draft.grid, draft.doubtful),
        *notes.marks_left_out(left_out),
        *notes.changed_cells(as_read, draft.grid, draft.corrected),
        *on_list,
        *notes.missing_words(missing),
    ]
    if not (listed or words or clues):
        warnings.append(notes.no_word_list())
    if found.has_rival:
        warnings.append(notes.several_grids())
    return replace(
        draft,
        warnings=tuple(warnings),
        lasting_warnings=(*on_edges, *on_list),
        doubtful=draft.doubtful | holes | left_out,
    )


def _read_cells(found: PictureGrid, report: Report) -> tuple[Reading, Flags]:
    """The letters, and the cells that hold them: not row numbers, nor scraps of a border."""
    if is_in_another_alphabet(found.patches):
        raise refusals.other_alphabet()
    reading = read_letters(found.patches, report)
    kept = without_labels([[x or "" for x in row] for row in grid_of(reading, found.present).cells])
    kept &= ~_false_edges(reading, found)
    if kept.sum() < 9 or np.median(reading.certainty) < 0.7:
        raise refusals.no_grid()
    return Reading(reading.scores[kept[found.present]], reading.is_lower_case), kept


def _settled_list(
    text: PageText, settler: Settler, supplied: Sequence[str]
) -> tuple[Listed, dict[str, str]]:
    """The list, and each word as read with its right spelling. The grid is mended on the way."""
    is_there = hidden_in(settler.grid, text.lines)

    def may_be_there(word: str) -> bool:
        return is_there(word) or settler.is_nearly_hidden(word)

    listed = listed_words(text.lines, may_be_there, text.grid_top)
    as_listed = [
        with_plain_strokes(word, is_there) for word in without_tick_boxes(listed, is_there)
    ]
    as_listed = in_usual_case(as_listed)
    settler.settle([*supplied, *as_listed])
    is_there = hidden_in(settler.grid, text.lines)
    # Where little of a list is in the grid, as with anagrams, a near miss is mere chance.
    if 2 * sum(map(is_there, as_listed)) < len(as_listed):
        return listed, {word: word for word in as_listed}
    spelled = {word: word if is_there(word) else settler.respelled(word) for word in as_listed}
    whole = completed(list(spelled.values()), settler.grid)
    return listed, {old: whole.get(new, new) for old, new in spelled.items()}


def _is_illegible_key(struck: set[Position], doubtful: set[Position]) -> bool:
    return len(struck) >= _STRUCK_ON_A_KEY and len(struck & doubtful) > _MOST_STRUCK_DOUBTS


def _notes_on_text(text: PageText, listed: Listed, title: str, is_there: IsHidden) -> list[str]:
    # The finder also marks scraps of drawing, which are seldom the shape and size of a word.
    size = median(line.size for _, line in listed) if listed else None
    unread = [
        line
        for line in text.unread
        if line.right - line.left > 2.2 * line.size and (not size or 0.6 < line.size / size < 1.7)
    ]
    return [
        *notes.text_unread(len(unread)),
        *notes.text_passed_over(passed_over(text.lines, listed, is_there), title),
    ]


def _positions(cells: Flags) -> set[Position]:
    return {(r, c) for r, c in np.argwhere(cells).tolist()}


def _cells_of(words: Sequence[str], grid: Grid) -> set[Position]:
    return {cell for spans in find_words(grid, words) for span in spans for cell in span.positions}


def _without_cells(
    draft: Draft, cells: set[Position]
) -> tuple[Draft, frozenset[Position], Position]:
    """The draft less these cells and any edge that they leave empty.

    Also gives those of the cells that are still within it, and where its corner used to be.
    """
    for cell in cells:
        draft = set_cell(draft, cell, None)
    rows, columns = bounds_of(np.array([[bool(cell) for cell in row] for row in draft.grid.cells]))
    for row in reversed(range(draft.grid.rows)):
        if not rows.start <= row < rows.stop:
            draft = remove_row(draft, row)
    for column in reversed(range(draft.grid.columns)):
        if not columns.start <= column < columns.stop:
            draft = remove_column(draft, column)
    moved = ((r - rows.start, c - columns.start) for r, c in cells)
    within = [(r, c) for r, c in moved if 0 <= r < draft.grid.rows and 0 <= c < draft.grid.columns]
    return draft, frozenset(within), (rows.start, columns.start)


def read_words_around(
    page: Image.Image, grid: Grid, centres: Sequence[Sequence[Point]]
) -> list[str]:
    """The word list of a page whose grid is already known."""
    present = np.array([[cell is not None for cell in row] for row in grid.cells])
    text = read_around_grid(page, np.array(centres), present, unreported)
    return [
        word for word, _ in listed_words(text.lines, hidden_in(grid, text.lines), text.grid_top)
    ]


def _false_edges(reading: Reading, found: PictureGrid) -> Flags:
    """Outer rows and columns that turn out to be scraps of a border, not letters."""
    is_scrap = np.zeros_like(found.present)
    is_scrap[found.present] = (reading.certainty < 0.6) | np.isin(reading.letters, ["I", "l"])
    false = np.zeros_like(is_scrap)
    for edge in EDGES:
        cells = int(found.present[edge].sum())
        false[edge] |= cells >= 5 and is_scrap[edge].sum() > 0.6 * cells
    return false


def _stage(report: Report, start: int, end: int) -> Report:
    """Progress through one stage, as a percentage of the whole."""
    return lambda done, total: report(start + (end - start) * done // total, 100)
