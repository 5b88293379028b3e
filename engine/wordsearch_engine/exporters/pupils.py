"""Whose sheets are whose, on a page that anyone with its address can read."""

import csv
import hashlib
import io
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch_engine.exporters.web.homework import Homework
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.plain_format import shield

# Letters and digits take turns, so a code spells nothing. None looks like another.
_CODE_PLACES = ("acdefhjkmnprtuvwxy", "2346789") * 3


class Pupil(NamedTuple):
    name: str
    code: str


def homework_of(worksheets: Sequence[Worksheet]) -> tuple[Homework, list[Pupil]]:
    """What the page may hold, and what only the teacher may know: a class's names and codes."""
    first = worksheets[0]
    book = first.work.book if first.work and first.in_booklet else None
    title = book.title if book else ""
    copies = first.work.order.sheets_per_puzzle if first.work else len(worksheets)
    turns = [worksheet.bundle % copies for worksheet in worksheets]
    if not _is_for_a_class(worksheets):
        sheets = list(map(sheet_for, worksheets))
        return Homework(sheets, list(map(str, turns)), title=title), []

    piles: dict[int, list[Worksheet]] = defaultdict(list)
    for turn, worksheet in zip(turns, worksheets, strict=True):
        piles[turn].append(worksheet)
    names = [pile[0].pupil or str(turn + 1) for turn, pile in piles.items()]
    codes = _codes(names, _secret(first, names))
    pile_of = dict(zip(codes, piles.values(), strict=True))
    owned = [
        (code, _anonymous(worksheet, number))
        for code in sorted(codes)
        for number, worksheet in enumerate(pile_of[code], 1)
    ]
    homework = Homework([sheet for _, sheet in owned], [code for code, _ in owned], True, title)
    return homework, list(map(Pupil, names, codes))


def _is_for_a_class(worksheets: Sequence[Worksheet]) -> bool:
    """Saved work that has lost its names still has its levels, in the register's order."""
    work = worksheets[0].work
    has_seats = bool(work and work.order.seats and not work.order.is_three_levels)
    return has_seats or any(worksheet.pupil for worksheet in worksheets)


def _anonymous(worksheet: Worksheet, number: int) -> Sheet:
    """Numbered among its pupil's own sheets. A shared key's corner code has no number at all."""
    bare = replace(worksheet, pupil="", level=None, dots=0, number=number, shares_key=True)
    return sheet_for(bare)


def _secret(first: Worksheet, names: Sequence[str]) -> str:
    """Not in the page, so that a name does not give its code away.

    A saved class has a random id, which keeps each code as pupils and word lists come and go.
    """
    work = first.work
    if work and work.order.class_id:
        return work.order.class_id
    document = work.lists[0].sheets[0] if work else first.document
    return ascii([f"{document.recipe.seed:x}", *sorted(names)])


def _codes(names: Sequence[str], secret: str) -> list[str]:
    codes, tries = [""] * len(names), Counter[str]()
    for place in sorted(range(len(names)), key=names.__getitem__):
        name, code = names[place], ""
        while code in codes:
            tries[name] += 1
            digest = hashlib.sha256(ascii([secret, name, tries[name]]).encode()).digest()
            code = "".join(s[byte % len(s)] for s, byte in zip(_CODE_PLACES, digest, strict=False))
        codes[place] = code
    return codes


def links_csv(pupils: Sequence[Pupil], address: str) -> bytes:
    """Without an address, as on a learning platform, each pupil has only a code to type."""
    text = io.StringIO()
    csv.writer(text).writerow(["name", "link" if address else "code"])
    rows = ((name, f"{address}#{code}" if address else code) for name, code in pupils)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(shield, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")
