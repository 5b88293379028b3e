"""Writing the files that -o asks for."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wordsearch_engine.cli.output import warn
from wordsearch_engine.cli.overwriting import check_named_output, check_outputs
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.model.files import write_files
from wordsearch_engine.model.progress import Report, unreported

_QUIET_SECONDS = 0.3


def write_worksheets(worksheets: Sequence[Worksheet], args: argparse.Namespace) -> tuple[int, ...]:
    """Write the file that -o names, if it names one, and any beside it.

    Gives the page on which each sheet begins, if the format has our pages.
    """
    if args.output is None:
        return ()
    check_named_output(args)
    from wordsearch_engine.exporters.files import files_for

    with progress_bar("Drawing pages") as report:
        export = files_for(worksheets, args.output, args.renderer, report)
    found = check_outputs(export.files, args)
    write_files(export.files, remove=found.left_over)
    for warning in (*export.warnings, *found.warnings):
        warn(warning)
    if len(export.files) > 1:
        first, *_, last = export.files
        warn(f"Wrote {len(export.files)} files, from {first} to {last}.")
    return export.first_pages


def write_work(work: Work, args: argparse.Namespace) -> None:
    from wordsearch_engine.storage.saved_work import dumps

    check_outputs([args.output], args)
    write_files({args.output: dumps(work)})


@contextmanager
def progress_bar(label: str) -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield unreported
        return
    from tqdm import tqdm

    layout = "{l_bar}{bar}| {remaining} left"
    with tqdm(desc=label, leave=False, delay=_QUIET_SECONDS, bar_format=layout) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report
