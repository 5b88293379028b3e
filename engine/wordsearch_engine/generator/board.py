"""Words on a grid, as bit boards: one integer per letter, one bit per cell.

Cell (row, column) is bit row * stride + column. The stride is one more than the width, so an
unused column stops words from wrapping, and every place that a word fits in one direction comes
from a shift and an AND for each of its letters.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.generator.guard import Guard
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.model.text import Letters
from wordsearch_engine.solver.audit import Auditor

_BINARY = bytes.maketrans(b"\0\1", b"01")


class Lane(NamedTuple):
    """A direction as a stride towards higher bits, with the word reversed where need be."""

    direction: Direction
    step: int
    backwards: bool


class Slot(NamedTuple):
    """A word's place: its lowest bit, its lane, and all its bits."""

    low: int
    lane: Lane
    mask: int


@dataclass
class Task:
    """What is to be placed, and where it may go."""

    words: Sequence[Letters]
    mask: Sequence[Sequence[bool]]
    directions: Sequence[Direction]
    auditor: Auditor
    may_cross: bool = True
    spare_cells: int = 0
    pins: dict[int, Span] = field(default_factory=dict)
    unlisted: Sequence[int] = ()
    message_is_leftwards: bool = False
    lone_words: Sequence[int] = ()
    """Words of one cell that must share it with no other."""


Snapshot = tuple[int, dict[str, int], list[Slot | None], list[str]]


class Board:
    def __init__(self, task: Task) -> None:
        self.words = task.words
        self.rows, self.columns = len(task.mask), len(task.mask[0])
        self.stride = self.columns + 1
        self.inside = _bits(task.mask)
        self.spare_cells = task.spare_cells
        self.message_is_leftwards = task.message_is_leftwards
        self.capacity = self.inside.bit_count() - task.spare_cells
        self.may_cross = task.may_cross
        self.may_nest = False
        self._lone_words = task.lone_words
        self.lanes = [self._lane(direction) for direction in task.directions]
        self.used = 0
        self.by_letter = {letter: 0 for word in self.words for letter in word}
        self.slots: list[Slot | None] = [None] * len(self.words)
        self.guard = Guard(self.rows, self.stride, task.auditor)
        self.pinned = []
        for word, span in task.pins.items():
            if self._pin(word, span):
                self.pinned.append(word)
        self.movable = [word for word in range(len(self.words)) if self.slots[word] is None]
        self.movable.sort(key=lambda word: -len(self.words[word]))

    def _lane(self, direction: Direction) -> Lane:
        down, right = direction.step
        step = down * self.stride + right
        return Lane(direction, abs(step), step < 0)

    def _pin(self, word: int, span: Span) -> bool:
        slot = self.slot_at(word, span)
        if slot is None or self.nests(slot):
            return False
        self.place(word, slot)
        return True

    def slot_at(self, word: int, span: Span) -> Slot | None:
        """That place, in any direction, if the word's letters agree with those there."""
        ends = (span.start, span.end)
        if span.length != len(self.words[word]):
            return None
        if not all(0 <= r < self.rows and 0 <= c < self.columns for r, c in ends):
            return None
        lane, low = self._lane(span.direction), min(r * self.stride + c for r, c in ends)
        return self.slot(word, lane, low) if self.fits(word, [lane])[0] >> low & 1 else None

    def slot(self, word: int, lane: Lane, low: int) -> Slot:
        return Slot(low, lane, run_of(len(self.words[word]), lane.step) << low)

    def span(self, slot: Slot) -> Span:
        first = slot.mask.bit_length() - 1 if slot.lane.backwards else slot.low
        return Span(*divmod(first, self.stride), slot.lane.direction, slot.mask.bit_count())

    def letters(self, word: int, slot: Slot) -> Iterator[tuple[int, str]]:
        letters, step = self.words[word], slot.lane.step
        cells = range(slot.low, slot.low + len(letters) * step, step)
        return zip(cells, letters[::-1] if slot.lane.backwards else letters, strict=True)

    def effort(self, word: int) -> int:
        """Roughly what it costs to try a word, in budget steps."""
        return (len(self.words[word]) + 8) * (2500 + self.rows * self.columns) // 2500

    def missing(self) -> list[int]:
        return [word for word in self.movable if self.slots[word] is None]

    def touching(self, area: int) -> list[int]:
        """The movable words that have a cell in the area."""
        slots = self.slots
        return [word for word in self.movable if (slot := slots[word]) and slot.mask & area]

    @property
    def is_complete(self) -> bool:
        return None not in self.slots and self.used.bit_count() <= self.capacity

    def around(self, mask: int) -> int:
        """The mask and every cell that touches it."""
        mask |= mask << 1 | mask >> 1
        return (mask | mask << self.stride | mask >> self.stride) & self.inside

    def fits(self, word: int, lanes: Sequence[Lane]) -> list[int]:
        """For each lane, the lowest bits of all the places where the word's letters agree."""
        free, letters = self.inside & ~self.used, self.words[word]
        if self.may_cross:
            forwards = [free | self.by_letter[letter] for letter in letters]
        else:
            forwards = [free] * len(letters)
        backwards = forwards[::-1]
        return [starts(backwards if back else forwards, step) for _, step, back in lanes]

    def has_room_for(self, word: int) -> bool:
        """Whether the word would fit if the grid were empty."""
        anywhere = [self.inside] * len(self.words[word])
        return any(starts(anywhere, lane.step) for lane in self.lanes)

    def crossing_counts(self, word: int, lane: Lane, fit: int) -> list[int]:
        """Item k holds those places in `fit` that share at least k cells with placed words."""
        at_least, used = [fit], self.used
        for _ in self.words[word]:
            if shared := used & fit:
                top = at_least[-1] & shared
                for count in range(len(at_least) - 1, 0, -1):
                    at_least[count] |= at_least[count - 1] & shared
                if top:
                    at_least.append(top)
            used >>= lane.step
        return at_least

    def runs_along(self, slot: Slot) -> Iterator[int]:
        """The masks of placed words that share a stretch of line with this slot."""
        if (slot.mask & self.used).bit_count() > 1:
            for other in self.slots:
                if other and other.lane.step == slot.lane.step and other.mask & slot.mask:
                    yield other.mask

    def nests(self, slot: Slot) -> bool:
        """Whether this place lies wholly inside a placed word, or wholly holds one."""
        mask = slot.mask
        if self._lone_words and mask & self.used:
            lone = (self.slots[word] for word in self._lone_words)
            if mask.bit_count() == 1 or any(other and other.mask & mask for other in lone):
                return True
        return any(mask & other in (mask, other) for other in self.runs_along(slot))

    def place(self, word: int, slot: Slot) -> list[int]:
        """Returns the cells that were empty until now."""
        fresh, by_letter, used = [], self.by_letter, self.used
        for cell, letter in self.letters(word, slot):
            bit = 1 << cell
            if not used & bit:
                by_letter[letter] |= bit
                self.guard.write(cell, letter)
                fresh.append(cell)
        self.used |= slot.mask
        self.slots[word] = slot
        return fresh

    def try_place(self, word: int, slot: Slot) -> bool:
        """Place a word where it fits, unless it would nest or spell something it should not."""
        if not self.may_nest and self.nests(slot):
            return False
        before = self.used
        fresh = self.place(word, slot)
        if self.guard.objects_to_word(slot.low, slot.lane.step, len(self.words[word]), fresh):
            self._lift(word, before)
            return False
        return True

    def remove(self, words: Sequence[int]) -> None:
        kept = 0
        for word, slot in enumerate(self.slots):
            if slot and word not in words:
                kept |= slot.mask
        for word in words:
            self._lift(word, kept)

    def _lift(self, word: int, kept: int) -> None:
        if slot := self.slots[word]:
            for cell, letter in self.letters(word, slot):
                if not kept >> cell & 1:
                    self.by_letter[letter] &= kept
                    self.guard.erase(cell)
        self.slots[word] = None
        self.used = kept

    def snapshot(self) -> Snapshot:
        return self.used, self.by_letter.copy(), self.slots.copy(), self.guard.symbols.copy()

    def restore(self, snapshot: Snapshot) -> None:
        self.used, by_letter, slots, symbols = snapshot
        self.by_letter, self.slots = by_letter.copy(), slots.copy()
        self.guard.symbols = symbols.copy()


@lru_cache(maxsize=4096)
def run_of(length: int, step: int) -> int:
    """The bits of a straight run that starts at bit 0."""
    return sum(1 << i * step for i in range(length))


def _bits(mask: Sequence[Sequence[bool]]) -> int:
    """Written out as a binary numeral, which is far quicker than setting bits one by one."""
    cells = b"\0".join(bytes(row) for row in mask)
    return int(cells.translate(_BINARY)[::-1], 2)


def starts(allowed: Sequence[int], step: int) -> int:
    """The cells from which the i-th cell along `step` lies in allowed[i], for every i."""
    fit, shift = -1, 0
    for mask in allowed:
        fit &= mask >> shift
        if not fit:
            break
        shift += step
    return fit
