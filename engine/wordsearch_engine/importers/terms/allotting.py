"""A sentence for each term, so that no two clues are the same words with different gaps."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from wordsearch_engine.importers.terms.candidates import Candidate, Cue, Mention
from wordsearch_engine.importers.terms.passage import Passage, Sentence
from wordsearch_engine.importers.terms.ranking import is_technical

LONGEST_CLUE = 160
_FEWEST_OTHER_WORDS = 4
_MOST_MENTIONS_TRIED = 12
_SPARE_TERMS = 100
_NEW_STATEMENT = re.compile(r";|, (?:and|but|while|whereas|y|pero|et|mais|tandis|und|aber) ")
_MOST_CLUES_SPOILED = 3


class Source(NamedTuple):
    """The stretch of a sentence that is a term's clue."""

    term: Candidate
    mention: Mention
    start: int
    end: int


def allot_sentences(passage: Passage, ranked: Iterable[Candidate], limit: int) -> list[Source]:
    """The first terms that can each have a sentence, or a clause of one, to themselves."""
    allotment = _Allotment(passage)
    terms = list(islice(ranked, limit + _SPARE_TERMS))
    # A sentence that defines a term is that term's, though a better term be named in it too.
    for term in sorted(terms[:limit], key=lambda term: not term.is_bold and not _is_defined(term)):
        allotment.add(term, may_divide=term.is_bold or is_technical(term, passage.grammar))
    for term in terms[limit:]:
        if len(allotment.sources) < limit:
            allotment.add(term, may_divide=False)
    return [allotment.sources[term.stems] for term in terms if term.stems in allotment.sources]


def _is_defined(term: Candidate) -> bool:
    return any(mention.cue >= Cue.DEFINED for mention in term.mentions)


class _Allotment:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self.sources: dict[tuple[str, ...], Source] = {}

    def add(self, term: Candidate, may_divide: bool) -> None:
        if not term.is_bold and self._spoils_clues(term):
            return
        choices = self._choices(term)
        for mentions in ([m for m in choices if m.cue >= Cue.GLOSSED], choices):
            if self._take(term, mentions, set()):
                return
            if may_divide and any(self._divide(term, mention) for mention in mentions):
                return
        if term.is_bold:  # The author asked for it, so it shares a sentence sooner than be lost.
            self._give(term, choices[0])

    def _spoils_clues(self, term: Candidate) -> bool:
        """A word that the passage only uses is not worth gaps in the clues of several terms."""
        if any(mention.cue >= Cue.SUBJECT for mention in term.mentions):
            return False
        own = {mention.sentence for mention in term.mentions}
        spoiled = sum(source.mention.sentence in own for source in self.sources.values())
        return spoiled > _MOST_CLUES_SPOILED

    def _choices(self, term: Candidate) -> list[Mention]:
        """Those that say most about it first. A heading is a last resort."""

        def drawbacks(mention: Mention) -> tuple[int, ...]:
            sentence = self._passage.sentences[mention.sentence]
            is_heading = not _says_enough(sentence, mention, 0, len(sentence.text))
            return is_heading, -mention.cue, len(sentence.text) > LONGEST_CLUE

        ranked = sorted(term.mentions, key=drawbacks)[:_MOST_MENTIONS_TRIED]
        return [mention for mention in ranked if not drawbacks(mention)[0]] or ranked

    def _holders(self, mention: Mention) -> list[Source]:
        """By its text, since a passage may say the same thing twice."""
        sentences = self._passage.sentences
        text = sentences[mention.sentence].text
        return [s for s in self.sources.values() if sentences[s.mention.sentence].text == text]

    def _give(self, term: Candidate, mention: Mention) -> None:
        end = len(self._passage.sentences[mention.sentence].text)
        self.sources[term.stems] = Source(term, mention, 0, end)

    def _take(self, term: Candidate, mentions: list[Mention], tried: set[int]) -> bool:
        """A free sentence, or else one whose term it explains less and can move to another."""
        free = next((mention for mention in mentions if not self._holders(mention)), None)
        if free:
            self._give(term, free)
            return True
        for mention in mentions:
            holder, *others = self._holders(mention)
            is_explained = holder.mention.cue >= min(Cue.DEFINED, max(Cue.GLOSSED, mention.cue))
            if mention.sentence in tried or others or is_explained:
                continue
            tried.add(mention.sentence)
            if self._take(holder.term, self._choices(holder.term), tried):
                self._give(term, mention)
                return True
        return False

    def _divide(self, term: Candidate, mention: Mention) -> bool:
        """Cuts a sentence that introduces two terms into a part for each."""
        sentence, place = self._passage.sentences[mention.sentence], mention.words[0].start
        holders = [s for s in self._holders(mention) if s.start <= place < s.end]
        if len(holders) != 1 or not mention.cue:
            return False
        pair = holders[0], holders[0]._replace(term=term, mention=mention)
        left, right = sorted(pair, key=lambda source: source.mention.words[0].start)
        for end, start in self._cuts(sentence, left.mention, right.mention):
            is_clean = _NEW_STATEMENT.match(sentence.text, end)
            # A definition follows "X is" and leads up to "called X", and is never cut short.
            keeps_left = not is_clean and Cue.SUBJECT <= left.mention.cue < Cue.NAMED
            keeps_right = not is_clean and right.mention.cue is Cue.NAMED
            if (keeps_left and keeps_right) or (
                (keeps_left or keeps_right) and mention.cue < Cue.GLOSSED
            ):
                continue
            parts = (
                left if keeps_left else left._replace(end=end),
                right if keeps_right else right._replace(start=start),
            )
            if all(_says_enough(sentence, part.mention, part.start, part.end) for part in parts):
                self.sources.update((part.term.stems, part) for part in parts)
                return True
        return False

    def _cuts(self, sentence: Sentence, left: Mention, right: Mention) -> Iterator[tuple[int, int]]:
        """Where one part may end and the next start: at punctuation, or else at a small word."""
        between = [w for w in sentence.words if left.words[-1].end <= w.end <= right.words[0].end]
        gaps = [(sentence.text[a.end : b.start], a, b) for a, b in pairwise(between)][::-1]
        for gap, earlier, later in gaps:
            if gap.endswith((", ", "; ", ": ")):
                yield earlier.end + len(gap) - 2, later.start
        for gap, _, later in gaps:
            if gap.endswith(" ") and later.text in self._passage.grammar.small_words:
                yield later.start - 1, later.start


def _says_enough(sentence: Sentence, mention: Mention, start: int, end: int) -> bool:
    words = sum(start <= word.start < end for word in sentence.words)
    return words - len(mention.words) >= _FEWEST_OTHER_WORDS
