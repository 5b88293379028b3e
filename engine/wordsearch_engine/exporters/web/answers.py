"""How a sheet's blocks are answered on a screen, and what counts as right."""

from collections.abc import Iterator
from enum import StrEnum, auto

from wordsearch_engine.layout.blocks import Cards, Cells, Item, Items, ListKind, Pairs, cells_in
from wordsearch_engine.layout.printable import printable, without_emoji
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.text import Letters, fold, graphemes, letters_of
from wordsearch_engine.model.word_form import first_form, without_article


class Way(StrEnum):
    TRACE = auto()
    SQUARES = auto()
    """Typing into a grid."""
    BLANKS = auto()
    """Typing into a list."""
    PAIR = auto()
    FLIP = auto()
    SHOW = auto()


def asked_in(sheet: Sheet) -> tuple[Way, list[str]]:
    """The way to answer, and the words that are asked for."""
    key = cells_in(sheet.key)
    for block in sheet.body:
        match block:
            case Cells(slots=()) if key:
                return Way.TRACE, [entry.word for entry in key.answers]
            case Cells():
                return Way.SQUARES, [slot.word for slot in block.slots]
            case Items(kind=ListKind.QUESTIONS, handwriting=None):
                return Way.BLANKS, [item.answer for item in block.items]
            case Pairs():
                return Way.PAIR, [item.answer for item in block.left]
            case Cards() if block.backs:
                return Way.FLIP, [item.answer for item in block.fronts]
    return Way.SHOW, []


def spellings_of(word: str) -> list[str]:
    """As listed, then what else may be typed for it: "el/la novio/a" is also "novio"."""
    shown = without_emoji(word) or printable(word)
    forms = (shown, first_form(shown))
    return list(dict.fromkeys((*forms, *map(without_article, forms))))


def solution_of(item: Item, language: str) -> Letters:
    """The letter that belongs in each of an item's places. Empty if its word does not fit them."""

    def fits(letters: Letters) -> bool:
        given = ((a, b) for a, b in zip(item.letters, letters, strict=True) if a)
        return len(letters) == len(item.letters) and all(fold(a) == fold(b) for a, b in given)

    return next(filter(fits, _ways_to_place(item.answer, language)), ())


def _ways_to_place(word: str, language: str) -> Iterator[Letters]:
    for spelling in spellings_of(word):
        yield tuple(graphemes(spelling.replace("_", " ")))
        for is_small in (False, True):
            parts = (
                letters_of(part, language, lower_case=is_small, keep_apostrophes=True)
                for part in spelling.split()
            )
            yield tuple(letter for part in parts if part for letter in (" ", *part))[1:]
