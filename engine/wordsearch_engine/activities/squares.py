"""What a crossword and a word fit share: words that interlock in squares to write in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from wordsearch_engine.activities.activity import Content, Option
from wordsearch_engine.activities.fields import grid_fields, placement_fields
from wordsearch_engine.activities.spelling import spelling_rules
from wordsearch_engine.crossword.numbering import in_reading_order
from wordsearch_engine.crossword.words import Matching, Word
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.entries import choose_entries, language_for, speller
from wordsearch_engine.generator.refusals import NoRoom
from wordsearch_engine.layout.blocks import Body, Cells, MessageAnswer, MessageBlanks, Slot
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Position
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import is_right_to_left
from wordsearch_engine.model.translation import tr

HEEDED = ("size", "lower_case", "keep_accents", "spell_out_umlauts", "keep_apostrophes")
MYSTERY = Option("mystery", tr("Mystery word"))
ACCENTS = Option(
    "accents",
    tr("Accents where words cross"),
    (("match", tr("Must match")), ("ignore", tr("Ignored"))),
)


def matching_for(recipe: Recipe) -> Matching:
    return Matching(ACCENTS.of(recipe) == "ignore", language_for(recipe))


def reads_leftwards(recipe: Recipe) -> bool:
    return is_right_to_left(entry.word for entry in recipe.entries)


def interlocked(recipe: Recipe, report: Report) -> Puzzle:
    """Each activity gets its own grid from a seed, or one sheet would give another away."""
    from wordsearch_engine.crossword.make import Terms, make_crossword

    chosen, mystery = choose_entries(recipe), MYSTERY.of(recipe).strip()
    listed = zip(chosen.entries, chosen.letters, strict=True)
    words = [Word(entry.word, letters) for entry, letters in listed if not entry.bonus]
    terms = Terms(
        size=recipe.size if isinstance(recipe.size, tuple) else None,
        right_to_left=reads_leftwards(recipe),
        matching=matching_for(recipe),
        mystery=Word(mystery, speller(recipe)(mystery)),
        purpose=recipe.activity,
        turn=recipe.turn,
    )
    puzzle = make_crossword(words, recipe.seed, terms, report)
    return replace(puzzle, notices=(*chosen.notices, *puzzle.notices))


def refusal_for_all(refusal: InputError, recipes: Sequence[Recipe], report: Report) -> InputError:
    """A grid is sure to fit the size that it takes when left alone, and any larger."""
    if not isinstance(refusal, NoRoom) or refusal.suggested_size is None:
        return refusal
    grids = [interlocked(replace(recipe, size="auto"), report).grid for recipe in recipes]
    return refusal.suggesting(max(max(grid.rows, grid.columns) for grid in grids))


def first_squares(puzzle: Puzzle) -> set[Position]:
    return {placement.span.start for placement in puzzle.placements}


def with_given(puzzle: Puzzle, squares: Iterable[Position]) -> Puzzle:
    return replace(puzzle, given=tuple(sorted(set(squares))))


def puzzle_of(document: Document) -> Puzzle:
    assert document.puzzle
    return document.puzzle


def square_fields(
    document: Document, by_word: Mapping[str, Mapping[str, object]] | None = None
) -> dict[str, object]:
    """`by_word` adds to what is said of each placement."""
    puzzle = puzzle_of(document)
    placements = [
        {**placement_fields(placed, puzzle.grid), **(by_word[placed.word] if by_word else {})}
        for placed in puzzle.placements
    ]
    extras = {"given": puzzle.given, "mystery": puzzle.message_cells}
    return {**grid_fields(puzzle.grid), "placements": placements, **extras}


def content_around(
    lists: Body,
    slots: Sequence[Slot],
    document: Document,
    wording: Wording,
    *,
    name: str,
    task: str,
    key_lists: Body = (),
) -> Content:
    """The squares, then the lists, then the mystery word."""
    puzzle = puzzle_of(document)
    cells = Cells(
        puzzle.grid,
        message_cells=puzzle.message_cells,
        slots=tuple(slots),
        shown=frozenset(puzzle.given),
    )
    filled = cells._replace(
        key_style=document.sheet.key_style, shown=frozenset(dict(puzzle.grid.letters()))
    )
    question, answer = _mystery(document, wording)
    return Content(
        name,
        task,
        (cells, *lists, *question),
        key=(filled, *key_lists, *answer),
        small_key=(filled, *answer),
        rules=" ".join(spelling_rules(document.answers, document.recipe, wording)),
    )


def _mystery_prompt(document: Document, wording: Wording) -> str:
    squares = puzzle_of(document).message_cells
    in_order = list(squares) == in_reading_order(squares, reads_leftwards(document.recipe))
    return wording["mystery" if in_order else "mystery_muddled"]


def _mystery(document: Document, wording: Wording) -> tuple[Body, Body]:
    message = without_emoji(puzzle_of(document).message)
    if not message:
        return (), ()
    parts = filter(None, map(speller(document.recipe), message.split()))
    blanks = MessageBlanks(_mystery_prompt(document, wording), tuple(map(len, parts)))
    return (blanks,), (MessageAnswer(wording["mystery_key"].format(message=message)),)
