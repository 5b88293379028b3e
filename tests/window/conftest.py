import itertools

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from window.driver import PATIENCE, Driver
from wordsearch_gui.make import workspace as make_workspace
from wordsearch_gui.session import starting_points
from wordsearch_gui.shell.main_window import MainWindow
from wordsearch_gui.shell.style import Style


@pytest.fixture(scope="session", autouse=True)
def style(qapp, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDSEARCH_HOME", str(tmp_path_factory.mktemp("home")))
        return Style(qapp)


@pytest.fixture(autouse=True)
def no_dialog_waits_for_ever(qapp):
    left_open = []

    def dismiss():
        if dialog := QApplication.activeModalWidget():
            left_open.append(type(dialog).__name__)
            dialog.reject()

    timer = QTimer(interval=2 * PATIENCE)
    timer.timeout.connect(dismiss)
    timer.start()
    yield
    timer.stop()
    assert not left_open


@pytest.fixture
def launch(qtbot, monkeypatch):
    seeds = itertools.count(100)
    for module in (starting_points, make_workspace):
        monkeypatch.setattr(module, "fresh_seed", seeds.__next__)

    def launch():
        window = MainWindow()
        qtbot.addWidget(window, before_close_func=close_without_asking)
        window.resize(1280, 720)
        window.show()
        with qtbot.waitActive(window):
            window.activateWindow()
        return Driver(window, qtbot, monkeypatch)

    return launch


def close_without_asking(window):
    window.saving.may_discard = lambda session: True


@pytest.fixture
def app(launch):
    return launch()
