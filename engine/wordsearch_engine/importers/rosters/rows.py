"""Pasted or exported text as rows of cells."""

import csv
import re

from wordsearch_engine.importers.lists.cuts import GAP, split_records
from wordsearch_engine.importers.rosters import vocabulary
from wordsearch_engine.importers.rosters.columns import has_name_heading, is_name
from wordsearch_engine.importers.rosters.table import read_name
from wordsearch_engine.importers.rosters.vocabulary import level_named, plain

_RULE = re.compile(r"```.*|[\s|:+=_-]*")


def rows_of(text: str) -> list[list[str]]:
    lines = [line for line in text.split("\n") if not _RULE.fullmatch(line)]
    if not lines:
        return []
    if declared := re.fullmatch(r"sep=([,;|\t])\s*", lines[0]):
        return split_records(lines[1:], declared[1])
    if len(lines) == 1 and (run := _run_of_names(lines[0])):
        return [[name] for name in run]
    separator = _separator(lines)
    return _separated(lines, separator) if separator else _aligned(lines)


def _separated(lines: list[str], separator: str) -> list[list[str]]:
    rows = split_records(lines, separator)
    is_typed = separator == "," and all(", " in line for line in lines if "," in line)
    if is_typed and any(len(row) == 1 and has_name_heading(tuple(row)) for row in rows):
        return [_with_surname_joined(row) for row in rows]
    return rows


def _separator(lines: list[str]) -> str | None:
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    most = max(counts.values())
    return next((mark for mark, count in counts.items() if count and 2 * count >= most), None)


def _aligned(lines: list[str]) -> list[list[str]]:
    """Columns lined up with spaces, as copied from a printed register."""
    rows = split_records(lines, GAP)
    if 2 * sum(len(row) > 1 for row in rows) > len(rows):
        return rows
    rows = [line.rsplit(maxsplit=1) for line in lines]
    if 2 * sum(len(row) == 2 and bool(level_named(row[1])) for row in rows) > len(rows):
        return [row if level_named(row[-1]) else [" ".join(row)] for row in rows]
    return [[line] for line in lines]


def _run_of_names(line: str) -> list[str]:
    """ "Ann, Bo, Cy", unless the line is one pupil's record."""
    separator = next((mark for mark in "\t;" if mark in line), ",")
    try:
        cells = [c for c in next(csv.reader([line], delimiter=separator)) if c.strip()]
    except csv.Error:
        return []
    names = [read_name(cell).name for cell in cells]
    are_names = all(any(map(str.isalpha, name)) and not level_named(name) for name in names)
    return cells if are_names and not has_name_heading(tuple(cells)) else []


def _with_surname_joined(row: list[str]) -> list[str]:
    """Under the one heading "Name", a typed "Lee, Ann" is one name."""
    if len(row) < 2 or " " in row[0] or row[1].islower() or not all(map(is_name, row[:2])):
        return row
    if level_named(row[1]) or plain(row[1]) in vocabulary.LARGE_PRINT:
        return row
    return [f"{row[0]}, {row[1]}", *row[2:]]
