"""`wordsearch export`: any puzzle as a worksheet, a key or another format."""

import argparse
from dataclasses import replace

from wordsearch_engine.cli.inputs import add_puzzle_options, gather_entries, open_puzzle
from wordsearch_engine.cli.output import Commands, warn
from wordsearch_engine.cli.sheet_options import (
    add_sheet_options,
    with_sheet_options,
    worksheets_for,
    write_worksheets,
)
from wordsearch_engine.document.document import Document, document_from
from wordsearch_engine.document.edits import with_recipe
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="print a puzzle, its key or a booklet to a file")
    parser.add_argument("puzzles", nargs="+", metavar="PUZZLE", help="several make a booklet")
    add_puzzle_options(parser)
    add_sheet_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.output is None:
        raise InputError("invalid_request", "There is no file to write; name one with -o FILE.")
    entries, warnings = gather_entries([], args.lists)
    for warning in warnings:
        warn(warning)
    documents = [with_sheet_options(_open(name, args, entries), args) for name in args.puzzles]
    write_worksheets(worksheets_for(documents, args), args)
    return 0


def _open(name: str, args: argparse.Namespace, entries: list[Entry]) -> Document:
    opened = open_puzzle(name, args, [entry.word for entry in entries])
    if isinstance(opened, Draft):
        for warning in opened.warnings:
            warn(warning)
        opened = document_from(opened)
    recipe = replace(
        opened.recipe,
        entries=tuple(entries) or opened.recipe.entries,
        language=args.language or opened.recipe.language,
    )
    if recipe.entries == opened.recipe.entries and not opened.imported:
        return replace(opened, recipe=recipe)
    # Other words are looked for in the grid as it stands: exporting never makes a new one.
    return with_recipe(replace(opened, imported=opened.puzzle is not None), recipe)
