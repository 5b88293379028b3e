import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scrabble.helpers import board_text, tiles
from wordsearch_engine.importers.boards import parse_board
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.scrabble.check import check_board, is_valid_board
from wordsearch_engine.solver.lexicon import Lexicon

WORDS = ["cat", "at", "dog", "zzz", "zzzz", "qq", "été"]


def problems(text, **options):
    return check_board(parse_board(text), Lexicon.from_words(WORDS), **options).problems


def codes(text, **options):
    return [problem.code for problem in problems(text, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  c\n  a\ncat", []),
        ("CaT\n-T_", []),
        ("E\u0301TÉ", []),
        ("TAC", ["unknown_word"]),
        ("AT  \n  AT", ["disconnected"]),
        ("A", ["too_few_tiles"]),
        ("", ["too_few_tiles"]),
        ("A.A", ["disconnected"]),
        ("CAT\n\nDOG.XY", ["unknown_word", "disconnected", "disconnected"]),
    ],
)
def test_rules(text, expected):
    assert codes(text) == expected


def test_every_problem_names_its_place_and_the_smaller_group_is_the_stranded_one():
    unknown, stranded = problems("Q\nX.CAT")
    assert unknown.message == "QX, down from row 1, column 1 (A1), is not in the word list."
    assert stranded.squares == ((0, 0), (1, 0))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (board_text(tiles("H8", "CAT")), []),
        ("CAT", ["board_size"]),
        (board_text(tiles("A1", "CAT")), ["centre_not_covered"]),
        (board_text(tiles("H8", "ZZZ")), []),
        (board_text(tiles("H8", "ZZZZ")), ["too_many_of_letter"]),
        (board_text(tiles("H8", "ÉTÉ")), ["letter_not_in_set"]),
        ("\n" * 7 + "       CAT", []),
    ],
)
def test_standard_rules(text, expected):
    assert codes(text, standard=True) == expected


def test_the_two_blanks_are_shared_between_all_letters():
    text = board_text(tiles("H8", "ZZZ"), tiles("A1", "QQ"))
    assert codes(text, standard=True).count("too_many_of_letter") == 2


@pytest.mark.parametrize(
    ("word", "expected"),
    [("Zzz", []), ("ZZz", ["too_many_of_letter"]), ("Zzzz", ["too_many_blanks"])],
)
def test_marked_blanks_are_taken_at_their_word(word, expected):
    assert codes(board_text(tiles("H8", word)), standard=True, marks_blanks=True) == expected


@given(
    st.lists(st.text("ab ", max_size=4), max_size=4),
    st.sets(st.text("ab", min_size=2, max_size=4), min_size=12),
)
def test_agrees_with_brute_force(rows, words):
    padded = [row.ljust(4) for row in rows]
    runs = re.findall(r"\w\w+", " ".join(padded + ["".join(c) for c in zip(*padded, strict=True)]))
    filled = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != " "}
    reached = set(sorted(filled)[:1])
    for _ in filled:
        reached |= {p for p in filled for r, c in reached if abs(p[0] - r) + abs(p[1] - c) == 1}
    expected = len(filled) > 1 and reached == filled and set(runs) <= words
    assert is_valid_board(rows, words) is expected


def test_words_may_be_any_collection_in_any_case():
    assert is_valid_board(("cat\n",), (word for word in ["CAT\n"]))
    assert not is_valid_board(["DONT"], {"don't"})


@pytest.mark.parametrize(
    ("rows", "words"),
    [("CAT", ["cat"]), (None, []), ([1], []), (["CAT"], "cat"), (["CAT"], None), (["CAT"], [b"c"])],
)
def test_wrong_types_are_refused(rows, words):
    with pytest.raises(InputError) as refusal:
        is_valid_board(rows, words)
    assert refusal.value.code == "invalid_request"
