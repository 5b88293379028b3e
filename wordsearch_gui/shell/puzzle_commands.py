"""What Make, Play and Solve do alike, and how a puzzle from elsewhere reaches one of them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from wordsearch_engine.document.document import Made, document_from, scan_of
from wordsearch_engine.document.edits import with_corrections
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import is_empty
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export.sharing import Sharing
from wordsearch_gui.opening.opening import Opening
from wordsearch_gui.opening.transfers import local_files, may_be_grid, picture_bytes
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.recent_files import remember_file
from wordsearch_gui.session.starting_points import blank_document, blank_work
from wordsearch_gui.shell.frame import Frame
from wordsearch_gui.shell.modes import Mode
from wordsearch_gui.widgets.banner import Message
from wordsearch_gui.widgets.modal import run_dialog
from wordsearch_gui.widgets.workspace import Command, Commands


class PuzzleCommands(QObject):
    announced = Signal(object)

    def __init__(
        self, frame: Frame, session: PuzzleSession, opening: Opening, sharing: Sharing
    ) -> None:
        super().__init__(session)
        self._frame, self._session = frame, session
        self._opening, self._sharing = opening, sharing
        opening.take_draft = self._open_draft
        opening.list_found.connect(self._open_list)

    def possible(self) -> Commands:
        document = self._session.value
        commands: Commands = {
            Command.NEW: self._new,
            Command.PASTE: partial(self.paste, expects_words=self._frame.mode is Mode.MAKE),
        }
        if not all(map(is_empty, self._session.work.value.documents)):
            commands[Command.EXPORT] = self._sharing.export
        if document.puzzle:
            commands[Command.COPY_PICTURE] = self._copy_picture
        if document.puzzle and document.is_word_search:
            commands[Command.COPY_TABLE] = self._sharing.copy_table
        if isinstance(document, Made):
            commands[Command.SHUFFLE] = self._frame.make.shuffle
        return commands

    def _new(self) -> None:
        if self._frame.open_work(blank_work()):
            self._frame.show_mode(Mode.MAKE)

    def _copy_picture(self) -> None:
        is_making = self._frame.mode is Mode.MAKE
        shown = self._frame.make.shows_answers if is_making else self._frame.mode is Mode.SOLVE
        self._sharing.copy_picture(answers=shown)

    def paste(self, expects_words: bool) -> None:
        if mime := QGuiApplication.clipboard().mimeData():
            self.take(mime, expects_words)

    def take(self, mime: QMimeData, expects_words: bool) -> None:
        """Whatever was pasted or dropped."""
        files = local_files(mime)
        if len(files) > 1:
            self._frame.open_lists(files)
        elif files:
            self._frame.open_path(files[0])
        elif picture := picture_bytes(mime):
            self._opening.open_data(picture)
        elif not mime.text().strip():
            self.announced.emit(Message(tr("Copy some words, a grid or a picture first.")))
        elif expects_words and not may_be_grid(mime.text()):
            self.announced.emit(None)
            self._frame.make.add_text(mime.text(), mime.html())
        else:
            self._opening.open_data(mime.text().encode(errors="replace"))

    def _open_draft(self, draft: Draft, source: Path | None, took_work: bool) -> bool:
        """False if the teacher would rather keep what is open."""
        try:
            document = document_from(draft)
        except InputError as refusal:
            self.announced.emit(Message(refusal.message))
            return True
        work = self._session.work.value
        if work.is_book and is_empty(work.document):  # The page was added to hold this.
            sheet = replace(work.document.sheet, title=draft.title or work.document.sheet.title)
            self._session.work.edit(
                work.with_document(replace(document, sheet=sheet)), tr("Add Puzzle")
            )
            return True
        sheet = replace(blank_document().sheet, title=draft.title)
        if not self._frame.open_work(Work.of(replace(document, sheet=sheet)), modified=took_work):
            return False
        if source:
            remember_file(source)
        # Someone who scans a worksheet wants its key, unless the class is already playing.
        if not draft.entries or (draft.picture and self._frame.mode is not Mode.PLAY):
            self._frame.show_solution()
        elif self._frame.mode is not Mode.SOLVE:
            self._frame.show_mode(Mode.PLAY)
        return True

    def _open_list(self, data: bytes, name: str) -> None:
        self._frame.show_mode(Mode.MAKE)
        self._frame.make.review_list(data, name)

    def correct_grid(self) -> None:
        from wordsearch_gui.opening.review_dialog import ReviewDialog

        session = self._session
        document = session.value
        if document.puzzle is None:
            return
        picture, title = scan_of(document), document.sheet.title
        draft = Draft(document.puzzle.grid, document.recipe.entries, title, picture=picture)
        dialog = ReviewDialog(picture.image if picture else b"", "", draft, self._frame.make)
        if run_dialog(dialog) and dialog.draft:
            session.edit(with_corrections(document, dialog.draft), tr("Correct Grid"))
