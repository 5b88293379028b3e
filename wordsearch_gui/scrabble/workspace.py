"""The Scrabble referee: a board, the play being scored, and the players' totals."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.translation import tr
from wordsearch_engine.scrabble.game import Game
from wordsearch_engine.scrabble.review import review_game
from wordsearch_engine.scrabble.rules import CENTRE
from wordsearch_gui.scrabble.board_view import BoardView
from wordsearch_gui.scrabble.lexicon_choice import LexiconChoice
from wordsearch_gui.scrabble.play_panel import PlayPanel
from wordsearch_gui.scrabble.problem_panel import ProblemPanel
from wordsearch_gui.scrabble.reading import read_as_board
from wordsearch_gui.scrabble.score_panel import ScorePanel
from wordsearch_gui.scrabble.typist import Typist
from wordsearch_gui.scrabble.word_panel import WordPanel
from wordsearch_gui.session.session import Session
from wordsearch_gui.widgets.controls import Note, button, row_of, rule, styled
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.paper import on_desk
from wordsearch_gui.widgets.workspace import Command, Commands, Workspace

SCORING, CHECKING = range(2)
_WIDEST_PANEL = 400


class ScrabbleWorkspace(Workspace):
    def __init__(self, session: Session[Game]) -> None:
        super().__init__()
        self.session = session
        self.reader = read_as_board
        self.lexicons = LexiconChoice(self)
        self.board = BoardView()
        self.typist = Typist(session, self.board)
        self.notice = Note(is_problem=True)
        self.checking_hint = Note()
        self.play = PlayPanel(session)
        self.problems = ProblemPanel()
        self.scores = ScorePanel(session)
        self.words = WordPanel(self.lexicons)
        self._make_controls()
        self._arrange()
        self._connect()
        self.first_focus = self.board
        self._shown = Game()
        self._follow_game()
        self._follow_typist()

    def commands(self) -> Commands:
        return {
            Command.NEW: self.new_game,
            Command.EXPORT: self.print_board,
            Command.PASTE: self.paste,
            Command.COPY_TABLE: self.copy,
        }

    def paste(self) -> None:
        """A lone word is typed at the cursor. Anything else replaces the board."""
        from wordsearch_engine.importers.boards import parse_game

        text = QGuiApplication.clipboard().text()
        if text.strip().isalpha():
            self.typist.type_text(text.strip())
            return
        try:
            self._adopt(parse_game(text))
        except InputError as error:
            self.notice.say(error.message)

    def copy(self) -> None:
        """Put the board on the clipboard, as the text that `wordsearch scrabble` reads."""
        QGuiApplication.clipboard().setText("\n".join(self.session.value.board.text_rows()) + "\n")

    def new_game(self) -> None:
        """Clear the board and the scores, and keep the players."""
        self.started.emit(Game(players=self.session.value.players))
        self.board.move_cursor(CENTRE)
        self.board.setFocus()

    def print_board(self) -> None:
        """Preview the board and score sheet, then print them or save a PDF."""
        from wordsearch_gui.scrabble.board_print_dialog import BoardPrintDialog

        dialog = BoardPrintDialog(self.session.value, self._review.problems, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.lexicons.load_remembered()
        self.board.setFocus()

    def _make_controls(self) -> None:
        self.modes = QTabBar()
        self.modes.setAccessibleName(tr("What typing on the board does"))
        self.modes.setUsesScrollButtons(False)
        self.modes.addTab(tr("Score a game"))
        self.modes.addTab(tr("Check a board"))
        self.modes.setTabToolTip(SCORING, tr("Type one play at a time, and keep the totals"))
        self.modes.setTabToolTip(CHECKING, tr("Type or change tiles anywhere, with no scoring"))
        point, tip = self.typist.point, tr("Space, or a second click on the square, switches")
        self.across_button = button(tr("Across →"), tip, partial(point, Direction.E))
        self.down_button = button(tr("Down ↓"), tip, partial(point, Direction.S))
        self.blank_button = button(
            tr("Blank"),
            tr("Make the next letter a blank tile (?)"),
            lambda: self.typist.expect_blank(not self.typist.blank_is_next),
        )
        for toggle in (self.across_button, self.down_button, self.blank_button):
            toggle.setCheckable(True)
            toggle.clicked.connect(self._return_to_board)
        self.new_button = button(tr("New"), tr("Start again with the same players"), self.new_game)
        self.open_button = button(
            tr("Open…"),
            tr("Open a saved game, a board or a GCG game record"),
            partial(self.requested.emit, Command.OPEN),
        )
        self.paste_button = button(tr("Paste"), tr("Paste a board or a word"), self.paste)
        self.print_button = button(
            tr("Print…"), tr("Print the board and scores, or save a PDF"), self.print_board
        )
        for tool, name in (
            (self.new_button, "file-plus"),
            (self.open_button, "folder-open"),
            (self.paste_button, "clipboard-paste"),
            (self.print_button, "printer"),
        ):
            styled(tool, "quiet").setIcon(icon(name))

    def _arrange(self) -> None:
        middle, right = QWidget(), QWidget()
        column = QVBoxLayout(middle)
        column.addWidget(self.modes)
        column.addLayout(row_of(self.across_button, self.down_button, self.blank_button))
        column.addWidget(self.play, 5)
        column.addWidget(self.checking_hint)
        column.addWidget(self.notice)
        column.addWidget(self.problems, 3)
        column = QVBoxLayout(right)
        column.addLayout(
            row_of(self.new_button, self.open_button, self.paste_button, self.print_button)
        )
        column.addWidget(self.scores, 1)
        column.addSpacing(6)
        column.addWidget(self.words)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 4, 0)
        row.setSpacing(0)
        row.addWidget(on_desk(self.board), 15)
        row.addWidget(rule(upright=True))
        for panel in (middle, right):
            panel.setMaximumWidth(_WIDEST_PANEL)
            row.addWidget(panel, 8)

    def _connect(self) -> None:
        self.session.changed.connect(self._follow_game)
        self.lexicons.changed.connect(self._judge)
        self.modes.currentChanged.connect(self._follow_mode)
        self.modes.tabBarClicked.connect(self._return_to_board)
        self.typist.changed.connect(self._follow_typist)
        self.typist.noticed.connect(self.notice.say)
        self.board.enter_pressed.connect(self._enter)
        self.play.noticed.connect(self.notice.say)
        self.play.turn_changed.connect(self._return_to_board)
        self.scores.finished.connect(self._return_to_board)
        self.problems.square_chosen.connect(self._go_to)
        self.problems.standard_box.clicked.connect(self._set_standard_rules)

    def _follow_game(self) -> None:
        """Whatever route the game took to get here, show the mode that can work on it."""
        game, shown = self.session.value, self._shown
        if set(game.preset) - set(shown.preset) and not game.laid:
            self.modes.setCurrentIndex(CHECKING)
        if set(game.laid) - set(shown.laid) or len(game.turns) > len(shown.turns):
            self.modes.setCurrentIndex(SCORING)
        self._shown = game
        self.notice.say("")
        self.problems.standard_box.setChecked(game.standard_rules)
        self._judge()

    def _judge(self) -> None:
        game, lexicon = self.session.value, self.lexicons.lexicon
        self._review = review_game(game, lexicon)
        self.board.show_game(game, self._review.problems)
        self.play.show_review(self._review)
        self.problems.show_review(self._review, words_checked=lexicon is not None)

    def _follow_mode(self, mode: int) -> None:
        self.typist.edits_freely = mode == CHECKING
        self.play.setVisible(mode == SCORING)
        hint = tr("Type, change or delete tiles anywhere, or paste a board. Nothing is scored.")
        self.checking_hint.say(hint if mode == CHECKING else "")

    def _follow_typist(self) -> None:
        self.across_button.setChecked(self.board.direction is Direction.E)
        self.down_button.setChecked(self.board.direction is Direction.S)
        self.blank_button.setChecked(self.typist.blank_is_next)

    def _enter(self) -> None:
        if not self.typist.edits_freely:
            self.play.score_if_sound()

    def _return_to_board(self) -> None:
        self.board.setFocus()

    def _go_to(self, row: int, column: int) -> None:
        self.board.move_cursor((row, column))
        self.board.setFocus()

    def _set_standard_rules(self, wanted: bool) -> None:
        self.session.edit(replace(self.session.value, standard_rules=wanted), tr("Change Rules"))

    def _adopt(self, game: Game) -> None:
        if not game.turns and not any(game.players):
            game = replace(game, players=self.session.value.players)
        self.session.edit(game, tr("Paste Board"))
        self.session.leave_file()
        self.board.setFocus()
