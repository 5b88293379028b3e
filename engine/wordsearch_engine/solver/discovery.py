"""The dictionary words in a grid that came without a list."""

from wordsearch_engine.model.grid import Grid, Span
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.text import fold_loosely
from wordsearch_engine.solver.audit import rude_patterns
from wordsearch_engine.solver.lexicon import Lexicon, bundled_lexicon
from wordsearch_engine.solver.lines import AXES, GAP, Lines
from wordsearch_engine.solver.search import find_words

SHORTEST_DISCOVERED = 3


def discover(
    grid: Grid,
    shortest: int = SHORTEST_DISCOVERED,
    report: Report = unreported,
    *,
    lexicon: Lexicon | None = None,
    language: str = "en",
) -> dict[str, list[Span]]:
    """Each word and its occurrences, longest first. Rude words are left out.

    The words are English unless a `lexicon` is given, whose keys have no accents.
    """
    lexicon, seen = lexicon or bundled_lexicon(), set()
    is_prefix: dict[str, bool] = {}
    for done, (_, text, _) in enumerate(Lines.of(grid, fold_loosely).axes()):
        for line in f"{text}{GAP}{text[::-1]}".split(GAP):
            report(done, len(AXES))
            for start in range(len(line) - shortest + 1):
                for end in range(start + shortest, len(line) + 1):
                    run = line[start:end]
                    if run not in is_prefix:
                        is_prefix[run] = lexicon.has_prefix(run)
                        if is_prefix[run] and run in lexicon:
                            seen.add(run)
                    if not is_prefix[run]:
                        break
    rude = rude_patterns(language)
    words = sorted((w for w in seen if not rude.holds(w)), key=lambda w: (-len(w), w))
    found = zip(words, find_words(grid, words), strict=True)
    return {word.upper(): spans for word, spans in found if spans}
