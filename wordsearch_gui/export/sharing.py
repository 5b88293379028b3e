"""Getting the open puzzle out: to paper, to a file or to the clipboard."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QWidget

from wordsearch_engine.document.document import Document, scan_of
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import write_files
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.render.buffers import png_bytes
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.session import Session
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.modal import run_dialog
from wordsearch_gui.widgets.save_names import ask_for_path

_LIBRARY_PATH = "LD_LIBRARY_PATH"


def _show_outside(path: Path) -> None:
    """A Linux bundle points LD_LIBRARY_PATH at its own libraries, which would break a viewer."""
    ours = os.environ.get(_LIBRARY_PATH) if getattr(sys, "frozen", False) else None
    if ours:
        os.environ[_LIBRARY_PATH] = os.environ.get(f"{_LIBRARY_PATH}_ORIG", "")
    QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute()))
    if ours:
        os.environ[_LIBRARY_PATH] = ours


class Sharing(QObject):
    announced = Signal(object)
    handed_out = Signal(object)
    """The work that has just been printed or exported."""

    def __init__(self, session: PuzzleSession, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window

    def export(self) -> None:
        self._export(self._session.work, is_reprint=False)

    def reprint(self, work: Work) -> None:
        """Other work than what is open, which stays as it is."""
        self._export(Session(work), is_reprint=True)

    def _export(self, session: Session[Work], is_reprint: bool) -> None:
        from wordsearch_gui.export.export_dialog import ExportDialog

        dialog = ExportDialog(session, self._window, is_reprint=is_reprint)
        if run_dialog(dialog):
            self.handed_out.emit(dialog.work)
        if dialog.saved_paths:
            self._report_saved(dialog.saved_paths, dialog.warnings)
        elif printed := dialog.printed:
            text = " ".join([printed.summary, *printed.warnings])
            self.announced.emit(Message(text, is_problem=bool(printed.warnings)))

    def copy_picture(self, answers: bool) -> None:
        from wordsearch_gui.render.clipboard import picture_data

        self._copy(partial(picture_data, answers=answers))

    def copy_table(self) -> None:
        from wordsearch_gui.render.clipboard import table_data

        self._copy(table_data)

    def _copy(self, data_for: Callable[[Document], QMimeData]) -> None:
        try:
            QGuiApplication.clipboard().setMimeData(data_for(self._session.value))
        except InputError as refusal:
            self.announced.emit(Message(refusal.message))
        else:
            done = tr("The grid is copied. Paste it into a slide or a document.")
            self.announced.emit(Message(done, is_problem=False))

    def save_key_over_picture(self) -> None:
        from wordsearch_gui.render.overlay import key_over_picture

        document = self._session.value
        scan = scan_of(document)
        if not scan or not document.puzzle:
            return
        name = tr("{title} key", title=document.sheet.title).strip()
        if path := ask_for_path(self._window, name, ["png"]):
            spans = [placement.span for placement in document.puzzle.placements]
            try:
                write_files({path: png_bytes(key_over_picture(scan, spans))})
            except InputError as refusal:
                self.announced.emit(Message(refusal.message))
            else:
                self._report_saved([path], ())

    def _report_saved(self, paths: list[Path], warnings: tuple[str, ...]) -> None:
        first = paths[0]
        text = tr("Saved {name}.", name=first.name)
        if others := len(paths) - 1:
            text = trn(
                "Saved {name} and {n} more.", "Saved {name} and {n} more.", others, name=first.name
            )
        remedies = tuple(
            Remedy(label, partial(_show_outside, target))
            for label, target in ((tr("Open"), first), (tr("Show folder"), first.parent))
        )
        self.announced.emit(Message(" ".join([text, *warnings]), remedies, bool(warnings)))
