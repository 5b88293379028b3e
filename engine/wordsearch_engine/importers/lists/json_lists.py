"""Lists kept as JSON: strings, records, words mapped to clues, or named groups of these."""

import re
from collections.abc import Iterator
from typing import Any

from wordsearch_engine.importers.files.decoding import tidy
from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.markup import without_html
from wordsearch_engine.importers.lists.source import Cells, Source

_MAX_FIELDS = 50
_LIST_KEYS = ("entries", "placements", "puzzles", "cards", "items", "dialogs", "panels")
_WRAPPERS = ("content", "params")
_GAP = re.compile(r"\*([^*/:]+)(?:[/:][^*]*)?\*")
_NAME_KEYS = ("title", "name", "theme", "topic", "category", "lesson", "unit")


def json_sources(value: object, name: str = "") -> Iterator[Source]:
    if isinstance(value, dict):
        yield from _from_object(value, name)
    elif isinstance(value, list):
        yield from _from_array(value, name)
    else:
        yield Source.of_text(_text(value), name)


def _from_object(record: dict[str, Any], name: str) -> Iterator[Source]:
    """Beside a list that is named as such, the other fields are settings and are passed over."""
    groups = {key: item for key, item in record.items() if isinstance(item, list | dict)}
    if lists := _lists_in(record):
        name = next((_text(record[key]) for key in _NAME_KEYS if key in record), name)
        for listed in lists:
            yield from json_sources(listed, name)
    elif all(map(_describes_word, record.values())):
        yield from _from_array([{"word": key} | item for key, item in record.items()], name)
    elif gaps := _gap_texts(record):
        yield _named([["word", "clue"], *gaps], name)
    elif groups:
        yield from _from_groups(groups, name, is_h5p="library" in record or "params" in record)
    else:
        clues = [[tidy(key), _text(x) if isinstance(x, str) else ""] for key, x in record.items()]
        yield _named([["word", "clue"], *clues], name)


def _from_groups(groups: dict[str, Any], name: str, is_h5p: bool) -> Iterator[Source]:
    wanted = {key: group for key, group in groups.items() if _holds_list(group)}
    for key, group in (wanted if wanted or is_h5p else groups).items():
        yield from json_sources(group, name if key in _WRAPPERS else tidy(key))


def _from_array(items: list[Any], name: str) -> Iterator[Source]:
    if all(isinstance(item, dict) and not _holds_list(item) for item in items):
        yield _named(_table_of(items), name)
    elif all(isinstance(item, list) for item in items):
        yield Source.of_cells([list(map(_text, row)) for row in items], name)
    else:
        groups = [item for item in items if isinstance(item, list | dict)]
        yield _named([["word"], *([_text(x)] for x in items if isinstance(x, str | int))], name)
        for group in groups:
            yield from json_sources(group, name)


def _named(rows: Cells, name: str) -> Source:
    cells = [[without_html(cell).strip() for cell in row] for row in rows[1:]]
    return Source(cells=cells, names=rows[0], name=name)


def _table_of(records: list[dict[str, object]]) -> Cells:
    fields = list(dict.fromkeys(key for record in records for key in record))[:_MAX_FIELDS]
    names = ["word", "clue"] if len(fields) == 1 else list(map(tidy, fields))
    return [names, *([_text(record.get(field)) for field in fields] for record in records)]


def _lists_in(record: dict[str, object]) -> list[object]:
    named = {key: x for key, x in record.items() if wording.is_list_name(key) or key in _LIST_KEYS}
    is_plural = {key for key in named if key.lower().endswith(("s", "list"))}
    return [
        item
        for key, item in named.items()
        if isinstance(item, list | dict)
        or (key in is_plural and "," in _text(item))
        or key == "wordList"
    ]


def _holds_list(value: object) -> bool:
    """Whether a list that is named as such lies anywhere inside, as in an H5P course."""
    if isinstance(value, dict):
        return bool(_lists_in(value) or _gap_texts(value)) or any(map(_holds_list, value.values()))
    return isinstance(value, list) and any(map(_holds_list, value))


def _gap_texts(record: dict[str, object]) -> Cells:
    """H5P's gap-fill exercises have their answers between stars: "Cows give *milk:a tip*."."""
    text = " ".join(_text(record[key]) for key in ("textField", "questions") if key in record)
    return [
        [gap[1], _GAP.sub("____", sentence)]
        for sentence in re.split(r"(?<=[.!?])\s|\n|</p>,?", text)
        for gap in _GAP.finditer(sentence[:1000])
    ]


def _describes_word(value: object) -> bool:
    """Whether these are the fields of the word that is their key."""
    roles = set(map(wording.column_role, value)) if isinstance(value, dict) else set()
    return wording.Role.CLUE in roles and wording.Role.WORD not in roles


def _text(value: object) -> str:
    while isinstance(value, dict):  # H5P wraps a text in its settings.
        value = value.get("params") or value.get("text")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    return tidy(str(value)).strip() if type(value) in (str, int, float) else ""
