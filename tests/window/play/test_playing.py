import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QImage

from generator.helpers import word_list
from window.driver import pdf_pages
from wordsearch_gui.opening.transfers import may_be_grid, picture_bytes
from wordsearch_gui.shell.main_window import Mode

ROWS = ["CATQZ", "QOQZG", "ZQWQO", "QZQZD", "HENQZ"]
PUZZLE = "Farm\n\n" + "\n".join(map(" ".join, ROWS)) + "\n\ncat\ncow\ndog\nhen\n"


@pytest.fixture
def play(app, tmp_path):
    (tmp_path / "farm.txt").write_text(PUZZLE)
    app.name_file(tmp_path / "farm.txt")
    with app.reviewing():
        app.press("Ctrl+O")
    assert app.window.mode is Mode.PLAY
    return app.window.play.search


def found(app):
    return [placement.word for placement in app.document.progress.found]


def texts(results):
    return [results.item(row).text() for row in range(results.count())]


def test_a_loaded_puzzle_is_solved_three_ways_and_its_key_exported(app, play, tmp_path):
    app.drag(play.grid, (0, 0), (0, 2))
    app.drag(play.grid, (2, 2), (0, 0))
    app.click_cell(play.grid, (1, 4))
    app.click_cell(play.grid, (3, 4))
    assert found(app) == ["cat", "cow", "dog"]
    assert [play.words.item(row).font().strikeOut() for row in range(4)] == [1, 1, 1, 0]
    assert not app.window.play.finish.isVisible()
    for key in ["Down", *["Left"] * 4, "Space", "Right", "Right", "Return"]:
        app.press(key)
    assert app.window.play.finish.isVisible()
    assert len(play.grid.capsules) == 4
    app.export(tmp_path / "farm.pdf")
    key = pdf_pages(tmp_path / "farm.pdf")[-1]
    assert all(part in key for part in (*ROWS, "dog4,5", "hen5,1"))


def test_the_keyboard_alone_finishes_the_puzzle(app, play):
    moves = (
        "Space Right Right Space Left Left Space Down Right Down Right Space "
        "Right Right Up Space Down Down Space Down Left Left Space Left Left Space"
    )
    for key in moves.split():
        app.press(key)
    assert found(app) == ["cat", "cow", "dog", "hen"]


def test_wrong_runs_and_escape_find_nothing(app, play):
    app.drag(play.grid, (1, 0), (1, 2))
    assert "QOQ is not on the list" in play.status.text()
    app.click_cell(play.grid, (0, 0))
    app.press("Esc")
    app.click_cell(play.grid, (0, 2))
    assert not found(app)


def test_hints_undo_and_restart(app, play):
    app.click_item(play.words, 2)
    app.click(play.hint_button)
    assert "row 4, column 5" in play.status.text()
    app.click(play.hint_button)
    assert "runs up" in play.status.text()
    app.click(play.hint_button)
    app.drag(play.grid, (0, 0), (0, 2))
    assert found(app) == ["dog", "cat"]
    app.click(play.undo_button)
    assert found(app) == ["dog"]
    app.click(play.restart_button)
    assert not found(app)
    app.press("Ctrl+Z")
    assert found(app) == ["dog"]


def test_the_finish_reveals_the_message_and_the_timer_runs(app):
    app.paste("sun\nmoon")
    app.type(app.window.make.options.message, "Sleep well")
    puzzle, play = app.settled(), app.window.play
    app.press("F11")
    assert app.window.isFullScreen()
    assert not app.window.menuBar().isVisible()
    play.bar.timer.choices[0].trigger()
    app.until(lambda: play.clock.text() != "0:00")
    for placement in puzzle.placements:
        app.drag(play.search.grid, placement.span.start, placement.span.end)
    assert "Sleep well" in play.finish.detail.text()
    assert app.document.progress.seconds >= 1
    app.press("Esc")
    assert not app.window.isFullScreen()


def test_cells_have_accessible_names(play):
    assert play.model.index(1, 4).data(Qt.ItemDataRole.AccessibleTextRole) == "G, row 2, column 5"


def test_find_solve_all_discover_and_the_report(app, play):
    solve = app.window.solve
    app.press("Ctrl+F")
    app.type(solve.find_box, "god")
    app.until(lambda: texts(solve.results) == ["row 2, column 5 --> row 4, column 5"])
    assert len(solve.grid.capsules) == 1
    app.click(solve.solve_button)
    app.until(lambda: len(solve.grid.capsules) == 4)
    app.click(solve.discover_button)
    app.until(lambda: "GOD" in [result.word for result in solve.results.results])
    app.click_item(solve.results, [result.word for result in solve.results.results].index("GOD"))
    app.click(solve.add_button)
    assert app.words[-1] == "GOD"
    app.press("Ctrl+1")
    app.type(app.window.make.words.box, "pen\n")
    app.press("Ctrl+3")
    app.until(lambda: "HEN is at row 5, column 1" in "".join(texts(solve.report)))


def test_a_pasted_grid_is_reviewed_corrected_and_can_be_corrected_again(app):
    def mend(position, letter):
        def correct(dialog):
            app.click_cell(dialog.grid.view, position)
            app.type(dialog.grid.view, letter)

        return correct

    with app.reviewing(mend((0, 0), "c")):
        app.paste(PUZZLE.replace("C A T", "K A T"))
    assert app.document.puzzle.grid.text_rows() == ROWS
    app.press("Ctrl+1")
    with app.reviewing(mend((4, 0), "t")):
        app.click(app.window.make.side.correct_button)
    assert list(app.window.make.words.table.notes) == [3]
    app.click(app.window.make.side.own_grid_button)
    assert len(app.settled().placements) == 4


@pytest.mark.parametrize(
    ("text", "is_grid"),
    [
        (PUZZLE, True),
        ("QWERTYUIOP\n" * 10, True),
        ("cat\nbat\nhat\nmat\nrat\nsat\npat\nfat\nvat", False),
        ("a, I, am, an, as\nat, be, by, do", False),
    ],
)
def test_a_pasted_grid_is_told_from_a_pasted_list(text, is_grid):
    assert may_be_grid(text) == is_grid


def test_a_pasted_list_of_equally_long_words_is_asked_about(app):
    app.paste("absolute\nbirthday\ncalendar\ndaughter\nelephant\nfootball\ngrateful\nhospital")
    app.until(lambda: "word list or a puzzle" in app.window.banner.label.text())


def test_text_copied_from_a_spreadsheet_wins_over_its_picture(qapp):
    mime = QMimeData()
    mime.setImageData(QImage(4, 4, QImage.Format.Format_RGB32))
    assert picture_bytes(mime).startswith(b"\x89PNG")
    mime.setText("cat\tdog")
    assert picture_bytes(mime) is None


def test_thirty_words_are_all_in_view_at_once(app):
    app.paste("\n".join(word_list("elements")[:30]))
    app.settled()
    app.press("Ctrl+2")
    words = app.window.play.search.words
    places = [words.visualItemRect(words.item(row)) for row in range(30)]
    assert all(words.viewport().rect().contains(place) for place in places)
