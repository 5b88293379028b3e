"""Play for any sheet of squares. It reads the sheet's blocks, so it asks what the page asks."""

from dataclasses import replace

from wordsearch_engine.activities.squares import matching_for
from wordsearch_engine.crossword.solving import Attempt
from wordsearch_engine.generator.entries import speller, word_speller
from wordsearch_engine.layout.blocks import Body, Items, MessageBlanks, Slot, cells_in, items_in
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.text import Letters, fold_loosely
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.play import Progress
from wordsearch_gui.play.game import Ending, Game, class_font
from wordsearch_gui.play.squares.clues import ClueBar, ClueList
from wordsearch_gui.play.squares.grid import SquaresGrid, is_down
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.colours import faded, problem_colour
from wordsearch_gui.widgets.controls import Note, button, rule
from wordsearch_gui.widgets.grid_model import CellLook, GridModel, Mark


class SquaresPlay(Game):
    def __init__(self, session: PuzzleSession) -> None:
        super().__init__()
        self._session = session
        self._sheet: Sheet | None = None
        self._body: Body = ()
        self._marked: dict[Position, str] = {}
        """The letters that Check found wrong. Each mark goes when its letter does."""
        self.model = GridModel(self)
        self.first_focus = self.grid = SquaresGrid(self.model)
        self.clue, self.clues, self.status = ClueBar(), ClueList(), Note()
        self.check_button = button(
            tr("&Check"), tr("Mark the wrong letters"), self.check, "list-checks"
        )
        self.letter_button = button(
            tr("Reveal &letter"), tr("Show this square's letter (?)"), self.reveal_letter
        )
        self.word_button = button(tr("Reveal &word"), tr("Show this word"), self.reveal_word)
        self.restart_button = button(
            tr("&Restart"), tr("Clear every square"), self.restart, "rotate-ccw"
        )
        self._arrange()
        self.grid.slot_changed.connect(self._show_clue)
        self.grid.typed.connect(self._type)
        self.grid.erased.connect(self._delete)
        self.grid.backspaced.connect(self._backspace)
        self.clues.chosen.connect(self._go_to_word)

    def _arrange(self) -> None:
        self.board_column.addWidget(self.grid)
        self.side_column.addWidget(self.clue)
        self.side_column.addWidget(rule())
        self.side_column.addWidget(self.clues, 1)
        self.side_column.addWidget(self.status)
        for each in (self.check_button, self.letter_button, self.word_button, self.restart_button):
            self.control_row.addWidget(each)

    def set_text_size(self, pixels: int) -> None:
        self.clue.set_text_size(pixels)
        self.clues.set_text_size(round(0.8 * pixels))
        self.status.setFont(class_font(max(0.65 * pixels, 13)))
        self.status.setMinimumHeight(2 * self.status.fontMetrics().lineSpacing())
        if self.board.isVisible():
            self.changed.emit()

    @property
    def _attempt(self) -> Attempt:
        document = self._session.value
        assert document.puzzle
        return Attempt(document.puzzle, document.progress, matching_for(document.recipe))

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet is not self._sheet:
            self._sheet, self._body, self._marked = sheet, sheet.body, {}
        cells = cells_in(self._body)
        assert cells
        self.aspect = cells.grid.columns / cells.grid.rows
        self.clues.show_lists([block for block in self._body if isinstance(block, Items)])
        self._show_attempt(self._attempt)
        self.grid.show_slots(_in_tab_order(cells.slots))
        self._show_clue()

    def _show_attempt(self, attempt: Attempt) -> None:
        grid, letters = attempt.puzzle.grid, attempt.letters
        self._marked = {at: x for at, x in self._marked.items() if letters.get(at) == x}
        cells = ([letters.get((r, c)) for c in range(grid.columns)] for r in range(grid.rows))
        self.model.set_grid(Grid.from_cells(cells), self._looks(attempt))
        self.clues.strike_out(self._done(attempt))
        self.ending = self._ending(attempt) if attempt.is_solved else None
        self.earned = {
            placed.word
            for placed in attempt.puzzle.placements
            if attempt.has_filled(placed.span)
            and attempt.wrong.isdisjoint(placed.span.positions)
            and not attempt.fixed.issuperset(placed.span.positions)
        }
        self.status.say(self._advice(attempt))

    def _looks(self, attempt: Attempt) -> dict[Position, CellLook]:
        palette = self.grid.palette()
        accent = palette.highlight().color()
        given = CellLook(ink=accent, description=tr("Given"))
        revealed = CellLook(ink=accent, description=tr("Revealed"))
        wrong = CellLook(ink=problem_colour(palette), mark=Mark.WAVY, description=tr("Wrong"))
        looks = (
            dict.fromkeys(attempt.puzzle.given, given)
            | dict.fromkeys(attempt.progress.revealed, revealed)
            | dict.fromkeys(self._marked, wrong)
        )
        for square in attempt.puzzle.message_cells:
            plain = CellLook(description=tr("Part of the mystery word"))
            looks[square] = replace(
                looks.get(square, plain), fill=faded(palette.text().color(), 0.2)
            )
        return looks

    def _done(self, attempt: Attempt) -> set[str]:
        """Clues that have an answer, or listed words that are used, whether rightly or not."""
        filled = [placed for placed in attempt.puzzle.placements if attempt.has_filled(placed.span)]
        if any(item.number for item in items_in(self._body)):
            return {placed.word for placed in filled}
        used = {_loosely(tuple(attempt.letters[at] for at in p.span.positions)) for p in filled}
        spell = word_speller(self._session.value.recipe)
        return {word for word in attempt.puzzle.words if _loosely(spell(word)) in used}

    def _advice(self, attempt: Attempt) -> str:
        if attempt.is_full:
            return tr("Something is not right yet. Check marks it.") if attempt.wrong else ""
        keys = tr("Type a word, and press Tab for the next. Space turns a corner.")
        return " ".join([keys, *(b.prompt for b in self._body if isinstance(b, MessageBlanks))])

    def _ending(self, attempt: Attempt) -> Ending:
        word = attempt.puzzle.message
        return Ending(tr("You solved it!"), word and tr("The mystery word: {word}", word=word))

    def _show_clue(self) -> None:
        slot = self.grid.slot
        if slot is None:
            self.clue.show_clue("")
        elif slot.number:
            item = next(i for i in items_in(self._body) if i.number and i.answer == slot.word)
            parts = {"number": slot.number, "clue": item.text}
            if is_down(slot):
                self.clue.show_clue(tr("{number} Down   {clue}", **parts), item.picture)
            else:
                self.clue.show_clue(tr("{number} Across   {clue}", **parts), item.picture)
            self.clues.point_to(slot.word)
        else:
            self.clue.show_clue(
                trn("A word of {n} letter", "A word of {n} letters", slot.span.length)
            )
        self.grid.setAccessibleDescription(self.clue.label.text())

    def _go_to_word(self, word: str) -> None:
        self.grid.go_to(next(slot for slot in self.grid.slots if slot.word == word))
        self.grid.setFocus()

    def _move(self, progress: Progress, label: str, merge: str = "") -> None:
        self._session.edit(replace(self._session.value, progress=progress), label, merge)

    def _write(self, slot: Slot, progress: Progress, cursor: Position) -> None:
        """What is typed in one word is undone at once."""
        has_moved = cursor != self.grid.cursor_position
        self._move(progress, tr("Typing"), f"typing {slot.span}")
        self.grid.go_to(slot, cursor, mid_word=has_moved)

    def _type(self, row: int, column: int, text: str) -> None:
        if text == "?":
            self.reveal_letter()
        elif (slot := self.grid.slot) and (letters := speller(self._session.value.recipe)(text)):
            self._write(slot, *self._attempt.writing(letters, slot.span, (row, column)))

    def _delete(self, row: int, column: int) -> None:
        if slot := self.grid.slot:
            self._write(slot, self._attempt.with_letters({(row, column): ""}), (row, column))

    def _backspace(self) -> None:
        if (slot := self.grid.slot) and (square := self.grid.cursor_position):
            self._write(slot, *self._attempt.erasing(slot.span, square))

    def check(self) -> None:
        attempt = self._attempt
        self._marked = {square: attempt.letters[square] for square in attempt.wrong}
        self._show_attempt(attempt)
        if count := len(attempt.wrong):
            self.status.say(trn("{n} letter is wrong.", "{n} letters are wrong.", count))
        elif not attempt.is_full:
            self.status.say(tr("Nothing is wrong so far."))

    def reveal_letter(self) -> None:
        """Then moves on, so that asking again gives the next."""
        if (slot := self.grid.slot) and (square := self.grid.cursor_position):
            self._move(self._attempt.with_revealed([square]), tr("Reveal"))
            rest = slot.span.positions[slot.span.positions.index(square) :]
            self.grid.go_to(slot, rest[:2][-1])

    def reveal_word(self) -> None:
        if slot := self.grid.slot:
            self._move(self._attempt.with_revealed(slot.span.positions), tr("Reveal"))

    def restart(self) -> None:
        self.restarted.emit()
        self._move(Progress(), tr("Restart"))
        self._go_to_word(self.grid.slots[0].word)


def _in_tab_order(slots: tuple[Slot, ...]) -> list[Slot]:
    """A word fit's own order is that of its list, which is not to be given away."""
    return sorted(slots, key=lambda slot: (is_down(slot), slot.number or 0, slot.span.start))


def _loosely(letters: Letters) -> Letters:
    return tuple(map(fold_loosely, letters))
