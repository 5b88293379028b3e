from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.document.history import History
from wordsearch_gui.session.saved_file import SavedFile

Value = TypeVar("Value")


class Session(QObject, Generic[Value]):
    """A piece of work that is open: its frozen value, its undo history and its file."""

    changed = Signal()
    typed = Signal()

    def __init__(self, value: Value, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = History(value)
        self.file: SavedFile | None = None
        self._saved: Value | None = value
        self._edits = 0
        self._finish_typing: Callable[[Value], Value] | None = None

    @property
    def value(self) -> Value:
        return self.history.present

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def is_modified(self) -> bool:
        return self.value != self._saved

    @property
    def unsaved(self) -> Value | None:
        """The work with anything still being typed, unless its file holds just that."""
        value = self._finish_typing(self.value) if self._finish_typing else self.value
        return None if value == self._saved else value

    def set_typing(self, finish: Callable[[Value], Value] | None) -> None:
        """`finish` adds what is being typed but is not yet an edit; None when nothing is."""
        self._finish_typing = finish
        self.typed.emit()

    def edit(self, value: Value, label: str, merge: str = "") -> None:
        """Make an undoable change. Changes in a row with the same `merge` key undo as one."""
        if value != self.value:
            self._edits += 1
            self.history.record(value, label, merge)
            self.changed.emit()

    def amend(self, change: Callable[[Value], Value]) -> None:
        """Complete the last change, as a grid does its recipe, without a new step to undo."""
        unmodified = not self.is_modified
        self.history.amend(change(self.value))
        if unmodified:
            self._saved = self.value
        self.changed.emit()

    def undo(self) -> None:
        self.history.undo()
        self.changed.emit()

    def redo(self) -> None:
        self.history.redo()
        self.changed.emit()

    def open(self, value: Value, file: SavedFile | None = None, *, modified: bool = False) -> None:
        self.history = History(value)
        self.file = file
        self._saved = None if modified else value
        self.changed.emit()

    def leave_file(self) -> None:
        """What is open is no longer the work in its file, so Save must ask for a name."""
        self.file = None
        self.changed.emit()

    def save_with(self, write: Callable[[Value], SavedFile]) -> None:
        """A grid that arrives while `write` is at work is no change, but an edit is."""
        value, edits = self.value, self._edits
        self.file = write(value)
        self._saved = self.value if edits == self._edits else value
        self.history.end_merging()
        self.changed.emit()
