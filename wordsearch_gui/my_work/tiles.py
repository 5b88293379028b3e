"""Kept work as dated thumbnails."""

import os
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from wordsearch_engine.model.translation import LANGUAGE_VARIABLE, tr, trn
from wordsearch_gui.my_work.catalogue import Catalogue, Kept
from wordsearch_gui.widgets.colours import faded
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.empty_state import paint_empty_state
from wordsearch_gui.widgets.paper import paint_paper
from wordsearch_gui.widgets.plain_text import plain_tooltip

_PAPER = QSize(126, 164)
_PADDING = 10
_TICK = QRect(0, 0, 34, 34)
_WORDS_FOR_A_TITLE = 4
_WORDS_IN_A_TIP = 30

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Select = QItemSelectionModel.SelectionFlag


def title_of(kept: Kept) -> str:
    """Most weekly lists have no title, and are known by their words."""
    card = kept.card
    words = ", ".join(card.words[:_WORDS_FOR_A_TITLE])
    return card.title or next(iter(card.list_titles), "") or words or tr("Word Search")


def day_of(kept: Kept) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(kept.used)).date()
    return QLocale(os.environ.get(LANGUAGE_VARIABLE, "en")).toString(day, "d MMM yyyy")


def extent_of(kept: Kept) -> str:
    if kept.school_class:
        return kept.school_class.name
    sheets = kept.card.sheets
    return trn("{n} sheet", "{n} sheets", sheets) if sheets > 1 else ""


class KeptModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[Kept] = ()

    def show_rows(self, rows: Sequence[Kept]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        kept = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return ", ".join(filter(None, (title_of(kept), day_of(kept), extent_of(kept))))
        if role == Qt.ItemDataRole.ToolTipRole:
            words = ", ".join(kept.card.words[:_WORDS_IN_A_TIP])
            return plain_tooltip(f"{kept.card.title}\n{words}".strip())
        return None


class Tiles(QListView):
    """With `ticks`, a box on each tile chooses several without the Ctrl key."""

    def __init__(self, catalogue: Catalogue, name: str, *, ticks: bool) -> None:
        super().__init__()
        self.catalogue, self.ticks, self.kept = catalogue, ticks, KeptModel(self)
        self.empty_text = ""
        styled(self, "bare")
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(name)
        self.setModel(self.kept)
        self.setItemDelegate(_TilePainter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        modes = QListView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if ticks else modes.NoSelection)
        catalogue.thumbnail_arrived.connect(self.viewport().update)

    @property
    def chosen(self) -> list[Kept]:
        rows = sorted(index.row() for index in self.selectionModel().selectedIndexes())
        return [self.kept.rows[row] for row in rows]

    def show_kept(self, rows: Sequence[Kept]) -> None:
        """Those that were chosen stay so, if they are still shown."""
        if rows == self.kept.rows:
            return
        names, scrolled = {kept.name for kept in self.chosen}, self.verticalScrollBar().value()
        self.kept.show_rows(rows)
        selection = QItemSelection()
        for row, kept in enumerate(rows):
            if kept.name in names:
                selection.select(self.kept.index(row), self.kept.index(row))
        self.selectionModel().select(selection, _Select.Select)
        self.verticalScrollBar().setValue(scrolled)

    def _is_on_tick(self, event: QEvent | None) -> bool:
        if not self.ticks or not isinstance(event, QMouseEvent):
            return False
        spot = event.position().toPoint()
        return _TICK.contains(spot - self.visualRect(self.indexAt(spot)).topLeft())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_on_tick(event):
            event.setModifiers(Qt.KeyboardModifier.ControlModifier)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():  # A hand that slips while ticking must not undo the other ticks.
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_on_tick(event):
            event.setModifiers(Qt.KeyboardModifier.ControlModifier)
        super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._is_on_tick(event):
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.kept.rows:
            paint_empty_state(self.viewport(), self.empty_text)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return _PAPER + QSize(2 * _PADDING, 2 * _PADDING + 3 * self._tiles.fontMetrics().height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        kept, state = self._tiles.kept.rows[index.row()], option.state
        accent = self._tiles.palette().highlight().color()
        is_chosen = bool(state & QStyle.StateFlag.State_Selected)
        has_focus = bool(state & QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if is_chosen or has_focus or state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(accent, 2 if has_focus else 1 if is_chosen else 0.01))
            painter.setBrush(faded(accent, 0.18 if is_chosen else 0.08))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(2, 2, -2, -2), 7, 7)
        room = QRect(option.rect.topLeft(), _PAPER).translated(_PADDING, _PADDING)
        self._paint_page(painter, QRectF(room), kept)
        self._paint_caption(painter, room, kept)
        if self._tiles.ticks:
            self._paint_tick(painter, option.rect, is_chosen)
        painter.restore()

    def _paint_page(self, painter: QPainter, room: QRectF, kept: Kept) -> None:
        image = self._tiles.catalogue.thumbnail(kept.name)
        size = QSize(210, 297) if image.isNull() else image.size()
        sheet = QRectF(room)
        sheet.setSize(size.scaled(_PAPER, Qt.AspectRatioMode.KeepAspectRatio).toSizeF())
        sheet.moveCenter(room.center())
        if kept.card.sheets > 1:
            paint_paper(painter, sheet.translated(3, 3), depth=2)
        paint_paper(painter, sheet, depth=3)
        if not image.isNull():
            painter.drawImage(sheet, image)

    def _paint_caption(self, painter: QPainter, room: QRect, kept: Kept) -> None:
        palette, metrics = self._tiles.palette(), self._tiles.fontMetrics()
        line = QRect(room.left() - 4, room.bottom() + 7, room.width() + 8, metrics.height())
        for number, text in enumerate((title_of(kept), day_of(kept), extent_of(kept))):
            painter.setPen((palette.placeholderText() if number else palette.text()).color())
            elided = metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(
                line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, elided
            )
            line.translate(0, metrics.height())

    def _paint_tick(self, painter: QPainter, tile: QRect, is_chosen: bool) -> None:
        box = QStyleOptionViewItem()
        box.rect = QRect(tile.left() + 7, tile.top() + 7, 18, 18)
        ticked = QStyle.StateFlag.State_On if is_chosen else QStyle.StateFlag.State_Off
        box.state = QStyle.StateFlag.State_Enabled | ticked
        element = QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck
        self._tiles.style().drawPrimitive(element, box, painter, self._tiles)
