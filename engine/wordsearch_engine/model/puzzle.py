"""The entries of a word list, and what activities make of them."""

from dataclasses import dataclass

from wordsearch_engine.model.grid import Grid, Position, Span
from wordsearch_engine.model.notices import Notice


@dataclass(frozen=True)
class Entry:
    """One line of a word list, spelled as the teacher typed it."""

    word: str
    clue: str = ""
    bonus: bool = False
    """Hidden in the grid and shown on the key, but not listed for pupils."""
    pin: Span | None = None
    picture: str | bytes | None = None
    """A bundled drawing's emoji, the teacher's own PNG, "" for none, or None to find one."""
    spelling_kept: bool = False
    """The teacher has said that it is no slip."""
    easy: bool = False
    """Marked by the teacher for the easy sheets of a class."""
    sentence: str = ""
    """The teacher's own, which holds the word or a blank for it."""


@dataclass(frozen=True)
class Placement:
    word: str
    span: Span


@dataclass(frozen=True)
class Puzzle:
    """A grid and its answers. In an opened grid a word may have no placement, or several."""

    grid: Grid
    placements: tuple[Placement, ...] = ()
    seed: int | None = None
    notices: tuple[Notice, ...] = ()
    message: str = ""
    message_cells: tuple[Position, ...] = ()
    by_hand: bool = False
    """The teacher has edited the grid, so a change to the list is worked into it as it stands."""
    typed_cells: tuple[Position, ...] = ()
    """The filler that the teacher typed, which is never redrawn unasked."""
    given: tuple[Position, ...] = ()
    """The squares that are already filled in, where pupils write the rest."""

    @property
    def words(self) -> set[str]:
        return {placement.word for placement in self.placements}

    @property
    def message_is_exact(self) -> bool:
        """Whether the letters that no word uses are the hidden message and nothing else."""
        if not self.message_cells:
            return False
        taken = set(self.message_cells).union(*(p.span.positions for p in self.placements))
        return all(position in taken for position, _ in self.grid.letters())


@dataclass(frozen=True)
class Question:
    word: str
    prompt: str = ""
    """What was made of its letters, if anything. Clues are looked up when the sheet is printed."""


@dataclass(frozen=True)
class Exercise:
    """What an activity without a grid makes."""

    items: tuple[Question, ...]
    choices: tuple[str, ...] = ()
    """The words again, in the order in which they are offered."""
    seed: int | None = None
    notices: tuple[Notice, ...] = ()

    @property
    def words(self) -> set[str]:
        return {item.word for item in self.items}


Result = Puzzle | Exercise
