"""The open sheet as a game on a themed stage, with teams, a clock and a finish."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from wordsearch_engine.activities import NAMES
from wordsearch_engine.document.document import Document
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.look import leading_pictures
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.translation import tr
from wordsearch_engine.play import Progress
from wordsearch_gui.play.bar import Bar
from wordsearch_gui.play.clock import COUNTING_UP, Clock, as_time
from wordsearch_gui.play.finish import Cheer, Finish
from wordsearch_gui.play.game import Ending, Game
from wordsearch_gui.play.scene import Scene
from wordsearch_gui.play.scoreboard import Scoreboard, verdict
from wordsearch_gui.play.search.searching import SearchPlay
from wordsearch_gui.play.slides.presenting import SlidesPlay
from wordsearch_gui.play.squares.playing import SquaresPlay
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.controls import hint, row_of, rule
from wordsearch_gui.widgets.paper import on_desk
from wordsearch_gui.widgets.workspace import PuzzleWorkspace

_LINES_DOWN = 27
_LINES_ACROSS = 48
_SMALLEST_TEXT = 15


class PlayWorkspace(PuzzleWorkspace):
    projector_requested = Signal(bool)

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__(session)
        self._is_projected = False
        self._unplayed: Document | None = None
        self._sheet: Sheet | None = None
        self._history: object = None
        """Another means that other work has been opened."""
        self._round: object = None
        self._had_ended = False
        self.scene, self.clock, self.scoreboard = Scene(), Clock(), Scoreboard()
        self.finish, self.cheer = Finish(), Cheer(self.scene)
        self.bar = Bar(self._play_again, self._switch_projector)
        self.empty = hint()
        self.search = SearchPlay(session, self.clock)
        self.squares, self.slides = SquaresPlay(session), SlidesPlay(session)
        self._games = self.search, self.squares, self.slides
        self.game: Game | None = None
        self._arrange()
        self._connect()
        self._bring_on(None)  # Every game's controls at once would widen the window for good.
        self.set_projected(False)

    def _arrange(self) -> None:
        scene, head = self.scene, row_of(self.scoreboard, self.clock)
        head.setStretchFactor(self.scoreboard, 1)
        scene.side_column.addLayout(head)
        scene.side_column.addWidget(self.finish)
        for game in self._games:
            scene.task_column.addWidget(game.board)
            scene.side_column.addWidget(game.side, 1)
            self.bar.game_row.addWidget(game.controls)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        stage = QWidget()
        self._pages = QStackedLayout(stage)
        self._no_game = on_desk(self.empty)
        self._pages.addWidget(scene)
        self._pages.addWidget(self._no_game)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (stage, rule(), self.bar):
            column.addWidget(widget, widget is stage)

    def _connect(self) -> None:
        self.session.changed.connect(self.refresh_if_seen)
        for game in self._games:
            game.setParent(self)
            game.changed.connect(self.refresh)
            game.restarted.connect(self._restart_clock)
            game.cheered.connect(self._celebrate)
        self.scoreboard.changed.connect(self.refresh)
        self.clock.ran_out.connect(self._call_time)
        self.bar.sheets.chosen.connect(self.session.turn_to)
        self.bar.teams.chosen.connect(self.scoreboard.set_teams)
        self.bar.clear_scores.triggered.connect(self.scoreboard.clear)
        self.bar.timer.chosen.connect(self._set_timer)

    def set_projected(self, projected: bool) -> None:
        self._is_projected = projected
        label = tr("Leave full screen") if projected else tr("Full screen")
        self.bar.projector_button.setText(label)

    def _switch_projector(self) -> None:
        self.projector_requested.emit(not self._is_projected)
        self.first_focus.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_projected:
            self._switch_projector()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Text keeps its share of the screen, so that the back row can read it."""
        share = min(self.height() // _LINES_DOWN, self.width() // _LINES_ACROSS)
        for part in (*self._games, self.clock, self.scoreboard, self.finish):
            part.set_text_size(max(share, _SMALLEST_TEXT))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.clock.run(False)
        self.cheer.stop()

    def refresh(self) -> None:
        work, sheet = self.session.work, self._current_sheet()
        if work.history is not self._history:
            self._history, self._round = work.history, None
            self.scoreboard.scores.clear()
            self.slides.forget()
        self.bar.show_sheets(work.value)
        self.empty.say(
            tr("This sheet is not ready yet. Open Make to see why.")
            if work.value.document.recipe.entries
            else tr("There is no puzzle yet. Make one, or open one.")
        )
        self.scene.dress(sheet)
        self._bring_on(self._game_for(work.value.document) if sheet else None)
        if self.game and sheet:
            self.game.show_sheet(sheet)
            self.scene.make_room(self.game.aspect)
            self.scoreboard.scores.follow(work.value.current, self.game.earned)
        self.scoreboard.refresh()
        self._follow_ending()

    def _current_sheet(self) -> Sheet | None:
        document = self.session.value
        if (unplayed := replace(document, progress=Progress())) != self._unplayed:
            is_made = document.result is not None and document.recipe.activity in NAMES
            self._unplayed, self._sheet = unplayed, sheet_for(document) if is_made else None
        return self._sheet

    def _game_for(self, document: Document) -> Game:
        if document.puzzle is None:
            return self.slides
        return self.search if document.is_word_search else self.squares

    def _bring_on(self, game: Game | None) -> None:
        is_new, self.game = game is not self.game, game
        self._pages.setCurrentWidget(self.scene if game else self._no_game)
        for each in sorted(self._games, key=lambda each: each is game):
            for part in (each.board, each.side, each.controls):
                part.setVisible(each is game)
        self.first_focus = game.first_focus if game else self
        if is_new:
            self.first_focus.setFocus()

    def _follow_ending(self) -> None:
        """Only a move is cheered, and not turning to a sheet that was finished before."""
        document, ending = self.session.value, self.game.ending if self.game else None
        this_round = self.session.work.value.current, document.result
        if this_round != self._round:
            self._round = this_round
            self.clock.start_from(document.progress.seconds)
            self.cheer.stop()
        elif ending and not self._had_ended:
            self._celebrate(verdict(self.scoreboard.scores) or ending.headline)
        elif self._had_ended and not ending:
            self.cheer.stop()
        self._had_ended = ending is not None
        self.clock.run(self.isVisible() and self.game is not None and not ending)
        ending = ending or (Ending(tr("Time is up!")) if self.clock.left == 0 else None)
        self.finish.show_ending(self._with_results(ending) if ending else None)
        self.bar.again_button.setVisible(ending is not None and self.game is not None)

    def _with_results(self, ending: Ending) -> Ending:
        parts = [verdict(self.scoreboard.scores), ending.detail]
        if self.clock.limit == COUNTING_UP:
            parts.insert(1, tr("Time: {time}.", time=as_time(self.clock.seconds)))
        return ending._replace(detail=" ".join(filter(None, parts)))

    def _celebrate(self, words: str) -> None:
        own = self._sheet.pictures if self._sheet else []
        self.cheer.start(words, [*leading_pictures(self.scene.look), *own] or ["⭐"])

    def _call_time(self) -> None:
        self._follow_ending()
        if winners := verdict(self.scoreboard.scores):
            self._celebrate(f"{self.finish.headline.text()} {winners}")
        else:
            self.cheer.start(self.finish.headline.text(), None)

    def _set_timer(self, limit: int | None) -> None:
        self.clock.set_limit(limit)
        self._follow_ending()

    def _restart_clock(self) -> None:
        self.clock.start_from(0)
        self.cheer.stop()
        self._follow_ending()

    def _play_again(self) -> None:
        if self.game:
            self.game.play_again()
            self.scoreboard.clear()
