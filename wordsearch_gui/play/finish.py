"""The end of a game: a few seconds of confetti, and a result that stays."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from wordsearch_engine.layout.blocks import Picture
from wordsearch_gui.play.game import Ending, class_font
from wordsearch_gui.render.drawings import picture_image
from wordsearch_gui.widgets.colours import capsule_colour
from wordsearch_gui.widgets.controls import Note

_MILLISECONDS = 4500
_PIECES = 130
_PICTURES = 16
_COLOURS = 6
_PLATE, _RIM = QColor("#1b2a6b"), QColor("#ffd23f")


class Finish(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.detail = Note(), Note()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        self.hide()

    def set_text_size(self, pixels: int) -> None:
        self.headline.setFont(class_font(1.25 * pixels, bold=True))
        self.detail.setFont(class_font(0.9 * pixels))

    def show_ending(self, ending: Ending | None) -> None:
        self.headline.say(ending.headline if ending else "")
        self.detail.say(ending.detail if ending else "")
        self.setVisible(ending is not None)


class _Piece(NamedTuple):
    """Lengths are shares of the screen."""

    across: float
    above: float
    speed: float
    phase: float
    look: QColor | QImage


class Cheer(QWidget):
    """Lies over its parent, and lets every click through. Nothing in it flashes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = ""
        self._pieces: list[_Piece] = []
        self.fall = QVariantAnimation(self)
        self.fall.setStartValue(0.0)
        self.fall.setEndValue(1.0)
        self.fall.setDuration(_MILLISECONDS)
        self.fall.valueChanged.connect(self._advance)
        self.fall.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def start(self, words: str, pictures: Sequence[Picture] | None) -> None:
        """With None for `pictures`, there are just the words."""
        self.stop()
        self.words, self._pieces = words, []
        self._advance()
        if pictures is not None:
            side = max(self.height() // 8, 1)
            images = [picture_image(each, side, colour=True) for each in pictures[:_PICTURES]]
            looks: list[QColor | QImage] = [capsule_colour(n % _COLOURS) for n in range(_PIECES)]
            looks += (images * _PICTURES)[:_PICTURES]
            roll = random.Random().uniform
            self._pieces = [
                _Piece(roll(0, 1), roll(0.05, 0.9), roll(2.1, 3), roll(0, math.tau), look)
                for look in looks
            ]
        self.show()
        self.raise_()
        self.fall.start()

    def stop(self) -> None:
        self.fall.stop()
        self.hide()

    def _advance(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self.fall.currentTime() / _MILLISECONDS
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for piece in self._pieces:
                self._paint_piece(painter, piece, time)
            painter.resetTransform()
            painter.setOpacity(min(1, 12 * time, 8 * (1 - time)))
            self._paint_words(painter)

    def _paint_piece(self, painter: QPainter, piece: _Piece, time: float) -> None:
        sway, size = math.sin(piece.phase + 9 * time), self.height() / 40
        x, y = piece.across + 0.02 * sway, piece.speed * time - piece.above
        painter.resetTransform()
        painter.translate(x * self.width(), y * self.height())
        if isinstance(piece.look, QImage):
            painter.rotate(20 * sway)
            painter.drawImage(-QPointF(piece.look.rect().center()), piece.look)
        else:
            painter.rotate(math.degrees(piece.phase + 7 * time))
            painter.fillRect(QRectF(-size / 2, -size / 4, size, size / 2), piece.look)

    def _paint_words(self, painter: QPainter) -> None:
        wide = QFontMetricsF(class_font(100, bold=True)).horizontalAdvance(self.words) / 100
        size = min(self.height() / 7, 0.8 * self.width() / max(wide, 1))
        plate = QRectF(0, 0, (wide + 1.4) * size, 2 * size)
        plate.moveCenter(QRectF(self.rect()).center())
        painter.setPen(QPen(_RIM, size / 10))
        painter.setBrush(_PLATE)
        painter.drawRoundedRect(plate, size / 2, size / 2)
        painter.setPen(QColor("white"))
        painter.setFont(class_font(size, bold=True))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self.words)
