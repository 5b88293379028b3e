"""What pupils are shown of a word that they must work out: its blanks, or a beginning."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from wordsearch_engine.activities.words import shown_word
from wordsearch_engine.generator.entries import word_parts
from wordsearch_engine.layout.printable import printable
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import Letters, lower
from wordsearch_engine.model.word_form import without_article


class Spelling(NamedTuple):
    article: str
    """As typed, with its space, when it is left out of the grid."""
    parts: tuple[Letters, ...]
    """The grid's letters for each word of the phrase."""

    @property
    def blanks(self) -> tuple[int, ...]:
        return tuple(map(len, self.parts))

    @property
    def letters(self) -> Letters:
        return tuple(letter for part in self.parts for letter in part)

    @property
    def text(self) -> str:
        return self.article + " ".join(map("".join, self.parts))


def spelling_of(word: str, recipe: Recipe) -> Spelling:
    word = shown_word(word)
    bare = without_article(word, recipe.word_form.language) if recipe.skip_articles else word
    article = word.replace(bare, "", 1).lstrip(", ")
    if article and not word.endswith(bare):  # It was listed after its noun.
        article += " "
    return Spelling(article, tuple(word_parts(recipe, word)) or ((word,),))


def spelling_rules(entries: Sequence[Entry], recipe: Recipe, wording: Wording) -> list[str]:
    """How the grid's spelling differs from the list's, where it does."""
    rules = []
    if recipe.skip_articles and any(spelling_of(e.word, recipe).article for e in entries):
        rules.append(wording.no_articles)
    letters = " ".join(lower(printable(entry.word)) for entry in entries)
    if recipe.spell_out_umlauts and not set("äöü").isdisjoint(letters):
        rules.append(wording.umlauts)
    hidden = " ".join(recipe.word_form.of(entry.word) for entry in entries)
    if not recipe.word_form.keep_apostrophes and not set("'’ʼ").isdisjoint(hidden):
        rules.append(wording["no_apostrophes"])
    return rules


def telling_starts(prompts: Sequence[Hashable], spellings: Sequence[Spelling]) -> list[str]:
    """For answers whose prompts are alike, enough letters to tell them apart."""
    alike: defaultdict[Hashable, list[int]] = defaultdict(list)
    for index, prompt in enumerate(prompts):
        if prompt:
            alike[prompt].append(index)
    starts = [""] * len(prompts)
    for group in alike.values():
        for index in group if len(group) > 1 else ():
            own = spellings[index].letters
            others = [spellings[other].letters for other in group if other != index]
            starts[index] = _telling_letters(own, others)
    return starts


def _telling_letters(own: Letters, others: list[Letters]) -> str:
    """The shortest beginning, or else ending, that no other has, with dots for the rest."""
    for count in range(1, len(own)):
        if all(other[:count] != own[:count] for other in others):
            return "".join(own[:count]) + "…"
        if all(other[-count:] != own[-count:] for other in others):
            return "…" + "".join(own[-count:])
    return "".join(own)


def with_hint(clue: str, start: str, article: str = "") -> str:
    hint = article + (start or ("…" if article else ""))
    return f"{clue} ({hint})".strip() if hint else clue
