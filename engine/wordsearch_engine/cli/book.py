"""`wordsearch book`: a puzzle for each section, column, worksheet or file of some lists."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from wordsearch_engine.cli.activity_options import add_activity_options, kinds_for
from wordsearch_engine.cli.inputs import positive, text_argument
from wordsearch_engine.cli.order_options import add_order_options, worksheets_for
from wordsearch_engine.cli.output import Commands, print_json, warn
from wordsearch_engine.cli.puzzle_fields import puzzle_fields, warnings_of
from wordsearch_engine.cli.recipe_options import add_recipe_options, recipe_for
from wordsearch_engine.cli.sheet_options import add_sheet_options, with_sheet_options
from wordsearch_engine.cli.writing import write_worksheets
from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.sheet_edits import list_of
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.document.work_edits import book_design, book_of, check_puzzle_count
from wordsearch_engine.handouts.results import puzzle_name
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.importers.books import Part, dealt, puzzles_from, read_parts
from wordsearch_engine.importers.list_files import Section
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file


def register(commands: Commands) -> None:
    parser = commands.add_parser("book", help="make a puzzle book from lists or a spreadsheet")
    add = parser.add_argument
    add("lists", nargs="+", metavar="LIST", help="a list, a spreadsheet or a saved puzzle")
    add("--deal", type=positive, metavar="N", help="split longer lists into puzzles of N words")
    add("--copies", type=positive, default=1, metavar="N", help="different puzzles from each list")
    add_recipe_options(parser)
    add_activity_options(parser)
    add("--json", action="store_true", help="answer in JSON")
    add = parser.add_argument_group("book options").add_argument
    switch = argparse.BooleanOptionalAction
    add("--subtitle", default="", type=text_argument, metavar="TEXT", help="on the cover")
    add("--author", default="", type=text_argument, metavar="TEXT", help="on the cover")
    add("--cover", action=switch, default=True, help="a title page (default: yes)")
    add("--own-page", metavar="FILE", help="text to follow the cover; line 1 is its heading")
    add("--contents", action=switch, default=True, help="a table of contents (default: yes)")
    add("--binding", type=str.lower, choices=[*map(str, Binding)], default=Binding.BOUND)
    add_sheet_options(parser)
    add_order_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.output is None:
        raise InputError("invalid_request", "There is no file to write; name one with -o FILE.")
    read = read_parts([(name, read_file(name)) for name in args.lists])
    parts = dealt(read.parts, args.deal) if args.deal else read.parts
    check_puzzle_count(len(parts) * args.copies)
    recipe = recipe_for(args, [])
    book, args.sheet_title = _book(args), None
    blank = Made(recipe, sheet=book_design(Design()).sheet)
    model = with_sheet_options(blank, args)
    work = _work([part for part in parts for _ in range(args.copies)], model, book, args)
    worksheets = worksheets_for(work, args)
    pages = write_worksheets(worksheets, args)
    if args.json:
        from wordsearch_engine.exporters.files import proof_of

        pages = pages or proof_of(worksheets, args.renderer()).printout.first_pages
        print_json(_fields(worksheets, pages, read.warnings))
        return 0
    for warning in read.warnings:
        warn(warning)
    for number, worksheet in enumerate(worksheets, 1):
        for warning in warnings_of(worksheet):
            warn(f"{puzzle_name(number, worksheet.document)}: {warning}")
    print(f"Seed: {recipe.seed}")
    return 0


def _book(args: argparse.Namespace) -> Book:
    own_page = ""
    if args.own_page is not None:
        from wordsearch_engine.importers.files.decoding import decode_text, tidy

        own_page = tidy(decode_text(read_file(args.own_page)))
    title = (args.sheet_title or "").encode(errors="replace").decode()
    binding = Binding(args.binding)
    return Book(title, args.subtitle, args.cover, own_page, args.contents, binding, args.author)


def _work(parts: Sequence[Part], model: Document, book: Book, args: argparse.Namespace) -> Work:
    """A new puzzle takes even those flags that a design leaves to each, such as --shape."""
    design, kinds = Design.of(model), kinds_for(args)
    documents: list[Document] = []
    for part, document in zip(parts, puzzles_from(parts, design, model.recipe.seed), strict=True):
        if isinstance(part, Section):
            entries = (*part.entries, *model.recipe.entries)
            recipe = replace(model.recipe, entries=entries, seed=document.recipe.seed)
            first = Made(recipe, sheet=replace(model.sheet, title=part.title))
            documents += list_of(first, kinds).sheets
        else:
            documents.append(with_sheet_options(document, args))
    return book_of(documents, design, book)


def _fields(
    worksheets: Sequence[Worksheet], pages: Sequence[int], warnings: Sequence[str]
) -> dict[str, object]:
    edition = worksheets[0].edition
    puzzles = [
        {"title": worksheet.document.sheet.title, "page": page, **puzzle_fields(worksheet, [])}
        for worksheet, page in zip(worksheets, pages, strict=True)
    ]
    return {"puzzles": puzzles, "warnings": [*warnings, *(edition.left_out if edition else ())]}
