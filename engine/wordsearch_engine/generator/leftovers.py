"""Packing for a hidden message's sake: to leave exactly its cells, and to leave them scattered.

The moves are those of ordinary packing. Only the cost differs.
"""

from collections import Counter
from collections.abc import Sequence

from wordsearch_engine.generator.board import Board, Lane, run_of
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance, nth_bit
from wordsearch_engine.generator.packing import take_out_some, tolerates

_PLACES_TRIED = 4
_RUN_COST = 3
_SAME_WAY_COST = 2
_OFF_COST = 2


def surplus(board: Board) -> int:
    """How many more cells the words would leave than the message needs. Missing words count."""
    waiting = sum(len(board.words[word]) for word in board.missing())
    return board.capacity - board.used.bit_count() - waiting


def message_cells(board: Board) -> list[int]:
    """The first leftover cells in reading order, as many as the message has letters."""
    return leftover_cells(board)[: board.spare_cells]


def leftover_cells(board: Board) -> list[int]:
    lowest_first = bin(board.inside & ~board.used)[::-1]
    cells = [cell for cell, digit in enumerate(lowest_first) if digit == "1"]
    if board.message_is_leftwards:
        cells.sort(key=lambda cell: (cell // board.stride, -cell))
    return cells


def amid_message(board: Board, unlisted: Sequence[int]) -> list[int]:
    """Unlisted words with letters that a pupil would take for the message's."""
    if not board.spare_cells or not unlisted:
        return []
    last = message_cells(board)[-1]
    unmarked = (1 << last) - 1
    if board.message_is_leftwards:  # In the message's last row, the cells on its other side.
        unmarked ^= run_of(board.stride, 1) << last // board.stride * board.stride
    masks = [slot.mask if slot else 0 for slot in board.slots]
    for word, mask in enumerate(masks):
        if word not in unlisted:
            unmarked &= ~mask
    return [word for word in unlisted if masks[word] & unmarked]


def legible_runs(board: Board) -> int:
    """How many times three letters of the message stand side by side."""
    free = board.inside & ~board.used
    if free.bit_count() > board.spare_cells:
        end = nth_bit(free, board.spare_cells - 1) + 1
        if board.message_is_leftwards:  # Its last letters are at the far end of their row.
            end += -end % board.stride
        free &= (1 << end) - 1
    return (free & free >> 1 & free >> 2).bit_count()


class ExactPacker:
    def __init__(self, is_fussy: bool = False) -> None:
        """A fussy packer keeps a fair share of each direction, and so fails more often."""
        self._is_fussy = is_fussy
        self.nearest: int | None = None
        """The surplus closest to none that was seen with every word placed."""

    def pack(self, board: Board, chance: Chance, budget: Budget) -> bool:
        """Search until the words leave exactly the message's cells, or the budget is spent."""
        cost, kept = self._cost(board), board.snapshot()
        self._note(board)
        while distance(board) and board.movable and not budget.exhausted:
            _rearrange(board, chance, budget, is_exact=True)
            self._note(board)
            new_cost = self._cost(board)
            if not distance(board) or tolerates(new_cost - cost, chance):
                cost, kept = new_cost, board.snapshot()
            else:
                board.restore(kept)
        return not distance(board)

    def _cost(self, board: Board) -> int:
        return distance(board) + (_SAME_WAY_COST * _parallel(board) if self._is_fussy else 0)

    def _note(self, board: Board) -> None:
        if None not in board.slots:
            gap = surplus(board)
            if self.nearest is None or abs(gap) < abs(self.nearest):
                self.nearest = gap


def distance(board: Board) -> int:
    """How far the board is from an exact fit."""
    lengths = [len(board.words[word]) for word in board.missing()]
    return abs(surplus(board)) + sum(max(1, length // 3) for length in lengths)


def break_up(board: Board, chance: Chance, budget: Budget) -> None:
    """Move the words of a complete board until the message cannot be read before they are found."""
    cost, kept = _untidiness(board), board.snapshot()
    while legible_runs(board) and board.movable and not budget.exhausted:
        if chance.one_in(4):
            _rearrange(board, chance, budget, is_exact=False)
        else:
            move_across_message(board, chance, budget)
        new_cost = _untidiness(board)
        if board.is_complete and new_cost <= cost:
            cost, kept = new_cost, board.snapshot()
        else:
            board.restore(kept)


def break_up_exact(board: Board, chance: Chance, budget: Budget) -> None:
    """The same for an exact fit, where the way to a tidier one leads through inexact ones."""
    least = cost = _untidiness(board)
    best = kept = board.snapshot()
    while least and board.movable and not budget.exhausted:
        _rearrange(board, chance, budget, is_exact=True)
        off = distance(board)
        new_cost = _untidiness(board) + _OFF_COST * off
        if not off and new_cost < least:
            least, best = new_cost, board.snapshot()
        if tolerates(new_cost - cost, chance):
            cost, kept = new_cost, board.snapshot()
        else:
            board.restore(kept)
    board.restore(best)


def _untidiness(board: Board) -> int:
    return _RUN_COST * legible_runs(board) + _SAME_WAY_COST * _parallel(board)


def _parallel(board: Board) -> int:
    """Words beyond a fair share that lie parallel, as tight packing would have them all."""
    uses = Counter(slot.lane.step for slot in board.slots if slot)
    excess = 0
    for step, lanes in Counter(lane.step for lane in board.lanes).items():
        fair = len(board.words) * lanes // len(board.lanes) + 1
        excess += max(0, uses[step] - fair)
    return excess


def move_across_message(board: Board, chance: Chance, budget: Budget) -> None:
    word = chance.choice(board.movable)
    budget.spend(8 + board.effort(word))
    board.remove([word])
    last = message_cells(board)[-1]
    lane = chance.choice(board.lanes)
    (fit,) = board.fits(word, [lane])
    if early := fit & ((2 << last) - 1):
        board.try_place(word, board.slot(word, lane, chance.bit(early)))


def _rearrange(board: Board, chance: Chance, budget: Budget, *, is_exact: bool) -> None:
    words = take_out_some(board, chance, budget)
    for word in words:
        place_sharing(board, word, max(0, -surplus(board)) if is_exact else 0, chance)


def place_sharing(
    board: Board, word: int, wanted: int, chance: Chance, reluctance: dict[Lane, int] | None = None
) -> None:
    """Place a word where it shares as near to `wanted` cells with other words as it can.

    `reluctance` counts against a lane as that many cells would.
    """
    options: list[tuple[int, Lane, int]] = []
    for lane, fit in zip(board.lanes, board.fits(word, board.lanes), strict=True):
        at_least = [*board.crossing_counts(word, lane, fit), 0] if fit else []
        against = reluctance[lane] if reluctance else 0
        for shared in range(len(at_least) - 1):
            if places := at_least[shared] & ~at_least[shared + 1]:
                options.append((abs(shared - wanted) + against, lane, places))
    options = sorted(chance.shuffled(options), key=lambda option: option[0])
    for _, lane, places in options[:_PLACES_TRIED]:
        if board.try_place(word, board.slot(word, lane, chance.bit(places))):
            return
