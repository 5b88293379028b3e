"""The clues beside the squares, and the one being worked on, larger."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidget, QListWidgetItem, QWidget

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.layout.blocks import Item, Items, ListKind, Picture
from wordsearch_engine.model.translation import tr
from wordsearch_gui.render.drawings import picture_image
from wordsearch_gui.render.fonts import page_font
from wordsearch_gui.widgets.controls import Note, styled

_PICTURE_PIXELS = 256
_LINES_IN_BAR = 2
_BAR_SCALE = 1.1


def _pixmap(picture: Picture) -> QPixmap:
    return QPixmap.fromImage(picture_image(picture, _PICTURE_PIXELS, colour=True))


class ClueList(QListWidget):
    """The sheet's own lists, each under its heading."""

    chosen = Signal(str)
    """The word whose clue was picked."""

    def __init__(self) -> None:
        super().__init__()
        self._lists: Sequence[Items] = ()
        self._rows: list[tuple[QListWidgetItem, Item]] = []
        self.setAccessibleName(tr("Clues"))
        styled(self, "bare")
        self.viewport().setAutoFillBackground(False)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def set_text_size(self, pixels: int) -> None:
        self.setFont(page_font(BUNDLED_FONTS[0], pixels, False))
        self.setIconSize(QSize(3 * pixels, 3 * pixels))
        self._fill()

    def show_lists(self, lists: Sequence[Items]) -> None:
        if lists != self._lists:
            self._lists = lists
            self._fill()

    def _fill(self) -> None:
        self._rows = []
        self.clear()
        # Single words go in columns, so that the class sees them all.
        self.setWrapping(not any(item.number for block in self._lists for item in block.items))
        for block in self._lists:
            heading = QListWidgetItem(block.heading, self)
            heading.setFont(page_font(BUNDLED_FONTS[0], self.font().pixelSize(), True))
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            if block.kind is ListKind.BANK:
                words = QListWidgetItem("  ·  ".join(item.text for item in block.items), self)
                words.setFlags(Qt.ItemFlag.ItemIsEnabled)
                continue
            for item in block.items:
                row = QListWidgetItem(f"{item.number}. " * bool(item.number) + item.text, self)
                if item.picture:
                    row.setIcon(QIcon(_pixmap(item.picture)))
                if self.isWrapping():
                    gap = QSize(self.font().pixelSize(), 0)
                    row.setSizeHint(self.sizeHintForIndex(self.indexFromItem(row)) + gap)
                self._rows.append((row, item))

    def strike_out(self, words: Collection[str]) -> None:
        for row, item in self._rows:
            font, is_done = self.font(), item.answer in words
            font.setStrikeOut(is_done)
            row.setFont(font)
            row.setForeground(
                self.palette().placeholderText() if is_done else self.palette().text()
            )

    def point_to(self, word: str) -> None:
        """Only a numbered clue: in a word fit, that would tell which word goes there."""
        for row, item in self._rows:
            if item.number and item.answer == word:
                self.setCurrentItem(row)

    def _choose(self, picked: QListWidgetItem) -> None:
        for row, item in self._rows:
            if row is picked and item.number:
                self.chosen.emit(item.answer)


class ClueBar(QWidget):
    """Keeps one height, so that the list does not jump from clue to clue."""

    def __init__(self) -> None:
        super().__init__()
        self.label, self._picture = Note(), QLabel()
        self._picture.setScaledContents(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 4, 0)
        row.addWidget(self._picture)
        row.addWidget(self.label, 1)

    def set_text_size(self, pixels: int) -> None:
        self.label.setFont(page_font(BUNDLED_FONTS[0], round(pixels * _BAR_SCALE), True))
        height = _LINES_IN_BAR * self.label.fontMetrics().lineSpacing()
        self._picture.setFixedSize(height, height)
        self.setMinimumHeight(height)

    def show_clue(self, text: str, picture: Picture | None = None) -> None:
        self.label.say(text)
        self._picture.setVisible(bool(picture))
        if picture:
            self._picture.setPixmap(_pixmap(picture))
