"""What the word list shows of suggested clues, in the shape that a Job wants. No Qt."""

from typing import NamedTuple

from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Entry


class Offer(NamedTuple):
    """For one word's clue, or for its sentence."""

    text: str = ""
    """What is printed unless the teacher writes something."""
    choices: tuple[str, ...] = ()
    """That, and the text of each other meaning."""


class Offers(NamedTuple):
    clues: dict[str, Offer]
    sentences: dict[str, Offer]


def offers_for(entries: list[Entry], language: str, clue_language: str, report: Report) -> Offers:
    from wordsearch_engine.library.clues.suggesting import suggestions_for, with_suggestions

    found, offers = suggestions_for(entries, language, clue_language), Offers({}, {})
    printed = with_suggestions(entries, language, clue_language)
    for entry, shown in zip(entries, printed, strict=True):
        clue, sentence, meanings = found[entry.word]
        clues = [meaning.clue for meaning in meanings if meaning.clue != clue]
        sentences = [meaning.sentence for meaning in meanings if meaning.sentence != sentence]
        offers.clues[entry.word] = _offer(clue if entry.clue else shown.clue, clues)
        offers.sentences[entry.word] = _offer(shown.sentence, sentences)
    return offers


def _offer(text: str, others: list[str]) -> Offer:
    return Offer(text, tuple(filter(None, (text, *others))))
