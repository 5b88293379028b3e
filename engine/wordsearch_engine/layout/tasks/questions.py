"""Numbered questions, each with its room to answer, in as many columns as make them largest."""

import math
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from wordsearch_engine.layout.blocks import Item, Items, ListKind
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Role
from wordsearch_engine.layout.tasks.prompts import Prompts
from wordsearch_engine.layout.tasks.task import Space, spread
from wordsearch_engine.layout.tasks.writing import Answers, answers_for
from wordsearch_engine.layout.typesetting import SLACK, Kind, Panel, Row

# Against ordinary text.
_LARGEST_WORDS = 2.8
_LARGEST_SENTENCES = 1.75
_LARGEST_KEY = 2
# Lengths in ems.
_GUTTER = 1.5
_WIDEST_GUTTER = 26
"""In points."""
_TAB = 0.9
_NARROWEST_WRAPPED = 15
_SENTENCE = 12
_AIR = 0.25
_MOST_STRETCH = 2.6
_MOST_COLUMNS = 3
_MOST_KEY_COLUMNS = 5
_COST_OF_A_COLUMN = 0.86
_COST_OF_STACKING = 0.88


class _Shape(NamedTuple):
    """How one column's width is shared between the text and the answer."""

    width: float
    margin: float
    text_width: float
    answer_start: float
    stacked: bool
    """The answer is under the text, and not after it."""

    @property
    def answer_width(self) -> float:
        return self.width - self.answer_start


class _Question(NamedTuple):
    item: Item
    rows: list[Row]
    text_height: float
    answer_height: float
    height: float
    """Of the two together."""


@dataclass(frozen=True)
class Questions:
    block: Items
    prompts: Prompts
    answers: Answers
    shape: _Shape
    pitch: float
    questions: list[_Question]
    row_heights: list[float]
    is_ample: bool

    @property
    def size(self) -> float:
        return self.prompts.face.size

    @property
    def height(self) -> float:
        return sum(self.row_heights)

    def draw(self, panel: Panel, look: Look) -> None:
        for index, question in enumerate(self.questions):
            column, row = divmod(index, len(self.row_heights))
            top, height = sum(self.row_heights[:row]), self.row_heights[row]
            place, first_mark = (
                Box(column * self.pitch, top, self.shape.width, height),
                len(panel.marks),
            )
            self._write(panel, question, place, look)
            box = panel.box(*place)
            panel.close_part(
                Role.LIST_ITEM, box, first_mark, self.block, question.item, row, column
            )

    def _write(self, panel: Panel, question: _Question, place: Box, look: Look) -> None:
        shape, middle = self.shape, place.top + place.height / 2
        text_top, answer_top = (
            middle - h / 2 for h in (question.text_height, question.answer_height)
        )
        if shape.stacked or self.block.kind is ListKind.ANSWERS:
            text_top = middle - question.height / 2
            answer_top = text_top + question.text_height * shape.stacked
        first_line = text_top + self.prompts.line / 2 if question.rows else middle
        inside = place._replace(left=place.left + shape.margin)
        self.prompts.write(panel, question.item, question.rows, inside, first_line, look)
        start = place.left + shape.answer_start
        self.answers.write(panel, question.item, start, answer_top, shape.answer_width)


def set_questions(block: Items, space: Space) -> Questions | None:
    is_key, count = block.kind is ListKind.ANSWERS, len(block.items)
    longest = max(space.face.width(item.text) for item in block.items)
    scale = _LARGEST_SENTENCES if longest > _SENTENCE * space.face.size else _LARGEST_WORDS
    counts = range(1, min(_MOST_KEY_COLUMNS if is_key else _MOST_COLUMNS, count) + 1)
    best, best_merit = None, 0.0
    for face in space.faces(_LARGEST_KEY if is_key else scale):
        if face.size <= best_merit or (best and space.compact):
            break
        if math.ceil(count / counts[-1]) * face.line > space.height:
            continue
        prompts = Prompts(block.items, face, Kind.BOLD if is_key else Kind.TEXT)
        answers = answers_for(block, face)
        for across, stacked in product(counts, (False, True)):
            if found := _arranged(block, prompts, answers, space, across, stacked):
                merit = face.size / found.height if space.compact else _merit(found, across)
                if merit > best_merit:
                    best, best_merit = found, merit
    return best


def _merit(questions: Questions, across: int) -> float:
    shape, answers = questions.shape, questions.answers
    roominess = min(shape.answer_width / answers.good_width, 1) if answers.good_width else 1
    cost = _COST_OF_A_COLUMN ** (across - 1) * (_COST_OF_STACKING if shape.stacked else 1)
    return float(questions.size * cost * roominess**0.5)


def _arranged(
    block: Items, prompts: Prompts, answers: Answers, space: Space, across: int, stacked: bool
) -> Questions | None:
    face, depth = prompts.face, math.ceil(len(block.items) / across)
    if depth * face.line > space.height or depth * (across - 1) >= len(block.items):
        return None
    gutter = min(_GUTTER * face.size, _WIDEST_GUTTER)
    width = (space.width + gutter) / across - gutter
    shape = (_stacked if stacked else _in_line)(block, prompts, answers, width)
    is_last_resort = across == 1 and stacked and face.size <= space.face.size
    if shape is None or not (is_last_resort or _is_wide_enough(shape, prompts, answers)):
        return None
    questions = [_question(item, prompts, answers, shape) for item in block.items]
    has_rows = any(len(question.rows) > 1 for question in questions) or stacked
    air = _AIR * face.size * (1 + has_rows) * (0.5 if space.compact else 1)
    needs = [prompts.height(question.item, question.height) + air for question in questions]
    heights = [max(needs[row::depth]) for row in range(depth)]
    if sum(heights) > space.height + SLACK:
        return None
    heights = spread(heights, space, _MOST_STRETCH * face.size)
    is_ample = space.is_ample(face) and shape.answer_width >= 0.85 * answers.good_width
    return Questions(block, prompts, answers, shape, width + gutter, questions, heights, is_ample)


def _is_wide_enough(shape: _Shape, prompts: Prompts, answers: Answers) -> bool:
    least_text = min(prompts.widest, _NARROWEST_WRAPPED * prompts.face.size)
    return min(shape.text_width - least_text, shape.answer_width - answers.least_width) >= -SLACK


def _stacked(block: Items, prompts: Prompts, answers: Answers, width: float) -> _Shape | None:
    free = width - prompts.indent
    return _Shape(width, 0, free, prompts.indent, True) if free > prompts.face.size else None


def _in_line(block: Items, prompts: Prompts, answers: Answers, width: float) -> _Shape | None:
    size, free = prompts.face.size, width - prompts.indent
    is_sentence = prompts.widest > _SENTENCE * size
    if is_sentence and not all(item.text or item.picture for item in block.items):
        return None  # A few clues would push everyone's answer aside.
    tab = _TAB * size if prompts.widest and answers.good_width else 0
    text_width = min(prompts.widest, free - tab - answers.least_width)
    margin = 0.0
    if not any(item.writing_room or item.places for item in block.items):  # Lines fill their own.
        spare = max(free - text_width - tab - 1.15 * answers.good_width, 0)
        tab += min(spare / 3, 2 * size) * bool(tab)
        margin = spare / 3 if block.kind is ListKind.QUESTIONS else 0
    return _Shape(width, margin, text_width, margin + prompts.indent + text_width + tab, False)


def _question(item: Item, prompts: Prompts, answers: Answers, shape: _Shape) -> _Question:
    rows = prompts.rows(item, shape.text_width)
    heights = len(rows) * prompts.line, answers.height(item, shape.answer_width)
    return _Question(item, rows, *heights, sum(heights) if shape.stacked else max(heights))
