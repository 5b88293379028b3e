"""Every row of the children's dictionary."""

import re
from collections import Counter

import pytest

from wordsearch_engine.library.clues.meanings import headwords, rows_of
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.giveaways import GAP, blank_answers
from wordsearch_engine.solver.unsuitable import unsuitable_for
from wordsearch_resources import resource

FILES = sorted(resource("clues", "en").glob("*.tsv"))
ROWS = [row for path in FILES for row in rows_of(path)]
MEANINGS = [meaning for meanings in headwords().values() for meaning in meanings]
SUBJECTS = """animals art biology body chemistry computing english feelings food geography history
    home maths music physics religion school space sport transport weather"""


def words_in(text):
    return re.findall(r"[^\W_]+(?:'\w+)?", text.lower())


def test_there_are_enough_headwords():
    assert len({row[0].lower() for row in ROWS}) >= 4000


def test_each_row_has_its_five_cells_and_is_in_its_letters_file():
    for path in FILES:
        assert path.read_text("utf-8").startswith("word\tkind\tsubject\tclue\tsentence\n")
        for row in rows_of(path):
            word, kind, subject, *_ = row
            assert len(row) == 5 and all(cell == " ".join(cell.split()) for cell in row), row
            assert word[0].lower() == path.stem, row
            assert kind in ("noun", "verb", "adjective", "other"), row
            assert subject in ("", *SUBJECTS.split()), row


def test_a_line_spoilt_by_hand_is_named(tmp_path):
    (tmp_path / "a.tsv").write_text("word\tclue\nant\tAn insect\n\nape An animal\n")
    with pytest.raises(InputError, match=r"Line 4 of .*a\.tsv"):
        list(rows_of(tmp_path / "a.tsv"))


def test_clues_and_sentences_are_short():
    assert [m for m in MEANINGS if not 2 <= len(m.clue.split()) <= 16] == []
    assert [m for m in MEANINGS if not 3 <= len(m.sentence.split()) <= 16] == []


def test_a_sentence_has_one_gap_and_a_clue_none():
    assert [m for m in MEANINGS if re.findall("_+", m.sentence) != [GAP] or "_" in m.clue] == []


def test_nothing_shows_its_own_word():
    texts = ((m.word, f"{m.clue} | {m.sentence}") for m in MEANINGS)
    assert [(w, text) for w, text in texts if blank_answers(text, [w], "en") != text] == []


def test_no_two_rows_have_one_clue():
    uses = Counter(row[3].lower() for row in ROWS)
    assert [clue for clue, count in uses.items() if count > 1] == []


def test_clues_suit_both_sides_of_the_atlantic():
    pairs = (row[0].split("/") for row in ROWS if "/" in row[0])
    british = {first for first, *_ in pairs}
    assert [m for m in MEANINGS if british & set(words_in(f"{m.clue} {m.sentence}"))] == []


def test_nothing_is_rude():
    rude = {word.lower() for word in unsuitable_for(("school",), "en").rude}
    used = {word for row in ROWS for word in words_in(" ".join(row))}
    assert rude and sorted(used & rude) == []


def test_no_sentence_is_given_to_two_words():
    uses = Counter(sentence for _, sentence in {(row[0], row[4]) for row in ROWS})
    assert [sentence for sentence, count in uses.items() if count > 1] == []
