from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_edit
from wordsearch_gui.session.session import Session


class PuzzleSession(QObject):
    """The current puzzle of an open work, for the parts of the window that see only one."""

    changed = Signal()
    typing_must_end = Signal()

    def __init__(self, work: Session[Work], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.work = work
        self.edits_all = True
        """Whether a change of options is for every puzzle of the work, or for this one."""
        work.changed.connect(self.changed)

    @property
    def value(self) -> Document:
        return self.work.value.document

    def edit(self, document: Document, label: str, merge: str = "") -> None:
        work = with_edit(self.work.value, document, for_all=self.edits_all)
        self.work.edit(work, label, merge and f"{work.current} {merge}")

    def amend(self, change: Callable[[Document], Document]) -> None:
        self.work.amend(lambda work: work.with_document(change(work.document)))

    def finish_typing(self) -> None:
        """Have whatever is still being typed made into an edit."""
        self.typing_must_end.emit()

    def turn_to(self, number: int) -> None:
        """Show another of the work's sheets. That is no step to undo."""
        self.finish_typing()
        self.work.history.end_merging()
        self.work.amend(lambda work: replace(work, current=number))
