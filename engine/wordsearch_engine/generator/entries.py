"""Which entries of a list go into the grid, and why the others do not."""

from collections.abc import Callable
from typing import NamedTuple

from wordsearch_engine.generator.algorithm import algorithm_of
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import Letters
from wordsearch_engine.model.word_form import WordForm, first_form, spelled_out
from wordsearch_engine.solver.audit import Auditor, Screen
from wordsearch_engine.solver.lines import Patterns
from wordsearch_engine.solver.rude import forms_of, patterns_of


class Chosen(NamedTuple):
    entries: list[Entry]
    letters: list[Letters]
    notices: list[Notice]


def language_for(recipe: Recipe) -> str:
    words = (entry.word for entry in recipe.entries)
    return algorithm_of(recipe).language_of(recipe.language, words)


def speller(recipe: Recipe) -> Callable[[str], Letters]:
    """From running text, such as a message, to the cells that hold it."""
    letters_of, language = algorithm_of(recipe).letters_of, language_for(recipe)
    form = WordForm(spell_out_umlauts=recipe.word_form.spell_out_umlauts)

    def spell(text: str) -> Letters:
        return letters_of(
            form.of(text),
            language,
            keep_accents=recipe.keep_accents,
            lower_case=recipe.lower_case,
            keep_apostrophes=recipe.word_form.keep_apostrophes,
        )

    return spell


def word_speller(recipe: Recipe) -> Callable[[str], Letters]:
    """From a listed word to the cells that hold it."""
    spell = speller(recipe)
    return lambda word: spell(_hidden_text(recipe, word))


def _hidden_text(recipe: Recipe, word: str) -> str:
    return recipe.word_form.of(first_form(word) if algorithm_of(recipe).hides_first_form else word)


def word_parts(recipe: Recipe, word: str) -> list[Letters]:
    """The cells that hold a listed word, in one run for each word of a phrase."""
    parts = map(speller(recipe), _hidden_text(recipe, word).split())
    return [part for part in parts if part]


def auditor_for(recipe: Recipe, words: list[Letters]) -> Auditor:
    algorithm = algorithm_of(recipe)
    key, blocked = algorithm.audit_key, recipe.blocked_words

    def patterns(unwanted: tuple[str, ...]) -> Patterns[None]:
        if recipe.spell_out_umlauts:
            unwanted += tuple(spelled_out(word) for word in unwanted if not word.isascii())
        return patterns_of(unwanted, key)

    placing = algorithm.rude_lists.words(("en", language_for(recipe)))
    screen = None
    if algorithm.unsuitable_for:
        listed = tuple(entry.word for entry in recipe.entries)
        rude, mild = algorithm.unsuitable_for(listed, recipe.language)
        if said := " ".join(forms_of([recipe.message], key)):  # The teacher's own words too.
            said += f" {said[::-1]}"
            mild = tuple(w for w in mild if not any(form in said for form in forms_of([w], key)))
        screen = Screen(patterns(blocked + rude), patterns(mild))
    return Auditor(words, patterns(blocked + placing), key, screen)


def choose_entries(recipe: Recipe) -> Chosen:
    spell = word_speller(recipe)
    usable: dict[Letters, Entry] = {}
    notices = []
    for entry in recipe.entries:
        letters, word = spell(entry.word), entry.word
        if not letters:
            notices.append(Notice("no_letters", word))
        elif len(letters) == 1 and not algorithm_of(recipe).hides_single_cells:
            notices.append(Notice("single_letter", word))
        elif letters in usable:
            notices.append(Notice.of("repeat", word, first=usable[letters].word))
        else:
            usable[letters] = entry
    if recipe.draw is not None:
        usable = _draw(usable, recipe.draw, recipe.seed)
    return Chosen(list(usable.values()), list(usable), notices)


def _draw(usable: dict[Letters, Entry], count: int, seed: int) -> dict[Letters, Entry]:
    """Pinned words come first, and bonus words are extra to the count."""
    listed = Chance(seed, "draw").shuffled(key for key, entry in usable.items() if not entry.bonus)
    pinned_first = sorted(listed, key=lambda key: usable[key].pin is None)
    drawn = set(pinned_first[:count])
    return {key: entry for key, entry in usable.items() if entry.bonus or key in drawn}
