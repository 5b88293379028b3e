"""A page as plain lines of text, for a PDF or photo that holds a word list and no grid."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from PIL import Image

from wordsearch_engine.importers.scan import refusals
from wordsearch_engine.importers.scan.glyph_lines import text_lines
from wordsearch_engine.importers.scan.page_lines import Line
from wordsearch_engine.importers.scan.pdf_file import UNKNOWN, open_pdf
from wordsearch_engine.model.progress import Report

_MOST_PAGES = 60
_MOST_SCANNED_PAGES = 10
_FEWEST_LETTERS = 40
"""A scanned page may still carry a stamp or a page number as text."""


def pdf_lines(data: bytes, report: Report) -> list[str]:
    text: list[str] = []
    scanned = 0
    with open_pdf(data) as pdf:
        count = pdf.page_count
        if count > _MOST_PAGES:
            raise refusals.too_many_pages(_MOST_PAGES)
        for number in range(count):

            def report_page(done: int, total: int, number: int = number) -> None:
                report(100 * number + 100 * done // total, 100 * count)

            report_page(0, 1)
            glyphs = pdf.glyphs(number)
            page = as_text(text_lines(glyphs))
            unnamed = sum(glyph.text == UNKNOWN for glyph in glyphs)
            is_bare = len(glyphs) < _FEWEST_LETTERS and pdf.may_picture_a_grid(number)
            if is_bare or 2 * unnamed > len(glyphs):
                scanned += 1
                if scanned > _MOST_SCANNED_PAGES:
                    raise refusals.too_many_pages(_MOST_SCANNED_PAGES)
                seen = picture_lines(pdf.render(number), report_page)
                if unnamed or len("".join(seen)) > 1.5 * len("".join(page)):
                    page = seen
            if text and page:
                text.append("")
            text += page
    return text


def picture_lines(page: Image.Image, report: Report) -> list[str]:
    # The networks load only now, so a PDF with text is read without them.
    from wordsearch_engine.importers.scan.picture_text import read_page

    return as_text(read_page(page, report))


def as_text(lines: Sequence[Line]) -> list[str]:
    """Lines that stand level are joined by tabs, and an unusual gap becomes an empty line."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if rows and line.y - rows[-1][-1].y < 0.5 * min(line.size, rows[-1][-1].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    rows = [sorted(row, key=lambda line: line.left) for row in rows]
    gaps = [below[0].y - above[0].y for above, below in pairwise(rows)]
    usual_gap = median(gaps or [0])
    columns = _columns(rows)
    text = []
    for row, gap in zip(rows, [0, *gaps], strict=False):
        if gap > 1.6 * usual_gap:
            text.append("")
        text.append(_joined(row, columns))
    return text


def _columns(rows: Sequence[Sequence[Line]]) -> list[float]:
    """The left edges of the page's table, from the rows with the commonest number of cells."""
    counts = [len(row) for row in rows if len(row) > 1]
    if len(counts) < 2:
        return []
    usual = max(sorted(set(counts), reverse=True), key=counts.count)
    full = [row for row in rows if len(row) == usual]
    return [median(row[column].left for row in full) for column in range(usual)]


def _joined(row: Sequence[Line], columns: Sequence[float]) -> str:
    """A cell that stands in a later column keeps its place, as a wrapped definition must."""
    cells: list[str] = []
    for line in row:
        for column, left in enumerate(columns):
            if abs(line.left - left) < 0.5 * line.size:
                cells += [""] * (column - len(cells))
        cells.append(line.text)
    return "\t".join(cells)
