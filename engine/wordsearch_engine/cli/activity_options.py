"""The options that say which sheets are made from a list."""

import argparse
import re

from wordsearch_engine.activities import NAMES, activity_named
from wordsearch_engine.cli.inputs import text_argument
from wordsearch_engine.document.sheet_edits import Kind
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.recipe import Recipe


def add_activity_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    names = f"{', '.join(NAMES)} (default: wordsearch); A+B puts two on one page"
    add("--activity", type=_kinds, default=[Kind()], metavar="NAME,...", help=names)
    add(
        "--option",
        action="append",
        default=[],
        type=text_argument,
        metavar="NAME=VALUE",
        help="one of an activity's own, such as hide=vowels; it can be repeated",
    )


def _kinds(text: str) -> list[Kind]:
    named = re.findall(r"(\+?)\s*([^\s,+]+)", text.lower())
    unknown = [name for _, name in named if name not in NAMES]
    if unknown or not named:
        what = f"{unknown[0]!r} is no activity" if named else "it names no activity"
        raise argparse.ArgumentTypeError(f"{what}; choose from {', '.join(NAMES)}")
    return [Kind(name, shares_page=bool(plus)) for plus, name in named]


def kinds_for(args: argparse.Namespace) -> list[Kind]:
    """An option goes to each of the activities that has it."""
    kinds: list[Kind] = args.activity
    for text in args.option:
        name, _, value = text.partition("=")
        options = [each for kind in kinds for each in activity_named(kind.activity).options]
        if all(option.name != name for option in options):
            names = ", ".join(dict.fromkeys(option.name for option in options)) or "none"
            raise InputError("invalid_request", f"There is no option {name!r}; these have {names}.")
        kinds = [_with_option(kind, name, value) for kind in kinds]
    return kinds


def _with_option(kind: Kind, name: str, value: str) -> Kind:
    for option in activity_named(kind.activity).options:
        if option.name == name:
            values = dict(option.choices)
            if values and value not in values:
                message = f"{name} cannot be {value!r}; choose from {', '.join(values)}."
                raise InputError("invalid_request", message)
            return kind._replace(options=option.set(Recipe(options=kind.options), value).options)
    return kind
