"""`wordsearch make`: the classroom rules."""

import argparse
import re

from wordsearch_engine.cli.inputs import (
    add_list_option,
    gather_entries,
    language_code,
    positive,
    text_argument,
)
from wordsearch_engine.cli.output import Commands, grid_fields, print_json, warn
from wordsearch_engine.cli.sheet_options import (
    add_sheet_options,
    with_sheet_options,
    worksheets_for,
    write_worksheets,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.worksheets import Worksheet
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Crossings, Level, Recipe, Size


def register(commands: Commands) -> None:
    parser = commands.add_parser("make", help="make puzzles and worksheets for a class")
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", type=text_argument, help="a word or a quoted phrase")
    add_list_option(parser, "--from", "a file of words, with or without clues")
    add("--use", type=positive, metavar="N", help="draw only N of the words, by the seed")
    add("--size", type=_size, default="auto", help="auto, smallest, N or ROWSxCOLUMNS")
    add("--seed", type=int, help="any integer (default: a fresh one, which is reported)")
    add("--level", type=str.lower, choices=[*map(str, Level)], default=Level.MEDIUM)
    add("--directions", type=_directions, metavar="E,S,...", help="instead of the level's")
    add("--crossings", type=str.lower, choices=[*map(str, Crossings)])
    add("--shape", metavar="NAME|IMAGE", help="such as heart, star or circle, or a picture")
    add("--message", default="", type=text_argument, metavar="TEXT", help="in the leftover cells")
    add("--language", default="", type=language_code, metavar="CODE", help="such as es, fr or tr")
    add("--strip-accents", action="store_true", help="put É in the grid as E")
    add("--lower-case", action="store_true", help="a grid of small letters")
    add("--filler", default="", type=text_argument, metavar="LETTERS", help="fill with only these")
    for flag, text in (("--bonus", "hide but do not list"), ("--block", "keep out of the grid")):
        add(flag, action="append", default=[], type=text_argument, metavar="WORD", help=text)
    add("--copies", type=int, default=1, metavar="N", help="different puzzles from one seed")
    add("--json", action="store_true", help="answer in JSON")
    add_sheet_options(parser)
    parser.set_defaults(run=_run)


def _size(text: str) -> Size:
    if text.lower() == "auto":
        return "auto"
    if text.lower() == "smallest":
        return "smallest"
    if not (match := re.fullmatch(r"\s*(-?\d+)\s*(?:[xX×]\s*(\d+)\s*)?", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not auto, smallest, N or ROWSxCOLUMNS")
    return int(match[1]), int(match[2] or match[1])


def _directions(text: str) -> tuple[Direction, ...]:
    try:
        return tuple(map(Direction, text.upper().replace(",", " ").split()))
    except ValueError:
        raise argparse.ArgumentTypeError(f"choose from {','.join(Direction)}") from None


def _recipe(args: argparse.Namespace, entries: list[Entry]) -> Recipe:
    shape = None
    if args.shape is not None:
        from wordsearch_engine.library.shapes import load_shape

        shape = load_shape(args.shape)
    return Recipe(
        entries=(*entries, *(Entry(word, bonus=True) for word in args.bonus)),
        seed=fresh_seed() if args.seed is None else args.seed,
        size=args.size,
        level=Level(args.level),
        directions=args.directions,
        crossings=args.crossings and Crossings(args.crossings),
        shape=shape,
        message=args.message,
        language=args.language,
        keep_accents=not args.strip_accents,
        lower_case=args.lower_case,
        filler=args.filler,
        blocked_words=tuple(args.block),
        draw=args.use,
    )


def _run(args: argparse.Namespace) -> int:
    entries, list_warnings = gather_entries(args.words, args.lists)
    document = with_sheet_options(Document(_recipe(args, entries)), args)
    worksheets = worksheets_for([document], args, args.copies)
    write_worksheets(worksheets, args)
    if args.json:
        print_json({"puzzles": [_fields(sheet, list_warnings) for sheet in worksheets]})
        return 0
    notices = (notice.message for sheet in worksheets for notice in sheet.puzzle.notices)
    for warning in dict.fromkeys([*list_warnings, *notices]):
        warn(warning)
    if args.output is None:
        _show(worksheets)
    else:
        print(f"Seed: {document.recipe.seed}")
    return 0


def _show(worksheets: list[Worksheet]) -> None:
    from wordsearch_engine.exporters.plain import to_txt

    texts = (f"{to_txt(s.document).decode('utf-8-sig')}\nSeed: {s.puzzle.seed}" for s in worksheets)
    print("\n\n".join(texts))


def _fields(worksheet: Worksheet, list_warnings: list[str]) -> dict[str, object]:
    puzzle = worksheet.puzzle
    bonus = {entry.word for entry in worksheet.document.answers if entry.bonus}
    placements = [
        {
            "word": placement.word,
            "letters": puzzle.grid.read(placement.span),
            "row": placement.span.row,
            "column": placement.span.column,
            "direction": placement.span.direction,
            **({"bonus": True} if placement.word in bonus else {}),
        }
        for placement in puzzle.placements
    ]
    return {
        "seed": puzzle.seed,
        **grid_fields(puzzle.grid),
        "placements": placements,
        "warnings": [*list_warnings, *(notice.message for notice in puzzle.notices)],
    }
