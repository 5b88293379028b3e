"""Try an installation from outside, in an empty folder: smoke_test.py FOLDER_OF_PROGRAMS.

With --window it also drives the real window, which needs X11, a window manager and xdotool.
"""

import argparse
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORDS = ["otter", "whale", "sea lion", "dolphin", "penguin", "octopus"]
PACK = ["wordsearch", "crossword", "scramble", "match", "bingo"]
CLUES = {
    "glacier": "A slow river of ice",
    "igloo": "A house made of snow",
    "iceberg": "A floating mountain",
    "reindeer": "An Arctic animal with antlers",
    "sledge": "Dogs pull it",
    "blizzard": "A storm of snow",
    "tundra": "Frozen land with no trees",
    "walrus": "It has two long tusks",
    "frost": "White crystals on a cold morning",
    "seal": "It barks and swims",
}
CZECH = ["příliš", "žluťoučký", "kůň", "řeka", "učitel", "měsíc", "škola", "čtvrtek", "děti"]
PROSE = """Plants make food by photosynthesis. Photosynthesis happens in the chloroplast, and each
chloroplast holds chlorophyll. The chlorophyll takes in the light that the plant needs to grow."""
LICENSED = ("chardet", "pi-heif", "pikepdf")
LANGUAGES = ("de", "es", "fr", "pt")
PATIENCE_SECONDS = 180

Program = list[str]


def require(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def run(*command: str, code: int = 0) -> str:
    done = subprocess.run(
        command, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS
    )
    if done.returncode != code:
        sys.exit(f"FAILED: {command} gave {done.returncode}: {done.stdout}{done.stderr}")
    return done.stdout


def eventually(condition: Callable[[], object], claim: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    require(holds, claim)


def try_formats(wordsearch: Program, reads_scans: bool) -> None:
    make = [*wordsearch, "make", *WORDS, "--seed=1", "--size=12", "--key=none", "--json"]
    for ending in ("docx", "ipuz", "pdf", "png", "svg"):
        (made,) = json.loads(run(*make, "-o", f"sheet.{ending}"))["puzzles"]
        require(Path(f"sheet.{ending}").stat().st_size, f"writes {ending}")
        solve = [*wordsearch, "solve", f"sheet.{ending}", "--json"]
        if ending in ("pdf", "png") and not reads_scans:
            refusal = json.loads(run(*solve, code=2))["error"]
            require(refusal["code"] == "missing_extra", f"says how to get {ending} reading")
        elif ending != "svg":
            require(json.loads(run(*solve))["grid"] == made["grid"], f"reads {ending} back")
    if reads_scans:
        shutil.copy(ROOT / "tests" / "importers" / "scan" / "dark-left-third.heic", "photo.heic")
        run(*make, "--logo=photo.heic", "-o", "logo.svg")
        require("<image" in Path("logo.svg").read_text("utf-8"), "opens a HEIC photo")


def try_themes(wordsearch: Program) -> None:
    make = [*wordsearch, "make", *WORDS, "--seed=1", "--size=12", "--key=none"]
    make += ["--theme=ocean", "--pictures=beside"]
    run(*make, "--ink=colour", "-o", "themed.svg")
    paths = [Path(name).read_text("utf-8").count("<path") for name in ("sheet.svg", "themed.svg")]
    require(paths[1] > paths[0] + len(WORDS), "draws a theme and pictures")
    run(*make, "-o", "themed.html")
    page = Path("themed.html").read_text("utf-8")
    require(all(part in page for part in ("@font-face", "<svg", "<script")), "writes a web page")
    run(*make, "-o", "themed.docx")
    with zipfile.ZipFile("themed.docx") as word_file:
        parts = " ".join(word_file.namelist())
    require("fonts/" in parts and "media/" in parts, "puts fonts and pictures in a Word file")
    Path("sea.txt").write_text("\n".join(WORDS), "utf-8")
    run(*wordsearch, "book", "sea.txt", "--deal=3", "--theme=space", "--cover", "-o", "book.pdf")
    require(page_count("book.pdf") >= 4, "binds a book")


def page_count(pdf: str) -> int:
    return len(re.findall(rb"/Type ?/Page\b", Path(pdf).read_bytes()))


def try_pack(wordsearch: Program) -> None:
    Path("clues.txt").write_text("\n".join(map(" - ".join, CLUES.items())), "utf-8")
    make = [*wordsearch, "make", "--from=clues.txt", "--seed=1", f"--activity={','.join(PACK)}"]
    for ending in ("pdf", "docx", "html", "zip"):
        sheets = json.loads(run(*make, "--json", "-o", f"pack.{ending}"))["puzzles"]
        require([sheet["activity"] for sheet in sheets] == PACK, f"makes a pack as {ending}")
    require(page_count("pack.pdf") > len(PACK), "prints each sheet of the pack, and keys")
    with zipfile.ZipFile("pack.docx") as word_file, zipfile.ZipFile("pack.zip") as package:
        require(b"igloo" in word_file.read("word/document.xml").lower(), "has the pack in Word")
        require("imsmanifest.xml" in package.namelist(), "writes a SCORM package")
    require("Arctic" in Path("pack.html").read_text("utf-8"), "has the clues in the web page")
    Path("plain.txt").write_text("apple\nwater\nhouse\n", "utf-8")
    entries = json.loads(run(*wordsearch, "words", "plain.txt", "--suggest", "--json"))["entries"]
    require(entries and all(entry["clue"] for entry in entries), "suggests clues")


def try_words(wordsearch: Program) -> None:
    Path("урок.txt").write_text(PROSE, "utf-8")
    require("chlorophyll" in run(*wordsearch, "words", "урок.txt", "--terms=3"), "finds key terms")
    Path("czech.txt").write_text("\n".join(CZECH), "cp1250")
    entries = json.loads(run(*wordsearch, "words", "czech.txt", "--json"))["entries"]
    require([entry["word"] for entry in entries] == CZECH, "tells an old code page")
    scripts = ["ёжик", "γάτα", "किताब", "ねこねこ"]
    printed = run(*wordsearch, "make", *scripts, "--shape=heart")
    require(all(letter in printed for letter in ("Ё", "Γ", "कि", "ね")), "prints other scripts")
    require(run(*wordsearch, "scrabble", "word", "qi"), "has its dictionary")


def try_golden_seeds(wordsearch: Program) -> None:
    golden = json.loads((ROOT / "tests" / "generator" / "golden.json").read_bytes())
    classic = json.loads(run(*wordsearch, "generate", "cat", "dog", "--size=8", "--seed=42"))
    require(classic["grid"] == golden["classic"], "gives the golden grid: classic")
    states = (ROOT / "benchmarks" / "lists" / "states.txt").read_text("utf-8").splitlines()
    make = [*wordsearch, "make", "--json"]
    (hindi,) = json.loads(run(*make, "किताब", "पानी", "कमल", "--seed=4"))["puzzles"]
    require(hindi["grid"] == golden["hindi"], "gives the golden grid: hindi")
    # The golden grids are the first algorithm's. The newest redraws some filler, and moves no word.
    (packed,) = json.loads(run(*make, *states, "--level=hard", "--size=20", "--seed=3"))["puzzles"]
    starts = [golden["packed"][word["row"]][word["column"]] for word in packed["placements"]]
    require(starts == [state[0].upper() for state in states], "puts 50 words in the golden places")


def try_closed_pipe(wordsearch: Program) -> None:
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*wordsearch, "make", *WORDS],
        input=b"",
        stdout=writing,
        stderr=subprocess.PIPE,
        timeout=PATIENCE_SECONDS,
    )
    os.close(writing)
    require((done.returncode, done.stderr) == (0, b""), "ends quietly when its reader has gone")


def check_bundled_files(internal: Path) -> None:
    for language in LANGUAGES:
        require(list(internal.rglob(f"qtbase_{language}*.qm")), f"has Qt's own {language}")
    resources = ROOT / "resources"
    lacking = [
        path.name
        for path in resources.rglob("*.*")
        if path.suffix not in (".py", ".pyc", ".po")
        and not (internal / path.relative_to(resources)).exists()
    ]
    require(not lacking, " ".join(["has every resource, translations included", *lacking]))
    for name in ("LICENSE", "SOURCE-CODE.txt", "GNU/LGPL-2.1.txt", "Qt", "Python", *LICENSED):
        require((internal / "licenses" / name).exists(), f"has licenses/{name}")


def shown(title: str) -> bool:
    active = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True)
    return title in active.stdout.decode()


def has_autosaved(word: str, wordsearch: Program) -> bool:
    """Whether a recovery copy holds a grid with that word in it."""
    for copy in Path("home", "recovery").glob("*.wordsearch"):
        solve = [*wordsearch, "solve", str(copy), word]
        done = subprocess.run(solve, input=b"", capture_output=True, timeout=PATIENCE_SECONDS)
        if done.returncode == 0:
            return True
    return False


def as_seen(path: str, under_wine: bool) -> str:
    absolute = str(Path(path).absolute())
    return "Z:" + absolute.replace("/", "\\") if under_wine else absolute


def try_window(program: Program, wordsearch: Program, under_wine: bool) -> None:
    started = time.monotonic()
    nowhere = subprocess.DEVNULL if under_wine else None
    with subprocess.Popen(program, stdin=nowhere, stdout=nowhere, stderr=nowhere) as window:
        try:
            eventually(lambda: shown("Wordsearch Studio"), "opens its window")
            print(f"The window had the keyboard after {time.monotonic() - started:.2f} s.")
            run("xdotool", "type", "otter\r")
            eventually(lambda: has_autosaved("otter", wordsearch), "makes a grid in its worker")
            run("xdotool", "key", "ctrl+p")
            eventually(lambda: shown("Print or export"), "opens the export dialog")
            run("xdotool", "key", "Return")
            eventually(lambda: shown("Save"), "asks where to save")
            if under_wine:  # Its dialog does not select the suggested name.
                run("xdotool", "sleep", "1", "key", "Home", "shift+End")
            run("xdotool", "type", as_seen("window.pdf", under_wine) + "\r")
            eventually(Path("window.pdf").exists, "saves a PDF from the window")
            require(not Path("home", "errors.log").exists(), "logs no error")
        finally:
            window.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path)
    parser.add_argument("--window", action="store_true")
    parser.add_argument("--wine", action="store_true", help="they are Windows programs")
    parser.add_argument("--without-scan", action="store_true", help="the scan extra is left out")
    args = parser.parse_args()
    programs = args.programs.absolute()
    wordsearch, window = (
        ["wine", f"{programs / name}.exe"] if args.wine else [str(programs / name)]
        for name in ("wordsearch", "wordsearch-gui")
    )
    if (programs / "_internal").is_dir():
        check_bundled_files(programs / "_internal")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
    ):
        os.environ["WORDSEARCH_HOME"] = as_seen("home", args.wine)
        os.environ["WORDSEARCH_INTERFACE_LANGUAGE"] = "en"
        try_formats(wordsearch, not args.without_scan)
        try_themes(wordsearch)
        try_words(wordsearch)
        try_pack(wordsearch)
        try_golden_seeds(wordsearch)
        try_closed_pipe(wordsearch)
        if args.window:
            try_window(window, wordsearch, args.wine)


if __name__ == "__main__":
    main()
