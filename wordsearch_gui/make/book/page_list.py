"""A work's puzzles as a column of pages, which can be dragged into another order."""

from collections.abc import Callable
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
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.book.thumbnails import Thumbnails
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.widgets.colours import faded, problem_colour
from wordsearch_gui.widgets.plain_text import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()
_PAGE_SIDE = 96
_PADDING = 6
_BADGE = 18


class PageListModel(QAbstractListModel):
    move_requested = Signal(int, int)
    pages_changed = Signal()
    """Asks only for a repaint, where `dataChanged` makes a list lay out every row again."""

    def __init__(self, problem_of: Callable[[Document], str], parent: QObject) -> None:
        super().__init__(parent)
        self.documents: tuple[Document, ...] = ()
        self.work: Work | None = None
        self.problem_of = problem_of

    def show(self, work: Work) -> None:
        """Rows come and go at the end, since a reset would lose the place scrolled to."""
        before, self.work = self.work, work
        documents = work.documents if work.is_book else ()
        if before and before.book == work.book and documents is self.documents:
            return  # Only a page was turned.
        old, new = len(self.documents), len(documents)
        if new > old:
            self.beginInsertRows(_NO_PARENT, old, new - 1)
            self.documents += documents[old:]
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(_NO_PARENT, new, old - 1)
            self.documents = self.documents[:new]
            self.endRemoveRows()
        pairs, self.documents = zip(self.documents, documents, strict=True), documents
        if any(was.sheet.title != now.sheet.title for was, now in pairs):
            self.dataChanged.emit(self.index(0), self.index(new - 1))
        self.pages_changed.emit()

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.documents)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        document = self.documents[index.row()]
        name = f"{index.row() + 1}. {document.sheet.title or tr('Word Search')}"
        if role == Role.DisplayRole:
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
    def __init__(self, model: PageListModel, easel: Easel) -> None:
        super().__init__()
        self.thumbnails = Thumbnails(easel, self)
        self.thumbnails.arrived.connect(self.viewport().update)
        model.pages_changed.connect(self.viewport().update)
        self.setModel(model)
        self.setItemDelegate(_PagePainter(model, self))
        self.setAccessibleName(tr("Puzzles in the book"))
        self.setUniformItemSizes(True)
        self.setDragDropMode(QListView.DragDropMode.InternalMove)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)


class _PagePainter(QStyledItemDelegate):
    def __init__(self, model: PageListModel, view: PageList) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_PAGE_SIDE, _PAGE_SIDE + 3 * _PADDING + option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        document, palette = self._model.documents[index.row()], option.palette
        whole = QRectF(option.rect).adjusted(3, 2, -3, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & QStyle.StateFlag.State_Selected:
            accent = palette.highlight().color()
            painter.setPen(QPen(accent, 2 if self._view.hasFocus() else 1))
            painter.setBrush(faded(accent, 0.15))
            painter.drawRoundedRect(whole, 6, 6)
        work = self._model.work
        picture = self._view.thumbnails.of(work, index.row()) if work else None
        size = QSizeF(picture.size()) if picture else QSizeF(*document.sheet.page_size)
        size.scale(_PAGE_SIDE, _PAGE_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        paper = QRectF(0, 0, size.width(), size.height())
        paper.moveCenter(whole.center())
        paper.moveTop(whole.top() + _PADDING + (_PAGE_SIDE - size.height()) / 2)
        painter.fillRect(paper, QColor("white"))
        if picture:
            painter.drawPixmap(paper, picture, QRectF(picture.rect()))
        painter.setPen(palette.mid().color())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(paper)
        label = whole.adjusted(_PADDING, _PAGE_SIDE + _PADDING, -_PADDING, 0)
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
