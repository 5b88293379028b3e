"""Several sheets from one list: editing them, saving them and printing them for a class."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from activities.helpers import COAST, entries
from wordsearch_engine.activities import NAMES, make_result
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.edits import with_entries, with_pins, with_recipe, with_title
from wordsearch_engine.document.order import Order, Seat, at_three_levels
from wordsearch_engine.document.packs import Pack, pack_of, ready_packs, with_pack
from wordsearch_engine.document.sheet_edits import Kind, list_of, with_sheet_duplicated
from wordsearch_engine.document.word_list import WordList
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.document.work_edits import with_edit
from wordsearch_engine.handouts.results import with_all_made
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.warnings import content_warnings
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.model.progress import unreported
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.storage.pack_files import PackFiles
from wordsearch_engine.storage.saved_work import dumps, loads

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"
CLASS = Order(seats=(Seat(0, Level.EASY), Seat(1, Level.HARD), Seat(2, Level.EASY)))


def pack(*names, **recipe):
    first = Made(Recipe(entries(COAST), 1, **recipe))
    work = Work((list_of(first, [Kind(name) for name in names]),), Design.of(first))
    return with_all_made(work, unreported, {})[0]


def test_a_change_to_the_list_reaches_every_sheet_and_a_clue_remakes_none():
    work = pack("wordsearch", "scramble", "match")
    more = work.with_document(with_title(with_entries(work.document, [Entry("owl")]), "Birds"))
    assert {(d.recipe.entries, d.sheet.title, d.result) for d in more.documents} == {
        ((Entry("owl"),), "Birds", None)
    }
    clued = work.with_document(with_entries(work.document, entries(dict.fromkeys(COAST, "New"))))
    assert [d.result for d in clued.documents] == [d.result for d in work.documents]
    assert clued.documents[2].recipe.entries[0].clue == "New"


def test_a_pin_and_an_option_stay_with_their_own_sheet_but_a_theme_is_for_all():
    work = with_sheet_duplicated(pack("wordsearch", "scramble"))
    work = with_all_made(work, unreported, {})[0]
    pinned = with_pins(work.document, [0], pinned=True)
    resized = with_recipe(pinned, replace(pinned.recipe, size=(12, 12)))
    work = with_edit(
        work, replace(resized, sheet=replace(resized.sheet, theme="ocean")), for_all=True
    )
    assert [bool(d.recipe.entries[0].pin) for d in work.documents] == [False, True, False]
    assert [d.recipe.size for d in work.documents] == ["auto", (12, 12), "auto"]
    assert {d.sheet.theme for d in work.documents} == {"ocean"} and loads(dumps(work)) == work


def test_every_activity_is_saved_whole_with_its_words_once():
    work = pack(*NAMES)
    assert loads(dumps(work)) == work and dumps(work).count(b"A hill of sand") == 1


def test_a_saved_sheet_that_does_not_answer_its_list_is_made_again():
    tree = json.loads(dumps(pack("scramble")))
    tree["work"]["puzzles"][0]["recipe"]["entries"][0]["word"] = "haven"
    assert loads(json.dumps(tree).encode()).document.result is None


@pytest.mark.parametrize("recipe", [{}, {"draw": 4}])
def test_a_class_gets_its_packs_pupil_by_pupil_with_the_same_words_throughout(recipe):
    work = replace(pack("wordsearch", "scramble", "gap-fill", **recipe), order=CLASS)
    sheets = make_worksheets(work, ["Ann", "Bo", "Cy"])
    assert [sheet.pupil for sheet in sheets] == ["Ann"] * 3 + ["Bo"] * 3 + ["Cy"] * 3
    words = [{frozenset(s.result.words) for s in sheets[at : at + 3]} for at in (0, 3, 6)]
    assert list(map(len, words)) == [1, 1, 1] and len(*words[0]) < len(*words[1])


def test_pupils_of_a_level_share_a_key_wherever_there_is_no_grid():
    sheets = make_worksheets(replace(pack("wordsearch", "scramble", "bingo"), order=CLASS))
    keyed = [sheet.document.recipe.activity for sheet in sheets if sheet.has_key]
    assert keyed == ["wordsearch", "scramble", "bingo", "wordsearch", "scramble", "wordsearch"]
    assert sheets[1].code == sheets[7].code and sheets[2].result != sheets[8].result
    caller = sheet_for(sheets[2])
    assert {item.answer for item in caller.key[0].items} == set(COAST)
    assert caller.key_heading == "Caller's sheet"


@pytest.mark.parametrize("ready", ready_packs(), ids=lambda each: each.name)
def test_a_ready_pack_can_be_made_and_kept_as_ones_own(ready, tmp_path):
    work, left_out = with_all_made(with_pack(pack("wordsearch"), ready), unreported, {})
    made = [d.recipe.activity for d in work.documents]
    assert not left_out and made[: len(ready.kinds)] == [kind.activity for kind in ready.kinds]
    files = PackFiles(tmp_path)
    files.save(pack_of(work, "Mine / yours"))
    (own,), _ = files.read_all()
    again = with_pack(pack("wordsearch"), own)
    assert list(map(Kind.of, again.documents)) == list(map(Kind.of, work.documents))


def test_a_damaged_pack_is_named_and_left_alone(tmp_path):
    (tmp_path / "bad.json").write_text("{")
    PackFiles(tmp_path).save(Pack("Good", (Kind(),)))
    packs, (warning,) = PackFiles(tmp_path).read_all()
    assert [each.name for each in packs] == ["Good"] and "bad.json" in warning


def test_three_levels_saved_in_format_2_print_the_grids_that_they_did():
    work = loads((SAMPLES / "version-2-three-levels.wordsearch").read_bytes())
    printed = json.loads((SAMPLES / "version-2-three-levels.grids.json").read_bytes())
    for each in (work, loads(dumps(work))):
        sheets = make_worksheets(each)
        assert [sheet.result.grid.text_rows() for sheet in sheets] == printed
        assert [sheet.dots for sheet in sheets] == [1, 1, 2, 2, 3, 3]


YEAR_TWO = [
    "children",
    "badge",
    "because",
    "edge",
    "bridge",
    "dodge",
    "village",
    "fudge",
    "huge",
    "change",
]
MIXED = Order(
    seats=(Seat(0, Level.STARTER), Seat(1, Level.EASY), Seat(2), Seat(3, Level.HARD)),
)


def for_mixed_class(activity, words, seed=1, **recipe):
    first = Made(Recipe(tuple(map(Entry, words)), seed, activity=activity, **recipe))
    return make_worksheets(Work((WordList((first,)),), Design.of(first), order=MIXED))


@pytest.mark.parametrize(
    ("words", "options"),
    [(YEAR_TWO, ()), (YEAR_TWO[:7], ()), ([*YEAR_TWO, *COAST], (("card", "4"),))],
)
def test_no_pupils_bingo_card_has_more_free_squares_than_anothers(words, options):
    cards = [sheet.result.choices for sheet in for_mixed_class("bingo", words, options=options)]
    assert len({card.count("") for card in cards}) == 1 and len(set(cards)) == 4


def test_a_bingo_card_keeps_to_its_levels_words_where_they_are_enough():
    short = [f"{a}a{b}" for a in "bcmr" for b in "ntp"]
    words = [*short, *(word + ending for word in short for ending in ("ing", "ers"))]
    assert set(for_mixed_class("bingo", words)[0].result.choices) <= set(words[:14])


@pytest.mark.parametrize("seed", range(5))
def test_one_reading_of_the_spelling_test_serves_every_level(seed):
    sheets = for_mixed_class("practice", YEAR_TWO, seed, options=(("kind", "test"),))
    starter, easy, usual, hard = ([item.word for item in s.result.items] for s in sheets)
    assert (starter, easy, hard) == (usual[:4], usual[:6], usual) and usual != YEAR_TWO
    practice = for_mixed_class("practice", YEAR_TWO, seed)[0]
    assert set(practice.result.words) == set(starter)


def test_one_crossword_at_three_levels_is_no_cause_for_a_warning():
    work = replace(pack("crossword"), order=at_three_levels(Order()))
    assert content_warnings(make_worksheets(work)) == []


def test_a_long_match_at_three_levels_gives_first_letters_on_the_easy_sheet():
    words = entries({f"w{'o' * number}rd": f"Clue {number}" for number in range(1, 17)})
    work = Work.of(Made(Recipe(words, 1, activity="match")))
    sheets = map(sheet_for, make_worksheets(replace(work, order=at_three_levels(Order()))))
    helped = [all(item.text.endswith("(W…)") for item in s.body[0].left) for s in sheets]
    assert helped == [True, False, False]


def test_a_spelling_test_follows_the_words_that_are_marked_as_easy():
    test = for_mixed_class("practice", YEAR_TWO, options=(("kind", "test"),))[2].document
    marked = [replace(entry, easy=entry.word == "children") for entry in test.recipe.entries]
    assert with_entries(test, marked).result is None


@pytest.mark.parametrize(
    ("title", "kind", "shown"),
    [
        ("dge as in badge", "test", "Spelling Test"),
        ("dge as in badge", "copy", "dge as in badge"),
        ("Knowledge check", "test", "Knowledge check"),
    ],
)
def test_a_spelling_tests_title_shows_none_of_its_words(title, kind, shown):
    document = for_mixed_class("practice", YEAR_TWO, options=(("kind", kind),))[2].document
    assert sheet_for(with_title(document, title)).title == shown


def test_a_gaps_first_letter_keeps_the_capital_that_the_word_needs():
    words = ["I'll", "Monday", "HUGE", "edge"]
    document = for_mixed_class("gap-fill", words, level=Level.EASY)[2].document
    hints = {item.answer: item.text[-4:] for item in sheet_for(document).body[-1].items}
    assert hints == {"I'll": "(I…)", "Monday": "(M…)", "HUGE": "(h…)", "edge": "(e…)"}


@pytest.mark.parametrize("count", [6, 7, 8])
def test_no_bingo_card_has_a_line_before_the_first_call(count):
    lines = ["012", "345", "678", "036", "147", "258", "048", "246"]
    for seed in range(15):
        for sheet in for_mixed_class("bingo", YEAR_TWO[:count], seed):
            assert all(any(sheet.result.choices[int(at)] for at in line) for line in lines)


def test_a_pack_saved_in_format_3_opens_whole_and_its_seeds_still_give_its_sheets():
    work = loads((SAMPLES / "version-3-pack.wordsearch").read_bytes())
    made = ["wordsearch", "crossword", "scramble", "match", "bingo"]
    assert [sheet.recipe.activity for sheet in work.word_list.sheets] == made
    assert all(sheet.result == make_result(sheet.recipe) for sheet in work.documents)


def test_every_activity_keeps_its_sheet_for_a_seed():
    """A saved class set is made again from its seeds, so a change here needs a new algorithm."""
    golden = json.loads((SAMPLES / "version-3-results.json").read_bytes())
    for name, wanted in golden.items():
        result = make_result(Recipe(entries(COAST), 7, activity=name, algorithm=2))
        assert [[[i.word, i.prompt] for i in result.items], list(result.choices)] == wanted, name
