import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from document.examples import MADE, SCANNED
from wordsearch_engine import InputError
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.files import read_file, write_files
from wordsearch_engine.storage.saved_work import dumps, is_saved_work, loads

SAMPLES = Path(__file__).parent / "samples"
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


def code_for(data):
    with pytest.raises(InputError) as caught:
        loads(data)
    return caught.value.code


@pytest.mark.parametrize(("name", "work"), [("made", Work.of(MADE)), ("scanned", Work.of(SCANNED))])
def test_version_1_opens_whole(name, work):
    assert loads((SAMPLES / f"version-1-{name}.wordsearch").read_bytes()) == work
    assert loads(dumps(work)) == work


def test_a_version_1_game_opens_whole():
    game = loads((SAMPLES / "version-1-game.wordsearch").read_bytes())
    assert game.players == ("Red", "Blue")
    assert "".join(game.board.text_rows()).replace(".", "") == "CaTS"
    assert loads(dumps(game)) == game


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(encoding):
    data = json.dumps(json.loads(dumps(Work.of(MADE))), indent=2, sort_keys=True).encode(encoding)
    assert is_saved_work(data)
    assert loads(data) == Work.of(MADE)


def test_newer_and_damaged_files_are_told_apart():
    assert (
        code_for(dumps(Work.of(MADE)).replace(b'"version": 3', b'"version": 4')) == "newer_document"
    )
    for good, bad in (
        (b'"version": 3', b'"version": 0'),
        (b'"draw": 2', b'"draw": -1'),
        (b"xyz", b"\\ud800"),
    ):
        assert code_for(dumps(Work.of(MADE)).replace(good, bad)) == "damaged_document"
    assert code_for(dumps(Work.of(MADE))[:200]) == "damaged_document"
    assert (
        code_for(dumps(Work.of(MADE)).replace(b'"length": 3', b'"length": 9')) == "damaged_document"
    )
    assert code_for(b'{"format": "wordsearch-studio", "x": ' + b"[" * 100_000) == "damaged_document"


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@settings(max_examples=400)
@given(st.sampled_from(sorted(SAMPLES.iterdir())), st.data())
def test_any_damage_gives_a_document_or_a_refusal(sample, data):
    tree = json.loads(sample.read_bytes())
    every = list(slots(tree))
    holder, key = every[data.draw(st.integers(0, len(every) - 1))]
    holder[key] = data.draw(json_values)
    try:
        work = loads(json.dumps(tree).encode())
    except InputError as refusal:
        assert refusal.code in ("damaged_document", "newer_document")
    else:
        assert dumps(loads(dumps(work))) == dumps(work)


def test_a_write_that_fails_midway_changes_nothing(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    target = tmp_path / "work.wordsearch"
    target.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_files({target: b"new"})
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(target, b"old")]


def test_several_files_are_written_all_or_none(tmp_path):
    (tmp_path / "key.pdf").mkdir()
    with pytest.raises(InputError, match=r"key\.pdf"):
        write_files({tmp_path / "sheet.pdf": b"a", tmp_path / "key.pdf": b"b"})
    assert [path.name for path in tmp_path.iterdir()] == ["key.pdf"]


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(InputError, match="50 MB"):
        read_file(tmp_path / "big")
