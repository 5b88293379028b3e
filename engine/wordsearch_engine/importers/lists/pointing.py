"""What follows from the teacher's examples: readings that are ruled out, and labels that hold."""

from collections import Counter
from typing import NamedTuple

from wordsearch_engine.importers.lists.choices import Choices, Point, Use
from wordsearch_engine.importers.lists.readings import Reading
from wordsearch_engine.importers.lists.source import Row
from wordsearch_engine.importers.lists.table import Table
from wordsearch_engine.importers.lists.weights import Label

_LABELS = {
    Use.WORD: Label.ENTRY,
    Use.CLUE: Label.MORE,
    Use.HEADING: Label.HEADING,
    Use.NONE: Label.ASIDE,
}


class Examples(NamedTuple):
    by_line: dict[int, Label]
    by_look: dict[str, Label]

    def label_of(self, row: Row) -> Label | None:
        return self.by_line.get(row.line, self.by_look.get(row.look) if self.by_look else None)


def examples_in(table: Table, part: int, choices: Choices) -> Examples:
    examples = Examples({}, {})
    if choices.has_header is not None and table.first and not table.header:
        examples.by_line[table.first.line] = Label.HEADING if choices.has_header else Label.ENTRY
    looks = Counter(row.look for row in table.rows) if choices.points else Counter()
    for point in choices.points:
        row, label = _row_at(table, point) if point.part == part else None, _LABELS[point.use]
        if point.text and label is not Label.ENTRY and (row is None or row.is_divided):
            continue  # It says what a column is for, and not what the row is.
        if row:
            examples.by_line[row.line] = label
        # Leaving out one word must not leave out every word.
        if label is Label.ENTRY or 2 * looks[point.look] <= len(table.rows):
            examples.by_look[point.look] = label
    return examples


def in_force(points: list[Point]) -> list[Point]:
    """The strongest first. The words stay where they were, unless something says otherwise."""
    last = [x for x in points[-1:] if x.word and x.text and x.use in (Use.CLUE, Use.NONE)]
    return [*reversed(points), *(x._replace(text=x.word, use=Use.WORD) for x in last)]


def agrees(point: Point, reading: Reading, table: Table) -> bool:
    row = _row_at(table, point)
    if row is None:
        return False
    if row is table.header:
        return point.use is Use.HEADING or not point.text
    if not point.text:
        is_header = point.use is Use.HEADING and row is table.first and row.is_divided
        return row.look == point.look and not (is_header and table.cut.kind == "cells")
    if point.use is Use.CLUE and not row.is_divided:
        # As the rest of the row above, if other such lines can be told from the words.
        above = table.rows[table.rows.index(row) - 1]
        return row is not table.rows[0] and above.look != row.look
    return reading.use_of(row.cells.index(point.text)) is point.use


def _row_at(table: Table, point: Point) -> Row | None:
    """The row with the cell that was pointed at, wherever this cut has put it."""
    rows = [
        x for x in table.rows if (point.text in x.cells if point.text else x.line == point.line)
    ]
    return min(rows, key=lambda row: abs(row.line - point.line), default=None)
