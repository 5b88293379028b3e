import pytest

from wordsearch_engine.document.word_list import WordList
from wordsearch_engine.document.work import Design, Work
from wordsearch_gui.shell.modes import Mode


@pytest.fixture
def show(app):
    """Opens one list's sheets in Play."""

    def show(*sheets):
        app.window.saving.may_discard = lambda session: True
        app.window.open_work(Work((WordList(sheets),), Design.of(sheets[0])))
        app.window.show_mode(Mode.PLAY)
        return app.window.play

    return show
