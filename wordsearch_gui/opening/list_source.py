"""A list's source as a table, in which the teacher points at an example and says what it is."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPalette
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QTableView

from wordsearch_engine.importers.lists.choices import ShownRow, Use
from wordsearch_engine.model.translation import tr
from wordsearch_gui.widgets.colours import mixed, problem_colour
from wordsearch_gui.widgets.grid_model import ROOT, Index
from wordsearch_gui.widgets.plain_text import plain_tooltip

Role = Qt.ItemDataRole
_MOST_COLUMNS = 100
_LONGEST_TEXT = 300
_WIDEST_COLUMN = 220
_TINTS = {Use.WORD: 0.22, Use.CLUE: 0.08}


def _use_names() -> dict[Use, str]:
    return {
        Use.WORD: tr("Words"),
        Use.CLUE: tr("Clues"),
        Use.HEADING: tr("Headings"),
        Use.NONE: tr("Left out"),
    }


class SourceModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[ShownRow] = ()
        self._width = 0

    def show(self, rows: Sequence[ShownRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self._width = min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal:
            return _use_names()[self._usual_use(section)] if role == Role.DisplayRole else None
        is_doubtful = section < len(self.rows) and self.rows[section].is_doubtful
        if role == Role.DisplayRole:
            return "?" if is_doubtful else ""
        return problem_colour(QApplication.palette()) if role == Role.ForegroundRole else None

    def _usual_use(self, column: int) -> Use:
        rows = (row for row in self.rows if Use.WORD in row.uses and any(row.cells[column:][:1]))
        uses = Counter(row.uses[column] for row in rows)
        return max(uses, key=uses.__getitem__, default=Use.NONE)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        row, column, palette = self.rows[index.row()], index.column(), QApplication.palette()
        is_there = column < len(row.cells)
        text = " ".join(row.cells[column][:_LONGEST_TEXT].split()) if is_there else ""
        use = row.uses[column] if is_there else Use.NONE
        if role == Role.DisplayRole:
            return text
        if role == Role.ToolTipRole and len(text) > 20:
            return plain_tooltip(text)
        if role == Role.AccessibleDescriptionRole:
            return tr("In doubt") if row.is_doubtful else _use_names()[use]
        if role == Role.FontRole:
            font = QFont(QApplication.font())
            font.setBold(use is Use.HEADING)
            font.setStrikeOut(use is Use.NONE and Use.WORD not in row.uses)
            return font
        if role == Role.ForegroundRole and use is Use.NONE:
            return palette.placeholderText().color()
        if role == Role.BackgroundRole and row.is_doubtful:
            return mixed(palette.base().color(), problem_colour(palette), 0.18)
        if role == Role.BackgroundRole and use in _TINTS:
            accent = palette.color(QPalette.ColorRole.Accent)
            return mixed(palette.base().color(), accent, _TINTS[use])
        return None


class SourceTable(QTableView):
    pointed = Signal(object)
    """With a Point."""

    def __init__(self) -> None:
        super().__init__()
        self.source = SourceModel(self)
        self.can_point = False
        self.setModel(self.source)
        self.setAccessibleName(tr("What the file holds"))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(30)

        self.menu = QMenu(self)
        self.use_actions = {
            Use.WORD: self.menu.addAction(tr("This is a &word")),
            Use.CLUE: self.menu.addAction(tr("This is its &clue")),
            Use.HEADING: self.menu.addAction(tr("This is a &heading")),
            Use.NONE: self.menu.addAction(tr("&Leave this out")),
        }
        for use, action in self.use_actions.items():
            action.triggered.connect(partial(self._point, use))
        self._example: tuple[ShownRow, int] | None = None
        self.clicked.connect(self._offer)

    def show_rows(self, rows: Sequence[ShownRow], *, can_point: bool) -> None:
        """It stays where it was scrolled to, but first shows the first row that is in doubt."""
        bars = self.horizontalScrollBar(), self.verticalScrollBar()
        scrolled, is_first = [bar.value() for bar in bars], not self.source.rows
        current = self.currentIndex().row(), self.currentIndex().column()
        self.can_point = can_point
        self.source.show(rows)
        doubtful = [number for number, row in enumerate(rows) if row.is_doubtful]
        self.verticalHeader().setVisible(bool(doubtful))
        header = self.horizontalHeader()
        header.setVisible(can_point)
        header.resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        for column in range(header.count() - 1):
            header.resizeSection(column, min(header.sectionSize(column) + 8, _WIDEST_COLUMN))
        self.setCurrentIndex(self.source.index(*current))
        self.updateGeometries()
        for bar, value in zip(bars, scrolled, strict=True):
            bar.setValue(value)
        if is_first and doubtful:
            self.scrollTo(self.source.index(doubtful[0], 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Menu):
            self._offer(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _offer(self, index: QModelIndex) -> None:
        if self.can_point and index.data():
            self._example = self.source.rows[index.row()], index.column()
            self.menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def _point(self, use: Use) -> None:
        if self._example:
            row, column = self._example
            self.pointed.emit(row.point(column, use))
