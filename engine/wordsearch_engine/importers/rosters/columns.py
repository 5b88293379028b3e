"""Which columns hold names and levels, judged by their headings and by what is in them."""

import re
from collections.abc import Callable, Sequence

from wordsearch_engine.importers.rosters import vocabulary
from wordsearch_engine.importers.rosters.headings import (
    OF_NAMES,
    Heading,
    heading_of,
    is_one_of_two_surnames,
    is_preferred,
    names_spoken_of,
)
from wordsearch_engine.importers.rosters.table import Row, Use, column_of, read_name
from wordsearch_engine.importers.rosters.vocabulary import level_named, plain

_MOST_WORDS_IN_A_NAME = 7
_ENOUGH_TO_SEE_REPEATS = 4


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def is_name(cell: str) -> bool:
    name = read_name(cell).name
    if len(name.split()) > _MOST_WORDS_IN_A_NAME or re.search(r"[\d_/=]", name):
        return False
    is_initial = len(name) == 1 and name.lower() != name.upper()
    return bool(name) and not is_initial and plain(name) not in vocabulary.NOT_NAMES


def has_name_heading(row: Row) -> bool:
    return any(heading_of(cell) in OF_NAMES for cell in row)


def looks_like_headings(first: Row, body: Sequence[Row]) -> bool:
    """For a language that is not known here: words above a column of numbers, dates or codes."""
    if not body or any(re.search(r"@|\d\d", cell) or level_named(cell) for cell in first):
        return False
    if any(map(names_spoken_of, first)):
        return True
    for column, cell in enumerate(first if len(first) > 1 else ()):
        cells = column_of(body, column)
        if _is_known_heading(cell) and not share(cells, _is_known_heading):
            return True
        if is_name(cell) and cells and not share(cells, could_be_named):
            return True
    return False


def _is_known_heading(cell: str) -> bool:
    return heading_of(cell) in (Heading.OTHER, Heading.LEVEL)


def could_be_named(cell: str) -> bool:
    return is_name(cell) and not level_named(cell)


class _Column:
    def __init__(self, number: int, heading: str, body: Sequence[Row]) -> None:
        self.number, self.heading, self.kind = number, heading, heading_of(heading)
        self.by_row = [row[number] for row in body]
        self.cells = column_of(body, number)
        self.is_full = all(self.by_row)


def uses_of(headings: Row | None, body: Sequence[Row]) -> tuple[Use, ...]:
    texts = headings or [""] * len(body[0])
    columns = [_Column(number, text, body) for number, text in enumerate(texts)]
    uses = _named_by_heading(columns) or _named_by_content(columns)
    free = [column for column in columns if column.cells and column not in uses]
    uses |= dict.fromkeys(filter(_holds_large_print, free), Use.LARGE_PRINT)
    if levels := list(filter(_holds_levels, free)):
        headed = [column for column in levels if column.kind is Heading.LEVEL]
        uses[(headed or levels)[0]] = Use.LEVEL
    return tuple(uses.get(column, Use.NONE) for column in columns)


def _holds_large_print(column: _Column) -> bool:
    says_so = any(plain(cell) in vocabulary.LARGE_PRINT for cell in column.cells)
    return says_so or column.kind is Heading.LARGE_PRINT


def _holds_levels(column: _Column) -> bool:
    cells = column.cells
    if column.kind is not Heading.LEVEL:
        return share(cells, level_named) > 0.6
    if share(cells, level_named):
        return True
    # Under "Level", one code throughout, or a 4 among them, is a school year.
    return len(set(cells)) > 1 and all(level_named(cell, or_code=True) for cell in cells)


def _named_by_heading(columns: list[_Column]) -> dict[_Column, Use]:
    given, family, whole = _name_columns(columns)
    family = _surnames(family)
    uses = dict.fromkeys(given[:1], Use.GIVEN) | dict.fromkeys(family, Use.FAMILY)
    if given and family:
        if _repeats(given[0], family[0]):
            return {given[0]: Use.NAME}
    elif whole:
        if not uses or _repeats(whole[0], (given or family)[0]):
            return {whole[0]: Use.NAME}
        uses[whole[0]] = Use.FAMILY if given else Use.GIVEN  # "Name" is the half that is lacking.
    if uses and (particles := _under(Heading.PARTICLE, columns)):
        uses[particles[0]] = Use.PARTICLE
    return uses


def _name_columns(columns: list[_Column]) -> tuple[list[_Column], list[_Column], list[_Column]]:
    """The columns of given, family and whole names, each with the best first."""
    given = _under(Heading.GIVEN, columns)
    family = _under(Heading.FAMILY, columns)
    whole = _under(Heading.NAME, columns)
    if not whole:
        given = given or _other_half(Heading.GIVEN, family, columns)
        family = family or _other_half(Heading.FAMILY, given, columns)
    if called := _under(Heading.CALLED, columns):
        is_split = given or (family and not whole)
        if is_split and called[0].is_full:
            given = called
        elif not given and not whole:
            whole = called
    return given, family, whole


def _under(kind: Heading, columns: list[_Column]) -> list[_Column]:
    """The name that the child goes by comes first if every child has one, and otherwise last."""

    def rank(column: _Column) -> int:
        if not is_preferred(column.heading):
            return 1
        return 0 if column.is_full else 2

    found = [c for c in columns if c.kind is kind and share(c.cells, _has_letters) >= 0.5]
    return sorted(found, key=rank)


def _other_half(kind: Heading, known: list[_Column], columns: list[_Column]) -> list[_Column]:
    """Beside one half of a name, the other, under a heading with a word that is not known here."""
    if not known:
        return []
    place = known[0].number
    near = [columns[n] for n in (place + 1, place - 1) if 0 <= n < len(columns)]
    return [c for c in near if c.kind is Heading.UNKNOWN and names_spoken_of(c.heading) == {kind}]


def _surnames(family: list[_Column]) -> list[_Column]:
    """The best column, or the two of a Spanish name from left to right."""
    pair = [column for column in family if is_one_of_two_surnames(column.heading)]
    return sorted(pair, key=lambda column: column.number) if len(pair) == 2 else family[:1]


def _has_letters(cell: str) -> bool:
    return any(character.isalpha() for character in read_name(cell).name)


def _repeats(whole: _Column, part: _Column) -> bool:
    """Whether one column already holds what the other does."""
    holding = sum(
        set(plain(piece).split()) <= set(plain(name).split())
        for name, piece in zip(whole.by_row, part.by_row, strict=True)
        if piece
    )
    return 2 * holding > len(part.cells)


def _named_by_content(columns: list[_Column]) -> dict[_Column, Use]:
    """Only the first column of names: nothing tells "Ann, Lee" from "Ann, Dyslexia"."""
    first, *others = columns
    if not others and (not first.heading or share(first.cells, could_be_named) > 0.5):
        return {first: Use.NAME}
    names = [c for c in columns if c.kind in (Heading.UNKNOWN, *OF_NAMES) and _holds_names(c)]
    return dict.fromkeys(names[:1], Use.NAME)


def _holds_names(column: _Column) -> bool:
    """A class, a teacher or a town is the same for many pupils, and notes are for few."""
    cells = column.cells
    if 2 * len(cells) < len(column.by_row) or share(cells, could_be_named) <= 0.6:
        return False
    if share(cells, lambda cell: re.fullmatch(r"[a-z]+([._][a-z]+)+", cell)) > 0.5:
        return False  # User names.
    if share(cells, lambda cell: plain(cell).partition(" ")[0] in vocabulary.HONORIFICS) > 0.5:
        return False  # Teachers or parents.
    return len(cells) < _ENOUGH_TO_SEE_REPEATS or 2 * len(set(cells)) > len(cells)
