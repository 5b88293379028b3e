"""Squares to write in, with their numbers and whichever letters are given."""

from functools import cached_property
from itertools import product

from wordsearch_engine.layout.grid_marks import GridFigure, edges_of, only_letters
from wordsearch_engine.layout.page import Box, Letters, Rectangle, Role, Style, Text
from wordsearch_engine.layout.typesetting import Panel
from wordsearch_engine.model.grid import Grid, Position

_SHADE = "#d9d9d9"
_RING = "#777777"
_SOLID = "#444444"
_LARGEST_HOLE = 2
# Lengths in cells.
_NUMBER_SIZE = 0.3
_LARGEST_NUMBER_SIZE = 0.46
_NUMBER_MARGIN = 0.06
_PADDING_ON_CARD = 0.3
_LETTER_DROP = 0.07
"""Keeps a letter clear of its square's number."""
# Lengths in points.
_GOOD_NUMBER = (6.0, 10.0)


def holes_in(grid: Grid) -> list[Position]:
    """Small gaps with squares all round them, which would look like squares to write in."""
    squares = {at for at, _ in grid.letters()}

    def is_walled_in(start: Position) -> bool:
        gap = [start]
        for r, c in gap:
            near = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            gap += [at for at in near if at not in squares and at not in gap]
            if len(gap) > _LARGEST_HOLE:
                return False
        return True

    cells = product(range(grid.rows), range(grid.columns))
    return [at for at in cells if at not in squares and is_walled_in(at)]


class SquaresFigure(GridFigure):
    @property
    def needs_card(self) -> bool:
        return True

    @cached_property
    def _padding(self) -> float:
        return _PADDING_ON_CARD if self.look.framed else 0.04

    def draw(self, panel: Panel, offset: float, top: float, cell: float) -> None:
        block, padding = self.block, self._padding * cell
        grid = block.grid
        box = panel.box(offset + padding, top + padding, grid.columns * cell, grid.rows * cell)
        fills = dict.fromkeys(holes_in(grid), self.look.accent if self.look.in_colour else _SOLID)
        for (row, column), fill in (fills | dict.fromkeys(block.message_cells, _SHADE)).items():
            square = Box(box.left + column * cell, box.top + row * cell, cell, cell)
            panel.marks.append(Rectangle(square, 0, fill))
            if fill == _SHADE:  # The ring tells it from a filled gap, and survives a copier.
                panel.marks.append(
                    Rectangle(square.inset(0.04 * cell), 0.6, None, 0.46 * cell, _RING)
                )
        weight = min(max(cell / 24, 0.5), 1.3)
        panel.marks += edges_of(grid, box, cell, weight, weight)
        first_mark = len(panel.marks)
        is_numbered = self._write_numbers(panel, box, cell)
        style = self._letter_style(cell * (0.9 if is_numbered else 1), None)
        lowered = box._replace(top=box.top + _LETTER_DROP * cell * is_numbered)
        panel.marks.append(Letters(lowered, only_letters(grid, block.shown), style))
        panel.close_part(Role.GRID, box, first_mark, block)

    def _write_numbers(self, panel: Panel, box: Box, cell: float) -> bool:
        """A key too small to read them goes without."""
        least, most = _GOOD_NUMBER
        least = max(least, min(self.face.least, most), most * self.large_print)
        size = min(max(_NUMBER_SIZE * cell, least), max(most, least), _LARGEST_NUMBER_SIZE * cell)
        if self._is_filled:
            size = min(size, 0.32 * cell)
            if size < max(self.face.least, 4.5):
                return False
        face, margin = self.face.at(size), _NUMBER_MARGIN * cell
        starts = {slot.span.start: slot.number for slot in self.block.slots if slot.number}
        for (row, column), number in starts.items():
            width = face.width(str(number))
            inside = cell - margin - width if self._runs_leftwards else margin
            corner = box.left + column * cell + inside, box.top + row * cell + margin / 2
            style = Style(face.font, face.size)
            panel.marks.append(Text(Box(*corner, width, face.size), str(number), style))
        return bool(starts)

    @property
    def _is_filled(self) -> bool:
        return all(at in self.block.shown for at, _ in self.block.grid.letters())

    @property
    def _runs_leftwards(self) -> bool:
        return any(slot.span.end[1] < slot.span.start[1] for slot in self.block.slots)
