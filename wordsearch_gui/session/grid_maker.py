from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.edits import with_result
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Result
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import CORES
from wordsearch_gui.jobs.race import Race
from wordsearch_gui.session.puzzle_session import PuzzleSession

_SEEDS_PER_CORE = 12


class GridMaker(QObject):
    """Keeps a session's result following its recipe."""

    changed = Signal()

    def __init__(self, session: PuzzleSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.refusal: InputError | None = None
        self.job = Race(self)
        self._session = session
        self._recipe: Recipe | None = None
        self._exhausted: InputError | None = None
        """The refusal that further seeds are being tried for."""
        self._seeds_tried = 0
        session.changed.connect(self._follow)
        self.job.succeeded.connect(self._deliver)
        self.job.failed.connect(self._refuse)
        self.job.cancelled.connect(self._note_stop)
        self._follow()

    def try_again(self) -> None:
        self._recipe = None
        self._follow()

    def keep_trying(self) -> None:
        """Try the seeds that follow the recipe's, on every core. The one that fits is kept."""
        if self._recipe is None or self.refusal is None:
            return
        first, count = self._recipe.seed + self._seeds_tried + 1, _SEEDS_PER_CORE * CORES
        self._seeds_tried += count
        self._exhausted, self.refusal = self._exhausted or self.refusal, None
        recipes = [replace(self._recipe, seed=seed) for seed in range(first, first + count)]
        self.job.race(make_result, recipes)
        self.changed.emit()

    def _follow(self) -> None:
        document = self._session.value
        wanted = document.recipe if document.result is None and document.recipe.entries else None
        if wanted != self._recipe:
            self._recipe, self.refusal = wanted, None
            self._exhausted, self._seeds_tried = None, 0
            if wanted:
                self.job.start(make_result, wanted)
            else:
                self.job.cancel()
        self.changed.emit()

    def _deliver(self, result: Result) -> None:
        if self._exhausted and result.seed is not None:
            document = self._session.value
            reseeded = replace(document, recipe=replace(document.recipe, seed=result.seed))
            self._session.edit(with_result(reseeded, result), tr("Keep Trying"))
        else:
            self._session.amend(lambda document: with_result(document, result))

    def _refuse(self, refusal: InputError) -> None:
        if self._exhausted and refusal.code != "worker_stopped":
            message = trn(
                "{n} more try found no way to fit the words either.",
                "{n} more tries found no way to fit the words either.",
                self._seeds_tried,
            )
            refusal = InputError(
                self._exhausted.code, message, None, self._exhausted.suggested_size
            )
        self.refusal = refusal
        self.changed.emit()

    def _note_stop(self) -> None:
        if self._recipe:
            self.refusal = self._exhausted or InputError("cancelled", tr("The search was stopped."))
            self.changed.emit()
