"""What can be seen of a row: its own signs, its place, and how it differs from the others."""

import re
from collections import Counter
from itertools import pairwise

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import unwrap
from wordsearch_engine.importers.lists.shapes import (
    is_english,
    is_latin,
    is_run,
    is_running_text,
    is_sentence,
    pair_of,
    share,
)
from wordsearch_engine.importers.lists.source import NUMBER, Row
from wordsearch_engine.importers.lists.table import Table
from wordsearch_engine.importers.lists.weights import Features
from wordsearch_engine.library.dictionary import CALENDAR

_SAMPLE = 300
_LONGEST_SIGN_OFF = 16
_ALSO_WORDS = ("word", "spelling")
_DECORATED = re.compile(r"\[[^\]\[,]+\]|([=~-]{2,})[^=~]+\1|\*\*[^*]+\*\*")
_COUNTED = re.compile(r"([^\d,:]{1,20}?) ?(\d{1,3})\w?")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"(?i)(\w+,? )?(\d\d?\w{{0,2}} )?{_MONTH}( \d\d?\w{{0,2}})?,? 20\d\d")
_CROSS_REFERENCE = re.compile(r"\[[^\[\]]+\]\(#\S*\)|\[(\^\w+|comment|//)\]: .*")
_SIGNATURE = re.compile(r"-+ ?(Original|Forwarded) [Mm]essage.*|On .+ wrote:|--|.{0,12}©.*")


class Page:
    """What is usual among a table's rows, against which each is seen."""

    def __init__(self, table: Table) -> None:
        self.table, self.rows = table, table.rows
        top = self.rows[:_SAMPLE]
        self.sign_off, self.greeting = _frame(self.rows)
        gaps = [index for index, row in enumerate(top) if row.after_gap]
        is_brief = len(gaps) > 2 and len(self.rows) - gaps[-1] < 4
        self.last_lines = gaps[-1] if is_brief else len(self.rows)
        listed = [x for x in top[self.greeting + 1 : self.sign_off] if not is_titled(x)]
        usual = (listed[1:] if listed[:1] == top[:1] else listed) or top
        self.marked = share(listed, lambda x: x.is_marked) >= 0.5
        self.divided = share(usual, lambda x: x.is_divided)
        self.lower = share(usual, lambda x: _first(x)[:1].islower()) > 0.5
        self.upper = share(usual, lambda x: _first(x).isupper()) > 0.4
        self.shouts = not self.upper and _first(top[0]).isupper()
        self.wordy = share(usual, lambda x: " " in _first(x)) > 0.4
        self.sentences = share(usual, lambda x: is_said(_first(x))) > 0.4 + self.divided
        self.spaced = share(usual, lambda x: x.after_gap) > 0.7
        self.numbers = share(usual, lambda x: re.search(r"\d", _first(x))) > 0.3
        divided = [row for row in usual if row.is_divided]
        self.latin = share(divided or usual, lambda x: is_latin(_first(x)))
        self.are_all_runs = len(top) > 2 and all(len(x.cells) > 2 for x in top[:-1])
        self.titles = sum(map(is_titled, top))
        rare = (c for c in table.columns if 5 * len(c.cells) < len(table.body) and not c.name)
        self.rare_columns = [column.index for column in rare][:30]
        self.sayings = share(usual, lambda x: is_running_text(_first(x))) > 0.5 and len(usual) > 3
        self.width = max(len(row.typed) for row in top)
        self.counts = Counter(row.text for row in top)
        self.labels = _labels([x for x in top if not (table.header and _is_like(x, table.header))])
        self.series = _series(top)
        self._seen: dict[int, Features] = {}

    def features(self, index: int) -> Features:
        if index not in self._seen:
            row = self.rows[index]
            above = self.rows[index - 1] if index else None
            below = self.rows[index + 1 : index + 3]
            found = self._signs(row, index) | self._looks(row) | self._place(row, above, below)
            found |= _wrapping(row, above, self.width) if above else {}
            self._seen[index] = {name: value for name, value in found.items() if value}
        return self._seen[index]

    def _signs(self, row: Row, index: int) -> Features:
        text, header = row.text, self.table.header
        is_hashed = row.lead.startswith("#")
        is_comment = row.lead == "/" or (is_hashed and not _may_be_title(text))
        in_letter = self.greeting >= 0 and not row.is_marked
        return {
            "row": 1,
            "hash": is_hashed and not is_comment,
            "comment": is_comment,
            "marked": row.is_marked,
            "divided": row.is_divided,
            "colon at the end": text.rstrip("*").endswith((":", "：")),
            "decorated": not row.is_divided and bool(_DECORATED.fullmatch(text)) and not self.upper,
            "underlined": row.is_ruled and not row.is_divided,
            "lesson number": wording.is_numbered_heading(_first(row))
            or bool(_DATE.fullmatch(text)),
            "in a series": text in self.series,
            "speaks of words": _speaks_of_words(row),
            "names the list": not index and self._names_list(text),
            "names the column": not index and self._names_lone_column(text),
            "too long for a title": text.count(" ") > 7,
            "form": wording.is_blank_to_fill(text) or bool(_SIGNATURE.fullmatch(row.typed)),
            "cross-reference": bool(_CROSS_REFERENCE.fullmatch(text)),
            "field": wording.is_field(text)
            and (self.divided < 0.6 or self.marked != row.is_marked),
            "label": _label(row) in self.labels,
            "letter": index <= self.greeting or index >= self.sign_off,
            "end of a letter": in_letter and index >= self.last_lines and not row.is_divided,
            "chat": in_letter and not is_run(text) and (text.count(" ") > 3 or is_said(text)),
            "above the header": header is not None and row.line < header.line,
            "header again": header is not None and row is not header and _is_like(row, header),
            "number alone": bool(NUMBER.fullmatch(text)) and not self.numbers,
            "total": row.cell(0).lower() == "total" and bool(NUMBER.fullmatch(row.cell(1) or "x")),
        }

    def _names_list(self, text: str) -> bool:
        is_like_the_rest = text.islower() or not self.lower
        return wording.is_list_name(text) and not (text.lower() in _ALSO_WORDS and is_like_the_rest)

    def _names_lone_column(self, text: str) -> bool:
        is_named = wording.column_role(text, exact=True) is not None
        return self.table.source.expects_header and is_named and len(self.rows) > 1

    def _looks(self, row: Row) -> Features:
        first = _first(row)
        is_capital = first[:1].isupper() and not row.is_marked and first.lower() not in CALENDAR
        is_alone = not row.is_divided
        return {
            "capital among small": is_capital and self.lower and is_alone and len(first) > 1,
            "capitals": first.isupper() and len(first) > 3 and self.shouts and is_alone,
            "phrase among words": " " in first and not self.wordy and not row.is_marked,
            "name with a number": bool(_COUNTED.fullmatch(first)) and first not in self.series,
            "unmarked among marked": self.marked and not row.lead,
            "sentence among words": is_alone and is_said(first) and not self.sentences,
            "recurs": is_capital and is_alone and self.lower and self.counts[row.text] > 1,
            "small letter": first[:1].islower(),
        }

    def _place(self, row: Row, above: Row | None, below: list[Row]) -> Features:
        is_beside_divided = any(x and x.is_divided for x in (above, *below[:1]))
        is_odd = is_beside_divided and self.divided >= 0.4 and not row.is_divided
        among = {"undivided among divided": is_odd}
        if not below:
            return {"last": 1, **among}
        is_set_off = row.after_gap and not self.spaced
        is_inner = all(x.is_marked and x.indent > row.indent for x in below)
        is_second = above is not None and is_titled(above)
        initial = _first(below[0])[:1].upper()
        return {
            **among,
            "top": above is None,
            "one word under the only title": " " not in row.text and self.titles < 2 and is_second,
            "the only capital, on top": above is None and self._is_only_capital(row),
            "one word like those below": above is None and _is_like_those(row, below),
            "a plural over singulars": above is None and self._is_only_plural(row),
            "a lesson begins below": not row.after_gap and self._ends_lesson(above, below[0]),
            "leads a group": is_set_off and above is not None and not below[0].after_gap,
            "stands alone": is_set_off and below[0].after_gap and not row.is_marked,
            "one of several leaders": is_set_off and self._groups_are_led(),
            "parent": is_inner and len(below) > 1 and not row.is_divided,
            "list begins below": not row.lead and below[0].is_marked and not _is_marked(above),
            "initial": row.text == initial != below[0].text and self._has_initials(),
        }

    def _is_only_capital(self, row: Row) -> bool:
        capitals = [x for x in self.rows[:_SAMPLE] if x.text[:1].isupper()]
        is_name = _first(row).lower() in CALENDAR or row.is_divided or bool(row.lead)
        is_common = " " in row.text or is_english(row.text)
        return capitals == [row] and self.lower and is_common and not is_name

    def _is_only_plural(self, row: Row) -> bool:
        is_set_off = self.rows[1].after_gap or self._is_only_capital(row)
        is_title = is_set_off and row.text.istitle() and _is_plural(row.text)
        return is_title and share(self.rows[1:_SAMPLE], lambda x: _is_plural(x.text)) < 0.3

    def _ends_lesson(self, above: Row | None, below: Row) -> bool:
        return above is not None and self.titles > 1 and is_titled(below) and not is_titled(above)

    def _groups_are_led(self) -> bool:
        leaders = [row for row in self.rows[:_SAMPLE] if row.after_gap]
        return self.lower and len(leaders) > 1 and all(x.text[:1].isupper() for x in leaders)

    def _has_initials(self) -> bool:
        return any(len(text) == 1 and text.isupper() and text not in "AI" for text in self.counts)


def _first(row: Row) -> str:
    return next(filter(None, row.cells), "").lstrip("*_").rstrip(",")


def _is_marked(row: Row | None) -> bool:
    return row is not None and row.is_marked


def _is_like_those(row: Row, below: list[Row]) -> bool:
    return row.text.isalpha() and below[0].after_gap and all(x.look == row.look for x in below)


def _is_plural(text: str) -> bool:
    return text.isalpha() and text.endswith("s") and is_english(text[:-1])


def is_titled(row: Row) -> bool:
    return row.lead.startswith("#") or wording.is_numbered_heading(row.text)


def _may_be_title(text: str) -> bool:
    return text.count(" ") < 7 and not text[:1].islower()


def is_said(text: str) -> bool:
    text = text.strip('"“”')
    return is_sentence(text) or bool(re.search(r" .*[a-z]{2}[.!]$", text[-200:]))


def _speaks_of_words(row: Row) -> bool:
    """Such as "Long a words", but not "word order"."""
    text = row.filled[0] if row.is_divided and pair_of(row.text) else row.text
    is_title = not text.islower() or text.endswith(" words")
    return is_title and wording.speaks_of_words(text)


def _is_like(row: Row, header: Row) -> bool:
    names = row.filled
    is_named = len(names) > 1 and all(wording.column_role(x, exact=True) for x in names)
    is_named = is_named and not set(names).isdisjoint(header.filled)
    return names == header.filled or is_named or (row.is_ruled and header.is_ruled)


def _label(row: Row) -> str:
    sides = row.filled if len(row.filled) == 2 else pair_of(row.text)
    return unwrap(sides[0]).lower().rstrip("0123456789 ") if sides else ""


def _labels(rows: list[Row]) -> set[str]:
    """What stands before the sign on card after card, such as "Example", is no word."""
    names = list(map(_label, rows))
    counts = Counter(filter(None, names))
    senses = {name for name, below in pairwise(names) if name == below}
    cards = len(rows) - sum(count for count in counts.values() if count > 1)
    named = {name for name in counts if wording.column_role(name) and name not in senses}
    regular = {x for x in counts.keys() - senses if cards > 1 and 2 * counts[x] > cards + 1}
    are_usual = any(counts[name] > max(1, len(rows) / 10) for name in named)
    return named | regular if regular or are_usual else set()


def _series(rows: list[Row]) -> set[str]:
    """Such as "Tydzień 1" and "Tydzień 2", each with other lines under it."""
    found = [None if row.lead else _COUNTED.fullmatch(row.text) for row in rows]
    leaders = [x for x, below in pairwise(found) if x and not below and not is_english(x[1])]
    steps = [(a, b) for a, b in pairwise(leaders) if (a[1], int(a[2]) + 1) == (b[1], int(b[2]))]
    return {match[0] for step in steps for match in step}


def _frame(rows: list[Row]) -> tuple[int, int]:
    """Where an e-mail's sign-off begins, and where its greeting stands or else -1."""
    top = rows[:_SAMPLE]
    if share(top, lambda row: row.typed.endswith(",") and not row.after_gap) > 0.4:
        return len(rows), -1
    is_spaced = share(top, lambda row: row.after_gap) > 0.9

    def is_set_off(row: Row, beside: Row) -> bool:
        return (row.typed.endswith((",", "!")) and (beside.after_gap or row.typed[-1] == ",")) or (
            beside.after_gap and not is_spaced
        )

    greets = (wording.is_greeting(x.text) and is_set_off(x, y) for x, y in pairwise(rows[:8]))
    greeting = next((index for index, is_greeting in enumerate(greets) if is_greeting), -1)
    if not all(wording.is_field(x.text) or x.text[0] == "-" for x in rows[: max(greeting, 0)]):
        greeting = -1
    for index in range(max(greeting + 2, len(rows) - _LONGEST_SIGN_OFF, 2), len(rows)):
        row = rows[index]
        is_salute = row.after_gap and re.fullmatch(r"[A-Z][^,]{1,25},", row.typed)
        is_farewell = not row.lead and not pair_of(row.text) and wording.is_farewell(row.text)
        is_closing = is_farewell and (greeting >= 0 or is_set_off(row, row))
        if is_closing or (is_salute and greeting >= 0) or _SIGNATURE.fullmatch(row.typed):
            return index, greeting
    return len(rows), greeting


def _wrapping(row: Row, above: Row, width: int) -> Features:
    """Signs that a row goes on with the meaning above it, or is a note on it."""
    is_lesser = row.text[:1].islower() and above.text[:1].isupper()
    is_cut = len(above.typed) > 30 and above.typed[-1] not in ".!?"
    is_cut &= is_lesser or row.indent > above.indent or not row.is_divided
    last = above.typed.rpartition(" ")[2]
    opening = row.text.partition(" ")[0]
    is_full = 50 < width <= len(above.typed) + len(opening)
    is_inner = row.indent > above.indent or (row.is_marked and not above.lead)
    return {
        "after a gap": row.after_gap,
        "line above is cut": is_cut,
        "line above is short": len(above.typed) < 30,
        "line above is long": is_cut and len(above.typed) > 55,
        "line above is full": is_cut and is_full and opening[:1] != above.text[:1],
        "line above dangles": is_cut and (wording.is_link(last) or last.endswith(",")),
        "indented": row.indent > above.indent and not row.is_marked,
        "inner bullet": is_inner and row.is_marked and above.is_divided and not row.is_divided,
        "begins like the row above": wording.is_link(opening) and above.text.startswith(opening),
        "small under a capital": is_lesser,
    }
