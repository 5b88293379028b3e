"""A sheet with a grid: the room between its head and foot is planned, and then filled."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.art.cards import Insets, insets_of
from wordsearch_engine.layout.blocks import Block, Cells, Items
from wordsearch_engine.layout.grid_marks import GridFigure
from wordsearch_engine.layout.list_marks import write_columns
from wordsearch_engine.layout.listing import Columns
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Role, enclosing
from wordsearch_engine.layout.planning import (
    WRITING_CELL,
    Limits,
    Plan,
    Room,
    best_plan,
    flowing_columns,
)
from wordsearch_engine.layout.squares import SquaresFigure
from wordsearch_engine.layout.stage import MOST_GROUND_GROWTH, Staged, is_strip
from wordsearch_engine.layout.themes import Card
from wordsearch_engine.layout.typesetting import Panel, Paragraph, Type

_MIN_ROWS_UNDER_GRID = 4
_ITEM_PADDING = 0.3
"""In the list's ems, around an item that has a card of its own."""
_WIDEST_WING = 8
_CRAMPED_CELL = 1
"""In ems."""
_LIST_SIDES = 0.4
_MOST_STRETCH = 0.7
"""Of a line, added between the list's rows to fill the page."""


class _Places(NamedTuple):
    """The whole of each card, from the stage's corner in the direction of reading."""

    grid: Box
    words: Box | None
    end: float
    stretch: float = 0

    @property
    def beside(self) -> bool:
        return self.words is not None and self.words.left >= self.grid.right


class GridComposition(Staged):
    def __init__(
        self,
        panel: Panel,
        blocks: Sequence[Block],
        face: Type,
        look: Look,
        large_print: bool,
        limits: Limits,
    ) -> None:
        super().__init__(panel, blocks, face, look)
        (cells,) = (block for block in blocks if isinstance(block, Cells))
        self._words = tuple(b for b in blocks if isinstance(b, Items) and not is_strip(b))
        self.figure = (SquaresFigure if cells.slots else GridFigure)(cells, face, large_print, look)
        self._left_over: Columns | None = None
        self._deferred: list[Paragraph] = []
        """The closing paragraphs, when they follow the list overleaf to make room for the grid."""
        self.room = self._room(large_print, limits)
        self.plan = best_plan(self.room, self._words)

    @property
    def fits(self) -> bool:
        return self.plan is not None

    def _room(self, large_print: bool, limits: Limits) -> Room:
        size, squares = (self._stage.width, self._body_height), bool(self.figure.block.slots)
        room = Room(*size, self.figure.extent, self.face, self._gap, large_print, limits, squares)
        return self._less_theme(room) if self.look.framed else room

    def _less_theme(self, room: Room) -> Room:
        """The room, with what the theme's cards and props take of it."""
        look = self.look
        grid, words = look.theme.grid, look.theme.words
        list_sides = Insets(_LIST_SIDES * look.unit if self._list_card else 0)
        room = room._replace(
            list_card=insets_of(self._list_card, look).plus(list_sides),
            list_margins=self._margins(words.inset),
            item_padding=_ITEM_PADDING if words.item else 0,
        )
        if room.squares:  # Clues are too many and too long for a card each.
            room = room._replace(item_padding=0)
        if self.figure.needs_card:
            card, margins = insets_of(grid.card, look), self._margins(grid.inset)
            room = room._replace(grid_card=card, grid_margins=margins)
        if room.squares and room.largest_cell < WRITING_CELL:  # The props beside it give way first.
            room = room._replace(grid_margins=(0, 0))
        if self._stage.width <= self._stage.height:
            return room._replace(liking_for_beside=1.25 if words.place == "beside" else 0.82)
        # On a wide page, props get a wing of their own and the grid may stand before the ground.
        wing = min(sum(words.inset) or max(grid.inset), _WIDEST_WING) * look.unit
        ground = self._ground if look.theme.ground.props and not self._closing else 0
        return room._replace(wing=wing, ground=ground)

    def _margins(self, inset: tuple[float, float]) -> tuple[float, float]:
        return inset[0] * self.look.unit, inset[1] * self.look.unit

    @property
    def _list_card(self) -> Card | None:
        words = self.look.theme.words
        is_bare = self.figure.block.slots and words.item and not words.card
        return self._plain_card if is_bare else words.card

    @property
    def slack(self) -> float:
        """The height that a grid with no list leaves unused."""
        if self.plan is None or self._words or self.room.limits.compact:
            return 0
        return max(self.room.height - self._grid_size(self.plan.cell)[1], 0)

    def finish(self) -> None:
        plan, room, stage = self.plan, self.room, self._stage
        if plan is None:
            self._left_over = self._overflow()
            return
        places = self._beside(plan) if plan.beside else self._stacked(plan)
        cells = room.grid_card.within(places.grid)
        self.figure.draw(stage, cells.left, cells.top, plan.cell)
        if plan.columns and places.words:
            box = room.list_card.within(places.words)
            columns, _ = plan.columns.fill(box.height)
            write_columns(stage, plan.columns, columns, box, self.look, places.stretch)
        end = self._write_closing(places.end)
        if self.look.framed:
            self._dress_around(places, plan.cell, end)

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
        spare, stretch = spare * (not room.limits.compact), 0.0
        if columns and columns.depth:
            share = spare / 2 if self._ground else spare * 0.75
            stretch = min(share / columns.depth, _MOST_STRETCH * columns.listing.face.line)
            list_height += stretch * columns.depth
            spare -= stretch * columns.depth
        spare = max(spare - MOST_GROUND_GROWTH * self._ground, 0)
        air = spare / 3 if self.look.framed or not columns else min(spare / 3, 2 * room.gap)
        top, gap = self._top + air, room.gap + air
        if columns is None:
            return _Places(Box(left, top, width, height), None, top + height)
        list_first = self.look.framed and self.look.theme.words.place == "above"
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
        below = room.height - max(height, list_height) - MOST_GROUND_GROWTH * self._ground
        top = self._top + (max(below, 0) / 2 if self.look.framed else 0)
        grid = Box(margin, top, width, height)
        words = Box(room.width - after - list_width, top, list_width, list_height)
        return _Places(grid, words, max(grid.bottom, words.bottom), stretch)

    def _overflow(self) -> Columns | None:
        """The grid at its largest, over as much of the list as is worth beginning."""
        room, stage = self.room, self._stage
        if self._words and self._closing and room.largest_cell < _CRAMPED_CELL * self.face.size:
            self._deferred, self._closing = self._closing, []
            room = self._room(room.large_print, room.limits)
        cell = room.largest_cell
        width, height = self._grid_size(cell)
        self.figure.draw(stage, (room.width - width) / 2, self._top, cell)
        end = self._top + height
        left_over = flowing_columns(self._words, room) if self._words else None
        under = room.height - height - room.gap
        if (
            left_over
            and not self._deferred
            and under >= left_over.least_height(_MIN_ROWS_UNDER_GRID)
        ):
            columns, rest = left_over.fill(under)
            place = Box(0, end + room.gap, left_over.width, under)
            write_columns(stage, left_over, columns, place, self.look)
            end += room.gap + left_over.listing.height_of(columns)
            left_over = left_over.of(rest) if rest else None
        self._write_closing(end)
        return left_over

    def write_overleaf(self, new_panel: Callable[[], Panel], heading: str) -> None:
        """Whatever of the list its own panel had no room for."""
        left_over, face = self._left_over, self.face
        closing = sum(paragraph.height for paragraph in self._deferred)
        while left_over:
            panel = new_panel()
            top = furniture.write_running_head(panel, heading, face)
            room = furniture.write_foot(panel, self.footer, face) - top
            room -= closing + face.line * bool(closing)
            columns, rest = left_over.fill(room)
            write_columns(panel, left_over, columns, Box(0, top, left_over.width, room), self.look)
            if not rest:
                end = top + left_over.listing.height_of(columns) + face.line
                furniture.write_closing(panel, self._deferred, end)
            left_over = left_over.of(rest) if rest else None

    def _dress_around(self, places: _Places, cell: float, end: float) -> None:
        stage, words, middle, cards = self._stage, places.words, places.grid, []
        content = self.figure.taken(next(p.box for p in self.panel.parts if p.role is Role.GRID))
        if self.figure.needs_card:
            cards.append((self.look.theme.grid.card, stage.box(*places.grid)))
        if words:
            content.append(stage.box(*self.room.list_card.within(words)))
            cards += [(self._list_card, stage.box(*words))] if self._list_card else []
            middle = enclosing([places.grid, words]) if places.beside else middle
        self._dress(
            cards,
            content,
            end,
            middle=stage.box(*middle),
            horizon=2 * cell,
            ground=self._ground_zone(places),
            words=self._zone(words.top, words.bottom) if words else None,
            shaped=not self.figure.needs_card,
            beside=places.beside,
        )

    def _ground_zone(self, places: _Places) -> Box | None:
        bottom = self._stage.height
        if not places.words or not places.beside or self._closing:
            return None
        if self.room.ground:  # The grid stands in front of the ground, and the props beside it.
            return self._zone(places.words.bottom, bottom, places.grid.right)
        return self._zone(places.grid.bottom, bottom)
