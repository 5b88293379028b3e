"""From the structs of format 3 to a work. Raises ValueError if they make none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

import msgspec

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document, Made, Opened
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.true_key import with_true_key
from wordsearch_engine.document.word_list import WordList
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.library.own_pictures import is_small_png
from wordsearch_engine.model.draft import Picture
from wordsearch_engine.model.grid import Span
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry, Exercise, Puzzle, Result
from wordsearch_engine.model.recipe import LATEST_ALGORITHM, Recipe
from wordsearch_engine.play import Progress
from wordsearch_engine.storage import version_2, version_3
from wordsearch_engine.storage.alike import alike, field_types

_Settings = TypeVar("_Settings", Recipe, SheetSettings)


def work_from(saved: version_3.Work, unknown: str, unknown_by_puzzle: Sequence[str]) -> Work:
    reader = _Reader(saved.pictures)
    design = Design(
        # A design has no algorithm of its own: whatever is added to the work gets the latest.
        replace(reader.recipe(saved.design.recipe, Recipe()), algorithm=LATEST_ALGORITHM),
        reader.sheet(saved.design.sheet, SheetSettings()),
    )
    lists: list[list[Document]] = []
    for puzzle, fields in zip(saved.puzzles, unknown_by_puzzle, strict=True):
        if not (puzzle.same_list and lists):
            lists.append([])
        lists[-1].append(reader.document(puzzle, design, fields, lists[-1]))
    if len(saved.puzzles) == 1:
        design = Design.of(lists[0][0])
    return Work(
        tuple(WordList(tuple(sheets)) for sheets in lists),
        design,
        order=alike(saved.order, Order),
        book=alike(saved.book, Book) if saved.book else None,
        current=saved.current,
        unknown=unknown,
    )


class _Reader:
    def __init__(self, pictures: dict[str, bytes]) -> None:
        self._pictures = pictures

    def document(
        self, saved: version_3.Document, design: Design, unknown: str, earlier: list[Document]
    ) -> Document:
        """`earlier` are the sheets before it that are made from the same list."""
        recipe = self.recipe(saved.recipe, design.recipe)
        if earlier:
            pins = {pin.word: alike(pin.span, Span) for pin in saved.pins}
            entries = (replace(e, pin=pins.get(e.word)) for e in earlier[0].recipe.entries)
            recipe = replace(recipe, entries=tuple(entries))
        parts: dict[str, Any] = {
            "recipe": recipe,
            "result": _result(saved),
            "sheet": self.sheet(saved.sheet, design.sheet),
            "progress": alike(saved.progress, Progress),
            "unknown": unknown,
        }
        if saved.kind == "made":
            return with_true_key(Made(**parts))
        scan = self._scan(saved.picture) if saved.picture else None
        return with_true_key(Opened(**parts, picture=scan))

    def recipe(self, saved: version_3.Recipe, shared: Recipe) -> Recipe:
        entries = tuple(map(self._entry, saved.entries or ()))
        return _overruled(shared, saved, entries=entries)

    def sheet(self, saved: version_3.Sheet, shared: SheetSettings) -> SheetSettings:
        if saved.logo is msgspec.UNSET:
            return _overruled(shared, saved)
        logo = None if saved.logo is None else self._picture(saved.logo)
        return _overruled(shared, saved, logo=logo)

    def _entry(self, saved: version_3.Entry) -> Entry:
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
            sentence=saved.sentence,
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


def _result(document: version_3.Document) -> Result | None:
    if (saved := document.puzzle or document.exercise) is None:
        return None
    bare = msgspec.structs.replace(saved, notices=[])
    result = alike(bare, Puzzle) if document.puzzle else alike(bare, Exercise)
    notices = [Notice(n.code, n.word, tuple(sorted(n.values.items()))) for n in saved.notices]
    return replace(result, notices=tuple(notices))
