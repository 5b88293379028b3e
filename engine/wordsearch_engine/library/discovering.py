"""The words in a grid that came without a list, in the language that the grid is in."""

from functools import cache

from wordsearch_engine.library.frequencies import FREQUENCY_LANGUAGES, commonness
from wordsearch_engine.model.grid import Grid, Span
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.text import fold_loosely
from wordsearch_engine.solver.discovery import SHORTEST_DISCOVERED, discover
from wordsearch_engine.solver.lexicon import Lexicon

_TELLING = 5
"""Shorter words turn up by chance in any language."""
_SAMPLE_SIDE = 40
_CLEARLY_MORE = 1.5


def discover_words(
    grid: Grid, shortest: int = SHORTEST_DISCOVERED, language: str = "", report: Report = unreported
) -> dict[str, list[Span]]:
    """In English, unless the language given or the long words in the grid say otherwise."""
    code = language.partition("-")[0]
    code = code if code in FREQUENCY_LANGUAGES else _language_of(grid)
    lexicon = None if code == "en" else _common_words(code)
    return discover(grid, shortest, report, lexicon=lexicon, language=code)


def _language_of(grid: Grid) -> str:
    corner = Grid(tuple(row[:_SAMPLE_SIDE] for row in grid.cells[:_SAMPLE_SIDE]))

    def evidence(code: str) -> float:
        words = discover(corner, _TELLING, lexicon=_common_words(code), language=code)
        letters = sum((len(word) - _TELLING + 1) ** 2 for word in words)
        return _CLEARLY_MORE * (letters + 1) if code == "en" else letters

    return max(FREQUENCY_LANGUAGES, key=evidence)


@cache
def _common_words(code: str) -> Lexicon:
    words = "\n".join(filter(str.isalpha, commonness(code)))
    plain = words.translate({ord(x): fold_loosely(x) for x in set(words) if not x.isascii()})
    return Lexicon("\n".join(sorted(set(plain.split()))))
