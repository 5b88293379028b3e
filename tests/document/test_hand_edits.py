from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute_force import cells_along, letters_at
from generator.helpers import broken_guarantees, leftover
from wordsearch_engine import InputError
from wordsearch_engine.document import edits
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.hand_edits import (
    Lifted,
    marked_faults,
    with_fault_mended,
    with_letter_typed,
    with_word_moved,
)
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Crossings, MessageFit, Recipe
from wordsearch_engine.storage.saved_work import dumps, loads

WORDS = ["cow", "pig", "sheep", "goat", "horse", "duck", "chicken", "goose"]
E, S = Direction.E, Direction.S


def made(words=WORDS, **options):
    recipe = Recipe(tuple(map(Entry, words)), **options)
    return Made(recipe, make_puzzle(recipe))


def places(document):
    return {placed.word: placed.span for placed in document.puzzle.placements}


def moved(before, after):
    return {word for word, span in places(before).items() if places(after).get(word, span) != span}


def filler(document):
    used = {cell for span in places(document).values() for cell in span.positions}
    return {cell: x for cell, x in document.puzzle.grid.letters() if cell not in used}


def free_run(document, length):
    free = filler(document)
    runs = (Span(*cell, E, length) for cell in free)
    return next(run for run in runs if all(cell in free for cell in run.positions))


def typed(document, span, text):
    for cell, letter in zip(span.positions, text, strict=True):
        document = with_letter_typed(document, cell, letter)
    return document


def by_hand(document):
    return typed(document, free_run(document, 1), "7")


def with_word(document, word):
    return edits.with_entries(document, [*document.recipe.entries, Entry(word)])


def respelled(document, row, word):
    return edits.with_changed_entries(document, [row], lambda _: Entry(word))


def test_a_moved_word_is_pinned_and_only_the_words_in_its_way_move():
    before = made(size=(12, 12))
    onto = replace(places(before)["chicken"], length=3)
    in_the_way = Lifted(before, "cow").in_the_way(onto)
    after = with_word_moved(before, "cow", onto)
    assert "chicken" in in_the_way
    assert moved(before, after) == {"cow", *in_the_way}
    assert [entry.pin for entry in after.recipe.entries if entry.pin] == [onto]
    assert not broken_guarantees(after.puzzle)
    changed = [cell for cell, x in filler(before).items() if filler(after).get(cell, x) != x]
    assert len(changed) <= 2


def test_a_word_cannot_leave_the_grid_or_push_a_pinned_one():
    document = edits.with_pins(made(), [WORDS.index("chicken")], pinned=True)
    with pytest.raises(InputError, match="off the grid"):
        with_word_moved(document, "cow", Span(0, 1, Direction.W, 3))
    with pytest.raises(InputError, match="“chicken” is pinned"):
        with_word_moved(document, "cow", replace(places(document)["chicken"], length=3))


def test_the_free_places_are_those_where_nothing_else_moves():
    document = made(size=(8, 8))
    lifted = Lifted(document, "goat")
    free = lifted.free_starts(S)
    assert free
    for start in [(row, column) for row in range(5) for column in range(8)]:
        with suppress(InputError):
            after = with_word_moved(document, "goat", lifted.span_at(start, S), patient=False)
            assert (after is not None and moved(document, after) <= {"goat"}) == (start in free)


def test_a_move_that_leaves_no_room_is_refused():
    document = made(["abc", "def", "ghi"], size=(3, 3))
    with pytest.raises(InputError, match="no room"):
        with_word_moved(document, "abc", Span(0, 0, Direction.SE, 3))


def test_typing_changes_one_filler_letter_and_nothing_else():
    before = made(lower_case=True)
    cell = free_run(before, 1).start
    after = with_letter_typed(before, cell, "Ñ")
    assert after.puzzle.grid == before.puzzle.grid.with_cell(cell, "ñ")
    with pytest.raises(InputError, match="part of “cow”"):
        with_letter_typed(before, places(before)["cow"].start, "x")
    with pytest.raises(InputError, match="one letter"):
        with_letter_typed(before, cell, "?")


@pytest.mark.parametrize(("text", "code"), [("wtf", "rude_by_hand"), ("pig", "copy_by_hand")])
def test_what_the_teacher_spells_is_marked_until_it_is_mended(text, code):
    clean = made(size=(12, 12))
    run = free_run(clean, 3)
    document = with_word(typed(clean, run, text), "hen")
    assert {span: notice.code for span, notice in marked_faults(document).items()} == {run: code}
    assert marked_faults(loads(dumps(Work.of(document))).document) == marked_faults(document)
    mended = with_fault_mended(document, run)
    assert not broken_guarantees(mended.puzzle)
    assert not mended.puzzle.notices
    assert len(filler(mended).items() - filler(document).items()) == 1


def test_a_mend_spares_the_typed_letter_when_another_will_do():
    document = made(["cat"], size=(5, 5), filler="a")
    run = free_run(document, 3)
    document = typed(typed(document, replace(run, length=1), "c"), Span(*run.end, E, 1), "t")
    document = replace(document, recipe=replace(document.recipe, filler="z"))
    assert with_fault_mended(document, run).puzzle.grid.read(run) == tuple("CZT")


def test_a_fault_that_only_words_spell_is_mended_by_moving_one():
    document = made(["now", "tfoo"], size=(8, 8))
    document = with_word_moved(document, "now", Span(0, 0, E, 3))
    document = with_word_moved(document, "tfoo", Span(0, 3, E, 4))
    (fault,) = marked_faults(document)
    mended = with_fault_mended(document, fault)
    assert not broken_guarantees(mended.puzzle)
    assert {entry.word: entry.pin for entry in mended.recipe.entries} == places(mended)


@pytest.mark.parametrize(
    "options", [{}, {"draw": 5}, {"message": "Well done", "message_fit": MessageFit.FIRST}]
)
@pytest.mark.parametrize(
    "change",
    [
        lambda document: with_word(document, "llama"),
        lambda document: with_word(document, "hippopotamuses"),
        lambda document: edits.without_entries(document, [2]),
        lambda document: respelled(document, 2, "sheap"),
        lambda document: edits.with_recipe(document, replace(document.recipe, lower_case=True)),
    ],
)
def test_a_change_to_the_list_leaves_the_other_words_where_they_are(change, options):
    plain = made(**options)
    before = typed(plain, Span(*list(filler(plain))[-1], E, 1), "7")
    after = change(before)
    assert not moved(before, after)
    assert not broken_guarantees(after.puzzle)
    assert "7" in leftover(after.puzzle)
    assert change(plain).puzzle is None


def test_a_respelled_word_keeps_its_place():
    before = by_hand(made(crossings=Crossings.OFF))
    assert places(respelled(before, 2, "sheap"))["sheap"] == places(before)["sheep"]


def test_another_list_or_a_shuffle_makes_a_new_grid():
    document = by_hand(made())
    assert edits.with_entries(document, [Entry("sun"), Entry("moon")]).puzzle is None
    assert edits.with_entries(document, []).puzzle is None
    assert edits.with_recipe(document, replace(document.recipe, seed=9)).puzzle is None


def test_a_word_that_was_not_drawn_joins_the_others_when_it_is_placed():
    before = made(draw=3, size=(12, 12))
    word = next(word for word in WORDS if word not in places(before))
    after = with_word_moved(before, word, free_run(before, len(word)))
    assert set(places(after)) == {*places(before), word}


RECIPES = [
    {},
    {"size": (7, 7)},
    {"message": "Old MacDonald", "crossings": Crossings.OFF, "message_fit": MessageFit.FIRST},
    {"message": "Old MacDonald", "message_fit": MessageFit.BEST},
    {"shape": named_shape("heart"), "size": (11, 11), "draw": 5},
]
EDITS = st.tuples(
    st.sampled_from(["move", "move", "type", "type", "add", "remove", "respell", "mend"]),
    st.integers(0, 99),
    st.tuples(st.integers(0, 7), st.integers(0, 7)),
    st.sampled_from(Direction),
    st.sampled_from(["co", "owl", "go", "ass", "goats", "pig", "x", "grasshopper"]),
)


def edited(document, kind, number, cell, direction, text):
    row = number % len(document.recipe.entries)
    word = document.recipe.entries[row].word
    faults = list(marked_faults(document))
    if kind == "move":
        return with_word_moved(document, word, Span(*cell, direction, len(word)))
    if kind == "type":
        for position, letter in zip(cells_along(*cell, direction, 3), text, strict=False):
            with suppress(InputError):
                document = with_letter_typed(document, position, letter)
        return document
    if kind == "mend":
        return with_fault_mended(document, faults[0]) if faults else document
    if kind == "remove":
        return edits.without_entries(document, [row])
    return with_word(document, text) if kind == "add" else respelled(document, row, text)


@settings(max_examples=40)
@given(st.sampled_from(RECIPES), st.integers(0, 3), st.lists(EDITS, min_size=3, max_size=7))
def test_any_sequence_of_hand_edits_leaves_a_true_key(options, seed, steps):
    document = made(seed=seed, **options)
    for step in steps:
        with suppress(InputError):
            changed = edited(document, *step)
            document = changed if changed.puzzle else document
        puzzle, recipe = document.puzzle, document.recipe
        letters = letters_at(puzzle.grid.cells)
        for word, span in places(document).items():
            cells = cells_along(span.row, span.column, span.direction, len(word))
            assert "".join(letters[cell] for cell in cells) == word.upper()
        listed = {entry.word for entry in recipe.entries}
        assert set(places(document)) <= listed
        assert len(puzzle.placements) == min(len(listed), recipe.draw or len(listed))
        assert all(e.pin == places(document)[e.word] for e in recipe.entries if e.pin)
        assert "".join(leftover(puzzle)).startswith(recipe.message.upper().replace(" ", ""))
        if puzzle.by_hand:
            assert bool(broken_guarantees(puzzle)) == bool(marked_faults(document))
    assert loads(dumps(Work.of(document))).document == document
