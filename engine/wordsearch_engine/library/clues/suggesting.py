"""A clue and a sentence for each word of a list, chosen with the whole list in view."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.library.clues.english import meanings_of
from wordsearch_engine.library.clues.hiding import hidden_in_clue, hidden_in_sentence, reworded
from wordsearch_engine.library.clues.meanings import TRANSLATION, Meaning, key_of
from wordsearch_engine.library.clues.ranking import Ranking
from wordsearch_engine.library.clues.translations import FOREIGN, from_english, into_english
from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.library.pictures import split_emoji
from wordsearch_engine.model.giveaways import GAP, OTHER_GAP
from wordsearch_engine.model.language import language_of
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import base_language

_SURELY_ENGLISH = 0.8
_FEWEST_ENGLISH = 0.5
_FEWEST_FOREIGN = 0.3


class Suggestion(NamedTuple):
    clue: str = ""
    """It may still show another word of the list, where every choice does."""
    sentence: str = ""
    """With a GAP for the word."""
    meanings: tuple[Meaning, ...] = ()
    """All that the word has, the likeliest first."""


def suggestions_for(
    entries: Iterable[Entry], language: str = "", clue_language: str = ""
) -> Mapping[str, Suggestion]:
    """By each entry's word, even if it has a clue: that then picks the meaning of its sentence.

    An empty `language` is told from the words. With a `clue_language`, clues are translations.
    """
    own_clues = tuple((entry.word, entry.clue) for entry in entries)
    return _suggestions(own_clues, base_language(language), base_language(clue_language))


def with_suggestions(
    entries: Sequence[Entry], language: str = "", clue_language: str = ""
) -> tuple[Entry, ...]:
    """Each with its own clue and sentence, or else those that a sheet of them all would print."""
    suggestions = suggestions_for(entries, language, clue_language)
    answers = tuple(_bare(entry.word) for entry in entries)
    language = language_of(language, answers)
    filled = []
    for entry, word in zip(entries, answers, strict=True):
        clue, sentence, _ = suggestions[entry.word]
        clue = entry.clue or hidden_in_clue(clue, word, answers, language)
        sentence = hidden_in_sentence(entry.sentence or sentence, word, answers, language)
        filled.append(replace(entry, clue=clue, sentence=sentence))
    return tuple(filled)


def _bare(word: str) -> str:
    return split_emoji(word)[0].strip() or word


@lru_cache(maxsize=64)
def _suggestions(
    own_clues: tuple[tuple[str, str], ...], language: str, clue_language: str
) -> dict[str, Suggestion]:
    bare = {word: _bare(word) for word, _ in own_clues}
    words = tuple(dict.fromkeys(bare.values()))
    language = language or _language_of(words)
    ranking = Ranking({word: _meanings(word, language, clue_language) for word in words})
    chooser = _Chooser(words, language, {clue for _, clue in own_clues})
    by_key: dict[str, Suggestion] = {}
    for word, own_clue in own_clues:
        if (key := key_of(bare[word])) not in by_key:
            by_key[key] = chooser.choose(bare[word], *ranking.of(bare[word], own_clue))
    return {word: by_key[key_of(bare[word])] for word in bare}


def _language_of(words: tuple[str, ...]) -> str:
    """The one that knows most of the words. An Italian "cane" must not get an English clue."""
    english = [
        1.0 if meanings_of(word) else 0.5 * all(map(in_dictionary, key_of(word).split()))
        for word in words
    ]
    if sum(english) >= _SURELY_ENGLISH * len(words):
        return "en"
    known = Counter(code for code in FOREIGN for word in words if into_english(word, code))
    for code, count in known.most_common(1):
        if count > sum(english) and count >= _FEWEST_FOREIGN * len(words):
            return code
    return "en" if sum(map(bool, english)) >= _FEWEST_ENGLISH * len(words) else ""


def _meanings(word: str, language: str, clue_language: str) -> list[Meaning]:
    is_translated = clue_language in FOREIGN and clue_language != language
    if language == "en" and not is_translated:
        return list(meanings_of(word))
    if language == "en":
        english = [Meaning(word, TRANSLATION, "", word, "")]
    elif language in FOREIGN and clue_language != language:  # There are no clues in its own.
        english = into_english(word, language)
    else:
        return []
    found = english
    if is_translated:
        found = [each for meaning in english for each in from_english(meaning.clue, clue_language)]
    telling = [each for each in found if GAP not in hidden_in_clue(each.clue, word, (), language)]
    if found and not telling:
        # "piano" is no clue to "el piano", but what it means is.
        telling = [each for meaning in english for each in meanings_of(meaning.clue)]
    sentences = meanings_of(word) if language == "en" else ()
    return [
        each._replace(word=word.lower(), sentence=_sentence_on(each.subject, sentences))
        for each in {each.clue: each for each in telling}.values()
    ]


def _sentence_on(subject: str, meanings: Sequence[Meaning]) -> str:
    fitting = [meaning for meaning in meanings if meaning.subject == subject] or meanings
    return fitting[0].sentence if fitting else ""


class _Chooser:
    """Takes the words in turn, and gives no two of them the same text while there is a choice."""

    def __init__(self, answers: tuple[str, ...], language: str, taken: set[str]) -> None:
        self._answers, self._language = answers, language
        self._keys = frozenset(map(key_of, answers))
        self._clues, self._sentences = taken, set[str]()

    def choose(self, word: str, meanings: list[Meaning], suitable: int) -> Suggestion:
        if not meanings:
            return Suggestion()
        fitting = meanings[:suitable]
        # A sentence with a gap makes a better clue than a definition with a hole in it.
        clues = [(m.clue, m) for m in fitting]
        clues += [(reworded(m.clue, self._keys), m) for m in fitting if m.kind != TRANSLATION]
        clues += [(m.sentence, m) for m in fitting if m.sentence]
        clue, meaning = min(clues, key=lambda pair: self._faults(word, *pair))
        self._clues.add(self._shown(word, clue))
        sentences = [m.sentence for m in (meaning, *fitting) if m.sentence not in self._sentences]
        sentence = min(filter(None, sentences), key=lambda s: self._blanks(word, s), default="")
        self._sentences.add(sentence)
        return Suggestion(clue, sentence, tuple(meanings))

    def _faults(self, word: str, clue: str, meaning: Meaning) -> tuple[bool, int]:
        shown = self._shown(word, clue)
        blanks = shown.count(OTHER_GAP) + shown.count(GAP) - (clue == meaning.sentence)
        return shown in self._clues, blanks

    def _shown(self, word: str, clue: str) -> str:
        return hidden_in_clue(clue, word, self._answers, self._language)

    def _blanks(self, word: str, sentence: str) -> int:
        return hidden_in_sentence(sentence, word, self._answers, self._language).count(OTHER_GAP)
