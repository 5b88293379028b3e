from wordsearch_engine.activities import NAMES, activity_named
from wordsearch_engine.document.packs import SPELLING_TEST
from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_engine.model.translation import tr


def name_of(kind: Kind) -> str:
    if kind[:2] == SPELLING_TEST[:2]:
        return tr("Spelling test")
    return activity_named(kind.activity).label if kind.activity in NAMES else kind.activity


def summary_of(kind: Kind) -> str:
    if kind[:2] == SPELLING_TEST[:2]:
        return tr("Numbered lines, and the words and sentences for you to read out.")
    return activity_named(kind.activity).summary
