"""Tables that hold only words: one list, or a topic to each column or row."""

import re
from itertools import takewhile

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import add_item, ending_of
from wordsearch_engine.importers.lists.proposal import (
    EVERY_COLUMN,
    NO_COLUMN,
    Choices,
    Proposal,
    Rows,
)
from wordsearch_engine.importers.lists.shapes import COMMA, PAIR, pair_of, share
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.importers.lists.table import (
    Column,
    Table,
    add_heading,
    cell_of,
    is_heading,
    stand_over,
)


def add_cell(out: Proposal, cell: str, clue: str = "") -> None:
    """A cell may hold several words: any with no clue beside it, or synonyms with one."""
    are_synonyms = clue and re.fullmatch(r"\w+(?:[,;] ?\w+)+", cell) and not ending_of(cell)
    if (clue and not are_synonyms) or cell.isalpha() or "{{" in cell:
        add_item(out, cell, clue)
        return
    for line in cell.split("\n"):
        for item in COMMA.split(line):
            add_item(out, item.strip(), clue)


def divided_cell(cell: str) -> tuple[str, str]:
    return (None if cell.isalpha() or "{{" in cell else pair_of(cell)) or (cell, "")


def every_cell(source: Source, out: Proposal) -> float:
    table = source.table
    if not _begin(table, out):
        return 0
    numbers = {column.index for column in table.columns if column.is_numbers}
    for row in table.body:
        if is_heading(row):
            add_heading(out, " ".join(row).strip())
            continue
        for index, cell in enumerate(row):
            if index not in numbers or len(numbers) == len(table.columns):
                add_cell(out, *divided_cell(cell))
    return _support_for_cells(table, numbers)


def _support_for_cells(table: Table, numbers: set[int]) -> float:
    cells = [cell for column in table.texts for cell in column.cells]
    are_numbered = len(numbers) > 1 and numbers == {column.index - 1 for column in table.texts}
    if not table.names and (are_numbered or share(cells, lambda x: divided_cell(x)[1]) > 0.8):
        return 1.1
    if not table.is_uniform:
        return 0.75
    return 0.88 if len(table.texts) == 2 else 0.95  # Two columns are mostly words and clues.


def topic_columns(source: Source, out: Proposal) -> float:
    table = source.table if source.table.names else Table(source.rows, has_header=True)
    columns = [column for column in table.columns if not column.is_numbers]
    if len(columns) < 2 or not all(c.name for c in columns) or source.choices.has_header is False:
        return 0
    _begin(table, out)
    for column in columns:
        out.section = column.name
        for row in table.body:
            add_cell(out, cell_of(row, column.index))
    return _support_for_topics(source, table, columns)


def _support_for_topics(source: Source, table: Table, columns: list[Column]) -> float:
    names = [column.name for column in columns]
    are_doubled = len(set(names)) < len(names) or any(map(PAIR.search, names))
    if all(map(wording.is_numbered_heading, names)):
        return 1.2 if are_doubled else 1.4
    are_languages = sum(column.role is wording.Role.LANGUAGE for column in columns) > 1
    if are_doubled or are_languages or not table.is_uniform:
        return 0.6
    if source.table.names and (len(columns) > 2 or source.wants_sections):
        return 1.15
    return 1.02 if source.wants_sections and _may_be_topics(columns) else 0.7


def _may_be_topics(columns: list[Column]) -> bool:
    """Two columns of one length are more likely words and their clues."""
    is_ragged = len({len(column.cells) for column in columns}) > 1
    return (len(columns) > 2 or is_ragged) and not any(c.name[0].islower() for c in columns)


def topic_rows(source: Source, out: Proposal) -> float:
    table = source.table
    if len(table.columns) < 2 or len(table.body) < 2:
        return 0
    if not wording.is_division(table.columns[0].name) and not table.is_named:
        table = Table(source.rows, has_header=False)
    first = table.columns[0]
    _begin(table, out)
    for row in table.body:
        name = cell_of(row, first.index)
        add_heading(out, f"{first.name} {name}".strip() if name.isdecimal() else name)
        for cell in row[first.index + 1 :]:
            add_cell(out, cell)
    return _support_for_rows(source, table, [entry.word for entry in out.entries])


def _support_for_rows(source: Source, table: Table, words: list[str]) -> float:
    first, *rest = table.columns
    least = 2 if all(map(wording.is_numbered_heading, first.cells)) else 3
    if len(words) < least * len(table.body) or first.repeats or any(map(PAIR.search, first.cells)):
        return 0.5
    if wording.is_division(first.name):
        return 1.4 if all(column.role in (None, wording.Role.WORD) for column in rest) else 0.7
    if stand_over(first.cells, words) and (source.wants_sections or not source.has_prose_commas):
        return 1.2
    return 1.05 if source.wants_sections and _are_lists(table.rows) else 0.7


def _are_lists(rows: Rows) -> bool:
    """Rows that grow as well as shrink, with no holes, cannot be the ends of columns."""
    lengths = [len(list(takewhile(bool, row))) for row in rows]
    has_holes = lengths != [sum(map(bool, row)) for row in rows]
    return lengths != sorted(lengths, reverse=True) and not has_holes


def _begin(table: Table, out: Proposal) -> bool:
    table.read_top(out)
    out.rows = table.rows
    out.used = Choices(EVERY_COLUMN, NO_COLUMN, bool(table.names))
    return bool(table.columns)
