"""Some of a work's sheets as a column of pages, which can be dragged into another order."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QAction, QColor, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.strips.thumbnails import Thumbnails
from wordsearch_gui.widgets.colours import faded, problem_colour
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.plain_text import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Row = tuple[int, str]
"""A sheet's place among its work's, and its caption."""

_NO_PARENT = QModelIndex()
_PADDING = 6
_BADGE = 18


class PageListModel(QAbstractListModel):
    move_requested = Signal(int, int)
    pages_changed = Signal()
    """Asks only for a repaint, where `dataChanged` makes a list lay out every row again."""

    def __init__(self, problem_of: Callable[[Document], str], parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.work: Work | None = None
        self.problem_of = problem_of

    def show(self, work: Work, rows: Sequence[Row]) -> None:
        """Rows come and go at the end, since a reset would lose the place scrolled to."""
        before, self.work = self.work, work
        old, new = len(self.rows), len(rows)
        if new > old:
            self.beginInsertRows(_NO_PARENT, old, new - 1)
            self.rows += rows[old:]
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(_NO_PARENT, new, old - 1)
            del self.rows[new:]
            self.endRemoveRows()
        if self.rows != list(rows):
            self.rows = list(rows)
            self.dataChanged.emit(self.index(0), self.index(new - 1))
        if before is None or before.lists is not work.lists or before.book != work.book:
            self.pages_changed.emit()

    def document_at(self, row: int) -> Document | None:
        """None for a row that is on its way out."""
        documents, number = self.work.documents if self.work else (), self.rows[row][0]
        return documents[number] if number < len(documents) else None

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        name, document = self.rows[index.row()][1], self.document_at(index.row())
        if role == Role.DisplayRole or document is None:
            return name
        return plain_tooltip(f"{name}\n{self.problem_of(document)}".strip())

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def moveRows(self, source: Index, row: int, count: int, target: Index, before: int) -> bool:
        """Only asks: the rows change when the work does."""
        self.move_requested.emit(row, before - 1 if before > row else before)
        return False


class PageList(QListView):
    turned = Signal(int)
    """To this place among the work's sheets."""
    move_requested = Signal(int, int)

    def __init__(self, model: PageListModel, easel: Easel, name: str, page_side: int) -> None:
        super().__init__()
        self._model, self._is_showing = model, False
        self.thumbnails = Thumbnails(easel, self)
        self.thumbnails.arrived.connect(self.viewport().update)
        model.pages_changed.connect(self.viewport().update)
        self.setModel(model)
        self.setItemDelegate(_PagePainter(model, self, page_side))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setDragDropMode(QListView.DragDropMode.InternalMove)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.duplicate = self._action(tr("Duplicate"), "Ctrl+D", "copy")
        self.delete = self._action(tr("Delete"), "Del", "trash-2")
        self._action(tr("Move up"), "Ctrl+Up").triggered.connect(lambda: self._move_by(-1))
        self._action(tr("Move down"), "Ctrl+Down").triggered.connect(lambda: self._move_by(1))
        model.move_requested.connect(self._move)
        self.selectionModel().currentChanged.connect(self._follow_selection)

    def show_rows(self, work: Work, rows: Sequence[Row], current: int) -> None:
        self._is_showing = True
        self._model.show(work, rows)
        if self.currentIndex().row() != current:
            self.setCurrentIndex(self._model.index(current))
        self._is_showing = False
        self.delete.setEnabled(len(rows) > 1)

    def _action(self, text: str, keys: str, icon_name: str = "") -> QAction:
        action = QAction(text, self)
        if icon_name:
            action.setIcon(icon(icon_name))
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.addAction(action)
        return action

    def _follow_selection(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_showing:
            self.turned.emit(self._model.rows[index.row()][0])

    def _move_by(self, step: int) -> None:
        self._move(self.currentIndex().row(), self.currentIndex().row() + step)

    def _move(self, row: int, to: int) -> None:
        if 0 <= to < len(self._model.rows):
            self.move_requested.emit(row, to)


class _PagePainter(QStyledItemDelegate):
    def __init__(self, model: PageListModel, view: PageList, side: int) -> None:
        super().__init__(view)
        self._model, self._view, self._side = model, view, side

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._side, self._side + 3 * _PADDING + option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        work, document = self._model.work, self._model.document_at(index.row())
        if work is None or document is None:
            return
        palette = option.palette
        whole = QRectF(option.rect).adjusted(3, 2, -3, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & QStyle.StateFlag.State_Selected:
            accent = palette.highlight().color()
            painter.setPen(QPen(accent, 2 if self._view.hasFocus() else 1))
            painter.setBrush(faded(accent, 0.15))
            painter.drawRoundedRect(whole, 6, 6)
        picture = self._view.thumbnails.of(work, self._model.rows[index.row()][0])
        size = QSizeF(picture.size()) if picture else QSizeF(*document.sheet.page_size)
        size.scale(self._side, self._side, Qt.AspectRatioMode.KeepAspectRatio)
        paper = QRectF(0, 0, size.width(), size.height())
        paper.moveCenter(whole.center())
        paper.moveTop(whole.top() + _PADDING + (self._side - size.height()) / 2)
        painter.fillRect(paper, QColor("white"))
        if picture:
            painter.drawPixmap(paper, picture, QRectF(picture.rect()))
        painter.setPen(palette.mid().color())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(paper)
        label = whole.adjusted(1, self._side + _PADDING, -1, 0)
        elide = Qt.TextElideMode.ElideRight
        name = option.fontMetrics.elidedText(index.data(), elide, int(label.width()))
        painter.setPen(palette.text().color())
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)
        if self._model.problem_of(document):
            badge = QRectF(paper.right() - _BADGE / 2, paper.top(), _BADGE, _BADGE)
            painter.setPen(palette.base().color())
            painter.setBrush(problem_colour(palette))
            painter.drawEllipse(badge)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "!")
        painter.restore()
