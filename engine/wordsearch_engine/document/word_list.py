"""A word list, with the sheets that are made from it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.edits import with_recipe, with_title
from wordsearch_engine.model.puzzle import Entry

MAX_SHEETS = 20
OF_THE_LIST = ("language", "draw", "blocked_words", "skip_articles")
"""The options of a recipe that all of a list's sheets have alike."""


@dataclass(frozen=True)
class WordList:
    sheets: tuple[Document, ...]
    """All have the same title and words. A pin belongs to one sheet's grid."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.sheets) <= MAX_SHEETS:
            raise ValueError(f"a list has 1 to {MAX_SHEETS} sheets")

    @property
    def title(self) -> str:
        return self.sheets[0].sheet.title

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(replace(e, pin=None) if e.pin else e for e in self.sheets[0].recipe.entries)

    def with_sheet(self, place: int, document: Document) -> Self:
        """Any change that it makes to the list reaches the others."""
        sheets = enumerate(self.sheets)
        changed = (document if n == place else following(sheet, document) for n, sheet in sheets)
        return replace(self, sheets=tuple(changed))


def following(sheet: Document, leader: Document) -> Document:
    """The sheet, made from the leader's list."""
    pins = {entry.word: entry.pin for entry in sheet.recipe.entries if entry.pin}
    wanted = leader.recipe
    entries = (
        entry if entry.pin == pins.get(entry.word) else replace(entry, pin=pins.get(entry.word))
        for entry in wanted.entries
    )
    recipe = replace(
        sheet.recipe,
        entries=tuple(entries),
        **{name: getattr(wanted, name) for name in OF_THE_LIST},
        seed=wanted.seed if wanted.draw else sheet.recipe.seed,  # The seed picks the words.
    )
    if sheet.sheet.title != leader.sheet.title:
        sheet = with_title(sheet, leader.sheet.title)
    return sheet if recipe == sheet.recipe else with_recipe(sheet, recipe)


def lists_of(documents: Iterable[Document]) -> list[WordList]:
    """Neighbours that make different things of the same words belong to one list."""
    groups: list[list[Document]] = []
    for document in documents:
        if groups and len(groups[-1]) < MAX_SHEETS and _belongs(document, groups[-1]):
            groups[-1].append(document)
        else:
            groups.append([document])
    return [WordList(tuple(group)) for group in groups]


def _belongs(document: Document, group: list[Document]) -> bool:
    kinds = {(sheet.recipe.activity, sheet.recipe.options) for sheet in group}
    is_new = (document.recipe.activity, document.recipe.options) not in kinds
    return is_new and following(document, group[0]) == document
