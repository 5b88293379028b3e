"""The front door: a file or a paste in, a roster out."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch_engine.importers.files.decoding import decode_with_warnings, tidy
from wordsearch_engine.importers.files.office import Block, is_office, read_office
from wordsearch_engine.importers.rosters.columns import has_name_heading, uses_of
from wordsearch_engine.importers.rosters.extent import is_remark, start_of_table
from wordsearch_engine.importers.rosters.headings import Heading, heading_of
from wordsearch_engine.importers.rosters.rows import rows_of
from wordsearch_engine.importers.rosters.table import Roster, Row, Use
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_COPIES
from wordsearch_engine.model.translation import quoted, tr

_MOST_ROWS = 4 * MAX_COPIES
_MOST_COLUMNS = 200
_LONGEST_LINE = 20_000
_MOST_QUOTED = 3


def read_roster(data: bytes) -> Roster:
    """Raises InputError if there is nothing in it. Its columns may still give no names."""
    if is_office(data):
        return _from_office_file(data)
    text, warnings = decode_with_warnings(data)
    roster = roster_from_text(text)
    return replace(roster, notes=(*warnings, *roster.notes))


def roster_from_text(text: str) -> Roster:
    lines = [line for line in tidy(text).split("\n") if line.strip(" ,;\t")]
    if len(lines) > _MOST_ROWS or any(len(line) > _LONGEST_LINE for line in lines):
        raise _too_large()
    return _roster(rows_of("\n".join(lines)))


def _from_office_file(data: bytes) -> Roster:
    blocks = [block for block in read_office(data) if any(map(any, block.rows))]
    tables = [block for block in blocks if block.is_table]
    if not tables:
        return roster_from_text("\n".join(row[0] for block in blocks for row in block.rows))
    table, rows = _register_among(tables)
    roster = _roster(rows)
    if len(tables) == 1 or not table.name:
        return roster
    note = tr("Only the sheet “{name}” was read.", name=table.name)
    return replace(roster, notes=(note, *roster.notes))


def _register_among(tables: list[Block]) -> tuple[Block, list[list[str]]]:
    """The first table with headings, or else the longest, and all the rows that belong to it."""
    headed = [each for each in tables if start_of_table(_tidied(each.rows))[1]]
    if not headed:
        longest = max(tables, key=lambda each: len(each.rows))
        return longest, longest.rows
    # A register in a document is often one table for each page, under the same headings.
    table, rows = headed[0], []
    for each in tables:
        if each is table or (not each.name and each.rows[0] == table.rows[0]):
            rows += each.rows
    return table, rows


def _roster(cells: Sequence[Sequence[str]]) -> Roster:
    rows = _tidied(cells)
    if len(rows) > 1 and len(rows[0]) == 1 and all(map(is_remark, rows)):
        return Roster(tuple(rows), False, (Use.NAME,))  # "Room 1", "Room 2": these are the names.
    start, has_headings = start_of_table(rows)
    left_out, rows = rows[:start], rows[start:]
    headings = rows[0] if has_headings else None
    body = []
    for row in rows[has_headings:]:
        if is_remark(row):
            left_out.append(row)
        elif row != headings:
            body.append(row)
    if not body:
        raise InputError("empty_roster", tr("There are no names here; put one on each line."))
    table = _tidied([headings, *body] if headings else body)
    uses = uses_of(table[0] if headings else None, table[has_headings:])
    roster = Roster(tuple(table), has_headings, uses)
    return replace(roster, notes=tuple(_notes(roster, left_out)))


def _notes(roster: Roster, left_out: list[Row]) -> list[str]:
    notes = []
    if left_out:
        texts = [quoted(next(filter(None, row))[:40]) for row in left_out[:_MOST_QUOTED]]
        more = ["…"] if len(left_out) > _MOST_QUOTED else []
        notes.append(tr("Left out, as no pupil's name: {rows}.", rows=", ".join(texts + more)))
    if roster.has_headings and not has_name_heading(roster.rows[0]):
        first = next(filter(None, roster.rows[0]))[:40]
        notes.append(tr("The row that begins “{first}” is taken as headings.", first=first))
    for column, use in enumerate(roster.uses):
        if use is Use.LEVEL and any(row[column].isdecimal() for row in roster.body):
            notes.append(tr("Level 1 is taken as easy, 2 as medium and 3 as hard."))
        is_headed = roster.has_headings and heading_of(roster.rows[0][column]) is Heading.LEVEL
        if is_headed and Use.LEVEL not in roster.uses and any(r[column] for r in roster.body):
            notes.append(
                tr(
                    "The column “{heading}” is not used, because it does not say easy, medium or "
                    "hard.",
                    heading=roster.label(column),
                )
            )
    return notes


def _tidied(cells: Sequence[Sequence[str]]) -> list[Row]:
    """Rows of one length, with no empty row or column."""
    rows = [[" ".join(cell.split()) for cell in row] for row in cells if any(row)]
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(rows) > _MOST_ROWS or len(used) > _MOST_COLUMNS:
        raise _too_large()
    return [tuple(row[c] if c < len(row) else "" for c in used) for row in rows if any(row)]


def _too_large() -> InputError:
    message = tr(
        "This is too large for a class list; keep one class, of at most {most} pupils.",
        most=MAX_COPIES,
    )
    return InputError("copy_count", message)
