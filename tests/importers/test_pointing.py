"""The teacher points at one example, and the rows like it follow."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from importers.office_files import xlsx
from importers.test_readings import EXAMPLES
from importers.test_word_lists import brief
from wordsearch_engine.importers.list_files import open_list_file, read_list_file
from wordsearch_engine.importers.lists.choices import Choices, Use

WORD, CLUE, HEADING, OUT = Use
ANIMALS = "owl,barn owl\nfox,red fox\nbat,fruit bat"
SCHEME = "Week\tRule\tWords\n1\tSilent b\tlamb, comb, limb\n2\tSoft c\tface, rice, mice"
SPANISH = "perro\tdog\tladra\ngato\tcat\tmaúlla\nvaca\tcow\tmuge\noveja\tsheep\tbala"


def pointed(source, *examples):
    file = open_list_file(source if isinstance(source, bytes) else source.encode())
    choices = Choices()
    for text, use in examples:
        row = next(row for row in read_list_file(file, choices).rows if text in row.cells)
        choices = Choices(points=(*choices.points, row.point(row.cells.index(text), use)))
    return read_list_file(file, choices)


@pytest.mark.parametrize(
    ("text", "examples", "expected"),
    [
        (ANIMALS, [("owl", WORD), ("red fox", WORD)], "owl|barn owl|fox|red fox|bat|fruit bat"),
        (ANIMALS, [("red fox", CLUE)], "owl=barn owl|fox=red fox|bat=fruit bat"),
        (ANIMALS, [("red fox", OUT)], "owl|fox|bat"),
        (ANIMALS, [("fox", CLUE)], "barn owl=owl|red fox=fox|fruit bat=bat"),
        (ANIMALS, [("fox", CLUE), ("fox", WORD), ("red fox", OUT)], "owl|fox|bat"),
        (SPANISH, [("muge", CLUE)], "perro=ladra|gato=maúlla|vaca=muge|oveja=bala"),
        (SPANISH, [("cow", WORD)], "dog=perro|cat=gato|cow=vaca|sheep=oveja"),
        (SPANISH, [("perro", HEADING)], "gato=cat|vaca=cow|oveja=sheep"),
        ("word,clue\nowl,a night bird", [("word", WORD)], "word=clue|owl=a night bird"),
        ("gato - cat\nperro - dog", [("cat", WORD)], "cat=gato|dog=perro"),
        ("kot\nKatze\npies\nHund\nowca\nSchaf", [("Hund", CLUE)], "kot=Katze|pies=Hund|owca=Schaf"),
        ("kot\nchat\npies\nchien", [("chat", CLUE)], "kot=chat|pies=chien"),
        ("Week 1\nowl\nWeek 2\nfox", [("Week 2", WORD)], "Week 1|owl|Week 2|fox"),
        ("owl\nfox\nbat\nhen", [("fox", OUT)], "owl|bat|hen"),
        ("owl\nsee page 4\nfox\nbat\nsee page 9\nhen", [("see page 4", OUT)], "owl|fox|bat|hen"),
    ],
)
def test_an_example_is_followed(text, examples, expected):
    assert brief(pointed(text, *examples)) == expected


def sections(words):
    return {x.title: [entry.word for entry in x.entries] for x in words.sections}


def test_headings_like_the_example_begin_sections_and_are_no_longer_in_doubt():
    words = pointed("Birds\nowl\nhen\nFish\ncod\neel\nTrees\noak\nash", ("Fish", HEADING))
    assert list(sections(words)) == ["Birds", "Fish", "Trees"] and not words.is_doubtful


def test_a_column_can_give_the_titles():
    assert list(sections(pointed(SCHEME))) == ["Week 1", "Week 2"]
    assert sections(pointed(SCHEME, ("Soft c", HEADING))) == {
        "Silent b": ["lamb", "comb", "limb"],
        "Soft c": ["face", "rice", "mice"],
    }


def test_the_other_sheets_of_a_workbook_follow():
    pets, food = [["gato", "cat"], ["perro", "dog"]], [["pan", "bread"], ["leche", "milk"]]
    words = pointed(xlsx(Pets=pets, Food=food), ("cat", WORD), ("gato", CLUE))
    assert brief(words) == "cat=gato|dog=perro|bread=pan|milk=leche"


def test_an_example_far_down_a_long_list():
    listed = [a + b + c for a in "bcdfg" for b in "aeiou" for c in "bcdfghjklm"]
    words = pointed("\n".join([*listed, "Long ones", "badger"]), ("Long ones", HEADING))
    assert sections(words) == {"": listed, "Long ones": ["badger"]}


def test_the_rows_in_doubt_are_marked():
    rows = pointed("owl - hoots\nfox - digs\nq^r $s$ - ?\nhen - lays").rows
    assert [row.is_doubtful for row in rows] == [False, False, True, False]
    assert rows[0].uses == (WORD, CLUE)


@given(st.sampled_from([*EXAMPLES]), st.data())
def test_whatever_is_called_a_word_is_taken_for_one(text, data):
    file = open_list_file(text.encode(), encoding="utf-8")
    choices = Choices()
    for use in (data.draw(st.sampled_from(Use)), WORD):
        rows = read_list_file(file, choices).rows
        cells = [(row, at) for row in rows for at, cell in enumerate(row.cells) if cell.isalpha()]
        assume(cells)
        row, at = data.draw(st.sampled_from(cells))
        choices = Choices(points=(*choices.points, row.point(at, use)))
    assert row.cells[at] in [entry.word for entry in read_list_file(file, choices).entries]
