"""A list in columns: where its names stand, and what each column holds."""

import re
from dataclasses import dataclass
from functools import cached_property, partial

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.proposal import Proposal, Rows
from wordsearch_engine.importers.lists.shapes import are_translations, are_unlike, is_latin, share
from wordsearch_engine.importers.lists.wording import Role
from wordsearch_engine.model.translation import tr

NUMBER = re.compile(r"[\W_]*(\d[\d\W]*)?")
_HEADER_WITHIN = 12
_SAMPLE = 300
_RULE = re.compile(r"[-:=+ ]{2,}|```\w*")
_CODE = (
    r"\S+\.(?i:jpe?g|png|gif|svg|webp|mp[34]|wav|ogg|m4a|pdf)|https?:\S+|/.+/|\[.+\]|<img.*|"
    r"[\w-]*\d[\w-]*(?:[+.]+\d+)*|.*[ˈˌəɪʊː].*|\S+::\S+|der|die|das|el|la|le|de|het"
)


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
    def label(self) -> str:
        return self.name or tr("column {number}", number=self.index + 1)

    @cached_property
    def is_numbers(self) -> bool:
        return share(self.cells, NUMBER.fullmatch) >= 0.8

    @cached_property
    def is_codes(self) -> bool:
        """Numbers, parts of speech, articles, file names or phonetics: neither words nor clues."""
        if self.is_numbers or share(self.cells, partial(re.fullmatch, _CODE)) >= 0.8:
            return True
        is_grammar_list = len(set(self.cells)) == len(self.cells) and self.index == 0
        bare = [cell.strip("()") for cell in self.cells]
        return not is_grammar_list and share(bare, wording.is_part_of_speech) >= 0.8

    @property
    def repeats(self) -> bool:
        return len(self.cells) > 3 and 2 * len(set(self.cells)) <= len(self.cells)


def cell_of(row: list[str], index: int) -> str:
    return row[index] if 0 <= index < len(row) else ""


def names_columns(row: list[str]) -> bool:
    """Whether most cells are, to the letter, familiar names, and one is of words or clues."""
    roles = [wording.column_role(cell, exact=True) for cell in row[:50] if cell]
    known = [role for role in roles if role]
    return len(known) > 1 and 2 * len(known) >= len(roles) and set(known) != {Role.OTHER}


def stand_over(names: list[str], cells: list[str]) -> bool:
    """Whether these are the names of those, by their numbers or their capitals."""
    if all(map(wording.is_numbered_heading, names)):
        return True
    if all(map(str.isupper, names)) and len(cells) > 2 and share(cells, str.isupper) < 0.2:
        return True
    return not any(name[0].islower() for name in names) and (
        share(names, lambda name: name[0].isupper()) > 0.8
        and share(cells, lambda cell: cell[0].islower()) >= 0.7
    )


def is_heading(row: list[str]) -> bool:
    """A comment, or a cell alone in its row that is no entry."""
    filled = [cell for cell in row if cell]
    if len(filled) != 1:
        return bool(row) and bool(re.match(r"#+\s|//", row[0]))
    text = filled[0]
    is_about = wording.is_numbered_heading(text) or wording.speaks_of_words(text)
    return (is_about and not text.islower()) or bool(re.match(r"#(?!\d)|//|.*:$", text))


def add_heading(out: Proposal, text: str) -> None:
    is_comment = bool(re.match(r"# ?[a-z]|//|#.{60}", text))
    out.skip(
        text,
        tr("a comment") if is_comment else tr("a heading"),
        is_lost=len(text) > 60 and not is_comment,
    )
    if not is_comment and not text.endswith((".", "!")):
        out.begin_section(text.strip("#: "))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _may_be_name(text: str) -> bool:
    is_meaning = re.match(r"(an?|the|to) (?!words?$)", text, re.IGNORECASE) and not text.istitle()
    return text.count(" ") < 5 and not is_meaning and not NUMBER.fullmatch(text)


def _are_familiar(columns: list[Column]) -> bool:
    """ "A naming word" has a familiar part, but so has "a doing word" below it."""
    if {column.role for column in columns} <= {Role.CLUE, Role.MAYBE_CLUE} and len(columns) == 2:
        return not are_unlike(columns[0].cells, columns[1].cells)  # synonym, similar meaning
    known = [c for c in columns if c.role and not any(map(wording.column_role, c.cells[:3]))]
    is_brief = len(columns) < 9 and all(c.name.count(" ") < 2 or c in known for c in columns)
    exact = {wording.column_role(column.name, exact=True) for column in known}
    return 2 * len(known) > len(columns) or (is_brief and bool(exact & {Role.WORD, Role.CLUE}))


def _look_like_names(columns: list[Column]) -> bool:
    """Unfamiliar names show by their script, by standing over numbers, or by their capitals."""
    if any(map(_is_named_in_other_script, columns)):
        return True
    texts = [column for column in columns if not column.is_numbers]
    if len(texts) < len(columns) or not texts:
        return bool(texts)
    if any(column.name.count(" ") > 2 for column in texts):
        return False
    if len(texts) > 2:
        return stand_over([c.name for c in texts], [cell for c in texts for cell in c.cells])
    return all(len(c.cells) > 1 and stand_over([c.name], c.cells) for c in texts)


def _is_named_in_other_script(column: Column) -> bool:
    is_name_latin = is_latin(column.name)
    return len(column.cells) > 3 and all(is_latin(cell) != is_name_latin for cell in column.cells)


def _without_rules(rows: Rows) -> tuple[Rows, Rows]:
    """The filled rows, and those with dashes under them, as Markdown marks each table's head."""
    kept: Rows = []
    ruled: Rows = []
    for row in filter(any, rows):
        if not _RULE.fullmatch("".join(row)):
            kept.append(row)
        elif kept and len(row) > 1:
            ruled.append(kept[-1])
    is_every_row_boxed = 3 * len(ruled) > len(kept) + 1
    return kept, [] if is_every_row_boxed else ruled


class Table:
    def __init__(self, rows: Rows, has_header: bool | None) -> None:
        self.rows, self.ruled = _without_rules(rows)
        if has_header is False:
            del self.ruled[:1]
        top = self.rows[:_SAMPLE]
        wide = [i for i, row in enumerate(top) if _filled(row) > 1 and not is_heading(row)]
        self.first = wide[0] if wide else 0
        """The first row of several cells, which titles may precede."""
        header = next((i for i in wide if i < _HEADER_WITHIN and self._is_header(i)), None)
        if has_header is not None:
            header = (self.first if header is None else header) if has_header and top else None
        self.names = [] if header is None else self.rows[header]
        self.titles = self.rows[: self.first if header is None else header]
        self.body = self.rows[len(self.titles) + bool(self.names) :]
        self.columns = self._columns(self.names, self.body[:_SAMPLE])

    @cached_property
    def texts(self) -> list[Column]:
        """The columns that may hold words or clues."""
        named = [c for c in self.columns if c.role is not Role.OTHER or c.name[-1].isdecimal()]
        texts = [c for c in named if not c.is_numbers and (c.role or not (c.is_codes or c.repeats))]
        return texts or [column for column in self.columns if not column.is_numbers] or self.columns

    @cached_property
    def is_named(self) -> bool:
        """Whether the names say which columns hold the words or the clues."""
        roles = [column.role for column in self.columns if column.name]
        is_few = len(roles) < 4 or 2 * roles.count(None) <= len(roles) or Role.CLUE in roles
        is_lessons = roles.count(Role.WORD) == len(roles) and len(roles) > 1
        return is_few and bool(set(roles) - {None, Role.OTHER}) and not is_lessons

    @cached_property
    def is_uniform(self) -> bool:
        """Whether all columns look alike, so that none is plainly the clues."""
        first, *rest = (column.cells for column in self.texts[:24])
        return not any(are_unlike(first, cells) or are_unlike(cells, first) for cells in rest)

    @cached_property
    def is_bilingual(self) -> bool:
        first, *rest = (column.cells for column in self.texts[:2])
        return any(are_translations(first, cells) for cells in rest)

    @cached_property
    def is_even(self) -> bool:
        return share(self.body, lambda row: len(row) == len(self.body[0])) >= 0.8

    def read_top(self, out: Proposal) -> None:
        for row in self.titles:
            add_heading(out, " ".join(row).strip())
        if self.names:
            out.skip(", ".join(filter(None, self.names)), tr("column names"))

    def _is_header(self, index: int) -> bool:
        """A header differs from the rows under it; familiar names alone do not make one."""
        row, below = self.rows[index], self.rows[index + 1 : index + 30]
        if names_columns(row):
            return self._is_clear_header(index)
        columns = [column for column in self._columns(row, below) if column.name]
        if index != self.first or not all(_may_be_name(column.name) for column in columns):
            return False
        is_marked = row in self.ruled[:1] or (row in below[1:] and bool(index))
        return is_marked or _are_familiar(columns) or _look_like_names(columns)

    def _is_clear_header(self, index: int) -> bool:
        """A list of grammar terms has familiar names in every row."""
        row, *below = self.rows[index : index + 2]
        if below and below[0] != row and names_columns(below[0]):
            return False
        is_widest = all(_filled(above) < _filled(row) for above in self.rows[:index])
        return is_widest or {Role.WORD, Role.CLUE} <= set(map(wording.column_role, row))

    @staticmethod
    def _columns(names: list[str], body: Rows) -> list[Column]:
        cells: dict[int, list[str]] = {}
        for row in body:
            for index, cell in enumerate([] if is_heading(row) else row):
                if cell:
                    cells.setdefault(index, []).append(cell)
        return [Column(i, cell_of(names, i), cells[i]) for i in sorted(cells)]
