"""Uses the real window as a person would: by keys, clicks, pastes and drops."""

from contextlib import contextmanager
from ctypes import c_double

import pypdfium2
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog

from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.shell.modes import Mode

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 90_000


def pdf_pages(path):
    """Each page's characters, line by line as they are printed, with no spaces."""
    pages = []
    for page in pypdfium2.PdfDocument(path.read_bytes()):
        text, x, y, marks = page.get_textpage(), c_double(), c_double(), []
        for index in range(text.count_chars()):
            pypdfium2.raw.FPDFText_GetCharOrigin(text, index, x, y)
            marks.append((-round(y.value), x.value, text.get_text_range(index, 1)))
        pages.append(squeezed("".join(character for _, _, character in sorted(marks))))
    return pages


def squeezed(text):
    return "".join(text.split())


def build_every_part(window):
    """Those that are otherwise built only when they are first wanted."""
    for tab in reversed(Tab):
        window.make.side.show_tab(tab)
    for mode in reversed(Mode):
        window.show_mode(mode)
    window.book.maker.follow()


class Driver:
    def __init__(self, window, qtbot, monkeypatch):
        self.window = window
        self.qtbot = qtbot
        self._monkeypatch = monkeypatch

    @property
    def document(self):
        return self.window.puzzle.value

    @property
    def words(self):
        return [entry.word for entry in self.document.recipe.entries]

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settled(self):
        """The puzzle, once the search is over; None if it was refused."""
        self.until(lambda: not self.window.maker.job.is_busy)
        return self.document.puzzle

    def press(self, keys):
        if not QApplication.activeModalWidget() and QApplication.activeWindow() is not self.window:
            self.window.activateWindow()
            self.until(lambda: QApplication.activeWindow() is self.window)
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def type(self, widget, text):
        widget.setFocus()
        for character in text:
            self.qtbot.keyClick(widget, Qt.Key.Key_Return if character == "\n" else character)

    def retype(self, widget, text):
        widget.selectAll()
        self.type(widget, text)

    def click(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        self.qtbot.mouseClick(widget, LEFT, pos=QPoint(10, widget.height() // 2))

    def choose(self, combo, text):
        combo.setCurrentIndex(combo.findText(text))
        combo.activated.emit(combo.currentIndex())

    def click_item(self, view, row, column=0):
        index = view.model().index(row, column)
        view.scrollTo(index)
        spot = view.visualRect(index).topLeft() + QPoint(8, 8)
        self.qtbot.mouseClick(view.viewport(), LEFT, pos=spot)

    def click_cell(self, grid, position):
        self.qtbot.mouseClick(
            grid.viewport(), LEFT, pos=grid.cell_rect(position).center().toPoint()
        )

    def drag(self, grid, start, end):
        first, last = (grid.cell_rect(position).center().toPoint() for position in (start, end))
        self.qtbot.mousePress(grid.viewport(), LEFT, pos=first)
        self.qtbot.mouseMove(grid.viewport(), last)
        self.qtbot.mouseRelease(grid.viewport(), LEFT, pos=last)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")
        self.until(lambda: not self.window.make.editing.reading.is_busy)

    def drop(self, path):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        how = (Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(self.window, kind(QPointF(self.window.rect().center()), *how))

    def name_file(self, path):
        """The answer to every file dialog from now on."""
        for question in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, question, lambda *_, **__: (str(path), ""))

    @contextmanager
    def dialog(self, kind, act):
        """Calls `act` on the modal dialog that the block opens, and waits for it to close."""
        seen, failures = [], []

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None:
                return
            timer.stop()
            seen.append(True)
            try:
                assert isinstance(dialog, kind)
                act(dialog)
                self.until(lambda: not dialog.isVisible())
            except BaseException as failure:
                failures.append(failure)
                dialog.reject()

        timer = QTimer(interval=5)
        timer.timeout.connect(look)
        timer.start()
        try:
            yield
            self.until(lambda: seen)
        finally:
            timer.stop()
            timer.deleteLater()
        if failures:
            raise failures[0]

    def export(self, path, prepare=lambda dialog: None):
        from wordsearch_gui.export.export_dialog import ExportDialog

        def save(dialog):
            prepare(dialog)
            self.click(dialog.save_button)

        self.name_file(path)
        with self.dialog(ExportDialog, save):
            self.click(self.window.menus.export_button)

    def reviewing(self, correct=lambda dialog: None):
        from wordsearch_gui.opening.review_dialog import ReviewDialog

        def confirm(dialog):
            self.until(lambda: dialog.draft)
            correct(dialog)
            self.click(dialog.open_button)

        return self.dialog(ReviewDialog, confirm)

    def answering(self, answer):
        from PySide6.QtWidgets import QMessageBox

        button = getattr(QMessageBox.StandardButton, answer)
        return self.dialog(QMessageBox, lambda box: self.click(box.button(button)))
