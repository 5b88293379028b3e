import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLineEdit

from importers.office_files import xlsx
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


def click_column(qtbot, dialog, column, action):
    source = dialog.source
    cell = source.visualRect(source.model().index(0, column))
    qtbot.mouseClick(source.viewport(), LEFT, pos=cell.center())
    qtbot.mouseClick(source.menu, LEFT, pos=source.menu.actionGeometry(action).center())
    qtbot.waitUntil(lambda: not dialog.reading.is_busy, timeout=20_000)


def click_tick(qtbot, dialog, row):
    cell = dialog.table.visualRect(dialog.table.model().index(row, 0))
    qtbot.mouseClick(dialog.table.viewport(), LEFT, pos=QPoint(cell.left() + 10, cell.center().y()))


def test_clicking_columns_and_replacing(qtbot, opened, qtmodeltester):
    dialog = opened(b"gato,cat\nperro,dog")
    qtmodeltester.check(dialog.table.ticks)
    qtmodeltester.check(dialog.source.source)
    assert "column 1" in dialog.notes.toPlainText() and not dialog.section.isVisible()
    click_column(qtbot, dialog, 1, dialog.source.words_action)
    assert dialog.entries == (Entry("cat", "gato"), Entry("dog", "perro"))
    click_column(qtbot, dialog, 0, dialog.source.no_clues_action)
    assert dialog.entries == (Entry("cat"), Entry("dog"))
    qtbot.keyClick(dialog.header, Qt.Key.Key_Space)
    assert words(dialog) == ["dog"] and not dialog.replaces
    qtbot.keyClick(dialog.replace_choice, Qt.Key.Key_Space)
    qtbot.mouseClick(dialog.import_button, LEFT)
    assert dialog.result() == QDialog.DialogCode.Accepted and dialog.replaces


def test_the_sides_of_typed_pairs_can_be_swapped(qtbot, opened):
    dialog = opened(b"gato - cat\nperro - dog")
    click_column(qtbot, dialog, 0, dialog.source.clues_action)
    assert dialog.entries == (Entry("cat", "gato"), Entry("dog", "perro"))


def test_a_chosen_section_gives_its_words_and_the_title(qtbot, opened):
    dialog = opened(b"Week 1\ncat\nWeek 2\nfig\nplum")
    assert dialog.title == ""
    qtbot.keyClick(dialog.section, Qt.Key.Key_End)
    assert words(dialog) == ["fig", "plum"] and "2 words" in dialog.import_button.text()
    assert dialog.title == "Week 2"


def test_another_reading_can_be_picked(qtbot, opened):
    dialog = opened(b"cat dog emu")
    assert words(dialog) == ["cat dog emu"]
    qtbot.keyClick(dialog.layouts, Qt.Key.Key_Down)
    assert words(dialog) == ["cat", "dog", "emu"]
    qtbot.keyClick(dialog.layouts, Qt.Key.Key_Up)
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
    click_column(qtbot, dialog, 2, dialog.source.clues_action)
    assert dialog.entries == (Entry("dog", "It ran."),)


def test_ticks_outlast_a_look_at_another_section(qtbot, opened):
    dialog = opened(b"Week 1\ncat\nhen\nWeek 2\nfig\nplum")
    click_tick(qtbot, dialog, 0)
    qtbot.keyClick(dialog.section, Qt.Key.Key_End)
    qtbot.keyClick(dialog.section, Qt.Key.Key_Home)
    assert words(dialog) == ["hen", "fig", "plum"]


def test_unticking_a_repeat_keeps_the_word_where_it_is_ticked(qtbot, opened):
    dialog = opened(b"Week 1\ncat\nhen\nWeek 2\nfig\ncat\nfig")
    click_tick(qtbot, dialog, 3)
    click_tick(qtbot, dialog, 4)
    assert [[e.word for e in each.entries] for each in dialog.sections] == [["cat", "hen"], ["fig"]]
    qtbot.keyClick(dialog.section, Qt.Key.Key_End)
    assert words(dialog) == ["fig"]
    qtbot.keyClick(dialog.section, Qt.Key.Key_Home)
    assert words(dialog) == ["cat", "hen", "fig"]


def test_a_correction_outlasts_a_change_of_clues(qtbot, opened):
    dialog = opened(b"word,clue,example\ncta,a pet,It sat.\ndog,barks,It ran.")
    dialog.table.ticks.setData(dialog.table.ticks.index(0, 0), "cat")
    click_column(qtbot, dialog, 2, dialog.source.clues_action)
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
    click_column(qtbot, dialog, 1, dialog.source.words_action)
    assert words(dialog) == ["gato"] and dialog.import_button.isEnabled()


def test_a_refusal_is_shown_and_nothing_can_be_imported(opened):
    dialog = opened(bytes(range(256)))
    assert "cannot be read" in dialog.notes.toPlainText()
    assert not dialog.import_button.isEnabled()
