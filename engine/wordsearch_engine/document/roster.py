"""Pupils' names, as teachers paste them or a school's register exports them."""

import csv
import re

_GIVEN = re.compile(r"(first|given|fore|vor) ?names?|prénom|nombre", re.IGNORECASE)
_OTHER_NAME = re.compile(
    r"((last|family|sur|nach|full|pupil|student)('?s)? ?)?names?|pupils?|students?|nom|apellidos?",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•·])\s+")
_ROWS_BEFORE_HEADING = 6


def roster_names(text: str) -> tuple[str, ...]:
    """One name a line, or one line of names. Under a heading, only its name columns are read."""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")]
    names = _under_heading(lines)
    if names is None and len(lines) == 1:
        names = _cells(lines[0], _separator(lines[0]))
    elif names is None:
        # A comma before a space belongs to "Lee, Ann".
        names = [
            line if ", " in line else " ".join(_cells(line, _separator(line))) for line in lines
        ]
    tidied = (_LIST_MARK.sub("", " ".join(name.split())).strip('"') for name in names)
    return tuple(filter(None, tidied))


def _under_heading(lines: list[str]) -> list[str] | None:
    for number, line in enumerate(lines[:-1][:_ROWS_BEFORE_HEADING]):
        separator = _separator(line)
        headings = [cell.strip(" :").replace("_", " ") for cell in _cells(line, separator)]
        columns = [
            column
            for kind in (_GIVEN, _OTHER_NAME)
            for column, heading in enumerate(headings)
            if kind.fullmatch(heading)
        ]
        if columns and len(headings) == 1:
            return lines[number + 1 :]
        if columns:
            rows = (_cells(row, separator) for row in lines[number + 1 :])
            return [" ".join(row[c] for c in columns if c < len(row)) for row in rows]
    return None


def _separator(line: str) -> str:
    return next((mark for mark in "\t;" if mark in line), ",")


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # Only an absurdly long cell does this.
        return line.split(separator)
