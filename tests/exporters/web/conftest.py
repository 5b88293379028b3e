import pytest

from exporters.helpers import make_sheet
from exporters.web.browsers import FIREFOX_ASSISTED, FIREFOX_OFFLINE, Chromium, Firefox
from exporters.web.player import DESKTOP, Player
from wordsearch_engine.exporters.html import to_html
from wordsearch_engine.exporters.web.homework import Homework

# With no game, the page that is being left has nothing to write back.
FORGET_EVERYTHING = """(() => {
    try { game = null; localStorage.clear(); sessionStorage.clear() } catch {}
})()"""


@pytest.fixture(scope="session", params=[Chromium, Firefox])
def browser(request, tmp_path_factory):
    started = request.param(tmp_path_factory.mktemp("profile"))
    yield started
    started.close()


@pytest.fixture
def assisted_browser(browser, tmp_path_factory):
    """With reduced motion and forced colours, which Firefox takes only as it starts."""
    if isinstance(browser, Chromium):
        browser.assist(True)
        yield browser
        browser.assist(False)
    else:
        started = Firefox(tmp_path_factory.mktemp("profile"), FIREFOX_OFFLINE | FIREFOX_ASSISTED)
        yield started
        started.close()


@pytest.fixture
def play(browser, tmp_path):
    """Opens sheets from a file, and fails on any script error."""
    players = []

    def open_page(*sheets, page=None, screen=DESKTOP, link="", browser=browser, kind=Player):
        path = tmp_path / f"puzzle-{len(players)}.html"
        path.write_bytes(page or to_html(Homework(sheets or [make_sheet()])))
        browser.value(FORGET_EVERYTHING)
        browser.resize(*screen)
        players.append(kind(browser, path))
        players[-1].go(link)
        return players[-1]

    browser.problems.clear()
    yield open_page
    assert not [problem for player in players for problem in player.browser.problems]
