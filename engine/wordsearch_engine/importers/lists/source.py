"""One part of a file, such as a sheet or a run of paragraphs, and its rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from wordsearch_engine.importers.lists.entries import BULLETS, MARKER, with_verbs_joined
from wordsearch_engine.importers.lists.markup import BREAK, without_html
from wordsearch_engine.importers.lists.shapes import is_latin

Cells = list[list[str]]
NUMBER = re.compile(r"[\W_]*(\d[\d\W]*)?")
_RULE = re.compile(r"[-:=+~_*|\s]{3,}|```\w*")
_HASHES = re.compile(r"#+(?!\d)\s*|//\s*|/\*")
_LOOSE_MARKER = re.compile(r"(\s*)(?:(\d{1,4})(?: +|-)(?=\D)|\(?([a-zA-Z])[.)]\s+)")
_DASH_AT_BOLD = r"(?<=\w)(?: ?[-–—] ?\*\*|\*\* ?[-–—]) ?(?=\w[^*\n]*(?:\n|$))"
_TABBED_MARKER = re.compile(rf"(?<![^\t\n])(\(?\d{{1,4}}[.)]|[-*o{BULLETS}])\t")


@dataclass(slots=True, eq=False)
class Row:
    line: int
    typed: str
    text: str
    """Without its lead. Of a card of several lines, the first."""
    cells: list[str]
    lead: str
    """"#" or "##" for a heading or a comment, "1" for a number, or the bullet."""
    indent: int
    after_gap: bool
    is_ruled: bool = False
    """A line is drawn under it."""
    span: int = 1
    """How many lines it takes."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_marked(self) -> bool:
        return bool(self.lead) and self.lead[0] not in "#/"

    @property
    def is_divided(self) -> bool:
        return len(self.cells) - self.cells.count("") > 1

    @property
    def look(self) -> str:
        """The same for rows that a person would call alike."""
        first = next(filter(None, self.cells), "").lstrip("*_")
        case = "A" if first.isupper() else "Aa" if first[:1].isupper() else "a"
        length = min((first.count(" ") + 2) // 3, 2)
        end = self.text[-1:] if self.text.endswith((":", ".")) and not self.is_divided else ""
        signs = self.is_divided, is_latin(first), first[-1:].isdecimal(), bool(self.indent)
        return f"{self.lead}{case}{length}{end}{signs}"

    def cell(self, index: int) -> str:
        return self.cells[index] if 0 <= index < len(self.cells) else ""


def rows_of(records: Iterable[tuple[str, list[str]]]) -> list[Row]:
    """From each record as it was typed and as cells. Empty ones and rules only leave a trace."""
    rows: list[Row] = []
    line, after_gap = 0, True
    for typed, cells in records:
        span = typed.count("\n") + 1
        is_empty = not any(cells)
        if not is_empty and not _RULE.fullmatch(typed.strip()):
            rows.append(_row(line, typed, cells, after_gap, span))
            after_gap = False
        elif is_empty or after_gap:
            after_gap = True
        else:
            rows[-1].is_ruled = "`" not in typed
        line += span
    return rows


def _row(line: int, typed: str, cells: list[str], after_gap: bool, span: int) -> Row:
    if typed.isalpha():
        return Row(line, typed, typed, cells, "", 0, after_gap)
    cells = [re.sub(rf"\s*[{BREAK}\n]\s*", "\n", cell) for cell in cells]
    filled = [cell for cell in cells if cell]
    text, lead = filled[0] if len(filled) == 1 else typed.strip(), ""
    if marker := MARKER.match(text) or _HASHES.match(text):
        text, sign = text[marker.end() :], marker[0].strip()
        lead = "1" if any(map(str.isdecimal, sign)) else sign if sign[0] == "#" else sign[0]
        cells[0] = cells[0].removeprefix(sign).lstrip()
    indent = len(typed) - len(typed.lstrip())
    return Row(line, typed.strip(), text, cells, lead, indent, after_gap, span=span)


@dataclass(frozen=True)
class Source:
    texts: list[str] = field(default_factory=list)
    """Its lines, unless it is plainly a table."""
    cells: Cells = field(default_factory=list)
    names: list[str] | None = None
    """Of the columns, where the format leaves no doubt whether they have any."""
    name: str = ""
    expects_header: bool = False
    """It comes from a spreadsheet, where even a lone column tends to have a name."""
    holds_cards: bool = False
    """It comes from a flash card program, so each row is one word and its meaning."""

    @staticmethod
    def of_text(text: str, name: str = "", expects_header: bool = False) -> "Source":
        has_sounds = "[sound:" in text
        text = without_html(text).strip("\n")
        text = re.sub(_DASH_AT_BOLD, "** – ", text) if "**" in text else text
        text = _TABBED_MARKER.sub(r"\1 ", text) if "\t" in text else text
        lines = text.split("\n" if "\n" in text else _card_separator(text))
        if all(line.startswith(">") for line in lines):
            lines = [line[1:].removeprefix(" ") for line in lines]  # A forwarded e-mail.
        if "|" in text:
            lines = [with_verbs_joined(line, count=1) for line in lines]
        return Source(_with_plain_markers(lines), [], None, name, expects_header, has_sounds)

    @staticmethod
    def of_cells(rows: Cells, name: str = "") -> "Source":
        """A lone column, numbered or not, is read as lines."""
        if any(sum(not NUMBER.fullmatch(x) for x in row) > 1 for row in rows) or any(
            row[0] and not NUMBER.fullmatch(row[0]) and any(row[1:]) for row in rows[1:] if row
        ):
            return Source(cells=rows, name=name)
        cells = [max(row, key=lambda x: (not NUMBER.fullmatch(x), x), default="") for row in rows]
        return Source("\n".join(cells).split("\n"), name=name, expects_header=True)

    def start(self, lines: int) -> "Source":
        """Enough of it to choose a reading by, with no quoted cell cut in two."""
        texts = self.texts[:lines]
        if "".join(texts).count('"') % 2:
            closing = (n for n, x in enumerate(self.texts[lines : 2 * lines]) if x.count('"') % 2)
            texts = self.texts[: lines + next(closing, -1) + 1]
        return replace(self, texts=texts, cells=self.cells[:lines])


def _card_separator(line: str) -> str:
    """Cards exported on one line have one sign within each and another between them."""
    for pattern in (r"[^\w\s]{2,}", r"[,:=;\t](?! )"):
        signs = re.findall(pattern, line)
        if len(signs) > 4 and len(set(signs)) == 2 and signs[2:] == signs[:-2]:
            return str(signs[1])
    return "\n"


def _with_plain_markers(lines: list[str]) -> list[str]:
    """ "1 cat", "a) cat" and "-cat" are markers only in company: "7 Up" and "E. coli" are not."""
    top = [line for line in lines[:300] if line.strip()]
    found = list(filter(None, map(_LOOSE_MARKER.match, top)))
    ranks = [int(match[2]) if match[2] else ord(match[3]) for match in found]
    steps = sum(after == before + 1 for before, after in pairwise(ranks))
    if steps and 2 * steps >= len(found):
        return [f"{m[1]}• {x[m.end() :]}" if (m := _LOOSE_MARKER.match(x)) else x for x in lines]
    dashed = sum(bool(re.match(r"[-*·] ?[^\W\d][^*]*$", line)) for line in top)
    if dashed > 1 and dashed >= 0.7 * len(top):
        return [re.sub(r"^([-*·])(?=[^\W\d])", r"\1 ", line) for line in lines]
    return lines
