"""Keeps what is printed, and brings it back. Its parts are built when they are first wanted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from wordsearch_engine.document.edits import with_recipe, with_title
from wordsearch_engine.document.keepsake import words_of
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import is_empty
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.jobs.waiting import while_painting
from wordsearch_gui.session.session import Session
from wordsearch_gui.session.starting_points import blank_work, own_shelf
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.modal import run_dialog

if TYPE_CHECKING:
    from wordsearch_gui.my_work.catalogue import Catalogue, Kept
    from wordsearch_gui.my_work.welcome import Welcome

_A_SHEETFUL = 20
_MANY_WORDS = 30


class MyWork(QObject):
    announced = Signal(object)
    reprint_wanted = Signal(object)
    welcome_changed = Signal(object)
    """What is to be shown in place of the page, or None."""

    def __init__(self, session: Session[Work], window: QWidget) -> None:
        super().__init__(window)
        self.take: Callable[[Work, bool], bool] = lambda work, is_new: False
        """Opens work. False if the teacher would rather keep what is open."""
        self._session, self._window, self._shelf = session, window, own_shelf()
        self._has_catalogue = self._is_welcoming = False
        session.changed.connect(self.follow)
        window.installEventFilter(self)

    @cached_property
    def catalogue(self) -> "Catalogue":
        from wordsearch_gui.my_work.catalogue import Catalogue

        catalogue, self._has_catalogue = Catalogue(self._shelf, self), True
        catalogue.changed.connect(self._show_welcome)
        catalogue.refused.connect(self._refuse)
        return catalogue

    @cached_property
    def welcome(self) -> "Welcome":
        from wordsearch_gui.my_work.welcome import Welcome

        welcome = Welcome(self.catalogue)
        welcome.chosen.connect(self._open)
        welcome.all_button.clicked.connect(self.browse)
        return welcome

    @property
    def _is_blank(self) -> bool:
        work = self._session.value
        return not work.is_book and is_empty(work.document)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self._is_blank:
            self.catalogue.refresh()  # Another window may have printed something.
        return False

    def follow(self) -> None:
        if self._is_blank and not self._has_catalogue:
            self.catalogue.refresh()
        self._show_welcome()

    def _show_welcome(self) -> None:
        is_wanted = self._is_blank and bool(self.catalogue.listing.items)
        if is_wanted != self._is_welcoming:
            self._is_welcoming = is_wanted
            self.welcome_changed.emit(self.welcome if is_wanted else None)

    def keep(self, work: Work) -> None:
        self.catalogue.keep(work)

    def close(self) -> None:
        if self._has_catalogue:
            self.catalogue.close()

    def browse(self) -> None:
        from wordsearch_gui.my_work.dialog import MyWorkDialog, Wish

        def grant() -> bool:
            chosen = dialog.tiles.chosen
            if dialog.wish is Wish.REUSE:
                return self._reuse(chosen)
            return self._open(chosen[0]) if dialog.wish is Wish.OPEN else self._reprint(chosen[0])

        self.catalogue.refresh()
        dialog = MyWorkDialog(self.catalogue, self._window)
        run_dialog(dialog, grant)

    def _read(self, chosen: Sequence["Kept"]) -> list[Work]:
        """None of them, unless all can be read."""
        try:
            return while_painting(lambda: [self._shelf.work(kept.name) for kept in chosen])
        except InputError as refusal:
            self.catalogue.refused.emit(refusal)
            self.catalogue.refresh()
            return []

    def _open(self, kept: "Kept") -> bool:
        works = self._read([kept])
        return bool(works) and self.take(works[0], False)

    def _reprint(self, kept: "Kept") -> bool:
        if works := self._read([kept]):
            self.reprint_wanted.emit(works[0])
        return bool(works)

    def _reuse(self, chosen: Sequence["Kept"]) -> bool:
        works = self._read(chosen[::-1])
        if not works or not self.take(_new_work_from(works), True):
            return False
        if (count := len(self._session.value.document.recipe.entries)) > _MANY_WORDS:
            text = trn(
                "This list has {n} different word.", "This list has {n} different words.", count
            )
            label = tr("Use {count} of them", count=_A_SHEETFUL)
            remedy = Remedy(label, partial(self._use_fewer, self._session.history))
            self.announced.emit(Message(text, (remedy,), is_problem=False))
        return True

    def _use_fewer(self, history: object) -> None:
        work = self._session.value
        if history is self._session.history:  # Other work has not been opened since.
            document = with_recipe(work.document, replace(work.document.recipe, draw=_A_SHEETFUL))
            self._session.edit(work.with_document(document), tr("Change Words Used"))
        self.announced.emit(None)

    def _refuse(self, refusal: InputError) -> None:
        remedies = (Remedy(tr("My work…"), self.browse),) if refusal.code == "shelf_full" else ()
        self.announced.emit(Message(refusal.message, remedies))


def _new_work_from(works: Sequence[Work]) -> Work:
    """Their words, on the teacher's usual sheets."""
    work = blank_work()
    languages = {document.recipe.language for each in works for document in each.documents}
    recipe = replace(
        work.document.recipe,
        entries=words_of(works),
        language=languages.pop() if len(languages) == 1 else "",
        skip_articles=any(each.document.recipe.skip_articles for each in works),
    )
    lists = [words for each in works for words in each.lists]
    title = lists[0].title if len(lists) == 1 else tr("Revision")
    return work.with_document(with_title(with_recipe(work.document, recipe), title))
