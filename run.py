"""Set up a private environment from the lock file, then use it.

python run.py [FILE]           open the application
python run.py test [ARGS]      run the tests, on several cores unless ARGS has -n0
python run.py bundle           build this system's installer, disk image or archive
python run.py compare NAME     run a benchmark that times word-search-generator too
python run.py exec COMMAND...  run anything else there, such as `wordsearch` or a benchmark
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
TOOLS = ROOT / ".tools"
ENVIRONMENT = ROOT / ".venv"
UV = TOOLS / PROGRAMS / ("uv.exe" if os.name == "nt" else "uv")
UV_RELEASE = "uv==0.13.15"
PEER = "word-search-generator==5.0.0"
PICTURE_LIBRARIES = ("numpy", "onnxruntime", "pi-heif", "pypdfium2", "scipy")
ON_SEVERAL_CORES = ("--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal")
OLDEST_SYSTEMS = (
    "Wordsearch Studio needs a 64-bit Python 3.11 or newer, on Windows 10 (version 1809), "
    "macOS 14, or Linux with glibc 2.34 (Ubuntu 22.04, Debian 12; 2.39 on ARM), or anything newer."
)


def attempt(command: "list[str | Path]") -> str:
    """What the command said if it failed, or else nothing."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, "VIRTUAL_ENV": str(ENVIRONMENT), "NO_COLOR": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    return (done.stdout.strip() or f"{command[0]} failed.") if done.returncode else ""


def package_without_wheel(complaint: str) -> str:
    found = re.search(r"Distribution `([\w.-]+)==[^`]*`\s+can't\s+be\s+installed", complaint)
    return found[1] if found else ""


def stop_if(complaint: str) -> None:
    if not complaint:
        return
    advice = "The reason is above. To start afresh, delete the folders .tools and .venv."
    package = package_without_wheel(complaint)
    if package:
        advice = f"{package} is not made for this system or this Python. {OLDEST_SYSTEMS}"
    sys.exit(f"{complaint}\n\nSet-up failed. {advice}")


def is_for_this_python() -> bool:
    settings = ENVIRONMENT / "pyvenv.cfg"
    version = rf"version_info = {sys.version_info[0]}\.{sys.version_info[1]}\b"
    return settings.exists() and bool(re.search(version, settings.read_text("utf-8")))


def install_libraries(for_development: bool) -> None:
    sync: list[str | Path] = [UV, "sync", "--quiet", "--frozen", "--inexact"]
    if not is_for_this_python():
        sync += ["--python", sys.executable]
    if not for_development:
        sync.append("--no-dev")
    # Compiling one of these would take an hour, and tools that few people have.
    scan = ["--extra=scan", *(f"--no-build-package={name}" for name in PICTURE_LIBRARIES)]
    complaint = attempt([*sync, *scan])
    lacking, lost = package_without_wheel(complaint), ""
    if lacking == "pi-heif":
        lost = "reading HEIC photos"
        complaint = attempt([*sync, *scan, "--no-install-package=pi-heif"])
    if package_without_wheel(complaint) in PICTURE_LIBRARIES:
        lacking, lost = package_without_wheel(complaint), "reading PDFs, scans and photos"
        complaint = attempt([*sync])
    stop_if(complaint)
    if lost:
        notice = f"{lacking} is not made for this system or this Python. Everything else works."
        print(f"Going on without {lost}: {notice}", file=sys.stderr)


def set_up(for_development: bool) -> None:
    if not UV.exists():
        print("Setting up. This takes a minute or two, the first time only.", flush=True)
        stop_if(attempt([sys.executable, "-m", "venv", TOOLS]))
        stop_if(attempt([TOOLS / PROGRAMS / "python", "-m", "pip", "install", "-q", UV_RELEASE]))
    install_libraries(for_development)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11) or sys.maxsize < 2**32:
        sys.exit(OLDEST_SYSTEMS)
    if arguments in (["-h"], ["--help"], ["exec"], ["compare"]):
        print(f"{__doc__}\n{OLDEST_SYSTEMS}")
        return 0
    verb, rest = arguments[0] if arguments else "", arguments[1:]
    set_up(for_development=verb in ("test", "bundle", "compare", "exec"))
    programs = ENVIRONMENT / PROGRAMS
    os.environ["PATH"] = os.pathsep.join([str(programs), os.environ.get("PATH", "")])
    python = programs / "python"
    if verb == "test":
        check = "from wordsearch_gui.system_check import *; exit(problem_drawing_pages())"
        return subprocess.call([python, "-c", check]) or subprocess.call(
            [python, "-m", "pytest", *ON_SEVERAL_CORES, *rest], cwd=ROOT
        )
    if verb == "bundle":
        return subprocess.call([python, ROOT / "packaging" / "build_bundle.py", *rest])
    if verb == "compare":
        # The peer pins an old Pillow, so it is laid over the environment for this run alone.
        overlay = ["run", "--quiet", "--no-sync", f"--project={ROOT}", f"--with={PEER}"]
        benchmark = ROOT / "benchmarks" / f"{Path(rest[0]).stem}.py"
        return subprocess.call([UV, *overlay, "python", benchmark, *rest[1:]])
    if verb == "exec":
        return subprocess.call([shutil.which(rest[0]) or rest[0], *rest[1:]])
    return subprocess.call([programs / "wordsearch-gui", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
