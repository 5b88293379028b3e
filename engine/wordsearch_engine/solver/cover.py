"""Which runs of cells lie wholly inside which."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate

from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.solver.lines import AXES

_Line = tuple[Direction, int]


def _stretch(span: Span, axis: Direction) -> tuple[_Line, int, int]:
    """The line that a run lies on, and its first and last places along that line."""
    down, right = axis.step
    ends = (span.row, span.end_row) if down else (span.column, span.end_column)
    return (axis, span.row * right - span.column * down), min(ends), max(ends)


def _axes(span: Span) -> Iterable[Direction]:
    if span.length == 1:
        return AXES
    return [span.direction if span.direction in AXES else span.direction.opposite]


class Cover:
    """For each line, its runs in order and the farthest that any has reached so far."""

    def __init__(self, spans: Iterable[Span]) -> None:
        stretches: defaultdict[_Line, list[tuple[int, int]]] = defaultdict(list)
        for span in spans:
            for axis in _axes(span):
                line, first, last = _stretch(span, axis)
                stretches[line].append((first, last))
        self._lines = {}
        for line, runs in stretches.items():
            firsts, lasts = zip(*sorted(runs), strict=True)
            self._lines[line] = firsts, list(accumulate(lasts, max, initial=-1))

    def holds(self, span: Span, *, with_room_to_spare: bool = False) -> bool:
        for axis in _axes(span):
            line, first, last = _stretch(span, axis)
            firsts, reach = self._lines.get(line, ((), [-1]))
            farthest = reach[bisect_right(firsts, first)]
            if not with_room_to_spare and farthest >= last:
                return True
            if farthest > last or reach[bisect_left(firsts, first)] >= last:
                return True
        return False

    def outermost(self, spans: Iterable[Span]) -> list[Span]:
        """Those that do not lie inside a longer run."""
        return [span for span in spans if not self.holds(span, with_room_to_spare=True)]
