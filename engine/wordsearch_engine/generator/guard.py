"""A quick look around newly written cells, so that the search rarely fails the full audit."""

from collections.abc import Sequence
from typing import Any

from wordsearch_engine.solver.audit import Auditor
from wordsearch_engine.solver.lines import GAP, Patterns

# Longer words hardly ever arise by accident, and the audit catches those that do.
_REACH = 5
_WINDOW = 2 * _REACH + 2


class _Symbols(dict[str, str]):
    def __init__(self, auditor: Auditor) -> None:
        self._auditor = auditor

    def __missing__(self, letter: str) -> str:
        self[letter] = self._auditor.symbol(letter)
        return self[letter]


class Guard:
    def __init__(self, rows: int, stride: int, auditor: Auditor) -> None:
        self.watched: Sequence[Patterns[Any]] = (auditor.rude, auditor.copies)
        self._screen = auditor.screen or ()
        self._steps = (1, stride, stride + 1, stride - 1)
        self._margin = (_REACH + 1) * (stride + 1)
        self._symbol = _Symbols(auditor)
        self.symbols = [GAP] * (rows * stride + 2 * self._margin)

    @property
    def cells(self) -> list[str]:
        """A copy of the symbols, indexed as the board's cells are."""
        return self.symbols[self._margin : -self._margin]

    def watch_screen(self) -> None:
        """From now on, object to the words that the first placing does not look for too."""
        self.watched = (*self.watched, *(x for x in self._screen if x not in self.watched))

    def write(self, cell: int, letter: str) -> None:
        self.symbols[cell + self._margin] = self._symbol[letter]

    def write_all(self, cells: Sequence[str | None]) -> None:
        symbol = self._symbol
        self.symbols[self._margin : -self._margin] = [symbol[x] if x else GAP for x in cells]

    def erase(self, cell: int) -> None:
        self.symbols[cell + self._margin] = GAP

    def objects_to_cell(self, cell: int) -> bool:
        return self._spells_across([cell], self._steps)

    def objects_to_word(self, low: int, step: int, length: int, fresh: Sequence[int]) -> bool:
        """Whether the fresh cells help spell anything that is not wholly inside the word."""
        if not self.watched:
            return False
        first = low + self._margin - _REACH * step
        line = "".join(self.symbols[first : first + (length + 2 * _REACH) * step : step])
        for patterns in self.watched:
            for last, (size, _) in patterns.search(line):
                start, end = last - size + 1 - _REACH, last - _REACH
                if (start < 0 or end >= length) and any(
                    start <= (cell - low) // step <= end for cell in fresh
                ):
                    return True
        return self._spells_across(fresh, [other for other in self._steps if other != step], 2)

    def _spells_across(self, cells: Sequence[int], steps: Sequence[int], shortest: int = 1) -> bool:
        symbols, windows = self.symbols, []
        reaches = [(step, _REACH * step) for step in steps]
        for cell in cells:
            centre = cell + self._margin
            for step, reach in reaches:
                if shortest == 1 or symbols[centre - step] != GAP or symbols[centre + step] != GAP:
                    windows += symbols[centre - reach : centre + reach + 1 : step]
                    windows.append(GAP)
        if not windows:
            return False
        text = "".join(windows)
        for patterns in self.watched:
            for last, (size, _) in patterns.search(text):
                if size >= shortest and 0 <= last % _WINDOW - _REACH < size:
                    return True
        return False
