"""How a puzzle is printed. Every choice here is saved with the document."""

import locale
import os
import re
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from wordsearch_engine.document.logo import logo_proportions

BUNDLED_FONTS = ("Andika", "Atkinson Hyperlegible Next", "Lexend")
PER_PAGE = (1, 2, 4)
KEYS_PER_PAGE = (1, 2, 4, 6)
MIN_MARGIN_MM = 5
MAX_MARGIN_MM = 30
MIN_PAPER_MM = 100
MAX_PAPER_MM = 1200
POINTS_PER_MM = 72 / 25.4

_LETTER_TERRITORIES = {
    *("US", "CA", "MX", "PH", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"),
    *("United States", "Canada", "Mexico", "Philippines"),  # as Windows spells them
}


class Paper(StrEnum):
    """One of the named sizes, or any other: `Paper("6x9in")`, `Paper("148x210mm")`."""

    A4 = "a4"
    LETTER = "letter"
    LEGAL = "legal"
    A3 = "a3"
    A5 = "a5"
    TABLOID = "tabloid"

    @classmethod
    def _missing_(cls, value: object) -> "Paper":
        return _paper_spelled(str(value).lower().replace(" ", "").replace("×", "x"))

    def __reduce_ex__(self, protocol: object) -> tuple[type["Paper"], tuple[str]]:
        return Paper, (self.value,)

    @property
    def is_named(self) -> bool:
        return self in _PAPER_MM

    @property
    def millimetres(self) -> tuple[float, float]:
        """Width and height. The named sizes are upright."""
        return _PAPER_MM.get(self) or _millimetres_of(self.value)


@cache
def _paper_spelled(text: str) -> Paper:
    for named in Paper:
        if named == text:
            return named
    _millimetres_of(text)
    paper = str.__new__(Paper, text)
    paper._name_ = paper._value_ = text
    return paper


def _millimetres_of(size: str) -> tuple[float, float]:
    match = re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]+)?)x([0-9]{1,4}(?:\.[0-9]+)?)(in|mm|cm)", size)
    if not match:
        raise ValueError(f"paper is {', '.join(Paper)}, or a size such as 6x9in or 148x210mm")
    width, height = (float(side) * _MM_PER_UNIT[match[3]] for side in match.group(1, 2))
    if min(width, height) < MIN_PAPER_MM or max(width, height) > MAX_PAPER_MM:
        raise ValueError(f"each side of the paper must be from {MIN_PAPER_MM} to {MAX_PAPER_MM} mm")
    return width, height


_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_PAPER_MM = {
    Paper.A4: (210.0, 297.0),
    Paper.LETTER: (215.9, 279.4),
    Paper.LEGAL: (215.9, 355.6),
    Paper.A3: (297.0, 420.0),
    Paper.A5: (148.0, 210.0),
    Paper.TABLOID: (279.4, 431.8),
}


class WordBank(StrEnum):
    """What pupils are told about the hidden words."""

    WORDS = "words"
    COPY = "copy"
    """The words, each with a line to copy it on."""
    CLUES = "clues"
    SCRAMBLED = "scrambled"
    FIRST_LETTERS = "first-letters"
    COUNT = "count"
    NONE = "none"


class KeyStyle(StrEnum):
    CAPSULES = "capsules"
    SHADED = "shaded"
    FADED = "faded"
    ANSWERS_ONLY = "answers-only"


class KeyPlace(StrEnum):
    """Where the answer keys go."""

    APPENDED = "appended"
    SEPARATE = "separate"
    ONLY = "only"
    NONE = "none"


class Pictures(StrEnum):
    OFF = "off"
    BESIDE = "beside"
    ONLY = "only"


class Ink(StrEnum):
    LINE = "line"
    COLOUR = "colour"


def local_paper(locale_name: str = "") -> Paper:
    """The usual paper for a locale such as "en_US", by default this computer's."""
    name = (
        locale_name
        or os.environ.get("LC_ALL")
        or os.environ.get("LC_PAPER")
        or os.environ.get("LANG")
        or locale.setlocale(locale.LC_CTYPE)
    )
    return Paper.LETTER if _LETTER_TERRITORIES & set(re.split(r"[-_.@]", name)) else Paper.A4


@dataclass(frozen=True)
class SheetSettings:
    title: str = ""
    instructions: str = ""
    """Empty means a sentence that matches the word bank and the directions used."""
    footer: str = ""
    name_line: bool = True
    class_line: bool = False
    date_line: bool = True
    bank: WordBank = WordBank.WORDS
    alphabetical: bool = True
    grid_lines: bool = False
    coordinates: bool = False
    """Row and column numbers for pupils. Keys always have them."""
    logo: bytes | None = None
    """A PNG picture for the head of the page."""
    font: str = BUNDLED_FONTS[0]
    large_print: bool = False
    paper: Paper = field(default_factory=local_paper)
    landscape: bool = False
    margin_mm: int = 15
    per_page: int = 1
    key: KeyPlace = KeyPlace.APPENDED
    key_style: KeyStyle = KeyStyle.CAPSULES
    keys_per_page: int = 1
    pictures: Pictures = Pictures.OFF
    theme: str = "plain"
    ink: Ink = Ink.LINE
    corner_code: bool = True
    language: str = ""
    """Of the instructions. Empty means that of the words."""
    clue_language: str = ""
    """Suggested clues are translations into this. Empty leaves it to the words' language."""
    shares_page: bool = False
    """With the sheet before it, if both fit."""

    def __post_init__(self) -> None:
        if not MIN_MARGIN_MM <= self.margin_mm <= MAX_MARGIN_MM:
            raise ValueError(f"margins must be from {MIN_MARGIN_MM} to {MAX_MARGIN_MM} mm")
        if self.per_page not in PER_PAGE or self.keys_per_page not in KEYS_PER_PAGE:
            raise ValueError("a page holds 1, 2 or 4 sheets, or 1, 2, 4 or 6 keys")
        if self.logo is not None:
            logo_proportions(self.logo)

    @property
    def page_size(self) -> tuple[float, float]:
        """Width and height in points."""
        width, height = (round(side * POINTS_PER_MM) for side in self.paper.millimetres)
        return (max(width, height), min(width, height)) if self.landscape else (width, height)
