import pytest

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.document import Made
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.library.clues.suggesting import suggestions_for
from wordsearch_engine.library.languages import written_in
from wordsearch_engine.library.spelling import likely_slips
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe

CLOTHES = "la chaussette, le pantalon, la jupe, le chapeau, la robe, un manteau, une chemise"


def entries(words):
    return tuple(map(Entry, words.split(", ")))


def made(words, **options):
    recipe = Recipe(entries(words), 1, **options)
    return Made(recipe, make_result(recipe))


def test_no_list_in_the_library_is_taken_for_another_foreign_language():
    for words in starter_lists():
        told = written_in("", (entry.word for entry in words.entries))
        assert told in (words.language, "en"), words.title


@pytest.mark.parametrize(
    "words", ["table, chat, pain, main, lit, dent, coin", "gatto, cane, casa, libro, mano, acqua"]
)
def test_a_few_shared_words_do_not_make_a_list_french_or_spanish(words):
    assert written_in("", words.split(", ")) == "en"


def test_a_list_without_accents_is_worded_in_its_language_unless_it_is_old_work():
    assert sheet_for(made("perro, gato, casa, leche")).wording_language == "es"
    assert sheet_for(made("perro, gato, casa, leche", algorithm=1)).wording_language == "en"


def test_one_tilde_is_enough_for_the_spanish_order():
    result = made("año, perro, anuncio, gato, casa", activity="abc-order").result
    assert [item.word for item in result.items][:2] == ["anuncio", "año"]


@pytest.mark.parametrize(
    "words",
    [
        CLOTHES,
        "la chaussette, la poubelle, le gaspillage, le gant",
        "chaussette, chemise, pantalon, jupe, robe, pull, manteau, chapeau, écharpe",
    ],
)
def test_french_has_no_english_slips(words):
    assert likely_slips(entries(words)) == []


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    [
        ("fr", "les chaussures", "shoes"),
        ("fr", "les chevaux", "horses"),
        ("fr", "les chapeaux", "hats"),
        ("fr", "les pieds", "feet"),
        ("es", "los lápices", "pencils"),
        ("es", "jardines", "gardens"),
        ("es", "las fresas", "strawberries"),
    ],
)
def test_a_plural_is_translated_as_a_plural(language, word, clue):
    assert suggestions_for([Entry(word)], language)[word].clue == clue
