"""The classic rules: A-Z, a square, eight directions, and only geometry can refuse a list."""

from collections.abc import Sequence

from wordsearch_engine.generator.algorithm import ALGORITHMS
from wordsearch_engine.generator.alphabets import CLASSIC_FILLER
from wordsearch_engine.generator.backtracking import backtrack_in_order
from wordsearch_engine.generator.board import Task
from wordsearch_engine.generator.finishing import Arrangement
from wordsearch_engine.generator.refusals import no_fit, too_long
from wordsearch_engine.generator.search import Effort, Search
from wordsearch_engine.generator.sizing import comfortable_side
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.limits import MIN_SIDE
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.translation import tr
from wordsearch_engine.solver.audit import Auditor
from wordsearch_engine.solver.rude import patterns_of

MAX_CLASSIC_WORDS = 20
MAX_CLASSIC_SIDE = 25
# `generate` takes no algorithm number, so its grids are the first one's for good.
_ALGORITHM = ALGORITHMS[1]


def check_words(words: Sequence[str]) -> None:
    if not 1 <= len(words) <= MAX_CLASSIC_WORDS:
        message = tr(
            "The classic rules take 1 to {most} words, and this list has {count}; change the list.",
            most=MAX_CLASSIC_WORDS,
            count=len(words),
        )
        raise InputError("word_count", message)
    for word in words:
        if not (word.isascii() and word.isalpha()):
            message = tr(
                "“{word}” is not a word under the classic rules; use only the letters A to Z.",
                word=word,
            )
            raise InputError("invalid_word", message, word)
    capitals = [word.upper() for word in words]
    for index, word in enumerate(words):
        if capitals[index] in capitals[:index]:
            message = tr("“{word}” is in the list twice; remove one.", word=word)
            raise InputError("duplicate_word", message, word)


def size_refusal() -> InputError:
    message = tr(
        "The classic rules take a square grid; choose a size from {least} to {most}.",
        least=MIN_SIDE,
        most=MAX_CLASSIC_SIDE,
    )
    return InputError("grid_size", message)


def arrange_classic(
    words: Sequence[str], size: int | None, seed: int, report: Report, smallest: bool = False
) -> Arrangement:
    """Without a size, take a comfortable one, or the smallest that is quickly found to work."""
    check_words(words)
    if size is not None and not MIN_SIDE <= size <= MAX_CLASSIC_SIDE:
        raise size_refusal()
    longest = max(words, key=len)

    def first_that_works(least: int) -> int | None:
        sides = range(least, MAX_CLASSIC_SIDE + 1)
        return next((side for side in sides if fits_quickly(words, side, seed, report)), None)

    if size is None:
        comfortable = min(comfortable_side(sum(map(len, words))), MAX_CLASSIC_SIDE)
        size = first_that_works(MIN_SIDE if smallest else comfortable) or MAX_CLASSIC_SIDE
    if len(longest) > size:
        raise too_long(longest, size, size, first_that_works(size + 1))
    search = _search(words, size, seed, report)
    if arrangement := search.run(Effort.LAST_RESORT):
        return arrangement
    raise no_fit(search.proved_impossible, size, size, first_that_works(size + 1))


def fits_quickly(words: Sequence[str], side: int, seed: int, report: Report) -> bool:
    is_allowed = max(map(len, words)) <= side <= MAX_CLASSIC_SIDE
    return is_allowed and _search(words, side, seed, report).fits_quickly()


def _search(words: Sequence[str], side: int, seed: int, report: Report) -> Search:
    letters = [tuple(word.upper()) for word in words]
    key = _ALGORITHM.audit_key
    auditor = Auditor(letters, patterns_of(_ALGORITHM.rude_lists.words(["en"]), key), key)
    task = Task(letters, [[True] * side] * side, list(Direction), auditor)
    return Search(
        task, backtrack_in_order, CLASSIC_FILLER, seed, report, only_geometry_refuses=True
    )
