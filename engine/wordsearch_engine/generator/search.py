"""The stages of a search at one size, from the cheap and tidy to the slow and desperate."""

from collections.abc import Callable
from enum import IntEnum

from wordsearch_engine.generator.alphabets import Filler
from wordsearch_engine.generator.backtracking import is_plainly_impossible, search_exhaustively
from wordsearch_engine.generator.board import Board, Task
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.finishing import Arrangement, Finisher
from wordsearch_engine.generator.packing import pack
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.text import Letters

_LEAST_STEPS = 900_000
_MOST_STEPS = 3_000_000
_STEPS_PER_EXTRA_WORD = 70_000
_ORDINARY_LIST = 20
_STEPS_PER_CELL = 10_000
_PROOF_STEPS = 130_000
_REPAIR_STEPS = 300_000

FirstStage = Callable[[Board, Chance, Budget], None]


class Effort(IntEnum):
    """Each effort starts with the very steps of the one before, so a quick success is a promise."""

    QUICK = 0
    THOROUGH = 1
    LAST_RESORT = 2


class Search:
    def __init__(
        self,
        task: Task,
        first_stage: FirstStage,
        filler: Filler,
        seed: int,
        report: Report,
        message: Letters = (),
        only_geometry_refuses: bool = False,
    ) -> None:
        self.proved_impossible = False
        self._task = task
        self._first_stage = first_stage
        self._only_geometry_refuses = only_geometry_refuses
        self._chance = Chance(seed)
        self._finisher = Finisher(task, message, filler, self._chance)
        extra = _STEPS_PER_EXTRA_WORD * max(0, len(task.words) - _ORDINARY_LIST)
        self._steps = min(
            _LEAST_STEPS + extra, _MOST_STEPS, _STEPS_PER_CELL * sum(map(sum, task.mask))
        )
        self._budget = Budget(self._steps, report)

    def run(self, effort: Effort) -> Arrangement | None:
        board = self._place_words(effort)
        return self._finisher.finish(board, self._budget, _REPAIR_STEPS) if board else None

    def _share(self, percent: int) -> Budget:
        return self._budget.allow(self._steps * percent // 100)

    def _place_words(self, effort: Effort) -> Board | None:
        board = Board(self._task)
        if is_plainly_impossible(board):
            self.proved_impossible = True
            return None
        self._first_stage(board, self._chance, self._share(2))
        if pack(board, self._chance, self._share(8)):
            return board
        if effort is Effort.QUICK:
            return None

        lax = self._lax_board(board)
        exact = Board(self._task)
        exact.may_nest, exact.guard.watched = lax.may_nest, ()
        exists = search_exhaustively(exact, self._budget.allow(_PROOF_STEPS))
        if exists is False:
            self.proved_impossible = True
            return None
        hopeless = len(board.missing()) > 3 + len(board.words) // 8
        if not hopeless and pack(board, self._chance, self._share(65)):
            return board
        if effort is Effort.THOROUGH:
            return None
        if (exists or not hopeless) and pack(lax, self._chance, self._share(12)):
            return lax
        return exact if exists else None

    def _lax_board(self, strict: Board) -> Board:
        """The same position, but stray copies may now arise, to be mended or reported later."""
        board = Board(self._task)
        board.restore(strict.snapshot())
        board.may_nest = self._only_geometry_refuses
        board.guard.watched = () if self._only_geometry_refuses else (self._task.auditor.rude,)
        return board
