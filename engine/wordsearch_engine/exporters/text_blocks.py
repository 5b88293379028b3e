"""A sheet's blocks as rows of plain text, showing just what its page shows."""

from itertools import repeat, zip_longest

from wordsearch_engine.layout.blocks import (
    GAP,
    Body,
    Cards,
    Cells,
    Item,
    Items,
    MessageBlanks,
    Pairs,
)
from wordsearch_engine.layout.printable import underscores
from wordsearch_engine.model.grid import ABSENT

Rows = list[list[str]]


def paragraphs_of(body: Body) -> list[Rows]:
    """The rows of each block, each a list of cells."""
    paragraphs = []
    for block in body:
        match block:
            case Cells():
                rows = _squares(block)
            case Items():
                rows = [[block.heading]] * bool(block.heading) + [[_line(i)] for i in block.items]
            case Pairs():
                sides = zip(block.left, block.labels or repeat(""), block.right, strict=False)
                rows = [[_line(a), f"{label} {_line(b)}".strip()] for a, label, b in sides]
            case Cards():
                rows = _cards(block)
            case MessageBlanks():
                rows = [[block.prompt], [underscores(block.blanks)]]
            case _:
                rows = [[block.text]]
        paragraphs.append(rows)
    return paragraphs


def _squares(block: Cells) -> Rows:
    numbers = {slot.span.start: str(slot.number) for slot in block.slots if slot.number}

    def shown(row: int, column: int) -> str:
        letter = block.grid.at((row, column))
        if not letter or not block.slots:
            return letter or ABSENT
        return numbers.get((row, column), "") + (letter if (row, column) in block.shown else "_")

    return [[shown(r, c) for c in range(block.grid.columns)] for r in range(block.grid.rows)]


def _cards(block: Cards) -> Rows:
    fronts = list(map(_line, block.fronts))
    if block.columns:
        return [fronts[at : at + block.columns] for at in range(0, len(fronts), block.columns)]
    return [list(sides) for sides in zip_longest(fronts, map(_line, block.backs), fillvalue="")]


def _line(item: Item) -> str:
    number = "" if item.number is None else f"{item.number}."
    picture = item.picture if isinstance(item.picture, str) and not item.text else ""
    line = "" if GAP in item.text else "_" * item.writing_room
    letters = " ".join(letter or "_" for letter in item.letters)
    parts = (number, picture, item.text, underscores(item.blanks), letters, line)
    return " ".join(filter(None, parts))
