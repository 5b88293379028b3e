"""The shaded squares that spell a mystery word."""

from collections import Counter
from collections.abc import Sequence

from wordsearch_engine.crossword.numbering import in_reading_order
from wordsearch_engine.crossword.words import Matching, Word
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid, Position, Span
from wordsearch_engine.model.translation import tr


def check_letters(mystery: Word, words: Sequence[Word], matching: Matching) -> None:
    held = Counter(matching.key(letter) for word in words for letter in word.letters)
    lacking = Counter(map(matching.key, mystery.letters)) - held
    if lacking:
        letters = dict.fromkeys(x for x in mystery.letters if matching.key(x) in lacking)
        message = tr(
            "The words have too few of these letters to spell the mystery word “{word}”: "
            "{letters}. Choose another, or add a word that has them.",
            word=mystery.text,
            letters=", ".join(letters),
        )
        raise InputError("message_fit", message)


def used_up(mystery: Word, grid: Grid, matching: Matching) -> set[str]:
    """The letters that are on too few squares, because words share them where they cross."""
    held = Counter(matching.key(letter) for _, letter in grid.letters())
    return set(Counter(map(matching.key, mystery.letters)) - held)


def mystery_squares(
    mystery: Word, grid: Grid, spans: Sequence[Span], matching: Matching, right_to_left: bool
) -> tuple[Position, ...]:
    """In the word's order, which is also the order of reading if the grid allows it.

    They are spread over the answers, so that most of those must be solved.
    """
    if not mystery.letters:
        return ()
    held = dict(grid.letters())
    squares = in_reading_order(held, right_to_left)
    places = [
        [
            n
            for n, square in enumerate(squares)
            if matching.key(held[square]) == matching.key(letter)
        ]
        for letter in mystery.letters
    ]
    latest = _latest_in_order(places, len(squares))
    through = [[span for span in spans if square in span.positions] for square in squares]
    shaded: Counter[Span] = Counter()
    chosen: list[int] = []
    for index, letter in enumerate(mystery.letters):
        free = [place for place in places[index] if place not in chosen]
        if latest:
            free = [place for place in free if max(chosen, default=-1) < place <= latest[index]]
        evenly = len(squares) * (2 * index + 1) // (2 * len(places))
        *_, place = min(
            (held[squares[n]] != letter, sum(shaded[s] for s in through[n]), abs(n - evenly), n)
            for n in free
        )
        chosen.append(place)
        shaded.update(through[place])
    return tuple(squares[place] for place in chosen)


def _latest_in_order(places: list[list[int]], end: int) -> list[int]:
    """The last place for each letter that leaves room for the rest. Empty if there is none."""
    latest = [end]
    for own in reversed(places):
        if not (earlier := [place for place in own if place < latest[0]]):
            return []
        latest.insert(0, earlier[-1])
    return latest
