"""Pages that are easy to misread without noticing."""

import io

import docx
import pytest
from PIL import Image, ImageDraw

from importers.scan.pages import Style, puzzle, saved, worksheet
from importers.scan.pdfs import finished, new_pdf, write, write_column, write_grid
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.importers.scan import picture_text, read_scan
from wordsearch_engine.model.errors import InputError


def read(page):
    return read_scan(saved(page.image.reduce(2)))


def words_of(draft):
    return {entry.word for entry in draft.entries}


@pytest.mark.parametrize(
    "style",
    [
        Style(rows=9, columns=9, word_list="tilted"),
        Style(rows=8, columns=8, word_list="addresses"),
        Style(rows=10, columns=10, filler="#ccc", struck=10),
        Style(rows=13, columns=13, shape="diamond", rules="none", outlined=True),
    ],
    ids=["tilted", "addresses", "struck-key", "outlined"],
)
def test_read_exactly(style):
    page = worksheet(style)
    draft = read(page)
    assert (draft.grid.text_rows(), words_of(draft)) == (page.rows, set(page.words))


def test_a_struck_key_with_no_list_to_prove_it_is_refused():
    with pytest.raises(InputError) as refusal:
        read(worksheet(Style(rows=10, columns=10, filler="#ccc", struck=10, word_list="none")))
    assert refusal.value.code == "struck_through"


def in_word_file(image):
    document = docx.Document()
    document.add_paragraph("Our week's work")
    document.add_picture(io.BytesIO(saved(image)))
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("crop", "code"), [(None, "struck_through"), ((1, 1, 0, 0), "invalid_crop")]
)
def test_a_puzzle_pictured_in_a_word_file_is_refused_for_its_own_reason(crop, code):
    key = worksheet(Style(rows=10, columns=10, filler="#ccc", struck=10, word_list="none"))
    with pytest.raises(InputError) as refusal:
        read_puzzle(in_word_file(key.image.reduce(2)), crop=crop)
    assert refusal.value.code == code


def test_an_ornament_in_a_word_file_is_not_blamed():
    with pytest.raises(InputError, match="put each row on a line") as refusal:
        read_puzzle(in_word_file(Image.new("RGB", (60, 60), "navy")))
    assert refusal.value.code == "no_grid"


def test_a_column_cut_off_the_picture_is_warned_of():
    page = worksheet(Style(rows=9, columns=9, rules="none"), seed=1)
    (left, top), (_, bottom) = page.centres[0][0], page.centres[-1][0]
    ImageDraw.Draw(page.image).rectangle((0, top - 60, left + 60, bottom + 60), "white")
    draft = read(page)
    assert "column may be missing on the left" in draft.warnings[0]
    assert words_of(draft) == set(page.words)


def test_text_that_was_left_unread_is_warned_of(monkeypatch):
    monkeypatch.setattr(picture_text, "_MOST_WIDTH", 900)
    draft = read(worksheet(Style(rows=8, columns=8)))
    assert any("could not be read" in warning for warning in draft.warnings)


def test_a_pdfs_tilted_words_are_listed_and_its_title_is_not():
    rows, words = puzzle(Style(rows=9, columns=9), 1)
    title, *listed = words
    pdf = new_pdf()
    write(pdf, 220, 60, title, 30)
    write_grid(pdf, rows, left=180, top=300)
    for i, word in enumerate(listed):
        x, y = 50 + 400 * (i % 2) + 7 * i, 130 + 75 * i
        with pdf.rotation((0, 25, -40, 90)[i % 4], x, y):
            write(pdf, x, y, word, 12 + i % 3 * 2)
    draft = read_scan(finished(pdf))
    assert (draft.title, words_of(draft), draft.warnings) == (title, set(listed), ())


def test_a_hole_in_a_pdfs_grid_is_marked():
    rows, words = puzzle(Style(rows=9, columns=9), 1)
    rows[4] = rows[4][:4] + "." + rows[4][5:]
    pdf = new_pdf()
    write_grid(pdf, rows)
    write_column(pdf, words)
    draft = read_scan(finished(pdf))
    assert draft.doubtful == {(4, 4)} and "row 5, column 5" in draft.warnings[0]


def test_a_column_of_web_addresses_is_no_grid():
    rows, words = puzzle(Style(rows=10, columns=10), 4)
    pdf = new_pdf()
    write_grid(pdf, rows)
    for i, word in enumerate(words):
        write(pdf, 60, 460 + 22 * i, word)
        write(pdf, 200, 460 + 22 * i, f"https://en.wikipedia.org/wiki/{word.title().split()[0]}")
    draft = read_scan(finished(pdf))
    assert (draft.grid.text_rows(), words_of(draft), draft.warnings) == (rows, set(words), ())
