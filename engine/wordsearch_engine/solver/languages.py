"""Which languages a list could be in, told from its words.

This decides grids, so a change to it, or to the word frequencies, needs a new algorithm.
"""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from wordsearch_engine.model.language import language_of
from wordsearch_engine.model.text import lower, script_of
from wordsearch_resources import resource

_KNOWN = ("en", "es", "fr", "de")
_LATIN = frozenset({*_KNOWN, "cs", "da", "fi", "hu", "it", "nl", "no", "pl", "pt", "sv", "tr"})
_BY_SCRIPT = {
    "ARABIC": ("ar", "fa"),
    "CJK": ("zh", "ja"),
    "CYRILLIC": ("ru",),
    "DEVANAGARI": ("hi",),
    "HANGUL": ("ko",),
    "HEBREW": ("he",),
    "HIRAGANA": ("ja",),
    "KATAKANA": ("ja",),
    "THAI": ("th",),
}
_MOST_LOOKED_UP = 60
# Each band is a hundredth of a power of ten, so this is a third as common.
_NEARLY_AS_COMMON = 50
_FOREIGN_PERCENT = 15
_SHARED_PERCENT = 60
_SURE_PERCENT = 80


class Languages(NamedTuple):
    likely: frozenset[str]
    possible: frozenset[str]
    """The others of the Latin alphabet, when the words fit no language that we know well."""


@lru_cache(maxsize=16)
def languages_of(words: tuple[str, ...], chosen: str = "") -> Languages:
    """English and the chosen language always count. A choice rules nothing out."""
    parts = list(dict.fromkeys(re.findall(r"[^\W\d_]+", lower(" ".join(words)))))
    likely = {"en", language_of(chosen, words), language_of("", words)}
    for script in set(map(script_of, parts)):
        likely.update(_BY_SCRIPT.get(script, ()))
    latin = [part for part in parts if script_of(part) == "LATIN"]
    homes = [_homes(part) for part in latin[:: len(latin) // _MOST_LOOKED_UP + 1]]
    at_home = Counter(code for codes in homes for code in codes)
    foreign = Counter(code for codes in homes if "en" not in codes for code in codes)

    def reaches(count: int, percent: int) -> bool:
        return 100 * count >= percent * len(homes)

    # One "hat" does not make a phonics list German.
    likely.update(code for code, n in foreign.items() if n > 1 and reaches(n, _FOREIGN_PERCENT))
    likely.update(code for code in at_home if reaches(at_home[code], _SHARED_PERCENT))
    is_sure = reaches(at_home["en"], _SHARED_PERCENT) or any(
        reaches(count, _SURE_PERCENT) for count in at_home.values()
    )
    return Languages(frozenset(likely), frozenset() if is_sure else _LATIN - likely)


def _homes(word: str) -> frozenset[str]:
    """The language in which a word is commonest, and those in which it is nearly as common."""
    spelled = word.encode(errors="replace")
    bands = {code: _bands(code)[spelled] for code in _KNOWN if spelled in _bands(code)}
    best = min(bands.values(), default=0)
    return frozenset(code for code, band in bands.items() if band <= best + _NEARLY_AS_COMMON)


@cache
def _bands(language: str) -> dict[bytes, int]:
    """Each word's line in the file, commonest first. Bytes are quicker to load, and smaller."""
    lines = resource("vocabulary", "frequencies", f"{language}.txt").read_bytes().split(b"\n")
    return {word: band for band, line in enumerate(lines) for word in line.split()}
