"""What the command's JSON says of a result."""

from collections.abc import Sequence

from wordsearch_engine.activities.words import exercise_of
from wordsearch_engine.document.document import Document
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Placement


def grid_fields(grid: Grid) -> dict[str, object]:
    return {"grid": grid.text_rows(), "cells": grid.cells}


def placement_fields(placement: Placement, grid: Grid) -> dict[str, object]:
    span = placement.span
    return {
        "word": placement.word,
        "letters": grid.read(span),
        "row": span.row,
        "column": span.column,
        "direction": span.direction,
    }


def exercise_fields(document: Document, prompts: Sequence[str] = ()) -> dict[str, object]:
    """`prompts` are those that were worked out at printing, in place of the items' own."""
    exercise = exercise_of(document)
    items = zip(exercise.items, prompts or [item.prompt for item in exercise.items], strict=True)
    fields: dict[str, object] = {"items": [{"word": i.word, "prompt": text} for i, text in items]}
    return fields | ({"choices": exercise.choices} if exercise.choices else {})
