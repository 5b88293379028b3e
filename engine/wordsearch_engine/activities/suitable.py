"""Whether what is made of a word's letters is fit to print."""

import re
from collections.abc import Sequence
from functools import cached_property

from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import fold_loosely, word_key
from wordsearch_engine.solver.unsuitable import spells_unsuitable, unsuitable_for


class Suitable:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._words = tuple(entry.word for entry in recipe.entries)

    def either_way(self, letters: Sequence[str]) -> bool:
        recipe = self._recipe
        return not spells_unsuitable(letters, self._words, recipe.language, recipe.blocked_words)

    def forwards(self, letters: Sequence[str]) -> bool:
        text = "".join(map(fold_loosely, letters))
        return not any(word in text for word in self._unwanted)

    def however_filled(self, letters: Sequence[str]) -> bool:
        """With "" for a blank: "sh_t" invites another answer than "shut"."""
        pattern = "".join(re.escape(fold_loosely(x)) if x else "." for x in letters)
        shows_most = 2 * sum(map(bool, letters)) > len(letters)
        return not (shows_most and re.search(f"^{pattern}$", self._unwanted_lines, re.MULTILINE))

    @cached_property
    def _unwanted(self) -> set[str]:
        rude, mild = unsuitable_for(self._words, self._recipe.language)
        unwanted = map(word_key, (*rude, *mild, *self._recipe.blocked_words))
        return {"".join(map(fold_loosely, word)) for word in unwanted if word}

    @cached_property
    def _unwanted_lines(self) -> str:
        return "\n".join(self._unwanted - set(map(word_key, self._words)))
