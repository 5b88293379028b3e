"""Says which of a work's sheets a change did not reach, and offers to reach them."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.document import work_edits
from wordsearch_engine.document.work_edits import Options
from wordsearch_engine.handouts.results import puzzle_name
from wordsearch_engine.model.translation import tr
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.banner import Message, Remedy

_MOST_NAMED = 3
_FOR_A_WHOLE_PACK = ("level", "lower_case")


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
        if not work.book:
            recipe = [name for name in options.recipe if name in _FOR_A_WHOLE_PACK]
            options = Options(recipe, [name for name in options.sheet if name != "bank"])
        numbers = work_edits.unlike_current(work, options) if self._session.edits_all else []
        if numbers and work.book:
            self._offer(self._about_book(numbers), options)
        elif numbers:
            self._offer(tr("Other sheets of this list stay as they were."), options)

    def _about_book(self, numbers: list[int]) -> str:
        work = self._session.work.value
        names = [puzzle_name(n + 1, work.documents[n]) for n in numbers[:_MOST_NAMED]]
        return tr(
            "Puzzles that were edited by hand, or have their own options, stay as they were: "
            "{puzzles}",
            puzzles="; ".join(names) + "…" * (len(numbers) > _MOST_NAMED),
        )

    def _offer(self, text: str, options: Options) -> None:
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
