"""Hidden messages that are all the leftover letters, and what is done when they cannot be."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.helpers import broken_guarantees, leftover, make, word_list
from wordsearch_engine import InputError
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Crossings, Level, MessageFit

FARM = [
    "cow",
    "pig",
    "sheep",
    "goat",
    "horse",
    "duck",
    "chicken",
    "goose",
    "donkey",
    "rabbit",
    "turkey",
    "llama",
]
SONG = "Old MacDonald had a farm"


def exact(words=FARM, message=SONG, **options):
    return make(words, message=message, message_fit=MessageFit.EXACT, **options)


def best(words=FARM, message=SONG, **options):
    return make(words, message=message, message_fit=MessageFit.BEST, **options)


def letters(message):
    return list(message.upper().replace(" ", ""))


def legible_runs(puzzle):
    cells = set(puzzle.message_cells)
    return sum({(row, column + 1), (row, column + 2)} <= cells for row, column in cells)


@settings(max_examples=12)
@given(
    st.sampled_from([Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]),
    st.sampled_from(["Moo", SONG, "The cow and the pig"]),
    st.integers(),
)
def test_the_leftover_letters_are_the_message_with_every_guarantee_kept(level, message, seed):
    puzzle = exact(message=message, level=level, seed=seed)
    assert leftover(puzzle) == letters(message)
    assert puzzle.message_is_exact
    assert not broken_guarantees(puzzle)
    assert not puzzle.notices
    assert abs(puzzle.grid.rows - puzzle.grid.columns) <= 3


def test_a_tight_grid_still_has_diagonals_and_hides_its_message():
    puzzles = [exact(word_list("spelling"), "Practice makes perfect", seed=n) for n in range(3)]
    directions = [placed.span.direction for puzzle in puzzles for placed in puzzle.placements]
    assert sum(len(direction) == 2 for direction in directions) >= len(directions) // 4
    assert sum(map(legible_runs, puzzles)) <= 1


def test_a_shape_takes_the_size_that_fits():
    puzzle = exact(message="Feliz día de San Valentín", shape=named_shape("heart"))
    assert puzzle.grid.is_shaped
    assert leftover(puzzle) == letters("Feliz día de San Valentín")


def test_a_message_from_the_right_is_read_from_the_right():
    puzzle = exact(["שלום", "מים", "ילד", "ספר", "בית"], "כל הכבוד")
    in_order = sorted(puzzle.message_cells, key=lambda cell: (cell[0], -cell[1]))
    assert "".join(map(puzzle.grid.at, in_order)) == "כלהכבוד"
    assert puzzle.message_is_exact


def test_pins_hold():
    pin = Span(7, 2, Direction.W, 3)
    puzzle = exact([Entry("cow", pin=pin), *FARM[1:]])
    assert puzzle.placements[0].span == pin
    assert puzzle.message_is_exact


@pytest.mark.parametrize(
    ("words", "message", "options"),
    [
        (["cat", "dog"], "Hi", {"size": (6, 6)}),
        (FARM[:6], "Well done", {"crossings": Crossings.OFF}),
        (FARM[:6], SONG, {"size": (6, 6)}),
        (FARM[:4], "Hello", {"shape": named_shape("heart")}),
    ],
)
def test_a_refusal_gives_advice_that_works(words, message, options):
    with pytest.raises(InputError) as refusal:
        exact(words, message, **options)
    assert refusal.value.code == "message_fit"
    verb, count = re.search(r"(add|drop) (\d+) letter", refusal.value.message).groups()
    length = len(letters(message)) + int(count) * (1 if verb == "add" else -1)
    assert exact(words, ("zebra" * 40)[:length], **options).message_is_exact


def test_words_that_do_not_fit_are_not_blamed_on_the_message_length():
    with pytest.raises(InputError, match="automatic size") as refusal:
        exact(["abc", "def", "ghi", "jkl"], "Hi", size=(3, 3))
    assert (refusal.value.code, refusal.value.suggested_size) == ("message_fit", None)


def test_the_fallback_breaks_the_message_up_and_says_what_to_add():
    first = make(FARM, message=SONG, size=(14, 14), message_fit=MessageFit.FIRST)
    fallback = best(size=(14, 14))
    assert legible_runs(first) > 5
    assert legible_runs(fallback) == 0
    assert leftover(fallback)[:20] == letters(SONG)
    assert not fallback.message_is_exact
    assert not broken_guarantees(fallback)
    spare = 14 * 14 - len("".join(FARM)) - 20
    assert [f"{spare} letters longer" in notice.message for notice in fallback.notices] == [True]


def test_best_is_exact_where_it_can_be_and_without_a_message_neither_changes_a_grid():
    assert best() == exact()
    assert best(message="") == exact(message="") == make(FARM)


def test_a_bonus_word_is_said_to_matter():
    puzzle = exact([*FARM, Entry("tractor", bonus=True)])
    assert [(n.code, n.word) for n in puzzle.notices] == [("bonus_in_exact", "tractor")]
