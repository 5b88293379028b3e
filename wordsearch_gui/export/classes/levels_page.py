"""What each level means in a class, and which of this puzzle's words its easy sheets get."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.activities.levels import words_by_rule
from wordsearch_engine.document.order import THREE_LEVELS, LevelRule, rule_for
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.recipe import Level, Recipe, level_names
from wordsearch_engine.model.translation import tr
from wordsearch_gui.widgets.controls import button, heading, hint, styled
from wordsearch_gui.widgets.ticking import tick_by_row

_PERCENTS = (100, 90, 80, 70, 60, 50, 40, 30, 20)
_SIDES = (6, 8, 10, 12, 15, 18, 20)
_WIDEST_WORD = 220
_ACROSS = (Direction.E,)
_AND_DOWN = (*_ACROSS, Direction.S)
_AND_SLANTING = (*_AND_DOWN, Direction.SE, Direction.NE)
_USUAL_DIRECTIONS = {Level.STARTER: _ACROSS, Level.EASY: _AND_DOWN, Level.MEDIUM: _AND_SLANTING}


def _choices(level: Level) -> dict[str, dict[Any, str]]:
    """For each field of a rule, the label of each value."""
    directions = {
        _ACROSS: tr("Across"),
        _AND_DOWN: tr("Across and down"),
        _AND_SLANTING: tr("Diagonals too"),
        tuple(Direction): tr("Backwards too"),
    }
    usual = _USUAL_DIRECTIONS.get(level, tuple(Direction))
    return {
        "percent": {
            n: tr("All of them") if n == 100 else tr("{percent}% of them", percent=n)
            for n in _PERCENTS
        },
        "size": {
            "same": tr("As the puzzle's"),
            "smaller": tr("Smaller"),
            **{side: f"{side} × {side}" for side in _SIDES},
        },
        "directions": {None if ways == usual else ways: text for ways, text in directions.items()},
    }


class LevelsPage(QWidget):
    def __init__(self, rules: tuple[LevelRule, ...], recipe: Recipe) -> None:
        super().__init__()
        self.rules = rules
        self.recipe = recipe
        """With the teacher's marks for easy words."""
        self.boxes: dict[tuple[Level, str], QComboBox] = {}
        self._rows: dict[Level, list[QWidget]] = {}
        table = QGridLayout()
        for place, text in enumerate((tr("Words"), tr("Grid"), tr("Directions")), 1):
            table.addWidget(hint(text), 0, place)
            table.setColumnStretch(place, 1)
        for row, (level, name) in enumerate(level_names().items(), 1):
            boxes = [self._box(level, field, labels) for field, labels in _choices(level).items()]
            self._rows[level] = [QLabel(name), *boxes]
            for place, widget in enumerate(self._rows[level]):
                table.addWidget(widget, row, place)

        self.words = QListWidget()
        self.words.setAccessibleName(tr("Words for easy sheets"))
        self.words.setWrapping(True)
        self.words.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.words.setFlow(QListWidget.Flow.LeftToRight)
        self.words.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        tick_by_row(self.words)
        self.words.addItems([entry.word for entry in recipe.entries])
        self._even_out_words()
        self.words.itemChanged.connect(self._mark)
        self.words_hint = hint()
        tip = tr("Let the length of the words decide")
        self.shortest_button = styled(button(tr("Use the shortest"), tip, self._unmark), "quiet")
        head = QHBoxLayout()
        head.addWidget(heading(tr("Words for easy sheets")), 1)
        head.addWidget(self.shortest_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(table)
        column.addWidget(hint(tr("A pupil's sheet never shows its level. Only the key does.")))
        column.addSpacing(8)
        column.addLayout(head)
        column.addWidget(self.words_hint)
        column.addWidget(self.words, 1)
        self._show_words()

    def _even_out_words(self) -> None:
        metrics = self.fontMetrics()
        widest = max((metrics.horizontalAdvance(e.word) for e in self.recipe.entries), default=0)
        size = QSize(min(widest, _WIDEST_WORD) + 3 * metrics.height(), metrics.height() + 8)
        for row in range(self.words.count()):
            self.words.item(row).setSizeHint(size)

    def show_levels(self, in_use: Collection[Level | None]) -> None:
        for level, widgets in self._rows.items():
            for widget in widgets:
                widget.setVisible(level in THREE_LEVELS or level in in_use)

    def _box(self, level: Level, field: str, labels: dict[Any, str]) -> QComboBox:
        box = self.boxes[level, field] = QComboBox()
        box.setAccessibleName(level_names()[level])
        box.addItems(list(labels.values()))
        values, current = list(labels), getattr(rule_for(level, self.rules), field)
        box.setCurrentIndex(values.index(current) if current in values else -1)
        box.currentIndexChanged.connect(partial(self._adjust, level, field, values))
        return box

    def _adjust(self, level: Level, field: str, values: list[Any], index: int) -> None:
        rule = replace(rule_for(level, self.rules), **{field: values[index]})
        others = tuple(each for each in self.rules if each.level is not level)
        self.rules = others if rule == rule_for(level) else (*others, rule)
        self._show_words()

    def _mark(self, _item: QListWidgetItem) -> None:
        rows = range(self.words.count())
        self._set_marks([self.words.item(r).checkState() == Qt.CheckState.Checked for r in rows])

    def _unmark(self) -> None:
        self._set_marks([False] * self.words.count())

    def _set_marks(self, marks: list[bool]) -> None:
        pairs = zip(self.recipe.entries, marks, strict=True)
        entries = tuple(replace(entry, easy=mark) for entry, mark in pairs)
        self.recipe = replace(self.recipe, entries=entries)
        self._show_words()

    def _show_words(self) -> None:
        taken = words_by_rule(self.recipe, rule_for(Level.EASY, self.rules))
        with QSignalBlocker(self.words):
            for row, entry in enumerate(self.recipe.entries):
                tick = Qt.CheckState.Checked if entry in taken else Qt.CheckState.Unchecked
                self.words.item(row).setCheckState(tick)
        is_marked = any(entry.easy for entry in self.recipe.entries)
        self.shortest_button.setEnabled(is_marked)
        self.words_hint.say(
            tr("The words that you ticked, for this puzzle only.")
            if is_marked
            else tr("The shortest words of each list, unless you tick others for this puzzle.")
        )
