"""Sharing a sheet's room between its grid and its list."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM
from wordsearch_engine.layout.art.cards import Insets
from wordsearch_engine.layout.blocks import ListKind, items_in
from wordsearch_engine.layout.grid_marks import LARGE_PRINT_LETTER_SIZE
from wordsearch_engine.layout.listing import Columns, Listing, Lists
from wordsearch_engine.layout.typesetting import SLACK, Type

# Sizes to try for the list, against the size of the instruction.
_SCALES: dict[ListKind, tuple[float, ...]] = {
    ListKind.WORDS: (3.2, 2.8, 2.4, 2.1, 1.8, 1.6, 1.4, 1.25, 1.1, 1.0, 0.9, 0.8),
    ListKind.CLUES: (1.6, 1.4, 1.2, 1.0, 0.9, 0.8),
    ListKind.ANSWERS: (1.0, 0.88, 0.77, 0.66),
}
_USUAL_SCALE = 1.25
"""A list is set larger than this only where the grid's own letters are as large."""
_LETTER_SHARE = 0.66
_TALLEST_BESIDE = 1.25
# Lengths in ems.
_LARGEST_CELL = 6.4
_COMFORTABLE_CELL = 1.2
_AMPLE_CELL = 2.8
_LARGEST_SQUARE = 4.4
_TIGHTEST_SQUARE = 1.33

WRITING_CELL = 8 * POINTS_PER_MM
"""A square that a child can write in."""

# The sheets of a class set share their list, which is then measured and wrapped only once.
_listing = lru_cache(maxsize=256)(Listing)


class Limits(NamedTuple):
    """In points: floors that keep print large, and ceilings that keep a book's pages alike."""

    least_cell: float = 0
    least_list: float = 0
    tallest_grid: float = math.inf
    largest_list: float = math.inf
    compact: bool = False
    """Nothing is spread out to fill the panel."""


UNLIMITED = Limits()


class Room(NamedTuple):
    """What a grid and its list have to share, and what their cards and props take of it."""

    width: float
    height: float
    extent: tuple[float, float]
    """The grid's width and height, in cells."""
    face: Type
    gap: float
    large_print: bool = False
    limits: Limits = UNLIMITED
    squares: bool = False
    """Its cells are for writing in."""
    grid_card: Insets = Insets()
    list_card: Insets = Insets()
    item_padding: float = 0
    grid_margins: tuple[float, float] = (0, 0)
    list_margins: tuple[float, float] = (0, 0)
    ground: float = 0
    """More height, for a grid that has its list beside it and stands in front of the scenery."""
    wing: float = 0
    """Kept for props, at the far side of a list that is beside the grid."""
    liking_for_beside: float = 1
    """How much a list beside the grid counts for, against one under it."""

    def cell(self, width: float, height: float) -> float:
        """The largest that lets the grid and its card fit."""
        across, down = self.extent
        card = self.grid_card
        ems = _LARGEST_SQUARE if self.squares else _LARGEST_CELL
        ceiling = self.limits.tallest_grid / down
        if self.squares and not self.limits.compact:  # Room to write counts for more than likeness.
            ceiling = max(ceiling, WRITING_CELL)
        largest = min(ems * self.face.size, ceiling)
        return min((width - card.across) / across, (height - card.down) / down, largest)

    @property
    def largest_cell(self) -> float:
        return self.cell(self.width - sum(self.grid_margins), self.height)


class Plan(NamedTuple):
    cell: float
    columns: Columns | None = None
    beside: bool = False

    @property
    def list_size(self) -> float:
        return self.columns.listing.face.size if self.columns else 0


@lru_cache(maxsize=64)
def best_plan(room: Room, words: Lists) -> Plan | None:
    """The best way to keep grid and list together, unless that would cramp the grid."""
    largest, size = room.largest_cell, room.face.size
    if largest <= 0 or largest < room.limits.least_cell:
        return None
    if not words:
        return Plan(largest)
    is_key = words[0].kind is ListKind.ANSWERS
    smallest = min(_COMFORTABLE_CELL * size, (0.66 if is_key else 0.76) * largest)
    if room.squares and not is_key:
        smallest = min(_TIGHTEST_SQUARE * room.face.space, 0.85 * largest)
    smallest = room.limits.least_cell or smallest
    utmost = room.cell(room.width, room.height + room.ground)
    best, best_merit = None, 0.0
    scales = _scales(words, room)
    for scale in scales:
        least = smallest if scale <= _USUAL_SCALE else scale * size / _LETTER_SHARE
        # A key is read from its grid, so there the size of the list counts for less.
        weight = scale**0.2 if is_key else min(scale, _USUAL_SCALE) ** 0.15 * scale**0.3
        if any(item.writing_room for item in items_in(words)):
            weight = scale**0.6
        if room.large_print and not is_key:
            # The smallest type on the page is what counts, so the list grows to the grid's letters.
            least = scale * size / LARGE_PRINT_LETTER_SIZE
            least = smallest if scale == scales[-1] else max(least, smallest)
            weight = scale
        if utmost < least:
            continue
        if _worth(utmost, room) * weight * max(room.liking_for_beside, 1) <= best_merit:
            break
        for plan in _plans(room, listing_of(words, room, scale)):
            merit = (
                _worth(plan.cell, room) * weight * (room.liking_for_beside if plan.beside else 1)
            )
            if plan.cell >= least and merit > best_merit + SLACK:
                best, best_merit = plan, merit
    return best


def _worth(cell: float, room: Room) -> float:
    """Beyond an ample size, larger cells gain little."""
    if room.squares:
        share = max(cell, 0) / WRITING_CELL
        return float(share ** (1.5 if share < 1 else 0.45))
    ample = _AMPLE_CELL * room.face.size
    return cell if cell <= ample else float(ample * (cell / ample) ** 0.55)


def _scales(words: Lists, room: Room) -> list[float]:
    """From the largest to the smallest that is allowed."""
    face, limits = room.face, room.limits
    kind, items = words[0].kind, items_in(words)
    if room.squares and items and not any(item.text for item in items):  # They are all pictures.
        kind = ListKind.WORDS
    scales = [s for s in _SCALES.get(kind, _SCALES[ListKind.CLUES]) if items or s <= _USUAL_SCALE]
    if room.large_print and words[0].kind is not ListKind.ANSWERS:
        least = (limits.least_list or face.size) / face.size
        scales = [least * scale for scale in scales if scale >= 1]
    least, most = max(limits.least_list, face.least), limits.largest_list + 0.1
    allowed = [scale for scale in scales if least - SLACK <= scale * face.size < most]
    return allowed or [least / face.size or scales[-1]]


def listing_of(words: Lists, room: Room, scale: float) -> Listing:
    heading_scale = min(scale, max(1.1, scale / 1.8))
    face = room.face
    return _listing(
        words,
        face.scaled(scale),
        face.scaled(heading_scale),
        room.item_padding,
        room.large_print,
    )


def flowing_columns(words: Lists, room: Room) -> Columns:
    """A list that needs a second page is of ordinary size, unless that would take a third."""
    scales = [scale for scale in _scales(words, room) if scale <= 1] or [1]
    choices = [listing_of(words, room, scale).columns(room.width) for scale in scales]
    return next((columns for columns in choices if columns.height <= room.height), choices[-1])


def _plans(room: Room, listing: Listing) -> Iterator[Plan]:
    width = room.width - sum(room.list_margins) - room.list_card.across
    if width <= 0:
        return
    below = listing.columns(width)
    height = room.height - room.gap - below.height - room.list_card.down
    cell_above = room.cell(room.width - sum(room.grid_margins), height)
    yield Plan(cell_above, below)
    if not listing.items:
        return
    shared = room.width - 1.5 * room.gap - room.list_card.across - room.wing
    tall = room.height + room.ground
    free = shared - room.extent[0] * room.cell(room.width, tall) - room.grid_card.across
    heading = listing.heading_width * 1.15
    widths = [listing.width_of(count, listing.natural_width) for count in (1, 2, 3, 4)]
    if listing.narrowest < listing.natural_width:
        widths += [
            w for w in (free, 0.45 * room.width, 0.55 * room.width) if w >= listing.narrowest
        ]
        if room.squares:  # Narrow clues leave larger squares.
            widths += [listing.narrowest, 1.15 * listing.narrowest]
    for list_width in sorted(max(w, heading) for w in widths):
        cell = room.cell(shared - list_width, tall)
        # A list under the grid is what people expect, so one beside it must earn its place.
        if cell <= 1.08 * max(cell_above, 0) / room.liking_for_beside:
            return
        beside = listing.columns(list_width)
        most = room.height
        if listing.face.size > room.face.size:  # A list is not enlarged to tower over its grid.
            most = min(most, _TALLEST_BESIDE * room.extent[1] * cell + room.grid_card.down)
        if beside.height + room.list_card.down <= most:
            yield Plan(cell, beside, beside=True)
            return
