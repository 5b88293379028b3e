"""What every activity provides."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from wordsearch_engine.activities.levels import words_at_level
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.order import LevelRule
from wordsearch_engine.layout.blocks import Body
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Result
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr

AUTO = "auto"


class Option(NamedTuple):
    """A choice of one activity's. The window, the command and the file all follow from this."""

    name: str
    label: str
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its label, the default first. With none, it takes any text."""

    @property
    def default(self) -> str:
        return self.choices[0][0] if self.choices else ""

    def of(self, recipe: Recipe) -> str:
        value = dict(recipe.options).get(self.name, self.default)
        return value if not self.choices or value in dict(self.choices) else self.default

    def set(self, recipe: Recipe, value: str) -> Recipe:
        options = {name: chosen for name, chosen in recipe.options if name != self.name}
        if value != self.default:
            options[self.name] = value
        return replace(recipe, options=tuple(sorted(options.items())))


def by_level() -> tuple[str, str]:
    """The choice that leaves an option to the sheet's level."""
    return AUTO, tr("As suits the level")


WORD_BANK = Option(
    "bank", tr("Word bank"), (by_level(), ("yes", tr("Shown")), ("no", tr("Not shown")))
)


def has_word_bank(recipe: Recipe, by_its_level: bool) -> bool:
    choice = WORD_BANK.of(recipe)
    return by_its_level if choice == AUTO else choice == "yes"


def gives_help(recipe: Recipe) -> bool:
    return recipe.level in (Level.STARTER, Level.EASY)


def is_demanding(recipe: Recipe) -> bool:
    return recipe.level in (Level.HARD, Level.EXPERT)


class Content(NamedTuple):
    """A sheet and its key, but for the head and foot that all sheets have."""

    name: str
    """The title of a sheet whose list has none."""
    task: str
    body: Body
    key: Body = ()
    rules: str = ""
    """Follows the task, unless the teacher has written an instruction."""
    screen_task: str | None = None
    """In place of a task that needs a pencil."""
    small_key: Body | None = None
    """In place of a key that needs much room."""
    read_out: str = ""
    """The heading of a key that the teacher reads to the class."""
    hides_title: bool = False
    """The list's title would give an answer away."""


class Copies(Enum):
    """How the sheets of a class differ."""

    BY_LEVEL = auto()
    """The pupils of a level share one, so that it can be marked together from one key."""
    BY_PUPIL = auto()
    DEALT = auto()
    """All come from one seed, each with its own `turn`, and share one key."""


class Activity(NamedTuple):
    label: str
    summary: str
    """A line for the gallery."""
    make: Callable[[Recipe, Report], Result]
    """It may not look at clues or pictures, which can change without its being made again."""
    content: Callable[[Document, Wording], Content]
    fields: Callable[[Document], dict[str, object]]
    """What the command's JSON says of it."""
    options: tuple[Option, ...] = ()
    at_level: Callable[[Recipe, LevelRule], Recipe] = words_at_level
    copies: Copies = Copies.BY_LEVEL
    heeds: tuple[str, ...] = ()
    """The recipe's options that make a difference to it, beyond those of its list and level."""
    shows_clues: Callable[[Document], bool] = lambda _document: False
    refusal_for_all: Callable[[InputError, Sequence[Recipe], Report], InputError] = (
        lambda refusal, _recipes, _report: refusal
    )
    """One copy's refusal, with a suggested size that works for every copy."""
