"""Every sheet that a work's order asks for."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordsearch_engine.activities import activity_named, make_result
from wordsearch_engine.activities.activity import Copies
from wordsearch_engine.document.book import Book, Edition
from wordsearch_engine.document.document import Document, Made, Opened
from wordsearch_engine.document.order import Order, Seat, rule_for
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import copy_seeds
from wordsearch_engine.handouts.results import Outcome, with_all_made
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.limits import MAX_COPIES, MAX_JOB_SHEETS
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr

Known = dict[Recipe, Outcome]
_SEEDS_FOR_A_NEW_GRID = 6


class _Plan(NamedTuple):
    """A sheet before it is made."""

    recipe: Recipe
    level: Level | None
    seat: Seat
    may_grow: bool
    """Its size is our guess and not the teacher's choice, so a refusal is no answer."""
    shared_key: Hashable
    """Equal for the copies that one key serves, or None."""


def printed_lists(work: Work) -> list[tuple[Document, ...]]:
    """The sheets of each list that the order is for."""
    return [words.sheets for words in ([work.word_list] if work.order.current_only else work.lists)]


def printed_book(work: Work) -> Book | None:
    """None unless the order is for the whole book, once."""
    order = work.order
    is_whole = order.sheets_per_puzzle == 1 and not (order.current_only or order.seats)
    return work.book if is_whole else None


def sheet_count(work: Work) -> int:
    return sum(map(len, printed_lists(work))) * work.order.sheets_per_puzzle


def make_worksheets(
    work: Work,
    names: Sequence[str] = (),
    report: Report = unreported,
    known: Known | None = None,
) -> list[Worksheet]:
    """List by list, and within each pupil by pupil.

    `names` are the pupils', one for each of the order's seats; without seats, for each copy.
    What a document has, or is in `known`, is not made again. What is new is added to it.
    """
    if names and not work.order.seats:
        seats = tuple(Seat(number) for number in range(len(names)))
        work = replace(work, order=replace(work.order, seats=seats))
    _check(work)
    known = {} if known is None else known
    if book := printed_book(work):
        return _book_worksheets(work, book, known, report)
    return _Job(work, names, report, known).worksheets()


class _Job:
    def __init__(self, work: Work, names: Sequence[str], report: Report, known: Known) -> None:
        self._work, self._report, self._known = work, report, known
        self._names = names or [""] * work.order.sheets_per_puzzle
        self._lists, self._count = printed_lists(work), sheet_count(work)
        self._done: list[Worksheet] = []

    def worksheets(self) -> list[Worksheet]:
        for number, documents in enumerate(self._lists):
            self._add_list(documents, number * len(self._names))
        return self._done

    def _add_list(self, documents: Sequence[Document], first_bundle: int) -> None:
        plans = [_plans(document, self._work.order) for document in documents]
        keyed: set[Hashable] = set()
        grids: set[Grid] = set()
        for turn, name in enumerate(self._names):
            for place, document in enumerate(documents):
                plan = plans[place][turn]
                made, shares_key = self._made(document, plan, plans[place]), bool(plan.shared_key)
                if not (shares_key or self._work.order.seats):
                    made = self._unlike_earlier(made, plan, grids)
                sheet = Worksheet(
                    made,
                    number=len(self._done) + 1 if self._count > 1 else None,
                    pupil=name,
                    level=plan.level,
                    in_booklet=len(self._lists) > 1,
                    dots=plan.seat.dots,
                    shares_key=shares_key,
                    has_key=not (shares_key and (place, plan.shared_key) in keyed),
                    work=self._work,
                    bundle=first_bundle + turn,
                    in_pack=len(documents) > 1,
                    lacks_hand_edits=document.is_hand_made and not made.is_hand_made,
                )
                keyed.add((place, plan.shared_key))
                self._done.append(sheet)
                self._report(len(self._done), self._count)

    def _made(self, document: Document, plan: _Plan, fellows: Sequence[_Plan]) -> Document:
        try:
            return _made(document, plan, self._known, self._still_working)
        except InputError as refusal:
            if len(fellows) == 1:
                raise
            recipes = list(dict.fromkeys(each.recipe for each in fellows))
            for_all = activity_named(plan.recipe.activity).refusal_for_all
            raise for_all(refusal, recipes, self._still_working) from refusal

    def _unlike_earlier(self, made: Document, plan: _Plan, earlier: set[Grid]) -> Document:
        """Two seeds can give one crossword, and then the later copy takes another.

        A class's have turns instead: a pupil's grid must stay the same whoever else is in it.
        """
        if made.is_word_search or plan.recipe.draw is not None:
            return made
        for seed in copy_seeds(plan.recipe.seed, _SEEDS_FOR_A_NEW_GRID)[1:]:
            if plan.seat.number and made.puzzle and made.puzzle.grid in earlier:
                again = plan._replace(recipe=replace(plan.recipe, seed=seed))
                with suppress(InputError):
                    made = _made(made, again, self._known, self._still_working)
        if made.puzzle:
            earlier.add(made.puzzle.grid)
        return made

    def _still_working(self, step: int, steps: int) -> None:
        self._report(*((len(self._done), self._count) if self._count > 1 else (step, steps)))


def _book_worksheets(work: Work, book: Book, known: Known, report: Report) -> list[Worksheet]:
    work, left_out = with_all_made(work, report, known)
    first = Worksheet(work.document, in_booklet=True, work=work, edition=Edition(book, left_out))
    ready = [
        (document, bundle, len(words.sheets) > 1)
        for bundle, words in enumerate(work.lists)
        for document in words.sheets
        if document.result
    ]
    return [
        replace(first, document=document, number=number, bundle=bundle, in_pack=in_pack)
        for number, (document, bundle, in_pack) in enumerate(ready, 1)
    ]


def _check(work: Work) -> None:
    order, lists = work.order, printed_lists(work)
    documents = [document for sheets in lists for document in sheets]
    counts = (len(lists) * order.sheets_per_puzzle, MAX_COPIES), (sheet_count(work), MAX_JOB_SHEETS)
    for count, limit in counts:
        if order.copies < 1 or not 1 <= count <= limit:
            message = tr(
                "A job holds from 1 to {limit} sheets, not {count}; ask for a number in that "
                "range.",
                limit=limit,
                count=count,
            )
            raise InputError("copy_count", message)
    differ = order.copies > 1 and not (order.seats or order.same_grid)
    if (differ or order.is_three_levels) and any(isinstance(d, Opened) for d in documents):
        message = tr(
            "An opened puzzle has one fixed grid; make a new puzzle from its words to get "
            "different grids."
        )
        raise InputError("fixed_grid", message)
    if order.is_three_levels and any(document.recipe.classic for document in documents):
        message = tr("The classic rules have no levels; turn them off to make a set of levels.")
        raise InputError("no_levels", message)


def _plans(document: Document, order: Order) -> list[_Plan]:
    """One for each seat, or each copy."""
    activity, own = activity_named(document.recipe.activity), document.recipe
    seats = order.seats or tuple(Seat(number) for number in range(order.copies))
    levels = {seat.level for seat in seats if seat.level and document.uses_classroom_rules}
    rules = {level: rule_for(level, order.rules) for level in levels}
    recipes = {None: own} | {level: activity.at_level(own, rule) for level, rule in rules.items()}
    # Where the seed draws the words, it must be the same on all of a pupil's sheets.
    is_class = bool(order.seats) and not order.is_three_levels and own.draw is None
    is_by_level = order.same_grid or (is_class and activity.copies is Copies.BY_LEVEL)
    seeds = copy_seeds(own.seed, max(seat.number % MAX_COPIES for seat in seats) + 1)
    dealt: Counter[Hashable] = Counter()
    plans = []
    for seat in seats:
        level = seat.level if seat.level in levels else None
        recipe, shared_key = recipes[level], (level,) if is_by_level else None
        if activity.copies is Copies.DEALT:
            recipe, shared_key = replace(recipe, turn=own.turn + dealt[recipe.entries]), (None,)
            dealt[recipe.entries] += 1
        elif not is_by_level:
            recipe = replace(recipe, seed=seeds[seat.number % MAX_COPIES])
            if is_class and not document.is_word_search:  # Seeds alone can give one crossword.
                recipe = replace(recipe, turn=own.turn + seat.number)
        may_grow = level is not None and rules[level].size == "smaller"
        plans.append(_Plan(recipe, level, seat, may_grow, shared_key))
    return plans


def _made(document: Document, plan: _Plan, known: Known, report: Report) -> Document:
    if plan.seat.large_print:
        document = replace(document, sheet=replace(document.sheet, large_print=True))
    recipe = plan.recipe
    if document.result and (isinstance(document, Opened) or recipe == document.recipe):
        return document
    try:
        outcome = known.get(recipe) or known.setdefault(recipe, make_result(recipe, report))
    except InputError as refusal:
        outcome = refusal
    if not isinstance(outcome, InputError):
        return Made(recipe, outcome, sheet=document.sheet, taken_from=document.whole_list)
    if not plan.may_grow:
        raise outcome
    roomier = plan._replace(recipe=replace(recipe, size="auto"), may_grow=False)
    return _made(document, roomier, known, report)
