"""Every sheet that a work's order asks for."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wordsearch_engine.document.book import Book, Edition
from wordsearch_engine.document.document import Document, Made, Opened
from wordsearch_engine.document.levels import at_level, by_rule
from wordsearch_engine.document.order import DIFFERENTIATED_LEVELS, Order, Seat, rule_for
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import copy_seeds, make_puzzle, refusal_for_all
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_COPIES
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr

# No letter that a copier could turn into a digit.
_CODE_LETTERS = "ACEFHJKLMNPRTUVWXY"

Grids = dict[Recipe, Puzzle | InputError]


@dataclass(frozen=True)
class Worksheet:
    """A document that has its grid, and its place in a job."""

    document: Document
    number: int | None = None
    """Counts from 1 in a job of several sheets."""
    pupil: str = ""
    level: Level | None = None
    """Set in a differentiated set and for a pupil who has one. Only the key may name it."""
    in_booklet: bool = False
    dots: int = 0
    """Beside the code, to tell the three sheets of a differentiated set apart."""
    shares_grid: bool = False
    """With the other sheets of its level, so their key belongs to no one pupil."""
    has_key: bool = True
    """False where an earlier sheet's key serves for this one too."""
    work: Work | None = field(default=None, compare=False, repr=False)
    """The whole job that it is part of."""
    edition: Edition | None = None
    """Set on the pages of a book."""

    @property
    def puzzle(self) -> Puzzle:
        if self.document.puzzle is None:
            raise ValueError("a worksheet needs a finished grid")
        return self.document.puzzle

    @property
    def code(self) -> str:
        """Pairs a sheet with its key: the sheet's number, then a fingerprint of its grid."""
        fingerprint = zlib.crc32("\n".join(self.puzzle.grid.text_rows()).encode())
        rest, letter = divmod(fingerprint, len(_CODE_LETTERS))
        code = f"{_CODE_LETTERS[letter]}{rest % 1000:03}"
        return code if self.number is None or self.shares_grid else f"{self.number}-{code}"

    @property
    def shows_code(self) -> bool:
        """A book needs no codes, but a set made from its puzzles has no page numbers to go by."""
        work = self.work
        is_set_from_book = bool(work and work.book and work.order.sheets_per_puzzle > 1)
        return self.document.sheet.corner_code or is_set_from_book

    @property
    def key_pupil(self) -> str:
        """The name to print on its key."""
        return "" if self.shares_grid else self.pupil


class _Plan(NamedTuple):
    """A sheet before it has its grid."""

    recipe: Recipe
    level: Level | None
    pupil: str
    large_print: bool
    may_grow: bool
    """Its size is our guess and not the teacher's choice, so a refusal is no answer."""


def printed_documents(work: Work) -> tuple[Document, ...]:
    return (work.document,) if work.order.current_only else work.documents


def printed_book(work: Work) -> Book | None:
    """None unless the order is for the whole book, once."""
    order = work.order
    is_whole = order.sheets_per_puzzle == 1 and not (order.current_only or order.seats)
    return work.book if is_whole else None


def sheet_count(work: Work) -> int:
    return len(printed_documents(work)) * work.order.sheets_per_puzzle


def make_worksheets(
    work: Work,
    names: Sequence[str] = (),
    report: Report = unreported,
    known: Grids | None = None,
) -> list[Worksheet]:
    """`names` are the pupils', one for each of the order's seats; without seats, for each sheet.

    A grid that a document has, or that is in `known`, is not made again. New ones are added to it.
    """
    if names and not work.order.seats:
        seats = tuple(Seat(number) for number in range(len(names)))
        work = replace(work, order=replace(work.order, seats=seats))
    _check(work)
    known = {} if known is None else known
    if book := printed_book(work):
        return _book_worksheets(work, book, known, report)
    order, documents, count = work.order, printed_documents(work), sheet_count(work)
    worksheets: list[Worksheet] = []

    def still_working(step: int, steps: int) -> None:
        report(*((len(worksheets), count) if count > 1 else (step, steps)))

    for document in documents:
        plans = _plans(document, order, names)
        keyed: set[Level | None] = set()
        for plan in plans:
            try:
                made = _with_grid(document, plan, known, still_working)
            except InputError as refusal:
                if count == 1:
                    raise
                recipes = list(dict.fromkeys(each.recipe for each in plans))
                raise refusal_for_all(refusal, recipes, still_working) from refusal
            sheet = Worksheet(
                made,
                number=len(worksheets) + 1 if count > 1 else None,
                pupil=plan.pupil,
                level=plan.level,
                in_booklet=len(documents) > 1,
                dots=DIFFERENTIATED_LEVELS.index(plan.level) + 1 if order.differentiated else 0,
                shares_grid=order.same_grid,
                has_key=not (order.same_grid and plan.level in keyed),
                work=work,
            )
            worksheets.append(sheet)
            keyed.add(plan.level)
            report(len(worksheets), count)
    return worksheets


def _book_worksheets(work: Work, book: Book, known: Grids, report: Report) -> list[Worksheet]:
    from wordsearch_engine.document.book_grids import with_grids

    work, left_out = with_grids(work, report, known)
    edition = Edition(book, left_out)
    ready = [document for document in work.documents if document.puzzle]
    return [
        Worksheet(document, number, in_booklet=True, work=work, edition=edition)
        for number, document in enumerate(ready, 1)
    ]


def _check(work: Work) -> None:
    order, documents, count = work.order, printed_documents(work), sheet_count(work)
    if order.copies < 1 or not 1 <= count <= MAX_COPIES:
        message = tr(
            "A job holds from 1 to {limit} sheets, not {count}; ask for a number in that range.",
            limit=MAX_COPIES,
            count=count,
        )
        raise InputError("copy_count", message)
    differ = order.copies > 1 and not (order.seats or order.same_grid)
    if (differ or order.differentiated) and any(isinstance(d, Opened) for d in documents):
        message = tr(
            "An opened puzzle has one fixed grid; make a new puzzle from its words to get "
            "different grids."
        )
        raise InputError("fixed_grid", message)
    if order.differentiated and any(document.recipe.classic for document in documents):
        message = tr("The classic rules have no levels; turn them off to make a set of levels.")
        raise InputError("no_levels", message)


def _plans(document: Document, order: Order, names: Sequence[str]) -> list[_Plan]:
    seats = order.seats or tuple(Seat(number) for number in range(order.copies))
    pupils = list(zip(seats, names or [""] * len(seats), strict=True))
    turns = [0 if order.same_grid else seat.number % MAX_COPIES for seat in seats]
    seeds = copy_seeds(document.recipe.seed, max(turns) + 1)
    recipes: dict[Level | None, Recipe] = {None: document.recipe}
    guessed: set[Level | None] = set()
    if order.differentiated:
        recipes = {level: at_level(document.recipe, level) for level in DIFFERENTIATED_LEVELS}
    elif document.uses_classroom_rules:
        for level in {seat.level for seat in seats if seat.level}:
            rule = rule_for(level, order.rules)
            recipes[level] = by_rule(document.recipe, rule)
            if rule.size == "smaller":
                guessed.add(level)
    plans = []
    for set_level in DIFFERENTIATED_LEVELS if order.differentiated else (None,):
        for (seat, name), turn in zip(pupils, turns, strict=True):
            own = set_level or (seat.level if seat.level in recipes else None)
            recipe = replace(recipes[own], seed=seeds[turn])
            plans.append(_Plan(recipe, own, name, seat.large_print, own in guessed))
    return plans


def _with_grid(document: Document, plan: _Plan, known: Grids, report: Report) -> Document:
    if plan.large_print:
        document = replace(document, sheet=replace(document.sheet, large_print=True))
    recipe = plan.recipe
    if _has_grid(document, recipe):
        return document
    try:
        outcome = known.get(recipe) or known.setdefault(recipe, make_puzzle(recipe, report=report))
    except InputError as refusal:
        outcome = refusal
    if isinstance(outcome, Puzzle):
        return Made(recipe, outcome, sheet=document.sheet)
    if not plan.may_grow:
        raise outcome
    roomier = plan._replace(recipe=replace(recipe, size="auto"), may_grow=False)
    return _with_grid(document, roomier, known, report)


def _has_grid(document: Document, recipe: Recipe) -> bool:
    is_its_own = isinstance(document, Opened) or recipe == document.recipe
    return document.puzzle is not None and is_its_own
