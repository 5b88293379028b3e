"""A pupil who gets only some of the words still gets what the whole list means by them."""

from activities.helpers import sheet
from wordsearch_engine.activities.clues import clue_texts
from wordsearch_engine.document.order import Order, Seat
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level


def at_level(words, level):
    whole = Work.of(sheet("match", words.split()))
    work = Work(whole.lists, whole.design, Order(seats=(Seat(0, level),)))
    return make_worksheets(work)[0].document


def test_the_short_words_of_a_french_list_stay_french():
    words = "chat lit pain main dent four boulangerie bibliothèque éléphant château grenouille"
    document = at_level(words, Level.STARTER)
    assert (document.language, clue_texts([Entry("pain")], document)) == ("fr", ["bread"])


def test_a_cell_in_a_list_on_electricity_is_not_a_living_one():
    words = "cell current bulb wire switch battery resistance conductor insulator electricity"
    (clue,) = clue_texts([Entry("cell")], at_level(f"{words} voltmeter circuit", Level.EASY))
    assert "living" not in clue
