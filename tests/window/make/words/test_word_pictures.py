import io
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_gui.make.words.model import PICTURE, WORD
from wordsearch_gui.make.words.picture_dialog import PictureDialog

COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction


@pytest.fixture
def words(app):
    app.paste("dog 🐶\nhen\nslug")
    app.settled()
    return app.window.make.words


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (1000, 500), "green").save(tmp_path / "slug.jpg")
    return tmp_path / "slug.jpg"


def shown(words):
    return [words.model.picture(row) for row in range(words.model.rowCount())]


def size_of(png):
    return Image.open(io.BytesIO(png)).size


def choose(app, words, row, act):
    with app.dialog(PictureDialog, act):
        app.click_item(words.table, row, PICTURE)


def drop(widget, spot, mime, actions):
    how = (actions, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(QPointF(spot), *how)
        QApplication.sendEvent(widget, event)
        if not event.isAccepted():
            return None
    return event.dropAction()


def dragged(path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    return mime


def test_a_plain_list_has_no_picture_column(app):
    app.paste("dog\nhen")
    assert app.window.make.words.table.isColumnHidden(PICTURE)
    assert not app.window.make.words.picture_note.isVisible()


def test_a_typed_emoji_turns_pictures_on_and_words_without_one_are_named(app, words, qtmodeltester):
    assert app.words == ["dog", "hen", "slug"]
    assert app.document.sheet.pictures is Pictures.BESIDE
    assert shown(words) == ["🐶", "🐔", None]
    assert words.picture_note.text().startswith("No picture for slug.")
    qtmodeltester.check(words.model)


def test_a_search_and_a_click_change_a_picture_but_not_the_grid(app, words):
    def pick(dialog):
        app.retype(dialog.search, "snail")
        app.click_item(dialog.view, 0)

    grid = app.document.puzzle.grid
    choose(app, words, 2, pick)
    assert shown(words) == ["🐶", "🐔", "🐌"]
    assert app.document.puzzle.grid == grid
    assert not words.picture_note.isVisible()
    app.press("Ctrl+Z")
    assert shown(words)[2] is None


def test_a_drawing_that_is_no_emoji_is_chosen_and_saved_with_the_work(app, words, tmp_path):
    choose(app, words, 2, lambda dialog: app.retype(dialog.search, "wheelbarrow\n"))
    app.name_file(tmp_path / "garden.wordsearch")
    app.press("Ctrl+S")
    app.press("Ctrl+N")
    app.press("Ctrl+O")
    app.until(lambda: shown(words) == ["🐶", "🐔", ":wheelbarrow:"])
    assert app.words == ["dog", "hen", "slug"]


def test_the_keyboard_alone_changes_a_picture(app, words):
    app.click_item(words.table, 1, WORD)
    app.press("Left")
    with app.dialog(PictureDialog, lambda dialog: app.retype(dialog.search, "rooster\n")):
        app.press("Return")
    assert shown(words)[1] == "🐓"


def test_a_picture_is_removed(app, words):
    choose(app, words, 1, lambda dialog: app.click(dialog.none_button))
    assert shown(words) == ["🐶", None, None]


def test_an_opened_image_is_kept_small_and_saved_with_the_work(app, words, photo, tmp_path):
    app.name_file(photo)
    choose(app, words, 2, lambda dialog: app.click(dialog.open_button))
    pictures = shown(words)
    assert size_of(pictures[2]) == (360, 180)
    photo.unlink()
    app.name_file(tmp_path / "garden.wordsearch")
    app.press("Ctrl+S")
    app.press("Ctrl+N")
    app.press("Ctrl+O")
    app.until(lambda: shown(words) == pictures)


def test_a_file_that_is_no_picture_is_explained_and_the_chooser_stays(app, words, photo):
    def fail(dialog):
        app.click(dialog.open_button)
        app.until(lambda: "not a picture" in dialog.problem.text())
        dialog.reject()

    photo.write_text("slug")
    app.name_file(photo)
    choose(app, words, 1, fail)
    assert shown(words)[1] == "🐔"


def test_an_image_is_pasted_in_the_chooser_or_on_a_word(app, words, photo):
    QApplication.clipboard().setImage(QImage(str(photo)))
    paste = (Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    choose(app, words, 2, lambda dialog: app.qtbot.keyClick(dialog.search, *paste))
    assert size_of(shown(words)[2]) == (360, 180)
    app.click_item(words.table, 0, WORD)
    app.press("Ctrl+V")
    app.until(lambda: shown(words)[0] == shown(words)[2])


def test_an_image_dropped_on_a_word_is_copied_and_never_moved(app, words, photo):
    viewport = words.table.viewport()
    spot = words.table.visualRect(words.model.index(2, WORD)).center()
    assert drop(viewport, spot, dragged(photo), COPY | MOVE) == COPY
    app.until(lambda: shown(words)[2])
    assert shown(words)[:2] == ["🐶", "🐔"]


def test_the_chooser_takes_a_browsers_drag_and_declines_a_move(app, words, photo):
    def drop_twice(dialog):
        mime = QMimeData()
        mime.setText("https://example.org/slug.jpg")
        mime.setData('application/octet-stream;name="slug.jpg"', photo.read_bytes())
        assert drop(dialog, dialog.rect().center(), mime, MOVE) is None
        assert drop(dialog, dialog.rect().center(), mime, COPY | MOVE) == COPY

    choose(app, words, 2, drop_twice)
    assert size_of(shown(words)[2]) == (360, 180)


def test_a_chosen_picture_survives_a_correction_but_not_another_word(app, words):
    words.model.setData(words.model.index(0, WORD), "dogs")
    assert shown(words)[0] == "🐶"
    words.model.setData(words.model.index(0, WORD), "cat")
    assert shown(words)[0] == "🐈"


def test_two_words_with_one_picture_are_named_when_only_pictures_print(app, words):
    app.paste("cow\ncalf")
    assert "same picture" not in words.picture_note.text()
    sheet = replace(app.document.sheet, pictures=Pictures.ONLY)
    app.window.puzzle.edit(replace(app.document, sheet=sheet), "")
    assert "“cow” and “calf” have the same picture." in words.picture_note.text()
