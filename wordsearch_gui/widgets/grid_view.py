"""The one grid view: square cells that scale with the window, painted in a single pass."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractButton, QFrame, QTableView, QWidget

from wordsearch_engine.model.grid import Position
from wordsearch_engine.model.translation import tr
from wordsearch_gui.render.fonts import load_fonts
from wordsearch_gui.widgets.capsules import Capsule, paint_capsules
from wordsearch_gui.widgets.cell_painting import LETTER_SHARE, CellPainter
from wordsearch_gui.widgets.colours import faded
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.empty_state import paint_empty_state
from wordsearch_gui.widgets.grid_model import GridModel, Index
from wordsearch_gui.widgets.grid_ruler import RULER, GridRuler

_SMALLEST_CELL = 5
_SMALLEST_FITTED = 7
_SCROLLING_CELL = 20
_ZOOM_STEP = 1.2


class GridView(QTableView):
    """Reports what happens at which cell, and leaves the meaning to its owner."""

    cell_pressed = Signal(int, int)
    cell_dragged = Signal(int, int)
    cell_released = Signal(int, int)
    cell_hovered = Signal(int, int)
    cursor_moved = Signal(int, int)
    typed = Signal(int, int, str)
    erased = Signal(int, int)

    def __init__(self, model: GridModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_fonts()
        self.grid_model = model
        self.ruled = False
        """Draw every square, letter or not, with lines between."""
        self.is_on_card = False
        """It lies on a card already, and needs none of its own."""
        self.letter_share = LETTER_SHARE
        self.largest_cell = 72
        self.empty_text = ""
        self.side = _SCROLLING_CELL
        self._zoomed_side: int | None = None
        self.capsules: Sequence[Capsule] = ()
        self._layers: tuple[QPixmap, QPixmap] | None = None
        self._layers_for: object = None
        self._dragging = False
        self._top = GridRuler(Qt.Orientation.Horizontal, self)
        self._left = GridRuler(Qt.Orientation.Vertical, self)
        self.setHorizontalHeader(self._top)
        self.setVerticalHeader(self._left)
        for corner in self.findChildren(QAbstractButton):
            corner.setMaximumSize(0, 0)
        self.setModel(model)
        self.setAccessibleName(tr("Letter grid"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        styled(self, "bare")
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        model.modelReset.connect(self._fit_new_grid)
        model.dataChanged.connect(self.redraw)

    def set_capsules(self, capsules: Sequence[Capsule]) -> None:
        self.capsules = capsules
        self.viewport().update()

    @property
    def cursor_position(self) -> Position | None:
        index = self.currentIndex()
        return (index.row(), index.column()) if index.isValid() else None

    def move_cursor(self, position: Position) -> None:
        self.setCurrentIndex(self.grid_model.index(*position))

    def cell_rect(self, position: Position) -> QRectF:
        """In the viewport's coordinates."""
        x = position[1] * self.side - self.horizontalOffset()
        return QRectF(x, position[0] * self.side - self.verticalOffset(), self.side, self.side)

    def redraw(self) -> None:
        self._layers = None
        self.viewport().update()

    def zoom(self, steps: int) -> None:
        """Enlarge or shrink the cells. Zero steps goes back to following the window."""
        side = round(self.side * _ZOOM_STEP**steps) + steps
        self._zoomed_side = max(_SMALLEST_CELL, min(side, self.largest_cell)) if steps else None
        self.fit_cells()

    def _fit_new_grid(self) -> None:
        self.zoom(0)

    def fit_cells(self) -> None:
        """The whole grid if its letters can be made out, or else legible letters that scroll."""
        rows, columns = self.grid_model.rowCount(), self.grid_model.columnCount()
        free_width, free_height = self.width() - RULER - 2, self.height() - RULER - 2
        room = min(free_width // max(columns, 1), free_height // max(rows, 1))
        fitted = min(room, self.largest_cell) if room >= _SMALLEST_FITTED else _SCROLLING_CELL
        self.side = self._zoomed_side or fitted
        policy = Qt.ScrollBarPolicy
        bars = policy.ScrollBarAsNeeded if self.side > room else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        self._top.setDefaultSectionSize(self.side)
        self._left.setDefaultSectionSize(self.side)
        top = max(RULER, (self.height() - rows * self.side) // 2)
        left = max(RULER, (self.width() - columns * self.side) // 2)
        self._top.setFixedHeight(top if rows else 0)
        self._left.setFixedWidth(left if rows else 0)
        self.updateGeometries()
        self.redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y()
        if turned and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1 if turned > 0 else -1)
        else:
            super().wheelEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(480, 480)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 160)

    def event(self, event: QEvent) -> bool:
        # resizeEvent hears only of the viewport, which does not change when just the margins do.
        handled = super().event(event)
        if isinstance(event, QResizeEvent):
            self.fit_cells()
        return handled

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.viewport().update()
        if current.isValid():
            self.cursor_moved.emit(current.row(), current.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        position, text = self.cursor_position, event.text()
        held = event.modifiers()
        control = bool(held & Qt.KeyboardModifier.ControlModifier)
        # Windows reports AltGr as Control and Alt together.
        shortcut = control != bool(held & Qt.KeyboardModifier.AltModifier) and text.isascii()
        if position and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.erased.emit(*position)
        elif position and text and text.isprintable() and not shortcut:
            self.typed.emit(*position, text)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() and self.cursor_position:
            self.typed.emit(*self.cursor_position, event.commitString())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._dragging = True
            self.setCurrentIndex(index)
            self.cell_pressed.emit(index.row(), index.column())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.grid_model.grid:
            signal = self.cell_dragged if self._dragging else self.cell_hovered
            signal.emit(*self._nearest_cell(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self._dragging = False
            if self.grid_model.grid:
                self.cell_released.emit(*self._nearest_cell(event.position().toPoint()))

    def _nearest_cell(self, point: QPoint) -> Position:
        row = (point.y() + self.verticalOffset()) // self.side
        column = (point.x() + self.horizontalOffset()) // self.side
        return (
            max(0, min(row, self.grid_model.rowCount() - 1)),
            max(0, min(column, self.grid_model.columnCount() - 1)),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.grid_model.grid:
            paint_empty_state(self.viewport(), self.empty_text)
            return
        paper, letters = self._cached_layers()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, paper)
            paint_capsules(painter, self.capsules, self.cell_rect)
            painter.drawPixmap(0, 0, letters)
            if self.hasFocus() and self.cursor_position:
                width = max(2.0, self.side / 18)
                inset = width / 2
                box = self.cell_rect(self.cursor_position).adjusted(inset, inset, -inset, -inset)
                painter.setPen(QPen(self.palette().highlight().color(), width))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, self.side / 8, self.side / 8)

    def _cached_layers(self) -> tuple[QPixmap, QPixmap]:
        """What lies under the capsules and what lies over them, redrawn only when it changes."""
        ratio = self.devicePixelRatioF()
        offset = self.horizontalOffset(), self.verticalOffset()
        state = (self.viewport().size(), ratio, offset, self.palette().cacheKey(), self.ruled)
        if self._layers is None or state != self._layers_for:
            paper, letters = (QPixmap(self.viewport().size() * ratio) for _ in range(2))
            for layer, paint in ((paper, self._paint_paper), (letters, self._paint_letters)):
                layer.setDevicePixelRatio(ratio)
                layer.fill(Qt.GlobalColor.transparent)
                with QPainter(layer) as painter:
                    paint(painter)
            self._layers, self._layers_for = (paper, letters), state
        return self._layers

    def _visible_cells(self) -> Iterator[tuple[Position, int, int, str | None]]:
        grid = self.grid_model.grid
        if not grid:
            return
        top, left = self._nearest_cell(QPoint(0, 0))
        bottom, right = self._nearest_cell(self.viewport().rect().bottomRight())
        x, y = -self.horizontalOffset(), -self.verticalOffset()
        for r in range(top, bottom + 1):
            for c in range(left, right + 1):
                yield (r, c), x + c * self.side, y + r * self.side, grid.cells[r][c]

    def _paint_paper(self, painter: QPainter) -> None:
        model, side, base = self.grid_model, self.side, self.palette().base().color()
        line = faded(self.palette().text().color(), 0.2)
        whole = not self.ruled and model.grid is not None and not model.grid.is_shaped
        if whole and not self.is_on_card:
            last = self.cell_rect((model.rowCount() - 1, model.columnCount() - 1))
            card = self.cell_rect((0, 0)).united(last).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(line)
            painter.setBrush(base)
            painter.drawRoundedRect(card, 8, 8)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if whole and not model.looks:
            return
        painter.setPen(QPen(line, 0))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for position, x, y, letter in self._visible_cells():
            if not whole and (letter or self.ruled):
                painter.fillRect(x, y, side, side, base)
            if (look := model.looks.get(position)) and look.fill:
                painter.fillRect(x, y, side, side, look.fill)
            if self.ruled:
                painter.drawRect(QRectF(QPointF(x, y), QSize(side, side)))

    def _paint_letters(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        cells = CellPainter(painter, self.palette(), self.font(), self.side, self.letter_share)
        for position, x, y, letter in self._visible_cells():
            cells.draw(x, y, letter, self.grid_model.looks.get(position))
