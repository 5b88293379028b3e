"""Turns what happens in a list's strip into edits, and a work into what the strip shows."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from wordsearch_engine.document import sheet_edits
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.session.background_maker import BackgroundMaker
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.banner import Message
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.modal import run_dialog

if TYPE_CHECKING:
    from wordsearch_gui.make.sheets.strip import SheetStrip


class Sheets(QWidget):
    """With a single sheet it is only a button."""

    announced = Signal(object)

    def __init__(self, session: PuzzleSession, maker: BackgroundMaker, easel: Easel) -> None:
        super().__init__()
        self._session, self._maker, self._easel = session, maker, easel
        self.add_button = QPushButton(icon("plus"), tr("Add a sheet"))
        self.add_button.setToolTip(tr("A crossword, a scramble or a week's pack from these words"))
        self.add_button.clicked.connect(self.ask_what_to_add)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.add_button)
        self._column.addStretch()
        self._has_strip = False
        maker.changed.connect(self._show)

    @cached_property
    def strip(self) -> "SheetStrip":
        from wordsearch_gui.make.sheets.strip import SheetStrip

        strip, self._has_strip = SheetStrip(self._problem_of, self._easel), True
        strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._column.insertWidget(1, strip, 1)
        pages = strip.pages
        pages.turned.connect(self._session.turn_to)
        pages.move_requested.connect(self._move)
        pages.duplicate.triggered.connect(self._duplicate)
        pages.delete.triggered.connect(self._delete)
        return strip

    def _show(self) -> None:
        work = self._session.work.value
        sheets = work.word_list.sheets
        if len(sheets) == 1 and not self._has_strip:
            return
        from wordsearch_gui.widgets.sheet_names import name_of

        numbered = enumerate(sheets, work.start_of(work.current_list))
        rows = [(number, name_of(sheet_edits.Kind.of(sheet))) for number, sheet in numbered]
        self.strip.pages.show_rows(work, rows, work.place_of(work.current)[1])
        self.strip.setVisible(len(sheets) > 1)

    def _problem_of(self, document: Document) -> str:
        refusal = self._maker.refusal_of(document)
        return refusal.message if refusal else ""

    def ask_what_to_add(self) -> None:
        from wordsearch_gui.make.sheets.gallery import Gallery

        self._session.finish_typing()
        gallery = Gallery(self._session.work.value, self._easel, self)
        if run_dialog(gallery) and gallery.change:
            self._edit(gallery.change, tr("Add Sheets"))

    def _duplicate(self) -> None:
        self._edit(sheet_edits.with_sheet_duplicated, tr("Duplicate Sheet"))

    def _delete(self) -> None:
        if len(self._session.work.value.word_list.sheets) > 1:
            self._edit(sheet_edits.without_current_sheet, tr("Delete Sheet"))

    def _move(self, place: int, to: int) -> None:
        self._edit(partial(sheet_edits.with_sheet_moved, place=place, to=to), tr("Move Sheet"))

    def _edit(self, change: Callable[[Work], Work], label: str) -> None:
        self._session.finish_typing()
        try:
            self._session.work.edit(change(self._session.work.value), label)
        except InputError as refusal:
            self.announced.emit(Message(refusal.message))
