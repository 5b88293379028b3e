from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont

from wordsearch_engine.library.pictures import Picture, picture_name
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.words.clue_memory import Field
from wordsearch_gui.make.words.suggesting_work import Offer
from wordsearch_gui.widgets.grid_model import ROOT, Index
from wordsearch_gui.widgets.plain_text import plain_tooltip

WORD, CLUE, PICTURE, SENTENCE = range(4)
FIELDS: dict[int, Field] = {CLUE: "clue", SENTENCE: "sentence"}
Role = Qt.ItemDataRole
WORD_FORMAT = "application/x-wordsearch-word"
"""A word dragged to the grid. It is not plain text, which the window would add to the list."""


@dataclass(frozen=True)
class Remarks:
    """What the list shows besides its entries."""

    problems: Mapping[int, str] = field(default_factory=dict)
    unused: frozenset[str] = frozenset()
    pictures: Sequence[Picture | None] = ()
    """One for each entry, or none at all while the sheet has no pictures."""


class WordListModel(QAbstractTableModel):
    """Shows a document's entries. An edit is only asked for: it comes back as new entries."""

    edit_requested = Signal(int, int, str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: tuple[Entry, ...] = ()
        self._remarks = Remarks()
        self._offers: dict[int, Mapping[str, Offer]] = {}

    def show(self, entries: tuple[Entry, ...], remarks: Remarks) -> None:
        """Rows come and go at the end, so that an open editor and the scrolling stay put."""
        if (entries, remarks) == (self.entries, self._remarks):
            return
        before, after = len(self.entries), len(entries)
        if after > before:
            self.beginInsertRows(ROOT, before, after - 1)
            self.entries += entries[before:]
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(ROOT, after, before - 1)
            self.entries = self.entries[:after]
            self.endRemoveRows()
        self.entries, self._remarks = entries, remarks
        self._announce_change()

    def show_offers(self, column: int, offers: Mapping[str, Offer]) -> None:
        """By word. A word that is absent has not been looked up."""
        if self._offers != {column: offers}:
            self._offers = {column: offers}
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, CLUE, CLUE)
            self._announce_change()

    def _announce_change(self) -> None:
        if self.entries:
            self.dataChanged.emit(self.index(0, WORD), self.index(len(self.entries) - 1, SENTENCE))

    def text(self, row: int, column: int) -> str:
        """As it is shown: the teacher's own, or a suggestion, or word that there is none."""
        if column == WORD:
            return self.entries[row].word
        if self.lacks_text(row, column):
            return tr("No clue found. Type one.") if column == CLUE else tr("No sentence found.")
        return self._own(row, column) or self._suggested(row, column)

    def is_suggested(self, row: int, column: int) -> bool:
        return bool(self._suggested(row, column))

    def is_slanted(self, row: int, column: int) -> bool:
        return self.is_suggested(row, column) or self.entries[row].word in self._remarks.unused

    def lacks_text(self, row: int, column: int) -> bool:
        offer = self._offer(row, column)
        return bool(offer and not (offer.text or self._own(row, column) or self.entries[row].bonus))

    def choices(self, row: int, column: int) -> list[str]:
        """What could be there instead."""
        offer, shown = self._offer(row, column), self.text(row, column)
        return [text for text in dict.fromkeys(offer.choices if offer else ()) if text != shown]

    def _own(self, row: int, column: int) -> str:
        return str(getattr(self.entries[row], FIELDS[column]))

    def _offer(self, row: int, column: int) -> Offer | None:
        return self._offers.get(column, {}).get(self.entries[row].word)

    def _suggested(self, row: int, column: int) -> str:
        offer = self._offer(row, column)
        return offer.text if offer and not self._own(row, column) else ""

    def picture(self, row: int) -> Picture | None:
        pictures = self._remarks.pictures
        return pictures[row] if row < len(pictures) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 4

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and index.column() != PICTURE:
            flags |= Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsDragEnabled
        return flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if section == PICTURE:
            return {Role.DisplayRole: "", Role.AccessibleTextRole: tr("Picture")}.get(Role(role))
        clue = tr("Clue") if self._offers.get(CLUE) else tr("Clue (optional)")
        names = {WORD: tr("Word"), CLUE: clue, SENTENCE: tr("Sentence")}
        return names[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if index.column() == PICTURE:
            return self._about_picture(index.row(), role)
        row, column = index.row(), index.column()
        if role == Role.DisplayRole:
            return self.text(row, column)
        if role == Role.EditRole:
            return "" if self.lacks_text(row, column) else self.text(row, column)
        if role == Role.FontRole and self.is_slanted(row, column):
            font = QFont()
            font.setItalic(True)
            return font
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            text, origin = self.text(row, column), tr("Suggested") * self.is_suggested(row, column)
            details = [origin, self.badge(row), self._remarks.problems.get(row, "")]
            if role == Role.AccessibleDescriptionRole:
                return " ".join(filter(None, details))
            return plain_tooltip("\n".join(filter(None, [text, *details]))) if text else None
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or index.column() == PICTURE or role != Role.EditRole:
            return False
        if str(value) != self.data(index, Role.EditRole):  # Or a suggestion would become theirs.
            self.edit_requested.emit(index.row(), index.column(), str(value))
        return True

    def mimeTypes(self) -> list[str]:
        return [WORD_FORMAT]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        mime = QMimeData()
        mime.setData(WORD_FORMAT, self.entries[indexes[0].row()].word.encode(errors="replace"))
        return mime

    def _about_picture(self, row: int, role: int) -> str | None:
        picture = self.picture(row)
        if role == Role.ToolTipRole:
            return tr("Click to change this picture") if picture else tr("Click to add a picture")
        if role != Role.AccessibleTextRole:
            return None
        if isinstance(picture, str):
            return picture_name(picture)
        return tr("Your own picture") if picture else tr("No picture")

    def badge(self, row: int) -> str:
        entry = self.entries[row]
        marks = (
            (entry.pin, tr("pinned")),
            (entry.bonus, tr("bonus")),
            (entry.easy, tr("easy")),
            (entry.word in self._remarks.unused, tr("unused")),
        )
        return ", ".join(text for applies, text in marks if applies)
