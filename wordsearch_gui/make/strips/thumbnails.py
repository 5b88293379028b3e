"""Small pictures of pages, drawn in the background as the strip asks for them."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_gui.make.design.book_places import InBook, as_printed
from wordsearch_gui.make.design.drawing import Pixels, draw_thumbnail
from wordsearch_gui.make.design.easel import Commission, Easel

_WIDTH = 140
_KEPT = 120
_MOST_WAITING = 12

_Page = tuple[Document, InBook | None]


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, easel: Easel, parent: QObject) -> None:
        super().__init__(parent)
        self._easel = easel
        easel.book_places.changed.connect(self.arrived)
        self._pictures: dict[_Page, QPixmap] = {}
        """Oldest first. Not an OrderedDict, which hashes every page again to go through them."""

    def of(self, work: Work, row: int) -> QPixmap | None:
        """`arrived` is sent when it is ready. Until then it is None, or the page as it last was."""
        if work.documents[row].result is None:
            return None
        document, book = as_printed(work.documents[row]), self._easel.book_places.of(work, row)
        page = document, book.without_solutions() if book else None
        if (picture := self._pictures.pop(page, None)) is not None:
            self._pictures[page] = picture
            return picture
        # Rows share names, so that a page in view takes the turn of one that has scrolled past.
        name = (id(self), row % _MOST_WAITING)
        keep = partial(self._keep, name, page)
        draw = partial(draw_thumbnail, document, _WIDTH, page[1])
        self._easel.ask(name, Commission(draw, keep, keep))
        return self._latest_of(document)

    def _latest_of(self, document: Document) -> QPixmap | None:
        """Any change to the book outdates every page, and they should not all flash blank."""
        for (drawn, _), picture in reversed(self._pictures.items()):
            if drawn.result is document.result and drawn == document:
                return picture
        return None

    def _keep(self, name: tuple[int, int], page: _Page, drawn: object) -> None:
        """A page that cannot be drawn stays blank. Make says why when it is on show."""
        self._easel.withdraw(name)
        self._pictures[page] = drawn.pixmap() if isinstance(drawn, Pixels) else QPixmap()
        if len(self._pictures) > _KEPT:
            del self._pictures[next(iter(self._pictures))]
        self.arrived.emit()
