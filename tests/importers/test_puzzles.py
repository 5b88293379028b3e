import contextlib
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from importers.office_files import docx, ods, saved, xlsx, zipped
from wordsearch_engine.importers.files import office
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.model.errors import InputError

ROWS = ["CATXQZ", "DOGKVB", "HORSEJ", "WQXPIG", "RABBIT", "ZKEMUV"]
WORDS = ["CAT", "HORSE", "RABBIT"]
HEART = [".AB.CD.", "EFGHIJK", "LMNOPQR", ".STUVW.", "..XYZ..", "...Q..."]


def grid(separator="", form="{row}", rows=ROWS, end="\n"):
    return end.join(form.format(row=separator.join(row), n=n) for n, row in enumerate(rows, 1))


def read(text, **options):
    return read_puzzle(text if isinstance(text, bytes) else text.encode(), **options)


def contents(source):
    draft = read(source)
    return draft.grid.text_rows(), [entry.word for entry in draft.entries], draft.title


def refusal(source):
    with pytest.raises(InputError) as caught:
        read(source)
    return caught.value


GRIDS = [
    *(grid(separator) for separator in ("", " ", "  ", ",", ", ", ";", "\t", "|", " | ")),
    grid("-"),
    grid("][", "[{row}]"),
    grid("' '", "'{row}'"),
    grid(",", "{row},"),
    grid(",", ",,{row},,"),
    grid(" ", "   {row} "),
    grid("", "\t{row}"),
    grid('","', '"{row}"'),
    grid("', '", "['{row}'],"),
    grid("','", "{{'{row}'}},"),
    grid("", '"{row}",'),
    grid(" ", "| {row} |"),
    grid(" │ ", "│ {row} │", end="\n├───┼───┤\n"),
    grid("", end="\n\n"),
    grid(" ", end="\n\n"),
    grid(" ", end="\r"),
    grid("", end="\r\n").replace("B\r\n", "B\r\n  \r\n"),
    grid(",").replace("J\n", "J\n,,,,,\n"),
    "   1 2 3 4 5 6\n" + grid(" ", "{n}  {row}"),
    "   A B C D E F\n" + grid(" ", "{n}  {row}"),
    "  0 1 2 3 4 5\n  +------\n" + grid(" ", "{n} | {row} | {n}"),
    ",1,2,3,4,5,6\n" + grid(",", "{n},{row}"),
    ",A,B,C,D,E,F\n" + grid(",", "{n},{row}"),
    "1,2,3,4,5,6\n" + grid(","),
    grid("", "{n}: {row}"),
    grid(" ", "Row {n}: {row}"),
    "########\n" + grid("", "#{row}#") + "\n########",
    grid("", "{row}-"),
    "rows=6\ncols=6\n" + grid(),
    "6\n" + grid(),
    "6x6\n" + grid(" "),
    "6\n6\n" + grid(),
    "6,6\n" + grid(","),
    "```\n" + grid(" ") + "\n```",
    grid(" ").replace("H O R S E J", "HORSEJ"),
    grid(" ").replace("H O R", "HO R"),
    grid(" ").replace("H O R S E J", "H\tO\tR\tS\tE\tJ"),
    grid(" ") + "\n\n" + grid(" "),
    grid() + "\n\nSolution:\nCAT...\n......\nHORSE.\n......\nRABBIT\n......",
    "C A T - - -\n- - - - - -\nH O R S E -" + "\n- - - - - -" * 3 + "\n\n" + grid(" "),
]


@pytest.mark.parametrize("text", GRIDS)
def test_grids_as_people_save_them(text):
    assert contents(text) == (ROWS, [], "")
    assert not read(text).warnings


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize(
    ("form", "title"),
    [
        ("{grid}\nCAT\nHORSE\nRABBIT", ""),
        ("{grid}\n\nCAT\nHORSE\nRABBIT\n", ""),
        ("CAT\nHORSE\nRABBIT\n{grid}", ""),
        ("CAT\nHORSE\nRABBIT\n\n{grid}", ""),
        ("CAT,HORSE,RABBIT\n{grid}", ""),
        ("CAT HORSE RABBIT\n{grid}", ""),
        ("{grid}\n-\nCAT HORSE RABBIT", ""),
        ("{grid}\n\nCAT\tHORSE\nRABBIT", ""),
        ("F A R M\n\n{grid}\nCAT\tHORSE\tRABBIT\n© A School", "F A R M"),
        ("6 6\n{grid}\n3\nCAT\nHORSE\nRABBIT", ""),
        (":Puzzle:\n{grid}\n:Word Bank:\nCAT\nHORSE\nRABBIT", ""),
        ("GRID\n{grid}\nWORDS\nCAT\nHORSE\nRABBIT", ""),
        ("Garden\n{grid}\nWords: CAT, HORSE, RABBIT", "Garden"),
        ("On the farm\nName: ____\n\n{grid}\n\n1. CAT\n2. HORSE\n3. RABBIT", "On the farm"),
        ("Farm\n\nFind these words:\nCAT\nHORSE\nRABBIT\n\n{grid}", "Farm"),
        ("Farm\n\nCAT\nHORSE\nRABBIT\n\n{grid}", "Farm"),
        ("== Farm ==\n{grid}\n\nCAT, HORSE, RABBIT\n\nAnswer key:\nCAT (9, 9)\nOWL (1, 1)", "Farm"),
        ("{grid}\n\nCAT 0:0 0:2\nHORSE (2, 0) E\nRABBIT (6)", ""),
        ("{grid}\n\nCAT,0,0,E\nHORSE,2,0,E\nRABBIT,4,0,E", ""),
        ("{grid}\n\nCAT right (1,1)\nHORSE found at row 3, column 1\nRABBIT: (5,1),(5,2)", ""),
        ("CAT,HORSE\n{grid}\n\nRABBIT", ""),
        ("Looking for: CAT HORSE RABBIT\n{grid}", ""),
        ("{grid}\nEASY\n3\nCAT\nHORSE\nRABBIT", ""),
        ("{grid}\n\nCAT\nHORSE\nRABBIT\nEND", ""),
        ("{grid}\n\nCAT\nHORSE\nRABBIT\n\nHave fun!\n\nPage 1\nMore at: https://example.org", ""),
        ("{grid}\n\nWord list\nCAT\nHORSE\nRABBIT\n\nSolution\n{grid}", ""),
    ],
)
def test_titles_and_words_around_a_grid(form, title, separator):
    assert contents(form.format(grid=grid(separator))) == (ROWS, WORDS, title)


def test_words_as_long_as_the_rows_are_not_rows():
    for text in ("{}\nRABBIT\nCAT", "{}\n\nRABBIT\nCAT", "CAT\nRABBIT\n{}"):
        rows, words, _ = contents(text.format(grid()))
        assert rows == ROWS and sorted(words) == ["CAT", "RABBIT"]


def test_an_absent_word_as_long_as_the_rows_is_assumed_and_said_to_be_a_word():
    for text in ("{}\nMONKEY\nCAT", "CAT\nMONKEY\n{}"):
        draft = read(text.format(grid()))
        assert draft.grid.text_rows() == ROWS and len(draft.entries) == 2
        assert "“MONKEY” was read as a word" in draft.warnings[0]


def test_a_doubtful_row_is_kept_and_told_unless_something_settles_it():
    rows = [*ROWS[:3], "MONKEY"]
    doubtful = read(grid(rows=rows) + "\nCAT\nDOG")
    assert (
        doubtful.grid.text_rows() == rows and "“MONKEY” was read as a row" in doubtful.warnings[0]
    )
    taller = [*ROWS, "MONKEY"]
    for text in (grid(rows=taller) + "\nCAT\nKEY", "7 6\n" + grid(rows=taller) + "\nCAT"):
        assert contents(text)[0] == taller and not read(text).warnings


def test_a_row_that_may_be_the_title_is_told_unless_something_settles_it():
    taller = ["ANIMAL", *ROWS]
    for words in ("", "\n\nCAT\nHORSE"):
        draft = read(grid(rows=taller) + words)
        assert draft.grid.text_rows() == taller
        assert "“ANIMAL” was read as a row; if it is the title" in draft.warnings[0]
    for form in ("{}\n\nCAT\nMAL", "7 6\n{}\n\nCAT", "Pets\n\n{}\n\nCAT"):
        assert not read(form.format(grid(rows=taller))).warnings


def test_the_only_list_is_kept_though_it_begins_like_a_key():
    draft = read(grid() + "\n\nSOLUTION\nCAT\nHORSE")
    assert [entry.word for entry in draft.entries] == ["CAT", "HORSE"]
    assert "SOLUTION" in draft.warnings[0]
    assert contents(grid() + "\n\nAnswer key:\nCAT E @ (1, 1)\nDOG E @ (1, 2)")[1] == ["CAT", "DOG"]
    assert contents(grid() + "\n\nHORSE\n\nAnswers:\nCAT\nDOG")[1] == ["HORSE"]
    assert contents(grid() + "\n\nAnswers:\nsee the back page")[1] == []


@pytest.mark.parametrize("separator", ["", " ", ","])
def test_a_solution_grid_is_not_a_list(separator):
    bare = ["CAT...", "......", "HORSE.", "......", "RABBIT", "......"]
    for rows in (ROWS, bare):
        text = f"{grid(separator)}\n\nSolution:\n{grid(separator, rows=rows)}"
        assert contents(text)[:2] == (ROWS, [])


def test_a_word_does_not_complete_a_square():
    for word in ("RABBIT", "Monkey"):
        assert contents(f"{grid(rows=ROWS[:5])}\n{word}\nCAT") == (ROWS[:5], [word, "CAT"], "")


def test_a_column_of_words_does_not_continue_the_grid():
    text = grid() + "\n\nCAT      DOG\nMONKEY   HORSE"
    assert contents(text)[:2] == (ROWS, ["CAT", "DOG", "MONKEY", "HORSE"])


def test_words_may_have_their_letters_spaced_out():
    text = grid(" ") + "\n\nC A T\nH O R S E\nE M U"
    assert contents(text) == (ROWS, ["CAT", "HORSE", "EMU"], "")


def test_a_size_is_not_a_row():
    assert contents("3x3\nC A T\nX Q Z\nE M U\ncat\nemu")[0] == ["CAT", "XQZ", "EMU"]


@pytest.mark.parametrize("separator", ["", " "])
def test_a_square_on_one_line_is_folded_when_words_come_with_it(separator):
    line = separator.join("".join(ROWS))
    assert contents(line + "\nCAT HORSE RABBIT") == (ROWS, WORDS, "")
    assert "folded" in read(line + "\nCAT").warnings[0]
    assert read(line).grid.rows == 1


def test_absent_words_above_a_grid_are_not_captions_or_titles():
    assert contents("CAT\nBOARD\nHORSE\nLETTERS\n\n" + grid())[1:] == (
        ["CAT", "BOARD", "HORSE", "LETTERS"],
        "",
    )
    assert contents("OWL,YAK\n" + grid(","))[1] == ["OWL", "YAK"]


def test_a_listed_word_may_fill_the_first_row():
    rows = ["RABBIT", *ROWS[:4], ROWS[5]]
    assert contents(grid(rows=rows) + "\nRABBIT\nCAT")[:2] == (rows, ["RABBIT", "CAT"])


def test_a_stated_size_ends_the_grid():
    assert contents(f"6 6\n{grid()}\nRABBIT\nZKEMUV\nHORSEJ")[0] == ROWS
    assert contents("5x4\n" + grid(" ", rows=[row[:4] for row in ROWS[:5]]))[0][0] == "CATX"


def test_a_hidden_word_is_never_taken_for_a_heading():
    rows = ["PUZZLE", "XWORDS", "FINDQK", "KFORXZ", "CATQJV", "ZXQKVB"]
    assert contents("PUZZLE\nCAT\n\n" + grid(" ", rows=rows))[1] == ["PUZZLE", "CAT"]
    assert contents(grid(rows=rows) + "\n\nFIND CAT FOR WORDS")[1] == [
        "FIND",
        "CAT",
        "FOR",
        "WORDS",
    ]


def test_words_in_uneven_columns_are_all_read():
    words = contents(grid() + "\ncat\tdog\tpig\nemu\thorse\nfrom our class")[1]
    assert words == ["cat", "dog", "pig", "emu", "horse", "from our class"]


def test_an_absent_word_and_a_phrase_are_kept():
    assert contents(grid() + "\n\nZEBRA\nCAT\nrab bit")[1] == ["ZEBRA", "CAT", "rab bit"]


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
def test_words_beside_the_grid(separator):
    gap = "    " if separator == " " else separator * 2
    beside = ["Words:", *WORDS, "", ""]
    lines = [separator.join(row) + gap + word for row, word in zip(ROWS, beside, strict=True)]
    assert contents("\n".join(lines)) == (ROWS, WORDS, "")


@pytest.mark.parametrize(
    "rows",
    [
        ["abcdefg"],
        ["a", "b", "c"],
        ["q"],
        ["MOM", "XQX"],
        ["AAAA"] * 6,
        ["1234", "5678", "9012"],
        ["ЖУК", "кот"],
        ["किताब", "कमल"],
        ["ÑAß", "éİı"],
        HEART,
    ],
)
@pytest.mark.parametrize("separator", ["", " ", ","])
def test_any_size_script_or_case(rows, separator):
    from wordsearch_engine.model.text import graphemes

    assert contents(grid(separator, rows=map(graphemes, rows)))[0] == rows


def test_shapes_drawn_with_gaps():
    for text in (grid(" ", rows=HEART).replace(".", " "), grid(",", rows=HEART).replace(".", "")):
        assert contents(text + "\n\nFGH\nXYZ") == (HEART, ["FGH", "XYZ"], "")


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("faulty", [0, 2, 5])
@pytest.mark.parametrize("change", [lambda row: row[:-1], lambda row: row + "Q"])
def test_a_ragged_row_is_named_by_its_line(separator, faulty, change):
    rows = [change(row) if r == faulty else row for r, row in enumerate(ROWS)]
    text = "Farm\n\n" + grid(separator, rows=rows) + "\n\nCAT\nDOG"
    error = refusal(text)
    assert error.code == "ragged_row" and f"line {faulty + 3} " in error.message
    draft = read(text, mend=True)
    assert [row.rstrip(".") for row in draft.grid.text_rows()] == rows
    assert {r for r, _ in draft.doubtful} == {faulty} and error.message in draft.warnings


def test_tiny_ragged_grids():
    assert "line 2" in refusal("ABC\nDE\nFGH").message
    assert "line 2" in refusal("ABC\nDE").message


def test_doubts_are_told():
    assert read(grid(",").replace("S", "")).doubtful == {(2, 3)}
    assert read(grid(" ").replace("S", "$")).doubtful == {(2, 3)}
    assert "7 by 6" in read("7 6\n" + grid()).warnings[0]
    two = read(grid() + "\nCAT\n\n" + grid(rows=[row[::-1] for row in ROWS]) + "\nDOG")
    assert [e.word for e in two.entries] == ["CAT"] and "more than one grid" in two.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Dear parents, hello.",
        "cat, dog, emu",
        "arrive\npromise\nsuppose\nincrease\nknowledge\nisland\nopposite\nlength\nfamous\nmaterial",
        "are\nam\nby\nabout\nno\nyou\nis\nthere\nwater\nhe",
        "кошка\nсобака\nёжик\nлошадь\nкит",
        "cat\ndog\nhorse\nzebra\ntiger\nsheep\nelephant",
        "cat\ndog\nbird\nfish",
        "word,clue\ncat,a pet\ndog,barks",
        '{"a": 1}',
    ],
)
def test_other_text_is_no_puzzle(text):
    assert refusal(text).code == "no_grid"


def test_equally_long_words_may_be_a_list():
    assert read("cat\ndog\npig").may_be_list and not read(grid()).may_be_list


@pytest.mark.parametrize("save", [xlsx, ods])
def test_spreadsheets(save):
    beside = ["Words", *WORDS, "", ""]
    rows = [["", *row, "", word] for row, word in zip(ROWS, beside, strict=True)]
    assert contents(save(Puzzle=[["Farm"], [], *rows])) == (ROWS, WORDS, "Farm")
    sheets = save(Grid=ROWS, List=[[word] for word in WORDS], Key=ROWS)
    assert contents(sheets) == (ROWS, WORDS, "")
    assert "line 2 of the sheet “A”" in refusal(save(A=[ROWS[0], "DOG", *ROWS[2:]])).message


def test_a_table_in_a_word_file():
    table = [list(row) for row in ROWS]
    data = docx(("Farm", "Title"), table, "Word bank", [WORDS[:2], WORDS[2:]], "Answer key", table)
    assert contents(data) == (ROWS, WORDS, "Farm")


@pytest.mark.parametrize(
    "value",
    [
        {"grid": ROWS, "placements": [{"word": word, "row": 99} for word in WORDS]},
        {"puzzles": [{"cells": [list(row) for row in ROWS], "words": WORDS}]},
        {"data": {"board": grid(" ")}, "wordList": WORDS},
        {"kind": ["http://ipuz.org/wordsearch#1"], "puzzle": ROWS, "solution": " ".join(WORDS)},
        {"puzzle": ROWS, "solution": {word: [[0, 0], [1, 0], 3] for word in WORDS}},
    ],
)
def test_json(value):
    assert contents(json.dumps(value)) == (ROWS, WORDS, "")
    assert contents(f"ipuz({json.dumps(value)})".encode("utf-16")) == (ROWS, WORDS, "")


@pytest.mark.parametrize("shape", ["square", "heart"])
@pytest.mark.parametrize("kind", ["CSV", "JSON", "text"])
def test_exports_of_word_search_generator(shape, kind):
    """The files were written by its version 5.0.0, and the rows are the grids that it held."""
    recorded = Path(__file__).with_name("word_search_generator_exports.json")
    export = json.loads(recorded.read_bytes())[f"{shape} {kind}"]
    assert contents(export["file"])[:2] == (export["rows"], WORDS)


def test_limits(monkeypatch):
    import openpyxl

    assert refusal("X" * 1001).code == "grid_size"
    assert refusal("x\n" * 600_000).code == "file_too_large"
    for depth in (100, 100_000):
        assert refusal("[" * depth + "]" * depth).code == "too_deep"
    assert refusal(zipped({"word/document.xml": "<a>" * 99 + "</a>" * 99})).code == "too_deep"
    far = openpyxl.Workbook()
    far.active["A1"], far.active["XFD1000000"] = "a", "b"
    assert refusal(saved(far)).code == "file_too_large"
    repeated = (
        '<table:table-row table:number-rows-repeated="900000">'
        '<table:table-cell office:value-type="string" table:number-columns-repeated="9000">'
    )
    assert refusal(zipped({"content.xml": repeated})).code == "file_too_large"
    monkeypatch.setattr(office, "MAX_UNPACKED_BYTES", 1000)
    assert refusal(zipped({"word/document.xml": " " * 2000})).code == "file_too_large"


def test_damaged_files_are_read_or_refused():
    chance = random.Random(1)
    refused = 0
    for sound in (
        xlsx(A=ROWS),
        ods(A=ROWS),
        zipped({"word/document.xml": "<p><r><t>AB</t></r></p>"}),
    ):
        for _ in range(60):
            data = bytearray(sound)
            data[chance.randrange(len(data))] = chance.randrange(256)
            try:
                read(bytes(data))
            except InputError:
                refused += 1
    assert refused
    assert "line 2" in refusal('{"grid":\n["AB", ').message


PIECES = st.sampled_from(
    [*'\n\n\n\n\t,,  .|#"[]:1Ab', "ABC", "A B C", "A,B,C", "कि", "Words:", "Word,Clue", "10"]
)


@settings(max_examples=1000)
@given(st.lists(PIECES, max_size=30).map("".join), st.booleans())
def test_any_text_gives_a_grid_or_a_refusal(text, mend):
    with contextlib.suppress(InputError):
        assert any(read(text, mend=mend).grid.letters())


def test_an_apostrophe_keeps_its_cell():
    draft = read_puzzle(b"W E ' L L\nQ X Z J V\nC A N ' T\n\nwe'll\ncan't")
    assert draft.grid.cells[0][2] == "'" and not draft.warnings
