from collections import deque
from typing import Generic, TypeVar

MAX_UNDO_STEPS = 200

State = TypeVar("State")


class History(Generic[State]):
    """Undo and redo over frozen values: each step is a whole state and the name of its edit."""

    def __init__(self, present: State) -> None:
        self.present = present
        self._past: deque[tuple[State, str]] = deque(maxlen=MAX_UNDO_STEPS)
        self._future: list[tuple[State, str]] = []
        self._merging = ""

    @property
    def undo_label(self) -> str | None:
        return self._past[-1][1] if self._past else None

    @property
    def redo_label(self) -> str | None:
        return self._future[-1][1] if self._future else None

    def record(self, state: State, label: str, merge: str = "") -> None:
        if not merge or merge != self._merging:
            self._past.append((self.present, label))
        self.present, self._merging = state, merge
        self._future.clear()

    def amend(self, state: State) -> None:
        self.present = state

    def end_merging(self) -> None:
        self._merging = ""

    def undo(self) -> None:
        if self._past:
            state, label = self._past.pop()
            self._future.append((self.present, label))
            self.present, self._merging = state, ""

    def redo(self) -> None:
        if self._future:
            state, label = self._future.pop()
            self._past.append((self.present, label))
            self.present, self._merging = state, ""
