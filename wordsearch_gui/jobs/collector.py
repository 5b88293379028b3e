"""Python collects garbage on whichever thread is running, and a widget dies safely on only one."""

import gc
from functools import cache

from PySide6.QtCore import QCoreApplication, QTimer

_MILLISECONDS = 100
_YOUNG, _MIDDLE, _OLD = 700, 10, 30
"""Objects before a collection, and then collections of each age before one of the next."""


@cache
def collect_on_this_thread() -> None:
    """Call it on the window's thread, before starting any other."""
    gc.disable()
    timer = QTimer(QCoreApplication.instance(), interval=_MILLISECONDS)
    timer.timeout.connect(_collect_if_due)
    timer.start()


def _collect_if_due() -> None:
    young, middle, old = gc.get_count()
    if young > _YOUNG:
        gc.collect(2 if old > _OLD else 1 if middle > _MIDDLE else 0)
