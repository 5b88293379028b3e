"""Making a puzzle: words on the left, the page in the middle, options on the right."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QByteArray, QSettings, Signal
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QWidget

from wordsearch_engine.document.work_edits import Options
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.generator.notices import MISFIT_CODES
from wordsearch_engine.layout.page import Role
from wordsearch_engine.model.errors import InputError
from wordsearch_gui.make.checking import Checking
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.passed_by import PassedBy
from wordsearch_gui.make.recipe_editing import RecipeEditing
from wordsearch_gui.make.setting.setting import Setting
from wordsearch_gui.make.sheets.editing import Sheets
from wordsearch_gui.make.side_panel import SidePanel, Tab
from wordsearch_gui.make.stage import Stage, View
from wordsearch_gui.make.words.editing import WordEditing
from wordsearch_gui.make.words.panel import WordPanel
from wordsearch_gui.session.background_maker import BackgroundMaker
from wordsearch_gui.session.grid_maker import GridMaker
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.banner import Message
from wordsearch_gui.widgets.concerns import Concerns
from wordsearch_gui.widgets.controls import rule
from wordsearch_gui.widgets.workspace import PuzzleWorkspace

_MOST_NOTICES = 3
_MOST_CONCERNS = 2
_ON_SHEET_AND_KEY = {"font", "landscape", "margin_mm", "footer", "corner_code", "language"}


class MakeWorkspace(PuzzleWorkspace):
    correction_requested = Signal()
    paste_requested = Signal()
    list_added = Signal(object, object)
    """The sheet as it was before, and the sections of what was added."""

    def __init__(self, session: PuzzleSession, maker: GridMaker) -> None:
        super().__init__(session)
        self.maker = maker
        self.background = BackgroundMaker(session.work, self)
        self._shown_history, self._shown_list = (
            session.work.history,
            session.work.value.current_list,
        )
        self.easel = Easel(self)
        self.words = WordPanel()
        self.stage = Stage(session.value, maker.job, self.easel)
        self.side = SidePanel(session.value, self.easel)
        self.editing = WordEditing(session, self.words)
        self.recipe_editing = RecipeEditing(session, maker, self.side.options)
        self.passed_by = PassedBy(session, self)
        self.setting = Setting(session, maker, self.stage.grid)
        self.sheets = Sheets(session, self.background, self.easel)
        self.stage.add_sheets(self.sheets)
        self.concerns = Concerns(session.work, _MOST_CONCERNS)
        self._checking = Checking(session, self.background, self.easel, self.concerns)
        self.stage.add_foot(self.concerns)
        self.stage.add_grid_hint(self.setting.foot)
        self.options, self.banner, self.grid = self.side.options, self.stage.banner, self.stage.grid
        self.model, self.busy_bar = self.stage.model, self.stage.busy_bar
        self.shuffle_button, self.answers_box = self.stage.shuffle_button, self.stage.answers_box
        self._arrange()
        self._connect()
        self.first_focus = self.words.box

    def _arrange(self) -> None:
        self.splitter = QSplitter()
        self.splitter.setChildrenCollapsible(False)
        self.splitter.addWidget(self.words)
        self.splitter.addWidget(self.stage)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([400, 560])
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.splitter, 3)
        row.addWidget(rule(upright=True))
        row.addWidget(self.side, 1)

    def _connect(self) -> None:
        self.maker.changed.connect(self.refresh_if_seen)
        self.session.typing_must_end.connect(self.commit_typing)
        self.words.box.paste_requested.connect(self.paste_requested)
        self.editing.list_added.connect(self.list_added)
        self.sheets.announced.connect(self.announced)
        self.easel.book_places.changed.connect(self.refresh_if_seen)
        self.background.changed.connect(self._checking.follow)
        self.setting.changed.connect(self.refresh_if_seen)
        self.editing.announced.connect(self.announced)
        self.recipe_editing.announced.connect(self.announced)
        self.passed_by.announced.connect(self.announced)
        self.side.options.edited.connect(
            lambda changes, *_: self.passed_by.report(Options(changes))
        )
        self.words.table.selectionModel().selectionChanged.connect(self._show_selection)
        self.stage.grid.cell_pressed.connect(self._select_word_at)
        self.stage.page.part_clicked.connect(self._edit_part)
        self.stage.shuffle_button.clicked.connect(self.shuffle)
        self.side.sheet_edited.connect(self._change_sheet)
        self.side.refused.connect(lambda refusal: self.announced.emit(Message(refusal.message)))
        self.side.correct_button.clicked.connect(self.correction_requested)
        self.side.own_grid_button.clicked.connect(
            lambda: self.recipe_editing.make_own_grid(fresh_seed())
        )

    @property
    def shows_answers(self) -> bool:
        return self.stage.shows_answers

    def add_strip(self, strip: QWidget) -> None:
        """Put it beside the page."""
        self.stage.add_strip(strip)

    def add_under_options(self, widget: QWidget) -> None:
        self.side.add_foot(widget)

    def show_welcome(self, welcome: QWidget | None) -> None:
        self.stage.show_welcome(welcome)

    def add_text(self, text: str, html: str) -> None:
        self.editing.add_text(text, html)

    def review_list(self, data: bytes, name: str) -> None:
        self.editing.review_list(data, name)

    def ask_for_list(self) -> None:
        self.editing.ask_for_list()

    def open_library(self) -> None:
        self.editing.open_library()

    def ask_for_sheet(self) -> None:
        self.sheets.ask_what_to_add()

    def shuffle(self) -> None:
        self.recipe_editing.shuffle(fresh_seed())

    def zoom(self, steps: int) -> None:
        self.stage.zoom(steps)

    def commit_typing(self) -> None:
        super().commit_typing()
        self.editing.commit_typing()

    def save_layout(self, settings: QSettings) -> None:
        settings.setValue("window/split", self.splitter.saveState())
        settings.setValue("window/more", self.options.more_button.isChecked())

    def restore_layout(self, settings: QSettings) -> None:
        if isinstance(split := settings.value("window/split"), QByteArray):
            self.splitter.restoreState(split)
            self.splitter.setHandleWidth(-1)  # The style's own, not one that was saved.
        self.options.more_button.setChecked(settings.value("window/more") in (True, "true"))

    def refresh(self) -> None:
        document, refusal = self.session.value, self.maker.refusal
        self._leave_last_puzzle()
        # Early, so that the page is being drawn while the rest catches up.
        work = self.session.work.value
        book = self.easel.book_places.of(work, work.current)
        self.stage.show_document(document, book, is_refused=refusal is not None)
        problem = self._explain(refusal) if refusal else None
        self.editing.show(problem, refusal.word if refusal else None)
        self.side.show_document(document, has_sheet_before=work.place_of(work.current)[1] > 0)
        self.stage.show_message(
            problem
            or self.setting.fault()
            or self._notices()
            or self.editing.left_out()
            or self.setting.advice()
        )
        self._show_selection()
        self._checking.follow()

    def _leave_last_puzzle(self) -> None:
        """Its selected rows would be other words here, and its page is not this work's."""
        work = self.session.work
        is_other_work = work.history is not self._shown_history
        if is_other_work:
            self.stage.live_page.clear("", self.session.value.sheet.page_size)
        if is_other_work or work.value.current_list != self._shown_list:
            self.words.table.clearSelection()
            self.words.table.scrollToTop()
        self._shown_history, self._shown_list = work.history, work.value.current_list

    def _explain(self, refusal: InputError) -> Message:
        remedies = self.setting.remedies(refusal) + self.recipe_editing.remedies(refusal)
        entries = self.session.value.recipe.entries
        if rows := [row for row, entry in enumerate(entries) if entry.word == refusal.word]:
            remedies.append(self.editing.removal(rows[-1]))
        return Message(refusal.message, tuple(remedies))

    def _notices(self) -> Message | None:
        """Those about the whole grid. One about a word is shown beside that word."""
        result = self.session.value.result
        notices = result.notices if result else ()
        general = [n.message for n in notices if not n.word and n.code not in MISFIT_CODES]
        return Message(" ".join(general[:_MOST_NOTICES])) if general else None

    def _change_sheet(self, changes: dict[str, Any], label: str, merge: str) -> None:
        document = self.session.value
        self.session.edit(replace(document, sheet=replace(document.sheet, **changes)), label, merge)
        self.passed_by.report(Options(sheet=changes))
        # Turn to where the change can be seen.
        if "key_style" in changes:
            self.stage.show_view(View.KEY)
        elif self.stage.view is View.GRID or not changes.keys() <= _ON_SHEET_AND_KEY:
            self.stage.show_view(View.WORKSHEET)

    def _edit_part(self, role: Role) -> None:
        if role is Role.GRID and not self.session.value.is_word_search:
            self.side.show_tab(Tab.PUZZLE)
        elif role is Role.GRID:
            self.stage.show_view(View.GRID)
            self.stage.grid.setFocus()
        elif role is Role.TITLE:
            self.words.title.setFocus()
            self.words.title.selectAll()
        else:
            self.side.show_tab(Tab.LAYOUT)
            self.side.sheet_layout.controls["instructions"].setFocus()

    def _show_selection(self) -> None:
        entries = self.words.model.entries
        self.stage.show_selection({entries[row].word for row in self.words.table.selected_rows})

    def _select_word_at(self, row: int, column: int) -> None:
        puzzle = self.session.value.puzzle
        self.words.table.clearSelection()
        if puzzle and self.stage.shows_answers:
            here = {p.word for p in puzzle.placements if (row, column) in p.span.positions}
            rows = [n for n, entry in enumerate(self.words.model.entries) if entry.word in here]
            if rows:
                self.words.table.selectRow(rows[0])
