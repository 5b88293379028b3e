"""Build the one-folder bundle in dist/, and an archive of it to hand out."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from wordsearch_engine import __version__

HERE = Path(__file__).parent
ROOT = HERE.parent
DIST = ROOT / "dist"


def main() -> None:
    spec = HERE / "wordsearch.spec"
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT, check=True)
    folder = DIST / "wordsearch-studio"
    extras = [ROOT / "LICENSE", ROOT / "THIRD-PARTY-NOTICES.md"]
    if sys.platform == "linux":
        extras += (HERE / "linux").iterdir()
    for extra in extras:
        shutil.copy(extra, folder)
    name = f"wordsearch-studio-{__version__}-{platform.system()}-{platform.machine()}".lower()
    # A zip made by Python loses the links and permissions that the other systems need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    packed = "Wordsearch Studio.app" if sys.platform == "darwin" else folder.name
    archive = Path(shutil.make_archive(str(DIST / name), kind, DIST, packed))
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    print(f"{folder}: {sum(path.stat().st_size for path in files) / 1e6:.0f} MB")
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
