"""One sheet of a teacher's work: its recipe, what was made from that, and how it is printed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.library.languages import language_of_list
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry, Puzzle, Result
from wordsearch_engine.model.recipe import WORD_SEARCH, Recipe
from wordsearch_engine.model.word_form import WordForm
from wordsearch_engine.play import Progress
from wordsearch_engine.solver.search import form_in

if TYPE_CHECKING:
    from wordsearch_engine.model.draft import Draft, Picture


@dataclass(frozen=True)
class Document(ABC):
    recipe: Recipe = field(default_factory=Recipe)
    result: Result | None = None
    """None until it has been made."""
    sheet: SheetSettings = field(default_factory=SheetSettings)
    progress: Progress = field(default_factory=Progress)
    unknown: str = ""
    """Fields of its file that this release does not know, as JSON, to be written back."""
    taken_from: tuple[Entry, ...] = field(default=(), kw_only=True)
    """The teacher's list, on a pupil's sheet that has only some of it. It is never saved."""

    @property
    def whole_list(self) -> tuple[Entry, ...]:
        """It takes all the words to tell their language, and what each of them means."""
        return self.taken_from or self.recipe.entries

    @property
    def puzzle(self) -> Puzzle | None:
        """The result, if it has a grid."""
        return self.result if isinstance(self.result, Puzzle) else None

    @property
    def is_word_search(self) -> bool:
        return self.recipe.activity == WORD_SEARCH

    @property
    def language(self) -> str:
        return language_of_list(self.recipe, self.whole_list)

    @property
    def is_hand_made(self) -> bool:
        """Such a grid is never thrown away by a change for all: it overrules that change."""
        return bool(self.puzzle and self.puzzle.by_hand)

    @property
    def answers(self) -> tuple[Entry, ...]:
        """The entries that are really in the result, once each, bonus words included."""
        placed = self.result.words if self.result else ()
        first: dict[str, Entry] = {}
        for entry in self.recipe.entries:
            if entry.word in placed:
                first.setdefault(entry.word, entry)
        return tuple(first.values())

    @property
    @abstractmethod
    def sought(self) -> tuple[Entry, ...]:
        """The entries that the grid is meant to hold."""

    @property
    @abstractmethod
    def uses_classroom_rules(self) -> bool:
        """Whether its grid follows a level, pins and the rest of the recipe."""

    @property
    def known_form(self) -> WordForm | None:
        """How any word would be hidden here, or None where only the grid can tell."""
        return None

    @property
    def sought_words(self) -> list[str]:
        return list(dict.fromkeys(entry.word for entry in self.sought))

    @property
    def missing_words(self) -> list[str]:
        found = {entry.word for entry in self.answers}
        return [word for word in self.sought_words if word not in found]


@dataclass(frozen=True)
class Made(Document):
    """Its result is made from its recipe."""

    @property
    def sought(self) -> tuple[Entry, ...]:
        return self.answers

    @property
    def uses_classroom_rules(self) -> bool:
        return not self.recipe.classic

    @property
    def known_form(self) -> WordForm:
        return self.recipe.word_form


@dataclass(frozen=True)
class Opened(Document):
    """Its grid came from elsewhere, so its words are searched for instead of placed."""

    picture: "Picture | None" = None
    """The scan that it was read from."""

    def __post_init__(self) -> None:
        if self.puzzle is None:
            raise ValueError("an opened puzzle needs its grid")

    @property
    def sought(self) -> tuple[Entry, ...]:
        return self.recipe.entries

    @property
    def uses_classroom_rules(self) -> bool:
        return False


def scan_of(document: Document) -> "Picture | None":
    return document.picture if isinstance(document, Opened) else None


def searched(grid: Grid, recipe: Recipe) -> tuple[Recipe, Puzzle]:
    """A grid from elsewhere solved for a recipe's words, and the recipe told how it hides them."""
    from wordsearch_engine.solver.report import solve

    words = [entry.word for entry in recipe.entries]
    form = form_in(grid, words, recipe.language)
    recipe = replace(
        recipe, skip_articles=form.skip_articles, spell_out_umlauts=form.spell_out_umlauts
    )
    return recipe, solve(grid, words, recipe.language, form)


def document_from(draft: "Draft") -> Opened:
    """Accept a draft, finding its words afresh: a printed key is never trusted."""
    size = draft.grid.rows, draft.grid.columns
    recipe, puzzle = searched(draft.grid, Recipe(entries=draft.entries, size=size))
    return Opened(recipe, puzzle, SheetSettings(title=draft.title), picture=draft.picture)
