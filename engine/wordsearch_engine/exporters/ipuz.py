"""A word search or a crossword in ipuz, the open format for exchanging puzzles."""

import html
import json

from wordsearch_engine.activities import activity_named
from wordsearch_engine.document.document import Document
from wordsearch_engine.exporters.plain import contents
from wordsearch_engine.layout.blocks import Cells, Item, Items, ListKind, MessageBlanks, cells_in
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction, Position
from wordsearch_engine.model.plain_format import IPUZ_ENTRIES, IPUZ_KIND
from wordsearch_engine.model.translation import tr

_CROSSWORD_KIND = "http://ipuz.org/crossword#1"
_BLOCK = "#"
_UNNUMBERED = 0

Fields = dict[str, object]


def to_ipuz(document: Document) -> bytes:
    own = _word_search(document) if document.is_word_search else _crossword(document)
    title, puzzle, _ = contents(document)
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": [IPUZ_KIND if document.is_word_search else _CROSSWORD_KIND],
        "origin": "Wordsearch Studio",
        "title": _as_html(title),
        "dimensions": {"width": puzzle.grid.columns, "height": puzzle.grid.rows},
        **own,
    }
    return (json.dumps(fields, ensure_ascii=False) + "\n").encode(errors="replace")


def _word_search(document: Document) -> Fields:
    """Spellings and clues, which ipuz lacks, are an extension.

    Cells are [column, row]. The standard does not say where they start; Puzzazz and libipuz
    count from 0.
    """
    _, puzzle, entries = contents(document)
    solution: Fields = {}
    for placement in puzzle.placements:
        cells = [[column, row] for row, column in placement.span.positions]
        solution.setdefault("".join(puzzle.grid.read(placement.span)), {"cells": cells})
    return {
        "puzzle": puzzle.grid.cells,
        "solution": solution,
        IPUZ_ENTRIES: [{"word": e.word, "clue": e.clue, "bonus": e.bonus} for e in entries],
    }


def _crossword(document: Document) -> Fields:
    from wordsearch_engine.handouts.sheets import sheet_for

    sheet = sheet_for(document)
    cells = cells_in(sheet.body)
    if not cells or not any(slot.number for slot in cells.slots):
        message = tr(
            "An ipuz file holds a word search or a crossword, and not “{activity}”; save this "
            "sheet as PDF, Word or a web page.",
            activity=activity_named(document.recipe.activity).label,
        )
        raise InputError("unsupported_format", message)
    asked = {
        item.answer: item
        for block in sheet.body
        if isinstance(block, Items) and block.kind is ListKind.CLUES
        for item in block.items
    }
    clues: dict[str, list[object]] = {"Across": [], "Down": []}
    for slot in cells.slots:
        way = "Down" if slot.span.direction is Direction.S else "Across"
        clues[way].append([slot.number, _clue(asked[slot.word])])
    prompts = [block.prompt for block in sheet.body if isinstance(block, MessageBlanks)]
    mystery = "".join(cells.grid.at(square) or "" for square in cells.message_cells)
    rows = _in_ipuz_order(cells)
    return {
        "intro": _as_html(" ".join([sheet.instruction, *prompts])),
        "puzzle": [[_square(cells, square) for square in row] for row in rows],
        "solution": [[cells.grid.at(square) or _BLOCK for square in row] for row in rows],
        "clues": {way: own for way, own in clues.items() if own},
        **({"answer": mystery} if mystery else {}),
    }


def _in_ipuz_order(cells: Cells) -> list[list[Position]]:
    """Its Across always runs rightwards, so a right-to-left grid is mirrored."""
    is_mirrored = any(slot.span.direction is Direction.W for slot in cells.slots)
    columns = range(cells.grid.columns)[:: -1 if is_mirrored else 1]
    return [[(row, column) for column in columns] for row in range(cells.grid.rows)]


def _square(cells: Cells, square: Position) -> object:
    letter = cells.grid.at(square)
    if letter is None:
        return _BLOCK
    number = next((s.number for s in cells.slots if s.span.start == square), _UNNUMBERED)
    details: Fields = {"value": letter} if square in cells.shown else {}
    if square in cells.message_cells:
        details["style"] = {"highlight": True}
    return {"cell": number, **details} if details else number


def _clue(item: Item) -> str:
    """A drawing goes as the emoji that it stands for, since few programs show a clue's image."""
    emoji = item.picture if isinstance(item.picture, str) and not item.picture.isascii() else ""
    if item.picture and not emoji and item.text[:1] in ("", "("):  # At most a length.
        message = tr(
            "The clue for “{word}” is a picture, which an ipuz file cannot hold; give the word a "
            "clue in words, and show that.",
            word=item.answer,
        )
        raise InputError("unsupported_format", message, item.answer)
    return _as_html(f"{emoji} {item.text}".strip())


def _as_html(text: str) -> str:
    return html.escape(text, quote=False)
