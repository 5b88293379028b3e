from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Makes one of the program's own folders, and words any failure to change what is in it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        message = tr(
            "Cannot change the files in {folder} ({reason}); check that you may write there.",
            folder=folder,
            reason=error.strerror,
        )
        raise InputError("unwritable_file", message) from error
