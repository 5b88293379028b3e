"""How soon the window opens, how soon its page follows an edit, and how it bears a hard search.

Needs a display: on a server, run it under xvfb-run.
"""

import gc
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from statistics import median

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from measuring import run, word_list
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.edits import with_entries, with_recipe, with_title
from wordsearch_engine.document.sheet_settings import Ink, Pictures
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_gui.jobs.job import _runner
from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.make.stage import View
from wordsearch_gui.shell.main_window import MainWindow
from wordsearch_gui.shell.style import Style

HARD_WORDS = 104  # So many that the search uses its whole budget.
ROUNDS = 5
EDITS = 12
ANIMALS = (
    "cat dog horse cow pig sheep goat duck rabbit mouse lion tiger zebra monkey elephant "
    "giraffe frog snake turtle whale"
)
THEMES = ("farm", "ocean", "space", "autumn", "christmas", "dinosaurs")

# The real program, which reports and leaves as soon as its event loop has turned once.
START = """
import os, sys, time
from PySide6.QtWidgets import QApplication
def leave(*_):
    QApplication.processEvents()
    print(time.process_time(), flush=True)
    os._exit(0)
QApplication.exec = leave
from wordsearch_gui.app import main
main()
"""


def spin(until: Callable[[], bool]) -> list[float]:
    """Runs the event loop, and gives the time of each of its turns."""
    loop, timer, turns = QEventLoop(), QTimer(interval=1), [time.perf_counter()]

    def turn() -> None:
        turns.append(time.perf_counter())
        if until():
            loop.quit()

    timer.timeout.connect(turn)
    timer.start()
    loop.exec()
    return turns


def pause(seconds: float) -> list[float]:
    end = time.perf_counter() + seconds
    return spin(lambda: time.perf_counter() > end)


def search(window: MainWindow, words: int, seed: int) -> None:
    entries = tuple(map(Entry, word_list("elements")[:words]))
    recipe = Recipe(entries, seed, (25, 25), level=Level.HARD)
    window.puzzle.edit(with_recipe(window.puzzle.value, recipe), "")


def gaps_in(turns: list[float]) -> list[float]:
    return [later - earlier for earlier, later in pairwise(turns)]


def measure_start() -> None:
    runs = [run(program=START) for _ in range(ROUNDS)]
    processor = min(float(each.output.split()[0]) for each in runs)
    print(f"Start: {min(each.seconds for each in runs):.2f} s, {processor:.2f} s of processor time")


def with_sheet(document: Document, **changes: object) -> Document:
    return replace(document, sheet=replace(document.sheet, **changes))


def follow(window: MainWindow, document: Document) -> list[float]:
    """The turns of the event loop from an edit until its page is on the screen."""
    stage, start = window.make.stage, time.perf_counter()
    window.puzzle.edit(document, "")
    turns = spin(lambda: bool(window.puzzle.value.result) and stage.live_page.is_current)
    stage.page.viewport().repaint()
    return [start, *turns, time.perf_counter()]


def measure_page(window: MainWindow, name: str, **design: object) -> None:
    """With the Design tab open, so that thumbnails are being drawn all the while."""
    entries = tuple(map(Entry, ANIMALS.split()))
    edits: dict[str, Callable[[Document, int], Document]] = {
        "title": lambda document, n: with_title(document, f"Animals {n}"),
        "word": lambda document, n: with_entries(document, entries[: len(entries) - 1 + n % 2]),
        "theme": lambda document, n: with_sheet(document, theme=THEMES[n % len(THEMES)]),
    }
    window.make.side.show_tab(Tab.DESIGN)
    follow(window, with_sheet(with_entries(window.puzzle.value, entries), **design))
    spin(lambda: not window.make.easel.is_busy)
    for kind, edit in edits.items():
        waits, gaps = [], []
        for number in range(EDITS):
            turns = follow(window, edit(window.puzzle.value, number))
            waits.append(turns[-1] - turns[0])
            gaps += gaps_in(turns) + gaps_in(pause(0.1 + number % 4 * 0.1))
        print(
            f"{name}, new {kind}: page in {median(waits) * 1e3:.0f} ms "
            f"(worst {max(waits) * 1e3:.0f}), longest gap {max(gaps) * 1e3:.0f} ms"
        )


def measure_search(window: MainWindow) -> None:
    """A 25 x 25 search, while the grid is redrawn from scratch again and again."""
    window.make.side.show_tab(Tab.PUZZLE)
    window.make.stage.show_view(View.GRID)
    redraws = QTimer(interval=16)
    redraws.timeout.connect(window.make.grid.redraw)
    gaps, shown, stopped = [], [], []
    for seed in range(ROUNDS):
        search(window, 20, seed)
        spin(lambda: not window.maker.job.is_busy)
        search(window, HARD_WORDS, seed)
        redraws.start()
        gaps += gaps_in(pause(1.5))
        if not window.maker.job.is_busy:
            raise SystemExit("The search ended too soon to be measured.")
        start = time.perf_counter()
        window.make.busy_bar.cancel_button.click()
        shown.append(time.perf_counter() - start)
        stopped.append(spin(lambda: not _runner().threads.activeThreadCount())[-1] - start)
        redraws.stop()
    print(f"Searching, {len(gaps)} turns: longest gap {max(gaps) * 1e3:.0f} ms")
    print(f"Cancel: window {max(shown) * 1e3:.0f} ms, search stopped {max(stopped) * 1e3:.0f} ms")
    workers = sum(child.memory_info().rss for child in psutil.Process().children())
    search(window, HARD_WORDS, ROUNDS)
    pause(0.5)
    start = time.perf_counter()
    window.close()
    left = len(multiprocessing.active_children())
    print(f"Closing mid-search: {(time.perf_counter() - start) * 1e3:.0f} ms, {left} workers left")
    print(f"Window: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    print(f"Its workers: {workers / 1e6:.0f} MB")


def main() -> None:
    measure_start()
    application = QApplication([])
    window = MainWindow()
    Style(application)
    gc.freeze()
    window.saving.may_discard = lambda session: True
    window.show()
    print(f"{application.platformName()}, {window.width()} x {window.height()}")
    measure_page(window, "Plain")
    measure_page(window, "Line art", theme="farm", pictures=Pictures.BESIDE)
    measure_page(window, "Colour", theme="farm", pictures=Pictures.BESIDE, ink=Ink.COLOUR)
    measure_search(window)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDSEARCH_HOME"] = home
        main()
