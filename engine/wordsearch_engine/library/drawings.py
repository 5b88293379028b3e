"""The bundled drawings, in line and colour.

Each is known by the emoji it stands for or, where there is none, by a name such as ":mat:".
"""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from wordsearch_resources import resource

if TYPE_CHECKING:
    from zipfile import ZipFile

_JOINER = "\u200d"
_VARIANTS = "♀♂➡🦰🦱🦳🦲"
# Presentation selectors and skin tones.
_SHADING = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])


def read_rows(*path: str) -> list[list[str]]:
    return [
        line.split("\t") for line in resource("pictures", *path).read_text("utf-8").splitlines()
    ]


@cache
def catalogue() -> dict[str, str]:
    """Every drawing and its group, in the order that a chooser shows them."""
    return {row[0]: row[1] for row in read_rows("catalogue.tsv")}


@cache
def kinds() -> dict[str, str]:
    """Finer than groups: drawings of one kind turn up in the same word lists."""
    return {emoji: kind for emoji, _group, kind in read_rows("catalogue.tsv")}


@cache
def _numbers() -> dict[str, int]:
    return {emoji: number for number, emoji in enumerate(catalogue())}


def drawing_for(emoji: str) -> str | None:
    """The drawing that stands for an emoji however it was typed, or None if there is none."""
    bare = emoji.translate(_SHADING)
    if bare in catalogue():
        return bare
    first, *rest = bare.split(_JOINER)
    rest = [part for part in rest if part not in _VARIANTS]
    neutral = _JOINER.join(["🧑" if rest and first in "👨👩" else first, *rest])
    return neutral if neutral in catalogue() else None


def number_of(emoji: str) -> int:
    """A drawing's place in the catalogue. Raises KeyError if it is not there."""
    return _numbers()[drawing_for(emoji) or emoji]


@cache
def _archive() -> "ZipFile":
    from io import BytesIO
    from zipfile import ZipFile

    return ZipFile(BytesIO(resource("pictures", "drawings.zip").read_bytes()))


@lru_cache(maxsize=256)
def drawing_svg(emoji: str, *, colour: bool) -> str:
    """An <svg> element with a square viewBox and no size. Line art is in `currentColor`."""
    ink = "colour" if colour else "line"
    return _archive().read(f"{ink}/{number_of(emoji)}.svg").decode()
