"""A column of words and one of clues, once or several times across the page."""

from collections import Counter
from dataclasses import replace

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.column_roles import clue_column, topic_column, word_column
from wordsearch_engine.importers.lists.proposal import NO_COLUMN, Choices, Proposal, Rows
from wordsearch_engine.importers.lists.readings.cells import add_cell, divided_cell
from wordsearch_engine.importers.lists.shapes import (
    are_unlike,
    is_english,
    is_latin,
    share,
    wordiness,
)
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.importers.lists.table import (
    NUMBER,
    Column,
    Table,
    add_heading,
    cell_of,
    is_heading,
)
from wordsearch_engine.importers.lists.wording import Role
from wordsearch_engine.model.plain_format import unshield
from wordsearch_engine.model.translation import tr

_WIDEST_LIST = 8


def one_list(source: Source, out: Proposal) -> float:
    table = source.table
    if not table.columns:
        table.read_top(out)
        return 1 if table.names else 0
    _read(table, source, source.choices, out)
    out.rows = table.rows
    has_own_sign = len(source.separator.strip()) > 1 and len(table.columns) == 2
    if table.is_named or source.holds_cards or has_own_sign:
        return 1.3
    return 1.05 if len(table.texts) == 1 else _support_by_looks(source, table)


def _support_by_looks(source: Source, table: Table) -> float:
    is_typed = source.has_prose_commas and (len(table.columns) > 2 or len(table.body) < 3)
    if not table.is_uniform and not (is_typed and wordiness(table.texts[-1].cells) < 2):
        return 1.05
    if table.is_bilingual:
        return 1.05
    is_even = table.is_even or not source.separator
    return 1 if is_even and not is_typed and len(table.rows) > 1 else 0.85


def side_by_side(source: Source, out: Proposal) -> float:
    table = source.table
    if source.holds_cards or len(table.texts) < 4 or not (lefts := _left_edges(table)):
        return 0

    margin = table.columns[0].index

    def within(index: int | None) -> int | None:
        if index is None or index < margin:
            return index
        return index - max(left for left in lefts if left + margin <= index)

    word, clue = source.choices.word_column, source.choices.clue_column
    choices = replace(source.choices, word_column=within(word), clue_column=within(clue))
    for left, right in zip(lefts, [*lefts[1:], None], strict=True):
        rows = [row[:margin] + row[margin:][left:right] for row in table.rows]
        part = Table(rows, choices.has_header)
        if part.columns:
            _read(part, source, choices, out)
            choices = replace(out.used, has_header=choices.has_header)
    out.rows = table.rows
    return 1.4 if table.is_named else 1.1


def _look(column: Column, table: Table) -> object:
    if table.is_named:
        return column.role
    cells = column.cells[len(column.cells) // 4 :]
    tests = (is_latin, lambda cell: cell.split()[-1].istitle(), lambda cell: cell.count(" ") > 1)
    if column.is_numbers:
        return True
    if table.is_bilingual and table.is_uniform:
        return share(cells[:20], is_english) > 0.7
    return tuple(share(cells, test) > 0.5 for test in tests)


def _left_edges(table: Table) -> list[int]:
    """Where lists begin: after empty columns, under titles, or as the columns' looks recur."""
    looks: list[object] = [None] * (table.columns[-1].index + 1)
    for column in table.columns:
        looks[column.index] = _look(column, table)
    return _after_gaps(table, looks) or _at_intervals(table, looks, table.columns[0].index)


def _after_gaps(table: Table, looks: list[object]) -> list[int]:
    filled = {column.index for column in table.columns}
    lefts = sorted(index for index in filled if index - 1 not in filled)
    are_alike = all(looks[left : left + 2] == looks[lefts[0] : lefts[0] + 2] for left in lefts)
    are_short = all(wordiness(c.cells) < 2.5 for c in table.columns if c.index in lefts)
    are_alike = are_alike or (not table.names and are_short and len(filled) == 2 * len(lefts))
    if len(lefts) > 1 and are_alike and all(left + 1 in filled for left in lefts):
        return [left - lefts[0] for left in lefts]
    return []


def _at_intervals(table: Table, looks: list[object], margin: int) -> list[int]:
    titles = [index for index, cell in enumerate(table.rows[table.first][margin:]) if cell]
    word, clue = (column.index - margin for column in table.texts[:2])
    looks = looks[margin:]
    for width in range(clue + 1, min(_WIDEST_LIST, len(looks) - clue)):
        lefts = list(range(0, len(looks), width))
        parts = [row[margin + left :] for row in table.body[:50] for left in lefts]
        are_whole = share(parts, lambda x: bool(cell_of(x, word)) == bool(cell_of(x, clue))) > 0.8
        is_varied = len(set(looks[:width])) > 1 or table.is_named
        if titles == lefts or (are_whole and is_varied and looks[width:] == looks[:-width]):
            return lefts
    return []


def _read(table: Table, source: Source, choices: Choices, out: Proposal) -> None:
    topics = topic_column(table, source.wants_sections, choices)
    word = word_column(table, topics, choices)
    clue = clue_column(table, word, topics, choices)
    out.used = Choices(word.index, clue.index if clue else NO_COLUMN, bool(table.names))
    if choices.word_column is None:
        _tell_columns(table, word, clue, out)
    rows = table.body
    if table.titles and not table.names and table.titles[-1][0][:1].islower():
        rows = table.rows  # Words that lack their clues, rather than titles.
    else:
        table.read_top(out)
    others = [column for column in table.columns if column not in (word, clue, topics)]
    if clue and clue.index > word.index:
        if source.separator == "," and _spills(rows, clue.index, others):
            at, others = clue.index, [c for c in others if c.index < clue.index]
            rows = [[*row[:at], ", ".join(filter(None, row[at:]))] for row in rows]
        rows = _unwrapped(rows, word.index, clue.index)
    _tell_unused(table, others, out)
    _read_rows(rows, table, word, clue, topics, out)


def _read_rows(
    rows: Rows,
    table: Table,
    word: Column,
    clue: Column | None,
    topics: Column | None,
    out: Proposal,
) -> None:
    asides = _Asides(table, rows, word, has_clues=clue is not None)
    for row in rows:
        text = cell_of(row, word.index)
        if topics and (topic := cell_of(row, topics.index)):
            out.section = f"{topics.name} {topic}".strip() if topic.isdecimal() else topic
        if asides.is_heading(row):
            add_heading(out, " ".join(filter(None, row)))
        elif row in asides.headers:
            out.skip(", ".join(filter(None, row)), tr("column names"))
        elif reason := asides.reason_to_skip(row):
            out.skip(" ".join(filter(None, row)), reason, is_lost=not text)
        elif clue and len(row) == 1:
            add_cell(out, *divided_cell(text))
        else:
            add_cell(out, text, unshield(cell_of(row, clue.index)) if clue else "")


class _Asides:
    """The rows of a table that hold no entry."""

    def __init__(self, table: Table, rows: Rows, word: Column, has_clues: bool) -> None:
        self.headers = [table.names, *table.ruled[:100]]
        self._word, self._last = word, rows[-1]
        tops = [*table.titles[-1:], rows[0]]
        self._has_titles = has_clues and any(_is_title(row, word) for row in tops)
        least = max(2, len(word.cells) / 5)
        repeated = [text for text, count in Counter(word.cells).items() if count > least]
        self._labels = {text for text in repeated if wording.column_role(text, exact=True)}

    def is_heading(self, row: list[str]) -> bool:
        is_in_margin = not cell_of(row, self._word.index) and row[0] and not any(row[1:])
        return (
            bool(is_in_margin)
            or is_heading(row)
            or (self._has_titles and _is_title(row, self._word))
        )

    def reason_to_skip(self, row: list[str]) -> str:
        text = cell_of(row, self._word.index)
        if row is self._last and text.lower() == "total":
            return tr("a total") if NUMBER.fullmatch(next(filter(None, reversed(row)))) else ""
        if text in self._labels:
            return tr("a note on the word above")
        return "" if text else tr("nothing in the word column")


def _tell_columns(table: Table, word: Column, clue: Column | None, out: Proposal) -> None:
    """Say which columns were taken, unless their names or their lengths leave no doubt."""
    is_named = word.role is Role.WORD and (clue is None or clue.role is Role.CLUE)
    is_plain = clue and len(table.texts) == 2 and are_unlike(word.cells, clue.cells)
    is_plain = is_plain and word is table.texts[0]
    if is_named or is_plain or len(table.texts) < 2:
        return
    if not word.name or (clue and not clue.name):
        out.guess_columns(word.index, clue.index if clue else None)
    elif clue:
        guess = tr(
            "The words were taken from “{words}” and the clues from “{clues}”.",
            words=word.name,
            clues=clue.name,
        )
        out.guesses.append(guess)
    else:
        guess = tr("The words were taken from “{words}”, with no clues.", words=word.name)
        out.guesses.append(guess)


def _tell_unused(table: Table, others: list[Column], out: Proposal) -> None:
    if unused := [c for c in others if c.name or not c.is_numbers or c in table.texts]:
        names = wording.shortened(", ".join(column.label for column in unused), 100)
        out.warnings.append(tr("These columns were not used: {names}.", names=names))
    if table.is_uniform and not table.is_named:
        lost = [column for column in others if column.name or column in table.texts]
        out.unused += sum(len(cell) for column in lost for cell in column.cells)


def _spills(rows: Rows, clue: int, others: list[Column]) -> bool:
    """Cells after the clue that only some rows have are the rest of it, cut off at a comma."""
    return not any(c.name for c in others if c.index > clue) and any(
        len(x) == clue + 1 for x in rows
    )


def _is_title(row: list[str], word: Column) -> bool:
    """Alone in its row, and capitalised over words that are not."""
    filled = [cell for cell in row if cell]
    are_lower = share(word.cells[:20], lambda cell: cell[0].islower()) > 0.6
    return len(filled) == 1 and filled[0][0].isupper() and are_lower


def _unwrapped(rows: Rows, word: int, clue: int) -> Rows:
    """A printed table's long clue takes several lines, below its word or on both sides of it."""
    joined: Rows = []
    waiting = ""
    for row, after in zip(rows, [*rows[1:], []], strict=True):
        text = cell_of(row, clue)
        is_part = text and sum(map(bool, row)) == 1 and not is_heading(row)
        if is_part and cell_of(after, word) and not cell_of(after, clue):
            waiting = text
        elif is_part and joined and cell_of(joined[-1], clue):
            joined[-1][clue] += f" {text}"
        else:
            joined.append([cell_of(row, i) for i in range(clue)] if waiting else list(row))
            joined[-1] += [waiting] if waiting else []
            waiting = ""
    return joined
