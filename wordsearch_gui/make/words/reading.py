"""Reads what is typed or pasted, in the order that it came. A long list is read in a Job."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.model.errors import InputError
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.words.reading_work import read_list

# Less than this is read within a frame, and sooner than a job could answer.
_MOST_LINES_AT_ONCE = 40
_MOST_CHARACTERS_AT_ONCE = 2000


class ListReading(QObject):
    read = Signal(object, str, str)
    """The list, with the text and the HTML that it came from."""
    refused = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[tuple[str, str]] = deque()
        self._job = Job(self)
        self._job.succeeded.connect(self._deliver)
        self._job.failed.connect(self._deliver)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def add(self, text: str, html: str) -> None:
        self._waiting.append((text, html))
        self._carry_on()

    def finish(self) -> None:
        """Reads all that waits here and now, for a command that must come after it."""
        self._job.cancel()
        while self._waiting:
            self._read_next()

    def _carry_on(self) -> None:
        while self._waiting and not self._job.is_busy:
            text = self._waiting[0][0]
            if text.count("\n") > _MOST_LINES_AT_ONCE or len(text) > _MOST_CHARACTERS_AT_ONCE:
                self._job.start(read_list, text)
            else:
                self._read_next()

    def _read_next(self) -> None:
        outcome: object
        try:
            outcome = read_list(self._waiting[0][0])
        except InputError as refusal:
            outcome = refusal
        self._report(outcome)

    def _deliver(self, outcome: object) -> None:
        self._report(outcome)
        self._carry_on()

    def _report(self, outcome: object) -> None:
        text, html = self._waiting.popleft()
        if isinstance(outcome, InputError):
            self.refused.emit(outcome)
        else:
            self.read.emit(outcome, text, html)
