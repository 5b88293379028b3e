"""A sheet that gives clues in place of its words."""

import re
from collections.abc import Sequence

from wordsearch_engine.importers.scan.page_lines import FURNITURE, HEADING, Line, in_one_column
from wordsearch_engine.importers.scan.word_list import Listed

_MARKER = re.compile(r"(?:\(?\d{1,2}[.)]|[•·●○◦▪■□☐❑])\s*")
_ROOM_TO_ANSWER = re.compile(r"\s*(?:_{2,}|\.{4,})\s*")
_FEWEST = 4


def clues_on(lines: Sequence[Line], listed: Listed) -> tuple[str, ...]:
    """In reading order. A word or two of the clues may be in the grid by chance."""
    clues = _numbered(lines) or _in_a_column(lines)
    wordy = [text for text in clues if text.count(" ") > 1]
    is_clue_sheet = len(wordy) >= max(_FEWEST, len(clues) / 2) and 3 * len(listed) < len(clues)
    return tuple(clues) if is_clue_sheet else ()


def _numbered(lines: Sequence[Line]) -> list[str]:
    """Each with the lines that it runs on to."""
    clues: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if _MARKER.match(line.text):
            clues.append([line])
        elif clue := next((x for x in reversed(clues) if _runs_on(x[-1], line)), None):
            clue.append(line)
    texts = [" ".join(line.text for line in clue) for clue in clues]
    texts.sort(key=lambda text: int(number[0]) if (number := re.match(r"\d+", text)) else 0)
    plain = [_ROOM_TO_ANSWER.sub(" ____ ", _MARKER.sub("", text, count=1)) for text in texts]
    return [text.strip().removesuffix(" ____") for text in plain] if len(plain) >= _FEWEST else []


def _runs_on(above: Line, line: Line) -> bool:
    is_under = -above.size < line.left - above.left < 4 * above.size
    return is_under and 0 < line.y - above.y < 1.8 * above.size and not FURNITURE.search(line.text)


def _in_a_column(lines: Sequence[Line]) -> list[str]:
    """With no numbers, clues are known by standing one under another."""
    said = [x for x in lines if x.text.count(" ") > 1 and not FURNITURE.search(x.text)]
    said = [line for line in said if not HEADING.search(line.text)]
    stacked = [x for x in said if sum(in_one_column(x, other) for other in said) >= _FEWEST]
    return [line.text for line in sorted(stacked, key=lambda line: line.y)]
