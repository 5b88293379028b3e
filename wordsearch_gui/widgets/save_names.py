"""Asking where to save, and in which format."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.session.preferences import preferences

_FOLDER_KEY = "export/folder"
_LONGEST_STEM = 60


def format_names() -> dict[str, str]:
    """By the ending of a file's name, the most wanted first."""
    return {
        "pdf": tr("PDF"),
        "docx": tr("Word document"),
        "png": tr("PNG picture"),
        "svg": tr("SVG drawing"),
        "html": tr("Web page to play"),
        "zip": tr("Package for Moodle and other learning platforms"),
        "txt": tr("Plain text"),
        "csv": tr("Spreadsheet"),
        "ipuz": tr("ipuz puzzle"),
        "wordsearch": tr("Wordsearch Studio puzzle"),
    }


def ask_for_path(
    parent: QWidget, title: str, endings: Sequence[str], *, preferred: str = "", remark: str = ""
) -> Path | None:
    """A path that may be overwritten, with one of the endings: `preferred`, or else the first.

    A `remark` follows the title in the name that is suggested.
    """
    preferred = preferred or endings[0]
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(str(preferences().value(_FOLDER_KEY, documents))), Path.home())
    folder = next((folder for folder in folders if folder.is_dir()), Path())
    stem = " - ".join(filter(None, (_safe(title) or "wordsearch", _safe(remark))))
    filters = {e: f"{name} (*.{e})" for e, name in format_names().items() if e in endings}
    name, chosen = QFileDialog.getSaveFileName(
        parent,
        tr("Save"),
        str(folder / f"{stem}.{preferred}"),
        ";;".join(filters.values()),
        filters[preferred],
    )
    if not name:
        return None
    path = Path(name)
    preferences().setValue(_FOLDER_KEY, str(path.parent))
    if path.suffix.lower().removeprefix(".") in endings:
        return path
    ending = next((ending for ending, text in filters.items() if text == chosen), preferred)
    path = Path(f"{name}.{ending}")
    return path if not os.path.lexists(path) or may_replace(parent, [path]) else None


def may_replace(parent: QWidget, replaced: Sequence[Path], removed: Sequence[Path] = ()) -> bool:
    """Asks about files that the file dialog never saw, such as NAME-key.pdf."""
    from wordsearch_engine.layout.proofing import some_of

    old, extra = (some_of(path.name for path in paths) for paths in (replaced, removed))
    if old and extra:
        question = tr(
            "Saving will replace {names}, and remove the rest of the last set: {extra}. Go on?",
            names=old,
            extra=extra,
        )
    elif extra:
        question = tr("Saving will remove the rest of the last set: {extra}. Go on?", extra=extra)
    elif old:
        question = tr("Saving will replace {names}. Go on?", names=old)
    else:
        return True
    box = QMessageBox(QMessageBox.Icon.Question, tr("Replace files"), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No)
    box.setDefaultButton(QMessageBox.StandardButton.No)
    answer = box.exec()
    box.deleteLater()
    return answer == QMessageBox.StandardButton.Yes


def _safe(text: str) -> str:
    """As part of a file's name, on any system."""
    words = re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", text).split()
    return " ".join(words)[:_LONGEST_STEM].strip(". ")
