"""Bounded reads, and writes that either finish or leave everything as it was."""

import contextlib
import errno
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_FILE_BYTES
from wordsearch_engine.model.translation import tr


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


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its target, and only then move them into place."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for number, (path, data) in enumerate(contents.items()):
            target = Path(os.path.realpath(path))
            temporary = target.parent / f".wordsearch-{os.getpid()}-{number}.part"
            staged[temporary] = target
            _stage(temporary, target, data)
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
