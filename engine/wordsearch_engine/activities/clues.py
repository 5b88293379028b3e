"""What stands for a word on a sheet that asks for it: a clue, a picture, or else a scramble."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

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
from wordsearch_engine.layout.blocks import Picture
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.wording import wording_for
from wordsearch_engine.library.clues.hiding import filled_in, hidden_in_clue, hidden_in_sentence
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import base_language

if TYPE_CHECKING:
    from wordsearch_engine.library.clues.suggesting import Suggestion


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
    """Each entry's own clue or else a suggested one, or "" where there is neither."""
    texts = [without_emoji(entry.clue) for entry in entries]
    if not all(texts):
        found = _suggestions(document)
        texts = [text or found[entry.word].clue for text, entry in zip(texts, entries, strict=True)]
    return _hidden(hidden_in_clue, texts, entries, document)


def sentences_for(entries: Sequence[Entry], document: Document) -> list[str]:
    """Each entry's sentence, with one GAP for its word and no other answer, or "" for none."""
    return _hidden(hidden_in_sentence, _sentences(entries, document), entries, document)


def sentences_to_read(entries: Sequence[Entry], document: Document) -> list[str]:
    """Each entry's sentence with its word in place, for the teacher, or "" for none."""
    sentences = zip(_sentences(entries, document), entries, strict=True)
    return [filled_in(sentence, shown_word(entry.word)) for sentence, entry in sentences]


def _sentences(entries: Sequence[Entry], document: Document) -> list[str]:
    found = _suggestions(document)
    return [without_emoji(entry.sentence) or found[entry.word].sentence for entry in entries]


def _suggestions(document: Document) -> "Mapping[str, Suggestion]":
    from wordsearch_engine.library.clues.suggesting import suggestions_for

    # The whole list decides, so that a word has one clue on every sheet and at every level.
    language = document.recipe.language
    return suggestions_for(document.whole_list, language, document.sheet.clue_language)


def _hidden(
    hide: Callable[[str, str, tuple[str, ...], str], str],
    texts: list[str],
    entries: Sequence[Entry],
    document: Document,
) -> list[str]:
    words, language = [shown_word(entry.word) for entry in entries], document.language
    answers = tuple(sorted(words))
    return [hide(text, word, answers, language) for text, word in zip(texts, words, strict=True)]


def with_scrambles_explained(clues: Sequence[Clue], document: Document) -> list[Clue]:
    """Among clues, muddled letters alone look like a misprint."""
    wording = wording_for(base_language(document.sheet.language) or document.language)
    task = wording["unscramble_clue"]
    return [c._replace(text=task.format(letters=c.text)) if c.is_scramble else c for c in clues]


def distinct_clues(
    entries: Sequence[Entry], document: Document, *, first_letters: bool = False
) -> list[Clue]:
    """For a sheet that shows no lengths: two words with one clue get a hint each."""
    clues = with_scrambles_explained(clues_for(entries, document), document)
    spellings = [spelling_of(entry.word, as_written(document.recipe)) for entry in entries]
    starts = telling_starts([clue.text.casefold() for clue in clues], spellings)
    for place, spelling in enumerate(spellings if first_letters else ()):
        if len(spelling.letters) > 1:
            starts[place] = starts[place] or f"{spelling.letters[0]}…"
    return [c._replace(text=with_hint(c.text, s)) for c, s in zip(clues, starts, strict=True)]
