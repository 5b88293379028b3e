"""Sizes that the like pages of a book can all have, so that nothing jumps as they are turned."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import median_low

from wordsearch_engine.layout.blocks import BodyBlock, Cells, Items
from wordsearch_engine.layout.imposer import Imposer, loose_cards
from wordsearch_engine.layout.planning import UNLIMITED, Limits
from wordsearch_engine.layout.sheet import Sheet

_SAMPLE = 16
_UNUSUALLY_SMALL = 0.62
"""Against the median. Such a page keeps its own size, and does not drag the others down."""


def steady_limits(sheets: Sequence[Sheet], scratch: Imposer) -> Callable[[Sheet], Limits]:
    """`scratch` has panels like the book's."""
    groups: defaultdict[Hashable, list[Sheet]] = defaultdict(list)
    for sheet in sheets:
        if not loose_cards(sheet):
            groups[_likeness(sheet)].append(sheet)
    limits = {kind: _limits(alike, scratch) for kind, alike in groups.items() if len(alike) > 1}
    return lambda sheet: limits.get(_likeness(sheet), UNLIMITED)


def _likeness(sheet: Sheet) -> Hashable:
    kinds = frozenset(_kind(block) for block in sheet.body if isinstance(block, BodyBlock))
    return sheet.name, kinds, sheet.settings.large_print, bool(sheet.pictures)


def _kind(block: BodyBlock) -> Hashable:
    if isinstance(block, Cells):
        return block.grid.is_shaped
    return block.kind if isinstance(block, Items) else None


def _limits(sheets: Sequence[Sheet], scratch: Imposer) -> Limits:
    """The list's size is settled first, since the grid has whatever room that leaves."""
    sample, panel = sheets[:: len(sheets) // _SAMPLE + 1], scratch.new_panel(False)
    limits = Limits(largest_list=_least_usual(scratch.fitting(s, panel).sizes[1] for s in sample))
    exact = limits._replace(
        least_list=limits.largest_list if math.isfinite(limits.largest_list) else 0
    )
    heights = (scratch.fitting(sheet, panel, exact).sizes[0] for sheet in sample)
    return limits._replace(tallest_grid=_least_usual(heights))


def _least_usual(sizes: Iterable[float]) -> float:
    known = [size for size in sizes if size] or [math.inf]
    return min(size for size in known if size >= _UNUSUALLY_SMALL * median_low(known))
