"""Reading and writing files on a thread, since a school's network drive can take seconds."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer

from wordsearch_gui.jobs.collector import collect_on_this_thread

_T = TypeVar("_T")
_POLL_MILLISECONDS = 2


@cache
def _disk() -> ThreadPoolExecutor:
    collect_on_this_thread()
    return ThreadPoolExecutor(1)  # One, so that things are done in the order that they were asked.


def on_disk(work: Callable[[], _T]) -> Future[_T]:
    return _disk().submit(work)


def while_painting(work: Callable[[], _T]) -> _T:
    """Its result or its error. Meanwhile the window is drawn, and clicks and keys wait."""
    future, loop, timer = on_disk(work), QEventLoop(), QTimer(interval=_POLL_MILLISECONDS)
    timer.timeout.connect(lambda: loop.quit() if future.done() else None)
    timer.start()
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    timer.stop()
    return future.result()
