"""Seeing and forgetting the clues that the teacher has written."""

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.words import clue_memory
from wordsearch_gui.widgets.controls import hint, row_of, side_button
from wordsearch_gui.widgets.plain_text import plain_tooltip
from wordsearch_gui.widgets.questions import Answer, ask


class MemoryDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("My clues"))
        self.resize(640, 460)
        self._written: list[clue_memory.Written] = []
        self.about = hint()
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setAccessibleName(tr("My clues"))
        self.list.setHeaderLabels([tr("Word"), tr("Clue or sentence")])
        self.list.setColumnWidth(0, 150)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.itemSelectionChanged.connect(self._follow_selection)
        self.forget_button = side_button(tr("Forget"))
        self.forget_button.clicked.connect(self._forget_selected)
        self.forget_all_button = side_button(tr("Forget all"))
        self.forget_all_button.clicked.connect(self._forget_all)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self.about)
        column.addWidget(self.list, 1)
        column.addLayout(row_of(self.forget_button, self.forget_all_button, buttons))
        self._show()

    def _show(self) -> None:
        self._written = clue_memory.everything()
        self.list.clear()
        for _, word, text in self._written:
            QTreeWidgetItem(self.list, [word, text]).setToolTip(1, plain_tooltip(text))
        kept = tr("These are offered when you use their words again. Saved puzzles keep their own.")
        none = tr("Clues and sentences that you write are kept here, to be offered again.")
        self.about.say(kept if self._written else none)
        self.forget_all_button.setEnabled(bool(self._written))
        self._follow_selection()

    def _follow_selection(self) -> None:
        self.forget_button.setEnabled(bool(self.list.selectedItems()))

    def _forget_selected(self) -> None:
        rows = self.list.selectionModel().selectedRows()
        clue_memory.forget(self._written[index.row()] for index in rows)
        self._show()

    def _forget_all(self) -> None:
        question = tr("Forget every clue and sentence here? This cannot be undone.")
        if ask(self, question, Answer.Yes | Answer.Cancel, Answer.Cancel) == Answer.Yes:
            clue_memory.forget(self._written)
            self._show()
