"""A grid as a table of square cells."""

from collections.abc import Sequence
from xml.sax.saxutils import escape

from wordsearch_engine.document.sheet_settings import KeyStyle
from wordsearch_engine.exporters.word.package import WordPackage
from wordsearch_engine.exporters.word.styles import ParagraphStyle, rgb, twips
from wordsearch_engine.exporters.word.tables import Piece, border, row, table
from wordsearch_engine.layout.blocks import Cells
from wordsearch_engine.layout.page import (
    BLACK,
    Box,
    Capsule,
    Letters,
    Line,
    Mark,
    Part,
    Rectangle,
    Style,
    Text,
    bounds_of,
    enclosing,
)
from wordsearch_engine.layout.printable import printable
from wordsearch_engine.model.grid import Grid, Position

_SIDES = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}
_OUTLINE, _RULE = 1, 0.5
_ANSWER_SHADE = "#cfcfcf"
_LINE = 1.25
"""In ems. Word sets the baseline four fifths of the way down, which then centres a capital."""


def grid_box(part: Part) -> Box:
    """The cells, with a row and a column for their numbers if they have any."""
    return enclosing([part.box, *(mark.box for mark in part.marks if isinstance(mark, Text))])


def is_done_by_cells(mark: Mark, grid: Part) -> bool:
    """Rules and shading are the table's own."""
    block = _block_of(grid)
    may_be_shaded = block.key_style is not None or bool(block.slots)
    if not isinstance(mark, Line) and not (may_be_shaded and isinstance(mark, Rectangle)):
        return False
    room, box = grid.box.inset(-0.01), bounds_of(mark)
    return room.meets(box) and box.left >= room.left and box.top >= room.top


def _block_of(part: Part) -> Cells:
    assert isinstance(part.block, Cells)
    return part.block


def grid_table(package: WordPackage, part: Part, art: Sequence[Mark], left: float) -> Piece:
    """`left` is where the table would begin with no indent. `art` has any shading of squares."""
    letters = next(mark for mark in part.marks if isinstance(mark, Letters))
    block = _block_of(part)
    if block.slots:
        return _squares_table(package, part, letters, art, left)
    grid, box = letters.grid, grid_box(part)
    side = letters.box.width / grid.columns

    def style(name: str, look: Style) -> str:
        line = min(_LINE * look.size, side)
        return package.style(
            ParagraphStyle(name, look.font, look.size, line, look.bold, look.colour, centred=True)
        )

    plain = style("Grid Letter", letters.style)
    bold = letters.style._replace(bold=True, colour=BLACK)
    answer = style("Grid Answer", bold) if letters.answers else plain
    shade = _shading(_ANSWER_SHADE) if block.key_style is KeyStyle.SHADED else ""

    def letter(position: Position) -> str:
        text = grid.at(position) or ""
        borders = _borders(block.grid, position) if block.ruled else ""
        if position in letters.answers:
            return _cell(answer, text, borders + shade)
        return _cell(plain, text, borders)

    rows = [[letter((r, c)) for c in range(grid.columns)] for r in range(grid.rows)]
    widths, heights = [twips(side)] * grid.columns, [twips(side)] * grid.rows
    if numbers := [mark for mark in part.marks if isinstance(mark, Text)]:
        ruler = style("Grid Number", numbers[0].style)
        rows.insert(0, [_cell(ruler, str(n + 1), place="top") for n in range(grid.columns)])
        heights.insert(0, twips(letters.box.top - box.top))
        width, is_on_left = box.width - letters.box.width, box.left < letters.box.left
        # The numbers keep to the outer side of their column, clear of the frame.
        clear = twips(max(width - numbers[-1].box.width, 0))
        ruler += f'<w:ind w:{"right" if is_on_left else "left"}="{clear}"/>'
        column = 0 if is_on_left else grid.columns
        widths.insert(column, twips(width))
        for number, cells in enumerate(rows):
            cells.insert(column, _cell(ruler, str(number or "")))
    rings = tuple(mark for mark in part.marks if isinstance(mark, Capsule | Line))
    return Piece(box, table(widths, map(row, rows, heights), box.left - left), rings)


def _squares_table(
    package: WordPackage, part: Part, letters: Letters, art: Sequence[Mark], left: float
) -> Piece:
    """Each square has a line for its number, and under that one for its letter."""
    block, look = _block_of(part), letters.style
    grid, side = block.grid, part.box.width / block.grid.columns
    numbers = {_square_of(m.box, part.box, side): m for m in part.marks if isinstance(m, Text)}
    shaded = (m for m in art if isinstance(m, Rectangle) and is_done_by_cells(m, part))
    shades = {_square_of(m.box, part.box, side): _shading(m.fill) for m in shaded if m.fill}
    small = next((mark.style for mark in numbers.values()), look._replace(size=1))
    above = min(small.size, side / 3 if block.shown else side / 2)
    corner = package.style(ParagraphStyle("Square Number", small.font, small.size, above))
    line = side - above - 2 * _OUTLINE
    size = min(look.size, line)
    middle = package.style(
        ParagraphStyle("Square Letter", look.font, size, line, look.bold, look.colour, centred=True)
    )

    def square(position: Position) -> str:
        number, style = numbers.get(position), corner
        if number and (number.box.centre[0] - part.box.left) % side > side / 2 + _OUTLINE:
            style += '<w:ind w:right="20"/><w:jc w:val="right"/>'
        elif number:
            style += '<w:ind w:left="20"/>'
        shade = shades.get(position, "")
        return (
            f"<w:tc><w:tcPr>{_borders(grid, position, _OUTLINE)}{shade}</w:tcPr>"
            f"{_paragraph(style, number.text if number else '')}"
            f"{_paragraph(middle, letters.grid.at(position) or '')}</w:tc>"
        )

    squares = ([square((r, c)) for c in range(grid.columns)] for r in range(grid.rows))
    rows = (row(cells, twips(side)) for cells in squares)
    return Piece(part.box, table([twips(side)] * grid.columns, rows, part.box.left - left))


def _square_of(box: Box, grid: Box, side: float) -> Position:
    x, y = box.centre
    return int((y - grid.top) / side), int((x - grid.left) / side)


def _cell(style: str, text: str, look: str = "", place: str = "center") -> str:
    properties = f'<w:tcPr>{look}<w:vAlign w:val="{place}"/></w:tcPr>'
    return f"<w:tc>{properties}{_paragraph(style, text)}</w:tc>"


def _paragraph(style: str, text: str) -> str:
    if not text.isalnum():
        text = escape(printable(text))
    return f"<w:p><w:pPr>{style}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def _shading(colour: str) -> str:
    return f'<w:shd w:val="clear" w:color="auto" w:fill="{rgb(colour)}"/>'


def _borders(grid: Grid, position: Position, inner: float = _RULE) -> str:
    if grid.at(position) is None:
        return ""
    borders = ""
    for name, (down, right) in _SIDES.items():
        is_edge = grid.at((position[0] + down, position[1] + right)) is None
        borders += border(name, _OUTLINE if is_edge else inner, BLACK)
    return f"<w:tcBorders>{borders}</w:tcBorders>"
