"""The formats that a file's name can ask for."""

from pathlib import Path

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

ENDINGS = ("pdf", "png", "svg", "docx", "html", "zip", "txt", "csv", "ipuz", "wordsearch")


def ending_of(path: Path) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if ending not in ENDINGS:
        message = tr(
            "Cannot tell the format from the name {name}; end it with one of {endings}.",
            name=path,
            endings=", ".join(f".{known}" for known in ENDINGS),
        )
        raise InputError("unknown_format", message)
    return ending
