"""What the bundle leaves out, and whether it has every library that it needs."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.depend.dylib import include_library

Entry = tuple[str, str, str]
"""PyInstaller's (name in the bundle, source, kind)."""
Imports = dict[str, dict[str, str | None]]
"""For each library, the names of those that it needs, and where each was found."""

EXCLUDED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtTest"),
    # Only RapidOCR's model files are used.
    *("rapidocr", "cv2", "shapely", "yaml"),
    # Optional for fontTools and Pillow, and present only for the tests and data tools.
    *("defusedxml", "uharfbuzz", "pathops"),
    # pikepdf needs it only for XMP and PDF/A, which we do not use.
    *("lxml", "pikepdf.pdfa"),
    *("tkinter", "readline", "ssl", "sqlite3", "curses", "setuptools", "pytest", "hypothesis"),
    *("mypy", "rich", "pygments", "psutil", "PIL.ImageQt", "PIL.ImageTk"),
]
_UNUSED_QT = re.compile(
    r"plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations"
    r"|wayland-graphics-integration-client)/"
    r"|plugins/.*q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc|gtk3|pdf|tvirtualkeyboard"
    r"|tga|wbmp)"
    r"|opengl32sw"
)
_PART_OF_WINDOWS = re.compile(r"(api|ext)-ms-|ucrtbase\.dll")
# Other programs put these among the system's libraries, but a new computer lacks them.
_NOT_PART_OF_WINDOWS = re.compile(r"vcruntime|msvcp\d|concrt|vcomp|zlib|python")


def _key(path: str) -> str:
    return os.path.normcase(Path(path).name)


def read_imports(binaries: list[Entry]) -> Imports:
    return {
        _key(name): dict(get_imports(source))
        for name, source, kind in binaries
        if kind != "SYMLINK"
    }


def _needed_by(entries: Iterable[Entry], imports: Imports) -> set[str]:
    found = {_key(name) for name, _, _ in entries}
    while more := {_key(needed) for name in found for needed in imports.get(name, ())} - found:
        found |= more
    return found


def unused_libraries(binaries: list[Entry], imports: Imports) -> set[str]:
    """Unused Qt plug-ins, the libraries that only they need, and copies of Windows's own."""
    plugins = [entry for entry in binaries if _UNUSED_QT.search(Path(entry[0]).as_posix())]
    suspects = _needed_by(plugins, imports)
    rest = [entry for entry in binaries if _key(entry[0]) not in suspects]
    unused = suspects - _needed_by(rest, imports)
    return unused | set(filter(_PART_OF_WINDOWS.match, imports))


def is_wanted(entry: Entry, unused: set[str]) -> bool:
    name = _key(entry[0])
    is_other_translation = name.endswith(".qm") and not name.startswith("qtbase_")
    return _library_of(entry[0]) not in unused and not is_other_translation


def _library_of(path: str) -> str:
    """A Mac's framework is a folder, and one without its binary cannot be signed."""
    frameworks = (folder.stem for folder in Path(path).parents if folder.suffix == ".framework")
    return _key(next(frameworks, path))


def missing_libraries(binaries: list[Entry], imports: Imports) -> list[str]:
    """What is needed, but neither bundled nor part of the system. PyInstaller only warns."""
    bundled = {_key(name) for name, _, _ in binaries}
    return [
        f"{needed}, which {name} needs"
        for name in sorted(bundled)
        for needed, path in sorted(imports.get(name, {}).items())
        if _key(needed) not in bundled and not _comes_with_system(needed, path)
    ]


def _comes_with_system(name: str, path: str | None) -> bool:
    if sys.platform != "win32":
        return not include_library(path or name)
    if _NOT_PART_OF_WINDOWS.match(_key(name)):
        return False
    system = Path(os.environ["SYSTEMROOT"], "System32")
    return bool(_PART_OF_WINDOWS.match(_key(name))) or (system / name).exists()
