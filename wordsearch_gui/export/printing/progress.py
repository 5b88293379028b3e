"""The dialog that shows how far printing has come, and offers Cancel while that can be kept."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.jobs.job import Job

_T = TypeVar("_T")


class CancelledError(Exception):
    pass


class PrintProgress(QProgressDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Getting the pages ready to print…"), tr("Cancel"), 0, 0, parent)
        self.setWindowTitle(tr("Print"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setAutoReset(False)
        self._can_cancel = True
        self.show()

    def wait_for(self, function: Callable[..., _T], *args: object) -> _T:
        """Run it in a worker process."""
        job, loop = Job(self, draws=True), QEventLoop()
        outcomes: list[Any] = []
        for signal in (job.succeeded, job.failed):
            signal.connect(outcomes.append)
            signal.connect(loop.quit)
        # Queued, since a modal progress dialog runs the event loop whenever its value is set.
        job.progressed.connect(self.advance, Qt.ConnectionType.QueuedConnection)
        self.canceled.connect(loop.quit)
        job.start(function, *args)
        loop.exec()
        job.cancel()
        if self.wasCanceled() or not outcomes:
            raise CancelledError
        if isinstance(outcomes[0], InputError):
            raise outcomes[0]
        result: _T = outcomes[0]
        return result

    def stop_offering_cancel(self) -> None:
        QCoreApplication.processEvents()  # A click that is on its way still counts.
        if self.wasCanceled():
            raise CancelledError
        self._can_cancel = False
        self.setCancelButton(None)
        self.setLabelText(tr("Sending the pages to the printer…"))

    def reject(self) -> None:
        if self._can_cancel:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._can_cancel:
            super().closeEvent(event)
        else:
            event.ignore()

    def advance(self, done: int, total: int) -> None:
        """It also lets the window repaint."""
        if not self.wasCanceled():
            self.setMaximum(total)
            self.setValue(done)
