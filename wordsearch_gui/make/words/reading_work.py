"""Reading a pasted list, in the shape that a Job wants. No Qt."""

from typing import TYPE_CHECKING

from wordsearch_engine.model.progress import Report, unreported

if TYPE_CHECKING:
    from wordsearch_engine.importers.lists.word_lists import WordList


def read_list(text: str, report: Report = unreported) -> "WordList":
    from wordsearch_engine.importers.lists.word_lists import parse_word_list

    return parse_word_list(text)
