"""The editable word list, with each problem shown right under its word."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.words.clue_editor import ENTER_KEYS
from wordsearch_gui.make.words.delegate import CHOICES_WIDTH, LineDelegate
from wordsearch_gui.make.words.images import image_in, offers_image
from wordsearch_gui.make.words.model import CLUE, FIELDS, PICTURE, SENTENCE, WORD, WordListModel
from wordsearch_gui.widgets.banner import Banner, Message
from wordsearch_gui.widgets.empty_state import paint_empty_state

_MOST_NOTES = 40
_INSET = 4
_PICTURE_SIDE = 32
_NARROWEST_WORDS = 56
_WORD_PADDING = 14
_COPY = Qt.DropAction.CopyAction


class WordTable(QTableView):
    remove_requested = Signal()
    last_clue_entered = Signal()
    picture_requested = Signal(int)
    choices_requested = Signal(int, QPoint)
    """The row, and where on the screen to list the other clues."""
    image_given = Signal(int, object)
    """The row, and the path or bytes of an image that was dropped or pasted on it."""

    def __init__(self, model: WordListModel) -> None:
        self.notes: dict[int, Banner] = {}
        self._column = CLUE
        self._fitted: object = None
        self._model = model
        super().__init__()
        self.delegate = LineDelegate(model, self)
        self.setModel(model)
        self.setItemDelegate(self.delegate)
        self.setAccessibleName(tr("Word list"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.setDragEnabled(True)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(WORD, QHeaderView.ResizeMode.Fixed)
        self.setColumnHidden(SENTENCE, True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.moveSection(PICTURE, 0)
        header.setMinimumSectionSize(_PICTURE_SIDE)
        header.setSectionResizeMode(PICTURE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PICTURE, _PICTURE_SIDE + _INSET)
        self.show_pictures(False)
        self.clicked.connect(self._follow_click)
        model.dataChanged.connect(self._fit_afresh)

    def show_column(self, column: int) -> None:
        """Clues or sentences: there is no room for both."""
        if column != self._column:
            self.setColumnHidden(self._column, True)
            self.setColumnHidden(column, False)
            self._column = column
            if self.currentIndex().column() in FIELDS:
                self.setCurrentIndex(self.currentIndex().siblingAtColumn(column))
            self._fit_afresh()

    def show_pictures(self, shown: bool) -> None:
        if shown != self.isColumnHidden(PICTURE):
            return
        self.setColumnHidden(PICTURE, not shown)
        self.setAcceptDrops(shown)
        self.viewport().setAcceptDrops(shown)
        height = max(self.fontMetrics().height() + 10, _PICTURE_SIDE if shown else 0)
        self.delegate.line_height = height
        self.verticalHeader().setMinimumSectionSize(height)
        self.verticalHeader().setDefaultSectionSize(height)
        self._fit_afresh()

    def commit_typing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After Enter, what is typed next must not replace the clue that was just typed."""
        super().closeEditor(editor, hint)
        index = self.currentIndex()
        by_enter = hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache
        if not by_enter or index.column() not in FIELDS:
            return
        below = index.siblingAtRow(index.row() + 1)
        if below.isValid():
            self.setCurrentIndex(below)
        else:
            self.last_clue_entered.emit()

    def _follow_click(self, index: QModelIndex) -> None:
        if index.column() == PICTURE and len(self.selected_rows) == 1:
            self.picture_requested.emit(index.row())

    @property
    def selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def show_problems(self, problems: Mapping[int, Message]) -> None:
        shown = dict(sorted(problems.items())[:_MOST_NOTES])
        fresh = [row for row in shown if row not in self.notes]
        for row in [row for row in self.notes if row not in shown]:
            note = self.notes.pop(row)
            note.hide()
            note.deleteLater()
            self.setRowHeight(row, self.delegate.height_of(row))
        for row, message in shown.items():
            if row in fresh:
                self.notes[row] = Banner(self.viewport(), stacked=True)
            self.notes[row].show_message(message)
        self._place_notes()
        stops = [self, *(button for row in shown for button in self.notes[row].buttons)]
        for earlier, later in pairwise(stops):
            QWidget.setTabOrder(earlier, later)
        if fresh and self.state() != QTableView.State.EditingState:
            self.scrollTo(self.model().index(fresh[0], WORD))

    def _fit_afresh(self) -> None:
        self._fitted = None
        self._place_notes()

    def _fit_rows(self) -> None:
        """Words take the width that they need, and clues wrap in the rest."""
        model, delegate, metrics = self._model, self.delegate, self.fontMetrics()
        room = self.viewport().width() - self.columnWidth(PICTURE)
        if self._fitted == (room, self.font()):
            return
        self._fitted = room, self.font()
        rows, width = range(len(model.entries)), room // 2
        delegate.is_ruled = any(model.text(row, self._column) for row in rows)
        if delegate.is_ruled:
            words = (f"{model.text(row, WORD)} {model.badge(row)}" for row in rows)
            needed = max(map(metrics.horizontalAdvance, words)) + _WORD_PADDING
            width = min(max(needed, _NARROWEST_WORDS), width)
        self.setColumnWidth(WORD, width)
        font = self.font()
        delegate.heights = [
            delegate.height_needed(n, self._column, room - width, font) for n in rows
        ]
        for row, height in enumerate(delegate.heights):
            if row not in self.notes:
                self.setRowHeight(row, height)

    def _place_notes(self) -> None:
        self._fit_rows()
        width = self.viewport().width() - 2 * _INSET
        for row, note in sorted(self.notes.items()):
            height, above = note.heightForWidth(width), self.delegate.height_of(row)
            self.setRowHeight(row, above + height + 2 * _INSET)
            top = self.rowViewportPosition(row) + above + _INSET // 2
            note.setGeometry(QRect(_INSET, top, width, height))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_notes()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        index = self.indexAt(spot)
        super().mousePressEvent(event)
        is_on_arrow = self.visualRect(index).right() - spot.x() < CHOICES_WIDTH + _INSET
        if event.button() == Qt.MouseButton.LeftButton and index.column() in FIELDS and is_on_arrow:
            self._ask_for_choices(index.row())

    def _ask_for_choices(self, row: int) -> None:
        if self._model.choices(row, self._column):
            cell = self.visualRect(self._model.index(row, self._column))
            below = cell.topLeft() + QPoint(0, self.delegate.height_of(row))
            self.choices_requested.emit(row, self.viewport().mapToGlobal(below))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if self.state() == QTableView.State.EditingState or not index.isValid():
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove_requested.emit()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and index.column() == PICTURE:
            self.picture_requested.emit(index.row())
        elif event.key() == Qt.Key.Key_Down and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._ask_for_choices(index.row())
        elif event.key() in ENTER_KEYS:
            self.edit(index)
        elif self._pastes_image(event):
            self.image_given.emit(index.row(), image_in(QGuiApplication.clipboard().mimeData()))
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        claims = event.type() == QEvent.Type.ShortcutOverride
        if claims and isinstance(event, QKeyEvent) and self._pastes_image(event):
            event.accept()
            return True
        return super().event(event)

    def _pastes_image(self, event: QKeyEvent) -> bool:
        """On a chosen word, that is. Anywhere else the window reads a picture as a worksheet."""
        if not event.matches(QKeySequence.StandardKey.Paste) or self.isColumnHidden(PICTURE):
            return False
        mime = QGuiApplication.clipboard().mimeData()
        return bool(len(self.selected_rows) == 1 and mime and offers_image(mime) and image_in(mime))

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        """With no picture of the row, which would hide the cells that are being aimed at."""
        drag = QDrag(self)
        drag.setMimeData(self.model().mimeData([self.currentIndex()]))
        drag.exec(_COPY)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Anything but an image is left to the window."""
        if offers_image(event.mimeData()) and event.possibleActions() & _COPY:
            event.setDropAction(_COPY)
            event.accept()
        else:
            event.ignore()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        row = self.rowAt(round(event.position().y()))
        if row >= 0:
            self.selectRow(row)
        event.setDropAction(_COPY)
        event.setAccepted(row >= 0)

    def dropEvent(self, event: QDropEvent) -> None:
        row, image = self.rowAt(round(event.position().y())), image_in(event.mimeData())
        event.setDropAction(_COPY)
        event.setAccepted(row >= 0 and image is not None)
        if event.isAccepted():
            self.image_given.emit(row, image)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            advice = tr("Type or paste your words above, drop a file here, or try the Library.")
            paint_empty_state(self.viewport(), advice)
