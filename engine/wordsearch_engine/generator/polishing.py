"""A second look at a finished grid with a shape or a message, which both crowd the words.

Nothing moves unless the message can be read off, or the words have lost their mix of directions.
"""

from collections import Counter
from dataclasses import replace

from wordsearch_engine.generator.board import Board, Lane, Task
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.finishing import Arrangement, Finisher
from wordsearch_engine.generator.leftovers import (
    ExactPacker,
    distance,
    legible_runs,
    message_cells,
    move_across_message,
    place_sharing,
    surplus,
)
from wordsearch_engine.generator.packing import pack, take_out_some, tolerates
from wordsearch_engine.generator.rules import Rules
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.recipe import MessageFit
from wordsearch_engine.solver.audit import Auditor
from wordsearch_engine.solver.lines import GAP, Patterns

_ROUNDS = 3
_STEPS_PER_WORD = 6_000
_MOST_STEPS = 120_000
_REPAIR_STEPS = 100_000
_FLAW_COST = 2
_OFF_COST = 2
_PIECE = 4


class Polisher:
    def __init__(self, rules: Rules, found: Arrangement, report: Report) -> None:
        self._rules = rules
        self._found = found
        self._is_exact = bool(rules.message) and not found.filler_count
        # Words with fewer letters than the message cannot break it up, however they lie.
        can_hide = 0 < len(rules.message) <= rules.letter_count
        self._hides_message = can_hide and rules.recipe.message_fit is not MessageFit.FIRST
        self._task = self._task_of(found)
        self._legibility = _Legibility(rules, self._task.auditor)
        self._chance = Chance(rules.recipe.seed, "polish")
        self._steps = min(_STEPS_PER_WORD * len(found.spans), _MOST_STEPS)
        self._budget = Budget(_ROUNDS * self._steps, report)
        packer = ExactPacker().pack if self._is_exact else pack
        self._finisher = Finisher(self._task, rules.message, rules.filler, self._chance, packer)

    def polished(self) -> Arrangement:
        """The best grid that can be found at the same size, and exact if this one is."""
        board, best = self._board(self._task), self._found
        least = self._flaws(board)
        for _ in range(_ROUNDS):
            if least and self._improve(board, least):
                found = self._finisher.finish(board, self._budget, _REPAIR_STEPS)
                if (found.badness, self._flaws(board)) < (best.badness, least):
                    best, least = found, self._flaws(board)
        return best

    def _task_of(self, found: Arrangement) -> Task:
        task = self._rules.task([[x is not None for x in row] for row in found.grid.cells])
        pins = {word: found.spans[word] for word in found.pinned}
        return replace(task, pins=pins, unlisted=() if self._is_exact else task.unlisted)

    def _board(self, task: Task) -> Board:
        board = Board(task)
        for word in board.movable:
            if slot := board.slot_at(word, self._found.spans[word]):
                board.place(word, slot)
        return board

    def _flaws(self, board: Board) -> int:
        unfair = sum(map(abs, _imbalance(board).values()))
        return unfair + (self._legibility.of(board) if self._hides_message else 0)

    def _improve(self, board: Board, to_beat: int) -> bool:
        """Leaves the board at the position with the fewest flaws. True if it beats that many."""
        budget = self._budget.allow(self._steps)
        least = self._flaws(board)
        cost = _FLAW_COST * least
        best = kept = board.snapshot()
        while least and board.movable and not budget.exhausted:
            self._move(board, budget)
            off = distance(board) if self._is_exact else int(not board.is_complete)
            if off and not self._is_exact:
                board.restore(kept)
                continue
            flaws = self._flaws(board)
            if not off and flaws < least and self._needs_no_mending(board):
                least, best = flaws, board.snapshot()
            new_cost = _FLAW_COST * flaws + _OFF_COST * off
            if tolerates(new_cost - cost, self._chance):
                cost, kept = new_cost, board.snapshot()
            else:
                board.restore(kept)
        board.restore(best)
        return least < to_beat

    def _needs_no_mending(self, board: Board) -> bool:
        """Mending moves words, which would undo the polish."""
        return self._finisher.unfilled(board).badness <= self._found.badness

    def _move(self, board: Board, budget: Budget) -> None:
        chance = self._chance
        if not self._is_exact and self._hides_message and chance.one_in(2):
            move_across_message(board, chance, budget)
            return
        for word in take_out_some(board, chance, budget):
            wanted = max(0, -surplus(board)) if self._is_exact else 0
            place_sharing(board, word, wanted, chance, _reluctance(board))


def _fair_shares(board: Board) -> dict[int, tuple[int, int]]:
    """For each axis, the fewest and most words: from 3/5 to 4/3 of an even share."""
    lanes, shares = len(board.lanes), {}
    for step, own in Counter(lane.step for lane in board.lanes).items():
        even = len(board.movable) * own
        shares[step] = 3 * even // (5 * lanes), -(-4 * even // (3 * lanes))
    return shares


def _uses(board: Board) -> Counter[int]:
    return Counter(slot.lane.step for word in board.movable if (slot := board.slots[word]))


def _imbalance(board: Board) -> dict[int, int]:
    """For each axis, the words beyond its fair share or, if negative, short of it."""
    uses = _uses(board)
    return {
        step: max(0, uses[step] - most) - max(0, fewest - uses[step])
        for step, (fewest, most) in _fair_shares(board).items()
    }


def _reluctance(board: Board) -> dict[Lane, int]:
    """1 for a lane that has all the words that it should, and -1 for one that lacks some."""
    uses, shares = _uses(board), _fair_shares(board)
    return {
        lane: (uses[lane.step] >= shares[lane.step][1]) - (uses[lane.step] < shares[lane.step][0])
        for lane in board.lanes
    }


class _Legibility:
    """How much of a hidden message can be read before the words are found."""

    def __init__(self, rules: Rules, auditor: Auditor) -> None:
        self._message = [auditor.symbol(letter) for letter in rules.message]
        said = "".join(self._message)
        words = GAP.join("".join(map(auditor.symbol, word)) for word in rules.chosen.letters)
        pieces = {said[start : start + _PIECE] for start in range(len(said) - _PIECE + 1)}
        self._pieces = Patterns(
            (piece, None) for piece in pieces if piece not in words and piece[::-1] not in words
        )

    def of(self, board: Board) -> int:
        """Three of its cells side by side, and pieces that the words' letters help to spell."""
        symbols = board.guard.cells
        for cell, letter in zip(message_cells(board), self._message, strict=False):
            symbols[cell] = letter
        rows = "".join(symbols)
        columns = (rows[first :: board.stride] for first in range(board.columns))
        spelled = self._pieces.search(GAP.join((rows, *columns)))
        return legible_runs(board) + sum(1 for _ in spelled)
