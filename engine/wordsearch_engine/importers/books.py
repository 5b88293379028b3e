"""The puzzles of a book, from lists, spreadsheets and saved work."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path, PurePath

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.document.work_edits import check_puzzle_count, new_puzzle
from wordsearch_engine.generator.make import copy_seeds
from wordsearch_engine.importers.list_files import Section, read_sections
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.saved_work import is_saved_work, loads

Part = Section | Document
"""Words for a puzzle that is yet to be made, or a puzzle that was saved."""


@dataclass(frozen=True)
class Origin:
    """A list that gave some of the parts, and that the teacher may have read another way."""

    name: str
    data: bytes
    sections: tuple[Section, ...]
    is_doubtful: bool


@dataclass(frozen=True)
class Parts:
    parts: tuple[Part, ...] = ()
    warnings: tuple[str, ...] = ()
    """Each names its file."""
    origins: tuple[Origin, ...] = ()


def read_parts(files: Sequence[tuple[str, bytes | Path]], report: Report = unreported) -> Parts:
    """A file that cannot be read is a warning, unless it is true of them all."""
    parts: list[Part] = []
    warnings: list[str] = []
    origins: list[Origin] = []
    refusals: list[InputError] = []
    for done, (path, data) in enumerate(files):
        report(done, len(files))
        name = PurePath(path).name.removeprefix("-")
        try:
            read = _parts_of(read_file(data) if isinstance(data, Path) else data, name)
        except InputError as refusal:
            refusals.append(InputError(refusal.code, _named(name, refusal.message)))
            warnings.append(refusals[-1].message)
        else:
            parts += read.parts
            origins += read.origins
            warnings += [_named(name, warning) for warning in read.warnings]
    if refusals and not parts:
        raise refusals[0]
    return Parts(tuple(parts), tuple(warnings), tuple(origins))


def _named(name: str, text: str) -> str:
    return text if name in text else tr("{name}: {reason}", name=name, reason=text)


def _parts_of(data: bytes, name: str) -> Parts:
    if is_saved_work(data):
        work = loads(data)
        if not isinstance(work, Work):
            message = tr("This is a Scrabble game; choose a word list or a saved word search.")
            raise InputError("no_words", message)
        return Parts(work.documents)
    read = read_sections(data, name)
    sections = titled(read.sections, name)
    return Parts(sections, read.warnings, (Origin(name, data, sections, read.is_doubtful),))


def titled(sections: Sequence[Section], file_name: str) -> tuple[Section, ...]:
    stem = PurePath(file_name).stem.replace("_", " ")
    return tuple(replace(section, title=section.title or stem) for section in sections)


def dealt(parts: Sequence[Part], size: int) -> list[Part]:
    """Each longer list as puzzles of `size` words, in order.

    A last puzzle of less than half that is evened out with the one before it.
    """
    result: list[Part] = []
    for part in parts:
        if not isinstance(part, Section) or len(part.entries) <= size:
            result.append(part)
            continue
        total = len(part.entries)
        starts = list(range(0, total, size))
        if 2 * (total - starts[-1]) < size:
            starts[-1] = (starts[-2] + total + 1) // 2
        for number, start, end in zip(count(1), starts, [*starts[1:], total]):
            result.append(Section(f"{part.title} {number}".strip(), part.entries[start:end]))
    return result


def puzzles_from(parts: Sequence[Part], design: Design, seed: int) -> list[Document]:
    """Lists take the design. A saved puzzle stays as it was."""
    check_puzzle_count(len(parts))
    return [
        new_puzzle(design, part.title, part.entries, own) if isinstance(part, Section) else part
        for part, own in zip(parts, copy_seeds(seed, len(parts)), strict=True)
    ]
