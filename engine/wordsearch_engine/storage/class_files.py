"""Saved classes: one small file for each, in a folder that only its owner can read."""

import secrets
from dataclasses import dataclass
from pathlib import Path

import msgspec

from wordsearch_engine.document.classes import SchoolClass
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.alike import alike
from wordsearch_engine.storage.folders import changing
from wordsearch_engine.storage.version_2_order import LevelRule

_VERSION = 1


class _Pupil(msgspec.Struct):
    name: str
    number: int
    level: str | None = None
    large_print: bool = False


class _Class(msgspec.Struct):
    name: str
    pupils: list[_Pupil]
    next_number: int
    rules: list[LevelRule] = msgspec.field(default_factory=list)
    same_grid: bool = False
    version: int = _VERSION


def new_class(name: str = "") -> SchoolClass:
    return SchoolClass(secrets.token_hex(8), name)


@dataclass(frozen=True)
class ClassFiles:
    folder: Path

    def read_all(self) -> tuple[list[SchoolClass], list[str]]:
        """The classes by name, and a warning for each file that is left unread."""
        classes, warnings = [], []
        for path in sorted(self.folder.glob("*.json")):
            try:
                classes.append(_read(path))
            except (InputError, ValueError, RecursionError):
                warnings.append(
                    tr(
                        "The saved class in {path} is damaged or comes from a newer Wordsearch "
                        "Studio, and was left as it is.",
                        path=path,
                    )
                )
        return sorted(classes, key=lambda each: each.name.casefold()), warnings

    def save(self, school_class: SchoolClass) -> None:
        with changing(self.folder):
            write_files(
                {self._path(school_class): msgspec.json.encode(alike(school_class, _Class))}
            )

    def delete(self, school_class: SchoolClass) -> None:
        with changing(self.folder):
            self._path(school_class).unlink(missing_ok=True)

    def _path(self, school_class: SchoolClass) -> Path:
        return self.folder / f"{school_class.id}.json"


def _read(path: Path) -> SchoolClass:
    saved = msgspec.json.decode(read_file(path), type=_Class)
    if saved.version > _VERSION:
        raise ValueError("a newer format")
    return alike({**msgspec.structs.asdict(saved), "id": path.stem}, SchoolClass)
