"""Bounded reads, and writes that either finish or leave everything as it was."""

import contextlib
import errno
import os
import re
import shutil
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_FILE_BYTES
from wordsearch_engine.model.translation import tr

_PART_NAME = re.compile(r"\.?wordsearch-\d+-\d+\.part")
_ABANDONED_AFTER_NS = 600 * 10**9


def read_file(name: str | Path) -> bytes:
    """The bytes of a file, or of standard input when `name` is the string "-"."""
    try:
        if name == "-":
            if sys.stdin is None:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        message = tr(
            "Cannot read {name} ({reason}); check the name and that you may open it.",
            name=name,
            reason=error.strerror,
        )
        raise InputError("unreadable_file", message) from error
    if len(data) > MAX_FILE_BYTES:
        message = tr(
            "{name} is larger than {limit} MB; save just the part you need and open that.",
            name=name,
            limit=MAX_FILE_BYTES // 1_000_000,
        )
        raise InputError("file_too_large", message)
    return data


def write_files(contents: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Write every file in full beside its target, and only then move them into place.

    They all get one time of writing, by which they can later be known to belong together.
    """
    staged: dict[Path, Path] = {}
    path, now = Path(), 0
    try:
        for number, (path, data) in enumerate(contents.items()):
            target = Path(os.path.realpath(path))
            temporary = target.parent / f"wordsearch-{os.getpid()}-{number}.part"
            staged[temporary] = target
            _stage(temporary, target, data)
            now = now or temporary.stat().st_mtime_ns  # A shared drive has its own clock.
            with contextlib.suppress(OSError):
                os.utime(temporary, ns=(now, now))
        for path in remove:
            path.unlink(missing_ok=True)
        for temporary, path in staged.items():
            temporary.replace(path)
    except OSError as error:
        message = tr(
            "Cannot write {name} ({reason}); choose another folder or name, or close the "
            "program that has it open.",
            name=path,
            reason=error.strerror,
        )
        raise InputError("unwritable_file", message) from error
    finally:
        for temporary in staged:
            with contextlib.suppress(OSError):
                temporary.unlink()
    for folder in {temporary.parent for temporary in staged}:
        _clear_abandoned_parts(folder, now)


def _clear_abandoned_parts(folder: Path, now: int) -> None:
    """A program that was killed while writing could not clear its own."""
    with contextlib.suppress(OSError):
        for part in folder.glob("*.part"):
            is_old = now - part.stat().st_mtime_ns > _ABANDONED_AFTER_NS
            if is_old and _PART_NAME.fullmatch(part.name):
                part.unlink()


def _stage(temporary: Path, target: Path, data: bytes) -> None:
    exists = target.exists()
    if exists:
        # Fails now, before anything is replaced, if the target is a folder, read-only or locked.
        target.open("r+b").close()
    with temporary.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if exists:
        shutil.copymode(target, temporary)
