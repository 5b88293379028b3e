"""The licence of everything in a bundle. A library that has none stops the build."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path

KEPT = Path(__file__).parent / "licenses"
_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_TEXTS = Path("/usr/share/common-licenses")
_PYTHON_ITSELF = re.compile(r"(lib)?python[\d.]*(\.(dll|dylib|so[\d.]*))?$", re.IGNORECASE)
# Packages whose own files hold no licence, with the folder in KEPT that does.
_KEPT_FOR_PACKAGE = {"pyside6-essentials": "Qt", "shiboken6": "Qt"}
_KEPT_FOR_LIBRARY = {
    r"(lib)?(bz2|crypto|expat|ffi|lzma|ssl|z|zlib1?)[-.]": "Python-libraries",
    r"vcruntime|msvcp\d|concrt|vcomp": "Microsoft-runtime",
    r"lib(gcc_s_seh|stdc\+\+|winpthread)-.*dll": "MinGW-runtime",
}
_SOURCE_CODE = """\
Where to get the source code

The libraries under the GNU licences are unmodified shared libraries, which you may replace with
your own builds. The licences themselves are in the folder GNU. The packages under the Mozilla
Public License, pikepdf and tqdm, are unmodified too.

Qt: https://download.qt.io/official_releases/qt/
PySide6 and Shiboken6: https://download.qt.io/official_releases/QtForPython/
libheif: https://github.com/strukturag/libheif
libde265: https://github.com/strukturag/libde265
GCC's run-time libraries, libquadmath among them: https://gcc.gnu.org/releases.html

Each package, in the version that is bundled:
"""


@dataclass
class Licences:
    files: dict[str, Path] = field(default_factory=dict)
    """By their names in the bundle's folder of licences."""
    origins: list[str] = field(default_factory=list)
    unlicensed: list[str] = field(default_factory=list)

    def source_code_notice(self) -> str:
        return _SOURCE_CODE + "".join(f"{origin}\n" for origin in sorted(set(self.origins)))

    def add_kept(self, folder: str) -> None:
        self.files |= {f"{folder}/{path.name}": path for path in (KEPT / folder).iterdir()}

    def add_package(self, package: metadata.Distribution) -> None:
        name = re.sub(r"[_.]", "-", package.name).lower()
        texts = {
            f"{name}/{'-'.join(file.parts[1:])}": Path(file.locate())
            for file in package.files or ()
            if _LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi")
        }
        self.files |= texts
        self.origins.append(f"{name}: https://pypi.org/project/{name}/{package.version}/")
        if name in _KEPT_FOR_PACKAGE:
            self.add_kept(_KEPT_FOR_PACKAGE[name])
        elif not texts:
            self.unlicensed.append(name)

    def add_python(self) -> None:
        folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
        texts = [path for folder in folders for path in Path(folder).glob("LICENSE*.txt")]
        self.files |= {f"Python/{path.name}": path for path in texts}
        self.add_kept("Python-libraries")
        if not texts:
            self.unlicensed.append("Python")

    def add_system_package(self, package: str) -> bool:
        notice = Path("/usr/share/doc", package.partition(":")[0], "copyright")
        if not notice.is_file():
            return False
        self.files[f"system/{notice.parent.name}.txt"] = notice
        # Debian's notices refer to these, and do not quote them.
        self.files |= {f"system/common-licenses/{p.name}": p for p in _COMMON_TEXTS.iterdir()}
        source = _output("dpkg-query", "-Wf", "${source:Package}=${source:Version}", package)
        self.origins.append(f"{notice.parent.name}: apt-get source {source}")
        return True


def find_licences(modules: list[str], libraries: list[str]) -> Licences:
    """For the bundled Python `modules` and shared `libraries`, given as their source files."""
    licences = Licences()
    licences.add_python()
    for folder in ("GNU", "NSIS") if sys.platform == "win32" else ("GNU",):
        licences.add_kept(folder)
    owners = _owners_of_files()
    used = {owners[key] for key in map(_key, [*modules, *libraries]) if key in owners}
    for package in used:
        licences.add_package(package)

    system_packages = _system_packages([path for path in libraries if _key(path) not in owners])
    for library in map(Path, libraries):
        if library.name in system_packages:
            is_covered = licences.add_system_package(system_packages[library.name])
        elif folder := _kept_folder(library.name):
            licences.add_kept(folder)
            is_covered = True
        else:
            is_covered = _key(str(library)) in owners or _is_pythons_own(library)
        if not is_covered:
            licences.unlicensed.append(str(library))
    return licences


def _key(path: str) -> str:
    return os.path.normcase(os.path.abspath(path))  # noqa: PTH100


def _owners_of_files() -> dict[str, metadata.Distribution]:
    return {
        _key(str(file.locate())): package
        for package in metadata.distributions()
        for file in package.files or ()
    }


def _kept_folder(name: str) -> str:
    for pattern, folder in _KEPT_FOR_LIBRARY.items():
        if re.match(pattern, name, re.IGNORECASE):
            return folder
    return ""


def _is_pythons_own(library: Path) -> bool:
    is_module = library.parent.name in ("lib-dynload", "DLLs") and library.suffix != ".dll"
    return is_module or bool(_PYTHON_ITSELF.match(library.name))


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def _system_packages(libraries: list[str]) -> dict[str, str]:
    """The Debian or Ubuntu package of each library, by the library's name."""
    names = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
    if not names or not shutil.which("dpkg"):
        return {}
    packages = {}
    for line in _output("dpkg", "-S", *names).splitlines():
        package, _, path = line.partition(": ")
        # Browsers and the like keep private copies of the same libraries in deeper folders.
        if re.fullmatch(r"(/usr)?/lib(/[^/]+-linux-[^/]+)?/[^/]+", path):
            packages[Path(path).name] = package
    return packages
