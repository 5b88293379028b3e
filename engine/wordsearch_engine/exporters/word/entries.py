"""One column of a list or a task: the cells that each of its entries is shared out among."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from wordsearch_engine.exporters.word.drawings import Drawings
from wordsearch_engine.exporters.word.paragraphs import LEAST_SPACE, Paragraphs, Setting
from wordsearch_engine.exporters.word.tables import Cell, Frame
from wordsearch_engine.layout.blocks import GAP, Cards, Items, ListKind, Pairs
from wordsearch_engine.layout.page import (
    Box,
    Leader,
    Line,
    Mark,
    Part,
    Picture,
    Rectangle,
    Text,
    bounds_of,
)
from wordsearch_engine.model.text import is_right_to_left

_PICTURE_AIR = 1
_TRACED = "Tracing"
_WRITTEN = "Answer Space"


@dataclass
class _Entry:
    """A part's marks, by what they are for."""

    part: Part
    label: list[Mark] = field(default_factory=list)
    """A number or a letter that has a cell to itself."""
    picture: Picture | None = None
    text: list[Mark] = field(default_factory=list)
    answer: list[Mark] = field(default_factory=list)
    drawn: list[Mark] = field(default_factory=list)
    """What cannot be typed: ruled lines, and the dots and boxes of pairs."""


def _entry(part: Part, numbers_apart: bool) -> _Entry:
    block, item = part.block, part.item
    entry = _Entry(part, picture=next((m for m in part.marks if isinstance(m, Picture)), None))
    marks = [mark for mark in part.marks if mark is not entry.picture]
    is_task = isinstance(block, Items) and block.kind in (ListKind.QUESTIONS, ListKind.ANSWERS)
    if item and (isinstance(block, Pairs) or (isinstance(block, Items) and block.handwriting)):
        entry.drawn = [mark for mark in marks if isinstance(mark, Line | Rectangle)]
        marks = [mark for mark in marks if isinstance(mark, Text)]
    if item and _is_ruled_cell(part):
        entry.answer = marks
        return entry
    if item and isinstance(block, Pairs) and block.labels and part.column:
        entry.label.append(marks.pop(0))
    if item and item.number is not None:
        (entry.label if numbers_apart else entry.text).append(marks.pop(0))
    count = len(marks)
    if item and is_task and not any(isinstance(mark, Leader) for mark in marks):
        count = _lines_of(item.text.replace(GAP, "") if item.writing_room else item.text, marks)
    entry.text += marks[:count]
    entry.answer = marks[count:]
    return entry


def _is_ruled_cell(part: Part) -> bool:
    ruling = part.block.handwriting if isinstance(part.block, Items) else None
    return ruling is not None and len(ruling.headings) > 1 and part.column > 0


def _lines_of(text: str, marks: Sequence[Mark]) -> int:
    """How many of the marks spell out the text. A gap in it is a run of underscores."""

    def length(words: str) -> int:
        return sum(not letter.isspace() and letter not in "_\u200f" for letter in words)

    left = length(text)
    for count, mark in enumerate(marks):
        if isinstance(mark, Line) or (left <= 0 and isinstance(mark, Text) and length(mark.text)):
            return count
        left -= length(mark.text) if isinstance(mark, Text) else 0
    return len(marks)


def _is_numbered_before_its_picture(part: Part, frame: Frame) -> bool:
    if part.item is None or part.item.number is None or not part.item.picture:
        return False
    return isinstance(min(part.marks, key=lambda mark: frame.start(bounds_of(mark))), Text)


class EntryColumn:
    """Labels, pictures, texts and answers each have a column of cells, where there are any."""

    def __init__(
        self,
        paragraphs: Paragraphs,
        drawings: Drawings,
        frame: Frame,
        parts: Sequence[Part],
        end: float,
    ) -> None:
        self._paragraphs, self._drawings, self._frame = paragraphs, drawings, frame
        numbers_apart = any(_is_numbered_before_its_picture(part, frame) for part in parts)
        self._entries = {id(part): _entry(part, numbers_apart) for part in parts}
        entries = [entry for entry in self._entries.values() if entry.part.item]
        labels = [mark for entry in entries for mark in entry.label]
        texts = [mark for entry in entries for mark in entry.text]
        answers = [mark for entry in entries for mark in entry.answer]
        rules = [mark for entry in entries for mark in entry.drawn if isinstance(mark, Line)]
        is_cards = isinstance(parts[0].block, Cards)
        pictures = [entry.picture for entry in entries if entry.picture and not is_cards]
        self._has_labels, self._has_pictures = bool(labels), bool(pictures)

        self.edges = [min(frame.start(part.box) for part in parts)]
        if labels:
            self.edges.append(self._start(pictures or texts))
        if pictures:
            self.edges.append(self._end(pictures))
        self._answers_apart = bool(texts and answers + rules) and (
            self._end(texts) < self._start(answers + rules)
        )
        if self._answers_apart:
            self.edges.append(self._start(answers + rules) - LEAST_SPACE)
        self.edges.append(end)

    def _start(self, marks: Sequence[Mark]) -> float:
        return min(self._frame.start(bounds_of(mark)) for mark in marks)

    def _end(self, marks: Sequence[Mark]) -> float:
        return max(self._frame.end(bounds_of(mark)) for mark in marks)

    def cells(self, part: Part | None, style: str, top: float, bottom: float) -> list[Cell]:
        places = [self._frame.place(*edges, top, bottom) for edges in pairwise(self.edges)]
        if part is None:
            return [Cell(self._paragraphs.empty) for _ in places]
        entry = self._entries[id(part)]
        whole = self._frame.place(self.edges[0], self.edges[-1], top, bottom)
        if part.item is None or isinstance(part.block, Cards):
            return [self._centred(entry, style, whole)._replace(span=len(places))]
        cells = []
        if self._has_labels:
            cells.append(self._cell(entry, places.pop(0), [(style, entry.label)]))
        span = 1
        if self._has_pictures and (entry.picture or self._has_labels):
            cells.append(self._picture(entry, places.pop(0)))
        elif self._has_pictures:  # Its box to tick stands where the others have a picture.
            span, (first, second, *_) = 2, places
            left = min(first.left, second.left)
            places[:2] = [Box(left, top, first.width + second.width, bottom - top)]
        text, answer = [(style, entry.text)], list(self._answers(entry, style))
        if not self._answers_apart:
            return [*cells, self._cell(entry, places[0], text + answer)._replace(span=span)]
        written = self._cell(entry, places[0], text)._replace(span=span)
        return [*cells, written, self._cell(entry, places[1], answer)]

    def _answers(self, entry: _Entry, style: str) -> Iterator[tuple[str, list[Mark]]]:
        if _is_ruled_cell(entry.part):
            yield from ((_TRACED, [line]) for line in entry.answer)
        else:
            yield style if entry.part.item and entry.part.item.places else _WRITTEN, entry.answer

    def _centred(self, entry: _Entry, style: str, place: Box) -> Cell:
        """A heading, or a card with its picture above its word."""
        paragraphs = self._paragraphs
        if not entry.picture:
            written = entry.text and paragraphs.in_cell(style, entry.text, place, Setting.LINES)
            return Cell(written.xml if written else paragraphs.empty)
        xml = paragraphs.picture(self._drawings.inline(entry.picture))
        if entry.text:
            xml += paragraphs.text(style, entry.text, place).xml
        return Cell(xml, centred=True)

    def _picture(self, entry: _Entry, place: Box) -> Cell:
        behind = self._behind(entry, place)
        if not entry.picture:
            return Cell(behind or self._paragraphs.empty)
        smaller = entry.picture._replace(box=entry.picture.box.inset(_PICTURE_AIR))
        indent = self._frame.start(entry.picture.box) - self._frame.start(place)
        xml = self._paragraphs.picture(self._drawings.inline(smaller), indent)
        if not behind:
            return Cell(xml, centred=True)
        above = max(smaller.box.top - place.top - 2 * LEAST_SPACE, LEAST_SPACE)
        return Cell(behind + self._paragraphs.space(above) + xml)

    def _cell(self, entry: _Entry, place: Box, texts: Sequence[tuple[str, list[Mark]]]) -> Cell:
        xml = self._behind(entry, place)
        top = place.top + LEAST_SPACE * bool(xml)
        for style, marks in texts:
            if not marks:
                continue
            room = place._replace(top=top, height=place.bottom - top)
            paragraphs, setting, item = self._paragraphs, Setting.WRAPPED, entry.part.item
            if style == _WRITTEN and item and (item.letters or item.blanks):
                paragraphs = paragraphs.running(is_right_to_left([item.answer or item.text]))
                setting = Setting.SPELLED
            whole = f"{item.text}\n{item.places}" if item else ""
            piece = paragraphs.in_cell(style, marks, room, setting, whole)
            xml, top = xml + piece.xml, piece.box.bottom
        return Cell(xml or self._paragraphs.empty)

    def _behind(self, entry: _Entry, place: Box) -> str:
        own = [m for m in entry.drawn if place.left <= bounds_of(m).centre[0] < place.right]
        if not own:
            return ""
        return self._paragraphs.space(LEAST_SPACE, self._drawings.behind_cell(own, place))
