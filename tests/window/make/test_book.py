import pytest
from PySide6.QtCore import QMimeData, QModelIndex, Qt, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from importers.office_files import xlsx
from layout.helpers import made
from window.driver import pdf_pages
from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_engine.document.work import Work
from wordsearch_engine.layout.page import Role
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.model.recipe import Level
from wordsearch_gui.make.book.book_dialog import BookDialog
from wordsearch_gui.make.book.library_choice import LibraryChoice
from wordsearch_gui.make.book.parts_dialog import PartsDialog
from wordsearch_gui.make.sheets.gallery import Gallery
from wordsearch_gui.make.stage import View

THEMES = {
    "Farm": ["cow", "sheep", "goat", "horse"],
    "Sea": ["whale", "shrak", "squid", "crab"],
    "Sky": ["cloud", "moon", "comet", "star"],
}


def documents(app):
    return app.window.work.value.documents


def titles(app):
    return [document.sheet.title for document in documents(app)]


def finished(app):
    app.until(lambda: not (app.window.maker.job.is_busy or app.window.book.maker.job.is_busy))
    return documents(app)


def new_book(app, gather):
    def make(dialog):
        app.type(dialog.title, "Our Book")
        gather(dialog)
        app.until(dialog.ok_button.isEnabled)
        app.click(dialog.ok_button)

    with app.dialog(PartsDialog, make):
        app.window.menus.new_book.trigger()
    return finished(app)


@pytest.fixture
def strip(app, tmp_path, monkeypatch):
    path = tmp_path / "topics.xlsx"
    path.write_bytes(xlsx(**{title: [[word] for word in words] for title, words in THEMES.items()}))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    assert not app.window.book.strip.isVisible()
    new_book(app, lambda dialog: app.click(dialog.files_button))
    return app.window.book.strip


def test_a_reopened_book_with_one_word_mended_changes_no_other_page(app, strip, launch, tmp_path):
    def set_up(dialog):
        dialog.paper.show_paper(type(dialog.paper.paper)("6x9in"))
        app.choose(dialog.solutions, "1")
        app.until(lambda: dialog.preview.pages)
        app.click(dialog.buttons.buttons()[0])

    with app.dialog(BookDialog, set_up):
        app.click(strip.book_button)
    app.export(tmp_path / "first.pdf")
    app.name_file(tmp_path / "book.wordsearch")
    app.press("Ctrl+S")
    assert app.window.close()

    later = launch()
    later.press("Ctrl+O")
    later.until(lambda: titles(later) == list(THEMES))
    later.click_item(later.window.book.strip.pages, 1)
    table = later.window.make.words.table
    (typo,) = table.model().match(table.model().index(1, 0), Qt.ItemDataRole.EditRole, "shrak")
    table.setCurrentIndex(typo)
    table.edit(typo)
    later.retype(QApplication.focusWidget(), "shark\n")
    later.until(lambda: "shark" in later.words)
    finished(later)
    later.export(tmp_path / "second.pdf")
    first, second = pdf_pages(tmp_path / "first.pdf"), pdf_pages(tmp_path / "second.pdf")
    changed = [n for n, (old, new) in enumerate(zip(first, second, strict=True), 1) if old != new]
    assert changed == [4, 7] and "shark" in second[3] and "shrak" not in "".join(second)
    assert later.document.sheet.page_size == (432, 648)


def test_puzzles_are_added_duplicated_moved_and_deleted_with_undo(app, strip, qtmodeltester):
    qtmodeltester.check(strip.model)
    before = documents(app)
    app.click(strip.duplicate_button)
    app.paste("duck")
    assert [len(document.recipe.entries) for document in finished(app)] == [4, 5, 4, 4]
    app.click_item(strip.pages, 3)
    app.press("Ctrl+Up")
    assert titles(app) == ["Farm", "Farm", "Sky", "Sea"]
    strip.model.moveRow(QModelIndex(), 0, QModelIndex(), 4)
    assert titles(app) == ["Farm", "Sky", "Sea", "Farm"]
    app.press("Del")
    app.press("Ctrl+Shift+N")
    assert titles(app) == ["Farm", "Sky", "Sea", ""] and app.words == []
    for _ in range(6):
        app.window.menus.undo.trigger()
    assert finished(app) == before


def test_a_level_is_for_all_unless_one_overrules_it(app, strip):
    level = app.window.make.options.level
    app.choose(strip.scope, "This puzzle only")
    before = documents(app)
    app.choose(level, "Easy")
    assert finished(app)[1:] == before[1:] and strip.restore_button.isVisible()
    app.choose(strip.scope, "All puzzles")
    app.click_item(strip.pages, 2)
    app.choose(level, "Hard")
    assert [each.recipe.level for each in finished(app)] == [Level.EASY, Level.HARD, Level.HARD]
    assert all(document.puzzle for document in documents(app))
    app.click_item(strip.pages, 0)
    app.click(strip.restore_button)
    assert app.document.recipe.level is Level.HARD


def test_play_uses_the_puzzle_on_show_and_turning_a_page_changes_nothing(app, strip, tmp_path):
    app.name_file(tmp_path / "book.wordsearch")
    app.press("Ctrl+S")
    app.click_item(strip.pages, 2)
    assert not app.window.isWindowModified()
    app.press("Ctrl+2")
    span = documents(app)[2].puzzle.placements[0].span
    app.drag(app.window.play.search.grid, span.start, span.end)
    assert [len(document.progress.found) for document in documents(app)] == [0, 0, 1]


def test_a_problem_is_listed_by_its_puzzle_and_the_rest_print(app, tmp_path):
    def paste(dialog):
        QApplication.clipboard().setText("Farm:\ncow\ngoat\nhen\n\nLong:\nphotosynthesis\ncat\ndog")
        app.click(dialog.paste_button)

    new_book(app, paste)
    app.choose(app.window.make.options.sizing, "Exactly")
    finished(app)
    strip = app.window.book.strip
    assert strip.problems_button.text() == "1 to check"
    app.export(tmp_path / "book.pdf")
    assert "Long" in app.window.banner.label.text() and len(pdf_pages(tmp_path / "book.pdf")) == 4
    strip.problems_menu.aboutToShow.emit()
    (problem,) = strip.problems_menu.actions()
    assert problem.text().startswith("Puzzle 2, “Long”")
    problem.trigger()
    assert app.document.sheet.title == "Long"


def test_a_likely_slip_is_listed_before_its_puzzle_is_ever_opened(app, strip):
    app.until(strip.problems_button.isVisible)
    strip.problems_menu.aboutToShow.emit()
    (problem,) = strip.problems_menu.actions()
    assert problem.text() == "Puzzle 2, “Sea”: “shrak” may be a slip for “shark”."
    problem.trigger()
    app.click(button_labelled(app.window.make.words.table, "Keep it"))
    assert not strip.problems_button.isVisible()
    app.window.menus.undo.trigger()
    app.until(strip.problems_button.isVisible)


def button_labelled(parent, text):
    return next(b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible())


def test_a_book_is_made_of_library_lists_and_a_dealt_list(app):
    def tick(choice):
        app.type(choice.search, "dinosaurs")
        items = map(choice.lists.topLevelItem, range(choice.lists.topLevelItemCount()))
        choice.lists.setCurrentItem(next(item for item in items if not item.isHidden()))
        app.qtbot.keyClick(choice.lists, Qt.Key.Key_Space)
        app.click(choice.ok_button)

    def gather(dialog):
        with app.dialog(LibraryChoice, tick):
            app.click(dialog.library_button)
        QApplication.clipboard().setText("\n".join(THEMES["Farm"] + THEMES["Sky"]))
        app.click(dialog.paste_button)
        app.click(dialog.deal_box)
        dialog.deal_size.setValue(4)
        app.until(lambda: dialog.ok_button.text() == "Add 3 puzzles")

    dinosaurs, *dealt = new_book(app, gather)
    assert dinosaurs.sheet.title == "Dinosaurs" and dinosaurs.puzzle
    assert [each.sought_words for each in dealt] == [THEMES["Farm"], THEMES["Sky"]]


def test_a_click_anywhere_on_a_row_ticks_a_list_or_a_puzzle(app):
    def tick(choice):
        assert not choice.ok_button.isEnabled()
        for row, column in ((0, 0), (1, 1), (2, 3), (3, 2), (0, 2)):
            app.click_item(choice.lists, row, column)
        assert choice.ok_button.text() == "Add 3 puzzles"
        app.click(choice.ok_button)

    def gather(dialog):
        with app.dialog(LibraryChoice, tick):
            app.click(dialog.library_button)
        app.click_item(dialog.table, 1, 2)

    new_book(app, gather)
    assert titles(app) == [starter_lists()[row].title for row in (1, 3)]


def test_a_long_library_list_makes_a_puzzle_for_each_set(app):
    choice = LibraryChoice("en", app.window)
    (item,) = choice.lists.findItems("Dolch pre-primer", Qt.MatchFlag.MatchExactly)
    item.setCheckState(0, Qt.CheckState.Checked)
    assert choice.ok_button.text() == "Add 4 puzzles"


def test_lists_in_the_teachers_language_are_offered_first(app):
    choice = LibraryChoice("de", app.window)
    assert choice.lists.topLevelItem(0).text(2) == "German"


def test_the_strip_is_wide_enough_for_its_button_in_any_language(app):
    button = app.window.book.strip.book_button
    button.setText("Deckblatt, Inhalt und Papier…")
    app.press("Ctrl+Shift+N")
    app.until(lambda: button.width() >= button.sizeHint().width())


def test_the_live_page_is_the_books_own_and_half_size_when_folded(app, strip):
    def grid_box():
        app.until(lambda: not app.window.make.easel.book_places.is_busy)
        app.until(lambda: stage.live_page.is_current and stage.page.drawing)
        return dict(stage.page.drawing.places)[Role.GRID]

    def fold(dialog):
        app.choose(dialog.binding, "Folded booklet")
        app.click(dialog.buttons.buttons()[0])

    stage = app.window.make.stage
    width, height = app.document.sheet.page_size
    assert grid_box().centre[0] > width / 2 + 1
    app.click_item(strip.pages, 1)
    assert grid_box().centre[0] < width / 2 - 1
    with app.dialog(BookDialog, fold):
        app.click(strip.book_button)
    grid_box()
    assert stage.page.drawing.size == (height / 2, width)


def test_the_strip_shows_the_books_own_pages(app, strip):
    def picture(row):
        return strip.pages.thumbnails.of(app.window.work.value, row)

    def ink_begins(row):
        app.until(lambda: picture(row) and not easel.book_places.is_busy and not easel.is_busy)
        image = picture(row).toImage()
        middle = range(image.height() // 3, 2 * image.height() // 3)
        columns = range(image.width())
        return next(x for x in columns if any(image.pixelColor(x, y).value() < 200 for y in middle))

    def add_a_page(dialog):
        app.type(dialog.own_page, "Dear parents")
        app.click(dialog.buttons.buttons()[0])

    easel = app.window.make.easel
    on_the_right = ink_begins(0)
    with app.dialog(BookDialog, add_a_page):
        app.click(strip.book_button)
    assert picture(0), "the old picture stands in for the new"
    app.until(lambda: ink_begins(0) < on_the_right)


def test_the_answer_key_is_the_books_page_of_solutions(app, strip):
    def grid_box():
        app.until(lambda: not app.window.make.easel.book_places.is_busy)
        app.until(lambda: stage.live_page.is_current and stage.page.drawing)
        (box,) = (box for role, box in stage.page.drawing.places if role is Role.GRID)
        return box

    stage = app.window.make.stage
    width, height = app.document.sheet.page_size
    app.click(stage.views.buttons[View.KEY])
    assert grid_box().right < 0.55 * width and grid_box().bottom < height / 2
    app.click_item(strip.pages, 2)
    assert grid_box().top > height / 2


def test_a_level_for_all_spares_a_grid_that_was_edited_by_hand(app, strip):
    puzzle = app.document.puzzle
    taken = {cell for placed in puzzle.placements for cell in placed.span.positions}
    row, column = next((r, c) for r in range(6) for c in range(6) if (r, c) not in taken)
    app.window.make.grid.typed.emit(
        row, column, "Q" if puzzle.grid.at((row, column)) != "Q" else "Z"
    )
    edited = app.document
    app.click_item(strip.pages, 1)
    app.choose(app.window.make.options.level, "Hard")
    assert finished(app)[0] == edited and "Puzzle 1, “Farm”" in app.window.banner.label.text()
    assert [each.recipe.level for each in documents(app)[1:]] == [Level.HARD] * 2
    app.click(app.window.banner.buttons[0])
    assert finished(app)[0].recipe.level is Level.HARD and not app.window.banner.message


def test_a_theme_can_be_given_to_puzzles_that_came_with_their_own(app, strip):
    def choose_theme(name):
        app.window.make.side.sheet_edited.emit({"theme": name}, "Change Theme", "")
        return [each.sheet.theme for each in documents(app)]

    app.choose(strip.scope, "This puzzle only")
    assert choose_theme("winter") == ["winter", "plain", "plain"] and not app.window.banner.message
    app.choose(strip.scope, "All puzzles")
    app.click_item(strip.pages, 1)
    assert choose_theme("spring") == ["winter", "spring", "spring"]
    app.click(app.window.banner.buttons[0])
    assert [each.sheet.theme for each in documents(app)] == ["spring"] * 3
    assert not strip.restore_button.isVisible()


def test_a_worksheet_is_as_it_was_once_an_added_puzzle_is_deleted(app):
    app.paste("cow\nsheep\ngoat")
    app.settled()
    before = app.window.work.value
    app.press("Ctrl+Shift+N")
    app.click(app.window.book.strip.delete_button)
    assert app.window.work.value == before and not app.window.book.strip.isVisible()


def test_the_teachers_own_page_outlasts_all_but_one_puzzle(app, strip):
    def write(dialog):
        app.type(dialog.own_page, "Dear parents")
        app.click(dialog.buttons.buttons()[0])

    with app.dialog(BookDialog, write):
        app.click(strip.book_button)
    app.click(strip.delete_button)
    app.click(strip.delete_button)
    assert titles(app) == ["Sky"] and app.window.work.value.book.own_page == "Dear parents"


@pytest.mark.parametrize(("answer", "kept"), [("Save", "Dear parents"), ("Discard", "")])
def test_escape_asks_before_losing_the_teachers_own_page(app, strip, answer, kept):
    def write_and_leave(dialog):
        app.type(dialog.own_page, "Dear parents")
        with app.answering("Cancel"):
            app.qtbot.keyClick(dialog, Qt.Key.Key_Escape)
        assert dialog.isVisible()
        with app.answering(answer):
            app.qtbot.keyClick(dialog, Qt.Key.Key_Escape)

    with app.dialog(BookDialog, write_and_leave):
        app.click(strip.book_button)
    assert app.window.work.value.book.own_page == kept


def test_a_selected_word_does_not_select_another_on_the_next_page(app, strip):
    table = app.window.make.words.table
    app.click_item(table, 1, 1)
    assert table.selected_rows == [1]
    app.click_item(strip.pages, 1)
    assert table.selected_rows == []


def test_several_files_at_once_all_go_into_a_book(app, tmp_path):
    def add(dialog):
        app.until(dialog.ok_button.isEnabled)
        app.click(dialog.ok_button)

    def paste_files(*names):
        for name in names:
            (tmp_path / f"{name}.txt").write_text("\n".join(THEMES[name]))
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(tmp_path / f"{name}.txt") for name in names])
        QApplication.clipboard().setMimeData(mime)
        with app.dialog(PartsDialog, add):
            app.press("Ctrl+V")

    paste_files("Farm", "Sea")
    paste_files("Sky", "Farm")
    QApplication.clipboard().clear()
    assert titles(app) == ["Farm", "Sky", "Farm", "Sea"]


def test_a_grid_pasted_on_an_empty_page_joins_the_book(app, strip):
    app.press("Ctrl+Shift+N")
    with app.reviewing():
        app.paste("C A T X Q\nD O G Z W\nB I R D K\nF I S H P\nM N V B L\n\nCAT\nDOG\nBIRD")
    assert titles(app) == ["Farm", "", "Sea", "Sky"] and app.words == ["CAT", "DOG", "BIRD"]


def test_the_page_of_the_last_work_is_not_shown_beside_a_new_one(app):
    page = app.window.make.stage.page
    app.until(lambda: page.drawing)
    app.window.open_work(Work.of(made()))
    assert page.drawing is None or page.drawing.grid == app.document.puzzle.grid
    app.until(lambda: page.drawing and page.drawing.grid == app.document.puzzle.grid)


def test_find_turns_to_the_list_that_has_the_word(app, strip):
    word = documents(app)[2].recipe.entries[1].word
    app.press("Ctrl+F")
    app.type(strip.find_box, word.upper())
    assert app.window.work.value.current == 2 and app.window.make.words.table.selected_rows == [1]
    app.type(strip.find_box, "zz")
    assert strip.not_found.isVisible()


def test_a_pack_for_every_list_makes_a_homework_book_with_its_author(app, strip, tmp_path):
    def sign(dialog):
        app.type(dialog.author, "Room 4")
        app.click(dialog.buttons.buttons()[0])

    with app.dialog(Gallery, lambda gallery: app.click(gallery.tiles[Kind("scramble")])):
        app.click(app.window.make.sheets.add_button)
    assert [d.recipe.activity for d in documents(app)] == ["wordsearch", "scramble"] * 3
    assert strip.model.rowCount() == 3 and app.window.work.value.current == 1
    with app.dialog(BookDialog, sign):
        app.click(strip.book_button)
    app.export(tmp_path / "book.pdf")
    cover, *pages = pdf_pages(tmp_path / "book.pdf")
    assert "Room4" in cover and sum("Putthelettersinorder" in page for page in pages) == 3
