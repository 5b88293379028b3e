"""Filling in a crossword or a word fit by hand. Every move gives a new Progress."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from wordsearch_engine.crossword.words import Matching
from wordsearch_engine.model.grid import Position, Span
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.text import fold
from wordsearch_engine.play import Progress


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    progress: Progress
    matching: Matching

    @cached_property
    def fixed(self) -> frozenset[Position]:
        """Squares that were given or revealed, which typing leaves alone."""
        return frozenset((*self.puzzle.given, *self.progress.revealed))

    @cached_property
    def letters(self) -> dict[Position, str]:
        """Of the squares that are not empty."""
        typed = dict(self.progress.typed)
        return {
            square: answer if square in self.fixed else typed[square]
            for square, answer in self.puzzle.grid.letters()
            if square in self.fixed or typed.get(square)
        }

    @cached_property
    def wrong(self) -> frozenset[Position]:
        return frozenset(at for at, letter in self.letters.items() if not self.fits(letter, at))

    @property
    def is_full(self) -> bool:
        return all(square in self.letters for square, _ in self.puzzle.grid.letters())

    @property
    def is_solved(self) -> bool:
        return self.is_full and not self.wrong

    def has_filled(self, span: Span) -> bool:
        return all(square in self.letters for square in span.positions)

    def fits(self, letter: str, square: Position) -> bool:
        """Accents count, but for where the puzzle itself ignores them."""
        pair = letter, self.puzzle.grid.at(square) or ""
        is_crossing = sum(square in p.span.positions for p in self.puzzle.placements) > 1
        first, second = map(self.matching.key, pair) if is_crossing else pair
        return fold(first, self.matching.language) == fold(second, self.matching.language)

    def with_letters(self, letters: Mapping[Position, str]) -> Progress:
        """An empty letter clears its square."""
        typed = dict(self.progress.typed) | dict(letters)
        kept = ((at, letter) for at, letter in typed.items() if letter and at not in self.fixed)
        return replace(self.progress, typed=tuple(sorted(kept)))

    def with_revealed(self, squares: Iterable[Position]) -> Progress:
        """Those that are already right stay the pupil's own."""
        wanted = {at for at in squares if at not in self.letters or at in self.wrong}
        return replace(self.progress, revealed=tuple(sorted({*self.progress.revealed, *wanted})))

    def writing(
        self, letters: Iterable[str], span: Span, start: Position
    ) -> tuple[Progress, Position]:
        """Along a word, with the square to go on from. A fixed letter may be typed or left out."""
        squares, written = span.positions, {}
        place = squares.index(start)
        for letter in letters:
            while place < len(squares) and self._is_skipped(squares[place], letter):
                place += 1
            if place < len(squares):
                written[squares[place]] = letter
                place += 1
        return self.with_letters(written), squares[min(place, len(squares) - 1)]

    def _is_skipped(self, square: Position, letter: str) -> bool:
        return square in self.fixed and not self.fits(letter, square)

    def erasing(self, span: Span, start: Position) -> tuple[Progress, Position]:
        """Backspace: this square's letter, or else that of the square before."""
        squares = span.positions[: span.positions.index(start) + 1]
        free = [square for square in squares if square not in self.fixed]
        if free[-1:] == [start] and start not in self.letters:
            free.pop()
        return (self.with_letters({free[-1]: ""}), free[-1]) if free else (self.progress, start)
