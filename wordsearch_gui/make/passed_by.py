"""Says which of a book's puzzles a change for all did not reach, and offers to reach them."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.document import work_edits
from wordsearch_engine.document.work_edits import Options
from wordsearch_engine.handouts.results import puzzle_name
from wordsearch_engine.model.translation import tr
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.banner import Message, Remedy

_MOST_NAMED = 3


class PassedBy(QObject):
    announced = Signal(object)

    def __init__(self, session: PuzzleSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._offered_at: object = None
        session.changed.connect(self._withdraw_if_stale)

    def _state(self) -> object:
        work = self._session.work.value
        return work.current, work.design, work.document.recipe, work.document.sheet

    def report(self, options: Options) -> None:
        """These options have just been changed."""
        work = self._session.work.value
        numbers = work_edits.unlike_current(work, options) if self._session.edits_all else []
        if not numbers:
            return
        names = [puzzle_name(n + 1, work.documents[n]) for n in numbers[:_MOST_NAMED]]
        text = tr(
            "Puzzles that were edited by hand, or have their own options, stay as they were: "
            "{puzzles}",
            puzzles="; ".join(names) + "…" * (len(numbers) > _MOST_NAMED),
        )
        remedy = Remedy(tr("Change them too"), partial(self._change_all, options))
        self.announced.emit(Message(text, (remedy,), is_problem=False))
        self._offered_at = self._state()

    def _change_all(self, options: Options) -> None:
        work = self._session.work
        work.edit(work_edits.with_all_like_current(work.value, options), tr("Match the Others"))
        self._withdraw()

    def _withdraw_if_stale(self) -> None:
        if self._offered_at and self._offered_at != self._state():
            self._withdraw()

    def _withdraw(self) -> None:
        self._offered_at = None
        self.announced.emit(None)
