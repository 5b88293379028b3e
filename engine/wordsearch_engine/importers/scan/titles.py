"""Which of a page's lines are its title."""

import re
from collections.abc import Sequence
from statistics import median

from wordsearch_engine.importers.scan.page_lines import (
    BLANK,
    FURNITURE,
    IsHidden,
    Line,
    letter_count,
)

_NAMES_A_PUZZLE = re.compile(
    r"word ?(?:search|find|hunt|puzzle)|sopa de letras|mots (?:mêlés|cachés)|suchsel|wortsuche",
    re.IGNORECASE,
)


def title_of(lines: Sequence[Line], listed: Sequence[Line], grid_top: float) -> str:
    """The largest text above the grid, unless that is only a sentence of instructions."""
    parts = _largest_above([line for line in lines if line not in listed], grid_top)
    if not parts:
        return ""
    title = " ".join(line.text for line in parts).strip(" *~=_-")
    largest = max(line.size for line in parts)
    stands_out = largest > 1.15 * median(line.size for line in listed or lines)
    is_sentence = len(title.split()) > 6 or title.endswith((".", ":"))
    return title if stands_out or not is_sentence else ""


def without_title(lines: Sequence[Line], is_hidden: IsHidden, grid_top: float) -> list[Line]:
    """The lines that may be on the list. A title's words are often in the grid too."""
    title = _largest_above(lines, grid_top)
    others = [line for line in lines if line not in title]
    listed = [line for line in others if _holds_a_word(line, is_hidden)]
    return others if title and _is_title(title, listed, is_hidden, grid_top) else list(lines)


def _is_title(
    parts: Sequence[Line], listed: Sequence[Line], is_hidden: IsHidden, grid_top: float
) -> bool:
    """Whether the largest text is a title, and not simply the first or only line of the list."""
    text = " ".join(line.text for line in parts)
    words = re.findall(r"\w+", text)
    if _NAMES_A_PUZZLE.search(text) and len(words) <= 6 and "," not in text:
        return True
    if not listed:
        return len(words) < 3 or (
            len(words) <= 6 and not all(map(is_hidden, words)) and "," not in text
        )
    size, sizes = max(line.size for line in parts), [line.size for line in listed]
    stands_apart = all(line.y > grid_top for line in listed)
    return size > 1.08 * max(sizes) and (stands_apart or size > 1.3 * median(sizes))


def _holds_a_word(line: Line, is_hidden: IsHidden) -> bool:
    """Whether the line starts with a word of the grid, or is mostly made of them."""
    words = re.findall(r"[^\W\d_]+", line.text)
    found = [word for word in words if len(word) > 3 and is_hidden(word)]
    if is_hidden(line.text) or (found and found[0] == words[0]):
        return True
    return 2 * sum(map(len, found)) > letter_count(line.text)


def _largest_above(lines: Sequence[Line], grid_top: float) -> list[Line]:
    """The first line in the largest type, with the lines that carry it on, in reading order."""
    above = [line for line in lines if line.y < grid_top and _may_be_title(line.text)]
    if not above:
        return []
    largest = max(line.size for line in above)
    first = min((line for line in above if line.size > 0.9 * largest), key=lambda line: line.y)
    parts = [first]
    # Each part may bring the next within reach, so the nearest are tried first.
    for line in sorted(above, key=lambda line: abs(line.left - first.left)):
        is_alike = line.size > 0.8 * largest and abs(line.y - first.y) < 1.6 * largest
        gap = min(max(line.left - part.right, part.left - line.right) for part in parts)
        if line is not first and is_alike and gap < 1.5 * largest:
            parts.append(line)
    top = min(line.y for line in parts)
    return sorted(parts, key=lambda line: (line.y - top > largest / 2, line.left))


def _may_be_title(text: str) -> bool:
    if FURNITURE.search(text) or BLANK.fullmatch(text):
        return False
    return sum(map(str.isalpha, text)) >= 2
