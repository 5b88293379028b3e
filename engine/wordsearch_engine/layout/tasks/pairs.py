"""Two columns to match, by joining dots or by writing a letter in a box."""

from dataclasses import dataclass

from wordsearch_engine.layout.blocks import Item, Pairs
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Rectangle, Role
from wordsearch_engine.layout.tasks.prompts import Prompts
from wordsearch_engine.layout.tasks.task import Space, by_hand, spread
from wordsearch_engine.layout.typesetting import Kind, Panel, Row, Type

_LARGEST = 2.3
_LARGEST_SENTENCES = 1.7
_MOST_FOR_WORDS = 0.36
"""Of the width, as are the next two."""
_LEAST_FOR_LINES = 0.2
_MOST_FOR_LINES = 0.42
_SMALLEST_BOX = 19
"""In points."""
# Lengths in ems.
_NARROWEST_WRAPPED = 10
_DOT = 0.42
_SPACE = 0.6
_MOST_STRETCH = 3


@dataclass(frozen=True)
class _Side:
    prompts: Prompts
    place: Box
    """Of the whole column, its box or label included."""
    start: float
    """Of its prompts."""
    rows: list[list[Row]]


@dataclass(frozen=True)
class MatchingColumns:
    block: Pairs
    sides: tuple[_Side, _Side]
    row_heights: list[float]
    is_ample: bool

    @property
    def size(self) -> float:
        return self.sides[0].prompts.face.size

    @property
    def height(self) -> float:
        return sum(self.row_heights)

    def draw(self, panel: Panel, look: Look) -> None:
        for column, items in enumerate((self.block.left, self.block.right)):
            side, top = self.sides[column], 0.0
            for row, (item, height) in enumerate(zip(items, self.row_heights, strict=False)):
                first_mark, cell = len(panel.marks), side.place._replace(top=top, height=height)
                self._write_mark(panel, cell, row, column, look)
                rows, prompts = side.rows[row], side.prompts
                first_line = top + (height - max(len(rows) - 1, 0) * prompts.line) / 2
                prompts.write(panel, item, rows, cell._replace(left=side.start), first_line, look)
                box = panel.box(*cell)
                panel.close_part(Role.LIST_ITEM, box, first_mark, self.block, item, row, column)
                top += height
        if self.block.labels:
            between = (self.sides[0].place.right + self.sides[1].place.left) / 2
            panel.marks.append(Rectangle(panel.box(between, 0, 0.6, self.height), 0, look.accent))

    def _write_mark(self, panel: Panel, cell: Box, row: int, column: int, look: Look) -> None:
        """The dot, the box or the label that goes with an item."""
        face, middle = self.sides[0].prompts.face, cell.top + cell.height / 2
        if not self.block.labels:
            side = _DOT * face.size
            box = panel.box(
                cell.left if column else cell.right - side, middle - side / 2, side, side
            )
            panel.marks.append(Rectangle(box, 0, look.accent, side / 2))
        elif column:
            label = face.run(self.block.labels[row], kind=Kind.BOLD)
            panel.write([label], face, cell.left, middle - face.line / 2, look.accent)
        else:
            side = _box_side(face)
            box = panel.box(cell.left, middle - side / 2, side, side)
            panel.marks.append(Rectangle(box.inset(0.5), 0.9, None, side / 6, look.accent))


def _box_side(face: Type) -> float:
    return max(1.5 * face.size, by_hand(_SMALLEST_BOX, face))


def set_pairs(block: Pairs, space: Space) -> MatchingColumns | None:
    longest = max(space.face.width(item.text) for item in block.left)
    has_sentences = longest > _NARROWEST_WRAPPED * space.face.size
    for face in space.faces(_LARGEST_SENTENCES if has_sentences else _LARGEST):
        if len(block.left) * face.line > space.height or not (sides := _sides(block, face, space)):
            continue
        least = _box_side(face) if block.labels else 0
        air = face.size * (0.5 if any(len(rows) > 1 for rows in sides[0].rows) else 0.25)
        heights = [least + air] * max(len(block.left), len(block.right))
        for side, items in zip(sides, (block.left, block.right), strict=True):
            for row, (item, rows) in enumerate(zip(items, side.rows, strict=True)):
                own = side.prompts.height(item, len(rows) * side.prompts.line)
                heights[row] = max(heights[row], own + air)
        if len(heights) * max(heights) <= space.height:
            heights = [max(heights)] * len(heights)
        if sum(heights) <= space.height:
            heights = spread(heights, space, _MOST_STRETCH * face.size)
            return MatchingColumns(block, sides, heights, space.is_ample(face))
    return None


def _sides(block: Pairs, face: Type, space: Space) -> tuple[_Side, _Side] | None:
    left, right, width = Prompts(block.left, face), Prompts(block.right, face), space.width
    gap = _SPACE * face.size
    if block.labels:
        before, after = _box_side(face) + gap, 0.0
        label = max(face.width(text, Kind.BOLD) for text in block.labels) + gap
        between = 3 * gap
    else:
        before, after = 0, _DOT * face.size + gap
        label, between = after, _LEAST_FOR_LINES * width
    words_width = min(right.widest, _MOST_FOR_WORDS * width)
    right_width = label + right.indent + words_width
    free = width - right_width - between - before - left.indent - after
    is_squeezed = words_width < right.widest or free < min(
        left.widest, _NARROWEST_WRAPPED * face.size
    )
    if free < face.size or (is_squeezed and face.size > space.least + 0.1):
        return None
    text_width = min(left.widest, free)
    left_width = before + left.indent + text_width + after
    margin = max(width - left_width - right_width - _MOST_FOR_LINES * width, 0) / 2
    right_start = width - margin - right_width
    return (
        _side(left, block.left, Box(margin, 0, left_width, 0), before, text_width),
        _side(right, block.right, Box(right_start, 0, right_width, 0), label, words_width),
    )


def _side(
    prompts: Prompts, items: tuple[Item, ...], place: Box, lead: float, width: float
) -> _Side:
    return _Side(prompts, place, place.left + lead, [prompts.rows(item, width) for item in items])
