"""Reading one line as part of a word list: its words, less numbers, bullets and clues."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordsearch_engine.importers.lists.shapes import is_running_text
from wordsearch_engine.importers.scan.page_lines import (
    FURNITURE,
    HEADING,
    IsHidden,
    Line,
    letter_count,
)

SEPARATOR = re.compile(r"[,;|•·●○◦▪■□☐❑*、，،]|\s[-–—/]\s|(?:^|\s)\(?\d{1,3}[.)](?!\d)")
_DASH = re.compile(r"\s[-–—]\s")
_TRIMMINGS = re.compile(r"^[\W_]+|[\s_:\-–—]+$|\s*\(\d[\d, -]*\)$")
_ASIDE = re.compile(r"\s*(?:[(:=@]|\s[-–—]\s).*")
_ADDRESS = re.compile(
    r"(?:https?:|www\.)\S*|[\w.-]+\.(?:com|org|net|edu|gov|co\.uk)\b\S*", re.IGNORECASE
)
_LEADS_TO_A_CLUE = re.compile(r"[-–—:=(]\s*$")
_MOST_WORDS_IN_A_PHRASE = 5
SYLLABIC = "\u0900"
"""Scripts from here on have so many letters that even a short word is no accident."""


@dataclass(frozen=True)
class Item:
    """A line, read as part of a list."""

    line: Line
    words: tuple[str, ...]
    hidden: int
    """How many of its letters belong to words that are in the grid."""


def read_item(line: Line, is_hidden: IsHidden) -> Item | None:
    text = _without_address(line.text, is_hidden)
    if FURNITURE.search(text) and not is_hidden(text):
        return None
    text = _without_heading(text, is_hidden)
    words = _words_in(text, is_hidden)
    found = list(filter(is_hidden, words))
    if not words or (not found and len(words[0].split()) > _MOST_WORDS_IN_A_PHRASE):
        return None
    if len(words) > 1 and _is_sentence(text, is_hidden) and not _begins_with_headword(text, words):
        return None
    if len(words) > 1 and _may_have_clue(text, words, found):
        first = words[0]
        is_headword = first in found and letter_count(first) > 3
        return Item(line, (first,), letter_count(first)) if is_headword else None
    return Item(line, tuple(words), _letters_in(found))


def _is_sentence(text: str, is_hidden: IsHidden) -> bool:
    """A note or a clue may mention hidden words, but joins them with others that are not."""
    pieces = [piece for piece in SEPARATOR.split(text) if piece.count(" ") > 4]
    absent = [word for piece in pieces for word in piece.split() if not is_hidden(word)]
    is_worded = any(
        is_running_text(piece) and re.search("[A-Z]{2}|[a-z][.!] ", piece) for piece in pieces
    )
    is_mixed = not text.isupper() and is_worded and bool(absent)
    return is_mixed or sum(word.islower() and len(word) < 5 for word in absent) > 1


def _begins_with_headword(text: str, words: list[str]) -> bool:
    return bool(re.match(rf"[\W\d]*{re.escape(words[0])}\s*[-–—:=(,]", text))


def _without_heading(text: str, is_hidden: IsHidden) -> str:
    """What stands before a colon is a heading, unless it ends with a word of the grid."""
    label, _, rest = text.partition(":")
    if not letter_count(rest):
        return text
    ends_with_word = any(map(is_hidden, label.split()[-1:]))
    return text if ends_with_word and not HEADING.search(label) else rest


def _may_have_clue(text: str, words: list[str], found: list[str]) -> bool:
    """Whether the line looks like one word and its clue or meaning, rather than several words."""
    is_glossed = len(found) == 1 and len(_DASH.findall(text)) == 1 and "," not in text
    return is_glossed or 2 * _letters_in(found) < _letters_in(words)


def _letters_in(words: list[str]) -> int:
    return sum(map(letter_count, words))


def _without_address(text: str, is_hidden: IsHidden) -> str:
    """A word whose clue is a web address, without it. A footer keeps its address."""
    address = _ADDRESS.search(text)
    if not address:
        return text
    before = text[: address.start()]
    words = _words_in(before, is_hidden)
    if words and (is_hidden(words[0]) or _LEADS_TO_A_CLUE.search(before)):
        return before.rstrip(" -–—:=(<[")
    after = text[address.end() :].strip(" -–—:=)>]")
    if not words and letter_count(after) > 2 and is_hidden(after):
        return after
    return text


def _words_in(text: str, is_hidden: IsHidden) -> list[str]:
    return [word for piece in SEPARATOR.split(text) for word in _words(piece, is_hidden)]


def _words(piece: str, is_hidden: IsHidden) -> list[str]:
    """The text between two separators is one entry, unless the grid shows it to be several."""
    piece = _TRIMMINGS.sub("", piece.strip())
    if piece.count(".") == 1:
        piece = piece.removesuffix(".")
    if not letter_count(piece):
        return []
    if is_hidden(piece):
        return [piece] if letter_count(piece) > 1 or piece >= SYLLABIC else []
    bare = _ASIDE.sub("", piece)
    if letter_count(bare) > 2 and is_hidden(bare):
        return [bare]
    parts = _parts(piece, is_hidden)
    found = [part for part in parts if letter_count(part) > 2 and is_hidden(part)]
    if found and _letters_in(found) >= 0.65 * _letters_in(parts):
        return [_TRIMMINGS.sub("", part) for part in parts]
    return [piece] if parts else []


def _parts(piece: str, is_hidden: IsHidden) -> list[str]:
    # Commas may have been read as full stops, and dashes without their spaces.
    tokens = []
    for token in re.findall(r"[^\s.:]+", piece):
        tokens += [token] if is_hidden(token) else re.findall(r"[^-–—/]+", token)
    # A lone character beside a word is a tick box, a bullet or a number.
    return [
        part
        for part in _phrases(list(filter(letter_count, tokens)), is_hidden)
        if letter_count(part) > 1 and (not part.isdigit() or is_hidden(part))
    ]


def _phrases(tokens: Sequence[str], is_hidden: IsHidden) -> Iterator[str]:
    """Words parted only by spaces, kept together wherever they are hidden together."""
    start = 0
    while start < len(tokens):
        ends = range(min(len(tokens), start + _MOST_WORDS_IN_A_PHRASE), start + 1, -1)
        end = next((end for end in ends if is_hidden(" ".join(tokens[start:end]))), start + 1)
        yield " ".join(tokens[start:end])
        start = end
