from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from wordsearch_engine.model.grid import Direction, Position, Span
from wordsearch_engine.play import snap
from wordsearch_gui.widgets.capsules import Capsule
from wordsearch_gui.widgets.grid_model import GridModel
from wordsearch_gui.widgets.grid_view import GridView

_MARKING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LARGEST_CELL = 140
_LETTER_SHARE = 0.68


class PlayGrid(GridView):
    """A run of letters is chosen by a drag, by a click at each end, or letter by letter.

    Space does what a click does.
    """

    run_chosen = Signal(object)
    run_tapped = Signal(object)
    """It has grown by one letter, and may grow again."""
    run_left = Signal(object)
    """It was being tapped out when another was begun."""

    def __init__(self, model: GridModel) -> None:
        super().__init__(model)
        self.largest_cell = _LARGEST_CELL
        self.is_on_card = True
        self.letter_share = _LETTER_SHARE
        self._tapped: Span | None = None
        self._pressed: Position | None = None
        self._marks: Sequence[Capsule] = ()
        self.cell_pressed.connect(self._press)
        self.cell_dragged.connect(self._drag)
        self.cell_released.connect(self._release)
        self.cell_hovered.connect(self._reach)
        self.cursor_moved.connect(self._reach)

    def show_marks(self, marks: Sequence[Capsule]) -> None:
        self._marks = marks
        self._let_go()

    def bring_into_view(self, positions: Sequence[Position]) -> None:
        """If any is out of sight, scrolls the first to the middle."""
        seen = QRectF(self.viewport().rect())
        if all(seen.contains(self.cell_rect(position)) for position in positions):
            return
        shift = (self.cell_rect(positions[0]).center() - seen.center()).toPoint()
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(across.value() + shift.x())
        down.setValue(down.value() + shift.y())

    def _let_go(self) -> None:
        self._tapped = self._pressed = None
        self.set_capsules(self._marks)

    def _run_to(self, position: Position) -> Span | None:
        """None if that is no way to go on from what has been tapped."""
        grid, tapped = self.grid_model.grid, self._tapped
        if grid is None or tapped is None:
            return None
        run = snap(grid, tapped.start, position)
        goes_on = run.end == position and tapped.end in run.positions
        return run if goes_on or tapped.length == 1 else None

    def _reach(self, row: int, column: int) -> None:
        if run := self._run_to((row, column)) or self._tapped:
            pending = Capsule(run, self.palette().text().color(), dashed=True)
            self.set_capsules([*self._marks, pending])

    def _press(self, row: int, column: int) -> None:
        if self._tapped:
            self._pressed = row, column
        else:
            self._begin((row, column))

    def _drag(self, row: int, column: int) -> None:
        # A drag that begins after a first click starts a run of its own.
        if self._pressed and self._pressed != (row, column):
            self._begin(self._pressed)
        self._reach(row, column)

    def _release(self, row: int, column: int) -> None:
        if self._pressed:
            self._pressed = None
            self._tap((row, column))
        elif (run := self._run_to((row, column))) and run.length > 1:
            self._choose(run)

    def _begin(self, position: Position) -> None:
        left = self._tapped
        self._let_go()
        if left and left.length > 1:
            self.run_left.emit(left)
        if self.grid_model.grid and self.grid_model.grid.at(position):
            self._tapped = Span(*position, Direction.E, 1)
            self._reach(*position)

    def _tap(self, position: Position) -> None:
        run = self._run_to(position)
        if run is None or self._tapped is None:
            self._begin(position)
        elif run.length == self._tapped.length + 1:
            self._tapped = run
            self._reach(*position)
            self.run_tapped.emit(run)
        else:
            self._choose(run)

    def _choose(self, run: Span) -> None:
        self._let_go()
        self.run_chosen.emit(run)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MARKING_KEYS and self.cursor_position:
            self._tap(self.cursor_position)
        elif event.key() == Qt.Key.Key_Escape and self._tapped:
            self._let_go()
        elif event.key() == Qt.Key.Key_Escape:
            event.ignore()
        else:
            super().keyPressEvent(event)
