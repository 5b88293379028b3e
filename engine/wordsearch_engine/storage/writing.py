"""From a work to the structs of format 3."""

import hashlib
from dataclasses import fields, replace
from typing import Any, TypeVar

from wordsearch_engine.document.document import Document, Opened, scan_of
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Design, Work, shared_fields
from wordsearch_engine.model.draft import Picture
from wordsearch_engine.model.puzzle import Entry, Exercise, Placement, Result
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.storage import version_1, version_2, version_3
from wordsearch_engine.storage.alike import alike

_NAME_LENGTH = 16

_Saved = TypeVar("_Saved", version_3.Puzzle, version_3.Exercise)


class Writer:
    """Collects the pictures, so that each is written once however often it is used."""

    def __init__(self) -> None:
        self._pictures: dict[str, bytes] = {}
        self._names: dict[bytes, str] = {}

    def rest_of(self, work: Work) -> version_3.Work:
        """All but its puzzles, which must have been through `document` already."""
        design = version_3.Design(
            alike(shared_fields(work.design.recipe), version_3.Recipe),
            self._sheet(shared_fields(work.design.sheet)),
        )
        return version_3.Work(
            [],
            design,
            self._pictures,
            order=alike(work.order, version_3.Order),
            book=alike(work.book, version_3.Book) if work.book else None,
            current=work.current,
        )

    def document(self, document: Document, design: Design, same_list: bool) -> version_3.Document:
        recipe = _differences(document.recipe, design.recipe)
        recipe["algorithm"] = document.recipe.algorithm
        entries, pins = document.recipe.entries, []
        if same_list:
            recipe.pop("entries", None)
            pins = [Placement(entry.word, entry.pin) for entry in entries if entry.pin]
        else:
            recipe["entries"] = list(map(self._entry, entries))
        result, scan = document.result, scan_of(document)
        return version_3.Document(
            "opened" if isinstance(document, Opened) else "made",
            same_list,
            alike(pins, list[version_1.Placement]),
            alike(recipe, version_3.Recipe),
            self._sheet(_differences(document.sheet, design.sheet)),
            _result(document.puzzle, version_3.Puzzle) if document.puzzle else None,
            _result(result, version_3.Exercise) if isinstance(result, Exercise) else None,
            alike(document.progress, version_3.Progress),
            self._scan(scan) if scan else None,
        )

    def _sheet(self, values: dict[str, Any]) -> version_3.Sheet:
        if logo := values.get("logo"):
            values = {**values, "logo": self._name(logo)}
        return alike(values, version_3.Sheet)

    def _entry(self, entry: Entry) -> version_3.Entry:
        picture = entry.picture
        return version_3.Entry(
            entry.word,
            entry.clue,
            entry.bonus,
            alike(entry.pin, version_1.Span) if entry.pin else None,
            drawing=picture if isinstance(picture, str) else None,
            picture=self._name(picture) if isinstance(picture, bytes) else None,
            spelling_kept=entry.spelling_kept,
            easy=entry.easy,
            sentence=entry.sentence,
        )

    def _scan(self, scan: Picture) -> version_2.Scan:
        return alike({"image": self._name(scan.image), "centres": scan.centres}, version_2.Scan)

    def _name(self, picture: bytes) -> str:
        if picture not in self._names:
            name = self._names[picture] = hashlib.sha256(picture).hexdigest()[:_NAME_LENGTH]
            self._pictures[name] = picture
        return self._names[picture]


def _differences(own: Recipe | SheetSettings, shared: Recipe | SheetSettings) -> dict[str, Any]:
    values = {each.name: getattr(own, each.name) for each in fields(own)}
    return {name: value for name, value in values.items() if value != getattr(shared, name)}


def _result(result: Result, kind: type[_Saved]) -> _Saved:
    saved = alike(replace(result, notices=()), kind)
    saved.notices = [version_2.Notice(n.code, n.word, dict(n.values)) for n in result.notices]
    return saved
