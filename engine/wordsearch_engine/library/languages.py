"""A list's language, for its wording and its alphabetical order. No grid depends on this."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.model.language import language_of
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import base_language
from wordsearch_engine.model.word_form import without_article

# Accents may be absent, or fit several of these.
_CONFUSED = ("en", "es", "fr", "de")
_MOST_LOOKED_UP = 60
_SURELY_ENGLISH = 0.9
_FEWEST_FOREIGN = 3
_LEAST_FOREIGN_SHARE = 0.5


def language_of_list(recipe: Recipe, entries: Sequence[Entry] = ()) -> str:
    """Work from before the second algorithm keeps the wording that it was printed with."""
    tell = language_of if recipe.algorithm == 1 else written_in
    return tell(recipe.language, (entry.word for entry in entries or recipe.entries))


def written_in(chosen: str, words: Iterable[str]) -> str:
    """The chosen language, or else the one that the words are everyday words of."""
    return base_language(chosen) if chosen else _guess(tuple(words))


@lru_cache(maxsize=64)
def _guess(words: tuple[str, ...]) -> str:
    guess, words = language_of("", words), words[:_MOST_LOOKED_UP]
    english = sum(map(_may_be_english, words))
    if guess not in _CONFUSED or english >= _SURELY_ENGLISH * len(words):
        return guess
    from wordsearch_engine.library.clues.translations import FOREIGN, into_english

    known = Counter(code for code in FOREIGN for word in words if into_english(word, code))
    fewest = max(_FEWEST_FOREIGN, _LEAST_FOREIGN_SHARE * len(words), english + 1, known[guess] + 1)
    return next((code for code, count in known.most_common(1) if count >= fewest), guess)


def _may_be_english(word: str) -> bool:
    has_foreign_article = without_article(word) != without_article(word, "en")
    return not has_foreign_article and all(map(in_dictionary, word.lower().split()))
