"""The word lists that come with the program, in a TOML file for each subject or language."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from wordsearch_engine.library.word_lists import LibraryList, subject_names
from wordsearch_engine.model.puzzle import Entry
from wordsearch_resources import resource


class _List(msgspec.Struct, forbid_unknown_fields=True, rename="kebab"):
    ages: tuple[int, int]
    words: str
    """Divided by commas. A long list has a line for each week's set."""
    subject: str = ""
    theme: str = ""
    found_by: str = ""
    has_pictures: bool = False
    clues: dict[str, str] = {}
    pictures: dict[str, str] = {}


class _File(msgspec.Struct, forbid_unknown_fields=True, rename="kebab"):
    language: str
    theme: str
    lists: dict[str, _List]
    subject: str = ""
    found_by: str = ""


@cache
def starter_lists() -> tuple[LibraryList, ...]:
    """The English ones by subject, then the other languages, each in the order of its file."""
    subjects = list(subject_names())
    lists = [each for path in resource("lists").glob("*.toml") for each in _lists_in(path)]
    english = [each for each in lists if each.language == "en"]
    others = [each for each in lists if each.language != "en"]
    return (
        *sorted(english, key=lambda each: subjects.index(each.subject)),
        *sorted(others, key=lambda each: each.language),
    )


def _lists_in(path: Path) -> Iterator[LibraryList]:
    file = msgspec.toml.decode(path.read_bytes(), type=_File)
    for title, listed in file.lists.items():
        sets = tuple(_entries(line, listed) for line in listed.words.splitlines())
        yield LibraryList(
            title,
            tuple(entry for entries in sets for entry in entries),
            file.language,
            listed.subject or file.subject,
            listed.ages,
            theme=listed.theme or file.theme,
            has_pictures=listed.has_pictures,
            found_by=f"{file.found_by} {listed.found_by}",
            sets=sets if len(sets) > 1 else (),
        )


def _entries(line: str, listed: _List) -> tuple[Entry, ...]:
    return tuple(
        Entry(word, listed.clues.get(word, ""), picture=listed.pictures.get(word))
        for word in map(str.strip, line.split(","))
    )
