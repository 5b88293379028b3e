"""What else a list that has just been added may have been meant for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from wordsearch_engine.document import edits, work_edits
from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.word_list import lists_of
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.starting_points import holds_sample
from wordsearch_gui.widgets.banner import Banner, Message, Remedy

if TYPE_CHECKING:
    from wordsearch_engine.importers.list_files import Section

_FEWEST_IN_A_LIST = 5


class ListOffers(QObject):
    """An offer stands only while it can undo nothing else that the teacher has done."""

    book_wanted = Signal(object, object)
    """What is to take the new book, and the sections that it is to be made of."""

    def __init__(
        self, session: PuzzleSession, banner: Banner, open_book: Callable[[Work], bool]
    ) -> None:
        super().__init__(session)
        self._session, self._banner, self._open = session, banner, open_book
        self._offer: Message | None = None
        self._fixed_rows: int | None = None
        """How many of the first words must stay as they are, if not all."""
        self._before = self._after = self._session.value
        self._session.changed.connect(self._withdraw_if_stale)

    def consider(self, before: Document, sections: Sequence["Section"]) -> None:
        self._before, self._after = before, self._session.value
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
        self._banner.add_message(Message(text, (Remedy(label, action),), is_problem=False))
        self._offer = self._banner.message

    def _withdraw_if_stale(self) -> None:
        rows = self._fixed_rows
        now, then = self._session.value.recipe.entries, self._after.recipe.entries
        if self._offer and (len(now) != len(then) or now[:rows] != then[:rows]):
            if self._banner.message == self._offer:
                self._banner.clear()
            self._offer = None

    def _remove_old_words(self, heading: str) -> None:
        old_rows = range(len(self._before.recipe.entries))
        document = edits.without_entries(self._session.value, old_rows)
        document = edits.with_title(document, heading or document.sheet.title)
        self._session.edit(document, tr("Remove Words"))
        if not self._session.work.value.is_book:
            self._session.work.leave_file()  # Last week's file keeps last week's words.

    def _split(self, sections: Sequence["Section"]) -> None:
        if self._session.work.value.is_book:
            self._add_to_book(sections)
        else:
            self.book_wanted.emit(self._open_book, sections)

    def _open_book(self, book: Work) -> bool:
        """The list is in the book, so it is no reason to ask about saving what is open."""
        session = self._session.work
        takes_list_back = session.history.undo_label == tr("Add Words")
        if takes_list_back:
            session.undo()
        is_opened = self._open(book)
        if takes_list_back and not is_opened:
            session.redo()
        return is_opened

    def _add_to_book(self, sections: Sequence["Section"]) -> None:
        """The puzzle that took the whole list goes back to what it was."""
        from wordsearch_engine.importers.books import puzzles_from

        work = self._session.work.value.with_document(self._before)
        try:
            puzzles = puzzles_from(sections, work.design, fresh_seed())
            work = work_edits.with_lists_here(work, lists_of(puzzles))
        except InputError as refusal:
            self._banner.show_message(Message(refusal.message))
            return
        self._session.work.edit(work, tr("Add Puzzles"))


def _is_second_list(before: Document, after: Document) -> bool:
    old, new = before.recipe.entries, after.recipe.entries
    if not isinstance(before, Made) or holds_sample(before) or new[: len(old)] != old:
        return False
    return min(len(old), len(new) - len(old)) >= _FEWEST_IN_A_LIST
