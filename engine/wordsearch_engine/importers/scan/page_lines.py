"""A page's lines of text, and what can be told of one line alone."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.text import APOSTROPHE, fold_loosely, letters_of
from wordsearch_engine.model.word_form import WordForm, without_article
from wordsearch_engine.solver.lines import Lines, symbol
from wordsearch_engine.solver.search import find_words, form_in

IsHidden = Callable[[str], bool]

FURNITURE = re.compile(
    r"www\.|https?:|\.(?:com|org|net|co\.uk)\b|©|copyright|_{3}|\.{5}|^page \d|^\d+ ?(?:/|of) ?\d+$"
    r"|\S/\S*[?=%_]\S|\.(?:jpe?g|png|html?)\b"
    r"|^(?:name|date|class|score|nombre|fecha|nom|prénom|datum|klasse)\s*:",
    re.IGNORECASE,
)
BLANK = re.compile(r"(?:name|date|class|score|period)\W*", re.IGNORECASE)
HEADING = re.compile(
    r"\b(?:words?|wordsearch|find|answers?|solution|puzzle|palabras|mots|wörter)\b|:$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Line:
    """A run of text on an upright page, in any unit."""

    text: str
    left: float
    right: float
    y: float
    size: float


def hidden_in(grid: Grid, lines: Sequence[Line] = ()) -> IsHidden:
    """A quick test of whether some text lies in the grid, whatever its case and accents.

    The page's `lines` show whether the grid leaves articles out or spells Ä as AE.
    """
    form = _form_of_list(grid, lines)
    keeps = any(APOSTROPHE in row for row in grid.cells)
    axes = "\n".join(text for _, text, _ in Lines.of(grid, fold_loosely).axes())

    @cache
    def is_hidden(text: str) -> bool:
        ways = (
            letters_of(form.of(text), lower_case=case, keep_apostrophes=keeps)
            for case in (False, True)
        )
        keys = ["".join(symbol(fold_loosely(letter)) for letter in way) for way in ways]
        return any(key and (key in axes or key[::-1] in axes) for key in keys)

    return is_hidden


def _form_of_list(grid: Grid, lines: Sequence[Line]) -> WordForm:
    """One line is no evidence of articles left out: it may be a title such as "The Farm"."""
    texts = [line.text for line in lines]
    form = form_in(grid, texts)
    with_articles = [text for text in texts if without_article(text) != text]
    if form.skip_articles and sum(map(bool, find_words(grid, with_articles, form=form))) < 2:
        return replace(form, skip_articles=False)
    return form


def letter_count(text: str) -> int:
    return sum(map(str.isalnum, text))


def in_one_column(a: Line, b: Line) -> bool:
    offsets = a.left - b.left, a.right - b.right, (a.left + a.right - b.left - b.right) / 2
    return min(map(abs, offsets)) < 0.9 * min(a.size, b.size)
