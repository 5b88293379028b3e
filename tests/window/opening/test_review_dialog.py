import io
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QFont, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication, QDialog

from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.model.draft import Draft, Picture
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_gui.opening.read_words_model import FOUND, WORD
from wordsearch_gui.opening.review_dialog import ReviewDialog

LEFT = Qt.MouseButton.LeftButton
DRAFT = Draft(Grid.from_rows(["CXT", "DOG"]), (Entry("cat"), Entry("dog")), "Pets")
PAGES = [
    ["CATXQZ", "DOGKVB", "HORSEJ", "WQXPNG", "RABBET", "ZKEMUV"],
    ["FGHXQZ", "PLUMVB", "KPEARJ", "WQXYTG", "MELONT", "ZKDBUV"],
]


def png():
    file = io.BytesIO()
    Image.new("L", (400, 300), "white").save(file, "PNG")
    return file.getvalue()


def scanned():
    centres = tuple(tuple((100.0 * c, 100.0 * r) for c in (1, 2, 3)) for r in (1, 2))
    marks = {"doubtful": frozenset({(0, 1)}), "corrected": frozenset({(1, 2)})}
    return replace(DRAFT, picture=Picture(png(), centres), **marks)


@pytest.fixture
def pdf(qapp, tmp_path):
    from wordsearch_gui.render.fonts import load_fonts

    load_fonts()
    writer = QPdfWriter(str(tmp_path / "two.pdf"))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    writer.setResolution(72)
    with QPainter(writer) as painter:
        painter.setFont(QFont("Andika", 18))
        for rows in PAGES:
            if rows is not PAGES[0]:
                writer.newPage()
            for r, row in enumerate(rows):
                for c, letter in enumerate(row):
                    painter.drawText(QPointF(100 + 32 * c, 150 + 32 * r), letter)
    return (tmp_path / "two.pdf").read_bytes()


@pytest.fixture
def opened(qtbot):
    def open_dialog(draft, data=b"", problem=""):
        dialog = ReviewDialog(data, "puzzle", draft, None, problem)
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        settle(qtbot, dialog)
        return dialog

    return open_dialog


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.reading.is_busy, timeout=30_000)


def click_cell(qtbot, dialog, position):
    view = dialog.grid.view
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.cell_rect(position).center().toPoint())


def choose(dialog, text):
    next(action for action in dialog.grid.view.actions() if action.text() == text).trigger()


def marks(dialog):
    model = dialog.words.model
    return [model.index(row, FOUND).data() for row in range(model.rowCount())]


def on_page(dialog, x, y):
    page = dialog.picture.page_rect()
    return QPoint(round(page.x() + x * page.width()), round(page.y() + y * page.height()))


def test_correcting_a_cell_finds_its_word(qtbot, opened, qtmodeltester):
    dialog = opened(DRAFT)
    qtmodeltester.check(dialog.words.model)
    assert marks(dialog) == ["✗ not found", "✓ found"] and not dialog.picture.isVisible()
    click_cell(qtbot, dialog, (0, 1))
    qtbot.keyClicks(dialog.grid.view, "a")
    assert marks(dialog) == ["✓ found", "✓ found"]
    qtbot.keyClicks(dialog.title, "!")
    qtbot.keyClick(dialog.title, Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert (dialog.draft.grid.text_rows(), dialog.draft.title) == (["CAT", "DOG"], "Pets!")


def test_adding_changing_and_removing_words(qtbot, opened):
    dialog = opened(DRAFT)
    qtbot.keyClicks(dialog.words.new_words, "go, emu")
    qtbot.keyClick(dialog.words.new_words, Qt.Key.Key_Return)
    assert dialog.isVisible() and dialog.words.summary.text() == "2 of 4 words found"
    table = dialog.words.table
    table.setFocus()
    table.setCurrentIndex(dialog.words.model.index(0, WORD))
    qtbot.keyClick(table, Qt.Key.Key_F2)
    qtbot.keyClicks(QApplication.focusWidget(), "do")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: dialog.draft.entries[0].word == "do")
    table.selectRow(3)
    qtbot.mouseClick(dialog.words.remove_button, LEFT)
    assert [entry.word for entry in dialog.draft.entries] == ["do", "dog", "go"]
    assert dialog.isVisible()


def test_rows_and_columns_carry_their_marks_and_undo(qtbot, opened):
    dialog = opened(scanned(), png())
    click_cell(qtbot, dialog, (0, 0))
    choose(dialog, "Add a row above")
    choose(dialog, "Remove this column")
    assert dialog.draft.grid.text_rows() == ["..", "XT", "OG"]
    assert (dialog.draft.doubtful, dialog.draft.corrected) == ({(1, 0)}, {(2, 1)})
    assert dialog.draft.picture.centres[0] == ((200, 0), (300, 0))
    qtbot.mouseClick(dialog.grid.undo_button, LEFT)
    qtbot.keyClick(dialog.grid.view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert dialog.draft == scanned()


def test_mending_ragged_rows(qtbot, opened):
    dialog = opened(None, b"a b c d\ne g h\ni j k l\nm n n o p\nq r s t", "A row is short.")
    assert "line 2" in dialog.notes.toPlainText()
    click_cell(qtbot, dialog, (1, 1))
    qtbot.keyClick(dialog.grid.view, Qt.Key.Key_Insert)
    qtbot.keyClicks(dialog.grid.view, "F")
    click_cell(qtbot, dialog, (3, 1))
    choose(dialog, "Take out a surplus letter")
    assert dialog.draft.grid.text_rows() == ["abcd", "efgh", "ijkl", "mnop", "qrst"]
    assert not dialog.draft.doubtful and not dialog.notes.isVisible()


def test_the_picture_and_the_grid_follow_each_other(qtbot, opened):
    dialog = opened(scanned(), png())
    looks = dialog.grid.model.looks
    assert looks[0, 1].mark != looks[1, 2].mark and dialog.picture.cell == (0, 1)
    qtbot.mouseClick(dialog.grid.next_button, LEFT)
    assert dialog.picture.cell == (1, 2)
    qtbot.mouseClick(dialog.picture, LEFT, pos=on_page(dialog, 0.5, 0.33))
    qtbot.keyClicks(dialog.grid.view, "a")
    assert dialog.draft.grid.at((0, 1)) == "A" and not dialog.draft.doubtful


def test_choosing_another_page(qtbot, opened, pdf):
    pytest.importorskip("onnxruntime")
    dialog = opened(read_puzzle(pdf), pdf)
    assert dialog.pages.isVisible() and dialog.draft.grid.text_rows() == PAGES[0]
    qtbot.keyClick(dialog.pages, Qt.Key.Key_Down)
    assert not dialog.open_button.isEnabled()
    qtbot.mouseClick(dialog.busy.cancel_button, LEFT)
    assert dialog.pages.currentIndex() == 0 and dialog.open_button.isEnabled()
    qtbot.keyClick(dialog.pages, Qt.Key.Key_Down)
    settle(qtbot, dialog)
    assert dialog.draft.grid.text_rows() == PAGES[1]


def test_a_missed_grid_is_cropped_and_read_again(qtbot, opened, pdf):
    pytest.importorskip("onnxruntime")
    dialog = opened(None, pdf, "No grid was found.")
    assert dialog.notes.toPlainText() == "No grid was found."
    assert not dialog.open_button.isEnabled()
    qtbot.waitUntil(lambda: dialog.picture.picture is not None, timeout=30_000)
    qtbot.mousePress(dialog.picture, LEFT, pos=on_page(dialog, 0.1, 0.1))
    qtbot.mouseMove(dialog.picture, on_page(dialog, 0.9, 0.8))
    qtbot.mouseRelease(dialog.picture, LEFT, pos=on_page(dialog, 0.9, 0.8))
    qtbot.keyClick(dialog.picture, Qt.Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    assert dialog.picture.crop == pytest.approx((0.1, 0.1, 0.9, 0.79), abs=0.005)
    qtbot.mouseClick(dialog.again_button, LEFT)
    settle(qtbot, dialog)
    assert dialog.draft.grid.text_rows() == PAGES[0] and dialog.open_button.isEnabled()


def test_notes_on_the_list_outlast_the_last_doubtful_cell(qtbot, opened):
    notes = {"warnings": ("Check a letter.", "Text unread."), "lasting_warnings": ("Text unread.",)}
    dialog = opened(replace(scanned(), **notes), b"PK: a Word file that held a picture")
    assert dialog.picture.isVisible()
    click_cell(qtbot, dialog, (0, 1))
    qtbot.keyClicks(dialog.grid.view, "a")
    assert dialog.notes.toPlainText() == "Text unread."


def test_clues_wait_for_their_answers(qtbot):
    dialog = ReviewDialog(b"", "", replace(DRAFT, entries=(), clues=("It purrs", "It barks")))
    qtbot.addWidget(dialog)
    dialog.words.model.setData(dialog.words.model.index(1, WORD), "dog")
    assert [dialog.words.model.index(row, FOUND).data() for row in (0, 1)] == ["", "✓ found"]
    dialog.accept()
    assert dialog.draft.entries == (Entry("dog", "It barks"),)
