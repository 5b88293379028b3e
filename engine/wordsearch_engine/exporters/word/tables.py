"""Tables with no borders or padding of their own, which hold things at exact places."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsearch_engine.exporters.word.styles import rgb, twips
from wordsearch_engine.layout.page import Box, Capsule, Line, Rectangle

Shape = Rectangle | Capsule | Line
_NARROWEST = 0.5
"""In points."""


class Piece(NamedTuple):
    """Markup, and where on the page it belongs."""

    box: Box
    xml: str
    shapes: tuple[Shape, ...] = ()
    """Drawn behind it. Word places them truly only from a paragraph outside every table."""


class Frame(NamedTuple):
    """What holds a table. Offsets run from its edge, in the direction of reading."""

    box: Box
    mirrored: bool

    def start(self, box: Box) -> float:
        return self.box.right - box.right if self.mirrored else box.left - self.box.left

    def end(self, box: Box) -> float:
        return self.start(box) + box.width

    def place(self, start: float, end: float, top: float, bottom: float) -> Box:
        left = self.box.right - end if self.mirrored else self.box.left + start
        return Box(left, top, end - start, bottom - top)


class Cell(NamedTuple):
    xml: str
    span: int = 1
    centred: bool = False
    """From top to bottom."""
    borders: str = ""


class Row(NamedTuple):
    cells: Sequence[Cell]
    height: float
    may_grow: bool = True


def table(widths: Sequence[int], rows: Iterable[str], indent: float, mirrored: bool = False) -> str:
    columns = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    return (
        f'<w:tbl><w:tblPr><w:bidiVisual w:val="{mirrored:d}"/>'
        f'<w:tblW w:w="{sum(widths)}" w:type="dxa"/>'
        f'<w:tblInd w:w="{twips(indent)}" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblCellMar>'
        '<w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{columns}</w:tblGrid>{''.join(rows)}</w:tbl>"
    )


def row(cells: Iterable[str], height: int, *, may_grow: bool = False) -> str:
    rule = "atLeast" if may_grow else "exact"
    return (
        f'<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{height}" w:hRule="{rule}"/></w:trPr>'
        f"{''.join(cells)}</w:tr>"
    )


def border(side: str, weight: float, colour: str) -> str:
    eighths = max(round(8 * weight), 2)
    return f'<w:{side} w:val="single" w:sz="{eighths}" w:color="{rgb(colour)}"/>'


def table_in(frame: Frame, edges: Sequence[float], rows: Sequence[Row], empty: str) -> str:
    """`edges` are those of its columns, and `empty` is what a cell holds that has nothing."""
    # Programs differ on which side a mirrored table is indented from, so it fills its frame.
    before = [0.0] if frame.mirrored and edges[0] > _NARROWEST else []
    after = [frame.box.width] if frame.mirrored and frame.box.width - edges[-1] > _NARROWEST else []
    widths = [twips(end) - twips(start) for start, end in pairwise([*before, *edges, *after])]
    written = []
    for cells, height, may_grow in rows:
        column, xml = 0, []
        for cell in [*(Cell(empty) for _ in before), *cells, *(Cell(empty) for _ in after)]:
            xml.append(_cell(cell, sum(widths[column : column + cell.span])))
            column += cell.span
        written.append(row(xml, twips(height), may_grow=may_grow))
    return table(widths, written, 0 if frame.mirrored else edges[0], frame.mirrored)


def _cell(cell: Cell, width: int) -> str:
    return (
        f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>'
        + (f'<w:gridSpan w:val="{cell.span}"/>' if cell.span > 1 else "")
        + (f"<w:tcBorders>{cell.borders}</w:tcBorders>" if cell.borders else "")
        + ('<w:vAlign w:val="center"/>' if cell.centred else "")
        + f"</w:tcPr>{cell.xml}</w:tc>"
    )
