"""A file's other grids, which are the puzzle's solution or puzzles of their own."""

from wordsearch_engine.importers.grids.rows import read_row
from wordsearch_engine.importers.grids.runs import (
    Run,
    is_in,
    is_packed,
    reads_like_words,
    repeats,
    width_of,
)
from wordsearch_engine.importers.lists.wording import bare
from wordsearch_engine.model.text import is_letter


def is_grid_too(other: Run, run: Run, lines: list[str]) -> bool:
    if len(other) < 2 or run[0].index <= other[0].index <= run[-1].index:
        return False
    if not is_packed(other):
        return (len(other) > 2 or len(other) == len(run)) and not _lists_words(other, run)
    size = [str(len(other)), str(width_of(other))]
    if other[0].index and lines[other[0].index - 1].split() == size:
        return True
    if len(other) == len(run) and width_of(other) == width_of(run):
        return is_copy(other, run) or not reads_like_words(other)
    is_sizeable = min(len(other), width_of(other)) > 4
    return (
        is_sizeable
        and not reads_like_words(other)
        and not any(is_in(run, row) for row in other[:3])
    )


def _lists_words(other: Run, run: Run) -> bool:
    """Words with their positions, as in "CAT,0,0,E", or with their letters spaced out."""
    rows = other[:8]
    if all(row.aside and any(map(str.isdecimal, row.cells)) for row in rows):
        return True
    is_uneven = len({len(row.cells) for row in rows}) > 1
    hidden = (len(row.cells) > 2 and is_in(run, row) for row in rows)
    return is_uneven and 4 * sum(hidden) >= 3 * len(rows)


def is_copy(other: Run, run: Run) -> bool:
    """Whether this is the same grid again, as a solution is, perhaps without its filler."""
    if len(other) > len(run):
        return False
    rows = (bare(row.text) for row in run)  # Used up as it goes, so order counts.
    for row in other:
        letters = bare("".join(filter(is_letter, row.cells)))
        if not any(_is_subsequence(letters, text) for text in rows):
            return False
    return True


def _is_subsequence(part: str, whole: str) -> bool:
    remaining = iter(whole)
    return all(letter in remaining for letter in part)


def is_solution_row(line: str, run: Run) -> bool:
    """A stray row of a solution whose other rows, having no letters, passed for ruled lines."""
    row = None if line.strip().isalpha() else read_row(0, line)
    if row is None or row.label or row.aside or len(row.cells) != len(run[0].cells):
        return False
    is_word = is_packed([row]) and sum(not is_letter(cell) for cell in row.cells) < 2
    return not is_word and any(repeats(row, other) for other in run)
