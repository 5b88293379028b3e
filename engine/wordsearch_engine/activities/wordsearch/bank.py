"""The word bank: what pupils are told about each hidden word."""

from collections.abc import Sequence

from wordsearch_engine.activities.activity import gives_help
from wordsearch_engine.activities.clues import clues_for
from wordsearch_engine.activities.muddles import muddled
from wordsearch_engine.activities.spelling import spelling_of, telling_starts, with_hint
from wordsearch_engine.activities.words import longest, shown_pictures, shown_word, telling_pictures
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.layout.blocks import Item
from wordsearch_engine.model.puzzle import Entry


def bank_items(entries: Sequence[Entry], document: Document) -> tuple[WordBank, list[Item]]:
    """With the kind of bank that they make: clues that are all scrambles are no clues."""
    kind = document.sheet.bank
    if kind in (WordBank.COUNT, WordBank.NONE):
        return kind, []
    if kind in (WordBank.WORDS, WordBank.COPY):
        return kind, _whole_words(entries, document)
    if kind is WordBank.FIRST_LETTERS:
        return kind, _first_letters(entries, document)
    if kind is WordBank.CLUES and (items := _clues(entries, document)):
        return kind, items
    return WordBank.SCRAMBLED, _scrambled(entries, document)


def _whole_words(entries: Sequence[Entry], document: Document) -> list[Item]:
    is_only_pictures = document.sheet.pictures is Pictures.ONLY
    alone = telling_pictures(entries, document) if is_only_pictures else [None] * len(entries)
    has_lines = document.sheet.bank is WordBank.COPY or any(alone)
    room = longest(entry.word for entry in entries) if has_lines else 0
    return [
        Item(
            "" if stands_alone else shown_word(e.word), picture=p, writing_room=room, answer=e.word
        )
        for e, p, stands_alone in zip(
            entries, shown_pictures(entries, document), alone, strict=True
        )
    ]


def _first_letters(entries: Sequence[Entry], document: Document) -> list[Item]:
    items = []
    for entry, picture in zip(entries, shown_pictures(entries, document), strict=True):
        spelling = spelling_of(entry.word, document.recipe)
        blanks = (spelling.blanks[0] - 1, *spelling.blanks[1:])
        text = spelling.article + spelling.letters[0]
        items.append(Item(text, None, blanks, picture=picture, answer=entry.word))
    return items


def _scrambled(entries: Sequence[Entry], document: Document) -> list[Item]:
    words = [entry.word for entry in entries]
    parts = zip(
        words, muddled(words, document.recipe), shown_pictures(entries, document), strict=True
    )
    return [
        Item(muddle, number, spelling_of(word, document.recipe).blanks, "", picture, answer=word)
        for number, (word, muddle, picture) in enumerate(parts, 1)
    ]


def _clues(entries: Sequence[Entry], document: Document) -> list[Item]:
    clues = clues_for(entries, document)
    if all(clue.is_scramble for clue in clues):
        return []
    spellings = [spelling_of(entry.word, document.recipe) for entry in entries]
    prompts = [
        c.text and (c.text.casefold(), s.blanks) for c, s in zip(clues, spellings, strict=True)
    ]
    starts, items = telling_starts(prompts, spellings), []
    for number, (entry, clue, spelling) in enumerate(
        zip(entries, clues, spellings, strict=True), 1
    ):
        text, start = clue.text or spelling.article.strip(), starts[number - 1]
        if clue.text and not clue.is_scramble:
            if gives_help(document.recipe) and len(spelling.letters) > 1:
                start = start or f"{spelling.letters[0]}…"
            text = with_hint(text, start, spelling.article)
        items.append(Item(text, number, spelling.blanks, "", clue.picture, answer=entry.word))
    return items
