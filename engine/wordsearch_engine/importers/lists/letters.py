"""The "Dear parents," above a list in an e-mail, and the "Thanks," below it."""

import re
from itertools import takewhile

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.lines import FIELD, Kind, Line, items_of
from wordsearch_engine.importers.lists.shapes import (
    SPOKEN_LIST,
    is_run,
    is_sentence,
    share,
)

_SIGNATURE = re.compile(r"--$|-+ ?Original Message|On .+ wrote:$")
_LONGEST_CLOSING = 16
_SAMPLE = 300


def frame(lines: list[Line]) -> list[Line]:
    """The lines that belong to the letter and not to its list."""
    if share(items_of(lines), lambda line: line.typed.endswith(",")) > 0.7:
        return []
    head = list(takewhile(lambda x: FIELD.match(x.text) or x.typed.startswith("--"), lines))
    is_greeted = len(lines) > len(head) + 2 and _greets(lines[len(head) :][:_SAMPLE])
    start = 0
    if is_greeted:
        start = len(head) + 1
        while start < len(lines) - 1 and _is_chat(lines[start], lines[start + 1]):
            start += 1
    ends = range(max(start + 1, len(lines) - _LONGEST_CLOSING), len(lines))
    end = next((i for i in ends if _closes(lines[start:i], lines[i:], is_greeted)), len(lines))
    while is_greeted and end > start + 2 and _is_chat(lines[end - 1], lines[end - 1]):
        end -= 1
    return lines[:start] + lines[end:] if start < len(lines) - 1 else []


def _is_salute(line: Line) -> bool:
    return line.is_capitalised and bool(re.fullmatch(r"[^,]{1,45},", line.typed))


def _greets(lines: list[Line]) -> bool:
    """ "Hello" is a word, unless a comma or a gap sets it off from the rest."""
    line, after = lines[:2]
    is_known = not line.pair and wording.is_greeting(line.text)
    if _is_salute(line):
        return is_known or after.after_gap or is_sentence(after.text)
    is_set_off = after.after_gap and not all(x.after_gap for x in lines)
    return is_known and is_set_off and not (line.text + after.text).isalpha()


def _is_chat(line: Line, after: Line) -> bool:
    if line.is_marked or line.is_divided or SPOKEN_LIST.search(line.text):
        return False
    is_alone = line.after_gap and after.after_gap and line.text.count(" ") > 4
    return is_alone or len(line.text) > 60 or (" " in line.text and line.text[-1] in ".!?")


def _closes(above: list[Line], rest: list[Line], is_greeted: bool) -> bool:
    """Whether the rest is a sign-off. "Thanks" may be a word, so it takes two more signs."""
    line = rest[0]
    if _SIGNATURE.match(line.typed):
        return line.after_gap and (line.typed != "--" or len(rest) < 7)
    if line.is_marked or line.pair or is_run(line.text):
        return False
    listed = items_of(above)[-_SAMPLE:]
    is_set_off = line.after_gap and share(listed[1:], lambda x: x.after_gap) < 0.5
    signs = [is_set_off, is_greeted, _is_unlike(line, listed)]
    if _is_salute(line) or wording.is_farewell(line.text):
        signs += [any(x.is_marked for x in listed[-1:]), line.typed.endswith((",", "!", "."))]
        return sum(signs) > 1 and not _holds_words(rest[1:])
    return all(signs) and _may_be_name(rest)


def _is_unlike(line: Line, listed: list[Line]) -> bool:
    return (
        line.is_capitalised and share(listed, lambda x: x.is_divided or not x.is_capitalised) >= 0.5
    )


def _may_be_name(rest: list[Line]) -> bool:
    is_brief = sum(line.text.isalpha() for line in rest) < 3
    return rest[0].kind is Kind.ITEM and is_brief and not _holds_words(rest[1:])


def _holds_words(lines: list[Line]) -> bool:
    is_bulleted = any(line.is_marked and line.typed[0] != ">" for line in lines)
    is_bulleted |= any(is_run(line.text) and line.text.islower() for line in lines)
    return is_bulleted or sum(line.text.isalpha() and line.text.islower() for line in lines) > 1
