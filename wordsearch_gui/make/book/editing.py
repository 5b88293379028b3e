"""Turns what happens in a book's strip into edits, and a work into what the strip shows."""

import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from wordsearch_engine.document import work_edits
from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.word_list import lists_of
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.handouts.results import puzzle_name
from wordsearch_engine.library.spelling import Slip
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.text import word_key
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.make.book.slips import BookSlips
from wordsearch_gui.make.book.strip import BookStrip
from wordsearch_gui.make.workspace import MakeWorkspace
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.starting_points import blank_document
from wordsearch_gui.widgets.banner import Message
from wordsearch_gui.widgets.modal import run_dialog

if TYPE_CHECKING:
    from wordsearch_engine.importers.books import Part

_MOST_PROBLEMS_LISTED = 25
_LONGEST_PROBLEM = 130


class BookEditing(QObject):
    def __init__(self, puzzle: PuzzleSession, workspace: MakeWorkspace) -> None:
        super().__init__(workspace)
        self._puzzle, self._session, self._workspace = puzzle, puzzle.work, workspace
        self.maker = workspace.background
        self.slips = BookSlips(self)
        self.strip = strip = BookStrip(self._problem_of, workspace.easel)
        workspace.add_strip(strip)
        self.maker.changed.connect(self._show)
        self.maker.changed.connect(lambda: self.slips.follow(self._work))
        self.slips.changed.connect(self._show)
        self.slips.changed.connect(strip.model.pages_changed)
        strip.pages.turned.connect(puzzle.turn_to)
        strip.pages.move_requested.connect(self._move)
        strip.find_box.textEdited.connect(lambda: self._find(first=0))
        strip.find_box.returnPressed.connect(lambda: self._find(first=1))
        strip.book_button.clicked.connect(self._edit_book)
        strip.add_blank.triggered.connect(self.add_puzzle)
        strip.add_lists.triggered.connect(lambda: self.add_from_lists())
        strip.pages.duplicate.triggered.connect(self._duplicate)
        strip.pages.delete.triggered.connect(self._delete)
        strip.problems_menu.aboutToShow.connect(self._list_problems)
        strip.scope.currentIndexChanged.connect(self._follow_scope)
        strip.restore_button.clicked.connect(self._restore_design)

    @property
    def _work(self) -> Work:
        return self._session.value

    def _show(self) -> None:
        work, strip = self._work, self.strip
        strip.setVisible(work.is_book)
        rows, first = [], 0
        for number, words in enumerate(work.lists if work.is_book else (), 1):
            rows.append((first, f"{number}. {words.title or tr('Word Search')}"))
            first += len(words.sheets)
        strip.pages.show_rows(work, rows, work.current_list)
        if not work.is_book:
            strip.scope.setCurrentIndex(0)
            return
        count = sum(map(self._has_problem, work.documents))
        strip.problems_button.setText(trn("{n} to check", "{n} to check", count))
        strip.problems_button.setVisible(bool(count))
        strip.restore_button.setVisible(bool(work_edits.overruled(work)))

    def _problem(self, document: Document) -> InputError | Notice | Slip | None:
        """The gravest that it has."""
        notices = document.result.notices if document.result else ()
        refusal = self.maker.refusal_of(document)
        return refusal or next(iter(notices), None) or self.slips.first_in(document)

    def _has_problem(self, document: Document) -> bool:
        return self._problem(document) is not None

    def _problem_of(self, document: Document) -> str:
        problem = self._problem(document)
        return problem.message if problem else ""

    def _list_problems(self) -> None:
        menu = self.strip.problems_menu
        menu.clear()
        troubled = [(n, d) for n, d in enumerate(self._work.documents) if self._has_problem(d)]
        for number, document in troubled[:_MOST_PROBLEMS_LISTED]:
            name, problem = puzzle_name(number + 1, document), self._problem_of(document)
            text = tr("{name}: {reason}", name=name, reason=problem)
            action = menu.addAction(textwrap.shorten(text, _LONGEST_PROBLEM).replace("&", "&&"))
            action.triggered.connect(lambda _=False, number=number: self._puzzle.turn_to(number))

    def focus_find(self) -> None:
        self.strip.find_box.setFocus()
        self.strip.find_box.selectAll()

    def _find(self, first: int) -> None:
        """`first` counts on from the list on show."""
        work, wanted = self._work, word_key(self.strip.find_box.text())
        self.strip.not_found.say("")
        for step in range(first, first + len(work.lists)) if wanted else ():
            number = (work.current_list + step) % len(work.lists)
            words = (entry.word for entry in work.lists[number].sheets[0].recipe.entries)
            if rows := [row for row, word in enumerate(words) if wanted in word_key(word)]:
                self._puzzle.turn_to(work.start_of(number))
                self._workspace.words.table.selectRow(rows[0])
                return
        self.strip.not_found.say(tr("No list has that word.") if wanted else "")

    def _follow_scope(self, index: int) -> None:
        self._puzzle.edits_all = index == 0

    def ask_for_book(
        self,
        take: Callable[[Work], bool],
        parts: Sequence["Part"] = (),
        files: Sequence[Path] = (),
    ) -> None:
        from wordsearch_gui.make.book.parts_dialog import PartsDialog

        design = work_edits.book_design(Design.of(blank_document()))
        dialog = PartsDialog(design, 0, self._workspace)
        dialog.offer(parts)
        dialog.read(files)

        def hand_over() -> bool:
            book = Book(dialog.title.text().strip())
            return take(work_edits.book_of(dialog.puzzles(), design, book))

        run_dialog(dialog, hand_over)

    def add_puzzle(self) -> None:
        self._add(
            [work_edits.new_puzzle(self._work.design, "", (), fresh_seed())], tr("Add Puzzle")
        )
        self._workspace.first_focus.setFocus()

    def add_from_lists(self, files: Sequence[Path] = ()) -> None:
        from wordsearch_gui.make.book.parts_dialog import PartsDialog

        dialog = PartsDialog(self._work.design, len(self._work.documents), self._workspace)
        dialog.read(files)
        if run_dialog(dialog):
            self._add(dialog.puzzles(), tr("Add Puzzles"))

    def _duplicate(self) -> None:
        self._puzzle.finish_typing()
        self._add(self._work.word_list.sheets, tr("Duplicate Puzzle"))

    def _add(self, documents: Sequence[Document], label: str) -> None:
        self._puzzle.finish_typing()
        try:
            work = work_edits.with_lists_added(
                self._work, lists_of(documents), self._work.current_list + 1
            )
        except InputError as refusal:
            self._workspace.announced.emit(Message(refusal.message))
        else:
            self._session.edit(work, label)

    def _delete(self) -> None:
        self._puzzle.finish_typing()
        work = work_edits.without_list(self._work, self._work.current_list)
        self._session.edit(work, tr("Delete Puzzle"))

    def _move(self, number: int, to: int) -> None:
        self._session.edit(work_edits.with_list_moved(self._work, number, to), tr("Move Puzzle"))

    def _restore_design(self) -> None:
        self._session.edit(work_edits.with_design_restored(self._work), tr("Match the Others"))

    def _edit_book(self) -> None:
        from wordsearch_gui.make.book.book_dialog import BookDialog

        dialog = BookDialog(self._work, self._workspace)
        if run_dialog(dialog):
            self._session.edit(dialog.applied_to(self._work), tr("Change Book"))
