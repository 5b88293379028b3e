import io
import math

import pytest
from PIL import Image, ImageDraw, ImageFont

from importers.scan.pages import Style, bundled, puzzle, worksheet
from importers.scan.pdfs import finished, new_pdf, write, write_column, write_grid
from wordsearch_engine.importers.scan import page_picture, read_scan

ROWS, WORDS = puzzle(Style(), 1)
OTHER_ROWS, OTHER_WORDS = puzzle(Style(rows=10, columns=11), 2)


def listed(draft):
    return [entry.word for entry in draft.entries]


def sheet(rows=ROWS, words=WORDS, pdf=None):
    pdf = pdf or new_pdf()
    write(pdf, 60, 50, "Name: ____________")
    write(pdf, 400, 50, "Date")
    write(pdf, 60, 100, "At the Zoo", 28)
    write(pdf, 60, 130, "Find the words, which may run in any direction.")
    write_grid(pdf, rows)
    write_column(pdf, ["TRY TO FIND", *words])
    write(pdf, 60, 820, "www.example.org", 8)
    return pdf


def test_a_list_beside_the_grid_is_read_without_its_heading():
    draft = read_scan(finished(sheet()))
    assert draft.grid.text_rows() == ROWS
    assert listed(draft) == list(WORDS)
    assert (draft.title, draft.warnings, draft.doubtful) == ("At the Zoo", (), frozenset())


def test_centres_lie_on_the_cells_of_the_picture():
    picture = read_scan(finished(sheet())).picture
    scale = Image.open(io.BytesIO(picture.image)).width / 595.28
    for r, c in [(0, 0), (11, 4)]:
        middle = (60 + 26 * (c + 0.5)) * scale, (160 + 26 * (r + 0.5)) * scale
        assert math.dist(picture.centres[r][c], middle) < 2 * scale


def test_a_listed_word_that_is_not_in_the_grid_is_kept_and_reported():
    words = [*list(WORDS)[:3], "UNICORN", *list(WORDS)[3:], "DRAGON"]
    draft = read_scan(finished(sheet(words=words)))
    assert listed(draft) == words
    assert "UNICORN, DRAGON" in draft.warnings[0]


def test_a_key_page_is_not_another_puzzle_but_a_new_grid_is():
    pdf = sheet()
    pdf.add_page()
    answers = {at for span in WORDS.values() for at in span.positions}
    key = [[x if (r, c) in answers else "." for c, x in enumerate(y)] for r, y in enumerate(ROWS)]
    write_grid(pdf, key)
    pdf.add_page()
    data = finished(sheet(OTHER_ROWS, OTHER_WORDS, pdf))
    first, third = read_scan(data), read_scan(data, page=2)
    assert (first.page, first.pages, first.grid.text_rows()) == (0, (0, 2), ROWS)
    assert first.warnings == ("Page 1 was read; other pages that may hold a puzzle: 3.",)
    assert (third.page, third.grid.text_rows()) == (2, OTHER_ROWS)


def test_a_long_list_runs_on_to_the_next_page():
    words = list(WORDS)
    pdf = sheet(words=words[:5])
    pdf.add_page()
    write_column(pdf, words[5:])
    assert listed(read_scan(finished(pdf))) == words


def test_a_sheet_of_clues_takes_its_words_from_the_key():
    pdf = sheet(words=["It has stripes", "It hunts at night", "It cannot fly"])
    pdf.add_page()
    draft = read_scan(finished(sheet(pdf=pdf)))
    assert (listed(draft), draft.warnings) == (list(WORDS), ())


def test_a_list_that_is_a_picture_is_read_beside_a_grid_that_is_text():
    picture = Image.new("RGB", (420, 1000), "white")
    font = ImageFont.truetype(bundled("Lexend-Regular"), 44)
    ImageDraw.Draw(picture).multiline_text((30, 30), "\n".join(WORDS), "black", font, spacing=30)
    pdf = new_pdf()
    write_grid(pdf, ROWS)
    pdf.image(picture, 420, 160, 140)
    assert listed(read_scan(finished(pdf))) == list(WORDS)


def test_a_cover_is_passed_over_and_an_upside_down_key_ignored():
    pdf = new_pdf()
    write(pdf, 100, 300, "My Book of Puzzles", 40)
    pdf.add_page()
    sheet(pdf=pdf)
    with pdf.rotation(180, 300, 700):
        write_grid(pdf, OTHER_ROWS, 250, 650, 10, 7)
    draft = read_scan(finished(pdf))
    assert (draft.page, draft.grid.text_rows(), draft.warnings) == (1, ROWS, ())


def test_a_crop_chooses_between_two_grids():
    pdf = sheet()
    write_grid(pdf, OTHER_ROWS, top=540, pitch=22)
    data = finished(pdf)
    assert "more than one grid" in read_scan(data).warnings[-1]
    assert read_scan(data, crop=(0, 0.62, 1, 1)).grid.text_rows() == OTHER_ROWS


@pytest.mark.parametrize(("font", "gap"), [("Courier", " "), ("Courier", ""), ("Helvetica", "  ")])
def test_typed_rows(font, gap):
    pdf = new_pdf()
    for r, row in enumerate(ROWS):
        write(pdf, 60, 100 + 18 * r, gap.join(row), 14, font)
    write(pdf, 60, 370, ", ".join(list(WORDS)[:6]) + ",", 14, font)
    write(pdf, 60, 388, ", ".join(list(WORDS)[6:]), 14, font)
    draft = read_scan(finished(pdf))
    assert (draft.grid.text_rows(), listed(draft)) == (ROWS, list(WORDS))


def test_text_that_runs_up_the_page():
    pdf = new_pdf()
    with pdf.rotation(90, 297, 420):
        write_grid(pdf, ROWS, 140, 260)
    assert read_scan(finished(pdf)).grid.text_rows() == ROWS


def test_a_pdf_that_holds_only_a_picture():
    page = worksheet(Style(rows=8, columns=8))
    pdf = new_pdf()
    pdf.image(page.image.reduce(2), 0, 0, 595)
    draft = read_scan(finished(pdf))
    assert (draft.grid.text_rows(), set(listed(draft))) == (page.rows, set(page.words))


def test_the_page_can_be_had_without_a_grid():
    picture = page_picture(finished(new_pdf()))
    width, height = Image.open(io.BytesIO(picture.image)).size
    assert (picture.centres, round(height / width, 2)) == ((), 1.41)
