"""What the teacher hears before printing."""

from dataclasses import replace

from layout.helpers import made, opened, worksheets_of
from wordsearch_engine.cli.main import main
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.warnings import content_warnings, notice_warnings
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.storage import saved_work as storage


def rude(*documents, **order):
    warnings = content_warnings(worksheets_of(*documents, **order))
    return [warning for warning in warnings if "rude" in warning]


def noticed(number, *messages):
    document = made()
    puzzle = replace(
        document.puzzle, notices=tuple(Notice.of("prose", text=text) for text in messages)
    )
    return Worksheet(replace(document, result=puzzle), number)


def test_the_command_warns_of_a_rude_word_and_still_writes(tmp_path, capsys):
    source, output = tmp_path / "in.wordsearch", tmp_path / "out.html"
    source.write_bytes(storage.dumps(Work.of(opened(["CATX", "TIHS"], ["cat"]))))
    assert main(["export", str(source), "-o", str(output)], lambda: None) == 0
    assert "The rude word SHIT is at" in capsys.readouterr().err and output.exists()


def test_rude_words_take_one_line_for_each_grid():
    document = opened(["CATX", *["SHIT"] * 9], ["cat"])
    (warning,) = rude(document, names=("Ann", "Bo"))
    assert "rude word" in warning
    assert rude(made(), document) == [f"Sheet 2: {warning}"]


def test_a_listed_word_may_hold_a_rude_one():
    assert rude(opened(["SHITAKE", "QZQZQZQ"], ["shitake"])) == []


def test_notices_are_said_once_and_name_their_sheets():
    sheets = [noticed(1, "All.", "Two."), noticed(2, "All.", "One."), noticed(3, "All.", "Two.")]
    assert notice_warnings(sheets) == ["All.", "Sheets 1, 3: Two.", "Sheet 2: One."]
    assert notice_warnings([noticed(None, *"abcdefg")]) == [
        *"abc",
        "There are 4 more notes like these.",
    ]
