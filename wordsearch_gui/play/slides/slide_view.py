"""One question, card or call, as large as its card allows."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wordsearch_engine.handouts.slides import Face
from wordsearch_engine.model.translation import tr
from wordsearch_gui.play.game import class_font
from wordsearch_gui.render.drawings import picture_image

Key = Qt.Key

# A presenter's remote control sends the page keys or the arrows.
_ON = (Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_Right, Key.Key_Down, Key.Key_PageDown)
_BACK = (Key.Key_Backspace, Key.Key_Left, Key.Key_Up, Key.Key_PageUp)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_SMALLEST_TEXT = 10
# Shares of the height.
_CAPTION = 0.1
_LARGEST_WORD = 0.22
_LARGEST_PROMPT = 0.11


class SlideView(QWidget):
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.caption, self.face, self._whole = "", Face(), Face()
        self.setAccessibleDescription(tr("Press Space to go on"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_face(self, caption: str, face: Face, whole: Face | None = None) -> None:
        """Room is kept for the rest of the `whole`, so that nothing moves when it appears."""
        self.caption, self.face, self._whole = caption, face, whole or face
        self.setAccessibleName(" ".join(filter(None, (caption, face.prompt, self.main_text))))
        self.update()

    @property
    def main_text(self) -> str:
        return self.face.word or " ".join(letter or "_" for letter in self.face.letters)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*_ON, *_BACK):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # A key that is held must not call half the words.
            self.stepped.emit(1 if event.key() in _ON else -1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.stepped.emit(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        face, whole, palette, height = self.face, self._whole, self.palette(), self.height()
        caption, picture, prompt, word = self._rows(
            5 * bool(whole.picture), 4 * bool(whole.prompt), 3 * bool(whole.word)
        )
        text, accent = palette.text().color(), palette.highlight().color()
        with QPainter(self) as painter:
            _write(painter, self.caption, caption, 0.06 * height, text, bold=True)
            if face.picture:
                ratio, side = self.devicePixelRatioF(), min(picture.width(), picture.height())
                square = QRectF(0, 0, side, side)
                square.moveCenter(picture.center())
                image = picture_image(face.picture, max(round(side * ratio), 1), colour=True)
                painter.drawImage(square, image)
            largest = _LARGEST_PROMPT if " " in face.prompt else _LARGEST_WORD
            _write(painter, face.prompt, prompt, largest * height, text)
            # Blanks are one line, or a word's letters would be read as two words.
            main = self.main_text if face.word else self.main_text.replace(" ", "\u00a0")
            if whole.word:
                colour = accent if face.word else text
                _write(painter, main or "?", word, _LARGEST_WORD * height, colour, bold=True)

    def _rows(self, *weights: int) -> list[QRectF]:
        """The caption's, then one for each weight."""
        room = QRectF(self.rect()).adjusted(12, 4, -12, -8)
        heights = [_CAPTION, *((1 - _CAPTION) * w / max(sum(weights), 1) for w in weights)]
        rows, top = [], room.top()
        for share in heights:
            rows.append(QRectF(room.left(), top, room.width(), share * room.height()))
            top = rows[-1].bottom()
        return rows


def _write(
    painter: QPainter, text: str, box: QRectF, size: float, colour: QColor, bold: bool = False
) -> None:
    while size > _SMALLEST_TEXT:
        needed = QFontMetricsF(class_font(size, bold)).boundingRect(box, _WRAPPED, text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 0.3 * size:
            break
        size *= 0.93
    painter.setFont(class_font(size, bold))
    painter.setPen(colour)
    painter.drawText(box, _WRAPPED | Qt.TextFlag.TextDontClip, text)
