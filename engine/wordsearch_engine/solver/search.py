"""Every occurrence of given words."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.model.text import APOSTROPHE, fold, fold_loosely, graphemes, letters_of
from wordsearch_engine.model.translation import tr
from wordsearch_engine.model.word_form import (
    AS_TYPED,
    WordForm,
    first_form,
    spelled_out,
    without_article,
)
from wordsearch_engine.solver.lines import Lines, Patterns, symbol

MAX_OCCURRENCES = 1_000_000
_UMLAUTS = frozenset("ÄÖÜäöü")
_ORDER = {direction: rank for rank, direction in enumerate(Direction)}


def spellings(
    word: str, language: str, key: Callable[[str], str], keep_apostrophes: bool = False
) -> list[str]:
    """The strings of symbols that spell a word. There are two where ß may be one cell or SS."""
    cases = (False, True) if not word.isascii() else (False,)
    spelled = (
        letters_of(word, language, lower_case=case, keep_apostrophes=keep_apostrophes)
        for case in cases
    )
    return list(dict.fromkeys("".join(symbol(key(x)) for x in letters) for letters in spelled))


def find_words(
    grid: Grid, words: Sequence[str], language: str = "", form: WordForm | None = None
) -> list[list[Span]]:
    """Each word's occurrences, ordered by start row, then column.

    With no `form`, it is worked out whether the grid leaves articles out or spells Ä as AE.
    """
    form = form or form_in(grid, words, language)
    return _find_spelled(grid, words if form == AS_TYPED else list(map(form.of, words)), language)


def form_in(grid: Grid, words: Sequence[str], language: str = "") -> WordForm:
    """How this grid hides this list. The whole list decides, so one misprint is still missed."""

    def count(texts: Iterable[str]) -> int:
        return sum(map(bool, _find_spelled(grid, list(texts), language)))

    spells_out = False
    accented = [without_article(word, language) for word in words if not word.isascii()]
    with_umlauts = [word for word in accented if _UMLAUTS.intersection(graphemes(word))]
    if with_umlauts and not _UMLAUTS & grid.alphabet:
        spells_out = count(map(spelled_out, with_umlauts)) >= max(1, count(with_umlauts))
    whole = WordForm(False, spells_out, language)
    bare = WordForm(True, spells_out, language)
    with_articles = [word for word in words if without_article(word, language) != word]
    if with_articles:
        # Filler supplies a short article by chance, so a few may be found whole all the same.
        found_whole = count(map(whole.of, with_articles))
        if count(map(bare.of, with_articles)) >= max(1, 2 * found_whole):
            return bare
    return whole if spells_out else AS_TYPED


def _find_spelled(grid: Grid, words: Sequence[str], language: str) -> list[list[Span]]:
    """Many grids leave accents out or spell SS as ß, so a word that needs a letter which the grid
    does not have, or has SS, is sought again that way if it is absent. So is the
    first form of "novio/a".
    """
    key = partial(fold, language=language)
    present = {key(cell) for cell in grid.alphabet}
    keeps = APOSTROPHE in present
    found = _find(Lines.of(grid, key), [spellings(word, language, key, keeps) for word in words])

    def as_the_grid_has_it(letter: str) -> str:
        return fold(letter) if key(letter) in present else fold_loosely(letter)

    def other_spellings(word: str) -> list[str]:
        forms = spellings(word, language, as_the_grid_has_it, keeps)
        forms += [form.replace("ss", "ß") for form in forms if "ß" in present]
        is_complete = present.issuperset(map(key, letters_of(word, language)))
        forms = list(dict.fromkeys(forms)) if "ß" in present or not is_complete else []
        if (first := first_form(word)) != word:
            forms += spellings(first, language, as_the_grid_has_it, keeps)
        return forms

    again = [[] if spans else other_spellings(w) for w, spans in zip(words, found, strict=True)]
    if not any(again):
        return found
    retried = _find(Lines.of(grid, fold), again)
    return [spans or others for spans, others in zip(found, retried, strict=True)]


def _find(lines: Lines, words: Sequence[list[str]]) -> list[list[Span]]:
    patterns = Patterns((form, index) for index, forms in enumerate(words) for form in forms)
    found: list[list[Span]] = [[] for _ in words]
    for count, (index, span) in enumerate(lines.find(patterns)):
        if count == MAX_OCCURRENCES:
            message = tr("These words occur over a million times; search for fewer or longer ones.")
            raise InputError("too_many_occurrences", message)
        found[index].append(span)
    for spans in found:
        spans.sort(key=lambda span: (span.row, span.column, _ORDER[span.direction]))
    return found


def describe(span: Span) -> str:
    return tr(
        "row {row}, column {column} --> row {end_row}, column {end_column}",
        row=span.row + 1,
        column=span.column + 1,
        end_row=span.end_row + 1,
        end_column=span.end_column + 1,
    )
