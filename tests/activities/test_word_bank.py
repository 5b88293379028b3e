"""What a sheet tells pupils about its words, and in which language."""

from dataclasses import replace

import pytest

from layout.helpers import bank_of, made, measure, worksheets_of
from wordsearch_engine.document.sheet_settings import Ink, Pictures, WordBank
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.warnings import content_warnings
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.page import Letters, Line, Role, Text
from wordsearch_engine.layout.pages import lay_out
from wordsearch_engine.layout.proofing import page_warnings
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, MessageFit


def marks(pages, kind):
    return [mark for page in pages for mark in page.marks if isinstance(mark, kind)]


def test_instructions_may_be_in_another_language_than_the_words():
    sheet = sheet_for(made(["שלום", "ספר"], {"level": Level.EASY}, language="en"))
    assert (sheet.language, sheet.wording_language, sheet.right_to_left) == ("he", "en", False)
    assert sheet.instruction.startswith("Find") and "backwards" not in sheet.instruction


def test_answers_with_one_clue_and_one_length_are_told_apart():
    clues = {"large": "big", "great": "Big", "enormous": "big", "chica": "kid", "chico": "kid"}
    sheet = sheet_for(made([Entry(*pair) for pair in clues.items()], bank=WordBank.CLUES))
    assert {item.answer: item.text for item in sheet.body[1].items} == {
        "large": "big (L…)",
        "great": "Big (G…)",
        "enormous": "big",
        "chica": "kid (…A)",
        "chico": "kid (…O)",
    }


def test_pictures_in_place_of_words_give_neither_word_nor_length():
    document = made(["cat", "rabbit", "because"], pictures=Pictures.ONLY)
    bank = bank_of(document)
    assert [(item.text, bool(item.picture)) for item in bank] == [
        ("because", False),
        ("", True),
        ("", True),
    ]
    assert {item.writing_room for item in bank} == {7}
    assert content_warnings([Worksheet(document)]) == [
        "Shown as words, for lack of a picture: because."
    ]


def test_a_lone_key_fills_its_page():
    six_up, alone = (lay_out([sheet_for(made(keys_per_page=n))], measure) for n in (6, 1))
    assert six_up.key_pages == alone.key_pages


def test_small_keys_are_all_grid():
    sheets = [sheet_for(worksheet) for worksheet in worksheets_of(made(keys_per_page=6), copies=6)]
    (page,) = lay_out(sheets, measure).key_pages
    assert len(marks([page], Letters)) == 6
    assert not any("comet" in mark.text for mark in marks([page], Text))
    assert marks([page], Letters)[0].box.width > 165


def test_pupils_with_one_grid_share_its_key_and_never_see_their_level():
    first = Worksheet(made(), 1, "Ann", Level.EASY, shares_key=True)
    second = replace(first, number=2, pupil="Bo", has_key=False)
    printout = lay_out([sheet_for(first), sheet_for(second)], measure)
    assert (len(printout.pupil_pages), len(printout.key_pages)) == (2, 1)
    assert not any("Easy" in m.text or "•" in m.text for m in marks(printout.pupil_pages, Text))
    assert "Answer key · Easy" in [mark.text for mark in marks(printout.key_pages, Text)]
    assert content_warnings([first, second]) == []


def test_a_list_that_spills_is_remarked_on():
    words = [f"{a}or{b}ation" for a in "bcdfghjk" for b in "klmnpqvz"]
    assert lay_out([sheet_for(made(words))], measure).spilled == ()
    sheets = [sheet_for(made(words, large_print=True))]
    assert "second page" in page_warnings(lay_out(sheets, measure), sheets)[0]


def test_the_corner_code_can_be_left_off():
    assert sheet_for(made()).code and not sheet_for(made(corner_code=False)).code


@pytest.mark.parametrize("word", ["der Bär", "Bär, der"])
def test_blanks_follow_the_grids_spelling(word):
    recipe = {"language": "de", "skip_articles": True, "spell_out_umlauts": True}
    document = made([Entry(word, "bear")], recipe, language="en")

    def sheet(bank):
        return sheet_for(replace(document, sheet=replace(document.sheet, bank=bank)))

    assert sheet(WordBank.WORDS).body[1].items[0].text == word
    assert sheet(WordBank.WORDS).instruction.endswith("grid. Ä, Ö and Ü are written AE, OE and UE.")
    (clue,), (start,) = (
        sheet(WordBank.CLUES).body[1].items,
        sheet(WordBank.FIRST_LETTERS).body[1].items,
    )
    assert (clue.text, clue.blanks) == ("bear (der …)", (4,))
    assert (start.text, start.blanks) == ("der B", (3,))
    article, muddle = sheet(WordBank.SCRAMBLED).body[1].items[0].text.split()
    assert (article, sorted(muddle)) == ("der", sorted("BAER"))


def test_the_instruction_says_whether_all_the_leftovers_are_the_message():
    document = made(["cat", "dog"], {"message": "hi", "message_fit": MessageFit.FIRST})
    assert "first leftover" in sheet_for(document).body[-1].prompt
    puzzle = document.puzzle
    used = {at for placement in puzzle.placements for at in placement.span.positions}
    leftover = tuple(at for at, _ in puzzle.grid.letters() if at not in used)
    exact = replace(document, result=replace(puzzle, message_cells=leftover))
    assert "all the leftover" in sheet_for(exact).body[-1].prompt


def test_emoji_in_a_title_or_a_clue_are_left_off_the_page():
    sheet = sheet_for(made([Entry("dog", "It barks 🐶")], title="Pets 🐾", bank=WordBank.CLUES))
    assert (sheet.title, sheet.body[1].items[0].text) == ("Pets", "It barks")


def test_a_child_has_room_to_write():
    words = ["cow", "duck", "goat", "hen", "horse", "pig", "sheep"]
    document = made(words, {"message": "Well done", "size": (9, 5)}, pictures=Pictures.ONLY)
    (page,) = lay_out([sheet_for(document)], measure).pupil_pages

    def shortest_in_mm(role):
        lines = marks([part for part in page.parts if part.role is role], Line)
        return min(line.end[0] - line.start[0] for line in lines) * 25.4 / 72

    assert shortest_in_mm(Role.LIST_ITEM) > 29 and shortest_in_mm(Role.CLOSING) > 8


@pytest.mark.parametrize(("ink", "shown"), [(Ink.LINE, 3), (Ink.COLOUR, 0)])
def test_colours_are_written_out_where_their_pictures_cannot_be_told_apart(ink, shown):
    bank = bank_of(made(["red", "green", "blue"], pictures=Pictures.ONLY, ink=ink))
    assert sum(bool(item.text) for item in bank) == shown
