"""Squares to type in, and the cursor that moves among their words."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPen

from wordsearch_engine.layout.blocks import Slot
from wordsearch_engine.layout.squares import holes_in
from wordsearch_engine.model.grid import Direction, Grid, Position
from wordsearch_engine.model.translation import tr
from wordsearch_gui.widgets.colours import faded
from wordsearch_gui.widgets.grid_model import GridModel
from wordsearch_gui.widgets.grid_view import GridView

_ARROWS: dict[int, Direction] = {
    Qt.Key.Key_Right: Direction.E,
    Qt.Key.Key_Left: Direction.W,
    Qt.Key.Key_Down: Direction.S,
    Qt.Key.Key_Up: Direction.N,
}
_TURNS: dict[int, int] = {
    Qt.Key.Key_Tab: 1,
    Qt.Key.Key_Return: 1,
    Qt.Key.Key_Enter: 1,
    Qt.Key.Key_Backtab: -1,
}
_ENDS: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
_LEFT_TO_OTHERS = (Qt.Key.Key_Escape, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_HOLE = QColor("#3c3f45")
_LARGEST_CELL = 110
_NUMBER_SHARE = 0.28


class SquaresGrid(GridView):
    """The cursor is always on a square of `slot`, the word being worked on."""

    slot_changed = Signal()
    backspaced = Signal()

    def __init__(self, model: GridModel) -> None:
        super().__init__(model)
        self.setAccessibleName(tr("Squares to fill in"))
        self.largest_cell = _LARGEST_CELL
        self._top.is_labelled = self._left.is_labelled = False  # They would pass for clue numbers.
        self.slots: Sequence[Slot] = ()
        self.slot: Slot | None = None
        self._through: dict[Position, list[Slot]] = {}
        self._holes: list[Position] = []
        self._is_mid_word = False

    def show_slots(self, slots: Sequence[Slot]) -> None:
        """In the order that Tab takes them. The model must have their grid already."""
        if slots != self.slots:
            self.slots, self.slot, self._through = slots, None, {}
            for slot in slots:
                for square in slot.span.positions:
                    self._through.setdefault(square, []).append(slot)
            self._holes = holes_in(self._shape()) if slots else []
            self.redraw()
        if slots and (self.slot is None or self.cursor_position not in self.slot.span.positions):
            self.go_to(slots[0])

    def _shape(self) -> Grid:
        rows, columns = range(self.grid_model.rowCount()), range(self.grid_model.columnCount())
        return Grid.from_cells(
            ["?" if (row, column) in self._through else None for column in columns] for row in rows
        )

    def go_to(self, slot: Slot, square: Position | None = None, *, mid_word: bool = False) -> None:
        self.slot, self._is_mid_word = slot, mid_word
        self.move_cursor(square or slot.span.start)
        self.redraw()
        self.slot_changed.emit()

    def _enter(self, square: Position, *, down: bool) -> None:
        """Into the word that runs that way, if the square has one."""
        self.go_to(min(self._through[square], key=lambda slot: is_down(slot) != down), square)

    def _step(self, start: Position, direction: Direction) -> None:
        """To the next square that way, across any gap."""
        (down, right), model = direction.step, self.grid_model
        reach = range(1, max(model.rowCount(), model.columnCount()))
        line = ((start[0] + n * down, start[1] + n * right) for n in reach)
        self._enter(next((at for at in line if at in self._through), start), down=bool(down))

    def event(self, event: QEvent) -> bool:
        # Qt takes Tab before keyPressEvent hears of it.
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and self._turn(event)
        ):
            return True
        return super().event(event)

    def _turn(self, event: QKeyEvent) -> bool:
        """To the next word or the last. With Ctrl, Tab still leaves the grid."""
        if event.key() not in _TURNS or self.slot is None:
            return False
        held = event.modifiers()
        turn = -1 if held & Qt.KeyboardModifier.ShiftModifier else _TURNS[event.key()]
        if held & Qt.KeyboardModifier.ControlModifier:
            return self.focusNextPrevChild(turn > 0)
        self.go_to(self.slots[(self.slots.index(self.slot) + turn) % len(self.slots)])
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, square, slot = event.key(), self.cursor_position, self.slot
        if key in _LEFT_TO_OTHERS or square is None or slot is None:
            event.ignore()
        elif key in _ARROWS:
            self._step(square, _ARROWS[key])
        elif key in _ENDS:
            self.go_to(slot, slot.span.positions[_ENDS[key]])
        elif key == Qt.Key.Key_Backspace:
            self.backspaced.emit()
        elif key != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not self._is_mid_word:  # Else it is the space of a phrase.
            self._enter(square, down=not is_down(slot))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A second click turns the corner. A first, on a word's first square, picks that word."""
        index = self.indexAt(event.position().toPoint())
        square = index.row(), index.column()
        if self.slot and square in self._through and event.button() == Qt.MouseButton.LeftButton:
            starting = [slot for slot in self._through[square] if slot.span.start == square]
            if square == self.cursor_position:
                self._enter(square, down=not is_down(self.slot))
            elif len(starting) == 1:
                self.go_to(starting[0])
            else:
                self._enter(square, down=is_down(self.slot))

    def _paint_paper(self, painter: QPainter) -> None:
        palette, looks = self.palette(), self.grid_model.looks
        current: Collection[Position] = self.slot.span.positions if self.slot else ()
        painter.setPen(QPen(faded(palette.text().color(), 0.75), 1))
        for square in self._through:
            box = self.cell_rect(square)
            painter.fillRect(box, palette.base())
            if (look := looks.get(square)) and look.fill:
                painter.fillRect(box, look.fill)
            if square in current:
                strength = 0.42 if square == self.cursor_position else 0.16
                painter.fillRect(box, faded(palette.highlight().color(), strength))
        for hole in self._holes:
            painter.fillRect(self.cell_rect(hole), _HOLE)
        painter.drawRects([self.cell_rect(square) for square in self._through])
        self._paint_numbers(painter)

    def _paint_numbers(self, painter: QPainter) -> None:
        font = QFont(self.font())
        font.setPixelSize(max(7, round(self.side * _NUMBER_SHARE)))
        painter.setFont(font)
        is_leftwards = any(slot.span.direction is Direction.W for slot in self.slots)
        side = Qt.AlignmentFlag.AlignRight if is_leftwards else Qt.AlignmentFlag.AlignLeft
        corner = side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignTop
        for square, number in {s.span.start: s.number for s in self.slots if s.number}.items():
            box: QRectF = self.cell_rect(square).adjusted(2, 0, -2, 0)
            painter.drawText(box, corner, str(number))


def is_down(slot: Slot) -> bool:
    return slot.span.direction is Direction.S
