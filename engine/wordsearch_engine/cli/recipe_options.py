"""The options that decide a grid."""

import argparse
import re

from wordsearch_engine.cli.inputs import (
    language_code,
    positive,
    text_argument,
)
from wordsearch_engine.generator.chance import fresh_seed
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Crossings, Level, MessageFit, Recipe, Size


def add_recipe_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--use", type=positive, metavar="N", help="draw only N of the words, by the seed")
    add("--size", type=_size, default="auto", help="auto, smallest, N or ROWSxCOLUMNS")
    add("--seed", type=int, help="any integer (default: a fresh one, which is reported)")
    add("--level", type=str.lower, choices=[*map(str, Level)], default=Level.MEDIUM)
    add("--directions", type=_directions, metavar="E,S,...", help="instead of the level's")
    add("--crossings", type=str.lower, choices=[*map(str, Crossings)])
    add("--shape", metavar="NAME|IMAGE", help="such as heart, star or circle, or a picture")
    add("--message", default="", type=text_argument, metavar="TEXT", help="in the leftover cells")
    add(
        "--message-fit",
        type=str.lower,
        choices=[*map(str, MessageFit)],
        default=Recipe.message_fit,
        help="the first leftover cells, exactly all of them, or exactly where that can be had",
    )
    add("--language", default="", type=language_code, metavar="CODE", help="such as es, fr or tr")
    add("--strip-accents", action="store_true", help="put É in the grid as E")
    add("--skip-articles", action="store_true", help="list “el sol”, and hide SOL")
    add("--spell-out-umlauts", action="store_true", help="put Ä in the grid as AE")
    add("--keep-apostrophes", action="store_true", help="give the ’ of we’ll a cell")
    add("--lower-case", action="store_true", help="a grid of small letters")
    add("--filler", default="", type=text_argument, metavar="LETTERS", help="fill with only these")
    for flag, text in (("--bonus", "hide but do not list"), ("--block", "keep out of the grid")):
        add(flag, action="append", default=[], type=text_argument, metavar="WORD", help=text)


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


def recipe_for(args: argparse.Namespace, entries: list[Entry]) -> Recipe:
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
        message_fit=MessageFit(args.message_fit),
        skip_articles=args.skip_articles,
        spell_out_umlauts=args.spell_out_umlauts,
        keep_apostrophes=args.keep_apostrophes,
    )
