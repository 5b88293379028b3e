"""Which meaning of a word its list supports. No picture is better than a wrong one."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.library.drawings import kinds
from wordsearch_engine.library.picture_words import picture_words

# Shares of the list's other words, each as one in so many.
_OF_ITS_KIND = 5
_WITH_PICTURES = 2


class _Meanings(NamedTuple):
    other_drawing: str | None
    misleading_among: list[str]
    needed_company: list[str]
    are_several: bool


@lru_cache(maxsize=8192)
def _meanings(word: str, language: str) -> _Meanings:
    words = picture_words(language)
    return _Meanings(
        words.other_meaning(word),
        words.misleading_among(word),
        words.needed_company(word),
        words.has_several_meanings(word),
    )


class Company:
    """A list's words, each with the picture that it would have alone."""

    def __init__(self, words: Sequence[tuple[str, str | bytes | None]], language: str) -> None:
        self._language = language
        drawn = [(word, kinds()[picture]) for word, picture in words if isinstance(picture, str)]
        self._kinds = Counter(kind for _, kind in drawn)
        # "Bat" and "cricket" must not vouch for each other as animals.
        self._sure = Counter(
            kind for word, kind in drawn if not _meanings(word, language).needed_company
        )
        self._others = len(words) - 1
        self._pictured = sum(picture is not None for _, picture in words)

    def picture_for(self, word: str, usual: str | bytes | None) -> str | bytes | None:
        meanings = _meanings(word, self._language)
        own_kind = kinds()[usual] if isinstance(usual, str) else ""
        other = meanings.other_drawing
        if other and self._prevails(kinds()[other], own_kind):
            return other
        if any(self._prevails(kind, own_kind) for kind in meanings.misleading_among):
            return None
        if meanings.needed_company:
            return usual if self._supports(meanings.needed_company) else None
        if meanings.are_several and not self._is_of_things(own_kind):
            return None
        return usual

    def _prevails(self, kind: str, over: str) -> bool:
        rivals = self._kinds[over] - 1
        return self._kinds[kind] >= max(2, rivals + 1, self._kinds.total() / 3)

    def _supports(self, wanted: list[str]) -> bool:
        count = sum(self._sure[kind] for kind in wanted)
        return count > 0 and _OF_ITS_KIND * count >= self._others

    def _is_of_things(self, own_kind: str) -> bool:
        """Whether the other words can mostly be drawn, or enough are of this one's kind."""
        kindred = self._sure[own_kind] - 1
        return (
            _WITH_PICTURES * (self._pictured - 1) >= self._others
            or _OF_ITS_KIND * kindred >= self._others
        )
