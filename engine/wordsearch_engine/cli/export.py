"""`wordsearch export`: any puzzle as a worksheet, a key or another format."""

import argparse
from dataclasses import replace

from wordsearch_engine.cli.inputs import add_puzzle_options, gather_entries, open_puzzle
from wordsearch_engine.cli.order_options import add_order_options, worksheets_for
from wordsearch_engine.cli.output import Commands, warn
from wordsearch_engine.cli.sheet_options import (
    add_sheet_options,
    with_sheet_options,
)
from wordsearch_engine.cli.writing import write_work, write_worksheets
from wordsearch_engine.document.book import BOOKLET
from wordsearch_engine.document.document import Document, Made, document_from
from wordsearch_engine.document.edits import with_grid_kept, with_recipe
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.document.work_edits import check_puzzle_count
from wordsearch_engine.exporters.endings import ending_of
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="print a puzzle, its key or a booklet to a file")
    parser.add_argument("puzzles", nargs="+", metavar="PUZZLE", help="several make a booklet")
    add_puzzle_options(parser)
    add_sheet_options(parser)
    add_order_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.output is None:
        raise InputError("invalid_request", "There is no file to write; name one with -o FILE.")
    entries, warnings = gather_entries([], args.lists)
    for warning in warnings:
        warn(warning)
    works = [_as_asked(_open(name, args, entries), entries, args) for name in args.puzzles]
    if len(works) > 1:
        check_puzzle_count(sum(len(work.documents) for work in works))
        lists = tuple(words for work in works for words in work.lists)
        works = [Work(lists, Design.of(works[0].documents[0]), book=BOOKLET)]
    elif _is_plain_resave(works[0], args):
        write_work(works[0], args)
        return 0
    write_worksheets(worksheets_for(works[0], args), args)
    return 0


def _is_plain_resave(work: Work, args: argparse.Namespace) -> bool:
    """What it was to print is saved with it, and not carried out."""
    asks_for_sheets = args.roster is not None or args.differentiated
    is_saving = ending_of(args.output) == "wordsearch"
    return is_saving and work.order != Order() and not asks_for_sheets


def _as_asked(work: Work, entries: list[Entry], args: argparse.Namespace) -> Work:
    if entries and (len(work.documents) > 1 or not work.document.is_word_search):
        message = "Only a single word search can take other words; leave out --words."
        raise InputError("invalid_request", message)
    if work.book and args.sheet_title is not None:
        title = args.sheet_title.encode(errors="replace").decode()
        work = replace(work, book=replace(work.book, title=title))
        args = argparse.Namespace(**vars(args) | {"sheet_title": None})
    documents = tuple(
        with_sheet_options(_with_words(document, entries, args.language), args)
        for document in work.documents
    )
    shared = with_sheet_options(Made(sheet=work.design.sheet), args).sheet
    work = replace(work.with_documents(documents), design=replace(work.design, sheet=shared))
    return work.with_document(work.document)


def _open(name: str, args: argparse.Namespace, entries: list[Entry]) -> Work:
    opened = open_puzzle(name, args, [entry.word for entry in entries])
    if isinstance(opened, Work):
        return opened
    for warning in opened.warnings:
        warn(warning)
    return Work.of(document_from(opened))


def _with_words(document: Document, entries: list[Entry], language: str) -> Document:
    recipe = replace(
        document.recipe,
        entries=tuple(entries) or document.recipe.entries,
        language=language or document.recipe.language,
    )
    if recipe.entries == document.recipe.entries and isinstance(document, Made):
        return replace(document, recipe=recipe)
    # Other words are looked for in the grid as it stands: exporting never makes a new one.
    return with_recipe(with_grid_kept(document), recipe)
