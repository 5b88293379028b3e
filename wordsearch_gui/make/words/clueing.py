"""Suggested clues and sentences in the word list, and the teacher's own from earlier lists."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QMenu

from wordsearch_engine.document import edits
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.words import clue_memory
from wordsearch_gui.make.words.changes import edit_label, with_cell_text
from wordsearch_gui.make.words.clue_memory import Written
from wordsearch_gui.make.words.model import CLUE, FIELDS, SENTENCE
from wordsearch_gui.make.words.panel import WordPanel
from wordsearch_gui.make.words.suggesting_work import Offer, Offers, offers_for
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.modal import run_dialog

_WITH_SENTENCES = ("gap-fill", "practice")
_WITH_NEITHER = ("scramble", "abc-order", "word-fit")
_LONGEST_CHOICE = 120


def _column_printed(document: Document) -> int | None:
    if document.is_word_search:
        return CLUE if document.sheet.bank is WordBank.CLUES else None
    if document.recipe.activity in _WITH_NEITHER:
        return None
    return SENTENCE if document.recipe.activity in _WITH_SENTENCES else CLUE


def remember_clues(entries: Sequence[Entry]) -> None:
    clue_memory.remember(Written("clue", entry.word, entry.clue) for entry in entries)


class Clueing(QObject):
    announced = Signal(object)

    def __init__(self, session: PuzzleSession, panel: WordPanel) -> None:
        super().__init__(panel)
        self._session, self._panel = session, panel
        self._asked: object = None
        self._offers = Offers({}, {})
        self._column = CLUE
        self._printed: int | None = None
        self._earlier: dict[str, str] = {}
        self._declined: set[tuple[int, str]] = set()
        self.job = Job(self)
        self.job.succeeded.connect(self._take)
        self.job.failed.connect(lambda refusal: self.announced.emit(Message(refusal.message)))
        panel.clue_bar.column.chosen.connect(self._turn_to)
        panel.clue_bar.language.chosen.connect(self._change_language)
        panel.model.edit_requested.connect(self._remember)
        panel.table.choices_requested.connect(self._show_choices)
        panel.memory_action.triggered.connect(self._show_memory)

    def show(self) -> None:
        document, panel = self._session.value, self._panel
        entries = document.recipe.entries
        printed = set(map(_column_printed, self._session.work.value.word_list.sheets)) - {None}
        if (own := _column_printed(document)) != self._printed:
            self._printed, self._column = own, own or self._column
        has_bar = bool(printed) or any(entry.sentence for entry in entries)
        if not has_bar:
            self._column = CLUE
        self._ask(document if printed else None)
        panel.clue_bar.setVisible(has_bar)
        panel.clue_bar.column.show_value(self._column)
        panel.clue_bar.language.show_value(document.sheet.clue_language.replace("en", ""))
        panel.clue_bar.language.setEnabled(self._column == CLUE)
        words = [entry.word for entry in entries]
        self._earlier = clue_memory.recall(FIELDS[self._column], words) if printed else {}
        found = self._offers.clues if self._column == CLUE else self._offers.sentences
        offers = {word: self._with_earlier(word, found[word]) for word in words if word in found}
        panel.table.show_column(self._column)
        panel.model.show_offers(self._column, offers)
        panel.earlier_note.show_message(self._offer_earlier())
        suggests = any(offers[word].text for word in self._unwritten().values() if word in offers)
        panel.clue_note.say(tr("Text in italics is suggested. Type to replace it.") * suggests)

    def _ask(self, document: Document | None) -> None:
        """Until the answer comes, words keep what they had."""
        if document is None:
            self.job.cancel()
            self._asked, self._offers = None, Offers({}, {})
            return
        entries = [Entry(entry.word, entry.clue) for entry in document.recipe.entries]
        asked = entries, document.recipe.language, document.sheet.clue_language
        if asked != self._asked:
            self._asked = asked
            self.job.start(offers_for, *asked)

    def _take(self, offers: Offers) -> None:
        self._offers = offers
        self.show()

    def _with_earlier(self, word: str, offer: Offer) -> Offer:
        earlier = self._earlier.get(word)
        return offer._replace(choices=(earlier, *offer.choices)) if earlier else offer

    def _unwritten(self) -> dict[int, str]:
        """The words that have no text of the teacher's in this column, by row."""
        rows = enumerate(self._session.value.recipe.entries)
        return {row: e.word for row, e in rows if not (getattr(e, FIELDS[self._column]) or e.bonus)}

    def _waiting(self) -> dict[int, str]:
        wanted = {word for word in self._earlier if (self._column, word) not in self._declined}
        return {row: word for row, word in self._unwritten().items() if word in wanted}

    def _offer_earlier(self) -> Message | None:
        if not (count := len(self._waiting())):
            return None
        if self._column == CLUE:
            text = trn(
                "You have written a clue for {n} of these words before.",
                "You have written clues for {n} of these words before.",
                count,
            )
        else:
            text = trn(
                "You have written a sentence for {n} of these words before.",
                "You have written sentences for {n} of these words before.",
                count,
            )
        remedies = Remedy(tr("Use mine"), self._use_earlier), Remedy(tr("Not now"), self._decline)
        return Message(text, remedies, is_problem=False)

    def _use_earlier(self) -> None:
        document, field = self._session.value, FIELDS[self._column]

        def with_earlier(entry: Entry) -> Entry:
            text = self._earlier[entry.word]
            return replace(entry, clue=text) if field == "clue" else replace(entry, sentence=text)

        changed = edits.with_changed_entries(document, self._waiting(), with_earlier)
        self._session.edit(changed, edit_label(self._column))

    def _decline(self) -> None:
        self._declined |= {(self._column, word) for word in self._waiting().values()}
        self.show()

    def _remember(self, row: int, column: int, text: str) -> None:
        if column not in FIELDS:
            return
        word = self._session.value.recipe.entries[row].word
        if text := " ".join(text.split()):
            clue_memory.remember([Written(FIELDS[column], word, text)])
        else:
            self._declined.add((column, word))

    def _turn_to(self, column: int) -> None:
        self._panel.table.commit_typing()
        self._column = column
        self.show()

    def _change_language(self, code: str) -> None:
        document = self._session.value
        sheet = replace(document.sheet, clue_language=code)
        self._session.edit(replace(document, sheet=sheet), tr("Change Language of Clues"))

    def _show_choices(self, row: int, place: QPoint) -> None:
        model, word = self._panel.model, self._panel.model.entries[row].word
        menu = QMenu(self._panel)
        menu.aboutToHide.connect(menu.deleteLater)
        for text in model.choices(row, self._column):
            label = tr("Mine: {text}", text=text) if text == self._earlier.get(word) else text
            action = menu.addAction(label[:_LONGEST_CHOICE].replace("&", "&&"))
            action.triggered.connect(partial(self._choose, row, word, text))
        menu.popup(place)

    def _choose(self, row: int, word: str, text: str) -> None:
        """The list may have changed while the menu was open."""
        document = self._session.value
        if [entry.word for entry in document.recipe.entries[row : row + 1]] == [word]:
            changed = with_cell_text(document, row, self._column, text)
            self._session.edit(changed, edit_label(self._column))

    def _show_memory(self) -> None:
        from wordsearch_gui.make.words.memory_dialog import MemoryDialog

        run_dialog(MemoryDialog(self._panel))
        self.show()
