"""Word lists for the referee, as they are really saved."""

import json
from dataclasses import dataclass
from pathlib import PurePath

import regex

from wordsearch_engine.importers.decoding import decode_with_warnings, tidy
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.text import graphemes, without_accent
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.solver.lexicon import Lexicon, bundled_lexicon

_WORD = r"\p{L}[\p{L}\p{M}]*+"
_ENTRY = regex.compile(
    rf"""
    (?: "?\d+"? [.):,;\s]+ | [-*•] \s+ | [,;]+ \s* )?  # a number, a bullet or an empty column
    (?: ["“] \s* ({_WORD}) \s* ["”] | '({_WORD})' | ({_WORD}) )
    [#+*$^]*                                           # how word game lists flag new words
    (?: $ | [\s,;:|=/(\[–—] )
    """,
    regex.VERBOSE,
)
_PHRASE_IN_A_COLUMN = regex.compile(rf"{_WORD}(?: {_WORD})+ *\t")
_COLUMN_HEADINGS = regex.compile(r'(?i)"?(?:head)?words?"?\s*[,;\t|]\s*"?(?:def|mean|score|freq)')
_ROW_OF_WORDS = regex.compile(rf"{_WORD}(?:[\s,;]+{_WORD})*+[\s,;]*")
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


def read_lexicon(data: bytes, name: str = "", *, ignore_accents: bool = False) -> ChosenLexicon:
    """One word a line, perhaps with a definition after it; or rows of words; or a JSON list.

    With `ignore_accents`, "été" also allows ETE, as in the games whose tiles have no accents.
    """
    text, warnings = decode_with_warnings(data)
    text = tidy(text)
    lines = [line for line in map(str.strip, _json_entries(text) or text.splitlines()) if line]
    words, skipped = _read_lines(lines)
    if not words:
        message = tr(
            "{name} has no words in it; choose a text file with one word on each line.",
            name=name or tr("The word list"),
        )
        raise InputError("empty_word_list", message)
    if ignore_accents:
        words += _unaccented([word for word in words if not word.isascii()])
    return ChosenLexicon(Lexicon.from_words(words), name, warnings + _warnings(skipped))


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


def _read_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """The words, and the lines that hold none."""
    words = [line for line in lines if line.isalpha()]
    others = [line for line in lines if not line.isalpha() and not line.startswith(_COMMENTS)]
    skipped = []
    if others and others[0] == lines[0] and _is_title(lines):
        skipped.append(others.pop(0))
    if others and _COLUMN_HEADINGS.match(others[0]):
        del others[0]
    if _are_rows_of_words(others, len(words)):
        return words + regex.findall(_WORD, " ".join(others)), skipped
    for line in others:
        entry = _ENTRY.match(line)
        if entry and not ("\t" in line and _PHRASE_IN_A_COLUMN.match(line)):
            words.append(entry[1] or entry[2] or entry[3])
        elif any(map(str.isalnum, line)):
            skipped.append(line)
    return words, skipped


def _is_title(lines: list[str]) -> bool:
    """A sentence above entries that do not start like one."""
    first, *rest = lines[0].split()
    entry = _ENTRY.match(lines[-1])
    is_sentence = bool(rest) and first.isalpha() and first.istitle() and len(first) > 1
    return is_sentence and entry is not None and not entry[0].istitle()


def _are_rows_of_words(lines: list[str], lone_words: int) -> bool:
    """Tell "cat, dog, emu" and "AA AB AD" from a word followed by its definition."""
    if len(lines) < lone_words or not all(map(_ROW_OF_WORDS.fullmatch, lines)):
        return False
    rows = [regex.findall(_WORD, line) for line in lines]
    if len(rows) == 1 and not lone_words:
        return len({word.isupper() for word in rows[0]}) == 1
    if max(map(len, rows), default=0) < 3:
        return False
    punctuated = all(
        len(regex.findall(r"[,;]\s*\p{L}", line)) == len(row) - 1
        for line, row in zip(lines, rows, strict=True)
    )
    text = " ".join(lines)
    in_one_case = text.isupper() or text.islower()
    return in_one_case and (punctuated or all(row == sorted(row) for row in rows))


def _unaccented(words: list[str]) -> list[str]:
    text = "\n".join(words).lower()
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
