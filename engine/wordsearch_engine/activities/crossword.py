"""A crossword: each word is the answer to its clue or picture."""

import re
from typing import NamedTuple

from wordsearch_engine.activities.activity import (
    AUTO,
    WORD_BANK,
    Activity,
    Content,
    Copies,
    Option,
    by_level,
    gives_help,
    has_word_bank,
)
from wordsearch_engine.activities.clues import clues_for, with_scrambles_explained
from wordsearch_engine.activities.spelling import spelling_of, telling_starts, with_hint
from wordsearch_engine.activities.squares import (
    ACCENTS,
    HEEDED,
    MYSTERY,
    content_around,
    first_squares,
    interlocked,
    puzzle_of,
    reads_leftwards,
    refusal_for_all,
    square_fields,
    with_given,
)
from wordsearch_engine.activities.words import entries_for, shown_word, word_bank
from wordsearch_engine.crossword.numbering import Answer, numbered
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.entries import speller
from wordsearch_engine.layout.blocks import Body, Item, Items, ListKind, Picture, Slot
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.grid import Position
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr

_GIVEN = Option(
    "given",
    tr("Letters given"),
    (
        by_level(),
        ("none", tr("None")),
        ("first", tr("First letters")),
        ("some", tr("Some letters")),
    ),
)
_GIVEN_BY_LEVEL = {Level.STARTER: "first", Level.EASY: "some"}
_SQUARES_TO_A_GIVEN_LETTER = 4
_BREAK = re.compile(r"([\s/]+|[-‐‑–—־]+)")


class Question(NamedTuple):
    answer: Answer
    clue: str
    """Empty where the picture is the clue."""
    picture: Picture | None
    length: str
    """Such as "5", "3,5" for a phrase, or "4-5" with a hyphen."""

    @property
    def text(self) -> str:
        """Beside a picture alone, the squares tell a plain length well enough."""
        return f"{self.clue}\u00a0({self.length})".strip() if self.clue or self.has_parts else ""

    @property
    def has_parts(self) -> bool:
        return not self.length.isdigit()


def _make(recipe: Recipe, report: Report) -> Puzzle:
    puzzle, choice = interlocked(recipe, report), _GIVEN.of(recipe)
    choice = _GIVEN_BY_LEVEL.get(recipe.level, "none") if choice == AUTO else choice
    if choice == "first":
        return with_given(puzzle, first_squares(puzzle))
    return with_given(puzzle, _some_squares(puzzle, recipe.seed)) if choice == "some" else puzzle


def _some_squares(puzzle: Puzzle, seed: int) -> set[Position]:
    """A few in each word, where no crossing would tell the letter and the mystery keeps its own."""
    chance, given = Chance(seed, "some letters"), set[Position]()
    runs = [placement.span.positions for placement in puzzle.placements]
    for run in runs:
        elsewhere = set(puzzle.message_cells).union(*(other for other in runs if other is not run))
        own = chance.shuffled(square for square in run if square not in elsewhere)
        given.update(own[: max(1, len(run) // _SQUARES_TO_A_GIVEN_LETTER)])
    return given


def _length(word: str, recipe: Recipe) -> str:
    spell, length, mark = speller(recipe), "", ""
    for index, part in enumerate(_BREAK.split(recipe.word_form.of(word))):
        if index % 2:
            mark = "," if mark == "," or not part.strip().strip("/") else "-"
        elif count := len(spell(part)):
            length, mark = f"{length}{mark if length else ''}{count}", ""
    return length


def questions_of(document: Document) -> list[Question]:
    """Those across and then those down. Two that read alike get a hint each."""
    recipe = document.recipe
    answers = numbered(puzzle_of(document).placements, reads_leftwards(recipe))
    clues = clues_for(entries_for((answer.word for answer in answers), document), document)
    clues = with_scrambles_explained(clues, document)
    spellings = [spelling_of(answer.word, recipe) for answer in answers]
    prompts = [
        clue.text and (clue.text.casefold(), answer.span.length)
        for clue, answer in zip(clues, answers, strict=True)
    ]
    starts, questions = telling_starts(prompts, spellings), []
    for answer, clue, spelling, start in zip(answers, clues, spellings, starts, strict=True):
        text = clue.text if clue.is_scramble else with_hint(clue.text, start, spelling.article)
        questions.append(Question(answer, text, clue.picture, _length(answer.word, recipe)))
    return questions


def _across_and_down(items: list[tuple[Answer, Item]], kind: ListKind, wording: Wording) -> Body:
    ways = {"clues_across": True, "clues_down": False}
    lists = (
        Items(wording[heading], tuple(i for a, i in items if a.is_across is across), kind)
        for heading, across in ways.items()
    )
    return tuple(each for each in lists if each.items)


def _content(document: Document, wording: Wording) -> Content:
    questions, recipe = questions_of(document), document.recipe
    answers = [question.answer for question in questions]
    clues = [
        (q.answer, Item(q.text, q.answer.number, picture=q.picture, answer=q.answer.word))
        for q in questions
    ]
    lists = _across_and_down(clues, ListKind.CLUES, wording)
    if has_word_bank(recipe, gives_help(recipe)):
        lists += (word_bank((answer.word for answer in answers), document, wording),)
    words = [(a, Item(shown_word(a.word), a.number, answer=a.word)) for a in answers]
    has_words = any(question.clue for question in questions)
    return content_around(
        lists,
        [Slot(answer.word, answer.span, answer.number) for answer in answers],
        document,
        wording,
        name=wording["crossword"],
        task=wording["crossword_task" if has_words else "crossword_pictures_task"],
        key_lists=_across_and_down(words, ListKind.ANSWERS, wording),
    )


def _fields(document: Document) -> dict[str, object]:
    asked = {
        q.answer.word: {"number": q.answer.number, "clue": q.clue, "length": q.length}
        for q in questions_of(document)
    }
    return square_fields(document, asked)


ACTIVITY = Activity(
    tr("Crossword"),
    tr("Solve each clue or picture, and write it in the squares."),
    _make,
    _content,
    _fields,
    (WORD_BANK, _GIVEN, MYSTERY, ACCENTS),
    copies=Copies.BY_PUPIL,
    heeds=HEEDED,
    shows_clues=lambda _document: True,
    refusal_for_all=refusal_for_all,
)
