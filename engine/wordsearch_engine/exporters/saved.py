"""A job as .wordsearch files."""

from collections.abc import Sequence
from itertools import groupby

from wordsearch_engine.document.word_list import WordList
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.handouts.worksheet import Worksheet


def works_to_save(worksheets: Sequence[Worksheet]) -> list[Work]:
    """A book or a class is one work. Otherwise each copy of a list's sheets is one of its own."""
    bundles = groupby(worksheets, lambda worksheet: worksheet.bundle)
    lists = [WordList(tuple(sheet.document for sheet in sheets)) for _, sheets in bundles]
    if work := worksheets[0].work:
        order = work.order
        has_levels = any(seat.level and not seat.dots for seat in order.seats)
        if work.book or order.class_id or order.same_grid or has_levels:
            return [work]
        if len(lists) == 1:
            return [work.with_documents(lists[0].sheets)]
    return [Work((words,), Design.of(words.sheets[0])) for words in lists]
