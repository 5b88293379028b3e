import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QInputDialog

from window.driver import pdf_pages
from wordsearch_engine.document.packs import ready_packs, with_pack
from wordsearch_engine.document.sheet_settings import Ink, Paper
from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.session.sheet_memory import usual_files

FIRST_RELEASE = Path(__file__).parent / "samples" / "version-1-preferences.ini"


def use_colour(app):
    app.window.make.side.show_tab(Tab.DESIGN)
    app.click(app.window.make.side.design.ink.buttons[Ink.COLOUR])


def use_lower_case(app):
    app.window.make.side.show_tab(Tab.PUZZLE)
    app.click(app.window.make.options.controls["lower_case"])


def name_it(app, action, name):
    def answer(dialog):
        dialog.setTextValue(name)
        dialog.accept()

    with app.dialog(QInputDialog, answer):
        action.trigger()


def choices(app):
    box = app.window.usual_bar.choice
    return [box.itemText(row) for row in range(box.count())], box.currentText()


def activities(app):
    return [sheet.recipe.activity for sheet in app.window.work.value.documents]


def test_one_click_keeps_the_design_and_pack_but_nothing_of_the_list(launch):
    app = launch()
    bar, work = app.window.usual_bar, app.window.work
    assert not bar.keep_button.isVisible()
    assert not bar.choice.isVisible()
    use_colour(app)
    use_lower_case(app)
    app.type(app.window.make.options.message, "well done")
    work.edit(with_pack(work.value, ready_packs()[0]), "")
    app.click(bar.keep_button)
    assert not bar.keep_button.isVisible()

    later = launch()
    assert choices(later) == (["Standard", "My usual sheet"], "My usual sheet")
    assert not later.window.usual_bar.keep_button.isVisible()
    assert (later.words, later.window.isWindowModified()) == ([], False)
    later.paste("cat\ndog\nhen")
    assert activities(later) == activities(app)
    for sheet in later.window.work.value.documents:
        assert [entry.word for entry in sheet.recipe.entries] == ["cat", "dog", "hen"]
        assert (sheet.sheet.ink, sheet.recipe.lower_case) == (Ink.COLOUR, True)
        assert (sheet.sheet.title, sheet.recipe.message) == ("", "")


def test_a_one_off_change_does_not_reach_the_next_puzzle(app, tmp_path):
    use_colour(app)
    app.click(app.window.usual_bar.keep_button)
    use_lower_case(app)
    app.window.make.side.show_tab(Tab.LAYOUT)
    app.click(app.window.make.side.sheet_layout.controls["class_line"])
    app.export(tmp_path / "once.txt")
    with app.answering("Discard"):
        app.press("Ctrl+N")
    assert app.document.sheet.ink is Ink.COLOUR
    assert not app.document.recipe.lower_case
    app.choose(app.window.usual_bar.choice, "Standard")
    assert (app.document.sheet.ink, app.document.sheet.class_line) == (Ink.LINE, False)
    assert not app.window.isWindowModified()


def test_several_are_kept_by_name_and_switching_keeps_the_words(app):
    bar, work, words = app.window.usual_bar, app.window.work, app.words
    use_colour(app)
    app.click(bar.keep_button)
    name_it(app, bar.rename, "Year 1 & 2")
    work.edit(with_pack(work.value, ready_packs()[0]), "")
    pack = activities(app)
    name_it(app, bar.add, "<b>Year 4")
    assert choices(app) == (["Standard", "<b>Year 4", "Year 1 & 2"], "<b>Year 4")
    app.choose(bar.choice, "Year 1 & 2")
    assert (activities(app), app.words) == (["wordsearch"], words)
    assert app.document.sheet.title == "The Solar System"
    app.choose(bar.choice, "<b>Year 4")
    assert (activities(app), app.words) == (pack, words)
    assert not bar.keep_button.isVisible()
    with app.answering("Yes"):
        bar.delete.trigger()
    assert choices(app) == (["Standard", "Year 1 & 2"], "Standard")


def test_replacing_the_usual_sheet_can_be_undone(app):
    use_colour(app)
    app.click(app.window.usual_bar.keep_button)
    before = usual_files().read_all()
    use_lower_case(app)
    app.click(app.window.usual_bar.keep_button)
    assert usual_files().read_all() != before
    app.click(app.window.banner.buttons[0])
    assert usual_files().read_all() == before


def test_a_damaged_usual_sheet_is_reported_and_left(launch):
    app = launch()
    use_colour(app)
    app.click(app.window.usual_bar.keep_button)
    (path,) = usual_files().folder.iterdir()
    path.write_text("{")
    later = launch()
    assert "damaged" in later.window.usual_bar.problem.text()
    assert (later.document.sheet.ink, path.read_text()) == (Ink.LINE, "{")


@pytest.fixture
def upgraded(own_home):
    shutil.copy(FIRST_RELEASE, own_home / "preferences.ini")


def test_the_first_releases_preferences_come_back_by_name(upgraded, launch, tmp_path):
    app = launch()
    assert choices(app) == (["Standard", "My earlier settings"], "My earlier settings")
    sheet = app.document.sheet
    assert (sheet.large_print, sheet.margin_mm, sheet.grid_lines) == (True, 20, True)
    assert (sheet.font, sheet.paper) == ("Lexend", Paper.LETTER)
    assert sheet.logo.startswith(b"\x89PNG")
    app.paste("cat\ndog")
    app.export(tmp_path / "sheet.pdf")
    assert "HillsidePrimary,Année3" in pdf_pages(tmp_path / "sheet.pdf")[0]


def test_earlier_settings_that_were_deleted_stay_deleted(upgraded, launch):
    app = launch()
    with app.answering("Yes"):
        app.window.usual_bar.delete.trigger()
    assert launch().document.sheet.footer == ""
    assert usual_files().read_all() == ([], [])
