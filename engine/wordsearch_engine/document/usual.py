"""A usual sheet: a design and a pack, without words, from which new work starts."""

from dataclasses import replace
from typing import Any, NamedTuple

from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.edits import with_recipe
from wordsearch_engine.document.sheet_settings import KeyPlace
from wordsearch_engine.document.word_list import OF_THE_LIST, WordList, following
from wordsearch_engine.document.work import Design, Work, shared_fields
from wordsearch_engine.model.recipe import Recipe


class Usual(NamedTuple):
    name: str
    sheets: tuple[Document, ...]

    @property
    def design(self) -> Design:
        searches = (sheet for sheet in self.sheets if sheet.is_word_search)
        return Design.of(next(searches, self.sheets[0]))


def usual_of(work: Work, name: str = "") -> Usual:
    """The current list's sheets, less all that belongs to its words."""
    return Usual(name, tuple(map(_without_words, work.word_list.sheets)))


def _without_words(document: Document) -> Made:
    options = _options(document.recipe)
    if not isinstance(document, Made):
        del options["size"]  # It is a fact about that grid, and no choice.
    sheet = replace(document.sheet, title="", instructions="")
    if sheet.key is KeyPlace.ONLY:  # Nobody wants keys and no sheets, week after week.
        sheet = replace(sheet, key=KeyPlace.APPENDED)
    return Made(Recipe(**options), sheet=sheet)


def _options(recipe: Recipe) -> dict[str, Any]:
    shared = {n: value for n, value in shared_fields(recipe).items() if n not in OF_THE_LIST}
    return shared | {"activity": recipe.activity, "options": recipe.options}


def with_usual(work: Work, usual: Usual) -> Work:
    """A single list's words on the usual sheets. A grid that cannot be made again is kept."""
    spare, sheets = list(work.documents), list[Document]()
    for model in usual.sheets:
        activity = model.recipe.activity
        if same := next((sheet for sheet in spare if sheet.recipe.activity == activity), None):
            spare.remove(same)
            sheets.append(_restyled(same, model))
        else:
            seeds = [sheet.recipe.seed + 1 for sheet in sheets if sheet.recipe.activity == activity]
            recipe = replace(model.recipe, seed=max(seeds, default=work.document.recipe.seed))
            sheets.append(following(replace(model, recipe=recipe), work.document))
    look = replace(usual.sheets[0], sheet=usual.design.sheet)
    sheets += [_restyled(sheet, look) for sheet in spare if _is_irreplaceable(sheet)]
    return replace(work, lists=(WordList(tuple(sheets)),), design=usual.design, current=0)


def _restyled(document: Document, model: Document) -> Document:
    own = document.sheet
    sheet = replace(model.sheet, title=own.title, instructions=own.instructions)
    document = replace(document, sheet=sheet)
    if _is_irreplaceable(document):
        return document
    return with_recipe(document, replace(document.recipe, **_options(model.recipe)))


def _is_irreplaceable(document: Document) -> bool:
    return document.is_hand_made or not isinstance(document, Made)
