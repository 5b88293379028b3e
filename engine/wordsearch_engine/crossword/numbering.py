"""The numbers in a crossword's squares, and the order of its clues."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsearch_engine.model.grid import Direction, Position, Span
from wordsearch_engine.model.puzzle import Placement


class Answer(NamedTuple):
    number: int
    word: str
    span: Span

    @property
    def is_across(self) -> bool:
        return self.span.direction is not Direction.S


def in_reading_order(squares: Iterable[Position], right_to_left: bool) -> list[Position]:
    return sorted(squares, key=lambda at: (at[0], -at[1] if right_to_left else at[1]))


def numbered(placements: Sequence[Placement], right_to_left: bool) -> list[Answer]:
    """Those across and then those down. First squares are counted in reading order."""
    starts = in_reading_order({placed.span.start for placed in placements}, right_to_left)
    numbers = {start: number for number, start in enumerate(starts, 1)}
    answers = [Answer(numbers[p.span.start], p.word, p.span) for p in placements]
    return sorted(answers, key=lambda answer: (not answer.is_across, answer.number))
