"""What an export would cost: the files that are already there, beside the one that was named."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from wordsearch_engine.exporters.endings import ending_of
from wordsearch_engine.model.translation import tr

# What may follow "NAME-" in an export of each format. Saved work is never a mere companion.
_COMPANIONS = {
    "pdf": r"key\.pdf",
    "docx": r"key\.docx",
    "png": r"(key|key-\d+|\d+)\.png",
    "svg": r"(key|key-\d+|\d+)\.svg",
    "txt": r"\d+\.txt",
    "csv": r"\d+\.csv",
    "ipuz": r"\d+\.ipuz",
    "html": r"links\.csv",
    "zip": r"links\.csv",
}


class InTheWay(NamedTuple):
    replaced: list[Path]
    """They have the names of new files."""
    left_over: list[Path]
    """Written with the named file last time, and unchanged since. They must go with it."""
    look_alikes: list[Path]
    """Named as if they were part of this export, but saved or changed apart. They stay."""

    @property
    def warnings(self) -> list[str]:
        if not self.look_alikes:
            return []
        from wordsearch_engine.layout.proofing import some_of

        names = some_of(path.name for path in self.look_alikes)
        return [tr("Saved earlier, and not part of what was just saved: {names}.", names=names)]


def in_the_way(files: Collection[Path]) -> InTheWay:
    """The first of `files` is the one that was named."""
    named, *beside = files
    found = InTheWay([path for path in beside if os.path.lexists(path)], [], [])
    last_export = _written_at(named)
    if last_export is None:
        return found
    for path in _companions_on_disk(named):
        if path not in files:
            is_left_over = _written_at(path) == last_export
            (found.left_over if is_left_over else found.look_alikes).append(path)
    return found


def _companions_on_disk(named: Path) -> list[Path]:
    tail = _COMPANIONS.get(ending_of(named))
    if tail is None:
        return []
    companion = re.compile(f"{re.escape(named.stem)}-(?i:{tail})")
    try:
        return sorted(path for path in named.parent.iterdir() if companion.fullmatch(path.name))
    except OSError:  # A hand-in folder may be written but not listed.
        return []


def _written_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
