"""The ways of cutting a source into rows of cells. Each that applies is tried."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from wordsearch_engine.importers.lists import cards
from wordsearch_engine.importers.lists.entries import GENDERS
from wordsearch_engine.importers.lists.markup import without_italics
from wordsearch_engine.importers.lists.shapes import pair_of, run_of, share
from wordsearch_engine.importers.lists.source import Cells, Row, Source, rows_of
from wordsearch_engine.importers.lists.wording import PARTS_OF_SPEECH

GAP = "  "
"""As a separator: any run of spaces."""
_LONGEST_LONE_ROW = 1000
_EMOJI = r"[\u2600-\u27bf\u2b50\U0001f000-\U0001faff]"
_WITH_ITS_EMOJI = re.compile(rf"(?:^{_EMOJI}\W*\s)?\S+(?:\s+{_EMOJI}\W*?(?!\S))*")
_OTHER_SCRIPT = r"[^\x00-\u036f\u1e00-\u2fff\ufe0f\U0001f000-\U0001faff]"
_SIGN = r"--\w+--|\[[A-Z]+\]|<\w+>| [/>] |[^\w\s'’\"“”()（）【】\[\]{}&?!,]+|_+"
_COMMON_SIGN = r"[-–—:=/.·;|<]|[-=/]?>|://|\.[-:/]|[*][-:.]|[:.][*]|_{3,}|</|[\u0300-\u0fff]+"
_WEAK_SIGNS = (
    r"(?<=[\w)])(?: ?[-–]|/)(?=\w)",
    r"(?<=\w\w)\. (?=[A-Z]\w* )| (?=[\"“])| means ",
    rf" (?:{PARTS_OF_SPEECH})\.? | /[^/]+/ ",
    rf"(?<=[a-zA-Z]) (?={_OTHER_SCRIPT})|(?<={_OTHER_SCRIPT}) (?=[a-zA-Z])",
    r"(?<=[A-Z]{2}) (?![A-Z]{2})|(?<=[a-z]) (?=[A-Z]\S* .*\.$)",
)
_SPACES = (
    r" (?=(?:an?|the) \w+ \w)",
    r" (?=\d+$)",
    r"(?<!^..)(?<!^der|^die|^das|^the|^los|^las|^les) ",
)
_LEAD_IN = re.compile(r"([^,:]{1,80}):\s+|((?:[^\s,]+ ){2,12}(?:are|is|learn)) (?=[^,]+,[^,]+,)")
_DIRECTIVE = r"(?:#|(?=tags:\S))(separator|html|columns|tags|deck|notetype|[\w ]+ column):(.*)"
_CENTRED = [(True, True), (False, True), (True, False), (False, True)]
"""Which of two cells are filled, in a whole row and the three after it."""
_ANKI_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


class Cut(NamedTuple):
    kind: str
    """A feature in the table of weights."""
    rows: Callable[[Source], list[Row]]
    separator: str = ""
    names: list[str] | None = None


def cuts_of(source: Source, wants_cards: bool = False) -> Iterator[Cut]:
    if not source.texts:
        yield Cut("cells", _given, names=source.names)
        if share([cell for row in source.cells for cell in row[:30] if cell], pair_of) > 0.8:
            yield Cut("a sign", _given_pairs)
        return
    lines = _lines(source)
    texts = [row.text for row in lines if not row.lead.startswith("#")]
    yield Cut("runs", partial(_each_line, _run))
    yield Cut("whole lines", _lines)
    yield Cut("spaces", partial(_each_line, _WITH_ITS_EMOJI.findall))
    if any(map(pair_of, texts)):
        yield Cut("a sign", partial(_each_line, pair_of))
    if cards.has_late_clues(lines):
        yield Cut("a sign", partial(_cards, cards.with_late_clues))
    if any(re.search(r"\w[-–] | [-–] |\w-an? ", x) for x in texts) and any(map(_has_hyphen, texts)):
        yield Cut("a sign", partial(_each_line, _pair_or_hyphen))
    unslashed = [GENDERS.sub("", text) for text in texts]
    for kind, signs in (("a weak sign", _WEAK_SIGNS), ("a space", _SPACES)):
        for sign in signs:
            split = partial(re.split, sign, maxsplit=1)
            if len(texts) > 1 and share(unslashed, re.compile(sign).search) > 0.6:
                yield Cut(kind, partial(_each_line, split))
    if len(texts) == 1 and len(texts[0]) > _LONGEST_LONE_ROW:
        return
    for separator in separators_in(texts):
        is_typed = separator in ",;" and all(separator + " " in x for x in texts if separator in x)
        kind = "typed commas" if is_typed and separator == "," else "cells"
        yield Cut(kind, partial(_delimited, separator), separator)
        if separator in ("\t", GAP):
            yield Cut("gaps", partial(_each_line, _between_gaps))
    for sign in _own_signs(texts):
        yield Cut("a sign", partial(_delimited, sign), sign)
    for kind, gather, names in cards.ways_to_gather(lines, wants_cards):
        yield Cut(kind, partial(_cards, gather), names=names)


def _given(source: Source) -> list[Row]:
    rows = ([cell.strip() for cell in row] for row in source.cells)
    return rows_of(("\t".join(filter(None, row)).replace("\n", " "), row) for row in rows)


def _given_pairs(source: Source) -> list[Row]:
    """Each cell holds a word and its clue."""
    cells = (cell.strip() for row in source.cells for cell in row)
    return rows_of((cell, pair_of(cell) or [cell]) for cell in cells)


def _lines(source: Source) -> list[Row]:
    cells = (re.split(r"(?<=\S)\s+(?:#|//)\s", x)[0] if " " in x else x for x in source.texts)
    return rows_of((typed, [x.strip()]) for typed, x in zip(source.texts, cells, strict=True))


def _cards(gather: cards.Gather, source: Source) -> list[Row]:
    return gather(_lines(source))


def _each_line(split: Callable[[str], list[str]], source: Source) -> list[Row]:
    rows = _lines(source)
    for row in rows:
        row.cells = [cell.strip() for cell in split(row.text.rstrip(","))] or row.cells
    return rows


def _run(text: str) -> list[str]:
    """What is said about the words, as in "Fruit: fig, plum", and then each of them."""
    if text.isalpha():
        return ["", text]
    about = ""
    if lead := _LEAD_IN.match(text):
        text, *rest = re.split(r"(?<=\w\w\w)[.!] (?=[A-Z])", text[lead.end() :], maxsplit=1)
        about = " … ".join([lead[1] or lead[2], *rest])
    words = run_of(text)
    if len(words) > 2:  # "cat, dog and emu."
        words[-1:] = filter(None, re.split(r"(?:^| )and (?!the )", words[-1].removesuffix(".")))
    return [about, *words]


def _has_hyphen(text: str) -> bool:
    return len(_pair_or_hyphen(text)) > 1 and not pair_of(text)


def _pair_or_hyphen(text: str) -> list[str]:
    """Among lines that dashes divide, one may lack the spaces."""
    return pair_of(text) or re.split(r"(?<=\w{3})-(?=\w{3})", text, maxsplit=1)


def _between_gaps(text: str) -> list[str]:
    """Typed columns, which any number of tabs may part, and whose cells may be pairs."""
    cells = re.split(r"\s*\t\s*|(?<![.)\s])\s{2,}", text)
    return [side for cell in cells for side in pair_of(cell) or [cell]]


def _delimited(separator: str, source: Source) -> list[Row]:
    return _with_centred_words(rows_of(_records(source.texts, separator)))


def _with_centred_words(rows: list[Row]) -> list[Row]:
    """A word that is centred beside its clue is copied between the clue's two lines."""
    joined: list[Row] = []
    for row in rows:
        joined.append(row)
        if row.cell(0) or [(bool(x.cell(0)), bool(x.cell(1))) for x in joined[-4:]] != _CENTRED:
            continue
        start, word, end = joined[-3:]
        cells = [word.cell(0), f"{start.cell(1)} {end.cell(1)}"]
        text = "\t".join(cells)
        joined[-3:] = [replace(start, typed=text, text=text, cells=cells, indent=0, span=3)]
    return joined


def separators_in(lines: list[str]) -> list[str]:
    """Those that stand in enough of the lines to divide columns, the likeliest first."""
    counts = {sign: sum(sign in line for line in lines) for sign in ("\t", ";", "|", ",", GAP)}
    return [sign for sign, count in counts.items() if count and 3 * count >= len(lines)]


def split_records(lines: list[str], separator: str) -> Cells:
    return [cells for _, cells in _records(lines, separator)]


def _records(lines: list[str], separator: str) -> Iterator[tuple[str, list[str]]]:
    """Each as typed and as cells. A quote that is never closed swallows no lines after it."""
    number = 0
    while number < len(lines):
        typed = lines[number]
        if separator == GAP:
            cells = re.split(r"(?<![.)\s])\s{2,}", typed.strip())
        elif len(separator) > 1 or '"' not in typed:
            cells = typed.split(separator)
        else:
            typed, cells = _quoted_record(lines[number : number + 100], separator)
        number += typed.count("\n") + 1
        yield typed, _with_whole_brackets([cell.strip() for cell in cells], separator)


def _quoted_record(lines: list[str], separator: str) -> tuple[str, list[str]]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return lines[0], lines[0].split(separator)
    return "\n".join(lines[: reader.line_num]), cells


def _with_whole_brackets(row: list[str], separator: str) -> list[str]:
    """A comma in brackets divides nothing, even if nobody quoted the cell."""
    cells = row[:1]
    for cell in row[1:]:
        is_open = cells[-1].count("(") > cells[-1].count(")")
        if separator == "," and is_open and cell.count(")") > cell.count("("):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return cells


def _own_signs(texts: list[str]) -> list[str]:
    """Whatever unusual sign stands inside most lines, or a usual one that makes three columns."""
    signs = [x for x in (" - ", ":", " = ") if texts and all(t.count(x) > 1 for t in texts)]
    counts = Counter(sign for text in texts for sign in _unusual_signs(text))
    return signs + [sign for sign, n in counts.most_common(1) if n > max(1, len(texts) / 2)]


def _unusual_signs(text: str) -> list[str]:
    text = without_italics(text[:300].partition("{{")[0])
    text = text.replace("**", "") if text.count("**") == 2 else text
    signs = dict.fromkeys(re.findall(_SIGN, text))
    inner = (x for x in signs if not text.startswith(x) and text.partition(x)[2].strip())
    return [sign for sign in inner if not re.fullmatch(_COMMON_SIGN, sign)]


def as_declared(source: Source) -> Source:
    """Excel's "sep=;" and the head of an Anki export say how the rest is divided."""
    lines = source.texts
    if declared := re.fullmatch(r"sep=([,;|\t])\s*", lines[0]):
        return Source.of_cells(split_records(lines[1:], declared[1]), source.name)
    head = list(takewhile(lambda line: line.startswith(("#", "tags:")), lines))
    said = {match[1]: match[2] for line in head if (match := re.fullmatch(_DIRECTIVE, line))}
    if not said:
        return source
    notes, sign = lines[len(head) :], said.get("separator", "").strip().lower()
    separator = _ANKI_SIGNS.get(sign, sign) or next(iter(separators_in(notes[:20])), "\t")
    own = {x.strip() for key, x in said.items() if key.endswith(" column")}
    names, *rows = (
        [cell for number, cell in enumerate(row, 1) if str(number) not in own]
        for row in split_records([said.get("columns", ""), *notes], separator)
    )
    return replace(source, texts=[], cells=rows, names=names, holds_cards=True)
