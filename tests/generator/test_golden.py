"""A seed's grid is a promise. If this fails, add an algorithm number; never edit the JSON."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute_force import letters_at, places
from generator.golden_spread import CASES, fingerprint
from generator.helpers import make, spelled
from wordsearch_engine.generator.algorithm import ALGORITHMS
from wordsearch_engine.generator.chance import Chance, nth_bit
from wordsearch_engine.generator.entries import language_for
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.solver.rude import RudeLists

HERE = Path(__file__).parent
SPREAD = json.loads((HERE / "golden_spread.json").read_text("utf-8"))
SECOND_SPREAD = json.loads((HERE / "golden_spread_2.json").read_text("utf-8"))


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_seeds_give_their_grids_whatever_the_hash_seed(hash_seed):
    done = subprocess.run(
        [sys.executable, "-m", "generator.golden"],
        cwd=HERE.parent,
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout) == json.loads((HERE / "golden.json").read_text("utf-8"))


@pytest.mark.parametrize("name", {**SPREAD, **CASES})
def test_every_kind_of_recipe_gives_its_grid(name):
    assert fingerprint(name) == SPREAD[name]
    assert fingerprint(name, algorithm=2) == SECOND_SPREAD[name]


def test_the_sequence_is_the_documented_one():
    block = hashlib.shake_256(b"grid:-ff:0").digest(8)
    chance = Chance(-255)
    assert chance.below(2**32) == int.from_bytes(block[:4])
    assert chance.below(1000) == int.from_bytes(block[4:]) * 1000 >> 32


@given(st.sets(st.integers(0, 3000), min_size=1), st.data())
def test_nth_bit(bits, data):
    n = data.draw(st.integers(0, len(bits) - 1))
    assert nth_bit(sum(1 << bit for bit in bits), n) == sorted(bits)[n]


@given(st.integers(), st.integers(0, 40))
def test_a_permutation_holds_everything_once(seed, count):
    assert sorted(Chance(seed).permutation(count)) == list(range(count))


def test_a_later_algorithm_can_stand_beside_the_first(monkeypatch, tmp_path):
    (tmp_path / "en.txt").write_text("xy\n")
    second = ALGORITHMS[1]._replace(
        letters_of=lambda word, *_, **__: tuple(word.upper().replace("J", "I").replace(" ", "")),
        language_of=lambda *_: "la",
        rude_lists=RudeLists(str(tmp_path)),
    )
    monkeypatch.setitem(ALGORITHMS, 2, second)
    old, new = (make(["julius"], filler="xyz", algorithm=number) for number in (1, 2))
    assert (spelled(old), spelled(new)) == (["JULIUS"], ["IULIUS"])
    assert places(letters_at(old.grid.cells), "XY")
    assert not places(letters_at(new.grid.cells), "XY")
    assert [language_for(Recipe(algorithm=number)) for number in (1, 2)] == ["en", "la"]
