"""Gap-fill clues that do not give their word away."""

import re
from collections import Counter

from wordsearch_engine.importers.terms.candidates import Candidate, Cue, Mention
from wordsearch_engine.importers.terms.passage import Passage, Sentence
from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.library.frequencies import commonness
from wordsearch_engine.model.puzzle import Entry

GAP = "____"
_LONGEST_CLUE = 160
_FEWEST_OTHER_WORDS = 4
_SHORTEST_TELLING_ROOT = 5
_ASIDE = re.compile(r" ?\([^()]*\)")
_CLAUSE_END = re.compile(r"(?<=[,;:]) ")


def gap_fill_entries(passage: Passage, terms: list[Candidate]) -> list[Entry]:
    """Each term takes the sentence that says most about it, and if it can, one of its own."""
    used: Counter[int] = Counter()
    entries = []
    for term in terms:
        mention = min(term.mentions, key=lambda m: _drawbacks(m, passage, used))
        used[mention.sentence] += 1
        word = _spelling(term, mention, passage)
        entries.append(Entry(word, _clue(passage, mention.sentence, term, word)))
    return entries


def _clue(passage: Passage, number: int, term: Candidate, word: str) -> str:
    sentence = passage.sentences[number]
    clue = _with_gaps(sentence, term, word)
    if number and sentence.words[0].text.casefold() in passage.grammar.pointing_back:
        with_context = f"{_with_gaps(passage.sentences[number - 1], term, word)} {clue}"
        if len(with_context) <= _LONGEST_CLUE:
            return with_context
    return _shortened(clue)


def _drawbacks(mention: Mention, passage: Passage, used: Counter[int]) -> tuple[int, ...]:
    sentence = passage.sentences[mention.sentence]
    is_heading = len(sentence.words) - len(mention.words) < _FEWEST_OTHER_WORDS
    is_long = len(sentence.text) > _LONGEST_CLUE
    return is_heading, mention.cue < Cue.DEFINED, used[mention.sentence], -mention.cue, is_long


def _spelling(term: Candidate, mention: Mention, passage: Passage) -> str:
    """As it fills the gap, but without a capital that only marks the start of a sentence."""
    text = passage.sentences[mention.sentence].text[mention.words[0].start : mention.words[-1].end]
    grammar, first = passage.grammar, mention.words[0].text
    if not mention.opens_sentence or grammar.nouns_have_capitals or not first[1:].islower():
        return text
    elsewhere = [other.words[0].text for other in term.mentions if not other.opens_sentence]
    if elsewhere:
        is_name = all(word[0].isupper() for word in elsewhere)
    elif not text[1:].islower():
        is_name = True
    elif grammar.language == "en":
        is_name = not all(map(in_dictionary, first.lower().split("-")))
    else:
        is_name = first.casefold() not in commonness(grammar.language)
    return text if is_name else text[0].lower() + text[1:]


def _with_gaps(sentence: Sentence, term: Candidate, word: str) -> str:
    """Blanks the term in the singular and plural, and inside longer words such as "subatomic"."""
    text, words, length = sentence.text, sentence.words, len(term.stems)
    limit = len(text)
    for first in reversed(range(len(words) - length + 1)):
        run = words[first : first + length]
        if tuple(part.stem for part in run) == term.stems and run[-1].end <= limit:
            text = text[: run[0].start] + GAP + text[run[-1].end :]
            limit = run[0].start
    shown = re.escape(word)
    if len(word) < _SHORTEST_TELLING_ROOT:
        shown = rf"(?<![^\W_]){shown}(?![^\W_])"
    return re.sub(shown, GAP, text, flags=re.IGNORECASE)


def _shortened(clue: str) -> str:
    """A long sentence loses its brackets, then the clauses or words furthest from its gap."""
    if len(clue) > _LONGEST_CLUE and GAP in (without_asides := _ASIDE.sub("", clue)):
        clue = without_asides
    for parts in (_CLAUSE_END.split, str.split):
        pieces = parts(clue)
        first, last = 0, len(pieces) - 1
        gap = next(number for number, piece in enumerate(pieces) if GAP in piece)
        while len(" ".join(pieces[first : last + 1])) > _LONGEST_CLUE and first < last:
            if gap - first > last - gap:
                first += 1
            else:
                last -= 1
        kept = " ".join(pieces[first : last + 1])
        if _LONGEST_CLUE / 3 <= len(kept) <= _LONGEST_CLUE or parts is str.split:
            break
    opening, close = "…" if first else "", "…" if last < len(pieces) - 1 else ""
    return opening + (kept.rstrip(",;:") if close else kept) + close
