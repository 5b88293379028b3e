"""All that was printed or exported: to search, open, print again, reuse and delete."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.storage.shelf import MEGABYTE, MOST_BYTES
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.my_work import shelf_work
from wordsearch_gui.my_work.catalogue import Catalogue, Kept
from wordsearch_gui.my_work.searching import Query
from wordsearch_gui.my_work.tiles import Tiles, title_of
from wordsearch_gui.render.fonts import load_fonts
from wordsearch_gui.widgets.controls import Note, hint, rule
from wordsearch_gui.widgets.default_button import fix_default_button
from wordsearch_gui.widgets.icons import Role, icon, primary_icon
from wordsearch_gui.widgets.page_preview import PagePreview
from wordsearch_gui.widgets.questions import Answer, ask

_MARGIN = 14
_PAUSE_MILLISECONDS = 80
_INTO_THE_RESULTS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down)


class Wish(Enum):
    OPEN = auto()
    REPRINT = auto()
    REUSE = auto()


class MyWorkDialog(QDialog):
    """Once accepted, `wish` is what is to be done with `tiles.chosen`."""

    def __init__(self, catalogue: Catalogue, parent: QWidget) -> None:
        super().__init__(parent)
        load_fonts()
        self.setWindowTitle(tr("My work"))
        self.wish = Wish.OPEN
        self._catalogue = catalogue
        self._query = Query.of("")
        self._previewed: tuple[Kept, list[str]] | None = None
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.setPlaceholderText(
            tr("A word, a title, a class or the code in a sheet's corner")
        )
        leading = QLineEdit.ActionPosition.LeadingPosition
        self.search.addAction(icon("search", Role.PlaceholderText), leading)
        self.tiles = Tiles(catalogue, tr("My work"), ticks=True)
        self.caption, self.usage = Note(), hint()
        self.problem = Note(is_problem=True)
        self.preview = PagePreview()
        self.delete_button = QPushButton(icon("trash-2"), tr("&Delete"))
        self.reuse_button = QPushButton(icon("list-checks"), "")
        self.reprint_button = QPushButton(icon("printer"), tr("&Print again…"))
        self.open_button = QPushButton(primary_icon("folder-open"), tr("&Open"))
        self.close_button = QPushButton(tr("Close"))
        self.job = Job(self, draws=True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._arrange()
        self._connect()
        self._show_found()

    def _arrange(self) -> None:
        left = QVBoxLayout()
        left.setContentsMargins(_MARGIN, _MARGIN, 8, 8)
        left.setSpacing(6)
        left.addWidget(self.search)
        left.addWidget(self.tiles, 1)
        left.addWidget(self.usage)
        self.caption.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN - 2)
        self.problem.setContentsMargins(_MARGIN, 0, _MARGIN, _MARGIN)
        right = QVBoxLayout()
        right.addWidget(self.caption)
        right.addWidget(self.problem)
        right.addWidget(self.preview, 1)
        middle = QHBoxLayout()
        middle.addLayout(left, 11)
        middle.addWidget(rule(upright=True))
        middle.addLayout(right, 9)
        foot = QHBoxLayout()
        foot.setContentsMargins(_MARGIN, 10, _MARGIN, 10)
        foot.setSpacing(8)
        foot.addWidget(self.close_button)
        foot.addWidget(self.delete_button)
        foot.addStretch()
        for button in (self.reuse_button, self.reprint_button, self.open_button):
            foot.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(middle, 1)
        column.addWidget(rule())
        column.addLayout(foot)
        fix_default_button(self, self.open_button)
        self.resize(1140, 760)

    def _connect(self) -> None:
        self._catalogue.changed.connect(self._show_found)
        self._catalogue.refused.connect(self._refuse)
        self.search.textChanged.connect(self._search)
        self.tiles.selectionModel().selectionChanged.connect(self._show_chosen)
        self.tiles.doubleClicked.connect(self.open_button.click)
        self.open_button.clicked.connect(partial(self._finish, Wish.OPEN))
        self.reprint_button.clicked.connect(partial(self._finish, Wish.REPRINT))
        self.reuse_button.clicked.connect(partial(self._finish, Wish.REUSE))
        self.delete_button.clicked.connect(self._delete)
        self.close_button.clicked.connect(self.reject)
        self._pause.timeout.connect(self._draw)
        self.job.succeeded.connect(self.preview.show_pages)
        self.job.failed.connect(self._refuse)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.tiles, self.delete_button.click)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._catalogue.refresh()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a search must not close the key that it has just found."""
        if self.focusWidget() is self.search and event.key() in _INTO_THE_RESULTS:
            self.tiles.setFocus()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._pause.stop()
        self.job.cancel()
        super().done(result)

    def _search(self, typed: str) -> None:
        self._query = Query.of(typed)
        if self._query.code:
            self.tiles.clearSelection()
        self._show_found()
        self.tiles.scrollToTop()

    def _show_found(self) -> None:
        found, listing = self._catalogue.found(self._query), self._catalogue.listing
        self.tiles.empty_text = (
            tr("Nothing here matches that.")
            if self._query.terms
            else tr("Whatever you print or export is kept here, without your pupils' names.")
        )
        self.tiles.show_kept(found)
        is_pinpointed = self._query.terms and (len(found) == 1 or self._query.code)
        if found and is_pinpointed and not self.tiles.chosen:
            self.tiles.setCurrentIndex(self.tiles.kept.index(0))
        self.usage.say(
            trn(
                "{n} item takes {used} MB of {most} MB. Nothing goes unless you delete it.",
                "{n} items take {used} MB of {most} MB. Nothing goes unless you delete it.",
                len(listing.items),
                used=-(-listing.size // MEGABYTE),
                most=MOST_BYTES // MEGABYTE,
            )
        )
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen = self.tiles.chosen
        for button in (self.open_button, self.reprint_button):
            button.setEnabled(len(chosen) == 1)
        for button in (self.reuse_button, self.delete_button):
            button.setEnabled(bool(chosen))
        revise, reuse = tr("Make a &revision list"), tr("&Use the words again")
        self.reuse_button.setText(revise if len(chosen) > 1 else reuse)
        wanted = (chosen[0], self._query.codes_in(chosen[0].card)) if chosen else None
        self.caption.say(_caption(chosen, wanted[1] if wanted else []))
        if wanted != self._previewed:
            self._previewed = wanted
            self.job.cancel()
            self.problem.say("")
            self.preview.show_pages(())  # Never leave another sheet's key up.
            self._pause.start()

    def _draw(self) -> None:
        if self._previewed is None:
            return
        (kept, codes), shelf = self._previewed, self._catalogue.shelf
        if codes:
            self.job.start(shelf_work.key_pages, shelf, kept.name, codes, kept.school_class)
        else:
            self.job.start(shelf_work.first_pages, shelf, kept.name)

    def _refuse(self, refusal: InputError) -> None:
        self.problem.say(refusal.message)

    def _finish(self, wish: Wish, *_: object) -> None:
        self.wish = wish
        self.accept()

    def _delete(self) -> None:
        chosen = self.tiles.chosen
        question = trn(
            "Delete {n} item from My work? Files that you saved elsewhere are not touched.",
            "Delete {n} items from My work? Files that you saved elsewhere are not touched.",
            len(chosen),
        )
        if ask(self, question, Answer.Yes | Answer.No, Answer.No) == Answer.Yes:
            self._catalogue.delete([kept.name for kept in chosen])


def _caption(chosen: Sequence[Kept], codes: Sequence[str]) -> str:
    if not chosen:
        return tr("Click a sheet to see it. Tick several to make a revision list of their words.")
    if len(chosen) > 1:
        return trn("{n} item is ticked.", "{n} items are ticked.", len(chosen))
    title = title_of(chosen[0])
    if codes:
        return tr("The key to sheet {code} of “{title}”", code=", ".join(codes[:5]), title=title)
    return title
