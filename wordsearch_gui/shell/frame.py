"""What the window offers to the commands that move between its workspaces."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from wordsearch_gui.make.workspace import MakeWorkspace
from wordsearch_gui.session.saved_file import SavedFile
from wordsearch_gui.shell.modes import Mode


class Frame(Protocol):
    mode: Mode

    @property
    def make(self) -> MakeWorkspace: ...

    def show_mode(self, mode: Mode) -> None: ...

    def show_solution(self) -> None: ...

    def open_path(self, path: Path) -> None: ...

    def open_lists(self, files: Sequence[Path]) -> None: ...

    def open_work(
        self, work: object, file: SavedFile | None = None, modified: bool = False
    ) -> bool: ...
