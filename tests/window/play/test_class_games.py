"""The theme, the handout's list, teams, the countdown and the finish."""

from dataclasses import replace

import pytest

from window.play.helpers import FARM, made, opened, pick, texts
from wordsearch_engine.activities import NAMES
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.blocks import items_in
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box
from wordsearch_engine.layout.screen import screen_for
from wordsearch_engine.layout.themes import themes
from wordsearch_engine.layout.typesetting import Type
from wordsearch_gui.render.fonts import MEASURE, load_fonts
from wordsearch_gui.shell.modes import Mode

ROWS = ["HENQ", "COWZ", "PIGQ"]


def find(app, row):
    app.drag(app.window.play.search.grid, (row, 0), (row, 2))


def scores(play):
    return [tile.text() for tile in play.scoreboard.tiles if tile.isVisible()]


@pytest.mark.parametrize("bank", [WordBank.CLUES, WordBank.SCRAMBLED])
def test_the_list_is_the_handouts_and_all_in_view(app, show, bank):
    words = show(made(bank=bank)).search.words
    items = items_in(sheet_for(app.document).body)
    assert texts(words) == [f"{i.number}. {i.text} ({len(i.answer)})" for i in items]
    assert words.viewport().rect().contains(words.visualItemRect(words.item(len(FARM) - 1)))


def test_a_clicked_clue_is_shown_large_until_its_word_is_found(app, show):
    play = show(made(bank=WordBank.CLUES)).search
    app.click_item(play.words, 2)
    assert play.clue.text() == texts(play.words)[2]
    for _ in range(3):
        app.click(play.hint_button)
    assert not play.clue.isVisible() and texts(play.words)[2] == "3. hen"


def test_a_sheet_that_is_still_being_made_is_played_when_it_is_ready(app, show):
    play = show(made(), replace(made("scramble"), result=None))
    pick(app, play.bar.sheets, 1)
    app.until(play.slides.view.isVisible)
    app.press("Space")
    assert play.slides.view.caption == "1 of 6"


@pytest.mark.parametrize("bank", [WordBank.FIRST_LETTERS, WordBank.COUNT, WordBank.NONE])
def test_neither_the_list_nor_a_hint_names_a_word_that_the_page_hides(app, show, bank):
    play = show(made(bank=bank)).search
    app.click(play.hint_button)
    seen = " ".join([*texts(play.words), play.status.text()]).lower()
    assert "ring" in seen and not any(word in seen for word in FARM)


def test_the_theme_is_drawn_in_colour_though_the_sheet_is_line_art(show):
    scene = show(made(theme="space")).scene
    sky = scene.grab().toImage().pixelColor(scene.side.x() - 22, 14)
    assert sky.name() == themes()["space"].page.fill


@pytest.mark.parametrize("title", ["Farm", "A very long title " * 8])
def test_every_theme_leaves_room_for_the_game(qapp, title):
    load_fonts()
    for theme in themes().values():
        look, face = Look(theme, pictures=theme.stand_ins), Type(MEASURE, "Andika", 1)
        _, task, side = screen_for(title, look, face, 1366, 724, 1)
        assert min(task.width, task.height) > 540 and min(side.width, side.height) > 350, theme.name
        assert not task.meets(side) and side.meets(Box(0, 0, 1366, 724))


def test_teams_take_turns_and_the_winner_is_cheered(app, show):
    play = show(opened(ROWS, "hen", "cow", "pig"))
    assert not scores(play) and not play.clock.isVisible()
    pick(app, play.bar.teams, 2)
    find(app, 0)
    find(app, 1)
    assert scores(play) == ["Blue 1", "Orange 1"]
    app.click(play.search.undo_button)
    assert scores(play) == ["Blue 1", "Orange 0"]
    app.click(play.scoreboard.tiles[0])
    find(app, 1)
    app.click(play.scoreboard.plus[1])
    assert not play.cheer.isVisible()
    for _ in range(3):
        app.click(play.search.hint_button)
    assert scores(play) == ["Blue 2", "Orange 1"]
    assert play.cheer.isVisible() and play.cheer.words == "Team Blue wins!"
    assert not play.cheer.grab().isNull()
    app.click(play.bar.again_button)
    assert scores(play) == ["Blue 0", "Orange 0"]
    assert not play.cheer.isVisible() and not play.finish.isVisible()


def test_the_countdown_pauses_runs_out_and_begins_again(app, show):
    play = show(opened(ROWS, "hen", "cow"))
    pick(app, play.bar.timer, 60)
    app.click(play.clock)
    assert play.clock.text() == "1:00" and not play.clock.ticker.isActive()
    play.clock.ticker.setInterval(1)
    app.click(play.clock)
    app.until(play.finish.isVisible)
    assert (play.clock.text(), play.finish.headline.text()) == ("0:00", "Time is up!")
    play.clock.ticker.setInterval(100_000)
    app.click(play.bar.again_button)
    assert play.clock.text() == "1:00" and not play.finish.isVisible()


def test_scores_last_from_sheet_to_sheet_and_a_finished_one_is_not_cheered_again(app, show):
    play = show(made(words=["hen", "cow"]), made("scramble", ["hen", "cow"]))
    pick(app, play.bar.teams, 3)
    for placement in app.document.puzzle.placements:
        app.drag(play.search.grid, placement.span.start, placement.span.end)
    pick(app, play.bar.sheets, 1)
    assert play.slides.view.isVisible() and not play.finish.isVisible()
    pick(app, play.bar.sheets, 0)
    assert scores(play) == ["Blue 1", "Orange 1", "Green 0"]
    assert play.finish.isVisible() and not play.cheer.isVisible()


def test_play_and_solve_cope_with_every_kind_of_sheet(app, show):
    play = show(*(made(name, theme="farm") for name in NAMES))
    for number, name in enumerate(NAMES):
        pick(app, play.bar.sheets, number)
        assert play.first_focus.isVisible() and app.window.focusWidget() is play.first_focus
        for key in ("Space", "Space", "Left", "a"):
            app.press(key)
            assert not play.grab().isNull()
        app.window.show_solution()
        assert (app.window.solve.model.grid is not None) == (name == "wordsearch")
        app.window.show_mode(Mode.PLAY)
