# The PyInstaller recipe: one folder, two programs. Build it with `python run.py bundle`.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from wordsearch_engine import __version__
from wordsearch_engine.importers.scan.networks import FINDER, READER, model_file
from wordsearch_resources import resource

sys.path.insert(0, SPECPATH)
import bundle_contents
from bundle_licences import find_licences

HERE = Path(SPECPATH)
MODELS = [str(model_file(name)) for name in (FINDER, READER)]
ICON = None if sys.platform == "linux" else str(resource("icons", "app.png"))

analysis = Analysis(
    [str(HERE / "launch_window.py"), str(HERE / "launch_command.py")],
    datas=[
        *collect_data_files("wordsearch_resources", excludes=["**/*.po"]),
        *((model, "wordsearch_resources/scan") for model in MODELS),
    ],
    hiddenimports=[
        *collect_submodules("wordsearch_engine"),  # Commands and activities are loaded by name.
        *collect_submodules("chardet"),  # Its compiled parts hide what they import.
        *collect_submodules("fontTools.ttLib.tables"),
    ],
    excludes=bundle_contents.EXCLUDED_MODULES,
)
imports = bundle_contents.read_imports(analysis.binaries)
unused = bundle_contents.unused_libraries(analysis.binaries, imports)
binaries = [entry for entry in analysis.binaries if bundle_contents.is_wanted(entry, unused)]
datas = [entry for entry in analysis.datas if bundle_contents.is_wanted(entry, unused)]
if missing := bundle_contents.missing_libraries(binaries, imports):
    sys.exit("\n  ".join(["These libraries were not found; install them, or add to PATH:", *missing]))

licences = find_licences(
    modules=[*MODELS, *(source for _, source, _ in analysis.pure + analysis.scripts if source)],
    libraries=[source for _, source, kind in binaries if kind != "SYMLINK"],
)
if licences.unlicensed:
    sys.exit("\n  ".join(["These have no licence; see bundle_licences.py:", *licences.unlicensed]))
source_code = Path(workpath, "SOURCE-CODE.txt")
source_code.write_text(licences.source_code_notice(), "utf-8")
own = [source_code, HERE.parent / "LICENSE", HERE.parent / "THIRD-PARTY-NOTICES.md"]
for name, path in (licences.files | {path.name: path for path in own}).items():
    datas.append((f"licenses/{name}", str(path), "DATA"))
archive = PYZ(analysis.pure)


def version_resource(name):
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    fields = {
        "FileDescription": "Wordsearch Studio",
        "ProductName": "Wordsearch Studio",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    english_in_unicode = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english_in_unicode]
    )


def program(name, other_launcher, console):
    return EXE(
        archive,
        [script for script in analysis.scripts if script[0] != other_launcher],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=ICON,
        version=version_resource(name),
    )


folder = COLLECT(
    program("wordsearch-gui", "launch_command", console=False),
    program("wordsearch", "launch_window", console=True),
    binaries,
    datas,
    name="wordsearch-studio",
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Wordsearch Studio.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="wordsearch-studio",
        info_plist={
            "CFBundleExecutable": "wordsearch-gui",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Wordsearch Studio puzzle",
                    "CFBundleTypeExtensions": ["wordsearch"],
                    "CFBundleTypeRole": "Editor",
                }
            ],
        },
    )
