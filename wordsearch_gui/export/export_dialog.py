"""What to print, on what paper and where, beside a true preview."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.book import Binding
from wordsearch_engine.document.document import Opened
from wordsearch_engine.document.sheet_edits import only_current_sheet
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_sheet_settings
from wordsearch_engine.exporters.endings import ENDINGS
from wordsearch_engine.exporters.files import Export, book_warnings
from wordsearch_engine.exporters.in_the_way import in_the_way
from wordsearch_engine.handouts.worksheets import printed_book
from wordsearch_engine.layout.wording import wording_for
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import write_files
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export import export_work
from wordsearch_gui.export.export_work import Prepared, Request
from wordsearch_gui.export.ordering import Ordering
from wordsearch_gui.export.paper_form import PaperForm
from wordsearch_gui.export.printing.ticket import Printable, Printed, Sides
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.render.fonts import load_fonts
from wordsearch_gui.session.session import Session
from wordsearch_gui.session.sheet_memory import remember_settings
from wordsearch_gui.widgets.banner import Banner, Message, Remedy
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.concerns import Concerns
from wordsearch_gui.widgets.controls import heading, hint, rule
from wordsearch_gui.widgets.default_button import fix_default_button
from wordsearch_gui.widgets.icons import icon, primary_icon
from wordsearch_gui.widgets.page_preview import PagePreview
from wordsearch_gui.widgets.save_names import ask_for_path, format_names, may_replace

_PAUSE_MILLISECONDS = 60
_PANEL_WIDTH_IN_LETTERS = 48
_MARGIN = 14
_MOST_CONCERNS = 3


class ExportDialog(QDialog):
    """Its choices are edits of the session's work. It closes once it has saved or printed."""

    def __init__(
        self, session: Session[Work], parent: QWidget | None = None, *, is_reprint: bool = False
    ) -> None:
        super().__init__(parent)
        load_fonts()
        self.setWindowTitle(tr("Print or export"))
        self.saved_paths: list[Path] = []
        self.warnings: tuple[str, ...] = ()
        """What the teacher should know about the files that were saved."""
        self.printed: Printed | None = None
        self._session = session
        self._is_reprint = is_reprint
        self._is_closed = False
        self._prepared: Prepared | None = None
        self._shown: Request | None = None
        self._asked = Request(session.value)
        self._on_success: Callable[[Any], None] = self._show

        self.job = Job(self, draws=True)
        self.ordering = Ordering(session, self)
        self.order_form = self.ordering.form
        self.paper_form = PaperForm()
        self.sides_hint = hint()
        self.preview = PagePreview()
        self.concerns = Concerns(session, _MOST_CONCERNS)
        self.banner = Banner()
        self.busy_bar = BusyBar(self.job, tr("Preparing the pages…"))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._arrange()

        session.changed.connect(self._follow)
        self.order_form.narrowed.connect(self._follow)
        self.ordering.names_changed.connect(self._follow)
        self.ordering.names_changed.connect(self.save_button.setFocus)
        self.ordering.refused.connect(self._tell_refusal)
        self.paper_form.chosen.connect(self._set)
        self.format_box.currentIndexChanged.connect(self._show_warnings)
        self._pause.timeout.connect(self._refresh)
        self.job.succeeded.connect(self._succeed)
        self.job.failed.connect(self._fail)
        self.job.cancelled.connect(self._stopped)
        QShortcut(QKeySequence.StandardKey.Print, self, self.print_button.click)
        self.save_button.setFocus()
        self._follow()
        self._refresh()

    @property
    def _request(self) -> Request:
        work = self._session.value
        if self.order_form.is_for_one_sheet:
            work = only_current_sheet(work)
        is_fixed = all(isinstance(sheet, Opened) for sheet in work.word_list.sheets)
        if work.order.seats and is_fixed:  # One grid needs one key.
            work = replace(work, order=replace(work.order, same_grid=True))
        return Request(work, self.order_form.names, self.order_form.only)

    @property
    def work(self) -> Work:
        """As much of it as is to be printed."""
        return self._request.work

    @property
    def is_current(self) -> bool:
        """Whether the pages on show are those of what is now chosen."""
        return self._shown == self._request

    def _arrange(self) -> None:
        self.panel = QWidget()
        choices = QVBoxLayout(self.panel)
        choices.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        choices.addWidget(self.order_form)
        choices.addSpacing(8)
        for widget in (heading(tr("On what")), self.paper_form, self.sides_hint):
            choices.addWidget(widget)
        choices.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.panel)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        letters = _PANEL_WIDTH_IN_LETTERS * self.fontMetrics().horizontalAdvance("x")
        scroller.setFixedWidth(max(letters, self.panel.minimumSizeHint().width() + _MARGIN))

        middle = QHBoxLayout()
        middle.addWidget(scroller)
        middle.addWidget(rule(upright=True))
        middle.addWidget(self.preview, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(middle, 1)
        column.addWidget(rule())
        column.addLayout(self._foot())
        fix_default_button(self, self.save_button)
        room = self.screen().availableSize()
        self.resize(min(1000, room.width() - 40), min(760, room.height() - 50))

    def _foot(self) -> QVBoxLayout:
        self.format_box = QComboBox()
        for ending, name in format_names().items():
            self.format_box.addItem(name, ending)
        format_label = QLabel(tr("Sa&ve as"))
        format_label.setBuddy(self.format_box)
        self.save_button = QPushButton(primary_icon("download"), tr("&Save…"))
        self.print_button = QPushButton(icon("printer"), tr("&Print…"))
        close_button = QPushButton(tr("Close"))
        self.save_button.clicked.connect(self._save)
        self.print_button.clicked.connect(self._print)
        close_button.clicked.connect(self.reject)
        row = QHBoxLayout()
        row.setSpacing(8)
        row.addWidget(close_button)
        row.addWidget(self.busy_bar, 1)
        row.addStretch()
        row.addWidget(self.print_button)
        row.addSpacing(_MARGIN)
        for widget in (format_label, self.format_box, self.save_button):
            row.addWidget(widget)
        foot = QVBoxLayout()
        foot.setContentsMargins(_MARGIN, 10, _MARGIN, 10)
        foot.setSpacing(8)
        foot.addWidget(self.concerns)
        foot.addWidget(self.banner)
        foot.addLayout(row)
        return foot

    def done(self, result: int) -> None:
        # A book's paper and lack of name lines are its own, as are an old sheet's.
        if self._session.value.book is None and not self._is_reprint:
            remember_settings(self._session.value.document.sheet)
        self._is_closed = True
        self._pause.stop()
        self.job.cancel()
        self._session.history.end_merging()
        super().done(result)

    def _set(self, name: str, value: object) -> None:
        self.ordering.edit(with_sheet_settings(self._session.value, **{name: value}))

    def _follow(self) -> None:
        if self._is_closed:
            return
        self.order_form.show_work(self._session.value)
        self.paper_form.show_work(self._session.value)
        self._show_sides()
        if self.panel.isEnabled():  # Not while a grid that arrives late would stop the saving.
            self._pause.start()

    def _show_sides(self) -> None:
        hints = {
            Sides.LONG_EDGE: tr("Print on both sides, turning on the long edge."),
            Sides.SHORT_EDGE: tr("Print on both sides, turning on the short edge."),
        }
        self.sides_hint.say(hints.get(self._sides(), ""))

    def _sides(self) -> Sides:
        work = self._session.value
        binding = book.binding if (book := printed_book(work)) else Binding.LOOSE
        if binding is Binding.LOOSE and not (self._prepared and self._prepared.two_sided):
            return Sides.ONE
        is_wide = binding is Binding.FOLDED or work.document.sheet.landscape
        return Sides.SHORT_EDGE if is_wide else Sides.LONG_EDGE

    def _start(
        self, work: Callable[..., object], on_success: Callable[[Any], None], *args: object
    ) -> None:
        self._pause.stop()
        self._asked, self._on_success = self._request, on_success
        self.job.start(work, self._asked, self._prepared.grids if self._prepared else b"", *args)

    def _refresh(self) -> None:
        self._start(export_work.prepare, self._show)

    def _save(self) -> None:
        work = self._session.value
        title = work.document.sheet.title if work.order.current_only else work.title
        title = title or wording_for(work.document.language).title
        ending, remark = self.format_box.currentData(), self.order_form.remark()
        if path := ask_for_path(self, title, ENDINGS, preferred=ending, remark=remark):
            self._lock(True)
            self._start(export_work.export, self._write, path)

    def _save_as_pdf(self) -> None:
        self.format_box.setCurrentIndex(self.format_box.findData("pdf"))
        self._save()

    def _print(self) -> None:
        if self._prepared and self.is_current:
            self._pause.stop()
            self.job.cancel()
            self._asked = self._request
            self._send_to_printer(self._prepared)
        else:
            self._lock(True)
            self._start(export_work.prepare, self._send_to_printer)

    def _lock(self, locked: bool) -> None:
        """What is being saved or printed cannot be changed on its way."""
        was_locked = not self.panel.isEnabled()
        for widget in (
            self.panel,
            self.concerns,
            self.format_box,
            self.save_button,
            self.print_button,
        ):
            widget.setEnabled(not locked)
        if was_locked and not locked:
            self.save_button.setFocus()

    def _succeed(self, result: object) -> None:
        self._lock(False)
        self._on_success(result)

    def _fail(self, refusal: InputError) -> None:
        self._stopped()
        self._tell_refusal(refusal)

    def _stopped(self) -> None:
        self._lock(False)
        if not self.is_current:
            self._shown = None
            self.concerns.show_concerns(())
            self.preview.show_pages(())  # Never leave pages up that would not be the ones printed.
            again = Remedy(tr("Show the pages"), self._refresh)
            self.banner.show_message(Message(tr("Stopped."), (again,), is_problem=False))

    def _show(self, prepared: Prepared) -> None:
        self._prepared, self._shown = prepared, self._asked
        self.preview.show_pages(prepared.pages)
        self._show_sides()
        self._show_warnings()

    def _show_warnings(self) -> None:
        if self._prepared is None or self._shown != self._asked:
            return
        self.concerns.show_concerns(self._prepared.concerns)
        warnings = list(self.ordering.warnings)
        if book := printed_book(self._session.value):
            warnings += book_warnings(book, self.format_box.currentData())
        self.banner.show_message(Message("\n".join(warnings)) if warnings else None)

    def _send_to_printer(self, prepared: Prepared) -> None:
        from wordsearch_gui.export.printing.sending import print_pages

        self._show(prepared)
        again = partial(export_work.on_other_paper, self._asked, prepared.grids)
        try:
            printable = Printable(
                prepared.title, prepared.pages, again, self._sides(), prepared.keys
            )
            self.printed = print_pages(printable, self)
        except InputError as refusal:
            remedy = Remedy(tr("Save as PDF…"), self._save_as_pdf)
            self.banner.show_message(Message(refusal.message, (remedy,)))
        if self.printed:
            self.accept()

    def _write(self, export: Export) -> None:
        found = in_the_way(export.files)
        if not may_replace(self, found.replaced, found.left_over):
            self._refresh()
            return
        try:
            write_files(export.files, remove=found.left_over)
        except InputError as refusal:
            self._tell_refusal(refusal)
        else:
            self.saved_paths = list(export.files)
            self.warnings = (*export.warnings, *found.warnings)
            self.accept()

    def _tell_refusal(self, refusal: InputError) -> None:
        self.banner.show_message(Message(refusal.message))
