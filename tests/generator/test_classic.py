import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute_force import can_fit, cells_along, faults, letters_at, places, rude_words
from generator.helpers import make, word_list
from wordsearch_engine import InputError, generate_puzzle


def runs(puzzle):
    return [cells_along(p.row, p.column, p.direction, len(p.word)) for p in puzzle.placements]


def assert_holds(puzzle, words, size):
    letters = letters_at(puzzle.grid)
    assert [len(row) for row in puzzle.grid] == [size] * size
    assert set(letters.values()) <= set("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert [p.word for p in puzzle.placements] == [word.upper() for word in words]
    assert ["".join(map(letters.get, run)) for run in runs(puzzle)] == [w.upper() for w in words]


def refusal(*request):
    with pytest.raises(InputError) as caught:
        generate_puzzle(*request)
    return caught.value


@given(
    st.lists(st.text("abcdefgh", min_size=1, max_size=8), min_size=1, max_size=8, unique=True),
    st.integers(12, 25),
    st.integers(),
)
def test_a_roomy_grid_holds_each_word_once_and_nothing_rude(words, size, seed):
    puzzle = generate_puzzle(words, size, seed)
    assert_holds(puzzle, words, size)
    assert not faults(puzzle.grid, runs(puzzle), [*(w.upper() for w in words), *rude_words()])


@given(st.data())
def test_small_requests_get_an_exact_answer(data):
    size = data.draw(st.sampled_from([2, 3]))
    word = st.text("ABCDEFG", min_size=size - 1, max_size=size)
    words = data.draw(st.lists(word, min_size=size + 1, max_size=size + 2, unique=True))
    if can_fit(sorted(words, key=len, reverse=True), size):
        assert_holds(generate_puzzle(words, size, 1), words, size)
    else:
        assert refusal(words, size, 1).code == "no_arrangement"


@pytest.mark.parametrize(
    ("words", "size", "seed"),
    [("BB AAB AB BAB", 3, 59), ("OA I OI", 2, 72), ("TI AS STT ITT SAT AIT SA", 3, 49)],
)
def test_crowded_grids_nest_words_sooner_than_repeat_one_or_be_rude(words, size, seed):
    puzzle = generate_puzzle(words.split(), size, seed)
    found = faults(puzzle.grid, runs(puzzle), words.split() + rude_words())
    assert not [fault for fault in found if isinstance(fault, str)]


def test_words_read_out_of_a_small_grid_are_found_to_fit_it():
    rows = ["KFVR", "ADME", "EJZA", "YAAV"]
    words = ["AAY", "ADM", "AER", "AEY", "AJD", "EAK", "EAV", "EMD", "VAE", "VZD", "YJM", "ZJE"]
    assert all(places(letters_at(rows), word) for word in words)
    assert_holds(generate_puzzle(words, 4, 1), words, 4)


def test_only_geometry_refuses_so_words_may_share_all_their_cells():
    words = ["ab", "ba", "cd", "dc", "a", "ac", "ca", "ad"]
    assert_holds(generate_puzzle(words, 2, 0), words, 2)


@pytest.mark.parametrize(
    ("words", "size", "seed", "code"),
    [
        ("cat", 5, 1, "invalid_request"),
        ([3], 5, 1, "invalid_request"),
        (["cat"], "5", 1, "invalid_request"),
        (["cat"], True, 1, "invalid_request"),
        (["cat"], 5, 2.0, "invalid_request"),
        (["cat"], 5, False, "invalid_request"),
        ([], 5, 1, "word_count"),
        (list("abcdefghijklmnopqrstu"), 9, 1, "word_count"),
        (["cat"], 1, 1, "grid_size"),
        (["cat"], 26, 1, "grid_size"),
    ],
)
def test_refusals(words, size, seed, code):
    assert refusal(words, size, seed).code == code


@pytest.mark.parametrize(
    ("word", "code"),
    [(w, "invalid_word") for w in ("two words", "a-b", "maß", "ılık", "é", "r2", "end\n", "")]
    + [("OWL", "duplicate_word"), ("nightingale", "word_too_long")],
)
def test_a_refusal_names_its_word(word, code):
    error = refusal(["owl", word], 9, 1)
    assert (error.code, error.word) == (code, word)
    assert f"“{word}”" in error.message


def test_a_hard_request_admits_it_has_no_proof_and_suggests_a_size_that_works():
    words = word_list("spelling")
    error = refusal(words, 9, 2)
    assert error.code == "search_exhausted"
    assert_holds(generate_puzzle(words, error.suggested_size, 2), words, error.suggested_size)


def test_counting_proves_some_large_requests_impossible():
    words = [letter * 8 for letter in "abcdefghi"]
    assert refusal(words, 8, 0).code == "no_arrangement"


def test_no_size_is_suggested_when_none_is_allowed():
    assert refusal(["ab" * 500_000], 25, 0).suggested_size is None


def test_tight_lists_are_packed():
    words = word_list("spelling")
    assert_holds(generate_puzzle(words, 11, 3), words, 11)


def test_seeds_of_any_sign_and_size_differ():
    seeds = (5, -5, 5 + 2**64, 10**5000)
    assert len({tuple(generate_puzzle(["cat"], 6, seed).grid) for seed in seeds}) == len(seeds)


def test_a_classic_recipe_gives_the_same_grid():
    words = word_list("science")
    puzzle = make(words, classic=True, size=(15, 15), seed=8)
    assert puzzle.grid.text_rows() == generate_puzzle(words, 15, 8).grid
    automatic = make(words, classic=True, seed=8).grid
    assert automatic.text_rows() == generate_puzzle(words, automatic.rows, 8).grid
