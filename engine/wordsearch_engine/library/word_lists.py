"""A word list in the library, and the JSON files in which teachers keep their own."""

import itertools
import os
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from wordsearch_engine.library.own_pictures import is_small_png
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import without_accent
from wordsearch_engine.model.translation import tr

VERSION = 1
"""Readers pass over fields that they do not know, so an optional one needs no new version."""


class _Word(msgspec.Struct, omit_defaults=True):
    word: str
    clue: str = ""
    bonus: bool = False
    easy: bool = False
    spelling_kept: bool = False
    picture: str | None = None
    image: bytes | None = None

    def __post_init__(self) -> None:
        if self.image is not None and not is_small_png(self.image):
            raise ValueError("not a word's picture")


class _Versioned(msgspec.Struct):
    version: int


class _ListFile(_Versioned, omit_defaults=True):
    title: str
    words: list[_Word]
    language: str = ""
    subject: str = ""
    ages: tuple[int, int] | None = None
    theme: str = ""
    pictures: bool = False


@dataclass(frozen=True)
class LibraryList:
    title: str
    entries: tuple[Entry, ...]
    language: str = ""
    subject: str = ""
    ages: tuple[int, int] | None = None
    path: Path | None = None
    """Where one of the teacher's own lists is kept; None for a starter list."""
    theme: str = ""
    has_pictures: bool = False
    found_by: str = ""
    """Other terms that a teacher might search for."""
    sets: tuple[tuple[Entry, ...], ...] = ()
    """A long starter list's entries, a week's worth at a time."""

    def weekly(self) -> list["LibraryList"]:
        """A list for each set, or else this one. Only English lists have sets."""
        return [
            replace(self, title=f"{self.title}, set {number}", entries=entries, sets=())
            for number, entries in enumerate(self.sets, 1)
        ] or [self]

    @property
    def subject_label(self) -> str:
        return tr("My lists") if self.path else subject_names().get(self.subject, self.subject)

    @property
    def shelf(self) -> str:
        """The heading that it is browsed under: a language teacher looks for the language."""
        return self.subject_label if self.path or self.language == "en" else self.language_label

    @property
    def language_label(self) -> str:
        names = {"en": tr("English"), "es": tr("Spanish"), "fr": tr("French"), "de": tr("German")}
        return names.get(self.language, self.language)


def subject_names() -> dict[str, str]:
    return {
        "phonics": tr("Phonics"),
        "sight-words": tr("Sight words"),
        "spelling": tr("Spelling"),
        "reading": tr("Reading and writing"),
        "seasons": tr("Seasons"),
        "holidays": tr("Holidays"),
        "animals": tr("Animals"),
        "science": tr("Science"),
        "geography": tr("Geography"),
        "history": tr("History"),
        "religions": tr("Religions"),
        "maths": tr("Maths"),
        "everyday": tr("Everyday life"),
    }


def own_lists(folder: Path) -> tuple[list[LibraryList], list[str]]:
    """The teacher's lists by title, and a sentence on each file that could not be read."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [_folder_problem(folder, error)]
    lists, problems = [], []
    for path in paths:
        if path.suffix.lower() == ".json" and not path.name.startswith("."):
            try:
                lists.append(_read(path))
            except InputError as error:
                problems.append(error.message)
    return sorted(lists, key=lambda saved: searchable(saved.title)), problems


def own_list_titled(folder: Path, title: str) -> LibraryList | None:
    """The list that saving under this title would replace."""
    wanted = _tidy(title).casefold()
    return next((x for x in own_lists(folder)[0] if _tidy(x.title).casefold() == wanted), None)


def save_list(folder: Path, kept: LibraryList) -> LibraryList:
    """Keep a list, in place of any with the same title. Pins belong to one grid, so they go."""
    title = _tidy(kept.title)
    words = [_saved_word(entry) for entry in kept.entries]
    if not title:
        raise InputError("untitled_list", tr("A list needs a name; type one and save it again."))
    if not words:
        raise InputError("word_count", tr("This list has no words; add some and save it again."))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("unwritable_file", _folder_problem(folder, error)) from error
    earlier = own_list_titled(folder, title)
    path = earlier.path if earlier and earlier.path else _unused_path(folder, title)
    file = _ListFile(
        VERSION, title, words, kept.language, theme=kept.theme, pictures=kept.has_pictures
    )
    data = msgspec.json.encode(file)
    write_files({path: msgspec.json.format(data) + b"\n"})
    return _read(path)


def delete_list(saved: LibraryList) -> None:
    if saved.path is None:
        raise ValueError("a starter list cannot be deleted")
    try:
        saved.path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError("unwritable_file", _folder_problem(saved.path.parent, error)) from error


def _read(path: Path) -> LibraryList:
    data = read_file(path).removeprefix(b"\xef\xbb\xbf")
    try:
        is_newer = msgspec.json.decode(data, type=_Versioned).version > VERSION
        file = None if is_newer else msgspec.json.decode(data, type=_ListFile)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        message = tr(
            "{name} is damaged and was left as it is; repair or remove it in {folder}.",
            name=path.name,
            folder=path.parent,
        )
        raise InputError("damaged_list", message) from error
    if file is None:
        message = tr(
            "{name} was saved by a newer Wordsearch Studio; update the program to use it.",
            name=path.name,
        )
        raise InputError("newer_version", message)
    return LibraryList(
        file.title,
        tuple(map(_entry, file.words)),
        file.language,
        file.subject,
        file.ages,
        path,
        file.theme,
        file.pictures,
    )


def _saved_word(entry: Entry) -> _Word:
    return _Word(
        _encodable(entry.word),
        _encodable(entry.clue),
        entry.bonus,
        entry.easy,
        entry.spelling_kept,
        picture=None if isinstance(entry.picture, bytes) else entry.picture,
        image=entry.picture if isinstance(entry.picture, bytes) else None,
    )


def _entry(word: _Word) -> Entry:
    return Entry(
        word.word,
        word.clue,
        word.bonus,
        picture=word.image or word.picture,
        spelling_kept=word.spelling_kept,
        easy=word.easy,
    )


def _unused_path(folder: Path, title: str) -> Path:
    """Plain ASCII, and numbered so that it is never a name Windows reserves, such as CON."""
    stem = "-".join(re.findall("[a-z0-9]+", searchable(title)))[:60] or "list"
    paths = (folder / f"{stem}-{number}.json" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _folder_problem(folder: Path, error: OSError) -> str:
    return tr(
        "Cannot use the folder {folder} ({reason}); check that you may open and change it.",
        folder=folder,
        reason=error.strerror,
    )


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _tidy(title: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _encodable(title)).split())


def searchable(text: str) -> str:
    """In lower case, without accents, and with spaces for punctuation."""
    return "".join(
        without_accent(character) if unicodedata.category(character)[0] in "LMN" else " "
        for character in unicodedata.normalize("NFC", text.replace("İ", "i").casefold())
    )
