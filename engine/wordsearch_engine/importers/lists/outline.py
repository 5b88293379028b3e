"""Telling the lines of a list from the titles, headings and remarks among them."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import MARKER
from wordsearch_engine.model.translation import tr

PAIR = re.compile(
    r"\s[-–—=:|→]{1,2}>?\s|::|[:：](?!//|\d)|—|(?<=\w)[-–]\s|(?<=\w)=>?(?=\s?\w)|\t|"
    r"(?<!\.)\.{4,}+(?=\s?\w)"
)
_FORM_FIELD = re.compile(
    r"(name|date|class|nombre|fecha|nom|datum|klasse)\b\s*:?\s*(_|\.{3})", re.I
)
_FILLED_FIELD = re.compile(r"(name|date|class|teacher|due|test)( date)?:", re.IGNORECASE)
_LOOSE_MARKER = re.compile(r"(\d{1,4})\s+(?=\D)|\(?([a-zA-Z])[.)]\s+")


class Kind(Enum):
    ITEM = auto()
    HEADING = auto()
    COMMENT = auto()
    REMARK = auto()
    RULE = auto()


@dataclass(slots=True)
class Line:
    typed: str
    text: str
    """Without its number or bullet."""
    after_gap: bool
    kind: Kind = Kind.ITEM
    is_marked: bool = False


def reason(kind: Kind) -> str:
    return {
        Kind.HEADING: tr("a heading"),
        Kind.COMMENT: tr("a comment"),
        Kind.REMARK: tr("a remark, not a word"),
        Kind.RULE: tr("no letters"),
    }[kind]


def outline(texts: list[str]) -> list[Line]:
    """Every line that is not blank, with its kind."""
    lines = []
    after_gap = True
    for text in texts:
        if text := text.strip():
            lines.append(_line(text, after_gap))
        after_gap = not text
    _strip_loose_markers(_items(lines))
    if len(lines) > 1:
        _mark_by_wording(lines)
        _mark_unlisted(lines)
        _mark_subheadings(lines)
        _mark_initials(_items(lines))
        _mark_by_position(lines)
    return lines


def _items(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind is Kind.ITEM]


def _line(text: str, after_gap: bool) -> Line:
    line = Line(text, text, after_gap)
    if text.isalpha():
        return line
    if not any(map(str.isalnum, text)) or text.startswith("```"):
        line.kind = Kind.RULE
    elif _FORM_FIELD.match(text):
        line.kind = Kind.REMARK
    elif marker := MARKER.match(text):
        line.text, line.is_marked = text[marker.end() :], True
        line.kind = Kind.ITEM if line.text else Kind.RULE
    elif text.startswith(("#", "//", "<!--", "/*")):
        line.text, line.kind = text.strip("#/*<!-> "), Kind.COMMENT
    elif re.match(r"\[[^\]\[,]+\]$|([=~-]{2,})[^=~]+\1$", text) or text.endswith((":", "：")):
        line.text, line.kind = text.strip("[]=~-:： "), Kind.HEADING
    if line.kind is Kind.ITEM:
        line.text = re.split(r"\s(?:#|//)\s", line.text)[0]
    return line


def _strip_loose_markers(lines: list[Line]) -> None:
    """ "1 cat", "a) cat" and "-cat" are markers only in company: "7 Up" and "E. coli" are not."""
    found = [(line, match) for line in lines if (match := _LOOSE_MARKER.match(line.text))]
    ranks = [int(match[1]) if match[1] else ord(match[2]) for _, match in found]
    steps = sum(after == before + 1 for before, after in pairwise(ranks))
    if steps and 2 * steps >= len(found):
        for line, match in found:
            line.text, line.is_marked = line.text[match.end() :], True
    dashed = [line for line in lines if re.match(r"[-*·][^\W\d]", line.text)]
    if len(dashed) > 1 and len(dashed) >= 0.7 * len(lines):
        for line in dashed:
            line.text, line.is_marked = line.text[1:], True


def _mark_by_wording(lines: list[Line]) -> None:
    items = _items(lines)
    if not items:
        return
    brief = sum(_is_brief(line.text) for line in items) >= 0.6 * len(items)
    paired = sum(bool(PAIR.search(line.text)) for line in items) >= 0.6 * len(items)
    # "Week 1: cat, dog" on line after line holds the words themselves.
    weekly = paired and all(wording.is_numbered_heading(line.text) for line in items[-2:])
    first = items[0]
    if len(items) > 2 and not first.is_marked and wording.is_list_name(first.text):
        first.kind = Kind.ITEM if _may_be_entry(first, items[1:]) else Kind.HEADING
    for line in items:
        text = line.text
        if line.is_marked or line.kind is not Kind.ITEM or text.isalpha():
            continue
        is_pair = paired and bool(PAIR.search(text))
        has_run = text.count(",") + text.count(";") > 1
        is_titled = re.search(r"\d", text) or (text[0].isupper() and not has_run)
        if is_titled and wording.is_numbered_heading(text):
            if line is not items[-1] and not ((has_run or weekly) and PAIR.search(text)):
                line.kind = Kind.HEADING
        elif is_pair or has_run:
            continue
        elif _FILLED_FIELD.match(text) or ((brief or paired) and _is_sentence(text)):
            line.kind = Kind.REMARK
        elif line is not items[-1] and _names_words(text, leads=line is first or line.after_gap):
            line.kind = Kind.HEADING
    if first.text.isdecimal() and first.text == str(len(items) - 1) and items[1].text.isalpha():
        first.kind = Kind.REMARK


def _may_be_entry(first: Line, rest: list[Line]) -> bool:
    """ "word" and "spelling" are spelling words too, unless something sets them apart."""
    text = first.text
    if rest[0].after_gap or not text.isalpha() or not (text.islower() or text.lower() == "word"):
        return False
    alike = sum(
        (line.text.islower(), line.text.isupper()) == (text.islower(), text.isupper())
        and not line.is_marked
        for line in rest
    )
    return 2 * alike > len(rest)


def _is_brief(text: str) -> bool:
    return text.count(" ") < 2 or text.count(",") > 1


def _is_sentence(text: str) -> bool:
    return text.count(" ") >= 4 and text.endswith((".", "!")) and wording.is_phrase(text)


def _names_words(text: str, leads: bool) -> bool:
    """ "Everyday Words" is a heading anywhere, "spelling words" only at the head of a list."""
    if text.count(" ") > 7 or not wording.speaks_of_words(text):
        return False
    if text[0].isupper() and re.search(r"\bwords\b", text, re.IGNORECASE):
        return True
    return leads and (not text.islower() or wording.is_list_name(text))


def _mark_unlisted(lines: list[Line]) -> None:
    """Among numbered or bulleted lines, a plain one that leads a group is its heading."""
    items = _items(lines)
    marked = sum(line.is_marked for line in items)
    if marked < 2 or 2 * marked < len(items):
        return
    waiting: list[Line] = []
    begun = False
    for line in lines:
        if begun and (line.kind is Kind.HEADING or (line.after_gap and not line.is_marked)):
            waiting = []  # Plain words may trail a numbered group.
        if line.kind is not Kind.ITEM:
            continue
        if not line.is_marked:
            waiting.append(line)
            continue
        if begun and len(waiting) > 1:
            waiting = [plain for plain in waiting if not plain.text.islower()]
        restarts = bool(re.match(r"\(?1\D", line.typed))
        if waiting and (not begun or restarts or waiting[0].after_gap):
            for plain in waiting:
                plain.kind = Kind.HEADING if plain.text.count(" ") < 5 else Kind.REMARK
        waiting, begun = [], True


def _mark_subheadings(lines: list[Line]) -> None:
    """If most lessons have a second heading line, a capitalised line there is one too."""
    seconds = [
        after
        for line, after in pairwise(lines)
        if line.kind is Kind.HEADING and wording.is_numbered_heading(line.text)
    ]
    headed = sum(
        line.kind is Kind.HEADING or (_is_capitalised(line) and line.text.count(" ") > 1)
        for line in seconds
    )
    extras = [line for line in lines[1:-1] if wording.is_lesson_extra(line.text)]
    are_headed = headed > 1 and 2 * headed >= len(seconds)
    titles = [line for line in seconds if are_headed and not _is_run(line.text)]
    likely = {id(line): line for line in extras + titles if _is_capitalised(line)}
    if _mostly_lower_case([line for line in _items(lines) if id(line) not in likely]):
        for line in likely.values():
            line.kind = Kind.HEADING


def _mark_initials(items: list[Line]) -> None:
    """The A, B and C that divide an alphabetical list."""
    initials = [
        line
        for line, after in pairwise(items)
        if len(line.typed) == 1 and line.text.isupper() and len(after.text) > 1
        if after.text[0].upper() == line.text
    ]
    if sum(line.text not in "AI" for line in initials) > 1:
        for line in initials:
            line.kind = Kind.HEADING


def _is_capitalised(line: Line) -> bool:
    return line.kind is Kind.ITEM and not line.is_marked and line.text[0].isupper()


def _is_run(text: str) -> bool:
    """ "April, cat, dog", as opposed to "Words with c, k and ck"."""
    return bool(PAIR.search(text)) or ("," in text and " " not in text.partition(",")[0])


def _mostly_lower_case(lines: list[Line]) -> bool:
    return sum(line.text[:1].islower() for line in lines) >= 0.75 * len(lines)


def _mark_by_position(lines: list[Line]) -> None:
    """A line that is underlined, or leads a group of lines that look unlike it."""
    groups: list[list[Line]] = []
    for line in lines:
        if line.after_gap:
            groups.append([])
        groups[-1].append(line)
    for group in groups:
        underlined = len(group) > 1 and re.fullmatch(r"[=\-~_*]{3,}", group[1].typed)
        if underlined and group[0].kind is Kind.ITEM and _stands_out(group[0], _items(group[2:])):
            group[0].kind = Kind.HEADING
    for group, following in pairwise(groups):
        alone = len(group) == 1 and group[0].kind is Kind.ITEM
        body = _items(following)
        is_only_gap = len(groups) == 2 and len(body) > 3 and group[0].typed[0].isupper()
        is_title = is_only_gap and group[0].text.isalpha()
        if alone and _size(body) > 2 and (is_title or _stands_out(group[0], body)):
            group[0].kind = Kind.HEADING
    if len(groups) > 1 and groups[0][0].kind is Kind.HEADING:
        notes, body = _items(groups[0]), _items(groups[1])
        if len(body) > 2 > len(notes) and all(
            " " in note.text and _stands_out(note, body) for note in notes
        ):
            for note in notes:  # What stands under the title, such as a date for the test.
                note.kind = Kind.REMARK
    led = [group for group in groups if group[0].kind is Kind.ITEM and _size(group[1:]) > 1]
    if len(led) > 1 and all(_stands_out(group[0], group[1:]) for group in led):
        for group in led:
            group[0].kind = Kind.HEADING
    items = _items(lines)
    body = items[1:]
    structured = all(PAIR.search(line.text) or line.text.count(",") > 1 for line in body)
    if _size(body) > 2 and structured and _stands_out(items[0], body):
        items[0].kind = Kind.HEADING


def _size(lines: list[Line]) -> int:
    return sum(1 + line.text.count(",") for line in lines)


def _stands_out(line: Line, body: list[Line]) -> bool:
    text = line.text.strip("*_")
    if line.is_marked or not text[:1].isupper() or text.count(",") > 1:
        return False
    if not body or line.text.startswith("**"):
        return not PAIR.search(text)
    if all(PAIR.search(other.text) or other.text.count(",") > 1 for other in body):
        return not PAIR.search(text)
    shouts = text.isupper() and len(text) > 3 and not any(other.text.isupper() for other in body)
    longer = " " in text and not any(" " in other.text for other in body)
    return _mostly_lower_case(body) or shouts or longer
