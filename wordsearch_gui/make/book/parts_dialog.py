"""Gathering the puzzles of a book from files, the library and the clipboard."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Design
from wordsearch_engine.document.work_edits import check_puzzle_count
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.importers.books import (
    Origin,
    Part,
    Parts,
    dealt,
    puzzles_from,
    read_parts,
    titled,
)
from wordsearch_engine.importers.list_files import Section
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_WORDS
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.book.library_choice import LibraryChoice
from wordsearch_gui.opening.list_import_dialog import ListImportDialog
from wordsearch_gui.opening.transfers import local_files
from wordsearch_gui.session.language import window_language
from wordsearch_gui.session.recent_files import recent_folder
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.controls import Note, hint, row_of, side_button
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.modal import run_dialog
from wordsearch_gui.widgets.ticking import tick_by_row

_USUAL_DEAL = 15
_WORDS_SHOWN = 12
_WARNINGS_SHOWN = 4
_TICKED = Qt.CheckState.Checked


class PartsDialog(QDialog):
    """For a new book, or for one that already `holds` some puzzles."""

    def __init__(self, design: Design, holds: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._design, self._holds = design, holds
        self._parts: list[Part] = []
        self._shown: list[Part] = []
        self._origins: list[Origin] = []
        self._warnings: list[str] = []
        self.job = Job(self)
        self.title = QLineEdit(placeholderText=tr("For the cover"))
        self.files_button = _source(tr("From &files…"), "file-up")
        self.library_button = _source(tr("From the &library…"), "book-open")
        self.paste_button = _source(tr("&Paste"), "clipboard-paste")
        self.review_button = side_button(tr("&Review…"))
        self.review_button.setToolTip(tr("Choose which columns hold the words, clues and titles"))
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAccessibleName(tr("Puzzles to add"))
        self.table.setHeaderLabels([tr("Puzzle"), tr("Words"), tr("Such as")])
        self.table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.table.setColumnWidth(0, 240)
        tick_by_row(self.table)
        self.deal_box = QCheckBox(tr("&Split long lists. Words in each puzzle:"))
        self.deal_size = QSpinBox(minimum=2, maximum=MAX_WORDS, value=_USUAL_DEAL)
        self.deal_size.setAccessibleName(tr("Words in each puzzle"))
        self.note = Note(is_problem=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok_button = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok_button.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._arrange(buttons)
        self._connect()
        self._follow_ticks()

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        self.setWindowTitle(tr("Add puzzles") if self._holds else tr("New book"))
        self.setAcceptDrops(True)
        column = QVBoxLayout(self)
        if not self._holds:
            form = QFormLayout()
            form.addRow(tr("Book's &title"), self.title)
            column.addLayout(form)
        explanation = tr(
            "Each column, row or worksheet of a spreadsheet becomes a puzzle, and so does each "
            "section of a list. Saved puzzles go in as they are."
        )
        column.addWidget(hint(explanation))
        sources = row_of(self.files_button, self.library_button, self.paste_button)
        dealing = row_of(self.deal_box, self.deal_size)
        sources.addStretch()
        sources.addWidget(self.review_button)
        dealing.addStretch()
        column.addLayout(sources)
        column.addWidget(self.table, 1)
        column.addLayout(dealing)
        for widget in (BusyBar(self.job, tr("Reading…")), self.note, buttons):
            column.addWidget(widget)
        self.resize(780, 560)

    def _connect(self) -> None:
        self.files_button.clicked.connect(self._ask_for_files)
        self.library_button.clicked.connect(self._ask_for_lists)
        self.paste_button.clicked.connect(self._paste)
        self.review_button.clicked.connect(self._review_current)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Paste), self, self._paste)
        self.deal_box.toggled.connect(self._show_parts)
        self.deal_size.valueChanged.connect(self._show_parts)
        self.table.itemChanged.connect(self._follow_ticks)
        self.job.succeeded.connect(self._take)
        self.job.failed.connect(self._refuse)

    def offer(self, parts: Sequence[Part]) -> None:
        self._take(Parts(tuple(parts)))

    def puzzles(self) -> list[Document]:
        return puzzles_from(self._ticked(), self._design, fresh_seed())

    def _ticked(self) -> list[Part]:
        items = map(self.table.topLevelItem, range(len(self._shown)))
        pairs = zip(self._shown, items, strict=True)
        return [part for part, item in pairs if item and item.checkState(0) == _TICKED]

    def _ask_for_files(self) -> None:
        title = tr("Lists, spreadsheets or saved puzzles")
        names, _ = QFileDialog.getOpenFileNames(self, title, recent_folder())
        self.read([Path(name) for name in names])

    def read(self, paths: Sequence[Path]) -> None:
        if paths:
            self.job.start(read_parts, [(path.name, path.absolute()) for path in paths])

    def _paste(self) -> None:
        if text := QGuiApplication.clipboard().text().strip("\n"):
            self.job.start(read_parts, [("", text.encode(errors="replace"))])
        else:
            self.note.say(tr("Copy a list or part of a spreadsheet first."))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.read(local_files(event.mimeData()))
        event.accept()

    def _ask_for_lists(self) -> None:
        dialog = LibraryChoice(window_language(), self)
        if run_dialog(dialog):
            self.offer(dialog.puzzles(self._design))

    def _take(self, read: Parts) -> None:
        self._parts += read.parts
        self._origins += read.origins
        self._warnings = list(read.warnings)
        self._show_parts()
        for origin in read.origins:
            if origin.is_doubtful and not self._review(origin):
                self._replace(origin, ())

    def _review_current(self) -> None:
        """The list that the current puzzle came from, or else the last."""
        row = self.table.currentIndex().row()
        part = self._shown[row] if row >= 0 else None
        first = part.entries[0] if isinstance(part, Section) else None
        holding = (x for x in self._origins if any(first in s.entries for s in x.sections))
        self._review(next(holding, self._origins[-1]))

    def _review(self, origin: Origin) -> bool:
        dialog = ListImportDialog(origin.data, origin.name, self, for_book=True)
        if is_accepted := run_dialog(dialog):
            self._replace(origin, titled(dialog.sections, origin.name))
        return is_accepted

    def _replace(self, origin: Origin, sections: tuple[Section, ...]) -> None:
        start = next(at for at, part in enumerate(self._parts) if part is origin.sections[0])
        self._parts[start : start + len(origin.sections)] = sections
        self._origins = [each for each in self._origins if each is not origin]
        self._origins += [replace(origin, sections=sections)] if sections else []
        self._warnings = [note for note in self._warnings if origin.name not in note]
        self._show_parts()

    def _refuse(self, refusal: InputError) -> None:
        self._warnings = [refusal.message]
        self._follow_ticks()

    def _show_parts(self) -> None:
        unticked = set(self._shown) - set(self._ticked())
        is_dealt = self.deal_box.isChecked()
        self._shown = dealt(self._parts, self.deal_size.value()) if is_dealt else [*self._parts]
        self.table.clear()
        self.table.addTopLevelItems([_item(part, part not in unticked) for part in self._shown])
        self._follow_ticks()

    def _follow_ticks(self) -> None:
        count, notes = len(self._ticked()), self._warnings[:_WARNINGS_SHOWN]
        if (more := len(self._warnings) - _WARNINGS_SHOWN) > 0:
            notes.append(
                trn(
                    "There is {n} more note like these.",
                    "There are {n} more notes like these.",
                    more,
                )
            )
        self.ok_button.setText(
            trn("Add {n} puzzle", "Add {n} puzzles", count) if count else tr("Add puzzles")
        )
        self.ok_button.setEnabled(bool(count))
        self.review_button.setVisible(bool(self._origins))
        try:
            check_puzzle_count(self._holds + count)
        except InputError as refusal:
            notes.insert(0, refusal.message)
            self.ok_button.setEnabled(False)
        self.note.say("\n".join(notes))


def _source(text: str, icon_name: str) -> QPushButton:
    button = side_button(text)
    button.setIcon(icon(icon_name))
    return button


def _item(part: Part, is_ticked: bool) -> QTreeWidgetItem:
    if isinstance(part, Section):
        title, entries = part.title, part.entries
    else:
        title, entries = part.sheet.title, part.recipe.entries
    words = ", ".join(entry.word for entry in entries[:_WORDS_SHOWN])
    item = QTreeWidgetItem([title or tr("Word Search"), str(len(entries)), words])
    item.setCheckState(0, _TICKED if is_ticked else Qt.CheckState.Unchecked)
    return item
