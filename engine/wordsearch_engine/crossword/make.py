"""The crossword's front door: words in, a puzzle or a refusal out.

Saved class sets are remade from their seeds, so nothing in this package may change a grid that a
release has made.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsearch_engine.crossword.canvas import ACROSS
from wordsearch_engine.crossword.layout import Box, Codes, Layout
from wordsearch_engine.crossword.mystery import check_letters, mystery_squares, used_up
from wordsearch_engine.crossword.pieces import Weaver, packed
from wordsearch_engine.crossword.words import Matching, Word, usable
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.refusals import no_fit, too_long
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.limits import MAX_SIDE, MIN_SIDE
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Placement, Puzzle
from wordsearch_engine.model.translation import tr
from wordsearch_engine.scrabble.board import Board, Tile

_LARGEST = (MAX_SIDE, MAX_SIDE)
_MOST_COLUMNS_ABOVE_CLUES = 22
"""So many squares of 8 mm cross a page. A larger grid has the page to itself, and stands tall."""
_SQUARISH = 2
_STEPS_EXPECTED_PER_WORD = 2000


class Terms(NamedTuple):
    size: Box | None = None
    """The most rows and columns that the grid may take."""
    right_to_left: bool = False
    matching: Matching = Matching()
    mystery: Word = Word("", ())
    purpose: str = "crossword"
    """Another purpose gets another grid from the same seed."""
    turn: int = 0
    """Many seeds find one best grid. Pupils' turns, from 1, keep theirs apart at a small cost."""


def make_crossword(
    listed: Iterable[Word], seed: int, terms: Terms, report: Report = unreported
) -> Puzzle:
    """Placements come in the order of the list. The mystery word is the puzzle's message."""
    words, notices = usable(listed)
    mystery, matching = terms.mystery, terms.matching
    _check_size(terms.size)
    check_letters(mystery, words, matching)
    if mystery.text and not mystery.letters:
        notices.append(Notice("empty_message"))
    budget = Budget(len(words) * _STEPS_EXPECTED_PER_WORD, report)
    reserved: set[str] = set()
    while True:
        codes = _codes(words, matching, reserved, mystery)
        layout, pieces = _arrange(words, codes, terms, Chance(seed, terms.purpose), budget)
        spans = _spans(layout, terms.right_to_left)
        grid = _grid(layout, words, spans, matching)
        if not (scarce := used_up(mystery, grid, matching)):
            break
        reserved |= scarce
    _audit(grid, words, spans, matching, len(pieces))
    if len(pieces) > 1:
        smallest = min(pieces, key=lambda piece: len(piece.words))
        notices.append(Notice.of("pieces", words[smallest.words[0].word].text, count=len(pieces)))
    placements = tuple(map(Placement, (word.text for word in words), spans))
    squares = mystery_squares(mystery, grid, spans, matching, terms.right_to_left)
    return Puzzle(grid, placements, seed, tuple(notices), mystery.text if squares else "", squares)


def _check_size(size: Box | None) -> None:
    if size and not all(MIN_SIDE <= side <= MAX_SIDE for side in size):
        message = tr(
            "That size cannot be made; choose {least} to {most} rows and columns.",
            least=MIN_SIDE,
            most=MAX_SIDE,
        )
        raise InputError("grid_size", message)


def _codes(words: list[Word], matching: Matching, reserved: set[str], mystery: Word) -> list[Codes]:
    """A letter that is reserved for the mystery word gets a code of its own, so none crosses it."""
    wanted = [key for key in map(matching.key, mystery.letters) if key in reserved]
    codes: dict[str | int, int] = {}

    def code(letter: str) -> int:
        key = matching.key(letter)
        if key not in wanted:
            return codes.setdefault(key, len(codes))
        wanted.remove(key)
        return codes.setdefault(len(codes), len(codes))

    return [[code(letter) for letter in word.letters] for word in words]


def _arrange(
    words: list[Word], codes: list[Codes], terms: Terms, chance: Chance, budget: Budget
) -> tuple[Layout, list[Layout]]:
    """The grid is first made with no thought of the size, so its own size is sure to work."""
    size = terms.size
    longest = max(words, key=lambda word: len(word.letters))
    if len(longest.letters) > MAX_SIDE:
        raise too_long(longest.text, *_LARGEST, None)
    pieces = Weaver(codes, _LARGEST, chance, budget, terms.turn).pieces()
    free = packed(pieces, _LARGEST)
    if free is None:
        raise no_fit(False, *(size or _LARGEST), None)
    limit, side = size or _LARGEST, max(free.rows, free.columns)
    if layout := _upright(free, limit, chance):
        return layout, pieces
    if len(longest.letters) > max(limit):
        raise too_long(longest.text, *limit, side)
    tighter = Weaver(codes, limit, chance, budget, terms.turn).pieces()
    squeezed = packed(tighter, limit) if len(tighter) <= len(pieces) else None
    if squeezed and (layout := _upright(squeezed, limit, chance)):
        return layout, tighter
    raise no_fit(False, *limit, side)


def _upright(layout: Layout, limit: Box, chance: Chance) -> Layout | None:
    """Turned the way that suits the page, of those that fit. The seed turns a squarish one."""
    turns = [turn for turn in chance.shuffled([layout, layout.turned()]) if turn.fits(limit)]
    if turns and abs(layout.rows - layout.columns) <= _SQUARISH:
        return turns[0]
    is_large = max(layout.rows, layout.columns) > _MOST_COLUMNS_ABOVE_CLUES
    return min(turns, key=lambda turn: turn.columns if is_large else turn.rows, default=None)


def _spans(layout: Layout, right_to_left: bool) -> list[Span]:
    across = Direction.W if right_to_left else Direction.E
    return [
        Span(
            laid.row,
            layout.columns - 1 - laid.column if right_to_left else laid.column,
            across if laid.way == ACROSS else Direction.S,
            laid.length,
        )
        for laid in sorted(layout.words)
    ]


def _grid(layout: Layout, words: list[Word], spans: list[Span], matching: Matching) -> Grid:
    held: dict[Position, str] = {}
    for word, span in zip(words, spans, strict=True):
        for square, letter in zip(span.positions, word.letters, strict=True):
            held[square] = matching.shared(held.get(square, letter), letter)
    return Grid.from_cells(
        [held.get((row, column)) for column in range(layout.columns)] for row in range(layout.rows)
    )


def _audit(
    grid: Grid, words: Sequence[Word], spans: Sequence[Span], matching: Matching, pieces: int
) -> None:
    """By the Scrabble checker's rule, which shares no code with the search: each run is a word."""
    tiles = (Tile(*square, matching.key(letter)) for square, letter in grid.letters())
    board = Board(grid.rows, grid.columns, tuple(tiles))
    runs = {span.reversed() if span.direction is Direction.W else span for span in spans}
    spelled = ["".join(map(matching.key, word.letters)) for word in words]
    if (
        set(board.runs()) != runs
        or len(runs) != len(words)
        or list(map(board.spell, spans)) != spelled
        or len(board.groups()) != pieces
    ):
        raise AssertionError(f"the crossword fails its audit: {grid.text_rows()}")
