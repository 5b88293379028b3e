"""Solving a whole word list."""

from collections.abc import Sequence

from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Placement, Puzzle
from wordsearch_engine.solver.search import find_words


def solve(grid: Grid, words: Sequence[str], language: str = "") -> Puzzle:
    found = find_words(grid, words, language)
    return Puzzle(
        grid,
        tuple(Placement(w, span) for w, spans in zip(words, found, strict=True) for span in spans),
    )
