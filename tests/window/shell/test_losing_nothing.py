"""Second uses of a file, typing that is not finished, and drags from other programs."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from wordsearch_engine.storage.saved_work import loads
from wordsearch_gui.opening.transfers import copy_of, picture_bytes
from wordsearch_gui.render.buffers import png_bytes
from wordsearch_gui.shell.modes import Mode

COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction
DISPLAY = Qt.ItemDataRole.DisplayRole
TOPICS = "Farm:\ncow\ngoat\nhen\n\nSea:\nwhale\ncrab\nsquid"


def saved_entries(path):
    return loads(path.read_bytes()).document.recipe.entries


@pytest.fixture
def path(app, tmp_path):
    """The file of an open puzzle of one word."""
    path = tmp_path / "sea.wordsearch"
    app.paste("otter")
    app.settled()
    app.name_file(path)
    app.press("Ctrl+S")
    return path


def pressing(app, text):
    def press(box):
        app.click(next(b for b in box.buttons() if b.text().replace("&", "") == text))

    return app.dialog(QMessageBox, press)


def test_opening_the_open_file_again_keeps_what_is_saved_on_the_way(app, path):
    app.paste("walrus")
    with app.answering("Save"):
        app.press("Ctrl+O")
    app.until(lambda: not app.window.opening.job.is_busy and not app.window.work.history.undo_label)
    assert app.words == ["otter", "walrus"] == [entry.word for entry in saved_entries(path)]


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", "theirs"), ("Replace", "")])
def test_saving_asks_before_it_replaces_another_programs_changes(app, path, answer, kept):
    app.paste("walrus")
    path.write_text(path.read_text("utf-8").replace('"clue": ""', '"clue": "theirs"'), "utf-8")
    with pressing(app, answer):
        app.press("Ctrl+S")
    assert saved_entries(path)[0].clue == kept
    assert app.window.isWindowModified() == bool(kept)


def cancel_then_discard(app, begin, accept):
    """Accepts the dialog that `begin` opens twice, and gives the words open at each showing."""
    answers, open_words = ["Cancel", "Discard"], []

    def answer_what_is_up():
        shown = QApplication.activeModalWidget()
        if isinstance(shown, QMessageBox):
            app.click(shown.button(getattr(QMessageBox.StandardButton, answers.pop(0))))
        elif shown and accept(shown).isEnabled():
            open_words.append(app.words)
            app.click(accept(shown))

    timer = QTimer(interval=5)
    timer.timeout.connect(answer_what_is_up)
    timer.start()
    begin()
    app.until(lambda: len(answers) < 2)
    timer.stop()
    return open_words


def test_the_lists_for_a_new_book_outlast_cancel_at_the_question_about_saving(app, path):
    def add_button(dialog):
        if not (dialog.table.topLevelItemCount() or dialog.job.is_busy):
            app.click(dialog.paste_button)
            QApplication.clipboard().clear()
        return dialog.ok_button

    app.paste("walrus")
    QApplication.clipboard().setText(TOPICS)
    cancel_then_discard(app, app.window.menus.new_book.trigger, add_button)
    assert [each.sheet.title for each in app.window.work.value.documents] == ["Farm", "Sea"]


def test_a_list_that_was_to_be_split_stays_in_the_puzzle_after_cancel(app, path):
    app.paste("walrus")
    app.paste(TOPICS)
    words, split = app.words, app.window.banner.buttons[0]
    assert cancel_then_discard(app, split.click, lambda dialog: dialog.ok_button) == [words] * 2
    assert len(app.window.work.value.documents) == 2


def test_corrections_to_a_grid_outlast_cancel_at_the_question_about_saving(app, path):
    def open_button(dialog):
        if dialog.draft and not corrected:
            corrected.append(True)
            app.type(dialog.grid.view, "B")
        return dialog.open_button

    corrected = []
    app.paste("walrus")
    grid = "C A T X Q\nD O G Z W\nB I R D K\nF I S H P\nM N V B L\n\nDOG\nBIRD"
    cancel_then_discard(app, lambda: app.paste(grid), open_button)
    assert app.words == ["DOG", "BIRD"] and app.document.puzzle.grid.at((0, 0)) == "B"


def test_a_file_that_was_only_touched_or_removed_is_saved_without_a_question(app, path):
    for disturb in (path.touch, path.unlink):
        disturb()
        app.paste(f"seal {disturb.__name__}")
        app.press("Ctrl+S")
        assert [entry.word for entry in saved_entries(path)] == app.words


def start_typing_a_clue(app):
    table = app.window.make.words.table
    index = next(
        table.model().index(0, column)
        for column in range(table.model().columnCount())
        if "Clue" in table.model().headerData(column, Qt.Orientation.Horizontal, DISPLAY)
    )
    table.setCurrentIndex(index)
    table.edit(index)
    app.type(QApplication.focusWidget(), "It floats")


def test_a_clue_still_being_typed_is_saved(app, path):
    start_typing_a_clue(app)
    app.press("Ctrl+S")
    assert saved_entries(path)[0].clue == "It floats"


def test_closing_asks_about_a_clue_still_being_typed(app, path):
    start_typing_a_clue(app)
    with app.answering("Save"):
        assert app.window.close()
    assert saved_entries(path)[0].clue == "It floats"


@pytest.mark.parametrize("start_again", ["new_button", "paste_button"])
def test_another_game_never_goes_into_the_first_games_file(app, tmp_path, start_again):
    first, second = tmp_path / "first.wordsearch", tmp_path / "second.wordsearch"
    app.press("Ctrl+4")
    scrabble = app.window.workspace
    app.type(scrabble.board, "cat")
    app.name_file(first)
    app.press("Ctrl+S")
    game = scrabble.session.value
    QApplication.clipboard().setText("DOG\n..O")
    app.click(getattr(scrabble, start_again))
    app.type(scrabble.board, "a")
    app.name_file(second)
    app.press("Ctrl+S")
    assert loads(first.read_bytes()) == game != loads(second.read_bytes())
    app.name_file(first)
    app.click(scrabble.open_button)
    app.until(lambda: scrabble.session.value == game)
    assert app.window.mode is Mode.SCRABBLE


def test_a_bad_board_is_named_and_leaves_the_game_alone(app, tmp_path):
    (tmp_path / "b.txt").write_text("A*")
    app.press("Ctrl+4")
    app.type(app.window.workspace.board, "cat")
    app.name_file(tmp_path / "b.txt")
    app.click(app.window.workspace.open_button)
    app.until(lambda: "B1" in app.window.banner.label.text())
    assert app.window.banner.label.text().startswith("b.txt: ")
    assert len(app.window.session.value.laid) == 3


def drag_from_outside(app, widget, text, actions):
    """The action that the other program is told of, if the drop is taken."""
    mime, window = QMimeData(), app.window.windowHandle()
    mime.setText(text)
    spot = QPointF(widget.mapTo(app.window, widget.rect().center()))
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            spot, actions, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        )
        event.ignore()
        QApplication.sendEvent(window, event)
        if not event.isAccepted():
            return None
    return event.dropAction()


@pytest.mark.parametrize("target", ["title", "table", "box"])
def test_a_drop_is_never_a_move(app, target):
    widget = getattr(app.window.make.words, target)
    assert drag_from_outside(app, widget, "otter", MOVE) is None
    assert "paste" in app.window.banner.label.text()
    assert drag_from_outside(app, widget, "otter", MOVE | COPY) == COPY


def test_a_picture_dragged_from_chromium_is_taken_from_its_bytes(qapp):
    picture = png_bytes(QImage(4, 4, QImage.Format.Format_Mono))
    mime = QMimeData()
    mime.setText("https://example.org/puzzle.png")
    mime.setData('application/octet-stream;name="puzzle.png"', picture)
    assert picture_bytes(copy_of(mime)) == picture
