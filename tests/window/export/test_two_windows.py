"""Another window changes a saved class while Print or export is open in this one."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox, QWidget

from layout.helpers import made
from window.export.helpers import choose, whenever
from wordsearch_engine.document.classes import Pupil
from wordsearch_engine.storage.class_files import new_class
from wordsearch_gui.export.classes.class_dialog import ClassDialog
from wordsearch_gui.export.ordering import saved_classes


@pytest.fixture
def oak():
    school_class = new_class("Oak").with_pupils_added([Pupil("Zebedee")])
    saved_classes().save(school_class)
    return school_class


@pytest.fixture
def dialog(show, oak, click, qtbot):
    dialog = show(made())
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    click(dialog.order_form.class_buttons[oak.id])
    return dialog


def add_a_pupil(school_class):
    changed = school_class.with_pupils_added([Pupil("Xanthe")])
    saved_classes().save(changed)
    return [changed]


def delete(school_class):
    saved_classes().delete(school_class)
    return []


def saved():
    return saved_classes().read_all()[0]


@pytest.mark.parametrize("change", [add_a_pupil, delete])
def test_choosing_one_grid_keeps_the_other_windows_change(dialog, oak, change):
    theirs = change(oak)
    choose(dialog.order_form.grids, "One grid for each level")
    assert saved() == [replace(each, same_grid=True) for each in theirs]


def test_the_editor_opens_the_class_as_it_is_now(dialog, oak, click):
    theirs = add_a_pupil(oak)
    with whenever(ClassDialog, lambda editor: click(editor.save_button)):
        click(dialog.order_form.edit_buttons[oak.id])
    assert saved() == theirs


@pytest.mark.parametrize("answer", ["Yes", "Cancel"])
@pytest.mark.parametrize("change", [add_a_pupil, delete])
def test_an_open_editor_asks_before_it_undoes_the_change(dialog, oak, click, change, answer):
    def reply(box):
        assert "another window" in box.text()
        box.button(getattr(QMessageBox.StandardButton, answer)).click()

    def save(editor):
        theirs = change(oak)
        with whenever(QMessageBox, reply):
            click(editor.save_button)
        assert saved() == ([oak] if answer == "Yes" else theirs)
        editor.reject()

    with whenever(ClassDialog, save):
        click(dialog.order_form.edit_buttons[oak.id])


def test_a_deleted_classs_names_are_gone_on_coming_back(dialog, oak, qtbot):
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    with qtbot.waitActive(other):
        other.activateWindow()
    delete(oak)
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    assert not dialog.order_form.class_buttons and not dialog.order_form.names
