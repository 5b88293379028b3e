"""Entry point of the `wordsearch` command, which borrows the window's painter for pages."""

import builtins
import gc
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

from wordsearch_engine.cli.main import main as run_command
from wordsearch_engine.model.errors import InputError

if TYPE_CHECKING:
    from wordsearch_engine.exporters.renderer import Renderer

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def _load_qt() -> None:
    """Without its import hook, which reads each later module's source for options we never use."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


def _renderer() -> "Renderer":
    from wordsearch_gui.system_check import problem_drawing_pages

    if problem := problem_drawing_pages():
        raise InputError("missing_library", problem)
    _load_qt()
    from wordsearch_gui.render.renderer import qt_renderer

    return qt_renderer()


def main() -> int:
    # A short run makes little cyclic garbage, and looking for it costs a tenth of the time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return run_command(sys.argv[1:], _renderer)


def start() -> NoReturn:
    """Ends without taking Python and Qt apart, which is a twentieth of a worksheet's time."""
    code = main()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, AttributeError):  # It is closed, or there is none.
            stream.flush()
    os._exit(code)
