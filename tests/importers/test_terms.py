import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsearch_engine.importers.terms import key_terms

ENGLISH = (
    "Water is always on the move. When the sun warms a lake, some of it turns into a gas called "
    "water vapour. This change is known as evaporation. High in the sky the air is colder, so the "
    "gas turns back into droplets. Condensation is the change from a gas to a liquid. The droplets "
    "gather into clouds and fall as rain or snow, which we call precipitation. Some rain sinks "
    "into an aquifer, a layer of rock that holds it like a sponge. Dr. Perrault measured this in "
    "France. Aquifers feed springs and wells."
)
SPANISH = (
    "Las plantas fabrican su propio alimento mediante un proceso llamado fotosíntesis. La "
    "clorofila es un pigmento verde que capta la luz del sol. Las raíces absorben agua y sales "
    "minerales, y esta mezcla se denomina savia bruta. Las hojas toman dióxido de carbono por "
    "unos poros diminutos, los estomas. Sin dióxido de carbono no hay fotosíntesis."
)
FRENCH = (
    "Un volcan est une ouverture dans la croûte terrestre. En profondeur, la roche fondue, appelée "
    "magma, s'accumule dans la chambre magmatique. Lors d'une éruption, le magma remonte par la "
    "cheminée et sort par le cratère. À la surface, on l'appelle la lave. L'éruption cesse quand "
    "la chambre magmatique est vide."
)
GERMAN = (
    "Im Mittelalter lebten viele Ritter auf einer Burg. Den höchsten Turm nennt man Bergfried. "
    "Eine Zugbrücke führte über den tiefen Burggraben. Ein Knappe war ein junger Mann, der einem "
    "Ritter diente. Die Ritter übten für den Kampf bei einem Turnier."
)


def terms(text, limit=10, **options):
    return {entry.word: entry.clue for entry in key_terms(text, limit, **options)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (ENGLISH, "water vapour, evaporation, condensation, precipitation, aquifer"),
        (SPANISH, "fotosíntesis, clorofila, savia bruta, estomas"),
        (FRENCH, "volcan, magma, chambre magmatique, éruption, lave"),
        (GERMAN, "Ritter, Bergfried, Burggraben, Knappe"),
    ],
)
def test_the_first_ten_hold_what_the_passage_teaches(text, expected):
    assert set(expected.split(", ")) <= set(terms(text))


def test_a_clue_is_the_sentence_that_explains_its_term():
    found = terms(ENGLISH)
    assert found["condensation"] == "____ is the change from a gas to a liquid."
    assert found["evaporation"].endswith("called […]. This change is known as ____.")
    assert found["aquifer"].startswith("Some rain sinks into an ____, a layer")
    assert terms(ENGLISH, 40)["Perrault"] == "Dr. ____ measured this in France."


def test_a_clue_hides_the_plural_and_longer_words_too():
    text = "A magnet is a metal, and two magnets or electromagnets can repel."
    assert terms(text, 1)["magnet"] == "A ____ is a metal, and two ____ or electro____s can repel."


def test_no_clue_shows_any_answer_or_shares_its_sentence():
    text = (
        "Heat turns water into vapour, which is called evaporation. After evaporation the vapour "
        "cools, a change called condensation. Condensation and evaporation are opposites. "
        "Rain that soaks in is called groundwater, and rain that flows away is called runoff."
    )
    found = terms(text)
    assert {"evaporation", "condensation", "groundwater", "runoff"} <= set(found)
    assert not [word for word in found for clue in found.values() if word in clue.lower()]
    assert len({re.sub(r"____|\[…]", "", clue) for clue in found.values()}) == len(found)
    assert found["groundwater"].endswith("soaks in is called ____…")


@pytest.mark.parametrize(("one", "many"), [("stoma", "stomata"), ("fungus", "fungi")])
def test_a_singular_and_its_plural_are_one_term(one, many):
    found = terms(f"Each of these is called a {one}. Under a lens you can count the {many}.")
    assert len({one, many} & set(found)) == 1


@pytest.mark.parametrize(
    "reference",
    [" (see Figure 4.2).", " (Fig. 3b).", " [Table 1].", ", as shown in Figure 2.", ". See p. 12."],
)
def test_a_reference_to_a_figure_is_dropped(reference):
    found = terms(f"A bend in a river is called a meander{reference}")
    assert found == {"meander": "A bend in a river is called a ____."}


def test_a_long_sentence_is_cut_around_its_gap():
    filler = "and then it goes on for a while, " * 12
    clue = terms(f"It starts, {filler}until it forms a bend called a meander, {filler}to the end.")
    assert len(clue["meander"]) < 180
    assert re.fullmatch(r"….*called a ____.*\w…", clue["meander"])


def test_bold_phrases_lead_unless_they_are_only_emphasis():
    found = list(terms(ENGLISH, bold=["the Sun", "springs and wells", "into", "not here"]))
    assert set(found[:2]) == {"sun", "springs and wells"}
    assert "into" not in found


def test_lines_broken_by_a_pdf_are_joined():
    broken = textwrap.fill(ENGLISH, 60).replace("precipitation", "precipi-\ntation[3]")
    assert terms(broken) == terms(ENGLISH)


def test_a_heading_is_not_a_clue():
    clue = terms("Glaciers\n\nIce that creeps down a valley forms glaciers over time.")["glaciers"]
    assert clue == "Ice that creeps down a valley forms ____ over time."


ODDITIES = "\n ( ) , - ' İ ß Straße ſ ____ 🐶 12 l'eau кошка 猫"
PIECES = ENGLISH.split()[:40] + ODDITIES.split(" ")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=80).map(" ".join) | st.text(), st.integers(0, 9))
def test_every_term_comes_once_with_a_gap_and_is_not_given_away(text, limit):
    entries = key_terms(text, limit)
    assert len({entry.word for entry in entries}) == len(entries) <= limit
    for entry in entries:
        assert "____" in entry.clue
        for other in entries:
            assert not re.search(rf"\b{re.escape(other.word)}\b", entry.clue, re.IGNORECASE)


def test_a_subject_and_its_verb_are_not_one_term():
    text = "Friction between plates causes earthquakes. A seismometer records the vibrations."
    assert "seismometer records" not in [term.word for term in key_terms(text, 10)]
