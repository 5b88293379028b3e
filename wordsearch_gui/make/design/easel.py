"""One queue for everything that Make draws, so that one warm worker serves it all."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject

from wordsearch_engine.model.errors import InputError
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.design.book_places import BookPlaces


@dataclass(frozen=True)
class Commission:
    work: Callable[..., object]
    """Runs in the worker: a top-level function, or a partial of one."""
    deliver: Callable[[Any], None]
    refuse: Callable[[InputError], None]


class Easel(QObject):
    """Never interrupts a drawing: that could kill the worker, and a new one is slow to start."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.has_drawn = False
        self._waiting: dict[Hashable, Commission] = {}
        self._current: Commission | None = None
        self.book_places = BookPlaces(self)
        self._job = Job(self, draws=True)
        self._job.succeeded.connect(self._finish)
        self._job.failed.connect(self._finish)

    @property
    def is_busy(self) -> bool:
        return self._current is not None

    def ask(self, name: Hashable, commission: Commission, *, urgent: bool = False) -> None:
        """It takes the place of any of the same name that is still waiting."""
        if urgent:
            self._waiting = {name: commission} | self._waiting
        self._waiting[name] = commission
        self._start_next()

    def withdraw(self, name: Hashable) -> None:
        self._waiting.pop(name, None)

    def _start_next(self) -> None:
        if self._waiting and not self.is_busy:
            self._current = self._waiting.pop(next(iter(self._waiting)))
            self._job.start(self._current.work)

    def _finish(self, result: object) -> None:
        done, self._current, self.has_drawn = self._current, None, True
        self._start_next()
        if done and isinstance(result, InputError):
            done.refuse(result)
        elif done:
            done.deliver(result)
