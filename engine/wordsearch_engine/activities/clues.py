"""What stands for a word on a sheet that asks for it: a clue, a picture, or else a scramble."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch_engine.activities.muddles import muddled
from wordsearch_engine.activities.spelling import spelling_of, telling_starts, with_hint
from wordsearch_engine.activities.words import (
    all_pictures,
    as_written,
    shown_word,
    telling_pictures,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_engine.layout.blocks import GAP, Picture
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.model.giveaways import OTHER_GAP, blank_answers
from wordsearch_engine.model.puzzle import Entry


class Clue(NamedTuple):
    text: str
    """It shows no answer of its sheet. Empty where the picture is the clue."""
    picture: Picture | None = None
    is_scramble: bool = False
    """Nothing better was to be had."""


def clues_for(entries: Sequence[Entry], document: Document) -> list[Clue]:
    """For all the answers of one sheet."""
    wanted, pictures = document.sheet.pictures, telling_pictures(entries, document)
    beside = all_pictures(entries, document) if wanted is Pictures.BESIDE else [None] * len(entries)
    clues: list[Clue | None] = []
    for text, picture, shown in zip(clue_texts(entries, document), pictures, beside, strict=True):
        if picture and (wanted is Pictures.ONLY or not text):
            clues.append(Clue("", picture))
        else:
            clues.append(Clue(text, shown) if text else None)
    lacking = [entry.word for entry, clue in zip(entries, clues, strict=True) if clue is None]
    muddles = iter(muddled(lacking, document.recipe))
    return [clue or Clue(next(muddles), is_scramble=True) for clue in clues]


def clue_texts(entries: Sequence[Entry], document: Document) -> list[str]:
    """Each entry's clue in words, or "" where it has none."""
    answers = [shown_word(entry.word) for entry in entries]
    return [_blanked(entry.clue, entry, answers, document.language) for entry in entries]


def sentences_for(entries: Sequence[Entry], document: Document) -> list[str]:
    """Each entry's sentence, with one GAP for its word and no other answer, or "" for none."""
    answers = [shown_word(entry.word) for entry in entries]
    return [_blanked(entry.sentence, entry, answers, document.language) for entry in entries]


def _blanked(text: str, entry: Entry, answers: list[str], language: str) -> str:
    own = blank_answers(without_emoji(text), [shown_word(entry.word)], language)
    return blank_answers(own, answers, language, OTHER_GAP)


def distinct_clues(entries: Sequence[Entry], document: Document) -> list[Clue]:
    """For a sheet that shows no lengths: two words with one clue get a hint each."""
    clues = clues_for(entries, document)
    spellings = [spelling_of(entry.word, as_written(document.recipe)) for entry in entries]
    starts = telling_starts([clue.text.casefold() for clue in clues], spellings)
    return [c._replace(text=with_hint(c.text, s)) for c, s in zip(clues, starts, strict=True)]


def sentences_to_read(entries: Sequence[Entry], document: Document) -> list[str]:
    """Each entry's sentence with its word in place, for the teacher, or "" for none."""
    sentences = zip(entries, sentences_for(entries, document), strict=True)
    return [sentence.replace(GAP, shown_word(entry.word)) for entry, sentence in sentences]
