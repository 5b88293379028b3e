"""`wordsearch make`: the classroom rules."""

import argparse

from wordsearch_engine.cli.activity_options import add_activity_options, kinds_for
from wordsearch_engine.cli.inputs import (
    add_list_option,
    gather_entries,
    text_argument,
)
from wordsearch_engine.cli.order_options import add_order_options, worksheets_for
from wordsearch_engine.cli.output import Commands, print_json, warn
from wordsearch_engine.cli.puzzle_fields import puzzle_fields, warnings_of
from wordsearch_engine.cli.recipe_options import add_recipe_options, recipe_for
from wordsearch_engine.cli.sheet_options import (
    add_sheet_options,
    with_sheet_options,
)
from wordsearch_engine.cli.writing import write_worksheets
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_edits import KEYS_PER_PAGE_IN_A_PACK, list_of
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.handouts.worksheet import Worksheet


def register(commands: Commands) -> None:
    parser = commands.add_parser("make", help="make puzzles and worksheets for a class")
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", type=text_argument, help="a word or a quoted phrase")
    add_list_option(parser, "--from", "a file of words, with or without clues")
    add_recipe_options(parser)
    add_activity_options(parser)
    add("--copies", type=int, default=1, metavar="N", help="different puzzles from one seed")
    add("--json", action="store_true", help="answer in JSON")
    add_sheet_options(parser)
    add_order_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    entries, list_warnings = gather_entries(args.words, args.lists)
    kinds = kinds_for(args)
    usual = SheetSettings(keys_per_page=KEYS_PER_PAGE_IN_A_PACK if len(kinds) > 1 else 1)
    document = with_sheet_options(Made(recipe_for(args, entries), sheet=usual), args)
    work = Work((list_of(document, kinds),), Design.of(document))
    worksheets = worksheets_for(work, args, args.copies)
    write_worksheets(worksheets, args)
    if args.json:
        print_json({"puzzles": [puzzle_fields(sheet, list_warnings) for sheet in worksheets]})
        return 0
    notices = (warning for sheet in worksheets for warning in warnings_of(sheet))
    for warning in dict.fromkeys([*list_warnings, *notices]):
        warn(warning)
    if args.output is None:
        _show(worksheets)
    else:
        print(f"Seed: {document.recipe.seed}")
    return 0


def _show(worksheets: list[Worksheet]) -> None:
    from wordsearch_engine.exporters.plain import to_txt

    texts = (f"{to_txt(s.document).decode('utf-8-sig')}\nSeed: {s.result.seed}" for s in worksheets)
    print("\n\n".join(texts))
