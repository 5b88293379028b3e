"""The lists of words that must not turn up in a grid."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wordsearch_engine.solver.lines import Patterns
from wordsearch_engine.solver.search import spellings
from wordsearch_resources import resource

_SAME_LIST = {"nb": "no", "nn": "no", "tl": "fil", "uk": "ru"}


class RudeLists(NamedTuple):
    """One folder of lists. They decide grids, so a folder never changes."""

    folder: str

    def files(self) -> dict[str, Path]:
        return {path.stem: path for path in resource("rude", self.folder).glob("*.txt")}

    def covers(self, language: str) -> bool:
        return _SAME_LIST.get(language, language) in self.files()

    def words(self, languages: Iterable[str]) -> tuple[str, ...]:
        """Of those languages that have a list."""
        return _words(self, frozenset(_SAME_LIST.get(code, code) for code in languages))


RUDE = RudeLists("1")
"""Swearing, slurs and sexual words."""
MILD = RudeLists("2")
"""What a primary teacher would also object to: violence, insults, drugs and toilet words."""


@lru_cache(maxsize=16)
def _words(lists: RudeLists, languages: frozenset[str]) -> tuple[str, ...]:
    paths = [path for code, path in sorted(lists.files().items()) if code in languages]
    return tuple(word for path in paths for word in path.read_text("utf-8").split())


def forms_of(words: Iterable[str], key: Callable[[str], str]) -> set[str]:
    """The strings of symbols that spell these words."""
    forms = set()
    for word in words:
        if word.isascii() and word.isalpha():  # Nearly all, and far quicker.
            forms.add(word.lower())
        else:
            forms.update(spellings(word, "", key))
    return forms


@lru_cache(maxsize=16)
def patterns_of(words: tuple[str, ...], key: Callable[[str], str]) -> Patterns[None]:
    return Patterns((form, None) for form in forms_of(words, key))
