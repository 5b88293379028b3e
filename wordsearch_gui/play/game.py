"""What Play knows of one way of doing a sheet on the screen."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_gui.render.fonts import page_font


class Ending(NamedTuple):
    headline: str
    detail: str = ""


class Game(QObject):
    changed = Signal()
    """For a move that is no edit of the work."""
    restarted = Signal()
    cheered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.board, self.side, self.controls = QWidget(), QWidget(), QWidget()
        """The large card, the card beside it, and the buttons under both."""
        self.board_column, self.side_column = QVBoxLayout(self.board), QVBoxLayout(self.side)
        self.control_row = QHBoxLayout(self.controls)
        for layout in (self.board_column, self.side_column, self.control_row):
            layout.setContentsMargins(0, 0, 0, 0)
        self.first_focus: QWidget = self.board
        self.aspect: float | None = None
        """The board's width over its height, if it has a shape of its own."""
        self.earned: Collection[str] = ()
        """The words that the class has got so far. Each is a point for a team."""
        self.ending: Ending | None = None

    def show_sheet(self, sheet: Sheet) -> None:
        """The current document's. Called again after every move."""
        raise NotImplementedError

    def set_text_size(self, pixels: int) -> None:
        raise NotImplementedError

    def restart(self) -> None:
        raise NotImplementedError

    def play_again(self) -> None:
        self.restart()


def class_font(pixels: float, bold: bool = False) -> QFont:
    """The letter forms that pupils have on paper."""
    return page_font(BUNDLED_FONTS[0], max(round(pixels), 1), bold)
