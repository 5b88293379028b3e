"""A table in which each word is looked at, and then written in every ruled column."""

from dataclasses import dataclass

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM
from wordsearch_engine.layout.blocks import Handwriting, Item, Items
from wordsearch_engine.layout.furniture import fitted
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Line, Role
from wordsearch_engine.layout.tasks.prompts import Prompts
from wordsearch_engine.layout.tasks.task import RULE_COLOUR, Space, by_hand, spread
from wordsearch_engine.layout.tasks.writing import (
    LEAST_HANDWRITING,
    TALL_LETTER,
    ruled_height,
    write_guides,
)
from wordsearch_engine.layout.typesetting import SLACK, Kind, Panel, Paragraph, Type

_TRACING_GREY = "#a8a8a8"
_MOST_FOR_WORDS = 0.36
"""Of the table's width."""
_LEAST_FOR_WORDS = 0.24
_LEAST_FOR_A_LONG_WORD = 0.45
_STEP = 0.93
_WORDS = 0.72
"""The size of the printed words, against that of the writing."""
_LEAST_WORDS = 0.9
_MOST_REPEATS = 3
_LARGEST_WORDS = 2.4
_PAD = 0.6
"""In ems of ordinary text."""


@dataclass(frozen=True)
class HandwritingTable:
    block: Items
    ruling: Handwriting
    prompts: Prompts
    hand: Type
    """Type as large as the writing."""
    edges: list[float]
    """Of the columns."""
    pad: float
    headings: list[Paragraph]
    row_heights: list[float]
    is_ample: bool

    @property
    def size(self) -> float:
        return self.hand.size

    @property
    def _head_height(self) -> float:
        return max(heading.height for heading in self.headings) + self.pad

    @property
    def height(self) -> float:
        return self._head_height + sum(self.row_heights)

    def draw(self, panel: Panel, look: Look) -> None:
        top = self._head_height
        for column, heading in enumerate(self.headings):
            first_mark, cell = len(panel.marks), panel.box(*self._cell(column, 0, top))
            panel.within(cell).write_paragraph(
                heading, (top - heading.height) / 2, True, look.accent
            )
            panel.close_part(Role.LIST_HEADING, cell, first_mark, self.block, None, 0, column)
        panel.rule(0, top, panel.width, 1.2, colour=look.accent)
        for row, (item, height) in enumerate(zip(self.block.items, self.row_heights, strict=True)):
            for column in range(len(self.headings)):
                first_mark, cell = len(panel.marks), self._cell(column, top, height)
                inside = cell._replace(left=cell.left + self.pad, width=cell.width - 2 * self.pad)
                if column:
                    self._write_lines(panel, item, inside, self.ruling.traced and column == 1)
                else:
                    self._write_word(panel, item, inside, look)
                box = panel.box(*cell)
                panel.close_part(Role.LIST_ITEM, box, first_mark, self.block, item, row, column)
            top += height
            if row + 1 < len(self.row_heights) and self._has_room_to_part(height):
                panel.rule(0, top, panel.width, 0.5, colour=look.accent)
        for edge in self.edges[1:-1]:
            x, y, _, _ = panel.box(edge, 0, 0, 0)
            panel.marks.append(Line((x, y), (x, y + top), 0.6, colour=look.accent))

    def _cell(self, column: int, top: float, height: float) -> Box:
        return Box(self.edges[column], top, self.edges[column + 1] - self.edges[column], height)

    @property
    def _line(self) -> float:
        return ruled_height(self.ruling, TALL_LETTER * self.hand.size)

    def _has_room_to_part(self, height: float) -> bool:
        """A rule close under a writing line would be taken for another."""
        return height >= 1.9 * self._line

    def _write_word(self, panel: Panel, item: Item, place: Box, look: Look) -> None:
        prompts = self.prompts
        rows = prompts.rows(item, place.width - prompts.indent)
        first_line = place.top + (place.height - (len(rows) - 1) * prompts.line) / 2
        prompts.write(panel, item, rows, place, first_line, look)

    def _write_lines(self, panel: Panel, item: Item, place: Box, traced: bool) -> None:
        hand = _hand_for(item, self.hand, place.width)
        tall = TALL_LETTER * hand.size
        model = hand.wrap(item.text, place.width) or [[]]
        fitting = int((place.height - self.pad) / self._line + SLACK) // len(model)
        count = len(model) * min(max(fitting, 1), _MOST_REPEATS)
        pitch = min(place.height / count, 1.15 * self._line)
        pitch = min(pitch, max((place.height - self.pad) / count, self._line))
        top = place.top + (place.height - count * pitch + pitch - 1.2 * tall) / 2
        for number in range(count):
            if self.ruling.guides:
                write_guides(panel, place.left, top, place.width, tall)
            else:
                panel.rule(place.left, top + tall, place.width, 0.6, colour=RULE_COLOUR)
            if traced:
                above = top + tall - 0.35 * hand.size - hand.line / 2
                panel.write(model[number % len(model)], hand, place.left, above, _TRACING_GREY)
            top += pitch


def set_handwriting(block: Items, ruling: Handwriting, space: Space) -> HandwritingTable | None:
    asked = ruling.height_mm * POINTS_PER_MM / TALL_LETTER
    size = min(asked, space.most)
    least = by_hand(LEAST_HANDWRITING * asked, space.face.at(space.least / _LEAST_WORDS))
    while size > 0.99 * min(least, space.most):
        if table := _table(block, ruling, space, space.face.at(size), size >= 0.9 * asked):
            return table
        size *= _STEP
    return None


def _table(
    block: Items, ruling: Handwriting, space: Space, hand: Type, is_ample: bool
) -> HandwritingTable | None:
    face, ruled = space.face.at(min(space.face.size, hand.size)), len(ruling.headings) - 1
    pad = _PAD * min(space.face.space, hand.size)
    for words in space._replace(most=_WORDS * hand.size).faces(_LARGEST_WORDS):
        prompts = Prompts(block.items, words)
        natural = prompts.indent + prompts.widest + 2 * pad
        if natural <= _MOST_FOR_WORDS * space.width:
            break
    first = min(max(natural, _LEAST_FOR_WORDS * space.width), _MOST_FOR_WORDS * space.width)
    each, text_width = (space.width - first) / ruled, first - 2 * pad - prompts.indent
    if text_width < prompts.face.size:
        return None
    line, heights = ruled_height(ruling, TALL_LETTER * hand.size), []
    for item in block.items:
        word = prompts.height(item, len(prompts.rows(item, text_width)) * prompts.line)
        written = _hand_for(item, hand, each - 2 * pad).wrap(item.text, each - 2 * pad)
        heights.append(max(word, len(written) * line) + 0.1 * line)
    headings = [
        fitted(text, face, width - pad, 2.1 * face.line, Kind.BOLD)
        for text, width in zip(ruling.headings, [first, *[each] * ruled], strict=True)
    ]
    below = space._replace(height=space.height - max(h.height for h in headings) - pad)
    if sum(heights) > below.height:
        return None
    edges = [0, *(first + n * each for n in range(ruled + 1))]
    heights = spread(heights, below, _MOST_REPEATS * line)
    return HandwritingTable(block, ruling, prompts, hand, edges, pad, headings, heights, is_ample)


def _hand_for(item: Item, hand: Type, width: float) -> Type:
    """A long word has smaller lines, so that it need not be broken."""
    longest = max(hand.width(word.strip()) for word in hand.words(item.text))
    return hand.scaled(min(max(width / max(longest, 1), _LEAST_FOR_A_LONG_WORD), 1))
