"""Choosing a sheet, coming back to it, and handing in the result."""

import base64
import io
import re

import pytest
from PIL import Image

from exporters.helpers import make_sheet
from exporters.web.packs import files_of, pack, page_of
from exporters.web.player import CAT, COW, DOG, PHONE, FramedPlayer, framed
from wordsearch_engine.exporters.html import to_html
from wordsearch_engine.exporters.web.homework import Homework


def open_in_a_new_tab(player):
    player.value("sessionStorage.clear()")
    player.browser.reload()
    player.settle()


def finish_with_hints(player):
    player.value("(() => { while (!game.isFinished) hint.click() })()")


def test_work_outlives_the_tab_and_the_next_pupil_may_start_again(play):
    player = play()
    for _ in player.on_each_screen():
        player.drag(*CAT)
        open_in_a_new_tab(player)
        assert player.text("#resume[open] p") == ["Carry on, or start again?"]
        player.click("#carry-on")
        assert player.found == ["cat"]
    player.browser.reload()
    player.settle()
    assert player.found == ["cat"] and not player.sees("#resume")
    open_in_a_new_tab(player)
    player.click("#afresh")
    assert player.found == []
    open_in_a_new_tab(player)
    assert player.found == [] and not player.sees("#resume")


def test_a_half_typed_word_is_kept(play):
    player = play(page=page_of(pack("gap-fill")))
    player.click("#field-1")
    player.type("zq")
    open_in_a_new_tab(player)
    assert player.each("#work input", "it.value") == ["", "zq", ""]


def test_a_class_page_opens_only_by_a_code_and_then_only_that_pupils_sheets(play):
    page, links = files_of(pack("wordsearch match"), names=("Ana", "Ben"))
    ana, ben = re.findall(r"#(\w+)", links.decode())
    player = play(page=page, link="#1", screen=PHONE)
    assert player.text("#question, #choices li") == ["Type your code"]
    player.click("#code")
    player.type("a2a2a")
    player.press("Enter")
    assert player.sees("#status.shown")
    player.press("Backspace " * 5)
    player.type(ana.upper())
    assert player.text("#choices bdi") == ["Word Search", "Match Up"]
    player.click("#choices li:last-child button")
    assert (player.value("location.hash"), player.text("#place")) == (f"#{ana}-2", ["2/2"])
    finish_with_hints(player)
    player.go(f"#{ben}-2")
    assert player.count == "0 / 3"


def test_a_books_chooser_has_its_title_shows_what_is_done_and_keeps_its_place(play):
    player = play(page=page_of(pack("wordsearch", lists=40)))
    assert player.text("#chooser h1") == ["Ocean Book"]
    for _ in player.on_each_screen():
        player.click("#choice-37")
        finish_with_hints(player)
        player.click("#result .next")
        assert player.text("#place") == ["39/40"]
        top = player.value("chooser.scroll")
        player.click("#others")
        assert player.each("#choices .found", "it.id") == ["choice-37"]
        assert player.can_touch("#choice-37") and player.focus == "choice-38"
        assert top <= player.value("scrollY") < top + 200
    assert top > 0
    player.press("Enter")
    player.value("history.back()")
    player.wait_until("main.hidden")
    assert (player.focus, player.style("#choice-38", "outline-style")) == ("choice-38", "solid")


@pytest.mark.parametrize("link", ["#0", "#1.5", "#length"])
def test_a_bad_link_asks_which_puzzle(play, link):
    player = play(make_sheet(), make_sheet(), link=link)
    assert player.text("#question, #choices li") == ["Choose a puzzle", "1", "2"]


def test_the_result_can_be_copied_or_saved_before_or_after_the_end(play):
    player = play(make_sheet(words=["cat", "cow", "dog"], title="Farm"), screen=PHONE)
    player.drag(*CAT)
    player.click("#hint")
    player.click("#score")
    assert player.text("#verdict, #figures b")[:3] == ["My result", "1/3", "1"]
    player.press("Escape")
    player.drag(*COW)
    player.drag(*DOG)
    player.value("game.seconds = 245")
    player.value("""void (
        addEventListener("copy", (event) => (window.copied = document.activeElement.value)),
        HTMLAnchorElement.prototype.click = function () { window.saved = this }
    )""")
    player.click("#name")
    player.type("Ana")
    player.click("#copy")
    title, who, *figures = player.value("copied").splitlines()
    assert (title, who[:3]) == ("Farm", "Ana")
    assert figures == ["Words found: 3/3", "Hints used: 1", "Time: 4:05"]
    player.click("#save")
    name, address = player.value("[saved.download, saved.href]")
    card = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1])))
    assert name == "Farm - Ana.png" and card.convert("L").getextrema()[0] < 60


def test_in_a_frame_the_chooser_stays_on_the_page_and_a_refusal_to_print_is_told(play, browser):
    page = to_html(Homework([make_sheet(), make_sheet()]))
    host = framed(page, attributes='sandbox="allow-scripts allow-same-origin"')
    player = play(page=host, kind=FramedPlayer)
    player.click("#choice-1")
    player.drag(*CAT)
    player.click("#print")
    player.wait_until("document.querySelector('#status.shown') !== null")
    assert player.text("#status")[0].startswith("Printing is not allowed here.")
    player.click("#others")
    assert player.text("#choices small") == ["1 / 4"]
    browser.problems[:] = [text for text in browser.problems if "sandbox" not in text]
