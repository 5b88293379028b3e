"""Puzzles in JSON: ipuz, the output of `generate` and `make`, and other programs' exports."""

import html
import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from wordsearch_engine.importers.files.decoding import tidy
from wordsearch_engine.importers.grids.assembly import check_size, draft_of, no_grid
from wordsearch_engine.importers.grids.places import JsonRow
from wordsearch_engine.importers.grids.rows import read_row
from wordsearch_engine.importers.lists.wording import bare
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.plain_format import IPUZ_ENTRIES
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import graphemes
from wordsearch_engine.model.translation import tr, trn

_GRID_KEYS = ("cells", "grid", "puzzle", "board", "letters", "matrix", "rows")
_WORD_KEYS = (
    bare(IPUZ_ENTRIES),
    "words",
    "word list",
    "wordlist",
    "word bank",
    "words to find",
    "words to search for",
    "placements",
    "solution",
    "solutions",
    "answers",
    "key",
)


def read_json_puzzle(value: object, mend: bool) -> Draft:
    records = _records(value)
    if not records:
        raise no_grid()
    record = records[0]
    is_ipuz = "ipuz.org" in str(record.get("kind"))
    if is_ipuz and "wordsearch" not in str(record["kind"]):
        message = tr("This ipuz file holds another kind of puzzle; open a word search.")
        raise InputError("unsupported_file", message)
    rows = _rows(record)
    check_size(len(rows), 0)
    blanks = (record.get("block", "#"), record.get("empty", 0)) if is_ipuz else ()
    cells = [_text_cells(row) if isinstance(row, str) else _cells(row, blanks) for row in rows]
    draft = draft_of(cells, lambda r: JsonRow(r + 1), mend)
    title = _text(record.get("title"))
    if is_ipuz:  # Its text is HTML.
        title = html.unescape(re.sub(r"<[^<>]*>", "", title))
    warnings = draft.warnings
    if is_ipuz and _bends(record):
        warnings += (
            tr(
                "This is a zigzag puzzle, whose words may turn corners. Only words that run in a "
                "straight line can be found here."
            ),
        )
    if len(records) > 1:
        warnings += (
            trn(
                "The file holds {n} puzzle, which was read.",
                "The file holds {n} puzzles; the first was read.",
                len(records),
            ),
        )
    listed: object = next((record[key] for key in _WORD_KEYS if record.get(key)), [])
    return replace(draft, entries=tuple(_entries(listed)), title=title, warnings=warnings)


def _records(value: object) -> list[dict[str, Any]]:
    """The objects that hold a grid, at any depth, with their keys in plain words."""
    if isinstance(value, dict):
        record = {bare(key): item for key, item in value.items()}
        if _rows(record):
            return [record]
        inner = [found for item in value.values() if _nests(item) for found in _records(item)]
        return [record | found for found in inner]
    if isinstance(value, list) and _nests(value):
        return [found for item in value if _nests(item) for found in _records(item)]
    return [{"grid": value}] if _rows({"grid": value}) else []


def _nests(value: object) -> bool:
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict)


def _rows(record: dict[str, Any]) -> list[Any]:
    for key in _GRID_KEYS:
        rows = record.get(key)
        if isinstance(rows, str) and "\n" in rows.strip():
            return rows.strip("\n").splitlines()
        if isinstance(rows, list) and rows and all(isinstance(row, str | list) for row in rows):
            return rows
    return []


def _text_cells(row: str) -> list[str]:
    spaced = read_row(0, tidy(row)) if re.fullmatch(r"\w([ ,]\w)+ ?", row) else None
    return spaced.cells if spaced else [cell.strip() for cell in graphemes(tidy(row))]


def _cells(row: list[Any], blanks: tuple[object, ...]) -> list[str]:
    cells = []
    for cell in row:
        if isinstance(cell, dict):
            cell = next((cell[k] for k in ("value", "cell", "letter", "char") if k in cell), None)
        if isinstance(cell, str) and len(cell) == 1 and cell.isalpha() and cell not in blanks:
            cells.append(cell)
        else:
            cells.append("" if cell in blanks else _text(cell))
    return graphemes(cells[0]) if len(cells) == 1 and cells[0] else cells


def _bends(record: dict[str, Any]) -> bool:
    """Whether an ipuz file allows words to turn corners, or gives an answer that does."""
    solution = record.get("solution")
    answers = solution.values() if isinstance(solution, dict) else ()
    paths = (answer.get("cells") if isinstance(answer, dict) else answer for answer in answers)
    return record.get("zigzag") is True or any(map(_is_bent, paths))


def _is_bent(path: Any) -> bool:
    try:
        return len({(x - a, y - b) for (a, b), (x, y) in pairwise(path)}) > 1
    except (TypeError, ValueError):
        return False


def _entries(listed: object) -> list[Entry]:
    """Only the words are taken: positions differ between programs, and may be wrong."""
    if isinstance(listed, str):
        listed = re.split(r"[,;\n]" if re.search(r"[,;\n]", listed) else r"\s", listed)
    items = list(listed) if isinstance(listed, list | dict) else []
    entries = [_entry(item) for item in items]
    return [entry for entry in entries if entry.word]


def _entry(item: object) -> Entry:
    if isinstance(item, dict):
        word = next((item[key] for key in ("word", "text", "answer", "value") if key in item), "")
        clue = item.get("clue") or item.get("hint")
        return Entry(_text(word), _text(clue), bonus=item.get("bonus") is True)
    return Entry(_text(item[0] if isinstance(item, list) and item else item))


def _text(value: object) -> str:
    is_text = isinstance(value, str | int) and not isinstance(value, bool)
    return " ".join(tidy(str(value)).split()) if is_text else ""
