import re
from random import Random

import pytest

from wordsearch_engine.library.clues.english import meanings_of
from wordsearch_engine.library.clues.hiding import filled_in, hidden_in_sentence
from wordsearch_engine.library.clues.meanings import headwords
from wordsearch_engine.library.clues.suggesting import suggestions_for, with_suggestions
from wordsearch_engine.model.puzzle import Entry


def filled(words, *languages):
    entries = [Entry(word) for word in words.split(", ")]
    return {entry.word: entry for entry in with_suggestions(entries, *languages)}


def subject_of(word, words):
    return suggestions_for(map(Entry, words.split(", ")))[word].meanings[0].subject


@pytest.mark.parametrize(
    ("word", "words", "subject"),
    [
        ("cell", "cell, nucleus", "biology"),
        ("cell", "cell, battery", "physics"),
        ("bat", "bat, goal, referee", "sport"),
        ("mouse", "mouse, website, laptop, keyboard", "computing"),
        ("mercury", "mercury, venus, mars", "space"),
        ("mercury", "MERCURY, COPPER, OXYGEN", "chemistry"),
        ("table", "table, because, friend, would, people, fraction, said, once", "home"),
    ],
)
def test_the_rest_of_the_list_picks_the_meaning(word, words, subject):
    assert subject_of(word if word in words else word.upper(), words) == subject


def test_a_capital_tells_only_where_other_words_have_none():
    assert "month" in filled("May, could, should")["May"].clue
    assert "month" not in filled("May, Could, Should")["May"].clue
    assert "month" in filled("january, may, october")["may"].clue


def test_a_teachers_clue_stays_and_picks_the_sentence():
    (bat,) = with_suggestions([Entry("bat", "You hit the ball with it")])
    assert bat.clue == "You hit the ball with it"
    assert bat.sentence in [m.sentence for m in meanings_of("bat") if m.subject == "sport"]


@pytest.mark.parametrize(
    ("typed", "headword"),
    [
        ("color", "colour"),
        ("CAN’T", "can't"),
        ("ice-cream", "ice cream"),
        ("to juggle", "juggle"),
        ("otter (n.)", "otter"),
        ("🐈 cat", "cat"),
    ],
)
def test_a_word_is_found_however_it_is_typed(typed, headword):
    assert filled(typed)[typed].clue == meanings_of(headword)[0].clue


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("taxis", "A car with a driver that you pay (plural)"),
        ("trotting", "Going at a horse's jogging pace"),
        ("apologizes", "Says sorry"),
        ("selected", "Chose"),
        ("zoomed", "Moved very fast"),
        ("buyer", "Someone or something that gets by paying money"),
        ("moister", "A little bit wet (add -er)"),
    ],
)
def test_endings(word, clue):
    assert meanings_of(word)[0].clue == clue


@pytest.mark.parametrize(
    "word", ["runned", "troting", "gnomies", "blorfts", "singed", "", "(", "s"]
)
def test_what_the_rules_do_not_give_has_no_clue(word):
    assert meanings_of(word) == ()


def test_a_sentence_is_recast_only_where_it_stays_grammatical():
    assert meanings_of("mending")[0].sentence == "I am ____ the hole in my sock."
    assert meanings_of("plumbers")[0].sentence == "The ____ mended our leaking sink."
    assert meanings_of("octagons")[0].sentence == ""


def test_a_list_in_another_language_gets_no_english_clues():
    assert not filled("cane, uccello, coniglio, mucca, farfalla")["cane"].clue
    assert not filled("come, dove", "it")["come"].clue


def test_a_clue_steps_around_another_answer():
    entries = filled("a, the, lid, cell, nucleus")
    assert entries["lid"].clue == "Top of jar or box"
    assert all("[…]" not in entry.clue for entry in entries.values())


@pytest.mark.parametrize("seed", range(20))
def test_no_clue_shows_an_answer_or_serves_twice(seed):
    chance, everything = Random(seed), list(headwords())
    words = set(chance.sample(everything, 8))
    for word in sorted(words):  # The worst company for a word is the words of its own clue.
        words |= {x for x in meanings_of(word)[0].clue.lower().split()[:3] if x in headwords()}
    entries = with_suggestions([Entry(word) for word in sorted(words)])
    shown = re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b", re.IGNORECASE)
    assert [entry for entry in entries if shown.search(entry.clue)] == []
    assert len({entry.clue for entry in entries}) == len(entries)
    assert all(entry.sentence.count("____") == 1 for entry in entries)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("The cat sat.", "The ____ sat."),
        ("Cat food is for my cat.", "____ food is for my […]."),
        ("The __ saw a dog.", "The ____ saw a […]."),
        ("My ________ is a cat, not a ___.", "My ____ is a […], not a […]."),
        ("Two cats purred.", "Two ____s purred."),
        ("What purrs?", "What purrs? ____"),
    ],
)
def test_a_teachers_sentence_has_one_gap(typed, printed):
    assert hidden_in_sentence(typed, "cat", ("a", "cat", "dog"), "en") == printed


def test_a_sentence_keeps_a_word_that_only_holds_an_answer():
    sentence = "Is there ____ for everyone?"
    assert hidden_in_sentence(sentence, "enough", ("enough", "every"), "en") == sentence


def test_a_sentence_to_read_out_is_whole():
    assert filled_in("____ purr at dogs.", "cats") == "Cats purr at dogs."
    assert filled_in("Two cats purred.", "cat") == "Two cats purred."


@pytest.mark.parametrize(
    ("words", "clue_language", "clue"),
    [
        ("perro, gato, caballo", "", "dog"),
        ("arbol, la vaca", "", "tree"),
        ("pain, le chat, l’eau", "", "bread"),
        ("Baer, der Hund", "", "bear"),
        ("dog, cat", "fr", "le chien"),
        ("perro, gato", "de", "der Hund"),
        ("el piano, el perro", "", meanings_of("piano")[0].clue),
    ],
)
def test_translations(words, clue_language, clue):
    assert filled(words, "", clue_language)[words.split(",")[0]].clue == clue


def test_a_list_whose_clues_are_wanted_in_its_own_language_gets_no_english_ones():
    entries = [Entry("gato"), Entry("perro")]
    assert suggestions_for(entries, "es")["gato"].clue == "cat"
    assert not suggestions_for(entries, "es", "es")["gato"].clue
