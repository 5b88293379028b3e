"""Word lists for the referee, as they are really saved."""

import csv
import json
from dataclasses import dataclass
from itertools import filterfalse, product
from pathlib import PurePath
from typing import Literal

import regex

from wordsearch_engine.importers.files.decoding import decode_with_warnings, tidy
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.text import graphemes, lower, without_accent
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.solver.lexicon import Lexicon, bundled_lexicon

_WORD = r"\p{L}[\p{L}\p{M}]*+"
_FLAGS = "#+*$^"
"""How word game lists mark their new words."""
_LONE_WORD = regex.compile(rf"{_WORD}[{_FLAGS}]*")
_ENTRY = regex.compile(
    rf"""
    (?: "?\d+"? [.):,;\s]+ | [-*•] \s+ | [,;]+ \s* )?  # a number, a bullet or an empty column
    (?: ["“] \s* ({_WORD}) \s* ["”] | '({_WORD})' | ({_WORD}) )
    [{_FLAGS}]*
    (?: $ | [\s,;:|=/(\[–—] )
    """,
    regex.VERBOSE,
)
_PHRASE_IN_A_COLUMN = regex.compile(rf"{_WORD}(?: {_WORD})+ *\t")
_WORD_HEADINGS = {"word", "words", "headword", "term"}
_OTHER_HEADINGS = {"definition", "meaning", "clue", "score", "points", "frequency", "id", "rank"}
_LINES_ABOVE_HEADINGS = 8
_ROW_OF_WORDS = regex.compile(rf"{_WORD}(?:[\s,;]+{_WORD})*+[\s,;]*")
_TITLE = regex.compile(r"(?=\p{Lu}\p{Ll}+ ).*\b(?i:words|list|dictionary|lexicon|\d{4})\b")
_COMMENTS = ("#", "//", "%", "sep=")
_LONGEST_EXAMPLE = 40


@dataclass(frozen=True)
class ChosenLexicon:
    """`name` is that of the file, and is empty for the bundled list."""

    lexicon: Lexicon
    name: str = ""
    warnings: tuple[str, ...] = ()


def open_lexicon(
    path: str | None, *, ignore_accents: bool = False, report: Report = unreported
) -> ChosenLexicon:
    """The list in a file, or the bundled one."""
    if path is None:
        return ChosenLexicon(bundled_lexicon())
    return read_lexicon(read_file(path), PurePath(path).name, ignore_accents=ignore_accents)


def _no_words(name: str) -> InputError:
    if name:
        message = tr(
            "{name} has no words in it; choose a text file with one word on each line.", name=name
        )
    else:
        message = tr(
            "The word list has no words in it; choose a text file with one word on each line."
        )
    return InputError("empty_word_list", message)


def read_lexicon(data: bytes, name: str = "", *, ignore_accents: bool = False) -> ChosenLexicon:
    """One word a line, perhaps with a definition after it; or rows of words; or a JSON list.

    With `ignore_accents`, "été" also allows ETE, as in the games whose tiles have no accents.
    """
    text, warnings = decode_with_warnings(data)
    if not text.replace("\n", "").replace("\t", "").isprintable():
        text = tidy(text)
    lines = text.split("\n")
    entries = _json_entries(text) or _word_column(lines)
    if entries is None:
        words, notes = _read_lines(list(filter(None, map(str.strip, lines))))
    else:
        cells = list(filter(None, map(str.strip, entries)))
        words = [cell.rstrip(_FLAGS) for cell in cells if _LONE_WORD.fullmatch(cell)]
        notes = _warnings(list(filterfalse(_LONE_WORD.fullmatch, cells)))
    if not words:
        raise _no_words(name)
    if ignore_accents:
        words += _unaccented([word for word in words if not word.isascii()])
    return ChosenLexicon(Lexicon.from_words(words), name, warnings + notes)


def _json_entries(text: str) -> list[str]:
    if not text.lstrip().startswith(("[", "{")):
        return []
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return []
    if isinstance(value, dict) and isinstance(value.get("words"), list):
        value = value["words"]
    return [entry if isinstance(entry, str) else json.dumps(entry) for entry in value]


def _word_column(lines: list[str]) -> list[str] | None:
    """The cells under "word", if the lines are a table with headings."""
    for (number, line), separator in product(enumerate(lines[:_LINES_ABOVE_HEADINGS]), "\t,;|"):
        headings = [cell.strip(' "').lower() for cell in line.split(separator)]
        columns = [index for index, heading in enumerate(headings) if heading in _WORD_HEADINGS]
        if columns and _OTHER_HEADINGS.intersection(headings):
            # Only comma and semicolon files quote their cells; elsewhere a quote is just text.
            quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if separator in ",;" else csv.QUOTE_NONE
            rows = csv.reader(
                lines[number + 1 :], delimiter=separator, quoting=quoting, strict=True
            )
            try:
                return [row[columns[0]] for row in rows if len(row) > columns[0]]
            except csv.Error:
                return None
    return None


def _read_lines(lines: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """The words, and warnings about how they were read."""
    words = list(filter(str.isalpha, lines))
    if len(words) == len(lines):
        return words, ()
    others = [line for line in filterfalse(str.isalpha, lines) if not line.startswith(_COMMENTS)]
    skipped = []
    if others and others[0] == lines[0] and _is_title(lines):
        skipped.append(others.pop(0))
    if _are_rows_of_words(others, len(words)):
        guess = tr("The word list has several words on a line; all were read, none as definitions.")
        return words + regex.findall(_WORD, " ".join(others)), (guess, *_warnings(skipped))
    headwords, unread = _headwords(others)
    return words + headwords, _warnings(skipped + unread)


def _headwords(lines: list[str]) -> tuple[list[str], list[str]]:
    """The word that each line defines, and the lines that have none."""
    heads = [line.partition("\t")[0] for line in lines]
    if "".join(heads).isalpha():  # A whole dictionary of words with tabbed definitions.
        return heads, []
    words, skipped = [], []
    for line in lines:
        head = line.partition("\t" if "\t" in line else " ")[0]
        if head.isalpha():  # By far the commonest form, and quicker to take than to match.
            words.append(head)
        elif (entry := _ENTRY.match(line)) and not _PHRASE_IN_A_COLUMN.match(line):
            words.append(entry[1] or entry[2] or entry[3])
        elif any(map(str.isalnum, line)):
            skipped.append(line)
    return words, skipped


def _is_title(lines: list[str]) -> bool:
    """A line about the list, above entries that do not start with a capital as it does."""
    entry = _ENTRY.match(lines[-1])
    return bool(_TITLE.match(lines[0]) and entry and not entry[0].istitle())


def _are_rows_of_words(lines: list[str], lone_words: int) -> bool:
    """Tell "cat, dog, emu" and "AA AB AD" from a word followed by its definition."""
    if len(lines) < lone_words or not all(map(_ROW_OF_WORDS.fullmatch, lines)):
        return False
    rows = [regex.findall(_WORD, line) for line in lines]
    words, text = [word for row in rows for word in row], " ".join(lines)
    if len({word.isupper() for word in words}) != 1 or min(map(len, words)) < 2:
        return False
    if len(rows) == 1 and not lone_words:
        return "\t" not in text
    is_prose_list = all(
        line.count(", ") == len(row) - 1 for line, row in zip(lines, rows, strict=True)
    )
    return max(map(len, rows)) > 2 and (is_prose_list or words == sorted(words))


def _unaccented(words: list[str]) -> list[str]:
    text = lower("\n".join(words))
    # Spanish sets have no accented tiles, but do have an Ñ.
    bare = {ord(letter): without_accent(letter) for letter in set(text) - {"ñ"}}
    return text.translate(bare).replace("œ", "oe").replace("æ", "ae").split()


def _warnings(skipped: list[str]) -> tuple[str, ...]:
    if not skipped:
        return ()
    message = trn(
        "Left out {n} line of the word list that is not a playable word: “{example}”.",
        "Left out {n} lines of the word list that are not playable words, such as “{example}”.",
        len(skipped),
        example="".join(graphemes(skipped[0][: 4 * _LONGEST_EXAMPLE])[:_LONGEST_EXAMPLE]),
    )
    return (message,)
