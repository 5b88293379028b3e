import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute_force import cells_along, letters_at, places
from wordsearch_engine import InputError, find_word
from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.solver import search
from wordsearch_engine.solver.cover import Cover
from wordsearch_engine.solver.discovery import discover
from wordsearch_engine.solver.lexicon import bundled_lexicon
from wordsearch_engine.solver.report import Kind, examine, solve
from wordsearch_engine.solver.search import describe, find_words


@st.composite
def grids(draw, letters, most=7):
    width = draw(st.integers(1, most))
    return draw(
        st.lists(st.text(letters, min_size=width, max_size=width), min_size=1, max_size=most)
    )


def findings(rows, *words):
    grid = Grid.from_rows(rows)
    return examine(grid, words, find_words(grid, words))


@given(grids("AAABB."), st.text("ab", min_size=1, max_size=4))
def test_every_occurrence_once_and_in_order(rows, word):
    found, letters = find_word(rows, word), letters_at(rows)
    runs = [cells_along(o.row, o.column, o.direction, len(word)) for o in found]
    assert sorted(map(sorted, runs)) == sorted(map(sorted, places(letters, word.upper())))
    assert all("".join(map(letters.get, run)) == word.upper() for run in runs)
    assert [run[-1] for run in runs] == [(o.end_row, o.end_column) for o in found]
    assert [run[0] for run in runs] == sorted(run[0] for run in runs)


@pytest.mark.parametrize(
    ("row", "word"),
    [
        ("ICECREAM", "Ice-cream!"),
        ("CAFE\u0301", "café"),
        ("CAFE", "café"),
        ("STRASSE", "Straße"),
        ("STRAẞE", "straße"),
        ("straße", "STRASSE"),
        ("ＣＡＴ", "cat"),
        ("KİTAP", "kitap"),
        ("IŞIK", "ışık"),
        ("ΗΛΙΟΣ", "ήλιος"),
        ("שלומ", "שלום"),
        ("किताबकि", "किताब"),
    ],
)
def test_spellings_that_match(row, word):
    assert [(o.column, o.direction) for o in find_word([row], word)] == [(0, "E")]


@pytest.mark.parametrize(
    ("row", "word"), [("AÑO", "ano"), ("ANOÑ", "año"), ("किताब", "कताब"), ("CAT", "?")]
)
def test_spellings_that_do_not(row, word):
    assert find_word([row], word) == []


def test_turkish_keeps_its_two_letters_i_apart():
    assert [bool(s) for s in find_words(Grid.from_rows(["KIRİ"]), ["kır", "kir"], "tr")] == [1, 0]
    assert find_words(Grid.from_rows(["BILGI"]), ["bilgi"], "tr")[0], "the grid has no dots at all"


def test_rows_may_be_lists_of_cells():
    (found,) = find_word([[None, "ज", "ग", "त्", "क"]], "जगत्")
    assert (found.column, found.end_column) == (1, 3)


@pytest.mark.parametrize(
    ("rows", "code"), [("CAT", "invalid_request"), (["AB", "C"], "ragged_row")]
)
def test_bad_grids_are_refused(rows, code):
    with pytest.raises(InputError) as caught:
        find_word(rows, "a")
    assert caught.value.code == code


def test_endless_occurrences_are_refused(monkeypatch):
    monkeypatch.setattr(search, "MAX_OCCURRENCES", 5)
    assert len(find_word(["AAAAA"], "a")) == 5
    with pytest.raises(InputError):
        find_word(["AAAAAA"], "a")


def test_people_count_from_one():
    ((span,),) = find_words(Grid.from_rows(["XXT", "XAX", "CXX"]), ["cat"])
    assert describe(span) == "row 3, column 1 --> row 1, column 3"


def test_a_missing_word_shows_its_nearest_match():
    (finding,) = findings(["QQQQQ", "ESROH"], "house")
    assert finding.kind is Kind.MISSING
    assert "HORSE is at row 2, column 5 --> row 2, column 1" in finding.message


@given(grids("ABC", most=5), st.text("ABC", min_size=3, max_size=5))
def test_a_nearest_match_is_shown_just_when_there_is_one(rows, word):
    letters = letters_at(rows)
    slips = {word[:n] + wrong + word[n + 1 :] for n in range(len(word)) for wrong in "ABC"}
    near = set().union(*(places(letters, slip) for slip in slips))
    if not places(letters, word):
        shown = [frozenset(span.positions) for span in findings(rows, word)[0].spans]
        assert bool(shown) == bool(near)
        assert set(shown) <= near


spans = st.builds(
    Span, st.integers(4, 6), st.integers(4, 6), st.sampled_from(Direction), st.integers(1, 4)
)


@given(st.lists(spans, max_size=25), spans)
def test_cover_agrees_with_sets_of_cells(others, span):
    cells, every = set(span.positions), [set(other.positions) for other in others]
    assert Cover(others).holds(span) == any(cells <= other for other in every)
    assert bool(Cover(others).outermost([span])) != any(cells < other for other in every)


def test_repeats_and_rude_words_are_reported_unless_inside_a_listed_word():
    rows = ["RAINBOW", "QQQQQQQ", "GRASSQQ", "QQQQQQQ", "RAINQQQ"]
    assert findings(rows, "rain", "rainbow", "grass") == []
    assert [finding.kind for finding in findings(rows, "rain")] == [Kind.REPEATED, Kind.RUDE]


def test_a_key_marks_a_word_inside_another_only_when_it_has_no_other_place():
    def rows_of_rain(rows):
        placements = solve(Grid.from_rows(rows), ["rain", "rainbow"]).placements
        return [placement.span.row for placement in placements if placement.word == "rain"]

    assert rows_of_rain(["RAINBOW", "QQQRAIN"]) == [1]
    assert rows_of_rain(["RAINBOW", "QQQQQQQ"]) == [0]


@given(grids("ETARN", most=4))
def test_discovery_lists_just_the_dictionary_words_longest_first(rows):
    letters = letters_at(rows)
    runs = {
        "".join(letters.get(cell, "#") for cell in cells_along(*start, direction, length))
        for start in letters
        for direction in ("E", "W", "N", "S", "NE", "NW", "SE", "SW")
        for length in (3, 4)
    }
    expected = [run for run in runs if run.lower() in bundled_lexicon()]
    assert list(discover(Grid.from_rows(rows))) == sorted(expected, key=lambda w: (-len(w), w))


def test_discovery_leaves_out_rude_words():
    found = discover(Grid.from_rows(["SCRAPE"]))
    assert {"SCRAPE", "RAP"} <= set(found)
    assert "CRAP" not in found
