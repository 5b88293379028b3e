"""One laid-out page as paragraphs and tables in their places, with its art behind them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, repeat

from wordsearch_engine.exporters.word.drawings import Drawings
from wordsearch_engine.exporters.word.flow import flow, side_by_side
from wordsearch_engine.exporters.word.grid import grid_box, grid_table, is_done_by_cells
from wordsearch_engine.exporters.word.lists import Lists, is_in_strip
from wordsearch_engine.exporters.word.paragraphs import LEAST_SPACE, Paragraphs, is_written
from wordsearch_engine.exporters.word.tables import Frame, Piece, Shape
from wordsearch_engine.layout.blocks import Cards, Items, ListKind, Pairs, cells_in
from wordsearch_engine.layout.page import (
    Box,
    Image,
    Line,
    Mark,
    Page,
    Part,
    Rectangle,
    Role,
    Text,
    bounds_of,
    enclosing,
)
from wordsearch_engine.layout.sheet import Sheet

_MOST_SHAPES = 3
"""A frame or two can be Word's own shapes. More art than that is one picture."""
_STYLES = {
    Role.NAME_LINES: "Name Line",
    Role.TITLE: "Title",
    Role.INSTRUCTION: "Instructions",
    Role.CLOSING: "Hidden Message",
    Role.FOOTER: "footer",
}
_LIST_STYLES = {ListKind.QUESTIONS: "Question", ListKind.ANSWERS: "Solution"}


@dataclass(frozen=True)
class PageWriter:
    paragraphs: Paragraphs
    drawings: Drawings
    area: Box

    def xml(self, page: Page, sheets: Sequence[Sheet], are_keys: bool, is_first: bool) -> str:
        """`sheets` are those that the page holds some of, in order."""
        in_tables, art = _split_art(page)
        frames: list[Shape] = [mark for mark in art if isinstance(mark, Rectangle)]
        grids = sum(part.role is Role.GRID for part in page.parts)
        behind = ""
        if art and not (grids == 1 and len(frames) == len(art) <= _MOST_SHAPES):
            behind, frames = self.drawings.backdrop(page, art), []
        logos = [mark for part in page.parts for mark in part.marks if isinstance(mark, Image)]
        behind += "".join(map(self.drawings.logo, logos))

        panels = []
        for parts, sheet in zip(_by_sheet(page), chain(sheets, repeat(sheets[-1])), strict=False):
            paragraphs = self.paragraphs.running(sheet.right_to_left, sheet.settings.font)
            panels.append(
                _Panel(paragraphs, self.drawings, sheet, are_keys, parts, in_tables, frames)
            )
        pieces = list(self._arranged(panels))
        if running_head := [mark for mark in page.art if isinstance(mark, Text)]:
            paragraphs = self.paragraphs.running(sheets[0].right_to_left)
            pieces.append(paragraphs.text("Running Head", running_head, self.area))
        start = self.paragraphs.space(LEAST_SPACE, behind, new_page=not is_first)
        top = self.area.top + LEAST_SPACE
        return start + flow(self.paragraphs, pieces, top, self.drawings.shape)

    def _arranged(self, panels: Sequence["_Panel"]) -> Iterator[Piece]:
        """Small keys stand two to a row."""
        frame = Frame(self.area, mirrored=False)
        for _, level in groupby(panels, lambda panel: round(panel.box.top)):
            row = sorted(level, key=lambda panel: panel.box.left)
            if len(row) == 1:
                yield from row[0].pieces(self.area)
                continue
            edges = [0, *(frame.start(panel.box) for panel in row[1:]), self.area.width]
            sides = [
                panel.pieces(frame.place(start, end, 0, 0))
                for panel, start, end in zip(row, edges, edges[1:], strict=False)
            ]
            yield side_by_side(self.paragraphs, frame, edges, sides)


def _by_sheet(page: Page) -> list[list[Part]]:
    """Each has one title, with any name lines and footer just before it."""
    sheets: list[list[Part]] = []
    for part in page.parts:
        opens = part.role in (Role.NAME_LINES, Role.FOOTER, Role.TITLE)
        if not sheets or (opens and any(earlier.block for earlier in sheets[-1])):
            sheets.append([])
        sheets[-1].append(part)
    return sheets


def _split_art(page: Page) -> tuple[list[Mark], list[Mark]]:
    """What tables draw as their own borders and shading, and the rest."""
    grids = [part for part in page.parts if part.role is Role.GRID]
    ruled = [p.box for p in page.parts if isinstance(p.block, Items) and p.block.handwriting]
    table = enclosing(ruled).inset(-0.01) if ruled else None
    in_tables, art = list[Mark](), list[Mark]()
    for mark in page.art:
        is_rule = table and isinstance(mark, Line) and table.meets(bounds_of(mark))
        if is_rule or any(is_done_by_cells(mark, grid) for grid in grids):
            in_tables.append(mark)
        elif not isinstance(mark, Text):
            art.append(mark)
    return in_tables, art


@dataclass(frozen=True)
class _Panel:
    """What a page holds of one sheet or key."""

    paragraphs: Paragraphs
    drawings: Drawings
    sheet: Sheet
    is_key: bool
    parts: Sequence[Part]
    in_tables: Sequence[Mark]
    frames: Sequence[Shape]

    @property
    def box(self) -> Box:
        return enclosing(part.box for part in self.parts)

    def pieces(self, within: Box) -> list[Piece]:
        return [*self._texts(within), *self._body(within)]

    def _texts(self, within: Box) -> Iterator[Piece]:
        write = self.paragraphs.text
        for role, _, marks, *_ in self.parts:
            written = [mark for mark in marks if is_written(mark)]
            if role is Role.FOOTER:
                # The code is written first, though it stands on the last line.
                written.sort(key=lambda mark: round(bounds_of(mark).bottom))
            if role is Role.TITLE and self.is_key:
                for style, is_bold in (("Title", True), ("Subtitle", False)):
                    if own := [mark for mark in written if _is_bold(mark) == is_bold]:
                        yield write(style, own, within)
            elif written and role in _STYLES:
                yield write(_STYLES[role], written, within)

    def _body(self, within: Box) -> list[Piece]:
        lists = Lists(self.paragraphs, self.drawings, self._style_of, self.in_tables)
        listed = [part for part in self.parts if part.role in (Role.LIST_HEADING, Role.LIST_ITEM)]
        grid = next((part for part in self.parts if part.role is Role.GRID), None)
        if grid is None:
            return lists.pieces(listed, within)
        pieces = lists.pieces([part for part in listed if is_in_strip(part)], within)
        listed = [part for part in listed if not is_in_strip(part)]
        cells = grid_box(grid)
        words = enclosing(part.box for part in listed) if listed else None
        if words is None or not cells.meets(words._replace(left=cells.left)):
            return [*pieces, self._grid(grid, within), *lists.pieces(listed, within)]

        frame, both = Frame(within, mirrored=False), enclosing([cells, words]).inset(-LEAST_SPACE)
        middle = (max(cells.left, words.left) + min(cells.right, words.right)) / 2
        edges = [frame.start(both), middle - within.left, frame.end(both)]
        left, right = frame.place(edges[0], edges[1], 0, 0), frame.place(edges[1], edges[2], 0, 0)
        if cells.left < words.left:
            sides = [[self._grid(grid, left)], lists.pieces(listed, right)]
        else:
            sides = [lists.pieces(listed, left), [self._grid(grid, right)]]
        return [*pieces, side_by_side(self.paragraphs, frame, edges, sides)]

    def _grid(self, part: Part, within: Box) -> Piece:
        grid = grid_table(self.paragraphs.package, part, self.in_tables, within.left)
        return grid._replace(shapes=(*self.frames, *grid.shapes))

    def _style_of(self, part: Part) -> str:
        """When the file is opened again, the styles tell a word search's words and bonuses."""
        cells = cells_in(self.sheet.body)
        match part.block:
            case Cards():
                return "Card"
            case Pairs():
                return "Pair"
            case Items() if cells and not cells.slots and not self.is_key:
                return "Word Bank"
            case Items() if cells and not cells.slots:
                return "Bonus Answer" if part.item and part.item.text in self._bonuses else "Answer"
            case Items(kind=ListKind.WORDS | ListKind.BANK):
                return "Word Choice"
            case Items(kind=kind) if kind in _LIST_STYLES:
                return _LIST_STYLES[kind]
        return "Clue"

    @cached_property
    def _bonuses(self) -> set[str]:
        cells = cells_in(self.sheet.key)
        return {entry.label for entry in cells.answers if entry.bonus} if cells else set()


def _is_bold(mark: Mark) -> bool:
    return isinstance(mark, Text) and mark.style.bold
