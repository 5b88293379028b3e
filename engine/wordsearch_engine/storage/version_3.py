"""Format 3, in which a list can have several sheets. The rest is taken from format 2."""

from typing import Literal

from msgspec import UNSET, Struct, field

from wordsearch_engine.storage import version_1, version_2, version_2_order
from wordsearch_engine.storage.version_1 import Omissible
from wordsearch_engine.storage.version_2 import Notice, Scan


class Entry(version_2.Entry):
    sentence: str = ""


class RecipeOptions(version_1.RecipeOptions):
    message_fit: Omissible[str] = UNSET
    skip_articles: Omissible[bool] = UNSET
    spell_out_umlauts: Omissible[bool] = UNSET
    keep_apostrophes: Omissible[bool] = UNSET
    activity: Omissible[str] = UNSET
    options: Omissible[list[list[str]]] = UNSET
    turn: Omissible[int] = UNSET


class Recipe(RecipeOptions):
    entries: Omissible[list[Entry]] = UNSET


class Sheet(version_2.Sheet):
    clue_language: Omissible[str] = UNSET
    shares_page: Omissible[bool] = UNSET


class Puzzle(version_2.Puzzle):
    given: list[list[int]] = field(default_factory=list)


class Question(Struct):
    word: str
    prompt: str = ""


class Exercise(Struct):
    items: list[Question]
    choices: list[str] = field(default_factory=list)
    seed: int | None = None
    notices: list[Notice] = field(default_factory=list)


class Progress(version_1.Progress):
    typed: list[tuple[list[int], str]] = field(default_factory=list)
    revealed: list[list[int]] = field(default_factory=list)


class Document(Struct):
    kind: Literal["made", "opened"]
    same_list: bool = False
    """It has no entries of its own, but those of the sheet before it, with its own `pins`."""
    pins: list[version_1.Placement] = field(default_factory=list)
    recipe: Recipe = field(default_factory=Recipe)
    sheet: Sheet = field(default_factory=Sheet)
    puzzle: Puzzle | None = None
    exercise: Exercise | None = None
    progress: Progress = field(default_factory=Progress)
    picture: Scan | None = None


class Design(Struct):
    recipe: Recipe = field(default_factory=Recipe)
    sheet: Sheet = field(default_factory=Sheet)


class Book(version_2.Book):
    author: str = ""


class Seat(version_2_order.Seat):
    dots: int = 0


class LevelRule(version_2_order.LevelRule):
    keeps_pins: bool = False


class Order(Struct):
    copies: int = 1
    seats: list[Seat] = field(default_factory=list)
    class_id: str = ""
    rules: list[LevelRule] = field(default_factory=list)
    same_grid: bool = False
    current_only: bool = False


class Work(Struct):
    puzzles: list[Document]
    design: Design = field(default_factory=Design)
    pictures: dict[str, bytes] = field(default_factory=dict)
    order: Order = field(default_factory=Order)
    book: Book | None = None
    current: int = 0
