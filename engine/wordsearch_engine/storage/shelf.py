"""Everything that was printed or exported, as ordinary documents in one folder.

A document is named by its day and its content, and is never written twice, so that windows need
no lock to share the folder. Its card and thumbnail, in `index`, can always be made again from it.
"""

import contextlib
import hashlib
import os
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec

from wordsearch_engine.document.keepsake import as_pupils_see_it, keepsake
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.folders import changing
from wordsearch_engine.storage.saved_work import ENDING, dumps, loads_work

MEGABYTE = 1_000_000
MOST_BYTES = 500 * MEGABYTE
_ROOM_FOR_A_CARD = 200_000
_ITEM = re.compile(rf"(\d{{4}}-\d\d-\d\d-[0-9a-f]{{16}}){re.escape(ENDING)}")


class Card(msgspec.Struct, frozen=True):
    """What an item is shown and found by."""

    title: str = ""
    list_titles: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    """The corner code of every sheet."""
    class_id: str = ""
    sheets: int = 0


class Item(NamedTuple):
    name: str
    used: float
    """When it was last printed or exported."""


class Listing(NamedTuple):
    items: list[Item]
    """Newest first."""
    size: int


@dataclass(frozen=True)
class Shelf:
    folder: Path

    @property
    def is_empty(self) -> bool:
        return not any(_ITEM.fullmatch(entry.name) for entry in _entries(self.folder))

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.folder.resolve()

    def listing(self) -> Listing:
        items, size = [], 0
        for entry in _entries(self.folder) + _entries(self._index):
            with contextlib.suppress(OSError):  # Another window has just deleted it.
                size += entry.stat().st_size
                if match := _ITEM.fullmatch(entry.name):
                    items.append(Item(match[1], entry.stat().st_mtime))
        return Listing(sorted(items, key=lambda item: item[::-1], reverse=True), size)

    def keep(self, work: Work) -> None:
        """Work that is here already only moves to the front."""
        work = keepsake(work)
        digest = hashlib.sha256(dumps(as_pupils_see_it(work))).hexdigest()[:16]
        listing = self.listing()
        twin = next((item.name for item in listing.items if item.name.endswith(digest)), None)
        with changing(self.folder):
            if twin and self._is_sound(twin):
                os.utime(self.path(twin))
                return
            data = dumps(work)
            if listing.size + len(data) + _ROOM_FOR_A_CARD > MOST_BYTES:
                message = tr(
                    "My work has reached its {most} MB, so this was not kept there. Delete what "
                    "you no longer need, or save this work yourself.",
                    most=MOST_BYTES // MEGABYTE,
                )
                raise InputError("shelf_full", message)
            write_files({self.path(twin or f"{date.today()}-{digest}"): data})

    def _is_sound(self, name: str) -> bool:
        try:
            self.work(name)
        except InputError:
            return False
        return True

    def work(self, name: str) -> Work:
        return loads_work(read_file(self.path(name)))

    def card(self, name: str) -> Card | None:
        """None if it has yet to be made."""
        try:
            return msgspec.json.decode(self._beside(name, "json").read_bytes(), type=Card)
        except (OSError, ValueError, RecursionError):
            return None

    def thumbnail(self, name: str) -> bytes:
        try:
            return self._beside(name, "png").read_bytes()
        except OSError:
            return b""

    def describe(self, name: str, card: Card, thumbnail: bytes) -> None:
        with changing(self._index):
            picture, text = self._beside(name, "png"), self._beside(name, "json")
            write_files({picture: thumbnail, text: msgspec.json.encode(card)})
        if not self.path(name).exists():  # It was deleted meanwhile.
            self.delete(name)

    def delete(self, name: str) -> None:
        with changing(self.folder):
            for path in (self.path(name), self._beside(name, "json"), self._beside(name, "png")):
                path.unlink(missing_ok=True)

    def path(self, name: str) -> Path:
        return self.folder / f"{name}{ENDING}"

    @property
    def _index(self) -> Path:
        return self.folder / "index"

    def _beside(self, name: str, ending: str) -> Path:
        return self._index / f"{name}.{ending}"


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if entry.is_file()]
    except OSError:
        return []
