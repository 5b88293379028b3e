"""Every theme, as a thumbnail of the teacher's own puzzle."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QHideEvent, QPainter, QPen, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wordsearch_engine.document.document import Document
from wordsearch_engine.layout.themes import themes
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.book_places import as_printed
from wordsearch_gui.make.design.drawing import Pixels, draw_thumbnail
from wordsearch_gui.make.design.easel import Commission, Easel
from wordsearch_gui.widgets.colours import faded
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.grid_model import Index
from wordsearch_gui.widgets.paper import paint_paper

_NARROWEST_TILE = 94
_PADDING = 6
_INDENT = 8
_BESIDE_TILES = _INDENT + 13
"""With the scroll bar."""
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_TYPING_PAUSE_MILLISECONDS = 250


class _Row(NamedTuple):
    label: str
    theme: str = ""
    """Empty for the heading of a group."""


class _ThemeList(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.rows: list[_Row] = []
        group = None
        for name, theme in themes().items():
            if theme.group != group:
                group = theme.group
                self.rows.append(_Row(group.label))
            self.rows.append(_Row(theme.label, name))

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
        return self.rows[index.row()].label if is_text and index.isValid() else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_theme = index.isValid() and self.rows[index.row()].theme
        return super().flags(index) if is_theme else Qt.ItemFlag.NoItemFlags


class ThemeGallery(QListView):
    """Only the thumbnails in sight are drawn. An outdated one stays up until its next is ready."""

    chosen = Signal(str)

    def __init__(self, easel: Easel) -> None:
        super().__init__()
        self.thumbnails: dict[str, QPixmap] = {}
        self._easel = easel
        self._document: Document | None = None
        self._asked: set[str] = set()
        self._is_following = False
        self._list = _ThemeList(self)
        self.rows = self._list.rows
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.viewport().update)
        styled(self, "bare")
        self.setAccessibleName(tr("Theme"))
        self.setModel(self._list)
        self.setItemDelegate(_Tiles(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setViewportMargins(_INDENT, 0, 0, 0)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.selectionModel().selectionChanged.connect(self._report)

    def index_of(self, theme: str) -> QModelIndex:
        names = [row.theme for row in self.rows]
        return self._list.index(names.index(theme)) if theme and theme in names else QModelIndex()

    def show_value(self, theme: str) -> None:
        self._is_following = True
        self.setCurrentIndex(self.index_of(theme))
        self._is_following = False

    def show_document(self, document: Document) -> None:
        """The puzzle to draw in each theme. It must have its grid."""
        settings = replace(document.sheet, theme="", per_page=1)
        document = as_printed(replace(document, sheet=settings))
        if document == self._document:
            return
        before, self._document = self._document, document
        if before and before.sheet.page_size != settings.page_size:
            self.thumbnails.clear()
            self.scheduleDelayedItemsLayout()
        if self.thumbnails:
            self._pause.start()
        self._forget_requests()

    @property
    def paper_size(self) -> QSize:
        """Of one thumbnail."""
        across, down = self._document.sheet.page_size if self._document else (1, 1)
        room, narrowest = self.width() - _BESIDE_TILES, _NARROWEST_TILE * max(across / down, 1)
        width = room // max(int(room / narrowest), 1) - 2 * _PADDING
        return QSize(width, round(width * down / across))

    def thumbnail(self, theme: str) -> QPixmap | None:
        """The latest that there is. Asks for a new one if that is outdated."""
        if self._document and theme not in self._asked and not self._pause.isActive():
            self._asked.add(theme)
            themed = replace(self._document, sheet=replace(self._document.sheet, theme=theme))
            width = round(self.paper_size.width() * self.devicePixelRatioF())
            keep = partial(self._keep, theme)
            self._easel.ask(theme, Commission(partial(draw_thumbnail, themed, width), keep, keep))
        return self.thumbnails.get(theme)

    def _keep(self, theme: str, result: Pixels | InputError) -> None:
        if isinstance(result, Pixels):
            self.thumbnails[theme] = result.pixmap()
        else:  # The page itself says what is wrong.
            self.thumbnails.pop(theme, None)
        self.update(self.index_of(theme))

    def _forget_requests(self) -> None:
        while self._asked:
            self._easel.withdraw(self._asked.pop())
        self.viewport().update()

    def _report(self) -> None:
        selected = self.selectedIndexes()
        if selected and not self._is_following:
            self.chosen.emit(self.rows[selected[0].row()].theme)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._forget_requests()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, lambda: self.scrollTo(self.currentIndex()))

    def hideEvent(self, event: QHideEvent) -> None:
        self._forget_requests()


class _Tiles(QStyledItemDelegate):
    def __init__(self, gallery: ThemeGallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics, row = self._gallery.fontMetrics(), self._gallery.rows[index.row()]
        if not row.theme:
            return QSize(self._gallery.width() - _BESIDE_TILES, metrics.height() + 10)
        paper = self._gallery.paper_size
        caption = metrics.boundingRect(QRect(0, 0, paper.width() + 4, 0), _CAPTION, row.label)
        return paper + QSize(2 * _PADDING, 2 * _PADDING + caption.height() + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._gallery.rows[index.row()]
        painter.save()
        if row.theme:
            self._paint_tile(painter, QRectF(option.rect), option.state, row)
        else:
            font = QFont(self._gallery.font())
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(self._gallery.palette().text().color())
            box = option.rect.adjusted(_PADDING, 4, -_PADDING, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, row.label)
        painter.restore()

    def _paint_tile(
        self, painter: QPainter, box: QRectF, state: QStyle.StateFlag, row: _Row
    ) -> None:
        gallery = self._gallery
        accent, text = gallery.palette().highlight().color(), gallery.palette().text().color()
        is_chosen = bool(state & QStyle.StateFlag.State_Selected)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if is_chosen or state & QStyle.StateFlag.State_MouseOver:
            has_focus = state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(text, 1.5) if has_focus else Qt.PenStyle.NoPen)
            painter.setBrush(accent if is_chosen else faded(text, 0.08))
            painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -0.5), 6, 6)
        sheet = QRectF(box.topLeft(), gallery.paper_size).translated(_PADDING, _PADDING)
        paint_paper(painter, sheet, depth=3)
        if thumbnail := gallery.thumbnail(row.theme):
            painter.drawPixmap(sheet, thumbnail, QRectF(thumbnail.rect()))
        painter.setPen(gallery.palette().highlightedText().color() if is_chosen else text)
        caption = QRectF(sheet.left() - 2, sheet.bottom() + 3, sheet.width() + 4, box.height())
        painter.drawText(caption, _CAPTION, row.label)
