"""A tile for each team, in its colour. The one whose turn it is stands out."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.play.game import class_font
from wordsearch_gui.play.scores import Scores
from wordsearch_gui.widgets.colours import faded
from wordsearch_gui.widgets.controls import button

MOST_TEAMS = 4
_COLOURS = ("#0067a5", "#b84a00", "#00754f", "#8a3fa8")
"""Dark enough for white writing."""


def team_name(team: int) -> str:
    return (tr("Blue"), tr("Orange"), tr("Green"), tr("Purple"))[team]


def verdict(scores: Scores) -> str:
    names = [team_name(team) for team in scores.leaders]
    if len(names) > 1:
        return tr("It is a draw: {teams}!", teams=", ".join(names))
    return tr("Team {team} wins!", team=names[0]) if names else ""


class TeamTile(QAbstractButton):
    def __init__(self, team: int) -> None:
        super().__init__()
        self._team, self._points, self._has_turn = team, 0, False
        self.setToolTip(tr("Click to give this team the turn"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_score(self, points: int, has_turn: bool) -> None:
        self._points, self._has_turn = points, has_turn
        self.setText(f"{team_name(self._team)} {points}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, box = QColor(_COLOURS[self._team]), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        name, height = team_name(self._team), box.height()
        wide = QFontMetrics(class_font(100, bold=True)).horizontalAdvance(name) / 100
        centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().text().color() if self.hasFocus() else colour, 3))
            painter.setBrush(colour if self._has_turn else faded(colour, 0.12))
            painter.drawRoundedRect(box, 10, 10)
            painter.setPen(QColor("white") if self._has_turn else self.palette().text().color())
            painter.setFont(class_font(min(0.27 * height, 0.9 * box.width() / wide), bold=True))
            painter.drawText(box.adjusted(0, 0, 0, -0.62 * height), centred, name)
            painter.setFont(class_font(0.62 * height, bold=True))
            painter.drawText(box.adjusted(0, 0.3 * height, 0, 0), centred, str(self._points))


class Scoreboard(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.scores = Scores()
        self.tiles = [TeamTile(team) for team in range(MOST_TEAMS)]
        self.plus = [self._giver(team, 1) for team in range(MOST_TEAMS)]
        self.minus = [self._giver(team, -1) for team in range(MOST_TEAMS)]
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for team, tile in enumerate(self.tiles):
            grid.addWidget(tile, 0, 2 * team, 2, 1)
            grid.addWidget(self.plus[team], 0, 2 * team + 1)
            grid.addWidget(self.minus[team], 1, 2 * team + 1)
            tile.clicked.connect(partial(self._give_turn, team))
        self.refresh()

    def _giver(self, team: int, points: int) -> QAbstractButton:
        name = team_name(team)
        more = tr("A point for team {team}", team=name)
        tip = more if points > 0 else tr("Take a point from team {team}", team=name)
        made = button("+" if points > 0 else "−", tip, partial(self._give, team, points))
        made.setAccessibleName(tip)
        made.setStyleSheet("padding: 0")
        made.setFixedSize(24, 24)
        return made

    def set_text_size(self, pixels: int) -> None:
        for tile in self.tiles:
            tile.setFixedHeight(round(2.7 * pixels))

    def set_teams(self, teams: int) -> None:
        self.scores.set_teams(teams)
        self.changed.emit()

    def clear(self) -> None:
        self.scores.clear()
        self.changed.emit()

    def _give(self, team: int, points: int) -> None:
        self.scores.give(team, points)
        self.changed.emit()

    def _give_turn(self, team: int, _checked: bool = False) -> None:
        self.scores.turn = team
        self.changed.emit()

    def refresh(self) -> None:
        points = self.scores.points
        for team, tile in enumerate(self.tiles):
            is_playing = team < len(points)
            for part in (tile, self.plus[team], self.minus[team]):
                part.setVisible(is_playing)
            self._grid.setColumnStretch(2 * team, is_playing)
            if is_playing:
                tile.show_score(points[team], team == self.scores.turn)
        self.setVisible(bool(points))
