"""Rough comparisons with plain type, for what the network cannot tell.

It reads a letter that lies on its side, or the paper around a letter, as readily as the letter
itself, and a ruled line as an I.
"""

from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordsearch_engine.importers.scan.arrays import Floats
from wordsearch_engine.importers.scan.cells import SIDE, signatures

_UPRIGHT_BONUS = 0.015
_PLAIN_DIFFERENCE = 0.09


def orientation(patches: Floats) -> tuple[int, bool]:
    """How many quarter turns anticlockwise stand the letters upright, and whether that is plain.

    It is not when they are no letters, but pictures or the paper around pale letters.
    """
    fits = [
        max(
            (signatures(np.rot90(patches, turns, (1, 2)), blur=2) @ alphabet.T).max(axis=1).mean()
            for alphabet in _alphabets()
        )
        for turns in range(4)
    ]
    fits[0] += _UPRIGHT_BONUS
    return int(np.argmax(fits)), bool(np.ptp(fits) > _PLAIN_DIFFERENCE)


def likeness_to_a_rule(patches: Floats) -> Floats:
    return np.asarray((signatures(patches) @ _rules().T).max(axis=1))


@cache
def _alphabets() -> list[Floats]:
    font = ImageFont.load_default(42)

    def drawn(letter: str, width: float) -> Floats:
        image = Image.new("L", (round(SIDE / width), SIDE))
        ImageDraw.Draw(image).text((image.width / 2, SIDE / 2), letter, 255, font, "mm")
        return np.asarray(image.resize((SIDE, SIDE)), np.float32) / 255

    return [
        signatures(np.array([drawn(x, width) for x in letters for width in (0.8, 1, 1.2)]), blur=2)
        for letters in (ascii_uppercase, ascii_lowercase, digits)
    ]


@cache
def _rules() -> Floats:
    y, x = np.indices((SIDE, SIDE)) - (SIDE - 1) / 2
    strokes = [
        (np.abs(x * np.cos(angle) + y * np.sin(angle)) < half) & (np.hypot(x, y) < reach)
        for angle in np.radians(range(0, 180, 10))
        for half in (1.5, 4, 7)
        for reach in (15, 20)
    ]
    return signatures(np.array(strokes, np.float32))
