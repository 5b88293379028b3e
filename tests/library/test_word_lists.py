import io
import json
import random
import re
from dataclasses import replace

import pytest
from PIL import Image

from wordsearch_engine.library.word_lists import (
    LibraryList,
    delete_list,
    own_lists,
    save_list,
)
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.model.puzzle import Entry

WORDS = (Entry("café", "A place for coffee"), Entry("שלום", bonus=True))


def test_a_saved_list_comes_back_without_its_pins(tmp_path):
    folder = tmp_path / "new" / "lists"
    assert own_lists(folder) == ([], [])
    pinned = Entry("owl", pin=Span(0, 0, Direction.E, 3))
    saved = save_list(folder, LibraryList(" Week  1 ", (*WORDS, pinned), "fr"))
    assert (saved.title, saved.language, saved.entries) == ("Week 1", "fr", (*WORDS, Entry("owl")))
    assert own_lists(folder) == ([saved], [])
    replacement = save_list(folder, LibraryList("week 1", WORDS, ""))
    assert own_lists(folder) == ([replacement], [])
    delete_list(replacement)
    assert list(folder.iterdir()) == []


def test_any_title_gets_a_safe_file_of_its_own(tmp_path):
    names = [
        "../up",
        "up",
        "CON",
        "a/b",
        "a\\b",
        "a:b?",
        ".",
        "..",
        "汉字",
        "🙂",
        "x" * 999,
        "\x00",
    ]
    for name in names:
        path = save_list(tmp_path, LibraryList(name, WORDS, "")).path
        assert path.parent == tmp_path
        assert re.fullmatch(r"[a-z0-9-]{1,60}-\d\.json", path.name)
    assert sorted(saved.title for saved in own_lists(tmp_path)[0]) == sorted(names)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b'{"version": 1, "title": "\xff", "words": []}', "damaged"),
        (b'{"version": 1, "title": "Week", "words": 3}', "damaged"),
        pytest.param(b'{"deep": ' + b"[" * 100_000, "damaged", id="deep"),
        (b'{"version": 2, "sections": []}', "newer"),
    ],
)
def test_an_unreadable_file_is_reported_and_never_overwritten(tmp_path, data, cause):
    path = save_list(tmp_path, LibraryList("Week", WORDS, "")).path
    path.write_bytes(data)
    saved = save_list(tmp_path, LibraryList("Week", WORDS, ""))
    lists, (problem,) = own_lists(tmp_path)
    assert lists == [saved]
    assert cause in problem
    assert path.name in problem
    assert path.read_bytes() == data


def test_a_file_edited_in_notepad_still_opens(tmp_path):
    saved = save_list(tmp_path, LibraryList("Week", WORDS, ""))
    saved.path.write_bytes(b"\xef\xbb\xbf" + saved.path.read_bytes().replace(b"\n", b"\r\n"))
    assert own_lists(tmp_path) == ([saved], [])


def test_random_damage_gives_a_list_or_a_report(tmp_path):
    path = save_list(tmp_path, LibraryList("Week", WORDS, "")).path
    whole, chance = path.read_bytes(), random.Random(1)
    for _ in range(300):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        assert sum(map(len, own_lists(tmp_path))) == 1


def test_what_cannot_be_saved_is_refused(tmp_path):
    blocked = tmp_path / "file"
    blocked.touch()
    for folder, title, words, cause in (
        (tmp_path, " ", WORDS, "needs a name"),
        (tmp_path, "Week", (), "no words"),
        (blocked, "Week", WORDS, "Cannot use the folder"),
    ):
        with pytest.raises(InputError, match=cause):
            save_list(folder, LibraryList(title, words, ""))
    assert list(tmp_path.iterdir()) == [blocked]
    assert "Cannot use the folder" in own_lists(blocked)[1][0]


def test_a_list_keeps_its_pictures_marks_and_theme_in_format_1(tmp_path):
    image = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(image, "PNG")
    entries = (
        Entry("owl", picture="🦉", easy=True),
        Entry("wren", picture=image.getvalue()),
        Entry("hen", picture=""),
        Entry("ostrige", spelling_kept=True),
    )
    kept = LibraryList("Birds", entries, "en", theme="spring", has_pictures=True)
    path = save_list(tmp_path, kept).path
    assert own_lists(tmp_path) == ([replace(kept, path=path)], [])
    assert json.loads(path.read_bytes())["version"] == 1


def test_a_list_whose_image_is_no_picture_is_reported(tmp_path):
    words = [{"word": "owl", "image": "b3ds"}]
    (tmp_path / "owl.json").write_text(json.dumps({"version": 1, "title": "Owl", "words": words}))
    lists, (problem,) = own_lists(tmp_path)
    assert not lists
    assert "owl.json is damaged" in problem
