from pathlib import Path

from brute_force import faults, rude_words
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import MessageFit, Recipe

LISTS = Path(__file__).parents[2] / "benchmarks" / "lists"


def word_list(name):
    return (LISTS / f"{name}.txt").read_text("utf-8").splitlines()


def make(words, **options):
    entries = tuple(word if isinstance(word, Entry) else Entry(word) for word in words)
    return make_puzzle(Recipe(entries, **options))


def make_as_first_released(words, **options):
    return make(words, **{"algorithm": 1, "message_fit": MessageFit.FIRST, **options})


def spelled(puzzle):
    return ["".join(puzzle.grid.read(placement.span)) for placement in puzzle.placements]


def leftover(puzzle):
    used = {cell for placement in puzzle.placements for cell in placement.span.positions}
    return [letter for cell, letter in puzzle.grid.letters() if cell not in used]


def broken_guarantees(puzzle, also=()):
    spans = [placement.span for placement in puzzle.placements]
    forbidden = [*map(puzzle.grid.read, spans), *rude_words(), *also]
    return faults(puzzle.grid.cells, [span.positions for span in spans], forbidden)
