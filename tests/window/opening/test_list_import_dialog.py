import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLineEdit

from importers.office_files import xlsx
from wordsearch_engine.importers.lists.choices import Use
from wordsearch_engine.model.puzzle import Entry
from wordsearch_gui.opening.list_import_dialog import ListImportDialog

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def opened(qtbot):
    def open_dialog(data):
        dialog = ListImportDialog(data, "list")
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: not dialog.reading.is_busy, timeout=20_000)
        return dialog

    return open_dialog


def words(dialog):
    return [entry.word for entry in dialog.entries]


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.reading.is_busy, timeout=20_000)


def press(qtbot, dialog, widget, key):
    qtbot.keyClick(widget, key)
    settle(qtbot, dialog)


def point(qtbot, dialog, row, column, use):
    source = dialog.source
    cell = source.visualRect(source.model().index(row, column))
    qtbot.mouseClick(source.viewport(), LEFT, pos=cell.center())
    item = source.menu.actionGeometry(source.use_actions[use])
    qtbot.mouseClick(source.menu, LEFT, pos=item.center())
    settle(qtbot, dialog)


def click_tick(qtbot, dialog, row):
    cell = dialog.table.visualRect(dialog.table.model().index(row, 0))
    qtbot.mouseClick(dialog.table.viewport(), LEFT, pos=QPoint(cell.left() + 10, cell.center().y()))


def test_clicking_columns_and_replacing(qtbot, opened, qtmodeltester):
    dialog = opened(b"gato,cat\nperro,dog")
    qtmodeltester.check(dialog.table.ticks)
    qtmodeltester.check(dialog.source.source)
    assert "column 1" in dialog.notes.toPlainText() and not dialog.section.isVisible()
    point(qtbot, dialog, 1, 0, Use.CLUE)
    assert dialog.entries == (Entry("cat", "gato"), Entry("dog", "perro"))
    point(qtbot, dialog, 1, 0, Use.NONE)
    assert dialog.entries == (Entry("cat"), Entry("dog"))
    point(qtbot, dialog, 0, 1, Use.HEADING)
    assert words(dialog) == ["dog"] and not dialog.replaces
    qtbot.keyClick(dialog.replace_choice, Qt.Key.Key_Space)
    qtbot.mouseClick(dialog.import_button, LEFT)
    assert dialog.result() == QDialog.DialogCode.Accepted and dialog.replaces


def test_a_file_is_read_by_the_job_and_a_missing_one_is_named(opened, tmp_path):
    path = tmp_path / "birds.txt"
    missing = opened(path)
    assert "birds.txt" in missing.notes.toPlainText() and not missing.import_button.isEnabled()
    path.write_text("owl\nhen")
    assert words(opened(path)) == ["owl", "hen"]


def test_the_sides_of_typed_pairs_can_be_swapped(qtbot, opened):
    dialog = opened(b"gato - cat\nperro - dog")
    point(qtbot, dialog, 1, 0, Use.CLUE)
    assert dialog.entries == (Entry("cat", "gato"), Entry("dog", "perro"))


def test_a_chosen_section_gives_its_words_and_the_title(qtbot, opened):
    dialog = opened(b"Week 1\ncat\nWeek 2\nfig\nplum")
    assert dialog.title == ""
    press(qtbot, dialog, dialog.section, Qt.Key.Key_End)
    assert words(dialog) == ["fig", "plum"] and "2 words" in dialog.import_button.text()
    assert dialog.title == "Week 2"


def test_another_reading_can_be_picked(qtbot, opened):
    dialog = opened(b"cat dog emu")
    assert words(dialog) == ["cat dog emu"]
    press(qtbot, dialog, dialog.layouts, Qt.Key.Key_Down)
    assert words(dialog) == ["cat", "dog", "emu"]
    press(qtbot, dialog, dialog.layouts, Qt.Key.Key_Up)
    assert words(dialog) == ["cat dog emu"]


def test_entries_are_ticked_out_and_skipped_lines_in(qtbot, opened):
    dialog = opened(b"Zebra\n\ncat\ndog\nemu")
    assert dialog.table.model().index(3, 1).data() == "Skipped: a heading"
    click_tick(qtbot, dialog, 1)
    click_tick(qtbot, dialog, 3)
    assert words(dialog) == ["cat", "emu", "Zebra"]
    qtbot.mouseClick(dialog.none_button, LEFT)
    assert not dialog.import_button.isEnabled()
    qtbot.mouseClick(dialog.all_button, LEFT)
    assert words(dialog) == ["cat", "dog", "emu"]


def test_ticks_outlast_a_change_of_clues(qtbot, opened):
    dialog = opened(b"word,clue,example\ncat,a pet,It sat.\ndog,barks,It ran.")
    dialog.table.selectRow(0)
    qtbot.keyClick(dialog.table, Qt.Key.Key_Space)
    point(qtbot, dialog, 1, 2, Use.CLUE)
    assert dialog.entries == (Entry("dog", "It ran."),)


def test_ticks_outlast_a_look_at_another_section(qtbot, opened):
    dialog = opened(b"Week 1\ncat\nhen\nWeek 2\nfig\nplum")
    click_tick(qtbot, dialog, 0)
    press(qtbot, dialog, dialog.section, Qt.Key.Key_End)
    press(qtbot, dialog, dialog.section, Qt.Key.Key_Home)
    assert words(dialog) == ["hen", "fig", "plum"]


def test_unticking_a_repeat_keeps_the_word_where_it_is_ticked(qtbot, opened):
    dialog = opened(b"Week 1\ncat\nhen\nWeek 2\nfig\ncat\nfig")
    click_tick(qtbot, dialog, 3)
    click_tick(qtbot, dialog, 4)
    assert [[e.word for e in each.entries] for each in dialog.sections] == [["cat", "hen"], ["fig"]]
    press(qtbot, dialog, dialog.section, Qt.Key.Key_End)
    assert words(dialog) == ["fig"]
    press(qtbot, dialog, dialog.section, Qt.Key.Key_Home)
    assert words(dialog) == ["cat", "hen", "fig"]


def test_a_correction_outlasts_a_change_of_clues(qtbot, opened):
    dialog = opened(b"word,clue,example\ncta,a pet,It sat.\ndog,barks,It ran.")
    dialog.table.ticks.setData(dialog.table.ticks.index(0, 0), "cat")
    point(qtbot, dialog, 1, 2, Use.CLUE)
    assert dialog.entries == (Entry("cat", "It sat."), Entry("dog", "It ran."))


def test_a_misread_word_can_be_corrected(qtbot, opened):
    dialog = opened(b"c4t\ndog")
    dialog.table.setCurrentIndex(dialog.table.model().index(0, 0))
    qtbot.keyClick(dialog.table, Qt.Key.Key_F2)
    editor = dialog.table.findChild(QLineEdit)
    qtbot.keyClicks(editor, "cat")
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: words(dialog) == ["cat", "dog"])
    assert dialog.isVisible()


def test_a_spreadsheet_is_read_in_the_background(qtbot, opened):
    dialog = opened(xlsx(A=[["Word", "Clue"], ["cat", "gato"]]))
    assert words(dialog) == ["cat"]
    point(qtbot, dialog, 1, 1, Use.WORD)
    assert words(dialog) == ["gato"] and dialog.import_button.isEnabled()


def test_a_refusal_is_shown_and_nothing_can_be_imported(opened):
    dialog = opened(bytes(range(256)))
    assert "cannot be read" in dialog.notes.toPlainText()
    assert not dialog.import_button.isEnabled()


def test_a_row_in_doubt_is_marked_until_it_is_pointed_at_and_all_can_be_undone(qtbot, opened):
    dialog = opened(b"owl - hoots\nfox - digs\nq^r $s$ - what\nhen - lays")

    def marks():
        model = dialog.source.source
        return [model.headerData(row, Qt.Orientation.Vertical) for row in range(4)]

    assert marks() == ["", "", "?", ""] and not dialog.again_button.isVisible()
    point(qtbot, dialog, 0, 0, Use.CLUE)
    assert words(dialog)[0] == "hoots"
    qtbot.mouseClick(dialog.again_button, LEFT)
    settle(qtbot, dialog)
    point(qtbot, dialog, 2, 0, Use.NONE)
    assert words(dialog) == ["owl", "fox", "hen"] and not any(marks())


def test_another_encoding_can_be_picked(qtbot, opened):
    assert not opened("kočka".encode()).encoding.isVisible()
    dialog = opened("kočka\npes".encode("cp1250"))
    assert "UTF-8" in dialog.notes.toPlainText()
    press(qtbot, dialog, dialog.encoding, Qt.Key.Key_End)
    press(qtbot, dialog, dialog.encoding, Qt.Key.Key_Home)
    assert words(dialog) == ["koèka", "pes"]
    press(qtbot, dialog, dialog.encoding, Qt.Key.Key_Down)
    assert words(dialog) == ["kočka", "pes"]
