"""From placed words to a full grid that passes the audit: the message, the filler, and repairs."""

from dataclasses import dataclass

from wordsearch_engine.generator.alphabets import Filler
from wordsearch_engine.generator.board import Board, Task, starts
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.guard import Guard
from wordsearch_engine.generator.packing import pack
from wordsearch_engine.model.grid import Grid, Position, Span
from wordsearch_engine.model.text import Letters
from wordsearch_engine.solver.audit import Fault, Offence

_MOST_MOVES = 600
_MOVE_STEPS = 15_000
_REDRAW_ROUNDS = 12
_TELLTALE_COPIES = 2
_WEIGHTED_REDRAWS = 3
_SHORTEST_NEAR_MISS = 3


@dataclass(frozen=True)
class Arrangement:
    grid: Grid
    spans: list[Span]
    message_cells: list[Position]
    offences: list[Offence]
    pinned: list[int]

    @property
    def badness(self) -> tuple[int, ...]:
        return tuple(sum(o.fault is fault for o in self.offences) for fault in Fault)


class Finisher:
    def __init__(self, task: Task, message: Letters, filler: Filler, chance: Chance) -> None:
        self._task = task
        self._message = message
        self._filler = filler
        self._chance = chance

    def finish(self, board: Board, budget: Budget, steps: int) -> Arrangement:
        """Fill a complete board, moving words for as long as that makes the audit no worse."""
        best, kept = self._attempt(board), board.snapshot()
        cost = 20 + board.rows * board.columns // 3
        for _ in range(_MOST_MOVES if board.movable else 0):
            if not best.offences or steps <= 0:
                break
            before = budget.spent
            budget.spend(cost)
            if self._move_a_word(board, best, budget.allow(_MOVE_STEPS)):
                attempt = self._attempt(board)
                budget.spend(cost * (1 + len(attempt.offences)))
                if attempt.badness <= best.badness:
                    best, kept = attempt, board.snapshot()
            board.restore(kept)
            steps -= budget.spent - before
        return self._attempt(board, fill_anyway=True) if self._is_unfilled(best, board) else best

    @staticmethod
    def _is_unfilled(arrangement: Arrangement, board: Board) -> bool:
        absent = sum(row.count(None) for row in arrangement.grid.cells)
        return absent + board.inside.bit_count() > board.rows * board.columns

    def _attempt(self, board: Board, fill_anyway: bool = False) -> Arrangement:
        """Filler cannot mend what words and message spell, so it is drawn only if they pass."""
        cells: list[str | None] = [None] * (board.rows * board.stride)
        slots = [slot for slot in board.slots if slot]
        for word, slot in enumerate(slots):
            for cell, letter in board.letters(word, slot):
                cells[cell] = letter
        spare = bin(board.inside & ~board.used)[:1:-1]
        leftover = [cell for cell, bit in enumerate(spare) if bit == "1"]
        message, free = leftover[: len(self._message)], leftover[len(self._message) :]
        for cell, letter in zip(message, self._message, strict=True):
            cells[cell] = letter
        spans = [board.span(slot) for slot in slots]
        positions = [divmod(cell, board.stride) for cell in message]

        def audited() -> Arrangement:
            rows = range(0, len(cells), board.stride)
            grid = Grid.from_cells(cells[start : start + board.columns] for start in rows)
            offences = self._task.auditor.offences(grid, spans)
            return Arrangement(grid, spans, positions, offences, board.pinned)

        result = audited()
        if result.offences and not fill_anyway:
            return result
        self._draw_filler(board, cells, free)
        result = audited()
        for _ in range(_REDRAW_ROUNDS):
            if not result.offences or not self._redraw(board, cells, set(free), result):
                break
            result = audited()
        return result

    def _draw_filler(self, board: Board, cells: list[str | None], free: list[int]) -> None:
        chance, filler = self._chance, self._filler
        for cell in free:
            cells[cell] = chance.choice(filler.pool)
        if filler.near_misses:
            self._write_near_misses(board, cells, free)
        telltales = (filler.telltale * _TELLTALE_COPIES)[: len(free) // 2]
        for letter, index in zip(telltales, chance.permutation(len(free)), strict=False):
            cells[free[index]] = letter

    def _write_near_misses(self, board: Board, cells: list[str | None], free: list[int]) -> None:
        """False starts: the beginning of a word, which ordinary filler then breaks off."""
        chance, room = self._chance, sum(1 << cell for cell in free)
        for word in chance.shuffled(board.words) * 2:
            if len(word) <= _SHORTEST_NEAR_MISS:
                continue
            start = word[: _SHORTEST_NEAR_MISS + chance.below(len(word) - _SHORTEST_NEAR_MISS)]
            lane = chance.choice(board.lanes)
            if places := starts([room] * len(start), lane.step):
                low = chance.bit(places)
                for index, letter in enumerate(start[::-1] if lane.backwards else start):
                    cells[low + index * lane.step] = letter
                room &= ~(board.run(len(start), lane.step) << low)

    def _redraw(
        self, board: Board, cells: list[str | None], free: set[int], result: Arrangement
    ) -> bool:
        """Change one filler letter in each offence. False if none of them holds any filler."""
        chance, pool = self._chance, self._filler.pool
        guard = Guard(board.rows, board.stride, self._task.auditor)
        for cell, letter in enumerate(cells):
            if letter:
                guard.write(cell, letter)
        alphabet = sorted(set(pool))
        changed: set[int] = set()
        for offence in result.offences:
            mendable = [c for r, k in offence.span.positions if (c := r * board.stride + k) in free]
            if not mendable or changed.intersection(mendable):
                continue
            cell = chance.choice(mendable)
            changed.add(cell)
            draws = [chance.choice(pool) for _ in range(_WEIGHTED_REDRAWS)]
            turn = chance.below(len(alphabet))
            for letter in (*draws, *alphabet[turn:], *alphabet[:turn]):
                if letter != result.grid.at(divmod(cell, board.stride)):
                    cells[cell] = letter
                    guard.write(cell, letter)
                    if not guard.objects_to_cell(cell):
                        break
        return bool(changed)

    def _move_a_word(self, board: Board, current: Arrangement, budget: Budget) -> bool:
        """Move a word out of an offence, or across one that the message or the filler made."""
        chance = self._chance
        worst = [o for o in current.offences if o.fault is current.offences[0].fault]
        area = sum(1 << r * board.stride + c for r, c in chance.choice(worst).span.positions)
        involved = [w for w in board.movable if (slot := board.slots[w]) and slot.mask & area]
        word = chance.choice(involved if involved and not chance.one_in(4) else board.movable)
        board.remove([word])
        options = []
        for lane, fit in zip(board.lanes, board.fits(word, board.lanes), strict=True):
            across = 0
            for index in range(len(board.words[word]) if word not in involved else 0):
                across |= area >> index * lane.step
            if fit:
                options.append((lane, fit & across if chance.one_in(2) and fit & across else fit))
        if options:
            lane, places = chance.choice(options)
            board.try_place(word, board.slot(word, lane, chance.bit(places)))
        return pack(board, chance, budget)
