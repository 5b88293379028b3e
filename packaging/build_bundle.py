"""Build the one-folder bundle, and from it this system's download.

That is an installer on Windows, a disk image on macOS and an archive on Linux.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from windows_installer import build_installer, find_makensis

from wordsearch_engine import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
# PyInstaller would only warn of a bad signature, for which macOS calls the application damaged.
STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}


def build_folder(into: Path) -> Path:
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={into}", f"--workpath={work}"]
        command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "wordsearch.spec")]
        if subprocess.call(command, cwd=ROOT, env=os.environ | STRICT_SIGNING):
            sys.exit("The bundle was not built.")
    folder = into / "wordsearch-studio"
    extras = [ROOT / "LICENSE", ROOT / "THIRD-PARTY-NOTICES.md"]
    if sys.platform == "linux":
        extras += (HERE / "linux").iterdir()
    for extra in extras:
        shutil.copy(extra, folder)
    return folder


def build_disk_image(application: Path, image: Path) -> Path:
    with tempfile.TemporaryDirectory() as contents:
        # ditto keeps the links and attributes that the application's signature covers.
        subprocess.run(["ditto", application, Path(contents, application.name)], check=True)
        Path(contents, "Applications").symlink_to("/Applications")
        shutil.copy(ROOT / "LICENSE", Path(contents, "Licence.txt"))
        options = ["-volname", "Wordsearch Studio", "-format", "UDZO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", contents, image], check=True)
    return image


def build_download(folder: Path) -> Path:
    into, name = folder.parent, f"wordsearch-studio-{__version__}"
    if sys.platform == "win32":
        return build_installer(folder, __version__)
    if sys.platform == "darwin":
        image = into / f"{name}-macos-{platform.machine()}.dmg"
        return build_disk_image(into / "Wordsearch Studio.app", image)
    archive = into / f"{name}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:  # The default, 9, is far slower.
        packed.add(folder, folder.name)
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument("--folder-only", action="store_true", help="make no download")
    args = parser.parse_args()
    if sys.platform == "win32" and not args.folder_only:
        find_makensis()  # Its absence is better told before the long wait.
    folder = build_folder(args.into.absolute())
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    print(f"{folder}: {sum(path.stat().st_size for path in files) / 1e6:.0f} MB")
    if not args.folder_only:
        download = build_download(folder)
        print(f"{download}: {download.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
