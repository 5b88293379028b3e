"""A puzzle in lines of text, which is also what sheets and Word files are reduced to."""

from dataclasses import replace
from heapq import nlargest
from itertools import chain
from math import isqrt

from wordsearch_engine.importers.grids.assembly import assemble, no_grid
from wordsearch_engine.importers.grids.edges import (
    BOTTOM,
    TOP,
    as_stated,
    touches_list,
    without_edge,
)
from wordsearch_engine.importers.grids.finding import find_runs
from wordsearch_engine.importers.grids.other_grids import is_copy, is_grid_too, is_solution_row
from wordsearch_engine.importers.grids.places import Place
from wordsearch_engine.importers.grids.rows import is_rule, read_row
from wordsearch_engine.importers.grids.runs import Run, is_packed, reads_like_words, width_of
from wordsearch_engine.importers.grids.surroundings import read_surroundings
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_engine.solver.search import find_words

_LONG_LIST = 2000


def read_text_puzzle(lines: list[str], place: Place, mend: bool) -> Draft:
    runs = find_runs(lines)
    if not runs:
        raise no_grid()
    if folded := _folded(runs[0], lines):
        draft = _read(folded, [], lines, place, mend)
        note = place(folded[0].index).folded()
        return replace(draft, warnings=(note, *draft.warnings))
    run = runs[0]
    draft = _read(run, runs[1:], lines, place, mend)
    edge = _doubtful_edge(run, draft, lines)
    if edge is None:
        return _with_title_warning(run, draft, lines)
    typed = run[edge].text
    if len(run) == width_of(run) + 1:
        draft = _read(without_edge(run, edge), runs[1:], lines, place, mend)
        note = tr(
            "“{typed}” was read as a word to find; if it is a row, put a blank line between the "
            "grid and the words.",
            typed=typed,
        )
    else:
        note = tr(
            "“{typed}” was read as a row; if it is a word to find, put a blank line between the "
            "grid and the words.",
            typed=typed,
        )
    return replace(draft, warnings=(*draft.warnings, note))


def _folded(run: Run, lines: list[str]) -> Run | None:
    """A square grid written on one line, with its words on others."""
    longest = nlargest(2, range(len(lines)), key=lambda index: len(lines[index]))
    row = next(filter(None, (read_row(index, lines[index]) for index in longest)), None)
    if row is None or all(is_rule(line) for i, line in enumerate(lines) if i != row.index):
        return None
    side = isqrt(len(row.cells))
    is_alone = len(run) == 1 or (is_packed(run) and width_of(run) <= side)
    if side < 6 or side * side != len(row.cells) or not is_alone:
        return None
    starts = range(0, side * side, side)
    return [replace(row, cells=row.cells[i : i + side], places=range(side)) for i in starts]


def _doubtful_edge(run: Run, draft: Draft, lines: list[str]) -> int | None:
    """An outer row that may be an absent word: it adjoins the list, and no word runs into it."""
    if not is_packed(run) or len(run) < 4 or len(run) == width_of(run) or draft.doubtful:
        return None
    for edge in (TOP, BOTTOM):
        if draft.entries and touches_list(run, edge, lines) and _is_spare(run, edge, draft, lines):
            return edge
    return None


def _is_spare(run: Run, edge: int, draft: Draft, lines: list[str]) -> bool:
    """Whether an outer row reads like a word, and neither the list nor a stated size needs it."""
    if not reads_like_words([run[edge]]) or as_stated(run, lines):
        return False
    words = [entry.word for entry in draft.entries]
    rest = Grid(draft.grid.cells[1:] if edge == TOP else draft.grid.cells[:-1])
    with_row, without_row = find_words(draft.grid, words), find_words(rest, words)
    return list(map(bool, with_row)) == list(map(bool, without_row))


def _with_title_warning(run: Run, draft: Draft, lines: list[str]) -> Draft:
    """A title exactly one row long, set directly on a square grid, looks like its first row."""
    tops_square = is_packed(run) and len(run) > 4 and len(run) == width_of(run) + 1
    if not tops_square or draft.title or draft.doubtful or reads_like_words(run[1:]):
        return draft
    if not _is_spare(run, TOP, draft, lines):
        return draft
    note = tr(
        "“{typed}” was read as a row; if it is the title, put a blank line below it.",
        typed=run[0].text,
    )
    return replace(draft, warnings=(*draft.warnings, note))


def _read(run: Run, lesser: list[Run], lines: list[str], place: Place, mend: bool) -> Draft:
    others = [other for other in lesser if is_grid_too(other, run, lines)]
    text = _without_grids(lines, [run, *others])
    lines_of_text = sum(not is_rule(line) for line in text)
    if _is_plainly_no_grid(run, lines_of_text):
        raise no_grid()
    draft = assemble(run, place, mend=True)

    rivals = [other for other in others if not is_copy(other, run)]
    before, after = _text_around(run, rivals, text)
    around = read_surroundings(draft.grid, before, [row.aside for row in run], after)
    if lines_of_text and _is_part_of_list(run, draft.grid, around.entries):
        raise no_grid()
    if draft.doubtful and not mend:
        assemble(run, place, mend=False)  # Now that it is known to be a grid, refuse a ragged one.
    warnings = [*draft.warnings, *around.warnings]
    if rivals:
        warnings.append(place(run[0].index).one_of_several())
    return replace(
        draft,
        entries=tuple(around.entries),
        title=around.title,
        warnings=tuple(warnings),
        may_be_list=not around.entries and (_is_wordy(run) or _is_shaped_like_list(run)),
    )


def _without_grids(lines: list[str], grids: list[Run]) -> list[str]:
    """The lines, with each row of these grids left blank."""
    text = list(lines)
    for row in chain.from_iterable(grids):
        text[row.index] = ""
    return text


def _text_around(run: Run, rivals: list[Run], text: list[str]) -> tuple[list[str], list[str]]:
    """The lines before and after the grid, as far as the next puzzle either way."""
    top, bottom = run[0].index, run[-1].index
    start = max((other[-1].index + 1 for other in rivals if other[0].index < top), default=0)
    end = min((other[0].index for other in rivals if other[0].index > top), default=len(text))
    text = ["" if line and is_solution_row(line, run) else line for line in text]
    return text[start:top], text[bottom + 1 : end]


def _is_plainly_no_grid(run: Run, lines_of_text: int) -> bool:
    """One row or column among other text is none, and nor are words of uneven length."""
    if lines_of_text and (len(run) == 1 or all(len(row.cells) < 2 for row in run)):
        return True
    width = width_of(run)
    odd = sum(len(row.cells) != width for row in run)
    if (odd or lines_of_text > _LONG_LIST) and _is_wordy(run):
        return True
    is_flush = is_packed(run) and len({row.places[0] for row in run}) == 1
    return is_flush and odd > 1 and 3 * odd > len(run)


def _is_wordy(run: Run) -> bool:
    return len(run) > 1 and reads_like_words(run)


def _is_shaped_like_list(run: Run) -> bool:
    return is_packed(run) and (len(run) == 1 or len(run) >= 2 * width_of(run))


def _is_part_of_list(run: Run, grid: Grid, entries: list[Entry]) -> bool:
    """A few lines of a word list can be equally long by chance, but hide none of the others."""
    if not entries or not is_packed(run):
        return False
    is_small = min(len(run), width_of(run)) < 5
    if not is_small and not reads_like_words(run, share=0.6):
        return False
    longer = [entry.word for entry in entries if len(entry.word) > 2]
    needed = len(longer) / (2 if reads_like_words(run) else 3)
    return not longer or sum(map(bool, find_words(grid, longer))) < needed
