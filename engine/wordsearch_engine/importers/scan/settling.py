"""Letting the grid and the word list correct each other's misreadings."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsearch_engine.importers.scan.arrays import Flags, Floats
from wordsearch_engine.importers.scan.gaps import edges_overrun
from wordsearch_engine.importers.scan.letters import ALPHABET, SURE, Reading
from wordsearch_engine.importers.scan.page_lines import hidden_in
from wordsearch_engine.importers.scan.spelling import (
    are_confused,
    in_case_of,
    is_english,
    with_one_edit,
)
from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.text import fold, is_letter, letters_of
from wordsearch_engine.solver.search import find_words

_VOUCHING_LENGTH = 4
"""A shorter word may be there by chance, so it proves nothing about its cells."""


@dataclass(frozen=True)
class _Match:
    span: Span
    differences: dict[int, tuple[Position, int]]
    """For each letter of the word that differs: the cell, and the letter's place in ALPHABET."""
    blames_grid: bool
    """Whether every cell that differs is a doubtful one."""

    @property
    def cells(self) -> list[Position]:
        return [position for position, _ in self.differences.values()]


def grid_of(reading: Reading, present: Flags) -> Grid:
    cells = np.full(present.shape, None, object)
    cells[present] = reading.letters
    return Grid.from_cells(cells.tolist())


class Settler:
    def __init__(
        self, reading: Reading, present: Flags, guessed: Flags, struck: Flags | None = None
    ) -> None:
        self._reading = reading
        self._scores: Floats = np.zeros((*present.shape, len(ALPHABET)))
        self._scores[present] = reading.scores
        self._present = present
        self.as_read = self.grid = grid_of(reading, present)
        unsure = self._scores.max(axis=2) < np.where(guessed, 0.97, SURE)
        unusual = np.array([letter.isdigit() for letter in ALPHABET])[self._scores.argmax(axis=2)]
        if unusual[present].mean() < 0.1:
            unsure |= unusual
        # However plain it looks, a struck letter may have lost a stroke or gained one.
        self._struck = np.zeros_like(present) if struck is None else struck
        unsure |= self._struck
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
            struck = [span for span in spans if self._is_struck(span)]
            if len(struck) == 1:
                self._trust(struck[0])
            elif len(spans) == 1 and spans[0].length >= _VOUCHING_LENGTH:
                self._trust(spans[0])
        for word, spans in zip(words, found, strict=True):
            if not spans and (match := self._nearest(word)) and match.blames_grid:
                for position, index in match.differences.values():
                    self.grid = self.grid.with_cell(position, self._reading.letter(index))
                    self._scores[position] = np.arange(len(ALPHABET)) == index
                    self._unsure[position] = self._shaky[position] = False
                    self.corrected.add(position)
                if self._is_struck(match.span):
                    self._trust(match.span)

    def _is_struck(self, span: Span) -> bool:
        return all(self._struck[position] for position in span.positions)

    def _trust(self, span: Span) -> None:
        for position in span.positions:
            self._unsure[position] = self._shaky[position] = False

    def is_nearly_hidden(self, text: str) -> bool:
        """Whether this is a word or two, too long to come so close to the grid by chance."""
        letters = text.replace(" ", "", 1)
        shortest = 5 if letters == text else 7
        return len(letters) >= shortest and letters.isalnum() and self._nearest(text) is not None

    def respelled(self, word: str) -> str:
        """A word read from the list, mended if the grid has it but for a likely misreading."""
        match = self._nearest(word)
        if match is None or sum(map(is_letter, word)) != match.span.length:
            return self._edited(word)
        as_in_grid, is_confusion = self._as_in_grid(word, match)
        was_english, becomes_english = is_english(word), is_english(as_in_grid)
        if becomes_english and not was_english and match.span.length >= _VOUCHING_LENGTH:
            return as_in_grid
        if not is_confusion and (edited := self._edited(word)) != word:
            return edited
        # Either the list is wrong or the cell is, after all.
        for position in match.cells:
            self._unsure[position] |= match.span.length > _VOUCHING_LENGTH
        if was_english:
            is_list_wrong = is_confusion and becomes_english
        else:
            is_list_wrong = is_confusion or self._is_convincing(match)
        return as_in_grid if is_list_wrong else word

    def _edited(self, word: str) -> str:
        """A real word, or one that runs off the grid, must not be trimmed until it fits."""
        if is_english(word) or edges_overrun(self.grid, [word]):
            return word
        return with_one_edit(word, hidden_in(self.grid))

    def _as_in_grid(self, word: str, match: _Match) -> tuple[str, bool]:
        """The word with the grid's letters, and whether each looks like the one it replaces."""
        places = [i for i, character in enumerate(word) if is_letter(character)]
        letters, is_confusion = list(word), True
        for i, (position, _) in match.differences.items():
            letter = self.grid.at(position) or ""
            is_confusion &= are_confused(word[places[i]], letter)
            is_initial = places[i] == 0 and word.istitle()
            letters[places[i]] = letter.upper() if is_initial else in_case_of(word, letter)
        return "".join(letters), is_confusion

    def _is_convincing(self, match: _Match) -> bool:
        """Whether the word is long, and the cells that differ from it were read clearly."""
        is_clear = not any(self._shaky[position] for position in match.cells)
        return is_clear and match.span.length > _VOUCHING_LENGTH + 1

    def _nearest(self, word: str) -> _Match | None:
        """The one place that holds all but a letter or two of the word."""
        letters = [fold(letter) for letter in letters_of(word)]
        fits = 3 <= len(letters) <= max(self._present.shape)
        if not fits or any(letter not in ALPHABET for letter in letters):
            return None
        wanted = [ALPHABET.index(letter) for letter in letters]
        is_read = self._scores.argmax(axis=2)[..., None] == wanted
        span, best, second = _cheapest_span(self._costs(wanted, is_read))
        if not 0 < best < np.inf or best > _most_cost(span.length, self._is_struck(span)):
            return None
        if second - best < 0.1 and letters != letters[::-1]:
            return None
        positions = span.positions
        differences = {i: (at, wanted[i]) for i, at in enumerate(positions) if not is_read[at][i]}
        blames_grid = all(self._may_be(at, ALPHABET[index]) for at, index in differences.values())
        return _Match(span, differences, blames_grid)

    def _costs(self, wanted: list[int], is_read: Flags) -> Floats:
        """Rows by columns by the word's letters: what it costs to have that letter there."""
        # Changing a doubtful cell costs less the likelier its new letter was.
        costs = np.where(self._unsure[..., None], 1 - self._scores[..., wanted] ** 0.25 / 2, 1.4)
        return np.where(self._present[..., None], costs * ~is_read, np.inf)

    def _may_be(self, position: Position, letter: str) -> bool:
        """Whether a cell that was read as something else may hold this letter."""
        if self._unsure[position]:
            return True
        return bool(self._shaky[position]) and are_confused(letter, self.grid.at(position) or "")


def _cheapest_span(costs: Floats) -> tuple[Span, float, float]:
    """Where the word costs least, what it costs there, and what in the next best place."""
    rows, columns, length = costs.shape
    margin = ((length, length), (length, length), (0, 0))
    costs = np.pad(costs, margin, constant_values=np.inf)
    totals = np.zeros((len(Direction), rows, columns))
    for total, direction in zip(totals, Direction, strict=True):
        for i in range(length):
            r, c = (length + i * step for step in direction.step)
            total += costs[r : r + rows, c : c + columns, i]
    best, second = np.partition(totals.ravel(), 1)[:2]
    way, row, column = map(int, np.unravel_index(totals.argmin(), totals.shape))
    return Span(row, column, list(Direction)[way], length), best, second


def _most_cost(length: int, is_struck: bool) -> float:
    """One doubtful cell in the shortest words, any one cell in most, and two in long ones."""
    if is_struck:  # Some word lies there, so half of its letters are enough to tell which.
        return 0.55 * length
    if length == 3:
        return 0.75
    return 1.4 if length < 7 else 2
