"""The activities that have no grid."""

import re
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from activities.helpers import COAST, listed, seeds, sheet, word_lists
from wordsearch_engine import InputError
from wordsearch_engine.activities import NAMES, activity_named, make_result
from wordsearch_engine.document.order import rule_for
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.exporters.plain import to_csv, to_txt
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.blocks import GAP, ListKind, items_in
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level
from wordsearch_engine.solver.unsuitable import spells_unsuitable


def prompts(document):
    return {item.word: item.prompt for item in document.result.items}


@given(word_lists, seeds)
def test_a_scramble_is_no_listed_word_and_no_other_scramble(words, seed):
    made = {w: p.lower() for w, p in prompts(sheet("scramble", words, seed)).items()}
    assert sorted(made) == sorted(words)
    for word, prompt in made.items():
        assert sorted(prompt) == sorted(word)
        others = {*words, *(p for w, p in made.items() if w != word)}
        free = set(map("".join, permutations(word))) - others
        if sum(not spells_unsuitable(each, words) for each in free) > 2:
            assert prompt in free and not spells_unsuitable(prompt, words)


def test_a_scramble_that_is_rude_one_way_only_is_printed_the_other_way():
    assert prompts(sheet("scramble", ["sas"])) == {"sas": "SSA"}
    in_bank = sheet("wordsearch", ["sas", "cat"], settings={"bank": WordBank.SCRAMBLED})
    assert "SSA" in [item.text for item in listed(in_bank, ListKind.WORDS)]


def test_a_word_with_no_other_order_is_kept_and_remarked_on():
    document = sheet("scramble", ["I", "cat"])
    assert len(listed(document)) == 2 and [n.word for n in document.result.notices] == ["I"]


def test_anagrams_are_told_apart_by_their_first_letters():
    given_letters = {
        i.answer: "".join(i.letters) for i in listed(sheet("scramble", ["lemon", "melon", "plum"]))
    }
    assert given_letters == {"lemon": "L", "melon": "M", "plum": ""}


@pytest.mark.parametrize("activity", ["scramble", "missing-letters", "gap-fill", "abc-order"])
def test_an_easier_level_gives_more_help(activity):
    def shown(level):
        items = items_in(sheet_for(sheet(activity, level=level)).body)
        return sum(len(item.text) + len("".join(item.letters)) for item in items)

    assert shown(Level.STARTER) > shown(Level.HARD)


@given(word_lists, seeds, st.sampled_from(["one", "vowels", "third", "half", "pattern"]))
def test_missing_letters_fit_one_word_whenever_any_could(words, seed, hide):
    def fitting(prompt):
        return [word for word in words if re.fullmatch(prompt.replace("_", "."), word)]

    for word, prompt in prompts(sheet("missing-letters", words, seed, hide=hide)).items():
        assert "_" in prompt and word in fitting(prompt)
        if any(fitting(f"{word[:n]}_{word[n + 1 :]}") == [word] for n in range(len(word))):
            assert fitting(prompt) == [word]


def test_the_shared_spelling_can_be_what_is_missing():
    made = prompts(sheet("missing-letters", ["badge", "hedge", "bridges", "fudge"], hide="pattern"))
    assert sorted(made.values()) == ["ba___", "bri___s", "fu___", "he___"]


def test_missing_letters_never_invite_a_rude_answer():
    made = prompts(sheet("missing-letters", ["shut", "duck", "pass"], hide="vowels"))
    assert made["shut"] != "sh_t" and made["duck"] != "d_ck" and made["pass"] != "p_ss"


def test_a_word_that_no_prompt_can_single_out_gets_its_clue():
    words = {"zab": "First of them", "yab": "", "zob": "", "zax": ""}
    (item,) = (i for i in listed(sheet("missing-letters", words)) if i.answer == "zab")
    assert item.text == "First of them"


@given(word_lists, seeds)
def test_nothing_is_offered_in_the_order_of_its_answers(words, seed):
    match, order = (sheet(name, words, seed).result for name in ("match", "abc-order"))
    assert sorted(match.choices) == sorted(order.choices) == sorted(words)
    assert all(item.word != word for item, word in zip(match.items, match.choices, strict=True))
    assert [item.word for item in order.items] == sorted(words) != list(order.choices)


def test_alphabetical_order_can_pass_over_articles():
    words, recipe = ["el zorro", "la abeja", "el ñu", "la nube"], {"skip_articles": True}
    ordered = list(prompts(sheet("abc-order", words, recipe=recipe | {"language": "es"})))
    assert ordered == ["la abeja", "la nube", "el ñu", "el zorro"]


def test_the_key_of_a_match_gives_the_letter_of_each_word():
    content = sheet_for(sheet("match", answer="letters"))
    (pairs,), (key,) = content.body, content.key
    word_at = dict(zip(pairs.labels, (item.text for item in pairs.right), strict=True))
    assert [COAST[word_at[item.text[0]]] for item in key.items] == [i.text for i in pairs.left]


def test_gaps_are_all_one_length_and_show_no_answer():
    words = (Entry("lava", sentence="Hot lava left the crater."), Entry("crater", "A hollow"))
    items = {item.answer: item for item in listed(sheet("gap-fill", words))}
    assert items["lava"].text == f"Hot {GAP} left the […]."
    assert items["lava"].writing_room == items["crater"].writing_room
    assert listed(sheet("gap-fill", words[:1], lengths="yes"))[0].text.endswith("(4)")


def test_a_test_shows_no_word_and_its_key_is_to_be_read_out():
    content = sheet_for(sheet("practice", (Entry("owl", sentence="An ____ hoots."),), kind="test"))
    assert not any(item.text or item.picture for item in items_in(content.body))
    assert content.key_is_read_out and items_in(content.key)[0].places == "An owl hoots."
    assert not sheet_for(sheet("practice")).has_key


def test_words_that_differ_only_by_an_apostrophe_or_an_accent_are_both_kept():
    words = ["we'll", "well", "si", "sí"]
    assert list(prompts(sheet("practice", words, recipe={"keep_accents": False}))) == words


@pytest.mark.parametrize(("count", "side"), [(9, 3), (12, 3), (20, 4), (40, 5)])
def test_bingo_cards_differ_and_use_the_words_evenly(count, side):
    words = [f"word{number}" for number in range(count)]
    cards = [sheet("bingo", words, recipe={"turn": turn}).result.choices for turn in range(30)]
    uses = Counter(word for card in cards for word in card if word)
    assert {len(card) for card in cards} == {side * side} and len(set(map(frozenset, cards))) == 30
    assert set(uses) == set(words) and max(uses.values()) - min(uses.values()) <= 2


def test_a_short_list_still_gives_a_class_different_bingo_cards():
    assert len({sheet("bingo", recipe={"turn": n}).result.choices for n in range(30)}) == 30


def test_each_card_has_its_clue_or_picture_behind_it():
    (cards,) = sheet_for(sheet("cards")).body
    assert [COAST[front.text] for front in cards.fronts] == [back.text for back in cards.backs]
    (cards,) = sheet_for(sheet("cards", ["cat", "dog"], settings={"pictures": Pictures.ONLY})).body
    assert [(back.text, back.picture) for back in cards.backs] == [("", "🐈"), ("", "🐕")]


@pytest.mark.parametrize("activity", NAMES)
def test_a_seed_gives_one_sheet_and_no_words_give_a_refusal(activity):
    assert sheet(activity).result == sheet(activity).result
    with pytest.raises(InputError) as refusal:
        sheet(activity, ["!"])
    assert refusal.value.code == "word_count"


@pytest.mark.parametrize("write", [to_txt, to_csv])
@pytest.mark.parametrize("bank", [WordBank.CLUES, WordBank.SCRAMBLED, WordBank.COUNT])
def test_text_shows_no_more_than_the_page(write, bank):
    clues = {"lava": "Lava is melted rock", "crater": "Where the lavas come out"}
    text = write(sheet("wordsearch", clues, settings={"bank": bank})).decode().lower()
    assert "lava" not in text and "crater" not in text
    assert ("melted rock" in text) == (bank is WordBank.CLUES)


def test_an_easy_clue_sheet_gives_first_letters():
    def clues(level):
        document = sheet("wordsearch", level=level, settings={"bank": WordBank.CLUES})
        return [item.text for item in listed(document, ListKind.CLUES)]

    assert "A hill of sand (D…)" in clues(Level.EASY) and "A hill of sand" in clues(Level.MEDIUM)


def test_the_instruction_says_when_apostrophes_are_dropped():
    def instruction(**recipe):
        return sheet_for(sheet("wordsearch", ["we'll", "cat"], recipe=recipe)).instruction

    assert "Apostrophes" in instruction() and "Apostrophes" not in instruction(
        keep_apostrophes=True
    )


@pytest.mark.parametrize("level", [None, Level.EASY, Level.HARD])
def test_the_bingo_caller_has_only_the_words_that_were_drawn(level):
    words = [f"word{'x' * number}" for number in range(25)]
    drawn = sheet("practice", words, recipe={"draw": 10}).result.words
    recipe = sheet("bingo", words, recipe={"draw": 10}).recipe
    if level:
        recipe = activity_named("bingo").at_level(recipe, rule_for(level, ()))
    game = make_result(recipe)
    assert {item.word for item in game.items} == set(drawn) >= set(filter(None, game.choices))


@pytest.mark.parametrize("activity", ["gap-fill", "match"])
def test_a_scramble_among_clues_says_what_to_do_with_it(activity):
    made = sheet(activity, {"zorbing": "", "tide": COAST["tide"]})
    prompts = {i["word"]: i["prompt"] for i in activity_named(activity).fields(made)["items"]}
    assert prompts["zorbing"].startswith("Unscramble ")


@pytest.mark.parametrize("ordered", ["น้ำ แมว โรงเรียน หนังสือ", "ありがとう コーヒー ねこ"])
def test_thai_is_filed_by_consonant_and_katakana_with_hiragana(ordered):
    words = ordered.split()
    assert [item.word for item in sheet("abc-order", words[::-1]).result.items] == words
