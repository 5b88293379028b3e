from collections.abc import Mapping, Sequence
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QIcon,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QStyle

from wordsearch_engine.library.pictures import Picture, picture_name
from wordsearch_gui.play.game import class_font
from wordsearch_gui.render.drawings import picture_image
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.result_list import Result, ResultList

UNMARKED = QColor(Qt.GlobalColor.transparent)

_SMALLEST_TEXT = 15
_MARGINS = 20
# In ems.
_DOT = 0.7
_ROW = 1.45
_PICTURE_SCALES = (4.0, 3.2, 2.6, 2.1, 1.7)
_ICON_PIXELS = 192


class WordsToFind(ResultList):
    """A class cannot scroll a projector, so the words take more columns or smaller type."""

    def __init__(self, name: str) -> None:
        self._largest_text = _SMALLEST_TEXT
        self._pictures: Mapping[str, Picture | None] = {}
        super().__init__(name)
        styled(self, "bare")
        self.viewport().setAutoFillBackground(False)
        self.setStyleSheet("QListWidget { qproperty-spacing: 0 }")
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setMinimumHeight(1)

    def set_largest_text(self, pixels: int) -> None:
        self._largest_text = pixels
        self._fit()

    def set_right_to_left(self, leftwards: bool) -> None:
        ways = Qt.LayoutDirection
        self.setLayoutDirection(ways.RightToLeft if leftwards else ways.LeftToRight)

    def show_words(
        self, results: Sequence[Result], pictures: Mapping[str, Picture | None], when_empty: str
    ) -> None:
        pictures = pictures if any(pictures.values()) else {}
        if pictures != self._pictures:
            self._pictures = pictures
            self.show_results([])
        self.show_results(results, when_empty)
        for row, result in enumerate(results):
            picture, item = pictures.get(result.word), self.item(row)
            if result.is_done:
                item.setForeground(self.palette().placeholderText())
            if pictures:
                ring = result.colour.rgba() if result.colour and result.is_done else None
                item.setIcon(_framed(picture, ring))
            if isinstance(picture, str):
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, picture_name(picture))
        self._fit()

    def point_to(self, word: str) -> None:
        self.setCurrentRow([result.word for result in self.results].index(word))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The font's own line through a word is too thin to see from a distance."""
        super().paintEvent(event)
        pixels, start = self.font().pixelSize(), self.iconSize().width() + _MARGINS // 3
        with QPainter(self.viewport()) as painter:
            for row, result in enumerate(self.results):
                if result.is_done:
                    cell = self.visualItemRect(self.item(row))
                    width = self.fontMetrics().horizontalAdvance(result.text) + _MARGINS // 3
                    line = QRect(cell.left() + start, cell.center().y(), width, pixels // 10 + 1)
                    line = QStyle.visualRect(self.layoutDirection(), cell, line & cell)
                    painter.fillRect(line, self.palette().placeholderText())

    def _fit(self) -> None:
        for pixels in range(self._largest_text, _SMALLEST_TEXT - 1, -1):
            for scale in _PICTURE_SCALES if self._pictures else (_DOT,):
                side = round(scale * pixels)
                if self._fit_in_columns(pixels, side) or self._fit_wrapped(pixels, side):
                    return
        # Hundreds of words, or very long clues: one column that scrolls.
        self._take_on(_SMALLEST_TEXT, side, None)
        for row in range(self.count()):
            self.item(row).setSizeHint(QSize())

    def _fit_in_columns(self, pixels: int, side: int) -> bool:
        """Takes on these sizes if every word can then be seen at once, on one line."""
        room, metrics = self.maximumViewportSize(), QFontMetrics(class_font(pixels))
        height = max(side + 4, round(_ROW * pixels))
        columns = max(1, -(-self.count() // max(1, (room.height() - 4) // height)))
        width = (room.width() - 4) // columns
        if any(metrics.horizontalAdvance(r.text) > width - side - _MARGINS for r in self.results):
            return False
        rows = max(1, -(-self.count() // columns))
        if rows * height > room.height():
            return False
        # Rows grow until the columns are even, but a short list is not spread out.
        roomy = (room.height() - 4) // rows
        self._take_on(pixels, side, QSize(width, roomy if columns > 1 else height))
        for row in range(self.count()):
            self.item(row).setSizeHint(self.gridSize())
        return True

    def _fit_wrapped(self, pixels: int, side: int) -> bool:
        """The same for clues, in one column. No word is ever broken."""
        room, metrics = self.maximumViewportSize(), QFontMetrics(class_font(pixels))
        line = QRect(0, 0, room.width() - 4 - side - _MARGINS, room.height())
        heights: list[int] = []
        for result in self.results:
            needed = metrics.boundingRect(line, Qt.TextFlag.TextWordWrap, result.text)
            heights.append(max(needed.height(), side + 4))
            if needed.width() > line.width() or sum(heights) > room.height() - 4:
                return False
        self._take_on(pixels, side, None)
        for row, height in enumerate(heights):
            self.item(row).setSizeHint(QSize(room.width() - 4, height))
        return True

    def _take_on(self, pixels: int, side: int, cell: QSize | None) -> None:
        self.setFont(class_font(pixels))
        self.setIconSize(QSize(side, side))
        self.setWrapping(cell is not None)
        self.setGridSize(cell or QSize())


@lru_cache(maxsize=256)
def _framed(picture: Picture | None, ring: int | None) -> QIcon:
    """A found word's picture is framed in the colour of its ring in the grid."""
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    box, margin = QRectF(pixmap.rect()), _ICON_PIXELS / 16
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if ring is not None:
            painter.setPen(QPen(QColor.fromRgba(ring), margin))
            edge = box.adjusted(margin / 2, margin / 2, -margin / 2, -margin / 2)
            painter.drawRoundedRect(edge, 3 * margin, 3 * margin)
        if picture:
            inset = round(margin if ring is None else 2 * margin)
            image = picture_image(picture, _ICON_PIXELS - 2 * inset, colour=True)
            painter.drawImage(inset, inset, image)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
