import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsearch_engine.library import spelling
from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.library.spelling import likely_slips
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.model.puzzle import Entry
from wordsearch_resources import resource

DICTIONARY = resource("dictionary", "english.txt").read_text("utf-8").split()
KNOWN = set(DICTIONARY)


def corrections(words, language=""):
    slips = likely_slips([Entry(word) for word in words.split(", ")], language)
    return {slip.word: slip.correction for slip in slips}


@pytest.mark.parametrize(
    "pair",
    [
        "bycicle>bicycle",
        "recieve>receive",
        "seperate>separate",
        "accomodate>accommodate",
        "libary>library",
        "tommorow>tomorrow",
        "photosinthesis>photosynthesis",
        "BECUASE>BECAUSE",
        "Febuary>February",
        "Wensday>Wednesday",
        "best freind>best friend",
    ],
)
def test_a_slip_gets_its_correction(pair):
    slip, right = pair.split(">")
    assert corrections(f"castle, {slip}, island") == {slip: right}
    assert corrections(slip) == {slip: right}


@pytest.mark.parametrize(
    "words",
    [
        "colour, color, organise, organize, aluminium, aluminum, pyjamas, pajamas, travelled",
        "castle, island, Tutankhamun, Maddison, Kristian, Abigael, Hermione",
        "Maddison, Kristian, Abigael, Jack, Oluwaseun",
        "castle, island, london, paris, minibeasts",
        "doesn't, -tion, H2O, blem, geck",
        "castle, island, garden, familia, elefante, banane, Garten",
        "familia, animales, tomate, perro",
        "gatto, cane, leone, elefante, tigre",
        "ysgol, afal, cadair, ffenestr, papur, pensil",
        "кошка, собака",
    ],
)
def test_names_variants_and_other_languages_are_left_alone(words):
    assert corrections(words) == {}


def test_a_list_in_capitalised_style_is_still_checked():
    assert corrections("Castle, Bycicle, Island") == {"Bycicle": "Bicycle"}


def test_a_chosen_language_decides():
    assert corrections("castle, recieve", "de") == {}
    assert corrections("ysgol, ffenestr, recieve", "en-GB") == {"recieve": "receive"}


def test_a_kept_spelling_is_not_named_again():
    slips = likely_slips([Entry("recieve", spelling_kept=True), Entry("cat"), Entry("freind")])
    assert [(slip.row, slip.message) for slip in slips] == [
        (2, "“freind” may be a slip for “friend”.")
    ]


def test_a_clean_list_loads_no_frequencies(monkeypatch):
    monkeypatch.setattr(spelling, "commonness", None)
    monkeypatch.setattr(spelling, "_exceptions", None)
    assert corrections("castle, solar system, Monday") == {}


def test_no_starter_list_has_a_slip():
    assert [slip for starter in starter_lists() for slip in likely_slips(starter.entries)] == []


@settings(derandomize=True, max_examples=300)
@given(st.sampled_from(DICTIONARY) | st.text("abez", min_size=2, max_size=5))
def test_the_search_of_the_dictionary_agrees_with_a_set(word):
    assert in_dictionary(word) == (word in KNOWN)


def test_the_ends_of_the_dictionary_are_found():
    assert in_dictionary(DICTIONARY[0])
    assert in_dictionary(DICTIONARY[-1])
    assert not in_dictionary("zzzzz")
