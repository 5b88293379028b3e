"""Keeps the last check following the list on show, and all of its sheets."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from wordsearch_engine.model.errors import InputError
from wordsearch_gui.make.design.book_places import as_printed
from wordsearch_gui.make.design.drawing import check_sheets
from wordsearch_gui.make.design.easel import Commission, Easel
from wordsearch_gui.session.background_maker import BackgroundMaker
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.concerns import Concerns

if TYPE_CHECKING:
    from wordsearch_engine.exporters.last_check import Concern

_TYPING_PAUSE_MILLISECONDS = 250


class Checking(QObject):
    def __init__(
        self, session: PuzzleSession, maker: BackgroundMaker, easel: Easel, view: Concerns
    ) -> None:
        super().__init__(view)
        self._session, self._maker, self._easel, self._view = session, maker, easel, view
        self._asked: object = None
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._ask)

    def follow(self) -> None:
        self._pause.start()

    def _ask(self) -> None:
        work = self._session.work.value
        sheets = work.word_list.sheets
        made = tuple(as_printed(sheet) for sheet in sheets if sheet.result)
        others = (self._maker.refusal_of(sheet) for sheet in sheets if sheet is not work.document)
        refusals = tuple(dict.fromkeys(refusal.message for refusal in others if refusal))
        book = self._easel.book_places.of(work, work.current)
        request = (made, refusals, (as_printed(work.document), book) if book else None)
        if request == self._asked:
            return
        self._asked = request
        if made:
            check = partial(check_sheets, *request)
            self._easel.ask(self, Commission(check, partial(self._show, request), self._refuse))
        else:
            self._view.show_concerns(())

    def _show(self, request: object, concerns: "list[Concern]") -> None:
        if request == self._asked:
            self._view.show_concerns(concerns)

    def _refuse(self, refusal: InputError) -> None:
        """The page itself says what is wrong."""
        self._view.show_concerns(())
