"""A five-sheet pack for a class, from words to PDF, and how soon each sheet follows an edit.

The second half needs a display: on a server, run it under xvfb-run.
"""

import os
import tempfile
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from measuring import run, word_list
from responsiveness import follow, gaps_in, pause, spin
from wordsearch_engine.document.edits import with_entries
from wordsearch_engine.document.sheet_edits import Kind, with_sheets_like
from wordsearch_engine.model.puzzle import Entry
from wordsearch_gui.shell.main_window import MainWindow
from wordsearch_gui.shell.style import Style

WORDS = word_list("spelling")
PACKS = (
    "practice,wordsearch,missing-letters,gap-fill,scramble",
    "wordsearch,crossword,scramble,match,gap-fill",
)
LEVELS = ("easy", "medium", "hard")
EDITS = 12


def measure_class(folder: Path, pack: str, pupils: int) -> None:
    roster = folder / "class.csv"
    rows = (f"Pupil {chr(65 + n // 26)}{chr(97 + n % 26)},{LEVELS[n % 3]}\n" for n in range(pupils))
    roster.write_text("Name,Level\n" + "".join(rows))
    job = ("make", *WORDS, "--activity", pack, "--roster", roster, "--seed", 1)
    runs = [run(*job, "--theme", "ocean", "-o", folder / "pack.pdf") for _ in range(3)]
    seconds, megabytes, code, output = min(runs)
    if code:
        raise SystemExit(output)
    print(f"{pack}, {pupils} pupils: {seconds:.1f} s, {megabytes:.0f} MB")


def measure_edits(window: MainWindow) -> None:
    entries, work = tuple(map(Entry, WORDS)), window.work
    work.edit(with_sheets_like(work.value, list(map(Kind, PACKS[1].split(",")))), "")
    for number in range(len(work.value.documents)):
        window.puzzle.turn_to(number)
        waits, gaps = [], []
        for edit in range(EDITS + 1):
            turns = follow(window, with_entries(window.puzzle.value, entries[edit % 2 :]))
            rest = spin(lambda: all(sheet.result for sheet in work.value.documents))
            if edit:  # The first loads the activity.
                waits.append(turns[-1] - turns[0])
                gaps += gaps_in(turns) + gaps_in(rest) + gaps_in(pause(0.7))
        print(
            f"{window.puzzle.value.recipe.activity}: page in {median(waits) * 1e3:.0f} ms "
            f"(worst {max(waits) * 1e3:.0f}), longest gap {max(gaps) * 1e3:.0f} ms"
        )


def main(folder: Path) -> None:
    for pack in PACKS:
        for pupils in (30, 300):
            measure_class(folder, pack, pupils)
    application = QApplication([])
    window = MainWindow()
    Style(application)
    window.saving.may_discard = lambda session: True
    window.show()
    measure_edits(window)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDSEARCH_HOME"] = home
        main(Path(home))
