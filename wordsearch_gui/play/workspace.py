"""Solving the open puzzle by hand, at a desk or on a projector."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QHideEvent, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.activities.clues import clue_texts
from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS, Pictures, WordBank
from wordsearch_engine.generator.entries import word_speller
from wordsearch_engine.library.pictures import Picture, pictures_of
from wordsearch_engine.model.grid import Position, Span
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.translation import tr
from wordsearch_engine.play import HintStep, Progress, with_found, with_hint, word_along
from wordsearch_gui.play.play_grid import PlayGrid
from wordsearch_gui.play.squares.playing import SquaresPlay
from wordsearch_gui.play.words_to_find import WordsToFind
from wordsearch_gui.render.fonts import page_font
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.banner import Banner, Message, Remedy
from wordsearch_gui.widgets.capsules import Capsule
from wordsearch_gui.widgets.colours import capsule_colours, faded
from wordsearch_gui.widgets.compass import direction_sentence
from wordsearch_gui.widgets.controls import Note, button, row_of, rule
from wordsearch_gui.widgets.grid_model import CellLook, GridModel, Mark
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.paper import on_desk
from wordsearch_gui.widgets.result_list import Result
from wordsearch_gui.widgets.workspace import PuzzleWorkspace

_NOT_FOUND = QColor(Qt.GlobalColor.transparent)


class PlayWorkspace(PuzzleWorkspace):
    projector_requested = Signal(bool)

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__(session)
        self._puzzle: Puzzle | None = None
        self._pictures: dict[str, Picture | None] = {}
        self._clues: dict[str, str] = {}
        self._seconds = 0
        self._is_projected = False
        self.model = GridModel(self)
        self.grid = PlayGrid(self.model)
        self.grid.empty_text = tr("There is no puzzle yet. Make one, or open one.")
        self.finish = Banner()
        self.title = Note()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Words found"))
        self.words = WordsToFind()
        self.status = Note()
        self.hint_button = button(
            tr("&Hint"), tr("First letter, direction, word (?)"), self.hint, "lightbulb"
        )
        self.undo_button = button(
            tr("Undo"), tr("Take back the last word found"), self._take_back, "undo-2"
        )
        self.restart_button = button(
            tr("&Restart"), tr("Clear every word found"), self.restart, "rotate-ccw"
        )
        self.timer_box = QCheckBox(tr("&Timer"))
        self.clock = QLabel()
        self.projector_button = QPushButton(icon("maximize"), "")
        self.squares = SquaresPlay(session, self._switch_projector)
        self._ticker = QTimer(self, interval=1000)
        self._arrange()
        session.changed.connect(self.refresh_if_seen)
        self.grid.run_chosen.connect(self._try_run)
        self.grid.typed.connect(self._follow_key)
        self.timer_box.toggled.connect(self._follow_timer)
        self._ticker.timeout.connect(self._tick)
        self.projector_button.clicked.connect(self._switch_projector)
        self.first_focus = self.grid
        self.set_projected(False)

    def _arrange(self) -> None:
        self._side = QWidget()
        right = QVBoxLayout(self._side)
        right.setContentsMargins(14, 12, 14, 12)
        for widget in (self.title, self.progress, self.words, self.status):
            right.addWidget(widget, widget is self.words)
        self.status.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        right.addLayout(row_of(self.hint_button, self.undo_button, self.restart_button))
        foot = row_of(self.timer_box, self.clock)
        foot.addStretch()
        foot.addWidget(self.projector_button)
        right.addLayout(foot)
        self._search = QWidget()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._search)
        self._pages.addWidget(self.squares)
        row = QHBoxLayout(self._search)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(on_desk(self.finish, self.grid), 5)
        row.addWidget(rule(upright=True))
        row.addWidget(self._side, 2)

    def set_projected(self, projected: bool) -> None:
        """On a projector, text must be readable from the back of the room."""
        self._is_projected = projected
        self.projector_button.setText(tr("Leave full screen") if projected else tr("Full screen"))
        size = max(18, self.screen().size().height() // 32) if projected else 17
        self.words.set_largest_text(size)
        self.squares.set_text_size(size, self.projector_button.text())
        for label, scale in ((self.title, 1.3), (self.finish.label, 1.1)):
            label.setFont(page_font(BUNDLED_FONTS[0], round(size * scale), True))
        plain = QFont()
        if projected:
            plain.setPixelSize(round(size * 0.7))
        for part in (self.status, self.progress, self.clock):
            part.setFont(plain)

    def _switch_projector(self) -> None:
        self.projector_requested.emit(not self._is_projected)
        self.first_focus.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_projected:
            self._switch_projector()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._ticker.stop()

    @property
    def _remaining(self) -> list[Entry]:
        document = self.session.value
        found = {placement.word for placement in document.progress.found}
        return [entry for entry in document.answers if not entry.bonus and entry.word not in found]

    def refresh(self) -> None:
        is_search = self.session.value.is_word_search
        self._pages.setCurrentWidget(self._search if is_search else self.squares)
        self.first_focus = self.grid if is_search else self.squares.grid
        if is_search:
            self._refresh_search()
        else:
            self._ticker.stop()
            self.squares.refresh()

    def _refresh_search(self) -> None:
        document = self.session.value
        puzzle, progress = document.puzzle, document.progress
        if puzzle is not self._puzzle:
            self._puzzle, self._seconds = puzzle, progress.seconds
        listed = sum(not entry.bonus for entry in document.answers)
        remaining = len(self._remaining)
        is_finished = bool(listed) and not remaining
        self.title.say(document.sheet.title)
        self.progress.setRange(0, max(listed, 1))
        self.progress.setValue(listed - remaining)
        self.progress.setFormat(
            tr("{done} of {total} found", done=listed - remaining, total=listed)
        )
        shades = capsule_colours(placement.span for placement in progress.found)
        colours = {p.word: shade for p, shade in zip(progress.found, shades, strict=True)}
        self._pictures, self._clues = self._pictures_by_word(), self._clues_by_word()
        no_words = tr("This puzzle has no word list yet.")
        self.words.show_words(self._list(colours), self._pictures, no_words)
        self.model.set_grid(puzzle.grid if puzzle else None, self._looks(is_finished))
        if puzzle and self.grid.cursor_position is None:
            self.grid.move_cursor(next(puzzle.grid.letters(), ((0, 0), ""))[0])
        self.grid.show_marks([Capsule(p.span, colours[p.word], True) for p in progress.found])
        self.finish.show_message(self._congratulation() if is_finished else None)
        self.hint_button.setEnabled(bool(remaining))
        self.undo_button.setEnabled(bool(progress.found))
        self.restart_button.setEnabled(puzzle is not None)
        self.status.say(self._advice())
        self._follow_timer()

    def _list(self, colours: dict[str, QColor]) -> list[Result]:
        document = self.session.value
        return [
            Result(
                self._name(entry) if entry.word not in colours else entry.word,
                entry.word,
                colour=colours.get(entry.word, _NOT_FOUND),
                is_done=entry.word in colours,
            )
            for entry in document.answers
            if not entry.bonus or entry.word in colours
        ]

    def _pictures_by_word(self) -> dict[str, Picture | None]:
        document = self.session.value
        if document.sheet.pictures is Pictures.OFF:
            return {}
        entries = document.recipe.entries
        pictures = pictures_of(entries, document.recipe.language)
        by_word = {entry.word: picture for entry, picture in zip(entries, pictures, strict=True)}
        return by_word if any(pictures) else {}

    def _clues_by_word(self) -> dict[str, str]:
        document = self.session.value
        if document.sheet.bank is not WordBank.CLUES:
            return {}
        words = [entry.word for entry in document.answers]
        return dict(zip(words, clue_texts(document.answers, document), strict=True))

    def _is_only_pictured(self, entry: Entry) -> bool:
        is_only = self.session.value.sheet.pictures is Pictures.ONLY
        return is_only and bool(self._pictures.get(entry.word))

    def _name(self, entry: Entry) -> str:
        if self._is_only_pictured(entry):
            return " ".join("_" for _ in word_speller(self.session.value.recipe)(entry.word))
        return self._clues.get(entry.word) or entry.word

    def _looks(self, is_finished: bool) -> dict[Position, CellLook]:
        document, accent = self.session.value, self.palette().highlight().color()
        looks = {
            position: CellLook(description=tr("Part of “{word}”", word=placement.word))
            for placement in document.progress.found
            for position in placement.span.positions
        }
        if is_finished and document.puzzle:
            shown = CellLook(faded(accent, 0.3), description=tr("Part of the hidden message"))
            looks |= dict.fromkeys(document.puzzle.message_cells, shown)
        if hint := document.progress.hint:
            start, second, *_ = *hint.placement.span.positions, None
            ring = CellLook(faded(accent, 0.25), mark=Mark.RING, description=tr("Hint"))
            looks[start] = ring
            if hint.step is HintStep.DIRECTION and second:
                looks[second] = replace(ring, mark=Mark.DASHED)
        return looks

    def _advice(self) -> str:
        document = self.session.value
        hint = document.progress.hint
        entry = hint and next((e for e in document.answers if e.word == hint.placement.word), None)
        if not hint or not entry:
            return tr(
                "Drag along a word, or click its first and last letters. "
                "With the keyboard, use the arrows and press Space at each end."
            )
        span = hint.placement.span
        place = {"word": self._name(entry), "row": span.row + 1, "column": span.column + 1}
        if self._is_only_pictured(entry):
            start = tr("The chosen picture's word starts in row {row}, column {column}.", **place)
        else:
            start = tr("“{word}” starts at the ring, in row {row}, column {column}.", **place)
        if hint.step is HintStep.FIRST_LETTER:
            return start
        return f"{start} {direction_sentence(span.direction)}"

    def _congratulation(self) -> Message:
        puzzle = self.session.value.puzzle
        parts = [tr("You found them all!")]
        if self.timer_box.isChecked():
            parts.append(tr("Time: {time}.", time=self._time))
        if puzzle and puzzle.message:
            parts.append(tr("The hidden message: {message}", message=puzzle.message))
        return Message(" ".join(parts), (Remedy(tr("Play again"), self.restart),), is_problem=False)

    def _move(self, progress: Progress, label: str) -> None:
        timed = replace(progress, seconds=self._seconds)
        self.session.edit(replace(self.session.value, progress=timed), label)

    def _try_run(self, run: Span) -> None:
        document = self.session.value
        if document.puzzle is None:
            return
        grid, progress = document.puzzle.grid, document.progress
        spelling = document.recipe.language, document.recipe.word_form
        unfound = [entry.word for entry in document.answers if not progress.has_found(entry.word)]
        if placement := word_along(grid, run, unfound, *spelling):
            self._move(with_found(progress, placement), tr("Find Word"))
            if any(entry.bonus and entry.word == placement.word for entry in document.answers):
                self.status.say(tr("“{word}” is a bonus word. Well spotted!", word=placement.word))
            else:
                self.status.say(tr("Found “{word}”.", word=placement.word))
        elif again := word_along(grid, run, [p.word for p in progress.found], *spelling):
            self.status.say(tr("You have already found “{word}”.", word=again.word))
        else:
            self.status.say(tr("{letters} is not on the list.", letters="".join(grid.read(run))))

    def _follow_key(self, row: int, column: int, text: str) -> None:
        if text == "?":
            self.hint()

    def hint(self) -> None:
        """For the word chosen in the list, or else the one already hinted at, or the first left."""
        document, left = self.session.value, [entry.word for entry in self._remaining]
        hinted = [document.progress.hint.placement.word] if document.progress.hint else []
        wanted = [*(result.word for result in self.words.selected), *hinted, *left]
        if document.puzzle and (word := next((w for w in wanted if w in left), None)):
            progress = with_hint(document.progress, document.puzzle, word)
            self._move(progress, tr("Hint"))
            shown = progress.hint.placement if progress.hint else progress.found[-1]
            self.grid.bring_into_view(shown.span.positions[:2])
            if progress.hint and document.sheet.pictures is Pictures.ONLY:
                self.words.point_to(word)

    def _take_back(self) -> None:
        progress = self.session.value.progress
        self._move(replace(progress, found=progress.found[:-1]), tr("Take Back Word"))

    def restart(self) -> None:
        self._seconds = 0
        self._move(Progress(), tr("Restart"))
        self._follow_timer()
        self.grid.setFocus()

    @property
    def _time(self) -> str:
        return f"{self._seconds // 60}:{self._seconds % 60:02}"

    def _follow_timer(self) -> None:
        is_timed = self.timer_box.isChecked()
        self.clock.setText(self._time if is_timed else "")
        if not (is_timed and self._remaining):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _tick(self) -> None:
        self._seconds += 1
        self._follow_timer()
