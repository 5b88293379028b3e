"""The project's own drawings: the bundle matches their sources, and their words find them."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from wordsearch_engine.library.drawings import catalogue
from wordsearch_engine.library.pictures import picture_name, pictures_of, search_pictures
from wordsearch_engine.model.puzzle import Entry

SOURCES = Path(__file__).parents[1] / "packaging" / "data" / "drawings"


@pytest.fixture(scope="module")
def words():
    return {
        f":{file.stem}:": {
            title.get("lang"): title.text.split(", ")
            for title in ElementTree.parse(file).findall("{*}title")
        }
        for file in SOURCES.glob("*.svg")
    }


def test_the_bundle_holds_each_source_and_no_other(words):
    bundled = {name for name in catalogue() if name.isascii()}
    assert bundled == set(words), "Run packaging/data/build_pictures.py."


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "pt"])
def test_each_is_named_and_found_by_its_words(words, language):
    for drawing, by_language in words.items():
        assert picture_name(drawing, language) == by_language[language][0]
        assert drawing in search_pictures(by_language[language][0], language)


def test_a_language_that_has_no_name_for_one_gets_the_english():
    assert picture_name(":watering-can:", "pl") == "watering can"


@pytest.mark.parametrize("phonics", ["pig wig pin bin tin fin lid zip", "bed pen net jet leg web"])
def test_a_phonics_list_is_illustrated_throughout(phonics):
    assert all(pictures_of([Entry(word) for word in phonics.split()], "en"))
