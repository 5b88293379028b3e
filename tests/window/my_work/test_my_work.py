import os
import re

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication

from window.driver import LEFT, pdf_pages
from wordsearch_engine.document.classes import Pupil, SchoolClass
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.layout.page import Text
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.storage import shelf
from wordsearch_gui.export.export_dialog import ExportDialog
from wordsearch_gui.export.ordering import saved_classes
from wordsearch_gui.my_work.dialog import MyWorkDialog
from wordsearch_gui.my_work.searching import Query, searchable
from wordsearch_gui.session.starting_points import own_shelf

WEEKS = {"Week 1": "cat dog hen", "Week 2": "knee Cat wrist", "Week 12": "école café"}


def work_of(title, words):
    recipe = Recipe(tuple(map(Entry, words.split())))
    return Work.of(Made(recipe, sheet=SheetSettings(title=title)))


@pytest.fixture
def weeks():
    for day, (title, words) in enumerate(WEEKS.items(), 1):
        own_shelf().keep(work_of(title, words))
        os.utime(own_shelf().path(own_shelf().listing().items[0].name), (day * 86400,) * 2)


def rested(app):
    app.until(lambda: not app.window.my_work.catalogue.is_busy)


def browse(app, act):
    def once_listed(dialog):
        rested(app)
        act(dialog)

    with app.dialog(MyWorkDialog, once_listed):
        app.click(app.window.menus.toolbar.widgetForAction(app.window.menus.my_work))


def titles(tiles):
    return [kept.card.title for kept in tiles.kept.rows]


def click_tile(app, tiles, row, spot=(60, 90)):
    corner = tiles.visualRect(tiles.kept.index(row)).topLeft()
    app.qtbot.mouseClick(tiles.viewport(), LEFT, pos=corner + QPoint(*spot))


def kept_files():
    return {path: path.read_bytes() for path in own_shelf().folder.glob("*.wordsearch")}


def test_a_returning_teacher_starts_empty_with_recent_work_in_view(launch, tmp_path):
    app = launch()
    assert "Mercury" in app.words
    app.paste("cat\ndog\nhen")
    printed = app.settled()
    app.export(tmp_path / "week.pdf")
    app.window.saving.may_discard = lambda session: True
    app.window.close()

    later = launch()
    welcome = later.window.my_work.welcome
    rested(later)
    assert (later.words, welcome.isVisible()) == ([], True)
    assert QApplication.focusWidget() is later.window.make.words.box
    (kept,) = welcome.tiles.kept.rows
    assert not later.window.my_work.catalogue.thumbnail(kept.name).isNull()
    click_tile(later, welcome.tiles, 0)
    assert later.document.puzzle == printed
    assert not welcome.isVisible()


def test_changing_kept_work_never_alters_it_and_reprinting_makes_no_twin(app, tmp_path):
    app.export(tmp_path / "first.txt")
    app.export(tmp_path / "again.html")
    rested(app)
    before = kept_files()
    (path,) = before
    app.window.open_path(path)
    app.until(lambda: not app.window.opening.job.is_busy)
    app.export(tmp_path / "reopened.txt")
    rested(app)
    assert kept_files() == before

    app.type(app.window.make.words.title, "!")
    app.name_file(tmp_path / "mine.wordsearch")
    app.press("Ctrl+S")
    assert (tmp_path / "mine.wordsearch").exists()
    app.export(tmp_path / "changed.txt")
    rested(app)
    assert len(kept_files()) == 2
    assert path.read_bytes() == before[path]


def test_a_class_is_kept_without_names_and_each_code_leads_to_its_key(app, tmp_path):
    pupils = [Pupil("Zebedee"), Pupil("Quentin", Level.EASY), Pupil("Xiomara", Level.HARD)]
    saved_classes().save(SchoolClass("c1", "Robins").with_pupils_added(pupils))
    app.export(tmp_path / "class.pdf", lambda d: app.click(d.order_form.class_buttons["c1"]))
    rested(app)
    for path in own_shelf().folder.rglob("*.*"):
        assert not any(pupil.name.encode() in path.read_bytes() for pupil in pupils)
    printed = pdf_pages(tmp_path / "class.pdf")
    app.press("Ctrl+Z")
    open_work = app.window.work.value

    def look_up_and_reprint(dialog):
        for pupil, page in zip(pupils, printed, strict=False):
            code = re.search(r"\d-[A-Z]\d{3}$", page)[0]
            app.retype(dialog.search, code.lower().replace("-", " ") + "\n")
            app.until(lambda: dialog.preview.pages)
            (key,) = dialog.preview.pages
            assert text_of(key).count(pupil.name) == 1
            assert code in text_of(key)
        app.retype(dialog.search, "robins")
        app.click(dialog.reprint_button)

    app.name_file(tmp_path / "again.pdf")
    saver = QTimer(app.window, interval=20)
    saver.timeout.connect(lambda: save_once(app, saver))
    saver.start()
    browse(app, look_up_and_reprint)
    rested(app)
    assert pdf_pages(tmp_path / "again.pdf") == printed
    assert (len(kept_files()), app.window.work.value) == (1, open_work)


def save_once(app, timer):
    if isinstance(dialog := QApplication.activeModalWidget(), ExportDialog):
        timer.stop()
        app.click(dialog.save_button)


def text_of(page):
    return " ".join(mark.text for mark in page.marks if isinstance(mark, Text))


def test_search_by_word_and_title(weeks, launch):
    app = launch()

    def search(dialog):
        assert titles(dialog.tiles) == ["Week 12", "Week 2", "Week 1"]
        for typed, found in {"CAT": ["Week 2", "Week 1"], "week 1": ["Week 1"], "yak": []}.items():
            app.retype(dialog.search, typed)
            assert titles(dialog.tiles) == found
        assert not dialog.open_button.isEnabled()
        app.retype(dialog.search, "ecole")
        app.click(dialog.open_button)

    browse(app, search)
    assert app.words == ["école", "café"]


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("1-K304", ["1-K304"]),
        ("11k304 ••", ["11-K304"]),
        ("k304", ["1-K304", "11-K304"]),
        ("pets 2 – a007", ["2-A007"]),
        ("3-K304", []),
    ],
)
def test_a_code_is_found_however_it_is_typed(typed, codes):
    card, query = shelf.Card(codes=("1-K304", "2-A007", "11-K304")), Query.of(typed)
    assert query.codes_in(card) == codes
    assert query.finds(card, searchable("Pets")) == bool(codes)


def test_a_lone_sheets_code_outranks_a_sets_that_ends_alike(weeks, launch):
    newest, middle, _ = own_shelf().listing().items
    own_shelf().describe(newest.name, shelf.Card("A set", codes=("4-K304",)), b"")
    own_shelf().describe(middle.name, shelf.Card("Alone", codes=("K304",)), b"")
    app = launch()

    def search(dialog):
        click_tile(app, dialog.tiles, 0)
        app.type(dialog.search, "K304")
        assert titles(dialog.tiles) == ["Alone", "A set"]
        assert [kept.card.title for kept in dialog.tiles.chosen] == ["Alone"]
        dialog.reject()

    browse(app, search)


def test_ticked_weeks_make_a_revision_list(weeks, launch):
    app = launch()

    def tick_two(dialog):
        for row in (0, 1, 2, 0):
            click_tile(app, dialog.tiles, row, (14, 14))
        assert "revision" in dialog.reuse_button.text()
        app.click(dialog.reuse_button)

    browse(app, tick_two)
    assert app.words == ["cat", "dog", "hen", "knee", "wrist"]
    assert app.document.sheet.title == "Revision"
    assert len(app.settled().placements) == 5


def test_a_long_revision_list_keeps_every_word_and_offers_fewer(launch):
    own_shelf().keep(work_of("Long", " ".join(f"w{a}{b}" for a in "aeiou" for b in "bcdfghlm")))
    app = launch()
    browse(app, lambda dialog: (click_tile(app, dialog.tiles, 0), app.click(dialog.reuse_button)))
    assert len(app.settled().placements) == 40
    app.click(app.window.banner.buttons[0])
    assert (len(app.words), len(app.settled().placements)) == (40, 20)


def test_two_windows_share_the_shelf(weeks, launch, tmp_path):
    first, second = launch(), launch()
    rested(first)
    rested(second)

    def delete_newest(dialog):
        click_tile(second, dialog.tiles, 0)
        with second.answering("Yes"):
            second.click(dialog.delete_button)
        rested(second)
        assert titles(dialog.tiles) == ["Week 2", "Week 1"]
        dialog.reject()

    browse(second, delete_newest)
    assert len(list(own_shelf().folder.rglob("*.*"))) == 2 * 3
    second.paste("owl\nbat")
    second.export(tmp_path / "night.txt")
    rested(second)
    first.press("End")
    first.until(lambda: titles(first.window.my_work.welcome.tiles) == ["", "Week 2", "Week 1"])


def test_a_full_shelf_says_so_and_removes_nothing(weeks, launch, tmp_path, monkeypatch):
    app, before = launch(), kept_files()
    monkeypatch.setattr(shelf, "MOST_BYTES", own_shelf().listing().size)
    app.paste("owl\nbat")
    app.export(tmp_path / "night.txt")
    rested(app)
    assert "not kept" in app.window.banner.message.text
    assert "Saved night.txt" in app.window.banner.message.text
    assert kept_files() == before


def test_damage_is_shown_or_mended(weeks, launch):
    rested(launch())
    newest, middle, _ = own_shelf().listing().items
    own_shelf().path(newest.name).write_text("{")
    for name in (newest.name, middle.name):
        (own_shelf().folder / "index" / f"{name}.json").write_text("[")
    app = launch()
    rested(app)
    tiles = app.window.my_work.welcome.tiles
    assert titles(tiles) == ["Cannot be read", "Week 2", "Week 1"]
    click_tile(app, tiles, 0)
    assert "damaged" in app.window.banner.message.text
