"""Nothing is clipped, overlapping or lost, whatever is put on a page."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from layout.helpers import Ruler, made, measure, picture
from wordsearch_engine.document import sheet_settings as choices
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import KeyPlace, SheetSettings, WordBank
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.blocks import Item, Items, ListKind, MessageAnswer, items_in
from wordsearch_engine.layout.listing import Listing
from wordsearch_engine.layout.page import (
    Box,
    Capsule,
    Image,
    Letters,
    Line,
    Path,
    Picture,
    Rectangle,
    Text,
    bounds_of,
)
from wordsearch_engine.layout.pages import lay_out
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.layout.typesetting import Type
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.model.puzzle import Entry, Placement, Puzzle
from wordsearch_engine.model.recipe import Recipe

HAIR = 0.01


def prose(chance, alphabet, words, longest=12):
    lengths = [chance.randint(1, longest) for _ in range(words)]
    return " ".join("".join(chance.choices(alphabet, k=length)) for length in lengths)


@st.composite
def sheets(draw):
    """Geometry does not care whether the words really are in the grid."""
    chance = random.Random(draw(st.integers(0, 2**32)))
    pick = chance.choice
    rows, columns = (pick([2, 5, 12, 15, 25, 40, 100]) for _ in range(2))
    alphabet = pick(["aeimWrst", "aeimWrst", "אבגדהו"])
    absent = [None] * pick([0, 0, 2])
    whole = {0, rows - 1}
    grid = Grid.from_cells(
        chance.choices([*alphabet, *absent * (row not in whole)], k=columns) for row in range(rows)
    )
    longest, clue_words = pick([6, 12, 100]), pick([0, 5, 30, 400])
    count = pick([1, 3]) if clue_words == 400 else pick([1, 8, 20, 60, 200])
    words = {prose(chance, alphabet, pick([1, 1, 2]), longest) for _ in range(count)}
    listed = [
        Entry(word, prose(chance, alphabet, clue_words), picture=pick(["", "🐈"]))
        for word in sorted(words)
    ]
    placements = tuple(
        Placement(entry.word, Span(pick([0, rows - 1]), chance.randrange(columns), Direction.E, 1))
        for entry in listed
        for _ in range(chance.choices([1, 2, 40], [60, 3, 1])[0])
    )
    options = SheetSettings(
        title=prose(chance, alphabet, pick([0, 3, 12, 80]), pick([8, 90])),
        instructions=prose(chance, alphabet, pick([0, 0, 20, 200])),
        footer=prose(chance, alphabet, pick([0, 4, 90])),
        logo=pick([None, picture((600, 20)), picture((20, 600))]),
        bank=pick(list(WordBank)),
        pictures=pick([choices.Pictures.OFF, *choices.Pictures]),
        theme=pick(["plain", pick(theme_names())]),
        key_style=pick(list(choices.KeyStyle)),
        paper=pick(list(choices.Paper)),
        margin_mm=pick([choices.MIN_MARGIN_MM, 15, choices.MAX_MARGIN_MM]),
        per_page=pick(choices.PER_PAGE),
        keys_per_page=pick(choices.KEYS_PER_PAGE),
        **{
            switch: pick([False, True])
            for switch in ("class_line", "grid_lines", "coordinates", "large_print", "landscape")
        },
    )
    puzzle = Puzzle(grid, placements, message=prose(chance, alphabet, pick([0, 3, 60])))
    document = Made(Recipe(tuple(listed), language=pick(["", "de", "es"])), puzzle, sheet=options)
    pupil = prose(chance, alphabet, pick([0, 2, 12]))
    return sheet_for(Worksheet(document, 500, pupil, in_booklet=pick([False, True])))


def bounds(mark):
    if isinstance(mark, Text):
        box, size = mark.box, mark.style.size
        width = measure(mark.text, "", mark.style.bold) * size
        return Box(
            box.left + (box.width - width) / 2, box.top + (box.height - size) / 2, width, size
        )
    return bounds_of(mark)


def solid_boxes(page):
    """Everything but what is meant to lie on or around a grid."""
    grids = [mark.box for mark in page.marks if isinstance(mark, Letters)]
    for mark in page.marks:
        box = bounds(mark)
        on_grid = any(contains(g.inset(-HAIR), box) or contains(box, g) for g in grids)
        on_grid = on_grid or isinstance(mark, Path)  # A shape's outline has a test of its own.
        if isinstance(mark, Text | Letters | Image | Picture) or not on_grid:
            yield box, mark


def contains(outer, inner):
    return (
        outer.left <= inner.left <= inner.right <= outer.right
        and outer.top <= inner.top <= inner.bottom <= outer.bottom
    )


def overlaps(page):
    reaching = []
    for box, mark in sorted(solid_boxes(page), key=lambda pair: pair[0].top):
        reaching = [pair for pair in reaching if pair[0].bottom > box.top + HAIR]
        for other_box, other in reaching:
            crossing = box.left + HAIR < other_box.right and other_box.left + HAIR < box.right
            if crossing and not (isinstance(mark, Line) and isinstance(other, Line)):
                yield mark, other
        reaching.append((box, mark))


def characters(texts):
    return Counter("".join("".join(texts).split()))


def texts(pages):
    return [mark.text for page in pages for mark in page.marks if isinstance(mark, Text)]


@settings(max_examples=50, phases=[Phase.generate])
@given(sheets())
def test_everything_is_printed_inside_the_margins_with_no_overlap(sheet):
    printout = lay_out([sheet], measure)
    margin = sheet.settings.margin_mm * choices.POINTS_PER_MM
    for page in printout.pages:
        if sheet.settings.theme != "plain":  # Its art is checked as it is painted.
            art = set(map(id, page.art))
            page = replace(page, marks=[mark for mark in page.marks if id(mark) not in art])
        area = Box(0, 0, page.width, page.height).inset(margin - HAIR)
        assert [mark for mark in page.marks if not contains(area, bounds(mark))] == []
        assert next(overlaps(page), None) is None
    for_pupils = [
        sheet.title,
        sheet.instruction,
        sheet.footer,
        *(i.text for i in items_in(sheet.body)),
    ]
    assert characters(for_pupils) <= characters(texts(printout.pupil_pages))
    on_key = [block.text for block in sheet.key if isinstance(block, MessageAnswer)]
    if any(text == sheet.wording.key_legend for text in texts(printout.key_pages)):
        on_key += [item.text + item.places for item in items_in(sheet.key)]
    assert characters(on_key) <= characters(texts(printout.key_pages))


def pages_of(document):
    return lay_out([sheet_for(document)], measure)


def marks(page, kind):
    return [mark for mark in page.marks if isinstance(mark, kind)]


@pytest.mark.parametrize("style", choices.KeyStyle)
def test_the_pupils_page_holds_no_trace_of_the_answers(style):
    document = made(["comet", Entry("quasar", bonus=True)], key_style=style)
    pupil, key = pages_of(document).pages
    assert not marks(pupil, Capsule) and not marks(pupil, Letters)[0].answers
    assert not any(mark.fill for mark in marks(pupil, Rectangle))
    assert "quasar" not in " ".join(texts([pupil])) and "quasar (bonus)" in texts([key])
    answers = {at for placement in document.puzzle.placements for at in placement.span.positions}
    assert marks(key, Letters)[0].answers == answers


def test_columns_are_balanced():
    words = [f"{a}{b}ne" for a in "bcd" for b in "aeiu"]
    (page,) = pages_of(made(words, key=KeyPlace.NONE)).pages
    depths = Counter(round(mark.box.left) for mark in marks(page, Text) if mark.text in words)
    assert len(depths) > 1 and len(set(depths.values())) == 1


@pytest.mark.parametrize("paper", [choices.Paper.A4, choices.Paper.LETTER])
@pytest.mark.parametrize(("count", "side", "large"), [(40, 25, False), (15, 15, True)])
def test_an_ordinary_list_shares_its_page_with_the_grid(paper, count, side, large):
    words = [f"{a}or{b}ation" for a in "bcdfg" for b in "klmnpqvz"][:count]
    printout = pages_of(made(words, {"size": (side, side)}, paper=paper, large_print=large))
    assert len(printout.pupil_pages) == len(printout.key_pages) == 1


@pytest.mark.parametrize("count", [8, 10, 11, 12, 15])
def test_large_print_is_not_smaller_than_the_rest_of_the_class_gets(count):
    spellings = (
        "because friend necessary separate beautiful through believe island answer bicycle "
        "caught eighth accident actually address"
    )

    def sizes(large):
        page = pages_of(made(spellings.split()[:count], large_print=large)).pages[0]
        (listed,) = (mark for mark in marks(page, Text) if mark.text == "friend")
        return round(marks(page, Letters)[0].style.size), round(listed.style.size)

    (grid, listed), (usual_grid, usual_listed) = sizes(True), sizes(False)
    assert grid >= usual_grid and listed >= usual_listed


@pytest.mark.parametrize("theme", ["plain", "ocean"])
@pytest.mark.parametrize("paper", [choices.Paper.A4, choices.Paper.LETTER])
@pytest.mark.parametrize("side", [15, 18, 20])
def test_large_print_enlarges_twenty_words_and_their_grid_on_one_page(theme, paper, side):
    words = [f"{a}or{b}ation" for a in "bcdfg" for b in "klmn"]

    def sizes(large):
        settings = {"theme": theme, "paper": paper, "large_print": large, "key": KeyPlace.NONE}
        (page,) = pages_of(made(words, {"size": (side, side)}, **settings)).pages
        (listed,) = (mark for mark in marks(page, Text) if mark.text == words[0])
        return marks(page, Letters)[0].style.size, listed.style.size

    (grid, listed), (usual_grid, usual_listed) = sizes(True), sizes(False)
    assert grid >= 1.1 * usual_grid and listed >= max(usual_listed, 14)


def test_a_right_to_left_sheet_is_mirrored():
    (page,) = pages_of(made(["שלום", "ספר", "מורה"], key=KeyPlace.NONE)).pages
    left = {mark.text: mark.box.left for mark in marks(page, Text)}
    assert left["שם"] > left["תאריך"]
    assert left["מורה"] > left["ספר"] > left["שלום"]


def test_one_small_sheet_fills_its_page_with_copies():
    pupil, key = pages_of(made(per_page=4)).pages
    assert (len(marks(pupil, Letters)), len(marks(key, Letters))) == (4, 1)


def test_a_grid_beyond_any_page_is_refused():
    huge = replace(made(), result=Puzzle(Grid.from_rows(["A" * 201])))
    with pytest.raises(InputError, match="too large for a page"):
        pages_of(huge)


@pytest.mark.parametrize("width", [60, 200, 330, 510])
def test_columns_of_single_lines_differ_by_one_at_most(width):
    face = Type(measure, "any", 12)
    for count in range(1, 50):
        items = [Item(f"word{n:02}") for n in range(count)]
        arranged = Listing((Items("Words", tuple(items), ListKind.WORDS),), face, face).columns(
            width
        )
        columns, rest = arranged.fill(2000)
        depths = list(map(len, columns))
        assert [item for column in columns for item in column] == arranged.items and not rest
        assert depths == sorted(depths, reverse=True) and depths[0] - depths[-1] <= 1


def test_sheets_that_share_a_list_are_laid_out_as_each_would_be_alone():
    sheets = [
        sheet_for(made(bank=bank, key=KeyPlace.NONE, large_print=large))
        for bank, large in [(WordBank.WORDS, False), (WordBank.SCRAMBLED, True)] * 2
    ]
    # A measure of its own keeps a sheet from using any list that was set before.
    alone = [lay_out([sheet], Ruler()).pages[0] for sheet in sheets]
    assert list(lay_out(sheets, measure).pages) == alone
