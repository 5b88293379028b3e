"""A seeded run of random gestures, checking after each that the window shows its document."""

import random

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QApplication

from wordsearch_engine.document.classes import Pupil
from wordsearch_engine.document.true_key import with_true_key
from wordsearch_engine.generator.entries import choose_entries
from wordsearch_engine.layout.themes import themes
from wordsearch_engine.model.recipe import Level
from wordsearch_engine.storage.class_files import new_class
from wordsearch_engine.storage.saved_work import dumps, loads
from wordsearch_gui.export.export_dialog import ExportDialog
from wordsearch_gui.export.ordering import saved_classes
from wordsearch_gui.make.side_panel import Tab
from wordsearch_gui.make.stage import View
from wordsearch_gui.make.words.model import PICTURE
from wordsearch_gui.make.words.picture_dialog import PictureDialog
from wordsearch_gui.shell.main_window import Mode

WORDS = [
    "cat",
    "Cat",
    "I",
    "ice cream",
    "niño",
    "<b>x</b>",
    "ёжик",
    "rainbow",
    "rain",
    "=SUM",
    "ספר",
]


def others_words(work):
    return [each.recipe.entries for n, each in enumerate(work.documents) if n != work.current]


def accept_any_dialog():
    if dialog := QApplication.activeModalWidget():
        dialog.accept()


class Monkey:
    def __init__(self, app, seed, folder):
        self.app, self.window, self.folder = app, app.window, folder
        self.random = random.Random(seed)
        self.window.saving.may_discard = lambda session: True
        pupils = [Pupil("Zebedee", Level.EASY), Pupil("Xanthe", Level.HARD, large_print=True)]
        saved_classes().save(new_class("Oak").with_pupils_added(pupils))

    def step(self):
        by_mode = {
            Mode.MAKE: [
                *(self.add, self.option) * 2,
                self.pick_word,
                self.button,
                self.turn_pages,
                self.design,
                self.edit_by_hand,
            ],
            Mode.PLAY: [self.drag, self.find_word, self.button],
            Mode.SOLVE: [self.search, self.button],
            Mode.SCRABBLE: [self.lay_tiles],
        }
        anywhere = [self.shortcut, self.shortcut, self.cancel, self.wait]
        gestures = (
            [self.export] if self.random.random() < 0.008 else by_mode[self.window.mode] + anywhere
        )
        gesture, before = self.random.choice(gestures), self.window.work.value
        gesture()
        if gesture in (self.add, self.edit_by_hand, self.find_word):
            assert others_words(self.window.work.value) == others_words(before)
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()

    def check(self):
        window, document = self.window, self.app.document
        puzzle, recipe = document.puzzle, document.recipe
        if puzzle:
            wanted = recipe.entries if recipe.classic else choose_entries(recipe).entries
            if not recipe.draw:
                assert [p.word for p in puzzle.placements] == [entry.word for entry in wanted]
            assert puzzle.seed == recipe.seed
            assert with_true_key(document) == document
        else:
            assert window.maker.job.is_busy or window.maker.refusal or not recipe.entries
        if window.mode is Mode.MAKE:
            assert window.make.words.model.entries == recipe.entries
        if window.mode is not Mode.SCRABBLE and not window.maker.job.is_busy:
            workspace = window.stack.currentWidget()
            view = workspace.search.grid if window.mode is Mode.PLAY else workspace.grid
            shown = (
                None if window.mode is Mode.PLAY and not view.isVisible() else view.grid_model.grid
            )
            assert shown == (puzzle and puzzle.grid), f"{window.mode} shows another grid"
        if self.random.random() < 0.02:
            saved = dumps(window.work.value)
            assert loads(saved) == window.work.value and b"Zebedee" not in saved

    def turn_pages(self):
        strip, count = self.window.book.strip, len(self.window.work.value.documents)
        if count == 1:
            if self.random.random() < 0.3:
                self.app.press("Ctrl+Shift+N")
        elif self.random.random() < 0.2:
            self.app.choose(strip.scope, strip.scope.itemText(self.random.randrange(2)))
        else:
            self.app.click_item(strip.pages, self.random.randrange(count))
            if keys := self.random.choice(["", "", "Ctrl+D", "Del", "Del", "Ctrl+Up"]):
                self.app.press(keys)

    def design(self):
        make, roll = self.window.make, self.random.random()
        if roll < 0.3 and self.app.words and not make.words.table.isColumnHidden(PICTURE):
            with self.app.dialog(PictureDialog, self.choose_picture):
                self.app.click_item(make.words.table, 0, PICTURE)
            return
        make.side.show_tab(Tab.DESIGN)
        panel = make.side.design
        if roll < 0.6:
            self.app.click(self.random.choice(list(panel.pictures.buttons.values())))
        else:
            theme = self.random.choice(list(themes()))
            self.app.click_item(panel.gallery, panel.gallery.index_of(theme).row())
        make.side.show_tab(Tab.PUZZLE)

    def choose_picture(self, dialog):
        if self.random.random() < 0.5:
            self.app.type(dialog.search, "owl\n")
        else:
            dialog.reject()

    def edit_by_hand(self):
        make, puzzle = self.window.make, self.app.document.puzzle
        self.app.click(make.stage.views.buttons[self.random.choice([*View, View.GRID])])
        if puzzle and make.grid.isVisible():
            anywhere = self.random.choice([cell for cell, _ in puzzle.grid.letters()])
            if self.random.random() < 0.6:
                span = self.random.choice(puzzle.placements).span
                self.app.drag(make.grid, self.random.choice(span.positions), anywhere)
            else:
                self.app.click_cell(make.grid, anywhere)
                self.app.type(make.grid, self.random.choice("actx"))

    def shortcut(self):
        common = [
            "Ctrl+Z",
            "Ctrl+Z",
            "Ctrl+Y",
            "Ctrl+1",
            "Ctrl+1",
            "Ctrl+2",
            "Ctrl+3",
            "Ctrl+4",
            "F5",
        ]
        self.app.press(self.random.choice(common * 4 + ["Ctrl+N", "F11"]))

    def add(self):
        words = self.random.sample(WORDS, self.random.randint(1, 3))
        self.window.make.words.box.setFocus()
        # Some of these lists are odd enough to be shown for review.
        reviewer = QTimer(interval=20)
        reviewer.timeout.connect(accept_any_dialog)
        reviewer.start()
        self.app.paste("\n".join(words))
        reviewer.stop()

    def option(self):
        options = self.window.make.options
        combo = self.random.choice(
            [options.level, options.sizing, options.crossings, options.language]
        )
        roll = self.random.random()
        if roll < 0.4:
            self.app.choose(combo, combo.itemText(self.random.randrange(combo.count())))
        elif roll < 0.5:
            self.app.choose(options.shape, self.random.choice(["Rectangle", "Heart"]))
        elif roll < 0.8:
            spin = self.random.choice([options.rows, options.columns, options.draw])
            spin.setValue(self.random.randint(0, 16))
        else:
            field = self.random.choice(
                [options.message, options.seed, self.window.make.words.title]
            )
            self.app.retype(field, str(self.random.randrange(1000)))

    def pick_word(self):
        if self.app.words:
            self.app.click_item(
                self.window.make.words.table, self.random.randrange(len(self.app.words))
            )

    def button(self):
        make, play, solve = self.window.make, self.window.play, self.window.solve
        buttons = [
            *(
                make.shuffle_button,
                make.answers_box,
                make.options.more_button,
                make.options.classic,
            ),
            *(make.words.pin_button, make.words.bonus_button, make.words.remove_button),
            *(make.words.clear_button, *make.banner.buttons),
            *(button for note in make.words.table.notes.values() for button in note.buttons),
            *(play.search.hint_button, play.search.undo_button, play.search.restart_button),
            *(play.slides.next_button, play.slides.back_button, play.bar.again_button),
            *(solve.solve_button, solve.discover_button),
        ]
        if usable := [button for button in buttons if button.isVisible() and button.isEnabled()]:
            self.app.click(self.random.choice(usable))

    def drag(self):
        if self.window.play.game and (grid := self.window.play.search.model.grid):
            ends = [
                (self.random.randrange(grid.rows), self.random.randrange(grid.columns))
                for _ in "ab"
            ]
            self.app.drag(self.window.play.search.grid, *ends)

    def find_word(self):
        if puzzle := self.app.document.puzzle:
            span = self.random.choice(puzzle.placements).span
            self.app.drag(self.window.play.search.grid, span.end, span.start)

    def search(self):
        self.app.retype(self.window.solve.find_box, self.random.choice(["a", "cat", "?", "rain"]))

    def lay_tiles(self):
        board = self.window.workspace.board
        self.app.click_cell(board, (self.random.randrange(5, 10), self.random.randrange(5, 10)))
        self.app.type(board, self.random.choice(["at\n", "q", "?z", " ", "eat\n"]))

    def cancel(self):
        if self.random.random() < 0.3:
            self.window.make.busy_bar.cancel_button.click()

    def wait(self):
        self.app.qtbot.wait(self.random.choice([1, 5, 15]))

    def export(self):
        def save_or_leave(dialog):
            for button in dialog.order_form.class_buttons.values():
                if button.isVisible() and self.random.random() < 0.5:
                    self.app.click(button)
            if self.random.random() < 0.6:
                self.app.click(dialog.save_button)
                self.app.until(lambda: not dialog.job.is_busy)
            dialog.reject()

        if self.window.mode is not Mode.SCRABBLE and self.app.document.puzzle:
            self.app.name_file(self.folder / "monkey.pdf")
            with self.app.dialog(ExportDialog, save_or_leave):
                self.app.press("Ctrl+P")
