"""Starting Qt and the window."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QObject, QTimer, QTranslator
from PySide6.QtGui import QFileOpenEvent, QFontInfo, QIcon
from PySide6.QtWidgets import QApplication

from wordsearch_engine import __version__
from wordsearch_engine.model.translation import LANGUAGE_VARIABLE, is_translated
from wordsearch_gui.jobs.collector import collect_on_this_thread
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.jobs.puzzle_work import warm_up
from wordsearch_gui.render.fonts import page_font
from wordsearch_gui.shell.error_reports import ErrorReporter
from wordsearch_gui.shell.main_window import MainWindow
from wordsearch_gui.shell.style import Style
from wordsearch_resources import resource


class _FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_path(Path(event.file()))
        return False


def run_application(file: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Wordsearch Studio")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordsearch-studio")
    application.setWindowIcon(QIcon(str(resource("icons", "app.png"))))
    _use_the_pages_fallback_fonts(application)
    if is_translated():
        _translate_standard_buttons(application)
    window = MainWindow()
    Style(application)  # Any sooner, and Qt styles each widget again whenever it gains a parent.
    sys.excepthook = ErrorReporter(window)
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpener(window))
    window.show()
    # All that exists by now lasts, and searching it for garbage would stall the window.
    gc.freeze()
    collect_on_this_thread()
    if file:
        window.open_path(file)
    else:
        QTimer.singleShot(0, lambda: Job(window).start(warm_up))
    return application.exec()


def _use_the_pages_fallback_fonts(application: QApplication) -> None:
    """Words in other scripts then join their letters on screen as they do on paper."""
    font = application.font()
    own = QFontInfo(font).family()
    font.setFamilies([own, *page_font(own, 1, False).families()])
    application.setFont(font)


def _translate_standard_buttons(application: QApplication) -> None:
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(QLocale(os.environ[LANGUAGE_VARIABLE]), "qtbase", "_", folder):
        application.installTranslator(translator)
