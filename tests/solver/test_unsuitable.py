import pytest

from wordsearch_engine.model.grid import Grid
from wordsearch_engine.solver.languages import languages_of
from wordsearch_engine.solver.report import Kind, examine
from wordsearch_engine.solver.search import find_words
from wordsearch_engine.solver.unsuitable import spells_unsuitable

SPANISH = ("perro", "gato", "caballo", "vaca", "oveja")


@pytest.mark.parametrize(
    ("words", "chosen", "likely"),
    [
        ("cat dog sun hat pig bus", "", "en"),
        ("perro gato caballo vaca oveja", "", "en es"),
        ("chien chat cheval vache mouton", "de", "de en fr"),
        ("Hund Katze Pferd Kuh Maus", "", "de en"),
        ("dog perro cat gato cow vaca", "", "en es"),
        ("horse sheep кошка", "", "en ru"),
    ],
)
def test_the_words_tell_the_language(words, chosen, likely):
    assert languages_of(tuple(words.split()), chosen).likely == set(likely.split())


@pytest.mark.parametrize(
    ("words", "code"), [("cane gatto cavallo mucca pecora", "it"), ("hond kat paard koe", "nl")]
)
def test_a_list_in_no_known_language_could_be_in_any(words, code):
    assert code in languages_of(tuple(words.split())).possible
    assert not languages_of(("cat", "dog", "horse")).possible


def test_a_run_is_unsuitable_by_what_it_holds():
    assert spells_unsuitable("xGUNx") and spells_unsuitable(("S", "S", "A"))
    assert not spells_unsuitable("nug") and not spells_unsuitable("gu_n")
    assert spells_unsuitable("culo", SPANISH) and not spells_unsuitable("culo", ["cat", "dog"])
    assert spells_unsuitable("xbobx", blocked=["Bob"])


def test_the_teachers_own_words_are_allowed():
    assert not spells_unsuitable("gun", ["gun"])
    assert not spells_unsuitable("grass", ["long grass"])
    assert spells_unsuitable("assrg", ["grass"])


def test_a_whole_word_is_not_judged_by_its_parts():
    assert not spells_unsuitable("class", whole=True)
    assert spells_unsuitable("Stab", whole=True)
    assert not spells_unsuitable("stab", ["stab"], whole=True)


def test_an_opened_grid_is_examined_in_its_lists_language():
    grid, words = Grid.from_rows(["GATO", "CULO", "VACA"]), ["gato", "vaca"]
    assert [found.kind for found in examine(grid, words, find_words(grid, words))] == [Kind.RUDE]
