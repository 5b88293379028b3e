"""A grid as a table of square cells."""

from xml.sax.saxutils import escape

from wordsearch_engine.document.sheet_settings import KeyStyle
from wordsearch_engine.exporters.word.package import WordPackage
from wordsearch_engine.exporters.word.styles import ParagraphStyle, twips
from wordsearch_engine.exporters.word.tables import Piece, row, table
from wordsearch_engine.layout.blocks import Cells
from wordsearch_engine.layout.page import BLACK, Box, Letters, Part, Style, Text, enclosing
from wordsearch_engine.layout.printable import printable
from wordsearch_engine.model.grid import Grid, Position

_SIDES = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}
_OUTLINE = 'w:val="single" w:sz="8" w:color="000000"'
_RULE = 'w:val="single" w:sz="4" w:color="000000"'
_SHADE = '<w:shd w:val="clear" w:color="auto" w:fill="CFCFCF"/>'
_LINE = 1.25
"""In ems. Word sets the baseline four fifths of the way down, which then centres a capital."""


def grid_box(part: Part) -> Box:
    """The cells, with a row and a column for their numbers if they have any."""
    return enclosing([part.box, *(mark.box for mark in part.marks if isinstance(mark, Text))])


def grid_table(package: WordPackage, part: Part, block: Cells, left: float) -> Piece:
    """`left` is where the table would begin with no indent."""
    letters = next(mark for mark in part.marks if isinstance(mark, Letters))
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
    shade = _SHADE if block.key_style is KeyStyle.SHADED else ""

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
    return Piece(box, table(widths, map(row, rows, heights), box.left - left))


def _cell(style: str, text: str, look: str = "", place: str = "center") -> str:
    if not text.isalnum():
        text = escape(printable(text))
    return (
        f'<w:tc><w:tcPr>{look}<w:vAlign w:val="{place}"/></w:tcPr>'
        f"<w:p><w:pPr>{style}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"
    )


def _borders(grid: Grid, position: Position) -> str:
    if grid.at(position) is None:
        return ""
    borders = ""
    for name, (down, right) in _SIDES.items():
        is_edge = grid.at((position[0] + down, position[1] + right)) is None
        borders += f"<w:{name} {_OUTLINE if is_edge else _RULE}/>"
    return f"<w:tcBorders>{borders}</w:tcBorders>"
