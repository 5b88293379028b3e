"""A roster as a table, with what each column is taken for, and the pupils that this gives."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from wordsearch_engine.document.classes import Pupil
from wordsearch_engine.importers.lists.markup import without_html
from wordsearch_engine.importers.rosters import vocabulary
from wordsearch_engine.importers.rosters.vocabulary import level_named, plain
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

Row = tuple[str, ...]

_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•·])\s+")
_BRACKETS = re.compile(r"[(\[<][^()\[\]<>]*[)\]>]")
_PRIVATE = re.compile(r"@|://|\d.*\d.*\d|\d[./-]\d")
"""In a word: an address, an ID, a telephone number or a date."""
_SPELLED_DATE = re.compile(
    r"\b(\d{1,2}\w{0,2}\.? (de )?[^\W\d]+\.?|[^\W\d]+\.? \d{1,2}\w{0,2}),? (de )?\d{4}\b"
)
_SPACED_NUMBER = re.compile(r"\+?\d+( \d+)+")
_NOTE_SIGN = re.compile(r"\s+[-–]\s*|[-–]\s+|\s*(?:--|[—:=*#+†‡!?;|/~^{}\[<>]|\((?!\w\.?\)))+\s*")
"""No name has one of these in it, so what follows is a note."""
_NO_SPACES_BETWEEN_NAMES = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_LONGEST_CELL = 200


class Use(StrEnum):
    """In the order in which the parts of a name are printed."""

    NAME = "name"
    GIVEN = "given"
    PARTICLE = "particle"
    FAMILY = "family"
    LEVEL = "level"
    LARGE_PRINT = "large print"
    NONE = "none"


NAME_PARTS = (Use.NAME, Use.GIVEN, Use.PARTICLE, Use.FAMILY)


@dataclass(frozen=True)
class Roster:
    rows: tuple[Row, ...]
    """All of one length, beginning with the headings if there are any."""
    has_headings: bool
    uses: tuple[Use, ...]
    notes: tuple[str, ...] = ()
    """What was left out or assumed in reading it."""

    @property
    def body(self) -> tuple[Row, ...]:
        return self.rows[self.has_headings :]

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        return tuple(pupil for pupil in map(self.pupil_in, self.body) if pupil.name)

    def label(self, column: int) -> str:
        heading = self.rows[0][column] if self.has_headings else ""
        return heading or tr("Column {number}", number=column + 1)

    def with_use(self, column: int, use: Use) -> "Roster":
        return replace(self, uses=(*self.uses[:column], use, *self.uses[column + 1 :]))

    def with_names_from(self, columns: Sequence[int]) -> "Roster":
        """These columns, in this order, and no others. They move to the left."""
        if max(columns) >= len(self.uses):
            message = tr("There is no such column; choose from 1 to {last}.", last=len(self.uses))
            raise InputError("invalid_request", message)
        others = [column for column in range(len(self.uses)) if column not in columns]
        rows = tuple(tuple(row[column] for column in (*columns, *others)) for row in self.rows)
        rest = [Use.NONE if self.uses[c] in NAME_PARTS else self.uses[c] for c in others]
        return replace(self, rows=rows, uses=(*[Use.NAME] * len(columns), *rest))

    @property
    def name_columns(self) -> list[int]:
        return [c for part in NAME_PARTS for c, use in enumerate(self.uses) if use is part]

    def pupil_in(self, row: Row) -> Pupil:
        parts = [read_name(row[column]) for column in self.name_columns]
        names = [part.name for part in parts if part.name]
        is_split = Use.GIVEN in self.uses and Use.FAMILY in self.uses
        if is_split and all(map(_NO_SPACES_BETWEEN_NAMES.fullmatch, names)):
            names.reverse()  # The family name comes first in these scripts.
        levels = [level_named(cell, or_code=True) for cell in self._cells(row, Use.LEVEL)]
        levels += [part.level for part in parts]
        large = [_says_large_print(cell) for cell in self._cells(row, Use.LARGE_PRINT)]
        large += [part.large_print for part in parts]
        return Pupil(" ".join(names), next(filter(None, levels), None), any(large))

    @property
    def warnings(self) -> list[str]:
        """The notes, and whatever these uses of the columns leave unread."""
        warnings = list(self.notes)
        cells = (cell for row in self.body for cell in self._cells(row, Use.LEVEL))
        if unknown := [cell for cell in cells if cell and not level_named(cell, or_code=True)]:
            warnings.append(
                tr(
                    "These are not levels, so those pupils get the puzzle as it is: {values}. "
                    "Use easy, medium or hard.",
                    values=", ".join(list(dict.fromkeys(unknown))[:5]),
                )
            )
        if self.pupils and (nameless := len(self.body) - len(self.pupils)):
            warnings.append(tr("Rows left out for having no name: {count}.", count=nameless))
        return warnings

    def _cells(self, row: Row, wanted: Use) -> list[str]:
        return [cell for cell, use in zip(row, self.uses, strict=True) if use is wanted]


def _says_large_print(cell: str) -> bool:
    return cell in ("✓", "✔") or plain(cell) in vocabulary.YES | vocabulary.LARGE_PRINT


def read_name(cell: str) -> Pupil:
    """Only the name in a cell, and a level if it gives one, as in "Ann Lee (easy)"."""
    text = _LIST_MARK.sub("", " ".join(without_html(cell[:_LONGEST_CELL]).split())).strip('"')
    remarks = [found[1:-1] for found in _BRACKETS.findall(text)]
    text = _BRACKETS.sub(lambda found: found[0] if _tells_apart(found[0]) else " ", text)
    text = _SPACED_NUMBER.sub(" ", _SPELLED_DATE.sub(" ", text))
    words = [word for word in text.split() if not _PRIVATE.search(word)]
    name, *after = _NOTE_SIGN.split(" ".join(words).strip(" ,;:-–—*"))
    if name.isdecimal() and after:  # "12 - Ann"
        name, *after = after
    name = _without_last_words(name)
    remarks = [part for remark in remarks + after for part in remark.split(",")]
    level = next(filter(None, map(level_named, remarks)), None)
    large_print = any(plain(remark) in vocabulary.LARGE_PRINT for remark in remarks)
    is_name = any(character.isalnum() for character in name)
    return Pupil(name.strip(" ,;") if is_name else "", level, large_print)


def _without_last_words(name: str) -> str:
    """A note may have no sign before it, as in "Ed Fox FSM" and "Ed Fox nut allergy"."""
    words = name.split()
    is_capitalised = sum(word[0].isupper() for word in words) > 1
    while len(words) > 1 and (
        (words[-1].isupper() and plain(words[-1]) in vocabulary.NEEDS)
        or (is_capitalised and words[-1].islower())
        or unicodedata.category(words[-1][0]) == "So"
    ):
        words.pop()
    return " ".join(words)


def _tells_apart(bracket: str) -> bool:
    """ "Ann (B)" and "Ann (2)" are how teachers tell two Anns apart."""
    inside = bracket[1:-1].strip(" .")
    return len(inside) == 1 and inside.isalnum()


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in rows if row[column]]
