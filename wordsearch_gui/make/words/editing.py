"""Turns what happens in the word panel into edits, and a document into what the panel shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog

from wordsearch_engine.document import edits
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.hand_edits import is_editable
from wordsearch_engine.document.sheet_settings import Pictures, SheetSettings, WordBank
from wordsearch_engine.generator.entries import choose_entries
from wordsearch_engine.library.frequencies import commonness
from wordsearch_engine.library.spelling import Slip, likely_slips
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.make.words import changes
from wordsearch_gui.make.words.clueing import Clueing, remember_clues
from wordsearch_gui.make.words.model import WORD, Remarks
from wordsearch_gui.make.words.panel import WordPanel
from wordsearch_gui.make.words.picturing import Picturing, picture_note, shown_pictures
from wordsearch_gui.make.words.reading import ListReading
from wordsearch_gui.make.words.terms_work import Prose
from wordsearch_gui.make.words.unfinished import UnfinishedText
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.starting_points import blank_document, holds_sample, without_words
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.modal import run_dialog

if TYPE_CHECKING:
    from wordsearch_engine.importers.lists.word_lists import WordList

_LIST_FILES = (
    "*.txt *.csv *.tsv *.md *.json *.xlsx *.xls *.ods *.docx *.odt *.rtf *.html *.htm "
    "*.pdf *.png *.jpg *.jpeg *.heic"
)
_LONGEST_QUICK_PASTE = 50_000
_SKIPPED_SHOWN = 3
_SEVERAL = 3
_IDLE_MILLISECONDS = 2000


class WordEditing(QObject):
    announced = Signal(object)
    list_added = Signal(object, object)
    """The document as it was before, and the sections of a list that has just gone into it."""

    def __init__(self, session: PuzzleSession, panel: WordPanel) -> None:
        super().__init__(panel)
        self._session = session
        self._panel = panel
        self._cleared_title: str | None = None
        """That of a list just cleared, which gives way to the next list's heading."""
        self.clueing = Clueing(session, panel)
        self.clueing.announced.connect(self.announced)
        self.reading = ListReading(self)
        self.reading.read.connect(self._take)
        self.reading.refused.connect(lambda refusal: self.announced.emit(Message(refusal.message)))
        panel.title.textEdited.connect(self._retitle)
        panel.box.submitted.connect(self.add_text)
        panel.model.edit_requested.connect(self._edit_cell)
        panel.table.remove_requested.connect(self._remove_selected)
        panel.table.selectionModel().selectionChanged.connect(self._follow_selection)
        panel.remove_button.clicked.connect(self._remove_selected)
        panel.clear_button.clicked.connect(self._clear)
        panel.pin_button.clicked.connect(self._pin)
        panel.bonus_button.clicked.connect(self._make_bonus)
        panel.library_button.clicked.connect(self.open_library)
        panel.import_button.clicked.connect(self.ask_for_list)
        panel.easy_action.triggered.connect(self._mark_easy)
        panel.swap_action.triggered.connect(self._swap)
        Picturing(session, panel).announced.connect(self.announced)
        UnfinishedText(session, panel)
        # Or the first slip would wait for these, on top of the edit that made it.
        QTimer.singleShot(_IDLE_MILLISECONDS, self, partial(commonness, "en"))

    def commit_typing(self) -> None:
        """A word typed but not yet entered is meant, too."""
        self._panel.table.commit_typing()
        self._panel.box.submit()
        self.reading.finish()

    def show(self, refusal: Message | None, refused_word: str | None) -> None:
        """`refusal` goes beside `refused_word`, along with the puzzle's own notices."""
        document, panel = self._session.value, self._panel
        entries = document.recipe.entries
        last_row = {entry.word: row for row, entry in enumerate(entries)}
        problems = {slip.row: self._offer(slip) for slip in self._slips(document)}
        problems |= {
            last_row[word]: Message(text, (self.removal(last_row[word]),))
            for word, text in self._notices(document)
            if word in last_row
        }
        if refusal and refused_word in last_row:
            problems[last_row[refused_word]] = refusal
        unused: set[str] = set()
        if document.result and document.recipe.draw:
            unused = set(last_row) - set(document.sought_words)
        panel.title.show_text(document.sheet.title)
        is_search = document.is_word_search
        panel.title.setPlaceholderText(tr("Word Search") if is_search else tr("Title (optional)"))
        panel.offer(panel.pin_button, is_search)
        panel.offer(panel.bonus_button, is_search or any(entry.bonus for entry in entries))
        panel.heading.setText(
            trn("{n} word", "{n} words", len(entries)) if entries else tr("Words")
        )
        sample_hint = tr("This is a sample. Your own words will replace it.")
        panel.hint.say(sample_hint if holds_sample(document) else "")
        pictures = shown_pictures(document)
        texts = {row: message.text for row, message in problems.items()}
        panel.model.show(entries, Remarks(texts, frozenset(unused), pictures))
        panel.table.show_pictures(bool(pictures))
        panel.picture_note.say(picture_note(document, pictures))
        self.clueing.show()
        panel.table.show_problems(problems)
        self._follow_selection()

    @staticmethod
    def _slips(document: Document) -> list[Slip]:
        if not changes.is_spell_checked(document):
            return []
        return likely_slips(document.recipe.entries, document.recipe.language)

    def _offer(self, slip: Slip) -> Message:
        correct = partial(self._edit_cell, slip.row, WORD, slip.correction)
        keep = partial(self._change, [slip.row], tr("Keep Spelling"), spelling_kept=True)
        remedies = (Remedy(tr("Correct it"), correct), Remedy(tr("Keep it"), keep))
        return Message(tr("Did you mean “{word}”?", word=slip.correction), remedies)

    @staticmethod
    def _notices(document: Document) -> list[tuple[str | None, str]]:
        notices = document.result.notices if document.result else ()
        if document.uses_classroom_rules and document.is_word_search and not document.result:
            # What the list alone shows stays up while the next grid is being made.
            notices = tuple(choose_entries(document.recipe).notices)
        missing = [(w, tr("“{word}” is not in the grid.", word=w)) for w in document.missing_words]
        return [*((notice.word, notice.message) for notice in notices), *missing]

    def left_out(self) -> Message | None:
        """One way out for a list with several repeats."""
        document = self._session.value
        if not (document.uses_classroom_rules and document.is_word_search):
            return None
        kept = choose_entries(replace(document.recipe, draw=None)).entries
        if (count := len(document.recipe.entries) - len(kept)) < _SEVERAL:
            return None
        tidied = edits.with_entries(document, kept)
        remove = Remedy(tr("Remove them"), partial(self._session.edit, tidied, tr("Remove Words")))
        text = trn(
            "{n} entry is left out, as a repeat or for having no letters.",
            "{n} entries are left out, as repeats or for having no letters.",
            count,
        )
        return Message(text, (remove,))

    def removal(self, row: int) -> Remedy:
        return Remedy(tr("Remove it"), partial(self._remove, [row]))

    def add_text(self, text: str, html: str = "") -> None:
        """Typed or pasted words go straight in. What was assumed or skipped is said afterwards."""
        if len(text) > _LONGEST_QUICK_PASTE:
            self.reading.finish()
            self.review_list(text.encode(errors="replace"), "")
        else:
            self.reading.add(text, html)

    def _take(self, read: "WordList", text: str, html: str) -> None:
        data = text.encode(errors="replace")
        if read.prose:
            self._offer_terms(read, html, data)
        elif read.is_doubtful and read.entries:
            self.review_list(data, "")
        else:
            self._add_at_once(read, data)

    def _offer_terms(self, read: "WordList", html: str, data: bytes) -> None:
        from wordsearch_gui.make.words.terms_dialog import TermsDialog

        language = self._session.value.recipe.language
        dialog = TermsDialog(Prose(read.prose, read.bold, html, language), self._panel)
        if not run_dialog(dialog):
            return
        if dialog.wants_list:
            self.review_list(data, "")
            return
        before = self._session.value
        document = changes.with_words_added(before, dialog.entries, title=read.title)
        if dialog.clues_box.isChecked():
            document = replace(document, sheet=replace(document.sheet, bank=WordBank.CLUES))
        self._session.edit(document, tr("Add Words"))
        self.list_added.emit(before, ())

    def _add_at_once(self, read: "WordList", data: bytes) -> None:
        before = self._session.value
        if read.entries:
            self._add(read.entries, title=read.title)
        title = self._session.value.sheet.title
        skipped = [item for item in read.skipped if not title or title not in item.text]
        notes = [item.notice for item in skipped[:_SKIPPED_SHOWN]]
        if (more := len(skipped) - _SKIPPED_SHOWN) > 0:
            notes.append(trn("{n} more line was skipped.", "{n} more lines were skipped.", more))
        if not read.entries:
            notes.insert(0, tr("No words were found there."))
        if notes or read.warnings or read.is_ambiguous:
            redo = partial(self._reread, data, before, self._session.value.recipe.entries)
            text = " ".join([*read.warnings, *notes]) or tr("That list can be read in other ways.")
            review = Remedy(tr("Review…"), redo)
            self.announced.emit(Message(text, (review,), is_problem=not read.entries))
        self.list_added.emit(before, read.sections)

    def _reread(self, data: bytes, before: Document, pasted: tuple[Entry, ...]) -> None:
        """A second reading takes the place of the first, unless the list has since changed."""
        untouched = self._session.value.recipe.entries == pasted
        kept = () if holds_sample(before) else before.recipe.entries
        self.review_list(data, "", kept if untouched else None)

    def ask_for_list(self) -> None:
        kinds = tr("Word lists ({patterns});;All files (*)", patterns=_LIST_FILES)
        name, _ = QFileDialog.getOpenFileName(self._panel, tr("Import a word list"), "", kinds)
        if name:
            self.review_list(Path(name), Path(name).name)

    def review_list(
        self, data: bytes | Path, name: str, kept: tuple[Entry, ...] | None = None
    ) -> None:
        from wordsearch_gui.opening.list_import_dialog import ListImportDialog

        dialog = ListImportDialog(data, name, self._panel)
        if run_dialog(dialog):
            self.announced.emit(None)
            before = self._session.value
            self._add(dialog.entries, () if dialog.replaces else kept, dialog.title)
            self.list_added.emit(before, dialog.sections)

    def open_library(self) -> None:
        from wordsearch_gui.make.library_dialog import LibraryDialog
        from wordsearch_gui.make.words.library_use import with_library_list

        recipe, sheet = self._session.value.recipe, self._session.value.sheet
        dialog = LibraryDialog(
            recipe.entries,
            sheet.title,
            self._session.value.language,
            self._panel,
            theme="" if sheet.theme == SheetSettings.theme else sheet.theme,
            has_pictures=sheet.pictures is not Pictures.OFF,
        )
        if run_dialog(dialog) and (chosen := dialog.chosen):
            document = with_library_list(self._session.value, chosen)
            self._session.edit(document, tr("Use Library List"))

    def _add(
        self, entries: Sequence[Entry], kept: tuple[Entry, ...] | None = None, title: str = ""
    ) -> None:
        document = self._session.value
        is_next_list = not document.recipe.entries and document.sheet.title == self._cleared_title
        self._cleared_title = None
        if is_next_list and title:
            document = edits.with_title(document, title)
        document = changes.with_words_added(document, entries, kept, title)
        remember_clues(entries)
        self._session.edit(document, tr("Add Words"))
        if is_next_list and not self._session.work.value.is_book:
            self._session.work.leave_file()  # Last week's file keeps last week's words.
        if len(document.recipe.entries) > len(entries):
            self._panel.table.scrollToBottom()

    def _clear(self) -> None:
        """The language and the number to draw belong to the list, so they go with it."""
        self.reading.finish()
        before = self._session.value
        self._cleared_title = None if holds_sample(before) else before.sheet.title
        document = without_words(before)
        recipe = replace(document.recipe, language=blank_document().recipe.language, draw=None)
        self._session.edit(edits.with_recipe(document, recipe), tr("Clear Words"))
        self._panel.box.setFocus()

    def _retitle(self, title: str) -> None:
        label = tr("Change Title")
        self._session.edit(edits.with_title(self._session.value, title), label, merge=label)

    def _edit_cell(self, row: int, column: int, text: str) -> None:
        document = changes.with_cell_text(self._session.value, row, column, text)
        self._session.edit(document, changes.edit_label(column))

    def _swap(self) -> None:
        document = changes.with_words_and_clues_swapped(self._session.value)
        self._session.edit(document, tr("Swap Words and Clues"))

    def _remove_selected(self) -> None:
        rows = self._panel.table.selected_rows
        self._panel.table.clearSelection()
        self._remove(rows)
        if rows and self._panel.model.entries:
            self._panel.table.selectRow(min(rows[0], len(self._panel.model.entries) - 1))

    def _remove(self, rows: list[int]) -> None:
        self._session.edit(
            edits.without_entries(self._session.value, set(rows)), tr("Remove Words")
        )

    def _pin(self, pinned: bool) -> None:
        document = edits.with_pins(self._session.value, self._panel.table.selected_rows, pinned)
        self._session.edit(document, tr("Pin Words") if pinned else tr("Unpin Words"))
        self._follow_selection()

    def _make_bonus(self, bonus: bool) -> None:
        self._change(self._panel.table.selected_rows, tr("Change Bonus Words"), bonus=bonus)

    def _mark_easy(self, easy: bool) -> None:
        self._change(self._panel.table.selected_rows, tr("Change Easy Words"), easy=easy)

    def _change(self, rows: list[int], label: str, **fields: Any) -> None:
        change = partial(replace, **fields)
        self._session.edit(edits.with_changed_entries(self._session.value, rows, change), label)

    def _follow_selection(self) -> None:
        panel, document = self._panel, self._session.value
        chosen = [panel.model.entries[row] for row in panel.table.selected_rows]
        is_pinned = bool(chosen) and all(entry.pin for entry in chosen)
        has_places = is_editable(document)
        panel.pin_button.setEnabled(bool(is_pinned or (chosen and has_places)))
        panel.pin_button.setChecked(is_pinned)
        panel.bonus_button.setEnabled(bool(chosen))
        panel.bonus_button.setChecked(bool(chosen) and all(entry.bonus for entry in chosen))
        panel.picture_action.setEnabled(len(chosen) == 1)
        panel.easy_action.setEnabled(bool(chosen))
        panel.easy_action.setChecked(bool(chosen) and all(entry.easy for entry in chosen))
        panel.swap_action.setEnabled(any(entry.clue for entry in panel.model.entries))
        panel.remove_button.setEnabled(bool(chosen))
        panel.clear_button.setEnabled(bool(panel.model.entries))
