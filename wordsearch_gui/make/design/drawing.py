"""Pages as pixels, drawn in a worker so that the window never waits for a layout."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document, Made, Opened
from wordsearch_engine.document.sheet_settings import POINTS_PER_MM, Ink, KeyPlace
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.page import Box, Page, Role
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.progress import Report, unreported

if TYPE_CHECKING:
    from wordsearch_engine.exporters.files import Proof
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
    warnings: tuple[str, ...]


def as_printed(document: Document) -> Document:
    """Without what no page shows, so that it is quick to send and equal whenever its pages are."""
    kind = Opened if isinstance(document, Opened) else Made
    return kind(document.recipe, document.result, document.sheet)


class InBook(NamedTuple):
    """What the page of a book's puzzle takes from the rest of the book."""

    book: Book
    titles: tuple[str, ...]
    position: int
    first: Document
    sharing_solutions: tuple[Document, ...] = ()
    """The puzzles whose solutions are on one page with this one's, and itself."""

    def without_solutions(self) -> "InBook":
        """All that the puzzle's own page needs, so that a neighbour's change does not redraw it."""
        return self._replace(sharing_solutions=())


def in_book(work: Work, number: int) -> InBook | None:
    """For one of the work's puzzles. Those without a grid are not printed, so they do not count."""
    if work.book is None or work.documents[number].result is None:
        return None
    printed = [document for document in work.documents if document.result]
    index = sum(bool(document.result) for document in work.documents[:number])
    titles = tuple(document.sheet.title for document in printed)
    per_page = printed[0].sheet.keys_per_page
    start = index - index % per_page
    sharing = tuple(map(as_printed, printed[start : start + per_page]))
    return InBook(work.book, titles, index, as_printed(printed[0]), sharing)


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
        warnings=proof.warnings,
    )


def _book_pages(document: Document, book: InBook, key: bool) -> "Printout":
    from wordsearch_engine.handouts.sheets import sheet_for
    from wordsearch_engine.layout.book_pages import Place, lay_out_one, lay_out_solutions
    from wordsearch_gui.render.renderer import qt_renderer

    first, place = sheet_for(book.first), Place(book.book, book.titles, book.position)
    if not key:
        sheet = sheet_for(Worksheet(document, book.position + 1, in_booklet=True))
        return lay_out_one(sheet, first, place, qt_renderer().measure)
    start = book.position - book.position % first.settings.keys_per_page
    numbered = enumerate(book.sharing_solutions, start + 1)
    sheets = [sheet_for(Worksheet(each, number, in_booklet=True)) for number, each in numbered]
    return lay_out_solutions(sheets, first, place, qt_renderer().measure)


def _book_proof(document: Document, book: InBook, key: bool) -> "Proof":
    from wordsearch_engine.exporters.files import Proof, check_drawable
    from wordsearch_engine.handouts.warnings import content_warnings
    from wordsearch_engine.layout import proofing
    from wordsearch_gui.render.renderer import qt_renderer

    settings, printout = document.sheet, _book_pages(document, book, key)
    check_drawable(printout.pages, settings.font, qt_renderer())
    warnings = (
        *content_warnings([Worksheet(document, book.position + 1, in_booklet=True)]),
        *proofing.spill_warnings(printout.spilled, 1),
        *proofing.size_warnings(printout.pupil_pages, printout.key_pages, settings.large_print),
    )
    return Proof(settings.title, printout, warnings)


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
