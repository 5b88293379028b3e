"""Speed and packing, beside word-search-generator. All guarantees are on, at the hard level.

Further lists can be given as FILE:SIZE or FILE:SIZE:MESSAGE.
"""

import random
import sys
import time
from itertools import count
from pathlib import Path
from statistics import median

from word_search_generator import WordSearch

from measuring import median_seconds, run, word_list
from wordsearch_engine import InputError, generate_puzzle
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.solver.lexicon import bundled_lexicon

SEEDS = 20
PEER_TRIES = 5
PEER_MOST_WORDS = 100
PEER_ALL_DIRECTIONS = 3
FITS = [("science", 14), ("spelling", 11), ("states", 20), ("elements", 30)]
STRETCHES = [("states", 19), ("elements", 29)]
FIVE_LETTERS = ["amber", "beach", "cloud", "dream", "eagle", "frost", "grove", "heron"]
MESSAGE = "Read a little every day and write each new word down in your own small notebook at home"


def ours(words: list[str], side: int, seed: int, message: str = "") -> Puzzle:
    entries = tuple(map(Entry, words))
    return make_puzzle(Recipe(entries, seed, (side, side), level=Level.HARD, message=message))


def peer_places_all(words: list[str], side: int) -> bool:
    squeezed = ", ".join(word.replace(" ", "") for word in words)
    puzzle = WordSearch(squeezed, level=PEER_ALL_DIRECTIONS, size=side)
    return len(puzzle.placed_words) == len(words)


def speed() -> None:
    words, seeds = word_list("science"), count()
    mine = median_seconds(lambda: ours(words, 25, next(seeds)), 200)
    theirs = median_seconds(lambda: peer_places_all(words, 25), 40)
    print(f"science 25x25: {mine * 1e3:.1f} ms, peer {theirs * 1e3:.1f} ms, {theirs / mine:.1f}x")


def packing(name: str, words: list[str], side: int, message: str = "") -> None:
    clean, seconds = 0, []
    for seed in range(SEEDS):
        start = time.perf_counter()
        try:
            clean += not ours(words, side, seed, message).notices
        except InputError as refusal:
            print(f"  seed {seed}: {refusal.code}")
        seconds.append(time.perf_counter() - start)
    peer = "not tried"
    if len(words) <= PEER_MOST_WORDS and not message:
        peer = f"{sum(peer_places_all(words, side) for _ in range(PEER_TRIES))}/{PEER_TRIES}"
    print(
        f"{name} {side}x{side}: {clean}/{SEEDS}, median {median(seconds):.3f} s, "
        f"longest {max(seconds):.2f} s; peer {peer}"
    )


def classic_refusal() -> None:
    start = time.perf_counter()
    try:
        generate_puzzle(word_list("spelling"), 10, 1)
    except InputError as refusal:
        print(f"classic spelling 10x10: {refusal.code} in {time.perf_counter() - start:.1f} s")


def half_full() -> None:
    words = random.Random(1).sample([word for word in bundled_lexicon() if len(word) == 5], 1000)
    done = run("make", *words, "--size", 100, "--level", "hard", "--seed", 1, "--json")
    print(f"1,000 words, 100x100: exit {done.code}, {done.seconds:.2f} s, {done.megabytes:.0f} MB")


def main() -> None:
    random.seed(1)  # The peer's only seed.
    speed()
    half_full()
    classic_refusal()
    for name, side in FITS + STRETCHES:
        packing(name, word_list(name), side)
    packing("eight words, 69-letter message", FIVE_LETTERS, 10, MESSAGE.replace(" ", "")[:69])
    for argument in sys.argv[1:]:
        path, size, *message = argument.split(":")
        words = Path(path).read_text("utf-8").splitlines()
        packing(Path(path).stem, words, int(size), "".join(message))


if __name__ == "__main__":
    main()
