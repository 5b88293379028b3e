"""The word search. Its grids come from the generator."""

from wordsearch_engine.activities.activity import Activity, Content, Copies
from wordsearch_engine.activities.fields import grid_fields, placement_fields
from wordsearch_engine.activities.levels import grid_at_level
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.generator.make import make_puzzle, refusal_for_all
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.translation import tr


def _content(document: Document, wording: Wording) -> Content:
    from wordsearch_engine.activities.wordsearch.content import content  # JSON needs none of it.

    return content(document, wording)


def _fields(document: Document) -> dict[str, object]:
    assert document.puzzle
    grid, bonus = document.puzzle.grid, {entry.word for entry in document.answers if entry.bonus}
    placements = [
        placement_fields(placed, grid) | ({"bonus": True} if placed.word in bonus else {})
        for placed in document.puzzle.placements
    ]
    return {**grid_fields(grid), "placements": placements}


ACTIVITY = Activity(
    tr("Word search"),
    tr("Find the words in a grid of letters."),
    make_puzzle,
    _content,
    _fields,
    at_level=grid_at_level,
    copies=Copies.BY_PUPIL,
    heeds=(
        *("size", "lower_case", "keep_accents", "spell_out_umlauts", "keep_apostrophes"),
        *("directions", "crossings", "shape", "message", "filler", "classic"),
    ),
    shows_clues=lambda document: document.sheet.bank is WordBank.CLUES,
    refusal_for_all=refusal_for_all,
)
