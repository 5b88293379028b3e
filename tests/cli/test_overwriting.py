import contextlib
import io
import os
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from wordsearch_engine.storage.saved_work import loads

LIST = "otter\nwalrus\nseal\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "make --from in.csv -o in.csv",
        "make --from in.csv -o folder/../in.csv",
        "make --from in.csv -o soft.csv",
        "make --from hard.csv -o in.csv",
        "make cat dog --roster in.csv -o in.csv",
        "book in.csv -o in.csv",
        "export grid.txt --words in.csv -o in.csv",
        "export grid.txt -o grid.txt",
        "make cat dog --logo logo.png -o logo.png",
        "make cat dog --shape logo.png -o logo.png",
        "make --from out-2.csv --copies 2 -o out.csv",
    ],
)
def test_an_output_never_replaces_an_input(run, tmp_path, arguments):
    logo, picture = io.BytesIO(), Image.new("L", (40, 40), 255)
    ImageDraw.Draw(picture).ellipse((5, 5, 35, 35), 0)
    picture.save(logo, "PNG")
    files = {"in.csv": LIST.encode(), "out-2.csv": LIST.encode(), "logo.png": logo.getvalue()}
    files["grid.txt"] = b"S E A L\nQ X Z J\nK V W Y\nB D F H\n"
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "folder").mkdir()
    (tmp_path / "hard.csv").hardlink_to(tmp_path / "in.csv")
    with contextlib.suppress(OSError):  # Windows allows links only to some users.
        (tmp_path / "soft.csv").symlink_to(tmp_path / "in.csv")
    if not (tmp_path / "soft.csv").exists():
        (tmp_path / "soft.csv").hardlink_to(tmp_path / "in.csv")
    before = set(tmp_path.iterdir())
    answer = run(*arguments.split())
    assert answer.code == 2 and "also an input" in answer.err
    assert {name: (tmp_path / name).read_bytes() for name in files} == files
    assert set(tmp_path.iterdir()) == before


def test_a_file_on_standard_input_is_an_input_too(tmp_path):
    path = tmp_path / "in.txt"
    path.write_text(LIST)
    program = "from wordsearch_gui.console import start; start()"
    with path.open() as source:
        command = [sys.executable, "-c", program, "make", "--from", "-", "-o", path]
        assert subprocess.run(command, stdin=source, capture_output=True).returncode == 2
    assert path.read_text() == LIST


def test_a_saved_document_may_be_written_back_to_itself(run, tmp_path):
    run("make", "cat", "dog", "-o", "a.wordsearch")
    run("make", "hen", "pig", "-o", "b.wordsearch")
    assert run("export", "a.wordsearch", "--title", "Pets", "-o", "a.wordsearch").code == 0
    assert loads((tmp_path / "a.wordsearch").read_bytes()).title == "Pets"
    assert run("export", "b.wordsearch", "a.wordsearch", "-o", "a.wordsearch").code == 2


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("mine", "flags"),
    [
        ("week-2.txt", "--copies 2 -o week.txt"),
        ("farm-key.svg", "-o farm.svg"),
        ("quiz-key.pdf", "--key separate -o quiz.pdf"),
        ("old.wordsearch", "-o old.wordsearch"),
        ("OLD.WORDSEARCH", "-o OLD.WORDSEARCH"),
    ],
)
def test_what_was_not_named_and_saved_work_need_overwrite(run, tmp_path, mine, flags):
    (tmp_path / mine).write_text("mine")
    answer = run("make", "cat", "dog", *flags.split(), "--json")
    assert answer.json["error"]["code"] == "output_exists"
    assert mine in answer.out and "--overwrite" in answer.out
    assert contents(tmp_path) == {mine: b"mine"}
    assert run("make", "cat", "dog", *flags.split(), "--overwrite").code == 0
    assert contents(tmp_path)[mine] != b"mine"


def test_the_file_that_is_named_is_replaced(run, tmp_path):
    (tmp_path / "week.txt").write_text("old")
    assert run("make", "cat", "dog", "-o", "week.txt").code == 0
    assert b"cat" in contents(tmp_path)["week.txt"].lower()


def test_overwrite_does_not_reach_an_input(run, tmp_path):
    (tmp_path / "in.csv").write_text(LIST)
    assert "also an input" in run("make", "--from", "in.csv", "-o", "in.csv", "--overwrite").err


@pytest.mark.parametrize(("copies", "left"), [(1, ["week.txt"]), (2, ["week-2.txt", "week.txt"])])
def test_a_shorter_export_leaves_none_of_the_last_ones_pages(run, tmp_path, copies, left):
    run("make", "cat", "dog", "--copies", 10, "-o", "week.txt")
    before = contents(tmp_path)
    again = ("make", "hen", "pig", "--copies", copies, "-o", "week.txt")
    assert "week-02.txt" in run(*again).err and contents(tmp_path) == before
    assert run(*again, "--overwrite").code == 0
    assert sorted(contents(tmp_path)) == left


def test_a_key_that_no_longer_matches_goes_too(run, tmp_path):
    run("make", "cat", "dog", "--key", "separate", "-o", "quiz.pdf")
    assert run("make", "hen", "pig", "-o", "quiz.pdf", "--overwrite").code == 0
    assert list(contents(tmp_path)) == ["quiz.pdf"]


def test_a_file_that_was_saved_or_changed_apart_is_never_removed(run, tmp_path):
    run("make", "cat", "dog", "--copies", 3, "-o", "week.txt")
    os.utime(tmp_path / "week-3.txt", (0, 0))
    answer = run("make", "hen", "pig", "-o", "week.txt", "--overwrite")
    assert sorted(contents(tmp_path)) == ["week-3.txt", "week.txt"]
    assert answer.code == 0 and "week-3.txt" in answer.err


def test_an_input_among_the_last_exports_pages_is_never_removed(run, tmp_path):
    run("make", "cat", "dog", "--copies", 2, "-o", "week.txt")
    assert run("export", "week-2.txt", "-o", "week.txt", "--overwrite").code == 2
    assert len(contents(tmp_path)) == 2


@pytest.mark.parametrize(
    "arguments",
    [
        "book.wordsearch --words one.txt -o book.wordsearch",
        "book.wordsearch --words one.txt -o book.pdf",
        "book.wordsearch a.wordsearch -o book.wordsearch",
        "a.wordsearch -o book.wordsearch",
    ],
)
def test_a_saved_book_is_not_lost_by_exporting(run, tmp_path, arguments):
    (tmp_path / "themes.csv").write_text("Theme,Word\nFarm,cow\nFarm,pig\nSea,crab\nSea,seal\n")
    (tmp_path / "one.txt").write_text("owl\n")
    run("book", "themes.csv", "-o", "book.wordsearch")
    run("make", "cat", "dog", "-o", "a.wordsearch")
    before = contents(tmp_path)
    assert run("export", *arguments.split()).code == 2
    assert contents(tmp_path) == before
