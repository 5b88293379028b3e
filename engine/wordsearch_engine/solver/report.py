"""Solving a whole word list, and what a teacher should know about the result."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import chain, islice

from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.model.puzzle import Placement, Puzzle
from wordsearch_engine.model.text import fold, fold_loosely, is_right_to_left, letters_of
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.model.word_form import WordForm
from wordsearch_engine.solver.cover import Cover
from wordsearch_engine.solver.lines import Lines, Patterns, symbol
from wordsearch_engine.solver.rude import patterns_of
from wordsearch_engine.solver.search import find_words, form_in, spellings
from wordsearch_engine.solver.unsuitable import unsuitable_for

_MOST_RUDE_SHOWN = 3
_MOST_NEAR_MATCHES = 100
_MOST_NEAR_CANDIDATES = 50_000
_SHORTEST_NEAR_MATCH = 3


class Kind(Enum):
    MISSING = auto()
    REPEATED = auto()
    RUDE = auto()


@dataclass(frozen=True)
class Finding:
    kind: Kind
    message: str
    spans: tuple[Span, ...] = ()
    word: str | None = None


def solve(
    grid: Grid, words: Sequence[str], language: str = "", form: WordForm | None = None
) -> Puzzle:
    """The grid with every occurrence of the words, less those lying inside a longer word.

    RAIN inside RAINBOW is kept only when RAIN has no place of its own.
    """
    words = list(dict.fromkeys(words))
    found = find_words(grid, words, language, form)
    cover = Cover(chain.from_iterable(found))
    placements = [
        Placement(word, span)
        for word, spans in zip(words, found, strict=True)
        for span in cover.outermost(spans) or spans
    ]
    return Puzzle(grid, tuple(placements))


def leftover(grid: Grid, found: Iterable[Iterable[Span]]) -> Grid:
    """The grid without the cells that found words use."""
    cells = [list(row) for row in grid.cells]
    for span in chain.from_iterable(found):
        for row, column in span.positions:
            cells[row][column] = None
    return Grid(tuple(map(tuple, cells)))


def read_out(grid: Grid) -> str:
    """Its letters, in the order in which their script is read."""
    step = -1 if is_right_to_left(grid.alphabet) else 1
    return "".join(["".join(filter(None, row[::step])) for row in grid.cells])


def examine(
    grid: Grid,
    words: Sequence[str],
    found: Sequence[Sequence[Span]],
    language: str = "",
    blocked: tuple[str, ...] = (),
) -> list[Finding]:
    """Words that are missing or repeated, and rude words. `found` is what `find_words` gave."""
    cover = Cover(chain.from_iterable(found))
    missing = [word for word, spans in zip(words, found, strict=True) if not spans]
    form = form_in(grid, words, language) if missing else WordForm()
    near = _near_matches(grid, [form.of(word) for word in missing[:_MOST_NEAR_MATCHES]], language)
    findings = [_missing(grid, word, near.get(form.of(word))) for word in missing]
    for word, spans in zip(words, found, strict=True):
        if len(own := cover.outermost(spans)) > 1:
            message = tr("“{word}” occurs {count} times.", word=word, count=len(own))
            findings.append(Finding(Kind.REPEATED, message, tuple(own), word))
    return findings + _rude(grid, cover, (*blocked, *unsuitable_for(tuple(words), language).rude))


def _near_matches(grid: Grid, words: Sequence[str], language: str) -> dict[str, Span]:
    """For each word, a run of cells that spells it with one letter wrong.

    Such a run has one half of the word right, so only the places of halves need a look.
    """
    key = partial(fold, language=language)
    halves = Patterns(
        (half, (word, form, offset))
        for word in words
        for form in spellings(word, language, key)
        if _SHORTEST_NEAR_MATCH <= len(form) <= max(grid.rows, grid.columns)
        for half, offset in ((form[: len(form) // 2], 0), (form[len(form) // 2 :], len(form) // 2))
    )
    near: dict[str, Span] = {}
    places = Lines.of(grid, key).find(halves) if words else ()
    for (word, form, offset), half in islice(places, _MOST_NEAR_CANDIDATES):
        for run in _runs_around(half, offset, len(form)) if word not in near else ():
            read = grid.read(run)
            wrong = (symbol(key(cell)) != right for cell, right in zip(read, form, strict=True))
            if all(read) and sum(wrong) == 1:
                near.setdefault(word, run)
    return near


def _runs_around(half: Span, offset: int, length: int) -> Iterator[Span]:
    """Where a word would lie if this half of it, which may read either way, were here."""
    readings = [half, half.reversed()]
    if half.length == 1:
        readings = [replace(half, direction=direction) for direction in Direction]
    for span in readings:
        down, right = span.direction.step
        yield Span(span.row - offset * down, span.column - offset * right, span.direction, length)


def _span_fields(grid: Grid, span: Span) -> dict[str, object]:
    return {
        "spelled": "".join(grid.read(span)),
        "row": span.row + 1,
        "column": span.column + 1,
        "end_row": span.end_row + 1,
        "end_column": span.end_column + 1,
    }


def _missing(grid: Grid, word: str, near: Span | None) -> Finding:
    if not letters_of(word):
        return Finding(Kind.MISSING, tr("“{word}” has no letters to find.", word=word), (), word)
    if near is None:
        return Finding(Kind.MISSING, tr("“{word}” is not in the grid.", word=word), (), word)
    message = tr(
        "“{word}” is not in the grid. With one letter wrong, {spelled} is at row {row}, column "
        "{column} --> row {end_row}, column {end_column}.",
        word=word,
        **_span_fields(grid, near),
    )
    return Finding(Kind.MISSING, message, (near,), word)


def _rude(grid: Grid, cover: Cover, rude: tuple[str, ...]) -> list[Finding]:
    matches = Lines.of(grid, fold_loosely).find(patterns_of(rude, fold_loosely))
    spans = [span for _, span in matches if not cover.holds(span)]
    spans.sort(key=lambda span: span.start)
    if not spans:
        return []
    if len(spans) == 1:
        message = tr(
            "The rude word {spelled} is at row {row}, column {column} --> row {end_row}, column "
            "{end_column}.",
            **_span_fields(grid, spans[0]),
        )
        return [Finding(Kind.RUDE, message, tuple(spans))]
    named = [
        tr(
            "{spelled} at row {row}, column {column} --> row {end_row}, column {end_column}",
            **_span_fields(grid, span),
        )
        for span in spans[:_MOST_RUDE_SHOWN]
    ]
    message = trn(
        "The grid holds {n} rude word, such as {words}.",
        "The grid holds {n} rude words, such as {words}.",
        len(spans),
        words="; ".join(named),
    )
    return [Finding(Kind.RUDE, message, tuple(spans))]
