"""Our own txt and csv files, read to the letter so that no phrase is reinterpreted.

A file that has been edited out of this form returns None and is read like anyone else's.
"""

import re
from dataclasses import replace
from itertools import groupby

from wordsearch_engine.importers.grids.assembly import draft_of
from wordsearch_engine.importers.grids.places import line_at
from wordsearch_engine.importers.lists.cuts import split_records
from wordsearch_engine.model import plain_format as form
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import graphemes

_HEADING = re.compile(rf"({form.WORDS_HEADING}|{form.BONUS_HEADING}) \(\d+\):")


def read_own_file(lines: list[str]) -> Draft | None:
    if any(map(_HEADING.fullmatch, lines)):
        return _read_txt(lines)
    header = ",".join(form.CSV_COLUMNS[:2])
    return _read_csv(lines) if any(line.startswith(header) for line in lines) else None


def _read_txt(lines: list[str]) -> Draft | None:
    blocks = [list(block) for filled, block in groupby(map(str.rstrip, lines), bool) if filled]
    is_titled = len(blocks[0]) == 1 and not blocks[0][0].startswith(form.INDENT)
    title = blocks.pop(0)[0] if is_titled else ""
    if len(blocks) < 2:
        return None
    entries = []
    for heading, *listed in (block for block in blocks[1:] if block != [form.CUT_LINE]):
        if not _HEADING.fullmatch(heading) or not all(x.startswith(form.INDENT) for x in listed):
            return None
        for line in listed:
            word, _, clue = line.strip().partition(form.CLUE_MARK)
            entries.append(Entry(word.strip(), clue, heading.startswith(form.BONUS_HEADING)))
    return exact_draft([line.split() for line in blocks[0]], title, entries)


def _read_csv(lines: list[str]) -> Draft | None:
    records = split_records(lines, ",")
    blocks = [list(block) for filled, block in groupby(records, any) if filled]
    if len(blocks) not in (2, 3) or (len(blocks) == 3 and len(blocks[0]) > 1):
        return None
    *titles, rows, (header, *listed) = blocks
    if [name for name in header if name] not in (form.CSV_COLUMNS, form.CSV_COLUMNS[:2]):
        return None
    entries = [_csv_entry(record) for record in listed if record[0]]
    while not any(row[-1] for row in rows):  # A spreadsheet pads every row to the widest.
        rows = [row[:-1] for row in rows]
    return exact_draft(rows, form.unshield(titles[0][0][0]) if titles else "", entries)


def _csv_entry(record: list[str]) -> Entry:
    word, clue, bonus = [*record, "", ""][:3]
    return Entry(form.unshield(word), form.unshield(clue), bonus == form.CSV_YES)


def exact_draft(rows: list[list[str]], title: str, entries: list[Entry]) -> Draft | None:
    cells: set[str] = set().union(*rows)
    if len({len(row) for row in rows}) > 1 or any(len(graphemes(cell)) != 1 for cell in cells):
        return None
    return replace(draft_of(rows, line_at, mend=False), title=title, entries=tuple(entries))
