"""Cards to cut apart. A page of backs is its fronts' mirror image, so that the two align."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.art.cards import card_marks, insets_of
from wordsearch_engine.layout.blocks import Cards, Footer, Item
from wordsearch_engine.layout.look import Look, bare_look
from wordsearch_engine.layout.page import Box, Line, Mark, Role
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.tasks.tiles import common_face, write_tile
from wordsearch_engine.layout.themes import PLAIN, Card
from wordsearch_engine.layout.typesetting import Kind, Panel, Type

_ARRANGEMENTS = ((2, 2), (2, 3), (2, 4), (3, 3), (2, 5))
_COST_OF_A_SPARE_CARD = 0.4
"""In pages."""
_SMALLEST_CARD = 100
_PLAIN_FRAME = Card(line=PLAIN.accent, radius=1.2, weight=1.6)
_CUT_COLOUR = "#7a7a7a"
_TICK = 7
"""In points: how far the cut marks reach beyond the cards."""
_SAFETY = 0.07
"""Of a card's shorter side: kept clear, since neither printers nor scissors are exact."""
_FRAME_UNIT = 0.045


@dataclass(frozen=True)
class CardPages:
    sheet: Sheet
    block: Cards
    face: Type

    def count(self, panel: Panel) -> int:
        """How many pages the fronts take, on panels like this one."""
        across, down = self._arrangement(panel)
        return math.ceil(len(self.block.fronts) / (across * down))

    def write_fronts(self, panel: Panel, number: int) -> None:
        look = bare_look(self.sheet, panel.width, panel.height)
        self._write_head(panel, look)
        furniture.write_foot(panel, Footer(self.sheet.footer, self.sheet.code), self.face)
        places = list(self._places(panel))
        frame, framed = self._frame(look, places[0][2])
        for index, (_, _, box) in enumerate(places):
            panel.marks += card_marks(frame, _safe(box), framed, index)
        panel.marks += _cuts([box for _, _, box in places])
        self._write_side(panel, self.block.fronts, number, places, look)

    def write_backs(self, panel: Panel, number: int) -> None:
        """They have no frames or cut lines, which would show up any slip of the printer's."""
        look, turned = (
            bare_look(self.sheet, panel.width, panel.height),
            2 * panel.left + panel.width,
        )
        across, _ = self._arrangement(panel)
        places = [
            (row, across - 1 - column, box._replace(left=turned - box.right))
            for row, column, box in self._places(panel)
        ]
        self._write_side(panel, self.block.backs, number, places, look)

    def _arrangement(self, panel: Panel) -> tuple[int, int]:
        """Across and down, for few pages and few spare cards."""
        count, is_wide = len(self.block.fronts), panel.width > panel.height
        shapes = [shape[::-1] if is_wide else shape for shape in _ARRANGEMENTS]
        if not any(item.picture for item in self.block.fronts + self.block.backs):
            shapes = [s for s in shapes if panel.width / s[0] > 0.9 * panel.height / s[1]] or shapes
        least = _SMALLEST_CARD * (1.4 if self.sheet.settings.large_print else 1)
        roomy = [s for s in shapes if min(panel.width / s[0], panel.height / s[1]) >= least]

        def cost(shape: tuple[int, int]) -> float:
            each = shape[0] * shape[1]
            return math.ceil(count / each) + _COST_OF_A_SPARE_CARD * (-count % each)

        return min(roomy or shapes[:1], key=cost)

    @property
    def _head_height(self) -> float:
        return 2.6 * self.face.usual.line

    def _write_head(self, panel: Panel, look: Look) -> None:
        """It is cut off and thrown away, so it is small."""
        sheet, face, top = self.sheet, self.face.usual, 0.0
        title = " · ".join(filter(None, (sheet.title, sheet.pupil)))
        for role, text, kind in (
            (Role.TITLE, title, Kind.BOLD),
            (Role.INSTRUCTION, sheet.instruction, Kind.TEXT),
        ):
            height, first_mark = self._head_height / 2, len(panel.marks)
            large = face.scaled(1.25) if role is Role.TITLE else face.small(0.85)
            paragraph = furniture.fitted(text, large, panel.width, height, kind)
            panel.write_paragraph(paragraph, top, colour=look.accent)
            panel.close_part(role, panel.box(0, top, panel.width, height), first_mark)
            top += height

    def _places(self, panel: Panel) -> Iterator[tuple[int, int, Box]]:
        across, down = self._arrangement(panel)
        scratch = Panel(panel.width, panel.height, panel.right_to_left)
        bottom = furniture.write_foot(
            scratch, Footer(self.sheet.footer, self.sheet.code), self.face
        )
        top = self._head_height + _TICK
        width, height = (panel.width - 2 * _TICK) / across, (bottom - top) / down
        for row, column in product(range(down), range(across)):
            yield row, column, panel.box(_TICK + column * width, top + row * height, width, height)

    def _frame(self, look: Look, box: Box) -> tuple[Card, Look]:
        """The frame that the theme gives a grid, made small."""
        card = _PLAIN_FRAME if look.theme is PLAIN else look.theme.grid.card
        if not (card.line or card.rim):
            card = card._replace(line=look.theme.accent)
        return card, look._replace(framed=True, unit=_FRAME_UNIT * min(box.width, box.height))

    def _write_side(
        self,
        panel: Panel,
        items: Sequence[Item],
        number: int,
        places: list[tuple[int, int, Box]],
        look: Look,
    ) -> None:
        frame, framed = self._frame(look, places[0][2])
        insets = insets_of(frame if items is self.block.fronts else None, framed)
        rooms = [insets.within(_safe(box)).inset(framed.unit) for _, _, box in places]
        face = common_face(items, self.face, rooms[0].width, rooms[0].height)
        own = items[number * len(places) :]
        for item, (row, column, box), room in zip(own, places, rooms, strict=False):
            first_mark = len(panel.marks)
            write_tile(panel.within(room), item, face, look)
            panel.close_part(Role.LIST_ITEM, box, first_mark, self.block, item, row, column)


def _safe(box: Box) -> Box:
    return box.inset(_SAFETY * min(box.width, box.height))


def _cuts(boxes: list[Box]) -> Iterator[Mark]:
    """A dashed line along every edge, and a solid mark at each end of it for a guillotine."""
    xs = sorted({round(x, 2) for box in boxes for x in (box.left, box.right)})
    ys = sorted({round(y, 2) for box in boxes for y in (box.top, box.bottom)})
    reach = _TICK - 1
    for x in xs:
        yield Line((x, ys[0]), (x, ys[-1]), 0.6, dashed=True, colour=_CUT_COLOUR)
        yield from (Line((x, y), (x, y + way * reach)) for y, way in ((ys[0], -1), (ys[-1], 1)))
    for y in ys:
        yield Line((xs[0], y), (xs[-1], y), 0.6, dashed=True, colour=_CUT_COLOUR)
        yield from (Line((x, y), (x + way * reach, y)) for x, way in ((xs[0], -1), (xs[-1], 1)))
