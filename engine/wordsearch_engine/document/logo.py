"""A picture for the head of the page, kept in the document as a small PNG."""

import io
import struct

_LONGEST_SIDE = 600
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def logo_from(data: bytes) -> bytes:
    """Any common kind of picture as an upright PNG, large enough to print sharply."""
    from wordsearch_engine.model.pictures import decode_picture

    picture = decode_picture(data, _LONGEST_SIDE).convert("RGBA")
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
