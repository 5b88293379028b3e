"""Gap-fill clues that do not give their word away."""

import re

from wordsearch_engine.importers.terms.allotting import LONGEST_CLUE, Source
from wordsearch_engine.importers.terms.candidates import Candidate, Mention
from wordsearch_engine.importers.terms.passage import Passage
from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.library.frequencies import commonness
from wordsearch_engine.model.giveaways import GAP, blank_answers
from wordsearch_engine.model.puzzle import Entry

_ASIDE = re.compile(r" ?\([^()]*\)")
_CLAUSE_END = re.compile(r"(?<=[,;:]) ")


def gap_fill_entry(passage: Passage, source: Source) -> Entry:
    word = _spelling(source.term, source.mention, passage)
    number, words = source.mention.sentence, source.mention.words
    sentence = passage.sentences[number]
    before = sentence.text[source.start : words[0].start]
    after = sentence.text[words[-1].end : source.end]
    opening, close = "…" * bool(source.start), "…" * (source.end < len(sentence.text))
    language = passage.grammar.language
    clue = blank_answers(f"{opening}{before}{GAP}{after}{close}", [word], language)
    if (
        number
        and not opening
        and sentence.words[0].text.casefold() in passage.grammar.pointing_back
    ):
        context = blank_answers(passage.sentences[number - 1].text, [word], language)
        if len(context) + len(clue) < LONGEST_CLUE:
            return Entry(word, f"{context} {clue}")
    return Entry(word, _shortened(clue))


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


def _shortened(clue: str) -> str:
    """A long sentence loses its brackets, then the clauses or words furthest from its gap."""
    if len(clue) > LONGEST_CLUE and GAP in (without_asides := _ASIDE.sub("", clue)):
        clue = without_asides
    for parts in (_CLAUSE_END.split, str.split):
        pieces = parts(clue)
        first, last = 0, len(pieces) - 1
        gap = next(number for number, piece in enumerate(pieces) if GAP in piece)
        while len(" ".join(pieces[first : last + 1])) > LONGEST_CLUE and first < last:
            if gap - first > last - gap:
                first += 1
            else:
                last -= 1
        kept = " ".join(pieces[first : last + 1])
        if LONGEST_CLUE / 3 <= len(kept) <= LONGEST_CLUE or parts is str.split:
            break
    opening, close = "…" if first else "", "…" if last < len(pieces) - 1 else ""
    return opening + (kept.rstrip(",;:") if close else kept) + close
