"""A book on paper: cover, the teacher's own page, contents, puzzles, and solutions at the back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.sheet_settings import PER_PAGE, KeyPlace, SheetSettings
from wordsearch_engine.layout.book_binding import LEAST_TYPE, folded, gutter_for, master_for
from wordsearch_engine.layout.cover import add_cover
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.key_pages import Arrangement, KeySetter
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Page, smallest_type
from wordsearch_engine.layout.pages import Placed, Printout, add_sheets
from wordsearch_engine.layout.planning import UNLIMITED, Limits
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.steady import steady_limits
from wordsearch_engine.layout.text_pages import TextLine, add_text
from wordsearch_engine.layout.typesetting import Measure
from wordsearch_engine.model.progress import Report, unreported

_WIDEST_NUMBER = 8888


class Solutions(NamedTuple):
    """One page of them."""

    page: int
    arrangement: Arrangement
    opens: bool
    """It is the first, and has their heading."""
    puzzles: tuple[tuple[int, int], ...]
    """Of each: which of the book's puzzles it is, and that puzzle's page."""


class Place(NamedTuple):
    """All that one puzzle's pages take from the rest of its book."""

    book: Book
    page: int = -1
    """Below 1 while it is not known, which leaves the number off."""
    slot: int = 0
    per_page: int = 1
    page_count: int = 0
    """As many as the gutter is wide enough for."""
    limits: Limits = UNLIMITED
    solutions: Solutions | None = None


def book_title(book: Book, first: Sheet) -> str:
    return without_emoji(book.title) or first.wording.title


def lay_out_book(
    sheets: Sequence[Sheet], book: Book, measure: Measure, report: Report = unreported
) -> Printout:
    printout, _, master = _typeset(sheets, book, measure, report)
    if book.binding is not Binding.FOLDED:
        return printout
    if sheets[0].settings.key is KeyPlace.APPENDED:
        return replace(printout, pupil_pages=folded(printout.pages, master), key_pages=())
    puzzles, keys = folded(printout.pupil_pages, master), folded(printout.key_pages, master)
    return replace(printout, pupil_pages=puzzles, key_pages=keys)


def places_in_book(
    sheets: Sequence[Sheet], book: Book, measure: Measure, report: Report = unreported
) -> tuple[Place, ...]:
    """Only laying out the whole book can tell them. With one, a page can be redrawn alone."""
    return _typeset(sheets, book, measure, report)[1]


def _typeset(
    sheets: Sequence[Sheet], book: Book, measure: Measure, report: Report
) -> tuple[Printout, tuple[Place, ...], PageMaster]:
    # The gutter follows the count of pages, which only laying them out can tell for certain.
    count = _least_page_count(sum(not s.settings.shares_page for s in sheets), sheets[0].settings)
    while True:
        master = master_for(sheets[0], book, count)
        printout, places = _Typesetter(sheets, book, master, measure, report).printout()
        needed = len(printout.pages)
        if book.binding is not Binding.BOUND or gutter_for(needed) <= gutter_for(count):
            return printout, tuple(place._replace(page_count=count) for place in places), master
        count = needed


def lay_out_one(sheet: Sheet, first: Sheet, place: Place, measure: Measure) -> Printout:
    """One puzzle's pages as a reader sees them."""
    puzzles = Imposer(_alone(first, place), measure, place.page, place.per_page)
    for _ in range(place.slot):
        puzzles.new_panel(first.right_to_left)
    (placed,) = add_sheets(puzzles, [sheet], lambda _sheet: place.limits)
    return Printout(puzzles.pages(), (), spilled=(0,) if placed.spills else ())


def lay_out_solutions(
    sheets: Sequence[Sheet], own: int, first: Sheet, place: Place, measure: Measure
) -> Printout:
    """The page with one puzzle's solution. `sheets` are all that share it, and `own` is which.

    Only that puzzle's parts are named on the page.
    """
    master, solutions = _alone(first, place), place.solutions
    if solutions is None:  # They are not in the book, or its pages are not yet counted.
        setter = KeySetter(replace(master, numbered=False), measure)
        return Printout((), setter.run(sheets, 1, Arrangement(1)).pages)
    if solutions.opens:
        master = replace(master, opening=(solutions.page, first.wording.solutions))
    keys = [_as_solution(s, page) for s, (_, page) in zip(sheets, solutions.puzzles, strict=True)]
    run = KeySetter(master, measure).run(keys, solutions.page, solutions.arrangement)
    page, *more = run.pages
    own_parts = page.parts[sum(run.part_counts[:own]) : sum(run.part_counts[: own + 1])]
    return Printout((), (replace(page, parts=own_parts), *more))


def _alone(first: Sheet, place: Place) -> PageMaster:
    """A folded page that is shown alone does not lie to one side of its fold."""
    return PageMaster(**vars(master_for(first, place.book, place.page_count)))


def _as_solution(sheet: Sheet, puzzle_page: int) -> Sheet:
    return replace(sheet, key_heading=sheet.wording.solution_to.format(page=puzzle_page))


@dataclass(frozen=True)
class _Typesetter:
    sheets: Sequence[Sheet]
    book: Book
    master: PageMaster
    measure: Measure
    report: Report

    def printout(self) -> tuple[Printout, list[Place]]:
        sheets, key = self.sheets, self.sheets[0].settings.key
        # The widest numbers stand in, to learn how many pages come before the first puzzle.
        cover = self._cover()
        front = self._front(cover, [_WIDEST_NUMBER] * len(sheets), _WIDEST_NUMBER)
        for per_page in reversed([n for n in PER_PAGE if n <= sheets[0].settings.per_page]):
            pages, placed, places = self._puzzles(len(front) + 1, per_page)
            if per_page == 1 or min(smallest_type(page.marks) for page in pages) >= LEAST_TYPE:
                break
        numbers, after = tuple(each.page for each in placed), len(front) + len(pages) + 1
        key_pages, solutions = self._solutions(numbers, after if key is KeyPlace.APPENDED else 1)
        places = [place._replace(solutions=solutions.get(n)) for n, place in enumerate(places)]
        if key is KeyPlace.ONLY:
            return Printout((), key_pages, first_pages=numbers), places
        spilled = tuple(number for number, each in enumerate(placed) if each.spills)
        front = self._front(cover, numbers, after)
        return Printout(front + pages, key_pages, spilled, numbers), places

    def _puzzles(
        self, first_number: int, per_page: int
    ) -> tuple[tuple[Page, ...], list[Placed], list[Place]]:
        limits_of = steady_limits(self.sheets, Imposer(self.master, self.measure, 1, per_page))
        imposer = Imposer(self.master, self.measure, first_number, per_page)
        placed, places = list[Placed](), []
        for sheet, each in zip(
            self.sheets, add_sheets(imposer, self.sheets, limits_of), strict=True
        ):
            self.report(len(placed), 2 * len(self.sheets))
            placed.append(each)
            places.append(Place(self.book, each.page, each.slot, per_page, limits=limits_of(sheet)))
        return imposer.pages(), placed, places

    def _cover(self) -> tuple[Page, ...]:
        if not self.book.cover:
            return ()
        imposer = Imposer(_bare(self.master), self.measure)
        title = book_title(self.book, self.sheets[0])
        subtitle, author = without_emoji(self.book.subtitle), without_emoji(self.book.author)
        add_cover(imposer, title, subtitle, author, self.sheets)
        return imposer.pages()

    def _front(
        self, cover: tuple[Page, ...], numbers: Sequence[int], solutions: int
    ) -> tuple[Page, ...]:
        listed = zip(self.sheets, numbers, strict=True)
        contents = [TextLine(sheet.full_title, str(number)) for sheet, number in listed]
        imposer = Imposer(self.master, self.measure, len(cover) + 1)
        first = self.sheets[0]
        if first.settings.key is KeyPlace.APPENDED and any(s.has_key for s in self.sheets):
            contents.append(TextLine(first.wording.solutions, str(solutions)))
        _add_opening(imposer, self.book, first, contents)
        return cover + imposer.pages()

    def _solutions(
        self, numbers: Sequence[int], first_number: int
    ) -> tuple[tuple[Page, ...], dict[int, Solutions]]:
        """Their pages, and which of them each puzzle's is on."""
        sheets, first = self.sheets, self.sheets[0]
        is_wanted = first.settings.key is not KeyPlace.NONE
        solved = [n for n, sheet in enumerate(sheets) if is_wanted and sheet.has_key]
        keys = [_as_solution(sheets[n], numbers[n]) for n in solved]
        master = replace(self.master, opening=(first_number, first.wording.solutions))
        pages: list[Page] = []
        found: dict[int, Solutions] = {}
        for run in KeySetter(master, self.measure).runs(keys, first_number):
            self.report(len(sheets) + len(found), 2 * len(sheets))
            own = solved[len(found) : len(found) + len(run.part_counts)]
            puzzles = tuple((n, numbers[n]) for n in own)
            page = Solutions(first_number + len(pages), run.arrangement, not pages, puzzles)
            found |= dict.fromkeys(own, page)
            pages += run.pages
        return tuple(pages), found


def _bare(master: PageMaster) -> PageMaster:
    return replace(master, numbered=False, odd_head="", even_head="")


def _add_opening(imposer: Imposer, book: Book, first: Sheet, contents: list[TextLine]) -> None:
    """What comes between the cover and the first puzzle."""
    if book.own_page.strip():
        heading, *paragraphs = map(without_emoji, book.own_page.strip().splitlines())
        if not paragraphs:
            heading, paragraphs = "", [heading]
        add_text(imposer, heading, map(TextLine, paragraphs), first)
    if book.contents:
        add_text(imposer, first.wording.contents, contents, first)


def _least_page_count(puzzles: int, settings: SheetSettings) -> int:
    keys = 0 if settings.key is KeyPlace.NONE else puzzles // settings.keys_per_page
    return puzzles // settings.per_page + keys
