import re
import tomllib
from collections import Counter

import pytest

from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.library.clues.suggesting import with_suggestions
from wordsearch_engine.library.drawings import drawing_for
from wordsearch_engine.library.list_search import search_lists, set_holding
from wordsearch_engine.library.pictures import pictures_of
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.library.word_lists import LibraryList, subject_names
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import word_key
from wordsearch_resources import resource


def weekly_lists():
    return [week for starter in starter_lists() for week in starter.weekly()]


def titles(query):
    return [found.title for found in search_lists(starter_lists(), query)]


def test_every_list_is_described_and_comes_in_a_weeks_worth_of_words():
    languages = Counter(starter.language for starter in starter_lists())
    assert languages["en"] >= 200
    assert min(languages[code] for code in ("es", "fr", "de")) >= 10
    for starter in starter_lists():
        assert len({word_key(x.word) for x in starter.entries}) == len(starter.entries), starter
        assert starter.ages[0] < starter.ages[1]
        assert starter.subject in subject_names()
        assert resource("themes", f"{starter.theme}.toml").is_file()
        assert all(9 <= len(week.entries) <= 20 for week in starter.weekly()), starter.title


def test_the_public_lists_have_their_published_lengths():
    def lengths(start):
        return [len(x.entries) for x in starter_lists() if x.title.startswith(start)]

    assert lengths("Dolch") == [40, 52, 41, 46, 41, 95]
    assert lengths("Fry") == [100] * 10
    assert lengths("Year") == [45, 64, 109, 104]


def test_clues_and_pictures_are_stored_only_for_listed_words():
    for path in resource("lists").glob("*.toml"):
        for title, listed in tomllib.loads(path.read_text("utf-8"))["lists"].items():
            stored = {*listed.get("clues", ()), *listed.get("pictures", ())}
            assert stored <= set(re.split(", |\n", listed["words"])), title


def test_every_word_gets_a_clue_that_does_not_give_it_away():
    for week in weekly_lists():
        for entry in with_suggestions(week.entries, week.language):
            assert entry.clue, (week.title, entry.word)
            assert not re.search(rf"\b{entry.word}\b(?!')", entry.clue, re.IGNORECASE), entry


def test_every_list_makes_a_puzzle_with_nothing_to_warn_of():
    for week in weekly_lists():
        puzzle = make_puzzle(Recipe(week.entries, language=week.language))
        assert (len(puzzle.placements), puzzle.notices) == (len(week.entries), ()), week.title


def test_an_illustrated_list_has_real_pictures_for_half_its_words():
    for starter in starter_lists():
        assert all(drawing_for(entry.picture) for entry in starter.entries if entry.picture)
        if starter.has_pictures:
            pictures = pictures_of(starter.entries, starter.language)
            assert 2 * sum(map(bool, pictures)) >= len(pictures), starter.title


def test_search_ignores_case_and_accents_and_ranks_headings_first():
    assert titles("ECOLE") == ["À l'école"]
    assert titles("spanish animal") == ["Los animales"]
    assert titles("solar") == ["The solar system", "Caring for the planet"]
    assert titles("zzz") == []
    assert titles(" ") == [starter.title for starter in starter_lists()]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("spelling", "Year 3 and 4 spelling list"),
        ("phonics", "Short a (CVC words)"),
        ("phonics sh", "sh as in ship"),
        ("dolch", "Dolch pre-primer"),
        ("year 3", "Year 3 and 4 spelling list"),
        ("roman", "Roman Britain"),
        ("Y6 spellings", "Year 5 and 6 spelling list"),
        ("year 5/6 spelling words", "Year 5 and 6 spelling list"),
        ("2nd grade", "Dolch second grade"),
        ("grade 1 dolch", "Dolch first grade"),
        ("kindergarten dolch words", "Dolch primer"),
        ("year 2 tricky words", "Year 2 common exception words"),
        ("sh", "sh as in ship"),
        ("magic e", "a-e as in cake"),
        ("CVC", "Short a (CVC words)"),
        ("colors", "Colours"),
        ("community helpers", "People who help us"),
    ],
)
def test_search_knows_teachers_terms(query, first):
    assert titles(query)[0] == first


@pytest.mark.parametrize(
    "queries",
    [
        ("year 3", "Year three", "y3", "2nd grade", "second grade", "grade 2", "age 7"),
        ("maths", "math"),
        ("KS2 history", "history key stage 2"),
    ],
)
def test_british_and_american_terms_find_the_same_lists(queries):
    first, *others = (set(titles(query)) for query in queries)
    assert first
    assert all(other == first for other in others)


def test_a_class_leaves_out_lists_for_other_ages_but_finds_one_named_after_it():
    assert not {"Cells", "Dolch primer", "Year 2 common exception words"} & set(titles("year 3"))
    own = [LibraryList("Year 3 week 1", ()), LibraryList("Year 4 week 3", ())]
    assert search_lists(own, "year 3") == own[:1]


def test_a_searched_word_picks_the_set_that_holds_it():
    (found,) = search_lists(starter_lists(), "Yacht")
    assert found.weekly()[set_holding(found, "Yacht")].entries[-1].word == "yacht"
    assert set_holding(found, "spelling") == 0
