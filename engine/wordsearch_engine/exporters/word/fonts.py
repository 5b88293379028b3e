"""The program's own fonts travel in the file, whole, so that any word can be typed in them."""

import uuid
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.layout.printable import printable
from wordsearch_engine.layout.title_fonts import title_font_file
from wordsearch_resources import resource

_FAMILY_NAME = 1
_SCRAMBLED_BYTES = 32


class EmbeddedFace(NamedTuple):
    weight: str
    file: Path

    @property
    def name(self) -> str:
        return f"font{self.key.hex[:8]}"

    @property
    def path(self) -> str:
        return f"fonts/{self.name}.odttf"

    @property
    def key(self) -> uuid.UUID:
        return uuid.uuid5(uuid.NAMESPACE_URL, self.file.name)

    def scrambled(self) -> bytes:
        """The format asks for a font's first bytes to be masked with its key, read backwards."""
        data, mask = self.file.read_bytes(), self.key.bytes[::-1] * 2
        head = bytes(a ^ b for a, b in zip(data[:_SCRAMBLED_BYTES], mask, strict=True))
        return head + data[_SCRAMBLED_BYTES:]


def embedded_faces(font: str) -> list[EmbeddedFace]:
    """None for one of the computer's own fonts, which may not be ours to pass on."""
    if font in BUNDLED_FONTS:
        stem = font.replace(" ", "")
        return [EmbeddedFace(w, resource("fonts", f"{stem}-{w}.ttf")) for w in ("Regular", "Bold")]
    file = title_font_file(font)
    return [EmbeddedFace("Regular", file)] if file else []


@cache
def family_of(font: str) -> str:
    """The name by which Word knows a font."""
    file = title_font_file(font)
    if file is None:
        return printable(font)
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as opened:
        return str(opened["name"].getDebugName(_FAMILY_NAME))


def font_table(fonts: Iterable[str]) -> str:
    """Asks for Arial, not a serif face, from a program that cannot have the sheet's font."""
    table = ""
    for font in fonts:
        table += f'<w:font w:name={quoteattr(family_of(font))}><w:altName w:val="Arial"/>'
        table += '<w:family w:val="swiss"/><w:pitch w:val="variable"/>'
        for face in embedded_faces(font):
            key = str(face.key).upper()
            table += f'<w:embed{face.weight} r:id="{face.name}" w:fontKey="{{{key}}}"/>'
        table += "</w:font>"
    return table
