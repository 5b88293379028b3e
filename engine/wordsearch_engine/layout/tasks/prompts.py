"""How a task's items begin: their numbers, pictures and texts, each in line with the rest."""

import math
from collections.abc import Sequence

from wordsearch_engine.layout.blocks import GAP, Item
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Picture
from wordsearch_engine.layout.tasks.task import by_hand
from wordsearch_engine.layout.typesetting import Kind, Panel, Row, Type

# Lengths in ems.
_PICTURE = 2.1
_PICTURE_ALONE = 2.8
_SPACE = 0.5
_WRITTEN_LETTER = 0.62
# Lengths in points.
_CHILDS_LETTER = 13
_PLAIN_NUMBER = 15
"""Beside larger text, a number need not be as large."""
_LINE_WITH_A_GAP = 23
_SHORTEST_LINE_LETTERS = 7


def line_length(letters: int, face: Type) -> float:
    """Of a line on which that many letters can be written."""
    letter = max(_WRITTEN_LETTER * face.size, by_hand(_CHILDS_LETTER, face))
    return max(letters, _SHORTEST_LINE_LETTERS) * letter


class Prompts:
    def __init__(self, items: Sequence[Item], face: Type, kind: Kind = Kind.TEXT) -> None:
        self.face, self._kind = face, kind
        space = _SPACE * face.size
        self._numerals = numerals = face.at(min(face.size, max(0.72 * face.size, _PLAIN_NUMBER)))
        numbers = [numerals.width(f"{i.number}.", Kind.BOLD) for i in items if i.number is not None]
        self._numbers_end = max(numbers, default=0)
        self._picture_start = self._numbers_end + space * bool(numbers)
        pictured = [item for item in items if item.picture]
        ems = _PICTURE if any(item.text for item in pictured) else _PICTURE_ALONE
        self.picture_size = ems * face.size * bool(pictured)
        self.indent = self._picture_start + (self.picture_size + space) * bool(pictured)
        """Where the text begins."""
        self.has_gaps = any(GAP in item.text and item.writing_room for item in items)
        self.line = face.line
        if self.has_gaps:
            self.line = max(1.15 * face.line, by_hand(_LINE_WITH_A_GAP, face))
        self.widest = max((face.width(self._text(i, math.inf), kind) for i in items), default=0)
        """Of the texts, were none wrapped."""

    def rows(self, item: Item, width: float) -> list[Row]:
        return self.face.wrap(self._text(item, width), width, self._kind)

    def _text(self, item: Item, width: float) -> str:
        """A gap stays in its sentence as underscores, which find their place in any script."""
        if GAP not in item.text or not item.writing_room:
            return item.text
        length = min(line_length(item.writing_room, self.face), 0.8 * width)
        return item.text.replace(GAP, "_" * max(int(length / self.face.width("_")), 1))

    def height(self, item: Item, text_height: float) -> float:
        return max(text_height, self.picture_size if item.picture else 0, self.face.line)

    def write(
        self, panel: Panel, item: Item, rows: list[Row], place: Box, top: float, look: Look
    ) -> None:
        """The first line's middle is at `top`, and the picture in the middle of `place`."""
        face, side, middle = self.face, self.picture_size, place.top + place.height / 2
        if item.number is not None:
            numerals = self._numerals
            number = numerals.run(f"{item.number}.", kind=Kind.BOLD)
            start = place.left + self._numbers_end - number.width
            y = (middle if side else top) + 0.35 * (face.size - numerals.size)
            panel.write([number], numerals, start, y - numerals.line / 2, look.accent)
        if item.picture:
            box = panel.box(place.left + self._picture_start, middle - side / 2, side, side)
            panel.marks.append(Picture(box, item.picture, look.in_colour))
        for index, row in enumerate(rows):
            panel.write(
                row, face, place.left + self.indent, top + index * self.line - face.line / 2
            )
