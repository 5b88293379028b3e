import unicodedata
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute_force import letters_at, places, rude_words
from generator.helpers import broken_guarantees, leftover, make, spelled, word_list
from wordsearch_engine import InputError
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import copy_seeds
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.library.shapes import named_shape, shape_names
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.language import language_of
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Crossings, Level, MessageFit, Recipe
from wordsearch_engine.model.shape import Shape

SEEDS = range(8)
# Few letters, and ones that spell rude words, so that accidents are the rule.
awkward_words = st.lists(
    st.text("ASTIC", min_size=2, max_size=6), min_size=1, max_size=12, unique=True
)


def refusal(words, **options):
    with pytest.raises(InputError) as caught:
        make(words, **options)
    return caught.value


@given(
    awkward_words,
    st.sampled_from(Level),
    st.sampled_from(Crossings),
    st.sampled_from([None, "heart", "star"]),
    st.sampled_from(["", "Well done", "a class act"]),
    st.integers(),
)
def test_every_guarantee_holds_or_is_reported(words, level, crossings, shape, message, seed):
    outline = shape and named_shape(shape)
    options = {"level": level, "crossings": crossings, "shape": outline, "seed": seed}
    puzzle = make(words, message=message, message_fit=MessageFit.FIRST, **options)
    assert spelled(puzzle) == words
    assert "".join(leftover(puzzle)).startswith(message.replace(" ", "").upper())
    assert bool(broken_guarantees(puzzle)) == bool(puzzle.notices)
    assert message or not puzzle.notices


@settings(max_examples=25)
@given(
    awkward_words,
    st.integers(6, 9),
    st.integers(6, 9),
    st.sets(st.sampled_from(Direction), min_size=2),
)
def test_a_chosen_size_and_directions_are_kept(words, rows, columns, directions):
    words = words[:6]
    puzzle = make(words, size=(rows, columns), directions=tuple(directions))
    assert (puzzle.grid.rows, puzzle.grid.columns) == (rows, columns)
    assert {placement.span.direction for placement in puzzle.placements} <= directions
    assert bool(broken_guarantees(puzzle)) == bool(puzzle.notices)


@pytest.mark.parametrize("seed", SEEDS)
def test_words_inside_or_the_reverse_of_others_get_their_own_places(seed):
    words = ["rain", "rainbow", "was", "saw", "level", "on", "no", "grass"]
    puzzle = make(words, level=Level.EXPERT, size=(8, 8), seed=seed)
    assert len(puzzle.placements) == len(words)
    assert not broken_guarantees(puzzle)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_language_and_the_teachers_own_words_are_blocked(seed):
    puzzle = make(["pato"], language="es-MX", blocked_words=("Tap",), filler="putao", seed=seed)
    assert not broken_guarantees(puzzle, also=["TAP", *rude_words("es")])


def test_what_cannot_be_kept_is_reported_with_its_word_and_reason():
    (notice,) = make(["aa"], filler="a", size=(3, 3)).notices
    assert notice.word == "aa"
    assert "filler" in notice.message
    (notice,) = make(["ox"], message="damn " * 12, message_fit=MessageFit.FIRST).notices
    assert "DAMN" in notice.message
    assert "message" in notice.message


@pytest.mark.parametrize("seed", SEEDS)
def test_words_break_up_a_message_that_holds_them(seed):
    puzzle = make(["on", "at", "it", "cat", "sit"], message="Great job, you did it", seed=seed)
    assert not broken_guarantees(puzzle)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_pupil_who_misses_the_bonus_words_still_reads_the_message(seed):
    bonus = [Entry(word, bonus=True) for word in ("secret", "extra")]
    words = [*bonus, "apple", "pear", "plum"]
    puzzle = make(words, message="Well done everybody", message_fit=MessageFit.FIRST, seed=seed)
    listed_only = replace(puzzle, placements=puzzle.placements[2:])
    assert "".join(leftover(listed_only)).startswith("WELLDONEEVERYBODY")


@pytest.mark.parametrize(
    ("options", "said"), [({"message": "!!"}, "no letters"), ({"language": "cy"}, "only English")]
)
def test_an_option_that_has_no_effect_is_explained(options, said):
    (notice,) = make(["cat"], **options).notices
    assert said in notice.message


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("corazón niño amor", "es"),
        ("élève école livre", "fr"),
        ("Bär Löwe Hund", "de"),
        ("ışık çiçek kitap", "tr"),
        ("їжак кіт", "uk"),
        ("café piñata cake party balloon hat game song gift card candle", "en"),
    ],
)
def test_the_language_is_guessed_from_script_and_accents(words, language):
    assert language_of("", words.split()) == language


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hebrew_message_is_read_leftwards(seed):
    puzzle = make([Entry("חבר", bonus=True), "שלום", "ספר"], message="כל הכבוד לכולכם", seed=seed)
    marked = {cell for placement in puzzle.placements[1:] for cell in placement.span.positions}
    cells = sorted(puzzle.grid.letters(), key=lambda cell: (cell[0][0], -cell[0][1]))
    assert "".join(x for at, x in cells if at not in marked).startswith("כלהכבודלכולכם")


def test_a_message_that_does_not_fit_is_named_as_a_cause():
    for fit in MessageFit:
        assert (
            "message" in refusal(["cat"], size=(3, 3), message="seven up", message_fit=fit).message
        )


def test_a_size_suggested_for_a_set_works_for_every_copy():
    def sheets(side):
        recipe = Recipe(tuple(map(Entry, word_list("states"))), 1, (side, side), draw=4)
        return make_worksheets(replace(Work.of(Made(recipe)), order=Order(copies=12)))

    with pytest.raises(InputError) as caught:
        sheets(3)
    assert f"size {caught.value.suggested_size}" in caught.value.message
    assert len(sheets(caught.value.suggested_size)) == 12


def test_repeats_are_explained():
    puzzle = make(["Ice cream", "I", "ice-cream", "?!", "café", "cafe\u0301"])
    assert [placement.word for placement in puzzle.placements] == ["Ice cream", "I", "café"]
    assert [notice.word for notice in puzzle.notices] == ["ice-cream", "?!", "cafe\u0301"]


@pytest.mark.parametrize(
    ("word", "options", "cells"),
    [
        ("don't", {}, "D O N T"),
        ("R2-D2", {}, "R 2 D 2"),
        ("Straße", {}, "S T R A S S E"),
        ("Straße", {"lower_case": True}, "s t r a ß e"),
        ("kıyı için", {"language": "tr"}, "K I Y I İ Ç İ N"),
        ("IŞIK İL", {"language": "tr", "lower_case": True}, "ı ş ı k i l"),
        ("élève", {"keep_accents": False}, "E L E V E"),
        ("cañón", {"keep_accents": False, "language": "es"}, "C A Ñ O N"),
        ("чай", {"keep_accents": False}, "Ч А Й"),
        ("ήλιος", {}, "Η Λ Ι Ο Σ"),
        ("किताब", {"keep_accents": False}, "कि ता ब"),
        ("ကျောင်း", {}, "ကျော င်း"),
        ("ﬁsh\u200b", {}, "F I S H"),
    ],
)
def test_spelling(word, options, cells):
    puzzle = make([word], **options)
    assert puzzle.placements[0].word == word
    assert puzzle.grid.read(puzzle.placements[0].span) == tuple(cells.split())


@pytest.mark.parametrize(
    "word", ["ёжик", "ספרים", "مدرسة", "γάτα", "पानी", "さくら", "학교", "学校"]
)
def test_filler_comes_from_the_words_script_and_holds_their_odd_letters(word):
    puzzle = make([word])
    scripts = {unicodedata.name(letter[0]).split()[0] for _, letter in puzzle.grid.letters()}
    assert len(scripts) == 1
    assert len(set(leftover(puzzle))) > 12


@pytest.mark.parametrize("seed", SEEDS)
def test_one_accent_in_a_long_list_is_still_in_the_filler(seed):
    assert "Ñ" in leftover(make([*word_list("science"), "niño"], seed=seed))


def test_a_custom_filler_is_used_alone():
    puzzle = make(["dog"], filler="d o g", level=Level.HARD, size=(12, 12))
    assert set(leftover(puzzle)) == set("DOG")
    assert len(places(letters_at(puzzle.grid.cells), "DOG")) == 1


def test_levels_choose_directions_and_mirror_for_hebrew():
    def used(words, level):
        return {
            p.span.direction for s in SEEDS for p in make(words, level=level, seed=s).placements
        }

    assert used(word_list("science"), Level.EASY) == {"E", "S"}
    assert used(word_list("science"), Level.MEDIUM) == {"E", "S", "SE", "NE"}
    assert used(["שלום", "ספר", "ילדה", "בית"], Level.MEDIUM) == {"W", "S", "SW", "NW"}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_roomy_puzzle_spreads_over_directions_and_quarters(seed):
    spans = [
        p.span
        for p in make(word_list("science"), size=(24, 24), level=Level.HARD, seed=seed).placements
    ]
    assert sum(len(span.direction) == 2 for span in spans) >= 0.35 * len(spans)
    quarters = Counter((r // 12, c // 12) for span in spans for r, c in span.positions)
    assert len(quarters) == 4
    assert min(quarters.values()) >= 20


def test_crossings_follow_the_choice():
    def shared(crossings):
        puzzles = [make(word_list("science"), crossings=crossings, seed=seed) for seed in SEEDS]
        cells = [[c for p in puzzle.placements for c in p.span.positions] for puzzle in puzzles]
        return sum(len(used) - len(set(used)) for used in cells)

    assert 0 == shared(Crossings.OFF) < shared(Crossings.ALLOWED) < shared(Crossings.PREFERRED)


def test_expert_filler_holds_false_starts():
    def false_starts(level):
        letters = letters_at(make(word_list("science"), level=level, size=(22, 22)).grid.cells)
        return sum(len(places(letters, word[:3].upper())) - 1 for word in word_list("science"))

    assert false_starts(Level.EXPERT) >= false_starts(Level.HARD) + 15


@pytest.mark.parametrize("name", shape_names())
def test_every_shape_takes_a_spelling_list(name):
    puzzle = make(word_list("spelling"), shape=named_shape(name))
    assert puzzle.grid.is_shaped
    assert not puzzle.notices


def test_a_painted_shape_is_kept_cell_for_cell():
    bitmap = ("###..", "#####", "..###")
    rows = make(["cat", "horse"], shape=Shape("", bitmap), size=(3, 5)).grid.text_rows()
    assert tuple("".join("." if x == "." else "#" for x in row) for row in rows) == bitmap


def test_pinned_words_stay_while_the_rest_move():
    first = make(word_list("spelling"), seed=1)
    entries = [Entry(p.word, pin=p.span if n < 3 else None) for n, p in enumerate(first.placements)]
    second = make(entries, seed=2)
    assert second.placements[:3] == first.placements[:3]
    assert second.placements[3:] != first.placements[3:]
    assert not broken_guarantees(second)


def test_a_pin_that_no_longer_fits_is_released_with_a_notice():
    pin = replace(make(["cat"]).placements[0].span, row=15, direction=Direction.E)
    puzzle = make([Entry("cat", pin=pin)], size=(5, 5))
    assert spelled(puzzle) == ["CAT"]
    assert [notice.word for notice in puzzle.notices] == ["cat"]


def test_a_draw_is_by_seed_in_list_order_and_keeps_bonus_words():
    states = word_list("states")
    draws = [make([*states, Entry("usa", bonus=True)], draw=5, seed=s) for s in (1, 1, 2)]
    first, again, other = ([p.word for p in puzzle.placements] for puzzle in draws)
    assert first == again != other
    assert first == [*sorted(first[:5], key=states.index), "usa"]


@pytest.mark.parametrize(
    ("name", "side"), [("science", 14), ("spelling", 11), ("states", 20), ("elements", 30)]
)
def test_tight_fits_keep_every_guarantee(name, side):
    puzzle = make(word_list(name), size=(side, side), level=Level.HARD, seed=4)
    assert len(puzzle.placements) == len(word_list(name))
    assert not broken_guarantees(puzzle)


def test_words_cross_to_make_room_for_a_long_message():
    words = ["amber", "beach", "cloud", "dream", "eagle", "frost", "grove", "heron"]
    message = ("Readwidelyandkeepanotebook" * 3)[:69]
    puzzle = make(words, size=(10, 10), level=Level.HARD, message=message)
    assert "".join(leftover(puzzle)).startswith(message.upper())


def test_smallest_that_fits():
    assert make(["cat", "car", "toe"], size="smallest", level=Level.HARD).grid.rows == 3


@pytest.mark.parametrize(
    ("words", "options", "code"),
    [
        (["?"], {}, "word_count"),
        ([f"w{n}" for n in range(1001)], {}, "word_count"),
        (["cat"], {"size": (101, 10)}, "grid_size"),
        (["cat"], {"size": (10, 1)}, "grid_size"),
        (["x" * 101], {}, "word_too_long"),
        (["horse"], {"size": (3, 9), "directions": (Direction.S,)}, "word_too_long"),
        (["cat"], {"directions": ()}, "invalid_request"),
        (["cat"], {"filler": "?"}, "invalid_request"),
        (["cat"], {"size": (3, 3), "message": "seven up"}, "message_fit"),
        (["cat"], {"message": "a" * 10_000, "message_fit": MessageFit.FIRST}, "no_arrangement"),
        (["ab", "ba", "cd"], {"size": (2, 2)}, "no_arrangement"),
        (["cat"], {"algorithm": 3}, "newer_document"),
    ],
)
def test_refusals(words, options, code):
    assert refusal(words, **options).code == code


def test_a_suggested_size_works():
    words = word_list("states")
    side = refusal(words, size=(14, 14), seed=3).suggested_size
    assert len(make(words, size=(side, side), seed=3).placements) == len(words)


def test_copies_have_different_seeds_up_to_the_limit():
    seeds = copy_seeds(-7, 500)
    assert seeds[0] == -7
    assert len(set(seeds)) == 500
    with pytest.raises(InputError):
        copy_seeds(1, 501)
