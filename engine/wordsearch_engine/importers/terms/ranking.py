"""A key term is rare in the language, repeated in the passage, and introduced as something new."""

from collections.abc import Iterator
from math import log2

from wordsearch_engine.importers.terms.candidates import Candidate, Cue
from wordsearch_engine.importers.terms.grammar import Grammar
from wordsearch_engine.importers.terms.passage import Passage, Word
from wordsearch_engine.library.frequencies import commonness
from wordsearch_engine.model.giveaways import roots_of

# On the Zipf scale.
_EVERYDAY = 6.0
_UNLISTED = 2.5
_CUE_WEIGHTS = {
    Cue.NONE: 0.6,
    Cue.WHOLE_PHRASE: 1.0,
    Cue.NOUN_PHRASE: 1.25,
    Cue.SUBJECT: 1.6,
    Cue.GLOSSED: 2.0,
    Cue.DEFINED: 2.6,
    Cue.NAMED: 3.5,
}
_PHRASE_RARITY = 0.6
_UNPROVEN_PHRASE = 0.6
_NOT_A_NOUN = 0.5
_A_NAME = 0.7
_VERB_MARGIN = 0.3
_TECHNICAL_RARITY = 2.3


def best_terms(passage: Passage, candidates: list[Candidate]) -> Iterator[Candidate]:
    """Best first, and each in only one of its forms."""
    scores = {candidate.stems: _score(candidate, passage.grammar) for candidate in candidates}
    ranked = sorted(candidates, key=lambda c: (not c.is_bold, -scores[c.stems]))
    roots: set[str] = set()
    in_phrases: set[tuple[int, Word]] = set()
    for candidate in ranked:
        spelled = " ".join(word.text for word in candidate.mentions[0].words)
        own_roots = roots_of(spelled, passage.grammar.language)
        is_wanted = scores[candidate.stems] and not _is_only_a_piece(candidate, in_phrases)
        is_wanted = is_wanted and not _is_term_and_neighbour(candidate, roots)
        if (candidate.is_bold or is_wanted) and roots.isdisjoint(own_roots):
            yield candidate
            roots |= own_roots
            if len(candidate.stems) > 1:
                in_phrases.update((m.sentence, w) for m in candidate.mentions for w in m.words)


def is_technical(candidate: Candidate, grammar: Grammar) -> bool:
    """Whether it is more than a word of everyday speech."""
    words = [word.text.casefold() for word in candidate.mentions[0].words]
    return len(words) > 1 or _rarity(words[0], grammar) >= _TECHNICAL_RARITY


def _score(candidate: Candidate, grammar: Grammar) -> float:
    mentions = candidate.mentions
    words = [word.text.casefold() for word in mentions[0].words]
    cue = max(mention.cue for mention in mentions)
    rarity = max(_rarity(word, grammar) for word in words)
    is_name = _is_name(candidate, grammar)
    weight = _CUE_WEIGHTS[cue]
    if len(words) == 1:
        weight *= _A_NAME if is_name else 1
    else:
        rarity += _PHRASE_RARITY
        if is_name:
            weight = max(weight, _CUE_WEIGHTS[Cue.NOUN_PHRASE])
        elif len(mentions) == 1 and cue <= Cue.SUBJECT:
            # Any two words in a row are a candidate, so one mention needs some other sign.
            weight *= _UNPROVEN_PHRASE if cue and not grammar.nouns_have_capitals else 0
    is_surely_noun = is_name or cue >= (Cue.NOUN_PHRASE if len(words) == 1 else Cue.DEFINED)
    if not is_surely_noun and not _looks_like_noun(words, grammar):
        weight *= _NOT_A_NOUN
    return rarity * (1 + log2(len(mentions))) * weight


def _rarity(word: str, grammar: Grammar) -> float:
    common = commonness(grammar.language)
    parts = word.split("-")
    rarest = min(max(common.get(p, _UNLISTED), common.get(grammar.singular(p), 0)) for p in parts)
    return max(0.1, _EVERYDAY - rarest)


def _looks_like_noun(words: list[str], grammar: Grammar) -> bool:
    if words[-1].endswith(grammar.not_noun_endings):
        return False
    return not any(_is_mostly_verb(word, grammar) for word in words)


def _is_mostly_verb(word: str, grammar: Grammar) -> bool:
    """As "reside" is, since "resided" and "residing" are about as common as it."""
    common, base = commonness(grammar.language), grammar.singular(word)
    root = base.removesuffix("e").removesuffix("a")
    as_verb = max((common.get(root + ending, 0) for ending in grammar.verb_forms), default=0)
    return as_verb > common.get(base, _UNLISTED) - _VERB_MARGIN


def _is_name(candidate: Candidate, grammar: Grammar) -> bool:
    """Such as "Iron Curtain" and "circle of Willis", by capitals in the middle of a sentence."""
    mention = candidate.mentions[0]
    first, *rest = (word.text for word in mention.words)
    if not rest:
        return first[0].isupper() and not mention.opens_sentence and not grammar.nouns_have_capitals
    if rest[0] in grammar.links:
        return rest[-1][0].isupper()
    return all(word[0].isupper() for word in (first, *rest)) and not grammar.nouns_have_capitals


def _is_term_and_neighbour(candidate: Candidate, roots: set[str]) -> bool:
    """Whether it is a better term with the words that once follow it: "aquifers feed springs"."""
    first, *others = candidate.mentions
    is_unproven = not others and first.cue <= Cue.SUBJECT and len(first.words) > 1
    return is_unproven and not roots.isdisjoint(roots_of(first.words[0].text))


def _is_only_a_piece(candidate: Candidate, taken: set[tuple[int, Word]]) -> bool:
    """Whether it is never met apart from a better phrase: "Tammany" of "Tammany Hall"."""
    return all(
        any((mention.sentence, word) in taken for word in mention.words)
        for mention in candidate.mentions
    )
