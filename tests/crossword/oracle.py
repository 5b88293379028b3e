"""A crossword's rules by brute force, sharing nothing with the generator."""

from itertools import combinations, permutations

from wordsearch_engine.crossword.make import Terms, make_crossword
from wordsearch_engine.crossword.words import Word
from wordsearch_engine.model.text import letters_of

STEPS = ((0, 1), (1, 0))


def word(text):
    return Word(text, letters_of(text))


def crossword(words, seed=1, **terms):
    return make_crossword(map(word, words), seed, Terms(**terms))


def runs(board):
    """The squares of every run of two or more."""
    found = []
    for down, right in STEPS:
        for row, column in sorted(board):
            run = [(row, column)]
            while (after := (run[-1][0] + down, run[-1][1] + right)) in board:
                run.append(after)
            if len(run) > 1 and (row - down, column - right) not in board:
                found.append(run)
    return found


def spelled(board):
    return sorted("".join(board[square] for square in run) for run in runs(board))


def piece_count(board):
    left, count = set(board), 0
    while left:
        count, edge = count + 1, [left.pop()]
        for row, column in edge:
            near = left & {
                (row + 1, column),
                (row - 1, column),
                (row, column + 1),
                (row, column - 1),
            }
            left -= near
            edge += near
    return count


def can_join(words):
    """Whether they can be laid one by one, each crossing those before and spelling nothing else."""

    def lay(board, laid):
        return len(laid) == len(words) or any(
            lay(larger, [*laid, text])
            for text in set(words) - set(laid)
            for larger in _crossed_by(board, text)
            if spelled(larger) == sorted([*laid, text])
        )

    return any(lay({(0, n): x for n, x in enumerate(text)}, [text]) for text in words)


def _crossed_by(board, text):
    for (row, column), letter in board.items():
        for index in (n for n, own in enumerate(text) if own == letter):
            for down, right in STEPS:
                new = {(row + n * down, column + n * right): x for n, x in enumerate(text, -index)}
                if all(board.get(square, x) == x for square, x in new.items()):
                    yield board | new


def fewest_pieces(words):
    if not words:
        return 0
    first, *rest = words
    groups = (group for size in range(len(words)) for group in combinations(rest, size))
    return 1 + min(
        fewest_pieces([text for text in rest if text not in group])
        for group in groups
        if can_join([first, *group])
    )


def fillings(board, words, given):
    """How many ways the words fill the board's runs, around the given letters."""
    slots, count = runs(board), 0
    for order in permutations(words):
        filled = {square: board[square] for square in given}
        count += all(
            len(text) == len(slot)
            and all(filled.setdefault(square, x) == x for square, x in zip(slot, text, strict=True))
            for text, slot in zip(order, slots, strict=True)
        )
    return count
