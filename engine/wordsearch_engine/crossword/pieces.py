"""All the words in as few connected pieces as can be found, and those pieces in one box."""

from collections.abc import Sequence
from math import isqrt

from wordsearch_engine.crossword.canvas import around, lowest, rectangle
from wordsearch_engine.crossword.growing import Grower
from wordsearch_engine.crossword.layout import Box, Codes, Laid, Layout, bulk
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance

_URGENCY_PER_LETTER = 6
_URGENCY_WHEN_STRANDED = 100
_WIDEST = 155
_DRAFTS_IN_ALL = 6000
"""Over all the words of a long list, which so gets a narrower beam."""
_SHORT_LIST = 15
"""A list has few good grids if it is shorter, and every seed would find the same one. So for each
word that it lacks, the seed bars another letter from crossing."""
_FEWEST_BARRED = 2
_MOST_TRIES = 10
_STEPS_FOR_MORE_TRIES = 150_000


class Weaver:
    def __init__(
        self, words: Sequence[Codes], limit: Box, chance: Chance, budget: Budget, turn: int = 0
    ) -> None:
        self._turn = turn
        self._words, self._limit, self._chance, self._budget = words, limit, chance, budget
        self._urgency = [len(word) * _URGENCY_PER_LETTER for word in words]

    def pieces(self) -> list[Layout]:
        self._budget.allow(_STEPS_FOR_MORE_TRIES)
        groups = self._groups(list(range(len(self._words))))
        return [piece for group in groups for piece in self._fewest_pieces(group)]

    def _groups(self, words: list[int]) -> list[list[int]]:
        """No word shares a letter with a word of another group."""
        groups: list[tuple[set[int], list[int]]] = []
        for word in words:
            letters, members, apart = set(self._words[word]), [word], []
            for group in groups:
                if letters.isdisjoint(group[0]):
                    apart.append(group)
                else:
                    letters |= group[0]
                    members += group[1]
            groups = [*apart, (letters, members)]
        return sorted(sorted(members) for _, members in groups)

    def _fewest_pieces(self, group: list[int]) -> list[Layout]:
        """Words that one try leaves out of the main piece go in earlier on the next."""
        tries: list[list[Layout]] = []
        for effort in range(1, _MOST_TRIES + 1):
            pieces = sorted(self._grown(group, effort), key=lambda piece: -len(piece.words))
            tries.append(pieces)
            if len(pieces) == 1 or self._budget.exhausted:
                break
            for piece in pieces[1:]:
                for laid in piece.words:
                    self._urgency[laid.word] += _URGENCY_WHEN_STRANDED
        return min(tries, key=lambda pieces: (len(pieces), -len(pieces[0].words)))

    def _grown(self, group: list[int], effort: int) -> list[Layout]:
        pieces, groups = [], [group]
        while groups:
            words = groups.pop()
            pieces.append(self._piece(words, effort))
            laid = {word.word for word in pieces[-1].words}
            groups += self._groups([word for word in words if word not in laid])
        return pieces

    def _piece(self, words: list[int], effort: int) -> Layout:
        # A turn needs many drafts, or its share would hold none.
        enough = _WIDEST if self._turn else effort * (len(words) ** 2 // 2 + 1)
        width = min(enough, _WIDEST, _DRAFTS_IN_ALL // len(words))
        codes, urgency = self._barred(words, effort), [self._urgency[n] for n in words]
        grower = Grower(codes, urgency, self._limit, self._chance, self._budget)
        piece = grower.grow(width, self._turn)
        return piece._replace(words=tuple(w._replace(word=words[w.word]) for w in piece.words))

    def _barred(self, words: list[int], effort: int) -> list[list[int]]:
        """Some letters get codes that nothing shares: fewer on each try, and soon none."""
        codes = [list(self._words[word]) for word in words]
        places = [(letters, index) for letters in codes for index in range(len(letters))]
        lacking = 0 if self._turn else _SHORT_LIST - len(words)
        count = min(max(_FEWEST_BARRED, lacking), len(places) // 3) >> (effort - 1)
        barred = self._chance.shuffled(places)[:count]
        for unused, (letters, index) in enumerate(barred, 1 + max(map(max, codes))):
            letters[index] = unused
        return codes


def packed(pieces: list[Layout], limit: Box) -> Layout | None:
    """In the smallest box found, with clear squares between them. It may need turning to fit."""
    if len(pieces) == 1:
        return pieces[0]
    pieces = sorted(pieces, key=lambda piece: -piece.rows * piece.columns)
    narrow, wide = sorted(limit)
    longest = max(max(piece.rows, piece.columns) for piece in pieces)
    roomy = longest + isqrt(sum((piece.rows + 1) * (piece.columns + 1) for piece in pieces))
    boxes = [(narrow, columns) for columns in range(longest, min(wide, roomy) + 1)]
    layouts = [layout for box in boxes if (layout := _first_fit(pieces, box))]
    return min(layouts, key=lambda layout: bulk(layout.rows, layout.columns), default=None)


def _first_fit(pieces: list[Layout], box: Box) -> Layout | None:
    """Each piece goes where it ends highest, turned if that helps."""
    stride = 2 * box[1]  # So that a piece that overhangs the right edge cannot wrap.
    free = whole = rectangle(*box, stride)
    words: list[Laid] = []
    for piece in pieces:
        places = []
        for turn in (piece, piece.turned()):
            offsets = [row * stride + column for row, column in turn.squares]
            starts = whole
            for offset in offsets:
                starts &= free >> offset
            if starts:
                row, column = divmod(lowest(starts), stride)
                squares = sum(1 << offset for offset in offsets) << lowest(starts)
                places.append((row + turn.rows, squares, turn.words_from(row, column)))
        if not places:
            return None
        _, squares, laid = min(places)
        free &= ~around(squares, stride)
        words += laid
    return Layout.of(words)
