"""From placed words to a full grid that passes the audit: the message, the filler, and repairs."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wordsearch_engine.generator.alphabets import Filler
from wordsearch_engine.generator.board import Board, Task, run_of, starts
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.guard import Guard
from wordsearch_engine.generator.leftovers import amid_message, leftover_cells, legible_runs
from wordsearch_engine.generator.packing import Packer, pack
from wordsearch_engine.model.grid import Grid, Position, Span
from wordsearch_engine.model.text import Letters
from wordsearch_engine.solver.audit import Fault, Offence

_AUDIT_STEPS = 40
_OFFENCE_STEPS = 8
_MOST_MENDABLE = 100
_WORSENING_ODDS = 40
_MOVE_STEPS = 15_000
_REDRAW_ROUNDS = 12
_TELLTALE_COPIES = 2
_WEIGHTED_REDRAWS = 3
_SHORTEST_NEAR_MISS = 3
_SCATTER_STEPS_PER_WORD = 2_000
_MOST_SCATTER_STEPS = 150_000
_SCATTER_ROUNDS = 4


@dataclass(frozen=True)
class Arrangement:
    grid: Grid
    spans: list[Span]
    message_cells: list[Position]
    offences: list[Offence]
    pinned: list[int]
    redraws: int = 0

    @property
    def badness(self) -> tuple[int, ...]:
        return tuple(sum(o.fault is fault for o in self.offences) for fault in Fault)

    @property
    def filler_count(self) -> int:
        used = {cell for span in self.spans for cell in span.positions}
        return sum(1 for _ in self.grid.letters()) - len(used) - len(self.message_cells)

    @property
    def first_offence(self) -> Position:
        return min(max(offence.span.start, offence.span.end) for offence in self.offences)


class Finisher:
    def __init__(
        self, task: Task, message: Letters, filler: Filler, chance: Chance, packer: Packer = pack
    ) -> None:
        self._task = task
        self._message = message
        self._pack = packer
        self._filler = filler
        self._chance = chance

    def finish(self, board: Board, budget: Budget, steps: int) -> Arrangement:
        """Fill a complete board, moving words until the audit passes or the steps run out."""
        best = current = self._attempt(board, fill_anyway=not self._message)
        best_position = position = board.snapshot()
        audit_cost = _AUDIT_STEPS + board.rows * board.columns // 4
        last_step = budget.spent + steps
        board.guard.watch_screen()  # Or on a tight board a moved word would go straight back.
        while (
            0 < len(best.offences) <= _MOST_MENDABLE and board.movable and budget.spent < last_step
        ):
            budget.spend(audit_cost)
            if self._move_a_word(board, current, budget.allow(_MOVE_STEPS)):
                attempt = self._attempt(board)
                cost = audit_cost + _OFFENCE_STEPS * len(attempt.offences)
                budget.spend(cost * max(attempt.redraws, 1))
                if self._accepts(attempt, current):
                    current, position = attempt, board.snapshot()
                if attempt.badness < best.badness:
                    best, best_position = attempt, board.snapshot()
            board.restore(position)
        board.restore(best_position)
        return self._attempt(board, fill_anyway=True) if self._is_unfilled(best, board) else best

    def finish_broken_up(
        self,
        board: Board,
        budget: Budget,
        steps: int,
        break_up: Callable[[Board, Chance, Budget], None],
    ) -> Arrangement:
        """Mending may bring the message's letters together again, so both may need repeating."""
        scatter_steps = min(_SCATTER_STEPS_PER_WORD * len(board.words), _MOST_SCATTER_STEPS)
        tries = []
        for _ in range(_SCATTER_ROUNDS):
            break_up(board, self._chance, budget.allow(scatter_steps))
            runs = legible_runs(board)
            tries.append((self.finish(board, budget, steps), legible_runs(board)))
            if legible_runs(board) <= runs or tries[-1][0].offences:
                break
        best, _ = min(tries, key=lambda tried: (tried[0].badness, tried[1]))
        return best

    def unfilled(self, board: Board) -> Arrangement:
        """A complete board's words and message, with the offences that no filler could mend."""
        _, _, audited = self._lay_out(board)
        return audited(0)

    def _accepts(self, attempt: Arrangement, current: Arrangement) -> bool:
        """Mending one offence shifts the message after it, so later ones must be let through."""
        if attempt.badness <= current.badness or self._chance.one_in(_WORSENING_ODDS):
            return True
        return attempt.first_offence > current.first_offence and self._chance.one_in(2)

    @staticmethod
    def _is_unfilled(arrangement: Arrangement, board: Board) -> bool:
        absent = sum(row.count(None) for row in arrangement.grid.cells)
        return absent + board.inside.bit_count() > board.rows * board.columns

    def refill(
        self, board: Board, kept: dict[Position, str], fixed: set[Position], spared: set[Position]
    ) -> Arrangement:
        """Fill a complete board with the `kept` letters, and new ones where there are none.

        Filler is redrawn as usual, but never in a `fixed` cell, nor for an offence that has a
        `spared` one.
        """
        cells, free, audited = self._lay_out(board)
        self._draw_filler(board, cells, free)
        for cell in free:
            cells[cell] = kept.get(divmod(cell, board.stride), cells[cell])
        spared = spared.intersection(divmod(cell, board.stride) for cell in free)
        loose = {cell for cell in free if divmod(cell, board.stride) not in fixed}
        result = audited(1)
        for _ in range(_REDRAW_ROUNDS):
            ours = [o for o in result.offences if spared.isdisjoint(o.span.positions)]
            if not ours or not self._redraw(board, cells, loose, replace(result, offences=ours)):
                break
            result = audited(1)
        return result

    def _attempt(self, board: Board, fill_anyway: bool = False) -> Arrangement:
        """Filler cannot mend what words and message spell, so it is drawn only if they pass."""
        cells, free, audited = self._lay_out(board)
        if not fill_anyway:
            result = audited(0)
            if result.offences:
                return result
        self._draw_filler(board, cells, free)
        result = audited(1)
        for _ in range(_REDRAW_ROUNDS):
            if not result.offences or not self._redraw(board, cells, set(free), result):
                break
            result = audited(result.redraws + 2)
        return result

    def _lay_out(
        self, board: Board
    ) -> tuple[list[str | None], list[int], Callable[[int], Arrangement]]:
        """The words and message in their cells, the cells still free, and an audit of them all."""
        cells: list[str | None] = [None] * (board.rows * board.stride)
        slots = [slot for slot in board.slots if slot]
        for word, slot in enumerate(slots):
            for cell, letter in board.letters(word, slot):
                cells[cell] = letter
        leftover = leftover_cells(board)
        message, free = leftover[: len(self._message)], leftover[len(self._message) :]
        for cell, letter in zip(message, self._message, strict=True):
            cells[cell] = letter
        spans = [board.span(slot) for slot in slots]
        positions = [divmod(cell, board.stride) for cell in message]
        misplaced = [
            Offence(Fault.AMID_MESSAGE, spans[word], word)
            for word in amid_message(board, self._task.unlisted)
        ]

        def audited(redraws: int) -> Arrangement:
            rows = range(0, len(cells), board.stride)
            grid = Grid.from_cells(cells[start : start + board.columns] for start in rows)
            offences = self._task.auditor.offences(grid, spans, set(positions)) + misplaced
            return Arrangement(grid, spans, positions, offences, board.pinned, redraws)

        return cells, free, audited

    def _draw_filler(self, board: Board, cells: list[str | None], free: list[int]) -> None:
        chance, filler = self._chance, self._filler
        for cell, letter in zip(free, chance.choices(filler.pool, len(free)), strict=True):
            cells[cell] = letter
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
                room &= ~(run_of(len(start), lane.step) << low)

    def _redraw(
        self, board: Board, cells: list[str | None], free: set[int], result: Arrangement
    ) -> bool:
        """Change one filler letter in each offence. False if none of them holds any filler."""
        chance, pool = self._chance, self._filler.pool
        guard = Guard(board.rows, board.stride, self._task.auditor)
        guard.watch_screen()
        guard.write_all(cells)
        alphabet = sorted(set(pool))
        changed: set[int] = set()
        for offence in result.offences:
            run = [row * board.stride + column for row, column in offence.span.positions]
            mendable = [cell for cell in run if cell in free]
            if not mendable or changed.intersection(mendable):
                continue
            cell = chance.choice(mendable)
            changed.add(cell)
            draws = chance.choices(pool, _WEIGHTED_REDRAWS)
            turn = chance.below(len(alphabet))
            for letter in (*draws, *alphabet[turn:], *alphabet[:turn]):
                if letter != result.grid.at(divmod(cell, board.stride)):
                    cells[cell] = letter
                    guard.write(cell, letter)
                    if not guard.objects_to_cell(cell):
                        break
        return bool(changed)

    def _move_a_word(self, board: Board, current: Arrangement, budget: Budget) -> bool:
        """Move a word out of an offence, or across one, after its first cell, to break it up."""
        chance = self._chance
        worst = [o for o in current.offences if o.fault is current.offences[0].fault]
        cells = sorted((worst[0] if chance.one_in(2) else chance.choice(worst)).span.positions)
        area = sum(1 << r * board.stride + c for r, c in cells)
        after_first = area & (area - 1)
        involved = board.touching(area)
        word = chance.choice(involved if involved and not chance.one_in(4) else board.movable)
        board.remove([word])
        options = []
        for lane, fit in zip(board.lanes, board.fits(word, board.lanes), strict=True):
            across = 0
            if word not in involved:
                for index in range(len(board.words[word])):
                    across |= after_first >> index * lane.step
            if fit:
                options.append((lane, fit & across if chance.one_in(2) and fit & across else fit))
        if options:
            lane, places = chance.choice(options)
            board.try_place(word, board.slot(word, lane, chance.bit(places)))
        return self._pack(board, chance, budget)
