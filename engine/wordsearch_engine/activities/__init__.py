"""The kinds of sheet that a word list can give."""

import importlib

from wordsearch_engine.activities.activity import Activity
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Result
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

NAMES = (
    "wordsearch",
    "crossword",
    "word-fit",
    "scramble",
    "missing-letters",
    "match",
    "gap-fill",
    "abc-order",
    "practice",
    "bingo",
    "cards",
)
"""Each is the ACTIVITY of the module of that name, which is loaded when it is first wanted."""


def activity_named(name: str) -> Activity:
    if name not in NAMES:
        message = tr("This puzzle was made by a newer Wordsearch Studio; update the program.")
        raise InputError("newer_document", message)
    activity: Activity = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").ACTIVITY
    return activity


def make_result(recipe: Recipe, report: Report = unreported) -> Result:
    return activity_named(recipe.activity).make(recipe, report)
