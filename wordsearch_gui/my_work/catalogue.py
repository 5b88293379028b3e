"""The shelf as the window knows it. The disk is only ever touched on its own thread."""

import contextlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage

from wordsearch_engine.document.classes import SchoolClass
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.shelf import Card, Listing, Shelf
from wordsearch_gui.export.ordering import saved_classes
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.jobs.waiting import on_disk
from wordsearch_gui.my_work import shelf_work
from wordsearch_gui.my_work.searching import Query, searchable

_BATCH = 100
"""Cards read at a time, so that saving never waits long for the disk's thread."""
_MOST_THUMBNAILS = 200


class Kept(NamedTuple):
    name: str
    used: float
    card: Card
    school_class: SchoolClass | None


class Catalogue(QObject):
    changed = Signal()
    thumbnail_arrived = Signal()
    refused = Signal(object)
    _done = Signal(object, object)

    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.shelf = shelf
        self.listing = Listing([], 0)
        self._cards: dict[str, tuple[Card, str]] = {}
        """Each with its text, ready to be searched."""
        self._classes: dict[str, SchoolClass] = {}
        self._without_card: set[str] = set()
        self._unreadable: set[str] = set()
        self._thumbnails: dict[str, QImage] = {}
        self._tasks: set[Future[Any]] = set()
        self._describing = ""
        self._is_reading = self._is_closed = False
        self._job = Job(self, draws=True)
        self._job.succeeded.connect(self._file_card)
        self._job.failed.connect(self._give_up)
        self._done.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks or self._describing)

    def found(self, query: Query) -> list[Kept]:
        """Newest first, but a sheet with just the code that was typed comes before the rest."""
        class_texts = {key: searchable(each.name) for key, each in self._classes.items()}
        found = []
        for name, used in self.listing.items:
            if name in self._cards:
                card, text = self._cards[name]
                if query.finds(card, text + class_texts.get(card.class_id, "")):
                    found.append(Kept(name, used, card, self._classes.get(card.class_id)))
        return sorted(found, key=lambda kept: query.code not in kept.card.codes)

    def keep(self, work: Work) -> None:
        for name in self._unreadable:  # It may be about to be mended.
            self._cards.pop(name, None)
        self._on_disk(partial(self.shelf.keep, work), lambda _: self.refresh())

    def delete(self, names: Sequence[str]) -> None:
        for name in names:
            self._on_disk(partial(self.shelf.delete, name), lambda _: None)
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the folder, which other windows change too."""
        classes = saved_classes()
        self._on_disk(lambda: (self.shelf.listing(), classes.read_all()[0]), self._take_listing)

    def thumbnail(self, name: str) -> QImage:
        """Null until `thumbnail_arrived`."""
        if name not in self._thumbnails:
            if len(self._thumbnails) >= _MOST_THUMBNAILS:
                del self._thumbnails[next(iter(self._thumbnails))]
            self._thumbnails[name] = QImage()
            take = partial(self._take_thumbnail, name)
            self._on_disk(partial(self.shelf.thumbnail, name), take)
        return self._thumbnails[name]

    def close(self) -> None:
        """Waits until what was printed is on the disk."""
        self._is_closed = True
        self._job.cancel()
        on_disk(lambda: None).result()

    def _take_thumbnail(self, name: str, png: bytes) -> None:
        self._thumbnails[name] = QImage.fromData(png)
        self.thumbnail_arrived.emit()

    def _take_listing(self, read: tuple[Listing, list[SchoolClass]]) -> None:
        self.listing, classes = read
        self._classes = {each.id: each for each in classes}
        self._carry_on()

    def _carry_on(self) -> None:
        """Read the cards that there are, and have the rest made."""
        lacking = [name for name, _ in self.listing.items if name not in self._cards]
        unread = [name for name in lacking if name not in self._without_card][:_BATCH]
        if unread and not self._is_reading:
            self._is_reading = True
            self._on_disk(partial(_cards_of, self.shelf, unread), self._take_cards)
        name = next((name for name in lacking if name in self._without_card), "")
        if name and not self._describing:
            self._describing = name
            self._job.start(shelf_work.describe, self.shelf, name)
        self.changed.emit()

    def _take_cards(self, cards: dict[str, tuple[Card, str] | None]) -> None:
        self._is_reading = False
        for name, card in cards.items():
            if card:
                self._cards[name] = card
            else:
                self._without_card.add(name)
        self._carry_on()

    def _file_card(self, described: tuple[Card, bytes]) -> None:
        name, (card, png) = self._describing, described
        self._unreadable.discard(name)
        self._on_disk(partial(_describe, self.shelf, name, card, png), lambda _: None)
        self._take_thumbnail(name, png)
        self._take_card(card)
        if all(item.name in self._cards for item in self.listing.items):
            self.refresh()  # For the room that the cards take.

    def _give_up(self) -> None:
        """It is still listed, so that it can be looked at or deleted."""
        self._unreadable.add(self._describing)
        self._take_card(Card(title=tr("Cannot be read")))

    def _take_card(self, card: Card) -> None:
        name, self._describing = self._describing, ""
        self._without_card.discard(name)
        self._cards[name] = _with_text(card)
        self._carry_on()

    def _on_disk(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        if not self._is_closed:
            self._tasks.add(task := on_disk(work))
            task.add_done_callback(lambda done: self._done.emit(done, then))

    def _finish(self, task: Future[Any], then: Callable[[Any], None]) -> None:
        self._tasks.discard(task)
        if self._is_closed:
            return
        try:
            result = task.result()
        except InputError as refusal:
            self.refused.emit(refusal)
        else:
            then(result)


def _cards_of(shelf: Shelf, names: Sequence[str]) -> dict[str, tuple[Card, str] | None]:
    return {name: _with_text(card) if (card := shelf.card(name)) else None for name in names}


def _with_text(card: Card) -> tuple[Card, str]:
    return card, searchable(card.title, *card.list_titles, *card.words)


def _describe(shelf: Shelf, name: str, card: Card, png: bytes) -> None:
    with contextlib.suppress(InputError):  # It is made again at the next start.
        shelf.describe(name, card, png)
