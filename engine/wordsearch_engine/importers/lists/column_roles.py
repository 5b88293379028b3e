"""Which column holds the words, which the clues, and which the topics."""

from itertools import groupby

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.proposal import NO_COLUMN, Choices
from wordsearch_engine.importers.lists.shapes import (
    are_reversed,
    are_translations,
    is_latin,
    share,
    wordiness,
)
from wordsearch_engine.importers.lists.table import Column, Table, cell_of
from wordsearch_engine.importers.lists.wording import Role


def topic_column(table: Table, wants_sections: bool, choices: Choices) -> Column | None:
    """The column that sorts the rows into lessons, by its name or by its runs of one value."""
    fullest = max(len(column.cells) for column in table.columns)
    for column in table.columns:
        if column.index in (choices.word_column, choices.clue_column) or len(table.columns) < 2:
            continue
        if column.role not in (Role.WORD, Role.CLUE) and wording.is_division(column.name):
            return column
        is_grouped = len(list(groupby(column.cells))) == len(set(column.cells))
        is_sparse = column is table.columns[0] and 3 * len(column.cells) <= fullest
        is_topics = is_sparse or (column.repeats and (is_grouped or wants_sections))
        if is_topics and not column.role and not column.is_codes and len(column.cells[0]) > 3:
            return column
    return None


def word_column(table: Table, topics: Column | None, choices: Choices) -> Column:
    if choices.word_column is not None:
        return _at(table, choices.word_column)
    free = [c for c in table.texts if c is not topics and c.index != choices.clue_column]
    free = free or table.columns
    if named := _named(free, Role.WORD):
        return next((c for c in named if wording.column_role(c.name, exact=True)), named[0])
    if named := _named(free, Role.MAYBE_WORD):
        return _first_or_briefer(named if len(named) > 1 else named + _named(free, Role.MAYBE_CLUE))
    free = [column for column in free if column.role in (None, Role.LANGUAGE)] or free
    return next((column for column in free if are_reversed(free[0].cells, column.cells)), free[0])


def _first_or_briefer(columns: list[Column]) -> Column:
    """A quiz's "answer" may be a sentence, and its "question" the word."""
    limit = wordiness(columns[0].cells) / 2
    return next((column for column in columns if wordiness(column.cells) < limit), columns[0])


def clue_column(
    table: Table, word: Column, topics: Column | None, choices: Choices
) -> Column | None:
    if choices.clue_column is not None:
        return None if choices.clue_column == NO_COLUMN else _at(table, choices.clue_column)
    rest = [column for column in table.columns if column not in (word, topics)]
    if len(rest) == 1 and not table.names and rest[0].index > word.index and _counts_up(rest[0]):
        return rest[0]
    texts = [column for column in rest if column in table.texts]
    meanings = [column for column in texts if not _quotes(column, word, table)] or texts
    named = _named(rest, Role.CLUE, Role.LANGUAGE, Role.MAYBE_CLUE)
    return next(iter(named or _likeliest_meanings(meanings, word)), None)


def _likeliest_meanings(columns: list[Column], word: Column) -> list[Column]:
    """Well-filled ones that translate the words, or else are long or in another script."""
    columns = [c for c in columns if 2 * len(c.cells) > len(word.cells)] or columns
    if len(columns) < 2:
        return columns
    english = [column for column in columns[:5] if are_translations(word.cells, column.cells)]
    if 0 < len(english) < len(columns):  # If all differ from the word, it is the English one.
        return english
    wordy = [column for column in columns if wordiness(column.cells) >= 2.5]
    return wordy or [c for c in columns if _is_latin(c) != _is_latin(word)] or columns


def _is_latin(column: Column) -> bool:
    return share(column.cells, is_latin) > 0.5


def _at(table: Table, index: int) -> Column:
    return next((c for c in table.columns if c.index == index), Column(index, "", []))


def _counts_up(column: Column) -> bool:
    """As the figures beside number words do, and frequencies do not."""
    figures = [int(cell[:20]) for cell in column.cells if cell.isdecimal()]
    return len(figures) == len(column.cells) and figures == sorted(set(figures))


def _named(columns: list[Column], *roles: Role) -> list[Column]:
    return [column for role in roles for column in columns if column.role is role]


def _quotes(column: Column, word: Column, table: Table) -> bool:
    """An example or a plural has the word in it, and so is a poor clue."""
    cells = [(cell_of(row, word.index), cell_of(row, column.index)) for row in table.body[:50]]
    filled = [(x.split()[-1][:4].lower(), y.lower()) for x, y in cells if x.strip() and y]
    return share(filled, lambda pair: pair[0] in pair[1]) > 0.5
