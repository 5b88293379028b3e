"""Reading one line of text as a row of a grid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_engine.model.text import graphemes

PACKED = ""
SPACED = " "
BLANKS = ".·*#-_•■□"
"""What people write for a cell outside the shape."""
_BARS = re.compile(r"[│┃║¦]")
_WRAPPED = re.compile(r"""^\s*(?:[\w ]+=\s*)?[\[{("'][\[{("'\s]*|["'\]})][\]})"',;\s]*$""")
_FRAMED = re.compile(r"""\s*(?:(?:\[\w\] *|'\w' +(?=')|"\w" +(?=")|\w-){3,}["']?\w?["']?)\s*""")
_NUMBERED = re.compile(r"\s*(?:[Rr]ow )?(\d{1,4})(?:[.):]\s*|\s*\|\s*|\s+)(?=[^\d\s])")
_ROW_NUMBER = re.compile(r"\d{1,4}[.):]?")
_MEASURE = re.compile(r"\s*(\d+[xX×]\d+|[A-Za-z]{4,}=\d+)\s*")
_LONGEST_LINE = 20_000


@dataclass(frozen=True, slots=True)
class Row:
    index: int
    """Which line this is, from 0."""
    separator: str
    cells: list[str]
    places: Sequence[int]
    """Where each cell stands: its field number, or its offset in a spaced line."""
    aside: str = ""
    """Text beside the grid, which is often the word list."""
    label: str = ""
    """A row number before the cells."""

    @property
    def text(self) -> str:
        return "".join(self.cells)

    @property
    def is_numbers(self) -> bool:
        return all(cell.isdecimal() or cell in BLANKS for cell in self.cells) and any(
            map(str.isdecimal, self.cells)
        )


def is_rule(line: str) -> bool:
    """A ruled line, as opposed to a row of a shape that has no letters."""
    return not any(map(str.isalnum, line)) and not re.search(r"[.·]", line)


def read_row(index: int, line: str) -> Row | None:
    """The line as a row, if it can be one. Any single word can."""
    if len(line) > _LONGEST_LINE and not line.isalpha():
        return None
    return _regular_row(index, line.rstrip(" ")) or _irregular_row(index, line)


def _regular_row(index: int, line: str) -> Row | None:
    """The usual cases, at C speed."""
    if line.isalpha():
        cells = _letters(line)
        return Row(index, PACKED, cells, range(len(cells)))
    text = line.lstrip(" ")
    separator = text[1:2]
    if separator not in (" ", ",", "\t", ";") or not text[::2].isalpha():
        return None
    if text[1::2].strip(separator):
        return None
    cells = list(text[::2])
    indent = len(line) - len(text)
    places = range(indent, len(line), 2) if separator == SPACED else range(len(cells))
    return Row(index, separator, cells, places)


def _letters(text: str) -> list[str]:
    return list(text) if text.isalpha() and max(text) < "\u0900" else graphemes(text)


def _is_single(text: str) -> bool:
    return len(text) == 1 or (not text.isascii() and len(graphemes(text)) == 1)


def _is_cell(text: str) -> bool:
    """One letter or sign, or a number."""
    return len(text) == 1 or text.isdecimal() or _is_single(text)


def _irregular_row(index: int, line: str) -> Row | None:
    if is_rule(line) or _MEASURE.fullmatch(line) or re.search(r"""[\[\]{}()"']{200}""", line):
        return None
    line = _BARS.sub("|", line)
    if _FRAMED.fullmatch(line):
        line = " ".join(re.findall(r"\w", line))
    if line.lstrip().startswith(("[", "{", "(")) or not re.search(r"[,;\t].*\w", line):
        line = _WRAPPED.sub("", line)
    for separator in sorted("\t,;|/:", key=line.count, reverse=True)[:2]:
        if separator in line and (row := _delimited_row(index, line, separator)):
            return row
    if "\t" not in line.strip():
        line = line.expandtabs()
    line = line.rstrip(",;\t ").replace("|", " ")
    label = _NUMBERED.match(line)
    if label:
        line = " " * label.end() + line[label.end() :]
    return _spaced_row(index, line, label[1] if label else "")


def _delimited_row(index: int, line: str, separator: str) -> Row | None:
    fields = [field.strip().strip("\"'").strip() for field in line.split(separator)]
    first = next(filter(None, fields), "")
    label = ""
    if _ROW_NUMBER.fullmatch(first) and any(field[:1].isalpha() for field in fields):
        label = first.rstrip(".):")
        fields[fields.index(first)] = ""
    places = _places_of_cells(fields)
    if not places:
        return None
    cells = [fields[place] for place in places]
    aside = "\t".join(filter(None, fields[: places[0]] + fields[places[-1] + 1 :]))
    singles = sum(map(_is_cell, cells))
    if singles < 0.7 * len(cells) or (aside and singles < 3):
        return None
    return Row(index, separator, cells, places, aside, label)


def _places_of_cells(fields: list[str]) -> list[int]:
    """Which fields belong to the grid, as opposed to being empty or words beside it."""
    singles = [place for place, field in enumerate(fields) if _is_cell(field)]
    if not singles:
        return []
    first, last = singles[0], singles[-1]
    # Two letters in the cell at either end are a typing slip, not a word beside the grid.
    if first > 0 and len(fields[first - 1]) == 2:
        first -= 1
    if last + 1 < len(fields) and len(fields[last + 1]) == 2:
        last += 1
    places = [place for place in range(first, last + 1) if fields[place]]
    # A number after an empty field is the word list's own.
    while len(places) > 2 and fields[places[-1]].isdecimal() and not fields[places[-1] - 1]:
        places.pop()
    return places


def _spaced_row(index: int, line: str, label: str) -> Row | None:
    aside = ""
    for gap in re.finditer(r"(?<=\S)(?: {2,}|\t)(?=(?:\d+[.)] )?[^\s\d]{2})", line):
        if not _is_single(line[gap.end() :].split(maxsplit=1)[0]):
            line, aside = line[: gap.start()], line[gap.end() :].strip()
            break
    tokens = line.split()
    if len(tokens) == 1:
        text = tokens[0]
        if re.search(r"[,;:/]", text) or (aside and len(text) < 5):
            return None
        cells = _letters(text)
        indent = len(line) - len(line.lstrip())
        return Row(index, PACKED, cells, range(indent, indent + len(cells)), aside, label)
    singles = sum(map(_is_cell, tokens))
    if not tokens or singles < 0.7 * len(tokens) or max(map(len, tokens)) > 8:
        return None
    places, place = [], 0
    for space, token in re.findall(r"(\s*)(\S+)", line.rstrip()):
        places.append(place + len(space))
        place += len(space) + (1 if _is_single(token) else len(token))
    return Row(index, SPACED, tokens, places, aside, label)
