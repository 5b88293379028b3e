"""Paints and edits the text of a row of the word list, which leaves the rest for a note."""

from functools import lru_cache

from PySide6.QtCore import QAbstractItemModel, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from wordsearch_engine.library.pictures import Picture
from wordsearch_gui.make.words.clue_editor import ClueEditor
from wordsearch_gui.make.words.model import FIELDS, PICTURE, WORD, WordListModel
from wordsearch_gui.render.drawings import picture_icon
from wordsearch_gui.widgets.colours import faded, mixed, problem_colour
from wordsearch_gui.widgets.grid_model import Index
from wordsearch_gui.widgets.icons import icon_pixmap

CHOICES_WIDTH = 22
"""Of the arrow at the end of a clue, which opens the other meanings."""
_PLUS_ARM = 4
_ARROW_SIDE = 14
_SIDE_MARGIN = 4
_LINE_GAP = 8
_MOST_LINES = 5
_EDITOR_LINES = 3
_EDITOR_FRAME = 12
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeading


class LineDelegate(QStyledItemDelegate):
    typed = Signal(int, int, str)
    """The row, the column, and the text so far."""

    def __init__(self, model: WordListModel, parent: QObject) -> None:
        super().__init__(parent)
        self.line_height = 0
        self.heights: list[int] = []
        """Of each row without its note."""
        self.is_ruled = False
        self._model = model

    def height_of(self, row: int) -> int:
        return self.heights[row] if row < len(self.heights) else self.line_height

    def height_needed(self, row: int, column: int, width: int, font: QFont) -> int:
        if not (text := self._model.text(row, column)):
            return self.line_height
        width -= 2 * _SIDE_MARGIN + CHOICES_WIDTH * bool(self._model.choices(row, column))
        wrapped = _wrapped_height(text, width, font.toString(), self._model.is_slanted(row, column))
        return max(wrapped + _LINE_GAP, self.line_height)

    def _without_note(self, option: QStyleOptionViewItem, index: Index) -> QStyleOptionViewItem:
        line = QStyleOptionViewItem(option)
        line.rect.setHeight(self.height_of(index.row()))
        return line

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if index.column() in FIELDS:
            option.text = ""  # Painted here, just as it was measured.

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, row = self._without_note(option, index), index.row()
        super().paint(painter, line, index)
        painter.save()
        if self.is_ruled:
            painter.setPen(faded(line.palette.text().color(), 0.08))
            painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.column() == PICTURE:
            _paint_picture(painter, line, self._model.picture(row))
        elif index.column() != WORD:
            self._paint_clue(painter, line, row, index.column())
        elif badge := self._model.badge(row):
            _paint_badge(painter, line, badge)
        painter.restore()

    def _paint_clue(
        self, painter: QPainter, line: QStyleOptionViewItem, row: int, column: int
    ) -> None:
        model, palette, colour = self._model, line.palette, line.palette.text().color()
        if line.state & QStyle.StateFlag.State_Selected:
            colour = palette.color(QPalette.ColorRole.HighlightedText)
        elif model.lacks_text(row, column):
            colour = problem_colour(palette)
        elif model.is_suggested(row, column):
            colour = mixed(colour, palette.highlight().color(), 0.6)
        box = line.rect.adjusted(_SIDE_MARGIN, _LINE_GAP // 2, -_SIDE_MARGIN, -_LINE_GAP // 2)
        if model.choices(row, column):
            box.setWidth(box.width() - CHOICES_WIDTH)
            ratio = painter.device().devicePixelRatioF()
            arrow = icon_pixmap("chevron-down", colour.name(), _ARROW_SIDE, _ARROW_SIDE, ratio)
            painter.drawPixmap(box.right() + 2 * _SIDE_MARGIN, box.center().y() - 6, arrow)
        font = QFont(line.font)
        font.setItalic(model.is_slanted(row, column))
        painter.setFont(font)
        painter.setPen(colour)
        text = model.text(row, column)
        is_cut = painter.boundingRect(box, _WRAPPED, text).height() > box.height()
        upright = Qt.AlignmentFlag.AlignTop if is_cut else Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box, _WRAPPED | upright, text)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        row, column = index.row(), index.column()
        if column == WORD:
            field = super().createEditor(parent, option, index)
            assert isinstance(field, QLineEdit)
            field.textEdited.connect(lambda text: self.typed.emit(row, column, text))
            return field
        editor = ClueEditor(parent, self._model.entries[row].word)
        editor.setPlainText(index.data(Qt.ItemDataRole.EditRole))
        editor.selectAll()
        editor.textChanged.connect(lambda: self.typed.emit(row, column, editor.toPlainText()))
        editor.entered.connect(lambda: self._enter(editor))
        return editor

    def _enter(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.SubmitModelCache)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # A grid that arrives meanwhile refreshes the list, and must not wipe what is being typed.
        if isinstance(editor, QLineEdit) and not editor.isModified():
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if not isinstance(editor, ClueEditor):
            super().setModelData(editor, model, index)
        elif editor.document().isModified():
            model.setData(index, editor.toPlainText())

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        line = self._without_note(option, index)
        if not isinstance(editor, ClueEditor):
            super().updateEditorGeometry(editor, line, index)
            return
        box, spacing = line.rect, editor.fontMetrics().lineSpacing()
        box.setHeight(max(box.height() + spacing, _EDITOR_LINES * spacing + _EDITOR_FRAME))
        if viewport := editor.parentWidget():
            box.moveBottom(min(box.bottom(), viewport.rect().bottom()))
        editor.setGeometry(box)


@lru_cache(maxsize=2048)
def _wrapped_height(text: str, width: int, font_description: str, is_slanted: bool) -> int:
    font = QFont()
    font.fromString(font_description)
    font.setItalic(is_slanted)
    metrics = QFontMetrics(font)
    height = metrics.boundingRect(QRect(0, 0, max(width, 1), 0), _WRAPPED, text).height()
    return min(height, _MOST_LINES * metrics.lineSpacing())


def _paint_picture(painter: QPainter, line: QStyleOptionViewItem, picture: Picture | None) -> None:
    side = min(line.rect.height(), line.rect.width() - 4) - 4
    box = QRect(0, 0, side, side)
    box.moveCenter(line.rect.center())
    if picture:
        picture_icon(picture).paint(painter, box)
        return
    is_selected = line.state & QStyle.StateFlag.State_Selected
    colour = line.palette.highlightedText() if is_selected else line.palette.placeholderText()
    outline = QRectF(box).adjusted(2.5, 2.5, -2.5, -2.5)
    painter.setOpacity(0.7)
    painter.setPen(QPen(colour, 1, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(outline, 5, 5)
    painter.setPen(QPen(colour, 1.2))
    painter.translate(outline.center())
    painter.drawLine(-_PLUS_ARM, 0, _PLUS_ARM, 0)
    painter.drawLine(0, -_PLUS_ARM, 0, _PLUS_ARM)


def _paint_badge(painter: QPainter, line: QStyleOptionViewItem, badge: str) -> None:
    is_selected = line.state & QStyle.StateFlag.State_Selected
    font = painter.font()
    font.setPointSizeF(font.pointSizeF() * 0.8)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    box = QRect(0, 0, metrics.horizontalAdvance(badge) + 10, metrics.height() + 4)
    box.moveCenter(line.rect.center())
    box.moveRight(line.rect.right() - 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(line.palette.base() if is_selected else line.palette.window())
    painter.drawRoundedRect(box, 5, 5)
    painter.setPen(line.palette.text().color())
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, badge)
