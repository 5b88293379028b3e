"""Likely slips in an English word list. Unless a word is nearly sure to be one, it is left alone.

The tables of sounds and frequencies are not loaded until a word is missing from the dictionary.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from wordsearch_engine.library.dictionary import CALENDAR, in_dictionary
from wordsearch_engine.library.frequencies import commonness
from wordsearch_engine.library.languages import written_in
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_engine.model.word_form import without_article
from wordsearch_resources import resource

# Not the parts of "doesn't", "-tion" or "H2O".
_WORD = re.compile(r"(?<![\w'’])(?<!^-)(?<! -)[^\W\d_]+(?![\w'’]|-$)")
_SHORTEST = 5
"""Shorter unknown words are mostly sounds, abbreviations and made-up phonics words."""
_LONGEST = 20
_SHORTEST_CAPITALISED = 7
_SHORTEST_WITH_TWO_SLIPS = 7
_MOST_CHECKED = 500
_MOST_UNKNOWN = 80
"""Any more, and the list is of names or another language, whatever was chosen."""

_VOWELS = "aeiouy"
# Spellings of one sound, each of which gets written for the other.
_SOUND_ALIKE = (
    "c s,c k,ck k,c ck,s z,sc s,sc c,ph f,gh f,g j,dg g,dg j,sh ti,sh ci,sh ssi,sh si,s t,c t,x cs,"
    "x xc,x ks,ch k,ch c,tch ch,wh w,rh r,kn n,wr r,mb m,mn m,mn n,gn n,qu kw,cq q,le el,le al,"
    "le ul,ite ight,er re,f th,br b,ns dnes,ur ar"
)
_CONSONANT_SOUNDS = str.maketrans("ckqxztjp", "ssssssgf", "aeiouyhw")
_DOUBLED = re.compile(r"(.)(?=\1)")
_SWAPS = [(a, b) for pair in _SOUND_ALIKE.split(",") for a, b in (pair.split(), pair.split()[::-1])]


class Slip(NamedTuple):
    row: int
    word: str
    correction: str

    @property
    def message(self) -> str:
        return tr(
            "“{word}” may be a slip for “{correction}”.", word=self.word, correction=self.correction
        )


class Correction(NamedTuple):
    word: str
    is_by_ear: bool
    """One slip of the kind that spellers make, and not just any wrong key."""


def likely_slips(entries: Sequence[Entry], language: str = "") -> list[Slip]:
    """With no language chosen, a list must be mostly English to be checked at all."""
    entries = entries[:_MOST_CHECKED]
    if written_in(language, [entry.word for entry in entries]) != "en":
        return []
    # "La" and "les" are in the English dictionary, but are no sign of English.
    words = [word for entry in entries for word in _WORD.findall(without_article(entry.word))]
    unknown = [word for word in words if not in_dictionary(word.lower())]
    if not 0 < len(unknown) <= _MOST_UNKNOWN:
        return []
    if not language and not _is_english(len(words) - len(unknown), unknown):
        return []
    # Where every word has a capital, that is only the list's style, unless it is a list of names.
    has_capital_style = all(entry.word[:1].isupper() for entry in entries)
    capitals_mark_names = not has_capital_style or 2 * len(unknown) > len(words) + 1

    def correct(match: re.Match[str]) -> str:
        better = _corrected(match[0])
        is_name = match[0].istitle() and capitals_mark_names and better.lower() not in CALENDAR
        return match[0] if is_name else better

    slips = []
    for row, entry in enumerate(entries):
        corrected = _WORD.sub(correct, entry.word)
        if corrected != entry.word and not entry.spelling_kept:
            slips.append(Slip(row, entry.word, corrected))
    return slips


def _is_english(known: int, unknown: list[str]) -> bool:
    """Whether words that are neither English nor nearly English are clearly outnumbered."""
    if len(unknown) > 3 * known + 3:
        return False
    strange = [word for word in unknown if not word.istitle() and _corrected(word) == word]
    return 2 * sum(word.lower() not in _exceptions("names") for word in strange) <= known + 1


@lru_cache(maxsize=4096)
def _corrected(typed: str) -> str:
    word = typed.lower()
    if not word.isascii() or in_dictionary(word):
        return typed
    if word in _exceptions("names") or word in _exceptions("foreign"):
        return typed
    correction = correction_for(word)
    if correction is None:
        return typed
    if typed.islower():
        return correction.word
    # A capital may mark a name, which can be spelled in any way.
    is_likely = correction.is_by_ear and len(word) >= _SHORTEST_CAPITALISED
    if not is_likely and correction.word not in CALENDAR:
        return typed
    if typed.isupper():
        return correction.word.upper()
    return correction.word.title() if typed.istitle() else typed


@cache
def _exceptions(name: str) -> frozenset[str]:
    return frozenset(resource("vocabulary", f"{name}.txt").read_text("utf-8").split())


def correction_for(word: str) -> Correction | None:
    """The commonest word that is one slip away, or else two slips by ear."""
    if not _SHORTEST <= len(word) <= _LONGEST:
        return None
    by_ear = set(_slips_by_ear(word))
    if best := _commonest(by_ear):
        return Correction(best, True)
    if best := _commonest(set(_slips_of_the_finger(word))):
        return Correction(best, False)
    if len(word) >= _SHORTEST_WITH_TWO_SLIPS:
        alike = _by_outline(word[0]).get(_outline(word), [])
        if best := _commonest({w for w in alike if not by_ear.isdisjoint(_slips_by_ear(w))}):
            return Correction(best, False)
    return None


def _outline(word: str) -> str:
    """Its consonant sounds, roughly, which slips by ear seldom change."""
    return _DOUBLED.sub("", word.translate(_CONSONANT_SOUNDS))


@cache
def _by_outline(initial: str) -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for word in commonness("en"):
        if word[0] == initial:
            words.setdefault(_outline(word), []).append(word)
    return words


def _commonest(spellings: set[str]) -> str | None:
    common = commonness("en")
    words = [word for word in spellings & common.keys() if in_dictionary(word)]
    return max(sorted(words), key=common.__getitem__, default=None)


def _slips_by_ear(word: str) -> Iterator[str]:
    """Letters out of order, doubled or not, a wrong vowel, or another spelling of a sound."""
    for at, letter in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        yield before + after[:1] + letter + after[1:]
        yield before + letter + letter + after
        if at and (letter in _VOWELS or letter == after[:1]):
            yield before + after
        if letter in _VOWELS:
            yield from (before + vowel + after for vowel in _VOWELS)
            if len(after) > 1 and after[1] in _VOWELS:  # "bycicle"
                yield before + after[1] + after[0] + letter + after[2:]
        if after:
            yield from (before + letter + vowel + after for vowel in _VOWELS)
    for written, meant in _SWAPS:
        at = word.find(written)
        while at >= 0:
            yield word[:at] + meant + word[at + len(written) :]
            at = word.find(written, at + 1)


def _slips_of_the_finger(word: str) -> Iterator[str]:
    """A letter missing, added or wrong. People seldom get the first one wrong."""
    for at in range(1, len(word) + 1):
        before, rest = word[:at], word[at:]
        yield before + rest[1:]
        for letter in ascii_lowercase:
            yield before + letter + rest
            yield before + letter + rest[1:]
