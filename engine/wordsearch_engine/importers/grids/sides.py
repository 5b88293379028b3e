"""Sorting the lines on one side of a grid into words, headings, a key and instructions."""

import re
from enum import Enum, auto

from wordsearch_engine.importers.files.decoding import shorten_rules
from wordsearch_engine.importers.grids.rows import is_rule
from wordsearch_engine.importers.grids.word_reader import WordReader
from wordsearch_engine.importers.lists.wording import bare

_KEY = re.compile(
    r"(the )?(answer key|answers?|solutions?|key|solucion(es)?|respuestas|losung(en)?|corrige|"
    r"output|expected( output)?)\b"
)
_LIST_HEADING = re.compile(
    r"((can you |please )?(find|search|look for|circle|busca|encuentra|trouvez?|finde)\b.*"
    r"\b(words?|these|following|for|palabras|mots|worter)\b.*|"
    r"(the |hidden |search |secret |bonus |list of )?(words?|palabras|mots|worter)"
    r"( (list|bank|box|to|a|are|hidden|in)\b.*)?( \d+)?|wordlist|wordbank|find|clues|dictionary)"
)
_INSTRUCTION = re.compile(
    r"words (can|may|go|run|are)\b|(directions?|instructions?|name|date|class|level|difficulty|"
    r"seed|size|grid size|rows?|columns?|cols|width|height|page)\b.* ?\d*$|all secret words|"
    r"(created|made|generated) (by|with|on)\b|(https?|www) "
)
_CAPTION = re.compile(r"(the )?(puzzle|grid|board|letters|input|matrix)( grid)?")
_SIZE = re.compile(r"\W*(\d{1,4})(?:\s*[x×X,;* \t]\s*(\d{1,4}))?\W*")
_POSITION = re.compile(
    r":?\s+(?:(?:[NSEW]{1,2}|up|down|left|right)\s+)?@?"
    r"\s*(?:\(\d+,\s*\d+\)|\d+:\d+|\d+[ ,]+\d+\b).*$|"
    r"\s+\(\d+(?:[,-] ?\d+)*\)$|\s+(?:found|starts) (?:at|in)\b.*\d.*$"
)
_SPELLED_OUT = re.compile(r"\w([ ,\t])\w(?:\1\w){1,40}")
_COLUMN_LETTERS = " ".join("abcdefghijklmnopqrstuvwxyz")
_PADDING = ",;\t "
_LONG_LIST = 50
_LONG_LINE = 300


class _Part(Enum):
    WORDS = auto()
    HEADING = auto()
    KEY = auto()
    TITLE = auto()
    NOTE = auto()


class Side:
    """The lines above, beside or below the grid, by section. An empty line stands for a gap."""

    def __init__(self, lines: list[str], reader: WordReader, is_above: bool = False) -> None:
        self.leading: list[str] = []
        """Those under no heading."""
        self.listed: list[str] = []
        """Those under a heading such as "Words to find"."""
        self.keyed: list[str] = []
        """A heading such as "Solution", and the lines under it."""
        self.sizes: list[tuple[int, int]] = []
        self._reader, self._is_above = reader, is_above
        self._section = self.leading
        last = next((i for i in reversed(range(len(lines))) if _has_letters(lines[i])), 0)
        for index, line in enumerate(lines):
            section = self._section
            if line.isalpha() and len(section) > _LONG_LIST and section[-1]:
                section.append(line)  # Deep in a long list, a word is just a word.
            else:
                self._add(self._tidied(line), lines_left=last - index)

    def _tidied(self, line: str) -> str:
        text = _unquoted(line)
        if "(" in text:
            text = _without_position(text)
        if _SPELLED_OUT.fullmatch(text) and self._reader.hides(text[::2]):
            return text[::2]
        return text

    def _add(self, text: str, lines_left: int) -> None:
        counts_the_words = lines_left > 0 and text == str(lines_left)
        if counts_the_words and not self._is_above and self._section is self.leading:
            self._section = self.listed
        elif size := _SIZE.fullmatch(text):
            if size[2]:
                self.sizes.append((int(size[1]), int(size[2])))
        elif _has_letters(text):
            self._add_wording(text, is_last=lines_left == 0)
        elif is_rule(text) or not self._is_above:
            self._section.append("")

    def _add_wording(self, text: str, is_last: bool) -> None:
        label, _, rest = (text, "", "") if text.startswith(":") else text.partition(":")
        part = self._part_by_wording(bare(label), text, is_last)
        if part is not _Part.WORDS and ":" not in text and self._reader.hides(text):
            part = _Part.WORDS  # A list can hold "puzzle", "words" or "solution".
        elif part is _Part.WORDS and self._reader.introduces(label, rest):
            part = _Part.HEADING

        if part is _Part.WORDS:
            self._section.append(_without_position(text))
        elif part is _Part.HEADING:
            self._section = self.listed
            self.listed.append("")
            if _has_letters(rest):
                self.listed.append(rest.strip(_PADDING))
        elif part is _Part.TITLE:
            self.leading.insert(0, rest)
        elif part is _Part.KEY and self._is_above:
            self._section = self.leading
        elif part is _Part.KEY:
            self._section = self.keyed
            self.keyed.append(text)

    def _part_by_wording(self, key: str, text: str, is_last: bool) -> _Part:
        """`key` is the bare text before any colon."""
        has_colon = ":" in text
        is_label = has_colon or " " in key or not text.isalpha()
        if _is_key(key, is_label, self._follows_gap):
            return _Part.KEY
        if _LIST_HEADING.fullmatch(key) and (is_label or self._follows_gap):
            return _Part.HEADING
        if key == "title" and has_colon:
            return _Part.TITLE
        if _CAPTION.fullmatch(key) and (is_label or self._tops_grid(is_last)):
            return _Part.NOTE
        return _Part.NOTE if _is_ruler(key) or _is_instruction(key, text) else _Part.WORDS

    @property
    def _follows_gap(self) -> bool:
        return self._section is self.keyed or not self._section or not self._section[-1]

    def _tops_grid(self, is_last: bool) -> bool:
        """Whether a line stands where the grid's caption would."""
        return self._is_above and is_last and (self._follows_gap or self._section is self.listed)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _without_position(text: str) -> str:
    return _POSITION.sub("", text) if len(text) < _LONG_LINE else text


def _unquoted(line: str) -> str:
    """A line without the padding and quotes that a spreadsheet puts around a lone cell."""
    text = shorten_rules(line).strip(_PADDING)
    if re.fullmatch(r'"([^"]|"")*"', text):
        return text[1:-1].replace('""', '"')
    return re.sub(r'^"([^":]*:[^"]*)"', r"\1", text)


def _is_key(key: str, is_label: bool, follows_gap: bool) -> bool:
    if key.endswith("answer key") or key.startswith("answer key"):
        return True
    is_whole = bool(_KEY.fullmatch(key))
    return is_whole and (is_label or (follows_gap and key in ("solution", "answers")))


def _is_ruler(key: str) -> bool:
    """Letters that name the columns."""
    return len(key) > 4 and _COLUMN_LETTERS.startswith(key)


def _is_instruction(key: str, text: str) -> bool:
    if text.startswith("©") or key.startswith("copyright ") or "://" in text:
        return True
    if not _INSTRUCTION.match(key):
        return False
    is_field = ":" in text or "__" in text or "=" in text or key[-1].isdecimal()
    return is_field or key.startswith(("words ", "all ", "http", "www", "created", "generated"))
