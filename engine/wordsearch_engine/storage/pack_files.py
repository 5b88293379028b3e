"""The teacher's own packs: one small file for each."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import msgspec

from wordsearch_engine.document.packs import Pack
from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.folders import changing

_VERSION = 1


class _Kind(msgspec.Struct):
    activity: str
    options: dict[str, str] = msgspec.field(default_factory=dict)
    shares_page: bool = False
    bank: WordBank | None = None
    pictures: Pictures | None = None


class _Pack(msgspec.Struct):
    name: str
    sheets: list[_Kind]
    version: int = _VERSION


@dataclass(frozen=True)
class PackFiles:
    folder: Path

    def read_all(self) -> tuple[list[Pack], list[str]]:
        """The packs by name, and a warning for each file that is left unread."""
        packs, warnings = [], []
        for path in self.folder.glob("*.json"):
            try:
                packs.append(_read(path))
            except (InputError, ValueError, RecursionError):
                message = tr(
                    "The saved pack in {path} is damaged or comes from a newer Wordsearch Studio, "
                    "and was left as it is.",
                    path=path,
                )
                warnings.append(message)
        return sorted(packs, key=lambda pack: pack.name.casefold()), warnings

    def save(self, pack: Pack) -> None:
        """In place of any of the same name."""
        sheets = [
            _Kind(k.activity, dict(k.options), k.shares_page, k.bank, k.pictures)
            for k in pack.kinds
        ]
        with changing(self.folder):
            write_files({self._path(pack): msgspec.json.encode(_Pack(pack.name, sheets))})

    def delete(self, pack: Pack) -> None:
        with changing(self.folder):
            self._path(pack).unlink(missing_ok=True)

    def _path(self, pack: Pack) -> Path:
        name = hashlib.sha256(pack.name.casefold().encode(errors="replace")).hexdigest()
        return self.folder / f"{name[:16]}.json"


def _read(path: Path) -> Pack:
    saved = msgspec.json.decode(read_file(path), type=_Pack)
    if saved.version > _VERSION or not saved.sheets:
        raise ValueError("a newer format, or no pack at all")
    kinds = (
        Kind(k.activity, tuple(sorted(k.options.items())), k.shares_page, k.bank, k.pictures)
        for k in saved.sheets
    )
    return Pack(saved.name, tuple(kinds))
