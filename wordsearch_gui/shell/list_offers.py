"""What else a list that has just been added may have been meant for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from wordsearch_engine.document import edits, work_edits
from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.word_list import lists_of
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.session.starting_points import holds_sample
from wordsearch_gui.widgets.banner import Message, Remedy

if TYPE_CHECKING:
    from wordsearch_engine.importers.list_files import Section
    from wordsearch_gui.shell.main_window import MainWindow

_FEWEST_IN_A_LIST = 5


class ListOffers(QObject):
    """An offer stands only while it can undo nothing else that the teacher has done."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._offer: Message | None = None
        self._fixed_rows: int | None = None
        """How many of the first words must stay as they are, if not all."""
        self._before = self._after = window.puzzle.value
        window.puzzle.changed.connect(self._withdraw_if_stale)

    def consider(self, before: Document, sections: Sequence["Section"]) -> None:
        self._before, self._after = before, self._window.puzzle.value
        self._fixed_rows = None
        if len(sections) > 1:
            text = trn(
                "This list has {n} section, and each could be a puzzle of its own.",
                "This list has {n} sections, and each could be a puzzle of its own.",
                len(sections),
            )
            self._make_offer(text, tr("Make a puzzle of each"), partial(self._split, sections))
        elif _is_second_list(before, self._after):
            self._fixed_rows = len(before.recipe.entries)  # A slip in the new ones may be mended.
            text = tr("These words were added to the ones that were there.")
            remove = partial(self._remove_old_words, sections[0].title if sections else "")
            self._make_offer(text, tr("Remove the old words"), remove)

    def _make_offer(self, text: str, label: str, action: Callable[[], None]) -> None:
        """It joins whatever has just been said about the list."""
        banner = self._window.banner
        said = banner.message or Message("")
        remedies = (Remedy(label, action), *said.remedies)
        self._offer = Message(f"{text} {said.text}".strip(), remedies, is_problem=False)
        banner.show_message(self._offer)

    def _withdraw_if_stale(self) -> None:
        window, rows = self._window, self._fixed_rows
        now, then = window.puzzle.value.recipe.entries, self._after.recipe.entries
        if self._offer and (len(now) != len(then) or now[:rows] != then[:rows]):
            if window.banner.message == self._offer:
                window.banner.clear()
            self._offer = None

    def _remove_old_words(self, heading: str) -> None:
        window, old_rows = self._window, range(len(self._before.recipe.entries))
        document = edits.without_entries(window.puzzle.value, old_rows)
        document = edits.with_title(document, heading or document.sheet.title)
        window.puzzle.edit(document, tr("Remove Words"))
        if not window.work.value.is_book:
            window.work.leave_file()  # Last week's file keeps last week's words.

    def _split(self, sections: Sequence["Section"]) -> None:
        window = self._window
        if window.work.value.is_book:
            self._add_to_book(sections)
        else:
            window.book.ask_for_book(self._open_book, sections)

    def _open_book(self, book: Work) -> bool:
        """The list is in the book, so it is no reason to ask about saving what is open."""
        session = self._window.work
        takes_list_back = session.history.undo_label == tr("Add Words")
        if takes_list_back:
            session.undo()
        is_opened = self._window.open_work(book, modified=True)
        if takes_list_back and not is_opened:
            session.redo()
        return is_opened

    def _add_to_book(self, sections: Sequence["Section"]) -> None:
        """The puzzle that took the whole list goes back to what it was."""
        from wordsearch_engine.importers.books import puzzles_from

        window = self._window
        work = window.work.value.with_document(self._before)
        try:
            puzzles = puzzles_from(sections, work.design, fresh_seed())
            work = work_edits.with_lists_here(work, lists_of(puzzles))
        except InputError as refusal:
            window.banner.show_message(Message(refusal.message))
            return
        window.work.edit(work, tr("Add Puzzles"))


def _is_second_list(before: Document, after: Document) -> bool:
    old, new = before.recipe.entries, after.recipe.entries
    if not isinstance(before, Made) or holds_sample(before) or new[: len(old)] != old:
        return False
    return min(len(old), len(new) - len(old)) >= _FEWEST_IN_A_LIST
