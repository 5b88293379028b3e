import pytest

from wordsearch_engine.model.giveaways import OTHER_GAP, blank_answers


@pytest.mark.parametrize(
    ("answer", "clue", "language", "blanked"),
    [
        ("lava", "Lava is melted rock", "", "____ is melted rock"),
        ("stomata", "One stoma's job", "", "One ____'s job"),
        ("fungus", "Fungi rot wood", "", "____ rot wood"),
        ("leaf", "Leaves fall", "", "____ fall"),
        ("erupts", "It erupted, and is erupting", "", "It ____, and is ____"),
        ("hop", "Hopping, not hoping", "", "____, not hoping"),
        ("mouse", "Three blind mice", "", "Three blind ____"),
        ("magnet", "An electromagnet", "", "An electro____"),
        ("ice cream", "Ice-creams are made of ice, cream", "", "____ are made of ice, cream"),
        ("el sol", "Sale el sol: un sol", "", "Sale ____: un ____"),
        ("león", "Los leones rugen", "es", "Los ____ rugen"),
        ("das Haus", "Viele Häuser", "de", "Viele ____"),
        ("chien (m)", "Deux chiens", "fr", "Deux ____"),
        ("本", "本を読む", "", "____を読む"),
        ("पानी", "पानी पीना", "", "____ पीना"),
    ],
)
def test_an_answer_is_blanked_in_any_form(answer, clue, language, blanked):
    assert blank_answers(clue, [answer], language) == blanked


def test_words_that_only_look_like_an_answer_stay():
    clue = "The care of a scarf, as she has been told by a lone cater"
    assert blank_answers(clue, ["car", "ash", "bee", "thing", "shed", "alone", "cat", "?"]) == clue


def test_other_answers_can_have_a_gap_of_their_own():
    assert blank_answers("Ash and lava", ["ash"], gap=OTHER_GAP) == "[…] and lava"
