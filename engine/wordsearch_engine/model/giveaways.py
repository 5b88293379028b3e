"""Keeping answers, and their plurals and tenses, out of clues."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import base_language, fold_loosely, script_of
from wordsearch_engine.model.word_form import without_article

GAP = "____"
OTHER_GAP = "[…]"
"""For another clue's answer, so that a pupil can tell which blank to fill."""

_SHORTEST_ROOT = 3
_SHORTEST_TELLING_PART = 5
_WRITTEN_WITHOUT_SPACES = {"CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR"}
_ASIDE = re.compile(r"\([^()]*\)")
_JOINERS = " \u00a0-‐‑'’"
# An ending, as a pattern, and what the root has in its place. Accents are gone by then.
_ENDINGS = {
    "en": (
        r"(?<!s)s> (?<=[sxzo])es> (?<=[cs]h)es> ie[sd]>y ves>f ves>fe ying>ie "
        r"(?<!e)(?:ed|ing)>e (?<=[aeiou]{2}[^aeiou])(?:ed|ing)> (?<=[^aeiou]{2})(?:ed|ing)> "
        r"(?<=[wxy])(?:ed|ing)> (?<=\w{4})(?:ed|ing)> (?<=ee)ing> ([^aeiouls])\1(?:ed|ing)>\1 "
        r"ae>a mata>ma (?<=\w{3})a>um (?<=\w{5})a>on i>us (?<=\w{3})es>is ices>ex ices>ix men>man"
    ),
    "es": "s> es> ces>z",
    "fr": "s> x> aux>al es>",
    "de": "e> n> en> er> ern> s> es>",
    "it": "i>o i>e e>a chi>co che>ca",
    "pt": "s> es> oes>ao aes>ao ais>al ns>m",
    "nl": r"s> en> (\w)\1en>\1",
}
_IRREGULAR = {
    "children": "child",
    "feet": "foot",
    "geese": "goose",
    "lice": "louse",
    "men": "man",
    "mice": "mouse",
    "oxen": "ox",
    "teeth": "tooth",
}
_NEVER_ROOTS = {"the", "she", "her", "new", "even"}


def blank_answers(
    clue: str, answers: Iterable[str], language: str = "", gap: str = GAP, *, whole: bool = False
) -> str:
    """The clue with `gap` for each answer, in any case, singular or plural, or tense.

    Unless `whole`, a long answer is blanked inside other words too: "electro____s".
    """
    language = base_language(language)
    sought = _sought(tuple(answers), language)
    clue = unicodedata.normalize("NFC", clue)
    words, pieces, done = _words(clue), [], 0
    for first, (start, _) in enumerate(words):
        if start >= done and (end := _end_of_answer(clue, words, first, sought, language)):
            pieces += [clue[done:start], gap]
            done = end
    clue = "".join([*pieces, clue[done:]])
    return sought.parts.sub(gap, clue) if sought.parts and not whole else clue


def without_giveaways(entries: Sequence[Entry], language: str = "") -> list[Entry]:
    """Each clue with a gap for its own answer, and another kind for the other answers."""
    answers = tuple(entry.word for entry in entries)
    clues = (blank_answers(entry.clue, [entry.word], language) for entry in entries)
    return [
        replace(entry, clue=blank_answers(clue, answers, language, OTHER_GAP))
        for entry, clue in zip(entries, clues, strict=True)
    ]


def roots_of(text: str, language: str = "") -> frozenset[str]:
    """Two forms of one word or phrase, such as stoma and stomata, have a root in common."""
    return _roots(tuple(text[start:end] for start, end in _words(text)), base_language(language))


class _Sought(NamedTuple):
    roots: set[str]
    phrase_roots: set[str]
    most_words: int
    parts: re.Pattern[str] | None
    """The answers that show even inside a longer run of letters."""


@lru_cache(maxsize=64)
def _sought(answers: tuple[str, ...], language: str) -> _Sought:
    roots: set[str] = set()
    phrase_roots: set[str] = set()
    parts, most_words = set(), 1
    for answer in answers:
        listed = unicodedata.normalize("NFC", _ASIDE.sub("", answer)).strip()
        for text in {listed, without_article(listed, language)}:
            if not (count := len(_words(text))):
                continue
            roots |= roots_of(text, language)
            if count > 1:
                phrase_roots |= roots_of(text, language)
                most_words = max(most_words, count)
            if len(text) >= _SHORTEST_TELLING_PART or script_of(text) in _WRITTEN_WITHOUT_SPACES:
                parts.add(text)
    longest_first = sorted(parts, key=lambda part: (-len(part), part))
    pattern = re.compile("|".join(map(re.escape, longest_first)), re.IGNORECASE) if parts else None
    return _Sought(roots, phrase_roots, most_words, pattern)


def _end_of_answer(
    clue: str, words: list[tuple[int, int]], first: int, sought: _Sought, language: str
) -> int:
    """Where the longest answer that starts at this word ends, or 0."""
    found = 0
    run: tuple[str, ...] = ()
    for index in range(first, min(first + sought.most_words, len(words))):
        start, end = words[index]
        if run and clue[words[index - 1][1] : start].strip(_JOINERS):
            break
        wanted = sought.phrase_roots if run else sought.roots
        run += (clue[start:end],)
        if not wanted.isdisjoint(_roots(run, language)):
            found = end
    return found


def _words(text: str) -> list[tuple[int, int]]:
    """Where each word lies. A regular expression's letters would leave out vowel signs."""
    kinds = "".join("w" if unicodedata.category(x)[0] in "LMN" else " " for x in text)
    return [word.span() for word in re.finditer("w+", kinds)]


@lru_cache(maxsize=8192)
def _roots(words: tuple[str, ...], language: str) -> frozenset[str]:
    """Of a phrase, with any one of its words brought back to a root."""
    plain = ["".join(map(fold_loosely, word.casefold())) for word in words]
    roots = {"".join(plain)}
    for index, word in enumerate(plain):
        stripped = (ending.sub(root, word) for ending, root in _endings(language))
        own = {root for root in stripped if len(root) >= _SHORTEST_ROOT} - _NEVER_ROOTS
        for root in {*own, _IRREGULAR.get(word, word)}:
            roots.add("".join([*plain[:index], root, *plain[index + 1 :]]))
    return frozenset(roots)


@cache
def _endings(language: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (rule.rpartition(">") for rule in _ENDINGS.get(language, _ENDINGS["en"]).split())
    return [(re.compile(f"{ending}$"), root) for ending, _, root in rules]
