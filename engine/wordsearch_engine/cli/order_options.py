"""The options that say whom the sheets are for, and the making of those sheets."""

import argparse
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsearch_engine.cli.output import warn
from wordsearch_engine.cli.writing import progress_bar
from wordsearch_engine.document.order import Order, at_three_levels
from wordsearch_engine.document.work import Work
from wordsearch_engine.exporters.endings import ending_of
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.handouts.worksheets import (
    make_worksheets,
)
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file

if TYPE_CHECKING:
    from wordsearch_engine.document.classes import Pupil


def add_order_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("class options").add_argument
    add("--roster", metavar="FILE", help="a named sheet for each pupil, at their level if given")
    add("--roster-columns", metavar="N,N", type=_columns, help="those that hold the names, from 1")
    add("--same-grid", action="store_true", help="one grid, and one key, for each level")
    add("--differentiated", action="store_true", help="easy, medium and hard sheets")


def worksheets_for(work: Work, args: argparse.Namespace, copies: int = 1) -> list[Worksheet]:
    """Makes whatever grids are needed. The flags, if there are any, change the work's order."""
    # A bad name is refused before a long wait, not after it.
    if args.output is not None:
        ending_of(args.output)
    pupils = () if args.roster is None else _pupils(args, copies)
    order = work.order
    if pupils or copies != 1 or args.differentiated:
        order = Order(
            copies=1 if pupils else copies,
            seats=tuple(pupil.seat for pupil in pupils),
            rules=order.rules,
            same_grid=order.same_grid,
            current_only=order.current_only,
        )
    if args.differentiated:
        order = at_three_levels(order)
    work = replace(work, order=replace(order, same_grid=order.same_grid or args.same_grid))
    if any(pupil.level for pupil in pupils):
        if args.differentiated:
            warn("--differentiated gives every pupil all three levels, whatever the roster says.")
        elif not all(document.uses_classroom_rules for document in work.documents):
            warn("An opened or classic puzzle has no levels, so the roster's are not used for it.")

    names = [pupils[seat.number].name for seat in order.seats] if pupils else []
    with progress_bar("Making grids") as report:
        return make_worksheets(work, names, report)


def pupil_fields(worksheet: Worksheet) -> dict[str, object]:
    """What a roster adds to a puzzle's JSON."""
    if not worksheet.pupil:
        return {}
    return {"pupil": worksheet.pupil, "level": worksheet.document.recipe.level.value}


def _columns(text: str) -> list[int]:
    numbers = [part.strip() for part in text.split(",")]
    if not all(number.isdecimal() and int(number) > 0 for number in numbers):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of columns such as 2,1")
    return [int(number) - 1 for number in numbers]


def _pupils(args: argparse.Namespace, copies: int) -> "tuple[Pupil, ...]":
    from wordsearch_engine.document.classes import numbered
    from wordsearch_engine.importers.rosters.reading import read_roster

    data = read_file(args.roster)
    try:
        roster = read_roster(data)
        if args.roster_columns:
            roster = roster.with_names_from(args.roster_columns)
    except InputError as refusal:
        raise InputError(refusal.code, f"{args.roster}: {refusal.message}") from refusal
    pupils = roster.pupils
    if not pupils:
        message = (
            f"No column of {args.roster} holds names; head one with Name, or choose with "
            "--roster-columns."
        )
        raise InputError("empty_roster", message)
    if copies not in (1, len(pupils)):
        message = f"The roster has {len(pupils)} names, not {copies}; leave out --copies."
        raise InputError("invalid_request", message)
    if len(roster.uses) > 1 and not args.roster_columns:
        taken = ", ".join(f"“{roster.label(column)}”" for column in roster.name_columns)
        warn(f"Names are taken from {taken}; --roster-columns chooses others.")
    for warning in roster.warnings:
        warn(warning)
    return numbered(pupils)
