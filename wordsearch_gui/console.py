"""Entry point of the `wordsearch` command, which borrows the window's painter for pages."""

import sys

from wordsearch_engine.cli.main import main as run_command
from wordsearch_engine.model.errors import InputError


def _renderer() -> object:
    from wordsearch_gui.system_check import problem_drawing_pages

    if problem := problem_drawing_pages():
        raise InputError("missing_library", problem)
    from wordsearch_gui.render.renderer import qt_renderer

    return qt_renderer()


def main() -> int:
    return run_command(sys.argv[1:], _renderer)
