"""From bytes in whatever encoding to text."""

import re
import unicodedata
from typing import NamedTuple

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)
_ODD_SPACES = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")


class Decoded(NamedTuple):
    text: str
    """With "\\n" for every kind of line end."""
    code_page: str
    """Empty if the file is Unicode. A few words can fit several pages, so it may be wrong."""

    @property
    def warnings(self) -> tuple[str, ...]:
        if not self.code_page:
            return ()
        sentence = tr(
            "The file does not name its encoding, so it was read as {encoding}; if letters "
            "look wrong, save it as UTF-8.",
            encoding=code_pages().get(self.code_page, self.code_page),
        )
        return (sentence,)


def code_pages() -> dict[str, str]:
    """What Windows and Excel save when they do not save Unicode, and the name of each."""
    return {
        "cp1252": tr("Western European"),
        "cp1250": tr("Central European"),
        "cp1257": tr("Baltic"),
        "cp1254": tr("Turkish"),
        "cp1251": tr("Cyrillic"),
        "cp1253": tr("Greek"),
        "cp1255": tr("Hebrew"),
        "cp1256": tr("Arabic"),
        "cp874": tr("Thai"),
        "cp932": tr("Japanese"),
        "cp949": tr("Korean"),
        "gb18030": tr("Simplified Chinese"),
        "big5hkscs": tr("Traditional Chinese"),
        "mac-roman": tr("Western European (old Mac)"),
    }


def decode(data: bytes, encoding: str = "") -> Decoded:
    """The encoding is detected unless it is given."""
    if not encoding:
        import chardet

        known = (*_UNICODE, *code_pages())
        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=known, compat_names=False
        )
        encoding = found["encoding"] or ""
    if not encoding or data.startswith(b"{\\rtf"):
        raise _not_text()
    text = _with_plain_line_ends(data.decode(encoding, "replace").lstrip("\ufeff"))
    return Decoded(text, "" if encoding in _UNICODE and "\ufffd" not in text else encoding)


def decode_text(data: bytes) -> str:
    return decode(data).text


def decode_with_warnings(data: bytes) -> tuple[str, tuple[str, ...]]:
    decoded = decode(data)
    return decoded.text, decoded.warnings


def _with_plain_line_ends(text: str) -> str:
    for end in _LINE_ENDS:
        if end[0] in text:
            text = text.replace(end, "\n")
    return text


def tidy(text: str) -> str:
    """Text without what cannot be seen: odd spaces, control codes and loose accents."""
    text = _INVISIBLE.sub("", _with_plain_line_ends(text))
    return text if text.isascii() else unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", text))


def shorten_rules(text: str) -> str:
    """Cut very long runs of one sign, which would make patterns backtrack for minutes."""
    return re.sub(r"([\W_])(?<!\n)\1{200,}+", lambda run: run[1] * 200, text)


def _not_text() -> InputError:
    return InputError(
        "unsupported_file",
        tr("This kind of file cannot be read here; save it as txt, csv, xlsx, ods, docx or odt."),
    )
