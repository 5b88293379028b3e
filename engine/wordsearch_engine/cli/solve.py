"""`wordsearch solve`: every occurrence of each word."""

import argparse
from typing import TYPE_CHECKING

from wordsearch_engine.activities.fields import grid_fields
from wordsearch_engine.cli.inputs import (
    add_puzzle_options,
    gather_entries,
    open_puzzle,
    positive,
    text_argument,
)
from wordsearch_engine.cli.output import Commands, print_json, warn
from wordsearch_engine.library.discovering import discover_words
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid, Span
from wordsearch_engine.model.language import language_of
from wordsearch_engine.model.word_form import WordForm
from wordsearch_engine.solver.discovery import SHORTEST_DISCOVERED
from wordsearch_engine.solver.occurrence import Occurrence
from wordsearch_engine.solver.report import Kind, examine, leftover, read_out
from wordsearch_engine.solver.search import describe, find_words

if TYPE_CHECKING:
    from wordsearch_engine.document.work import Work

WORD_ABSENT = 1
_Answers = dict[str, list[Span]]


def register(commands: Commands) -> None:
    parser = commands.add_parser("solve", help="find words in a puzzle, a PDF or a photo")
    add = parser.add_argument
    add("puzzle", metavar="PUZZLE", help="anything that the window can open")
    add("words", nargs="*", metavar="WORD", type=text_argument, help="default: its own list")
    add_puzzle_options(parser)
    add("--discover", action="store_true", help="also list the words in it, longest first")
    add("--shortest", type=positive, default=SHORTEST_DISCOVERED, metavar="N", help="to discover")
    add("--leftover", action="store_true", help="also read out the letters that no word uses")
    add("--json", action="store_true", help="answer in JSON")
    parser.set_defaults(run=_run)


def _contents(opened: "Draft | Work") -> tuple[Grid, list[str], str, WordForm | None]:
    """A puzzle's grid, its own words, its language, and how it hides words if that is known."""
    if isinstance(opened, Draft):
        return opened.grid, [entry.word for entry in opened.entries], "", None
    from wordsearch_engine.document.edits import with_result
    from wordsearch_engine.generator.make import make_puzzle

    grids = [each for each in opened.word_list.sheets if each.is_word_search or each.puzzle]
    if not grids:
        raise InputError(
            "no_grid", "This saved sheet has no grid to search; use export to print it."
        )
    document = opened.document if opened.document in grids else grids[0]
    puzzle = document.puzzle or make_puzzle(document.recipe)
    words = with_result(document, puzzle).sought_words
    return puzzle.grid, words, document.recipe.language, document.known_form


def _run(args: argparse.Namespace) -> int:
    entries, warnings = gather_entries(args.words, args.lists)
    asked = [entry.word for entry in entries]
    opened = open_puzzle(args.puzzle, args, asked)
    grid, own_words, language, form = _contents(opened)
    if isinstance(opened, Draft):
        warnings += opened.warnings
    words = list(dict.fromkeys(asked or own_words))
    language = args.language or language
    found = find_words(grid, words, language, form)
    findings = examine(grid, words, found, language_of(language, words))
    answers = dict(zip(words, found, strict=True))
    if args.discover:
        answers |= _discovered(grid, args.shortest, words, args.language)
    elif not words:
        warnings.append("This puzzle has no word list; name some words, or use --discover.")
    # Someone who asks for one word wants no report on the rest of the grid.
    warnings += [f.message for f in findings if not args.words or f.kind is Kind.MISSING]
    spare = read_out(leftover(grid, found))
    if args.json:
        listed = _word_fields(answers)
        print_json({**grid_fields(grid), "warnings": warnings, "words": listed, "leftover": spare})
    else:
        _show(args, answers, spare, warnings)
    return 0 if all(found) else WORD_ABSENT


def _discovered(grid: Grid, shortest: int, sought: list[str], language: str) -> _Answers:
    known = {word.upper() for word in sought}
    found = discover_words(grid, shortest, language or "")
    return {word: spans for word, spans in found.items() if word not in known}


def _word_fields(answers: _Answers) -> list[dict[str, object]]:
    return [
        {"word": word, "occurrences": [vars(Occurrence.of(span)) for span in spans]}
        for word, spans in answers.items()
    ]


def _show(args: argparse.Namespace, answers: _Answers, spare: str, warnings: list[str]) -> None:
    named = args.discover or len(args.words) != 1 or args.lists
    for word, spans in answers.items():
        for span in spans:
            print(f"{word}: {describe(span)}" if named else describe(span))
    if args.leftover:
        print(f"Leftover letters: {spare}")
    for warning in warnings:
        warn(warning)
