"""A puzzle in ipuz, the open format for exchanging puzzles."""

import html
import json

from wordsearch_engine.document.document import Document
from wordsearch_engine.exporters.plain import contents
from wordsearch_engine.model.plain_format import IPUZ_ENTRIES, IPUZ_KIND


def to_ipuz(document: Document) -> bytes:
    """Cells are [column, row] from 1. Spellings and clues, which ipuz lacks, are an extension."""
    title, puzzle, entries = contents(document)
    grid = puzzle.grid
    solution: dict[str, object] = {}
    for placement in puzzle.placements:
        cells = [[column + 1, row + 1] for row, column in placement.span.positions]
        solution.setdefault("".join(grid.read(placement.span)), {"cells": cells})
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": [IPUZ_KIND],
        "origin": "Wordsearch Studio",
        "title": html.escape(title, quote=False),
        "dimensions": {"width": grid.columns, "height": grid.rows},
        "puzzle": grid.cells,
        "solution": solution,
        IPUZ_ENTRIES: [{"word": e.word, "clue": e.clue, "bonus": e.bonus} for e in entries],
    }
    return (json.dumps(fields, ensure_ascii=False) + "\n").encode(errors="replace")
