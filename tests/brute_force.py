"""The rules spelled out slowly, sharing nothing with the engine but its word lists."""

from wordsearch_resources import resource

STEPS = {
    "E": (0, 1),
    "W": (0, -1),
    "S": (1, 0),
    "N": (-1, 0),
    "SE": (1, 1),
    "SW": (1, -1),
    "NE": (-1, 1),
    "NW": (-1, -1),
}


def rude_words(language="en"):
    return resource("rude", "1", f"{language}.txt").read_text("utf-8").upper().split()


def cells_along(row, column, direction, length):
    down, right = STEPS[direction]
    return [(row + down * n, column + right * n) for n in range(length)]


def letters_at(rows):
    return {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x and x != "."}


def places(letters, word):
    """Each different set of cells that spells the word."""
    return {
        frozenset(run)
        for start, letter in letters.items()
        if letter == word[0]
        for run in (cells_along(*start, direction, len(word)) for direction in STEPS)
        if [letters.get(cell) for cell in run] == list(word)
    }


def faults(rows, own_cells, forbidden):
    """Words that lie inside others, and forbidden words that do not."""
    letters, own = letters_at(rows), [frozenset(cells) for cells in own_cells]
    nested = [a for i, a in enumerate(own) if any(a <= b for j, b in enumerate(own) if i != j)]
    loose = [
        "".join(word)
        for word in forbidden
        for cells in places(letters, word)
        if not any(cells <= span for span in own)
    ]
    return nested + loose


def can_fit(words, size, filled=None):
    if not words:
        return True
    filled = filled or {}
    for start in [(r, c) for r in range(size) for c in range(size)]:
        for direction in STEPS:
            run = dict(zip(cells_along(*start, direction, len(words[0])), words[0], strict=True))
            inside = all(0 <= r < size and 0 <= c < size for r, c in run)
            agrees = all(filled.get(cell, letter) == letter for cell, letter in run.items())
            if inside and agrees and can_fit(words[1:], size, filled | run):
                return True
    return False
