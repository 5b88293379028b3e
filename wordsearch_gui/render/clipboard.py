"""The grid as a picture or a table, for pasting into slides and documents."""

from html import escape

from PySide6.QtCore import QByteArray, QMimeData

from wordsearch_engine.document.document import Document
from wordsearch_engine.exporters.files import check_drawable
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.pages import grid_page
from wordsearch_gui.render.painter import page_image
from wordsearch_gui.render.renderer import qt_renderer

_PIXELS_PER_POINT = 3
_TABLE_WIDTH = 450
_LARGEST_CELL = 28


def picture_data(document: Document, answers: bool) -> QMimeData:
    """Raises InputError for a grid that is too large, or has a letter that no font can draw."""
    renderer = qt_renderer()
    page = grid_page(sheet_for(document), renderer.measure, answers)
    check_drawable([page], document.sheet.font, renderer)
    data = QMimeData()
    data.setImageData(page_image(page, _PIXELS_PER_POINT))
    return data


def table_data(document: Document) -> QMimeData:
    """An HTML table for word processors, and tab-separated text for everything else."""
    sheet, puzzle = sheet_for(document), document.puzzle
    assert puzzle
    rows = [[cell or "" for cell in row] for row in puzzle.grid.cells]
    side = max(min(_LARGEST_CELL, _TABLE_WIDTH // puzzle.grid.columns), 8)
    style = f"width:{side}pt;height:{side}pt;padding:0;text-align:center;vertical-align:middle"
    if sheet.settings.grid_lines:
        style += ";border:0.5pt solid black"
    body = "".join(
        "<tr>" + "".join(f'<td style="{style}">{escape(cell)}</td>' for cell in row) + "</tr>"
        for row in rows
    )
    font = escape(f"font-family:'{sheet.settings.font}',sans-serif;font-size:{side * 0.6:.0f}pt")
    table = f'<table dir="ltr" style="border-collapse:collapse;{font}">{body}</table>'
    data = QMimeData()
    data.setData("text/html", QByteArray(f'<meta charset="utf-8">{table}'.encode()))
    data.setText("".join("\t".join(row) + "\n" for row in rows))
    return data
