"""Our own Word files, whose paragraphs are known by their styles, in any language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordsearch_engine.importers.files.office import Block
from wordsearch_engine.importers.grids.own_files import exact_draft
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import ABSENT
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import word_key
from wordsearch_engine.model.translation import tr

_Rows = list[list[str]]
_LIST_STYLES = {"wordbank", "answer", "bonusanswer"}
_GRID_STYLES = {"gridletter", "gridanswer", "gridfiller"}
_OTHER_ACTIVITY_STYLES = {"question", "pair", "card", "solution", "squareletter"}
_TICKS_AND_DIRECTION_MARKS = re.compile("^[☐○]\t|[\u200e\u200f]")
_PLACES = re.compile(r":?( \d+, \d+ [←-↙];?)+$|:$")
_NUMBERED = re.compile(r"(\d+\.)(?: |$)(.*)")


@dataclass
class _Sheet:
    """A pupil's sheet or a key."""

    grid: _Rows = field(default_factory=list)
    texts: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By style."""


def read_own_word_file(blocks: list[Block]) -> Draft | None:
    """The first word search, with what its key adds. None if the file is not in our form."""
    sheets = [sheet for sheet in _sheets(blocks) if sheet.grid]
    if not sheets and _holds_other_activities(blocks):
        message = tr(
            "This Word file holds worksheets from Wordsearch Studio, but no word search, so its "
            "words cannot be read back. Open the saved .wordsearch file, or paste the words."
        )
        raise InputError("no_word_search", message)
    if not sheets:
        return None
    first = sheets[0]
    if not first.texts["instructions"] and not first.texts["subtitle"]:
        return None
    keys = (sheet for sheet in sheets if sheet.texts["subtitle"])
    key = next((sheet for sheet in keys if _shows_part_of(sheet.grid, first.grid)), _Sheet())
    cells = [[cell or ABSENT for cell in row] for row in first.grid]
    title = " ".join(first.texts["title"]).removeprefix("# ")
    return exact_draft(cells, title, _listed(first, key) + _bonuses(key))


def _holds_other_activities(blocks: list[Block]) -> bool:
    """Their scrambled words, gaps and clues would pass for a list."""
    styles = {_unnumbered(style) for block in blocks for style in block.styles}
    in_cells = {_unnumbered(style) for block in blocks for style in block.cell_styles.values()}
    return {"title", "space"} <= styles and bool(in_cells & _OTHER_ACTIVITY_STYLES)


def _listed(sheet: _Sheet, key: _Sheet) -> list[Entry]:
    """Clues, scrambled words, first letters and pictures only ask for words, which the key has."""
    bank = sheet.texts["wordbank"]
    words = [Entry(x) for x in bank if not x.endswith("_") and not _NUMBERED.fullmatch(x)]
    answers = [_answer(_PLACES.sub("", line), bank) for line in key.texts["answer"]]
    shows_every_word = len(words) == len(bank) and len(words) >= len(answers)
    return words if shows_every_word or not answers else answers


def _bonuses(key: _Sheet) -> list[Entry]:
    labels = (_PLACES.sub("", line) for line in key.texts["bonusanswer"])
    return [Entry(label.rpartition(" (")[0] or label, bonus=True) for label in labels]


def _sheets(blocks: list[Block]) -> list[_Sheet]:
    sheets: list[_Sheet] = []
    previous = ""
    for block in blocks:
        if sheets and _GRID_STYLES & set(map(_unnumbered, block.cell_styles.values())):
            sheets[-1].grid = sheets[-1].grid or _without_numbers(block.rows)
            continue
        for style, text in _paragraphs(block):
            if style == "title" and previous != "title":
                sheets.append(_Sheet())
            previous = style
            if sheets and (line := " ".join(_TICKS_AND_DIRECTION_MARKS.sub("", text).split())):
                sheets[-1].texts[style].append(line)
    return sheets


def _paragraphs(block: Block) -> Iterator[tuple[str, str]]:
    """Styles and texts. A list in a table is read down each column in turn."""
    if not block.is_table:
        for row, style in zip(block.rows, block.styles, strict=False):
            yield _unnumbered(style), row[0]
        return
    for column in zip(*block.rows, strict=False):
        for text in column:
            if (style := _unnumbered(block.cell_styles.get(text, ""))) in _LIST_STYLES:
                yield style, text


def _unnumbered(style: str) -> str:
    """A style that is needed at a second size is "Title 2"."""
    return style.rstrip("0123456789")


def _without_numbers(rows: _Rows) -> _Rows:
    numbers = [str(number) for number in range(1, len(rows[0]))]
    if rows[0] == ["", *numbers]:
        return [row[1:] for row in rows[1:]]
    return [row[:-1] for row in rows[1:]] if rows[0] == [*numbers, ""] else rows


def _shows_part_of(key: _Rows, grid: _Rows) -> bool:
    """A key may leave the filler out."""
    if list(map(len, key)) != list(map(len, grid)):
        return False
    pairs = (pair for rows in zip(key, grid, strict=True) for pair in zip(*rows, strict=True))
    return all(shown in ("", letter) for shown, letter in pairs)


def _answer(label: str, bank: list[str]) -> Entry:
    """A line of the key such as "2. comet", with the clue of that number if there is one."""
    numbered = _NUMBERED.fullmatch(label)
    if not numbered:
        return Entry(label)
    number, word = numbered.groups()
    clue = next((x.removeprefix(number).strip("_ ") for x in bank if x.startswith(number)), "")
    is_scrambled = sorted(word_key(clue)) == sorted(word_key(word))
    return Entry(word, "" if is_scrambled else clue)
