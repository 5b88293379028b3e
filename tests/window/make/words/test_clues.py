"""Suggested clues and sentences in the word list, and the memory of the teacher's own."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from window.driver import LEFT, pdf_pages, squeezed
from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_gui.make.sheets.gallery import Gallery
from wordsearch_gui.make.words import clue_memory
from wordsearch_gui.make.words.memory_dialog import MemoryDialog
from wordsearch_gui.make.words.model import CLUE, SENTENCE

CELLS = "cell\nnucleus\nblorft\notter"


@pytest.fixture
def words(app):
    return app.window.make.words


def suggested(app):
    app.until(lambda: app.document.result and not app.window.make.editing.clueing.job.is_busy)


def sheet(app, text, activity="match"):
    app.paste(text)
    with app.dialog(Gallery, lambda gallery: app.click(gallery.tiles[Kind(activity)])):
        app.click(app.window.make.sheets.add_button)
    suggested(app)


def write(app, row, column, text):
    app.window.activateWindow()
    app.until(lambda: QApplication.activeWindow() is app.window)
    app.click_item(app.window.make.words.table, row, column)
    app.press("Return")
    app.type(QApplication.focusWidget(), f"{text}\n")


def own_clues(app):
    return [entry.clue for entry in app.document.recipe.entries]


def test_a_plain_word_search_suggests_nothing(app, words):
    app.paste(CELLS)
    assert not app.window.make.editing.clueing.job.is_busy
    app.settled()
    assert not words.clue_bar.isVisible()
    assert words.model.text(0, CLUE) == ""


def test_the_list_shows_what_is_printed_and_stores_none_of_it(app, words, tmp_path):
    sheet(app, CELLS)
    assert [words.model.is_suggested(row, CLUE) for row in range(4)] == [True, True, False, True]
    assert words.model.lacks_text(2, CLUE)
    write(app, 0, CLUE, "")
    write(app, 2, CLUE, "")
    assert own_clues(app) == [""] * 4 and clue_memory.everything() == []
    app.export(tmp_path / "cells.pdf")
    page = pdf_pages(tmp_path / "cells.pdf")[1]
    assert all(squeezed(words.model.text(row, CLUE))[:14] in page for row in (0, 1, 3))


def test_another_meaning_is_behind_the_arrow(app, words):
    sheet(app, CELLS)
    cell = words.table.visualRect(words.model.index(0, CLUE))
    app.qtbot.mouseClick(words.table.viewport(), LEFT, pos=cell.topRight() + QPoint(-8, 8))
    menu = QApplication.activePopupWidget()
    (prison,) = (action for action in menu.actions() if "prison" in action.text())
    app.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(prison).center())
    assert "prison" in own_clues(app)[0]
    assert clue_memory.everything() == []
    app.window.menus.undo.trigger()
    assert words.model.is_suggested(0, CLUE)


def test_a_long_clue_can_be_read_whole(app, words):
    app.paste("cat\ndog")
    write(app, 0, CLUE, "A small furry animal that purrs, washes itself and chases mice at night")
    assert words.table.rowHeight(0) > 1.3 * words.table.rowHeight(1)


def test_a_gap_fill_shows_sentences_and_prints_the_teachers(app, words, tmp_path):
    sheet(app, "otter\nbecause", "gap-fill")
    assert words.table.isColumnHidden(CLUE) and "____" in words.model.text(1, SENTENCE)
    write(app, 0, SENTENCE, "Tarka was an otter.")
    app.export(tmp_path / "gaps.pdf")
    assert "Tarkawasan" in pdf_pages(tmp_path / "gaps.pdf")[1]
    app.click(words.clue_bar.column.buttons[CLUE])
    assert words.model.is_suggested(0, CLUE)


def test_clues_can_be_translations(app, words):
    sheet(app, "dog\nhouse")
    app.choose(words.clue_bar.language, "Clues in Spanish")
    suggested(app)
    assert words.model.text(0, CLUE) == "el perro"


def test_an_own_clue_is_offered_in_another_window_until_it_is_forgotten(launch):
    first = launch()
    first.paste("otter\ncat")
    write(first, 0, CLUE, '@Tarka, "the" swimmer; 100%')
    app = launch()
    words = app.window.make.words
    sheet(app, "dog\nOtter")
    assert words.model.choices(1, CLUE)[0] == '@Tarka, "the" swimmer; 100%'
    app.click(words.earlier_note.buttons[0])
    assert own_clues(app) == ["", '@Tarka, "the" swimmer; 100%']
    app.window.menus.undo.trigger()

    def forget(dialog):
        app.click_item(dialog.list, 0)
        app.click(dialog.forget_button)
        app.qtbot.keyClick(dialog, Qt.Key.Key_Escape)

    assert words.earlier_note.isVisible()
    with app.dialog(MemoryDialog, forget):
        words.memory_action.trigger()
    assert not words.earlier_note.isVisible() and clue_memory.everything() == []


def test_a_cleared_clue_gives_way_to_the_suggestion(app, words):
    sheet(app, "otter - Tarka was one\ncat - It purrs")
    app.window.activateWindow()
    app.click_item(words.table, 0, CLUE)
    app.press("Return")
    app.press("Delete")
    app.press("Return")
    assert words.model.is_suggested(0, CLUE) and not words.earlier_note.isVisible()
