"""The teacher's usual sheets. Each is an ordinary document with no words, titled with its name."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from wordsearch_engine.document.edits import with_title
from wordsearch_engine.document.usual import Usual, usual_of
from wordsearch_engine.document.word_list import WordList
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.folders import changing
from wordsearch_engine.storage.saved_work import ENDING, dumps, loads_work


@dataclass(frozen=True)
class UsualFiles:
    folder: Path

    def read_all(self) -> tuple[list[Usual], list[str]]:
        """By name, and a warning for each file that is left unread."""
        usuals, warnings = [], []
        for path in self.folder.glob(f"*{ENDING}"):
            try:
                usuals.append(_read(path))
            except InputError:
                message = tr(
                    "The usual sheet in {path} is damaged or comes from a newer Wordsearch Studio, "
                    "and was left as it is.",
                    path=path,
                )
                warnings.append(message)
        return sorted(usuals, key=lambda usual: usual.name.casefold()), warnings

    def read(self, name: str) -> Usual:
        return _read(self._path(name))

    def save(self, usual: Usual) -> None:
        """In place of any of the same name."""
        sheets = tuple(with_title(sheet, usual.name) for sheet in usual.sheets)
        with changing(self.folder):
            write_files({self._path(usual.name): dumps(Work((WordList(sheets),), usual.design))})

    def delete(self, name: str) -> None:
        with changing(self.folder):
            self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        digest = hashlib.sha256(name.casefold().encode(errors="replace")).hexdigest()
        return self.folder / f"{digest[:16]}{ENDING}"


def _read(path: Path) -> Usual:
    work = loads_work(read_file(path))
    return usual_of(work, work.title)
