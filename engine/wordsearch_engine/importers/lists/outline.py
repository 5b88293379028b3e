"""Telling the lines of a list from the titles, headings and remarks, by where they stand."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.letters import frame
from wordsearch_engine.importers.lists.lines import FIELD, Kind, Line, items_of
from wordsearch_engine.importers.lists.shapes import (
    SPOKEN_LIST,
    is_run,
    is_sentence,
    share,
)

_DATE = re.compile(r"(\w+,? )?(\w+ \d\d?\w{0,2}|\d\d?\w{0,2} \w+),? 20\d\d")
_COUNTED = re.compile(r"([^\d,:]{1,20}?) ?\d{1,3}\w?")
_SAMPLE = 300


def outline(lines: list[Line]) -> list[Line]:
    """The same lines, each with its kind."""
    if _are_all_alike(lines):
        return lines
    for find in (_surroundings, _parents, _series, _initials, _refrains, _leaders, _lone_leaders):
        if len(items_of(lines)) > 1:
            for line, kind in list(find(lines)):
                line.kind = kind
    lessons = {x for x in lines if x.kind is Kind.HEADING and wording.is_numbered_heading(x.text)}
    for before, line in pairwise(lines if len(lessons) > 1 else []):
        if line.kind is Kind.HEADING and line not in lessons and before.kind is Kind.ITEM:
            line.kind = Kind.SUBHEADING  # "Challenge words" still belong to week 3.
    return lines


def _are_all_alike(lines: list[Line]) -> bool:
    """Single words in one style and with no gaps, as most spelling lists are."""
    words = [line.typed for line in lines]
    is_one_style = any(all(map(style, words)) for style in (str.islower, str.isupper, str.istitle))
    are_words = all(word.isalpha() and len(word) > 1 for word in words)
    return is_one_style and are_words and not any(line.after_gap for line in lines[1:])


class _Norm:
    """What most lines of a list look like, and so which of them stand out."""

    def __init__(self, lines: list[Line]) -> None:
        items = items_of(lines)[:_SAMPLE]
        body = items[1:]
        self.marked = sum(x.is_marked for x in items) > max(1, len(items) / 2 - 1)
        self.paired = share(body, lambda line: line.pair) >= 0.6
        self.divided = share(body, lambda line: line.is_divided) >= 0.6
        self.lower = share(body, lambda line: line.text[:1].islower()) >= 0.6
        self.bare = any(line.text.islower() and not line.is_divided for line in body)
        self.quiet = share(body, lambda line: (line.pair or [line.text])[0].isupper()) < 0.4
        self.single = share(body, lambda line: " " in line.text) <= 0.2
        self.brief = share(items, lambda line: line.is_marked and " " in line.text) < 0.15
        self.plain = share(items, lambda x: not x.pair and is_sentence(x.text)) <= 0.4

    def differs(self, line: Line) -> bool:
        """Enough for a heading only where the line is also set apart."""
        looks_odd = self.lower or self.shouts(line)
        is_bold = line.text.startswith("**") and line.text.endswith("**")
        return line.is_capitalised and not line.is_divided and (looks_odd or is_bold)

    def is_unlike(self, line: Line) -> bool:
        """Enough for a heading only where every lesson has such a line."""
        is_odd = self.lower or self.marked or self.differs(line)
        return line.kind is Kind.ITEM and line.is_capitalised and not line.pair and is_odd

    def shouts(self, line: Line) -> bool:
        return self.quiet and line.text.isupper() and len(line.text) > 3

    def is_remark(self, line: Line) -> bool:
        is_plain = not (line.is_marked or line.is_divided or SPOKEN_LIST.search(line.text))
        is_aside = self.marked and self.brief and re.search(r"( \S+){5}| .*[.!]$", line.text)
        return is_plain and bool(is_aside or (self.plain and is_sentence(line.text)))

    def is_foreign(self, line: Line, after: Line, is_first: bool) -> bool:
        """Enough for a heading wherever the line leads others."""
        if line.is_marked:
            return False
        if is_first and _DATE.fullmatch(line.text) and not _DATE.match(after.text):
            return True
        if line.pair:
            return not is_run(line.pair[1], 2) and self._is_caption(line, line.pair, is_first)
        if self.marked and (line.is_capitalised or " " in line.text):
            return after.is_marked or not line.is_divided
        return not line.is_divided and self._is_name(line, after, is_first)

    def _is_caption(self, line: Line, sides: tuple[str, str], is_first: bool) -> bool:
        """Such as "Week 3: long vowels", which only looks like a word and its clue."""
        label, rest = sides
        if (
            self.marked
            and is_first
            and (re.search(r"\d", label) or wording.is_numbered_heading(rest))
        ):
            return True
        is_title = wording.speaks_of_words(label) and (self.marked or not rest.islower())
        is_about = wording.is_numbered_heading(line.text) or FIELD.match(line.text) or is_title
        return bool(is_about) and not self.paired

    def _is_name(self, line: Line, after: Line, is_first: bool) -> bool:
        if _is_title(line.text) or (self.paired and is_first and wording.is_list_name(line.text)):
            return True
        leads = after.is_divided or after.kind is Kind.HEADING
        return leads and self._lacks_clue(line, is_first)

    def _lacks_clue(self, line: Line, is_first: bool) -> bool:
        """Whether its having no clue sets it apart; some lists have words with none."""
        stands_out = is_first or (self.lower and not self.bare) or self.shouts(line)
        return self.divided and line.is_capitalised and (stands_out or not self.paired)


def _is_title(text: str) -> bool:
    """Such as "Week 3" or "Long a words", but not "word order"."""
    if text.islower() and not re.search(r"\d| words$", text) and not wording.is_list_name(text):
        return False
    is_about = wording.is_numbered_heading(text) or wording.speaks_of_words(text)
    return is_about and text.count(" ") < 8


_Found = Iterator[tuple[Line, Kind]]


def _surroundings(lines: list[Line]) -> _Found:
    """The letter around a list, or a count of its words above it."""
    first, second, *rest = items_of(lines)
    if first.text == str(len(rest) + 1) and second.text.isalpha():
        yield first, Kind.REMARK
    yield from ((line, Kind.FRAME) for line in frame(lines))


def _parents(lines: list[Line]) -> _Found:
    """A bullet or number with several others indented under it."""
    for line, *below in zip(lines, lines[1:], lines[2:], strict=False):
        has_children = all(x.is_marked and x.indent > line.indent for x in below)
        if has_children and line.is_marked and not line.pair:
            yield line, Kind.HEADING


def _series(lines: list[Line]) -> _Found:
    """ "Week 1", "Week 2" and so on in any language, each with other lines under it."""
    stems: dict[str, list[Line]] = {}
    items = items_of(lines)
    for line, after in pairwise(items):
        if line.is_marked or line.text.isalpha():
            continue
        counted = _COUNTED.fullmatch(line.text)
        if counted or (wording.is_numbered_heading(line.text) and not is_run(line.text)):
            stem = re.split(r"[\d\s]", line.text)[0]
            if not stem or not after.text.startswith(stem + " "):
                stems.setdefault(stem, []).append(line)
    for members in stems.values():
        is_known = wording.is_numbered_heading(members[0].text)
        if len({x.text for x in members}) > 1 and (is_known or members[0] in items[:2]):
            yield from ((line, Kind.HEADING) for line in members)


def _initials(lines: list[Line]) -> _Found:
    """The A, B and C that divide an alphabetical list."""
    initials = [
        line
        for line, after in pairwise(items_of(lines))
        if len(line.typed) == 1 and len(after.text) > 1 and after.text[0].upper() == line.text
    ]
    if sum(line.text not in "AI" for line in initials) > 1:
        yield from ((line, Kind.SUBHEADING) for line in initials)


def _refrains(lines: list[Line]) -> _Found:
    """What lesson after lesson has in the same place: a topic on top, or "Challenge" within."""
    seconds = [line for above, line in pairwise(lines) if above.kind is Kind.HEADING]
    if len(seconds) < 2:
        return
    norm, least = _Norm(lines), max(2, len(seconds) / 2)
    if not norm.paired:
        yield from ((line, Kind.FRAME) for line in _labelled_alike(seconds))
    odd = list(filter(norm.is_unlike, lines))
    counts = Counter(line.text for line in odd if len(line.text) > 1)
    yield from ((line, Kind.SUBHEADING) for line in odd if counts[line.text] >= least)
    topics = [line for line in set(odd) & set(seconds) if "," not in line.text.partition(" ")[0]]
    if sum(" " in line.text for line in topics) >= least:
        yield from ((line, Kind.HEADING) for line in topics)


def _labelled_alike(lines: list[Line]) -> list[Line]:
    """Such as "Focus: short a" and "Focus: short e"."""
    labels = {x: x.pair[0] for x in lines if x.pair and not is_run(x.pair[1], 2)}
    counts = Counter(labels.values())
    return [line for line, label in labels.items() if counts[label] > 1]


def _leaders(lines: list[Line]) -> _Found:
    """Lines that cannot be entries like the rest, at the head of the list or of a part of it."""
    norm = _Norm(lines)
    follows_heading = True
    last_mark = max((index for index, line in enumerate(lines) if line.is_marked), default=0)
    for index, (line, after) in enumerate(zip(lines, [*lines[1:], lines[-1]], strict=True)):
        if line.kind is not Kind.ITEM:
            follows_heading = True
            continue
        is_closing = norm.marked and index > last_mark and not after.text.islower()
        is_subtitle = index > 0 and follows_heading and after.after_gap and " " in line.text
        kind = _kind_in(_Place(after, follows_heading, is_subtitle, is_closing), line, norm)
        follows_heading = kind is not Kind.ITEM
        yield line, kind


class _Place(NamedTuple):
    after: Line
    """The next line, or the line itself if it is the last."""
    follows_heading: bool
    is_subtitle: bool
    is_closing: bool
    """Below the last bullet or number."""


def _kind_in(place: _Place, line: Line, norm: _Norm) -> Kind:
    if norm.is_remark(line):
        return Kind.REMARK
    is_first = place.follows_heading or line.after_gap or (norm.single and _is_title(line.text))
    may_lead = is_first or norm.divided or _restarts(line, place.after)
    if not may_lead or (line is place.after and not place.is_closing):
        return Kind.ITEM
    if norm.is_foreign(line, place.after, is_first):
        return _kind_of_leader(line, place.is_closing)
    return Kind.REMARK if place.is_subtitle and norm.differs(line) else Kind.ITEM


def _restarts(line: Line, after: Line) -> bool:
    """Whether bullets, or numbers from 1, begin below this line."""
    is_start = after.is_marked and not re.match(r"\s*\(?(?!1\D)\d", after.typed)
    return is_start and line.is_capitalised and not line.typed[0].isspace()


def _kind_of_leader(line: Line, is_closing: bool) -> Kind:
    if FIELD.match(line.text):
        return Kind.FRAME
    return Kind.REMARK if is_closing or line.text.count(" ") > 7 else Kind.HEADING


def _lone_leaders(lines: list[Line]) -> _Found:
    """A line that differs only a little, but is underlined, alone, or one of several such."""
    norm = _Norm(lines)
    groups: list[list[Line]] = []
    for line in lines:
        if line.after_gap or norm.shouts(line):
            groups.append([])
        groups[-1].append(line)
    led = [group for group in groups if len(group) > 2]
    all_led = len(led) > 1 and all(norm.differs(group[0]) for group in led)
    for group, following in zip(groups, [*groups[1:], []], strict=True):
        is_heading = _is_underlined(group) or _stands_alone(group, following, norm)
        if group[0].kind is Kind.ITEM and (is_heading or (all_led and len(group) > 2)):
            yield group[0], Kind.HEADING


def _is_underlined(group: list[Line]) -> bool:
    has_rule = len(group) > 1 and re.fullmatch(r"[=\-~_*]{3,}", group[1].typed)
    return bool(has_rule) and group[0].is_capitalised and not group[0].pair


def _stands_alone(group: list[Line], following: list[Line], norm: _Norm) -> bool:
    line = group[0]
    if len(group) > 1 or len(following) < 2 or not (line.after_gap and following[0].after_gap):
        return False
    are_entries = len(following) > 3 or all(each.pair for each in following)
    return (line.is_capitalised and not line.is_divided and are_entries) or norm.differs(line)
