"""The review step: what was read from someone else's puzzle, to correct before it opens."""

from dataclasses import replace
from pathlib import PurePath

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.importers.corrections import locate
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.importers.scan import is_scan, page_picture
from wordsearch_engine.model.draft import Draft, Picture
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Span
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.opening.crop_view import CropView
from wordsearch_gui.opening.grid_review import GridReview
from wordsearch_gui.opening.read_words import Notes, WordReview
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.capsules import Capsule
from wordsearch_gui.widgets.colours import capsule_colour
from wordsearch_gui.widgets.controls import plain_label, side_button

_INSTANT_CELLS = 10_000
_INSTANT_WORDS = 2_000
_UNDO_STEPS = 200
_GUTTER = 7


class ReviewDialog(QDialog):
    """Once accepted, `draft` is the corrected draft.

    Without a draft, `problem` says why: a picture is shown for cropping, and any other file is
    read again with its ragged rows marked for mending.
    """

    def __init__(
        self,
        data: bytes,
        name: str,
        draft: Draft | None,
        parent: QWidget | None = None,
        problem: str = "",
    ) -> None:
        super().__init__(parent)
        self.draft: Draft | None = None
        self.wants_list = False
        """It was closed because the page, in which no grid was found, is a word list."""
        self._data, self._name = data, name
        # A Word file is no scan itself, but its grid may have come from a picture in it.
        self._is_scan = is_scan(data) or bool(draft and draft.picture)
        self._page: int | None = None
        self._earlier: list[Draft] = []
        self._spans: list[Span | None] = []
        self.reading, self._picturing, self._locating = Job(self), Job(self), Job(self)
        self._build()
        self._connect()
        self.setWindowTitle(
            tr("Check what was read – {name}", name=PurePath(name).name)
            if name
            else tr("Check what was read")
        )
        room = self.screen().availableSize()
        width = 1240 if self._is_scan else 900
        self.resize(min(width, room.width() - 40), min(660, room.height() - 50))
        self._show(None)
        if draft:
            self._begin(draft)
            return
        self.notes.show_lines([problem] if problem else [])
        if self._is_scan:
            self._picturing.start(page_picture, data)
        else:
            self.reading.start(read_puzzle, data, name, mend=True)

    def _build(self) -> None:
        self.notes = Notes(tr("Notes on what was read"), most_lines=5)
        self.grid = GridReview()
        self.title = QLineEdit()
        self.words = WordReview()
        self.list_side = QWidget()
        form = QFormLayout()
        form.addRow(tr("&Title:"), self.title)
        column = QVBoxLayout(self.list_side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(form)
        column.addWidget(self.words, 1)

        panes = QSplitter(childrenCollapsible=False, handleWidth=1)
        picture_side = self._picture_side()
        for pane in (picture_side, self.grid, self.list_side):
            pane.setContentsMargins(_GUTTER, 0, _GUTTER, 0)
            panes.addWidget(pane)
        picture_side.setVisible(self._is_scan)
        panes.setSizes([420, 520, 290])

        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.open_button = self.buttons.addButton(
            tr("&Open puzzle"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.list_button = side_button(tr("Read it as a &list…"))
        self.busy = BusyBar(self.reading, tr("Reading…"))
        foot = QHBoxLayout()
        foot.addWidget(self.list_button)
        foot.addWidget(self.busy, 1)
        foot.addWidget(self.buttons, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_GUTTER, 2 * _GUTTER, _GUTTER, 2 * _GUTTER)
        foot.setContentsMargins(_GUTTER, 0, _GUTTER, 0)
        layout.addWidget(self.notes)
        layout.addWidget(panes, 1)
        layout.addLayout(foot)
        self.open_button.setDefault(True)

    def _picture_side(self) -> QWidget:
        self.picture = CropView()
        self.pages = QComboBox()
        self.pages.setAccessibleName(tr("Page"))
        self.whole_button = side_button(tr("Whole &page"))
        self.whole_button.setEnabled(False)
        self.again_button = side_button(tr("&Read again"))
        row = QHBoxLayout()
        row.addWidget(self.pages)
        row.addStretch()
        row.addWidget(self.whole_button)
        row.addWidget(self.again_button)
        side = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.picture, 1)
        column.addWidget(
            plain_label(tr("If the grid was missed, drag a box around it and read again."))
        )
        column.addLayout(row)
        self.pages.hide()
        return side

    def _connect(self) -> None:
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.list_button.clicked.connect(self._read_as_list)
        self.grid.edited.connect(self._edit_grid)
        self.grid.undo_button.clicked.connect(self._undo)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        self.grid.view.cursor_moved.connect(self._show_in_picture)
        self.picture.cell_clicked.connect(self._go_to_cell)
        self.picture.crop_changed.connect(self._enable)
        self.whole_button.clicked.connect(self.picture.clear_crop)
        self.again_button.clicked.connect(self._read_again)
        self.pages.activated.connect(self._turn_page)
        self.title.textEdited.connect(self._retitle)
        self.words.edited.connect(self._edit_entries)
        self.words.chosen.connect(self._show_capsules)
        self.words.refused.connect(self._tell)
        self.reading.succeeded.connect(self._begin)
        self.reading.failed.connect(self._missed)
        self.reading.busy_changed.connect(self._enable)
        self.reading.cancelled.connect(self._select_page)
        self._picturing.succeeded.connect(self._show_page)
        self._picturing.failed.connect(self._tell)
        self._locating.succeeded.connect(self._located)
        self._locating.failed.connect(self._tell)

    def accept(self) -> None:
        self.words.add_typed()
        if self.draft:
            answered = tuple(entry for entry in self.draft.entries if entry.word)
            self._edit_entries(answered)
            super().accept()

    def _read_as_list(self) -> None:
        self.wants_list = True
        self.reject()

    def done(self, result: int) -> None:
        for job in (self.reading, self._picturing, self._locating):
            job.cancel()
        super().done(result)

    def _begin(self, draft: Draft) -> None:
        """Show a fresh reading. Undo brings back the corrections made to an earlier one."""
        self._picturing.cancel()
        unanswered = tuple(Entry("", clue) for clue in draft.clues)
        self._edit(replace(draft, entries=draft.entries + unanswered, clues=()))
        marks = draft.doubtful | draft.corrected
        self.grid.view.move_cursor(min(marks, default=(0, 0)))
        self.grid.view.setFocus()

    def _edit(self, draft: Draft | None) -> None:
        if self.draft and draft != self.draft:
            self._earlier = [*self._earlier[-_UNDO_STEPS:], self.draft]
        self._show(draft)

    def _undo(self) -> None:
        if self._earlier and not self.reading.is_busy:
            self._show(self._earlier.pop())

    def _edit_grid(self, draft: Draft) -> None:
        """Once the last doubt is settled, the notes about doubts no longer hold."""
        is_settled = self.draft and self.draft.doubtful and not draft.doubtful
        self._edit(replace(draft, warnings=draft.lasting_warnings) if is_settled else draft)

    def _edit_entries(self, entries: tuple[Entry, ...]) -> None:
        if self.draft:
            self._edit(replace(self.draft, entries=entries))

    def _retitle(self, title: str) -> None:
        if self.draft:
            self.draft = replace(self.draft, title=title.strip())

    def _show(self, draft: Draft | None) -> None:
        self.draft = draft
        self.grid.show_draft(draft)
        self.words.table.show_entries(draft.entries if draft else ())
        self.title.setText(draft.title if draft else "")
        self._enable()
        if not draft:
            self.picture.show_cell(None)
            self._located([])
            return
        self._page = draft.page
        self.notes.show_lines(draft.warnings)
        self.picture.set_picture(draft.picture)
        self.pages.clear()
        for page in draft.pages:
            self.pages.addItem(tr("Page {number}", number=page + 1), page)
        self.pages.setVisible(len(draft.pages) > 1)
        self._select_page()
        self._locate(draft)

    def _enable(self) -> None:
        draft = None if self.reading.is_busy else self.draft
        self.grid.setEnabled(draft is not None)
        self.list_side.setEnabled(draft is not None)
        self.open_button.setEnabled(draft is not None and any(map(any, draft.grid.cells)))
        self.list_button.setVisible(self._is_scan and not (self.draft or self._earlier))
        self.grid.undo_button.setEnabled(bool(self._earlier))
        self.again_button.setEnabled(not self.reading.is_busy)
        self.whole_button.setEnabled(self.picture.crop is not None)

    def _locate(self, draft: Draft) -> None:
        grid, words = draft.grid, [entry.word for entry in draft.entries]
        self._locating.cancel()
        if words and (grid.rows * grid.columns > _INSTANT_CELLS or len(words) > _INSTANT_WORDS):
            self._locating.start(locate, grid, words)
            return
        try:
            self._located(locate(grid, words) if words else [])
        except InputError as refusal:
            self._tell(refusal)

    def _located(self, spans: list[Span | None]) -> None:
        self._spans = spans
        self.words.show_found([span is not None for span in spans])
        self._show_capsules(self.words.table.currentIndex().row())

    def _show_capsules(self, chosen: int) -> None:
        """Only the chosen word, so that the marks on doubtful cells stay easy to see."""
        span = self._spans[chosen] if 0 <= chosen < len(self._spans) else None
        self.grid.view.set_capsules([Capsule(span, capsule_colour(0), strong=True)] if span else [])

    def _show_in_picture(self, row: int, column: int) -> None:
        self.picture.show_cell((row, column))

    def _go_to_cell(self, row: int, column: int) -> None:
        self.grid.view.move_cursor((row, column))
        self.grid.view.setFocus()

    def _select_page(self) -> None:
        if self.draft:
            self._page = self.draft.page
            self.pages.setCurrentIndex(self.pages.findData(self._page))

    def _turn_page(self, index: int) -> None:
        if self.pages.itemData(index) != self._page:
            self._page = self.pages.itemData(index)
            self.picture.clear_crop()
            self._read_again()

    def _read_again(self) -> None:
        draft = self.draft if self.draft and self.draft.page == self._page else None
        words = [entry.word for entry in draft.entries] if draft else []
        self.reading.start(
            read_puzzle,
            self._data,
            self._name,
            page=self._page,
            crop=self.picture.crop,
            words=words,
        )

    def _missed(self, refusal: InputError) -> None:
        """What was read before stays, unless it was another page."""
        if self.draft and self.draft.page != self._page:
            self._edit(None)
            self.picture.set_picture(None)
            self._picturing.start(page_picture, self._data, page=self._page)
        self._tell(refusal)

    def _show_page(self, picture: Picture) -> None:
        self.picture.set_picture(picture)
        self.picture.setFocus()

    def _tell(self, refusal: InputError) -> None:
        self.notes.show_lines([refusal.message])
