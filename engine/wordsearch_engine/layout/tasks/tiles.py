"""A word, a picture or both in the middle of a card, and a board of such cards."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_engine.layout.art.paths import polygon
from wordsearch_engine.layout.blocks import Cards, Item
from wordsearch_engine.layout.furniture import fitted
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import WHITE, Path, Picture, Rectangle, Role
from wordsearch_engine.layout.tasks.task import Space
from wordsearch_engine.layout.typesetting import Panel, Paragraph, Type

_TEXT_UNDER_A_PICTURE = 0.3
"""Of a card's height, as is the next."""
_LARGEST_TEXT = 0.36
_SENTENCE_WORDS = 4
_SENTENCE_SCALE = 0.55
_PADDING = 0.07
"""Of a tile's shorter side, as is the next."""
_GAP = 0.06
_TALLEST_TILE = 1.25
_WIDEST_TILE = 1.5
_STAR_COLOUR = "#ffd84d"


def common_face(items: Sequence[Item], face: Type, width: float, height: float) -> Type:
    """The size at which most of the texts fit. The few that do not are each made smaller."""
    sizes = sorted(_paragraph(i, face.at(height), width, height).face.size for i in items if i.text)
    return face.at(sizes[len(sizes) // 4]) if sizes else face


def _paragraph(item: Item, face: Type, width: float, height: float) -> Paragraph:
    """No word is broken."""
    words = face.words(item.text)
    largest = (
        _LARGEST_TEXT
        * min(height, width)
        * (_SENTENCE_SCALE if len(words) >= _SENTENCE_WORDS else 1)
    )
    widest = max(face.width(word.strip()) for word in words) / face.size
    face = face.at(min(face.size, largest, width / max(widest, 1)))
    if item.picture:
        height *= _TEXT_UNDER_A_PICTURE * (1.6 if len(words) >= _SENTENCE_WORDS else 1)
    return fitted(item.text, face, width, height)


def write_tile(panel: Panel, item: Item, face: Type, look: Look) -> None:
    """On a panel that is just its size."""
    text = _paragraph(item, face, panel.width, panel.height) if item.text else Paragraph([], face)
    side = min(panel.height - text.height, 0.85 * panel.width) if item.picture else 0
    top = (panel.height - side - text.height) / 2
    if item.picture:
        box = panel.box((panel.width - side) / 2, top, side, side).inset(0.04 * side)
        panel.marks.append(Picture(box, item.picture, look.in_colour))
    panel.write_paragraph(text, top + side)


@dataclass(frozen=True)
class Board:
    block: Cards
    face: Type
    width: float
    """Of one tile with its gap, as is the next."""
    tile_height: float
    is_ample: bool

    @property
    def size(self) -> float:
        return self.face.size

    @property
    def height(self) -> float:
        return self.tile_height * math.ceil(len(self.block.fronts) / self.block.columns)

    def draw(self, panel: Panel, look: Look) -> None:
        shorter = min(self.width, self.tile_height)
        margin = (panel.width - self.block.columns * self.width) / 2
        for index, item in enumerate(self.block.fronts):
            row, column = divmod(index, self.block.columns)
            left, top = margin + column * self.width, row * self.tile_height
            cell = panel.box(left, top, self.width, self.tile_height)
            tile = cell.inset(_GAP * shorter / 2)
            weight = min(shorter / 60, 1.6)
            panel.marks.append(Rectangle(tile, weight, WHITE, 0.09 * shorter, look.accent))
            inside = panel.within(tile.inset(_PADDING * shorter))
            if not item.answer:
                inside = _under_a_star(inside, look)
            first_mark = len(panel.marks)
            write_tile(inside, item, self.face, look)
            panel.close_part(Role.LIST_ITEM, cell, first_mark, self.block, item, row, column)


def _under_a_star(panel: Panel, look: Look) -> Panel:
    """Marks a free square. Returns the room that is left for its word."""
    side = min(0.55 * panel.height, 0.7 * panel.width)
    x, y = panel.left + panel.width / 2, panel.top + 0.33 * panel.height
    turns = ((side / (2 if n % 2 else 4.4), (n / 5 + 0.3) * math.pi) for n in range(10))
    points = [(x + reach * math.cos(turn), y - reach * math.sin(turn)) for reach, turn in turns]
    panel.marks.append(Path(polygon(points), look.wash(_STAR_COLOUR), look.accent, 1.1))
    return panel.within(panel.box(0, 0.55 * panel.height, panel.width, 0.45 * panel.height))


def set_board(block: Cards, space: Space) -> Board:
    width = space.width / block.columns
    height = min(space.height / math.ceil(len(block.fronts) / block.columns), _TALLEST_TILE * width)
    width = min(width, _WIDEST_TILE * height)
    around = (_GAP + 2 * _PADDING) * min(width, height)
    asked = [item for item in block.fronts if item.answer]
    face = common_face(asked, space.face, width - around, height - around)
    return Board(block, face, width, height, face.size >= space.face.size)
