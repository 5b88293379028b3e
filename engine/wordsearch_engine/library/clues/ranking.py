"""Which of a word's meanings the rest of its list points to."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from wordsearch_engine.library.clues.meanings import Meaning

_NAMES = "names"
"""Counts as a subject, so that "march" is a month among months."""
_FAMILIES = (
    {"biology", "body", "animals"},
    {"biology", "chemistry", "physics"},
    {"physics", "space"},
    {"geography", "weather"},
    {"history", "religion"},
)
# Each is weighed against the share of the other words that have a meaning's subject.
_NEIGHBOUR = 0.4
_USUAL_MEANING = 0.2
_SAME_CASE = 1.0
_WORD_OF_OWN_CLUE = 1.0
_CLOSE = 0.25
_TELLING_WORD = re.compile(r"\w{4,}")
_UNTELLING = {"that", "with", "something", "someone", "your", "from", "when", "which", "very"}


class Ranking:
    def __init__(self, meanings: Mapping[str, Sequence[Meaning]]) -> None:
        self._meanings = meanings
        self._votes = {word: _votes(own) for word, own in meanings.items()}
        self._total: Counter[str] = Counter()
        for votes in self._votes.values():
            self._total.update(votes)
        self._voters = max(sum(map(bool, meanings.values())) - 1, 1)
        capitals = {word[:1].isupper() for word in meanings}
        self._case_tells = len(capitals) > 1

    def of(self, word: str, own_clue: str) -> tuple[list[Meaning], int]:
        """The word's meanings, the best first, and how many of them would suit this list."""
        meanings = self._meanings[word]
        scores = [self._score(word, meaning, own_clue) for meaning in meanings]
        if not scores:
            return [], 0
        scores[0] += _USUAL_MEANING
        order = sorted(range(len(scores)), key=lambda place: -scores[place])
        suitable = sum(score >= max(scores) - _CLOSE for score in scores)
        return [meanings[place] for place in order], suitable

    def _score(self, word: str, meaning: Meaning, own_clue: str) -> float:
        score = sum(self._share(subject, word) for subject in _subjects(meaning))
        near = set().union(*(family for family in _FAMILIES if meaning.subject in family))
        score += _NEIGHBOUR * sum(self._share(x, word) for x in sorted(near - {meaning.subject}))
        if self._case_tells and word[:1].isupper() == meaning.word[:1].isupper():
            score += _SAME_CASE
        if own_clue:
            shared = _telling(own_clue) & _telling(f"{meaning.clue} {meaning.sentence}")
            is_picked = own_clue == meaning.clue
            score += _WORD_OF_OWN_CLUE * (len(shared) + len(own_clue) * is_picked)
        return score

    def _share(self, subject: str, word: str) -> float:
        return (self._total[subject] - self._votes[word].get(subject, 0)) / self._voters


def _subjects(meaning: Meaning) -> list[str]:
    is_name = meaning.word.istitle() and meaning.word != "I"
    return list(filter(None, (meaning.subject, _NAMES if is_name else "")))


def _votes(meanings: Sequence[Meaning]) -> dict[str, float]:
    """A word shares its one vote among its meanings."""
    counts = Counter(subject for meaning in meanings for subject in _subjects(meaning))
    return {subject: count / len(meanings) for subject, count in counts.items()}


def _telling(text: str) -> set[str]:
    return set(_TELLING_WORD.findall(text.casefold())) - _UNTELLING
