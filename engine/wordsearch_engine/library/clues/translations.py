"""Everyday Spanish, French and German words with their English, looked up either way."""

import re
from functools import cache
from typing import NamedTuple

from wordsearch_engine.library.clues.endings import plural_of
from wordsearch_engine.library.clues.meanings import TRANSLATION, Meaning, key_of, rows_of
from wordsearch_engine.model.text import without_accent
from wordsearch_engine.model.word_form import spelled_out, without_article
from wordsearch_resources import resource

FOREIGN = tuple(sorted(path.stem for path in resource("clues").glob("*.tsv")))
_ALTERNATIVES = re.compile(r"\s*/\s*")
# The slash of "el/la guía" divides only the articles.
_TWO_ARTICLES = re.compile(r"^(?:el/la|le/la|der/die|un/une) ")
# Each ending of a plural, with the singular's. German has no such rules.
_PLURAL_ENDINGS = {
    "es": (("s", ""), ("es", ""), ("ces", "z")),
    "fr": (("s", ""), ("ux", "u"), ("aux", "al")),
}


class _Row(NamedTuple):
    words: list[str]
    english: list[str]
    subject: str


class _Index(NamedTuple):
    by_word: dict[str, list[_Row]]
    by_english: dict[str, list[_Row]]


def into_english(word: str, language: str) -> list[Meaning]:
    """With or without its article and accents, though what was typed of them decides."""
    rows = _rows_for(word, language) or _rows_for_plural(word, language)
    return [Meaning(word, TRANSLATION, x.subject, text, "") for x in rows for text in x.english]


def _rows_for(word: str, language: str) -> list[_Row]:
    by_word = _index(language).by_word
    return next((by_word[key] for key in _keys(word, language) if key in by_word), [])


def _rows_for_plural(word: str, language: str) -> list[_Row]:
    """Only nouns have one, and they are the words that are listed with an article."""
    bare = without_article(key_of(word), language)
    return [
        row._replace(english=list(map(plural_of, row.english)))
        for plural, singular in _PLURAL_ENDINGS.get(language, ())
        if bare.endswith(plural)
        for row in _rows_for(bare.removesuffix(plural) + singular, language)
        if without_article(row.words[0], language) != row.words[0]
    ]


def from_english(word: str, language: str) -> list[Meaning]:
    by_english = _index(language).by_english
    rows = next((by_english[key] for key in _english_keys(word) if key in by_english), [])
    return [Meaning(word, TRANSLATION, x.subject, text, "") for x in rows for text in x.words]


def _keys(word: str, language: str) -> list[str]:
    """From the most exact to the loosest. A mark keeps "papa" from passing for an exact match."""
    whole = key_of(word)
    bare = without_article(whole, language)
    loose = ("".join(map(without_accent, bare)), spelled_out(bare))
    return list(dict.fromkeys((whole, bare, *(f"~{key}" for key in loose))))


def _english_keys(word: str) -> list[str]:
    whole = key_of(word)
    return list(dict.fromkeys((whole, without_article(whole.removeprefix("to "), "en"))))


def _alternatives(cell: str) -> list[str]:
    return [cell] if _TWO_ARTICLES.match(cell) else _ALTERNATIVES.split(cell)


@cache
def _index(language: str) -> _Index:
    index = _Index({}, {})
    for words, english, subject in rows_of(resource("clues", f"{language}.tsv")):
        row = _Row(_alternatives(words), _alternatives(english), subject)
        for key in dict.fromkeys(key for word in row.words for key in _keys(word, language)):
            index.by_word.setdefault(key, []).append(row)
        for key in dict.fromkeys(key for word in row.english for key in _english_keys(word)):
            index.by_english.setdefault(key, []).append(row)
    return index
