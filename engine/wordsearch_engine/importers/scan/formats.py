"""Telling PDFs and pictures by their first bytes."""

import re

_PICTURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0",
    re.DOTALL,
)
_HEIF = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL)
_AVIF = re.compile(rb"....ftypavif", re.DOTALL)
# PDF readers allow a little rubbish before the header.
_PDF = re.compile(rb"\A%PDF-|%PDF-\d\.\d\s*[\r\n]")


def is_pdf(data: bytes) -> bool:
    return not is_picture(data) and _PDF.search(data[:1024]) is not None


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data) or _AVIF.match(data)) or is_heif(data)


def is_heif(data: bytes) -> bool:
    """The iPhone's own format, which is recognised only to explain how to convert it."""
    return _HEIF.match(data) is not None
