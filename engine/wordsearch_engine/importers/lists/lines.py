"""One line of a typed list: its marker, its two sides, and what its own signs make of it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from wordsearch_engine.importers.lists.entries import MARKER, unwrap
from wordsearch_engine.importers.lists.proposal import Proposal
from wordsearch_engine.importers.lists.shapes import (
    is_run,
    pair_of,
)
from wordsearch_engine.model.translation import tr

_BLANK_TO_FILL = re.compile(
    r"(name|date|class|nombre|fecha|nom|datum|klasse|score|\w* ?signature)\s*:?\s*(_|\.{3})", re.I
)
FIELD = re.compile(
    r"(name|date|class|teacher|due|test|from|to|cc|sent|subject|(spelling )?(rule|pattern|focus))"
    r"( date)?:",
    re.IGNORECASE,
)
_LEAD = re.compile(r"\s*(?:#+|>|\*\*|[-*+•:]|\d+(?=[.)]))?")
_LOOSE_MARKER = re.compile(r"(\d{1,4})(?:\s+|-)(?=\D)|\(?([a-zA-Z])[.)]\s+")


class Kind(Enum):
    ITEM = auto()
    HEADING = auto()
    SUBHEADING = auto()
    COMMENT = auto()
    REMARK = auto()
    NOTE = auto()
    FRAME = auto()
    """A letter's greeting and sign-off or a worksheet's "Name:", which nobody will miss."""


@dataclass(slots=True, eq=False)
class Line:
    typed: str
    text: str
    """Without its number or bullet."""
    after_gap: bool
    kind: Kind = Kind.ITEM
    is_marked: bool = False
    pair: tuple[str, str] | None = None

    @property
    def is_divided(self) -> bool:
        return self.pair is not None or (not self.text.isalpha() and is_run(self.text))

    @property
    def is_capitalised(self) -> bool:
        return not self.is_marked and self.text.lstrip("*_")[:1].isupper()

    @property
    def indent(self) -> int:
        return len(self.typed) - len(self.typed.lstrip())

    @property
    def lead(self) -> str:
        """How it begins: its indent and its kind of marker."""
        match = _LEAD.match(self.typed)
        lead = match[0] if match else ""
        return lead.rstrip("0123456789") + "1" if lead[-1:].isdecimal() else lead

    def set_aside(self, out: Proposal) -> None:
        if not any(map(str.isalnum, self.text)):
            out.skip(self.typed, tr("no letters"))
        elif self.kind in (Kind.REMARK, Kind.FRAME):
            out.skip(self.typed, tr("a remark, not a word"), is_lost=self.kind is Kind.REMARK)
        elif self.kind is Kind.NOTE:
            out.skip(self.typed, tr("a note on the word above"))
        elif self.kind is Kind.COMMENT:
            out.skip(self.typed, tr("a comment"))
        else:
            out.skip(self.typed.lstrip("# "), tr("a heading"))
        if self.kind is Kind.HEADING and not self.text.endswith((".", "!", " are")):
            out.begin_section(unwrap(self.text))


def read_lines(texts: list[str]) -> list[Line]:
    """Every line that is not blank."""
    lines = [
        _line(x.rstrip(), not above.strip()) for above, x in pairwise(["", *texts]) if x.strip()
    ]
    _strip_loose_markers(items_of(lines))
    for line in items_of(lines):
        line.pair = None if line.text.isalpha() else pair_of(line.text)
    return lines


def items_of(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind is Kind.ITEM]


def _line(typed: str, after_gap: bool) -> Line:
    text = typed.strip()
    line = Line(typed, text, after_gap)
    if text.isalpha():
        return line
    if marker := MARKER.match(text):
        line.text, line.is_marked = text[marker.end() :], True
    elif text.startswith(("#", "//", "<!--", "/*", "```")):
        line.text = text.strip("#/*<!-> ")
        is_title = text[0] == "#" and line.text.count(" ") < 7 and not line.text[:1].islower()
        line.kind = Kind.HEADING if is_title else Kind.COMMENT
    elif re.match(r"\[[^\]\[,]+\]$|([=~-]{2,})[^=~]+\1$", text) or text.endswith((":", "：")):
        line.text = text.strip("[]=~-:： ")
        line.kind = Kind.HEADING if line.text.count(" ") < 6 else Kind.FRAME
    if not any(map(str.isalnum, line.text)) or _BLANK_TO_FILL.match(text) or "©" in text[:12]:
        line.kind = Kind.FRAME
    line.text = re.split(r"\s(?:#|//)\s", line.text)[0].rstrip(",;\t").removesuffix(" -")
    return line


def _strip_loose_markers(lines: list[Line]) -> None:
    """ "1 cat", "a) cat" and "-cat" are markers only in company: "7 Up" and "E. coli" are not."""
    found = [(line, match) for line in lines if (match := _LOOSE_MARKER.match(line.text))]
    ranks = [int(match[1]) if match[1] else ord(match[2]) for _, match in found]
    steps = sum(after == before + 1 for before, after in pairwise(ranks))
    if steps and 2 * steps >= len(found):
        for line, match in found:
            line.text, line.is_marked = line.text[match.end() :], True
    dashed = [line for line in lines if re.match(r"[-*·][^\W\d][^*]*$", line.text)]
    if len(dashed) > 1 and len(dashed) >= 0.7 * len(lines):
        for line in dashed:
            line.text, line.is_marked = line.text[1:], True
