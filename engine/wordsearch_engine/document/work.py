"""The whole job, as it is saved and undone. A single worksheet is one list with one sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import islice
from typing import Any, Self

from wordsearch_engine.document.book import BOOKLET, Book
from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.word_list import WordList
from wordsearch_engine.model.recipe import Recipe

MAX_PUZZLES = 500

_OWN_FIELDS = {"entries", "seed", "message", "shape", "draw", "classic", "algorithm"}
_OWN_FIELDS |= {"activity", "options", "turn", "title", "instructions", "shares_page"}
_SHARED_NAMES = {
    kind: [each.name for each in fields(kind) if each.name not in _OWN_FIELDS]
    for kind in (Recipe, SheetSettings)
}


def shared_fields(settings: Recipe | SheetSettings) -> dict[str, Any]:
    """Those that are set for all of a work's sheets at once."""
    return {name: getattr(settings, name) for name in _SHARED_NAMES[type(settings)]}


@dataclass(frozen=True)
class Design:
    """What a work's sheets share. A sheet overrules it wherever its own value differs."""

    recipe: Recipe = field(default_factory=Recipe)
    sheet: SheetSettings = field(default_factory=SheetSettings)

    @classmethod
    def of(cls, document: Document) -> Self:
        recipe = Recipe(**shared_fields(document.recipe))
        if not isinstance(document, Made) or not document.is_word_search:
            recipe = replace(recipe, size="auto")  # It is a fact, or means something else.
        return cls(recipe, SheetSettings(**shared_fields(document.sheet)))


@dataclass(frozen=True)
class Work:
    lists: tuple[WordList, ...]
    design: Design
    order: Order = field(default_factory=Order)
    book: Book | None = None
    """Several lists always have one."""
    current: int = field(default=0, compare=False)
    """The place in `documents` of the sheet on show. Turning to another is no change."""
    unknown: str = ""
    """Fields of its file that this release does not know, as JSON, to be written back."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.documents) <= MAX_PUZZLES:
            raise ValueError(f"a work holds 1 to {MAX_PUZZLES} puzzles")
        if not 0 <= self.current < len(self.documents):
            raise ValueError("the current puzzle must be one of the work's")
        if len(self.lists) > 1 and self.book is None:
            raise ValueError("several lists make a book")

    @classmethod
    def of(cls, *documents: Document) -> Self:
        """Each with a list of its own, in the design of the first."""
        lists = tuple(WordList((document,)) for document in documents)
        return cls(lists, Design.of(documents[0]), book=BOOKLET if len(lists) > 1 else None)

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        """Every list's sheets, in order."""
        return tuple(sheet for words in self.lists for sheet in words.sheets)

    @property
    def document(self) -> Document:
        return self.documents[self.current]

    def place_of(self, number: int) -> tuple[int, int]:
        """For one of `documents`, the place of its list and its place in that."""
        for list_number, words in enumerate(self.lists):
            if number < len(words.sheets):
                return list_number, number
            number -= len(words.sheets)
        raise IndexError(number)

    def start_of(self, list_number: int) -> int:
        """The place in `documents` of a list's first sheet."""
        return sum(len(words.sheets) for words in self.lists[:list_number])

    @property
    def current_list(self) -> int:
        return self.place_of(self.current)[0]

    @property
    def word_list(self) -> WordList:
        return self.lists[self.current_list]

    @property
    def is_book(self) -> bool:
        return self.book is not None

    @property
    def title(self) -> str:
        return self.book.title if self.book else self.documents[0].sheet.title

    def with_document(self, document: Document) -> Self:
        """Another in place of the current sheet, which the rest of its list's sheets follow.

        A lone sheet takes the design with it.
        """
        number, place = self.place_of(self.current)
        lists = list(self.lists)
        lists[number] = lists[number].with_sheet(place, document)
        design = Design.of(document) if len(self.documents) == 1 else self.design
        return replace(self, lists=tuple(lists), design=design)

    def with_documents(self, documents: Iterable[Document]) -> Self:
        """One in place of each sheet, with the same words."""
        rest = iter(documents)
        lists = (WordList(tuple(islice(rest, len(words.sheets)))) for words in self.lists)
        return replace(self, lists=tuple(lists))
