"""Finding a pasted passage's key terms, in the shape that a Job wants. No Qt."""

from contextlib import suppress
from typing import NamedTuple

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Entry

_OFFERED = 40
_FEWEST_SUGGESTED = 5
_MOST_SUGGESTED = 12
_WORDS_TO_A_TERM = 10


class Prose(NamedTuple):
    text: str
    bold: tuple[str, ...]
    html: str
    """The same text as the clipboard formats it, which shows more of what is bold."""
    language: str


class Offer(NamedTuple):
    terms: list[Entry]
    """Best first."""
    suggested: int
    """How many to tick: a few, or all the bold ones if they are more."""
    language: str


def offered_terms(prose: Prose, report: Report) -> Offer:
    from wordsearch_engine.importers.files.web_page import bold_phrases
    from wordsearch_engine.importers.terms import terms_to_choose_from

    bold = prose.bold
    with suppress(InputError):  # The plain text is enough to go on.
        bold += bold_phrases(prose.html)
    terms, language = terms_to_choose_from(prose.text, _OFFERED, bold=bold, language=prose.language)
    by_length = len(prose.text.split()) // _WORDS_TO_A_TERM
    suggested = max(min(by_length, _MOST_SUGGESTED), _FEWEST_SUGGESTED, len(set(bold)))
    return Offer(terms, suggested, language)
