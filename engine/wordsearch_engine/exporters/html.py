"""Sheets as one web page that pupils play offline."""

import base64
import hashlib
import html
import json
import re
from collections import Counter
from collections.abc import Sequence
from string import Template

from wordsearch_engine.exporters.web.homework import Homework
from wordsearch_engine.exporters.web.look import Wardrobe
from wordsearch_engine.exporters.web.puzzle import player_wording, puzzle_values
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_resources import resource

_STYLES = ("base", "screen", "board", "tasks", "result", "paper")
# In the order that they run. They share one scope.
_SCRIPTS = (
    *("elements", "blocks", "game", "platform", "keeping", "score", "reward", "result"),
    *("board", "zoom", "paper"),
)
# What each way of answering adds. A page has only those that its sheets use.
_WAYS = {
    "trace": ("gestures", "list", "trace", "input"),
    "squares": ("spelling", "typing", "list", "squares"),
    "blanks": ("spelling", "typing", "blanks"),
    "pair": ("pair",),
    "flip": ("cards",),
    "show": ("cards",),
}
_LAST_SCRIPTS = ("chooser", "start")
# Indents, and comments that have a line to themselves.
_FOR_READERS = re.compile(r"^ *(?://.*\n|/\*(?s:.*?)\*/\n)?", re.MULTILINE)
_PRIZE = "🏆"


def to_html(homework: Homework, *, for_platform: bool = False) -> bytes:
    """Only a page `for_platform` looks for a learning platform to report to."""
    sheets, wardrobe = homework.sheets, Wardrobe()
    owners = homework.owners or [""] * len(sheets)
    puzzles = [
        puzzle_values(sheet, wardrobe) | {"owner": owner, "label": label}
        for sheet, owner, label in zip(sheets, owners, _labels(homework, owners), strict=True)
    ]
    title, shared = page_title(homework), _shared(puzzles)
    text = _json([title, shared])
    data = {
        **shared,
        "id": _digest(text)[:16],
        "title": title,
        "isClass": homework.is_class,
        "forPlatform": for_platform,
        "prize": wardrobe.picture(_PRIZE),
        "pictures": wardrobe.addresses(),
    }
    style = "".join(_code("styles", f"{name}.css") for name in _STYLES)
    style += wardrobe.font_faces(text)
    script = _script([str(puzzle["way"]) for puzzle in puzzles])
    wording = player_wording(sheets[0])
    page = Template(_player_file("page.html")).substitute(
        language=wording["language"],
        title=html.escape(title),
        needs_script=html.escape(wording["needs_script"]),
        # With no "<" left, nothing a teacher types can close the script element.
        data=_json(data).replace("<", "\\u003c"),
        style=style,
        style_hash=_digest(style),
        script=script,
        script_hash=_digest(script),
        picture_licence=resource("pictures", "FluentEmoji-LICENSE.txt").read_text("utf-8"),
    )
    return page.encode(errors="replace")


def page_title(homework: Homework) -> str:
    """A book's own, or else the one that the teacher gave the sheets, or else their kind."""
    first = homework.sheets[0]
    if title := without_emoji(homework.title):
        return title
    if len({sheet.title for sheet in homework.sheets}) == 1:
        return first.title
    names = {sheet.name for sheet in homework.sheets}
    return first.name if len(names) == 1 else player_wording(first)["puzzles"]


def _labels(homework: Homework, owners: Sequence[str]) -> list[str]:
    """What tells apart the sheets that a chooser shows together: failing a title, a number."""
    titles = [s.name if s.in_pack and not s.in_booklet else s.full_title for s in homework.sheets]
    shelves = owners if homework.is_class else [""] * len(owners)
    uses, numbers, labels = Counter(zip(shelves, titles, strict=True)), Counter[str](), []
    for shelf, title in zip(shelves, titles, strict=True):
        numbers[shelf] += 1
        shown = title if len(set(titles)) > 1 else ""
        labels.append(title if uses[shelf, title] == 1 else f"{numbers[shelf]} {shown}".strip())
    return labels


def _script(ways: Sequence[str]) -> str:
    for_ways = (name for way, names in _WAYS.items() if way in ways for name in names)
    names = dict.fromkeys((*_SCRIPTS, *for_ways, *_LAST_SCRIPTS))
    return '"use strict";\n' + "".join(_code("scripts", f"{name}.js") for name in names)


def _shared(puzzles: list[dict[str, object]]) -> dict[str, object]:
    """Each distinct value once, and each puzzle as the numbers of its values."""
    values: list[object] = []
    numbers: dict[str, int] = {}

    def number_of(value: object) -> int:
        number = numbers.setdefault(_json(value), len(values))
        if number == len(values):
            values.append(value)
        return number

    rows = [[number_of(value) for value in puzzle.values()] for puzzle in puzzles]
    return {"fields": list(puzzles[0]), "values": values, "puzzles": rows}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _code(*path: str) -> str:
    return _FOR_READERS.sub("", _player_file(*path))


def _player_file(*path: str) -> str:
    return resource("player", *path).read_text("utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode(errors="replace")).digest()).decode()
