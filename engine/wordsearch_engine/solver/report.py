"""Solving a whole word list, and what a teacher should know about the result."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import islice

from wordsearch_engine.model.grid import Grid, Position, Span
from wordsearch_engine.model.puzzle import Placement, Puzzle
from wordsearch_engine.model.text import fold, fold_loosely, letters_of
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.solver.audit import rude_patterns
from wordsearch_engine.solver.lines import Lines, Patterns, symbol
from wordsearch_engine.solver.search import describe, find_words, spellings

_MOST_RUDE_SHOWN = 20
_MOST_NEAR_MATCHES = 100
_MOST_NEAR_CANDIDATES = 100_000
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


def solve(grid: Grid, words: Sequence[str], language: str = "") -> Puzzle:
    """The grid with every occurrence of the words, less those lying inside a longer word.

    RAIN inside RAINBOW is kept only when RAIN has no place of its own.
    """
    words = list(dict.fromkeys(words))
    found = find_words(grid, words, language)
    cover = _Cover(found)
    placements = [
        Placement(word, span)
        for word, spans in zip(words, found, strict=True)
        for span in cover.own(spans) or spans
    ]
    return Puzzle(grid, tuple(placements))


def examine(
    grid: Grid,
    words: Sequence[str],
    found: Sequence[Sequence[Span]],
    language: str = "",
    blocked: tuple[str, ...] = (),
) -> list[Finding]:
    """Words that are missing or repeated, and rude words. `found` is what `find_words` gave."""
    cover = _Cover(found)
    missing = [word for word, spans in zip(words, found, strict=True) if not spans]
    near = _near_matches(grid, missing[:_MOST_NEAR_MATCHES], language)
    findings = [_missing(grid, word, near.get(word)) for word in missing]
    for word, spans in zip(words, found, strict=True):
        if len(own := cover.own(spans)) > 1:
            message = tr("“{word}” occurs {count} times.", word=word, count=len(own))
            findings.append(Finding(Kind.REPEATED, message, tuple(own), word))
    return findings + _rude(grid, cover, language, blocked)


class _Cover:
    """Which occurrences run through which cells."""

    def __init__(self, found: Sequence[Sequence[Span]]) -> None:
        self._through: defaultdict[Position, set[Span]] = defaultdict(set)
        for spans in found:
            for span in spans:
                for position in span.positions:
                    self._through[position].add(span)

    def holders(self, span: Span) -> set[Span]:
        return self._through[span.start] & self._through[span.end]

    def own(self, spans: Sequence[Span]) -> list[Span]:
        """Those that do not lie inside a longer word."""
        return [s for s in spans if all(h.length == s.length for h in self.holders(s))]


def _near_matches(grid: Grid, words: Sequence[str], language: str) -> dict[str, Span]:
    """For each word, a run of cells that spells it with one letter wrong."""
    if not words:
        return {}
    key = partial(fold, language=language)
    alphabet = sorted({symbol(key(cell)) for cell in set().union(*grid.cells) if cell})
    slips = Patterns(
        (form[:index] + wrong + form[index + 1 :], word)
        for word in words
        for form in spellings(word, language, key)
        if _SHORTEST_NEAR_MATCH <= len(form) <= max(grid.rows, grid.columns)
        for index in range(len(form))
        for wrong in alphabet
    )
    near: dict[str, Span] = {}
    for word, span in islice(Lines.of(grid, key).find(slips), _MOST_NEAR_CANDIDATES):
        near.setdefault(word, span)
    return near


def _missing(grid: Grid, word: str, near: Span | None) -> Finding:
    if not letters_of(word):
        return Finding(Kind.MISSING, tr("“{word}” has no letters to find.", word=word), (), word)
    if near is None:
        return Finding(Kind.MISSING, tr("“{word}” is not in the grid.", word=word), (), word)
    message = tr(
        "“{word}” is not in the grid. With one letter wrong, {spelled} is at {where}.",
        word=word,
        spelled="".join(grid.read(near)),
        where=describe(near),
    )
    return Finding(Kind.MISSING, message, (near,), word)


def _rude(grid: Grid, cover: _Cover, language: str, blocked: tuple[str, ...]) -> list[Finding]:
    matches = Lines.of(grid, fold_loosely).find(rude_patterns(language, blocked))
    spans = [span for _, span in matches if not cover.holders(span)]
    spans.sort(key=lambda span: span.start)
    findings = []
    for span in spans[:_MOST_RUDE_SHOWN]:
        spelled, where = "".join(grid.read(span)), describe(span)
        message = tr("The rude word {spelled} is at {where}.", spelled=spelled, where=where)
        findings.append(Finding(Kind.RUDE, message, (span,)))
    if (more := len(spans) - _MOST_RUDE_SHOWN) > 0:
        message = trn("There is {n} more rude word.", "There are {n} more rude words.", more)
        findings.append(Finding(Kind.RUDE, message))
    return findings
