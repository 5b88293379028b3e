from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from layout.helpers import made
from wordsearch_engine.document.classes import Pupil, SchoolClass
from wordsearch_engine.document.order import LevelRule, Order, Seat
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, MessageFit
from wordsearch_engine.storage.saved_work import dumps, loads

WORDS = [
    "because",
    "people",
    "friend",
    "school",
    "house",
    "water",
    "again",
    "laugh",
    "enough",
    "through",
]
EASY, MEDIUM, HARD = Level.EASY, Level.MEDIUM, Level.HARD


def for_levels(document, *levels, **order):
    seats = tuple(Seat(number, level) for number, level in enumerate(levels))
    return make_worksheets(replace(Work.of(document), order=Order(seats=seats, **order)))


def words_of(sheet):
    return {placement.word for placement in sheet.result.placements}


def directions_of(sheet):
    return {placement.span.direction for placement in sheet.result.placements}


@settings(max_examples=25)
@given(
    st.lists(st.text("aeilnorst", min_size=3, max_size=7), min_size=2, max_size=14, unique=True),
    st.sampled_from(["auto", (16, 16)]),
)
def test_easy_sheets_have_the_same_shortest_words_in_a_smaller_grid(words, size):
    first, second, whole = for_levels(made(words, {"size": size}), EASY, EASY, MEDIUM)
    assert set() < words_of(first) == words_of(second) < words_of(whole) == set(words)
    assert max(map(len, words_of(first))) <= min(map(len, set(words) - words_of(first)))
    assert first.result.grid.rows < whole.result.grid.rows
    assert directions_of(first) <= {Direction.E, Direction.S}
    assert make_puzzle(first.document.recipe) == first.result


@pytest.mark.parametrize(
    "recipe",
    [
        {"draw": 8},
        {"size": "smallest"},
        {"shape": named_shape("heart")},
        {"message": "well done everyone in our class today"},
        {"message": "well done everyone in our class today", "message_fit": MessageFit.EXACT},
    ],
)
def test_easy_sheets_can_be_made_of_any_puzzle(recipe):
    first, second, hard = for_levels(made(WORDS, recipe), EASY, EASY, HARD)
    assert words_of(first) == words_of(second) and len(words_of(first)) < len(words_of(hard))
    assert first.result.message == recipe.get("message", "")


def test_marked_words_take_the_place_of_the_shortest():
    entries = [Entry(word, easy=word in ("because", "through")) for word in WORDS]
    (sheet,) = for_levels(made(entries), EASY)
    assert words_of(sheet) == {"because", "through"}


def test_a_pin_never_puts_a_backward_word_on_an_easy_sheet():
    document = made(WORDS, {"directions": (Direction.W,)})
    pinned = tuple(Entry(each.word, pin=each.span) for each in document.result.placements)
    document = replace(document, recipe=replace(document.recipe, entries=pinned))
    (sheet,) = for_levels(document, EASY)
    assert directions_of(sheet) <= {Direction.E, Direction.S} and not sheet.result.notices


@pytest.mark.parametrize(
    ("words", "across"), [(WORDS, Direction.E), (["שלום", "ספר", "מורה", "כיתה"], Direction.W)]
)
def test_an_adjusted_level_is_followed_in_either_script(words, across):
    rule = LevelRule(HARD, 80, 13, (Direction.E,))
    (sheet,) = for_levels(made(words), HARD, rules=(rule,))
    assert len(words_of(sheet)) == len(words) * 8 // 10
    assert sheet.result.grid.rows == 13 and directions_of(sheet) == {across}


def test_one_grid_and_one_key_for_each_level():
    sheets = for_levels(made(WORDS), EASY, HARD, EASY, None, HARD, same_grid=True)
    assert [sheet.has_key for sheet in sheets] == [True, True, False, True, False]
    assert len({sheet.result.grid for sheet in sheets}) == len({s.code for s in sheets}) == 3
    assert not any(sheet.dots for sheet in sheets)


def test_a_roster_without_levels_gets_the_grids_of_as_many_copies():
    work = Work.of(made(WORDS))
    copies = make_worksheets(replace(work, order=Order(copies=3)))
    named = make_worksheets(work, ["Ann", "Bo", "Cy"])
    assert [sheet.result for sheet in named] == [sheet.result for sheet in copies]


def test_a_pupil_keeps_their_grid_when_others_come_and_go():
    oak = SchoolClass("id", "Oak").with_pupils_added([Pupil("Ann"), Pupil("Bo", EASY, True)])
    later = replace(oak, pupils=oak.pupils[1:]).with_pupils_added([Pupil("Cy")])
    work = Work.of(made(WORDS))
    ann, bo = make_worksheets(loads(dumps(replace(work, order=oak.order))))
    bo_later, cy = make_worksheets(replace(work, order=later.order))
    assert bo.document == bo_later.document and cy.result != ann.result
    assert bo.document.sheet.large_print and not ann.document.sheet.large_print


def test_a_roster_read_again_adds_only_the_new_and_keeps_namesakes_apart():
    oak = SchoolClass("id", "Oak").with_roster([Pupil("Ann", EASY), Pupil("Bo", EASY)])
    oak = oak.with_roster([Pupil("ann"), Pupil("Bo", HARD), Pupil("Bo")])
    assert [(p.name, p.level) for p in oak.pupils] == [("Ann", EASY), ("Bo", HARD), ("Bo", None)]
