"""Solving a puzzle by hand. Every move gives a new Progress."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import takewhile

from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.puzzle import Placement, Puzzle
from wordsearch_engine.model.word_form import AS_TYPED, WordForm
from wordsearch_engine.solver.search import find_words


class HintStep(IntEnum):
    FIRST_LETTER = 1
    DIRECTION = 2


@dataclass(frozen=True)
class Hint:
    placement: Placement
    step: HintStep


@dataclass(frozen=True)
class Progress:
    found: tuple[Placement, ...] = ()
    hint: Hint | None = None
    seconds: int = 0
    typed: tuple[tuple[Position, str], ...] = ()
    """What has been written in a crossword's squares."""
    revealed: tuple[Position, ...] = ()

    def has_found(self, word: str) -> bool:
        return any(placement.word == word for placement in self.found)


def snap(grid: Grid, start: Position, towards: Position) -> Span:
    """The straight run from `start` that comes closest to `towards` without leaving the shape."""
    down, right = towards[0] - start[0], towards[1] - start[1]
    if not down and not right:
        return Span(*start, Direction.E, 1)
    # 5/12 is close to the tangent of 22.5 degrees, halfway between two directions.
    step_down = (down > 0) - (down < 0) if 12 * abs(down) > 5 * abs(right) else 0
    step_right = (right > 0) - (right < 0) if 12 * abs(right) > 5 * abs(down) else 0
    axes = abs(step_down) + abs(step_right)
    reach = (down * step_down + right * step_right + axes - 1) // axes
    span = Span(*start, Direction.of(step_down, step_right), reach + 1)
    present = list(takewhile(bool, grid.read(span)))
    return replace(span, length=max(1, len(present)))


def word_along(
    grid: Grid, span: Span, words: Sequence[str], language: str = "", form: WordForm = AS_TYPED
) -> Placement | None:
    """The first of `words` that the run spells, from either end, but forwards for choice."""
    line = Grid.from_cells([[letter or None for letter in grid.read(span)]])
    whole = [
        (match.direction is not Direction.E, word)
        for word, matches in zip(words, find_words(line, words, language, form), strict=True)
        for match in matches
        if match.length == span.length
    ]
    if not whole:
        return None
    backwards, word = min(whole, key=lambda reading: reading[0])
    return Placement(word, span.reversed() if backwards else span)


def leads_on(
    grid: Grid, span: Span, words: Sequence[str], language: str = "", form: WordForm = AS_TYPED
) -> bool:
    """Whether the run is only the beginning, or the end, of one of `words`."""
    (down, right), far = span.direction.step, max(grid.rows, grid.columns)
    ray = snap(grid, span.start, (span.row + far * down, span.column + far * right))
    line = Grid.from_cells([list(grid.read(ray))])
    return any(
        match.length > span.length and (0, 0) in (match.start, match.end)
        for matches in find_words(line, words, language, form)
        for match in matches
    )


def with_found(progress: Progress, placement: Placement) -> Progress:
    hint = progress.hint
    if hint and hint.placement.word == placement.word:
        hint = None
    return replace(progress, found=(*progress.found, placement), hint=hint)


def with_hint(progress: Progress, puzzle: Puzzle, word: str) -> Progress:
    """One more step for this word: its first letter, then its direction, then the word itself."""
    hint = progress.hint
    if hint is None or hint.placement.word != word:
        placement = next(placement for placement in puzzle.placements if placement.word == word)
        return replace(progress, hint=Hint(placement, HintStep.FIRST_LETTER))
    if hint.step is HintStep.FIRST_LETTER:
        return replace(progress, hint=replace(hint, step=HintStep.DIRECTION))
    return with_found(progress, hint.placement)
