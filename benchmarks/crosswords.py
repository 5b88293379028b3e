"""Crossings, size and processor time, beside genxword and crossword-layout-generator.

Takes a folder in which both are installed, and then any further lists:

    pip install --no-deps --target FOLDER genxword
    npm install --prefix FOLDER crossword-layout-generator
    python benchmarks/crosswords.py FOLDER [LIST...]
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest import mock

from measuring import word_list
from wordsearch_engine.crossword.make import Terms, make_crossword
from wordsearch_engine.crossword.words import Word
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import letters_of
from wordsearch_engine.solver.lexicon import bundled_lexicon

SEEDS = 5
CLASS_SIZE = 30
GENXWORD_SECONDS = 1
LAYOUT_SCRIPT = """
const words = JSON.parse(process.argv[1]).map(answer => ({answer, clue: ""}));
const say = console.log;
console.log = () => {};
const layout = require("crossword-layout-generator").generateLayout(words);
const {user, system} = process.cpuUsage();
say(JSON.stringify([layout.result, (user + system) / 1e6]));
"""


class Laid(NamedTuple):
    row: int
    column: int
    is_down: bool
    length: int


Outcome = tuple[list[Laid], float]
"""The words that were placed, and seconds of processor time."""


def crossword(words: list[str], seed: int) -> Puzzle:
    return make_crossword([Word(word, tuple(word)) for word in words], seed, Terms())


def ours(words: list[str], seed: int) -> Outcome:
    start = time.process_time()
    spans = [placement.span for placement in crossword(words, seed).placements]
    return [
        Laid(*s.start, s.direction == "S", s.length) for s in spans
    ], time.process_time() - start


def genxword(words: list[str], seed: int) -> Outcome:
    """At its own default size and time. Its search needs none of the drawing libraries."""
    absent = dict.fromkeys(["gi", "gi.repository", "cairo"], mock.MagicMock())
    with mock.patch.dict(sys.modules, absent):
        from genxword.calculate import Crossword

    listed = [[word, ""] for word in sorted(words, key=len, reverse=True)]
    side = 17 if len(words) <= 20 else min(41, round((len(words) - 20) / 8) * 2 + 19)
    side = max(side, len(listed[0][0]) + 2)
    random.seed(seed)
    search, start = Crossword(side, side, "-", listed), time.process_time()
    with mock.patch("time.time", time.process_time):  # So that a busy machine costs it nothing.
        search.compute_crossword(GENXWORD_SECONDS)
    laid = [Laid(r, c, bool(down), len(word)) for word, _, r, c, down in search.best_wordlist]
    return laid, time.process_time() - start


def layout_generator(words: list[str], _seed: int) -> Outcome:
    command = ["node", "-e", LAYOUT_SCRIPT, json.dumps(words)]
    output = subprocess.run(command, cwd=sys.argv[1], check=True, capture_output=True).stdout
    result, seconds = json.loads(output)
    placed = [word for word in result if word["orientation"] != "none"]
    return [
        Laid(w["starty"], w["startx"], w["orientation"] == "down", len(w["answer"])) for w in placed
    ], seconds


def figures(laid: list[Laid], seconds: float) -> tuple[int, int, int, float]:
    squares = [
        (word.row + n * word.is_down, word.column + n * (not word.is_down))
        for word in laid
        for n in range(word.length)
    ]
    rows, columns = (max(line) - min(line) + 1 for line in zip(*squares, strict=True))
    return len(laid), len(squares) - len(set(squares)), rows * columns, seconds


def compare(name: str, words: list[str]) -> None:
    print(f"{name}, {len(words)} words: medians of words placed, crossings, squares, seconds")
    makers: dict[Callable[[list[str], int], Outcome], int] = {
        ours: SEEDS,
        genxword: SEEDS,
        layout_generator: 1,  # It has no randomness.
    }
    for maker, runs in makers.items():
        results = [figures(*maker(words, seed)) for seed in range(runs)]
        placed, crossings, area, seconds = map(median, zip(*results, strict=True))
        print(f"  {maker.__name__:18}{placed:5}{crossings:5}{area:7}{seconds:7.2f}", flush=True)


def class_set(name: str) -> None:
    recipe = Recipe(tuple(map(Entry, word_list(name))), seed=1, activity="crossword")
    work, start = (
        replace(Work.of(Made(recipe)), order=Order(copies=CLASS_SIZE)),
        time.process_time(),
    )
    grids = {sheet.document.puzzle.grid for sheet in make_worksheets(work)}
    print(f"{CLASS_SIZE} of {name}: {len(grids)} different, {time.process_time() - start:.1f} s")


def spelled(words: list[str]) -> list[str]:
    return ["".join(letters_of(word)) for word in words]


if __name__ == "__main__":
    sys.path.append(sys.argv[1])
    for name in ("spelling", "science", "states", "elements"):
        compare(name, spelled(word_list(name)))
    compare(
        "three letters",
        spelled(["cat", "dog", "sun", "hat", "pig", "bus", "pen", "top", "net", "mug"]),
    )
    for path in map(Path, sys.argv[2:]):
        compare(path.stem, spelled(path.read_text("utf-8").splitlines()))
    for name in ("spelling", "science"):
        class_set(name)
    longest = spelled(random.Random(1).sample(list(bundled_lexicon()), 200))
    print("200 words of the dictionary: {} {} {} {:.1f}".format(*figures(*ours(longest, 1))))
