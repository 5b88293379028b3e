"""The key terms of a passage, each with a sentence of it as a gap-fill clue."""

from collections.abc import Sequence

from wordsearch_engine.importers.terms.allotting import allot_sentences
from wordsearch_engine.importers.terms.candidates import candidates
from wordsearch_engine.importers.terms.clues import gap_fill_entry
from wordsearch_engine.importers.terms.passage import read_passage
from wordsearch_engine.importers.terms.ranking import best_terms
from wordsearch_engine.model.giveaways import without_giveaways
from wordsearch_engine.model.puzzle import Entry


def key_terms(
    text: str, limit: int, *, bold: Sequence[str] = (), language: str = ""
) -> list[Entry]:
    """At most `limit` terms, best first. Phrases that the author set in `bold` lead."""
    return without_giveaways(*terms_to_choose_from(text, limit, bold=bold, language=language))


def terms_to_choose_from(
    text: str, limit: int, *, bold: Sequence[str] = (), language: str = ""
) -> tuple[list[Entry], str]:
    """The terms, whose clues may still show one another, and the passage's language."""
    passage = read_passage(text, language)
    sources = allot_sentences(passage, best_terms(passage, candidates(passage, bold)), limit)
    return [gap_fill_entry(passage, source) for source in sources], passage.grammar.language
