"""Everything that decides what is made from a list."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.shape import Shape
from wordsearch_engine.model.translation import tr
from wordsearch_engine.model.word_form import WordForm

Size = Literal["auto", "smallest"] | tuple[int, int]
WORD_SEARCH = "wordsearch"
LATEST_ALGORITHM = 2


class Level(StrEnum):
    STARTER = "starter"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def level_names() -> dict[Level, str]:
    """Each level's label, easiest first."""
    return {
        Level.STARTER: tr("Starter"),
        Level.EASY: tr("Easy"),
        Level.MEDIUM: tr("Medium"),
        Level.HARD: tr("Hard"),
        Level.EXPERT: tr("Expert"),
    }


class Crossings(StrEnum):
    OFF = "off"
    ALLOWED = "allowed"
    PREFERRED = "preferred"


class MessageFit(StrEnum):
    FIRST = "first"
    """The message takes the first leftover cells, and filler the rest."""
    EXACT = "exact"
    """The leftover cells are the message and nothing else, or the recipe is refused."""
    BEST = "best"
    """Exact where that can be had; otherwise the first leftover cells, broken up by the words."""


@dataclass(frozen=True)
class Recipe:
    entries: tuple[Entry, ...] = ()
    seed: int = 0
    size: Size = "auto"
    classic: bool = False
    """The strict rules of `generate`, under which only entries, seed and size count."""
    level: Level = Level.MEDIUM
    directions: tuple[Direction, ...] | None = None
    """None follows the level, as it does for `crossings`."""
    crossings: Crossings | None = None
    shape: Shape | None = None
    message: str = ""
    language: str = ""
    """A code such as "es"; empty means a guess from the words' script."""
    keep_accents: bool = True
    lower_case: bool = False
    filler: str = ""
    blocked_words: tuple[str, ...] = ()
    draw: int | None = None
    """Use only this many of the entries, chosen by the seed."""
    algorithm: int = LATEST_ALGORITHM
    """Chooses the search, the text rules and the rude-word lists, so that old seeds stay put."""
    message_fit: MessageFit = MessageFit.BEST
    skip_articles: bool = False
    spell_out_umlauts: bool = False
    keep_apostrophes: bool = False
    """Each in a cell of its own, so that "we'll" is not hidden as WELL."""
    activity: str = WORD_SEARCH
    options: tuple[tuple[str, str], ...] = ()
    """The activity's own, by name and in order of name. One that is absent has its default."""
    turn: int = 0
    """Which of a set this is, where that keeps them apart: bingo cards, or a class's crosswords."""

    def __post_init__(self) -> None:
        if self.draw is not None and self.draw < 1:
            raise ValueError("a draw takes at least one word")

    @property
    def word_form(self) -> WordForm:
        if self.classic:
            return WordForm()
        return WordForm(
            self.skip_articles, self.spell_out_umlauts, self.language, self.keep_apostrophes
        )
