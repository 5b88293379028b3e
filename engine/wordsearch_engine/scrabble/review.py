"""What the referee has to say about a game, after every key press."""

from dataclasses import dataclass

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.scrabble.check import (
    TOO_FEW_TILES,
    UNKNOWN_WORD,
    BoardWord,
    Problem,
    check_board,
)
from wordsearch_engine.scrabble.game import Game
from wordsearch_engine.scrabble.scoring import Score, score_play
from wordsearch_engine.solver.lexicon import Lexicon


@dataclass(frozen=True)
class Review:
    """The play in progress has either a `score` or an `objection`, once it has a tile."""

    words: tuple[BoardWord, ...] = ()
    problems: tuple[Problem, ...] = ()
    score: Score | None = None
    objection: str = ""
    unknown_in_play: tuple[str, ...] = ()


def review_game(game: Game, lexicon: Lexicon | None) -> Review:
    """Without a lexicon, everything is judged but the words."""
    board = game.board
    if not board.tiles:
        return Review()
    verdict = check_board(
        board, lexicon or Lexicon(), standard=game.standard_rules, marks_blanks=not game.preset
    )
    excused = set()
    if lexicon is None:
        excused.add(UNKNOWN_WORD)
    if game.laid:
        excused.add(TOO_FEW_TILES)
    problems = tuple(problem for problem in verdict.problems if problem.code not in excused)
    if not game.laid:
        return Review(verdict.words, problems)
    try:
        score = score_play(game.settled_board, game.laid)
    except InputError as error:
        return Review(verdict.words, problems, objection=error.message)
    unknown = {word.text for word in verdict.words if lexicon and not word.is_known}
    in_play = dict.fromkeys(word.text for word in score.words if word.text in unknown)
    return Review(verdict.words, problems, score, unknown_in_play=tuple(in_play))
