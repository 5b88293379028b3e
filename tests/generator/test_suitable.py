"""What algorithm 2 adds: a wider screen, words of one cell, and a polish for crowded grids."""

from collections import Counter

import pytest

from brute_force import cells_along, letters_at
from generator.helpers import broken_guarantees, make, spelled, word_list
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.recipe import Level, MessageFit
from wordsearch_engine.solver.search import find_words

SEA = ["otter", "whale", "seal", "shark", "squid", "coral", "dolphin", "turtle"]
SPANISH = ["perro", "gato", "caballo", "vaca", "oveja", "conejo"]
FRENCH = ["chien", "chat", "cheval", "vache", "mouton", "lapin"]


def reads_across_or_down(puzzle, word):
    letters = letters_at(puzzle.grid.cells)
    return any(
        "".join(letters.get(cell, " ") for cell in cells_along(*start, way, len(word))) == word
        for start in letters
        for way in "ES"
    )


@pytest.mark.parametrize(
    ("words", "language", "unwanted"),
    [
        (["cat", "dog", "hen"], "", "GUN"),
        (["cat", "dog", "hen"], "", "POO"),
        (SPANISH, "", "PIS"),
        (SPANISH, "", "FEO"),
        (FRENCH, "", "CUL"),
        ([*FRENCH, "éléphant"], "de", "CUL"),
        (["gatto", "cavallo", "mucca", "pecora"], "", "CULO"),
        (["cat", "dog", "hen", "кот"], "", "ХУЙ"),
    ],
)
def test_filler_spells_nothing_unsuitable_in_the_lists_language(words, language, unwanted):
    options = {"language": language, "filler": unwanted + "Z", "size": (20, 20), "seed": 1}
    assert reads_across_or_down(make(words, algorithm=1, **options), unwanted)
    assert not reads_across_or_down(make(words, **options), unwanted)


def test_the_teachers_own_words_and_message_are_allowed():
    puzzle = make(
        ["gun", "trench", "dead"], message="They died for us", message_fit=MessageFit.FIRST
    )
    assert spelled(puzzle) == ["GUN", "TRENCH", "DEAD"]
    assert not [notice for notice in puzzle.notices if notice.code.startswith("rude")]


def test_most_seeds_keep_their_words_places():
    words = word_list("spelling")
    kept = [
        make(words, seed=seed).placements == make(words, seed=seed, algorithm=1).placements
        for seed in range(30)
    ]
    assert sum(kept) >= 21


@pytest.mark.parametrize(
    "words", [["น้ำ", "แมว", "ปลา"], ["本", "日本", "山"], ["a", "I", "cat", "in"]]
)
@pytest.mark.parametrize("seed", range(4))
def test_a_word_of_one_cell_is_hidden_in_a_cell_of_its_own(words, seed):
    puzzle = make(words, seed=seed, level=Level.EXPERT)
    assert [placement.word for placement in puzzle.placements] == words
    assert not puzzle.notices and not broken_guarantees(puzzle)


def test_a_word_listed_for_both_genders_is_hidden_once_and_found_again():
    words = ["el/la novio/a", "alto/a", "ami(e)", "either/or"]
    puzzle = make(words)
    assert spelled(puzzle) == ["ELNOVIO", "ALTO", "AMI", "EITHEROR"]
    assert all(find_words(puzzle.grid, words))
    assert spelled(make(words[:1], skip_articles=True)) == ["NOVIO"]
    assert spelled(make(words[:1], algorithm=1)) == ["ELLANOVIOA"]


def test_apostrophes_can_each_have_a_cell():
    words = ["we’ll", "well", "she'd", "dogs'"]
    puzzle = make(words, keep_apostrophes=True)
    assert spelled(puzzle) == ["WE'LL", "WELL", "SHE'D", "DOGS'"]
    assert find_words(puzzle.grid, words) == [[placed.span] for placed in puzzle.placements]


@pytest.mark.parametrize(("seed", "word"), [(3, "POO"), (5, "GUN")])
def test_what_the_words_spell_in_a_full_grid_is_moved_out(seed, word):
    options = {"size": (11, 11), "level": Level.HARD, "seed": seed}
    assert reads_across_or_down(make(word_list("spelling"), algorithm=1, **options), word)
    puzzle = make(word_list("spelling"), **options)
    assert not reads_across_or_down(puzzle, word) and not puzzle.notices


@pytest.mark.parametrize("seed", [*range(10), 59, 280])
def test_a_message_is_broken_up_across_and_down(seed):
    puzzle = make(SEA, message="Well done", seed=seed)
    assert puzzle.message_is_exact
    assert not any(reads_across_or_down(puzzle, part) for part in ("WELL", "DONE", "LLDO"))


@pytest.mark.parametrize("seed", [3, 8, 11])
def test_a_level_keeps_its_mix_of_directions_in_a_shape_with_a_message(seed):
    def uses(**options):
        heart = named_shape("heart")
        puzzle = make(SEA, shape=heart, message="Well done everyone", seed=seed, **options)
        return Counter(placed.span.direction for placed in puzzle.placements)

    assert len(uses(algorithm=1)) < 4
    assert len(uses()) == 4 and max(uses().values()) <= 3
