"""What `make` and `book` say of each puzzle."""

from functools import lru_cache

from wordsearch_engine.activities import activity_named
from wordsearch_engine.cli.order_options import pupil_fields
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.library.spelling import likely_slips
from wordsearch_engine.model.puzzle import Entry


def warnings_of(worksheet: Worksheet) -> list[str]:
    recipe = worksheet.document.recipe
    notices = [notice.message for notice in worksheet.result.notices]
    return [*notices, *_slips(recipe.entries, recipe.language)]


@lru_cache(maxsize=8)
def _slips(entries: tuple[Entry, ...], language: str) -> list[str]:
    return [slip.message for slip in likely_slips(entries, language)]


def puzzle_fields(worksheet: Worksheet, list_warnings: list[str]) -> dict[str, object]:
    document = worksheet.document
    return {
        "activity": document.recipe.activity,
        "seed": worksheet.result.seed,
        **pupil_fields(worksheet),
        **activity_named(document.recipe.activity).fields(document),
        "warnings": [*list_warnings, *warnings_of(worksheet)],
    }
