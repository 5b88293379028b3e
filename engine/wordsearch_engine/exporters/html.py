"""Puzzles as one web page that pupils play offline."""

import base64
import hashlib
import html
import json
from collections import Counter
from collections.abc import Sequence
from string import Template

from wordsearch_engine.exporters.web.look import Wardrobe
from wordsearch_engine.exporters.web.pupils import Homework
from wordsearch_engine.exporters.web.puzzle import player_wording, puzzle_values
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_resources import resource

_STYLES = ("base", "screen", "paper")
# In the order that they run. They share one scope.
_SCRIPTS = (
    *("elements", "gestures", "game", "board", "zoom"),
    *("list", "reward", "input", "paper", "start"),
)
_PRIZE = "🏆"


def to_html(homework: Homework) -> bytes:
    """With several sheets, the page begins by asking which is wanted."""
    sheets = homework.sheets
    first, wardrobe = sheets[0], Wardrobe()
    puzzles = [
        puzzle_values(sheet, wardrobe) | {"label": label}
        for sheet, label in zip(sheets, _labels(sheets), strict=True)
    ]
    title = first.wording.title if first.in_booklet else first.title
    shared = _shared(puzzles)
    text = _json([title, shared])
    data = {
        **shared,
        "id": _digest(text)[:16],
        "title": title,
        "codes": homework.owners if homework.is_class else None,
        "prize": wardrobe.picture(_PRIZE),
        "pictures": wardrobe.addresses(),
    }
    style = "".join(_player_file("styles", f"{name}.css") for name in _STYLES)
    style += wardrobe.font_faces(text)
    script = '"use strict";\n' + "".join(_player_file("scripts", f"{name}.js") for name in _SCRIPTS)
    wording = player_wording(first)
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
    )
    return page.encode(errors="replace")


def _labels(sheets: Sequence[Sheet]) -> list[str]:
    """What tells the sheets apart: a name, a title, or failing those a number."""
    has_titles = len({sheet.title for sheet in sheets}) > 1
    labels = [
        " · ".join(filter(None, (sheet.pupil, sheet.title if has_titles else "")))
        for sheet in sheets
    ]
    uses = Counter(labels)
    return [
        label if label and uses[label] == 1 else f"{label} {number}".strip()
        for number, label in enumerate(labels, 1)
    ]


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


def _player_file(*path: str) -> str:
    return resource("player", *path).read_text("utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode(errors="replace")).digest()).decode()
