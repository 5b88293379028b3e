"""The options that decide how a sheet looks."""

import argparse
from dataclasses import fields, replace
from enum import StrEnum
from pathlib import Path

from wordsearch_engine.document import sheet_settings as choices
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.logo import logo_from
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.exporters.endings import ENDINGS
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.text import base_language

_SWITCHES = {
    "name-line": "a line for the pupil's name (default: yes)",
    "class-line": "a line for the class",
    "date-line": "a line for the date (default: yes)",
    "alphabetical": "list words alphabetically, not as typed (default: yes)",
    "grid-lines": "lines between the cells",
    "coordinates": "row and column numbers on the pupil's sheet",
    "corner-code": "the code that pairs a sheet with its key (default: yes)",
    "large-print": "18-point text",
    "landscape": "turn the paper sideways",
}


def add_sheet_options(parser: argparse.ArgumentParser) -> None:
    """A setting's flag is stored as `sheet_NAME`, and is None unless it was given."""
    group = parser.add_argument_group("sheet options")
    add = group.add_argument

    def choice(flag: str, kind: type[StrEnum], text: str) -> None:
        add(f"--{flag}", dest=_dest(flag), type=str.lower, choices=[*map(str, kind)], help=text)

    add("-o", "--output", metavar="FILE", type=Path, help=f"ends in {', '.join(ENDINGS)}")
    add("--overwrite", action="store_true", help="replace saved work, and files beside FILE, too")
    add("--title", dest=_dest("title"), metavar="TEXT", help="the heading")
    add("--instructions", dest=_dest("instructions"), metavar="TEXT", help="replaces the usual one")
    add("--footer", dest=_dest("footer"), metavar="TEXT", help="small text at the foot")
    papers = f"{', '.join(choices.Paper)}, or such as 6x9in or 148x210mm (default: by locale)"
    add("--paper", dest=_dest("paper"), metavar="SIZE", type=_paper, help=papers)
    choice("key", choices.KeyPlace, "where the answer keys go (default: appended)")
    choice("key-style", choices.KeyStyle, "how answers are marked (default: capsules)")
    choice("bank", choices.WordBank, "what the word bank shows (default: words)")
    choice("pictures", choices.Pictures, "beside the words, or in their place (default: off)")
    themes = f"one of {', '.join(theme_names())} (default: plain)"
    add(
        "--theme",
        dest=_dest("theme"),
        metavar="NAME",
        type=str.lower,
        choices=theme_names(),
        help=themes,
    )
    choice("ink", choices.Ink, "line art for a copier, or colour (default: line)")
    add(
        "--sheet-language",
        dest=_dest("language"),
        metavar="CODE",
        type=_language,
        help="of the instructions (default: that of the words)",
    )
    add(
        "--clue-language",
        dest=_dest("clue_language"),
        metavar="CODE",
        type=str.lower,
        choices=("", "en", "es", "fr", "de"),
        help="suggest translations as clues: en, es, fr or de",
    )
    for flag, text in _SWITCHES.items():
        add(f"--{flag}", dest=_dest(flag), action=argparse.BooleanOptionalAction, help=text)
    add("--font", dest=_dest("font"), metavar="NAME", type=_font, help="bundled or installed")
    add("--logo", dest="logo_file", metavar="PICTURE", help="shown beside the title")
    add("--margin", dest=_dest("margin_mm"), metavar="MM", type=_margin, help="default: 15")
    for flag, counts in (("per-page", choices.PER_PAGE), ("keys-per-page", choices.KEYS_PER_PAGE)):
        add(f"--{flag}", dest=_dest(flag), type=int, choices=counts, help="default: 1")


def _dest(name: str) -> str:
    return "sheet_" + name.replace("-", "_")


def _margin(text: str) -> int:
    low, high = choices.MIN_MARGIN_MM, choices.MAX_MARGIN_MM
    if not text.isdecimal() or not low <= int(text) <= high:
        raise argparse.ArgumentTypeError(f"give whole millimetres from {low} to {high}")
    return int(text)


def _paper(text: str) -> choices.Paper:
    try:
        return choices.Paper(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _language(code: str) -> str:
    """An empty code goes back to the language of the words."""
    from wordsearch_engine.layout.wording import wordings

    if code and base_language(code) not in wordings():
        raise argparse.ArgumentTypeError(f"choose from {', '.join(sorted(wordings()))}")
    return base_language(code)


def _font(name: str) -> str:
    """A bundled font may be named by its first words, in any case."""
    start = f"{name.lower()} "
    return next((f for f in choices.BUNDLED_FONTS if f"{f.lower()} ".startswith(start)), name)


def with_sheet_options(document: Document, args: argparse.Namespace) -> Document:
    """Flags that were given replace the document's own settings."""
    sheet = document.sheet
    for name in (field.name for field in fields(SheetSettings)):
        value = getattr(args, _dest(name), None)
        if isinstance(value, str):
            # Bytes that are not UTF-8 reach us as surrogates, which no file can hold.
            value = type(getattr(sheet, name))(value.encode(errors="replace").decode())
        if value is not None:
            sheet = replace(sheet, **{name: value})
    if args.logo_file is not None:
        sheet = replace(sheet, logo=logo_from(read_file(args.logo_file)))
    return replace(document, sheet=sheet)
