"""Everything shown can be translated, and every control has a name for a screen reader."""

import ast
import gettext
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QWidget,
)

import wordsearch_engine
import wordsearch_gui
from window.driver import build_every_part
from wordsearch_engine.model import translation
from wordsearch_gui.export.export_dialog import ExportDialog
from wordsearch_gui.make.library_dialog import LibraryDialog
from wordsearch_gui.session.language import LANGUAGES

PACKAGES = [Path(package.__file__).parent for package in (wordsearch_engine, wordsearch_gui)]


class Marked(gettext.NullTranslations):
    def gettext(self, message):
        return f"§{message}"

    def ngettext(self, one, many, n):
        return f"§{many}"


@pytest.fixture
def window(launch, monkeypatch):
    monkeypatch.setattr(translation, "_catalogue", Marked())
    window = launch().window
    build_every_part(window)
    ExportDialog(window.work, window).reject()
    LibraryDialog((), "", "en", window)
    return window


def test_translated_text_is_literal_and_gets_all_its_fields():
    for path in (path for package in PACKAGES for path in package.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("tr", "trn"):
                texts = call.args[: 1 if call.func.id == "tr" else 2]
                assert all(isinstance(text, ast.Constant) for text in texts), (path, call.lineno)
                given = {keyword.arg for keyword in call.keywords} | {"n"}
                fields = {part[1] for text in texts for part in Formatter().parse(text.value)}
                assert None in given or fields - {None} <= given, (path, call.lineno)


def test_buttons_menus_and_tips_are_translated(window):
    texts = [
        part.text() for kind in (QAbstractButton, QAction) for part in window.findChildren(kind)
    ]
    texts += [part.toolTip() for part in window.findChildren(QWidget)]
    texts += [box.placeholderText() for box in window.findChildren(QLineEdit)]
    # Qt translates its own standard buttons, and the sample's title is the puzzle's.
    untranslated = {text for text in texts if "§" not in text and any(map(str.isalpha, text))}
    assert untranslated - {*LANGUAGES.values()} <= {
        "Close",
        "Cancel",
        "&Close",
        "&Cancel",
        "Word Search",
        "1. Word search",  # An activity's label is translated when its module is loaded.
    }


def test_every_input_has_an_accessible_name(window):
    labelled = {label.buddy() for label in window.findChildren(QLabel)}
    kinds = (QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView)
    nameless = [
        control
        for kind in kinds
        for control in window.findChildren(kind)
        if not control.accessibleName()
        and control not in labelled
        and not isinstance(control, QHeaderView)
        and not isinstance(control.parent(), QAbstractSpinBox)
        and not control.parent().inherits("QComboBoxPrivateContainer")
    ]
    assert not nameless


def test_it_fits_a_small_laptop(window):
    window.make.options.more_button.setChecked(True)
    least = window.minimumSizeHint()
    assert least.width() <= 1280
    assert least.height() <= 650
