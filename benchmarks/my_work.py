"""My work with 1,000 items: the longest that the window's thread is held at each step."""

import os
import random
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import msgspec
from PySide6.QtWidgets import QApplication

from measuring import word_list
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.storage.saved_work import dumps
from wordsearch_gui.my_work.dialog import MyWorkDialog
from wordsearch_gui.my_work.shelf_work import describe
from wordsearch_gui.render.fonts import load_fonts
from wordsearch_gui.session.starting_points import own_shelf
from wordsearch_gui.shell.main_window import MainWindow
from wordsearch_gui.shell.style import Style

ITEMS = 1000
PUPILS = 30


def fill_shelf() -> Work:
    """One class set of 20 words is kept and described. The rest are it, with other cards."""
    shelf, chance, words = own_shelf(), random.Random(1), word_list("spelling")
    recipe = Recipe(tuple(map(Entry, words[:20])))
    document = Made(recipe, make_puzzle(recipe), SheetSettings(title="Week 0"))
    work = replace(Work.of(document), order=Order(PUPILS))
    shelf.keep(work)
    card, thumbnail = describe(shelf, shelf.listing().items[0].name)
    for number in range(1, ITEMS):
        name = f"2026-01-01-{number:016x}"
        codes = tuple(f"{n}-K{chance.randrange(1000):03}" for n in range(1, PUPILS + 1))
        shelf.path(name).write_bytes(dumps(work))
        other = msgspec.structs.replace(card, title=f"Week {number}", codes=codes)
        shelf.describe(name, other, thumbnail)
    return work


def show(label: str, window: MainWindow, act: Callable[[], object]) -> None:
    """Pauses are in the thread's processor time, which other programs cannot stretch."""
    started, longest, step = time.perf_counter(), 0.0, act
    while step is act or window.my_work.catalogue.is_busy:
        before = time.thread_time()
        step()
        QApplication.processEvents()
        longest, step = max(longest, time.thread_time() - before), lambda: time.sleep(0.001)
    seconds = time.perf_counter() - started
    print(f"{label:28} longest pause {longest * 1000:4.0f} ms, done in {seconds:5.2f} s")


def main() -> None:
    application = QApplication([])
    style = Style(application)
    load_fonts()
    work = fill_shelf()
    print(f"{ITEMS} items take {own_shelf().listing().size / 1e6:.0f} MB")
    window = MainWindow()
    window.resize(1366, 730)
    show("starting, with all cards", window, window.show)
    dialogs: list[MyWorkDialog] = []

    def open_dialog() -> None:
        window.my_work.catalogue.refresh()
        dialogs.append(MyWorkDialog(window.my_work.catalogue, window))
        dialogs[0].show()

    show("opening My work", window, open_dialog)
    dialog = dialogs[0]
    for typed in ("w", "week 512", "12-k304", "k304", ""):
        show(f"searching for {typed!r}", window, partial(dialog.search.setText, typed))
    show("scrolling to the end", window, dialog.tiles.scrollToBottom)
    show("choosing all", window, dialog.tiles.selectAll)
    dialog.reject()
    show("keeping one more", window, partial(window.my_work.keep, replace(work, order=Order())))
    window.close()
    style.deleteLater()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDSEARCH_HOME"] = home
        main()
