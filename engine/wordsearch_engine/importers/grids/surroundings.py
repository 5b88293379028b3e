"""The title and the word list, from the text around a grid."""

import re
from dataclasses import dataclass

from wordsearch_engine.importers.grids.sides import Side
from wordsearch_engine.importers.grids.word_reader import WordReader
from wordsearch_engine.importers.lists.entries import unwrap
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr

_ORNAMENTS = re.compile(r"^[#*=~\-\s]+\s|\s[#*=~\-\s]+$")


@dataclass(frozen=True)
class Surroundings:
    title: str
    entries: list[Entry]
    warnings: list[str]


def read_surroundings(
    grid: Grid, before: list[str], beside: list[str], after: list[str]
) -> Surroundings:
    reader = WordReader(grid)
    above = Side(before, reader, is_above=True)
    side, below = Side(beside, reader), Side(after, reader)
    entries = reader.entries(above.listed) + reader.entries(side.leading + side.listed)

    # Where the file has a list elsewhere, lines with no heading must prove to be words.
    unheaded = reader.entries(reader.without_remarks(below.leading))
    remarks = []
    if (entries or below.listed) and not reader.mostly_found(unheaded):
        remarks = [entry.word for entry in unheaded]
    else:
        entries += unheaded
    entries += reader.entries(reader.without_remarks(below.listed))

    title, under_title = _title(reader, above.leading, has_words=bool(entries))
    early = reader.entries(under_title)
    if entries and not reader.mostly_found(early):
        reader.left_out += filter(str.strip, under_title)
    else:
        entries = early + entries
    reader.left_out += remarks

    if not entries and below.keyed:
        entries = reader.words_of_key(below.keyed)
    warnings = _size_warnings(grid, above.sizes) + _left_out_warnings(reader.left_out)
    return Surroundings(title, entries, warnings)


def _size_warnings(grid: Grid, stated: list[tuple[int, int]]) -> list[str]:
    if not stated or sorted(stated[0]) == sorted((grid.rows, grid.columns)):
        return []
    first, second = stated[0]
    message = tr(
        "The file gives the size as {first} by {second}, but the grid has {rows} rows and "
        "{columns} columns.",
        first=first,
        second=second,
        rows=grid.rows,
        columns=grid.columns,
    )
    return [message]


def _left_out_warnings(texts: list[str]) -> list[str]:
    shown = "; ".join(" ".join(text.split())[:60] for text in texts[:5])
    return [tr("This was not read as words to find: {typed}", typed=shown)] if texts else []


def _title(reader: WordReader, lines: list[str], has_words: bool) -> tuple[str, list[str]]:
    """The first line above the grid, unless it starts the word list, and the remaining lines."""
    start = next((index for index, line in enumerate(lines) if line.strip()), None)
    if start is None:
        return "", []
    first, rest = lines[start], lines[start + 1 :]
    entries = reader.entries([first], record=False)
    if _is_line_of_words(reader, first, entries, has_words):
        return "", lines
    if _is_list(reader, rest, has_words) and (reader.mostly_found(entries) or _blends(first, rest)):
        return "", lines
    return unwrap(_ORNAMENTS.sub("", " ".join(first.split()))), rest


def _is_line_of_words(reader: WordReader, line: str, entries: list[Entry], has_words: bool) -> bool:
    """A title's words are often hidden too, so more is asked where there is another list."""
    if not has_words:
        return reader.mostly_found(entries) or bool(re.search(r"[^\W\d],\w", line))
    is_titled = line.istitle() or _names_a_puzzle(line)
    is_run = (len(entries) > 2 and not is_titled) or bool(re.search(r"[,\t]", line))
    return is_run and all(reader.found([entry.word for entry in entries]))


def _is_list(reader: WordReader, lines: list[str], has_words: bool) -> bool:
    """Whether these lines are words to find from the very first, with no gap before them."""
    if not lines or not lines[0].strip():
        return False
    return not has_words or reader.mostly_found(reader.entries(lines, record=False))


def _blends(line: str, listed: list[str]) -> bool:
    """Directly above a list, only a different look sets a title apart."""
    looks = {_look(other) for other in listed if other.strip()}
    return _look(line) in looks and not _names_a_puzzle(line)


def _names_a_puzzle(line: str) -> bool:
    return bool(re.search("(?i)word ?search", line))


def _look(line: str) -> tuple[bool, bool, bool]:
    return line.isupper(), line.islower(), " " in line
