"""Pieces one under another, or side by side, each at its place on the page."""

from collections.abc import Callable, Sequence

from wordsearch_engine.exporters.word.paragraphs import LEAST_SPACE, Paragraphs
from wordsearch_engine.exporters.word.tables import Cell, Frame, Piece, Row, Shape, table_in
from wordsearch_engine.layout.page import enclosing


def flow(
    paragraphs: Paragraphs,
    pieces: Sequence[Piece],
    top: float,
    draw: Callable[[Shape, float], str] | None = None,
) -> str:
    """With empty lines of just the height that puts each in its place, and holds its shapes."""
    xml, after_table = "", False
    for piece in sorted(pieces, key=lambda piece: piece.box.top):
        gap, is_table = piece.box.top - top, piece.xml.startswith("<w:tbl>")
        if gap >= LEAST_SPACE or (draw and piece.shapes) or (is_table and after_table):
            gap = round(max(gap, LEAST_SPACE), 2)
            drawn = [draw(shape, piece.box.top - gap) for shape in piece.shapes] if draw else []
            xml += paragraphs.space(gap, "".join(drawn))
            top += gap
        xml += piece.xml
        top, after_table = top + piece.box.height, is_table
    return xml


def side_by_side(
    paragraphs: Paragraphs, frame: Frame, edges: Sequence[float], sides: Sequence[Sequence[Piece]]
) -> Piece:
    """A table of one row, with a cell for each side."""
    pieces = [piece for side in sides for piece in side]
    whole = enclosing(piece.box for piece in pieces)
    whole = whole._replace(height=whole.height + LEAST_SPACE)
    empty = paragraphs.empty
    cells = [Cell(flow(paragraphs, side, whole.top) + empty) for side in sides]
    shapes = tuple(shape for piece in pieces for shape in piece.shapes)
    return Piece(whole, table_in(frame, edges, [Row(cells, whole.height)], empty), shapes)
