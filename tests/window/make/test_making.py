import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from generator.helpers import leftover, word_list
from window.driver import pdf_pages, squeezed
from wordsearch_engine import generate_puzzle
from wordsearch_engine.model.grid import Direction
from wordsearch_gui.make.library_dialog import LibraryDialog
from wordsearch_gui.make.shape_dialog import ShapeDialog
from wordsearch_gui.make.stage import View
from wordsearch_gui.make.words.model import CLUE
from wordsearch_gui.opening.list_import_dialog import ListImportDialog


@pytest.fixture
def make(app):
    return app.window.make


def set_size(app, side):
    app.retype(app.window.make.options.rows, f"{side}\n")
    if app.window.make.options.columns.isEnabled():
        app.retype(app.window.make.options.columns, f"{side}\n")


def test_it_opens_on_a_finished_sample_with_nothing_to_save(app, make, qtmodeltester):
    assert make.model.grid == app.document.puzzle.grid
    assert not app.window.isWindowModified()
    qtmodeltester.check(make.model)
    qtmodeltester.check(make.words.model)
    app.paste("a1 b2\nc3")
    app.settled()
    app.press("Ctrl+Z")
    assert app.words[0] == "Mercury"


def test_typed_words_reach_the_pdf_with_their_key(app, make, tmp_path):
    app.type(make.words.box, "otter\nsea lion\nwalrus\n")
    app.type(make.words.title, "Seals & <b>friends")
    puzzle = app.settled()
    assert app.words == ["otter", "sea lion", "walrus"]
    app.export(tmp_path / "sheet.pdf")
    pupil, key = pdf_pages(tmp_path / "sheet.pdf")
    for page in (pupil, key):
        assert all(row in page for row in puzzle.grid.text_rows())
        assert "Seals&<b>friends" in page
    for placement in puzzle.placements:
        span = placement.span
        assert squeezed(placement.word) in pupil
        assert squeezed(f"{placement.word} {span.row + 1}, {span.column + 1}") in key
    assert "sheet.pdf" in app.window.banner.label.text()


def test_paste_export_save_loses_no_word_even_one_not_entered(app, make, tmp_path):
    app.paste("1. because\n2. friend")
    app.type(make.words.box, "people")
    app.export(tmp_path / "sheet.pdf")
    pupil = pdf_pages(tmp_path / "sheet.pdf")[0]
    assert all(word in pupil for word in ("because", "friend", "people"))
    assert "Solar" not in pupil


def test_cells_are_square_and_scale_with_the_window(app, make):
    app.click(make.stage.views.buttons[View.GRID])
    small = make.grid.columnWidth(0)
    app.window.resize(1500, 900)
    app.until(lambda: make.grid.columnWidth(0) > small)
    assert make.grid.columnWidth(3) == make.grid.rowHeight(5)


def test_a_long_word_shows_its_problem_and_a_way_out(app, make):
    app.paste("leaf\nphotosynthesis\nroot")
    set_size(app, 8)
    assert app.settled() is None
    assert make.model.grid is None
    ((row, note),) = make.words.table.notes.items()
    assert (row, note.buttons[0].text()) == (1, "Use 14 × 14")
    app.click(note.buttons[0])
    assert app.settled().grid.rows == 14
    assert not make.words.table.notes


def test_a_repeat_is_noted_beside_it_and_removed_in_a_click(app, make):
    app.paste("frog\ntoad\nFrog")
    app.settled()
    app.click(make.words.table.notes[2].buttons[0])
    assert app.words == ["frog", "toad"]


def test_selecting_a_word_shows_it_and_show_answers_shows_all(app, make):
    placements = app.document.puzzle.placements
    app.click_item(make.words.table, 2)
    assert [capsule.span for capsule in make.stage.page.capsules] == [placements[2].span]
    app.click(make.stage.views.buttons[View.GRID])
    assert len(make.grid.capsules) == len(placements)
    app.click(make.answers_box)
    assert [capsule.span for capsule in make.grid.capsules] == [placements[2].span]


def test_a_clue_leaves_the_grid_alone_and_a_word_does_not(app, make):
    before, table = app.document.puzzle, make.words.table
    for column, text in ((CLUE, "Quick one"), (0, "Pluto")):
        app.click_item(table, 0, column)
        app.qtbot.keyClick(table, Qt.Key.Key_Return)
        app.retype(QApplication.focusWidget(), text + "\n")
        app.until(lambda text=text: text in vars(app.document.recipe.entries[0]).values())
        assert (app.settled() is before) == (column == CLUE)
    app.qtbot.keyClick(table, Qt.Key.Key_Delete)
    assert app.words[0] == "Venus"


def test_shuffle_moves_all_but_a_pinned_word_and_undo_brings_the_grid_back(app, make):
    before = app.document.puzzle
    app.click_item(make.words.table, 4)
    app.click(make.words.pin_button)
    app.click(make.shuffle_button)
    after = app.settled()
    assert after.grid != before.grid
    assert after.placements[4] == before.placements[4]
    app.press("Ctrl+Z")
    assert make.model.grid == before.grid
    app.press("Ctrl+Y")
    assert make.model.grid == after.grid


def test_classic_rules_validate_strictly_and_match_generate(app, make):
    app.paste("cat\nsea dog")
    app.click(make.options.more_button)
    app.click(make.options.classic)
    set_size(app, 8)
    app.retype(make.options.seed, "42")
    assert app.settled() is None
    app.click(make.words.table.notes[1].buttons[-1])
    assert app.settled().grid.text_rows() == generate_puzzle(["cat"], 8, 42).grid


def test_every_option_reaches_the_grid(app, make):
    options = make.options
    app.paste("corazón\nniño\namor\nbeso")
    app.click(options.more_button)
    app.choose(options.level, "Easy")
    app.click(options.compass.buttons[Direction.S])
    app.click(options.compass.buttons[Direction.E])
    app.choose(options.shape, "Heart")
    app.choose(options.language, "Spanish")
    app.choose(options.crossings, "Off")
    app.type(options.message, "Te quiero")
    app.type(options.filler, "xyz")
    app.type(options.blocked, "xx, yy")
    app.click(options.lower_case)
    app.click(options.keep_accents)
    app.click_item(make.words.table, 3)
    app.click(make.words.bonus_button)
    puzzle = app.settled()
    rows = puzzle.grid.text_rows()
    assert puzzle.grid.is_shaped
    assert {placement.span.direction for placement in puzzle.placements} == {"E"}
    assert all(any(word in row for row in rows) for word in ("corazon", "niño"))
    assert "".join(leftover(puzzle)).rstrip("xyz") == "tequiero"
    assert app.document.recipe.blocked_words == ("xx", "yy")
    assert app.document.answers[3].bonus


def test_only_some_words_of_a_long_list(app, make):
    app.paste("\n".join(word_list("elements")))
    app.click(make.options.more_button)
    app.retype(make.options.draw, "10\n")
    app.choose(make.options.sizing, "Automatic")
    assert len(app.settled().placements) == 10


def test_a_shape_is_painted_on_the_grid(app, make):
    def paint(dialog):
        for row in range(3):
            app.drag(dialog.view, (row, 0), (row, 5))
        app.click_cell(dialog.view, (0, 0))
        app.click(dialog.ok_button)

    app.paste("cat\nhorse")
    with app.dialog(ShapeDialog, paint):
        app.choose(make.options.shape, "Paint your own…")
    cells = {position for position, _ in app.settled().grid.letters()}
    assert cells == {(r, c) for r in range(3) for c in range(6)} - {(0, 0)}


def test_a_shape_comes_from_a_picture(app, make, tmp_path):
    picture = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(picture).polygon([(10, 10), (10, 190), (190, 190)], "black")
    picture.save(tmp_path / "wedge.png")
    app.name_file(tmp_path / "wedge.png")
    app.choose(make.options.shape, "From a picture…")
    app.until(lambda: app.document.recipe.shape)
    cells = app.settled().grid.cells
    assert cells[-1][0]
    assert cells[0][-1] is None


def test_a_dropped_list_is_shown_and_then_used(app, tmp_path):
    def accept(dialog):
        app.until(lambda: dialog.entries)
        dialog.accept()

    (tmp_path / "week.csv").write_text("word,clue\nharvest,Gathering crops\nacorn,Oak seed\n")
    with app.dialog(ListImportDialog, accept):
        app.drop(tmp_path / "week.csv")
    assert [entry.clue for entry in app.document.recipe.entries] == ["Gathering crops", "Oak seed"]


def test_a_library_list_brings_its_title_and_language(app, make):
    def pick(dialog):
        app.type(dialog.search, "spanish\n")

    with app.dialog(LibraryDialog, pick):
        app.click(make.words.library_button)
    assert app.document.recipe.language == "es"
    assert app.document.sheet.title != "The Solar System"
    assert len(app.settled().placements) == len(app.words)


def test_the_grid_is_copied_as_a_table_and_as_a_picture(app):
    app.window.menus.copy_table.trigger()
    rows = QApplication.clipboard().text().split("\n")
    assert rows[0].split("\t") == list(app.document.puzzle.grid.cells[0])
    app.press("Ctrl+Shift+C")
    assert not QApplication.clipboard().image().isNull()
    QApplication.clipboard().clear()


def test_a_pasted_heading_becomes_the_title(app):
    app.paste("Week 12 Spelling\n1. because\n2. friend\n3. people")
    assert (app.document.sheet.title, len(app.words)) == ("Week 12 Spelling", 3)
    assert not app.window.banner.isVisible()


def test_many_repeats_are_removed_in_one_click(app, make):
    app.paste("cat\ndog\ncat\nhen\nDog\nhen")
    app.click(make.banner.buttons[0])
    assert app.words == ["cat", "dog", "hen"]


def test_tab_visits_the_word_panel_in_order(app, make):
    app.paste("cat\ndog\ncat")
    app.settled()
    words, visited = make.words, []
    app.window.menus.export_button.setFocus()
    for _ in range(6):
        app.press("Tab")
        visited.append(QApplication.focusWidget())
    expected = [words.title, words.library_button, words.import_button, words.box, words.table]
    assert visited == [*expected, words.table.notes[2].buttons[0]]


def test_a_large_grid_fits_whole_and_can_be_zoomed(app, make):
    app.click(make.stage.views.buttons[View.GRID])
    set_size(app, 60)
    app.settled()
    assert make.grid.viewport().rect().contains(make.grid.cell_rect((59, 59)).toRect())
    app.press("Ctrl+=")
    app.until(make.grid.verticalScrollBar().isVisible)
    app.press("Ctrl+0")
    assert not make.grid.verticalScrollBar().isVisible()


def test_save_takes_a_word_that_was_typed_but_not_entered(app, make, tmp_path):
    app.paste("because\nfriend")
    app.type(make.words.box, "people")
    app.name_file(tmp_path / "week.wordsearch")
    app.press("Ctrl+S")
    assert "people" in (tmp_path / "week.wordsearch").read_text("utf-8")
