"""Sheets that are no word search: whole, inside their margins, and roomy enough to write on."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from layout.helpers import made, measure
from layout.test_geometry import HAIR, bounds, characters, contains, overlaps, prose, texts
from wordsearch_engine.document.sheet_settings import POINTS_PER_MM, KeyPlace, Paper
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.blocks import (
    GAP,
    Cards,
    Cells,
    Field,
    Handwriting,
    Item,
    Items,
    ListKind,
    Pairs,
    Slot,
    items_in,
)
from wordsearch_engine.layout.fitting import Fitting
from wordsearch_engine.layout.page import Box, Letters, Line, Role, Text, smallest_type
from wordsearch_engine.layout.pages import lay_out
from wordsearch_engine.layout.proofing import page_warnings
from wordsearch_engine.layout.squares import holes_in
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.model.grid import Direction, Grid, Span

BASE = sheet_for(made(["cat", "dog"], key=KeyPlace.NONE))
WORDS = [f"{a}or{b}ation" for a in "bcdfghjk" for b in "klmnpqvz"]
COLUMNS = ("Look", "Write", "Check")


def sheet_of(*body, key=(), **changes):
    options = replace(BASE.settings, **changes)
    return replace(BASE, body=body, key=key, small_key=key, has_key=bool(key), settings=options)


def numbered(words, make):
    return tuple(make(w)._replace(number=n, answer=w) for n, w in enumerate(words, 1))


def questions(words, make, ruling=None):
    return Items("", numbered(words, make), ListKind.QUESTIONS, ruling)


def scramble(words):
    return questions(words, lambda w: Item(w[::-1], letters=tuple(" " * (x == " ") for x in w)))


def answers(words, note=""):
    return Items("", numbered(words, lambda w: Item(w, places=note)), ListKind.ANSWERS)


def pairs(words, clue="A clue", labelled=False):
    right = tuple(Item(word, answer=word) for word in words[1:] + words[:1])
    labels = tuple(f"L{n}" for n in range(len(words))) if labelled else ()
    return Pairs(numbered(words, lambda _: Item(clue)), right, labels)


def cards(words):
    fronts = tuple(Item(word, answer=word) for word in words)
    return Cards(fronts, tuple(Item(word.upper(), answer=word) for word in words))


def crossword(side, count, clue="A clue of just about the usual length"):
    grid = Grid.from_cells(
        [["a" if r % 2 == 0 or c == 0 else None for c in range(side)] for r in range(side)]
    )
    slots = tuple(Slot("a", Span(r, 0, Direction.E, side), r + 1) for r in range(0, side, 2))
    items = numbered(["a"] * count, lambda _: Item(clue))
    lists = (("Across", items[: count // 2]), ("Down", items[count // 2 :]))
    cells = Cells(grid, slots=slots, shown=frozenset({(0, 1)}))
    return cells, *(Items(heading, own, ListKind.CLUES) for heading, own in lists if own)


def pages_of(*sheets):
    return lay_out(sheets, measure).pages


def items_on(page, kind=ListKind.QUESTIONS):
    return [p for p in page.parts if p.item and getattr(p.block, "kind", kind) is kind]


@st.composite
def sheets(draw):
    chance = random.Random(draw(st.integers(0, 2**32)))
    pick, alphabet = chance.choice, chance.choice(["aeimWrst", "aeimWrst", "אבגדהו"])
    longest, picture = pick([5, 12, 40]), pick([None, None, "🐈"])
    count = pick([1, 6, 25, 50])
    words = sorted({prose(chance, alphabet, pick([1, 1, 3]), longest) for _ in range(count)})
    clue, room = prose(chance, alphabet, pick([1, 8, 40])), max(map(len, words))
    ruling = Handwriting(COLUMNS, pick([6, 11]), pick([True, False]), pick([True, False]))
    bank = Items("Bank", tuple(Item(word, picture=picture) for word in words), ListKind.BANK)
    tiles = tuple(Item(word, picture=picture, answer=word) for word in (words * 9)[:9])
    body = pick(
        [
            (bank, scramble(words)),
            (questions(words, lambda w: Item("", picture=picture, letters=("", *w[1:]))),),
            (bank, questions(words, lambda _: Item(f"{clue} {GAP}.", writing_room=room))),
            (questions(words, lambda _: Item(clue, picture=picture, writing_room=room)),),
            (
                questions(
                    words, lambda _: Item("", writing_room=room), ruling._replace(headings=())
                ),
            ),
            (questions(words, lambda w: Item(w, picture=picture, writing_room=room), ruling),),
            (pairs(words, clue, pick([True, False])),),
            (Cards(tiles, columns=3),),
            (Cards(tiles, tuple(Item(clue, picture=picture) for _ in tiles)),),
            crossword(pick([5, 15, 29]), len(words), clue),
        ]
    )
    sheet = sheet_of(
        *body,
        key=(answers(words, pick(["", clue])),),
        theme=pick(["plain", pick(theme_names())]),
        paper=pick([Paper.A4, Paper.A5, Paper.LETTER, Paper.A3]),
        landscape=pick([False, True]),
        large_print=pick([False, False, True]),
        per_page=pick([1, 1, 2, 4]),
        keys_per_page=pick([1, 4]),
    )
    options = replace(sheet.settings, key=KeyPlace.APPENDED)
    return replace(sheet, right_to_left=alphabet[0] != "a", settings=options)


@settings(max_examples=20, phases=[Phase.generate])
@given(sheets())
def test_everything_is_printed_inside_the_margins_with_no_overlap(sheet):
    printout = lay_out([sheet, sheet], measure)
    for page in printout.pages:
        # Art is checked as it is painted, and a traced word is meant to lie on its lines.
        content = [m for part in page.parts for m in part.marks if not isinstance(m, Line)]
        area = Box(0, 0, page.width, page.height).inset(15 * POINTS_PER_MM - HAIR)
        lines = [mark for mark in page.marks if isinstance(mark, Line)]
        assert [mark for mark in content + lines if not contains(area, bounds(mark))] == []
        content = [mark for mark in content if not isinstance(mark, Letters)]
        assert next(overlaps(replace(page, marks=content)), None) is None
    for body, pages in ((sheet.body, printout.pupil_pages), (sheet.key, printout.key_pages)):
        wanted = [i.text.replace(GAP, "") + i.places + "".join(i.letters) for i in items_in(body)]
        assert characters(wanted * 2) <= characters(texts(pages))


@pytest.mark.parametrize("theme", ["plain", "ocean"])
@pytest.mark.parametrize("count", [6, 12, 25, 60])
def test_blanks_suit_a_childs_writing_and_fill_their_pages(count, theme):
    for page in pages_of(sheet_of(scramble(WORDS[:count]), theme=theme)):
        items = items_on(page)
        for item in items:
            starts = [mark.start[0] for mark in item.marks if isinstance(mark, Line)]
            assert len(starts) == len(item.item.answer) and item.box.height >= 8 * POINTS_PER_MM
            assert min(b - a for a, b in pairwise(starts)) >= 5.5 * POINTS_PER_MM
        assert items[-1].box.bottom > 0.7 * page.height


def test_parts_say_which_item_they_are_and_where():
    block = answers(WORDS[:50])
    (page,) = pages_of(sheet_of(block))
    parts = items_on(page, ListKind.ANSWERS)
    assert [part.item for part in parts] == list(block.items) and parts[0].block == block
    for a, b in pairwise(parts):
        assert (b.row, b.column) == (
            (a.row + 1, a.column) if a.box.left == b.box.left else (0, a.column + 1)
        )
    assert parts[-1].column > 0


def test_a_word_is_spelled_its_own_way_on_a_mirrored_sheet():
    block = questions(["cat"], lambda _: Item("", letters=("c", "", "t")))
    (page,) = pages_of(replace(sheet_of(block), right_to_left=True))
    left = {mark.text: mark.box.left for mark in page.marks if isinstance(mark, Text)}
    assert left["c"] < left["t"]


def test_a_long_task_is_dealt_evenly_over_whole_sheets():
    ruling = Handwriting(COLUMNS, 11, guides=True)
    pages = pages_of(sheet_of(questions(WORDS[:17], Item, ruling)))
    assert [len({part.item for part in items_on(page)}) for page in pages] == [9, 8]
    assert all(page.parts[0].role is Role.NAME_LINES for page in pages)


def test_one_enormous_clue_is_made_smaller_and_nothing_is_lost():
    block = pairs(WORDS[:4])
    long = block.left[0]._replace(text="very long " * 900)
    pages = pages_of(sheet_of(block._replace(left=(long, *block.left[1:])), paper=Paper.A5))
    assert characters([long.text, *WORDS[:4]]) <= characters(texts(pages))


def test_pairs_on_several_pages_keep_their_partners_and_none_is_opposite():
    block = pairs(WORDS)
    right = (*block.right[31:63], *block.right[:31], block.right[63])
    pages = pages_of(sheet_of(block._replace(right=right)))
    assert len(pages) > 1
    for page in pages:
        left, right = ([p.item.answer for p in items_on(page) if p.column == n] for n in (0, 1))
        assert sorted(left) == sorted(right) and all(map(str.__ne__, left, right))


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("count", [3, 6, 25])
def test_each_cards_back_is_behind_its_front(count, mirrored):
    printout = lay_out([replace(sheet_of(cards(WORDS[:count])), right_to_left=mirrored)], measure)
    pages, seen = printout.pages, []
    assert printout.two_sided
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        behind = {part.item.answer: part.box for part in items_on(back)}
        for part in items_on(front):
            turned = part.box._replace(left=front.width - part.box.right)
            assert behind[part.item.answer] == pytest.approx(turned)
            seen.append(part.item.answer)
    assert seen == WORDS[:count]


def test_cards_begin_a_new_leaf():
    printout = lay_out([sheet_of(scramble(WORDS[:6])), sheet_of(cards(WORDS[:6]))], measure)
    assert printout.first_pages == (1, 3) and not printout.two_sided


@pytest.mark.parametrize("theme", ["plain", "ocean", "farm"])
@pytest.mark.parametrize(
    ("side", "count", "pages", "millimetres"), [(9, 6, 1, 8), (15, 20, 1, 8), (29, 50, 2, 5.7)]
)
def test_a_crosswords_squares_are_for_writing_in(theme, side, count, pages, millimetres):
    printed = pages_of(sheet_of(*crossword(side, count), theme=theme))
    (letters,) = (mark for mark in printed[0].marks if isinstance(mark, Letters))
    assert len(printed) == pages and letters.box.width / side >= millimetres * POINTS_PER_MM
    assert [at for at, _ in letters.grid.letters()] == [(0, 1)]
    headings = [part for part in printed[-1].parts if part.role is Role.LIST_HEADING]
    assert [part.block.heading for part in headings] == ["Across", "Down"]


def test_a_gap_that_would_pass_for_a_square_is_filled_in():
    assert holes_in(Grid.from_rows(["AAAAAAA", "A.A...A", "AAAAAAA", "A.A...."])) == [(1, 1)]


@pytest.mark.parametrize(("count", "pages"), [(6, 1), (30, 2)])
def test_two_sheets_share_a_page_only_if_both_have_room(count, pages):
    block = scramble(WORDS[:count])
    printout = lay_out([sheet_of(block), sheet_of(block, shares_page=True)], measure)
    assert printout.first_pages == (1, pages)
    assert [sum(p.role is Role.NAME_LINES for p in page.parts) for page in printout.pages] == [
        1
    ] * pages


@pytest.mark.parametrize("theme", ["space", "ocean"])
@pytest.mark.parametrize("counts", [(4, 4), (4, 16), (18, 4), (14, 14)])
def test_sheets_that_share_a_page_wear_as_much_of_their_theme(theme, counts, monkeypatch):
    looks, keep = [], Fitting._keep
    monkeypatch.setattr(Fitting, "_keep", lambda f, s: (looks.append(s.look), keep(f, s)))
    sheets = [sheet_of(scramble(WORDS[:n]), theme=theme, shares_page=True) for n in counts]
    assert len(lay_out(sheets, measure).pages) == 1
    upper, lower = ((look.theme, look.framed, look.scenic) for look in looks)
    assert upper == lower


def test_keys_are_packed_but_one_that_is_read_out_has_its_own_page():
    sheet = sheet_of(scramble(WORDS[:10]), key=(answers(WORDS[:10]),), keys_per_page=4)
    sheet = replace(sheet, settings=replace(sheet.settings, key=KeyPlace.ONLY))
    printout = lay_out([replace(sheet, key_is_read_out=n == 4) for n in range(12)], measure)
    assert printout.first_pages == (*[1] * 4, 3, *[1] * 6, 2)
    assert smallest_type(printout.pages[0].marks) >= 7


def test_a_task_that_runs_onto_a_second_page_is_warned_of_but_cards_are_not():
    job = [sheet_of(block) for block in (scramble(WORDS[:6]), scramble(WORDS * 2), cards(WORDS))]
    printout = lay_out(job, measure)
    assert printout.spilled == (1,)
    assert "1 sheet runs onto a second page" in page_warnings(printout, job)[0]


def test_a_warning_about_one_pupils_sheet_names_the_pupil():
    def for_pupil(name, side, **changes):
        sheet = sheet_for(made(WORDS, {"size": (side, side)}, key=KeyPlace.NONE, **changes))
        return replace(sheet, fields=(Field("Name", name),))

    job = [for_pupil("Ann", 32), for_pupil("Bo", 32, large_print=True), for_pupil("Cy", 32)]
    spill, size = page_warnings(lay_out(job, measure), job)
    assert spill.startswith("For Bo: The word list") and size.startswith("For Bo: Some letters")
