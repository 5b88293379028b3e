import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton

from wordsearch_engine.library.word_lists import LibraryList, own_lists, save_list
from wordsearch_engine.model.puzzle import Entry
from wordsearch_gui.make.library_dialog import LibraryDialog

CURRENT = (Entry("owl", "<b>It hoots</b>"), Entry("wren"))


@pytest.fixture
def folder(own_home):
    return own_home / "lists"


@pytest.fixture
def show(qtbot):
    def shown(current=CURRENT, language="en"):
        dialog = LibraryDialog(current, "Birds", language)
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return shown


def question(dialog):
    (child,) = [child for child in dialog.findChildren(QDialog) if child.isVisible()]
    return child


@pytest.fixture
def press(qtbot):
    def click(parent, text):
        buttons = parent.findChildren(QPushButton)
        button = next(b for b in buttons if b.text().replace("&", "").startswith(text))
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    return click


def test_search_then_arrow_then_enter_chooses_a_list(show, qtbot):
    dialog = show()
    qtbot.keyClicks(dialog.focusWidget(), "solar")
    assert dialog.preview.topLevelItem(0).text(0) == "Mercury"
    qtbot.keyClick(dialog.search, Qt.Key.Key_Down)
    qtbot.keyClick(dialog.search, Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert (dialog.chosen.title, dialog.chosen.language) == ("Caring for the planet", "en")
    assert dialog.chosen.entries[0].word == "recycle"


def rows(table, column=0):
    return [table.topLevelItem(row).text(column) for row in range(table.topLevelItemCount())]


def test_a_subject_narrows_the_lists_and_a_search_covers_them_all_again(show, qtbot):
    dialog = show()
    row = dialog.shelves.topLevelItem(rows(dialog.shelves).index("French"))
    place = dialog.shelves.visualItemRect(row).center()
    qtbot.mouseClick(dialog.shelves.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert set(rows(dialog.lists, 2)) == {"French"}
    qtbot.keyClicks(dialog.search, "roman")
    assert "Ancient Rome" in rows(dialog.lists)
    assert not dialog.sets.isVisible()


@pytest.mark.parametrize(
    ("key", "title", "first", "count"),
    [
        (Qt.Key.Key_Home, "Fry first hundred, set 1", "the", 10),
        (Qt.Key.Key_Down, "Fry first hundred, set 2", "he", 10),
        (Qt.Key.Key_End, "Fry first hundred", "the", 100),
    ],
)
def test_a_long_list_is_taken_a_set_at_a_time_or_whole(
    show, press, qtbot, key, title, first, count
):
    dialog = show()
    qtbot.keyClicks(dialog.search, "fry first")
    qtbot.keyClick(dialog.sets, key)
    shown = rows(dialog.preview)
    press(dialog, "Use this")
    assert [entry.word for entry in dialog.chosen.entries] == shown
    assert (dialog.chosen.title, shown[0], len(shown)) == (title, first, count)


def test_the_dictionarys_clues_are_shown_but_not_taken_as_the_teachers_own(show, press, qtbot):
    dialog = show()
    qtbot.keyClicks(dialog.search, "la comida")
    qtbot.waitUntil(lambda: rows(dialog.preview, 1)[0] == "apple", timeout=30_000)
    press(dialog, "Use this")
    assert dialog.chosen.entries[0] == Entry("manzana")


def test_only_what_can_be_done_is_offered(show, qtbot):
    dialog = show(current=(), language="fr")
    assert dialog.lists.currentItem().text(2) == "French"
    assert not dialog.save_button.isEnabled()
    assert not dialog.delete_button.isEnabled()
    qtbot.keyClicks(dialog.search, "zzz")
    qtbot.keyClick(dialog.search, Qt.Key.Key_Return)
    assert dialog.isVisible()
    assert dialog.chosen is None
    assert "No list matches" in dialog.summary.text()


def test_a_list_is_saved_and_deleted_only_once_confirmed(show, press, qtbot, folder):
    dialog = show()
    qtbot.keyClicks(dialog.search, "winter")
    press(dialog, "Save my")
    press(question(dialog), "Save")
    assert dialog.lists.currentItem().text(0) == "Birds"
    assert dialog.preview.topLevelItem(0).text(1) == "<b>It hoots</b>"
    for answer, remaining in (("Cancel", [CURRENT]), ("Delete", [])):
        press(dialog, "Delete")
        press(question(dialog), answer)
        assert [saved.entries for saved in own_lists(folder)[0]] == remaining
    assert dialog.lists.currentItem().text(0) != "Birds"


def test_replacing_a_list_asks_first(show, press, folder):
    earlier = save_list(folder, LibraryList("birds", (Entry("emu"),), "en"))
    dialog = show()
    for answer, kept in (("Cancel", earlier.entries), ("Replace", CURRENT)):
        press(dialog, "Save my")
        press(question(dialog), "Save")
        press(question(dialog), answer)
        assert [saved.entries for saved in own_lists(folder)[0]] == [kept]


def test_problems_are_explained_in_the_dialog(show, press, folder):
    folder.mkdir()
    for number in range(5):
        (folder / f"broken-{number}.json").write_text("{")
    dialog = show()
    assert dialog.notice.isVisible()
    assert "broken-0.json is damaged" in dialog.notice.text()
    assert "3 more files" in dialog.notice.text()
    press(dialog, "Save my")
    question(dialog).findChild(QLineEdit).setText(" ")
    press(question(dialog), "Save")
    assert "needs a name" in dialog.notice.text()
