"""A crossword and a word fit, solved with real keys.

C A T . D O G
O . E . . . U
W . N . . . M
"""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.model.puzzle import Entry, Placement, Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.storage import saved_work
from wordsearch_gui.shell.modes import Mode
from wordsearch_gui.widgets.grid_model import Mark

WORDS = {
    "cat": ("It purrs <b>", 0, 0, "E"),
    "dog": ("It barks", 0, 4, "E"),
    "cow": ("It moos", 0, 0, "S"),
    "ten": ("Nine and one", 0, 2, "S"),
    "gum": ("You chew it", 0, 6, "S"),
}
ROWS = ["CAT.DOG", "O.E...U", "W.N...M"]


def pets(activity="crossword", **extras):
    entries = tuple(Entry(word, clue) for word, (clue, *_) in WORDS.items())
    placements = tuple(
        Placement(word, Span(row, column, Direction(way), 3))
        for word, (_, row, column, way) in WORDS.items()
    )
    puzzle = Puzzle(Grid.from_rows(ROWS), placements, 1, **extras)
    return Made(Recipe(entries, 1, activity=activity), puzzle)


def generated(words, activity="crossword", **fields):
    recipe = Recipe(tuple(Entry(word, "A clue") for word in words), activity=activity, **fields)
    return Made(recipe, make_result(recipe))


@pytest.fixture
def start(app):
    app.window.saving.may_discard = lambda session: True

    def start(document):
        app.window.open_work(Work.of(document))
        app.window.show_mode(Mode.PLAY)
        play = app.window.play.squares
        assert play.grid.isVisible()
        return play

    return start


def keys(app, text):
    """Each part is a key's name or letters to type, and goes to whatever has the keyboard."""
    for part in text.split():
        for key in part if part.islower() or len(part) == 1 else ():
            app.qtbot.keyClick(QApplication.focusWidget(), key)
        if part[0].isupper() and len(part) > 1:
            app.press(part)


def enter(text):
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def rows(play):
    return play.model.grid.text_rows()


def test_it_is_solved_by_typing_and_tab_with_the_clue_in_view(app, start):
    play = start(pets(message="god", message_cells=((0, 6), (0, 5), (0, 4))))
    assert play.clue.label.text() == "1 Across   It purrs <b>\u00a0(3)"
    assert play.clue.label.textFormat() == Qt.TextFormat.PlainText
    keys(app, "cat Tab")
    assert play.clues.currentItem().text() == "3. It barks\u00a0(3)"
    keys(app, "dog Tab cow Tab ten Tab gu")
    assert (
        play.clue.label.text() == "4 Down   You chew it\u00a0(3)"
        and not app.window.play.finish.isVisible()
    )
    keys(app, "m")
    assert rows(play) == ROWS and "god" in app.window.play.finish.detail.text()
    keys(app, "Tab")
    assert play.grid.slot.word == "cat"
    keys(app, "Shift+Tab Shift+Tab")
    assert play.grid.slot.word == "ten"


def test_two_words_in_one_row_are_kept_apart(app, start):
    play = start(pets())
    keys(app, "cabs")
    assert rows(play)[0] == "CAS...." and play.grid.slot.word == "cat"
    keys(app, "Right")
    assert (play.grid.cursor_position, play.grid.slot.word) == ((0, 4), "dog")
    keys(app, "d Backspace Backspace Backspace")
    assert rows(play)[0] == "CAS...."
    keys(app, "Left Down")
    assert (play.grid.cursor_position, play.grid.slot.word) == ((1, 2), "ten")


def test_space_and_a_second_click_turn_a_corner_and_a_clue_can_be_picked(app, start):
    play = start(pets())
    keys(app, "Space")
    assert play.grid.slot.word == "cow"
    app.click_cell(play.grid, (0, 0))
    assert play.grid.slot.word == "cat"
    app.click_cell(play.grid, (1, 1))
    assert play.grid.cursor_position == (0, 0)
    keys(app, "ca Space t")
    assert rows(play)[0] == "CAT...."
    app.click_item(play.clues, play.clues.count() - 1)
    keys(app, "gum")
    assert [row[6] for row in rows(play)] == list("GUM")


def test_check_marks_wrong_letters_until_they_change_and_reveal_mends_them(app, start):
    play = start(pets())

    def marked():
        return [square for square, look in play.model.looks.items() if look.mark is Mark.WAVY]

    keys(app, "cup")
    assert not marked()
    app.click(play.check_button)
    assert sorted(marked()) == [(0, 1), (0, 2)] and play.status.text() == "2 letters are wrong."
    keys(app, "t")
    assert marked() == [(0, 1)]
    app.click(play.word_button)
    keys(app, "Tab ? ?")
    assert rows(play)[0] == "CAT.DO." and not marked()
    keys(app, "Home Delete")
    assert rows(play)[0] == "CAT.DO."
    app.click(play.restart_button)
    assert not play.model.grid.alphabet


@pytest.mark.parametrize("typed", ["cat", "at"])
def test_a_given_letter_may_be_typed_or_left_out(app, start, typed):
    play = start(pets(given=((0, 0),)))
    keys(app, typed)
    assert rows(play)[0] == "CAT...."


def test_typing_is_undone_word_by_word_and_is_saved(app, start):
    play = start(pets())
    keys(app, "cat Tab dig ?")
    document = app.document
    assert saved_work.loads(saved_work.dumps(app.window.work.value)).document == document
    keys(app, "Ctrl+Z")
    assert rows(play)[0] == "CAT...."


def test_a_word_fit_gives_nothing_away_and_strikes_out_words_as_they_are_used(app, start):
    play = start(pets("word-fit"))
    assert play.clue.label.text() == "A word of 3 letters" and not play.clues.selectedItems()
    keys(app, "gum")
    items = [play.clues.item(row) for row in range(play.clues.count())]
    assert [item.text() for item in items if item.font().strikeOut()] == ["gum"]


def test_hebrew_is_typed_leftwards_and_accents_count(app, start):
    play = start(generated(["שלום"]))
    enter("של")
    assert rows(play) == ["..לש"] and play.grid.cursor_position == (0, 1)
    play = start(generated(["thé"]))
    keys(app, "the")
    assert not app.window.play.finish.isVisible() and "not right" in play.status.text()
    enter("é")
    assert app.window.play.finish.isVisible()
