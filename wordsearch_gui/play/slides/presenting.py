"""Play for any sheet with no grid. Each click shows the next face of its slides."""

import random
from dataclasses import dataclass

from PySide6.QtCore import Qt

from wordsearch_engine.handouts.slides import Deck, Face, First, Purpose, Slide, deck_for
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.blocks import Picture
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.translation import tr
from wordsearch_gui.play.bar import MenuButton
from wordsearch_gui.play.game import Ending, Game, class_font
from wordsearch_gui.play.slides.slide_view import SlideView
from wordsearch_gui.play.words_to_find import UNMARKED, WordsToFind
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.widgets.controls import Note, button
from wordsearch_gui.widgets.result_list import Result

_OPENING = -1


@dataclass
class _Place:
    """How far the class has come with one sheet."""

    order: list[str]
    slide: int = _OPENING
    """One past the last is the end."""
    face: int = 0


class SlidesPlay(Game):
    def __init__(self, session: PuzzleSession) -> None:
        super().__init__()
        self._session = session
        self._sheet: Sheet | None = None
        self._first = First.WORD
        self._deck = Deck(Purpose.QUESTIONS, ())
        self._slides: dict[str, Slide] = {}
        self._place = _Place([])
        self._places: dict[tuple[object, ...], _Place] = {}
        self.first_focus = self.view = SlideView()
        self.heading, self.words = Note(), WordsToFind(tr("Words so far"))
        self.words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.words.setSelectionMode(WordsToFind.SelectionMode.NoSelection)
        self.back_button = button(tr("Back"), "", lambda: self._step(-1), "chevron-left")
        self.next_button = button("", "", self._go_on, "chevron-right")
        self.bingo_button = button(tr("Bingo!"), tr("Cheer the winner"), self._cheer, "star")
        self.shuffle_button = button(
            tr("Shuffle"), tr("Mix the words that are still to come"), self._shuffle, "shuffle"
        )
        self.restart_button = button(tr("&Restart"), "", self.restart, "rotate-ccw")
        self.first_button = MenuButton("", {})
        self.board_column.addWidget(self.view)
        self.side_column.addWidget(self.heading)
        self.side_column.addWidget(self.words, 1)
        moves = self.back_button, self.next_button, self.bingo_button
        for control in (*moves, self.first_button, self.shuffle_button, self.restart_button):
            self.control_row.addWidget(control)
        self.view.stepped.connect(self._step)
        self.first_button.chosen.connect(self._choose_first)

    def set_text_size(self, pixels: int) -> None:
        self.heading.setFont(class_font(0.85 * pixels, bold=True))
        self.words.set_largest_text(round(1.3 * pixels))

    def forget(self) -> None:
        self._places, self._sheet = {}, None

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet is not self._sheet:
            self._sheet, self._deck = sheet, deck_for(sheet, self._session.value, self._first)
            self._slides = {slide.answer: slide for slide in self._deck.slides}
        key = (self._session.work.value.current, sheet.name, *self._slides)
        self._place = self._places.setdefault(key, _Place(list(self._slides)))
        is_over = self._place.slide == len(self._slides)
        self.ending = Ending(tr("Well done, everyone!")) if is_over else None
        self._show_slide(sheet)
        self._show_words(sheet)
        self._show_controls()

    @property
    def _slide(self) -> Slide | None:
        place = self._place
        is_on_show = 0 <= place.slide < len(place.order)
        return self._slides[place.order[place.slide]] if is_on_show else None

    @property
    def _is_told(self) -> bool:
        return self._slide is not None and self._place.face >= len(self._slide.faces) - 1

    @property
    def _is_test_going_on(self) -> bool:
        return self._deck.purpose is Purpose.TEST and self._place.slide == _OPENING

    @property
    def _is_last_call(self) -> bool:
        """Bingo ends when somebody wins, and not when the words run out."""
        is_last = self._place.slide == len(self._slides) - 1 and self._is_told
        return is_last and self._deck.purpose is Purpose.CALLS

    def _show_slide(self, sheet: Sheet) -> None:
        if slide := self._slide:
            count = {"number": self._place.slide + 1, "total": len(self._slides)}
            face = slide.faces[-1 if self._is_told else self._place.face]
            self.view.show_face(tr("{number} of {total}", **count), face, slide.faces[-1])
        elif self.ending:
            self.view.show_face(sheet.name, Face(picture="⭐", word=self.ending.headline))
        else:
            is_cards = self._deck.purpose is Purpose.CARDS
            self.view.show_face(sheet.name, Face(sheet.name if is_cards else sheet.instruction))

    def _show_words(self, sheet: Sheet) -> None:
        place, bank = self._place, self._deck.bank
        told = [self._slides[word] for word in place.order[: max(place.slide + self._is_told, 0)]]
        names = {s.answer: f"{s.number}. " * bool(s.number) + s.faces[-1].word for s in told}
        latest = self.view.palette().highlight().color()
        marks = {told[-1].answer: latest} if told else {}
        pictures: dict[str, Picture | None] = {item.answer: item.picture for item in bank}
        if bank:
            heading = sheet.wording["word_bank"]
            rows = [Result(i.text, i.answer, (), UNMARKED, i.answer in names) for i in bank]
        else:
            heading = tr("Words so far")
            rows = [Result(name, w, (), marks.get(w, UNMARKED)) for w, name in names.items()]
        if self._deck.purpose is Purpose.CALLS:  # So that a card can be checked quickly.
            heading = tr("Called so far")
            rows.sort(key=lambda row: alphabetical_key(row.text, sheet.language))
        self.heading.say(heading)
        self.words.set_right_to_left(sheet.right_to_left)
        self.words.show_words(rows, pictures, self._advice())

    def _advice(self) -> str:
        if self._is_test_going_on:
            return tr("The words stay hidden until you choose Mark the test.")
        return tr("Click the card or press Space to go on. The left arrow goes back.")

    def _show_controls(self) -> None:
        deck, has_begun = self._deck, self._place.slide != _OPENING
        self.next_button.setText(tr("Mark the test") if self._is_test_going_on else tr("Next"))
        self.next_button.setEnabled(not self.ending and not self._is_last_call)
        self.back_button.setEnabled(has_begun)
        self.restart_button.setEnabled(has_begun or self._place.order != list(self._slides))
        self.bingo_button.setVisible(deck.purpose is Purpose.CALLS)
        self.shuffle_button.setVisible(deck.purpose in (Purpose.CALLS, Purpose.CARDS))
        labels = {
            First.WORD: tr("Word first"),
            First.CLUE: tr("Clue first"),
            First.PICTURE: tr("Picture first"),
        }
        first = self._first if self._first in deck.firsts else First.WORD
        self.first_button.offer({way: labels[way] for way in deck.firsts}, first)
        self.first_button.setText(labels[first])
        self.first_button.setVisible(len(deck.firsts) > 1)

    def _step(self, way: int) -> None:
        """A stray click or key must not begin to mark a test: only its button does."""
        if way < 0:
            self._go_back()
        elif not self._is_test_going_on:
            self._go_on()

    def _go_on(self) -> None:
        place = self._place
        if self._slide and not self._is_told:
            place.face += 1
        elif not self.ending and not self._is_last_call:
            place.slide, place.face = place.slide + 1, 0
        self.changed.emit()

    def _go_back(self) -> None:
        place = self._place
        if self._slide and (face := min(place.face, len(self._slide.faces) - 1)):
            place.face = face - 1
        elif place.slide != _OPENING:
            place.slide -= 1
            place.face = len(self._slide.faces) - 1 if self._slide else 0
        self.changed.emit()

    def _choose_first(self, first: First) -> None:
        """A word that has been told stays told."""
        self._place.face = len(First) if self._is_told else 0
        self._first, self._sheet = first, None
        self.changed.emit()

    def _shuffle(self) -> None:
        order, start = self._place.order, self._place.slide + 1
        order[start:] = random.sample(order[start:], len(order[start:]))
        self.changed.emit()

    def _cheer(self) -> None:
        self.cheered.emit(tr("Bingo!"))

    def restart(self) -> None:
        place = self._place
        place.order, place.slide, place.face = list(self._slides), _OPENING, 0
        self.changed.emit()
        self.restarted.emit()
