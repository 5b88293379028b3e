"""Small pieces that the panels share."""

from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from wordsearch_gui.widgets.colours import problem_colour
from wordsearch_gui.widgets.icons import icon

Look = Literal[
    "primary", "quiet", "bare", "rule", "mode", "more", "arrow", "floating", "segments", "segment"
]
_Widget = TypeVar("_Widget", bound=QWidget)


def styled(widget: _Widget, look: Look) -> _Widget:
    """Give a new widget one of the looks that style.qss names."""
    widget.setProperty("look", look)
    return widget


class Note(QLabel):
    """A wrapping line of plain text that takes no room while it is empty."""

    def __init__(self, *, is_problem: bool = False) -> None:
        super().__init__()
        self._is_problem = is_problem
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        # A long word from the user must not push the window wider.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        self._tint()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._tint()

    def _tint(self) -> None:
        colour = problem_colour(QApplication.palette())
        if self._is_problem and self.palette().windowText().color() != colour:
            palette = QPalette()
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)


def heading(text: str) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * 1.1)
    label.setFont(font)
    return label


def hint(text: str = "") -> Note:
    """A quieter line that explains what is near it."""
    note = Note()
    note.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    note.setText(text)
    if text:
        # Undoes hide() without show(), which would open a window for a widget with no parent.
        note.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)
    return note


def rule(*, upright: bool = False) -> QFrame:
    """A hairline between two parts of a window."""
    line = styled(QFrame(), "rule")
    if upright:
        line.setFixedWidth(1)
    else:
        line.setFixedHeight(1)
    return line


def button(text: str, tip: str, action: Callable[[], object], icon_name: str = "") -> QPushButton:
    made = QPushButton(text)
    if icon_name:
        made.setIcon(icon(icon_name))
    made.setToolTip(tip)
    # A click must leave the keyboard on the grid.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: action())
    return made


def row_of(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row


def plain_label(text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def side_button(text: str) -> QPushButton:
    """A button that Enter does not press, so that Enter stays with the dialog's own."""
    button = QPushButton(text)
    button.setAutoDefault(False)
    return button


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAccessibleName(action.text())
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
    return button
