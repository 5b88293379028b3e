"""The right of the Make workspace. Design and Layout are built when they are first opened."""

from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QPushButton,
    QScrollArea,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.document import Document, Opened
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.options_panel import OptionsPanel
from wordsearch_gui.widgets.controls import hint, rule
from wordsearch_gui.widgets.field_panel import MARGIN, FieldPanel
from wordsearch_gui.widgets.icons import Role, icon

if TYPE_CHECKING:
    from wordsearch_gui.make.design.design_panel import DesignPanel
    from wordsearch_gui.make.design.layout_panel import LayoutPanel

_WIDTH_IN_LINES = 19
_WIDEST = 420


class Tab(IntEnum):
    PUZZLE = 0
    DESIGN = 1
    LAYOUT = 2


class SidePanel(QWidget):
    sheet_edited = Signal(object, str, str)
    refused = Signal(object)

    def __init__(self, document: Document, easel: Easel) -> None:
        super().__init__()
        self._document, self._easel = document, easel
        self._has_sheet_before = False
        self.options = OptionsPanel()
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("Options"))
        self.tabs.setExpanding(False)
        self.tabs.setIconSize(QSize(16, 16))
        self.tabs.setUsesScrollButtons(False)
        for label, picture in (
            (tr("P&uzzle"), icon("sliders-horizontal", Role.PlaceholderText)),
            (tr("Desig&n"), icon("palette", Role.PlaceholderText)),
            (tr("Layou&t"), icon("layout-template", Role.PlaceholderText)),
        ):
            self.tabs.addTab(picture, label)
        self._stack = QStackedWidget()
        self._made = _scrolling(self.options)
        self._add(self._made)
        self._opened = self._add(self._opened_panel())
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.tabs)
        column.addWidget(rule())
        column.addWidget(self._stack, 1)
        self.setMaximumWidth(max(_WIDEST, self.minimumSizeHint().width()))
        self.tabs.currentChanged.connect(self._follow)
        self.options.more_button.clicked.connect(self._reveal_more)

    @cached_property
    def design(self) -> "DesignPanel":
        from wordsearch_gui.make.design.design_panel import DesignPanel

        panel = DesignPanel(self._easel)
        panel.edited.connect(self.sheet_edited)
        self._add(panel)
        return panel

    @cached_property
    def sheet_layout(self) -> "LayoutPanel":
        from wordsearch_gui.make.design.layout_panel import LayoutPanel

        panel = LayoutPanel()
        panel.edited.connect(self.sheet_edited)
        panel.refused.connect(self.refused)
        self._add(_scrolling(panel))
        return panel

    def add_foot(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def show_tab(self, tab: Tab) -> None:
        self.tabs.setCurrentIndex(tab)

    def show_document(self, document: Document, has_sheet_before: bool) -> None:
        self._document, self._has_sheet_before = document, has_sheet_before
        # Kept up to date while out of sight too, as its controls edit from what they show.
        self.options.show_recipe(document.recipe, document.puzzle.grid if document.puzzle else None)
        self._follow()

    def minimumSizeHint(self) -> QSize:
        width = max(_WIDTH_IN_LINES * self.fontMetrics().height(), self.tabs.sizeHint().width())
        return QSize(width, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _follow(self) -> None:
        panel: QWidget = self._opened if isinstance(self._document, Opened) else self._made
        if self.tabs.currentIndex() == Tab.DESIGN:
            self.design.show_document(self._document)
            panel = self.design
        elif self.tabs.currentIndex() == Tab.LAYOUT:
            self.sheet_layout.show_document(self._document, self._has_sheet_before)
            panel = self.sheet_layout
        for number in range(self._stack.count()):
            if (page := self._stack.widget(number)) and page.isAncestorOf(panel):
                self._stack.setCurrentIndex(number)

    def _reveal_more(self, is_open: bool) -> None:
        """On a small screen they would open out of sight."""
        if is_open:
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._made.ensureWidgetVisible(self.options.more, 0, MARGIN)

    def _add(self, page: QWidget) -> QWidget:
        self._stack.addWidget(page)
        return page

    def _opened_panel(self) -> QWidget:
        self.correct_button = QPushButton(icon("pencil"), tr("Correct the grid…"))
        self.own_grid_button = QPushButton(icon("shuffle"), tr("Make a new grid from these words"))
        panel = FieldPanel()
        panel.column.addWidget(
            hint(tr("This grid was opened from elsewhere. Words you add are looked for in it."))
        )
        panel.column.addWidget(self.correct_button)
        panel.column.addWidget(self.own_grid_button)
        panel.column.addStretch()
        return panel


def _scrolling(panel: QWidget) -> QScrollArea:
    scroller = QScrollArea(widgetResizable=True)
    scroller.setWidget(panel)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return scroller
