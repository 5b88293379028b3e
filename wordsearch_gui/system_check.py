"""What Qt needs from a Linux system, checked before Qt can abort with a misleading message."""

import ctypes
import os
import sys

# Each library, with the Debian or Ubuntu package and the Fedora package that hold it.
_FOR_PAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_NO_DISPLAY = (
    "There is no display to open the window on. Run this on a desktop or over 'ssh -X', or make "
    "worksheets with the command instead: wordsearch make cat dog -o sheet.pdf"
)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _advice(libraries: dict[str, tuple[str, str]]) -> str | None:
    missing = [packages for library, packages in libraries.items() if not _loads(library)]
    if not missing:
        return None
    debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*missing, strict=True))
    return (
        f"Qt needs system libraries that are missing; run 'sudo apt install {debian}' on Debian "
        f"or Ubuntu, or 'sudo dnf install {fedora}' on Fedora."
    )


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # Left open: a server with no other client would reset, and turn Qt away while it did.
    return not xcb.xcb_connection_has_error(connection)


def problem_drawing_pages() -> str | None:
    return _advice(_FOR_PAGES) if sys.platform == "linux" else None


def problem_opening_window() -> str | None:
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if sys.platform != "linux" or platform != "xcb":
        return problem_drawing_pages()
    if not os.environ.get("DISPLAY"):
        return _NO_DISPLAY
    return _advice(_FOR_PAGES | _FOR_X11) or (None if _display_answers() else _NO_DISPLAY)
