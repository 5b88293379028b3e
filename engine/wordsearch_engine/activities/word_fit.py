"""A word fit: a crossword's squares with no clues, which the listed words fill in one way only."""

from itertools import groupby

from wordsearch_engine.activities.activity import Activity, Content, Copies, gives_help
from wordsearch_engine.activities.squares import (
    ACCENTS,
    HEEDED,
    MYSTERY,
    content_around,
    first_squares,
    interlocked,
    matching_for,
    puzzle_of,
    refusal_for_all,
    square_fields,
    with_given,
)
from wordsearch_engine.activities.words import entries_for, shown_pictures, shown_word
from wordsearch_engine.crossword.word_fit import letters_to_give
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.entries import word_speller
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.blocks import Item, Items, ListKind, Slot
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr


def _make(recipe: Recipe, report: Report) -> Puzzle:
    puzzle, spell = interlocked(recipe, report), word_speller(recipe)
    spans = [placement.span for placement in puzzle.placements]
    words = [spell(placement.word) for placement in puzzle.placements]
    matching = matching_for(recipe)
    given = letters_to_give(words, spans, matching, recipe.seed, puzzle.message_cells, report)
    if recipe.level is Level.STARTER:
        given += first_squares(puzzle)
    elif gives_help(recipe) and len(spans) > 1:
        given += max(spans, key=lambda span: span.length).positions
    return with_given(puzzle, given)


def _content(document: Document, wording: Wording) -> Content:
    placements = puzzle_of(document).placements
    lengths = {placement.word: placement.span.length for placement in placements}
    words = sorted(lengths, key=lambda w: (lengths[w], alphabetical_key(w, document.language)))
    pictures = shown_pictures(entries_for(words, document), document)
    items = [
        Item(shown_word(word), picture=picture, answer=word)
        for word, picture in zip(words, pictures, strict=True)
    ]
    lists = tuple(
        Items(wording["letter_count"].format(count=length), tuple(alike), ListKind.WORDS)
        for length, alike in groupby(items, key=lambda item: lengths[item.answer])
    )
    slots = [Slot(placement.word, placement.span) for placement in placements]
    return content_around(
        lists, slots, document, wording, name=wording["word_fit"], task=wording["word_fit_task"]
    )


ACTIVITY = Activity(
    tr("Word fit"),
    tr("Fit the words into the squares by their lengths. There is only one way."),
    _make,
    _content,
    square_fields,
    (MYSTERY, ACCENTS),
    copies=Copies.BY_PUPIL,
    heeds=HEEDED,
    refusal_for_all=refusal_for_all,
)
