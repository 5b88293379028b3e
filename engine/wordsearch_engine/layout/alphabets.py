"""Alphabetical order as each language teaches it."""

import re
from functools import cache, lru_cache

from wordsearch_engine.model.text import graphemes, is_letter, lower, without_accent

# Each group is a letter, then the letters that follow it in that language's own alphabet.
_FOLLOWERS = {
    "es": "nñ",
    "sv": "zåäö",
    "fi": "zåäö",
    "da": "zæøå",
    "no": "zæøå",
    "nb": "zæøå",
    "nn": "zæøå",
    "is": "aá dð eé ií oó uú yý zþæö",
    "pl": "aą cć eę lł nń oó sś zźż",
    "cs": "cč hχ rř sš zž",
    "sk": "aä cč hχ oô sš zž",
    "sl": "cč sš zž",
    "hr": "cčć dđ sš zž",
    "hu": "oöő uüű",
    "ro": "aăâ iî sș tț",
    "tr": "cç gğ hı oö sş uü",
}
_CYRILLIC = "гґѓ дђ еє зѕ иіїйј кќ лљ нњ тћ уў чџ"
_SPELLED_OUT = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ς": "σ"})
_AS_HIRAGANA = {code: code - ord("ア") + ord("あ") for code in range(ord("ァ"), ord("ヶ") + 1)}
# These Thai vowels are written before their consonant, but a word is filed under the consonant.
_LEADING_VOWEL = re.compile("([เ-ไ])([ก-ฮ])")


@cache
def _ranks(language: str) -> dict[str, tuple[str, int]]:
    groups = f"{_CYRILLIC} {_FOLLOWERS.get(language, '')}".split()
    return {letter: (group[0], rank) for group in groups for rank, letter in enumerate(group)}


@lru_cache(maxsize=1024)
def alphabetical_key(word: str, language: str) -> tuple[tuple[tuple[str, int], ...], str]:
    """Case, accents and punctuation only break ties; a space comes before any letter."""
    text = lower(word, language)
    if "χ" in _ranks(language):  # Stands for "ch", which is one letter in Czech and Slovak.
        text = text.replace("ch", "χ")
    key: list[tuple[str, int]] = []
    for letter in graphemes(_LEADING_VOWEL.sub(r"\2\1", text).translate(_AS_HIRAGANA)):
        key += _letter_key(letter, language)
    return tuple(key), text


@lru_cache(maxsize=1024)
def _letter_key(letter: str, language: str) -> list[tuple[str, int]]:
    if rank := _ranks(language).get(letter):
        return [rank]
    if is_letter(letter) or letter == " ":
        return [(plain, 0) for plain in without_accent(letter).translate(_SPELLED_OUT)]
    return []
