"""All that the main window knows of a workspace."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QWidget

from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.grid_view import GridView


class Command(Enum):
    """The menu's commands whose meaning depends on the workspace."""

    NEW = auto()
    OPEN = auto()
    EXPORT = auto()
    PASTE = auto()
    COPY_PICTURE = auto()
    COPY_TABLE = auto()
    SHUFFLE = auto()


Commands = dict[Command, Callable[[], object]]


class Workspace(QWidget):
    announced = Signal(object)
    """A Message for the top of the window, or None to take one down."""
    requested = Signal(object)
    """A Command, from a button that does what the menu does."""
    started = Signal(object)
    """New work to take the place of what is open."""

    def __init__(self) -> None:
        super().__init__()
        self.first_focus: QWidget = self
        """Not a focus proxy, which would make Tab skip whatever comes before it."""
        self.reader: Callable[..., object] | None = None
        """Reads, in a Job, a file that is opened here, if that is not done the usual way."""

    def commands(self) -> Commands:
        """Those that can be carried out just now."""
        return {}

    def commit_typing(self) -> None:
        """Turn what is still being typed into an edit, before the work is saved or closed."""
        editor = self.focusWidget()
        if isinstance(editor, QAbstractSpinBox):
            editor.interpretText()
        for view in self.findChildren(QAbstractItemView):
            if editor and view.indexWidget(view.currentIndex()) is editor:
                view.commitData(editor)

    def zoom(self, steps: int) -> None:
        """No steps fits the window."""
        for grid in self.findChildren(GridView):
            grid.zoom(steps)

    def save_layout(self, settings: QSettings) -> None:
        """Note how the teacher has arranged it, for `restore_layout` at the next start."""

    def restore_layout(self, settings: QSettings) -> None:
        pass


class PuzzleWorkspace(Workspace):
    """One way of looking at the current puzzle. It follows the document only while it is seen."""

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__()
        self.session = session
        self.shared_commands: Callable[[], Commands] = dict
        """What all puzzle workspaces do alike, which the window supplies."""

    def commands(self) -> Commands:
        return self.shared_commands()

    def refresh(self) -> None:
        raise NotImplementedError

    def refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()
