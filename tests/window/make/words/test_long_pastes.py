"""A long list is read in the background, yet everything happens in the order that it was asked."""

from itertools import product

import pytest
from PySide6.QtWidgets import QApplication

from wordsearch_gui.opening.list_import_dialog import ListImportDialog

LONG = ["".join(letters) for letters in product("bcdfg", "aeiou", "lmn")]


@pytest.fixture
def pasted(app):
    app.type(app.window.make.words.box, "first\n")
    QApplication.clipboard().setText("\n".join(LONG))
    app.press("Ctrl+V")
    assert app.words == ["first"]
    return app


def test_a_word_typed_meanwhile_comes_after_it(pasted):
    pasted.type(pasted.window.make.words.box, "last\n")
    pasted.until(lambda: "last" in pasted.words)
    assert pasted.words == ["first", *LONG, "last"]
    pasted.window.menus.undo.trigger()
    assert pasted.words == ["first", *LONG]


def test_undo_meanwhile_takes_back_the_paste(pasted):
    pasted.window.menus.undo.trigger()
    assert pasted.words == ["first"]
    pasted.window.menus.redo.trigger()
    assert pasted.words == ["first", *LONG]


def test_saving_meanwhile_saves_it(pasted, tmp_path):
    pasted.name_file(tmp_path / "long.wordsearch")
    pasted.press("Ctrl+S")
    pasted.until((tmp_path / "long.wordsearch").exists)
    assert pasted.words == ["first", *LONG]
    assert not pasted.window.work.is_modified


def test_an_imported_file_goes_through_the_review(app, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("\n".join(LONG))
    app.name_file(path)

    def confirm(dialog):
        app.until(dialog.import_button.isEnabled)
        app.click(dialog.import_button)

    with app.dialog(ListImportDialog, confirm):
        app.click(app.window.make.words.import_button)
    assert app.words == LONG
