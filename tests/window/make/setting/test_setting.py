"""Editing the grid by hand in the real window, by mouse and by keyboard."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from document.test_hand_edits import WORDS, free_run, moved, places
from generator.helpers import broken_guarantees
from window.driver import LEFT, pdf_pages
from wordsearch_engine.document.hand_edits import Lifted
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_gui.make.stage import View


@pytest.fixture
def make(app):
    make = app.window.make
    app.paste("\n".join(WORDS))
    make.recipe_editing.change({"size": (13, 13), "filler": "qvz"}, "Size")
    app.settled()
    app.click(make.stage.views.buttons[View.GRID])
    return make


def middle_of(document, word):
    """A letter that is neither its last nor shared."""
    spans = places(document)
    others = {cell for other, span in spans.items() if other != word for cell in span.positions}
    return next(cell for cell in spans[word].positions[:-1] if cell not in others)


def pins(document):
    return {entry.word: entry.pin for entry in document.recipe.entries if entry.pin}


def shifted(span, down, right):
    return replace(span, row=span.row + down, column=span.column + right)


def towards_middle(span):
    return (1 if span.row < 6 else -1), (1 if span.column < 6 else -1)


def test_a_word_is_moved_by_mouse_and_the_move_undoes(app, make):
    before = app.document
    home, (row, column) = places(before)["goat"], middle_of(before, "goat")
    down, right = towards_middle(home)
    app.drag(make.grid, (row, column), (row + down, column + right))
    target = shifted(home, down, right)
    assert pins(app.document) == {"goat": target}
    assert moved(before, app.document) == {"goat", *Lifted(before, "goat").in_the_way(target)}
    assert make.model.grid.read(target) == tuple("GOAT")
    app.press("Ctrl+Z")
    assert app.document == before


def test_a_word_is_moved_and_turned_by_keyboard(app, make):
    make.setting.move("goat", Span(5, 5, Direction.E, 4))
    app.click_cell(make.grid, middle_of(app.document, "goat"))
    grip = make.grid.cursor_position[1] - 5
    before = app.document
    for keys in ("Space", "Down", "Escape"):
        app.press(keys)
    assert app.document == before
    for keys in ("Up", "Space", "Down", "Left", "R", "Shift+Right"):
        app.press(keys)
    assert "Direction: down." in make.setting.hint.text()
    app.press("Return")
    assert pins(app.document) == {"goat": Span(6 - grip, 4 + grip, Direction.S, 4)}


def test_the_last_letter_turns_a_word_and_the_edge_holds_it_in(app, make):
    make.setting.move("chicken", Span(9, 3, Direction.E, 7))
    app.qtbot.mouseMove(make.grid.viewport(), make.grid.cell_rect((9, 8)).center().toPoint())
    app.drag(make.grid, (9, 9), (12, 3))
    assert pins(app.document) == {"chicken": Span(6, 3, Direction.S, 7)}


def test_a_click_moves_nothing(app, make):
    before = app.document
    app.click_cell(make.grid, middle_of(before, "goat"))
    assert app.document == before


def test_a_pinned_word_stands_its_ground_and_says_so(app, make):
    make.setting.move("chicken", Span(0, 0, Direction.E, 7))
    make.setting.move("duck", Span(4, 0, Direction.E, 4))
    before = app.document
    _, column = start = middle_of(before, "duck")
    app.drag(make.grid, start, (0, column))
    assert app.document == before
    assert "“chicken” is pinned there" in make.setting.hint.text()


def test_a_word_is_dragged_from_the_list_even_while_the_page_is_shown(app, make):
    app.click(make.stage.views.buttons[View.WORKSHEET])
    model = make.words.model
    mime = model.mimeData([model.index(WORDS.index("pig"), 0)])
    how = (Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(make.stage.page, QDragEnterEvent(QPoint(50, 50), *how))
    assert make.grid.isVisible()
    spot = make.grid.cell_rect((6, 6)).center()
    QApplication.sendEvent(make.grid.viewport(), QDragEnterEvent(spot.toPoint(), *how))
    QApplication.sendEvent(make.grid.viewport(), QDropEvent(spot, *how))
    assert pins(app.document)["pig"].start == (6, 6)
    assert app.words == WORDS


def choose(menu, *labels):
    top = menu
    for label in labels:
        action = next(action for action in menu.actions() if label in action.text())
        menu = action.menu()
    top.close()
    action.trigger()


def test_a_word_is_brought_from_the_list_by_keyboard(app, make):
    run = free_run(app.document, 3)
    app.click_cell(make.grid, run.start)
    app.press("Space")
    choose(make.setting.menu, "Start a word here", "pig")
    expected = make.grid.carry.span
    app.qtbot.keyClick(make.grid, Qt.Key.Key_Return)
    assert pins(app.document) == {"pig": expected}


def test_the_menu_turns_and_unpins(app, make):
    def right_click():
        spot = make.grid.cell_rect(middle_of(app.document, "goat")).center().toPoint()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, spot)
        QApplication.sendEvent(make.grid.viewport(), event)

    make.setting.move("goat", Span(5, 5, Direction.E, 4))
    right_click()
    choose(make.setting.menu, "Turn “goat”", "↖")
    assert pins(app.document) == {"goat": Span(5, 5, Direction.NW, 4)}
    right_click()
    choose(make.setting.menu, "Unpin “goat”")
    assert not pins(app.document)


def test_a_typed_second_copy_is_marked_and_mended_in_one_click(app, make):
    run = free_run(app.document, 3)
    app.click_cell(make.grid, run.start)
    app.type(make.grid, "pig")
    assert app.document.puzzle.grid.read(run) == tuple("PIG")
    assert "A second “PIG”" in make.banner.label.text()
    app.click(make.banner.buttons[0])
    app.until(lambda: not make.banner.isVisible())
    assert not broken_guarantees(app.document.puzzle)
    app.press("Ctrl+Z")
    assert "A second “PIG”" in make.banner.label.text()


def test_typing_on_a_word_changes_nothing_and_says_why(app, make):
    before = app.document
    app.click_cell(make.grid, middle_of(before, "goat"))
    app.type(make.grid, "x")
    assert app.document == before
    assert "part of “goat”" in make.setting.hint.text()


def test_an_edited_grid_saves_reopens_takes_a_word_and_prints(app, make, launch, tmp_path):
    make.setting.move("goat", Span(5, 5, Direction.W, 4))
    app.click_cell(make.grid, free_run(app.document, 1).start)
    app.type(make.grid, "7")
    edited = app.document
    app.name_file(tmp_path / "farm.wordsearch")
    app.press("Ctrl+S")
    again = launch()
    again.window.open_path(tmp_path / "farm.wordsearch")
    again.until(lambda: again.document.puzzle == edited.puzzle)
    again.type(again.window.make.words.box, "llama\n")
    assert "llama" in places(again.document)
    assert not moved(edited, again.document)
    again.export(tmp_path / "farm.pdf")
    rows = "".join(again.document.puzzle.grid.text_rows())
    assert "7" in rows
    assert rows in pdf_pages(tmp_path / "farm.pdf")[0]


def test_a_new_message_is_exact_and_a_fixed_size_is_told_what_to_do(app, make):
    app.type(make.options.message, "Old MacDonald")
    assert not app.settled().message_is_exact
    assert "121 letters longer" in make.banner.label.text()
    app.click(make.banner.buttons[0])
    assert app.settled().message_is_exact
    assert not make.banner.isVisible()
