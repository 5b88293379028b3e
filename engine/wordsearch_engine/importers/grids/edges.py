"""Where a grid ends, and the titles, words, labels and frame around it begin."""

import re
from collections import Counter
from dataclasses import replace
from string import ascii_uppercase

from wordsearch_engine.importers.grids.rows import Row, is_rule
from wordsearch_engine.importers.grids.runs import (
    SMALL,
    Run,
    case_of,
    is_in,
    is_packed,
    reads_like_words,
    width_of,
)
from wordsearch_engine.model.text import is_letter

TOP, BOTTOM = 0, -1
"""An edge is the index of its row in a run."""
_CAPTION = re.compile(r"word ?search|puzzle|grid|words|wordlist|solution|answers|board|letters")


def settle_edges(run: Run, lines: list[str], rows: dict[int, Row]) -> Run:
    """Drop titles and words that look like rows, and take in faulty rows that look like words."""
    if stated := as_stated(run, lines):
        return stated
    # Start where text adjoins, lest a word that fills the far row be taken for the stray one.
    ends_clear = _is_blank(lines, _beyond(run[BOTTOM], BOTTOM))
    for edge in (TOP, BOTTOM) if ends_clear else (BOTTOM, TOP):
        size = len(run)
        while len(run) > 2 and _is_outsider(run, edge, lines):
            run = without_edge(run, edge)
        if len(run) == size:
            run = _with_faulty_rows(run, edge, lines, rows)
    return _without_frame(_without_numbers_on_right(_without_column_letters(run)))


def without_edge(run: Run, edge: int) -> Run:
    return run[1:] if edge == TOP else run[:-1]


def _beyond(row: Row, edge: int) -> int:
    """The next line outwards from a row."""
    return row.index - 1 if edge == TOP else row.index + 1


def as_stated(run: Run, lines: list[str]) -> Run | None:
    """The grid at the size given just above it, if any surplus rows are words."""
    above = " ".join(lines[max(run[0].index - 2, 0) : run[0].index])
    sides = [int(number) for number in re.findall(r"\b\d{1,4}(?=x|\b)|(?<=\dx)\d{1,4}", above)]
    width = width_of(run)
    if not is_packed(run) or width not in sides or len(sides) > 2:
        return None
    height = sides[0] if sides[-1] == width else sides[-1]
    rows, surplus = run[:height], run[height:]
    if len(rows) < max(height, 2):
        return None
    hidden = sum(is_in(rows, row) for row in surplus[:SMALL])
    is_listed = not _is_blank(lines, run[-1].index + 1) and reads_like_words(surplus)
    return rows if is_listed or 2 * hidden >= len(surplus) else None


def _is_blank(lines: list[str], index: int) -> bool:
    return not 0 <= index < len(lines) or is_rule(lines[index])


def _is_outsider(run: Run, edge: int, lines: list[str]) -> bool:
    """Whether the outer row is really a caption, a title or a word."""
    row, rest = run[edge], without_edge(run, edge)
    width = width_of(rest)
    if is_packed([row]) and len(run) != width and _is_caption(row):
        return True
    if len(row.cells) != width and all(len(other.cells) == width for other in rest):
        is_lone_mark = len(row.cells) == 1 and row.places[0] <= 1
        is_spaced_title = edge == TOP and len(rest) == width and abs(len(row.cells) - width) > 1
        return is_lone_mark or is_spaced_title or not any(map(is_letter, row.cells))
    return is_packed(run) and width > 1 and _is_word(row, rest, touches_list(run, edge, lines))


def _is_caption(row: Row) -> bool:
    return bool(_CAPTION.fullmatch(row.text.lower()))


def _is_word(row: Row, rest: Run, is_by_list: bool) -> bool:
    """Whether a packed row is a word, by being in another case or hidden in the other rows."""
    height, width = len(rest) + 1, width_of(rest)
    usual, count = Counter(map(case_of, rest[:SMALL])).most_common(1)[0]
    if count >= min(len(rest), width, SMALL) and case_of(row) != usual and any(usual):
        return is_by_list or (reads_like_words([row]) and height != width)
    is_extra = height > width and reads_like_words([row]) and not reads_like_words(rest)
    # A row of five different letters is not hidden again by chance, even in a square.
    may_go = height != width or len(set(row.cells)) > 4
    return (is_by_list or is_extra) and may_go and is_in(rest, row)


def touches_list(run: Run, edge: int, lines: list[str]) -> bool:
    """Whether a word stands directly beyond the edge."""
    beyond = _beyond(run[edge], edge)
    return not _is_blank(lines, beyond) and lines[beyond].strip().isalpha()


def _with_faulty_rows(run: Run, edge: int, lines: list[str], rows: dict[int, Row]) -> Run:
    while row := rows.get(_beyond(run[edge], edge)):
        if not _resembles_rows(row, run, edge) or not _completes(row, run, edge, lines):
            break
        run = [row, *run] if edge == TOP else [*run, row]
    return run


def _resembles_rows(row: Row, run: Run, edge: int) -> bool:
    if case_of(row) != case_of(run[edge]) or _is_caption(row):
        return False
    is_mostly_letters = 2 * sum(map(is_letter, row.cells)) >= len(row.cells)
    return is_mostly_letters and 2 * len(row.cells) >= width_of(run) and not is_in(run, row)


def _completes(row: Row, run: Run, edge: int, lines: list[str]) -> bool:
    """Whether the grid seems to lack this row, which adjoins it but is of another length."""
    width = width_of(run)
    is_square, difference = len(run) == width, abs(len(row.cells) - width)
    is_outermost = _is_blank(lines, _beyond(row, edge))
    is_last = is_outermost and edge == BOTTOM
    if reads_like_words([row]) and (is_square or not is_last):
        return False
    if not is_packed(run):
        return difference <= 1 and not is_square
    is_near = difference <= 2 and (is_outermost or width >= 8)
    return is_last or (is_near and not is_square)


def _without_column_letters(run: Run) -> Run:
    """Remove A, B, C over numbered rows."""
    tops_numbered_rows = len(run) > 2 and not run[0].label and all(row.label for row in run[1:])
    if tops_numbered_rows and ascii_uppercase.startswith(run[0].text.upper()[:26]):
        return run[1:]
    return run


def _without_numbers_on_right(run: Run) -> Run:
    ends = [row.cells[-1] for row in run]
    if len(run) < 3 or not all(end.isdecimal() and len(end) < 5 for end in ends):
        return run
    count_up = all(int(end) == number for number, end in enumerate(ends, int(ends[0])))
    if not count_up or any(row.is_numbers or len(row.cells) < 2 for row in run):
        return run
    return _cropped(run, slice(-1))


def _without_frame(run: Run) -> Run:
    if len(run) < 3 or any(len(row.cells) < 3 for row in run):
        return run
    start = 1 if _is_frame(run, 0) else None
    stop = -1 if _is_frame(run, -1) else None
    return _cropped(run, slice(start, stop)) if start or stop else run


def _is_frame(run: Run, column: int) -> bool:
    """Whether one sign fills an outer column and, unlike a shape's blank, is nowhere inside."""
    sign = run[0].cells[column]
    if is_letter(sign) or sign in ".·":
        return False
    return all(row.cells[column] == sign and sign not in row.cells[1:-1] for row in run)


def _cropped(run: Run, columns: slice) -> Run:
    return [replace(row, cells=row.cells[columns], places=row.places[columns]) for row in run]
