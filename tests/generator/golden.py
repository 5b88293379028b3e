"""Prints the grids that are promised never to change. Run as a script by test_golden."""

import json

from generator.helpers import make_as_first_released as make
from generator.helpers import word_list
from wordsearch_engine import generate_puzzle
from wordsearch_engine.generator.make import copy_seeds
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.recipe import Level


def grids():
    science, spelling = word_list("science"), word_list("spelling")
    classroom = {
        "default": make(spelling, seed=1),
        "expert": make(science, level=Level.EXPERT, seed=-2),
        "packed": make(word_list("states"), level=Level.HARD, size=(20, 20), seed=3),
        "heart": make(
            ["corazón", "niño", "amor"],
            shape=named_shape("heart"),
            message="Te quiero",
            language="es",
        ),
        "hindi": make(["किताब", "पानी", "कमल"], seed=4),
        "clusters": make(["ឆ្មាតូច", "ကျောင်း", "വീട്", "ไก่แจ้"], seed=4),
        "guessed Turkish": make(["ışık", "çiçek", "kitap"], seed=4),
        "drawn": make(word_list("elements"), draw=8, lower_case=True, seed=5),
        "mended": make(["cat", "at"], message="the cat sat in class", seed=6),
    }
    return {
        "classic": generate_puzzle(["cat", "dog"], 8, 42).grid,
        "classic, huge seed": generate_puzzle(science, 16, -(2**90)).grid,
        "classic, packed": generate_puzzle(spelling, 11, 7).grid,
        "classic, nested": generate_puzzle(["ab", "ba", "cd", "a"], 2, 0).grid,
        "copies": copy_seeds(1, 4),
    } | {name: puzzle.grid.text_rows() for name, puzzle in classroom.items()}


if __name__ == "__main__":
    print(json.dumps(grids(), indent=1))
