"""The grid on paper: letters, frame, numbers and, on a key, the answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from wordsearch_engine.document.sheet_settings import KeyStyle
from wordsearch_engine.layout.art.paths import polygon
from wordsearch_engine.layout.blocks import Cells
from wordsearch_engine.layout.look import PLAIN_LOOK, Look
from wordsearch_engine.layout.outline import REACH, Loop, outline_of
from wordsearch_engine.layout.page import (
    BLACK,
    WHITE,
    Box,
    Capsule,
    Letters,
    Line,
    Mark,
    Path,
    Point,
    Rectangle,
    Role,
    Steps,
    Style,
    Text,
)
from wordsearch_engine.layout.typesetting import Kind, Panel, Type
from wordsearch_engine.model.grid import Grid, Position

# Lengths in cells.
LETTER_SIZE = 0.64
LARGE_PRINT_LETTER_SIZE = 0.76
_CAPSULE_LETTER_SIZE = 0.54
_FULLEST_CAPSULE = 0.68
_PADDING = 0.22
_PADDING_ON_CARD = 0.1
_RULER = 0.7
_CAPSULE_RADIUS = 0.35
"""Just small enough that capsules on neighbouring diagonals stay apart."""

_WIDEST_LETTER = 1.1
"""In ems. A grid that holds a wider syllable is set smaller."""

_SHADE = "#cfcfcf"
_FADED = "#a0a0a0"
_RINGED = (KeyStyle.CAPSULES, KeyStyle.ANSWERS_ONLY)


@dataclass(frozen=True)
class GridFigure:
    block: Cells
    face: Type
    large_print: bool
    look: Look = PLAIN_LOOK

    @property
    def answers(self) -> bool:
        return self.block.key_style is not None

    @cached_property
    def _loops(self) -> tuple[Loop, ...]:
        """A shape's smooth outline. Ruled cells keep their own edges."""
        block = self.block
        return (
            outline_of(block.grid, block.shape) if block.grid.is_shaped and not block.ruled else ()
        )

    @property
    def needs_card(self) -> bool:
        """A shape is its own frame, unless numbers stand outside it."""
        return not self._loops or self.block.numbered

    @cached_property
    def _padding(self) -> float:
        if self._loops:
            return REACH
        if self.look.framed:
            return _PADDING_ON_CARD
        return 0 if self.block.ruled else _PADDING

    def taken(self, box: Box) -> list[Box]:
        """The parts of the paper that art must keep off, given the box of the cells."""
        grid = self.block.grid
        cell = box.width / grid.columns
        if self.needs_card:
            return [box.inset(-(self._padding + _RULER) * cell if self.block.numbered else 0)]
        boxes = []
        for r, row in enumerate(grid.cells):
            columns = [c for c, letter in enumerate(row) if letter]
            if columns:
                left, width = box.left + columns[0] * cell, (columns[-1] + 1 - columns[0]) * cell
                boxes.append(Box(left, box.top + r * cell, width, cell).inset(-0.3 * cell))
        return boxes

    @property
    def extent(self) -> tuple[float, float]:
        """Width and height in cells, frame and numbers included."""
        around = 2 * self._padding + _RULER * self.block.numbered
        return self.block.grid.columns + around, self.block.grid.rows + around

    def draw(self, panel: Panel, offset: float, top: float, cell: float) -> None:
        grid, padding = self.block.grid, self._padding * cell
        before = padding + _RULER * cell * self.block.numbered
        box = panel.box(offset + before, top + before, grid.columns * cell, grid.rows * cell)
        weight = min(max(cell / 22, 0.45), 1.3)
        style, found = self.block.key_style, self.block.answer_cells
        marks = panel.marks
        (panel.backing if self.look.framed else marks).extend(self._frame(box, cell, weight))
        if style is KeyStyle.SHADED:
            marks += _shading(box, cell, found)
        if style is KeyStyle.ANSWERS_ONLY:
            grid = only_letters(grid, found.union(self.block.message_cells))
        first_mark = len(marks)
        if self.block.numbered:
            marks += self._numbers(box, cell, panel.right_to_left)
        marks.append(Letters(box, grid, self._letter_style(cell, style), found))
        if style in _RINGED:
            marks += self._capsules(box, cell, 0.8 * weight)
        for position in self.block.message_cells:
            x, y = _centre(box, cell, position)
            under = y + 0.34 * cell
            marks.append(Line((x - 0.2 * cell, under), (x + 0.2 * cell, under), 0.6 * weight))
        panel.close_part(Role.GRID, box, first_mark, self.block)

    def _frame(self, box: Box, cell: float, weight: float) -> Iterator[Mark]:
        look, grid = self.look, self.block.grid
        card, chequer = look.theme.grid.card, look.theme.grid.chequer
        if self._loops:
            line = look.ink(card.rim_fill or card.line or look.theme.accent)
            weight *= 1 if self.answers else 2.6 if look.framed and look.in_colour else 1.5
            fill = WHITE if look.framed else ""
            matrix = (cell, 0, 0, cell, box.left, box.top)
            yield Path(_steps_of(self._loops), fill, line, weight, matrix=matrix)
        elif self.block.ruled:
            yield from edges_of(grid, box, cell, weight, 0.4 * weight)
        elif not look.framed:
            frame = box.inset(-self._padding * cell)
            yield Rectangle(frame, weight, radius=min(0.4 * cell, 10), colour=look.accent)
        elif chequer and look.in_colour:
            dark = frozenset(at for at, _ in grid.letters() if sum(at) % 2 == 0)
            yield from _shading(box, cell, dark, chequer)

    def _letter_style(self, cell: float, key_style: KeyStyle | None) -> Style:
        face = self.face
        kind = Kind.BOLD if self.answers else Kind.TEXT
        widest = _widest(self.block.grid.alphabet, face, kind)
        share = LARGE_PRINT_LETTER_SIZE if self.large_print else LETTER_SIZE
        most = LARGE_PRINT_LETTER_SIZE
        if key_style in _RINGED:
            share, most = _CAPSULE_LETTER_SIZE, _FULLEST_CAPSULE
        cell /= max(widest / _WIDEST_LETTER, 1)
        size = max(share * cell, min(face.least, most * cell))
        colour = _FADED if key_style is KeyStyle.FADED else BLACK
        return Style(face.font, face.scaled(size / face.size).size, colour=colour)

    def _capsules(self, box: Box, cell: float, weight: float) -> Iterator[Mark]:
        for entry in self.block.answers:
            for span in entry.spans:
                first, last = _centre(box, cell, span.start), _centre(box, cell, span.end)
                yield Capsule(first, last, _CAPSULE_RADIUS * cell, weight, dashed=entry.bonus)

    def _numbers(self, box: Box, cell: float, right_to_left: bool) -> Iterator[Mark]:
        grid, ruler, padding = self.block.grid, _RULER * cell, self._padding * cell
        widest = self.face.width("0" * len(str(max(grid.rows, grid.columns))))
        face = self.face.scaled(min(0.8, 0.4 * cell / self.face.size, 0.75 * ruler / widest))
        if face.size < face.least:
            face = self.face.scaled(min(face.least / self.face.size, ruler / widest))
        style = Style(face.font, face.size)
        line, left, top = face.line, box.left, box.top
        above = top - padding - line - 0.08 * cell
        for column in range(grid.columns):
            yield Text(Box(left + column * cell, above, cell, line), str(column + 1), style)
        beside = box.right + padding if right_to_left else left - padding - ruler
        for row in range(grid.rows):
            yield Text(Box(beside, top + row * cell, ruler, cell), str(row + 1), style)


@lru_cache(maxsize=64)
def _widest(letters: frozenset[str], face: Type, kind: Kind) -> float:
    """In ems."""
    return max((face.width(letter, kind) / face.size for letter in letters), default=0)


@lru_cache(maxsize=16)
def _steps_of(loops: tuple[Loop, ...]) -> Steps:
    return tuple(step for loop in loops for step in polygon(loop))


def only_letters(grid: Grid, kept: frozenset[Position]) -> Grid:
    return Grid(
        tuple(
            tuple(letter if (r, c) in kept else None for c, letter in enumerate(row))
            for r, row in enumerate(grid.cells)
        )
    )


def _centre(box: Box, cell: float, position: Position) -> Point:
    return box.left + (position[1] + 0.5) * cell, box.top + (position[0] + 0.5) * cell


def _shading(
    box: Box, cell: float, cells: frozenset[Position], fill: str = _SHADE
) -> Iterator[Mark]:
    for row, column in sorted(cells):
        square = Box(box.left + column * cell, box.top + row * cell, cell, cell)
        yield Rectangle(square.inset(0.04 * cell), 0, fill, 0.14 * cell)


def edges_of(grid: Grid, box: Box, cell: float, outer: float, inner: float) -> Iterator[Mark]:
    """The grid's edge, and the lines between cells, joined into long strokes."""
    weights = {1: outer, 2: inner}
    present = {position for position, _ in grid.letters()}

    def strokes(cells_touching: Iterator[int]) -> Iterator[tuple[float, float, float]]:
        start = 0
        for touching, same in groupby(cells_touching):
            end = start + len(list(same))
            if weights.get(touching):
                yield start * cell, end * cell, weights[touching]
            start = end

    for r in range(grid.rows + 1):
        y = box.top + r * cell
        touching = (((r - 1, c) in present) + ((r, c) in present) for c in range(grid.columns))
        for start, end, thickness in strokes(touching):
            yield Line((box.left + start, y), (box.left + end, y), thickness)
    for c in range(grid.columns + 1):
        x = box.left + c * cell
        touching = (((r, c - 1) in present) + ((r, c) in present) for r in range(grid.rows))
        for start, end, thickness in strokes(touching):
            yield Line((x, box.top + start), (x, box.top + end), thickness)
