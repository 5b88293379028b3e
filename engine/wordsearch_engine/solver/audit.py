"""What a finished grid must not hold: rude words, stray copies, and words inside other words."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.text import Letters, fold_loosely
from wordsearch_engine.solver.lines import Lines, Patterns, symbol
from wordsearch_engine.solver.rude import RUDE, patterns_of

_AS_PRINT_READS = (Direction.E, Direction.S)


class Fault(IntEnum):
    """Worst first."""

    RUDE = 0
    STRAY = 1
    NESTED = 2
    AMID_MESSAGE = 3
    """An unlisted word among the hidden message's letters, which pupils would read as part."""


class Offence(NamedTuple):
    fault: Fault
    span: Span
    word: int | None = None
    """Which of the audited words is nested or copied."""


def rude_languages() -> dict[str, Path]:
    return RUDE.files()


def rude_patterns(language: str, blocked: tuple[str, ...] = ()) -> Patterns[None]:
    """The rude words of English and one other language, and the teacher's own."""
    return patterns_of((*blocked, *RUDE.words(("en", language))), fold_loosely)


class Screen(NamedTuple):
    """Unsuitable words that are looked for only once the list's words have their places."""

    rude: Patterns[None]
    mild: Patterns[None]
    """Let be where no filler spells it and it reads neither across nor down."""


class Auditor:
    """`key` is blind to case and accents, since pupils are: CAFE is a stray copy of CAFÉ."""

    def __init__(
        self,
        words: Sequence[Letters],
        rude: Patterns[None],
        key: Callable[[str], str],
        screen: Screen | None = None,
    ) -> None:
        self.rude = rude
        self.screen = screen
        self._key = key
        symbols = {letter: self.symbol(letter) for letter in set().union(*words)}
        self.copies = Patterns(
            ("".join(map(symbols.__getitem__, word)), index) for index, word in enumerate(words)
        )
        self._spans: Sequence[Span] = ()
        self._owners: defaultdict[Position, set[int]] = defaultdict(set)

    def symbol(self, letter: str) -> str:
        return symbol(self._key(letter))

    def offences(
        self, grid: Grid, spans: Sequence[Span], message: Collection[Position] = ()
    ) -> list[Offence]:
        """`spans` are the words' own places. What lies wholly inside one of them is fine."""
        if spans != self._spans:  # Redrawing filler audits the same places again and again.
            self._spans, self._owners = spans, defaultdict(set)
            for index, span in enumerate(spans):
                for position in span.positions:
                    self._owners[position].add(index)
        owners = self._owners

        def covering(span: Span) -> set[int]:
            return owners[span.start] & owners[span.end]

        lines = Lines.of(grid, self._key)
        found = [
            Offence(Fault.RUDE, s) for s in self._unsuitable(lines, message) if not covering(s)
        ]
        unseen = set(range(len(spans)))
        for index, span in lines.find(self.copies):
            inside = covering(span)
            if index in inside:
                unseen.discard(index)
            elif not inside and not (span.length == 1 and span.start in message):
                found.append(Offence(Fault.STRAY, span, index))
        if unseen:
            raise RuntimeError("a word is not where its placement says")
        found += [Offence(Fault.NESTED, s, i) for i, s in enumerate(spans) if len(covering(s)) > 1]
        # The order of matches within one automaton depends on how its patterns were added.
        return sorted(found, key=lambda o: (o.fault, o.span.start, o.span.end, o.word or 0))

    def _unsuitable(self, lines: Lines, message: Collection[Position]) -> Iterator[Span]:
        for _, span in lines.find(self.screen.rude if self.screen else self.rude):
            yield span
        for _, span in lines.find(self.screen.mild) if self.screen else ():
            if span.direction in _AS_PRINT_READS or not all(
                self._owners[cell] or cell in message for cell in span.positions
            ):
                yield span
