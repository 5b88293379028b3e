from dataclasses import replace

from PySide6.QtCore import QRectF

from wordsearch_engine.document.edits import with_recipe
from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_gui.shell.main_window import Mode


def start(app, words, pictures=Pictures.OFF, size="auto"):
    app.paste(words)
    document = replace(app.document, sheet=replace(app.document.sheet, pictures=pictures))
    app.window.puzzle.edit(with_recipe(document, replace(document.recipe, size=size)), "")
    app.settled()
    app.window.show_mode(Mode.PLAY)
    return app.window.play.search


def texts(play):
    return [play.words.item(row).text() for row in range(play.words.count())]


def is_drawn(play, row):
    image = play.words.item(row).icon().pixmap(32).toImage()
    return image.pixelColor(16, 16).alpha() > 0


def test_a_hint_scrolls_to_its_ring(app):
    play = start(app, "cat\ndog\nhen\npig\ncow", size=(60, 60))
    play.grid.zoom(8)
    app.until(play.grid.verticalScrollBar().isVisible)
    for _ in range(5):
        app.click(play.hint_button)
        ring = play.grid.cell_rect(app.document.progress.hint.placement.span.positions[0])
        assert QRectF(play.grid.viewport().rect()).contains(ring)
        app.click(play.hint_button)
        app.click(play.hint_button)


def test_pictures_stand_beside_their_words(app):
    play = start(app, "pig\nslug", Pictures.BESIDE)
    assert texts(play) == ["pig", "slug"]
    assert [is_drawn(play, row) for row in range(2)] == [True, False]


def test_a_picture_in_place_of_a_word_keeps_it_secret_until_it_is_found(app):
    play = start(app, "pig\nslug", Pictures.ONLY)
    assert texts(play) == ["_____", "slug"]
    for _ in range(2):
        app.click(play.hint_button)
        assert "pig" not in play.status.text()
        assert play.words.currentRow() == 0
    app.click(play.hint_button)
    assert texts(play) == ["pig", "slug"]
    assert is_drawn(play, 0)
