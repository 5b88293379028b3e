from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from wordsearch_engine.layout.page import Text

PATIENCE = 60_000


def previewed(dialog):
    pages = dialog.preview.pages
    marks = pages[dialog.preview.index].marks if pages else ()
    return [mark.text for mark in marks if isinstance(mark, Text)]


def said(dialog):
    return "\n".join(filter(None, (dialog.concerns.text, dialog.banner.label.text())))


def choose(combo, text):
    assert combo.isEnabled() and combo.findText(text) >= 0
    combo.setCurrentIndex(combo.findText(text))
    combo.activated.emit(combo.currentIndex())


def ok_button(dialog):
    (box,) = [b for b in dialog.findChildren(QDialogButtonBox) if b.window() is dialog]
    return box.button(QDialogButtonBox.StandardButton.Ok)


@contextmanager
def whenever(kind, act):
    """Calls `act` on the first modal dialog of that kind to open within the block."""
    seen, failures = [], []

    def look():
        dialog = QApplication.activeModalWidget()
        is_kind = (
            isinstance(dialog, kind) if isinstance(kind, type) else dialog and dialog.inherits(kind)
        )
        if is_kind:
            timer.stop()
            seen.append(True)
            try:
                act(dialog)
            except BaseException as failure:
                failures.append(failure)
                dialog.done(0)

    timer = QTimer(interval=5)
    timer.timeout.connect(look)
    timer.start()
    try:
        yield seen
    finally:
        timer.stop()
    if failures:
        raise failures[0]
    assert seen, f"no {kind} was opened"
