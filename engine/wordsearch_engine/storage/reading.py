"""From the structs of format 2 to a work. Raises ValueError if they make none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

import msgspec

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document, Made, Opened
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.true_key import with_true_key
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.library.own_pictures import is_small_png
from wordsearch_engine.model.draft import Picture
from wordsearch_engine.model.grid import Span
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.recipe import LATEST_ALGORITHM, MessageFit, Recipe
from wordsearch_engine.play import Progress
from wordsearch_engine.storage import version_2
from wordsearch_engine.storage.alike import alike, field_types

_Settings = TypeVar("_Settings", Recipe, SheetSettings)


def work_from(saved: version_2.Work, unknown: str, unknown_by_puzzle: Sequence[str]) -> Work:
    reader = _Reader(saved.pictures)
    # Format 1 knew only the first fit. A design has no algorithm: puzzles added to it are new.
    shared = reader.recipe(saved.design.recipe, Recipe(message_fit=MessageFit.FIRST))
    design = Design(
        replace(shared, algorithm=LATEST_ALGORITHM),
        reader.sheet(saved.design.sheet, SheetSettings()),
    )
    documents = tuple(
        reader.document(puzzle, design, fields)
        for puzzle, fields in zip(saved.puzzles, unknown_by_puzzle, strict=True)
    )
    if len(documents) == 1:
        design = Design.of(documents[0])
    return Work(
        documents,
        design,
        order=alike(saved.order, Order),
        book=alike(saved.book, Book) if saved.book else None,
        current=saved.current,
        unknown=unknown,
    )


class _Reader:
    def __init__(self, pictures: dict[str, bytes]) -> None:
        self._pictures = pictures

    def document(self, saved: version_2.Document, design: Design, unknown: str) -> Document:
        parts: dict[str, Any] = {
            "recipe": self.recipe(saved.recipe, design.recipe),
            "puzzle": saved.puzzle and _puzzle(saved.puzzle),
            "sheet": self.sheet(saved.sheet, design.sheet),
            "progress": alike(saved.progress, Progress),
            "unknown": unknown,
        }
        if saved.kind == "made":
            return with_true_key(Made(**parts))
        scan = self._scan(saved.picture) if saved.picture else None
        return with_true_key(Opened(**parts, picture=scan))

    def recipe(self, saved: version_2.Recipe, shared: Recipe) -> Recipe:
        entries = tuple(map(self._entry, saved.entries or ()))
        return _overruled(shared, saved, entries=entries)

    def sheet(self, saved: version_2.Sheet, shared: SheetSettings) -> SheetSettings:
        if saved.logo is msgspec.UNSET:
            return _overruled(shared, saved)
        logo = None if saved.logo is None else self._picture(saved.logo)
        return _overruled(shared, saved, logo=logo)

    def _entry(self, saved: version_2.Entry) -> Entry:
        picture = saved.drawing if saved.picture is None else self._picture(saved.picture)
        if isinstance(picture, bytes) and not is_small_png(picture):
            raise ValueError("a word's picture must be a small PNG")
        return Entry(
            saved.word,
            saved.clue,
            saved.bonus,
            alike(saved.pin, Span) if saved.pin else None,
            picture=picture,
            spelling_kept=saved.spelling_kept,
            easy=saved.easy,
        )

    def _scan(self, saved: version_2.Scan) -> Picture:
        centres = alike(saved.centres, field_types(Picture)["centres"])
        return Picture(self._picture(saved.image), centres)

    def _picture(self, name: str) -> bytes:
        if name not in self._pictures:
            raise ValueError(f"it has no picture named {name!r}")
        return self._pictures[name]


def _overruled(shared: _Settings, saved: msgspec.Struct, **ready: Any) -> _Settings:
    kind: type = type(shared)
    types = field_types(kind)
    for name, value in msgspec.structs.asdict(saved).items():
        if value is not msgspec.UNSET and name not in ready:
            ready[name] = alike(value, types[name])
    return replace(shared, **ready)


def _puzzle(saved: version_2.Puzzle) -> Puzzle:
    puzzle = alike(msgspec.structs.replace(saved, notices=[]), Puzzle)
    notices = [Notice(n.code, n.word, tuple(sorted(n.values.items()))) for n in saved.notices]
    return replace(puzzle, notices=tuple(notices))
