"""A grid as a Word table of square cells."""

from xml.sax.saxutils import escape

from wordsearch_engine.document.sheet_settings import KeyStyle
from wordsearch_engine.exporters.docx_package import Style, WordPackage, twips
from wordsearch_engine.layout.sheet import Sheet, printable
from wordsearch_engine.model.grid import Grid, Position

_SIDES = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}
_OUTLINE = 'w:val="single" w:sz="10" w:color="000000"'
_RULE = 'w:val="single" w:sz="4" w:color="999999"'
_SHADE = '<w:shd w:val="clear" w:color="auto" w:fill="D0D0D0"/>'


def grid_table(
    package: WordPackage, sheet: Sheet, side: float, *, is_key: bool, numbered: bool
) -> str:
    """`side` is a cell's, in points. A key shades its answers."""
    grid, settings = sheet.grid, sheet.settings
    has_syllables = any(len(letter) > 2 for _, letter in grid.letters())
    size = side * (0.45 if has_syllables else 0.58)

    def style(name: str, size: float, *, bold: bool = False, colour: str = "000000") -> str:
        line = side * 0.9
        return package.style(
            Style(name, settings.font, size, line, bold=bold, colour=colour, centred=True)
        )

    faded = is_key and settings.key_style is KeyStyle.FADED
    plain = style("Grid Filler", size, colour="999999") if faded else style("Grid Letter", size)
    answer = style("Grid Answer", size, bold=True) if is_key else plain
    ruler = style("Grid Number", min(size * 0.7, 9), colour="666666") if numbered else plain
    spans = [span for entry in sheet.key for span in entry.spans] if is_key else []
    shaded = {position for span in spans for position in span.positions}
    # Borders set on the whole table survive editing best, but suit only a bare rectangle.
    is_bare = not numbered and not grid.is_shaped

    def letter(position: Position) -> str:
        text = grid.at(position)
        if text is None:
            return _cell(plain, "")
        borders = "" if is_bare else _cell_borders(grid, position, settings.grid_lines)
        if position in shaded:
            return _cell(answer, text, borders + _SHADE)
        return _cell(plain, text, borders)

    rows = [[letter((r, c)) for c in range(grid.columns)] for r in range(grid.rows)]
    if numbered:
        rows = [[_cell(ruler, str(number)), *row] for number, row in enumerate(rows, 1)]
        rows.insert(0, [_cell(ruler, str(number or "")) for number in range(grid.columns + 1)])
    return _table(rows, twips(side), _table_borders(settings.grid_lines) if is_bare else "")


def _cell(style: str, text: str, look: str = "") -> str:
    if not text.isalnum():
        text = escape(printable(text))
    return (
        f'<w:tc><w:tcPr>{look}<w:vAlign w:val="center"/></w:tcPr>'
        f"<w:p><w:pPr>{style}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"
    )


def _cell_borders(grid: Grid, position: Position, grid_lines: bool) -> str:
    row, column = position
    borders = ""
    for name, (down, right) in _SIDES.items():
        if grid.at((row + down, column + right)) is None:
            borders += f"<w:{name} {_OUTLINE}/>"
        elif grid_lines:
            borders += f"<w:{name} {_RULE}/>"
    return f"<w:tcBorders>{borders}</w:tcBorders>" if borders else ""


def _table_borders(grid_lines: bool) -> str:
    outline = "".join(f"<w:{name} {_OUTLINE}/>" for name in _SIDES)
    rules = f"<w:insideH {_RULE}/><w:insideV {_RULE}/>" if grid_lines else ""
    return f"<w:tblBorders>{outline}{rules}</w:tblBorders>"


def _table(rows: list[list[str]], side: int, borders: str) -> str:
    columns = len(rows[0])
    widths = f'<w:gridCol w:w="{side}"/>' * columns
    height = f'<w:trPr><w:cantSplit/><w:trHeight w:val="{side}" w:hRule="exact"/></w:trPr>'
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{side * columns}" w:type="dxa"/><w:jc w:val="center"/>'
        f'{borders}<w:tblLayout w:type="fixed"/><w:tblCellMar>'
        '<w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{widths}</w:tblGrid>"
        + "".join(f"<w:tr>{height}{''.join(row)}</w:tr>" for row in rows)
        + "</w:tbl>"
    )
