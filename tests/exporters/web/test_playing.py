"""A word search's list, hints and finish."""

import pytest

from exporters.helpers import MARKUP, WORDS, logo, make_sheet
from exporters.web.player import CAT, COW, DOG, SEAL
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.model.puzzle import Entry


def test_a_lone_sheet_opens_whatever_the_link(play):
    assert play(link="#7").sees("#grid")


def test_the_instruction_is_worded_for_the_screen_and_comes_first(play):
    player = play()
    assert player.text("#help, #task") == [
        "Find a word. Slide along it, or tap its letters.",
        "Words go across, down and up.",
    ]
    assert player.box("#instruction")["bottom"] <= player.box("#grid")["top"]
    assert play(make_sheet(instructions="Work in pairs.")).text("#task") == ["Work in pairs."]


def test_hints_give_the_first_letter_then_the_way_then_the_word(play):
    player = play()
    player.click("#word-2")
    player.click("#hint")
    assert player.middle("#hint-marks circle") == pytest.approx(player.places(DOG)[0], abs=2)
    assert player.text("#status") == ["Row 4, column 6."]
    player.click("#word-2")  # Which keeps its hint.
    assert player.sees("#hint-marks circle") and not player.sees("#hint-marks path")
    player.click("#hint")
    assert player.middle("#hint-marks path")[1] < player.middle("#hint-marks circle")[1]
    player.click("#hint")
    assert (player.found, player.text("#hint-marks *")) == (["dog"], [])


def test_finishing_is_celebrated_and_reveals_the_message(play):
    player = play(make_sheet(message="Hi", message_cells=((0, 3), (0, 4))))
    for word in (CAT, COW, DOG):
        player.drag(*word)
    assert player.text("#count") == ["3 / 4"]
    assert not player.sees("#finish")
    player.value("void addEventListener('animationstart', (e) => (window[e.animationName] = true))")
    player.drag(*SEAL)
    player.wait_until("window.fall === true")
    assert player.can_touch("#result .trophy")
    assert player.text("#message") == ["Hidden message: Hi"]
    assert player.text("#grid .message") == ["H", "I"]


def test_a_long_hidden_message_is_whole_at_the_finish(play):
    player = play(make_sheet(words=["cat"], message="well done everyone in the class " * 2))
    for screen in player.on_each_screen():
        player.drag(*CAT)
        player.skip_animations()
        card, message = player.box("#result"), player.box("#message")
        assert 0 <= card["top"] < message["top"] < message["bottom"] < card["bottom"] <= screen[1]
        assert player.can_touch("#message") and player.can_touch("#copy")


def test_starting_again_always_asks_and_hands_the_keyboard_to_the_grid(play):
    player = play(make_sheet(words=["cat"]))
    player.drag(*CAT)
    player.press("Escape Tab Tab Tab Enter")
    assert player.sees("#confirm")
    player.press("Enter")
    assert (player.found, player.value("document.activeElement.id")) == (["cat"], "restart")
    player.press("Enter Tab Enter")
    assert (player.found, player.value("document.activeElement.id")) == ([], "grid")
    assert not player.sees("#finish")


def test_a_solved_clue_stays_with_its_answer_and_bonuses_count_down(play):
    words = [Entry("cat", "It purrs"), Entry("dog", bonus=True), Entry("seal", bonus=True)]
    player = play(make_sheet(words=words, bank=WordBank.CLUES))
    assert (player.text(".words li"), len(player.text(".words .blanks i"))) == (["1. It purrs"], 3)
    assert player.text("#bonus") == ["Bonus words, hidden but not listed: 2"]
    player.drag(*DOG)
    assert (player.found, player.text("#count")) == (["dog"], ["0 / 1"])
    assert player.text("#bonus") == ["Bonus words, hidden but not listed: 1"]
    player.drag(*CAT)
    assert player.text(".words li") == ["1. It purrs cat", "dog"]
    player.click("#close")
    assert player.sees("#finish")
    player.drag(*SEAL)
    assert not player.sees("#bonus")


def test_shapes_and_other_scripts(play):
    hebrew = make_sheet([".אבג.", "םולשד", ".הוז."], ["שלום"])
    player = play(hebrew, make_sheet(["किताब", "मनन"], ["किताब"]), link="#1")
    assert player.style("#instruction", "direction") == "rtl"
    assert player.text("#hint") == ["רמז"]
    assert player.each(".cursor", "it.id") == ["cell-0-3"]
    player.drag((1, 3), (1, 0))
    assert player.found == ["שלום"]
    player.go("#2")
    player.drag((0, 0), (0, 2))
    assert player.found == ["किताब"]


@pytest.mark.parametrize(("language", "way"), [("fa", "rtl"), ("ur", "ltr")])
def test_wording_runs_its_own_way_even_when_it_falls_back_to_english(play, language, way):
    player = play(make_sheet(["باتک", "مممم"], ["کتاب"], language=language))
    for text in ("#help", "#keys", "#work h2", "#confirm-text", ".sheet > p"):
        assert player.style(text, "direction") == way
    assert player.style(".words", "direction") == "rtl"


def test_markup_stays_text(play):
    texts = dict.fromkeys(("title", "instructions", "footer", "font", "message"), MARKUP)
    words = [Entry(word, MARKUP) for word in WORDS]
    player = play(make_sheet(words=words, bank=WordBank.CLUES, logo=logo(), **texts))
    assert player.value("document.title") == MARKUP
    assert player.text("main h1") == player.text("#task") == [MARKUP]
    assert MARKUP in player.text(".words li")[0]
    assert player.each("main .logo", "it.naturalWidth") == [60]
    assert not player.each("img[src=x]", "it.src")
