"""A sheet with no grid, as slides to go through with a class. All comes from its blocks."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from wordsearch_engine.activities.words import (
    entries_for,
    shown_pictures,
    shown_word,
    telling_pictures,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_engine.layout.blocks import Cards, Item, Items, ListKind, Pairs, Picture, items_in
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.text import graphemes


class First(Enum):
    """What a bingo call or a flash card shows before the rest."""

    WORD = auto()
    CLUE = auto()
    PICTURE = auto()


class Face(NamedTuple):
    """What is on show at one moment."""

    prompt: str = ""
    picture: Picture | None = None
    letters: tuple[str, ...] = ()
    """As an Item's."""
    word: str = ""


class Slide(NamedTuple):
    answer: str
    """The list's word."""
    number: int | None
    faces: tuple[Face, ...]
    """One after another. The last tells the word."""


class Purpose(Enum):
    QUESTIONS = auto()
    TEST = auto()
    """Its words are read out, and may be seen only when it is marked."""
    CALLS = auto()
    CARDS = auto()


class Deck(NamedTuple):
    purpose: Purpose
    slides: tuple[Slide, ...]
    bank: tuple[Item, ...] = ()
    """Words to choose from, where the sheet offers them."""
    firsts: tuple[First, ...] = ()
    """Those that these words allow."""


def deck_for(sheet: Sheet, document: Document, first: First = First.WORD) -> Deck:
    cards = next((block for block in sheet.body if isinstance(block, Cards)), None)
    if cards is None:
        purpose = Purpose.TEST if sheet.key_is_read_out else Purpose.QUESTIONS
        return Deck(purpose, tuple(_questions(sheet)), tuple(_bank(sheet)))
    if cards.columns:
        return _turned(Purpose.CALLS, _calls(sheet, document), document, first)
    pairs = zip(cards.fronts, cards.backs or cards.fronts, strict=True)
    items = [back._replace(text=back.text if cards.backs else "") for _, back in pairs]
    return _turned(Purpose.CARDS, items, document, first)


def _questions(sheet: Sheet) -> Iterator[Slide]:
    told = {item.answer: item.text for item in items_in(sheet.key)}
    for block in sheet.body:
        if isinstance(block, Pairs):
            asked = block.left
        elif isinstance(block, Items) and block.kind is ListKind.QUESTIONS:
            asked = block.items
        else:
            continue
        for item in asked:
            faces = _asking(item, told[item.answer]) if told else _covering(item)
            yield Slide(item.answer, item.number, faces)


def _asking(item: Item, word: str) -> tuple[Face, ...]:
    return Face(item.text, item.picture, item.letters), Face(item.text, item.picture, word=word)


def _covering(item: Item) -> tuple[Face, ...]:
    """A sheet with no key shows its words already: look, cover, check."""
    seen = Face(picture=item.picture, word=item.text)
    blanks = tuple(" " if letter == " " else "" for letter in graphemes(item.text))
    return seen, Face(picture=item.picture, letters=blanks), seen


def _bank(sheet: Sheet) -> Iterator[Item]:
    for block in sheet.body:
        if isinstance(block, Items) and block.kind is ListKind.BANK:
            yield from block.items
        elif isinstance(block, Pairs) and block.labels:
            for label, item in zip(block.labels, block.right, strict=True):
                yield item._replace(text=f"{label} – {item.text}")
        elif isinstance(block, Pairs):
            yield from block.right


def _calls(sheet: Sheet, document: Document) -> list[Item]:
    calls = items_in(sheet.key)
    pictures = shown_pictures(entries_for((call.answer for call in calls), document), document)
    return [
        call._replace(text=call.places, picture=picture)
        for call, picture in zip(calls, pictures, strict=True)
    ]


def _turned(purpose: Purpose, items: list[Item], document: Document, first: First) -> Deck:
    """Each item's text is its clue. A word that lacks what should come first uses what it has."""
    telling = telling_pictures(entries_for((item.answer for item in items), document), document)
    has = {First.WORD: True, First.CLUE: any(i.text for i in items), First.PICTURE: any(telling)}
    first = first if has[first] else First.WORD
    picture_is_answer = purpose is Purpose.CARDS or document.sheet.pictures is Pictures.ONLY
    slides = []
    for item, picture in zip(items, telling, strict=True):
        word = shown_word(item.answer)
        whole = Face(item.text, item.picture, word=word)
        if first is First.PICTURE and picture:
            faces = [Face(picture=picture), Face(picture=picture, word=word)]
        elif first is not First.WORD and item.text:
            faces = [Face(item.text), whole]
        elif picture_is_answer:
            faces = [Face(word=word), whole]
        else:
            faces = [whole._replace(prompt="")]
        slides.append(Slide(item.answer, None, tuple(dict.fromkeys(faces))))
    return Deck(purpose, tuple(slides), firsts=tuple(way for way in First if has[way]))
