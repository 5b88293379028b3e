"""The text in spreadsheets, word processors' files and web pages, as rows of cells.

Each format's reader loads only when it is needed, as every plain list passes through here.
"""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wordsearch_engine.importers.files.blocks import Block
from wordsearch_engine.importers.files.limits import MAX_UNPACKED_BYTES, too_large, unreadable
from wordsearch_engine.model.errors import InputError

if TYPE_CHECKING:
    import zipfile

__all__ = ["Block", "is_office", "is_web_page", "pictures_in", "read_office"]

_WORD_BODY = re.compile(r"word/document\d*\.xml")
_PICTURE = re.compile(r"(word/media|Pictures)/.*\.(png|jpe?g|gif|bmp|tiff?|webp)", re.IGNORECASE)
# A flash card may begin with a tag too, but has a tab in its line.
_WEB_PAGE = re.compile(
    rb"[\xef\xbb\xbf\xff\xfe\s]*+(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+"
    rb"<(?:!doctype html|html|head|body|meta|table|(?:[uod]l|h\d|p|div)(?=[\s>])(?![^\n]*\t))",
    re.IGNORECASE | re.DOTALL,
)
_ZIP, _OLD_OFFICE, _RICH_TEXT = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"


@contextmanager
def _opened(data: bytes) -> Iterator["zipfile.ZipFile"]:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise too_large()
            yield archive
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise unreadable() from None


def _read_zip(data: bytes) -> list[Block]:
    from wordsearch_engine.importers.files.hidden_cells import hidden_cells
    from wordsearch_engine.importers.files.open_text import read_open_text
    from wordsearch_engine.importers.files.spreadsheets import check_unfolded_size, read_sheets
    from wordsearch_engine.importers.files.word_file import read_word_file

    with _opened(data) as archive:
        names = archive.namelist()

        def part(name: str) -> bytes:
            return archive.read(name) if name in names else b""

        if body := next(filter(_WORD_BODY.fullmatch, names), None):
            return read_word_file(part(body), part("word/styles.xml"))
        if b"opendocument.text" in part("mimetype") and (content := part("content.xml")):
            return read_open_text(content, part("styles.xml"))
        check_unfolded_size(archive)
        hidden = hidden_cells(archive)
    return read_sheets(data, hidden)


def is_web_page(data: bytes) -> bool:
    return _WEB_PAGE.match(data[:4000].replace(b"\0", b"")) is not None


def is_office(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE, _RICH_TEXT)) or is_web_page(data)


def read_office(data: bytes) -> list[Block]:
    """Headings come marked with "# " and list items with "• ", as they would be in plain text."""
    if data.startswith(_ZIP):
        return _read_zip(data)
    if data.startswith(_OLD_OFFICE):
        from wordsearch_engine.importers.files.spreadsheets import read_sheets

        return read_sheets(data)
    if data.startswith(_RICH_TEXT):
        from wordsearch_engine.importers.files.rich_text import read_rich_text

        return read_rich_text(data)
    if is_web_page(data):
        from wordsearch_engine.importers.files.web_page import read_web_page

        return read_web_page(data)
    raise unreadable()


def pictures_in(data: bytes) -> list[bytes]:
    """The pictures in a docx or odt file, largest first."""
    if not data.startswith(_ZIP):
        return []
    with _opened(data) as archive:
        pictures = [archive.read(name) for name in archive.namelist() if _PICTURE.fullmatch(name)]
    return sorted(pictures, key=len, reverse=True)
