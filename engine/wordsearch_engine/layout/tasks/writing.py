"""Where an answer goes: a place for each letter, a line, or on a key the answer itself."""

from collections.abc import Sequence
from typing import Protocol

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM
from wordsearch_engine.layout.blocks import GAP, Handwriting, Item, Items
from wordsearch_engine.layout.page import BLACK, Style, Text
from wordsearch_engine.layout.tasks.prompts import line_length
from wordsearch_engine.layout.tasks.task import RULE_COLOUR, by_hand
from wordsearch_engine.layout.typesetting import SLACK, Kind, Panel, Type
from wordsearch_engine.model.text import is_right_to_left

TALL_LETTER = 0.78
"""In ems, as is the height of a small one."""
SMALL_LETTER = 0.5
LEAST_HANDWRITING = 0.8
"""The share of the height that was asked for, to which lines may shrink to save a page."""
_WORD_GAP = 0.6
"""In places, as is the next."""
_BETWEEN = 0.18
_LONGEST_LINE_LETTERS = 18
# Lengths in points.
_NARROWEST_PLACE = 16
_GOOD_PLACE = 23
_LOWEST_LINE = 21


class Answers(Protocol):
    least_width: float
    """Any narrower, and some must be broken over several lines."""
    good_width: float

    def height(self, item: Item, width: float) -> float: ...

    def write(self, panel: Panel, item: Item, offset: float, top: float, width: float) -> None: ...


def answers_for(block: Items, face: Type) -> Answers:
    if any(item.letters or item.blanks for item in block.items):
        return _Places(block.items, face)
    if any(map(_has_line, block.items)):
        return _Lines(block, face)
    return _Notes(block.items, face)


def _has_line(item: Item) -> bool:
    return bool(item.writing_room) and GAP not in item.text


def _places_of(item: Item) -> tuple[str, ...]:
    return item.letters or tuple(x for count in item.blanks for x in (" ", *[""] * count))[1:]


class _Places:
    """All are of one width, but for those of an unusually long word."""

    def __init__(self, items: Sequence[Item], face: Type) -> None:
        self._face = face
        self._narrowest = max(1.2 * face.size, by_hand(_NARROWEST_PLACE, face))
        lengths = sorted(self._length(_places_of(item)) for item in items)
        self._usual_length = max(lengths[len(lengths) * 4 // 5], 1)
        self._pitch = max(1.45 * face.size, by_hand(_GOOD_PLACE, face))
        self._line = max(1.45 * face.size, by_hand(_LOWEST_LINE, face))
        self.least_width = lengths[-1] * self._narrowest
        self.good_width = max(self._usual_length * self._pitch, self.least_width)

    def _share(self, place: str) -> float:
        """Printed letters stand close, so that they still read as a word."""
        if not place.strip():
            return _WORD_GAP if place else 1
        return self._face.width(place) / self._narrowest + _BETWEEN

    def _length(self, places: Sequence[str]) -> float:
        return sum(map(self._share, places))

    def _lines(self, item: Item, width: float) -> tuple[list[list[str]], float]:
        """Words are kept whole where they can be. With the width of a place."""
        places = _places_of(item)
        pitch = min(self._pitch, width / max(self._usual_length, self._length(places)))
        if pitch >= self._narrowest - SLACK:
            return [list(places)] * bool(places), pitch
        pitch, lines = self._narrowest, [list[str]()]
        for place in places:
            lines[-1].append(place)
            line = lines[-1]
            if place != " " and line[1:] and self._length(line) * pitch > width + SLACK:
                end = len(line) - 1 - (line[::-1].index(" ") if " " in line else 0)
                lines[-1:] = [line[:end], [x for x in line[end:] if x != " "]]
        return lines, pitch

    def height(self, item: Item, width: float) -> float:
        return len(self._lines(item, width)[0]) * self._line

    def write(self, panel: Panel, item: Item, offset: float, top: float, width: float) -> None:
        lines, pitch = self._lines(item, width)
        # A word is spelled its own way, whatever the language of the sheet around it.
        is_against = is_right_to_left([item.answer or item.text]) != panel.right_to_left
        for number, line in enumerate(lines, 1):
            base, start = top + number * self._line - 0.3 * self._face.size, offset
            for place in reversed(line) if is_against else line:
                if place != " ":
                    self._write_place(panel, place, start, base, pitch)
                start += pitch * self._share(place)

    def _write_place(
        self, panel: Panel, text: str, start: float, base: float, pitch: float
    ) -> None:
        face = self._face
        if not text:
            panel.rule(
                start, base + 0.08 * face.size, (1 - _BETWEEN) * pitch, min(face.size / 16, 1.2)
            )
            return
        box = panel.box(
            start, base - 0.85 * face.size, (self._share(text) - _BETWEEN) * pitch, face.size
        )
        panel.marks.append(Text(box, text, Style(face.font, face.size)))


class _Lines:
    def __init__(self, block: Items, face: Type) -> None:
        self._face, self._ruling = face, block.handwriting
        letters = max(item.writing_room for item in block.items)
        self.least_width = line_length(min(letters, _LONGEST_LINE_LETTERS), face)
        self._line = max(1.5 * face.size, by_hand(_LOWEST_LINE, face))
        if ruling := self._ruling:
            asked = ruling.height_mm * POINTS_PER_MM
            self._tall = min(max(1.5 * face.size, by_hand(LEAST_HANDWRITING * asked, face)), asked)
            self._line = max(self._line, ruled_height(ruling, self._tall))
            self.least_width = max(self.least_width, 0.62 * self._tall * min(letters, 12))
        self.good_width = 1.3 * self.least_width

    def height(self, item: Item, width: float) -> float:
        return self._line if _has_line(item) else 0

    def write(self, panel: Panel, item: Item, offset: float, top: float, width: float) -> None:
        if not _has_line(item):
            return
        if self._ruling and self._ruling.guides:
            top += (self._line - ruled_height(self._ruling, self._tall)) / 2
            write_guides(panel, offset, top + 0.1 * self._tall, width, self._tall)
        else:
            panel.rule(offset, top + self._line / 2 + 0.45 * self._face.size, width, 0.7)


class _Notes:
    """What goes with each answer of a key."""

    def __init__(self, items: Sequence[Item], face: Type) -> None:
        self._face = face
        self.good_width = max((face.width(item.places) for item in items), default=0)
        self.least_width = min(self.good_width, 16 * face.size)

    def height(self, item: Item, width: float) -> float:
        return len(self._face.wrap(item.places, width)) * self._face.line

    def write(self, panel: Panel, item: Item, offset: float, top: float, width: float) -> None:
        for number, row in enumerate(self._face.wrap(item.places, width, Kind.TEXT)):
            panel.write(row, self._face, offset, top + number * self._face.line)


def ruled_height(ruling: Handwriting, tall: float) -> float:
    """Of one line of handwriting. Guides need room under them for the tails of letters."""
    return tall * (1.5 if ruling.guides else 1.3)


def write_guides(panel: Panel, offset: float, top: float, width: float, tall: float) -> None:
    """For the tops of tall letters, the tops of small ones, and the line that they stand on."""
    panel.rule(offset, top, width, 0.5, colour=RULE_COLOUR)
    middle = top + tall * (1 - SMALL_LETTER / TALL_LETTER)
    panel.rule(offset, middle, width, 0.7, dashed=True, colour=RULE_COLOUR)
    panel.rule(offset, top + tall, width, 0.8, colour=BLACK)
