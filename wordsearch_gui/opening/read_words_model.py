"""The entries read from a file, for the teacher to look over."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_gui.widgets.grid_model import ROOT, Index
from wordsearch_gui.widgets.plain_text import plain_tooltip

WORD, CLUE, FOUND = range(3)
Role = Qt.ItemDataRole


class ReadWordsModel(QAbstractTableModel):
    edited = Signal(object)
    """The entries as they would be after an edit, which the owner may then show."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: tuple[Entry, ...] = ()
        self.problem_colour = QColor()
        self._found: Sequence[bool] = ()

    def set_entries(self, entries: tuple[Entry, ...]) -> None:
        if len(entries) != len(self.entries):
            self.beginResetModel()
            self.entries, self._found = entries, ()
            self.endResetModel()
        elif entries != self.entries:
            self.entries = entries
            self.dataChanged.emit(self.index(0, WORD), self.index(len(entries) - 1, CLUE))

    def set_found(self, found: Sequence[bool]) -> None:
        self._found = found
        if self.entries:
            self.dataChanged.emit(self.index(0, WORD), self.index(len(self.entries) - 1, FOUND))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return (tr("Word"), tr("Clue"), tr("In the grid"))[section]

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in (WORD, CLUE) else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        if not index.isValid():
            return None
        entry = self.entries[index.row()]
        found = self._found[index.row()] if index.row() < len(self._found) else None
        found = found if entry.word else None
        status = "" if found is None else tr("✓ found") if found else tr("✗ not found")
        text = (entry.word, entry.clue, status)[index.column()]
        if role in (Role.DisplayRole, Role.EditRole):
            return text
        if role == Role.ToolTipRole and text:
            return plain_tooltip(text)
        return self.problem_colour if role == Role.ForegroundRole and found is False else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole or index.column() == FOUND:
            return False
        row, text = index.row(), " ".join(str(value).split())
        entry = self.entries[row]
        entry = replace(entry, word=text) if index.column() == WORD else replace(entry, clue=text)
        if not entry.word:
            return False
        self.edited.emit((*self.entries[:row], entry, *self.entries[row + 1 :]))
        return True
