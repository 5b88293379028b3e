"""Whatever is opened, dropped or pasted: read it in the background, then see it to its place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.saved_work import is_saved_work
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.opening.reading import read_anything, read_bytes
from wordsearch_gui.session.recent_files import recent_folder
from wordsearch_gui.session.saved_file import SavedFile
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.modal import run_dialog

Reader = Callable[..., object]

_ENDINGS = (
    "wordsearch txt csv tsv xlsx ods docx odt rtf html ipuz json pdf png jpg jpeg heic heif gcg"
)


class Opening(QObject):
    saved_work_read = Signal(object, object)
    """Work that is ready, and its SavedFile if Save should write to it."""
    list_found = Signal(bytes, str)
    announced = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.job = Job(self)
        self.take_draft: Callable[[Draft, Path | None, bool], bool] = lambda *_: True
        """Given a draft, its path and whether work went into it. False returns to the review."""
        self._window = window
        self._data = b""
        self._path: Path | None = None
        self._reader: Reader | None = None
        self.job.succeeded.connect(self._route)
        self.job.failed.connect(self._refuse)

    @property
    def _name(self) -> str:
        return self._path.name if self._path else ""

    def ask_for_file(self) -> Path | None:
        endings = " ".join(f"*.{ending}" for ending in _ENDINGS.split())
        kinds = f"{tr('Puzzles, lists and pictures')} ({endings});;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), recent_folder(), kinds)
        return Path(name) if name else None

    def open_path(self, path: Path, reader: Reader | None = None) -> None:
        self._data, self._path, self._reader = b"", path, reader
        self.job.start(read_bytes, path.absolute())

    def open_data(
        self, data: bytes, path: Path | None = None, reader: Reader | None = None
    ) -> None:
        self._data, self._path = data, path
        self.announced.emit(None)
        self.job.start(reader or read_anything, data, self._name)

    def _route(self, opened: object) -> None:
        if isinstance(opened, bytes):
            self.open_data(opened, self._path, self._reader)
        elif not isinstance(opened, Draft):
            # Save must never write our format over a board that was opened from text.
            path = self._path if is_saved_work(self._data) else None
            self.saved_work_read.emit(opened, path and SavedFile.holding(path, self._data))
        elif opened.may_be_list:
            as_list = partial(self.list_found.emit, self._data, self._name)
            as_grid = partial(self._review, opened)
            remedies = (Remedy(tr("A word list"), as_list), Remedy(tr("A puzzle's grid"), as_grid))
            question = tr("These lines could be a word list or a puzzle's grid. Which are they?")
            self.announced.emit(Message(question, remedies, is_problem=False))
        else:
            self._review(opened)

    def _refuse(self, refusal: InputError) -> None:
        from wordsearch_engine.importers.scan import is_scan

        has_no_grid = refusal.code == "no_grid" and bool(self._data.strip())
        if refusal.code == "ragged_row" or (has_no_grid and is_scan(self._data)):
            self._review(None, refusal.message)
        elif has_no_grid:
            self.list_found.emit(self._data, self._name)
        else:
            name = self._name
            named = tr("{name}: {reason}", name=name, reason=refusal.message)
            self.announced.emit(Message(refusal.message if name in refusal.message else named))

    def _review(self, draft: Draft | None, problem: str = "") -> None:
        from wordsearch_gui.opening.review_dialog import ReviewDialog

        self.announced.emit(None)
        dialog = ReviewDialog(self._data, self._name, draft, self._window, problem)

        def hand_over() -> bool:
            if (accepted := dialog.draft) is None:
                return False
            took_work = accepted.picture is not None or accepted != draft
            return self.take_draft(accepted, self._path, took_work)

        run_dialog(dialog, hand_over)
        if dialog.wants_list:
            self.list_found.emit(self._data, self._name)
