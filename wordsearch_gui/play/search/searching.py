"""Play for a word search. Its list is the handout's, so it tells no more than the page does."""

from dataclasses import replace

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QProgressBar

from wordsearch_engine.activities.words import shown_word
from wordsearch_engine.layout.blocks import Item, items_in
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.grid import Position, Span
from wordsearch_engine.model.puzzle import Placement
from wordsearch_engine.model.translation import tr
from wordsearch_engine.play import (
    HintStep,
    Progress,
    leads_on,
    with_found,
    with_hint,
    word_along,
)
from wordsearch_gui.play.clock import Clock
from wordsearch_gui.play.game import Ending, Game, class_font
from wordsearch_gui.play.search.grid import PlayGrid
from wordsearch_gui.play.words_to_find import UNMARKED, WordsToFind
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.capsules import Capsule
from wordsearch_gui.widgets.colours import capsule_colours, faded
from wordsearch_gui.widgets.compass import direction_sentence
from wordsearch_gui.widgets.controls import Note, button, row_of
from wordsearch_gui.widgets.grid_model import CellLook, GridModel, Mark
from wordsearch_gui.widgets.result_list import Result

_LINE = "_____"


class SearchPlay(Game):
    def __init__(self, session: PuzzleSession, clock: Clock) -> None:
        super().__init__()
        self._session, self._clock = session, clock
        self._asked: dict[str, Item] = {}
        self._given_away: set[Placement] = set()
        """By hints, so that no team has a point for them."""
        self.model = GridModel(self)
        self.first_focus = self.grid = PlayGrid(self.model)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Words found"))
        self.progress.setTextVisible(False)
        self.count, self.clue, self.status = QLabel(), Note(), Note()
        self.words = WordsToFind(tr("Words to find"))
        self.hint_button = button(
            tr("&Hint"), tr("First letter, direction, word (?)"), self.hint, "lightbulb"
        )
        self.undo_button = button(
            tr("Undo"), tr("Take back the last word found"), self._take_back, "undo-2"
        )
        self.restart_button = button(
            tr("&Restart"), tr("Clear every word found"), self.restart, "rotate-ccw"
        )
        self.board_column.addWidget(self.grid)
        self.side_column.addLayout(row_of(self.count, self.progress))
        self.side_column.addWidget(self.words, 1)
        self.side_column.addWidget(self.clue)
        self.side_column.addWidget(self.status)
        for control in (self.hint_button, self.undo_button, self.restart_button):
            self.control_row.addWidget(control)
        self.grid.run_chosen.connect(self._try_run)
        self.grid.run_tapped.connect(self._follow_taps)
        self.grid.run_left.connect(self._find)
        self.grid.typed.connect(self._follow_key)
        self.words.itemSelectionChanged.connect(self._enlarge_clue)

    def set_text_size(self, pixels: int) -> None:
        self.words.set_largest_text(round(1.4 * pixels))
        self.count.setFont(class_font(0.8 * pixels, bold=True))
        self.clue.setFont(class_font(1.1 * pixels, bold=True))
        self.status.setFont(class_font(max(0.7 * pixels, 13)))
        self.status.setMinimumHeight(2 * self.status.fontMetrics().lineSpacing())

    @property
    def _unfound(self) -> list[str]:
        document = self._session.value
        return [e.word for e in document.answers if not document.progress.has_found(e.word)]

    @property
    def _remaining(self) -> list[str]:
        """In the list's order, and without the bonus words."""
        bonuses = {entry.word for entry in self._session.value.answers if entry.bonus}
        left = [word for word in self._unfound if word not in bonuses]
        return [word for word in self._asked if word in left] or left

    def show_sheet(self, sheet: Sheet) -> None:
        puzzle, found = self._session.value.puzzle, self._session.value.progress.found
        assert puzzle
        self._asked = {item.answer: item for item in items_in(sheet.body)}
        total = len(sheet.listed)
        done = total - len(self._remaining)
        self.aspect = puzzle.grid.columns / puzzle.grid.rows
        self.earned = {placement.word for placement in found if placement not in self._given_away}
        self.ending = self._ending(puzzle.message) if total and done == total else None
        self.count.setText(tr("{done} of {total} found", done=done, total=total))
        self.progress.setRange(0, max(total, 1))
        self.progress.setValue(done)
        shades = capsule_colours(placement.span for placement in found)
        colours = {p.word: shade for p, shade in zip(found, shades, strict=True)}
        self.words.set_right_to_left(sheet.right_to_left)
        self.words.show_words(
            self._list(colours),
            {word: item.picture for word, item in self._asked.items()},
            sheet.instruction if total else tr("This puzzle has no word list yet."),
        )
        self._enlarge_clue()
        self.model.set_grid(puzzle.grid, self._looks())
        if self.grid.cursor_position is None:
            self.grid.move_cursor(next(puzzle.grid.letters(), ((0, 0), ""))[0])
        self.grid.show_marks([Capsule(p.span, colours[p.word], True) for p in found])
        self.hint_button.setEnabled(done < total)
        self.undo_button.setEnabled(bool(found))
        self.status.say("" if self.ending else self._advice(sheet))

    def _ending(self, message: str) -> Ending:
        detail = tr("The hidden message: {message}", message=message) if message else ""
        return Ending(tr("You found them all!"), detail)

    def _list(self, colours: dict[str, QColor]) -> list[Result]:
        rows = []
        for word in dict.fromkeys([*self._asked, *colours]):
            item = self._asked.get(word, Item(""))
            text = shown_word(word) if word in colours else self._prompt(item)
            label = f"{item.number}. " * bool(item.number) + text
            rows.append(Result(label, word, (), colours.get(word, UNMARKED), word in colours))
        return rows

    def _prompt(self, item: Item) -> str:
        if not item.blanks:
            return item.text or _LINE
        if item.number and item.text:
            return f"{item.text} ({', '.join(map(str, item.blanks))})"
        return item.text + "  ".join("\u00a0_" * count for count in item.blanks)

    def _enlarge_clue(self) -> None:
        """Twenty clues fit only in type that the back row cannot read."""
        rows = [row for row in self.words.selected if not row.is_done]
        is_clue = rows and self._asked.get(rows[0].word, Item("")).number
        self.clue.say(rows[0].text if is_clue else "")

    def _looks(self) -> dict[Position, CellLook]:
        document, accent = self._session.value, self.grid.palette().highlight().color()
        looks = {
            position: CellLook(description=tr("Part of “{word}”", word=placement.word))
            for placement in document.progress.found
            for position in placement.span.positions
        }
        if self.ending and document.puzzle:
            shown = CellLook(faded(accent, 0.3), description=tr("Part of the hidden message"))
            looks |= dict.fromkeys(document.puzzle.message_cells, shown)
        if hint := document.progress.hint:
            start, second, *_ = *hint.placement.span.positions, None
            ring = CellLook(faded(accent, 0.25), mark=Mark.RING, description=tr("Hint"))
            looks[start] = ring
            if hint.step is HintStep.DIRECTION and second:
                looks[second] = replace(ring, mark=Mark.DASHED)
        return looks

    def _advice(self, sheet: Sheet) -> str:
        hint = self._session.value.progress.hint
        if not hint:
            how = tr("Drag along a word, or tap its letters.")
            return f"{sheet.screen_instruction} {how}".strip() if self._asked else how
        span, item = hint.placement.span, self._asked.get(hint.placement.word, Item(""))
        place = {"row": span.row + 1, "column": span.column + 1}
        if item.number:
            start = tr(
                "Number {number} starts at the ring, in row {row}, column {column}.",
                number=item.number,
                **place,
            )
        elif item.text:
            start = tr(
                "“{word}” starts at the ring, in row {row}, column {column}.",
                word=self._prompt(item),
                **place,
            )
        elif item.picture:
            start = tr("The chosen picture's word starts in row {row}, column {column}.", **place)
        else:
            start = tr("A word starts at the ring, in row {row}, column {column}.", **place)
        if hint.step is HintStep.FIRST_LETTER:
            return start
        return f"{start} {direction_sentence(span.direction)}"

    def _move(self, progress: Progress, label: str) -> None:
        timed = replace(progress, seconds=self._clock.seconds)
        self._session.edit(replace(self._session.value, progress=timed), label)

    def _along(self, run: Span, words: list[str]) -> Placement | None:
        recipe, grid = self._session.value.recipe, self.model.grid
        return word_along(grid, run, words, recipe.language, recipe.word_form) if grid else None

    def _find(self, run: Span) -> bool:
        document, placement = self._session.value, self._along(run, self._unfound)
        if placement is None:
            return False
        self._given_away.discard(placement)
        self._move(with_found(document.progress, placement), tr("Find Word"))
        word = shown_word(placement.word)
        if any(entry.bonus and entry.word == placement.word for entry in document.answers):
            self.status.say(tr("“{word}” is a bonus word. Well spotted!", word=word))
        elif not self.ending:
            self.status.say(tr("Found “{word}”.", word=word))
        return True

    def _try_run(self, run: Span) -> None:
        if self._find(run) or run.length == 1 or self.model.grid is None:
            return
        if again := self._along(run, [p.word for p in self._session.value.progress.found]):
            self.status.say(tr("You have already found “{word}”.", word=again.word))
        else:
            letters = "".join(self.model.grid.read(run))
            self.status.say(tr("{letters} is not on the list.", letters=letters))

    def _follow_taps(self, run: Span) -> None:
        """A word is found at its last letter, unless a longer one goes on from there."""
        recipe, grid = self._session.value.recipe, self.model.grid
        assert grid
        if not self._along(run, self._unfound):
            self.status.say("".join(grid.read(run)) + "…")
        elif leads_on(grid, run, self._unfound, recipe.language, recipe.word_form):
            self.status.say(tr("Keep going, or tap the last letter again to stop there."))
        else:
            self._find(run)

    def _follow_key(self, row: int, column: int, text: str) -> None:
        if text == "?":
            self.hint()

    def hint(self) -> None:
        """For the word chosen in the list, or else the one already hinted at, or the first left."""
        document, left = self._session.value, self._remaining
        hinted = [document.progress.hint.placement.word] if document.progress.hint else []
        wanted = [*(result.word for result in self.words.selected), *hinted, *left]
        if document.puzzle and (word := next((w for w in wanted if w in left), None)):
            progress = with_hint(document.progress, document.puzzle, word)
            shown = progress.hint.placement if progress.hint else progress.found[-1]
            self._given_away.add(shown)
            self._move(progress, tr("Hint"))
            self.grid.bring_into_view(shown.span.positions[:2])
            if progress.hint and word in self._asked:
                self.words.point_to(word)

    def _take_back(self) -> None:
        progress = self._session.value.progress
        self._move(replace(progress, found=progress.found[:-1]), tr("Take Back Word"))

    def restart(self) -> None:
        self.restarted.emit()
        self._move(Progress(), tr("Restart"))
        self.grid.setFocus()
