"""A saved key is trusted only as far as its grid bears it out."""

from dataclasses import replace

from wordsearch_engine.document.document import Document, Opened, scan_of
from wordsearch_engine.generator.entries import speller, word_speller
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Exercise, Placement
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import Letters, fold_loosely
from wordsearch_engine.play import Progress, word_along
from wordsearch_engine.solver.report import solve


def with_true_key(document: Document) -> Document:
    """The same document if its grid spells every answer. Otherwise its words are sought afresh,
    as in a grid from elsewhere, and whatever is absent is reported as absent.

    Raises ValueError if an answer lies outside the grid.
    """
    puzzle, progress, recipe = document.puzzle, document.progress, document.recipe
    if not document.is_word_search:
        return document if _answers_its_list(document) else replace(document, result=None)
    if puzzle is None:
        return replace(document, result=None)
    grid, spell_word = puzzle.grid, word_speller(recipe)
    played = [*progress.found, *([progress.hint.placement] if progress.hint else [])]
    ends = [end for p in (*puzzle.placements, *played) for end in (p.span.start, p.span.end)]
    if not all(map(grid.at, (*ends, *puzzle.message_cells))):
        raise ValueError("an answer lies outside the grid")

    def is_true(placed: Placement) -> bool:
        letters = grid.read(placed.span)
        if not all(letters):
            return False
        return _are_alike(letters, spell_word(placed.word)) or _is_found(grid, placed, recipe)

    message = tuple(grid.at(cell) or "" for cell in puzzle.message_cells)
    if not _are_alike(message, speller(recipe)(puzzle.message)):
        puzzle = replace(puzzle, message="", message_cells=())
    if not all(map(is_true, played)):
        progress = Progress(seconds=progress.seconds)
    if all(map(is_true, puzzle.placements)):
        return replace(document, result=puzzle, progress=progress)
    solved = solve(grid, document.sought_words, recipe.language, recipe.word_form)
    return Opened(recipe, solved, document.sheet, Progress(), document.unknown, scan_of(document))


def _answers_its_list(document: Document) -> bool:
    """Whatever does not is made again from its seed."""
    result, listed = document.result, {entry.word for entry in document.recipe.entries}
    if isinstance(result, Exercise):
        return result.words <= listed and set(result.choices) <= {"", *result.words}
    if result is None or not result.words <= listed:
        return False
    spell, grid = word_speller(document.recipe), result.grid
    is_spelled = (_are_alike(grid.read(p.span), spell(p.word)) for p in result.placements)
    return all(is_spelled) and all(map(grid.at, (*result.given, *result.message_cells)))


def _are_alike(read: Letters, wanted: Letters) -> bool:
    return read == wanted or "".join(map(fold_loosely, read)) == "".join(map(fold_loosely, wanted))


def _is_found(grid: Grid, placed: Placement, recipe: Recipe) -> bool:
    found = word_along(grid, placed.span, [placed.word], recipe.language, recipe.word_form)
    return found is not None
