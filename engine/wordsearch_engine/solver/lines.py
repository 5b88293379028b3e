"""A grid as four strings, one for each axis, in which words can be sought at C speed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Generic, TypeVar, cast

from wordsearch_engine.model.grid import Direction, Grid, Span

try:
    from ahocorasick import Automaton
except ImportError:
    from wordsearch_engine.solver.plain_automaton import Automaton

GAP = "\n"
AXES = (Direction.E, Direction.S, Direction.SE, Direction.SW)
_PRIVATE_USE = 0xF0000
_symbols: dict[str, str] = {}

Axis = tuple[Direction, str, Callable[[int], tuple[int, int]]]
Label = TypeVar("Label")


def symbol(key: str) -> str:
    """One character for a cell's key, so that offsets in a string count cells."""
    if len(key) == 1:
        return key
    return _symbols.setdefault(key, chr(_PRIVATE_USE + len(_symbols)))


class Patterns(Generic[Label]):
    """Strings of symbols to look for, forwards and backwards, in one pass."""

    def __init__(self, labelled: Iterable[tuple[str, Label]]) -> None:
        readings: defaultdict[str, list[tuple[Label, bool]]] = defaultdict(list)
        for pattern, label in labelled:
            if pattern:
                readings[pattern].append((label, False))
                if pattern != pattern[::-1]:
                    readings[pattern[::-1]].append((label, True))
        self._automaton = Automaton()
        for pattern, labels in readings.items():
            self._automaton.add_word(pattern, (len(pattern), labels))
        self._automaton.make_automaton()
        self._empty = not readings

    def holds(self, pattern: str) -> bool:
        _, labels = self._automaton.get(pattern, (0, []))
        return any(not backwards for _, backwards in labels)

    def search(self, text: str) -> Iterable[tuple[int, tuple[int, list[tuple[Label, bool]]]]]:
        """(last offset, (length, [(label, backwards), ...])) for each match."""
        return () if self._empty else self._automaton.iter(text)


class Lines:
    """Rows are laid end to end with a gap between, so each axis is a fixed stride."""

    def __init__(self, flat: str, columns: int) -> None:
        self.stride = columns + 1
        self._flat = flat

    @classmethod
    def of(cls, grid: Grid, key: Callable[[str], str]) -> "Lines":
        present = set().union(*grid.cells)
        symbols = {cell: symbol(key(cell)) for cell in present if cell}
        if None not in present and all(len(cell) == 1 for cell in symbols):  # Far quicker.
            rows = cast(Sequence[Sequence[str]], grid.cells)
            flat = GAP.join(map("".join, rows)).translate(str.maketrans(symbols))
        else:
            flat = GAP.join("".join([symbols[x] if x else GAP for x in row]) for row in grid.cells)
        return cls(flat, grid.columns)

    def axes(self) -> Iterator[Axis]:
        """Each axis, its text, and the way from an offset in that text to a position."""
        for axis in AXES:
            down, right = axis.step
            step = down * self.stride + right
            height = len(self._flat) // step + 2
            padded = self._flat.ljust(step * height, GAP)
            text = padded if step == 1 else "".join([padded[first::step] for first in range(step)])

            def locate(offset: int, step: int = step, height: int = height) -> tuple[int, int]:
                first, along = divmod(offset, height)
                return divmod(first + along * step, self.stride)

            yield axis, text, locate

    @cached_property
    def _axes(self) -> list[Axis]:
        return list(self.axes())

    def find(self, patterns: Patterns[Label]) -> Iterator[tuple[Label, Span]]:
        """Every match once: a palindrome reads along the axis, and a single letter reads east."""
        for axis, text, locate in self._axes:
            opposite = axis.opposite
            for last, (length, labels) in patterns.search(text):
                if length == 1 and axis is not Direction.E:
                    continue
                for label, backwards in labels:
                    if backwards:
                        yield label, Span(*locate(last), opposite, length)
                    else:
                        yield label, Span(*locate(last - length + 1), axis, length)
