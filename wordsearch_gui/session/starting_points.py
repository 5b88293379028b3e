"""The documents that the window starts from."""

import os
from dataclasses import replace

from PySide6.QtCore import QLocale

from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.edits import with_recipe, with_title
from wordsearch_engine.document.usual import with_usual
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import LANGUAGE_VARIABLE, tr
from wordsearch_engine.storage.shelf import Shelf
from wordsearch_gui.session.preferences import data_folder, preferences
from wordsearch_gui.session.sheet_memory import (
    adopt_first_release_settings,
    remembered_settings,
    usual_name,
    usual_sheet,
)

_SAMPLE_TITLE = tr("The Solar System")
SAMPLE_ENTRIES = (
    Entry(tr("Mercury"), tr("The planet nearest the Sun")),
    Entry(tr("Venus"), tr("The hottest planet")),
    Entry(tr("Earth"), tr("Our home")),
    Entry(tr("Mars"), tr("The red planet")),
    Entry(tr("Jupiter"), tr("The largest planet")),
    Entry(tr("Saturn"), tr("Famous for its rings")),
    Entry(tr("Uranus"), tr("It spins on its side")),
    Entry(tr("Neptune"), tr("The farthest planet")),
    Entry(tr("asteroid"), tr("A lump of rock in space")),
    Entry(tr("comet"), tr("It grows a glowing tail")),
    Entry(tr("orbit"), tr("A path around the Sun")),
    Entry(tr("gravity"), tr("It pulls things together")),
)
_SAMPLE_SEED = 3
_WITH_CLUES = ("de", "es", "fr")
_BLOCKED_KEY = "puzzle/blocked"
_LATIN_SCRIPT_LANGUAGES = ("cs", "da", "de", "es", "fi", "fr", "hu", "it", "nl", "pl", "pt", "sv")


def own_shelf() -> Shelf:
    return Shelf(data_folder() / "my-work")


def first_work() -> Work:
    """The sample is for someone who has yet to print anything, or to choose a usual sheet."""
    adopt_first_release_settings()
    return blank_work() if usual_name() or not own_shelf().is_empty else Work.of(sample_document())


def blank_work() -> Work:
    """No words yet, on the teacher's usual sheets."""
    return with_usual(Work.of(_standard_document()), usual_sheet())


def blank_document() -> Document:
    """A word search with no words yet, in the teacher's usual design."""
    usual = usual_sheet()
    search = Made(usual.design.recipe, sheet=usual.design.sheet)
    return with_usual(Work.of(_standard_document()), usual._replace(sheets=(search,))).document


def _standard_document() -> Document:
    spoken = os.environ.get(LANGUAGE_VARIABLE, QLocale.system().name()).partition("_")[0]
    recipe = Recipe(
        seed=fresh_seed(),
        # Elsewhere the words' script tells the language, but these all share one.
        language=spoken if spoken in _LATIN_SCRIPT_LANGUAGES else "",
        blocked_words=tuple(str(preferences().value(_BLOCKED_KEY, "")).splitlines()),
    )
    # A Spanish class has no use for English clues to its own spelling list.
    sheet = replace(remembered_settings(), clue_language=spoken if spoken in _WITH_CLUES else "")
    return Made(recipe, sheet=sheet)


def sample_document() -> Document:
    blank = _standard_document()
    recipe = replace(blank.recipe, entries=SAMPLE_ENTRIES, seed=_SAMPLE_SEED)
    return Made(recipe, make_puzzle(recipe), sheet=replace(blank.sheet, title=_SAMPLE_TITLE))


def holds_sample(document: Document) -> bool:
    return document.recipe.entries == SAMPLE_ENTRIES and isinstance(document, Made)


def without_words(document: Document) -> Document:
    """The sample's title and seed leave with its words, unless the teacher has changed them."""
    recipe = replace(document.recipe, entries=())
    if holds_sample(document):
        if document.sheet.title == _SAMPLE_TITLE:
            document = with_title(document, "")
        if recipe.seed == _SAMPLE_SEED:
            recipe = replace(recipe, seed=fresh_seed())
    return with_recipe(document, recipe)


def remember_blocked_words(words: tuple[str, ...]) -> None:
    preferences().setValue(_BLOCKED_KEY, "\n".join(words))
