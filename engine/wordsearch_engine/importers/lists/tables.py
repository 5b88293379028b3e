"""Lists in columns: which holds the words, and which the clues."""

import re
from dataclasses import dataclass, replace
from statistics import fmean

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import MARKER, add_item
from wordsearch_engine.importers.lists.lines import read_lines
from wordsearch_engine.importers.lists.outline import Kind, reason
from wordsearch_engine.importers.lists.reading import EVERY_COLUMN, NO_COLUMN, Reading
from wordsearch_engine.importers.lists.wording import Role
from wordsearch_engine.model.plain_format import unshield
from wordsearch_engine.model.translation import tr

Rows = list[list[str]]
_HEADER_WITHIN = 12
_SAMPLE = 300
_PLACEHOLDER = re.compile(r"(Unnamed: |Column ?|Field ?)\d+", re.IGNORECASE)
_NUMBER = re.compile(r"[\W_]*(\d[\d\W]*)?")


@dataclass(frozen=True)
class Column:
    index: int
    name: str
    cells: list[str]
    """A sample of those that are filled."""

    @property
    def role(self) -> Role | None:
        return wording.column_role(self.name) if self.name else None

    @property
    def wordiness(self) -> float:
        return fmean(len(MARKER.sub("", cell, 1).split("\n")[0].split()) for cell in self.cells)

    @property
    def is_numbers(self) -> bool:
        return self._mostly(_NUMBER)

    @property
    def is_labels(self) -> bool:
        """Numbers, parts of speech, file names or a few categories: neither words nor clues."""
        repeats = len(self.cells) > 3 and 2 * len(set(self.cells)) <= len(self.cells)
        files = self._mostly(re.compile(r"\S+\.[a-zA-Z]\w{2}|https?:\S+|/.+/"))
        lessons = all(map(wording.is_numbered_heading, self.cells))
        return (
            self.is_numbers or repeats or files or lessons or self._mostly(wording.PART_OF_SPEECH)
        )

    @property
    def label(self) -> str:
        return self.name or tr("column {number}", number=self.index + 1)

    def _mostly(self, pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.fullmatch(cell)) for cell in self.cells) >= 0.8 * len(self.cells)


def find_header(rows: Rows) -> int | None:
    """The row that names the columns, which titles may precede."""
    wide = [i for i, row in enumerate(rows[:_HEADER_WITHIN]) if sum(map(bool, row)) > 1]
    for index in wide:
        names = [cell for cell in rows[index] if cell]
        roles = [wording.column_role(name) for name in names]
        known = len(roles) - roles.count(None)
        worded = Role.WORD in roles or Role.CLUE in roles
        if index != wide[0]:
            if worded and known > 1 and Role.CLUE in roles and 2 * known >= len(roles):
                return index
            if Role.WORD in roles and known > 1 and 2 * known > len(roles):
                return index
        elif all(map(wording.is_numbered_heading, names)):
            return index
        elif any(name.count(" ") > 3 for name in names):
            continue
        elif {Role.WORD, Role.CLUE} <= set(roles) and 2 * known >= len(roles):
            return index
        elif len(rows) > index + 1 and set(roles) - {None, Role.OTHER}:
            is_familiar = known > 1 and 2 * known > len(roles)
            if is_familiar or (worded and _leads(rows, index, roles)):
                return index
    return None


def _leads(rows: Rows, index: int, roles: list[Role | None]) -> bool:
    """With one familiar name only, a header must also be as wide as the rows under it."""
    below = [row for row in rows[index + 1 : index + 6] if any(row)]
    fits = bool(below) and all(len(row) == len(rows[index]) for row in below)
    named = [wording.column_role(cell) for row in below[:1] for cell in row if cell]
    is_clear = len(roles) < 4 or Role.CLUE in roles or roles.count(None) <= len(roles) / 2
    return fits and Role.WORD not in named and (is_clear or roles[0] is Role.WORD)


def read_table(reading: Reading, rows: Rows) -> None:
    rows = [row for row in rows if not re.fullmatch(r"[-:=+ ]{3,}|```\w*", "".join(row))]
    if rows and rows[0] and all(map(_PLACEHOLDER.fullmatch, rows[0])):
        reading.skip(", ".join(rows.pop(0)), tr("column names"))
    filled = [[cell for cell in row if cell] for row in rows]
    if all(len(row) < 2 for row in filled):
        read_lines(reading, [line for row in filled for line in "".join(row).split("\n")])
        return
    header = _header(reading, rows)
    first_wide = next(index for index, row in enumerate(filled) if len(row) > 1)
    start = first_wide if header is None else header + 1
    names = [] if header is None else rows[header]
    columns = _columns(names, [row for row in rows[start:] if not _is_comment(row)])
    word, clue = _choose(reading, columns, has_header=header is not None)
    if not reading.columns:
        width = max((column.index + 1 for column in columns), default=0)
        labels = {column.index: column.name or column.cells[0] for column in columns}
        reading.columns = tuple(labels.get(index, "") for index in range(width))
        reading.used = replace(
            reading.used, word_column=word, clue_column=clue, has_header=header is not None
        )
    for index, row in enumerate(filled[:start]):
        if index == header:
            reading.skip(", ".join(row), tr("column names"))
        elif row and header is None and _is_bare_word(row[0], rows[index + 1]):
            add_item(reading, row[0])
        elif row:
            _heading(reading, " ".join(row))
    if word == EVERY_COLUMN:
        _read_every_cell(reading, rows[start:], columns)
    else:
        is_last = bool(columns) and clue >= max(len(names) - 1, 0)
        spills = is_last and all(
            c.index <= clue or len(c.cells) < len(columns[0].cells) for c in columns
        )
        _read_pairs(reading, rows[start:], names, word, clue, spills and bool(names or clue == 1))


def _header(reading: Reading, rows: Rows) -> int | None:
    wanted = reading.choices.has_header
    if wanted is False:
        return None
    found = find_header(rows)
    if found is not None:
        return found
    first, *rest = [i for i, row in enumerate(rows) if sum(map(bool, row)) > 1][:_SAMPLE]
    return first if wanted or _looks_unlike(rows[first], [rows[i] for i in rest]) else None


def _looks_unlike(first: list[str], rest: Rows) -> bool:
    """Unfamiliar names show by their capitals, or by standing over numbers."""
    if len(rest) < 2 or any(
        _NUMBER.fullmatch(cell) or cell.count(" ") > 2 for cell in first if cell
    ):
        return False
    columns = [column for column in _columns(first, rest) if column.name]
    return any(column.is_numbers for column in columns) or (
        len(columns) > 1
        and all(c.name[0].isupper() and all(x[0].islower() for x in c.cells) for c in columns)
    )


def _columns(names: list[str], body: Rows) -> list[Column]:
    cells: dict[int, list[str]] = {}
    for row in body[:_SAMPLE]:
        for index, cell in enumerate(row):
            if cell:
                cells.setdefault(index, []).append(cell)
    return [Column(i, _cell(names, i), cells[i]) for i in sorted(cells)]


def _cell(row: list[str], index: int) -> str:
    return row[index] if 0 <= index < len(row) else ""


def _choose(reading: Reading, columns: list[Column], has_header: bool) -> tuple[int, int]:
    """The word column and the clue column, saying so wherever they are a guess."""
    chosen_word, chosen_clue = reading.choices.word_column, reading.choices.clue_column
    if chosen_word == EVERY_COLUMN or not columns:
        return EVERY_COLUMN, NO_COLUMN
    free = [column for column in columns if column.index != chosen_clue] or columns
    useful = [c for c in free if c.role is not Role.OTHER and (c.role or not c.is_labels)]
    useful = useful or [column for column in free if not column.is_numbers] or free
    word = next((c for c in columns if c.index == chosen_word), None)
    if chosen_word is not None and word is None:
        return chosen_word, NO_COLUMN
    if word is None and chosen_clue in (None, NO_COLUMN) and _all_hold_words(useful, columns):
        reading.assume(tr("Every column was read as words, with no clues."))
        return EVERY_COLUMN, NO_COLUMN
    word = word or _word_column(useful)
    others = [column for column in useful if column is not word]
    clue = _clue_column(others)
    if chosen_clue is not None:
        return word.index, chosen_clue
    is_named = word.role is Role.WORD and (clue is None or clue.role is Role.CLUE)
    if chosen_word is None and not is_named and (others or (has_header and len(columns) > 1)):
        reading.assume(
            tr(
                "The words were taken from {words} and the clues from {clues}.",
                words=word.label,
                clues=clue.label,
            )
            if clue
            else tr("The words were taken from {words}, with no clues.", words=word.label)
        )
    elif unused := [column.label for column in columns if column not in (word, clue)]:
        reading.warn(tr("These columns were not used: {names}.", names=", ".join(unused)))
    return word.index, clue.index if clue else NO_COLUMN


def _all_hold_words(useful: list[Column], columns: list[Column]) -> bool:
    if len(useful) < 2:
        return False
    if all(c.role is Role.WORD or wording.is_numbered_heading(c.name) for c in useful):
        return True
    if any(column.role for column in useful):
        return False
    numbered = sum(all(map(MARKER.match, column.cells)) for column in useful) > 1
    counted = [c.index + 1 for c in columns if c.is_numbers] == [c.index for c in useful]
    stacked = all("\n" in column.cells[0] for column in useful)
    one_script = len({max(column.cells[0]) > "\u036f" for column in useful}) == 1
    short = one_script and all(column.wordiness < 1.7 for column in useful)
    is_one_row = len(useful[0].cells) < 2 and not useful[0].name
    return numbered or counted or stacked or (short and (len(useful) > 2 or is_one_row))


def _word_column(columns: list[Column]) -> Column:
    for role in (Role.WORD, Role.MAYBE_WORD, Role.LANGUAGE):
        if named := next((column for column in columns if column.role is role), None):
            return named
    unnamed = [column for column in columns if column.role is None] or columns
    first = unnamed[0]
    full = [column for column in unnamed if 2 * len(column.cells) > len(first.cells)]
    shortest = min(full, key=lambda column: column.wordiness)
    return (
        shortest if first.wordiness > 2 * shortest.wordiness and shortest.wordiness < 1.7 else first
    )


def _clue_column(columns: list[Column]) -> Column | None:
    for role in (Role.CLUE, Role.LANGUAGE, Role.MAYBE_CLUE):
        if named := next((column for column in columns if column.role is role), None):
            return named
    wordy = [column for column in columns if column.wordiness >= 1.7]
    return next(iter(wordy or columns), None)


def _is_comment(row: list[str]) -> bool:
    return bool(row) and bool(re.match(r"#(?!\d)|//", row[0]))


def _is_bare_word(text: str, following: list[str]) -> bool:
    """Above the first full row, a word that lacks its clue rather than a title."""
    full = [cell for cell in following if cell]
    return bool(full) and text[0].islower() and " " not in text and not wording.is_list_name(text)


def _heading(reading: Reading, text: str) -> None:
    reading.skip(text, reason(Kind.COMMENT if _is_comment([text]) else Kind.HEADING))
    reading.begin_section(text.strip("#/: "))


def _is_heading(row: list[str]) -> bool:
    filled = [cell for cell in row if cell]
    if len(filled) != 1:
        return _is_comment(row)
    text = filled[0]
    named = wording.is_numbered_heading(text) or (
        text[0].isupper() and wording.speaks_of_words(text)
    )
    return named or text.endswith(":") or _is_comment(row)


def _is_total(row: list[str]) -> bool:
    label, *rest = [cell for cell in row if cell]
    is_sums = bool(rest) and all(map(_NUMBER.fullmatch, rest))
    return label.rstrip(":") in ("Total", "TOTAL") and is_sums


def _read_every_cell(reading: Reading, rows: Rows, columns: list[Column]) -> None:
    numbers = {column.index for column in columns if column.is_numbers}
    if len(numbers) == len(columns):
        numbers = set()
    if all(column.name for column in columns if column.index not in numbers):
        for column in columns:
            if column.index not in numbers:
                reading.begin_section(column.name)
                for row in rows:
                    _add_cell(reading, _cell(row, column.index))
        return
    for row in rows:
        if _is_heading(row):
            _heading(reading, " ".join(row))
            continue
        for index, cell in enumerate(row):
            if index == 0 and wording.is_numbered_heading(cell):
                _heading(reading, cell)
            elif index not in numbers:
                _add_cell(reading, cell)


def _add_cell(reading: Reading, cell: str, clue: str = "") -> None:
    for text in [cell] if clue else re.split(r"\n|[,;](?![^()]{0,80}\))", cell):
        add_item(reading, text.strip(), clue)


def _read_pairs(
    reading: Reading, rows: Rows, names: list[str], word: int, clue: int, spills: bool
) -> None:
    """With `spills`, cells after the clue are the rest of it, cut off at an unquoted comma."""
    division = next((i for i, name in enumerate(names) if wording.is_division(name)), -1)
    section = ""
    for row in rows:
        text = _cell(row, word)
        if not any(row):
            continue
        if _is_heading(row):
            _heading(reading, " ".join(row).strip())
        elif row == names:
            reading.skip(", ".join(row), tr("column names"))
        elif row is rows[-1] and _is_total(row):
            reading.skip(" ".join(row), tr("a total"))
        elif not text:
            reading.skip(" ".join(row), tr("nothing in the word column"))
        else:
            if division != word and _cell(row, division) not in ("", section):
                section = row[division]
                reading.begin_section(f"{names[division]} {section}")
            rest = [cell for cell in row[clue:] if cell] if spills else [_cell(row, clue)]
            _add_cell(reading, text, unshield(", ".join(rest)))
