"""The frame around the workspaces: which one shows, and where each command goes."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QByteArray, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from wordsearch_engine.document.work import Work
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export.sharing import Sharing
from wordsearch_gui.jobs.job import stop_all_jobs
from wordsearch_gui.make.workspace import MakeWorkspace
from wordsearch_gui.my_work.my_work import MyWork
from wordsearch_gui.my_work.usual_bar import UsualBar
from wordsearch_gui.opening.opening import Opening
from wordsearch_gui.opening.transfers import can_take, copy_of
from wordsearch_gui.session.grid_maker import GridMaker
from wordsearch_gui.session.preferences import preferences
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.recent_files import remember_file
from wordsearch_gui.session.recovery import Recovery
from wordsearch_gui.session.saved_file import SavedFile
from wordsearch_gui.session.session import Session
from wordsearch_gui.session.starting_points import first_work, own_shelf
from wordsearch_gui.shell.drop_guard import DropGuard
from wordsearch_gui.shell.language_menu import LanguageMenu
from wordsearch_gui.shell.list_offers import ListOffers
from wordsearch_gui.shell.menus import Menus
from wordsearch_gui.shell.modes import Mode, tabs
from wordsearch_gui.shell.puzzle_commands import PuzzleCommands
from wordsearch_gui.shell.recovery_offer import RecoveryOffer
from wordsearch_gui.shell.saving import Saving, name_of
from wordsearch_gui.widgets.banner import Banner, Message
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.modal import run_dialog
from wordsearch_gui.widgets.workspace import Command, PuzzleWorkspace, Workspace

if TYPE_CHECKING:
    from wordsearch_gui.make.book.editing import BookEditing
    from wordsearch_gui.play.workspace import PlayWorkspace
    from wordsearch_gui.solve.workspace import SolveWorkspace


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.work = Session(first_work(), self)
        self.puzzle = PuzzleSession(self.work, self)
        self.maker = GridMaker(self.puzzle, self)
        self.mode = Mode.MAKE
        self._tabs = tabs(self.puzzle, self.maker)
        self._built: dict[Mode, Workspace] = {}
        self._sessions = list(dict.fromkeys(tab.kept for tab in self._tabs.values()))
        self.recovery = Recovery(self._sessions, self)
        self.opening, self.saving = Opening(self), Saving(self, self._commit_typing)
        self.sharing = Sharing(self.puzzle, self)
        self.my_work = MyWork(self.work, self)
        self.usual_bar = UsualBar(self.puzzle)
        self.banner = Banner(closable=True)
        self.recovery_offer = RecoveryOffer(self.recovery, partial(self.open_work, modified=True))
        self.drop_guard = DropGuard(self)
        self.menus = Menus(self)
        self._languages = LanguageMenu(self, lambda: self.session.path)
        self.menus.view.addMenu(self._languages)
        self._actions = {
            Command.NEW: self.menus.new,
            Command.EXPORT: self.menus.export,
            Command.PASTE: self.menus.paste,
            Command.COPY_PICTURE: self.menus.copy_picture,
            Command.COPY_TABLE: self.menus.copy_table,
            Command.SHUFFLE: self.menus.shuffle,
        }
        self._state_before_projector = Qt.WindowState.WindowNoState
        self._puzzle_commands = PuzzleCommands(self, self.puzzle, self.opening, self.sharing)
        self._arrange()
        self._connect_menus()
        self._connect_parts()
        self.setAcceptDrops(True)
        self._restore_window()
        self.show_mode(Mode.MAKE)

    @property
    def workspace(self) -> Workspace:
        return self._workspace_for(self.mode)

    @property
    def session(self) -> Session[Any]:
        return self._tabs[self.mode].kept

    @property
    def make(self) -> MakeWorkspace:
        return cast(MakeWorkspace, self._workspace_for(Mode.MAKE))

    @property
    def play(self) -> "PlayWorkspace":
        return cast("PlayWorkspace", self._workspace_for(Mode.PLAY))

    @property
    def solve(self) -> "SolveWorkspace":
        return cast("SolveWorkspace", self._workspace_for(Mode.SOLVE))

    @cached_property
    def book(self) -> "BookEditing":
        from wordsearch_gui.make.book.editing import BookEditing

        return BookEditing(self.puzzle, self.make)

    def _workspace_for(self, mode: Mode) -> Workspace:
        if mode not in self._built:
            workspace = self._built[mode] = self._tabs[mode].build()
            self.stack.addWidget(workspace)
            workspace.announced.connect(self.banner.show_message)
            workspace.requested.connect(self.carry_out)
            workspace.started.connect(self.open_work)
            workspace.restore_layout(preferences())
            self._adopt(mode, workspace)
        return self._built[mode]

    def _adopt(self, mode: Mode, workspace: Workspace) -> None:
        """Connect one that has just been built."""
        commands = self._puzzle_commands
        if isinstance(workspace, PuzzleWorkspace):
            workspace.shared_commands = commands.possible
        if mode is Mode.MAKE:
            offers = ListOffers(self.puzzle, self.banner, partial(self.open_work, modified=True))
            offers.book_wanted.connect(lambda take, parts: self.book.ask_for_book(take, parts))
            self.make.list_added.connect(offers.consider)
            self.make.add_under_options(self.usual_bar)
            self.my_work.welcome_changed.connect(self.make.show_welcome)
            self.my_work.follow()
            self.make.paste_requested.connect(partial(commands.paste, expects_words=True))
            self.make.correction_requested.connect(commands.correct_grid)
        elif mode is Mode.PLAY:
            self.play.projector_requested.connect(self.set_projector)
        elif mode is Mode.SOLVE:
            self.solve.correction_requested.connect(commands.correct_grid)
            self.solve.overlay_requested.connect(self.sharing.save_key_over_picture)

    def _arrange(self) -> None:
        self.stack = QStackedWidget()
        notices = QVBoxLayout()
        notices.setContentsMargins(10, 0, 10, 0)
        notices.setSpacing(4)
        notices.addWidget(self.recovery_offer)
        notices.addWidget(self.banner)
        notices.addWidget(BusyBar(self.opening.job, tr("Reading…")))
        centre = QWidget()
        self.setCentralWidget(centre)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(notices)
        column.addWidget(self.stack, 1)

    def _connect_menus(self) -> None:
        menus = self.menus
        for action, command in (
            (menus.open, partial(self.carry_out, Command.OPEN)),
            (menus.my_work, self.my_work.browse),
            (menus.paste_puzzle, partial(self._puzzle_commands.paste, expects_words=False)),
            (menus.import_words, lambda: self.in_mode(Mode.MAKE, self.make.ask_for_list)),
            (menus.library, lambda: self.in_mode(Mode.MAKE, self.make.open_library)),
            (menus.add_sheet, lambda: self.in_mode(Mode.MAKE, self.make.ask_for_sheet)),
            (menus.new_book, self.new_book),
            (menus.add_puzzle, lambda: self.in_mode(Mode.MAKE, self.book.add_puzzle)),
            (menus.save, lambda: self.saving.save(self.session)),
            (menus.save_as, lambda: self.saving.save_as(self.session)),
            (menus.quit, self.close),
            (menus.undo, self._undo),
            (menus.redo, lambda: self.session.redo()),
            (menus.find, self._find),
            (menus.projector, lambda: self.set_projector(not self.isFullScreen())),
            (menus.help, partial(self._show_help, about=False)),
            (menus.about, partial(self._show_help, about=True)),
            *((action, partial(self.carry_out, key)) for key, action in self._actions.items()),
            *((menus.modes[mode], partial(self.show_mode, mode)) for mode in Mode),
            *((action, partial(self._zoom, steps)) for steps, action in menus.zooms.items()),
        ):
            action.triggered.connect(lambda _checked=False, command=command: command())
        menus.recent_chosen.connect(self.open_path)

    def _connect_parts(self) -> None:
        parts = (self.opening, self.saving, self.sharing, self.drop_guard, self._languages)
        for part in (*parts, self._puzzle_commands, self.usual_bar):
            part.announced.connect(self.banner.show_message)
        for session in self._sessions:
            session.changed.connect(self._follow_session)
        self.recovery.failed.connect(self._report_no_autosave)
        self.opening.saved_work_read.connect(self.open_work)
        self.sharing.handed_out.connect(self.my_work.keep)
        self.my_work.reprint_wanted.connect(self.sharing.reprint)
        self.my_work.announced.connect(self.banner.add_message)
        self.my_work.take = self._open_to_make

    def _open_to_make(self, work: Work, modified: bool) -> bool:
        if is_opened := self.open_work(work, modified=modified):
            self.show_mode(Mode.MAKE)
            self.banner.clear()
        return is_opened

    def carry_out(self, command: Command) -> None:
        if command is Command.OPEN:
            if path := self.opening.ask_for_file():
                self.open_path(path)
            return
        if command is Command.EXPORT:
            self._commit_typing()
        if action := self.workspace.commands().get(command):
            action()

    def show_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.banner.clear()
            self.set_projector(False)
        self.mode = mode
        self.stack.setCurrentWidget(self.workspace)
        self.menus.modes[mode].setChecked(True)
        self.workspace.first_focus.setFocus()
        self._follow_session()

    def in_mode(self, mode: Mode, command: Callable[[], object]) -> None:
        self.show_mode(mode)
        command()

    def show_solution(self) -> None:
        self.in_mode(Mode.SOLVE, self.solve.solve_all)

    def set_projector(self, wanted: bool) -> None:
        if wanted == self.menus.toolbar.isHidden():
            return
        if wanted:
            self.show_mode(Mode.PLAY)
            self._state_before_projector = self.windowState()
        self.menuBar().setVisible(not wanted)
        self.menus.toolbar.setVisible(not wanted)
        self.menus.projector.setChecked(wanted)
        self.play.set_projected(wanted)
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(full if wanted else self._state_before_projector)

    def _follow_session(self) -> None:
        session = self.session
        # Qt takes [*] for the place of its "modified" mark, and [*][*] for those characters.
        name = name_of(session).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Wordsearch Studio")
        self.setWindowModified(session.is_modified)
        self.menus.show_history(session.history.undo_label, session.history.redo_label)
        possible = self.workspace.commands()
        for command, action in self._actions.items():
            action.setEnabled(command in possible)

    def _undo(self) -> None:
        self.make.editing.reading.finish()  # A list that was just pasted is the last change.
        self.session.undo()

    def _commit_typing(self) -> None:
        for workspace in self._built.values():
            workspace.commit_typing()

    def _find(self) -> None:
        if self.mode is Mode.MAKE and self.work.value.is_book:
            self.book.focus_find()
        else:
            self.in_mode(Mode.SOLVE, self.solve.find_box.selectAll)

    def _zoom(self, steps: int) -> None:
        self.workspace.zoom(steps)

    def _show_help(self, about: bool) -> None:
        from wordsearch_gui.shell.help_dialog import HelpDialog

        run_dialog(HelpDialog(about, self))

    def _report_no_autosave(self, reason: str) -> None:
        text = tr("Autosave is not working, so save your work yourself. {reason}", reason=reason)
        self.banner.show_message(Message(text))

    def open_path(self, path: Path) -> None:
        self.opening.open_path(path, self.workspace.reader)

    def open_work(
        self, work: object, file: SavedFile | None = None, modified: bool = False
    ) -> bool:
        """Put it in the place of the open work of its kind, unless the teacher says no."""
        mode, home = next((mode, tab) for mode, tab in self._tabs.items() if tab.holds(work))
        if not self.saving.may_discard(home.kept):
            return False
        if file and not modified and file.has_changed():
            self.open_path(file.path)  # The answer was Save, and to this very file.
            return False
        if file and own_shelf().holds(file.path):
            file = None  # Save must ask for a name, so that the kept copy stays as it was printed.
        home.kept.open(work, file, modified=modified)
        if isinstance(work, Work) and work.is_book:
            self.book.maker.follow()
        if file:
            remember_file(file.path)
        if isinstance(work, Work) and work.document.progress.found:
            self.show_mode(Mode.PLAY)
        elif self.session is not home.kept:
            self.show_mode(mode)
        return True

    def new_book(self, files: Sequence[Path] = ()) -> None:
        self.show_mode(Mode.MAKE)
        self.book.ask_for_book(partial(self.open_work, modified=True), files=files)

    def open_lists(self, files: Sequence[Path]) -> None:
        if self.work.value.is_book:
            self.in_mode(Mode.MAKE, partial(self.book.add_from_lists, files))
        else:
            self.new_book(files)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if can_take(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # A dialog opened during the drop would hold up the program that was dragged from.
        QTimer.singleShot(0, self, partial(self._take_drop, copy_of(event.mimeData())))
        event.acceptProposedAction()

    def _take_drop(self, mime: QMimeData) -> None:
        self._puzzle_commands.take(mime, expects_words=self.mode is Mode.MAKE)

    def _restore_window(self) -> None:
        room = self.screen().availableSize()
        self.resize(min(1280, room.width() - 20), min(820, room.height() - 50))
        saved = preferences()
        if isinstance(geometry := saved.value("window/geometry"), QByteArray):
            self.restoreGeometry(geometry)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.drop_guard.watch(self.windowHandle())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(map(self.saving.may_discard, self._sessions)):
            event.ignore()
            return
        self.set_projector(False)
        saved = preferences()
        saved.setValue("window/geometry", self.saveGeometry())
        for workspace in self._built.values():
            workspace.save_layout(saved)
        self.recovery.close()
        self.my_work.close()
        stop_all_jobs()
        event.accept()
