"""Saving work, and asking before any is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import write_files
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.saved_work import ENDING, dumps
from wordsearch_gui.jobs.waiting import while_painting
from wordsearch_gui.session.recent_files import remember_file
from wordsearch_gui.session.saved_file import SavedFile
from wordsearch_gui.session.session import Session
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.save_names import ask_for_path

Answer = QMessageBox.StandardButton


def name_of(session: Session[Any]) -> str:
    return session.path.stem if session.path else session.value.title or tr("Word Search")


class Saving(QObject):
    announced = Signal(object)

    def __init__(self, window: QWidget, commit_typing: Callable[[], None]) -> None:
        super().__init__(window)
        self._window = window
        self._commit_typing = commit_typing

    def save(self, session: Session[Any]) -> bool:
        self._commit_typing()
        if session.file is None:
            return self.save_as(session)
        if while_painting(session.file.has_changed):
            return self._save_over_changes(session, session.file.path)
        return self._write(session, session.file.path)

    def save_as(self, session: Session[Any]) -> bool:
        self._commit_typing()
        path = ask_for_path(self._window, name_of(session), [ENDING.removeprefix(".")])
        return path is not None and self._write(session, path)

    def may_discard(self, session: Session[Any]) -> bool:
        """True once the work is saved, or the teacher has said that it need not be."""
        self._commit_typing()
        if not session.is_modified:
            return True
        question = tr("Save the changes to “{name}”?", name=name_of(session)[:80])
        box = self._box(tr("Unsaved work"), question)
        box.setStandardButtons(Answer.Save | Answer.Discard | Answer.Cancel)
        box.setDefaultButton(Answer.Save)
        answer = box.exec()
        box.deleteLater()
        return answer == Answer.Discard or (answer == Answer.Save and self.save(session))

    def _save_over_changes(self, session: Session[Any], path: Path) -> bool:
        question = tr(
            "“{name}” has been changed by another program or window since you opened it. "
            "Replacing it loses those changes.",
            name=path.name,
        )
        box = self._box(tr("The file has changed"), question)
        keep_both = box.addButton(tr("Save &as…"), QMessageBox.ButtonRole.AcceptRole)
        overwrite = box.addButton(tr("&Replace"), QMessageBox.ButtonRole.DestructiveRole)
        box.addButton(Answer.Cancel)
        box.setDefaultButton(keep_both)
        box.exec()
        answer = box.clickedButton()
        box.deleteLater()
        if answer is keep_both:
            return self.save_as(session)
        return answer is overwrite and self._write(session, path)

    def _box(self, title: str, question: str) -> QMessageBox:
        box = QMessageBox(self._window)
        box.setIcon(QMessageBox.Icon.Question)
        box.setWindowTitle(title)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question)
        return box

    def _write(self, session: Session[Any], path: Path) -> bool:
        try:
            session.save_with(lambda value: while_painting(partial(_written, value, path)))
        except InputError as refusal:
            elsewhere = Remedy(tr("Save as…"), lambda: self.save_as(session))
            self.announced.emit(Message(refusal.message, (elsewhere,)))
            return False
        remember_file(path)
        self.announced.emit(None)
        return True


def _written(value: Any, path: Path) -> SavedFile:
    data = dumps(value)
    write_files({path: data})
    return SavedFile.holding(path, data)
