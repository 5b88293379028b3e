"""Where a roster's table begins, and which of its rows are not pupils."""

import re

from wordsearch_engine.importers.rosters import vocabulary
from wordsearch_engine.importers.rosters.columns import (
    could_be_named,
    has_name_heading,
    looks_like_headings,
)
from wordsearch_engine.importers.rosters.headings import OF_NAMES, Heading, heading_of
from wordsearch_engine.importers.rosters.table import Row
from wordsearch_engine.importers.rosters.vocabulary import plain

_ROWS_BEFORE_HEADINGS = 15


def start_of_table(rows: list[Row]) -> tuple[int, bool]:
    """The first row after any titles, and whether it holds headings."""
    if not rows:
        return 0, False
    filled = [len(set(filter(None, row))) for row in rows]
    usual = sorted(filled)[len(filled) // 2]
    headed = [n for n, row in enumerate(rows[:_ROWS_BEFORE_HEADINGS]) if _is_heading_row(row, n)]
    if headed:  # "Students" may be a title over the real headings.
        return max(headed, key=lambda number: filled[number]), True
    if _is_lone_heading(rows):
        return 0, True
    start = 0
    while start < len(rows) - 1 and (is_remark(rows[start]) or filled[start] == 1 < usual):
        start += 1
    if looks_like_headings(rows[start], [row for row in rows[start + 1 :] if not is_remark(row)]):
        return start, True
    # Above two columns, a lone name is more likely a pupil with no level or surname than a title.
    return (start if usual > 2 else 0), False


def _is_heading_row(row: Row, number: int) -> bool:
    if not has_name_heading(row) or any(re.search(r"@|\d{3}", cell) for cell in row):
        return False
    cells = [cell for cell in row if cell]
    known = [cell for cell in cells if heading_of(cell) is not Heading.UNKNOWN]
    if len(known) > 1:
        return True
    (heading,) = known
    if plain(heading) in vocabulary.ALSO_NAMES:
        return number == 0 and row[0] == heading and plain(heading) in ("child", "kind", "first")
    return heading_of(heading) in OF_NAMES


def _is_lone_heading(rows: list[Row]) -> bool:
    """Such as "Level" or "E-mail", over the only column that is left of a register."""
    top, *others = rows[0]
    kind = Heading.UNKNOWN if others else heading_of(top)
    if kind is Heading.OTHER:  # Over names, "Class list" is a title.
        return not any(could_be_named(row[0]) for row in rows[1:])
    return kind in (Heading.LEVEL, Heading.LARGE_PRINT)


def is_remark(row: Row) -> bool:
    """A title, a total or the date of printing."""
    first, *others = dict.fromkeys(filter(None, row))
    words = plain(first).split()
    label, colon, rest = first.partition(":")
    if colon and (heading_of(label) is Heading.OTHER or not (rest or others)):
        return True
    if not words or any(map(str.isalpha, "".join(others))):
        return False
    if words[0] in vocabulary.TOTALS and any(map(str.isdecimal, "".join(row))):
        return len(others) <= 1
    return not others and _is_title(first, words)


def _is_title(text: str, words: list[str]) -> bool:
    """As "Class 4B" and "25 pupils" are."""
    is_count = len(words) == 2 and words[0].isdecimal() and words[1] in vocabulary.PUPIL
    says_more = len(words) > 1 or any(map(str.isdecimal, text))
    names_a_class = says_more and not vocabulary.TITLES.isdisjoint(words)
    return is_count or names_a_class or text.startswith("# ")
