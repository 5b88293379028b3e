import pytest

from window.play.helpers import FARM, made, pick, texts
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.slides import First
from wordsearch_engine.layout.blocks import items_in


def key_of(app):
    return items_in(sheet_for(app.document).key)


def press(app, key, times=1):
    for _ in range(times):
        app.press(key)


@pytest.mark.parametrize("name", ["scramble", "missing-letters", "match", "gap-fill", "abc-order"])
def test_each_question_comes_before_its_answer_in_the_sheets_order(app, show, name):
    play = show(made(name))
    view = play.slides.view
    for answer in key_of(app):
        app.press("Space")
        assert view.caption == f"{answer.number} of 6" and not view.face.word
        app.click(view)
        assert view.face.word == answer.text
    app.press("Space")
    assert play.cheer.isVisible()
    press(app, "Left", 2)
    assert view.caption == "6 of 6" and not view.face.word and not play.finish.isVisible()


def test_a_spelling_test_shows_no_word_until_it_is_marked(app, show):
    slides = show(made("practice", options=(("kind", "test"),))).slides
    press(app, "Space", 3)
    app.click(slides.view)
    assert not slides.view.face.word and not texts(slides.words)
    app.click(slides.next_button)
    assert not slides.view.face.word
    app.press("Space")
    assert texts(slides.words) == [f"1. {key_of(app)[0].text}"]


def test_practice_is_look_cover_check(app, show):
    slides, seen = show(made("practice", ["hen"])).slides, []
    for _ in range(3):
        app.press("Space")
        seen.append((slides.view.main_text, texts(slides.words)))
    assert seen == [("hen", []), ("_ _ _", []), ("hen", ["hen"])]


def test_bingo_follows_the_callers_sheet_and_keeps_the_calls_in_view(app, show):
    play = show(made("bingo"), made())
    slides, calls = play.slides, key_of(app)
    press(app, "Space", 2)
    assert slides.view.face.word == calls[1].text
    pick(app, slides.first_button, First.CLUE)
    app.press("Space")
    assert (slides.view.face.prompt, slides.view.face.word) == (calls[2].places, "")
    assert texts(slides.words) == sorted(call.text for call in calls[:2])
    pick(app, slides.first_button, First.PICTURE)
    assert slides.view.face.picture and not slides.view.face.word
    app.press("Space")
    for sheet in (1, 0):
        pick(app, play.bar.sheets, sheet)
    app.click(slides.shuffle_button)
    assert texts(slides.words) == sorted(call.text for call in calls[:3])
    press(app, "Space", 9)
    assert texts(slides.words) == sorted(FARM) and not play.cheer.isVisible()
    app.click(slides.bingo_button)
    assert play.cheer.isVisible()
    app.click(slides.restart_button)
    press(app, "Space", 2)
    assert texts(slides.words) == [calls[0].text]


def test_a_flash_card_is_turned_over(app, show):
    view = show(made("cards")).slides.view
    app.press("Space")
    assert (view.face.word, view.face.prompt) == ("pig", "")
    app.press("Space")
    assert view.face.prompt == sheet_for(app.document).body[0].backs[0].text


def test_the_first_visit_to_play_does_not_widen_the_window(app, show):
    show(made("bingo"), made())
    assert app.window.width() == 1280
