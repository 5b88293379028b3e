"""What -o may replace: never an input, and unasked only the file that it names."""

import argparse
import os
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from wordsearch_engine.exporters.endings import ending_of
from wordsearch_engine.exporters.in_the_way import InTheWay, in_the_way
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file

_INPUT_OPTIONS = ("lists", "puzzles", "roster", "logo_file", "shape", "own_page")


def check_outputs(outputs: Collection[Path], args: argparse.Namespace) -> InTheWay:
    """Refuses if something would be lost. The first output is the one that -o names."""
    found = in_the_way(outputs)
    if _is_resave(outputs, args):
        return found
    _check_not_inputs([*outputs, *found.left_over], args)
    if not args.overwrite:
        _check_nothing_in_the_way(args.output, found)
    return found


def check_named_output(args: argparse.Namespace) -> None:
    """What can be refused before any page is drawn."""
    if not _is_resave([args.output], args):
        _check_not_inputs([args.output], args)


def _check_not_inputs(outputs: Iterable[Path], args: argparse.Namespace) -> None:
    inputs = {_identity(name) for name in _inputs(args)} - {None}
    for output in outputs:
        if _identity(output) in inputs:
            message = f"{output} is also an input, and would be lost; give -o another name."
            raise InputError("output_is_input", message)


def _check_nothing_in_the_way(named: Path, found: InTheWay) -> None:
    from wordsearch_engine.layout.proofing import some_of

    losses = []
    if ending_of(named) == "wordsearch" and _identity(named):
        losses.append(f"replace the saved work {named}")
    if found.replaced:
        losses.append(f"replace {some_of(map(str, found.replaced))}")
    if found.left_over:
        losses.append(f"remove the rest of the last export ({some_of(map(str, found.left_over))})")
    if losses:
        message = f"This would {' and '.join(losses)}; give -o another name, or add --overwrite."
        raise InputError("output_exists", message)


def _inputs(args: argparse.Namespace) -> Iterable[str]:
    for option in _INPUT_OPTIONS:
        value = getattr(args, option, None) or []
        yield from [value] if isinstance(value, str) else value


def _identity(name: str | Path) -> tuple[int, int] | None:
    try:
        status = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _is_resave(outputs: Collection[Path], args: argparse.Namespace) -> bool:
    """Saved work may be written back to itself, so long as all of it goes into that one file."""
    puzzles = getattr(args, "puzzles", [])
    if len(puzzles) != 1 or len(outputs) != 1 or ending_of(args.output) != "wordsearch":
        return False
    from wordsearch_engine.storage.saved_work import is_saved_work

    exported = _identity(puzzles[0])
    is_same_file = exported is not None and exported == _identity(args.output)
    return is_same_file and is_saved_work(read_file(args.output))
