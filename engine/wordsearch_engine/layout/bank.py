"""The word bank: what pupils are told about each hidden word."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.layout.hints import Spelling, scrambled, spelling_of, telling_starts
from wordsearch_engine.library.pictures import Picture, pictures_of, split_emoji
from wordsearch_engine.model.puzzle import Entry


class BankItem(NamedTuple):
    word: str
    """The answer as typed. Pupils see only `text` and `blanks`."""
    text: str
    """The word, its clue, its scrambled letters or its first letter."""
    blanks: tuple[int, ...] = ()
    """Letters to write in after the text: a count for each part of the answer."""
    number: int | None = None
    """Clues and scrambled words are numbered, as they are on the key."""
    picture: Picture | None = None
    writing_room: int = 0
    """Has a line to write on. All are as long as the longest word needs, to give nothing away."""

    @property
    def line(self) -> str:
        """The whole item as plain text."""
        number = "" if self.number is None else f"{self.number}."
        blanks = underscores(self.blanks) or "_" * self.writing_room
        return " ".join(filter(None, (number, self.text, blanks)))


def underscores(blanks: tuple[int, ...]) -> str:
    return "\u00a0\u00a0 ".join("\u00a0".join("_" * count) for count in blanks if count)


def printable(text: str) -> str:
    """One line, with accents composed and nothing that a font or an XML file would choke on."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = "".join(
        " " if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") else character
        for character in unicodedata.normalize("NFC", text)
        if character not in "\ufffe\uffff"
    )
    return " ".join(filter(None, spaced.split(" "))).strip()


def without_emoji(text: str) -> str:
    """Few computers have a font that prints them, and none that copies well."""
    return text and printable(split_emoji(text)[0])


def shown_pictures(entries: Sequence[Entry], document: Document) -> list[Picture | None]:
    if document.sheet.pictures is Pictures.OFF:
        return [None] * len(entries)
    # A sheet may hold a few of the words, but it takes them all to tell their language.
    everything = document.recipe.entries
    found = dict(zip(everything, pictures_of(everything, document.recipe.language), strict=True))
    return [found[entry] for entry in entries]


def shown_word(entry: Entry) -> str:
    """The word without any emoji that was typed with it, which is its picture."""
    return without_emoji(entry.word) or printable(entry.word)


def bank_items(
    entries: list[Entry], pictures: list[Picture | None], kind: WordBank, document: Document
) -> tuple[BankItem, ...]:
    if kind in (WordBank.COUNT, WordBank.NONE):
        return ()
    only = document.sheet.pictures is Pictures.ONLY
    if kind in (WordBank.WORDS, WordBank.COPY):
        return _whole_words(entries, pictures, only, to_copy=kind is WordBank.COPY)
    spellings = [_spelling(entry, document) for entry in entries]
    clues = [
        "" if kind is not WordBank.CLUES or (only and picture) else without_emoji(entry.clue)
        for entry, picture in zip(entries, pictures, strict=True)
    ]
    starts = telling_starts(clues, spellings)
    items = []
    for index, (entry, spelling) in enumerate(zip(entries, spellings, strict=True)):
        article, blanks = spelling.article, spelling.blanks
        item = BankItem(entry.word, "", blanks, index + 1, pictures[index])
        if kind is WordBank.FIRST_LETTERS:
            text = article + spelling.letters[0]
            item = item._replace(blanks=(blanks[0] - 1, *blanks[1:]), number=None)
        elif clues[index]:
            text = _with_hint(clues[index], article, starts[index])
        elif kind is WordBank.CLUES and item.picture:
            text = article.strip()
        else:
            text = _scrambled(spelling, document)
        items.append(item._replace(text=text))
    return tuple(items)


def _whole_words(
    entries: list[Entry], pictures: list[Picture | None], only_pictures: bool, to_copy: bool
) -> tuple[BankItem, ...]:
    has_lines = to_copy or (only_pictures and any(pictures))
    room = max((len(shown_word(entry)) for entry in entries), default=0) if has_lines else 0
    return tuple(
        BankItem(e.word, "" if only_pictures and p else shown_word(e), picture=p, writing_room=room)
        for e, p in zip(entries, pictures, strict=True)
    )


def _spelling(entry: Entry, document: Document) -> Spelling:
    spelling = spelling_of(shown_word(entry), document.recipe)
    return spelling if spelling.parts else Spelling("", ((shown_word(entry),),))


def _with_hint(clue: str, article: str, start: str) -> str:
    hint = article + (start or ("…" if article else ""))
    return f"{clue} ({hint})" if hint else clue


def _scrambled(spelling: Spelling, document: Document) -> str:
    blocked = document.recipe.blocked_words
    muddles = (scrambled(part, document.language, blocked) for part in spelling.parts)
    return spelling.article + " ".join(muddles)
