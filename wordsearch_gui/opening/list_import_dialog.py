"""A word list as it was read, beside its source, with the choices that change the reading."""

from dataclasses import replace
from pathlib import Path, PurePath

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.importers.files.decoding import code_pages
from wordsearch_engine.importers.list_files import (
    ListFile,
    Section,
    no_words,
    open_list_file,
    read_list_file,
    reading_label,
)
from wordsearch_engine.importers.lists.choices import Choices, Point
from wordsearch_engine.importers.lists.readings import READINGS
from wordsearch_engine.importers.lists.word_lists import WordList
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.opening.list_source import SourceTable
from wordsearch_gui.opening.list_ticks import SECTION, TickTable
from wordsearch_gui.opening.read_words import Notes
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.controls import heading, hint, side_button, styled

_MOST_NOTES = 100


class ListImportDialog(QDialog):
    """Once accepted, `entries` are to be added to the list, or to replace it if `replaces`.

    For a book, each of `sections` is a puzzle.
    """

    def __init__(
        self,
        data: bytes | Path,
        name: str,
        parent: QWidget | None = None,
        *,
        for_book: bool = False,
    ) -> None:
        super().__init__(parent)
        self._data, self._name, self._is_for_book = data, name, for_book
        self._file = ListFile()
        self._words = WordList()
        self._choices = Choices()
        self._section: int | None = None
        self.reading = Job(self)
        self._build()
        self._connect()
        self.setWindowTitle(
            tr("Import words – {name}", name=PurePath(name).name) if name else tr("Import words")
        )
        self.resize(920, 620)
        self._show(self._words)
        self._open("")

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.table.ticks.entries

    @property
    def title(self) -> str:
        """The name of the list, or of the section that was chosen."""
        return self._words.title

    @property
    def sections(self) -> tuple[Section, ...]:
        """The ticked entries under their headings, unless one section was chosen."""
        read = self._words.sections if self._section is None else ()
        ticked = (Section(s.title, self.table.ticks.ticked_among(s.entries)) for s in read)
        return tuple(section for section in ticked if section.entries)

    @property
    def replaces(self) -> bool:
        return self.replace_choice.isChecked()

    def done(self, result: int) -> None:
        self.reading.cancel()
        super().done(result)

    def _build(self) -> None:
        self.layouts, self.section = QComboBox(), QComboBox()
        for box in (self.layouts, self.section):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        self.encoding = QComboBox()
        for encoding, label in code_pages().items():
            self.encoding.addItem(label, encoding)
        self.notes = Notes(tr("What was assumed"), most_lines=3)
        self.source, self.table = SourceTable(), TickTable()
        self.pointing_hint = hint(tr("Click an example and say what it is. Rows like it follow."))
        self.again_button = styled(side_button(tr("Start a&gain")), "quiet")
        self.all_button = styled(side_button(tr("Tick a&ll")), "quiet")
        self.none_button = styled(side_button(tr("Tick &none")), "quiet")
        self.add_choice = QRadioButton(tr("&Add to my list"))
        self.replace_choice = QRadioButton(tr("&Replace my list"))
        self.add_choice.setChecked(True)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.import_button = self.buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._layouts_label = _label_for(self.layouts, tr("R&ead as:"))
        self._section_label = _label_for(self.section, tr("&Section:"))
        self._encoding_label = _label_for(self.encoding, tr("Enc&oding:"))
        self._skipped_hint = hint()
        busy = BusyBar(self.reading, tr("Reading…"))
        busy.cancel_button.hide()  # The dialog's own Cancel stops the reading.

        pointing = _row(self.pointing_hint)
        pointing.addWidget(self.again_button)
        sides = QGridLayout()
        sides.setHorizontalSpacing(20)
        sides.setVerticalSpacing(6)
        sides.addWidget(heading(tr("Your file") if self._name else tr("Your text")), 0, 0)
        sides.addLayout(_row(self._layouts_label, self.layouts), 1, 0)
        sides.addWidget(self.source, 2, 0)
        sides.addLayout(pointing, 3, 0)
        sides.addLayout(_row(self._encoding_label, self.encoding), 4, 0)
        sides.addWidget(heading(tr("Words to import")), 0, 1)
        sides.addLayout(_row(self._section_label, self.section), 1, 1)
        sides.addWidget(self.table, 2, 1)
        sides.addLayout(_row(self.all_button, self.none_button, self._skipped_hint), 3, 1)
        sides.setRowStretch(2, 1)
        for column in (0, 1):
            sides.setColumnStretch(column, 1)
        page = QVBoxLayout(self)
        page.setContentsMargins(14, 14, 14, 14)
        page.setSpacing(10)
        page.addLayout(sides, 1)
        page.addWidget(self.notes)
        page.addWidget(busy)
        page.addLayout(_row(self.add_choice, self.replace_choice, self.buttons))
        for widget in (self.add_choice, self.replace_choice):
            widget.setVisible(not self._is_for_book)
        self._show_encoding()
        self.import_button.setDefault(True)
        self.table.setFocus()

    def _connect(self) -> None:
        self.reading.succeeded.connect(self._receive)
        self.reading.failed.connect(self._refuse)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.layouts.activated.connect(self._choose_reading)
        self.section.activated.connect(self._choose_section)
        self.encoding.activated.connect(self._choose_encoding)
        self.source.pointed.connect(self._point)
        self.again_button.clicked.connect(lambda: self._choose(Choices()))
        self.all_button.clicked.connect(lambda: self.table.ticks.tick_all(True))
        self.none_button.clicked.connect(lambda: self.table.ticks.tick_all(False))
        self.table.ticks.changed.connect(self._count)

    def _choose_reading(self) -> None:
        self._choose(Choices(reading=self.layouts.currentData()))

    def _choose_section(self) -> None:
        self._section = self.section.currentData()
        self._read()

    def _choose_encoding(self) -> None:
        self._open(self.encoding.currentData())

    def _point(self, point: Point) -> None:
        self._choose(replace(self._choices, points=(*self._choices.points, point)))

    def _choose(self, choices: Choices) -> None:
        # Another reading may have other sections, so the chosen number would mislead.
        self._choices, self._section = choices, None
        self._read()

    def _open(self, encoding: str) -> None:
        self.reading.start(open_list_file, self._data, self._name, encoding)
        self._count()

    def _read(self) -> None:
        arguments = self._file, self._choices, self._section
        self.reading.start(read_list_file, *arguments, wants_sections=self._is_for_book)
        self._count()

    def _receive(self, result: object) -> None:
        if isinstance(result, ListFile):
            self._file = result
            self._show_encoding()
            self._read()
        elif isinstance(result, WordList):
            none = () if result.entries else (no_words(PurePath(self._name).name).message,)
            self._show(replace(result, warnings=none + result.warnings))

    def _refuse(self, refusal: InputError) -> None:
        self._show(WordList(warnings=(refusal.message,)))

    def _show(self, words: WordList) -> None:
        self._words = words
        self.notes.show_lines(words.warnings[:_MOST_NOTES])
        can_point = bool(words.rows) and words.reading in READINGS
        self.source.show_rows(words.rows, can_point=can_point)
        self.pointing_hint.setVisible(can_point)
        self.again_button.setVisible(self._choices != Choices())

        # The order stays put, so that arrow keys walk through the readings.
        known = [self.layouts.itemData(index) for index in range(self.layouts.count())]
        for name in words.readings:
            if name not in known:
                self.layouts.addItem(reading_label(name), name)
        self.layouts.setCurrentIndex(self.layouts.findData(words.reading))
        self.layouts.setEnabled(self.layouts.count() > 1)
        self._show_sections(words)

        skipped = len(words.skipped) if self._section is None and not self._is_for_book else 0
        note = trn("{n} skipped item is at the end.", "{n} skipped items are at the end.", skipped)
        self._skipped_hint.say(note if skipped else "")
        self.table.ticks.show(words, with_skipped=bool(skipped))
        self.table.setColumnHidden(SECTION, len(words.sections) < 2 or self._section is not None)

    def _show_encoding(self) -> None:
        self.encoding.setCurrentIndex(self.encoding.findData(self._file.code_page))
        for widget in (self._encoding_label, self.encoding):
            widget.setVisible(bool(self._file.code_page))

    def _show_sections(self, words: WordList) -> None:
        self.section.clear()
        self.section.addItem(tr("All sections"), None)
        for index, section in enumerate(words.sections):
            title = section.title or tr("(no heading)")
            self.section.addItem(f"{title} ({len(section.entries)})", index)
        self.section.setCurrentIndex(0 if self._section is None else self._section + 1)
        for widget in (self._section_label, self.section):
            widget.setVisible(len(words.sections) > 1 and not self._is_for_book)

    def _count(self) -> None:
        count = len(self.entries)
        self.import_button.setText(trn("&Import {n} word", "&Import {n} words", count))
        self.import_button.setEnabled(count > 0 and not self.reading.is_busy)


def _label_for(box: QComboBox, text: str) -> QLabel:
    label = QLabel(text)
    label.setBuddy(box)
    return label


def _row(*widgets: QWidget) -> QHBoxLayout:
    """The last widget takes the spare room."""
    row = QHBoxLayout()
    row.setSpacing(10)
    for widget in widgets:
        row.addWidget(widget, 100 * (widget is widgets[-1]))
    row.addStretch(1)
    return row
