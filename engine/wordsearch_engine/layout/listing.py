"""A word bank or a key's list, in balanced columns that can flow over several panels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from wordsearch_engine.layout.blocks import Item, Items, items_in
from wordsearch_engine.layout.typesetting import SLACK, Kind, Row, Run, Type, row_width

_MAX_COLUMNS = 6
_SHORT_LIST = 6
_COST_OF_OWN_COLUMNS = 1.15
# Lengths in ems.
_GUTTER = 1.7
_TICK_BOX = 0.72
_TICK_INDENT = 1.25
_TAB_GAP = 0.9
_NARROWEST_WRAPPED = 17
_ITEM_GAP = 0.24
_WRITING_GAP = 0.6
_WIDEST_GUTTER = 24
"""In points."""
_CHILDS_LETTER = 17
"""In points: a child's writing is no smaller for the print being small."""
_LETTERS_BY_HAND = 5.5
_PICTURE = 2.1
_PICTURE_BY_TWO_ROWS = 2.8
_PICTURE_ALONE = 3.3
_PICTURE_GAP = 0.4
_HANDWRITTEN_LETTER = 0.72
_SHORTEST_WRITING_LINE = 4
_LONGEST_WRITING_LINE = 14


Lists = tuple[Items, ...]


class SetItem(NamedTuple):
    """An item wrapped to a column's width or, with no item, one of several lists' headings."""

    rows: list[Row]
    picture: str | bytes | None
    block: Items
    item: Item | None


Column = list[SetItem]


class Columns:
    """A listing's items, wrapped for `across` columns that share `width`."""

    def __init__(self, listing: "Listing", items: Column, across: int, width: float) -> None:
        self.listing, self.items, self.across, self.width = listing, items, across, width
        self._balanced = listing.balanced(items, across)
        self.height = listing.height_of(self._balanced)

    def of(self, items: Column) -> "Columns":
        return Columns(self.listing, items, self.across, self.width)

    def fill(self, height: float) -> tuple[list[Column], Column]:
        """As many items as fit under the heading, and those left over."""
        if self.height <= height + SLACK:
            return self._balanced, []
        listing = self.listing
        room = height - listing.heading_height + listing.gap
        tallest = max(int((room - listing.gap - 2 * listing.pad + SLACK) // listing.face.line), 1)
        pieces = [
            item._replace(rows=item.rows[at : at + tallest], picture=None if at else item.picture)
            for item in self.items
            for at in range(0, len(item.rows), tallest)
        ]
        columns = listing.balanced(pieces, self.across)
        if listing.height_of(columns) <= height + SLACK:
            return columns, []
        columns, _ = listing.packed(pieces, room)
        return columns[: self.across], [item for rest in columns[self.across :] for item in rest]

    @property
    def depth(self) -> int:
        """How many items the fullest column has."""
        return max(map(len, self._balanced), default=0)

    def least_height(self, rows: int) -> float:
        """For the heading and that many rows, or the tallest item."""
        listing = self.listing
        tallest = max(map(listing.item_height, self.items), default=0)
        return listing.heading_height + max(rows * (listing.face.line + listing.gap), tallest)


@dataclass
class Listing:
    """One list under its heading, or several with their headings among the columns."""

    lists: Lists
    face: Type
    heading_face: Type
    padding: float = 0
    """In ems, around each item."""
    tight: bool = False
    """Large print spends its room on letters, and not on the gaps between them."""

    def __post_init__(self) -> None:
        self.items = items = items_in(self.lists)
        face, headings = self.face, [block.heading for block in self.lists]
        self.heading = headings[0] if len(headings) == 1 else ""
        self.heading_width = max(map(self.heading_face.width, headings), default=0)
        size = face.size
        self._line = face.line
        self._arranged: dict[float, Columns] = {}
        self.pad = self.padding * size
        closeness = 0.4 if self.pad else 0.5 if self.tight else 1
        self.gutter = min(_GUTTER * size, _WIDEST_GUTTER) * closeness
        self.gap = self._gap_between_items()
        self.heading_height = self.heading_face.line + (0.5 * min(size, 18) if items else 0)
        self._inner_heading_height = self.heading_face.line + 0.35 * size + self.gap
        self.heading_height *= bool(self.heading)
        self.picture_size = _picture_scale(items) * size
        self._lead = 1.5 * self.pad + (self.picture_size + _PICTURE_GAP * size) * bool(
            self.picture_size
        )
        numbers = [face.width(f"{i.number}.", Kind.BOLD) for i in items if i.number is not None]
        is_bare = not any(item.blanks or item.writing_room for item in items)
        self._number_room = max(numbers) + 0.3 * size if numbers and is_bare else 0
        self.picture_start = 1.5 * self.pad + self._number_room
        """A picture that is a clue follows its number."""
        self._ticks = not any(item.places or item.writing_room for item in items)
        self._indent = self._lead
        if numbers:
            self._indent += max(numbers) + 0.5 * size
        elif self._ticks and not self.picture_size:
            self._indent += _TICK_INDENT * size
        self._tab = self._indent + max([face.width(item.text) for item in items], default=0)
        tail = self._widest_tail()
        text_end = self._tab + (tail + _TAB_GAP * size if tail else 0)
        self.natural_width = max(text_end, self._writing_line_end()) + 1.5 * self.pad
        """Of a column in which nothing wraps."""
        may_wrap = bool(numbers) or tail > _NARROWEST_WRAPPED * size
        narrowest = _NARROWEST_WRAPPED * size + self._lead if may_wrap else math.inf
        self.narrowest = min(self.natural_width, narrowest)

    def _gap_between_items(self) -> float:
        if self.pad:
            return max(_ITEM_GAP * self.face.size, 0.6 * self.gutter)
        writes = any(item.blanks or item.writing_room for item in self.items)
        return self.face.size * (_WRITING_GAP if writes else 0 if self.tight else _ITEM_GAP)

    def _widest_tail(self) -> float:
        """Of the blanks or the places that follow an item's text."""
        face, tailed = self.face, [item for item in self.items if item.blanks or item.places]
        return max((face.blanks_width(i.blanks) + face.width(i.places) for i in tailed), default=0)

    def _writing_line_end(self) -> float:
        letters = max((item.writing_room for item in self.items), default=0)
        if not letters:
            return 0
        ems = min(max(letters * _HANDWRITTEN_LETTER, _SHORTEST_WRITING_LINE), _LONGEST_WRITING_LINE)
        by_hand = min(letters, _LETTERS_BY_HAND) * _CHILDS_LETTER
        return self._indent + max(ems * self.face.size, by_hand)

    def width_of(self, count: int, column_width: float) -> float:
        return count * (column_width + self.gutter) - self.gutter

    def columns(self, width: float) -> Columns:
        """The arrangement across `width` that is the least tall."""
        if width not in self._arranged:
            self._arranged[width] = self._least_tall(width)
        return self._arranged[width]

    def _least_tall(self, width: float) -> Columns:
        def most(column_width: float) -> int:
            fit = int((width + self.gutter + SLACK) // (column_width + self.gutter))
            return max(min(fit, _MAX_COLUMNS, len(self.items)), 1)

        def arranged(count: int) -> Columns:
            each = (width + self.gutter) / count - self.gutter
            inside = each - 1.5 * self.pad
            items: Column = []
            for block in self.lists:
                items += [SetItem([[]], None, block, None)] * bool(
                    block.heading and not self.heading
                )
                items += [SetItem(self._rows(i, inside), i.picture, block, i) for i in block.items]
            return Columns(self, items, count, width)

        counts = range(most(self.natural_width), most(self.narrowest) + 1)
        if (
            len(self.lists) > 1
        ):  # Fewer columns may suit the lists better, and are more like a page.
            counts = range(max(counts[0] - 1, 1), counts[-1] + 1)
            return min(map(arranged, counts), key=lambda columns: columns.height)
        if len(counts) > 1:
            return min(map(arranged, counts), key=lambda columns: columns.height)
        depth = max(math.ceil(len(self.items) / counts[0]), 1)
        needed = max(math.ceil(len(self.items) / depth), 1)
        return arranged(needed)

    def _rows(self, item: Item, width: float) -> list[Row]:
        face, indent = self.face, self._indent
        rows = face.wrap(item.text, width, indent=indent) or [[]]
        end = row_width(rows[-1])
        if item.number is not None:
            number = face.run(f"{item.number}.", kind=Kind.BOLD)
            before = self.picture_start + 0.2 * face.size if self._number_room else indent
            rows[0].insert(0, number._replace(offset=before - 0.5 * face.size - number.width))
        elif self._ticks and not item.picture:
            start = 1.5 * self.pad + max(self.picture_size - _TICK_BOX * face.size, 0) / 2
            rows[0].insert(0, Run(Kind.TICK_BOX, start, _TICK_BOX * face.size))
        if item.writing_room:
            rows.append([Run(Kind.BLANK, indent, width - indent)])
        elif item.places:
            self._add_places(rows, item.places, end, width)
        elif item.number is None:  # The blanks finish a word that the text begins.
            face.add_blanks(rows, item.blanks, end + 0.25 * face.size, width, indent)
        elif item.blanks:
            in_one_line = self.natural_width - 1.5 * self.pad <= width + SLACK
            start = (self._tab if in_one_line else max(end, indent)) + 0.8 * face.size
            if start + face.blanks_width(item.blanks) > width + SLACK:
                rows.append([])
                start = indent
            face.add_blanks(rows, item.blanks, start, width, indent)
        return rows

    def _add_places(self, rows: list[Row], places: str, end: float, width: float) -> None:
        face = self.face
        places_width = face.width(places)
        start, pad = width - places_width, 0.3 * face.size
        if start - end < _TAB_GAP * face.size - SLACK:
            if not any(map(str.isalpha, places)):
                places = places.replace(" ", "\u00a0").replace(";\u00a0", "; ")
            rows += face.wrap(places, width, indent=face.size)
        else:
            leader = Run(Kind.LEADER, end + pad, start - end - 2 * pad)
            rows[-1] += [leader, Run(Kind.TEXT, start, places_width, places)]

    def item_height(self, item: SetItem) -> float:
        if item.item is None:
            return self._inner_heading_height
        return max(len(item.rows) * self._line, self.picture_size) + 2 * self.pad + self.gap

    def height_of(self, columns: list[Column]) -> float:
        tallest = max((sum(map(self.item_height, c)) - self.gap for c in columns if c), default=0)
        return self.heading_height + tallest

    def packed(self, items: Column, room: float) -> tuple[list[Column], float]:
        """Columns filled in order, and the least room in which they would break differently."""
        columns: list[Column] = [[]]
        used, next_room = 0.0, math.inf
        for index, item in enumerate(items):
            height = needed = self.item_height(item)
            if item.item is None:  # A heading keeps with its first item, or all of a short list.
                count = len(item.block.items)
                kept = items[index + 1 : index + 1 + (count if count <= _SHORT_LIST else 1)]
                needed += sum(map(self.item_height, kept))
            if columns[-1] and columns[-1][-1].item and used + needed > room + SLACK:
                next_room = min(next_room, used + needed)
                columns.append([])
                used = 0
            columns[-1].append(item)
            used += height
        return columns, next_room

    def balanced(self, items: Column, count: int) -> list[Column]:
        """Each list has columns of its own, unless running them together saves much height."""
        together = self._shared_out(items, count)
        lists = [list(own) for _, own in groupby(items, lambda item: id(item.block))]
        if not 1 < len(lists) <= count or not all(own[0].item is None for own in lists):
            return together
        shares = [1] * len(lists)
        for _ in range(count - len(lists)):
            heights = [
                sum(map(self.item_height, own)) / n for own, n in zip(lists, shares, strict=True)
            ]
            shares[heights.index(max(heights))] += 1
        apart: list[Column] = []
        for (heading, *own), share in zip(lists, shares, strict=True):
            for number, column in enumerate(self._shared_out(own, share)):
                apart.append([heading._replace(rows=[]) if number else heading, *column])
        allowed = _COST_OF_OWN_COLUMNS * self.height_of(together) + self._line
        is_for_infants = self.picture_size > 0
        return apart if is_for_infants or self.height_of(apart) <= allowed else together

    def _shared_out(self, items: Column, count: int) -> list[Column]:
        """Items of one height are shared out evenly, the longer columns first."""
        if len(set(map(self.item_height, items))) == 1:
            each, longer = divmod(len(items), count)
            starts = [n * each + min(n, longer) for n in range(count + 1)]
            return [items[start:end] for start, end in pairwise(starts) if start < end]
        columns, room = self.packed(items, sum(map(self.item_height, items)) / count)
        while len(columns) > count:
            columns, room = self.packed(items, room)
        return columns


def _picture_scale(items: Sequence[Item]) -> float:
    pictured = [item for item in items if item.picture]
    if not pictured:
        return 0
    if not any(item.text for item in pictured):
        return _PICTURE_ALONE
    return _PICTURE_BY_TWO_ROWS if pictured[0].writing_room else _PICTURE
