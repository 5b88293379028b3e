import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from wordsearch_engine.model.translation import LANGUAGE_VARIABLE, tr
from wordsearch_gui.session.language import LANGUAGES, choose_language, chosen_language
from wordsearch_gui.widgets.banner import Message, Remedy

_START = "import sys; from wordsearch_gui.app import main; sys.exit(main())"


class LanguageMenu(QMenu):
    """Each language is named in itself, so that it can be found from any other."""

    announced = Signal(object)

    def __init__(self, window: QWidget, open_file: Callable[[], Path | None]) -> None:
        super().__init__(tr("&Language"), window)
        self._window, self._open_file = window, open_file
        group, chosen = QActionGroup(self), chosen_language()
        for code, name in {"": tr("Same as the Computer"), **LANGUAGES}.items():
            action = group.addAction(self.addAction(name))
            action.setCheckable(True)
            action.setChecked(code == chosen)
            action.triggered.connect(partial(self._choose, code))
        self.addSeparator()
        self.addAction(tr("Languages other than English are model-translated")).setEnabled(False)

    def _choose(self, code: str, *_: object) -> None:
        choose_language(code)
        text = tr("The language will change when the program next starts.")
        restart = Remedy(tr("Restart now"), self._restart)
        self.announced.emit(Message(text, (restart,), is_problem=False))

    def _restart(self) -> None:
        if not self._window.close():
            return
        program = (
            [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-c", _START]
        )
        path = self._open_file()
        environment = {
            name: value for name, value in os.environ.items() if name != LANGUAGE_VARIABLE
        }
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        subprocess.Popen([*program, *([str(path.absolute())] if path else [])], env=environment)
