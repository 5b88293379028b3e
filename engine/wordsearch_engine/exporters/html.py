"""Puzzles as one web page that pupils play offline."""

import base64
import hashlib
import html
import json
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from string import Template

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.layout.sheet import Sheet, printable, underscores
from wordsearch_engine.solver.search import find_words
from wordsearch_resources import resource


def to_html(sheets: Sequence[Sheet]) -> bytes:
    """With several sheets, the page has a menu for choosing one."""
    first = sheets[0]
    logos = list(dict.fromkeys(sheet.settings.logo for sheet in sheets if sheet.settings.logo))
    wording = tomllib.loads(_player_file("wording.toml"))
    data = {
        "logos": [f"data:image/png;base64,{_base64(logo)}" for logo in logos],
        "puzzles": [
            {
                **_puzzle(sheet),
                "logo": logos.index(sheet.settings.logo) if sheet.settings.logo else None,
                "wording": wording.get(sheet.language, wording["en"]),
            }
            for sheet in sheets
        ],
    }
    fonts = [font for font in BUNDLED_FONTS if any(font == s.settings.font for s in sheets)]
    style = _player_file("player.css") + "".join(map(_font_face, fonts))
    script = _player_file("player.js")
    page = Template(_player_file("page.html")).substitute(
        language=html.escape(printable(first.language)),
        title=html.escape(first.title),
        needs_script=html.escape(wording.get(first.language, wording["en"])["needs_script"]),
        # With no "<" left, nothing a teacher types can close the script element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=style,
        style_hash=_digest(style),
        script=script,
        script_hash=_digest(script),
    )
    return page.encode()


def _puzzle(sheet: Sheet) -> dict[str, object]:
    pupil = next((field.value for field in sheet.fields if field.value), "")
    return {
        "title": sheet.title,
        "pupil": pupil,
        "label": " · ".join(filter(None, (pupil, sheet.title * sheet.in_booklet, sheet.code))),
        "instruction": sheet.instruction,
        "bonus": sheet.bonus_note,
        "heading": sheet.bank_heading if sheet.bank else sheet.wording.words,
        "footer": " · ".join(filter(None, (sheet.footer, sheet.code))),
        "language": sheet.language,
        "rightToLeft": sheet.right_to_left,
        "font": sheet.settings.font,
        "largePrint": sheet.settings.large_print,
        "gridLines": sheet.settings.grid_lines,
        "cells": sheet.grid.cells,
        "words": _words(sheet),
        "message": sheet.message and f"{sheet.wording.message} {sheet.message}",
        "messageCells": sheet.message_cells,
    }


def _words(sheet: Sheet) -> list[dict[str, object]]:
    """Each answer with every run of cell texts that spells it, so the page needs no case rules."""
    bank = {item.word: item for item in sheet.bank}
    occurrences = find_words(sheet.grid, [entry.word for entry in sheet.key], sheet.language)
    words: list[dict[str, object]] = []
    for entry, spans in zip(sheet.key, occurrences, strict=True):
        item = bank.get(entry.word)
        words.append(
            {
                "label": entry.label,
                "bonus": entry.bonus,
                "spellings": sorted({sheet.grid.read(span) for span in (*entry.spans, *spans)}),
                "prompt": replace(item, blanks=()).line if item else "",
                "blanks": underscores(item.blanks) if item else "",
            }
        )
    return words


def _font_face(font: str) -> str:
    data = _base64(resource("fonts", f"{font.replace(' ', '')}-Regular.ttf").read_bytes())
    return f'@font-face {{ font-family: "{font}"; src: url(data:font/ttf;base64,{data}); }}\n'


def _player_file(name: str) -> str:
    return resource("player", name).read_text("utf-8")


def _digest(text: str) -> str:
    return _base64(hashlib.sha256(text.encode()).digest())


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
