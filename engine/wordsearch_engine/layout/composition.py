"""One sheet in one look: its head and foot are set, and what room is left is planned and filled."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.art.cards import Insets, card_marks, insets_of
from wordsearch_engine.layout.blocks import (
    Block,
    Cells,
    ClosingBlock,
    Footer,
    HeadBlock,
    Items,
    NameLines,
)
from wordsearch_engine.layout.grid_marks import GridFigure
from wordsearch_engine.layout.list_marks import write_columns
from wordsearch_engine.layout.listing import Columns
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Mark, Role, bounds_of, enclosing
from wordsearch_engine.layout.planning import (
    GAP,
    UNLIMITED,
    Limits,
    Plan,
    Room,
    best_plan,
    flowing_columns,
)
from wordsearch_engine.layout.themes import Card
from wordsearch_engine.layout.typesetting import Panel, Paragraph, Type

_MIN_ROWS_UNDER_GRID = 4
_ITEM_PADDING = 0.3
"""In the list's ems, around an item that has a card of its own."""
_OVERLAP = 0.9
"""How far a prop may stand in front of a card's edge."""
_WIDEST_WING = 8
_CRAMPED_CELL = 1
"""In ems."""
_LIST_SIDES = 0.4
_MOST_STRETCH = 0.7
"""Of a line, added between the list's rows to fill the page."""
_MOST_GROUND_GROWTH = 0.45


class _Places(NamedTuple):
    """The whole of each card, from the stage's corner in the direction of reading."""

    grid: Box
    words: Box | None
    end: float
    stretch: float = 0

    @property
    def beside(self) -> bool:
        return self.words is not None and self.words.left >= self.grid.right


class Composition:
    def __init__(
        self,
        panel: Panel,
        blocks: Sequence[Block],
        face: Type,
        look: Look,
        large_print: bool,
        limits: Limits = UNLIMITED,
    ) -> None:
        self.panel, self._look, self._face = panel, look, face
        theme, unit = look.theme, look.unit
        (grid,) = (block for block in blocks if isinstance(block, Cells))
        (self.footer,) = (block for block in blocks if isinstance(block, Footer))
        self._words = next((block for block in blocks if isinstance(block, Items)), None)
        self.figure = GridFigure(grid, face, large_print, look)

        self._whole = self._write_name_lines_and_footer(blocks)
        self._stage = stage = panel.within(insets_of(theme.page, look).within(self._whole))
        self._sky = theme.sky.height * unit if look.scenic else 0
        self._ground = theme.ground.height * unit if look.scenic else 0

        self._top = self._sky
        self._closing: list[Paragraph] = []
        self.deferred: list[Paragraph] = []
        """The closing paragraphs, when they follow the list overleaf to make room for the grid."""
        self._closing_card = Insets()
        if look.framed:
            self._closing_card = insets_of(self._plain_card, look)
        narrower = stage.narrowed(self._closing_card.side, self._closing_card.side)
        for block in blocks:
            if isinstance(block, ClosingBlock):
                self._closing += furniture.closing_paragraphs(narrower, block, face)
            elif isinstance(block, HeadBlock) and not isinstance(block, NameLines):
                self._top = furniture.write_head(stage, block, face, self._top, look)
        self.room = self._room(large_print)._replace(limits=limits)
        self.plan = best_plan(self.room, self._words)

    def _write_name_lines_and_footer(self, blocks: Sequence[Block]) -> Box:
        """These stay outside the theme, on white paper. Returns the space between them."""
        panel, face = self.panel, self._face
        top = 0.0
        for block in blocks:
            if isinstance(block, NameLines):
                top = furniture.write_head(panel, block, face, top, self._look)
        bottom = furniture.write_foot(panel, self.footer, face)
        if self._look.framed:
            top, bottom = max(top - 0.3 * face.space, 0), bottom + 0.7 * face.space
        return panel.box(0, top, panel.width, bottom - top)

    @property
    def _plain_card(self) -> Card:
        return Card(line=self._look.theme.accent, weight=1, pad=0.6)

    def _room(self, large_print: bool) -> Room:
        look, stage = self._look, self._stage
        gap = 0.9 * look.unit if look.framed else GAP * self._face.space
        height = stage.height - self._top - self._ground
        if self._closing:
            height -= gap + self._closing_height
        room = Room(stage.width, height, self.figure.extent, self._face, gap, large_print)
        return self._less_theme(room) if look.framed else room

    def _less_theme(self, room: Room) -> Room:
        """The room, with what the theme's cards and props take of it."""
        look = self._look
        grid, words = look.theme.grid, look.theme.words
        list_sides = Insets(_LIST_SIDES * look.unit if words.card else 0)
        room = room._replace(
            list_card=insets_of(self._list_card, look).plus(list_sides),
            list_margins=self._margins(words.inset),
            item_padding=_ITEM_PADDING if words.item else 0,
        )
        if self.figure.needs_card:
            card, margins = insets_of(grid.card, look), self._margins(grid.inset)
            room = room._replace(grid_card=card, grid_margins=margins)
        if self._stage.width <= self._stage.height:
            return room._replace(liking_for_beside=1.25 if words.place == "beside" else 0.82)
        # On a wide page, props get a wing of their own and the grid may stand before the ground.
        wing = min(sum(words.inset) or max(grid.inset), _WIDEST_WING) * look.unit
        ground = self._ground if look.theme.ground.props and not self._closing else 0
        return room._replace(wing=wing, ground=ground)

    def _margins(self, inset: tuple[float, float]) -> tuple[float, float]:
        return inset[0] * self._look.unit, inset[1] * self._look.unit

    @property
    def _list_card(self) -> Card | None:
        return self._look.theme.words.card

    @property
    def _closing_height(self) -> float:
        return sum(paragraph.height for paragraph in self._closing) + self._closing_card.down

    @property
    def slack(self) -> float:
        """The height that a grid with no list leaves unused."""
        if self.plan is None or self._words:
            return 0
        return max(self.room.height - self._grid_size(self.plan.cell)[1], 0)

    def finish(self) -> Columns | None:
        """Draw the grid, the list and the art. Returns what is left of a list that overflows."""
        plan, room, stage = self.plan, self.room, self._stage
        if plan is None:
            return self._overflow()
        places = self._beside(plan) if plan.beside else self._stacked(plan)
        cells = room.grid_card.within(places.grid)
        self.figure.draw(stage, cells.left, cells.top, plan.cell)
        if plan.columns and places.words:
            box = room.list_card.within(places.words)
            columns, _ = plan.columns.fill(box.height)
            write_columns(stage, plan.columns, columns, box, self._look, places.stretch)
        end = self._write_closing(places.end)
        if self._look.framed:
            self._dress(places, plan.cell, end)
        return None

    def _grid_size(self, cell: float) -> tuple[float, float]:
        (across, down), card = self.room.extent, self.room.grid_card
        return across * cell + card.across, down * cell + card.down

    def _stacked(self, plan: Plan) -> _Places:
        room, columns = self.room, plan.columns
        width, height = self._grid_size(plan.cell)
        before, after = room.grid_margins
        left = before + (room.width - before - after - width) / 2
        list_height = columns.height + room.list_card.down if columns else 0
        spare = max(room.height - height - (list_height + room.gap if columns else 0), 0)
        stretch = 0.0
        if columns and columns.depth:
            share = spare / 2 if self._ground else spare * 0.75
            stretch = min(share / columns.depth, _MOST_STRETCH * columns.listing.face.line)
            list_height += stretch * columns.depth
            spare -= stretch * columns.depth
        spare = max(spare - _MOST_GROUND_GROWTH * self._ground, 0)
        air = spare / 3 if self._look.framed or not columns else min(spare / 3, 2 * room.gap)
        top, gap = self._top + air, room.gap + air
        if columns is None:
            return _Places(Box(left, top, width, height), None, top + height)
        list_first = self._look.framed and self._look.theme.words.place == "above"
        grid = Box(left, top + (list_height + gap if list_first else 0), width, height)
        list_top = top if list_first else grid.bottom + gap
        list_width = room.width - sum(room.list_margins)
        words = Box(room.list_margins[0], list_top, list_width, list_height)
        return _Places(grid, words, max(grid.bottom, words.bottom), stretch)

    def _beside(self, plan: Plan) -> _Places:
        room, columns = self.room, plan.columns
        assert columns is not None
        width, height = self._grid_size(plan.cell)
        list_width = columns.width + room.list_card.across
        list_height = columns.height + room.list_card.down
        spare = room.width - width - 1.5 * room.gap - list_width - room.wing
        widened = min(spare / 2, 0.35 * list_width)
        list_width, margin = list_width + widened, (spare - widened) / 3
        after = 2 * margin + room.wing if room.wing else margin
        margin = 0 if room.wing else margin
        to_fill = max(min(height, room.height) - list_height, 0)
        stretch = min(to_fill / columns.depth, _MOST_STRETCH * columns.listing.face.line)
        list_height += stretch * columns.depth
        below = room.height - max(height, list_height) - _MOST_GROUND_GROWTH * self._ground
        top = self._top + (max(below, 0) / 2 if self._look.framed else 0)
        grid = Box(margin, top, width, height)
        words = Box(room.width - after - list_width, top, list_width, list_height)
        return _Places(grid, words, max(grid.bottom, words.bottom), stretch)

    def _overflow(self) -> Columns | None:
        """The grid at its largest, over as much of the list as is worth beginning."""
        room, stage = self.room, self._stage
        if self._words and self._closing and room.largest_cell < _CRAMPED_CELL * self._face.size:
            self.deferred, self._closing = self._closing, []
            room = self._room(room.large_print)
        cell = room.largest_cell
        width, height = self._grid_size(cell)
        self.figure.draw(stage, (room.width - width) / 2, self._top, cell)
        end = self._top + height
        left_over = flowing_columns(self._words, room) if self._words else None
        under = room.height - height - room.gap
        if (
            left_over
            and not self.deferred
            and under >= left_over.least_height(_MIN_ROWS_UNDER_GRID)
        ):
            columns, rest = left_over.fill(under)
            place = Box(0, end + room.gap, left_over.width, under)
            write_columns(stage, left_over, columns, place, self._look)
            end += room.gap + left_over.listing.height_of(columns)
            left_over = left_over.of(rest) if rest else None
        self._write_closing(end)
        return left_over

    def _write_closing(self, end: float) -> float:
        if not self._closing:
            return end
        card = self._closing_card
        top = end + self.room.gap + card.top
        return furniture.write_closing(self._stage, self._closing, top) + card.bottom

    def _dress(self, places: _Places, cell: float, end: float) -> None:
        """Put the theme's art behind the content."""
        from wordsearch_engine.layout.art.scenery import Setting, scenery

        look, stage = self._look, self._stage
        cards = self._cards(places, end)
        boxes = [box for _, box in cards]
        middle = places.grid
        if places.words and places.beside:
            middle = enclosing([places.grid, places.words])
        setting = Setting(
            whole=self._whole,
            sky=self._zone(0, self._sky),
            title=self._zone(self._sky, self._top),
            grid=stage.box(*middle),
            words=self._zone(places.words.top, places.words.bottom) if places.words else None,
            ground=self._ground_zone(places, end),
            horizon=stage.top + self._top + 2 * cell,
            cards=(*boxes, *stage.plates),
            text=tuple(self._clear_of_props(places, boxes)),
            mirrored=stage.right_to_left,
            shaped=not self.figure.needs_card,
            beside=places.beside,
        )
        behind, props = scenery(look, setting)
        art: list[Mark] = list(behind)
        for card, box in cards:
            art += card_marks(card, box, look)
        self.panel.marks[:0] = [*art, *self.panel.backing, *props]

    def _cards(self, places: _Places, end: float) -> list[tuple[Card, Box]]:
        stage, cards = self._stage, []
        if self.figure.needs_card:
            cards.append((self._look.theme.grid.card, stage.box(*places.grid)))
        if self._list_card and places.words:
            cards.append((self._list_card, stage.box(*places.words)))
        if self._closing:
            height = self._closing_height
            cards.append((self._plain_card, stage.box(0, end - height, stage.width, height)))
        return cards

    def _clear_of_props(self, places: _Places, cards: list[Box]) -> list[Box]:
        parts = self.panel.parts
        boxes = self.figure.taken(next(part.box for part in parts if part.role is Role.GRID))
        # A prop inside the list would be taken for a word's picture.
        boxes += [card.inset(_OVERLAP * self._look.unit) for card in cards]
        if places.words:
            boxes.append(self._stage.box(*self.room.list_card.within(places.words)))
        for part in parts:
            if part.role in (Role.TITLE, Role.INSTRUCTION, Role.CLOSING) and part.marks:
                boxes.append(enclosing(map(bounds_of, part.marks)))
        return boxes

    def _ground_zone(self, places: _Places, end: float) -> Box:
        bottom = self._stage.height
        if not places.words or not places.beside or self._closing:
            return self._zone(end, bottom)
        if self.room.ground:  # The grid stands in front of the ground, and the props beside it.
            return self._zone(places.words.bottom, bottom, places.grid.right)
        return self._zone(places.grid.bottom, bottom)

    def _zone(self, top: float, bottom: float, offset: float = 0) -> Box:
        return self._stage.box(offset, top, self._stage.width - offset, bottom - top)
