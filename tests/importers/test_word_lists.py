import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from importers.office_files import docx, ods, xlsx
from wordsearch_engine.cli.main import main
from wordsearch_engine.importers.list_files import read_word_list
from wordsearch_engine.importers.lists.word_lists import (
    EVERY_COLUMN,
    NO_COLUMN,
    Choices,
    parse_word_list,
)
from wordsearch_engine.model.errors import InputError


def brief(words):
    return "|".join(f"{e.word}={e.clue}" if e.clue else e.word for e in words.entries)


def test_what_is_skipped_has_a_reason():
    words = parse_word_list("# note\nWeek 1\ncat\n???\ndog")
    assert [(item.text, item.reason) for item in words.skipped] == [
        ("# note", "a comment"),
        ("Week 1", "a heading"),
        ("???", "no letters"),
    ]


def test_a_first_line_that_may_name_the_list_can_be_overruled():
    data = b"word\ncat\ndog"
    for name, guess, other in (("a.txt", "word|", ""), ("a.csv", "", "word|")):
        words = read_word_list(data, name)
        assert brief(words) == guess + "cat|dog"
        choices = Choices(has_header=bool(guess))
        assert brief(read_word_list(data, name, choices=choices)) == other + "cat|dog"


def test_letters_garbled_by_a_spreadsheet_are_mended():
    words = read_word_list("café\nGröße".encode().decode("cp1252").encode())
    assert brief(words) == "café|Größe" and words.warnings
    assert brief(read_word_list("PÃO\nMÃE".encode())) == "PÃO|MÃE"


def test_a_table_of_letters_is_not_read_as_words():
    assert brief(read_word_list(docx([list("CATX"), list("QDOG"), list("ZKJV")], "cat"))) == "cat"


def test_plain_lists_ask_no_questions():
    for text in ("cat\nice cream", "word,clue\ncat,a pet", "cat - a pet", "cat, dog, emu"):
        words = parse_word_list(text)
        assert not words.is_ambiguous and not words.warnings


def test_a_guess_at_columns_is_told_and_can_be_overruled():
    text = "gato,cat\nperro,dog"
    guessed = parse_word_list(text)
    assert guessed.is_ambiguous and "column 1" in guessed.warnings[-1]
    for choices, expected in [
        (Choices(word_column=1), "cat=gato|dog=perro"),
        (Choices(clue_column=0), "cat=gato|dog=perro"),
        (Choices(word_column=0, clue_column=NO_COLUMN), "gato|perro"),
        (Choices(word_column=EVERY_COLUMN), "gato|cat|perro|dog"),
        (Choices(has_header=True), "perro=dog"),
    ]:
        assert brief(parse_word_list(text, choices=choices)) == expected


def test_three_words_are_one_phrase_until_the_teacher_says_otherwise():
    assert parse_word_list("hot air balloon").is_ambiguous
    assert (
        brief(parse_word_list("cat dog emu", choices=Choices(split_spaces=True))) == "cat|dog|emu"
    )


@pytest.mark.parametrize(
    "text", ["Week 1\ncat\ndog\nWeek 2\nfig", "Week,Word\n1,cat\n2,fig\n1,dog"]
)
def test_sections(text):
    words = parse_word_list(text)
    assert [x.title for x in words.sections] == ["Week 1", "Week 2"] and words.is_ambiguous
    assert brief(parse_word_list(text, section=0)) == "cat|dog"
    with pytest.raises(InputError, match="from 1 to 2"):
        parse_word_list(text, section=2)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_spreadsheets(save):
    pets = [["Our pets"], [], ["", "No.", "Word", "Definition"], ["", 1, "cat", "a pet"]]
    words = read_word_list(save(Pets=pets, Fruit=[["fig"], ["ugli fruit"]]), "misnamed.txt")
    assert brief(words) == "cat=a pet|fig|ugli fruit"
    assert len(words.sections) == 2


def test_a_spelling_word_that_the_spreadsheet_made_a_boolean():
    assert brief(read_word_list(xlsx(A=[["blue"], [True], ["glue"]]))) == "blue|true|glue"


def test_word_files():
    listed = docx(("Pets", "Title"), ("cat", "List Number"), ("guinea pig", "List Number"))
    assert brief(read_word_list(listed)) == "cat|guinea pig"
    table = docx("Pets", [["Word", "Meaning"], ["cat", "a pet"]], "Due Friday")
    assert brief(read_word_list(table)) == "cat=a pet"
    assert brief(read_word_list(docx([["cat\ndog", "emu\nant"]]))) == "cat|dog|emu|ant"


@pytest.mark.parametrize("data", [b"# nothing\n", b"Word,Clue\n"])
def test_a_file_without_words_is_refused(data):
    with pytest.raises(InputError, match="in empty"):
        read_word_list(data, "empty.txt")


def test_the_command(tmp_path, capsys):
    path = tmp_path / "list.csv"
    path.write_text("# pets\ngato,cat\nperro,dog\n")
    assert main(["words", str(path), "--json"], object) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["entries"][0] == {"word": "gato", "clue": "cat"}
    assert answer["skipped"] == [{"text": "# pets", "reason": "a comment"}] and answer["warnings"]
    assert main(["words", str(path), "--word-column", "2"], object) == 0
    assert capsys.readouterr().out == "cat - gato\ndog - perro\n"
    assert main(["words", str(path), "--word-column", "9"], object) == 2


PIECES = st.sampled_from(
    [*'\n\n\n\t,;:|/()[]{}"#-. 1•é', "cat", "Word", "clue", "Week 1", " - ", "a b c d", "  "]
)


@settings(max_examples=1000)
@given(st.lists(PIECES, max_size=25).map("".join), st.sampled_from([None, -1, 0, 1]), st.booleans())
def test_any_text_gives_words_or_a_refusal(text, column, header):
    with contextlib.suppress(InputError):
        words = parse_word_list(text, choices=Choices(column, None, header or None))
        assert all(any(map(str.isalnum, entry.word)) for entry in words.entries)


@pytest.mark.parametrize(
    "text", ["dog 🐶\nhen\nslug", "dog 🐶\ncat 🐱\nhen", "🐶 dog\n☀️ sun\nhen", "dog 🐶 cat 🐱 hen"]
)
def test_an_emoji_stays_with_its_word_and_raises_no_doubt(text):
    read = parse_word_list(text)
    assert len(read.entries) == 3 and not read.skipped
    assert "🐶" in read.entries[0].word + str(read.entries[0].picture)
    assert not read.is_doubtful or "\n" not in text
