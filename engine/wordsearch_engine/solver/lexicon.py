"""A large word list that answers "is this a word?" and "could this become one?"."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Self

from wordsearch_engine.model.text import word_key
from wordsearch_resources import resource


class Lexicon:
    """Holds, and is asked about, the lower-case keys that `word_key` makes.

    A sorted list loads many times faster than a set or a trie, and bisection serves both questions.
    """

    def __init__(self, sorted_keys: str = "") -> None:
        """`sorted_keys` holds distinct keys in code point order, one a line."""
        self._keys = sorted_keys.split()

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Self:
        """From words in any case and order."""
        keys = sorted(_keys_of(list(words)))
        return cls("\n".join([key for key, _ in groupby(keys)]))

    def __contains__(self, key: str) -> bool:
        index = bisect_left(self._keys, key)
        return index < len(self._keys) and self._keys[index] == key

    def has_prefix(self, text: str) -> bool:
        """Whether any word starts with `text`, or is `text`."""
        index = bisect_left(self._keys, text)
        return index < len(self._keys) and self._keys[index].startswith(text)

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        # One long string crosses between processes far faster than many short ones.
        return type(self), ("\n".join(self._keys),)


def _keys_of(words: list[str]) -> list[str]:
    """`word_key` of each word, worked out once for each distinct character where that is safe."""
    joined = "".join(words)
    if joined.isascii() and joined.encode().isalpha():
        return "\n".join(words).lower().split()
    if not joined.isalpha():
        return [w.lower() if w.isascii() and w.isalpha() else word_key(w) for w in words]
    text = unicodedata.normalize("NFC", "\n".join(words))
    for letter in set(text) - {"\n"}:
        if (key := word_key(letter)) != letter:
            text = text.replace(letter, key)
    return text.split()


@cache
def bundled_lexicon() -> Lexicon:
    """The English list that comes with the program. It is not censored."""
    return Lexicon(resource("dictionary", "english.txt").read_text("ascii"))
