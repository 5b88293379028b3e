"""Rows of cells as a table: which row names its columns, and what each column holds."""

import re
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby

from wordsearch_engine.importers.lists import weights, wording
from wordsearch_engine.importers.lists.cuts import Cut
from wordsearch_engine.importers.lists.shapes import is_english, is_latin, mean, share, wordiness
from wordsearch_engine.importers.lists.source import NUMBER, Row, Source
from wordsearch_engine.importers.lists.weights import Features
from wordsearch_engine.importers.lists.wording import Role

_HEADER_WITHIN = 12
_SAMPLE = 60
_CODE = (
    r"\S+\.(?i:jpe?g|png|gif|svg|webp|mp[34]|wav|ogg|m4a|pdf)|https?:\S+|/.+/|\[.+\]|"
    r"[\w-]*\d[\w-]*(?:[+.]+\d+)*|.*[ˈˌəɪʊː].*|\S+::\S+|der|die|das|el|la|le|de|het"
)
_LETTERED = re.compile(r"(Column )?[A-Z]")
_WITHOUT_COLUMNS = ("whole lines", "runs", "spaces")


@dataclass(eq=False)
class Column:
    index: int
    name: str
    cells: list[str]
    """A sample of those that are filled."""

    @cached_property
    def role(self) -> Role | None:
        return wording.column_role(self.name) if self.name else None

    @cached_property
    def is_numbers(self) -> bool:
        return share(self.cells, NUMBER.fullmatch) >= 0.8

    @cached_property
    def is_codes(self) -> bool:
        """Numbers, parts of speech, articles, file names or phonetics: neither words nor clues."""
        if self.is_numbers or share(self.cells, partial(re.fullmatch, _CODE)) >= 0.8:
            return True
        is_distinct = len(set(self.cells)) == len(self.cells)
        is_grammar_list = is_distinct and (self.index == 0 or len(self.cells) == 1)
        bare = [cell.strip("()[]") for cell in self.cells]
        return not is_grammar_list and share(bare, wording.is_part_of_speech) >= 0.8

    @cached_property
    def repeats(self) -> bool:
        return len(self.cells) > 3 and 2 * len(set(self.cells)) <= len(self.cells)

    @cached_property
    def is_grouped(self) -> bool:
        return self.repeats and len(list(groupby(self.cells))) == len(set(self.cells))

    @cached_property
    def wordiness(self) -> float:
        return wordiness(self.cells)

    @cached_property
    def latin(self) -> float:
        return share(self.cells, is_latin)

    @cached_property
    def english(self) -> float:
        return share(self.cells[:20], is_english)


class Table:
    def __init__(self, cut: Cut, source: Source, has_header: bool | None) -> None:
        self.cut, self.source, self.rows = cut, source, cut.rows(source)
        self.header: Row | None = None
        self.is_header_sure = True
        wide = [row for row in self.rows[:_HEADER_WITHIN] if row.is_divided and not row.lead]
        self.first = wide[0] if wide else self.rows[0] if self.rows else None
        """The row that would name the columns, if any did."""
        if wide and cut.names is None and cut.kind not in _WITHOUT_COLUMNS:
            named = [
                x for x in wide if x is wide[0] or any(map(wording.column_role, x.filled[:30]))
            ]
            scores = {row: weights.weigh(self._header_features(row)) for row in named}
            best = max(named, key=scores.__getitem__)
            self.first = best if scores[best] > 0 else wide[0]
            self.is_header_sure = has_header is not None or abs(scores[self.first]) >= 1
            if has_header or (has_header is None and scores[best] > 0):
                self.header = self.first
        self.names = self.header.cells if self.header else cut.names or []
        self.body = self._below(self.header)
        self.columns = _columns(self.names, self.body)
        self.width = max((column.index + 1 for column in self.columns), default=0)

    @cached_property
    def texts(self) -> list[Column]:
        """The columns that may hold words or clues."""
        return [column for column in self.columns if not column.is_codes]

    @cached_property
    def has_grammar(self) -> bool:
        """A column of parts of speech or the like, which shows that its columns are meant."""
        return any(column.is_codes and not column.is_numbers for column in self.columns)

    def _below(self, header: Row | None) -> list[Row]:
        """A sample. Where most rows are divided, the others are headings or remarks."""
        rows = [x for x in self.rows[: 2 * _SAMPLE] if not header or x.line > header.line]
        rows = [row for row in rows if not row.lead.startswith("#")] or rows
        wide = [row for row in rows if row.is_divided]
        return (wide if 2 * len(wide) >= len(rows) else rows)[:_SAMPLE]

    def _header_features(self, row: Row) -> Features:
        body = self._below(row)
        columns = [column for column in _columns(row.cells[:30], body) if column.name]
        names = row.filled[:30]
        is_first = not any(x.is_divided for x in self.rows[: self.rows.index(row)])
        is_widest = _is_widest(row, self.rows)
        exact = {wording.column_role(name, exact=True) for name in names}
        texts = [column for column in columns if not column.is_numbers]
        return {
            "header": 1,
            "header: not the first": not is_first,
            "header: wider than those above": not is_first and is_widest,
            "header: familiar names": share(names, wording.column_role),
            "header: names the words": bool(exact & {Role.WORD, Role.CLUE, Role.LANGUAGE}),
            "header: only familiar names": None not in exact,
            "header: so are the cells below": mean(
                [share(column.cells[:2], wording.column_role) for column in columns]
            ),
            "header: numbered": share(names, _is_numbered) > 0.7,
            "header: letters": share(names, _LETTERED.fullmatch) == 1
            and all(len(c.cells[0]) > 1 for c in columns),
            "header: a name recurs": (is_first or len(names) > 2)
            and any(names.count(x) > 1 for x in names if wording.column_role(x)),
            "header: languages in the list": not is_first
            and exact == {Role.LANGUAGE}
            and not is_widest,
            "header: titles over pairs": 2 * len(row.filled) <= len(body[0].filled) if body else 0,
            "header: over codes": any(_stands_over_codes(column) for column in columns),
            "header: capitals": bool(texts) and all(map(_has_own_capitals, texts)),
            "header: another script": any(map(_is_in_other_script, columns)),
            "header: another language": any(map(_is_foreign_over_english, texts)),
            "header: ruled": row.is_ruled and share(body, lambda x: x.is_ruled) < 0.5,
            "header: like a meaning": any(map(_is_no_name, names)),
            "header: typed": self.cut.kind not in ("cells", "gaps"),
        }


def _is_widest(row: Row, rows: list[Row]) -> bool:
    return all(len(above.filled) < len(row.filled) for above in rows[: rows.index(row)])


def _is_numbered(name: str) -> bool:
    return wording.is_numbered_heading(name) or bool(re.fullmatch(r"[A-Z][^\W\d]+ ?\d\d?", name))


def _stands_over_codes(column: Column) -> bool:
    return column.is_codes and not Column(1, "", [column.name]).is_codes and len(column.cells) > 1


def _has_own_capitals(column: Column) -> bool:
    if column.name.isupper() and len(column.name) > 1:
        return share(column.cells, str.isupper) < 0.2
    is_brief = column.name.count(" ") < 3 and len(column.cells) + column.index > 1
    return is_brief and column.name[0].isupper() and share(column.cells, _is_small) >= 0.7


def _is_small(text: str) -> bool:
    return text[0].islower()


def _is_in_other_script(column: Column) -> bool:
    return len(column.cells) > 3 and column.latin == (not is_latin(column.name))


def _is_foreign_over_english(column: Column) -> bool:
    is_english_below = len(column.cells) > 3 and column.english == 1
    return is_english_below and column.name.isalpha() and not is_english(column.name)


def _is_no_name(text: str) -> bool:
    is_meaning = re.match(r"(an?|the|to) (?!words?$)", text, re.IGNORECASE) and not text.istitle()
    return bool(is_meaning) or text.count(" ") > 4 or (text.endswith(".") and " " in text)


def _columns(names: list[str], body: list[Row]) -> list[Column]:
    cells: dict[int, list[str]] = {}
    for row in body:
        for index, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(index, []).append(cell)
    return [Column(i, names[i] if i < len(names) else "", cells[i]) for i in sorted(cells)]
