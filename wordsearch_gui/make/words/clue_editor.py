"""A field for one clue or sentence, which wraps so that all of it can be read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class ClueEditor(QPlainTextEdit):
    entered = Signal()

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.document().setDocumentMargin(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)
