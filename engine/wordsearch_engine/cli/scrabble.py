"""`wordsearch scrabble`: check a board, look words up, or score a play."""

import argparse

from wordsearch_engine.cli.output import Commands, print_json, warn
from wordsearch_engine.importers.boards import read_board
from wordsearch_engine.importers.lexicons import open_lexicon
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.grid import Span
from wordsearch_engine.model.text import upper
from wordsearch_engine.scrabble.board import Board
from wordsearch_engine.scrabble.check import check_board, is_playable
from wordsearch_engine.scrabble.rules import RACK_SIZE
from wordsearch_engine.scrabble.scoring import score_change
from wordsearch_engine.solver.lexicon import Lexicon

_BOARD_HELP = "lines of text, with a space, '.', '_' or '-' for an empty square"


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "scrabble",
        help="check a Scrabble board, look up words or score a play",
        description="A referee for Scrabble. The bundled word list is not an official lexicon.",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    check = actions.add_parser("check", help="is this board valid?")
    check.add_argument("board", metavar="BOARD", help=_BOARD_HELP)
    check.add_argument(
        "--standard",
        action="store_true",
        help="also require 15x15 squares, a covered centre and only the tiles of an English set",
    )
    check.set_defaults(run=_check)

    word = actions.add_parser("word", help="are these words playable?")
    word.add_argument("queries", metavar="WORD", nargs="+")
    word.set_defaults(run=_look_up)

    score = actions.add_parser("score", help="what does this play score?")
    score.add_argument("before", metavar="BEFORE", help=_BOARD_HELP)
    score.add_argument(
        "after", metavar="AFTER", help="the same with the play added; lower case marks a blank"
    )
    score.set_defaults(run=_score)

    for action in (check, word, score):
        action.add_argument("--words", metavar="LIST", help="use this list, not the bundled one")
        action.add_argument(
            "--ignore-accents", action="store_true", help="let 'été' in LIST allow ETE too"
        )
        action.add_argument("--json", action="store_true", help="answer in JSON")


def _lexicon(args: argparse.Namespace, *boards: str) -> tuple[Lexicon, list[str]]:
    if [args.words, *boards].count("-") > 1:
        message = "Only one file can come from standard input; give the other by name."
        raise InputError("invalid_request", message)
    chosen = open_lexicon(args.words, ignore_accents=args.ignore_accents)
    return chosen.lexicon, list(chosen.warnings)


def _word_fields(text: str, span: Span, valid: bool) -> dict[str, object]:
    place = {"row": span.row, "column": span.column, "direction": span.direction}
    return {"word": text, **place, "valid": valid}


def _answer(
    args: argparse.Namespace, fields: dict[str, object], lines: list[str], warnings: list[str]
) -> None:
    if args.json:
        print_json({**fields, "warnings": warnings})
        return
    print("\n".join(lines))
    for warning in warnings:
        warn(warning)


def _check(args: argparse.Namespace) -> int:
    lexicon, warnings = _lexicon(args, args.board)
    verdict = check_board(read_board(read_file(args.board)), lexicon, standard=args.standard)
    fields = {
        "valid": verdict.is_valid,
        "words": [_word_fields(word.text, word.span, word.is_known) for word in verdict.words],
        "problems": [
            {
                "code": problem.code,
                "message": problem.message,
                "squares": [{"row": row, "column": column} for row, column in problem.squares],
            }
            for problem in verdict.problems
        ],
    }
    if verdict.is_valid:
        lines = [f"The board is valid: {', '.join(word.text for word in verdict.words)}."]
    else:
        lines = ["The board is not valid.", *(problem.message for problem in verdict.problems)]
    _answer(args, fields, lines, warnings)
    return 0 if verdict.is_valid else 1


def _look_up(args: argparse.Namespace) -> int:
    lexicon, warnings = _lexicon(args)
    answers = [(upper(word), is_playable(word, lexicon)) for word in map(str.strip, args.queries)]
    all_playable = all(playable for _, playable in answers)
    words = [{"word": word, "valid": playable} for word, playable in answers]
    lines = [f"{word} is {'' if playable else 'not '}playable." for word, playable in answers]
    _answer(args, {"valid": all_playable, "words": words}, lines, warnings)
    return 0 if all_playable else 1


def _named_board(name: str) -> Board:
    """With two boards in hand, a refusal has to say which one it means."""
    data = read_file(name)
    try:
        return read_board(data)
    except InputError as error:
        raise InputError(error.code, f"{name}: {error.message}") from error


def _score(args: argparse.Namespace) -> int:
    lexicon, warnings = _lexicon(args, args.before, args.after)
    score = score_change(_named_board(args.before), _named_board(args.after))
    words, lines, unknown = [], [], []
    for word in score.words:
        playable = is_playable(word.text, lexicon)
        fields = _word_fields(word.text, word.span, playable)
        words.append({**fields, "score": word.points, "working": word.working})
        reasons = f"  ({', '.join(word.reasons)})" if word.reasons else ""
        lines.append(f"{word.text}: {word.working} = {word.points}{reasons}")
        if not playable:
            unknown.append(word.text)
    if score.bonus:
        lines.append(f"All {RACK_SIZE} tiles: {score.bonus}")
    lines.append(f"Score: {score.points}")
    lines += [f"{word} is not in the word list." for word in unknown]
    answer = {"score": score.points, "words": words, "bonus": score.bonus, "unknown_words": unknown}
    _answer(args, answer, lines, warnings + score.warnings)
    return 0
