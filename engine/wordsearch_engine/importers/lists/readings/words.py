"""Words without clues: on lines, between commas, or between spaces."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import add_item, unwrap
from wordsearch_engine.importers.lists.lines import Kind, Line, items_of
from wordsearch_engine.importers.lists.proposal import Proposal
from wordsearch_engine.importers.lists.shapes import (
    SPOKEN_LIST,
    is_english,
    is_run,
    is_running_text,
    run_of,
    share,
)
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.model.translation import tr

_INFLECTED = re.compile(r'[^,]+, (er \w[\w ]*(, [\w ]+)?|"-\w*)')


def divided(source: Source, out: Proposal) -> float:
    _read(source, out, at_spaces=False)
    table = source.table
    is_typed = source.separator in (",", ";") and (source.has_prose_commas or not table.is_even)
    return 0.85 if len(table.body) > 2 and len(table.columns) == 2 and not is_typed else 0.98


def spaced(source: Source, out: Proposal) -> float:
    if not any(" " in line.text for line in source.lines):
        return 0
    _read(source, out, at_spaces=True)
    out.used = replace(out.used, split_spaces=True)
    items = items_of(source.lines)
    if any(line.is_marked or line.pair for line in items) or _holds_phrases(source):
        return 0.4
    are_rows = all(x.text.count(" ") > 1 and not is_running_text(x.text) for x in items)
    return 0.78 if are_rows and len(items) > 2 else 0.7


def _holds_phrases(source: Source) -> bool:
    """Whether its long lines are sayings or meanings, which must not be cut into words."""
    texts = [line.text for line in items_of(source.lines[:100])]
    long = [text for text in texts if text.count(" ") > 2]
    is_ragged = len({text.count(" ") for text in texts[:-1]}) > 1 or long[:1] != texts[:1]
    return any(x.pair for x in source.lines[:50]) or (
        is_ragged and share(long, is_running_text) >= 0.5
    )


def whole_lines(source: Source, out: Proposal) -> float:
    """For the teacher to fall back on: nothing is divided or taken for a heading."""
    for line in source.lines:
        out.rows.append([line.typed])
        add_item(out, line.text)
    return 0.3


def _read(source: Source, out: Proposal, at_spaces: bool) -> None:
    has_labels = _has_labels(source.lines)
    may_split = source.choices.split_spaces is not False and not _holds_phrases(source)
    are_endless = share(source.lines[:100], _is_endless) > 0.5
    split = partial(_items, at_spaces=at_spaces or (may_split and are_endless), may_split=may_split)
    for line in source.lines[_read_column_name(source, out) :]:
        if line.kind is Kind.ITEM:
            out.rows.append(_read_item(line, out, has_labels, split))
        else:
            out.rows.append([line.typed])
            line.set_aside(out)


def _is_endless(line: Line) -> bool:
    return line.text.count(" ") >= 7 and bool(re.fullmatch(r"(\w+ )++\w+", line.text))


def _has_labels(lines: list[Line]) -> bool:
    """Whether what stands before a colon names a group of words."""
    sides = [line.pair for line in items_of(lines) if line.pair]
    if share(sides[:200], lambda pair: _labels_words(*pair, among_labels=True)) <= 0.7:
        return False
    return any(is_run(line.pair[1] if line.pair else line.text, 2) for line in lines[:200])


def _read_item(
    line: Line, out: Proposal, has_labels: bool, split: Callable[[str], list[str]]
) -> list[str]:
    """Adds the line's words, and gives the cells that it is shown as."""
    cells, clue = [line.typed], ""
    if line.text.isalpha():
        items, cells = [line.text], [line.typed.rstrip(",;")]
    elif len(line.text) > 40 and (lists := SPOKEN_LIST.findall(line.text)):
        out.skip(SPOKEN_LIST.sub(" … ", line.text), tr("a remark, not a word"), is_lost=True)
        items = re.split(r",? and |, ", ", ".join(lists))
    elif not line.pair:
        items = split(line.text)
        cells = items if len(items) > 1 else cells
    elif _labels_words(*line.pair, has_labels):
        label, items = line.pair[0], split(line.pair[1])
        Line(label, label, False, Kind.HEADING).set_aside(out)
        cells = [label, *items] if items else cells
    else:
        items, clue, cells = [line.pair[0]], line.pair[1], list(line.pair)
    for item in items:
        add_item(out, item, clue)
    return cells


def _read_column_name(source: Source, out: Proposal) -> bool:
    """A first line such as "word" may name the list or belong to it; the teacher can say which."""
    lines = source.lines[:50]
    if len(lines) < 3 or lines[0].kind is not Kind.ITEM or lines[0].is_marked:
        return False
    is_name = source.choices.has_header
    if is_name is None:
        is_name = _guess_name(lines[0], lines[1:], source.expects_header, out)
    out.used = replace(out.used, has_header=is_name)
    if is_name:
        out.rows.append([lines[0].typed])
        out.skip(lines[0].typed, tr("a heading"))
    return bool(is_name)


def _guess_name(first: Line, rest: list[Line], expects_header: bool, out: Proposal) -> bool | None:
    """Whether the first line is no word, or None if nothing suggests that."""
    name = first.text
    if wording.is_list_name(name if name.isalpha() else unwrap(name)):
        is_alike = rest[0].text.islower() == name.islower() and not rest[0].is_marked
        if not is_alike or rest[0].after_gap or name.lower() not in ("word", name):
            return True
        if expects_header:
            out.guesses.append(tr("“{typed}” was read as the column's name.", typed=name))
            return True
    elif not _stands_out(first, rest):
        return None
    elif is_english(name) and not wording.is_link(name.split()[0].lower()):
        out.guesses.append(tr("“{typed}” was read as the title.", typed=name))
        out.begin_section(name)
        return True
    out.guesses.append(tr("“{typed}” was kept as a word; remove it if it is a title.", typed=name))
    return False


def _stands_out(first: Line, rest: list[Line]) -> bool:
    is_titled = " " in first.text and first.text[0].isupper() and not first.is_divided
    return is_titled and len(rest) > 3 and all(line.text[:1].islower() for line in rest)


def _labels_words(label: str, rest: str, among_labels: bool) -> bool:
    """ "Fruit: fig, plum", as opposed to "big: large, huge" or "Fig: A soft fruit"."""
    is_name = wording.is_numbered_heading(label) or wording.speaks_of_words(label)
    if is_name or wording.is_list_name(label):
        return (
            is_run(rest.replace(" and ", ", "), 2) or not wording.is_phrase(rest) or " " not in rest
        )
    are_words = is_run(rest, 2 if rest.islower() else 3) or (rest.isalpha() and rest.islower())
    return among_labels and label.lstrip("*")[:1].isupper() and are_words


def _items(text: str, at_spaces: bool, may_split: bool) -> list[str]:
    if _INFLECTED.fullmatch(text):
        return [text]
    items = run_of(text[1:-1] if re.fullmatch(r"\[[^\[\]]*\]", text) else text)
    if len(items) > 1:
        last = items[-1].removesuffix(".") if items[-1].count(".") == 1 else items[-1]
        is_sentence_end = last != items[-1] and len(items) > 2
        items[-1:] = re.split(r"^(?:and|&) | and " if is_sentence_end else r"^(?:and|&) ", last)
    may_split = may_split and not re.search(r"\w[.?!](\s|$)|[()]", text)
    words = []
    for item in items:
        is_endless = may_split and item.count(" ") >= 7
        words += item.split() if at_spaces or is_endless else [item]
    return words
