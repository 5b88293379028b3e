"""One laid-out page as paragraphs and tables in their places, with its art behind them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch_engine.exporters.word.drawings import Drawings, Shape
from wordsearch_engine.exporters.word.grid import grid_box, grid_table
from wordsearch_engine.exporters.word.paragraphs import Paragraphs, is_written
from wordsearch_engine.exporters.word.tables import Piece, table_of
from wordsearch_engine.layout.blocks import Cells
from wordsearch_engine.layout.page import (
    Box,
    Capsule,
    Image,
    Line,
    Mark,
    Page,
    Part,
    Picture,
    Rectangle,
    Role,
    Text,
    bounds_of,
    enclosing,
)

_LEAST_SPACE = 1
"""In points. Word has no lower line, and joins two tables that have nothing between them."""
_MOST_SHAPES = 3
"""A frame or two can be Word's own shapes. More art than that is one picture."""
_PICTURE_AIR = 1
_STYLES = {
    Role.NAME_LINES: "Name Line",
    Role.TITLE: "Title",
    Role.INSTRUCTION: "Instructions",
    Role.CLOSING: "Hidden Message",
    Role.FOOTER: "footer",
}


class PageWriter:
    """`item_styles` names the style of each list item in turn, over all of a sheet's pages."""

    def __init__(
        self,
        paragraphs: Paragraphs,
        drawings: Drawings,
        area: Box,
        block: Cells,
        item_styles: Iterator[str],
    ) -> None:
        self._paragraphs, self._drawings, self._area = paragraphs, drawings, area
        self._block, self._item_styles = block, item_styles
        self._empty = paragraphs.space(_LEAST_SPACE)

    def xml(self, page: Page, is_first: bool) -> str:
        grid = next((part for part in page.parts if part.role is Role.GRID), None)
        behind, shapes = self._art(page, grid)
        logos = [mark for part in page.parts for mark in part.marks if isinstance(mark, Image)]
        behind += "".join(map(self._drawings.logo, logos))
        pieces = [*self._texts(page), *self._grid_and_list(page, grid)]
        start = self._paragraphs.space(_LEAST_SPACE, behind, new_page=not is_first)
        return start + self._flow(pieces, self._area.top + _LEAST_SPACE, grid, shapes)

    def _art(self, page: Page, grid: Part | None) -> tuple[str, list[Shape]]:
        """A run with any backdrop, and the shapes that go with the grid."""
        art = [mark for mark in page.art if not isinstance(mark, Text)]
        rings: list[Shape] = []
        if grid:
            art = [mark for mark in art if not self._is_done_by_cells(mark, grid.box)]
            rings = [mark for mark in grid.marks if isinstance(mark, Capsule | Line)]
        frames: list[Shape] = [mark for mark in art if isinstance(mark, Rectangle)]
        if not art or (grid and len(frames) == len(art) <= _MOST_SHAPES):
            return "", frames + rings
        return self._drawings.backdrop(page, art), rings

    def _is_done_by_cells(self, mark: Mark, cells: Box) -> bool:
        """Rules and a key's shading are the table's own."""
        is_key = self._block.key_style is not None
        if not isinstance(mark, Line) and not (is_key and isinstance(mark, Rectangle)):
            return False
        room, box = cells.inset(-0.01), bounds_of(mark)
        return room.meets(box) and box.left >= room.left and box.top >= room.top

    def _texts(self, page: Page) -> Iterator[Piece]:
        write = self._paragraphs.text
        if running_head := [mark for mark in page.art if isinstance(mark, Text)]:
            yield write("Running Head", running_head, self._area)
        for role, _, marks, *_ in page.parts:
            written = [mark for mark in marks if is_written(mark)]
            if role is Role.FOOTER:
                # The code is written first, though it stands on the last line.
                written.sort(key=lambda mark: round(bounds_of(mark).bottom))
            if role is Role.TITLE and self._block.key_style is not None:
                yield write("Title", [m for m in written if _is_bold(m)], self._area)
                yield write("Subtitle", [m for m in written if not _is_bold(m)], self._area)
            elif written and role in _STYLES:
                yield write(_STYLES[role], written, self._area)

    def _grid_and_list(self, page: Page, grid: Part | None) -> list[Piece]:
        package, area = self._paragraphs.package, self._area
        listed = [part for part in page.parts if part.role in (Role.LIST_HEADING, Role.LIST_ITEM)]
        if grid is None:
            return self._list(listed, area)
        cells = grid_box(grid)
        words = enclosing(part.box for part in listed) if listed else None
        if words is None or not cells.meets(words._replace(left=cells.left)):
            return [grid_table(package, grid, self._block, area.left), *self._list(listed, area)]

        # Side by side, each goes in a cell of one more table.
        both = enclosing([cells, words]).inset(-_LEAST_SPACE)
        middle = (max(cells.left, words.left) + min(cells.right, words.right)) / 2
        left, right = both._replace(width=middle - both.left), both._replace(left=middle)
        right = right._replace(width=both.right - middle)
        for_grid, for_list = (left, right) if cells.left < words.left else (right, left)
        sides = [
            (for_grid, [grid_table(package, grid, self._block, for_grid.left)]),
            (for_list, self._list(listed, for_list)),
        ]
        filled = [Piece(box, self._flow(inside, box.top) + self._empty) for box, inside in sides]
        return [table_of(filled, area, self._empty)]

    def _list(self, parts: Sequence[Part], frame: Box) -> list[Piece]:
        headings = [part.marks for part in parts if part.role is Role.LIST_HEADING]
        pieces = [self._paragraphs.text("heading 1", marks, frame) for marks in headings]
        items = [part for part in parts if part.role is Role.LIST_ITEM]
        places = zip(items, self._places(items), strict=True)
        cells = [cell for item, place in places for cell in self._item(item, place)]
        if cells:
            pieces.append(table_of(cells, frame, self._empty, self._paragraphs.right_to_left))
        return pieces

    def _places(self, items: Sequence[Part]) -> Iterator[Box]:
        """Each item's box, with its share of the gaps, so that the cells touch."""
        boxes = [item.box for item in items]
        gap = min((b.top - a.bottom for a, b in pairwise(boxes) if a.left == b.left), default=0)
        gutters = (abs(b.left - a.left) - a.width for a, b in pairwise(boxes) if a.left != b.left)
        gutter = min(gutters, default=0)
        lefts = [box.left for box in boxes]
        mirrored = self._paragraphs.right_to_left
        for box in boxes:
            is_in_last_column = box.left == (min(lefts) if mirrored else max(lefts))
            more = _LEAST_SPACE if is_in_last_column else gutter
            left = box.left - more if mirrored else box.left
            yield Box(left, box.top - gap / 2, box.width + more, box.height + gap)

    def _item(self, item: Part, place: Box) -> Iterator[Piece]:
        style = next(self._item_styles)
        for picture in (mark for mark in item.marks if isinstance(mark, Picture)):
            if self._paragraphs.right_to_left:
                width = place.right - picture.box.left
                corner = place._replace(left=picture.box.left)
            else:
                width = picture.box.right - place.left
                corner, place = place, place._replace(left=picture.box.right)
            place = place._replace(width=place.width - width)
            smaller = Picture(picture.box.inset(_PICTURE_AIR), picture.picture, picture.in_colour)
            drawing = self._paragraphs.picture(self._drawings.inline(smaller))
            yield Piece(corner._replace(width=width), drawing, centred=True)
        written = any(map(is_written, item.marks))
        xml = self._paragraphs.text(style, item.marks, place, True).xml if written else self._empty
        yield Piece(place, xml)

    def _flow(
        self,
        pieces: list[Piece],
        top: float,
        grid: Part | None = None,
        shapes: Sequence[Shape] = (),
    ) -> str:
        """One under another, with empty lines of just the height that puts each in its place."""
        xml, after_table = "", False
        for piece in sorted(pieces, key=lambda piece: piece.box.top):
            gap, is_table = piece.box.top - top, piece.xml.startswith("<w:tbl>")
            holds_grid = grid is not None and is_table and piece.box.meets(grid.box.inset(2))
            if gap >= _LEAST_SPACE or holds_grid or (is_table and after_table):
                gap = round(max(gap, _LEAST_SPACE), 2)
                above = piece.box.top - gap
                drawn = [self._drawings.shape(shape, above) for shape in shapes if holds_grid]
                xml += self._paragraphs.space(gap, "".join(drawn))
                top += gap
            xml += piece.xml
            top, after_table = top + piece.box.height, is_table
        return xml


def _is_bold(mark: Mark) -> bool:
    return isinstance(mark, Text) and mark.style.bold
