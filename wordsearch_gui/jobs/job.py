"""The one path for background work, its progress and its errors."""

import atexit
import sys
import threading
import time
from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QObject, QThread, QThreadPool, Signal

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.jobs.collector import collect_on_this_thread
from wordsearch_gui.jobs.processes import ProcessPool, WorkerProcess
from wordsearch_gui.jobs.worker import CANCEL, Reply

_POLL_SECONDS = 0.02
_GRACE_SECONDS = 0.1
CORES = QThread.idealThreadCount()
# A thread only waits on its process, so a search on every core leaves some for other work.
_MAX_THREADS = CORES + 4


class WorkerError(Exception):
    """An unexpected error in a child process, carrying that process's traceback."""


class _Runner(QObject):
    """Outlives every Job, so that a thread never signals a deleted object."""

    replied = Signal(object, object, object)

    def __init__(self) -> None:
        super().__init__()
        collect_on_this_thread()
        self.processes = ProcessPool()
        self.drawing_processes = ProcessPool()
        self.threads = QThreadPool(self, maxThreadCount=_MAX_THREADS)
        self.closing = threading.Event()
        atexit.register(stop_all_jobs)


@cache
def _runner() -> _Runner:
    return _Runner()


def stop_all_jobs() -> None:
    """End every job and child process at once."""
    runner = _runner()
    runner.closing.set()
    runner.threads.waitForDone()
    runner.processes.stop_idle()
    runner.drawing_processes.stop_idle()
    runner.closing.clear()


class _Task:
    """Not a QRunnable: PySide never frees one that ends before `QThreadPool.start` returns."""

    def __init__(self, request: object, cancelled: threading.Event, processes: ProcessPool) -> None:
        self._processes = processes
        self._request = request
        self._cancelled = cancelled
        self._runner = _runner()

    def run(self) -> None:
        if self._cancelled.is_set():
            return
        worker = None
        outcome: tuple[Reply, object]
        try:
            worker = self._processes.borrow()
            worker.connection.send(self._request)
            outcome = self._wait(worker)
        except (EOFError, OSError):
            outcome = Reply.LOST, None
        except Exception as error:
            outcome = Reply.CRASHED, repr(error)
        if worker and outcome[0] in (Reply.LOST, Reply.CRASHED):
            worker.stop()
        elif worker:
            self._processes.give_back(worker)
        self._runner.replied.emit(self._cancelled, *outcome)

    def _wait(self, worker: WorkerProcess) -> tuple[Reply, object]:
        """A cancelled job is asked to stop, which keeps its process, and is killed if it won't."""
        deadline = None
        while not self._runner.closing.is_set():
            if self._cancelled.is_set() and deadline is None:
                worker.connection.send(CANCEL)
                deadline = time.monotonic() + _GRACE_SECONDS
            if worker.connection.poll(_POLL_SECONDS):
                reply, value = worker.connection.recv()
                if reply is not Reply.PROGRESS:
                    return reply, value
                self._runner.replied.emit(self._cancelled, reply, value)
            if deadline is not None and time.monotonic() > deadline:
                break
        return Reply.LOST, None


class Job(QObject):
    """Runs one function at a time in a child process. Starting again drops the earlier result."""

    succeeded = Signal(object)
    failed = Signal(object)
    progressed = Signal(int, int)
    busy_changed = Signal(bool)
    cancelled = Signal()

    def __init__(self, parent: QObject | None = None, *, draws: bool = False) -> None:
        """A job that `draws` gets a process that has done so before, with Qt and fonts loaded."""
        super().__init__(parent)
        self._processes = _runner().drawing_processes if draws else _runner().processes
        # Holds the running task's cancel flag, which also tells its replies from stale ones.
        self._running: list[threading.Event] = []
        self.destroyed.connect(partial(_abandon, self._running))
        _runner().replied.connect(self._receive)

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    def start(self, function: Callable[..., object], /, *args: object, **kwargs: object) -> None:
        """Call a top-level `function(*args, **kwargs, report=...)`. Everything must pickle."""
        was_busy = self.is_busy
        _abandon(self._running)
        flag = threading.Event()
        self._running.append(flag)
        _runner().threads.start(_Task((function, args, kwargs), flag, self._processes).run)
        if not was_busy:
            self.busy_changed.emit(True)

    def cancel(self) -> None:
        if self.is_busy:
            _abandon(self._running)
            self.busy_changed.emit(False)
            self.cancelled.emit()

    def _receive(self, flag: threading.Event, reply: Reply, value: object) -> None:
        if flag not in self._running:
            return
        if reply is Reply.PROGRESS and isinstance(value, tuple):
            self.progressed.emit(*value)
            return
        self._running.clear()
        self.busy_changed.emit(False)
        if reply is Reply.DONE:
            self.succeeded.emit(value)
        elif reply is Reply.REFUSED:
            self.failed.emit(value)
        else:
            message = tr("The background work stopped unexpectedly. Nothing is lost; try again.")
            self.failed.emit(InputError("worker_stopped", message))
            if reply is Reply.CRASHED:
                sys.excepthook(WorkerError, WorkerError(value), None)


def _abandon(running: list[threading.Event], *_: object) -> None:
    while running:
        running.pop().set()
