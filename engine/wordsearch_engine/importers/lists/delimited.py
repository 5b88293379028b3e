"""Finding the columns in text that has them."""

import csv
import re
from collections import Counter

from wordsearch_engine.importers.lists.entries import MARKER
from wordsearch_engine.importers.lists.outline import PAIR
from wordsearch_engine.importers.lists.tables import Rows, find_header

_SAMPLE = 200


def split_records(lines: list[str], separator: str) -> Rows:
    """Rows of trimmed cells. A quote that is never closed does not swallow the lines after it."""
    ended = (line + "\n" for line in lines)
    try:
        rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        rows = [_split_leniently(line, separator) for line in lines]
    return [[cell.strip() for cell in row] for row in rows]


def _split_leniently(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def as_table(lines: list[str]) -> Rows | None:
    """The rows, when the text is a table rather than free lines or runs of words."""
    if declared := re.fullmatch(r"sep=([,;|\t])\s*", lines[0]):
        return split_records(lines[1:], declared[1])
    sample = [line for line in lines[:_SAMPLE] if line.strip() and not line.startswith("#")]
    scored = [(_fit(sample, separator), separator) for separator in "\t|;,"]
    fit, separator = max(scored, key=lambda pair: pair[0])
    if fit:
        rows = split_records(lines, separator)
        is_spacing = separator == "\t" and _tabs_are_spacing(rows)
        return [[cell for cell in row if cell] for row in rows] if is_spacing else rows
    aligned = [re.split(r"(?<![.)\s])\s{2,}", line.strip()) for line in lines]
    wide = [row for row in aligned[:_SAMPLE] if len(row) > 1 and not PAIR.search(" ".join(row[:2]))]
    if len(wide) > 1 and len(wide) >= 0.6 * len(sample):
        return aligned
    if len(sample) > 4 and all(re.fullmatch(r"[^\W\d]+ [\d.]+\s*", line) for line in sample):
        rows = [line.split() for line in lines]  # Words with their frequencies.
        return rows if len({row[0] for row in rows if row}) > 1 else None
    return None


def _fit(sample: list[str], separator: str) -> float:
    """How well a separator explains the lines; 0 when it does not."""
    if not any(separator in line for line in sample):
        return 0
    rows = split_records(sample, separator)
    filled = [[cell for cell in row if cell] for row in rows if any(row)]
    wide = [row for row in filled if len(row) > 1]
    # "Sight words, short a words" over a plain list is prose, not the names of columns.
    divided = [line for line in sample if separator in line]
    is_prose = 3 * len(divided) < len(sample) and all(", " in line for line in divided)
    if find_header(rows) is not None and not is_prose and (len(wide) > 1 or ", " not in sample[0]):
        return 2 + len(wide) / len(filled)
    if len(filled) > 1 and all(len(row) > 1 for row in rows) and not wide:
        return 1  # One column, saved from a wider sheet.
    if len(wide) < 2 or len(wide) < 0.6 * len(filled):
        return 0
    if separator in "\t|":
        return 1.5
    # The commas belong to definitions, or to runs of words.
    if 2 * sum(
        bool(PAIR.search(MARKER.sub("", row[0], 1)) or "(" in row[0]) for row in wide
    ) >= len(wide):
        return 0
    width, count = Counter(len(row) for row in rows if len(row) > 1).most_common(1)[0]
    defined = sum(row[1].count(" ") > row[0].count(" ") + 1 for row in wide) >= 0.6 * len(wide)
    spaced = all(separator + " " in line for line in sample if separator in line)
    numbered = all(row[0].isdecimal() for row in wide)
    regular = count >= 0.8 * len(wide) and (not spaced or (width == 2 and len(wide) > 2))
    return len(wide) / len(filled) if defined or numbered or regular else 0


def _tabs_are_spacing(rows: Rows) -> bool:
    """Tabs typed to line text up vary in number; a spreadsheet's do not."""
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    gapped = any("" in row[:-1] for row in wide)
    return gapped and len({len(row) for row in wide}) > 1 and all(row[-1] for row in wide[:1])
