"""Picking the word list out of all the other text on a page.

The grid is the judge. Text that can be found in it shows where the list is and how it is set,
and whatever stands in line with that text is on the list too, found or not.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from wordsearch_engine.importers.scan.list_items import SEPARATOR, SYLLABIC, Item, read_item
from wordsearch_engine.importers.scan.page_lines import (
    BLANK,
    HEADING,
    IsHidden,
    Line,
    in_one_column,
    letter_count,
)
from wordsearch_engine.importers.scan.titles import without_title

Listed = list[tuple[str, Line]]
"""The words of a list in reading order, each with the line it stands on."""


def listed_words(lines: Sequence[Line], is_hidden: IsHidden, grid_top: float = 0) -> Listed:
    lines = _unwrapped(without_title(lines, is_hidden, grid_top), is_hidden)
    groups = _groups([item for line in lines if (item := read_item(line, is_hidden))])
    best = max(groups, key=_weight, default=[])
    if not _weight(best):
        return []
    size = median(item.line.size for item in best if item.hidden)
    is_scattered = _is_scattered(groups)
    chosen, strays = [], []
    for group in groups:
        if _is_list(group, best, size):
            chosen += _without_headings(group)
        else:
            strays += [item for item in group if _is_word_alone(item, is_hidden)]
    # A drawing beside a word can put it out of size and out of line with the rest.
    chosen += [item for item in strays if is_scattered or _is_among(item, chosen)]
    words = {
        word.casefold(): (word, item.line)
        for item in _in_reading_order(chosen)
        for word in item.words
    }
    return list(words.values())


def passed_over(lines: Sequence[Line], listed: Listed, is_hidden: IsHidden) -> list[Line]:
    """Lines that are set like the list's own, or are in the grid, and yet were left off it."""
    if len(listed) < 3:
        return []
    taken = {line for _, line in listed}
    known = " ".join(word.casefold() for word, _ in listed)
    sizes = [line.size for line in taken]
    longest = max(len(word.split()) for word, _ in listed)
    cases = {_case_of(word) for word, _ in listed}

    def is_like_the_list(line: Line) -> bool:
        item = read_item(line, is_hidden)
        if not item or HEADING.search(line.text) or BLANK.fullmatch(line.text):
            return False
        word = item.words[0]
        if word.casefold() in known:
            return False
        if item.hidden >= 5 and _is_word_alone(item, is_hidden):
            return True
        # What stands level with a listed word may be its clue.
        is_clue = any(_may_be_clue(line, other) for other in taken) and not item.hidden
        return (
            sum(map(str.isalpha, word)) >= 3
            and not is_clue
            and len(word.split()) <= longest
            and _case_of(word) in cases
            and 0.85 * min(sizes) < line.size < 1.15 * max(sizes)
        )

    return [line for line in lines if line not in taken and is_like_the_list(line)]


def _may_be_clue(line: Line, word: Line) -> bool:
    return abs(line.y - word.y) < word.size / 2 and 0 < line.left - word.right < 12 * word.size


def _case_of(word: str) -> tuple[bool, bool]:
    return word.isupper(), word.islower()


def _is_scattered(groups: Sequence[Sequence[Item]]) -> bool:
    """Whether the words are strewn about the page, so that no column shows what belongs."""
    counts = [sum(len(item.words) for item in group if item.hidden > 2) for group in groups]
    strewn = sum(count for count in counts if count <= 2)
    return strewn >= 3 and 3 * strewn >= sum(counts)


def _is_among(item: Item, others: Sequence[Item]) -> bool:
    """Whether the item shares a row with some of the others, and a column with some."""
    line = item.line
    shares_row = any(abs(line.y - other.line.y) < other.line.size / 2 for other in others)
    overlaps = (line.left < other.line.right and other.line.left < line.right for other in others)
    return shares_row and any(overlaps)


def _is_word_alone(item: Item, is_hidden: IsHidden) -> bool:
    is_label = BLANK.fullmatch(item.line.text) or item.line.text.endswith(":")
    return item.hidden > 2 and not is_label and all(map(is_hidden, item.words))


def _unwrapped(lines: Sequence[Line], is_hidden: IsHidden) -> list[Line]:
    """Join the halves of a phrase that ran on to a second line."""
    result = sorted(lines, key=lambda line: line.y)
    for first in list(result):
        if first not in result or not first.text[-1:].isalpha():
            continue
        second = next((line for line in result if _is_under(line, first)), None)
        if second and _runs_on(first, second, result, is_hidden):
            result[result.index(first)] = replace(first, text=f"{first.text} {second.text}")
            result.remove(second)
    return result


def _is_under(line: Line, upper: Line) -> bool:
    return 0.5 < (line.y - upper.y) / upper.size < 1.7 and in_one_column(upper, line)


def _runs_on(first: Line, second: Line, lines: Sequence[Line], is_hidden: IsHidden) -> bool:
    *before, end = SEPARATOR.split(first.text)
    start, *after = SEPARATOR.split(second.text)
    halves = letter_count(end), letter_count(start)
    if min(halves) < 2 or sum(halves) < 7 or not is_hidden(f"{end} {start}"):
        return False
    # In a plain column these may be two words that happen to lie end to end.
    return bool(before or after) or second.y - first.y < 0.9 * _leading(first, lines)


def _leading(line: Line, lines: Sequence[Line]) -> float:
    """The usual distance between the lines of this line's column."""
    ys = sorted(other.y for other in lines if in_one_column(line, other))
    return median([after - before for before, after in pairwise(ys)] or [0])


def _groups(items: Sequence[Item]) -> list[list[Item]]:
    """Sets of lines of one size that stand one under another or side by side."""

    def adjoin(a: Item, b: Item) -> bool:
        small, large = sorted((a.line.size, b.line.size))
        apart = abs(a.line.y - b.line.y) / large
        if large > 1.4 * small:
            return False
        if apart < 0.4:
            return bool(a.hidden and b.hidden)
        return apart < 3 and in_one_column(a.line, b.line)

    groups: list[list[Item]] = []
    for item in items:
        met = [group for group in groups if any(adjoin(item, other) for other in reversed(group))]
        groups = [group for group in groups if not any(group is other for other in met)]
        groups.append([*(other for group in met for other in group), item])
    return groups


def _weight(group: Sequence[Item]) -> int:
    """How strongly the grid vouches for these lines. Two letters turn up by chance."""
    return sum(max(0, item.hidden - 2 * (item.line.text < SYLLABIC)) for item in group)


def _is_list(group: Sequence[Item], best: Sequence[Item], size: float) -> bool:
    found = [item for item in group if item.hidden]
    if len(found) == 1 and BLANK.fullmatch(found[0].line.text) and len(group) == 1:
        return False
    if group is best:
        return True
    if not found:
        return False
    ratio = median(item.line.size for item in found) / size
    if len(found) >= 3 or sum(len(item.words) for item in found) >= 3:
        return _weight(group) >= 5
    return 0.7 < ratio < 1.35 and _weight(group) >= 1 and 3 * len(found) >= len(group)


def _without_headings(group: Sequence[Item]) -> list[Item]:
    found = [item for item in group if item.hidden]
    top, bottom = min(item.line.y for item in found), max(item.line.y for item in found)
    size = median(item.line.size for item in found)
    is_capitals = all(word.isupper() for item in found for word in item.words)
    longest = max(len(word.split()) for item in found for word in item.words)
    is_running_text = median(len(item.words) for item in found) > 1

    def belongs(item: Item) -> bool:
        line, word = item.line, item.words[0]
        if item.hidden:
            return not line.text.endswith(":")
        if top - size / 2 < line.y < bottom + size / 2:
            return not line.text.endswith(":") and len(found) * 3 >= len(group)
        # An absent word at either end of the list must look and stand just like the rest.
        if is_running_text or HEADING.search(line.text) or BLANK.fullmatch(line.text):
            return False
        is_worded_alike = len(word.split()) <= longest and (word.isupper() or not is_capitals)
        if not is_worded_alike or not 0.88 < line.size / size < 1.12:
            return False
        distance = max(top - line.y, line.y - bottom)
        return distance < 2.2 * _leading(line, [other.line for other in found])

    return [item for item in group if belongs(item)]


def _in_reading_order(items: Sequence[Item]) -> list[Item]:
    """Down each column in turn, unless reading along the rows is what gives A to Z."""
    rows = _bands(sorted(items, key=_level), lambda a, b: abs(a.y - b.y) < a.size / 2)
    by_rows = [item for row in rows for item in sorted(row, key=_indent)]
    words = [word.casefold() for item in by_rows for word in item.words]
    if words == sorted(words) or len(words) > 1.5 * len(items):
        return by_rows
    columns = _bands(sorted(items, key=_indent), in_one_column)
    return [item for column in columns for item in sorted(column, key=_level)]


def _level(item: Item) -> float:
    return item.line.y


def _indent(item: Item) -> float:
    return item.line.left


def _bands(items: Sequence[Item], together: Callable[[Line, Line], bool]) -> list[list[Item]]:
    bands: list[list[Item]] = []
    for item in items:
        for band in bands:
            if together(band[0].line, item.line):
                band.append(item)
                break
        else:
            bands.append([item])
    return bands
