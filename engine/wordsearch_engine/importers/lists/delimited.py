"""Finding the columns in text that has them."""

import csv
import re
from collections import Counter
from itertools import takewhile

from wordsearch_engine.importers.lists.entries import BULLETS, MARKER, ending_of
from wordsearch_engine.importers.lists.proposal import Rows
from wordsearch_engine.importers.lists.shapes import COMMA, pair_of, share
from wordsearch_engine.importers.lists.table import names_columns
from wordsearch_engine.importers.lists.wording import Role, column_role

_SAMPLE = 200
_GAP = "  "
_HEAD_START = {"\t": 0.6, "|": 0.3, ";": 0.2, ",": 0.0, _GAP: -0.1}
_SIGN = re.compile(r"--\w+--|\[[A-Z]+\]|<\w+>| [/>] |[^\w\s'’\"“”()\[\]{}&?!,]+|_+")
_COMMON_SIGN = re.compile(r"[-–—:=/.·]|[-=]>|://|\.[-:/]|[*][-:.]|[:.][*]|_{3,}|<|</|/?>")
_TABBED_MARKER = re.compile(rf"(?<![^\t])(\(?\d{{1,4}}[.)]|[-*o{BULLETS}])\t")
_DIRECTIVE = re.compile(
    r"(?:#|(?=tags:\S))(separator|html|columns|tags|deck|notetype|[\w ]+ column|if matches):(.*)"
)
_FIELD = re.compile(
    r"(?:^\**|(?<=[,;|] )|(?<= )(?=[A-Z]\w+:))([^\W\d]+(?: [^\W\d]+){0,2}) ?\d*\**:\** +"
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}


def split_records(lines: list[str], separator: str) -> Rows:
    """Rows of trimmed cells. A quote that is never closed does not swallow the lines after it."""
    if separator == _GAP:
        rows = [re.split(r"(?<![.)\s])\s{2,}", line.strip()) for line in lines]
    elif len(separator) > 1:
        rows = [line.split(separator) for line in lines]
    else:
        ended = (line + "\n" for line in lines)
        try:
            rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            rows = [_split_leniently(line, separator) for line in lines]
    return [[cell.strip() for cell in row] for row in rows]


def _split_leniently(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def as_table(lines: list[str]) -> tuple[Rows, str]:
    """The rows and their separator, which is "" where the file declares its own columns."""
    if declared := re.fullmatch(r"sep=([,;|\t])\s*", lines[0]):
        return split_records(lines[1:], declared[1]), ""
    if any("\t" in line for line in lines[:_SAMPLE]):
        lines = [_TABBED_MARKER.sub(r"\1 ", line) for line in lines]
    if not (separator := _separator(lines)):
        return [], ""
    rows = split_records(lines, separator)
    if separator == "\t" and _tabs_are_spacing(rows):
        rows = [[cell for cell in row if cell] for row in rows]
    return ([_with_whole_brackets(row) for row in rows] if separator == "," else rows), separator


def _separator(lines: list[str]) -> str:
    sample = [x for x in lines[:_SAMPLE] if x.strip() and not x.startswith(("# ", "##"))]
    starts = dict.fromkeys(_own_signs(sample), 0.25) | _HEAD_START
    fits = {sign: fit + start for sign, start in starts.items() if (fit := _fit(sample, sign))}
    return max(fits, key=lambda sign: fits[sign], default="")


def _own_signs(sample: list[str]) -> list[str]:
    """Whatever unusual sign stands inside most lines, or a usual one that makes three columns."""
    for sign in (" - ", ":"):
        found = {0 if "   " in x or ": " in x else x.count(sign) for x in sample}
        if len(found) == 1 and min(found) > 1 and not any("::" in x or "://" in x for x in sample):
            return [sign]
    counts = Counter(sign for line in sample for sign in _unusual_signs(line))
    return [sign for sign, _ in counts.most_common(1)]


def _unusual_signs(line: str) -> list[str]:
    if line.isalpha():
        return []
    line = line[:300].strip().removeprefix("- ").replace("<br>", " ").partition("{{")[0]
    line = line.replace("**", "") if line.count("**") == 2 else line
    signs = dict.fromkeys(_SIGN.findall(line))
    inner = (x for x in signs if not line.startswith(x) and line.partition(x)[2].strip())
    return [sign for sign in inner if not _COMMON_SIGN.fullmatch(sign)]


def _with_whole_brackets(row: list[str]) -> list[str]:
    """A comma inside brackets divides nothing, even if nobody quoted the cell."""
    cells = row[:1]
    for cell in row[1:]:
        if cells[-1].count("(") > cells[-1].count(")") and cell.count(")") > cell.count("("):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return cells


def _fit(sample: list[str], separator: str) -> float:
    """How many of the lines a separator divides, and how evenly; 0 when it is too few."""
    if not _may_divide(sample, separator):
        return 0
    rows = split_records(sample, separator)
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    is_named = any(names_columns(row) for row in wide[:3]) and separator + " " not in sample[0]
    divided = sum(len(row) > 1 for row in rows) if separator != "\t" else len(wide)
    if not wide or not (is_named or (len(wide) > 1 and 2 * divided >= len(rows))):
        return 0
    evenness = Counter(map(len, wide)).most_common(1)[0][1] / len(wide)
    return len(wide) / len(rows) + evenness / 2 + is_named


def _may_divide(sample: list[str], separator: str) -> bool:
    if not any(separator in line for line in sample):
        return False
    divided = [line for line in sample if separator in line[:-1]]
    return separator not in ",;" or share(divided, _has_own_commas) <= 0.5


def _has_own_commas(line: str) -> bool:
    """Whether the commas in a line belong to a sentence or a meaning."""
    opening = re.match(r'([^,;\t"]*)[,;] ', line)
    if opening and line.endswith(".") and (opening[1].count(" ") > 3 or len(line) > 200):
        return True
    pair = pair_of(line)
    return pair is not None and (not COMMA.search(pair[0]) or bool(ending_of(pair[0])))


def _tabs_are_spacing(rows: Rows) -> bool:
    """Tabs typed to line text up vary in number; a spreadsheet's do not."""
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    gapped = any("" in row[:-1] for row in wide)
    return gapped and len({len(row) for row in wide}) > 1 and all(row[-1] for row in wide[:1])


def card_separator(line: str) -> str:
    """Cards exported on one line have one sign within each and another between them."""
    for pattern in (r"[^\w\s]{2,}", r"[,:=;\t](?! )"):
        signs = re.findall(pattern, line)
        if len(signs) > 4 and len(set(signs)) == 2 and signs[2:] == signs[:-2]:
            return str(signs[1])
    return "\n"


def labelled_records(lines: list[str]) -> Rows:
    """Cards in which even the word has a label, as in "Term: owl", are a table on its side."""
    names = _field_names([_unmarked(line)[:300] for line in lines[:_SAMPLE]])
    if not names:
        return []
    rows = [[{"q": "question", "a": "answer"}.get(name, name) for name in names]]
    record: list[str] = []
    column = 0
    for line in filter(None, map(_unmarked, lines)):
        fields = _fields_in(line, names)
        if not fields and record and line[0].islower():
            record[column] += f" {line}"
        elif not fields and any(map(str.isalnum, line)):
            rows.append([f"// {line}"])  # To be reported as skipped.
        for column, text in fields:
            if not column or not record:
                rows.append(record := [""] * len(names))
            record[column] = record[column] or text
    return rows


def _fields_in(line: str, names: list[str]) -> list[tuple[int, str]]:
    """The column and the text of each."""
    labels = [x for x in _FIELD.finditer(line[:300]) if x[1].lower() in names]
    ends = [*(label.start() for label in labels[1:]), None]
    return [
        (names.index(label[1].lower()), line[label.end() : end].strip(",;| "))
        for label, end in zip(labels, ends, strict=False)
    ]


def _unmarked(line: str) -> str:
    marker = MARKER.match(line := line.strip())
    return line[marker.end() :] if marker else line


def _field_names(lines: list[str]) -> list[str]:
    """The labels that recur, if they cover most lines and one of them is the word's."""
    labels = Counter(x[1].lower() for line in lines if ":" in line for x in _FIELD.finditer(line))
    names = [label for label, count in labels.items() if count > 1]
    if len(names) < 2 or not any(map(_names_words, names)):
        return []
    rare = [label for label in labels if label not in names and column_role(label)]
    return names + rare if _unlabelled(lines, names) < labels[names[0]] else []


def _unlabelled(lines: list[str], names: list[str]) -> int:
    starts = (_FIELD.match(line) for line in lines if line.lstrip("*")[:1].isalpha())
    return sum(not match or match[1].lower() not in names for match in starts)


def _names_words(label: str) -> bool:
    return label == "a" or column_role(label) in (Role.WORD, Role.MAYBE_WORD, Role.LANGUAGE)


def anki_notes(lines: list[str]) -> Rows:
    """An Anki export names its separator, and the columns that are its own bookkeeping."""
    head = list(takewhile(lambda line: line.startswith(("#", "tags:")), lines))
    said = {match[1]: match[2] for line in head if (match := _DIRECTIVE.fullmatch(line))}
    if not said:
        return []
    notes = lines[len(head) :]
    sign = said.get("separator", "").strip().lower()
    separator = (
        _ANKI_SEPARATORS.get(sign, sign)
        or ("" if "\t" in "".join(notes[:5]) else _separator(notes))
        or "\t"
    )
    own = {x.strip() for key, x in said.items() if key.endswith(" column")}
    rows = split_records([said.get("columns", ""), *notes], separator)
    return [[x for number, x in enumerate(row, 1) if str(number) not in own] for row in rows]
