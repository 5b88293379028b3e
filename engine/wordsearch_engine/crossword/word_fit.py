"""The letters to give in a word fit, so that its words go in one way only."""

from collections import Counter
from collections.abc import Collection, Sequence

from wordsearch_engine.crossword.words import Matching
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.model.grid import Position, Span
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.text import Letters

_STEPS_PER_PROOF = 1000
_STEPS_EXPECTED_PER_WORD = 200

Choices = list[int]
"""For each slot, a bit for each word that it may still hold. Word n belongs in slot n."""


def letters_to_give(
    words: Sequence[Letters],
    spans: Sequence[Span],
    matching: Matching,
    seed: int,
    avoid: Collection[Position] = (),
    report: Report = unreported,
) -> list[Position]:
    """Squares that are proved to leave one solution. Any that is proved needless is left out."""
    fit = _Fit(words, spans, matching, Budget(len(words) * _STEPS_EXPECTED_PER_WORD, report))
    squares = Chance(seed, "given").shuffled(fit.slots_at)
    given: list[Position] = []
    while doubts := fit.doubts(given):
        doubtful = (square for square in squares if square in doubts)
        given.append(max(doubtful, key=lambda at: (at not in avoid, len(fit.slots_at[at]))))
    for square in given[:-1]:
        if not fit.doubts([other for other in given if other != square]):
            given.remove(square)
    return sorted(given)


class _Fit:
    def __init__(
        self, words: Sequence[Letters], spans: Sequence[Span], matching: Matching, budget: Budget
    ) -> None:
        self._budget = budget
        self._squares = [span.positions for span in spans]
        self.slots_at: dict[Position, list[int]] = {}
        for slot, squares in enumerate(self._squares):
            for square in squares:
                self.slots_at.setdefault(square, []).append(slot)
        self._alike = [
            [other for other, rival in enumerate(words) if len(rival) == len(word)]
            for word in words
        ]
        self._holding: dict[tuple[int, Position], dict[str, int]] = {}
        """By slot and square, the words that would put each letter there."""
        self._right: dict[tuple[int, Position], int] = {}
        """Those that would put the right one."""
        for slot, squares in enumerate(self._squares):
            for index, square in enumerate(squares):
                seen = matching.key if len(self.slots_at[square]) > 1 else str
                holding: Counter[str] = Counter()
                for word in self._alike[slot]:
                    holding[seen(words[word][index])] |= 1 << word
                self._holding[slot, square] = holding
                self._right[slot, square] = holding[seen(words[slot][index])]
        self._crossings = [
            [(at, other) for at in squares for other in self.slots_at[at] if other != slot]
            for slot, squares in enumerate(self._squares)
        ]

    def doubts(self, given: list[Position]) -> set[Position]:
        """Squares that another solution fills differently, or may if the steps run out."""
        choices = [sum(1 << word for word in alike) for alike in self._alike]
        for square in given:
            for slot in self.slots_at[square]:
                choices[slot] &= self._right[slot, square]
        self._narrow(choices, list(range(len(choices))))
        self._budget.allow(_STEPS_PER_PROOF)
        return self._rival(choices) or (self._wrong(choices) if self._budget.exhausted else set())

    def _wrong(self, choices: Choices) -> set[Position]:
        return {at for (slot, at), right in self._right.items() if choices[slot] & ~right}

    def _rival(self, choices: Choices) -> set[Position]:
        """The wrong squares of the first other solution that these choices allow.

        The right word is tried first, since rivals mostly differ from the answer in a few slots.
        """
        undecided = [(c.bit_count(), slot) for slot, c in enumerate(choices) if c & (c - 1)]
        if not undecided:
            return self._wrong(choices)
        _, slot = min(undecided)
        for word in sorted(self._alike[slot], key=lambda word: word != slot):
            if choices[slot] >> word & 1 and not self._budget.exhausted:
                trial = [*choices[:slot], 1 << word, *choices[slot + 1 :]]
                if self._narrow(trial, [slot]) and (wrong := self._rival(trial)):
                    return wrong
        return set()

    def _narrow(self, choices: Choices, changed: list[int]) -> bool:
        """Strike out words that cannot cross, or are used elsewhere. False if a slot has none."""
        while changed:
            self._budget.spend(1)
            slot = changed.pop()
            own = choices[slot]
            sharers = self._alike[slot] if own.bit_count() == 1 else []
            allowed = [(n, ~own) for n in sharers if choices[n] & own and n != slot]
            for square, other in self._crossings[slot]:
                theirs, ours = self._holding[other, square], self._holding[slot, square]
                allowed.append((other, sum(theirs[x] for x, words in ours.items() if words & own)))
            for other, words in allowed:
                if choices[other] & ~words:
                    choices[other] &= words
                    if not choices[other]:
                        return False
                    if other not in changed:
                        changed.append(other)
        return True
