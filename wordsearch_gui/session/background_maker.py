from PySide6.QtCore import QObject, Signal

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.results import Outcome, make_each, with_outcomes
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.recipe import Recipe
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.session.session import Session

_BATCH = 8
"""Few, since the window waits while their grids are unpickled."""


class BackgroundMaker(QObject):
    """Makes, a few at a time, those of a work's sheets that are not on show."""

    changed = Signal()

    def __init__(self, session: Session[Work], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.job = Job(self)
        self._session = session
        self._refusals: dict[Recipe, InputError] = {}
        self._batch: list[Recipe] = []
        session.changed.connect(self.follow)
        self.job.succeeded.connect(self._deliver)
        self.job.failed.connect(self._give_up)

    def refusal_of(self, document: Document) -> InputError | None:
        if document.result or not self._refusals:
            return None
        return self._refusals.get(document.recipe)

    def follow(self) -> None:
        batch = self._next_batch()
        if batch and batch != self._batch:
            self.job.start(make_each, batch)
        elif not batch:
            self.job.cancel()
        self._batch = batch
        self.changed.emit()

    def _next_batch(self) -> list[Recipe]:
        work, batch = self._session.value, []
        if len(work.documents) == 1:
            self._refusals.clear()
        for number, document in enumerate(work.documents):
            is_waiting = document.result is None and not self.refusal_of(document)
            if is_waiting and number != work.current:
                batch.append(document.recipe)
                if len(batch) == _BATCH:
                    break
        return batch

    def _deliver(self, results: list[Outcome]) -> None:
        outcomes, self._batch = dict(zip(self._batch, results, strict=True)), []
        for recipe, outcome in outcomes.items():
            if isinstance(outcome, InputError):
                self._refusals[recipe] = outcome
        self._session.amend(lambda work: with_outcomes(work, outcomes))

    def _give_up(self, refusal: InputError) -> None:
        self._deliver([refusal] * len(self._batch))
