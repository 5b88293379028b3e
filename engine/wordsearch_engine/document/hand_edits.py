"""Editing a grid by hand. Each edit gives a new document whose key is true, or is refused."""

from collections import defaultdict
from dataclasses import replace

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.edits import with_grid_reworked
from wordsearch_engine.generator.entries import choose_entries, speller, word_speller
from wordsearch_engine.generator.notices import marked_span
from wordsearch_engine.generator.reworking import Reworking
from wordsearch_engine.generator.rules import crossings_of
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction, Position, Span
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.recipe import Crossings, Recipe
from wordsearch_engine.model.translation import tr


def is_editable(document: Document) -> bool:
    return document.uses_classroom_rules and document.is_word_search and bool(document.puzzle)


def _puzzle_of(document: Document) -> Puzzle:
    if document.puzzle is None or not is_editable(document):
        raise InputError("not_editable", tr("This grid cannot be edited by hand."))
    return document.puzzle


class Lifted:
    """A word that has been picked up, and what it would meet wherever it were put down."""

    def __init__(self, document: Document, word: str) -> None:
        recipe, puzzle = document.recipe, _puzzle_of(document)
        self.word = word
        self.letters = word_speller(recipe)(word)
        self.home = next((p.span for p in puzzle.placements if p.word == word), None)
        if self.home is None:
            _check_can_be_hidden(recipe, word)
        self._grid = puzzle.grid
        self._may_cross = crossings_of(recipe) is not Crossings.OFF
        self._pinned = {entry.word for entry in recipe.entries if entry.pin}
        self._others = {p.word: p.span for p in puzzle.placements if p.word != word}
        self._owners: defaultdict[Position, list[str]] = defaultdict(list)
        for other, span in self._others.items():
            for position in span.positions:
                self._owners[position].append(other)

    def span_at(self, start: Position, direction: Direction) -> Span:
        return Span(*start, direction, len(self.letters))

    def in_the_way(self, span: Span) -> list[str]:
        """The words whose letters differ from its own there, or that it would hide in or hide."""
        shared: dict[str, int] = {}
        clashing = set()
        for position, letter in zip(span.positions, self.letters, strict=True):
            for other in self._owners.get(position, ()):
                shared[other] = shared.get(other, 0) + 1
                if not self._may_cross or self._grid.at(position) != letter:
                    clashing.add(other)
        return [
            other
            for other, count in shared.items()
            if other in clashing or count in (span.length, self._others[other].length)
        ]

    def objection(self, span: Span) -> str:
        """Why the word cannot go there, or nothing if it can."""
        if not all(self._grid.read(span)):
            return tr("“{word}” would run off the grid there.", word=self.word)
        for other in self.in_the_way(span):
            if other in self._pinned:
                return tr("“{word}” is pinned there; move or unpin it first.", word=other)
        return ""

    def free_starts(self, direction: Direction) -> list[Position]:
        """Where it can start without moving any other word."""
        starts = []
        for position, _ in self._grid.letters():
            span = self.span_at(position, direction)
            if self._grid.at(span.end) and all(self._grid.read(span)) and not self.in_the_way(span):
                starts.append(position)
        return starts


def _check_can_be_hidden(recipe: Recipe, word: str) -> None:
    chosen = choose_entries(replace(recipe, draw=None))
    if all(entry.word != word for entry in chosen.entries):
        reasons = [notice.message for notice in chosen.notices if notice.word == word]
        absent = tr("“{word}” is not in the list.", word=word)
        raise InputError("invalid_word", reasons[0] if reasons else absent, word)


def with_word_moved(
    document: Document, word: str, span: Span, *, patient: bool = True, report: Report = unreported
) -> Document | None:
    """The word pinned there, and the words in its way moved. Others move only if they must.

    None if there is no quick answer and the caller is not `patient`.
    """
    lifted, recipe = Lifted(document, word), document.recipe
    if objection := lifted.objection(span):
        raise InputError("cannot_move", objection, word)
    entries = tuple(replace(e, pin=span) if e.word == word else e for e in recipe.entries)
    recipe = replace(recipe, entries=entries)
    is_listed = any(entry.word == word and not entry.bonus for entry in entries)
    if recipe.draw is not None and lifted.home is None and is_listed:
        recipe = replace(recipe, draw=recipe.draw + 1)
    reworking = Reworking(recipe, _puzzle_of(document), report)
    puzzle = reworking.in_place()
    if puzzle is None and not patient:
        return None
    puzzle = puzzle or reworking.moving_a_few() or reworking.moving_any()
    if puzzle is None:
        message = tr(
            "With “{word}” there, no room was found for the rest; try another place, unpin a word, "
            "or use a larger grid.",
            word=word,
        )
        raise InputError("cannot_move", message, word)
    return with_grid_reworked(document, recipe, puzzle)


def with_letter_typed(document: Document, position: Position, text: str) -> Document:
    """Another letter in place of a filler letter."""
    puzzle, letters = _puzzle_of(document), speller(document.recipe)(text)
    if objection := _objection_to_typing(puzzle, position):
        raise InputError("not_filler", objection)
    if len(letters) != 1:
        raise InputError("not_a_letter", tr("A cell holds one letter or digit; type one."))
    typed = replace(
        puzzle,
        grid=puzzle.grid.with_cell(position, letters[0]),
        typed_cells=tuple(sorted({*puzzle.typed_cells, position})),
    )
    audited = Reworking(document.recipe, typed).in_place()
    if audited is None:
        raise InputError("not_editable", tr("This grid cannot be edited by hand."))
    return with_grid_reworked(document, document.recipe, audited)


def _objection_to_typing(puzzle: Puzzle, position: Position) -> str:
    if puzzle.grid.at(position) is None:
        return tr("That cell lies outside the shape.")
    if position in puzzle.message_cells:
        return tr("That letter is part of the hidden message; change it under Message.")
    for placed in puzzle.placements:
        if position in placed.span.positions:
            return tr("That letter is part of “{word}”; respell it in the list.", word=placed.word)
    return ""


def marked_faults(document: Document) -> dict[Span, Notice]:
    """The rude words and second copies that hand edits have made, worst first."""
    notices = document.puzzle.notices if document.puzzle else ()
    return {span: notice for notice in notices if (span := marked_span(notice))}


def with_fault_mended(document: Document, span: Span, report: Report = unreported) -> Document:
    puzzle = Reworking(document.recipe, _puzzle_of(document), report).mended(span)
    if puzzle is None:
        message = tr("No small change mends that; move a word, or reword the hidden message.")
        raise InputError("cannot_mend", message)
    return with_grid_reworked(document, document.recipe, puzzle)
