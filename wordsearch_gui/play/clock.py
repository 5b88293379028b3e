"""A clock for the whole class to see, which counts up or down."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.play.game import class_font
from wordsearch_gui.widgets.colours import problem_colour

COUNTING_UP = 0
_MINUTES = (1, 2, 3, 5, 10, 15, 20)
_LAST_SECONDS = 10


def limits() -> dict[int | None, str]:
    """In seconds, each with its label."""
    timed: dict[int | None, str] = {60 * n: trn("{n} minute", "{n} minutes", n) for n in _MINUTES}
    return {None: tr("No timer"), COUNTING_UP: tr("Count up"), **timed}


def as_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class Clock(QLabel):
    ran_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.limit: int | None = None
        self.seconds = 0
        """Spent on this sheet while the clock was running."""
        self._began = 0
        self._is_paused = self._is_wanted = False
        self.ticker = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.ticker.timeout.connect(self._tick)
        self.setAccessibleName(tr("Timer"))
        self.setToolTip(tr("Click to pause, and again to go on"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    @property
    def left(self) -> int | None:
        return self.limit - (self.seconds - self._began) if self.limit else None

    def set_text_size(self, pixels: int) -> None:
        self.setFont(class_font(1.9 * pixels, bold=True))
        self.setFixedHeight(round(2.3 * pixels))
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:00"))

    def set_limit(self, limit: int | None) -> None:
        self.limit = limit
        self.start_from(self.seconds)

    def start_from(self, seconds: int) -> None:
        """A countdown has its whole time again."""
        self.seconds = self._began = seconds
        self._is_paused = False
        self.ticker.stop()
        self._follow()

    def run(self, wanted: bool) -> None:
        self._is_wanted = wanted
        self._follow()

    def _follow(self) -> None:
        self.setVisible(self.limit is not None)
        self.setText(as_time(self.seconds if self.left is None else self.left))
        self.update()
        if self.limit is None or self.left == 0 or self._is_paused or not self._is_wanted:
            self.ticker.stop()
        elif not self.ticker.isActive():
            self.ticker.start()

    def _tick(self) -> None:
        self.seconds += 1
        self._follow()
        if self.left == 0:
            self.ran_out.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_paused = not self._is_paused
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        is_late = self.left is not None and self.left <= _LAST_SECONDS
        with QPainter(self) as painter:
            painter.setPen(problem_colour(palette) if is_late else palette.text().color())
            painter.setOpacity(0.35 if self._is_paused else 1)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())
