"""The buttons of the gallery: a sheet as its thumbnail, and a pack as its contents."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from wordsearch_gui.widgets.colours import faded
from wordsearch_gui.widgets.paper import paint_paper
from wordsearch_gui.widgets.plain_text import plain_tooltip

_PADDING = 8
_WRAPPED = Qt.TextFlag.TextWordWrap


class _Tile(QAbstractButton):
    def __init__(self, name: str, summary: str) -> None:
        super().__init__()
        self.name, self.summary = name, summary
        self.setAccessibleName(name)
        self.setAccessibleDescription(summary)
        self.setToolTip(plain_tooltip(summary))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, box = self.palette().highlight().color(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QPen(accent, 2) if self.hasFocus() else self._border())
            painter.setBrush(faded(accent, 0.14) if self.underMouse() else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 7, 7)
            painter.setPen(self.palette().text().color())
            self._paint_content(painter, box.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING))

    def _border(self) -> QPen:
        return QPen(Qt.PenStyle.NoPen)

    def _paint_content(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class SheetTile(_Tile):
    def __init__(self, name: str, summary: str, paper: QSize) -> None:
        super().__init__(name, summary)
        self.picture: QPixmap | None = None
        self._paper, self._refusal = paper, ""

    def show_picture(self, picture: QPixmap) -> None:
        self.picture = picture
        self.update()

    def show_refusal(self, text: str) -> None:
        self._refusal = text
        self.update()

    def sizeHint(self) -> QSize:
        return self._paper + QSize(2 * _PADDING, 2 * _PADDING + self.fontMetrics().height() + 5)

    def _paint_content(self, painter: QPainter, box: QRectF) -> None:
        sheet = QRectF(0, box.top(), self._paper.width(), self._paper.height())
        sheet.moveLeft(box.center().x() - sheet.width() / 2)
        caption = box.adjusted(-_PADDING, sheet.height() + 5, _PADDING, 0)
        name = self.fontMetrics().elidedText(self.name, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(caption, Qt.AlignmentFlag.AlignHCenter, name)
        paint_paper(painter, sheet, depth=3)
        if self.picture:
            painter.drawPixmap(sheet, self.picture, QRectF(self.picture.rect()))
        else:
            painter.setPen(Qt.GlobalColor.darkGray)
            centred = Qt.AlignmentFlag.AlignCenter | _WRAPPED
            painter.drawText(sheet.adjusted(6, 6, -6, -6), centred, self._refusal)


class PackTile(_Tile):
    def __init__(self, name: str, summary: str) -> None:
        super().__init__(name, summary)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontMetrics().height() + 2 * _PADDING + 2)

    def _border(self) -> QPen:
        return QPen(self.palette().mid().color())

    def _paint_content(self, painter: QPainter, box: QRectF) -> None:
        box.adjust(2, 0, -2, 0)
        bold = QFont(self.font())
        bold.setBold(True)
        painter.setFont(bold)
        width, elide = int(box.width()), Qt.TextElideMode.ElideRight
        painter.drawText(box, 0, painter.fontMetrics().elidedText(self.name, elide, width))
        painter.setFont(self.font())
        painter.setPen(self.palette().placeholderText().color())
        below = box.adjusted(0, self.fontMetrics().height() + 2, 0, 0)
        painter.drawText(below, _WRAPPED, self.summary)
