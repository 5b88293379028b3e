"""Choosing a starter word list, and keeping one's own."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from wordsearch_engine.library.list_search import search_lists, set_holding
from wordsearch_engine.library.word_lists import (
    LibraryList,
    delete_list,
    own_list_titled,
    own_lists,
    save_list,
)
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.jobs.library_work import clues_for
from wordsearch_gui.make.library_tables import ListsTable, ShelvesTable, WordsTable, starters_for
from wordsearch_gui.session.preferences import data_folder

_PROBLEMS_SHOWN = 2


class LibraryDialog(QDialog):
    """Once accepted, `chosen` is the list to use. Until then it is None."""

    def __init__(
        self,
        entries: tuple[Entry, ...],
        title: str,
        language: str,
        parent: QWidget | None = None,
        *,
        theme: str = "",
        has_pictures: bool = False,
    ) -> None:
        super().__init__(parent)
        self.chosen: LibraryList | None = None
        self._current = LibraryList(
            title, entries, language, theme=theme, has_pictures=has_pictures
        )
        self._folder = data_folder() / "lists"
        self._all: list[LibraryList] = []
        self._shown: list[LibraryList] = []
        self.setWindowTitle(tr("Word List Library"))
        self.resize(1220, 620)

        self.search = QLineEdit(self, clearButtonEnabled=True)
        self.search.setPlaceholderText(tr("Search by topic, subject, language or word"))
        self.search.setAccessibleName(tr("Search the library"))
        self.shelves = ShelvesTable(self)
        self.lists = ListsTable(self)
        self.summary = self._label()
        self.sets = QComboBox(self, maxVisibleItems=14)
        self.sets.setAccessibleName(tr("Words in the chosen list"))
        self.preview = WordsTable(self)
        self._clues = Job(self)
        self.notice = self._label()
        self.save_button = QPushButton(tr("&Save my current list…"), self, autoDefault=False)
        self.save_button.setEnabled(bool(entries))
        self.delete_button = QPushButton(tr("&Delete…"), self, autoDefault=False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.use_button = buttons.addButton(
            tr("&Use this list"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.use_button.setDefault(True)
        self._arrange(buttons)

        self.search.textChanged.connect(self._search_all_shelves)
        self.shelves.currentItemChanged.connect(lambda: self._show_lists())
        self.lists.currentItemChanged.connect(self._show_selected)
        self.sets.currentIndexChanged.connect(self._show_words)
        self._clues.succeeded.connect(self.preview.show_clues)
        self.finished.connect(self._clues.cancel)
        self.lists.itemDoubleClicked.connect(self.accept)
        self.save_button.clicked.connect(self._ask_name)
        self.delete_button.clicked.connect(self._ask_to_delete)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._reload()

    def accept(self) -> None:
        self.chosen = self._selected_words()
        if self.chosen:
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down move through the results without leaving the search box."""
        if self.search.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.lists.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _label(self) -> QLabel:
        return QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        # A long title is cut off instead of widening the dialog.
        self.summary.setWordWrap(False)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        actions = QHBoxLayout()
        actions.addWidget(self.save_button)
        actions.addWidget(self.delete_button)
        actions.addWidget(buttons, 1)
        heading = QHBoxLayout()
        heading.addWidget(self.summary, 1)
        heading.addWidget(self.sets)
        self.sets.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        layout = QGridLayout(self)
        layout.addWidget(self.search, 0, 0, 1, 2)
        layout.addLayout(heading, 0, 2)
        layout.addWidget(self.shelves, 1, 0)
        layout.addWidget(self.lists, 1, 1)
        layout.addWidget(self.preview, 1, 2)
        layout.addWidget(self.notice, 2, 0, 1, 3)
        layout.addLayout(actions, 3, 0, 1, 3)
        layout.setColumnStretch(1, 6)
        layout.setColumnStretch(2, 5)
        layout.setRowMinimumHeight(0, self.sets.sizeHint().height())

    def _selected(self) -> LibraryList | None:
        row = self.lists.currentIndex().row()
        return self._shown[row] if 0 <= row < len(self._shown) else None

    def _selected_words(self) -> LibraryList | None:
        """The selected list, or the set of it that is chosen."""
        selected = self._selected()
        return selected and [*selected.weekly(), selected][self.sets.currentIndex()]

    def _reload(self, select: LibraryList | None = None) -> None:
        own, problems = own_lists(self._folder)
        self._all = own + starters_for(self._current.language)
        if (more := len(problems) - _PROBLEMS_SHOWN) > 0:
            problems[_PROBLEMS_SHOWN:] = [
                trn("{n} more file could not be read.", "{n} more files could not be read.", more)
            ]
        self._tell("\n".join(problems))
        with QSignalBlocker(self.shelves):
            self.shelves.show_shelves(self._all)
        self._show_lists(select)

    def _tell(self, text: str) -> None:
        self.notice.setText(text)
        self.notice.setVisible(bool(text))

    def _search_all_shelves(self) -> None:
        with QSignalBlocker(self.shelves):
            self.shelves.choose_all()
        self._show_lists()

    def _show_lists(self, select: LibraryList | None = None) -> None:
        shelf = self.shelves.shelf
        on_shelf = [each for each in self._all if shelf in ("", each.shelf)]
        self._shown = search_lists(on_shelf, self.search.text())
        with QSignalBlocker(self.lists):
            self.lists.clear()
            items = [self.lists.add_list(shown) for shown in self._shown]
            if items:
                row = self._shown.index(select) if select in self._shown else 0
                self.lists.setCurrentItem(items[row])
        self._show_selected()

    def _show_selected(self) -> None:
        selected = self._selected()
        self.use_button.setEnabled(selected is not None)
        self.delete_button.setEnabled(selected is not None and selected.path is not None)
        with QSignalBlocker(self.sets):
            self.sets.clear()
            if selected and (count := len(selected.sets)):
                for number in range(1, count + 1):
                    self.sets.addItem(tr("Set {number} of {count}", number=number, count=count))
                self.sets.addItem(tr("The whole list"))
                self.sets.setCurrentIndex(set_holding(selected, self.search.text()))
        self.sets.setVisible(self.sets.count() > 0)
        self._show_words()

    def _show_words(self) -> None:
        selected, words = self._selected(), self._selected_words()
        if selected is None or words is None:
            self._clues.cancel()
            self.preview.clear()
            self.summary.setText(tr("No list matches; try fewer or shorter words."))
            return
        count = len(words.entries)
        self.summary.setText(
            trn("{title}: {n} word", "{title}: {n} words", count, title=selected.title)
        )
        self.preview.show_words(words)
        self._clues.start(clues_for, words.entries, words.language)

    def _ask_name(self) -> None:
        question = QInputDialog(self)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.setWindowTitle(tr("Save My Current List"))
        question.setLabelText(tr("&Name for this list:"))
        question.setOkButtonText(tr("Save"))
        question.setTextValue(self._current.title)
        question.textValueSelected.connect(self._save_unless_taken)
        question.open()

    def _save_unless_taken(self, title: str) -> None:
        if earlier := own_list_titled(self._folder, title):
            text = tr("You already have a list called “{title}”. Replace it?", title=earlier.title)
            self._confirm(text, tr("Replace"), lambda: self._save(title))
        else:
            self._save(title)

    def _save(self, title: str) -> None:
        try:
            saved = save_list(self._folder, replace(self._current, title=title))
        except InputError as error:
            self._tell(error.message)
        else:
            self.search.clear()
            self._reload(saved)

    def _ask_to_delete(self) -> None:
        if selected := self._selected():
            text = tr("Delete your list “{title}”? This cannot be undone.", title=selected.title)
            self._confirm(text, tr("Delete"), lambda: self._delete(selected))

    def _delete(self, saved: LibraryList) -> None:
        try:
            delete_list(saved)
        except InputError as error:
            self._tell(error.message)
        else:
            self._reload()

    def _confirm(self, text: str, verb: str, action: Callable[[], None]) -> None:
        cancel = QMessageBox.StandardButton.Cancel
        box = QMessageBox(QMessageBox.Icon.Question, self.windowTitle(), "", cancel, self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(action)
        box.setDefaultButton(cancel)
        box.open()
