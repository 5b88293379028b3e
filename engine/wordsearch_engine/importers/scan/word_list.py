"""Picking the title and the word list out of all the other text on a page.

The grid is the judge. Text that can be found in it shows where the list is and how it is set,
and whatever stands in line with that text is on the list too, found or not.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from statistics import median

from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.text import fold_loosely, letters_of
from wordsearch_engine.solver.lines import Lines, symbol

IsHidden = Callable[[str], bool]

_SEPARATOR = re.compile(r"[,;|•·●○◦▪■□☐❑*、，،]|\s[-–—/]\s|(?:^|\s)\(?\d{1,3}[.)](?!\d)")
_DASH = re.compile(r"\s[-–—]\s")
_TRIMMINGS = re.compile(r"^[\W_]+|[\s_:\-–—]+$|\s*\(\d[\d, -]*\)$")
_ASIDE = re.compile(r"\s*(?:[(:=@]|\s[-–—]\s).*")
_FURNITURE = re.compile(
    r"www\.|https?:|\.(?:com|org|net|co\.uk)\b|©|copyright|_{3}|\.{5}|^page \d|^\d+ ?(?:/|of) ?\d+$"
    r"|^(?:name|date|class|score|nombre|fecha|nom|prénom|datum|klasse)\s*:",
    re.IGNORECASE,
)
_BLANK = re.compile(r"(?:name|date|class|score|period)\W*", re.IGNORECASE)
_HEADING = re.compile(
    r"\b(?:words?|wordsearch|find|answers?|solution|puzzle|palabras|mots|wörter)\b|:$",
    re.IGNORECASE,
)
_MOST_WORDS_IN_A_PHRASE = 5
_SYLLABIC = "\u0900"
"""Scripts from here on have so many letters that even a short word is no accident."""


@dataclass(frozen=True)
class Line:
    """A run of text on an upright page, in any unit."""

    text: str
    left: float
    right: float
    y: float
    size: float


@dataclass(frozen=True)
class _Item:
    """A line, read as part of a list."""

    line: Line
    words: tuple[str, ...]
    hidden: int
    """How many of its letters belong to words that are in the grid."""


def hidden_in(grid: Grid) -> IsHidden:
    """A quick test of whether some text lies in the grid, whatever its case and accents."""
    axes = "\n".join(text for _, text, _ in Lines.of(grid, fold_loosely).axes())

    @cache
    def is_hidden(text: str) -> bool:
        forms = (letters_of(text, lower_case=case) for case in (False, True))
        keys = ["".join(symbol(fold_loosely(letter)) for letter in form) for form in forms]
        return any(key and (key in axes or key[::-1] in axes) for key in keys)

    return is_hidden


def listed_words(lines: Sequence[Line], is_hidden: IsHidden) -> list[tuple[str, Line]]:
    """The words of the list in reading order, each with the line it stands on."""
    items = [item for line in _unwrapped(lines, is_hidden) if (item := _item(line, is_hidden))]
    groups = _groups(items)
    best = max(groups, key=_weight, default=[])
    if not _weight(best):
        return []
    size = median(item.line.size for item in best if item.hidden)
    chosen = [
        item for group in groups if _is_list(group, best, size) for item in _without_headings(group)
    ]
    words = {
        word.casefold(): (word, item.line)
        for item in _in_reading_order(chosen)
        for word in item.words
    }
    return list(words.values())


def title_of(lines: Sequence[Line], listed: Sequence[Line], grid_top: float) -> str:
    """The largest text above the grid, unless that is only a sentence of instructions."""
    above = [
        line
        for line in lines
        if line.y < grid_top
        and line not in listed
        and sum(map(str.isalpha, line.text)) >= 2
        and not _FURNITURE.search(line.text)
        and not _BLANK.fullmatch(line.text)
    ]
    if not above:
        return ""
    largest = max(line.size for line in above)
    first = min((line for line in above if line.size > 0.9 * largest), key=lambda line: line.y)
    parts = [
        line
        for line in above
        if line.size > 0.9 * largest
        and line.y - first.y < 1.6 * largest
        and max(line.left - first.right, first.left - line.right) < 1.5 * largest
    ]
    parts.sort(key=lambda line: (line.y - first.y > largest / 2, line.left))
    title = " ".join(line.text for line in parts).strip(" *~=_-")
    stands_out = largest > 1.15 * median(line.size for line in listed or lines)
    is_sentence = len(title.split()) > 6 or title.endswith((".", ":"))
    return title if stands_out or not is_sentence else ""


def _unwrapped(lines: Sequence[Line], is_hidden: IsHidden) -> list[Line]:
    """Join the halves of a phrase that ran on to a second line."""
    result = sorted(lines, key=lambda line: line.y)
    for first in list(result):
        if first not in result or not first.text[-1:].isalpha():
            continue
        for second in result:
            if 0.5 < (second.y - first.y) / first.size < 1.7 and _in_one_column(first, second):
                *before, end = _SEPARATOR.split(first.text)
                start, *after = _SEPARATOR.split(second.text)
                halves = _length(end), _length(start)
                is_phrase = min(halves) >= 2 and sum(halves) >= 7 and is_hidden(f"{end} {start}")
                # In a plain column these may be two words that happen to lie end to end.
                if is_phrase and (
                    before or after or second.y - first.y < 0.9 * _leading(first, result)
                ):
                    result[result.index(first)] = replace(first, text=f"{first.text} {second.text}")
                    result.remove(second)
                break
    return result


def _leading(line: Line, lines: Sequence[Line]) -> float:
    """The usual distance between the lines of this line's column."""
    ys = sorted(other.y for other in lines if _in_one_column(line, other))
    return median([after - before for before, after in pairwise(ys)] or [0])


def _item(line: Line, is_hidden: IsHidden) -> _Item | None:
    if _FURNITURE.search(line.text) and not is_hidden(line.text):
        return None
    text = line.text
    heading, colon, rest = text.partition(":")
    is_heading = _HEADING.search(heading) or not any(map(is_hidden, heading.split()[-1:]))
    if colon and is_heading and _length(rest):
        text = rest
    words = [word for piece in _SEPARATOR.split(text) for word in _words(piece, is_hidden)]
    found = [word for word in words if is_hidden(word)]
    is_glossed = len(found) == 1 and len(_DASH.findall(text)) == 1 and "," not in text
    if len(words) > 1 and (is_glossed or 2 * sum(map(_length, found)) < sum(map(_length, words))):
        # Perhaps a word followed by its clue or meaning.
        first = words[0]
        return (
            _Item(line, (first,), _length(first)) if first in found and _length(first) > 3 else None
        )
    if not words or (not found and len(words[0].split()) > _MOST_WORDS_IN_A_PHRASE):
        return None
    return _Item(line, tuple(words), sum(map(_length, found)))


def _words(piece: str, is_hidden: IsHidden) -> list[str]:
    piece = _TRIMMINGS.sub("", piece.strip())
    if piece.count(".") == 1:
        piece = piece.removesuffix(".")
    if not _length(piece):
        return []
    if is_hidden(piece):
        return [piece] if _length(piece) > 1 or piece >= _SYLLABIC else []
    bare = _ASIDE.sub("", piece)
    if _length(bare) > 2 and is_hidden(bare):
        return [bare]
    # Commas may have been read as full stops, and dashes without their spaces.
    tokens = [
        part
        for token in re.findall(r"[^\s.:]+", piece)
        for part in ([token] if is_hidden(token) else re.findall(r"[^-–—/]+", token))
    ]
    # A lone character beside a word is a tick box, a bullet or a number.
    parts = [
        part
        for part in _phrases([token for token in tokens if _length(token)], is_hidden)
        if _length(part) > 1 and (not part.isdigit() or is_hidden(part))
    ]
    found = sum(_length(part) for part in parts if _length(part) > 2 and is_hidden(part))
    if found and found >= 0.65 * sum(map(_length, parts)):
        return [_TRIMMINGS.sub("", part) for part in parts]
    return [piece] if parts else []


def _phrases(tokens: Sequence[str], is_hidden: IsHidden) -> Iterator[str]:
    """Words parted only by spaces, kept together wherever they are hidden together."""
    start = 0
    while start < len(tokens):
        ends = range(min(len(tokens), start + _MOST_WORDS_IN_A_PHRASE), start + 1, -1)
        end = next((end for end in ends if is_hidden(" ".join(tokens[start:end]))), start + 1)
        yield " ".join(tokens[start:end])
        start = end


def _length(text: str) -> int:
    return sum(map(str.isalnum, text))


def _in_one_column(a: Line, b: Line) -> bool:
    offsets = a.left - b.left, a.right - b.right, (a.left + a.right - b.left - b.right) / 2
    return min(map(abs, offsets)) < 0.9 * min(a.size, b.size)


def _groups(items: Sequence[_Item]) -> list[list[_Item]]:
    """Sets of lines of one size that stand one under another or side by side."""

    def adjoin(a: _Item, b: _Item) -> bool:
        small, large = sorted((a.line.size, b.line.size))
        apart = abs(a.line.y - b.line.y) / large
        if large > 1.4 * small:
            return False
        if apart < 0.4:
            return bool(a.hidden and b.hidden)
        return apart < 3 and _in_one_column(a.line, b.line)

    groups: list[list[_Item]] = []
    for item in items:
        met = [group for group in groups if any(adjoin(item, other) for other in reversed(group))]
        groups = [group for group in groups if not any(group is other for other in met)]
        groups.append([*(other for group in met for other in group), item])
    return groups


def _weight(group: Sequence[_Item]) -> int:
    """How strongly the grid vouches for these lines. Two letters turn up by chance."""
    return sum(max(0, item.hidden - 2 * (item.line.text < _SYLLABIC)) for item in group)


def _is_list(group: Sequence[_Item], best: Sequence[_Item], size: float) -> bool:
    found = [item for item in group if item.hidden]
    if len(found) == 1 and _BLANK.fullmatch(found[0].line.text) and len(group) == 1:
        return False
    if group is best:
        return True
    if not found:
        return False
    ratio = median(item.line.size for item in found) / size
    if len(found) >= 3 or sum(len(item.words) for item in found) >= 3:
        return _weight(group) >= 5
    return 0.7 < ratio < 1.35 and _weight(group) >= 1 and 3 * len(found) >= len(group)


def _without_headings(group: Sequence[_Item]) -> list[_Item]:
    found = [item for item in group if item.hidden]
    top, bottom = min(item.line.y for item in found), max(item.line.y for item in found)
    size = median(item.line.size for item in found)
    is_capitals = all(word.isupper() for item in found for word in item.words)
    longest = max(len(word.split()) for item in found for word in item.words)
    is_running_text = median(len(item.words) for item in found) > 1

    def belongs(item: _Item) -> bool:
        line, word = item.line, item.words[0]
        if item.hidden:
            return not line.text.endswith(":")
        if top - size / 2 < line.y < bottom + size / 2:
            return not line.text.endswith(":") and len(found) * 3 >= len(group)
        return (
            not is_running_text
            and not _HEADING.search(line.text)
            and not _BLANK.fullmatch(line.text)
            and len(word.split()) <= longest
            and (word.isupper() or not is_capitals)
            and 0.88 < line.size / size < 1.12
            and max(top - line.y, line.y - bottom) < 2.2 * _leading(line, [i.line for i in found])
        )

    return [item for item in group if belongs(item)]


def _in_reading_order(items: Sequence[_Item]) -> list[_Item]:
    """Down each column in turn, unless reading along the rows is what gives A to Z."""

    def bands(key: Callable[[_Item], float], together: Callable[[Line, Line], bool]) -> list[_Item]:
        found: list[list[_Item]] = []
        for item in sorted(items, key=key):
            band = next((band for band in found if together(band[0].line, item.line)), None)
            if band is None:
                found.append([item])
            else:
                band.append(item)
        along = (lambda i: i.line.y) if together is _in_one_column else (lambda i: i.line.left)
        return [item for band in found for item in sorted(band, key=along)]

    by_rows = bands(lambda item: item.line.y, lambda a, b: abs(a.y - b.y) < a.size / 2)
    words = [word.casefold() for item in by_rows for word in item.words]
    if words == sorted(words) or len(words) > 1.5 * len(items):
        return by_rows
    return bands(lambda item: item.line.left, _in_one_column)
