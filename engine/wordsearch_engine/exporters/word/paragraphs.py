"""Lines of text that have been laid out, set again as a paragraph of Word's own.

Lines to write on become tabs with leaders, and a blank for one letter a stretched underscore, so
that all of it moves with the text when it is edited.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import cycle
from typing import NamedTuple
from xml.sax.saxutils import escape

from wordsearch_engine.exporters.word.package import WordPackage
from wordsearch_engine.exporters.word.styles import (
    TICK_SIGNS,
    ParagraphStyle,
    Tick,
    half_points,
    rgb,
    twips,
)
from wordsearch_engine.exporters.word.tables import Piece
from wordsearch_engine.layout.page import (
    Box,
    Leader,
    Line,
    Mark,
    Rectangle,
    Style,
    Text,
    bounds_of,
)
from wordsearch_engine.layout.typesetting import LEADING, Measure
from wordsearch_engine.model.text import graphemes, is_right_to_left

LEAST_SPACE = 1
"""In points. Word has no lower line, and joins two tables that have nothing between them."""
_ABOVE_BASELINE = 0.8
"""The share of an exact line."""
# Lengths in ems.
_BASELINE_BELOW_MIDDLE = 0.35
_LONGEST_BLANK = 1.05
_WIDEST_SPACE = 0.45
_RULE_BELOW_MIDDLE = 0.47
_SLACK = 1.5
"""In points, for a program that measures text a little wider."""
_IN_ANOTHER_FONT = re.compile("[\u0530-\u1cff]")
"""Hebrew, Arabic, Thai and the scripts of India, for which Word finds a font of its own."""
_SLACK_IN_ANOTHER_FONT = 0.05
_TOO_PALE = 0.62
_TAB, _BREAK = "<w:r><w:tab/></w:r>", "<w:r><w:br/></w:r>"


class _Span(NamedTuple):
    """A mark's place along its line, in the direction of reading."""

    start: float
    end: float
    mark: Text | Line | Rectangle


class Setting(Enum):
    LINES = auto()
    """Each ends where it did, and they are centred if they were."""
    WRAPPED = auto()
    SPELLED = auto()
    """Letters and the blanks for letters, spaced out."""


@dataclass(frozen=True)
class Paragraphs:
    package: WordPackage
    measure: Measure
    font: str
    right_to_left: bool = False

    def running(self, right_to_left: bool, font: str = "") -> "Paragraphs":
        return replace(self, right_to_left=right_to_left, font=font or self.font)

    @property
    def direction(self) -> str:
        return "<w:bidi/>" if self.right_to_left else ""

    @property
    def empty(self) -> str:
        return self.space(LEAST_SPACE)

    def space(self, height: float, drawings: str = "", new_page: bool = False) -> str:
        style = self.package.style(ParagraphStyle("Space", self.font, 1, 1))
        return (
            f"<w:p><w:pPr>{style}{'<w:pageBreakBefore/>' if new_page else ''}"
            f'<w:spacing w:line="{twips(height)}" w:lineRule="exact"/></w:pPr>{drawings}</w:p>'
        )

    def picture(self, drawing: str, indent: float = 0) -> str:
        style = self.package.style(ParagraphStyle("Word Picture", self.font, 1, 0, centred=True))
        before = f'<w:ind w:left="{twips(indent)}"/>' if indent else ""
        return f"<w:p><w:pPr>{style}{self.direction}{before}</w:pPr>{drawing}</w:p>"

    def text(self, name: str, marks: Sequence[Mark], frame: Box) -> Piece:
        """`frame` is what indents are measured from."""
        return _Setter(self, marks, frame, Setting.LINES).piece(name, in_cell=False)

    def in_cell(
        self, name: str, marks: Sequence[Mark], room: Box, setting: Setting, whole: str = ""
    ) -> Piece:
        """Spaced down from the top of its `room`. `whole` is the text before it was wrapped."""
        return _Setter(self, marks, room, setting, whole).piece(name, in_cell=True)


def is_written(mark: Mark) -> bool:
    return isinstance(mark, Text | Line | Rectangle)


class _Setter:
    def __init__(
        self,
        writer: Paragraphs,
        marks: Sequence[Mark],
        frame: Box,
        setting: Setting,
        whole: str = "",
    ) -> None:
        self._whole = whole
        self._writer, self._frame, self._setting = writer, frame, setting
        marks = [_as_leader(mark) if isinstance(mark, Leader) else mark for mark in marks]
        written = [mark for mark in marks if isinstance(mark, Text | Line | Rectangle)]
        self._look = self._main_style(written)
        self._size = self._look.size
        self._rows, self._middles = self._in_rows(written)
        self._stops: dict[int, str] = {}

    def _main_style(self, marks: Sequence[Text | Line | Rectangle]) -> Style:
        texts = [mark for mark in marks if isinstance(mark, Text)]
        if texts:
            # Not a clue's number or a pupil's name, which are bold.
            return next((t.style for t in texts if not t.style.bold), texts[-1].style)
        shortest = min(bounds_of(mark).width for mark in marks)
        return Style(self._writer.font, shortest if len(marks) > 1 else min(shortest, 18))

    def _in_rows(
        self, marks: Sequence[Text | Line | Rectangle]
    ) -> tuple[list[list[_Span]], list[float]]:
        rows: list[list[_Span]] = []
        middles: list[float] = []
        for mark in marks:
            box = bounds_of(mark)
            if self._setting is Setting.SPELLED and isinstance(mark, Text):
                width = self._size * self._writer.measure(mark.text, self._look.font, False)
                box = box._replace(left=box.centre[0] - width / 2, width=width)
            middle = box.centre[1] - (_RULE_BELOW_MIDDLE * self._size if not box.height else 0)
            if not rows or middle - middles[-1] > 0.7 * self._size:
                rows.append([])
                middles.append(middle)
            start = box.left - self._frame.left
            if self._writer.right_to_left:
                start = self._frame.right - box.right
            rows[-1].append(_Span(start, start + box.width, mark))
        # By their ends, so that a name comes before the rest of the line that it stands on.
        return [sorted(row, key=lambda span: span.end) for row in rows], middles

    def piece(self, name: str, in_cell: bool) -> Piece:
        rows, middles, is_item = self._rows, self._middles, self._setting is Setting.WRAPPED
        pitch = (middles[-1] - middles[0]) / (len(rows) - 1) if rows[1:] else LEADING * self._size
        box = self._frame._replace(top=middles[0] - pitch / 2, height=pitch * len(rows))
        tick, first = Tick.NONE, rows[0][0]
        if isinstance(first.mark, Rectangle) and rows[0][1:]:
            tick = Tick.RING if first.mark.radius > 0.4 * first.mark.box.width else Tick.BOX
            del rows[0][0]
        is_centred = self._setting is Setting.LINES and self._is_centred()
        indents = self._centring() if is_centred else self._hanging(first, tick, is_item)
        runs = ""
        if tick and self._writer.right_to_left:  # Programs differ on where its bullet would go.
            runs, tick = _run(TICK_SIGNS[tick]) + _TAB, Tick.NONE
        for above, row in zip([None, *rows], rows, strict=False):
            if above:
                runs += self._joint(above[-1], row[0]) if is_item else _BREAK
            runs += self._row(row)
        look = self._look
        colour = _plain_colour(look)
        style = ParagraphStyle(
            name, look.font, look.size, round(pitch, 2), look.bold, colour, is_centred, tick
        )
        stops = "".join(f'<w:tab {kind} w:pos="{at}"/>' for at, kind in sorted(self._stops.items()))
        layout = f"<w:tabs>{stops}</w:tabs>" if stops else ""
        layout += self._writer.direction
        if in_cell:
            box = self._within_cell(pitch)
            line = twips(box.height / len(rows))
            lower = f' w:line="{line}" w:lineRule="exact"' if line < twips(pitch) - 1 else ""
            layout += f'<w:spacing w:before="{twips(box.top - self._frame.top)}"{lower}/>'
        properties = f"<w:pPr>{self._writer.package.style(style)}{layout}{indents}</w:pPr>"
        return Piece(box, f"<w:p>{properties}{runs}</w:p>")

    def _within_cell(self, pitch: float) -> Box:
        """Its letters stand where they did, on lower lines if the cell would otherwise grow."""
        room, count = self._frame, len(self._rows)
        baseline = self._middles[0] + _BASELINE_BELOW_MIDDLE * self._size
        if count == 1:
            pitch = min(pitch, max((baseline - room.top) / _ABOVE_BASELINE, self._size))
        pitch = max(min(pitch, room.height / count), LEAST_SPACE)
        top = min(baseline - _ABOVE_BASELINE * pitch, room.bottom - count * pitch)
        return room._replace(top=max(top, room.top), height=count * pitch)

    def _is_centred(self) -> bool:
        """Lines of unequal length share a middle. A lone line is nearer the middle than an end."""
        rows, width = self._rows, self._frame.width
        if any(len(row) > 1 and not all(map(self._is_blank, row)) for row in rows):
            return False
        middles = [(row[0].start + row[-1].end) / 2 for row in rows]
        if rows[1:]:
            return max(middles) - min(middles) < 1
        return abs(middles[0] - width / 2) < min(rows[0][0].start, width - rows[0][-1].end) + 1

    def _centring(self) -> str:
        row = self._rows[0]
        shift = row[0].start + row[-1].end - self._frame.width
        # Even a line that fills the width has some to spare, or it might wrap.
        before, after = max(shift, 0) - self._size, max(-shift, 0) - self._size
        return f'<w:ind w:left="{twips(before)}" w:right="{twips(after)}"/>'

    def _hanging(self, first: _Span, tick: Tick, is_item: bool) -> str:
        row = self._rows[0]
        indent = row[0].start if tick else first.start
        if is_item and _is_number(first.mark) and row[1:]:
            indent = row[1].start
        if is_item and not tick and self._rows[1:]:
            indent = self._rows[1][0].start
        after = -self._size
        if is_item and any(isinstance(later[0].mark, Text) for later in self._rows[1:]):
            widest = max(later[-1].end for later in self._rows)
            after = max(self._frame.width - widest - _SLACK, 0)
            if _IN_ANOTHER_FONT.search(self._whole):
                after -= _SLACK_IN_ANOTHER_FONT * (widest - indent)
        hanging = max(indent - first.start, 0)
        return (
            f'<w:ind w:left="{twips(indent)}" w:right="{twips(after)}" '
            f'w:hanging="{twips(hanging)}"/>'
        )

    def _joint(self, before: _Span, after: _Span) -> str:
        if not isinstance(before.mark, Text) or not isinstance(after.mark, Text):
            return _BREAK
        last = before.mark.text[-1]
        is_spaced = last not in "-/" and unicodedata.east_asian_width(last) not in "WF"
        is_mid_word = before.mark.text + after.mark.text in self._whole
        return _run(" ") if is_spaced and not is_mid_word else ""

    def _row(self, row: list[_Span]) -> str:
        runs, at = "", row[0].start
        for before, span in zip([None, *row], row, strict=False):
            gap = span.start - at
            follows_blank = before is not None and self._is_blank(before)
            if before and isinstance(before.mark, Line) and before.mark.dashed:
                runs += self._tab(before.end, 'w:val="left" w:leader="dot"')
            elif isinstance(span.mark, Line) and span.mark.dashed:
                continue
            elif follows_blank or (before and self._setting is Setting.SPELLED):
                runs += self._stretched(" ", gap)
            elif gap > _WIDEST_SPACE * self._size:
                runs += self._tab(span.start, 'w:val="left"')
            elif gap > 0.1 * self._size:
                runs += _run(" ")
            runs += self._written(span, row)
            at = span.end
        return runs

    def _written(self, span: _Span, row: list[_Span]) -> str:
        mark = span.mark
        if isinstance(mark, Text):
            is_on_line = any(other.start < span.start and span.end < other.end for other in row)
            return self._lettered(mark, '<w:u w:val="single"/>' if is_on_line else "")
        if self._is_blank(span):
            return self._stretched("_", span.end - span.start)
        if isinstance(mark, Line) and mark.start[1] < self._middles[0] + 0.2 * self._size:
            self._tab(span.end, 'w:val="left"')  # A heading's rule, halfway up its letters.
            return "<w:r><w:rPr><w:strike/></w:rPr><w:tab/></w:r>"
        if isinstance(mark, Line):
            return self._tab(span.end, 'w:val="left" w:leader="underscore"')
        return _run("☐")

    def _lettered(self, mark: Text, underline: str) -> str:
        style = mark.style
        weight = "<w:b/><w:bCs/>" if style.bold and not self._look.bold else ""
        size = half_points(style.size)
        is_tinted = style.colour != self._look.colour and not style.effects
        tint = f'<w:color w:val="{rgb(style.colour)}"/>' if is_tinted else ""
        rest = f'<w:sz w:val="{size}"/><w:szCs w:val="{size}"/>' if style.size != self._size else ""
        rest += underline + ("<w:rtl/>" if self._runs_leftwards(mark.text) else "")
        if not style.effects or not style.effects.colours or self._runs_leftwards(mark.text):
            return _run(self._kept_in_order(mark.text), weight + tint + rest)
        colours = cycle(style.effects.colours)
        return "".join(
            _run(letter, f'{weight}<w:color w:val="{rgb(next(colours))}"/>{rest}')
            if letter.strip()
            else _run(letter)
            for letter in graphemes(mark.text)
        )

    def _kept_in_order(self, text: str) -> str:
        """On a right-to-left sheet, a gap or a full stop would jump to the other end of English."""
        is_against = self._writer.right_to_left and not self._runs_leftwards(text)
        if not is_against or (text[:1].isalpha() and text[-1:].isalpha()):
            return text
        return f"\u200e{text}\u200e"

    def _runs_leftwards(self, text: str) -> bool:
        return is_right_to_left([text]) or text.startswith("\u200f")

    def _is_blank(self, span: _Span) -> bool:
        is_rule = isinstance(span.mark, Line) and not span.mark.dashed
        is_short = span.end - span.start <= _LONGEST_BLANK * self._size
        return is_rule and (is_short or self._setting is Setting.SPELLED)

    def _stretched(self, character: str, width: float) -> str:
        natural = self._writer.measure(character, self._look.font, self._look.bold)
        scale = min(max(int(100 * width / (natural * half_points(self._size) / 2)), 1), 600)
        return _run(character, f'<w:w w:val="{scale}"/>')

    def _tab(self, place: float, kind: str) -> str:
        self._stops[twips(place)] = kind
        return _TAB


def _as_leader(dots: Leader) -> Line:
    return Line(dots.start, dots.end, dashed=True)


def _is_number(mark: Mark) -> bool:
    return isinstance(mark, Text) and mark.style.bold and mark.text.endswith(".")


def _run(text: str, look: str = "") -> str:
    look = f"<w:rPr>{look}</w:rPr>" if look else ""
    return f'<w:r>{look}<w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def _plain_colour(style: Style) -> str:
    """Text that stays editable has no outline, so pale letters take their outline's colour."""
    outline = style.effects.outline if style.effects else ""
    needs_outline = outline and _lightness(outline) < _TOO_PALE < _lightness(style.colour)
    return outline if needs_outline else style.colour


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(rgb(colour))
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
