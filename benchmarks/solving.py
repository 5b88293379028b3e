"""Finding words, beside a plain scan of every cell and direction for every word."""

import random
import string
import tempfile
from pathlib import Path

from measuring import median_seconds, run
from wordsearch_engine.model.grid import Direction, Grid
from wordsearch_engine.solver.lexicon import bundled_lexicon
from wordsearch_engine.solver.search import find_words

STEPS = [direction.step for direction in Direction]


def plain_scan(rows: list[str], words: list[str]) -> int:
    side, found = len(rows), 0
    for word in words:
        for row in range(side):
            for column in range(side):
                if rows[row][column] != word[0]:
                    continue
                for down, right in STEPS:
                    last_row, last_column = (
                        row + down * (len(word) - 1),
                        column + right * (len(word) - 1),
                    )
                    if 0 <= last_row < side and 0 <= last_column < side:
                        found += all(
                            rows[row + down * n][column + right * n] == letter
                            for n, letter in enumerate(word)
                        )
    return found


def scan_estimate(rows: list[str], words: list[str], sample: int) -> str:
    seconds = median_seconds(lambda: plain_scan(rows, words[:: len(words) // sample]), 1)
    return f"plain scan about {seconds * len(words) / sample:.0f} s (from {sample} words)"


def main() -> None:
    chance = random.Random(1)
    dictionary = [word.upper() for word in bundled_lexicon()]
    words = chance.sample([word for word in dictionary if 4 <= len(word) <= 12], 1000)

    def random_rows(side: int) -> list[str]:
        return ["".join(chance.choices(string.ascii_uppercase, k=side)) for _ in range(side)]

    for side in (250, 500, 1000):
        grid = Grid.from_rows(random_rows(side))
        seconds = median_seconds(lambda: find_words(grid, words), 3)  # noqa: B023
        print(
            f"search alone, {side}x{side}: {seconds:.3f} s, {seconds / side**2 * 1e9:.0f} ns a cell"
        )
    with tempfile.TemporaryDirectory() as folder:
        puzzle, listed = Path(folder, "grid.txt"), Path(folder, "words.txt")
        listed.write_text("\n".join(words))
        for side, flags, sought, sample in (
            (1000, ["--words", listed], words, 10),
            (25, ["--discover"], dictionary, 5000),
        ):
            rows = random_rows(side)
            puzzle.write_text("\n".join(rows))
            done = min(run("solve", puzzle, *flags, "--json") for _ in range(3))
            print(
                f"{len(sought):,} words in {side}x{side}, whole command: {done.seconds:.2f} s, "
                f"{done.megabytes:.0f} MB; {scan_estimate(rows, sought, sample)}"
            )


if __name__ == "__main__":
    main()
