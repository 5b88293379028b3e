"""Adding, choosing, ordering and printing the sheets of one list."""

from PySide6.QtWidgets import QInputDialog

from window.driver import pdf_pages
from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_engine.model.recipe import Level
from wordsearch_gui.make.sheets.gallery import Gallery
from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.make.stage import View

WORDS = "because\nfriend\nschool\npeople\nhouse\nwater"


def activities(app):
    return [sheet.recipe.activity for sheet in app.window.work.value.documents]


def all_made(app):
    app.until(lambda: all(sheet.result for sheet in app.window.work.value.documents))


def in_gallery(app, act):
    with app.dialog(Gallery, act):
        app.click(app.window.make.sheets.add_button)


def add(app, activity):
    in_gallery(app, lambda gallery: app.click(gallery.tiles[Kind(activity)]))
    all_made(app)


def paste(app, text=WORDS):
    app.paste(text)
    app.until(lambda: text.split()[-1] in app.words)


def test_a_pasted_list_becomes_a_weeks_pack(app, tmp_path):
    paste(app)
    in_gallery(app, lambda gallery: app.click(gallery.packs.tiles[0]))
    app.export(tmp_path / "week.pdf")
    pages = pdf_pages(tmp_path / "week.pdf")
    names = ["SpellingPractice", "WordSearch", "MissingLetters", "FilltheGaps", "SpellingTest"]
    assert all(name in page for name, page in zip(names, pages, strict=False)) and len(pages) == 7


def test_the_gallery_draws_every_sheet_and_closing_it_changes_nothing(app):
    def look(gallery):
        app.until(lambda: all(tile.picture for tile in gallery.tiles.values()))
        gallery.reject()

    in_gallery(app, look)
    assert not app.window.work.is_modified


def test_an_edit_to_the_list_reaches_every_sheet_in_one_step(app):
    paste(app)
    add(app, "scramble")
    before = app.window.work.value
    app.type(app.window.make.words.box, "garden\n")
    app.until(lambda: "garden" in app.words)
    all_made(app)
    assert all("garden" in sheet.result.words for sheet in app.window.work.value.documents)
    app.press("Ctrl+Z")
    assert app.window.work.value == before


def test_sheets_are_chosen_duplicated_moved_and_removed(app, qtmodeltester):
    add(app, "scramble")
    strip, make = app.window.make.sheets.strip, app.window.make
    assert strip.isVisible() and not make.stage.views.buttons[View.GRID].isEnabled()
    assert not make.options.compass.isVisible() and make.options.own.isVisible()
    app.click(strip.duplicate_button)
    all_made(app)
    _, first, second = app.window.work.value.documents
    assert first.result.items != second.result.items
    qtmodeltester.check(strip.model)
    app.click_item(strip.pages, 0)
    assert make.options.compass.isVisible()
    strip.pages.setFocus()
    app.press("Ctrl+Down")
    assert activities(app) == ["scramble", "wordsearch", "scramble"]
    app.press("Del")
    app.click(strip.delete_button)
    assert activities(app) == ["scramble"] and not strip.isVisible()


def test_options_are_the_chosen_sheets_and_a_level_is_offered_to_the_rest(app):
    add(app, "missing-letters")
    options = app.window.make.options
    app.choose(next(iter(options.own.controls.values())), "One letter")
    all_made(app)
    assert {item.prompt.count("_") for item in app.document.result.items} == {1}
    app.choose(options.level, "Hard")
    assert app.window.work.value.documents[0].recipe.level is Level.MEDIUM
    app.click(app.window.banner.buttons[0])
    assert {sheet.recipe.level for sheet in app.window.work.value.documents} == {Level.HARD}


def test_two_sheets_can_share_a_page_or_one_be_printed_alone(app, tmp_path):
    paste(app)
    add(app, "scramble")
    add(app, "abc-order")
    app.window.make.side.show_tab(Tab.LAYOUT)
    app.click(app.window.make.side.sheet_layout.controls["shares_page"])
    app.export(tmp_path / "all.pdf")
    shared = pdf_pages(tmp_path / "all.pdf")[1]
    assert "WordScramble" in shared and "AlphabeticalOrder" in shared
    app.export(tmp_path / "one.pdf", lambda dialog: app.click(dialog.order_form.one_sheet))
    assert ["AlphabeticalOrder" in page for page in pdf_pages(tmp_path / "one.pdf")] == [True] * 2


def test_a_pack_of_ones_own_serves_next_weeks_list(app, launch, monkeypatch):
    add(app, "bingo")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("Fridays", True))

    def save(gallery):
        app.click(gallery.packs.save_button)
        gallery.reject()

    in_gallery(app, save)
    later = launch()
    paste(later)
    in_gallery(later, lambda gallery: later.click(gallery.packs.tiles[-1]))
    assert activities(later) == ["wordsearch", "bingo"]


def test_a_saved_pack_opens_as_it_was(app, launch, tmp_path):
    add(app, "match")
    app.name_file(tmp_path / "pack.wordsearch")
    app.press("Ctrl+S")
    later = launch()
    later.drop(tmp_path / "pack.wordsearch")
    later.until(lambda: later.window.work.value == app.window.work.value)
    assert later.window.make.sheets.strip.isVisible()
