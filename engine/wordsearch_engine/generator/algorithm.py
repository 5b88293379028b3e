"""What decides a grid besides the search, gathered under the number that a recipe records.

The generator reaches text rules, the language guess and the rude lists only through here. To change
one of them, leave its present form with the released algorithms and add one that has the new form.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordsearch_engine.model import language, text
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import Letters
from wordsearch_engine.solver.rude import RUDE, RudeLists
from wordsearch_engine.solver.unsuitable import Unsuitable, unsuitable_for


class Algorithm(NamedTuple):
    letters_of: Callable[..., Letters]
    """Takes a word, a language, `keep_accents`, `lower_case` and `keep_apostrophes`."""
    audit_key: Callable[[str], str]
    """Equal for two cells that a pupil would read as the same letter."""
    is_right_to_left: Callable[[Iterable[str]], bool]
    language_of: Callable[[str, Iterable[str]], str]
    rude_lists: RudeLists
    """English and the one language are kept out while the words are placed."""
    unsuitable_for: Callable[[tuple[str, ...], str], Unsuitable] | None = None
    """All that is kept out of the finished grid, from the list's words and chosen language."""
    hides_single_cells: bool = False
    hides_first_form: bool = False
    """Whether "novio/a" and "ami(e)" are hidden as NOVIO and AMI."""
    polishes: bool = False
    """Whether a flawed exact fit, a legible message or a poor mix of directions is put right."""


_FIRST = Algorithm(
    letters_of=text.letters_of,
    audit_key=text.fold_loosely,
    is_right_to_left=text.is_right_to_left,
    language_of=language.language_of,
    rude_lists=RUDE,
)
ALGORITHMS = {
    1: _FIRST,
    2: _FIRST._replace(
        unsuitable_for=unsuitable_for, hides_single_cells=True, hides_first_form=True, polishes=True
    ),
}


def algorithm_of(recipe: Recipe) -> Algorithm:
    """A recipe from a later release makes no grids here, but the one that it has can be shown."""
    return ALGORITHMS.get(recipe.algorithm) or ALGORITHMS[max(ALGORITHMS)]
