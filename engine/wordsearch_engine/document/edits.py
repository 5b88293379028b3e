"""Changes to a document. Each gives a new one, and keeps the grid whenever it still applies."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from wordsearch_engine.document.document import Document, Made, Opened, searched
from wordsearch_engine.generator.reworking import Reworking, chosen_for
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.limits import MAX_WORDS
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry, Puzzle, Result
from wordsearch_engine.model.recipe import LATEST_ALGORITHM, WORD_SEARCH, Recipe
from wordsearch_engine.play import Progress

_WORKED_IN = (
    "entries",
    "language",
    "keep_accents",
    "lower_case",
    "blocked_words",
    "skip_articles",
    "spell_out_umlauts",
)


def _give_the_same_grid(old: Recipe, new: Recipe) -> bool:
    """Clues never move a word, and a pin holds its word where it already is."""
    if vars(old) | {"entries": new.entries} != vars(new):
        return False
    is_bonus_felt = new.draw is not None or bool(new.message) or new.activity != WORD_SEARCH
    is_easy_felt = new.activity == "practice"  # A test begins with the easy words.

    def words(recipe: Recipe) -> list[tuple[str, bool, bool]]:
        return [
            (entry.word, entry.bonus and is_bonus_felt, entry.easy and is_easy_felt)
            for entry in recipe.entries
        ]

    return words(old) == words(new)


def with_recipe(document: Document, recipe: Recipe) -> Document:
    """A generated grid is dropped, to be made again; an opened one is solved again."""
    if _give_the_same_grid(document.recipe, recipe):
        return replace(document, recipe=recipe)
    if isinstance(document, Opened) and document.puzzle:
        words = [entry.word for entry in recipe.entries]
        found = tuple(placed for placed in document.progress.found if placed.word in words)
        recipe, puzzle = searched(document.puzzle.grid, recipe)
        progress = Progress(found, seconds=document.progress.seconds)
        return replace(document, recipe=recipe, result=puzzle, progress=progress)
    if reworked := _worked_in(document, recipe):
        return with_grid_reworked(document, recipe, reworked)
    return without_grid(replace(document, recipe=recipe))


def without_grid(document: Document) -> Document:
    """To be made again from its recipe. Of any editing by hand, only the pins remain.

    An old algorithm is kept only to print what it made before.
    """
    recipe = replace(document.recipe, algorithm=max(document.recipe.algorithm, LATEST_ALGORITHM))
    return replace(document, recipe=recipe, result=None, progress=Progress())


def with_grid_reworked(document: Document, recipe: Recipe, puzzle: Puzzle) -> Document:
    return with_result(replace(document, recipe=recipe, progress=Progress()), puzzle)


def _worked_in(document: Document, recipe: Recipe) -> Puzzle | None:
    """A grid that was edited by hand takes a change of words or spelling as it stands."""
    old = document.puzzle
    if old is None or not old.by_hand or recipe.classic:
        return None
    unchanged = {name: getattr(document.recipe, name) for name in _WORKED_IN}
    if replace(recipe, **unchanged) != document.recipe:
        return None
    places = {placed.word: placed.span for placed in old.placements}
    words = [entry.word for entry in chosen_for(recipe, old).entries]
    added = sum(word not in places for word in words)
    if not 0 < len(words) <= MAX_WORDS or added > max(1, len(words) - added):
        return None  # It is another list.
    reworking = Reworking(recipe, old)
    puzzle = reworking.in_place()
    if puzzle is None and recipe.shape is None and not isinstance(recipe.size, tuple):
        puzzle = reworking.enlarged()
    if puzzle is None and (puzzle := reworking.moving_a_few()):
        moved = sum(places.get(p.word, p.span) != p.span for p in puzzle.placements)
        notice = [Notice.of("made_room", count=moved)] if moved else []
        puzzle = replace(puzzle, notices=(*puzzle.notices, *notice))
    return puzzle


def with_entries(document: Document, entries: Sequence[Entry]) -> Document:
    return with_recipe(document, replace(document.recipe, entries=tuple(entries)))


def with_changed_entries(
    document: Document, rows: Collection[int], change: Callable[[Entry], Entry]
) -> Document:
    entries = enumerate(document.recipe.entries)
    return with_entries(document, [change(e) if row in rows else e for row, e in entries])


def without_entries(document: Document, rows: Collection[int]) -> Document:
    entries = enumerate(document.recipe.entries)
    return with_entries(document, [entry for row, entry in entries if row not in rows])


def with_pins(document: Document, rows: Collection[int], pinned: bool) -> Document:
    placements = document.puzzle.placements if document.puzzle and pinned else ()
    spans = {placement.word: placement.span for placement in placements}
    return with_changed_entries(document, rows, lambda e: replace(e, pin=spans.get(e.word)))


def with_result(document: Document, result: Result) -> Document:
    """Give a recipe what was made from it. A pin that could not be kept follows its word."""
    pinned = [row for row, entry in enumerate(document.recipe.entries) if entry.pin]
    document = replace(document, result=result)
    return with_pins(document, pinned, pinned=True) if pinned else document


def with_title(document: Document, title: str) -> Document:
    return replace(document, sheet=replace(document.sheet, title=title))


def with_own_grid(document: Document, seed: int) -> Document:
    """Leave an opened grid behind, and make a new one from its words."""
    recipe = replace(document.recipe, size="auto", seed=seed, algorithm=LATEST_ALGORITHM)
    return Made(recipe, sheet=document.sheet, unknown=document.unknown)


def with_grid_kept(document: Document) -> Document:
    """The same puzzle, in whose grid any other words are looked for as it stands."""
    if isinstance(document, Opened) or document.puzzle is None:
        return document
    return Opened(**vars(document))


def with_corrections(document: Document, draft: Draft) -> Document:
    """An opened puzzle as corrected. Play starts again, since the letters may have changed."""
    recipe, puzzle = searched(draft.grid, replace(document.recipe, entries=draft.entries))
    return Opened(
        sheet=replace(document.sheet, title=draft.title),
        unknown=document.unknown,
        recipe=recipe,
        result=puzzle,
        picture=draft.picture,
    )
