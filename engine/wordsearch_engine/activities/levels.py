"""A recipe as it is for the pupils of one level."""

from dataclasses import replace
from math import ceil, sqrt

from wordsearch_engine.document.order import LevelRule
from wordsearch_engine.generator.entries import choose_entries, speller
from wordsearch_engine.generator.sizing import SMALLEST_RECOGNISABLE, comfortable_side
from wordsearch_engine.model.limits import MIN_SIDE
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, MessageFit, Recipe, Size
from wordsearch_engine.model.text import is_right_to_left

_FEWEST_WORDS = 3
_SMALLER_BY = 2
_CELLS_PER_LETTER = 1.5
"""The least room in which words that read only rightwards and downwards are readily placed."""


def words_at_level(recipe: Recipe, rule: LevelRule) -> Recipe:
    recipe = replace(recipe, level=rule.level)
    if rule.percent == 100:
        return recipe
    return replace(recipe, entries=words_by_rule(recipe, rule), draw=None)


def share_of_game(recipe: Recipe, rule: LevelRule, fewest: int = 1) -> Recipe:
    """For what a class does together: words above the level stay listed, as bonus words."""
    if rule.percent == 100:
        return words_at_level(recipe, rule)
    own = words_by_rule(recipe, rule, fewest)
    entries = (entry if entry in own else replace(entry, bonus=True) for entry in recipe.entries)
    return replace(recipe, level=rule.level, entries=tuple(entries), draw=None)


def whole_game(recipe: Recipe) -> Recipe:
    """The list that `share_of_game` took a share of."""
    entries = tuple(replace(entry, bonus=False) for entry in recipe.entries)
    return replace(recipe, entries=entries, draw=None)


def grid_at_level(recipe: Recipe, rule: LevelRule) -> Recipe:
    """A word search's size and directions follow the level too."""
    result = replace(words_at_level(recipe, rule), directions=None, crossings=None)
    if rule.directions is not None:
        mirror = is_right_to_left(entry.word for entry in recipe.entries)
        result = replace(
            result, directions=tuple(d.mirrored if mirror else d for d in rule.directions)
        )
    if isinstance(rule.size, int):
        result = replace(result, size=(rule.size, rule.size))
    elif rule.size == "smaller":
        result = replace(result, size=_smaller_size(recipe, result))
    # A pin is a place in one particular grid.
    if not rule.keeps_pins and result != replace(recipe, crossings=None):
        result = replace(result, entries=tuple(replace(e, pin=None) for e in result.entries))
    return result


def words_by_rule(recipe: Recipe, rule: LevelRule, fewest: int = 1) -> tuple[Entry, ...]:
    """The same for every pupil of the level: those marked as easy, or else the shortest."""
    usable = choose_entries(replace(recipe, draw=None))
    if rule.percent == 100:
        return tuple(usable.entries)
    marked = tuple(entry for entry in usable.entries if entry.easy)
    if len(marked) >= fewest and rule.level is Level.EASY:
        return marked
    lengths = dict(zip(usable.entries, map(len, usable.letters), strict=True))
    listed = [entry for entry in usable.entries if not entry.bonus] or usable.entries
    whole = min(len(listed), recipe.draw or len(listed))
    count = max(whole * rule.percent // 100, min(_FEWEST_WORDS, whole - 1), fewest)
    taken = set(sorted(listed, key=lambda entry: (not entry.easy, lengths[entry]))[:count])
    return tuple(entry for entry in listed if entry in taken)


def _smaller_size(whole: Recipe, part: Recipe) -> Size:
    if whole.size == "smallest":
        return whole.size
    if whole.message.strip() and whole.message_fit is not MessageFit.FIRST:
        return "auto"  # The words and the message together decide the size.
    if whole.shape is not None:
        is_small = isinstance(whole.size, tuple) and max(whole.size) <= SMALLEST_RECOGNISABLE
        return whole.size if is_small else "auto"
    lengths = [len(letters) for letters in choose_entries(part).letters]
    letters = _letter_count(part)
    usual = min(whole.size) if isinstance(whole.size, tuple) else _usual_side(whole)
    side = min(comfortable_side(letters), usual - _SMALLER_BY)
    side = max(side, *lengths, ceil(sqrt(letters * _CELLS_PER_LETTER)), MIN_SIDE)
    return (side, side)


def _usual_side(recipe: Recipe) -> int:
    longest = max(map(len, choose_entries(recipe).letters), default=0)
    return max(comfortable_side(_letter_count(recipe)), longest)


def _letter_count(recipe: Recipe) -> int:
    return sum(map(len, choose_entries(recipe).letters)) + len(speller(recipe)(recipe.message))
