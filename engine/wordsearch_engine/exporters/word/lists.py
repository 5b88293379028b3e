"""Items, pairs and cards as tables, with the rows and columns that the layout gave them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from wordsearch_engine.exporters.word.drawings import Drawings
from wordsearch_engine.exporters.word.entries import EntryColumn
from wordsearch_engine.exporters.word.flow import side_by_side
from wordsearch_engine.exporters.word.paragraphs import LEAST_SPACE, Paragraphs
from wordsearch_engine.exporters.word.tables import Frame, Piece, Row, border, table_in
from wordsearch_engine.layout.blocks import Cards, Items
from wordsearch_engine.layout.page import Box, Line, Mark, Part, enclosing
from wordsearch_engine.layout.stage import is_strip

HEADING_STYLE = "heading 1"
_SAME_PLACE = 0.5
"""In points."""


@dataclass(frozen=True)
class Lists:
    paragraphs: Paragraphs
    drawings: Drawings
    style_of: Callable[[Part], str]
    art: Sequence[Mark]
    """Its lines between the rows and columns of handwriting become borders."""

    def pieces(self, parts: Sequence[Part], within: Box) -> list[Piece]:
        frame = Frame(within, self.paragraphs.right_to_left)
        pieces = []
        for in_strip, run in groupby(parts, is_in_strip):
            own = list(run)
            if [part for part in own if part.item is None] == own[:1]:  # One heading for them all.
                pieces.append(self.paragraphs.text(HEADING_STYLE, own.pop(0).marks, within))
            if in_strip:  # Its rows have no columns in common.
                rows = _grouped(own, lambda part: part.row)
                pieces += [self._table(row, frame, spare=LEAST_SPACE) for row in rows]
            elif own and _rows_line_up(own):
                pieces.append(self._table(own, frame))
            elif own:
                pieces.append(self._loose_columns(own, frame))
        return pieces

    def _loose_columns(self, parts: Sequence[Part], frame: Frame) -> Piece:
        """Entries of unequal height, such as clues, have a table for each column."""
        columns, edges = _columns(parts, frame)
        frames = (Frame(frame.place(*ends, 0, 0), frame.mirrored) for ends in pairwise(edges))
        sides = [[self._table(*each)] for each in zip(columns, frames, strict=True)]
        return side_by_side(self.paragraphs, frame, edges, sides)

    def _table(self, parts: Sequence[Part], frame: Frame, spare: float = 0) -> Piece:
        """`spare` is height given up, to part it from the next table."""
        listed, ends = _columns(parts, frame)
        columns = {
            own[0].column: EntryColumn(self.paragraphs, self.drawings, frame, own, end)
            for own, end in zip(listed, ends[1:], strict=True)
        }
        in_rows = _rows(parts)
        levels = _levels([enclosing(part.box for part in own) for own in in_rows])
        levels[-1] -= spare
        block = parts[0].block
        # A card that grew would no longer match its frame or its back.
        may_grow = not isinstance(block, Cards)
        is_ruled = isinstance(block, Items) and block.handwriting is not None
        rules = [mark for mark in self.art if is_ruled and isinstance(mark, Line)]
        rows = []
        for own, (top, bottom) in zip(in_rows, pairwise(levels), strict=True):
            by_column = {part.column: part for part in own}
            under = _rule_along(rules, 1, bottom)
            inner_bottom = bottom - (under.weight if under else 0)
            cells = []
            for number, column in columns.items():
                part = by_column.get(number)
                style = self.style_of(part) if part and part.item else HEADING_STYLE
                below = border("bottom", under.weight, under.colour) if under else ""
                first, *rest = column.cells(part, style, top, inner_bottom)
                x = frame.place(column.edges[0], column.edges[0], 0, 0).left
                before = _rule_along(rules, 0, x)
                beside = border("left", before.weight, before.colour) if before else ""
                cells.append(first._replace(borders=beside + below))
                cells += [cell._replace(borders=below) for cell in rest]
            rows.append(Row(cells, bottom - top, may_grow))
        edges = [*(edge for column in columns.values() for edge in column.edges[:-1]), ends[-1]]
        box = frame.place(edges[0], edges[-1], levels[0], levels[-1])
        return Piece(box, table_in(frame, edges, rows, self.paragraphs.empty))


def _rule_along(rules: Sequence[Line], axis: int, place: float) -> Line | None:
    for rule in rules:
        if max(abs(rule.start[axis] - place), abs(rule.end[axis] - place)) < _SAME_PLACE:
            return rule
    return None


def is_in_strip(part: Part) -> bool:
    return part.block is not None and is_strip(part.block)


def _grouped(parts: Sequence[Part], key: Callable[[Part], Hashable]) -> list[list[Part]]:
    groups = defaultdict(list)
    for part in parts:
        groups[key(part)].append(part)
    return list(groups.values())


def _rows(parts: Sequence[Part]) -> list[list[Part]]:
    rows = _grouped(parts, lambda part: (part.row, part.role))
    return sorted(rows, key=lambda row: (row[0].row, row[0].item is not None))


def _columns(parts: Sequence[Part], frame: Frame) -> tuple[list[list[Part]], list[float]]:
    """With their edges. Each takes in the gutter that follows it."""
    columns = sorted(_grouped(parts, lambda part: part.column), key=lambda own: own[0].column)
    starts = [min(frame.start(part.box) for part in own) for own in columns]
    end = max(frame.end(part.box) for part in columns[-1])
    return columns, [*starts, end if isinstance(parts[0].block, Cards) else end + LEAST_SPACE]


def _rows_line_up(parts: Sequence[Part]) -> bool:
    boxes = [enclosing(part.box for part in row) for row in _rows(parts)]
    return all(upper.bottom < lower.top + _SAME_PLACE for upper, lower in pairwise(boxes))


def _levels(rows: Sequence[Box]) -> list[float]:
    """The edges of rows that touch, each having a share of the gaps."""
    gap = min((lower.top - upper.bottom for upper, lower in pairwise(rows)), default=0)
    return [*(row.top - gap / 2 for row in rows), rows[-1].bottom + gap / 2]
