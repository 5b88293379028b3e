"""What is to be printed from a work. It is saved with the work, so it holds no pupil's name."""

from dataclasses import dataclass, replace
from typing import Literal

from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.limits import MAX_COPIES, MAX_SIDE, MIN_SIDE
from wordsearch_engine.model.recipe import Level

THREE_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
_USUAL_PERCENT = {"starter": 40, "easy": 60}


@dataclass(frozen=True)
class Seat:
    """What one pupil's sheet is to be like."""

    number: int
    """Stands for the pupil within their class, and picks their grid."""
    level: Level | None = None
    """None takes the puzzle as it is."""
    large_print: bool = False
    dots: int = 0
    """Beside the code, to tell the levels apart where there is no name to go by."""


@dataclass(frozen=True)
class LevelRule:
    """What a level means in a class."""

    level: Level
    percent: int = 100
    """Of the words."""
    size: Literal["smaller", "same"] | int = "same"
    """Beside the puzzle's own size, or the side of a square."""
    directions: tuple[Direction, ...] | None = None
    """For words that read from the left. None means the level's usual ones."""
    keeps_pins: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.percent <= 100:
            raise ValueError("a level takes from 1 to 100 percent of the words")
        if isinstance(self.size, int) and not MIN_SIDE <= self.size <= MAX_SIDE:
            raise ValueError(f"a level's grid has from {MIN_SIDE} to {MAX_SIDE} rows")


def rule_for(level: Level, adjusted: tuple[LevelRule, ...] = ()) -> LevelRule:
    for rule in adjusted:
        if rule.level is level:
            return rule
    if level.value in _USUAL_PERCENT:
        return LevelRule(level, _USUAL_PERCENT[level.value], "smaller")
    return LevelRule(level)


@dataclass(frozen=True)
class Order:
    copies: int = 1
    """Of each sheet, all different."""
    seats: tuple[Seat, ...] = ()
    """One sheet for each, in place of `copies`."""
    class_id: str = ""
    """Finds the pupils' names among the classes of the computer that saved it, and nowhere else."""
    rules: tuple[LevelRule, ...] = ()
    """For the levels that the teacher has adjusted."""
    same_grid: bool = False
    """One grid, and one key, for all the sheets of a level."""
    current_only: bool = False
    """Of a work's several lists, only the one on show."""

    @property
    def sheets_per_puzzle(self) -> int:
        return len(self.seats) or self.copies

    @property
    def is_three_levels(self) -> bool:
        return any(seat.dots for seat in self.seats)


def at_three_levels(order: Order) -> Order:
    """Every seat or copy three times: easy, medium and hard, with the same words."""
    seats = order.seats or tuple(map(Seat, range(min(order.copies, MAX_COPIES))))
    return replace(
        order,
        copies=min(order.copies, 1),
        seats=tuple(
            replace(seat, level=level, dots=dots)
            for dots, level in enumerate(THREE_LEVELS, 1)
            for seat in seats
        ),
        rules=tuple(LevelRule(level, keeps_pins=True) for level in THREE_LEVELS),
    )
