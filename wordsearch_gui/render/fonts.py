"""The bundled fonts."""

from PySide6.QtGui import QFontDatabase

from wordsearch_resources import resource

_loaded: list[int] = []


def load_fonts() -> None:
    """Make the bundled fonts known to Qt. Needs a QGuiApplication; calling again is free."""
    if _loaded and QFontDatabase.applicationFontFamilies(_loaded[0]):
        return
    files = sorted(resource("fonts").glob("*.ttf"))
    _loaded[:] = [QFontDatabase.addApplicationFont(str(file)) for file in files]
