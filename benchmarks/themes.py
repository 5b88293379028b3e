"""What themes and pictures cost: a class set against the plain one, and one page at a time.

Run with `python benchmarks/themes.py [THEME...]`. A class set is a whole process, start-up
included, and is timed by the processor time that it uses.
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

import psutil

from measuring import run
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import Ink, Paper, Pictures, SheetSettings
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.pages import first_page
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_gui.render.painter import page_image
from wordsearch_gui.render.renderer import qt_renderer

WORDS = (
    *("rabbit", "horse", "tiger", "whale", "snail", "zebra", "monkey", "penguin", "turtle", "frog"),
    *("camel", "giraffe", "dolphin", "octopus", "parrot", "spider", "sheep", "mouse", "owl", "fox"),
)
COPIES = 30
REPEATS = 5
SCREEN_SCALE = 0.9
"""Pixels to a point, at which an A4 page fills a laptop's window."""


def class_set(theme: str) -> tuple[float, float]:
    """Seconds, and the megabytes of the PDF."""
    options = [] if theme == "plain" else ["--theme", theme, "--pictures", "beside"]
    before = psutil.Process().cpu_times()
    with tempfile.TemporaryDirectory() as folder:
        path, start = Path(folder, "set.pdf"), time.perf_counter()
        result = run("make", *WORDS, "--seed", 1, "--copies", COPIES, *options, "-o", path)
        if result.code:
            sys.exit(result.output)
        after = psutil.Process().cpu_times()
        used = sum(after[2:4]) - sum(before[2:4])  # Only Linux reports its children's time.
        return used or time.perf_counter() - start, path.stat().st_size / 1e6


def class_sets(themes: list[str]) -> None:
    print(f"{COPIES} line-art sheets of {len(WORDS)} pictures, with keys; best of {REPEATS}")
    names = ["plain", *themes]
    # In turns, so that a slow spell of the machine falls on all of them.
    rounds = [[class_set(name) for name in names] for _ in range(REPEATS)]
    best = [min(runs) for runs in zip(*rounds, strict=True)]
    for name, (seconds, megabytes) in zip(names, best, strict=True):
        print(f"{name:15} {seconds:5.2f} s {seconds / best[0][0]:5.2f} times {megabytes:5.2f} MB")
    print("Targets: at most 1.3 times the plain job, and 1.5 MB")


def single_pages(ink: Ink) -> None:
    measure = qt_renderer().measure
    recipe = Recipe(tuple(map(Entry, WORDS)), seed=1)
    settings = SheetSettings(paper=Paper.A4, pictures=Pictures.BESIDE, ink=ink)
    document = Made(recipe, make_puzzle(recipe))

    def milliseconds(theme: str, title: str) -> float:
        start = time.process_time()
        sheet = sheet_for(replace(document, sheet=replace(settings, theme=theme, title=title)))
        page_image(first_page(sheet, measure), SCREEN_SCALE)
        return 1000 * (time.process_time() - start)

    milliseconds("plain", "")
    for label, title in (("first sight of a theme", "Animal"), ("after an edit", "Animals")):
        times = [milliseconds(theme, title) for theme in theme_names()]
        print(
            f"One page in {ink}, {label}: median {median(times):.0f} ms, most {max(times):.0f} ms"
        )


if __name__ == "__main__":
    class_sets(sys.argv[1:] or ["farm", "ocean", "christmas", "autumn"])
    for each in Ink:
        single_pages(each)
