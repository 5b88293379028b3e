"""Drawing one cell of the on-screen grid."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPalette, QPen

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_gui.render.fonts import page_font
from wordsearch_gui.widgets.colours import problem_colour
from wordsearch_gui.widgets.grid_model import CellLook, Mark

LETTER_SHARE = 0.58


class CellPainter:
    def __init__(
        self,
        painter: QPainter,
        palette: QPalette,
        interface: QFont,
        side: int,
        letter_share: float = LETTER_SHARE,
    ) -> None:
        self._painter = painter
        self._palette = palette
        self._text = palette.text().color()
        self._side = side
        self._font = page_font(
            BUNDLED_FONTS[0], max(round(side * letter_share), min(side, 9)), False
        )
        self._small = QFont(interface)
        self._small.setPixelSize(max(5, round(side * 0.27)))
        self._metrics = QFontMetricsF(self._font)
        self._baseline = (side + self._metrics.capHeight()) / 2
        self._widths: dict[str, float] = {}
        painter.setFont(self._font)
        painter.setPen(self._text)

    def draw(self, x: int, y: int, letter: str | None, look: CellLook | None) -> None:
        if look is None:
            if letter:
                self._letter(x, y, letter)
            return
        painter, box = self._painter, QRectF(x, y, self._side, self._side)
        painter.save()
        painter.setPen(look.ink or self._text)
        if letter:
            self._letter(x, y, letter)
        painter.setFont(self._small)
        if look.label and not letter:
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, look.label)
        if look.corner:
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(box.adjusted(0, 0, -self._side * 0.08, -1), corner, look.corner)
        if look.mark:
            self._mark(box, look)
        painter.restore()

    def _letter(self, x: int, y: int, letter: str) -> None:
        if letter not in self._widths:
            self._widths[letter] = self._metrics.horizontalAdvance(letter)
        width, painter = self._widths[letter], self._painter
        if width <= self._side:
            painter.drawText(QPointF(x + (self._side - width) / 2, y + self._baseline), letter)
            return
        painter.save()
        painter.translate(x, y + self._baseline)
        painter.scale(self._side / width, self._side / width)
        painter.drawText(QPointF(), letter)
        painter.restore()

    def _mark(self, box: QRectF, look: CellLook) -> None:
        painter, side = self._painter, self._side
        colour = look.mark_colour or problem_colour(self._palette)
        pen = QPen(colour, max(1.5, side / 18))
        if look.mark is Mark.DASHED:
            pen.setDashPattern([2, 1.5])
        painter.setPen(pen)
        inner = box.adjusted(2, 2, -2, -2)
        if look.mark is Mark.DASHED:
            painter.drawRect(inner)
        elif look.mark is Mark.RING:
            painter.drawEllipse(inner)
        elif look.mark is Mark.DOT:
            painter.setBrush(colour)
            painter.drawEllipse(box.topLeft() + QPointF(side, side) * 0.17, side / 16, side / 16)
        else:
            wave = QPainterPath(QPointF(box.left(), box.top() + side * 0.9))
            for step in range(1, 9):
                height = 0.82 if step % 2 else 0.9
                wave.lineTo(box.left() + side * step / 8, box.top() + side * height)
            painter.drawPath(wave)
