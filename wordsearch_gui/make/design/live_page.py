from functools import partial
from importlib import import_module
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QTimer

from wordsearch_engine.document.document import Document
from wordsearch_engine.model.errors import InputError
from wordsearch_gui.make.design.book_places import InBook, as_printed
from wordsearch_gui.make.design.drawing import Drawing, draw_sheet
from wordsearch_gui.make.design.easel import Commission, Easel
from wordsearch_gui.make.design.page_view import PageView
from wordsearch_gui.widgets.turns import one_at_a_time

_AFTER_FIRST_PAINT_MILLISECONDS = 20
_LOADED_TO_DRAW = (
    "wordsearch_engine.layout.sheet",
    "wordsearch_engine.layout.art.cards",
    "wordsearch_engine.layout.composition",
    "wordsearch_engine.exporters.files",
    "wordsearch_gui.render.renderer",
)


class _Subject(NamedTuple):
    document: Document
    is_key: bool
    book: InBook | None


class LivePage(QObject):
    """Keeps a PageView following a document."""

    def __init__(self, view: PageView, easel: Easel) -> None:
        super().__init__(view)
        self._view, self._easel = view, easel
        self._wanted: _Subject | None = None
        self._shown: _Subject | None = None
        self._has_started = False
        view.viewport().installEventFilter(self)
        view.scale_changed.connect(self._ask)

    @property
    def is_current(self) -> bool:
        return self._shown == self._wanted

    def follow(self, document: Document, book: InBook | None, *, key: bool) -> None:
        """The document must have its grid. The page before stays up until this one is ready."""
        if book and not key:
            book = book.without_solutions()
        subject = _Subject(as_printed(document), key, book)
        if subject != self._wanted:
            was_blank, self._wanted = self._shown is None, subject
            if was_blank and self._has_started and not self._easel.has_drawn:
                self._draw_first()
            else:
                self._ask()

    def clear(self, text: str, paper: tuple[float, float]) -> None:
        self._wanted = self._shown = None
        self._easel.withdraw(self)
        self._view.show_blank(text)
        self._view.set_paper(paper)

    def _commission(self, subject: _Subject) -> Commission:
        scale = self._view.scale * self._view.devicePixelRatioF()
        return Commission(
            partial(draw_sheet, subject.document, subject.is_key, scale, subject.book),
            partial(self._show, subject),
            partial(self._refuse, subject),
        )

    def _ask(self) -> None:
        if self._has_started and self._wanted:
            self._easel.ask(self, self._commission(self._wanted), urgent=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window comes first, and the first page just after it."""
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(_AFTER_FIRST_PAINT_MILLISECONDS, self, self._load_and_draw)
        return False

    def _load_and_draw(self) -> None:
        """Loading takes longer than drawing, and would stall the window if done all at once."""
        loading = [partial(import_module, name) for name in _LOADED_TO_DRAW]
        one_at_a_time(self, [*loading, self._draw_first])

    def _draw_first(self) -> None:
        """Drawn here, as a worker takes most of a second to start. Asking again then starts one."""
        self._has_started = True
        if self._wanted:
            first = self._commission(self._wanted)
            try:
                first.deliver(first.work())
            except InputError as refusal:
                first.refuse(refusal)
        self._ask()

    def _show(self, subject: _Subject, drawing: Drawing) -> None:
        if self._wanted:
            self._shown = subject
            self._view.show_drawing(drawing)

    def _refuse(self, subject: _Subject, refusal: InputError) -> None:
        if subject == self._wanted:
            self._shown = subject
            self._view.show_blank(refusal.message)
