"""The children's dictionary, as its files have it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_resources import resource

TRANSLATION = "translation"
_ASIDE = re.compile(r"\([^()]*\)")
_PLAIN = str.maketrans("’‘ʼ´`-‐‑", "'''''   ")


class Meaning(NamedTuple):
    word: str
    kind: str
    """One of noun, verb, adjective, other and TRANSLATION."""
    subject: str
    clue: str
    sentence: str
    """With a gap for the word, or else empty."""


def key_of(word: str) -> str:
    """The same however a word was typed: in any case, with a hyphen, or with a note in brackets."""
    plain = unicodedata.normalize("NFC", _ASIDE.sub("", word)).translate(_PLAIN)
    return " ".join(plain.casefold().split()).strip(".,;:!?¡¿* ")


def rows_of(path: Path) -> Iterator[list[str]]:
    """The cells of each line below the heading. A teacher may have corrected the file by hand."""
    heading, *lines = path.read_text("utf-8", errors="replace").splitlines()
    for number, line in enumerate(lines, 2):
        if line.count("\t") == heading.count("\t"):
            yield line.split("\t")
        elif line.strip():
            message = tr(
                "Line {number} of {name} has too many or too few tabs; correct it.",
                number=number,
                name=path,
            )
            raise InputError("damaged_dictionary", message)


@cache
def headwords() -> dict[str, list[Meaning]]:
    """By key, with the usual meaning first. "tyre/tire" is under both, after "tire" itself."""
    british: list[Meaning] = []
    american: list[Meaning] = []
    for path in sorted(resource("clues", "en").glob("*.tsv")):
        for spellings, *rest in rows_of(path):
            first, *others = spellings.split("/")
            british.append(Meaning(first, *rest))
            american += (Meaning(other, *rest) for other in others)
    by_key: dict[str, list[Meaning]] = {}
    for meaning in (*british, *american):
        by_key.setdefault(key_of(meaning.word), []).append(meaning)
    return by_key
