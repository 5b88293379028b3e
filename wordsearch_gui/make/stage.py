"""The middle of the Make workspace: the worksheet, its key, or the letter grid to work on."""

from enum import Enum, auto

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.design.book_places import InBook
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.design.live_page import LivePage
from wordsearch_gui.make.design.page_view import PageView
from wordsearch_gui.make.setting.dragging import WordWatcher
from wordsearch_gui.make.setting.grid import SettingGrid
from wordsearch_gui.widgets.banner import Banner, Message
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.capsules import Capsule
from wordsearch_gui.widgets.colours import capsule_colours
from wordsearch_gui.widgets.grid_model import CellLook, GridModel, Mark
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.paper import Desk
from wordsearch_gui.widgets.segments import Segments

_MARGIN = 12
_LINGER_MILLISECONDS = 300


class View(Enum):
    WORKSHEET = auto()
    KEY = auto()
    GRID = auto()


class Stage(Desk):
    def __init__(self, document: Document, search: Job, easel: Easel) -> None:
        super().__init__()
        self.view = View.WORKSHEET
        self._document, self._is_refused = document, False
        self._book: InBook | None = None
        self._selected: set[str] = set()
        self._welcome: QWidget | None = None
        self.views = self._view_switch()
        self.summary = _Aside()
        self.shuffle_button = QPushButton(icon("shuffle"), tr("&Shuffle"))
        self.shuffle_button.setToolTip(tr("Make a different sheet from the same words"))
        self.banner = Banner()
        self._search = search
        self._lingering = QTimer(self, singleShot=True, interval=_LINGER_MILLISECONDS)
        self._lingering.timeout.connect(self.banner.clear)
        self.page = PageView()
        self.live_page = LivePage(self.page, easel)
        self.model = GridModel(self)
        self.grid = SettingGrid(self.model)
        self.answers_box = QCheckBox(tr("Sho&w answers"))
        self.busy_bar = BusyBar(search, tr("Fitting the words…"))
        self.answers_box.setChecked(True)
        self._arrange()
        WordWatcher(self, lambda: self.show_view(View.GRID))
        self.views.chosen.connect(self.show_view)
        self.answers_box.toggled.connect(self._show_answers)

    def _view_switch(self) -> Segments:
        labels = {
            View.WORKSHEET: tr("Worksheet"),
            View.KEY: tr("Answer &key"),
            View.GRID: tr("Edit g&rid"),
        }
        views = Segments(tr("What to show"), labels)
        views.buttons[View.WORKSHEET].setIcon(icon("file-text"))
        views.buttons[View.KEY].setIcon(icon("key-round"))
        views.buttons[View.GRID].setIcon(icon("pencil"))
        views.buttons[View.GRID].setToolTip(tr("Move words and change letters by hand"))
        views.show_value(self.view)
        return views

    def _arrange(self) -> None:
        bar = QHBoxLayout()
        bar.addWidget(self.views)
        bar.addWidget(self.summary, 1)
        bar.addWidget(self.shuffle_button)
        head = QVBoxLayout()
        head.setContentsMargins(_MARGIN, 8, _MARGIN, 4)
        head.setSpacing(6)
        head.addLayout(bar)
        head.addWidget(self.banner)
        head.addWidget(self.busy_bar)
        grid_foot = QWidget()
        self._grid_foot = _foot_row(grid_foot)
        self._grid_foot.addWidget(self.answers_box)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.page)
        self._stack.addWidget(_above(self.grid, grid_foot))
        self._beside = QHBoxLayout()
        self._beside.addWidget(self._stack, 1)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(head)
        column.addLayout(self._beside, 1)

    def add_grid_hint(self, widget: QWidget) -> None:
        self._grid_foot.insertWidget(0, widget, 1)

    def add_strip(self, strip: QWidget) -> None:
        strip.setContentsMargins(_MARGIN, 8, 0, 8)
        self._beside.insertWidget(0, strip)

    def add_foot(self, widget: QWidget) -> None:
        widget.setContentsMargins(_MARGIN, 0, _MARGIN, 8)
        self._column.addWidget(widget)

    def add_sheets(self, strip: QWidget) -> None:
        strip.setContentsMargins(0, 8, _MARGIN, 8)
        self._beside.addWidget(strip)
        self._stack.currentChanged.connect(strip.setHidden)  # The grid needs the room.

    def show_welcome(self, welcome: QWidget | None) -> None:
        """In place of the page, until it is taken down with None."""
        if welcome and self._stack.indexOf(welcome) < 0:
            self._stack.addWidget(welcome)
        self._welcome = welcome
        self._turn_stack()

    def _turn_stack(self) -> None:
        if self._welcome:
            self._stack.setCurrentWidget(self._welcome)
        else:
            self._stack.setCurrentIndex(self.view is View.GRID)

    @property
    def shows_answers(self) -> bool:
        return self.answers_box.isChecked() if self.view is View.GRID else self.view is View.KEY

    def show_view(self, view: View) -> None:
        self.view = view = view if self.views.buttons[view].isEnabled() else View.WORKSHEET
        self.views.show_value(view)
        self._turn_stack()
        self._show_page()
        self._show_answers()

    def zoom(self, steps: int) -> None:
        (self.grid if self.view is View.GRID else self.page).zoom(steps)

    def show_document(self, document: Document, book: InBook | None, *, is_refused: bool) -> None:
        """The last grid and page stay up while the next is sought, so typing does not flicker."""
        self._document, self._book, self._is_refused = document, book, is_refused
        has_words = bool(document.recipe.entries)
        self.shuffle_button.setEnabled(has_words and isinstance(document, Made))
        self.views.buttons[View.GRID].setEnabled(document.is_word_search)
        if self.view is View.GRID and not document.is_word_search:
            self.show_view(View.WORKSHEET)
        if not document.result and (is_refused or not has_words):
            self.model.set_grid(None)
            self.summary.clear()
        elif document.result:
            self.summary.setText(_summary(document))
        self.grid.empty_text = "" if has_words else tr("Your puzzle will appear here.")
        self._show_page()
        self._show_answers()

    def show_message(self, message: Message | None) -> None:
        """One that may return with the next grid lingers, so that the page does not jump."""
        if message is None and self._search.is_busy:
            self._lingering.start()
        else:
            self._lingering.stop()
            self.banner.show_message(message)

    def show_selection(self, words: set[str]) -> None:
        if words != self._selected:
            self._selected = words
            self._show_answers()

    def _show_page(self) -> None:
        document = self._document
        if not document.result and not document.recipe.entries:
            text = tr("Type or paste your words, and the worksheet appears here.")
            self.live_page.clear(text, document.sheet.page_size)
        elif not document.result and self._is_refused:
            text = tr("The worksheet comes back as soon as the words fit.")
            self.live_page.clear(text, document.sheet.page_size)
        elif document.result and self.view is not View.GRID:
            self.live_page.follow(document, self._book, key=self.view is View.KEY)

    def _show_answers(self) -> None:
        puzzle, entries = self._document.puzzle, self._document.recipe.entries
        if puzzle is None or not self._document.is_word_search:
            self.grid.set_capsules([])
            self.page.set_capsules([], None)
            return
        shows_all = self.view is View.GRID and self.answers_box.isChecked()
        pinned = {entry.word for entry in entries if entry.pin}
        bonus = {entry.word for entry in entries if entry.bonus}
        look = CellLook(
            mark=Mark.DOT,
            mark_colour=self.palette().highlight().color(),
            description=tr("Part of the hidden message"),
        )
        marked = puzzle.message_cells if shows_all else ()
        self.model.set_grid(puzzle.grid, dict.fromkeys(marked, look))
        capsules = []
        if shows_all or self._selected or pinned:
            colours = capsule_colours(placement.span for placement in puzzle.placements)
            for placed, colour in zip(puzzle.placements, colours, strict=True):
                is_selected = placed.word in self._selected
                if shows_all or is_selected or placed.word in pinned:
                    capsules.append(Capsule(placed.span, colour, is_selected, placed.word in bonus))
        self.grid.set_capsules(capsules)
        self.page.set_capsules([capsule for capsule in capsules if capsule.strong], puzzle.grid)


class _Aside(QLabel):
    """Shown whole or not at all, so that it never makes the window wider."""

    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sizeHint().width() <= self.width():
            super().paintEvent(event)


def _foot_row(foot: QWidget) -> QHBoxLayout:
    row = QHBoxLayout(foot)
    row.setContentsMargins(_MARGIN, 0, _MARGIN, 8)
    return row


def _above(view: QWidget, foot: QWidget, gap: int = 6) -> QWidget:
    both = QWidget()
    column = QVBoxLayout(both)
    column.setContentsMargins(gap, gap, gap, 0)
    column.setSpacing(gap)
    column.addWidget(view, 1)
    column.addWidget(foot)
    return both


def _summary(document: Document) -> str:
    if document.puzzle is None:
        return trn("{n} word", "{n} words", len(document.answers))
    grid = document.puzzle.grid
    return trn(
        "{rows} × {columns}, {n} word",
        "{rows} × {columns}, {n} words",
        len(document.answers),
        rows=grid.rows,
        columns=grid.columns,
    )
