from dataclasses import replace

import pytest

from layout.helpers import WORDS, bank_of, made, opened, worksheets_of
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import Paper, SheetSettings, WordBank, local_paper
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.wording import wordings
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level
from wordsearch_engine.storage import saved_work as storage


@pytest.mark.parametrize(
    ("words", "ways"),
    [
        (["abc"], "across"),
        (["abc", "adg"], "across and down"),
        (["gda", "aei"], "up and diagonally"),
        (["cba", "adg"], "across, down and backwards"),
        (["abc", Entry("iea", bonus=True)], "across"),
    ],
)
def test_the_instruction_names_the_directions_used(words, ways):
    assert sheet_for(opened(["ABC", "DEF", "GHI"], words)).instruction.endswith(f"go {ways}.")


def test_leftwards_is_not_backwards_in_hebrew():
    sheet = sheet_for(opened(["רפס", "אאא"], ["ספר"]))
    assert sheet.right_to_left and sheet.key[0].answers[0].spans[0].direction is Direction.W
    assert sheet.wording.across in sheet.instruction
    assert sheet.wording.backwards not in sheet.instruction


@pytest.mark.parametrize("language", wordings())
def test_every_language_fills_in_its_wording(language):
    sheet = sheet_for(made(recipe={"language": language}, bank=WordBank.COUNT))
    assert sheet.title == wordings()[language].title and "5" in sheet.body[1].heading
    assert "{" not in sheet.wording.directions(list(Direction))
    assert "hello" in sheet.wording.key_message.format(message="hello")


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("en", ["apple", "Banana", "éclair", "ice cream", "iceberg"]),
        ("es", ["nube", "ñandú", "oso"]),
        ("de", ["Apfel", "Ärger", "Maß", "Mast"]),
        ("sv", ["zebra", "år", "äpple", "öga"]),
        ("cs", ["cukr", "čaj", "hrad", "chata", "igelit"]),
        ("tr", ["Irmak", "ışık", "İğne"]),
        ("ru", ["ёж", "ель", "иней", "йод", "кот"]),
    ],
)
def test_alphabetical_order_follows_the_language(language, ordered):
    assert (
        sorted(ordered[1:] + ordered[:1], key=lambda word: alphabetical_key(word, language))
        == ordered
    )


def test_the_bank_can_keep_the_typed_order():
    assert tuple(item.text for item in bank_of(made(alphabetical=False))) == WORDS


def test_each_kind_of_bank_hides_the_word():
    def item(bank):
        (only,) = bank_of(made([Entry("solar system", "Our home")], bank=bank))
        return only.text, only.blanks

    assert item(WordBank.CLUES) == ("Our home", (5, 6))
    assert item(WordBank.FIRST_LETTERS) == ("S", (4, 6))
    scrambled, blanks = item(WordBank.SCRAMBLED)
    assert scrambled != "SOLAR SYSTEM" and blanks == (5, 6)
    assert [sorted(part) for part in scrambled.split()] == [sorted("SOLAR"), sorted("SYSTEM")]


def test_a_scramble_never_spells_a_blocked_word():
    document = made(["stone"], bank=WordBank.SCRAMBLED)
    first = bank_of(document)[0].text
    blocking = replace(document, recipe=replace(document.recipe, blocked_words=(first,)))
    assert bank_of(blocking)[0].text not in (first, "STONE")


def test_the_key_shows_every_placement_and_the_bank_no_absent_word():
    sheet = sheet_for(opened(["XXXXX", "XXCAT", "XXAXX", "XXTXX"], ["cat", "dog"]))
    assert [item.text for item in sheet.body[1].items] == ["cat"]
    assert sorted(sheet.key[0].answers[0].places.split("; ")) == ["2, 3 →", "2, 3 ↓"]


def test_a_class_set_starts_with_the_grid_on_screen_and_each_sheet_can_be_made_again():
    document = made()
    worksheets = worksheets_of(document, copies=5)
    assert worksheets[0].document is document
    assert len({w.result.grid for w in worksheets}) == len({w.code for w in worksheets}) == 5
    assert all(make_puzzle(w.document.recipe) == w.result for w in worksheets)


def test_levels_are_dots_for_pupils_and_words_on_the_key():
    worksheets = worksheets_of(made(), differentiated=True)
    assert [w.document.recipe.level for w in worksheets] == [Level.EASY, Level.MEDIUM, Level.HARD]
    sheets = [sheet_for(worksheet) for worksheet in worksheets]
    assert [sheet.code.count("•") for sheet in sheets] == [1, 2, 3]
    assert sheets[2].key_heading == "Answer key · Hard"


@pytest.mark.parametrize(
    ("document", "order", "code"),
    [
        (opened(["AB"]), {"copies": 2}, "fixed_grid"),
        (opened(["AB"]), {"differentiated": True}, "fixed_grid"),
        (Made(), {"copies": 200, "differentiated": True}, "copy_count"),
    ],
)
def test_impossible_orders_are_refused(document, order, code):
    with pytest.raises(InputError) as refusal:
        worksheets_of(document, **order)
    assert refusal.value.code == code


@pytest.mark.parametrize("name", ["en_US.UTF-8", "fr_CA", "English_United States.1252"])
def test_paper_follows_the_locale(name):
    assert (local_paper(name), local_paper("en_GB")) == (Paper.LETTER, Paper.A4)


def test_settings_are_saved_with_the_document():
    document = made(title="Space", bank=WordBank.CLUES, paper=Paper.A5, per_page=2)
    assert storage.loads(storage.dumps(Work.of(document))).document.sheet == document.sheet


@pytest.mark.parametrize("bad", [{"margin_mm": 0}, {"per_page": 3}, {"logo": b"not a picture"}])
def test_settings_out_of_range_cannot_exist(bad):
    with pytest.raises(ValueError):
        SheetSettings(**bad)
