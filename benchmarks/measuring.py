"""What the benchmarks share."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

COMMAND = "from wordsearch_gui.console import start; start()"
TURNS_BETWEEN_COUNTS = 20
"""Looking for a second process is slow. Memory that two share is counted twice."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    code: int
    output: str


def word_list(name: str) -> list[str]:
    return (Path(__file__).parent / "lists" / f"{name}.txt").read_text("utf-8").splitlines()


def median_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return median(seconds)


def seconds_of(*arguments: object, program: str = COMMAND) -> float:
    """A whole process, left alone: watching its memory would slow it."""
    start = time.perf_counter()
    command = [sys.executable, "-c", program, *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def run(
    *arguments: object,
    program: str = COMMAND,
    most_seconds: float = 300,
    most_megabytes: float = 4000,
) -> Run:
    """A whole process, start-up included, which is killed if it passes either cap."""
    with tempfile.TemporaryFile() as output:
        start, peak, turns = time.perf_counter(), 0.0, count()
        command = [sys.executable, "-c", program, *map(str, arguments)]
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        while process.poll() is None:
            try:
                if next(turns) % TURNS_BETWEEN_COUNTS == 0:
                    family = [process, *process.children()]
                    peak = max(peak, sum(each.memory_info().rss for each in family) / 1e6)
                peak = max(peak, process.memory_info().rss / 1e6)
            except psutil.NoSuchProcess:
                continue
            if peak > most_megabytes or time.perf_counter() - start > most_seconds:
                process.kill()
            time.sleep(0.005)
        code, seconds = process.wait(), time.perf_counter() - start
        output.seek(0)
        return Run(seconds, peak, code, output.read().decode())
