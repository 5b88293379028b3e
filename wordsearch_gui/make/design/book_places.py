"""Where each puzzle stands in its book, as the PDF will have it."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document, Made, Opened
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.model.progress import Report
from wordsearch_gui.jobs.job import Job

if TYPE_CHECKING:
    from wordsearch_engine.layout.book_pages import Place

_PAUSE_MILLISECONDS = 250


def as_printed(document: Document) -> Document:
    """Without what no page shows, so that it is quick to send and equal whenever its pages are."""
    kind = Opened if isinstance(document, Opened) else Made
    return kind(document.recipe, document.result, document.sheet)


class InBook(NamedTuple):
    """What the page of a book's puzzle takes from the rest of the book."""

    book: Book
    number: int
    in_pack: bool
    first: Document
    place: "Place | None"
    """None until the pages have been counted."""
    sharing_solutions: tuple[Worksheet, ...] = ()
    """The puzzles whose solutions are on one page with this one's, and itself."""

    def without_solutions(self) -> "InBook":
        """All that the puzzle's own page needs, so that a neighbour's change does not redraw it."""
        place = self.place and self.place._replace(solutions=None)
        return self._replace(place=place, sharing_solutions=())

    def worksheet(self, document: Document) -> Worksheet:
        return Worksheet(document, self.number, in_booklet=True, in_pack=self.in_pack)


class _Printed(NamedTuple):
    document: Document
    bundle: int
    in_pack: bool

    def worksheet(self, index: int) -> Worksheet:
        sheet = Worksheet(as_printed(self.document), index + 1, in_booklet=True)
        return replace(sheet, bundle=self.bundle, in_pack=self.in_pack)


class BookPlaces(QObject):
    """Lays the whole book out in the background, whenever it has been left alone for a moment."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Work | None = None
        self._printed: list[_Printed] = []
        self._places: tuple[Place, ...] = ()
        self._job = Job(self, draws=True)
        self._job.succeeded.connect(self._keep)
        self._job.failed.connect(lambda _refusal: self._keep(()))  # The page itself will say why.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._count_pages)

    @property
    def is_busy(self) -> bool:
        return self._pause.isActive() or self._job.is_busy

    def of(self, work: Work, row: int) -> InBook | None:
        """For one of the work's documents. `changed` is sent if the answer proves out of date."""
        if work.book is None or work.documents[row].result is None:
            return None
        self._follow(work)
        printed = self._printed
        index = sum(bool(document.result) for document in work.documents[:row])
        place, sharing = None, tuple[Worksheet, ...]()
        if len(self._places) == len(printed):
            place = self._places[index]._replace(book=work.book)
            puzzles = place.solutions.puzzles if place.solutions else ()
            sharing = tuple(printed[number].worksheet(number) for number, _ in puzzles)
        first = as_printed(printed[0].document)
        return InBook(work.book, index + 1, printed[index].in_pack, first, place, sharing)

    def _follow(self, work: Work) -> None:
        if self._work and (self._work.book, self._work.lists) == (work.book, work.lists):
            return
        self._work = work
        self._printed = [
            _Printed(document, bundle, len(words.sheets) > 1)
            for bundle, words in enumerate(work.lists)
            for document in words.sheets
            if document.result
        ]
        self._job.cancel()
        self._pause.start()

    def _count_pages(self) -> None:
        assert self._work
        self._job.start(_places_of, self._printed, self._work.book)

    def _keep(self, places: "tuple[Place, ...]") -> None:
        if places != self._places:
            self._places = places
            self.changed.emit()


def _places_of(printed: list[_Printed], book: Book, report: Report) -> "tuple[Place, ...]":
    from wordsearch_engine.handouts.sheets import sheet_for
    from wordsearch_engine.layout.book_pages import places_in_book
    from wordsearch_gui.render.renderer import qt_renderer

    sheets = []
    for index, each in enumerate(printed):
        report(0, len(printed))
        sheets.append(sheet_for(each.worksheet(index)))
    return places_in_book(sheets, book, qt_renderer().measure, report)
