"""Which drawing a word names, in one language. No picture is better than a wrong one.

A word finds a drawing by its Unicode name or by the language's table in `pictures/words`.
Unicode's keywords are too loose for this: they give a pie for "pumpkin".
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from wordsearch_engine.library.drawings import read_rows
from wordsearch_resources import resource

_ASIDE = re.compile(r"\([^)]*\)|\[[^]]*\]")
_LONGEST_PHRASE = 5
# Hebrew and Arabic vowel points, Russian stress marks, and the Arabic stretching stroke.
_OPTIONAL_MARKS = re.compile("[\u0591-\u05c7\u064b-\u0652\u0640\u0301]")
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_SAME_LETTERS: dict[int, str | int] = {
    **_KATAKANA_TO_HIRAGANA,
    **str.maketrans("ёأإآँ’ʼ׳ךםןףץ", "еاااं'''כמנפצ"),
    **str.maketrans({"œ": "oe", "ی": "ي", "ک": "ك", "\u200c": " ", "\u0307": "", "\u093c": ""}),
}
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ACCENTS = re.compile("[\u0300-\u036f]")
# Shorter words that differ by an accent are mostly different words: thé and the, maïs and mais.
_SHORTEST_WITHOUT_ACCENTS = 5


@cache
def picture_languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in resource("pictures", "words").glob("*.toml")))


def plain(text: str) -> str:
    """One spelling for text in any case, with single spaces in place of punctuation."""
    text = unicodedata.normalize("NFKC", text).casefold()
    if not text.isascii():
        text = _OPTIONAL_MARKS.sub("", text.translate(_SAME_LETTERS))
    return " ".join(re.split(r"[\s!-/:-@\[-`{-~¡¿«»“”„‐-―…。、]+", text)).strip()


def without_accents(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text))


class PictureWords(NamedTuple):
    drawings: dict[str, str]
    """By plain spelling. A word that must have no picture has an empty one."""
    unaccented: dict[str, str]
    other_meanings: dict[str, str]
    """Meant only in a list of their kind: "mouse" beside "keyboard" and "printer"."""
    misleading: dict[str, str]
    """Kinds of list in which a word means something that has no drawing: a plant's "bulb"."""
    only_among: dict[str, str]
    """Kinds of list without which a word's drawing is likely to be wrong: "Turkey", "cross"."""
    several_meanings: dict[str, str]
    """Mostly the thing that is drawn, but not in a list of ideas: "table" beside "average"."""
    articles: list[str]
    """With the space that follows, unless the language joins them to the word."""
    plurals: list[list[str]]
    """Pairs of endings: the plural's, then the singular's."""

    def find(self, word: str) -> str | None:
        return self._look_up(word, self.drawings, self.unaccented)

    def other_meaning(self, word: str) -> str | None:
        return self._look_up(word, self.other_meanings)

    def misleading_among(self, word: str) -> list[str]:
        return (self._look_up(word, self.misleading) or "").split()

    def needed_company(self, word: str) -> list[str]:
        return (self._look_up(word, self.only_among) or "").split()

    def has_several_meanings(self, word: str) -> bool:
        return bool(self._look_up(word, self.several_meanings))

    def _look_up(self, word: str, *tables: dict[str, str]) -> str | None:
        forms = list(self._forms(word))
        for table in tables:
            for form in forms:
                if form in table:
                    return table[form] or None
        return None

    def _forms(self, word: str) -> Iterator[str]:
        # Vocabulary lists add the gender or the plural: "chien (m)", "der Hund, -e".
        spelling = plain(_ASIDE.sub(" ", word).partition(",")[0])
        bare = [spelling.removeprefix(a) for a in self.articles if spelling.startswith(a)]
        yield spelling
        yield from bare
        if spelling.count(" ") == 1 and not bare:
            yield spelling.replace(" ", "")  # "snow man"
        for phrase in (spelling, *bare):
            words = phrase.split()
            if len(words) <= _LONGEST_PHRASE:
                yield from map(" ".join, product(*map(self._singulars, words)))

    def _singulars(self, word: str) -> list[str]:
        forms = [word]
        for plural, singular in self.plurals:
            if word.endswith(plural) and len(word) - len(plural) + len(singular) > 2:
                forms.append(word.removesuffix(plural) + singular)
        return forms


@cache
def picture_words(language: str) -> PictureWords:
    table = tomllib.loads(resource("pictures", "words", f"{language}.toml").read_text("utf-8"))
    drawings: dict[str, str] = {}
    for emoji, name, _keywords in read_rows("names", f"{language}.tsv"):
        # "Arzt/Ärztin", "Pilot(in)"
        for either in [name] if " " in name else _ASIDE.sub("", name).split("/"):
            drawings.setdefault(plain(either), emoji)
    drawings |= _by_word({**table["words"], "": table["no-picture"]})
    unaccented = {}
    for word, emoji in drawings.items():
        if word.isascii():
            continue
        if language == "de":
            unaccented[word.translate(_SPELLED_OUT)] = emoji
        elif len(word) >= _SHORTEST_WITHOUT_ACCENTS:
            unaccented[without_accents(word)] = emoji
    plurals = [pair.split(">") for pair in table["plurals"].split(", ") if pair]
    return PictureWords(
        drawings,
        unaccented,
        _by_word(table["among-their-kind"]),
        _kinds_by_word(table["not-among"]),
        _kinds_by_word(table.get("only-among", {})),
        _by_word({"several": table.get("several-meanings", "")}),
        table["articles"],
        plurals,
    )


def _kinds_by_word(table: dict[str, str]) -> dict[str, str]:
    """With spaces between, since a word may stand under several."""
    kinds: dict[str, str] = {}
    for kind, words in table.items():
        for word in _by_word({kind: words}):
            kinds[word] = f"{kinds.get(word, '')} {kind}"
    return kinds


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {
        plain(word): emoji for emoji, words in table.items() for word in words.split(",") if word
    }
