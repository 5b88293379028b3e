"""Pages as pixels, drawn in a worker so that the window never waits for a layout."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import POINTS_PER_MM, Ink, KeyPlace
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.page import Box, Page, Role
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_gui.make.design.book_places import InBook

if TYPE_CHECKING:
    from wordsearch_engine.exporters.files import Proof
    from wordsearch_engine.exporters.last_check import Concern
    from wordsearch_engine.layout.pages import Printout

_MOST_PAGES = 4
_FORMAT = QImage.Format.Format_RGB32


class Pixels(NamedTuple):
    """An image in a form that can cross between processes."""

    data: bytes
    width: int
    height: int

    def pixmap(self) -> QPixmap:
        # The copy owns its pixels, where the first image only borrows them.
        return QPixmap.fromImage(QImage(self.data, self.width, self.height, _FORMAT).copy())


@dataclass(frozen=True)
class Drawing:
    pages: tuple[Pixels, ...]
    size: tuple[float, float]
    """Of a page, in points."""
    places: tuple[tuple[Role, Box], ...]
    """Where things are on the first page."""
    grid: Grid | None


def draw_sheet(
    document: Document,
    key: bool,
    scale: float,
    book: InBook | None = None,
    report: Report = unreported,
) -> Drawing:
    """A pupil's pages, or the key's, at `scale` pixels to a point."""
    from wordsearch_engine.exporters.files import proof_of
    from wordsearch_gui.render.renderer import qt_renderer

    settings = replace(document.sheet, key=KeyPlace.ONLY if key else KeyPlace.NONE)
    worksheet = Worksheet(replace(document, sheet=settings))
    proof = _book_proof(document, book, key) if book else proof_of([worksheet], qt_renderer())
    pages = proof.printout.pages
    return Drawing(
        pages=tuple(_pixels(page, scale) for page in pages[:_MOST_PAGES]),
        size=(pages[0].width, pages[0].height),
        places=tuple((part.role, part.box) for part in pages[0].parts),
        grid=document.puzzle.grid if document.puzzle else None,
    )


def check_sheets(
    documents: Sequence[Document],
    refusals: Sequence[str],
    in_book: tuple[Document, InBook] | None,
    report: Report = unreported,
) -> "list[Concern]":
    """Of one list's sheets, and those that could not be made. In a book, of the page on show."""
    from wordsearch_engine.exporters.files import proof_of
    from wordsearch_engine.exporters.last_check import Concern, concerns_of
    from wordsearch_gui.render.renderer import qt_renderer

    shown = (replace(d, sheet=replace(d.sheet, key=KeyPlace.APPENDED)) for d in documents)
    worksheets = [Worksheet(document, in_pack=len(documents) > 1) for document in shown]
    proof = _book_proof(*in_book, key=False) if in_book else proof_of(worksheets, qt_renderer())
    return [*map(Concern, refusals), *concerns_of(worksheets, proof, qt_renderer().measure)]


def _book_proof(document: Document, book: InBook, key: bool) -> "Proof":
    from wordsearch_engine.exporters.files import Proof, check_drawable
    from wordsearch_engine.handouts.sheets import sheet_for
    from wordsearch_engine.handouts.warnings import content_warnings
    from wordsearch_engine.layout.proofing import page_warnings
    from wordsearch_gui.render.renderer import qt_renderer

    worksheet, printout = book.worksheet(document), _book_pages(document, book, key)
    check_drawable(printout.pages, document.sheet.font, qt_renderer())
    warnings = content_warnings([worksheet])
    warnings += page_warnings(printout, [sheet_for(worksheet)], in_book=True)
    return Proof(document.sheet.title, printout, tuple(warnings))


def _book_pages(document: Document, book: InBook, key: bool) -> "Printout":
    from wordsearch_engine.handouts.sheets import sheet_for
    from wordsearch_engine.layout.book_pages import Place, lay_out_one, lay_out_solutions
    from wordsearch_gui.render.renderer import qt_renderer

    first, place, measure = (
        sheet_for(book.first),
        book.place or Place(book.book),
        qt_renderer().measure,
    )
    own = sheet_for(book.worksheet(document))
    if not key or not own.key:
        return lay_out_one(own, first, place, measure)
    sheets = [sheet_for(worksheet) for worksheet in book.sharing_solutions]
    if not sheets or not all(sheet.key for sheet in sheets):
        return lay_out_solutions([own], 0, first, place._replace(solutions=None), measure)
    position = [worksheet.number for worksheet in book.sharing_solutions].index(book.number)
    return lay_out_solutions(sheets, position, first, place, measure)


def draw_thumbnail(
    document: Document, width: int, book: InBook | None = None, report: Report = unreported
) -> Pixels:
    """Made to be recognised at a glance: its line art is darkened, and a sheet's margins trimmed.

    A book's page keeps its margins, which hold its number and show its side of the spine.
    """
    from wordsearch_engine.handouts.sheets import sheet_for
    from wordsearch_engine.layout.pages import first_page
    from wordsearch_gui.render.painter import page_image
    from wordsearch_gui.render.renderer import qt_renderer

    if book:
        page, share = _book_pages(document, book, key=False).pages[0], 0.0
    else:
        page = first_page(sheet_for(document), qt_renderer().measure)
        share = 0.85 * document.sheet.margin_mm * POINTS_PER_MM / max(page.width, page.height)
    # Letters a pixel or two high keep their weight only when they are drawn large and shrunk.
    large = page_image(page, 2.5 * width / page.width)
    across, down = round(large.width() * share), round(large.height() * share)
    trimmed = large.copy(large.rect().marginsRemoved(QMargins(across, down, across, down)))
    small = trimmed.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    if document.sheet.ink is Ink.LINE:
        pale = small.copy()
        with QPainter(small) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.drawImage(0, 0, pale)
    return _pixels_of(small)


def make_and_draw_thumbnail(document: Document, width: int, report: Report = unreported) -> Pixels:
    from wordsearch_engine.activities import make_result

    return draw_thumbnail(replace(document, result=make_result(document.recipe, report)), width)


def _pixels(page: Page, scale: float) -> Pixels:
    from wordsearch_gui.render.painter import page_image

    return _pixels_of(page_image(page, scale))


def _pixels_of(image: QImage) -> Pixels:
    image = image.convertToFormat(_FORMAT)
    return Pixels(bytes(image.constBits()), image.width(), image.height())
