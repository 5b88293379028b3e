"""From bytes in whatever encoding to text."""

import codecs
import re
import unicodedata
from collections import Counter
from itertools import pairwise

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 20_000
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõúü", "àèéìíòóùú", "åäöæøé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# The accented letters of each language that a code page serves. Earlier pages win a tie.
_LATIN_PAGES = (
    ("cp1252", _WESTERN),
    ("cp1250", _CENTRAL),
    ("cp1254", ("âçğıi̇îöşûü",)),
    ("cp1252", ("áðéíóúýþæö", "äöõüšž")),
    ("cp1257", ("ąčęėįšųūž", "āčēģīķļņšūž")),
    ("mac_roman", _WESTERN),
    ("cp850", _WESTERN),
)
# Each script's commonest letters, which make up about two thirds of its text.
_OTHER_PAGES = {
    "cp1251": "оеаинтсрвлк",
    "cp1253": "αοιετσνηςρλάίόέ",
    "cp1255": "יוהלארתבמשם",
    "cp1256": "اليمونرتبةع",
}
_EAST_ASIAN_PAGES = ["cp932", "gb18030", "cp949", "cp950", "cp874"]
_PUNCTUATION = "\u00a0‘’“”–—…•·«»°€£©®™"
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)
_ODD_SPACES = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")


def decode_text(data: bytes) -> str:
    """The text of a file, with "\\n" for every kind of line end."""
    return decode_with_warnings(data)[0]


def decode_with_warnings(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and a warning if its encoding could only be guessed."""
    if data.startswith((b"%PDF", b"{\\rtf")):
        raise _not_text()
    warnings: tuple[str, ...] = ()
    text = _unicode(data)
    if text is None:
        page = _code_page(data[:_SAMPLE])
        text = data.decode(page, "replace")
        if page != "cp1252":
            warnings = (
                tr(
                    "The file does not name its encoding, so it was read as {encoding}; if letters "
                    "look wrong, save it as UTF-8.",
                    encoding=page,
                ),
            )
    elif mended := _decoded_twice(text):
        text = mended
        warnings = (tr("Garbled letters were mended, such as “Ã©” to “é”."),)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROLS.findall(sample)) > 1 + len(sample) // 25:
        raise _not_text()
    return _with_plain_line_ends(text.lstrip("\ufeff")), warnings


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


def _unicode(data: bytes) -> str | None:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding := marked or _unmarked_utf16(data[:_SAMPLE]):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise _not_text() from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = data.decode(errors="surrogateescape")
    # UTF-8 to which an older editor has added a few letters.
    stray = re.compile(r"[\udc80-\udcff]")
    sound = len(re.findall(r"[\x80-\ud7ff\ue000-\uffff]", text[:_SAMPLE]))
    if sound < max(1, 2 * len(stray.findall(text[:_SAMPLE]))):
        return None
    return stray.sub(lambda m: bytes([ord(m[0]) & 0xFF]).decode("cp1252", "replace"), text)


def _decoded_twice(text: str) -> str | None:
    """A spreadsheet that opens UTF-8 as Windows-1252 saves the garbled letters for good."""
    if "Ã" not in text and "â€" not in text:
        return None
    try:
        return text.lstrip("\ufeff").encode("cp1252").decode()
    except UnicodeError:
        return None


def _unmarked_utf16(data: bytes) -> str | None:
    """Alphabets have small high bytes. Other scripts show only in their line ends."""
    if len(data) % 2 or not re.search(rb"[\x00-\x06\x0e]", data):
        return None
    sides = [("utf-16-le", data[1::2]), ("utf-16-be", data[::2])]
    for encoding, high in sorted(sides, key=lambda side: -side[1].count(0)):
        if sum(byte <= 0x20 for byte in high) >= 0.9 * len(high):
            return encoding
        text = data.decode(encoding, "replace")
        has_lines = text.count("\n") > max(data.isascii(), 0.7 * data.count(b"\n"))
        if has_lines and "\ufffd" not in text and "".join(text.split()).isprintable():
            return encoding
    return None


def _code_page(data: bytes) -> str:
    """Statistical detectors misjudge a handful of words, so spelling is consulted first."""
    high = sum(byte > 0x7F for byte in data)
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", data)))
    faults = [(_latin_faults(data, page, alphabets), page) for page, alphabets in _LATIN_PAGES]
    fewest, latin = min(faults, key=lambda scored: scored[0])
    plain = len(re.findall(rb"[A-Za-z]", data))
    if 2 * in_runs < high and high < 2 * plain + 4 and (3 * fewest <= high or high < 4):
        # One foreign name in Western text is no reason to change page.
        return "cp1252" if fewest and faults[0][0] <= 2 * fewest else latin
    if not fewest and (plain or not in_runs):
        return latin
    share, other = max((_common_share(data, page), page) for page in _OTHER_PAGES)
    if share >= 0.5:
        return other

    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=[*_EAST_ASIAN_PAGES, *_OTHER_PAGES, "cp1252"]).best()
    return best.encoding if best else "cp1252"


def _latin_faults(data: bytes, page: str, alphabets: tuple[str, ...]) -> int:
    """How many characters would be out of place in the likeliest of a page's languages."""
    text = re.sub(r"(?<!\w)[¿¡](?=[A-Za-zÁÉÍÓÚáéíóú])", "", data.decode(page, "replace"))
    counts = Counter(c.lower()[0] for c in text if c > "\x7f" and c not in _PUNCTUATION)
    foreign = min(sum(n for c, n in counts.items() if c not in letters) for letters in alphabets)
    if page == "cp1252" and alphabets is _WESTERN:
        # English lists borrow from everywhere: café, piñata, über.
        foreign = min(foreign, sum(n for c, n in counts.items() if c not in "àâäçéèêëïñôöüáíóú"))
    inside_words = len(re.findall(r"[a-z][“”•«°€£©®™][a-z]", text))
    return foreign + inside_words + _case_flips(text)


def _case_flips(text: str) -> int:
    return sum(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(text))


def _common_share(data: bytes, page: str) -> float:
    text = data.decode(page, "replace")
    letters = [c for c in text.lower() if c > "\x7f" and c not in _PUNCTUATION]
    common = sum(c in _OTHER_PAGES[page] for c in letters)
    misplaced = len(re.findall(r"[ςךםןףץة]\w", text)) + sum(not c.isalpha() for c in letters)
    return (common - 2 * (misplaced + _case_flips(text))) / max(len(letters), 1)
