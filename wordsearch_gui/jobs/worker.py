"""The child process. It imports no Qt, so that it starts quickly."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from enum import Enum, auto
from multiprocessing.connection import Connection
from typing import Any

from wordsearch_engine.model.errors import InputError

CANCEL = None
_REPORT_SECONDS = 0.03
_NICENESS = 5


class Reply(Enum):
    PROGRESS = auto()
    DONE = auto()
    REFUSED = auto()
    CRASHED = auto()
    CANCELLED = auto()
    LOST = auto()


class _Cancelled(BaseException):
    """Not an Exception, so that a reader's catch-all cannot take it for a damaged file."""


def serve(connection: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # Windows favours the window in front by itself.
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)  # On two cores, three busy workers would hold up the window.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            request = connection.recv()
            if request is not CANCEL:  # A cancel may cross with the result of its job.
                connection.send(_perform(connection, *request))
    except (EOFError, OSError):
        return


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _perform(
    connection: "Connection[Any, Any]", function: Any, args: Any, kwargs: Any
) -> tuple[Reply, object]:
    last_report = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() - last_report >= _REPORT_SECONDS:
            if connection.poll():
                raise _Cancelled
            connection.send((Reply.PROGRESS, (done, total)))
            last_report = time.monotonic()

    try:
        return Reply.DONE, function(*args, **kwargs, report=report)
    except _Cancelled:
        return Reply.CANCELLED, None
    except InputError as refusal:
        return Reply.REFUSED, refusal
    except Exception:
        return Reply.CRASHED, traceback.format_exc()
