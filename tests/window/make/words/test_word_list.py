import pytest
from PySide6.QtWidgets import QApplication

from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_gui.make.library_dialog import LibraryDialog
from wordsearch_gui.make.words.model import CLUE, WORD, WORD_FORMAT


@pytest.fixture
def words(app):
    return app.window.make.words


def begin_clue(app, words, row, text):
    app.click_item(words.table, row, CLUE)
    app.press("Return")
    editor = QApplication.focusWidget()
    app.type(editor, text)
    return editor


def at_risk(app):
    entries = app.window.work.unsaved.document.recipe.entries
    return [(entry.word, entry.clue) for entry in entries]


def test_enter_moves_down_to_the_next_clue(app, words):
    app.paste("cat\ndog\nhen")
    app.click_item(words.table, 0, CLUE)
    for row, clue in enumerate(["purrs", "barks", "clucks"]):
        for letter in clue + "\n":
            app.type(QApplication.focusWidget(), letter)
        app.until(lambda row=row, clue=clue: app.document.recipe.entries[row].clue == clue)
    assert [entry.clue for entry in app.document.recipe.entries] == ["purrs", "barks", "clucks"]
    assert QApplication.focusWidget() is words.box  # So a fourth cannot replace the third.


def test_a_slip_is_corrected_or_kept_with_one_click(app, words):
    app.paste("bycicle\ncastle\nrecieve\nisland")
    assert sorted(words.table.notes) == [0, 2]
    assert "bicycle" in words.table.notes[0].label.text()
    app.click(words.table.notes[0].buttons[0])
    app.click(words.table.notes[2].buttons[1])
    assert app.words == ["bicycle", "castle", "recieve", "island"]
    assert not words.table.notes
    words.model.setData(words.model.index(2, WORD), "beleive")
    assert list(words.table.notes) == [2]


def test_what_is_being_typed_is_in_the_recovery_copy_until_it_is_abandoned(app, words):
    app.paste("cat\ndog")
    app.type(words.box, "hen")
    begin_clue(app, words, 1, "It barks")
    assert at_risk(app) == [("cat", ""), ("dog", "It barks"), ("hen", "")]
    app.press("Escape")
    assert at_risk(app) == [("cat", ""), ("dog", ""), ("hen", "")]


def test_saving_takes_the_word_and_the_clue_being_typed(app, words, tmp_path):
    app.paste("cat\ndog")
    app.type(words.box, "hen")
    begin_clue(app, words, 1, "It barks")
    app.name_file(tmp_path / "pets.wordsearch")
    app.press("Ctrl+S")
    assert app.words == ["cat", "dog", "hen"]
    assert app.document.recipe.entries[1].clue == "It barks"
    assert app.window.work.unsaved is None


def test_a_change_to_the_list_leaves_a_half_typed_clue_alone(app, words):
    app.paste("cat\ndog")
    editor = begin_clue(app, words, 0, "It pur")
    app.window.make.editing.add_text("hen")
    app.settled()
    app.type(editor, "rs\n")
    app.until(lambda: app.document.recipe.entries[0].clue)
    assert app.document.recipe.entries[0].clue == "It purrs"


def test_words_and_clues_swap_and_keep_their_pictures(app, words):
    app.paste("perro - dog\njabón - soap")
    app.paste("hola")
    words.swap_action.trigger()
    entries = app.document.recipe.entries
    assert [(e.word, e.clue) for e in entries] == [
        ("dog", "perro"),
        ("soap", "jabón"),
        ("hola", ""),
    ]
    assert entries[1].picture == "🧼"
    assert {placement.word for placement in app.settled().placements} == {"dog", "soap", "hola"}
    app.press("Ctrl+Z")
    assert app.words == ["perro", "jabón", "hola"]


def test_chosen_words_are_marked_for_easy_sheets(app, words):
    app.paste("cat\ndog")
    assert not words.easy_action.isEnabled()
    app.click_item(words.table, 1)
    words.easy_action.trigger()
    assert [entry.easy for entry in app.document.recipe.entries] == [False, True]


def test_a_dragged_word_is_not_text_that_the_window_would_add(app, words):
    app.paste("niño\ndog")
    mime = words.model.mimeData([words.model.index(0, WORD)])
    assert (mime.formats(), mime.data(WORD_FORMAT).data()) == ([WORD_FORMAT], "niño".encode())


def test_a_starter_list_brings_its_theme_and_decides_the_pictures(app, words):
    looks = []
    for topic in ("farm animals", "ancient rome"):
        with app.dialog(LibraryDialog, lambda d, topic=topic: app.type(d.search, f"{topic}\n")):
            app.click(words.library_button)
        looks.append((app.document.sheet.theme, app.document.sheet.pictures))
    assert looks == [("farm", Pictures.BESIDE), ("history", Pictures.OFF)]
