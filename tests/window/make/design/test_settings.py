from dataclasses import fields, replace

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit

from wordsearch_engine.document.sheet_settings import Ink, KeyStyle, SheetSettings, WordBank
from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.make.stage import View
from wordsearch_gui.widgets.choice_box import ChoiceBox, NumberBox
from wordsearch_gui.widgets.segments import Segments

IN_THE_WORD_PANEL = {"title", "clue_language"}
IN_THE_EXPORT_DIALOG = {"paper", "key", "keys_per_page", "per_page"}


@pytest.fixture
def layout(make, open_tab):
    open_tab(Tab.LAYOUT)
    return make.side.sheet_layout


def use(app, control):
    if isinstance(control, QCheckBox):
        app.click(control)
    elif isinstance(control, QLineEdit):
        app.type(control, "Oak School")
    elif isinstance(control, Segments):
        app.click(next(b for b in control.buttons.values() if not b.isChecked()))
    elif isinstance(control, ChoiceBox):
        app.qtbot.keyClick(control, Qt.Key.Key_Down)
    elif isinstance(control, NumberBox):
        app.qtbot.keyClick(control, Qt.Key.Key_Up)


def test_every_setting_has_a_control_somewhere(make):
    in_make = {*make.side.design.controls, *make.side.sheet_layout.controls}
    every = {each.name for each in fields(SheetSettings)}
    assert in_make == every - IN_THE_WORD_PANEL - IN_THE_EXPORT_DIALOG


def test_every_word_bank_and_key_style_is_on_offer(layout):
    assert layout.controls["bank"].count() == len(WordBank)
    assert layout.controls["key_style"].count() == len(KeyStyle)


def test_each_control_changes_its_own_setting_and_the_page_and_is_undone(
    app, make, drawn, open_tab
):
    app.paste("zebra\ncat\ndog")
    page, before = drawn().pages, app.document
    for tab, panel in ((Tab.DESIGN, make.side.design), (Tab.LAYOUT, make.side.sheet_layout)):
        open_tab(tab)
        for name in sorted(panel.controls.keys() - {"logo", "theme", "shares_page"}):
            use(app, panel.controls[name])
            changed = getattr(app.document.sheet, name)
            assert changed != getattr(before.sheet, name), name
            assert app.document == replace(before, sheet=replace(before.sheet, **{name: changed}))
            # A plain sheet without pictures has nothing to colour.
            assert name == "ink" or drawn().pages != page, name
            app.press("Ctrl+Z")
            assert app.document == before, name
            app.click(make.stage.views.buttons[View.WORKSHEET])


def test_the_view_turns_to_where_a_change_can_be_seen(app, make, layout):
    app.choose(layout.controls["key_style"], "Shaded cells")
    assert make.stage.view is View.KEY
    app.choose(layout.controls["font"], "Lexend")
    assert make.stage.view is View.KEY
    app.click(layout.controls["class_line"])
    assert make.stage.view is View.WORKSHEET


def test_a_logo_is_added_and_removed_and_a_bad_one_is_refused(app, layout, tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    app.name_file(tmp_path / "notes.png")
    app.click(layout.logo_button)
    app.until(app.window.banner.isVisible)
    assert app.document.sheet.logo is None
    Image.new("RGB", (40, 20), "navy").save(tmp_path / "crest.jpg")
    app.name_file(tmp_path / "crest.jpg")
    app.click(layout.logo_button)
    app.until(lambda: app.document.sheet.logo)
    app.click(layout.logo_button)
    assert app.document.sheet.logo is None


def test_a_font_from_another_computer_is_kept_and_explained(app, make, drawn, layout):
    document = app.document
    app.window.puzzle.edit(replace(document, sheet=replace(document.sheet, font="Elsewhere")), "")
    drawn()
    assert layout.controls["font"].currentText() == "Elsewhere"
    app.until(lambda: "Elsewhere is not installed" in make.concerns.text)


def test_scrolling_the_panel_changes_no_setting(app, layout):
    before = app.document
    how = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    for name in ("bank", "margin_mm"):
        turn = QWheelEvent(QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, -120), *how, False)
        QApplication.sendEvent(layout.controls[name], turn)
    assert app.document == before


def test_a_design_is_saved_and_shown_again_when_the_file_is_opened(
    app, make, drawn, open_tab, tmp_path
):
    open_tab(Tab.DESIGN)
    design = make.side.design
    app.click(design.ink.buttons[Ink.COLOUR])
    app.click_item(design.gallery, design.gallery.index_of("space").row())
    page = drawn().pages
    app.name_file(tmp_path / "space.wordsearch")
    app.press("Ctrl+S")
    app.press("Ctrl+N")
    assert design.ink.buttons[Ink.LINE].isChecked()
    app.press("Ctrl+O")
    app.until(lambda: app.words)
    assert drawn().pages == page
    assert design.ink.buttons[Ink.COLOUR].isChecked()
    assert design.gallery.selectedIndexes() == [design.gallery.index_of("space")]
