"""Autosaved copies of unsaved work, which outlive the program only if it does not close."""

import contextlib
import uuid
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.storage.saved_work import ENDING, dumps
from wordsearch_gui.jobs.waiting import on_disk
from wordsearch_gui.session.preferences import data_folder
from wordsearch_gui.session.saved_file import SavedFile
from wordsearch_gui.session.session import Session

_PAUSE_MILLISECONDS = 1000
_ORIGIN = ".origin"
"""Beside a copy, and names the file that its work came from."""


class Recovery(QObject):
    """Each running window holds a lock, which is how its copies are told from abandoned ones."""

    failed = Signal(str)
    _unwritten = Signal(str)

    def __init__(self, sessions: list[Session[Any]], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._sessions = sessions
        self._folder = data_folder() / "recovery"
        self._name = uuid.uuid4().hex
        self._has_failed = False
        with contextlib.suppress(OSError):  # The first autosave reports it.
            self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock_for(self._name)
        self._lock.tryLock(0)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._begin)
        self._saving: Future[None] | None = None
        self._unwritten.connect(self._try_again)
        for session in sessions:
            session.changed.connect(self._schedule)
            session.typed.connect(self._schedule)

    def abandoned(self) -> list[Path]:
        """Copies whose program is no longer running, newest first."""
        copies = []
        for path in self._folder.glob(f"*{ENDING}"):
            lock = self._lock_for(path.name.partition("-")[0])
            if lock.tryLock(0):
                lock.unlock()
                copies.append(path)
        return sorted(copies, key=lambda path: -path.stat().st_mtime)

    @staticmethod
    def origin_of(copy: Path) -> SavedFile | None:
        try:
            return SavedFile.from_note(read_file(copy.with_suffix(_ORIGIN)))
        except InputError:
            return None

    def save_now(self) -> None:
        self._timer.stop()
        self._start().result()

    def _begin(self) -> None:
        if self._saving and not self._saving.done():
            self._timer.start()
        else:
            self._start()

    def _start(self) -> Future[None]:
        works = [(session.unsaved, session.file) for session in self._sessions]
        self._saving = on_disk(partial(self._save, works))
        return self._saving

    def _save(self, works: list[tuple[Any, SavedFile | None]]) -> None:
        """Not on the window's thread."""
        for number, (work, origin) in enumerate(works):
            path = self._copy(number)
            if work is None:
                self.discard(path)
                continue
            files = {path: dumps(work)}
            if origin != self.origin_of(path):
                files[path.with_suffix(_ORIGIN)] = origin.note() if origin else b""
            try:
                write_files(files)
            except InputError as error:
                self._unwritten.emit(error.message)

    def _try_again(self, reason: str) -> None:
        self._timer.start()  # On Windows, a program that is reading the last copy blocks this.
        if not self._has_failed:
            self._has_failed = True
            self.failed.emit(reason)

    def close(self) -> None:
        self._timer.stop()
        if self._saving:
            self._saving.result()
        for number in range(len(self._sessions)):
            self.discard(self._copy(number))
        self._lock.unlock()

    @staticmethod
    def discard(path: Path) -> None:
        for file in (path, path.with_suffix(_ORIGIN)):
            with contextlib.suppress(OSError):
                file.unlink()

    def _schedule(self) -> None:
        # Not restarted by each edit, or steady typing would never be saved.
        if not self._timer.isActive():
            self._timer.start()

    def _copy(self, number: int) -> Path:
        return self._folder / f"{self._name}-{number}{ENDING}"

    def _lock_for(self, name: str) -> QLockFile:
        lock = QLockFile(str(self._folder / f"{name}.lock"))
        lock.setStaleLockTime(0)
        return lock
