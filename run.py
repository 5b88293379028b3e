"""Set up a private environment from the lock file, then use it.

python run.py [FILE]           open the application
python run.py test [ARGS]      run the tests
python run.py bundle           build the double-clickable bundle
python run.py exec COMMAND...  run anything else there, such as `wordsearch` or a benchmark
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
TOOLS = ROOT / ".tools"
ENVIRONMENT = ROOT / ".venv"
UV = "uv==0.13.15"


def step(command: "list[str | Path]", advice: str) -> None:
    if subprocess.call(command, cwd=ROOT, env={**os.environ, "VIRTUAL_ENV": str(ENVIRONMENT)}):
        sys.exit(advice)


def set_up(for_development: bool) -> None:
    uv = TOOLS / PROGRAMS / ("uv.exe" if os.name == "nt" else "uv")
    offline = "Set-up failed. It downloads packages once, so check the connection and try again."
    if not uv.exists():
        print("Setting up. This takes a minute or two, the first time only.", flush=True)
        no_venv = "Python's venv module is missing; on Debian or Ubuntu, install python3-venv."
        step([sys.executable, "-m", "venv", TOOLS], no_venv)
        step([TOOLS / PROGRAMS / "python", "-m", "pip", "install", "--quiet", UV], offline)
    sync: list[str | Path] = [uv, "sync", "--quiet", "--frozen", "--inexact", "--extra", "scan"]
    if not ENVIRONMENT.exists():
        sync += ["--python", sys.executable]
    step(sync if for_development else [*sync, "--no-dev"], offline)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Wordsearch Studio needs Python 3.11 or newer; install it and try again.")
    if arguments in (["-h"], ["--help"], ["exec"]):
        print(__doc__)
        return 0
    verb, rest = arguments[0] if arguments else "", arguments[1:]
    set_up(for_development=verb in ("test", "bundle", "exec"))
    programs = ENVIRONMENT / PROGRAMS
    os.environ["PATH"] = f"{programs}{os.pathsep}{os.environ.get('PATH', '')}"
    python = programs / "python"
    if verb == "test":
        check = "from wordsearch_gui.system_check import *; exit(problem_drawing_pages())"
        return subprocess.call([python, "-c", check]) or subprocess.call(
            [python, "-m", "pytest", *rest], cwd=ROOT
        )
    if verb == "bundle":
        return subprocess.call([python, ROOT / "packaging" / "build_bundle.py"], cwd=ROOT)
    if verb == "exec":
        return subprocess.call([shutil.which(rest[0]) or rest[0], *rest[1:]])
    return subprocess.call([programs / "wordsearch-gui", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
