"""Whether a word is English, by a binary search of the bundled dictionary."""

import mmap
from bisect import bisect
from functools import cache, lru_cache

from wordsearch_resources import resource

_BLOCK_BYTES = 4096
# The dictionary has no names, but these are on every school's spelling lists.
CALENDAR = {
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    *("january", "february", "september", "october", "november", "december", "christmas"),
}


@lru_cache(maxsize=8192)  # Reading a list, and checking its spelling, ask again and again.
def in_dictionary(word: str) -> bool:
    """For a lower-case word. British and American spellings are both there; names are not."""
    if len(word) == 1 or word in CALENDAR:
        return True
    lines, starts, first_words = _blocks()
    sought = word.encode(errors="replace")
    block = bisect(first_words, sought) - 1
    if block < 0 or "\n" in word:
        return False
    start, end = starts[block : block + 2]
    return sought == first_words[block] or lines.find(b"\n%b\n" % sought, start, end) >= 0


@cache
def _blocks() -> tuple[mmap.mmap, list[int], list[bytes]]:
    """Every list is looked up, and reading the whole file would be most of a short one's time."""
    with resource("dictionary", "english.txt").open("rb") as file:
        lines = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    starts, first_words = [0], []
    while (start := starts[-1]) < len(lines):
        first_words.append(lines[start : lines.find(b"\n", start)])
        starts.append(lines.find(b"\n", start + _BLOCK_BYTES) + 1 or len(lines))
    return lines, starts, first_words
