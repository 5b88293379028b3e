"""A message with its ways out, shown in place instead of in a modal box."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QToolButton, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.widgets.colours import faded, problem_colour
from wordsearch_gui.widgets.controls import Note
from wordsearch_gui.widgets.icons import icon, icon_pixmap

_ICON_SIDE = 16
_ICON_GAP = 9


@dataclass(frozen=True)
class Remedy:
    label: str
    action: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Message:
    text: str
    remedies: tuple[Remedy, ...] = ()
    is_problem: bool = True


class Banner(QWidget):
    def __init__(
        self, parent: QWidget | None = None, *, closable: bool = False, stacked: bool = False
    ) -> None:
        super().__init__(parent)
        self.message: Message | None = None
        self.label = Note()
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[QPushButton] = []
        self._button_row = QHBoxLayout()
        way = QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight
        layout = QBoxLayout(way, self)
        layout.setContentsMargins(_ICON_SIDE + 2 * _ICON_GAP, 6, 8, 6)
        self._is_stacked = stacked
        layout.setSpacing(4 if stacked else 8)
        layout.addWidget(self.label, 1)
        layout.addLayout(self._button_row)
        self._button_row.addStretch()
        if closable:
            close = QToolButton(autoRaise=True)
            close.setIcon(icon("x"))
            close.setAccessibleName(tr("Dismiss"))
            close.clicked.connect(self.clear)
            layout.addWidget(close)
        self.hide()

    def clear(self) -> None:
        self.show_message(None)

    def add_message(self, message: Message | None) -> None:
        """Before whatever is being said, which stays. None takes it all down."""
        if message and (said := self.message) and said != message:
            text = f"{message.text} {said.text}"
            message = Message(text, message.remedies + said.remedies, message.is_problem)
        self.show_message(message)

    def show_message(self, message: Message | None) -> None:
        unchanged, self.message = message == self.message, message
        if unchanged:
            return
        while self.buttons:
            old = self.buttons.pop()
            self._button_row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.label.say(message.text if message else "")
        for number, remedy in enumerate(message.remedies if message else ()):
            self.buttons.append(QPushButton(remedy.label))
            self.buttons[-1].setAutoDefault(False)
            # The button vanishes once used, and must not take the keyboard with it.
            self.buttons[-1].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.buttons[-1].clicked.connect(self._apply)
            self._button_row.insertWidget(number, self.buttons[-1])
            self.buttons[-1].show()
        self.setVisible(message is not None)
        self.update()

    def _apply(self) -> None:
        sender = self.sender()
        if self.message and isinstance(sender, QPushButton) and sender in self.buttons:
            self.message.remedies[self.buttons.index(sender)].action()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_problem = self.message and self.message.is_problem
        colour = (
            problem_colour(self.palette()) if is_problem else self.palette().highlight().color()
        )
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(faded(colour, 0.4))
            for brush in (self.palette().base().color(), faded(colour, 0.08)):
                painter.setBrush(brush)
                painter.drawRoundedRect(box, 6, 6)
            name = "triangle-alert" if is_problem else "info"
            sign = icon_pixmap(
                name, colour.name(), _ICON_SIDE, _ICON_SIDE, self.devicePixelRatioF()
            )
            top = self.label.y() + 1 if self._is_stacked else (self.height() - _ICON_SIDE) // 2
            left = self.width() - _ICON_GAP - _ICON_SIDE if self.isRightToLeft() else _ICON_GAP
            painter.drawPixmap(left, top, sign)
