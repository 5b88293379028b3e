"""A picture for the head of the page, kept in the document as a small PNG."""

import io
import struct
import warnings

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

_LONGEST_SIDE = 600
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def logo_from(data: bytes) -> bytes:
    """Any common kind of picture as an upright PNG, large enough to print sharply."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
                opened.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
                picture = ImageOps.exif_transpose(opened)
                if picture.mode.startswith("I;16"):
                    picture = picture.convert("I").point(lambda value: value / 256)
                picture = picture.convert("RGBA")
    except Exception as error:  # Pillow's decoders raise many kinds of error on damaged files.
        message = tr("That picture cannot be read; choose a PNG or JPEG file of ordinary size.")
        raise InputError("unreadable_picture", message) from error
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    picture.info.clear()
    output = io.BytesIO()
    picture.save(output, "PNG")
    return output.getvalue()


def logo_proportions(png: bytes) -> float:
    """Width over height. Raises ValueError unless this begins as a PNG does."""
    header = png[len(_PNG_START) : len(_PNG_START) + 8]
    width, height = struct.unpack(">II", header.ljust(8, b"\0"))
    if not png.startswith(_PNG_START) or not width or not height:
        raise ValueError("a logo must be a PNG picture")
    return float(width / height)
