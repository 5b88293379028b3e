"""Class sets from words to PDF, beside word-search-generator doing the same.

Run with `python benchmarks/class_sets.py`. Each figure is a whole process, start-up included.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

WORDS = """
    atom molecule element compound mixture energy gravity friction magnet circuit organism habitat
    nucleus membrane species fossil mineral erosion volcano climate
"""
SIZE = 25
REPEATS = 4

OURS = "import sys; from wordsearch_gui.console import main; sys.exit(main())"
THEIRS = """
import sys
from word_search_generator import WordSearch
folder, copies, size, *words = sys.argv[1:]
for number in range(int(copies)):
    puzzle = WordSearch(", ".join(words), level=2, size=int(size))
    puzzle.save(f"{folder}/{number}.pdf", solution=True)
"""


def run(code: str, arguments: list[str]) -> tuple[float, float]:
    """Seconds, and the most megabytes seen in use."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, "-c", code, *arguments], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(peak, process.memory_info().rss)
        except psutil.NoSuchProcess:
            break
        time.sleep(0.01)
    if process.wait():
        sys.exit("A benchmarked program failed.")
    return time.perf_counter() - start, peak / 1e6


def ours(copies: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--size", str(SIZE), "--seed", "1", "--copies", str(copies)]
        return run(OURS, ["make", *WORDS.split(), *options, "-o", str(Path(folder, "set.pdf"))])


def theirs(copies: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        return run(THEIRS, [folder, str(copies), str(SIZE), *WORDS.split()])


def main() -> None:
    print(f"{len(WORDS.split())} words at {SIZE}x{SIZE}, sheets and keys; best of {REPEATS}")
    took = {}
    for program, copies in ((ours, 1), (theirs, 1), (ours, 30), (theirs, 30), (ours, 300)):
        seconds, megabytes = min(program(copies) for _ in range(REPEATS))
        name = "Wordsearch Studio" if program is ours else "word-search-generator"
        print(f"{name:22} {copies:3} copies {seconds:6.2f} s {megabytes:5.0f} MB")
        took[program, copies] = seconds
    whole = took[theirs, 30] / took[ours, 30]
    further = (took[theirs, 30] - took[theirs, 1]) / (took[ours, 30] - took[ours, 1])
    growth = took[ours, 300] / took[ours, 30]
    print(f"30 copies: {whole:.1f} times as fast (target: at least 8)")
    print(f"Each copy after the first, so without start-up: {further:.1f} times as fast")
    print(f"300 copies: {growth:.1f} times the cost of 30 (target: at most 12)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as bytecode:
        # Both programs keep their compiled code between runs, as they do once installed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        main()
