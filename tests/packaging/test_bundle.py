import importlib
import sys
from importlib import metadata
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def binaries(*names):
    return [(name, f"/somewhere/{name}", "BINARY") for name in names]


def test_a_library_that_was_not_found_is_named(load):
    imports = {"_ctypes.pyd": {"ffi-8.dll": None, "python311.dll": None}, "python311.dll": {}}
    missing = load("bundle_contents").missing_libraries(binaries(*imports), imports)
    assert missing == ["ffi-8.dll, which _ctypes.pyd needs"]


def test_windows_has_its_own_libraries_but_not_the_compilers(load, monkeypatch, tmp_path):
    contents = load("bundle_contents")
    (tmp_path / "System32").mkdir()
    for name in ("user32.dll", "msvcp140.dll"):
        (tmp_path / "System32" / name).touch()
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    imports = {"a.dll": dict.fromkeys(["user32.dll", "msvcp140.dll", "api-ms-win-crt-math.dll"])}
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        missing = contents.missing_libraries(binaries("a.dll"), imports)
    assert missing == ["msvcp140.dll, which a.dll needs"]


def test_an_unused_plugin_takes_only_its_own_libraries_with_it(load):
    imports = {
        "qtls.dll": {"network.dll": None, "core.dll": None},
        "network.dll": {"core.dll": None},
        "gui.pyd": {"core.dll": None},
    }
    entries = binaries("plugins/tls/qtls.dll", "network.dll", "gui.pyd", "core.dll")
    assert load("bundle_contents").unused_libraries(entries, imports) == {"qtls.dll", "network.dll"}


def test_an_unused_mac_framework_goes_whole(load):
    """One with no binary in it cannot be signed."""
    inside = ("{0}", "Resources", "Versions/Current", "Versions/A/{0}", "Versions/A/Resources/Info")
    network, core = (
        [f"PySide6/Qt/lib/{name}.framework/{path.format(name)}" for path in inside]
        for name in ("QtNetwork", "QtCore")
    )
    contents = load("bundle_contents")
    imports = {"libqtls.dylib": {"@rpath/QtNetwork": None}}
    libraries = binaries("plugins/tls/libqtls.dylib", network[3], core[3])
    unused = contents.unused_libraries(libraries, imports)
    kept = [entry[0] for entry in binaries(*network, *core) if contents.is_wanted(entry, unused)]
    assert kept == core


def test_a_library_or_package_with_no_licence_is_named(load, monkeypatch, tmp_path):
    record = tmp_path / "bare-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (record / "RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    packages = [metadata.Distribution.at(record), metadata.distribution("tqdm")]
    monkeypatch.setattr(metadata, "distributions", lambda: packages)
    modules = [str(tmp_path / "bare.py"), str(packages[1].locate_file("tqdm/std.py"))]
    libraries = [str(tmp_path / name) for name in ("mystery.dll", "VCRUNTIME140.dll", "ffi-8.dll")]

    licences = load("bundle_licences").find_licences(modules, libraries)
    assert licences.unlicensed == ["bare", libraries[0]]
    assert {"tqdm", "Python", "Microsoft-runtime"} < {Path(n).parts[0] for n in licences.files}
    assert "pypi.org/project/tqdm/" in licences.source_code_notice()


def test_the_uninstaller_names_each_file_before_its_folder(load, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    (tmp_path / "a" / "b" / "$c.txt").touch()
    assert load("windows_installer").removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\a\b\$$c.txt"',
        r'RMDir "$INSTDIR\a\b"',
        r'RMDir "$INSTDIR\a"',
    ]


def test_the_notices_name_every_folder_of_other_peoples_data():
    notices = (ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8")
    folders = {path.parent.name for path in (ROOT / "resources").rglob("SOURCES.md")}
    assert folders and not {name for name in folders if f"`{name}" not in notices}
