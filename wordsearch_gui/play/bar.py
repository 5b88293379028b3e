"""The teacher's controls, in one row under the game."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolButton, QWidget

from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.play.clock import limits
from wordsearch_gui.play.scoreboard import MOST_TEAMS
from wordsearch_gui.widgets.controls import button
from wordsearch_gui.widgets.sheet_names import name_of

_LONGEST_NAME = 190
"""In pixels."""


class MenuButton(QToolButton):
    """One choice out of several. A click leaves the keyboard with the game."""

    chosen = Signal(object)

    def __init__(self, text: str, labels: Mapping[Any, str]) -> None:
        super().__init__()
        self.choices: dict[Any, QAction] = {}
        self._labels: Mapping[Any, str] = {}
        self._group = QActionGroup(self)
        self._group.triggered.connect(self._report)
        self.setText(text)
        self.setMenu(QMenu(self))
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.offer(labels, next(iter(labels), None))

    def offer(self, labels: Mapping[Any, str], chosen: object) -> None:
        if labels != self._labels:
            for old in self.choices.values():
                self.menu().removeAction(old)
                old.deleteLater()
            self._labels = labels
            self.choices = {v: self._group.addAction(_literal(text)) for v, text in labels.items()}
            for action in self.choices.values():
                action.setCheckable(True)
                self.menu().addAction(action)
        if chosen in self.choices:
            self.choices[chosen].setChecked(True)

    def _report(self, action: QAction) -> None:
        self.chosen.emit(next(value for value, each in self.choices.items() if each is action))


def _literal(text: str) -> str:
    return text.replace("&", "&&")


class Bar(QWidget):
    def __init__(self, play_again: Callable[[], None], switch: Callable[[], None]) -> None:
        super().__init__()
        self.sheets = MenuButton("", {})
        self.sheets.setToolTip(tr("Turn to another sheet"))
        self.again_button = button(tr("Play again"), "", play_again, "sparkles")
        teams = {n: trn("{n} team", "{n} teams", n) for n in range(2, MOST_TEAMS + 1)}
        self.teams = MenuButton(tr("Teams"), {0: tr("No teams"), **teams})
        self.teams.menu().addSeparator()
        self.clear_scores = self.teams.menu().addAction(tr("Clear the scores"))
        self.timer = MenuButton(tr("&Timer"), limits())
        self.projector_button = button("", "", switch, "maximize")
        self.game_row = QHBoxLayout()
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 5, 10, 5)
        row.addWidget(self.sheets)
        row.addLayout(self.game_row)
        row.addWidget(self.again_button)
        row.addStretch()
        for widget in (self.teams, self.timer, self.projector_button):
            row.addWidget(widget)

    def show_sheets(self, work: Work) -> None:
        """A book's are all there, each under its list's title."""
        names = {n: name_of(Kind.of(each)) for n, each in enumerate(work.documents)}
        labels = {
            n: f"{n + 1}. {each.sheet.title} · {names[n]}"
            if work.is_book and each.sheet.title
            else f"{n + 1}. {names[n]}"
            for n, each in enumerate(work.documents)
        }
        self.sheets.offer(labels, work.current)
        shown = self.fontMetrics().elidedText(
            labels[work.current], Qt.TextElideMode.ElideRight, _LONGEST_NAME
        )
        self.sheets.setText(_literal(shown))
        self.sheets.setVisible(len(labels) > 1)
