import tomllib
from dataclasses import fields
from string import Formatter

import pytest

from exporters.helpers import make_sheet
from wordsearch_engine.layout.wording import Wording, wordings
from wordsearch_engine.solver.audit import rude_languages
from wordsearch_resources import resource

NAMED = {field.name for field in fields(Wording) if field.compare}
FILES = ["sheet-wording.toml", "player/wording.toml"]
WORD_SEARCHES_ONLY = {("sheet-wording.toml", "kab")}
"""Other activities are headed in English."""


def tables_in(name):
    return tomllib.loads(resource(name).read_text("utf-8"))


def slots(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None)


@pytest.mark.parametrize("name", FILES)
def test_every_language_that_can_be_chosen_has_all_the_wording(name):
    tables = tables_in(name)
    assert set(tables) >= {*rude_languages(), *wordings()}
    english = tables.pop("en")
    for language, table in tables.items():
        if (name, language) in WORD_SEARCHES_ONLY:
            assert NAMED <= table.keys() <= english.keys()
        else:
            assert table.keys() == english.keys(), language
        for key, text in table.items():
            assert text and slots(text) == slots(english[key]), (language, key)
            is_sentence = english[key].count(" ") > 1
            assert not is_sentence or text != english[key], (language, key)


@pytest.mark.parametrize("name", FILES)
def test_translations_say_how_they_were_made(name):
    assert "model-translated" in resource(name).read_text("utf-8").splitlines()[0]


def test_the_table_holds_what_every_sheet_asks_for():
    assert set(tables_in(FILES[0])["en"]) >= NAMED


def test_a_japanese_list_gets_a_japanese_sheet():
    sheet = make_sheet(["ねこあ", "いぬう"], ["ねこ", "いぬ"])
    assert (sheet.title, sheet.fields[0].label) == ("ことばさがし", "なまえ")
    assert not any(letter.isascii() for letter in sheet.instruction.replace(" ", ""))
