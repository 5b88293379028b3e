"""Printing from the browser."""

from collections import Counter

import pytest
from PIL import ImageChops

from exporters.helpers import make_sheet
from exporters.web.player import CAT, PHONE
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.model.puzzle import Entry

A4, LETTER = (210, 297), (215.9, 279.4)
# The narrower and the shorter, each the way up that is tighter.
PAPERS = [A4, LETTER[::-1]]
CAPITAL_HEIGHT = 0.71
CLUE = "A long clue about something that a class has been learning this term"


def sheet_of(count, rows, columns, **settings):
    """Its grid is all Z but for the words, and Q in the last column."""
    words = [f"b{'cdfgh'[n % 5]}{'klmnpr'[n // 5]}aeiou" for n in range(count)]
    lines = ["".join(words[row::rows]).upper().ljust(columns - 1, "Z") + "Q" for row in range(rows)]
    entries = [Entry(word, f"{CLUE} {word[::-1]}") for word in words]
    return make_sheet(lines, entries, message="well done", **settings)


SHEETS = {
    "9 clues": lambda: sheet_of(9, 15, 15, bank=WordBank.CLUES),
    "30 words": lambda: sheet_of(30, 20, 20, theme="ocean"),
    "25 by 25": lambda: sheet_of(20, 25, 25, coordinates=True),
    "40 columns": lambda: sheet_of(6, 12, 40),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_is_one_whole_page_on_a4_and_letter_either_way_up(play, name):
    sheet = SHEETS[name]()
    player = play(sheet, screen=PHONE)
    letters = Counter("".join(sheet.body[0].grid.text_rows()))
    for paper in PAPERS:
        (page,) = player.printed(paper)
        width, height = page.get_size()
        assert (width, height) == pytest.approx([side * 72 / 25.4 for side in paper], abs=2)
        text = page.get_textpage().get_text_bounded(20, 20, width - 20, height - 20)
        joined = "".join(text.split())
        for wanted in (
            sheet.code,
            *(item.text.split()[-1] for item in sheet.body[1].items),
        ):
            assert wanted in joined, paper
        in_code = Counter(sheet.code)
        assert all(joined.count(x) - in_code[x] == letters[x] for x in "QZ"), paper
        assert "Hint" not in joined and "welldone" not in joined


def least_points(pages, letters):
    """The size of the smallest of those letters, from its height as drawn."""
    texts = [page.get_textpage() for page in pages]
    boxes = [
        text.get_charbox(n)
        for text in texts
        for n in range(text.count_chars())
        if text.get_text_range(n, 1) in letters
    ]
    return min(top - bottom for _, bottom, _, top in boxes) / CAPITAL_HEIGHT


@pytest.mark.parametrize(
    ("large_print", "paper", "least"), [(False, LETTER[::-1], 9), (True, A4, 15)]
)
def test_many_clues_go_overleaf_before_they_get_small(play, large_print, paper, least):
    sheet = sheet_of(30, 20, 20, bank=WordBank.CLUES, large_print=large_print)
    player = play(sheet, screen=PHONE)
    pages = list(player.printed(paper))
    text = "".join(page.get_textpage().get_text_bounded() for page in pages)
    assert all(item.text.split()[-1] in text for item in sheet.body[1].items)
    assert len(pages) > 1 and least_points(pages, "AZ") >= least


def test_twenty_clues_are_no_smaller_than_nine_points(play):
    pages = play(sheet_of(20, 15, 20, bank=WordBank.CLUES)).printed(A4)
    assert least_points(list(pages), "AZ") >= 9


def test_finds_hints_and_the_focus_ring_are_not_printed(play):
    player = play(make_sheet(bank=WordBank.SCRAMBLED))
    clean = player.printed(A4)[0].render().to_pil()
    player.drag(*CAT)
    player.press("Tab Tab Enter")
    player.drag((2, 2))
    player.press("ArrowDown")
    assert player.sees(".keyboard #grid:focus") and player.sees("#hint-marks circle")
    played = player.printed(A4)[0].render().to_pil()
    assert clean.convert("L").getextrema()[0] < 50
    assert ImageChops.difference(clean, played).getbbox() is None


def test_the_sheet_that_is_open_is_the_one_printed(play):
    player = play(make_sheet(title="Ants"), make_sheet(title="Bees"), link="#1")
    player.go("#2")
    (page,) = player.printed(A4)
    text = page.get_textpage().get_text_bounded()
    assert "Bees" in text and "Ants" not in text
