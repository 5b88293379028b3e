"""The entries that were read, each with a tick, and below them what was skipped."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QTableView

from wordsearch_engine.importers.lists.word_lists import WordList
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_gui.opening.read_words import RowTable
from wordsearch_gui.widgets.grid_model import ROOT, Index
from wordsearch_gui.widgets.plain_text import plain_tooltip

WORD, CLUE, SECTION = range(3)
Role = Qt.ItemDataRole
_MOST_SKIPPED = 500
_LONGEST_TEXT = 1000


class _Key(NamedTuple):
    """What a row is known by in another reading or section."""

    section: str
    word: str
    is_skipped: bool
    repeat: int


class TickModel(QAbstractTableModel):
    """Ticks and corrections outlast a change of reading, of columns or of section."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._read: tuple[Entry, ...] = ()
        self._reasons: dict[int, str] = {}
        """Why each skipped row was skipped."""
        self._ticks: dict[int, bool] = {}
        self._corrections: dict[int, dict[str, Any]] = {}
        self._titles: dict[int, str] = {}
        """The section of each entry, by its identity."""
        self._earlier: dict[_Key, tuple[bool, dict[str, Any]]] = {}

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entry(row) for row in range(len(self._read)) if self._is_ticked(row))

    def ticked_among(self, read: tuple[Entry, ...]) -> tuple[Entry, ...]:
        """Those of these entries that are ticked, as corrected."""
        # By identity, since a word that is in two sections may be ticked in only one.
        changed = {id(self._read[row]): row for row in self._ticks}
        ticked = []
        for entry in read:
            if (row := changed.get(id(entry))) is None:
                ticked.append(entry)
            elif self._is_ticked(row):
                ticked.append(self._entry(row))
        return tuple(ticked)

    def show(self, words: WordList, *, with_skipped: bool = True) -> None:
        keys = self._keys() if self._ticks else []
        for row, tick in self._ticks.items():
            self._earlier[keys[row]] = tick, self._corrections.get(row, {})
        skipped = words.skipped[:_MOST_SKIPPED] if with_skipped else ()
        self.beginResetModel()
        self._read = words.entries + tuple(Entry(item.text) for item in skipped)
        self._reasons = {row: x.reason for row, x in enumerate(skipped, len(words.entries))}
        self._ticks, self._corrections = {}, {}
        self._titles = {id(entry): x.title for x in words.sections for entry in x.entries}
        for row, key in enumerate(self._keys() if self._earlier else []):
            if key in self._earlier:
                self._ticks[row], self._corrections[row] = self._earlier[key]
        self.endResetModel()
        self.changed.emit()

    def tick(self, rows: list[int], ticked: bool) -> None:
        self._ticks.update((row, ticked) for row in rows if self._can_be_word(row))
        if self._read:
            self.dataChanged.emit(self.index(0, WORD), self.index(len(self._read) - 1, CLUE))
        self.changed.emit()

    def tick_all(self, ticked: bool) -> None:
        """All means all that were read, not the headings and remarks."""
        count = len(self._read) - (len(self._reasons) if ticked else 0)
        self.tick(list(range(count)), ticked)

    def _keys(self) -> list[_Key]:
        seen: Counter[tuple[str, str, bool]] = Counter()
        keys = []
        for row, entry in enumerate(self._read):
            place = self._titles.get(id(entry), ""), entry.word, row in self._reasons
            keys.append(_Key(*place, seen[place]))
            seen[place] += 1
        return keys

    def _entry(self, row: int) -> Entry:
        read, fields = self._read[row], self._corrections.get(row)
        return replace(read, **fields) if fields else read

    def _is_ticked(self, row: int) -> bool:
        return self._ticks.get(row, row not in self._reasons)

    def _can_be_word(self, row: int) -> bool:
        return (
            row not in self._reasons or 0 < sum(map(str.isalnum, self._entry(row).word)) <= MAX_SIDE
        )

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._read)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return (tr("Word"), tr("Clue"), tr("Section"))[section]

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and index.column() != SECTION:
            flags |= Qt.ItemFlag.ItemIsEditable
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == WORD else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        row, is_word = index.row(), index.column() == WORD
        text = self._entry(row).word if is_word else self._entry(row).clue
        if index.column() == SECTION:
            text = self._titles.get(id(self._read[row]), "")
        if role == Role.EditRole:
            return text
        if index.column() == CLUE and row in self._reasons and not self._is_ticked(row):
            text = tr("Skipped: {reason}", reason=self._reasons[row])
        if role == Role.DisplayRole:
            return text[:_LONGEST_TEXT]
        if role == Role.ToolTipRole and len(text) > 20:
            return plain_tooltip(text[:_LONGEST_TEXT])
        if role == Role.CheckStateRole and is_word:
            return Qt.CheckState.Checked if self._is_ticked(row) else Qt.CheckState.Unchecked
        if role == Role.ForegroundRole and not self._is_ticked(row):
            return QColor(QApplication.palette().placeholderText().color())
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if not index.isValid() or index.column() == SECTION:
            return False
        row = index.row()
        if role == Role.CheckStateRole:
            self.tick([row], Qt.CheckState(value) == Qt.CheckState.Checked)
            return True
        text, entry = " ".join(str(value).split()), self._entry(row)
        change: dict[str, Any] = {"word" if index.column() == WORD else "clue": text}
        edited = replace(entry, **change)
        if role != Role.EditRole or not edited.word or edited == entry:
            return False
        self._corrections[row] = self._corrections.get(row, {}) | change
        self.tick([row], True)
        return True


class TickTable(RowTable):
    def __init__(self) -> None:
        super().__init__()
        self.ticks = TickModel(self)
        self.setModel(self.ticks)
        self.setAccessibleName(tr("Words to import"))
        self.setEditTriggers(
            QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space ticks or unticks every selected row, whichever column has the focus."""
        current = self.currentIndex().siblingAtColumn(WORD)
        if event.key() != Qt.Key.Key_Space or not current.isValid():
            super().keyPressEvent(event)
            return
        rows = [index.row() for index in self.selectionModel().selectedRows()] or [current.row()]
        self.ticks.tick(rows, current.data(Role.CheckStateRole) != Qt.CheckState.Checked)
