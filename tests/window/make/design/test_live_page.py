import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from generator.helpers import word_list
from wordsearch_engine.layout.page import Role
from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.make.stage import View


def difference(pixels, pdf_page):
    """The most that any patch of the two differs in lightness, out of 255."""
    size = (pixels.width, pixels.height)
    shown = Image.frombytes("RGB", size, pixels.data, "raw", "BGRX")
    printed = pdf_page.render(scale=2).to_pil().resize(size)
    blurred = [each.convert("L").filter(ImageFilter.BoxBlur(4)) for each in (shown, printed)]
    return ImageChops.difference(*blurred).getextrema()[1]


def click_part(app, page, role):
    box = next(box for found, box in page.drawing.places if found is role)
    spot = page.place_rect(box).center().toPoint()
    app.qtbot.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def test_the_page_and_its_key_are_those_that_are_saved(app, make, drawn, tmp_path):
    app.paste("otter\nsea lion\nwalrus")
    app.type(make.words.title, "Seals")
    worksheet = drawn().pages[0]
    app.click(make.stage.views.buttons[View.KEY])
    key = drawn().pages[0]
    app.export(tmp_path / "sheet.pdf")
    pdf = pypdfium2.PdfDocument((tmp_path / "sheet.pdf").read_bytes())
    assert difference(worksheet, pdf[0]) < 60
    assert difference(key, pdf[1]) < 60
    assert difference(worksheet, pdf[1]) > 100


def test_the_page_ends_on_the_last_of_many_quick_edits_and_follows_undo(app, make, drawn):
    before = drawn().pages
    app.type(make.words.box, "otter\nwalrus\nseal\nwhale\n")
    assert drawn().grid == app.document.puzzle.grid
    for _ in range(4):
        app.press("Ctrl+Z")
    assert drawn().pages == before


def test_no_page_stays_up_for_words_that_do_not_fit(app, make, drawn):
    drawn()
    app.retype(make.options.rows, "3\n")
    app.retype(make.options.columns, "3\n")
    assert drawn() is None
    app.click(make.banner.buttons[0])
    assert drawn().grid == app.document.puzzle.grid


def test_a_letter_that_no_font_has_is_explained_on_the_page(app, make, drawn):
    make.words.title.setFocus()
    make.words.title.insert("\U0010fffd")
    make.words.title.textEdited.emit(make.words.title.text())
    assert drawn() is None
    assert "No font" in make.stage.page.blank_text
    app.press("Ctrl+Z")
    assert drawn()


def test_a_list_that_runs_on_shows_its_second_page(app, make, drawn, open_tab):
    app.paste("\n".join(word_list("elements")))
    open_tab(Tab.LAYOUT)
    app.click(make.side.sheet_layout.controls["large_print"])
    assert len(drawn().pages) > 1
    assert make.stage.page.page_rect(1).top() < make.stage.page.height()
    app.until(make.concerns.isVisible)


def test_a_click_on_the_page_goes_to_what_edits_that_part(app, make, drawn):
    drawn()
    click_part(app, make.stage.page, Role.TITLE)
    app.type(QApplication.focusWidget(), "Planets")
    drawn()
    click_part(app, make.stage.page, Role.INSTRUCTION)
    app.type(QApplication.focusWidget(), "Good luck")
    sheet = app.document.sheet
    assert (sheet.title, sheet.instructions) == ("Planets", "Good luck")
    drawn()
    click_part(app, make.stage.page, Role.GRID)
    assert make.grid.isVisible()
    assert make.stage.views.buttons[View.GRID].isChecked()


def test_a_zoomed_page_is_drawn_again_sharply(app, make, drawn):
    whole = drawn().pages[0].width
    app.press("Ctrl+=")
    app.press("Ctrl+=")
    assert drawn().pages[0].width == make.stage.page.page_rect().width() > whole * 1.5
    assert make.stage.page.verticalScrollBar().isVisible()
    app.press("Ctrl+0")
    assert drawn().pages[0].width == whole
    assert not make.stage.page.verticalScrollBar().isVisible()
