import json
from dataclasses import replace

import ipuz
import pytest

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order, Seat
from wordsearch_engine.document.sheet_settings import Pictures, SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.exporters.ipuz import to_ipuz
from wordsearch_engine.generator.make import copy_seeds
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.blocks import Items, ListKind, MessageBlanks, items_in
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.storage import saved_work

COAST = (
    Entry("harbour", "A place for ships & boats"),
    Entry("sea horse", "A fish that swims upright"),
    Entry("land-based", "Not at home in water"),
    Entry("island", "Land with water all round it"),
    Entry("lagoon", "A lake behind a reef"),
    Entry("reef", "A ridge of coral"),
)


def made(entries=COAST, activity="crossword", pictures=Pictures.OFF, options=(), **recipe):
    recipe = Recipe(entries, 1, activity=activity, options=tuple(dict(options).items()), **recipe)
    return Made(recipe, make_result(recipe), SheetSettings(pictures=pictures))


def clues(document):
    return {item.answer: item.text for item in items_in(sheet_for(document).body)}


def lists_in(body):
    return [block for block in body if isinstance(block, Items)]


def test_clues_show_lengths_and_no_answer():
    texts = clues(made())
    assert texts["harbour"] == "A place for ships & boats\u00a0(7)"
    assert texts["sea horse"].endswith("(3,5)") and texts["land-based"].endswith("(4-5)")
    assert "reef" not in texts["lagoon"]


@pytest.mark.parametrize(
    ("word", "length"),
    [
        ("mother-in-law", "6-2-3"),
        ("St. Ann's  Well", "2,4,4"),
        ("-ing", "3"),
        ("hot – cold", "3,4"),
    ],
)
def test_a_length_counts_squares(word, length):
    assert clues(made((Entry(word, "Clue"),)))[word] == f"Clue\u00a0({length})"


def test_each_clue_has_its_squares_number_and_the_key_is_filled():
    document = made()
    sheet = sheet_for(document)
    slots = {slot.word: slot for slot in sheet.body[0].slots}
    for block, direction in zip(lists_in(sheet.body), "ES", strict=True):
        assert [i.number for i in block.items] == sorted(
            slots[i.answer].number for i in block.items
        )
        assert {slots[item.answer].span.direction for item in block.items} == {direction}
    assert [block.heading for block in lists_in(sheet.body)] == ["Across", "Down"]
    assert not sheet.body[0].shown
    assert sheet.key[0].shown == set(dict(document.puzzle.grid.letters()))


def test_levels_change_the_help_and_options_overrule_them():
    def help_in(document):
        has_bank = lists_in(sheet_for(document).body)[-1].kind is ListKind.BANK
        return has_bank, set(document.puzzle.given)

    starts = {placed.span.start for placed in made().puzzle.placements}
    assert help_in(made(level=Level.STARTER)) == (True, starts)
    has_bank, some = help_in(made(level=Level.EASY))
    assert has_bank and len(COAST) <= len(some) <= 2 * len(COAST)
    assert help_in(made()) == (False, set())
    assert help_in(made(options={"bank": "yes", "given": "first"})) == (True, starts)


def test_pictures_are_clues_and_a_word_with_nothing_is_scrambled():
    entries = tuple(map(Entry, ["cat", "tiger", "rabbit"]))
    sheet = sheet_for(made(entries, pictures=Pictures.ONLY))
    assert all(item.picture and not item.text for item in items_in(sheet.body))
    assert "picture" in sheet.instruction
    assert clues(made((*entries, Entry("blorft"))))["blorft"].startswith("Unscramble ")


def test_the_sheet_says_whether_the_mystery_letters_need_rearranging():
    def prompt(mystery):
        blanks = sheet_for(made((Entry("stream"),), options={"mystery": mystery})).body[-1]
        assert isinstance(blanks, MessageBlanks) and blanks.blanks == (4,)
        return blanks.prompt

    assert prompt("team").startswith("Read row by row") and prompt("mate").startswith("Rearrange")


def test_a_word_fit_lists_its_words_by_length_in_a_grid_of_its_own():
    document = made(activity="word-fit")
    body = sheet_for(document).body
    assert [(block.heading, [i.text for i in block.items]) for block in lists_in(body)][:2] == [
        ("4 letters", ["reef"]),
        ("6 letters", ["island", "lagoon"]),
    ]
    assert not any(slot.number for slot in body[0].slots)
    assert document.puzzle.grid != made().puzzle.grid
    assert len(made(activity="word-fit", level=Level.EASY).puzzle.given) >= len("landbased")


def test_the_size_suggested_for_a_set_works_for_every_copy():
    def copies(side):
        document = Made(replace(made().recipe, size=(side, side)))
        return make_worksheets(replace(Work.of(document), order=Order(copies=12)))

    with pytest.raises(InputError) as refused:
        copies(5)
    assert len(copies(refused.value.suggested_size)) == 12


def test_copies_differ_even_where_their_seeds_would_give_one_grid():
    def copies(count):
        work = replace(Work.of(made(COAST[:4])), order=Order(copies=count))
        return [sheet.document for sheet in make_worksheets(work)]

    documents = copies(20)
    assert len({document.puzzle.grid for document in documents}) == 20
    assert [d.recipe.seed for d in documents] != copy_seeds(1, 20) and copies(12) == documents[:12]
    assert all(make_result(document.recipe) == document.result for document in documents)


def test_pupils_get_different_grids_and_keep_them_when_others_leave():
    words = "because friend people school could would their there every again"
    work = Work.of(made(tuple(map(Entry, words.split()))))

    def grids(numbers):
        order = Order(seats=tuple(map(Seat, numbers)))
        return [sheet.result.grid for sheet in make_worksheets(replace(work, order=order))]

    whole_class = grids(range(36))
    assert len(set(whole_class)) == 36
    assert grids([29, 4, 17]) == [whole_class[29], whole_class[4], whole_class[17]]


def test_a_saved_crossword_opens_as_it_was():
    entries = (Entry("thé"), Entry("mûre"))
    document = made(entries, options={"accents": "ignore", "given": "some", "mystery": "mur"})
    assert saved_work.loads(saved_work.dumps(Work.of(document))).document == document


def test_ipuz_is_valid_and_its_numbers_lead_to_the_answers():
    document = made(options={"given": "first", "mystery": "sand"})
    fields = ipuz.read(to_ipuz(document).decode())
    squares = {(r, c): x for r, row in enumerate(fields["puzzle"]) for c, x in enumerate(row)}
    starts = {x["cell"]: at for at, x in squares.items() if isinstance(x, dict) and "value" in x}
    read = {}
    for way, (down, right) in {"Across": (0, 1), "Down": (1, 0)}.items():
        for number, clue in fields["clues"][way]:
            (row, column), read[clue] = starts[number], ""
            while squares.get((row, column), "#") != "#":
                read[clue] += fields["solution"][row][column]
                row, column = row + down, column + right
    assert len(read) == len(COAST) and read["A place for ships &amp; boats\u00a0(7)"] == "HARBOUR"
    assert json.dumps(fields["puzzle"]).count("highlight") == 4 and fields["answer"] == "SAND"


def test_ipuz_takes_a_sum_as_a_clue_but_not_the_teachers_own_picture():
    assert "3 + 4" in to_ipuz(made((Entry("seven", "3 + 4"),))).decode()
    with pytest.raises(InputError, match="our dog"):
        to_ipuz(made((Entry("our dog", picture=b"png"),), pictures=Pictures.ONLY))


def test_ipuz_mirrors_a_right_to_left_grid():
    fields = ipuz.read(to_ipuz(made((Entry("שלום", "hello"),))).decode())
    assert fields["solution"] == [list("שלום")] and fields["puzzle"] == [[1, 0, 0, 0]]


@pytest.mark.parametrize(("activity", "name"), [("word-fit", "Word fit"), ("bingo", "Bingo")])
def test_ipuz_refuses_other_activities_by_name(activity, name):
    entries = COAST + tuple(map(Entry, ["dune", "tide", "cliff", "delta"]))
    with pytest.raises(InputError, match=name):
        to_ipuz(made(entries, activity))
