"""Everyday Spanish, French and German words with their English, looked up either way."""

import re
from functools import cache
from typing import NamedTuple

from wordsearch_engine.library.clues.meanings import TRANSLATION, Meaning, key_of, rows_of
from wordsearch_engine.model.text import without_accent
from wordsearch_engine.model.word_form import spelled_out, without_article
from wordsearch_resources import resource

FOREIGN = tuple(sorted(path.stem for path in resource("clues").glob("*.tsv")))
_ALTERNATIVES = re.compile(r"\s*/\s*")
# The slash of "el/la guía" divides only the articles.
_TWO_ARTICLES = re.compile(r"^(?:el/la|le/la|der/die|un/une) ")


class _Row(NamedTuple):
    words: list[str]
    english: list[str]
    subject: str


class _Index(NamedTuple):
    by_word: dict[str, list[_Row]]
    by_english: dict[str, list[_Row]]


def into_english(word: str, language: str) -> list[Meaning]:
    """With or without its article and accents, though what was typed of them decides."""
    by_word = _index(language).by_word
    rows = next((by_word[key] for key in _keys(word, language) if key in by_word), [])
    return [Meaning(word, TRANSLATION, x.subject, text, "") for x in rows for text in x.english]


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
