"""A book's cover, contents, paper and binding, beside its first pages as they will print."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.sheet_settings import KEYS_PER_PAGE
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_sheet_settings
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export.paper_box import PaperBox
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.book.first_pages import first_pages
from wordsearch_gui.widgets.controls import Note, hint
from wordsearch_gui.widgets.page_preview import PagePreview
from wordsearch_gui.widgets.questions import Answer, ask_to_save

_Button = QDialogButtonBox.StandardButton
_PAUSE_MILLISECONDS = 200


def _bindings() -> dict[Binding, tuple[str, str]]:
    return {
        Binding.BOUND: (
            tr("Bound or stapled at the side"),
            tr("For printing on both sides. The margin at the spine grows with the book."),
        ),
        Binding.FOLDED: (
            tr("Folded booklet"),
            tr("Two pages to each side. Print on both sides, flipped on the short edge, and fold."),
        ),
        Binding.LOOSE: (tr("Loose sheets"), tr("The same margins all round.")),
    }


def _tick_box(label: str, is_ticked: bool) -> QCheckBox:
    box = QCheckBox(label)
    box.setChecked(is_ticked)
    return box


class BookDialog(QDialog):
    def __init__(self, work: Work, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("The book"))
        self._work, book, sheet = work, work.book or Book(), work.design.sheet
        self.title, self.subtitle = QLineEdit(book.title), QLineEdit(book.subtitle)
        self.subtitle.setPlaceholderText(tr("Such as your class or school"))
        self.author = QLineEdit(book.author)
        self.cover = _tick_box(tr("&Cover"), book.cover)
        self.contents = _tick_box(tr("C&ontents"), book.contents)
        self.name_lines = _tick_box(tr("&Name and date on each puzzle"), sheet.name_line)
        self.own_page = QPlainTextEdit(book.own_page, tabChangesFocus=True)
        self.own_page.setPlaceholderText(tr("If you want one. The first line is its heading."))
        self.paper = PaperBox()
        self.paper.show_paper(sheet.paper)
        self.binding, self.binding_hint = QComboBox(), hint()
        self.binding.addItems([label for label, _ in _bindings().values()])
        self.binding.setCurrentIndex(list(_bindings()).index(book.binding))
        self.solutions = QComboBox()
        self.solutions.addItems([str(count) for count in KEYS_PER_PAGE])
        self.solutions.setCurrentIndex(KEYS_PER_PAGE.index(sheet.keys_per_page))
        self.buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self.preview, self.note, self.job = (
            PagePreview(),
            Note(is_problem=True),
            Job(self, draws=True),
        )
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._arrange()
        self._connect()
        self._refresh()

    def applied_to(self, work: Work) -> Work:
        book = Book(
            self.title.text(),
            self.subtitle.text(),
            self.cover.isChecked(),
            self.own_page.toPlainText(),
            self.contents.isChecked(),
            list(_bindings())[self.binding.currentIndex()],
            self.author.text(),
        )
        keys, named = KEYS_PER_PAGE[self.solutions.currentIndex()], self.name_lines.isChecked()
        work = with_sheet_settings(work, paper=self.paper.paper, keys_per_page=keys)
        if named != work.design.sheet.name_line:
            work = with_sheet_settings(work, name_line=named, date_line=named)
        return replace(work, book=book)

    def reject(self) -> None:
        """A stray Esc must not lose a page of writing, which Undo could not bring back."""
        answer: int = Answer.Discard
        if self.own_page.toPlainText() not in ("", (self._work.book or Book()).own_page):
            name = self.title.text()[:80] or tr("Word Search")
            answer = ask_to_save(self, tr("Save the changes to “{name}”?", name=name))
        if answer == Answer.Save:
            self.accept()
        elif answer == Answer.Discard:
            super().reject()

    def _arrange(self) -> None:
        form = QFormLayout()
        form.addRow(tr("&Title"), self.title)
        form.addRow(tr("&Subtitle"), self.subtitle)
        form.addRow(tr("&Author"), self.author)
        for box in (self.cover, self.contents, self.name_lines):
            form.addRow("", box)
        form.addRow(tr("&Your own page"), self.own_page)
        form.addRow(tr("&Paper"), self.paper)
        form.addRow(tr("&Binding"), self.binding)
        form.addRow("", self.binding_hint)
        form.addRow(tr("So&lutions to a page"), self.solutions)
        row = QHBoxLayout()
        row.addLayout(form, 1)
        shown = QVBoxLayout()
        shown.addWidget(hint(tr("How it begins. Print or export shows every page.")))
        shown.addWidget(self.preview, 1)
        row.addLayout(shown, 1)
        column = QVBoxLayout(self)
        column.addLayout(row, 1)
        column.addWidget(self.note)
        column.addWidget(self.buttons)
        self.resize(1000, 590)

    def _connect(self) -> None:
        for signal in (
            *(field.textChanged for field in (self.title, self.subtitle, self.own_page)),
            self.author.textChanged,
            *(box.toggled for box in (self.cover, self.contents, self.name_lines)),
            *(combo.currentIndexChanged for combo in (self.binding, self.solutions)),
            self.paper.chosen,
        ):
            signal.connect(self._wait_for_a_pause)
        self._pause.timeout.connect(self._refresh)
        self.job.succeeded.connect(self.preview.show_pages)
        self.job.failed.connect(self._refuse)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def _wait_for_a_pause(self) -> None:
        self._pause.start()

    def _refresh(self) -> None:
        self.binding_hint.say(list(_bindings().values())[self.binding.currentIndex()][1])
        self.note.say("")
        self.job.start(first_pages, self.applied_to(self._work))

    def _refuse(self, refusal: InputError) -> None:
        self.preview.show_pages(())
        self.note.say(refusal.message)
