"""A word and its meaning on one line, which may run on to the next or be followed by notes."""

import re
from dataclasses import replace
from itertools import pairwise

from wordsearch_engine.importers.lists.cards import gathered, is_cut, unwrapped
from wordsearch_engine.importers.lists.entries import add_item, ending_of
from wordsearch_engine.importers.lists.lines import Kind, Line, items_of, read_lines
from wordsearch_engine.importers.lists.outline import outline
from wordsearch_engine.importers.lists.proposal import NO_COLUMN, Choices, Proposal
from wordsearch_engine.importers.lists.shapes import (
    COMMA,
    are_reversed,
    are_translations,
    is_run,
    share,
    wordiness,
)
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.importers.lists.table import names_columns
from wordsearch_engine.model.translation import tr

_WEAK = r"(\w+(?: \w+){0,2})(?: / | means |\. (?=\S+ \S+ .*\.$)| (?=[\"“]))(.+)"
_GLOSSARY = r"([A-Z]\w+(?: [A-Z]\w+){0,2}?) ((?:[Aa]n?|[Tt]he)(?: \S+){3,})"
_BARE = r"([^-–/]{2,})[-–/]([^-–/]{2,})"
_DASHED = r"([^-–]{2,}?) ?[-–] ?(.{2,})"
_BILINGUAL = (
    r"((?:(?:de[rt]?|die|das|el|l[aeo]s?|il|une?|se) )?[a-zß-ÿ]\S*(?: de \S+)?|d\w\w \w+) ([a-z].+)"
)
# With no plain sign between them, these are pairs only in a list that is written so throughout.
_UNSIGNED = (
    r"\*\*([^*]+)\*\* (.+)",
    r"([\w' -]+) [/\[][^/\]]+[/\]] (.+)",
    _WEAK,
    r"([\w-]+(?: \w+)?) (?:noun|verb|adjective|adverb) (.+)",
    r"(\w+\??(?: \w+){0,2}) ?[-–/](\S+ .+)",
    r"([A-Z]{3,}(?: [A-Z]{2,})*) ((?:A )?[A-Z]?[a-z]+ .+)",
    r"([a-z'’-]+)\.? ((?:[A-Z]\S*)(?: \S+){2,}[.?!])",
    r"([A-Za-z][A-Za-z' -]{0,40}) ?([\u0370-\u1dff\u3040-\ud7ff].*)",
    r"([\u0370-\u1dff\u3040-\ud7ff][^A-Za-z(]{0,40}) ([A-Za-z].*)",
    _BARE,
    _GLOSSARY,
    r"([^\W\d]+) ()[\d.]+",  # A frequency is no clue.
    _BILINGUAL,
)


def pairs(source: Source, out: Proposal) -> float:
    is_csv = source.separator in (",", ";") and source.table.is_even and not source.has_prose_commas
    top = source.sample().lines
    pattern, support = ("", 1.0) if is_csv else _unsigned_pattern(items_of(top))
    if not pattern and not any(line.pair for line in top):
        return 0
    lines = read_lines(source.texts)
    for line in items_of(lines) if pattern else ():
        match = re.fullmatch(pattern, line.text)
        if match and (not line.pair or len(match[1]) < len(line.pair[0])):
            line.pair = (match[1].strip(" :"), match[2])
    out.is_unsure = pattern in (_BARE, _GLOSSARY, _BILINGUAL)
    add_cards(source, out, gathered(outline(unwrapped(lines))))
    return support if any(entry.clue for entry in out.entries) or pattern else 0


def add_cards(source: Source, out: Proposal, lines: list[Line]) -> None:
    """Add lines whose pairs are settled, with words from the side that is chosen or shorter."""
    sides = [line.pair for line in items_of(lines) if line.pair]
    word, clue = _sides(source.choices, sides, out)
    out.used = replace(out.used, word_column=word, clue_column=clue)
    header = sides[0] if len(sides) > 1 and names_columns([*sides[0]]) else None
    for line in lines:
        out.rows.append(list(line.pair) if line.pair else [line.typed.strip()])
        if line.kind is not Kind.ITEM:
            line.set_aside(out)
        elif header and line.pair is header:
            out.skip(line.text, tr("column names"))
        elif line.pair and line.pair[word]:
            for item in _synonyms(line.pair[word]):
                add_item(out, item, "" if clue == NO_COLUMN else line.pair[clue])
        else:
            for item in re.split(r"\s{3,}", line.text):
                add_item(out, item)


def _synonyms(text: str) -> list[str]:
    is_one = text.isalpha() or text.endswith((".", "?", "!")) or not is_run(text, 2)
    return [text] if is_one or ending_of(text) else COMMA.split(text)


def _sides(choices: Choices, sides: list[tuple[str, str]], out: Proposal) -> tuple[int, int]:
    word, clue = choices.word_column, choices.clue_column
    if word not in (0, 1):
        is_reversed = are_reversed([x for x, _ in sides], [y for _, y in sides if y])
        word = int(clue == 0 or (clue != 1 and is_reversed))
        if is_reversed and clue is None:
            out.guess_columns(words=1, clues=0)
    return word, NO_COLUMN if clue == NO_COLUMN else 1 - word


def _unsigned_pattern(items: list[Line]) -> tuple[str, float]:
    """The pattern that the lines without a sign share, and how far it is to be trusted."""
    if all(line.pair or line.text.isalpha() for line in items):
        return "", 1
    if share(items, lambda x: " - " in x.text) > 0.5 and share(items, lambda x: x.pair) > 0.3:
        return _DASHED, 1  # Among spaced dashes, somebody left the spaces out.
    tails = {line for above, line in pairwise(items) if is_cut(above) and not line.is_marked}
    for pattern in _UNSIGNED:
        if support := _support_for(pattern, items, tails):
            return pattern, support
    return "", 1


def _support_for(pattern: str, items: list[Line], tails: set[Line]) -> float:
    found = {
        x: match for x in items if (match := re.fullmatch(pattern, x.text)) and not x.text.isalpha()
    }
    words, clues = [x[1] for x in found.values()], [x[2] for x in found.values()]
    others = [line for line in items if line not in found and line not in tails]
    if len(set(words)) < 2 or not _runs_throughout(pattern, found, others):
        return 0
    return _trust_in(pattern, words, clues)


def _trust_in(pattern: str, words: list[str], clues: list[str]) -> float:
    if pattern not in (_BARE, _BILINGUAL) or are_translations(words, clues):
        return 1.05
    if pattern == _BILINGUAL:
        return 0
    # These look just like "well-known" and "hear/here".
    return 0.8 if all(map(str.isascii, words + clues)) else 0.95


def _runs_throughout(pattern: str, found: dict[Line, re.Match[str]], others: list[Line]) -> bool:
    """Whether the pattern explains lines that had no sign, and leaves few without one."""
    if all(line.pair for line in found):
        return False
    is_wordy = len(found) > 2 and wordiness([match[2] for match in found.values()]) > 2.5
    missed = [line for line in others if not line.pair]
    if is_wordy and pattern == _WEAK:
        missed = [line for line in missed if not line.text.isalpha()]
    return len(missed) <= len(found) / (2 if is_wordy else 4)
