"""Letting the grid and the word list correct each other's misreadings."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice, product
from string import ascii_lowercase, ascii_uppercase

import numpy as np

from wordsearch_engine.importers.scan.arrays import Flags, Floats
from wordsearch_engine.importers.scan.letters import ALPHABET, SURE, Reading
from wordsearch_engine.importers.scan.word_list import IsHidden, Line, hidden_in
from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.text import fold, is_letter, letters_of, without_accent
from wordsearch_engine.solver.search import find_words

_VOUCHING_LENGTH = 4
"""A shorter word may be there by chance, so it proves nothing about its cells."""
_TICK_BOXES = "Oo0D口〇"
_CONFUSED = ("il1|!", "o0qd", "s5", "b8", "g6c", "z2", "uv", "ec", "ef", "ao", "ijt", "nh", "gq")


def grid_of(reading: Reading, present: Flags) -> Grid:
    cells = np.full(present.shape, None, object)
    cells[present] = reading.letters
    return Grid.from_cells(cells.tolist())


class Settler:
    def __init__(self, reading: Reading, present: Flags, guessed: Flags) -> None:
        self._reading = reading
        self._scores: Floats = np.zeros((*present.shape, len(ALPHABET)))
        self._scores[present] = reading.scores
        self._present = present
        self.as_read = self.grid = grid_of(reading, present)
        unsure = self._scores.max(axis=2) < np.where(guessed, 0.97, SURE)
        unusual = np.array([letter.isdigit() for letter in ALPHABET])[self._scores.argmax(axis=2)]
        if unusual[present].mean() < 0.1:
            unsure |= unusual
        self._unsure = unsure & present
        self._shaky = (self._scores.max(axis=2) < 0.98) & present
        self.corrected: set[Position] = set()

    @property
    def doubtful(self) -> set[Position]:
        return {(r, c) for r, c in np.argwhere(self._unsure).tolist()} - self.corrected

    def settle(self, words: Sequence[str]) -> None:
        """Trust the cells of words that are there, then mend doubtful cells for those nearly so."""
        found = find_words(self.grid, words)
        for spans in found:
            if len(spans) == 1 and spans[0].length >= _VOUCHING_LENGTH:
                cells = tuple(np.transpose(spans[0].positions))
                self._unsure[cells] = self._shaky[cells] = False
        for word, spans in zip(words, found, strict=True):
            if not spans and (match := self._nearest(word)) and match.blames_grid:
                for position, index in match.differences.values():
                    self.grid = self.grid.with_cell(position, self._reading.letter(index))
                    self._scores[position] = np.arange(len(ALPHABET)) == index
                    self._unsure[position] = self._shaky[position] = False
                    self.corrected.add(position)

    def is_nearly_hidden(self, text: str) -> bool:
        """Whether this is one word, too long to come so close to the grid by chance."""
        return len(text) >= 5 and text.isalnum() and self._nearest(text) is not None

    def respelled(self, word: str) -> str:
        """A word read from the list, mended if the grid has it but for a likely misreading."""
        match = self._nearest(word)
        places = [i for i, character in enumerate(word) if is_letter(character)]
        if match is None or len(places) != match.length:
            return _with_one_edit(word, hidden_in(self.grid))
        swaps = {places[i]: self.grid.at(at) or "" for i, (at, _) in match.differences.items()}
        if all(_are_confused(word[i], letter) for i, letter in swaps.items()):
            is_capitals = sum(map(str.isupper, word)) > len(places) / 2
            cased = {i: x.upper() if is_capitals else x.lower() for i, x in swaps.items()}
            mended = "".join(cased.get(i, character) for i, character in enumerate(word))
        elif (mended := _with_one_edit(word, hidden_in(self.grid))) != word:
            return mended
        # Either the list is wrong or the cell is, after all.
        for position, _ in match.differences.values():
            self._unsure[position] |= match.length > _VOUCHING_LENGTH
        return mended

    def _nearest(self, word: str) -> "_Match | None":
        """The one place that holds all but a letter or two of the word."""
        letters = [fold(letter) for letter in letters_of(word)]
        if len(letters) < 3 or any(letter not in ALPHABET for letter in letters):
            return None
        wanted = [ALPHABET.index(letter) for letter in letters]
        length, (rows, columns) = len(wanted), self._present.shape
        if length > max(rows, columns):
            return None
        is_read = self._scores.argmax(axis=2)[..., None] == wanted
        # Changing a doubtful cell costs less the likelier its new letter was.
        costs = np.where(self._unsure[..., None], 1 - self._scores[..., wanted] ** 0.25 / 2, 1.4)
        costs = np.where(self._present[..., None], costs * ~is_read, np.inf)
        margin = ((length, length), (length, length), (0, 0))
        costs = np.pad(costs, margin, constant_values=np.inf)
        totals = np.zeros((len(Direction), rows, columns))
        for total, direction in zip(totals, Direction, strict=True):
            for i in range(length):
                r, c = (length + i * step for step in direction.step)
                total += costs[r : r + rows, c : c + columns, i]
        best, second = np.partition(totals.ravel(), 1)[:2]
        allowed = 0.75 if length == 3 else 1.4 if length < 7 else 2
        if not 0 < best <= allowed or (second - best < 0.1 and letters != letters[::-1]):
            return None
        way, row, column = map(int, np.unravel_index(totals.argmin(), totals.shape))
        positions = Span(row, column, list(Direction)[way], length).positions
        differences = {i: (at, wanted[i]) for i, at in enumerate(positions) if not is_read[at][i]}
        blames_grid = all(
            self._unsure[at]
            or (self._shaky[at] and _are_confused(ALPHABET[index], self.grid.at(at) or ""))
            for at, index in differences.values()
        )
        return _Match(length, differences, blames_grid)


def _are_confused(first: str, second: str) -> bool:
    pair = {without_accent(fold(first)), without_accent(fold(second))}
    return any(pair <= set(group) for group in _CONFUSED)


def without_tick_boxes(listed: Sequence[tuple[str, Line]], is_hidden: IsHidden) -> list[str]:
    """The words, less any O that is really a ring to tick.

    The grid alone cannot tell, since an O may lie before the word by chance. But a ring stands
    out to the left of its column, or else most of the words begin with one.
    """
    plain = [line for word, line in listed if word[0] not in _TICK_BOXES]
    is_usual = len(listed) > 3 and len(plain) < 0.4 * len(listed)
    is_ticked = any(
        word[0] in _TICK_BOXES and not is_hidden(word) and is_hidden(word[1:]) for word, _ in listed
    )

    def juts_out(line: Line) -> bool:
        indents = [(other.left - line.left) / line.size for other in plain]
        column = [indent for indent in indents if abs(indent) < 2.5]
        return len(column) > 1 and min(column) > 0.5 and max(column) - min(column) < 0.6

    return [
        word[1:].strip()
        if word[0] in _TICK_BOXES
        and is_hidden(word[1:])
        and (juts_out(line) or (is_usual and is_ticked))
        else word
        for word, line in listed
    ]


def with_plain_strokes(word: str, is_hidden: IsHidden) -> str:
    """The word with I for l or l for I, if that is what hides it: many typefaces make them one."""
    if is_hidden(word):
        return word
    swaps = ("Il" if x in "Il1|" else "O" if x == "0" else x for x in word)
    spellings = map("".join, islice(product(*swaps), 64))
    return next(filter(is_hidden, spellings), word)


def _with_one_edit(word: str, is_hidden: IsHidden) -> str:
    """Put back a letter that the reader skipped, or take out one that it imagined."""
    if len(word) > 3 and word[0] in _TICK_BOXES and is_hidden(word[1:]):
        return word[1:].strip()
    if len(word) < 5:
        return word
    alphabet = ascii_uppercase if word.isupper() else ascii_lowercase
    longer = (word[:i] + x + word[i:] for i in range(1, len(word)) for x in alphabet)
    shorter = (word[:i] + word[i + 1 :] for i in range(len(word) - 1) if len(word) > 5)
    return next(filter(is_hidden, chain(longer, shorter)), word)


@dataclass(frozen=True)
class _Match:
    length: int
    differences: dict[int, tuple[Position, int]]
    """For each letter of the word that differs: the cell, and the letter's place in ALPHABET."""
    blames_grid: bool
    """Whether every cell that differs is a doubtful one."""
