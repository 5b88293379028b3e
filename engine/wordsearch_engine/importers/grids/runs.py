"""A run is a stretch of rows that may be a grid. These are the plain facts about one."""

import re
from collections import Counter

from wordsearch_engine.importers.grids.rows import BLANKS, PACKED, Row
from wordsearch_engine.importers.lists.wording import bare
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.solver.search import find_words

Run = list[Row]
_UNSPEAKABLE = re.compile(
    r"[^aeiouy]{4}|q[^u]|^[^aeiouys][^aeiouyhlrwn]|[jv][^aeiouy]|[^aeiouyflmnrs][bcfjqvwx]$"
)
SMALL = 100
"""A sample of this many rows or cells is enough to judge by."""


def width_of(run: Run) -> int:
    return Counter(len(row.cells) for row in run).most_common(1)[0][0]


def is_packed(run: Run) -> bool:
    return all(row.separator == PACKED for row in run)


def reads_like_words(run: Run, share: float = 0.8) -> bool:
    """Filler letters are seldom pronounceable for a whole row."""
    sample = run[:SMALL]
    return is_packed(run) and sum(map(_is_speakable, sample)) >= share * len(sample)


def _is_speakable(row: Row) -> bool:
    text = bare(row.text)
    return len(text) < 16 and bool(re.search("[aeiouy]", text)) and not _UNSPEAKABLE.search(text)


def repeats(row: Row, other: Row) -> bool:
    pairs = zip(row.cells, other.cells, strict=False)
    return all(a.lower() == b.lower() or a in BLANKS or b in BLANKS for a, b in pairs)


def case_of(row: Row) -> tuple[bool, bool]:
    text = row.text
    return text.isupper(), text.islower()


def is_in(run: Run, row: Row) -> bool:
    """Whether the row's text is one of the words hidden in the run."""
    width = width_of(run) if run else 0
    if not run or max(width, len(run)) > SMALL:
        return False
    grid = Grid.from_cells(other.cells for other in run if len(other.cells) == width)
    return bool(find_words(grid, [row.text])[0])
