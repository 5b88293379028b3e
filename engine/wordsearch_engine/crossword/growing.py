"""Growing one connected piece by beam search.

Many drafts grow side by side, a word at a time, and only the most promising are kept. Every
number here decides grids, and all are whole, so that each platform gives the same answer.
"""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from wordsearch_engine.crossword.canvas import ACROSS, DOWN, Canvas, Spot, Weave, lowest
from wordsearch_engine.crossword.layout import Box, Codes, Laid, Layout, bulk
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance

_CROSSING = 48
"""What a crossing is worth. The other weights are measured against it."""
_LINE = 10
"""What another row or column costs."""
_LINE_PAST_AIM = 76
"""What it costs besides, once the box is larger than such a list should need."""
_SMALLEST_AIM = 168
_SHORTEST_LINE = 16
"""A small grid prints well whatever its box, so crossings count for more than its size."""
_NEARLY = 6
"""A box that costs only so much more than the best is as good."""
_LUCK = 6
"""A word's worth varies by this much from place to place, as the seed has it."""
_LUCKY_PLACES = 37
_MARGIN = 5
_JITTER = 100
"""How far the seed may move a word up the queue."""
_WORDS_TRIED = 32
"""Only the head of the queue is tried, so that the work grows only with the list's length."""
_CHILDREN = 10
"""The most that one draft leaves, so that the drafts stay varied."""
_SHARES = 37
"""All grids fall into so many shares by their fingerprints. Each turn takes its own share."""

Edges = tuple[int, int, int, int]
"""Top and left, and then one past bottom and right."""
Child = tuple[int, int, int, Spot, Edges]
"""A draft not yet made: its rank, its merit, its parent's index, its new word, and its box."""


class Draft(NamedTuple):
    merit: int
    """For its crossings and its words, before the cost of its box."""
    weave: Weave
    waiting: list[int]
    edges: Edges


class Grower:
    """`urgency` is what laying each word is worth, so that the awkward ones go in early."""

    def __init__(
        self,
        words: Sequence[Codes],
        urgency: Sequence[int],
        limit: Box,
        chance: Chance,
        budget: Budget,
    ) -> None:
        self._lengths = [len(word) for word in words]
        self._urgency, self._chance, self._budget = urgency, chance, budget
        aim = 2 * sum(self._lengths) - 3 * len(words) // 2  # The box of a good grid, as measured.
        side = max(isqrt(aim) + 2 * _MARGIN, 2 * max(self._lengths) + _MARGIN)
        self._canvas = Canvas(words, side)
        self._costs = _box_costs(side, aim, limit)
        self._worths = [chance.choices(range(n, n + _LUCK), _LUCKY_PLACES) for n in urgency]

    def grow(self, width: int, turn: int = 0) -> Layout:
        """The best piece among those that hold the most words, and are in the turn's share."""
        drafts = [self._first_draft()]
        while children := self._children(drafts):
            keeps_all = turn and len(drafts[0].waiting) == 1
            drafts = self._fittest(drafts, children, len(children) if keeps_all else width)
        if turn:
            own = [draft for draft in drafts if (draft.weave.fingerprint - turn) % _SHARES == 0]
            drafts = own or [self._chance.choice(drafts)]
        best = self._chance.choice(self._finalists(drafts)).weave
        return Layout.of(
            Laid(word, way, *divmod(start, self._canvas.stride), self._lengths[word])
            for word, way, start in best.spots
        )

    def _finalists(self, drafts: list[Draft]) -> list[Draft]:
        """The best, and those that cross as often in nearly as good a box."""

        def cost(draft: Draft) -> int:
            top, left, bottom, right = draft.edges
            return self._costs[bottom - top][right - left]

        best = max(drafts, key=lambda draft: draft.weave.crossings * _CROSSING - cost(draft))
        most = cost(best) + _NEARLY
        return [d for d in drafts if d.weave.crossings >= best.weave.crossings and cost(d) <= most]

    def _first_draft(self) -> Draft:
        canvas, count = self._canvas, len(self._lengths)
        jitter = self._chance.choices(range(_JITTER), count)
        word, *waiting = sorted(range(count), key=lambda n: -self._urgency[n] - jitter[n])
        length = self._lengths[word]
        row, column = canvas.side // 2, (canvas.side - length) // 2
        weave = Weave.empty(canvas).with_word((word, ACROSS, row * canvas.stride + column))
        return Draft(0, weave, waiting, (row, column, row + 1, column + length))

    def _children(self, drafts: list[Draft]) -> list[Child]:
        """Each draft with one word more, in its best few ways.

        At first very few words are tried. A free choice would lead most seeds to the same grid.
        """
        children: list[Child] = []
        tried = min(_WORDS_TRIED, 1 + 2 * len(drafts[0].weave.spots))
        for parent, draft in enumerate(drafts):
            for first in range(0, len(draft.waiting), tried):
                words = draft.waiting[first : first + tried]
                self._budget.spend(len(words))
                if own := self._children_of(parent, draft, words):
                    children += own
                    break
        return sorted(children, reverse=True)

    def _children_of(self, parent: int, draft: Draft, words: list[int]) -> list[Child]:
        """Most of the search's time goes here, so it avoids calls."""
        stride, costs, lengths = self._canvas.stride, self._costs, self._lengths
        worths, (top, left, bottom, right) = self._worths, draft.edges
        so_far, ranked = draft.merit, []
        for word, way, start, crossings in draft.weave.openings(words):
            row, column = divmod(start, stride)
            if way == DOWN:
                end = row + lengths[word]
                edges = row if row < top else top, left, end if end > bottom else bottom, right
            else:
                end = column + lengths[word]
                edges = (
                    top,
                    column if column < left else left,
                    bottom,
                    end if end > right else right,
                )
            cost = costs[edges[2] - edges[0]][edges[3] - edges[1]]
            if cost >= 0:
                merit = so_far + worths[word][start % _LUCKY_PLACES] + crossings * _CROSSING
                ranked.append((merit - cost, merit, parent, (word, way, start), edges))
        return sorted(ranked, reverse=True)[:_CHILDREN]

    def _fittest(self, drafts: list[Draft], children: list[Child], width: int) -> list[Draft]:
        """The same words laid in another order make the same shape, which is kept once."""
        fittest: dict[int, Draft] = {}
        for _, merit, index, spot, edges in children:
            (word, way, start), parent = spot, drafts[index]
            across, down = parent.weave.covered
            shape = across | down | self._canvas.stencils[word][way].squares << start
            shape >>= lowest(shape)
            if shape not in fittest:
                waiting = [other for other in parent.waiting if other != word]
                fittest[shape] = Draft(merit, parent.weave.with_word(spot), waiting, edges)
                if len(fittest) == width:
                    break
        return list(fittest.values())


def _box_costs(side: int, aim: int, limit: Box) -> list[list[int]]:
    """By rows and columns; -1 where the box is past the limit, even when turned."""
    aim = max(aim, _SMALLEST_AIM)
    line, (narrow, wide) = max(isqrt(aim), _SHORTEST_LINE), sorted(limit)

    def cost(rows: int, columns: int) -> int:
        if min(rows, columns) > narrow or max(rows, columns) > wide:
            return -1
        size = bulk(rows, columns)
        return (size * _LINE + max(0, size - aim) * _LINE_PAST_AIM) // line

    return [[cost(rows, columns) for columns in range(side + 1)] for rows in range(side + 1)]
