"""Every word and short phrase that could be a term, with how each mention of it is introduced."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from wordsearch_engine.importers.terms.grammar import Grammar
from wordsearch_engine.importers.terms.passage import WORD, Passage, Sentence, Word

Stems = tuple[str, ...]

_MOST_WORDS = 3
_MOST_BOLD_WORDS = 4
_FEWEST_LETTERS = 3
_MOST_LETTERS = 26
_LOOK_BACK = 40


class Cue(IntEnum):
    """From the weakest sign that a phrase is a term to the strongest."""

    NONE = 0
    WHOLE_PHRASE = 1
    """Only small words or punctuation touch it."""
    NOUN_PHRASE = 2
    """A whole phrase with an article."""
    SUBJECT = 3
    GLOSSED = 4
    DEFINED = 5
    NAMED = 6


@dataclass(frozen=True)
class Mention:
    sentence: int
    words: list[Word]
    cue: Cue
    opens_sentence: bool


@dataclass
class Candidate:
    stems: Stems
    is_bold: bool
    mentions: list[Mention] = field(default_factory=list)


def candidates(passage: Passage, bold: Sequence[str]) -> list[Candidate]:
    """In the order that they first appear."""
    grammar = passage.grammar
    bold_stems = {_stems_of_bold(phrase, grammar) for phrase in bold}
    found: dict[Stems, Candidate] = {}
    for number, sentence in enumerate(passage.sentences):
        all_stems = tuple(word.stem for word in sentence.words)
        for first, last in _runs(sentence):
            words = sentence.words[first : last + 1]
            stems = all_stems[first : last + 1]
            is_bold = stems in bold_stems
            if _fits_a_grid(words) and (is_bold or _could_be_term(words, grammar)):
                cue = _cue(words, _context(sentence, first, last, grammar), grammar)
                mention = Mention(number, words, cue, first == 0)
                found.setdefault(stems, Candidate(stems, is_bold)).mentions.append(mention)
    return list(found.values())


def _stems_of_bold(phrase: str, grammar: Grammar) -> Stems:
    words = WORD.findall(phrase.casefold())
    if words and words[0] in grammar.articles:
        del words[0]
    if grammar.small_words.issuperset(words):  # Bold for emphasis: "do not".
        return ()
    return tuple(map(grammar.stem, words))


def _are_joined(sentence: Sentence, earlier: int) -> bool:
    """Whether a word and the next exist, with no punctuation between them."""
    if not 0 <= earlier < len(sentence.words) - 1:
        return False
    between = sentence.text[sentence.words[earlier].end : sentence.words[earlier + 1].start]
    return between in (" ", "'", "’")


def _runs(sentence: Sentence) -> Iterator[tuple[int, int]]:
    for first in range(len(sentence.words)):
        for last in range(first, first + _MOST_BOLD_WORDS):
            yield first, last
            if not _are_joined(sentence, last):
                break


def _fits_a_grid(words: list[Word]) -> bool:
    letters = "".join(word.text for word in words)
    return _FEWEST_LETTERS <= len(letters) <= _MOST_LETTERS and not letters.isdigit()


def _is_content(word: Word, grammar: Grammar) -> bool:
    is_small = word.text.casefold() in grammar.small_words
    return len(word.text) >= _FEWEST_LETTERS and not is_small and not word.text[0].isdigit()


def _could_be_term(words: list[Word], grammar: Grammar) -> bool:
    if len(words) > _MOST_WORDS:
        return False
    if grammar.nouns_have_capitals and not words[-1].text[0].isupper():
        return False
    inside = all(_is_content(w, grammar) or w.text in grammar.links for w in words[1:-1])
    return inside and _is_content(words[0], grammar) and _is_content(words[-1], grammar)


class _Context(NamedTuple):
    """What stands on either side of a mention."""

    before: str
    after: str
    has_article: bool
    starts_clause: bool
    starts_phrase: bool
    ends_phrase: bool


def _context(sentence: Sentence, first: int, last: int, grammar: Grammar) -> _Context:
    words = sentence.words
    before = sentence.text[max(0, words[first].start - _LOOK_BACK) : words[first].start]
    after = sentence.text[words[last].end :]
    previous = words[first - 1] if _are_joined(sentence, first - 1) else None
    has_article = previous is not None and previous.text.casefold() in grammar.articles
    starts_clause = previous is None or (has_article and not _are_joined(sentence, first - 2))
    is_plain_noun = grammar.nouns_have_capitals and first == last
    starts_phrase = is_plain_noun or previous is None or not _is_content(previous, grammar)
    ends_phrase = not _are_joined(sentence, last) or not _is_content(words[last + 1], grammar)
    if starts_clause and first < last and ends_phrase and _are_joined(sentence, last):
        # In "A seismometer records the waves", the last word before the article is a verb.
        ends_phrase = words[last + 1].text not in grammar.articles
    return _Context(before, after, has_article, starts_clause, starts_phrase, ends_phrase)


def _cue(words: list[Word], context: _Context, grammar: Grammar) -> Cue:
    if grammar.naming.search(context.before):
        if context.ends_phrase:
            return Cue.NAMED
        return Cue.GLOSSED if len(words) == 1 else Cue.NONE
    has_link = len(words) > 1 and any(word.text in grammar.links for word in words[:-1])
    if context.starts_clause and (verb := grammar.defining.match(context.after)):
        return Cue.DEFINED if verb["article"] and not has_link else Cue.SUBJECT
    return Cue.NONE if has_link else _cue_in_passing(context, grammar)


def _cue_in_passing(context: _Context, grammar: Grammar) -> Cue:
    """For a mention that its sentence neither names nor defines."""
    if context.ends_phrase and grammar.alternative.search(context.before):
        return Cue.GLOSSED
    if context.starts_phrase and grammar.explaining.match(context.after):
        return Cue.GLOSSED
    if context.starts_phrase and context.ends_phrase:
        return Cue.NOUN_PHRASE if context.has_article else Cue.WHOLE_PHRASE
    return Cue.NONE
