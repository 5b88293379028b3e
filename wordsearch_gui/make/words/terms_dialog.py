"""Ticking which of a passage's key terms to use."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.giveaways import without_giveaways
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.words.terms_work import Offer, Prose, offered_terms
from wordsearch_gui.widgets.controls import Note, row_of, side_button
from wordsearch_gui.widgets.ticking import tick_by_row

_TERM, _CLUE = range(2)
_CELL_PADDING = 8
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class _TickTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__(0, 2)
        self.setAccessibleName(tr("Key terms"))
        self.setHorizontalHeaderLabels([tr("Term"), tr("Gap-fill clue")])
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(_TERM, QHeaderView.ResizeMode.ResizeToContents)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.sectionResized.connect(self.resizeRowsToContents)
        tick_by_row(self)
        self.terms: list[QTableWidgetItem] = []

    def add(self, entry: Entry, is_ticked: bool) -> None:
        row = self.rowCount()
        self.insertRow(row)
        term, clue = QTableWidgetItem(entry.word), QTableWidgetItem(entry.clue)
        term.setCheckState(_TICKED if is_ticked else _UNTICKED)
        self.terms.append(term)
        for column, item in ((_TERM, term), (_CLUE, clue)):
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            self.setItem(row, column, item)

    def sizeHintForRow(self, row: int) -> int:
        return super().sizeHintForRow(row) + _CELL_PADDING

    def sizeHintForColumn(self, column: int) -> int:
        return super().sizeHintForColumn(column) + _CELL_PADDING


class TermsDialog(QDialog):
    """Once accepted, `entries` are the ticked terms, unless `wants_list` says to read it anew."""

    def __init__(self, prose: Prose, parent: QWidget) -> None:
        super().__init__(parent)
        self.wants_list = False
        self._terms: Sequence[Entry] = ()
        self._language = ""
        self._finding = Job(self)
        self.setWindowTitle(tr("Key Terms"))
        self.resize(900, 560)

        self.advice = Note()
        self.advice.say(tr("Looking for the key terms…"))
        self.table = _TickTable()
        self.clues_box = QCheckBox(tr("Print the &clues in place of the words"))
        self.all_button = side_button(tr("Tick &all"))
        self.none_button = side_button(tr("Tick &none"))
        self.list_button = side_button(tr("Read it as a &list…"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.add_button = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self.add_button.setDefault(True)
        column = QVBoxLayout(self)
        column.addWidget(self.advice)
        column.addWidget(self.table)
        column.addWidget(self.clues_box)
        column.addLayout(row_of(self.all_button, self.none_button, self.list_button, buttons))

        self.table.itemChanged.connect(self._count)
        self.all_button.clicked.connect(lambda: self._tick_every(_TICKED))
        self.none_button.clicked.connect(lambda: self._tick_every(_UNTICKED))
        self.list_button.clicked.connect(self._read_as_list)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._finding.succeeded.connect(self._show_terms)
        self._finding.failed.connect(self._refuse)
        self.finished.connect(self._finding.cancel)
        self._count()
        self._finding.start(offered_terms, prose)

    @property
    def entries(self) -> list[Entry]:
        ticked = [
            replace(term, spelling_kept=True)  # The book knows its subject's words better.
            for term, item in zip(self._terms, self.table.terms, strict=False)
            if item.checkState() == _TICKED
        ]
        return without_giveaways(ticked, self._language)

    def _show_terms(self, offer: Offer) -> None:
        self._terms, suggested, self._language = offer
        for row, term in enumerate(self._terms):
            self.table.add(term, row < suggested)
        self.table.resizeRowsToContents()
        if self._terms:
            self.advice.say(tr("These are the passage's key terms, best first. Tick those to use."))
            self.table.setFocus()
        else:
            self.advice.say(tr("No key terms were found. Try a longer passage."))
        self._count()

    def _refuse(self, refusal: InputError) -> None:
        self.advice.say(refusal.message)

    def _tick_every(self, state: Qt.CheckState) -> None:
        for item in self.table.terms:
            item.setCheckState(state)

    def _count(self) -> None:
        count = len(self.entries)
        self.add_button.setText(trn("Add {n} word", "Add {n} words", count))
        self.add_button.setEnabled(bool(count))

    def _read_as_list(self) -> None:
        self.wants_list = True
        self.accept()
