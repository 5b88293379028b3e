"""Ticking several of the library's lists at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Design
from wordsearch_engine.document.work_edits import new_puzzle
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.library.list_search import search_lists
from wordsearch_engine.library.word_lists import LibraryList, own_lists
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.make.library_tables import ListsTable, starters_for
from wordsearch_gui.make.words.library_use import with_library_list
from wordsearch_gui.session.preferences import data_folder
from wordsearch_gui.widgets.controls import Note
from wordsearch_gui.widgets.ticking import tick_by_row


class LibraryChoice(QDialog):
    def __init__(self, language: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Word List Library"))
        own, problems = own_lists(data_folder() / "lists")
        self.search = QLineEdit(self, clearButtonEnabled=True)
        self.search.setPlaceholderText(tr("Search by topic, subject, language or word"))
        self.search.setAccessibleName(tr("Search the library"))
        self.lists = ListsTable(self)
        tick_by_row(self.lists)
        self._rows: list[tuple[LibraryList, QTreeWidgetItem]] = []
        for each in (*own, *starters_for(language)):
            item = self.lists.add_list(each)
            item.setCheckState(0, Qt.CheckState.Unchecked)
            self._rows.append((each, item))
        note = Note(is_problem=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok_button = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok_button.setDefault(True)
        column = QVBoxLayout(self)
        for widget in (self.search, self.lists, note, buttons):
            column.addWidget(widget)
        note.say(" ".join(problems[:1]))
        self.search.textChanged.connect(self._filter)
        self.lists.itemChanged.connect(self._count_ticks)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._count_ticks()
        self.resize(760, 560)

    def puzzles(self, design: Design) -> list[Document]:
        return [
            with_library_list(new_puzzle(design, "", (), fresh_seed()), each)
            for each in self._ticked()
        ]

    def _ticked(self) -> list[LibraryList]:
        """A long list gives a puzzle for each of its sets."""
        ticked = (each for each, item in self._rows if item.checkState(0) == Qt.CheckState.Checked)
        return [week for each in ticked for week in each.weekly()]

    def _count_ticks(self) -> None:
        """The count includes lists that the search has since hidden."""
        count = len(self._ticked())
        self.ok_button.setText(
            trn("Add {n} puzzle", "Add {n} puzzles", count) if count else tr("Add puzzles")
        )
        self.ok_button.setEnabled(bool(count))

    def _filter(self, query: str) -> None:
        found = set(map(id, search_lists([each for each, _ in self._rows], query)))
        for each, item in self._rows:
            item.setHidden(id(each) not in found)
