"""Words laid on a sheet of squares, each set of squares held as the bits of one integer.

Square (row, column) is bit `row * stride + column`. One spare column ends each row, so that no
word wraps. A few shifts then test every place for a word at once.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

ACROSS, DOWN = 0, 1

Spot = tuple[int, int, int]
"""Where a word lies: its index, its way and its first square. A plain tuple, since the search
makes many thousands."""


class Stencil(NamedTuple):
    """A word lying one way, from square 0."""

    squares: int
    letters: tuple[tuple[int, int], ...]
    """Each letter, and how many bits along it lies."""
    reach: int
    """How many bits along the square after its end lies."""
    smears: tuple[int, ...]
    """Shifts that spread a square back over every start from which the word would cover it."""


class Canvas:
    """A square to work in, and each word's stencils for it. Letters are small numbers."""

    def __init__(self, words: Sequence[Sequence[int]], side: int) -> None:
        self.side, self.stride = side, side + 1
        self.steps = (1, self.stride)
        self.whole = rectangle(side, side, self.stride)
        self.alphabet = 1 + max(map(max, words))
        self.stencils = [[_stencil(word, step) for step in self.steps] for word in words]


class Weave(NamedTuple):
    """Some of the words, laid on a canvas."""

    canvas: Canvas
    spots: tuple[Spot, ...]
    covered: tuple[int, int]
    """The squares of the words that lie each way."""
    letters: list[int]
    """The squares that hold each letter."""

    @classmethod
    def empty(cls, canvas: Canvas) -> "Weave":
        return cls(canvas, (), (0, 0), [0] * canvas.alphabet)

    @property
    def crossings(self) -> int:
        return (self.covered[ACROSS] & self.covered[DOWN]).bit_count()

    @property
    def fingerprint(self) -> int:
        """Of which letters are crossed, so it is the same however the weave is moved or turned."""
        both, stencils = self.covered[ACROSS] & self.covered[DOWN], self.canvas.stencils
        crossed = (
            both >> (start + along) & 1
            for word, way, start in sorted(self.spots)
            for _, along in stencils[word][way].letters
        )
        return zlib.crc32(bytes(crossed))

    def with_word(self, spot: Spot) -> "Weave":
        word, way, start = spot
        stencil, (across, down) = self.canvas.stencils[word][way], self.covered
        letters, first = self.letters[:], 1 << start
        for letter, along in stencil.letters:
            letters[letter] |= first << along
        taken = stencil.squares << start
        covered = (across | taken, down) if way == ACROSS else (across, down | taken)
        return Weave(self.canvas, (*self.spots, spot), covered, letters)

    def openings(self, words: Sequence[int]) -> list[tuple[int, int, int, int]]:
        """Each place where a word crosses others and touches none: a spot, and its crossings."""
        canvas, filled = self.canvas, self.covered[ACROSS] | self.covered[DOWN]
        stencils, found = canvas.stencils, []
        for way in (ACROSS, DOWN):
            step, side = canvas.steps[way], canvas.steps[1 - way]
            in_line, crossable = self.covered[way], self.covered[1 - way]
            clear = canvas.whole & ~(filled | filled << side | filled >> side)
            usable = [clear | squares for squares in self.letters]
            by_reach: dict[int, int] = {}
            for word in words:
                squares, letters, reach, smears = stencils[word][way]
                starts = by_reach.get(reach)
                if starts is None:
                    starts = crossable
                    for shift in smears:
                        starts |= starts >> shift
                    starts = by_reach[reach] = starts & ~(filled << step | filled >> reach)
                for letter, along in letters:
                    starts &= usable[letter] >> along
                while starts:
                    start = starts.bit_length() - 1
                    starts ^= 1 << start
                    taken = squares << start
                    if not taken & in_line:  # Else CAT could swallow AT.
                        found.append((word, way, start, (taken & filled).bit_count()))
        return found


def rectangle(rows: int, columns: int, stride: int) -> int:
    return sum(((1 << columns) - 1) << row * stride for row in range(rows))


def around(squares: int, stride: int) -> int:
    """The squares and their eight neighbours."""
    squares |= squares << 1 | squares >> 1
    return squares | squares << stride | squares >> stride


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _stencil(word: Sequence[int], step: int) -> Stencil:
    letters = tuple((letter, index * step) for index, letter in enumerate(word))
    squares = sum(1 << along for _, along in letters)
    smears = tuple(n * step for n in _doublings(len(word)))
    return Stencil(squares, letters, len(word) * step, smears)


def _doublings(length: int) -> list[int]:
    """Shifts that between them spread one square over exactly `length`."""
    shifts, spread = [], 1
    while spread < length:
        shifts.append(min(spread, length - spread))
        spread += shifts[-1]
    return shifts
