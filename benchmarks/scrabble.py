"""How long the Scrabble referee takes to load a word list and to judge a board."""

import pickle
import random
from collections.abc import Callable
from itertools import product
from string import ascii_lowercase

from measuring import median_seconds
from wordsearch_engine.importers.lexicons import read_lexicon
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.scrabble.board import Board, Tile
from wordsearch_engine.scrabble.check import check_board
from wordsearch_engine.scrabble.game import Game
from wordsearch_engine.scrabble.review import review_game
from wordsearch_engine.solver.lexicon import Lexicon, bundled_lexicon


def show(label: str, work: Callable[[], object], repeats: int = 5) -> None:
    print(f"{label:<58}{median_seconds(work, repeats) * 1000:9.1f} ms")


def count_words(lexicon: Lexicon, rows: list[str]) -> int:
    side, found = len(rows), 0
    for row, column, direction in product(range(side), range(side), Direction):
        (down, right), text = direction.step, ""
        while 0 <= row < side and 0 <= column < side:
            text += rows[row][column]
            if not lexicon.has_prefix(text):
                break
            found += text in lexicon
            row, column = row + down, column + right
    return found


def main() -> None:
    lexicon = bundled_lexicon()
    print(f"{len(lexicon):,} words; medians")
    show("Load the bundled list", bundled_lexicon.__wrapped__)
    show("Pass it between processes", lambda: pickle.loads(pickle.dumps(lexicon)))
    plain = "\r\n".join(lexicon).upper().encode()
    show("Read it as a user's file, in capitals", lambda: read_lexicon(plain))
    defined = "".join(f"{word.upper()}\tits meaning [n -S]\n" for word in lexicon).encode()
    show("The same with a definition on each line", lambda: read_lexicon(defined), 3)
    accented = "\n".join(lexicon).replace("e", "é").encode()
    show("The same with accents", lambda: read_lexicon(accented), 3)

    chance = random.Random(1)
    rows = ["".join(chance.choices(ascii_lowercase, k=25)) for _ in range(25)]
    tiles = tuple(Tile(r, c, rows[r][c].upper()) for r, c in product(range(2, 12), repeat=2))
    show(
        "Check a board of 100 tiles by the standard rules",
        lambda: check_board(Board(tiles=tiles), lexicon, standard=True),
        50,
    )
    game = Game(preset=tiles[:-7], laid=tiles[-7:])
    show("Check it and score a seven-tile play", lambda: review_game(game, lexicon), 50)
    show("Walk a 25 x 25 grid in eight directions", lambda: count_words(lexicon, rows))


if __name__ == "__main__":
    main()
