"""The strip of a book's pages, with its buttons. It shows a work and reports intent."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.document import Document
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.strips.page_list import PageList, PageListModel
from wordsearch_gui.widgets.controls import Note, row_of, tool_button
from wordsearch_gui.widgets.icons import icon

_WIDTH_IN_LETTERS = 23
_PAGE_SIDE = 96


class BookStrip(QWidget):
    def __init__(self, problem_of: Callable[[Document], str], easel: Easel) -> None:
        super().__init__()
        self.model = PageListModel(problem_of, self)
        self.pages = PageList(self.model, easel, tr("Puzzles in the book"), _PAGE_SIDE)
        self.book_button = QPushButton(icon("book-open"), tr("Cover and more…"))
        self.book_button.setToolTip(tr("The book's title, cover, contents, paper and binding"))
        self.find_box = QLineEdit(placeholderText=tr("Find a word"), clearButtonEnabled=True)
        self.find_box.setAccessibleName(tr("Find a word in the book"))
        self.find_box.setToolTip(tr("Turns to a list that has it. Enter finds the next"))
        self.not_found = Note(is_problem=True)
        self.add_blank = QAction(tr("Add an empty puzzle"), self)
        self.add_lists = QAction(tr("Add puzzles from lists or files…"), self)
        self.pages.insertActions(self.pages.duplicate, [self.add_blank, self.add_lists])
        self.add_button = tool_button(QAction(icon("plus"), tr("Add puzzles"), self))
        self.add_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        adding = QMenu(self)
        adding.addActions([self.add_blank, self.add_lists])
        self.add_button.setMenu(adding)
        self.duplicate_button = tool_button(self.pages.duplicate)
        self.delete_button = tool_button(self.pages.delete)
        self.problems_menu = QMenu(self)
        self.problems_button = QPushButton(icon("triangle-alert"), "")
        self.problems_button.setMenu(self.problems_menu)
        self.scope = QComboBox()
        self.scope.addItems([tr("All puzzles"), tr("This puzzle only")])
        self.scope.setToolTip(tr("Which puzzles a change of size, level or design is for"))
        self.restore_button = QPushButton(tr("Match the others"))
        self.restore_button.setToolTip(tr("This puzzle has options of its own. Use the book's"))
        self._arrange()
        self.hide()

    def _arrange(self) -> None:
        label = QLabel(tr("Options are for"))
        label.setBuddy(self.scope)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.book_button)
        column.addWidget(self.find_box)
        column.addWidget(self.not_found)
        column.addWidget(self.pages, 1)
        column.addLayout(row_of(self.add_button, self.duplicate_button, self.delete_button))
        for widget in (self.problems_button, label, self.scope, self.restore_button):
            column.addWidget(widget)

    def showEvent(self, event: QShowEvent) -> None:
        """Only now are the style's padding and the margins that it was given known."""
        least = _WIDTH_IN_LETTERS * self.fontMetrics().averageCharWidth()
        margins = self.contentsMargins()
        needed = self.book_button.sizeHint().width() + margins.left() + margins.right()
        self.setFixedWidth(max(least, needed))
