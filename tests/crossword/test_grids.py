import hashlib

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crossword.oracle import crossword, fewest_pieces, fillings, piece_count, spelled, word
from generator.helpers import word_list
from wordsearch_engine.crossword import make, word_fit
from wordsearch_engine.crossword.layout import Laid, Layout
from wordsearch_engine.crossword.numbering import numbered
from wordsearch_engine.crossword.word_fit import letters_to_give
from wordsearch_engine.crossword.words import Matching
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.text import letters_of

SHORT = ["CAT", "DOG", "SUN", "HAT", "PIG", "BUS", "PEN", "TOP", "NET", "MUG"]
seeds = st.integers(-(10**20), 10**20)


def lists(alphabet, longest, most):
    words = st.text(alphabet, min_size=2, max_size=longest)
    return st.lists(words, min_size=1, max_size=most, unique=True)


def board_of(puzzle):
    return dict(puzzle.grid.letters())


def given_in(puzzle):
    words = [letters_of(placed.word) for placed in puzzle.placements]
    return letters_to_give(words, [p.span for p in puzzle.placements], Matching(), puzzle.seed)


def refusal_of(words, **terms):
    with pytest.raises(InputError) as refused:
        crossword(words, **terms)
    return refused.value


@given(lists("ABCDEFGHIJ", 9, 12), seeds)
def test_the_runs_are_exactly_the_words(words, seed):
    puzzle = crossword(words, seed)
    board, grid = board_of(puzzle), puzzle.grid
    assert spelled(board) == sorted(words)
    assert ["".join(grid.read(placed.span)) for placed in puzzle.placements] == words
    rows, columns = map(set, zip(*board, strict=True))
    assert {0, grid.rows - 1} <= rows and {0, grid.columns - 1} <= columns
    told = [dict(notice.values)["count"] for notice in puzzle.notices]
    assert [piece_count(board)] == (told or [1])


@given(lists("ABCDEFG", 4, 5), seeds)
def test_no_way_of_laying_the_words_has_fewer_pieces(words, seed):
    assert piece_count(board_of(crossword(words, seed))) == fewest_pieces(words)


@given(lists("ABCDE", 8, 7), st.integers(2, 9), st.integers(2, 9), seeds)
def test_a_size_is_kept_to_or_refused_with_one_that_works(words, rows, columns, seed):
    try:
        grid = crossword(words, seed, size=(rows, columns)).grid
    except InputError as refusal:
        assert refusal.code in ("word_too_long", "search_exhausted")
        rows = columns = refusal.suggested_size
        grid = crossword(words, seed, size=(rows, columns)).grid
    assert grid.rows <= rows and grid.columns <= columns
    assert spelled(dict(grid.letters())) == sorted(words)


@given(lists("ABC", 3, 6), seeds)
@example(["BBB", "BBC", "BCB", "CBB", "CCC"], 36)
def test_a_word_fit_has_one_solution_and_no_needless_letter(words, seed):
    puzzle = crossword(words, seed)
    board, squares = board_of(puzzle), given_in(puzzle)
    assert fillings(board, words, squares) == 1
    assert all(fillings(board, words, set(squares) - {square}) > 1 for square in squares)


def test_a_proof_that_runs_out_of_steps_gives_more_letters(monkeypatch):
    monkeypatch.setattr(word_fit, "_STEPS_PER_PROOF", 0)
    words = ["AAB", "ABA", "BAA", "ABB", "BAB", "BBA"]
    puzzle = crossword(words)
    assert fillings(board_of(puzzle), words, given_in(puzzle)) == 1


@pytest.mark.parametrize(
    ("words", "terms", "digest"),
    [
        (word_list("spelling"), {}, "543795bdec08"),
        (word_list("science"), {"size": (24, 12)}, "4fbbc9b6c810"),
        (word_list("states"), {"mystery": word("America")}, "3072becf23ac"),
        (word_list("spelling")[:10], {}, "8a14126f9e90"),
        (word_list("spelling"), {"turn": 5}, "b1a3deb60f9b"),
        (word_list("spelling")[:5], {"turn": 40}, "724ad5ac7815"),
        (SHORT, {"purpose": "word-fit"}, "050cb37ad16e"),
        (
            ["été", "forêt", "île", "mère", "lit"],
            {"matching": Matching(True, "fr")},
            "ea86c4b797fd",
        ),
        (["שלום", "מים", "ילד", "ספר", "מלך"], {"right_to_left": True}, "7d3c34e4fa8a"),
    ],
)
def test_a_seed_gives_the_grid_that_it_always_has(words, terms, digest):
    """Saved class sets are remade from their seeds, so these may never change."""
    puzzle = crossword(words, 2024, **terms)
    made = (puzzle.grid.text_rows(), puzzle.message_cells, given_in(puzzle))
    assert hashlib.sha256(ascii(made).encode()).hexdigest()[:12] == digest


def test_seeds_give_different_tight_grids():
    words = word_list("spelling")
    grids = {crossword(words, seed).grid for seed in range(4)}
    assert len(grids) == 4
    for grid in grids:
        assert len("".join(words)) - len(list(grid.letters())) >= 22
        assert grid.rows * grid.columns <= 290


def test_pieces_do_not_touch_even_at_a_corner():
    puzzle = crossword(["ab", "cd", "efg", "hi", "jklm", "no"])
    runs = [placed.span.positions for placed in puzzle.placements]
    pairs = [
        (a, b) for run in runs for other in runs if run is not other for a in run for b in other
    ]
    assert min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairs) == 2
    assert "6 pieces" in puzzle.notices[0].message


def test_single_letters_and_repeats_are_reported():
    puzzle = crossword(["ice cream", "I", "Ice-cream", "?", "cat"])
    assert [placed.word for placed in puzzle.placements] == ["ice cream", "cat"]
    assert [(notice.code, notice.word) for notice in puzzle.notices] == [
        ("too_short_to_cross", "I"),
        ("repeat", "Ice-cream"),
        ("no_letters", "?"),
    ]


def test_limits_are_refused_by_name():
    assert refusal_of(["a"]).code == "word_count"
    assert "200" in refusal_of([f"word{n}" for n in range(201)]).message
    assert refusal_of(["a" * 101]).code == "word_too_long"
    assert refusal_of(["cat"], size=(1, 5)).code == "grid_size"


def test_a_right_to_left_grid_is_numbered_from_the_right():
    words = ["אבג", "אדה", "גזח"]
    puzzle = crossword(words, right_to_left=True)
    assert ["".join(puzzle.grid.read(placed.span)) for placed in puzzle.placements] == words
    answers = sorted(numbered(puzzle.placements, True), key=lambda answer: answer.number)
    assert {answer.span.direction for answer in answers} == {Direction.W, Direction.S}
    assert answers[0].span.start == (0, 2) and [a.number for a in answers] == [1, 1, 2]


def test_accents_can_be_ignored_where_words_cross_and_are_kept_elsewhere():
    words = ["thé", "mûre"]
    assert crossword(words).notices
    puzzle = crossword(words, matching=Matching(True, "fr"))
    assert spelled(board_of(puzzle)) == ["MÛRE", "THE"] and not puzzle.notices
    assert crossword(["ñu", "no"], matching=Matching(True, "es")).notices


def test_a_mystery_word_is_read_in_order_from_different_answers():
    puzzle = crossword(word_list("spelling"), mystery=word("to he"))
    squares = puzzle.message_cells
    assert "".join(map(puzzle.grid.at, squares)) == "TOHE" and list(squares) == sorted(squares)
    assert all(len(set(squares) & set(p.span.positions)) <= 1 for p in puzzle.placements)
    assert puzzle.grid == crossword(word_list("spelling")).grid


def test_a_crossing_never_uses_up_a_letter_of_the_mystery_word():
    puzzle = crossword(["zap", "zit", "pit"], mystery=word("pizza"))
    assert "".join(map(puzzle.grid.at, puzzle.message_cells)) == "PIZZA"
    assert len(set(puzzle.message_cells)) == 5


def test_a_mystery_word_is_refused_with_the_letters_that_are_lacking():
    assert ": Z, O." in refusal_of(["cat", "dog"], mystery=word("zoo")).message


def test_the_audit_stops_a_grid_whose_words_touch(monkeypatch):
    touching = Layout.of([Laid(0, 0, 0, 0, 3), Laid(1, 0, 1, 0, 3)])
    monkeypatch.setattr(make, "_arrange", lambda *_: (touching, [touching]))
    with pytest.raises(AssertionError, match="audit"):
        crossword(["cat", "dog"])
