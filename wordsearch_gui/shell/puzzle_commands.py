"""What Make, Play and Solve do alike, and how a puzzle from elsewhere reaches one of them."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from wordsearch_engine.document.document import Made, document_from, scan_of
from wordsearch_engine.document.edits import with_corrections
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import is_empty
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.opening.transfers import local_files, may_be_grid, picture_bytes
from wordsearch_gui.session.recent_files import remember_file
from wordsearch_gui.session.starting_points import blank_document
from wordsearch_gui.shell.list_offers import ListOffers
from wordsearch_gui.shell.modes import Mode
from wordsearch_gui.widgets.banner import Message
from wordsearch_gui.widgets.modal import run_dialog
from wordsearch_gui.widgets.workspace import Command, Commands, PuzzleWorkspace, Workspace

if TYPE_CHECKING:
    from wordsearch_gui.shell.main_window import MainWindow


class PuzzleCommands(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        window.opening.take_draft = self._open_draft
        window.opening.list_found.connect(self._open_list)

    def adopt(self, mode: Mode, workspace: Workspace) -> None:
        """Connect one that has just been built."""
        window = self._window
        if isinstance(workspace, PuzzleWorkspace):
            workspace.shared_commands = self._possible
        if mode is Mode.MAKE:
            window.make.words.box.paste_requested.connect(partial(self.paste, expects_words=True))
            window.make.editing.list_added.connect(ListOffers(window).consider)
            window.make.correction_requested.connect(self._correct_grid)
        elif mode is Mode.PLAY:
            window.play.projector_requested.connect(window.set_projector)
        elif mode is Mode.SOLVE:
            window.solve.correction_requested.connect(self._correct_grid)
            window.solve.overlay_requested.connect(window.sharing.save_key_over_picture)

    def _possible(self) -> Commands:
        window, document = self._window, self._window.puzzle.value
        commands: Commands = {
            Command.NEW: self._new,
            Command.PASTE: partial(self.paste, expects_words=window.mode is Mode.MAKE),
        }
        if any(each.puzzle or each.recipe.entries for each in window.work.value.documents):
            commands[Command.EXPORT] = window.sharing.export
        if document.puzzle:
            commands[Command.COPY_PICTURE] = self._copy_picture
            commands[Command.COPY_TABLE] = window.sharing.copy_table
        if isinstance(document, Made):
            commands[Command.SHUFFLE] = window.make.shuffle
        return commands

    def _new(self) -> None:
        if self._window.open_work(Work.of(blank_document())):
            self._window.show_mode(Mode.MAKE)

    def _copy_picture(self) -> None:
        window = self._window
        is_making = window.mode is Mode.MAKE
        shown = window.make.shows_answers if is_making else window.mode is Mode.SOLVE
        window.sharing.copy_picture(answers=shown)

    def paste(self, expects_words: bool) -> None:
        if mime := QGuiApplication.clipboard().mimeData():
            self.take(mime, expects_words)

    def take(self, mime: QMimeData, expects_words: bool) -> None:
        """Whatever was pasted or dropped."""
        window = self._window
        files = local_files(mime)
        if len(files) > 1 and window.work.value.is_book:
            window.in_mode(Mode.MAKE, partial(window.book.add_from_lists, files))
        elif len(files) > 1:
            window.new_book(files)
        elif files:
            window.open_path(files[0])
        elif picture := picture_bytes(mime):
            window.opening.open_data(picture)
        elif not mime.text().strip():
            window.banner.show_message(Message(tr("Copy some words, a grid or a picture first.")))
        elif expects_words and not may_be_grid(mime.text()):
            window.banner.clear()
            window.make.editing.add_text(mime.text(), mime.html())
        else:
            window.opening.open_data(mime.text().encode(errors="replace"))

    def _open_draft(self, draft: Draft, source: Path | None, took_work: bool) -> bool:
        """False if the teacher would rather keep what is open."""
        window = self._window
        try:
            document = document_from(draft)
        except InputError as refusal:
            window.banner.show_message(Message(refusal.message))
            return True
        work = window.work.value
        if work.is_book and is_empty(work.document):  # The page was added to hold this.
            sheet = replace(work.document.sheet, title=draft.title or work.document.sheet.title)
            window.work.edit(work.with_document(replace(document, sheet=sheet)), tr("Add Puzzle"))
            return True
        sheet = replace(blank_document().sheet, title=draft.title)
        if not window.open_work(Work.of(replace(document, sheet=sheet)), modified=took_work):
            return False
        if source:
            remember_file(source)
        # Someone who scans a worksheet wants its key, unless the class is already playing.
        if not draft.entries or (draft.picture and window.mode is not Mode.PLAY):
            window.in_mode(Mode.SOLVE, window.solve.solve_all)
        elif window.mode is not Mode.SOLVE:
            window.show_mode(Mode.PLAY)
        return True

    def _open_list(self, data: bytes, name: str) -> None:
        self._window.in_mode(Mode.MAKE, partial(self._window.make.editing.review_list, data, name))

    def _correct_grid(self) -> None:
        from wordsearch_gui.opening.review_dialog import ReviewDialog

        session = self._window.puzzle
        document = session.value
        if document.puzzle is None:
            return
        picture, title = scan_of(document), document.sheet.title
        draft = Draft(document.puzzle.grid, document.recipe.entries, title, picture=picture)
        dialog = ReviewDialog(picture.image if picture else b"", "", draft, self._window)
        if run_dialog(dialog) and dialog.draft:
            session.edit(with_corrections(document, dialog.draft), tr("Correct Grid"))
