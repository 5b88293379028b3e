"""What must not be spelled by accident on a sheet made from one list."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.model.text import fold_loosely, graphemes, is_letter
from wordsearch_engine.solver.languages import languages_of
from wordsearch_engine.solver.lines import GAP, Patterns, symbol
from wordsearch_engine.solver.rude import MILD, RUDE, forms_of, patterns_of


class Unsuitable(NamedTuple):
    rude: tuple[str, ...] = ()
    """Unsuitable whichever way it reads."""
    mild: tuple[str, ...] = ()
    """Unsuitable where it reads as print does. Rude words of unlikely languages are here too."""


def unsuitable_for(words: tuple[str, ...], language: str = "") -> Unsuitable:
    """For every language that the list could be in."""
    likely, possible = languages_of(words, language)
    return Unsuitable(RUDE.words(likely), MILD.words(likely) + RUDE.words(possible))


def spells_unsuitable(
    letters: str | Sequence[str],
    words: Iterable[str] = (),
    language: str = "",
    blocked: Iterable[str] = (),
    *,
    whole: bool = False,
) -> bool:
    """Whether a run of letters, as text or as cells, holds an unsuitable word.

    Anything but a letter breaks the run. The list's own `words` are allowed, with whatever lies
    inside them. With `whole`, only the entire run counts, so that "class" and "studied" pass.
    """
    rude, mild, own = _screen(tuple(words), language, tuple(blocked))
    cells = graphemes(letters) if isinstance(letters, str) else letters
    run = "".join(symbol(fold_loosely(cell)) if is_letter(cell) else GAP for cell in cells)
    if whole:
        run = run.replace(GAP, "")
        return (rude.holds(run) or mild.holds(run)) and not own.holds(run)
    allowed = list(_forwards(own, run))
    found = [(last - size + 1, last) for last, (size, _) in rude.search(run)]
    return any(
        not any(start <= first and last <= end for start, end in allowed)
        for first, last in (*found, *_forwards(mild, run))
    )


def _forwards(patterns: Patterns[None], run: str) -> Iterable[tuple[int, int]]:
    for last, (size, readings) in patterns.search(run):
        if not all(backwards for _, backwards in readings):
            yield last - size + 1, last


@lru_cache(maxsize=8)
def _screen(
    words: tuple[str, ...], language: str, blocked: tuple[str, ...]
) -> tuple[Patterns[None], Patterns[None], Patterns[None]]:
    rude, mild = unsuitable_for(words, language)
    own = forms_of((*words, *" ".join(words).split()), fold_loosely)
    return (
        patterns_of((*blocked, *rude), fold_loosely),
        patterns_of(mild, fold_loosely),
        Patterns((form, None) for form in own),
    )
