"""A book on paper: cover, the teacher's own page, contents, puzzles, and solutions at the back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.sheet_settings import KeyPlace, SheetSettings
from wordsearch_engine.layout.book_binding import folded, gutter_for, master_for
from wordsearch_engine.layout.cover import add_cover
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Page
from wordsearch_engine.layout.pages import Printout
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.text_pages import TextLine, add_text
from wordsearch_engine.layout.typesetting import Measure
from wordsearch_engine.model.progress import Report, unreported

_WIDEST_NUMBER = 8888


def book_title(book: Book, first: Sheet) -> str:
    return without_emoji(book.title) or first.wording.title


def lay_out_book(
    sheets: Sequence[Sheet], book: Book, measure: Measure, report: Report = unreported
) -> Printout:
    settings = sheets[0].settings
    # The gutter follows the count of pages, which only laying them out can tell for certain.
    count = _least_page_count(len(sheets), settings)
    while True:
        master = master_for(sheets[0], book, count)
        printout = _Typesetter(sheets, book, master, measure, report).printout()
        if book.binding is not Binding.BOUND or gutter_for(len(printout.pages)) <= gutter_for(
            count
        ):
            break
        count = len(printout.pages)
    if book.binding is not Binding.FOLDED:
        return printout
    if settings.key is KeyPlace.APPENDED:
        return replace(printout, pupil_pages=folded(printout.pages, master), key_pages=())
    puzzles, keys = folded(printout.pupil_pages, master), folded(printout.key_pages, master)
    return replace(printout, pupil_pages=puzzles, key_pages=keys)


@dataclass(frozen=True)
class Place:
    """Where a puzzle stands in its book."""

    book: Book
    titles: tuple[str, ...]
    """Of all the puzzles that will be printed."""
    index: int


def lay_out_one(sheet: Sheet, first: Sheet, place: Place, measure: Measure) -> Printout:
    """One puzzle's pages as a reader sees them.

    It is quick because the others are not laid out: each is taken to need one page.
    """
    master, front = _master_and_front(first, place, measure)
    per_page = first.settings.per_page
    puzzles = Imposer(master, measure, front + place.index // per_page + 1, per_page)
    for _ in range(place.index % per_page):
        puzzles.new_panel(first.right_to_left)
    used = puzzles.used
    puzzles.add_sheet(sheet)
    return Printout(puzzles.pages(), (), spilled=int(puzzles.used > used + 1))


def lay_out_solutions(
    sheets: Sequence[Sheet], first: Sheet, place: Place, measure: Measure
) -> Printout:
    """The page with one puzzle's solution. `sheets` are all that share it, that one among them.

    Only that puzzle's parts are named on the page.
    """
    master, front = _master_and_front(first, place, measure)
    settings = first.settings
    earlier_pages, own = divmod(place.index, settings.keys_per_page)
    before = front + ceil(len(place.titles) / settings.per_page)
    number = (0 if settings.key is KeyPlace.ONLY else before) + earlier_pages + 1
    keys = Imposer(master, measure, number, settings.keys_per_page)
    part_counts = [0]
    for index, sheet in enumerate(sheets, place.index - own):
        keys.add_key(_as_solution(sheet, front + index // settings.per_page + 1))
        part_counts.append(len(keys.pages()[0].parts))
    page, *more = keys.pages()
    own_parts = page.parts[part_counts[own] : part_counts[own + 1]]
    return Printout((), (replace(page, parts=own_parts), *more))


def _master_and_front(first: Sheet, place: Place, measure: Measure) -> tuple[PageMaster, int]:
    """The master for a page that is shown alone, and how many pages come before the puzzles."""
    least = _least_page_count(len(place.titles), first.settings)
    opening = Imposer(master_for(first, place.book, least), measure)
    titles = (f"{n}. {title or first.wording.title}" for n, title in enumerate(place.titles, 1))
    contents = [TextLine(without_emoji(title), str(_WIDEST_NUMBER)) for title in titles]
    _add_opening(opening, place.book, first, contents, _WIDEST_NUMBER)
    front = place.book.cover + opening.used
    master = master_for(first, place.book, front + least)
    return PageMaster(**vars(master)), front  # A folded page stands alone, not beside its fold.


def _as_solution(sheet: Sheet, puzzle_page: int) -> Sheet:
    return replace(sheet, key_heading=sheet.wording.solution_to.format(page=puzzle_page))


@dataclass(frozen=True)
class _Typesetter:
    sheets: Sequence[Sheet]
    book: Book
    master: PageMaster
    measure: Measure
    report: Report

    def printout(self) -> Printout:
        sheets, settings = self.sheets, self.sheets[0].settings
        # The widest numbers stand in, to learn how many pages come before the first puzzle.
        cover = self._cover()
        front = self._front(cover, [_WIDEST_NUMBER] * len(sheets), _WIDEST_NUMBER)
        puzzles = Imposer(self.master, self.measure, len(front) + 1, settings.per_page)
        numbers, spilled = [], 0
        for done, sheet in enumerate(sheets):
            self.report(done, 2 * len(sheets))
            numbers.append(puzzles.next_number)
            used = puzzles.used
            puzzles.add_sheet(sheet)
            spilled += puzzles.used > used + 1
        pages = puzzles.pages()
        after = len(front) + len(pages) + 1
        front = self._front(cover, numbers, after)
        return Printout(
            () if settings.key is KeyPlace.ONLY else front + pages,
            self._solutions(numbers, after if settings.key is KeyPlace.APPENDED else 1),
            spilled=0 if settings.key is KeyPlace.ONLY else spilled,
            first_pages=tuple(numbers),
        )

    def _cover(self) -> tuple[Page, ...]:
        if not self.book.cover:
            return ()
        imposer = Imposer(_bare(self.master), self.measure)
        title = book_title(self.book, self.sheets[0])
        add_cover(imposer, title, without_emoji(self.book.subtitle), self.sheets)
        return imposer.pages()

    def _front(
        self, cover: tuple[Page, ...], numbers: Sequence[int], solutions: int
    ) -> tuple[Page, ...]:
        listed = zip(self.sheets, numbers, strict=True)
        contents = [TextLine(sheet.title, str(number)) for sheet, number in listed]
        imposer = Imposer(self.master, self.measure, len(cover) + 1)
        _add_opening(imposer, self.book, self.sheets[0], contents, solutions)
        return cover + imposer.pages()

    def _solutions(self, numbers: Sequence[int], first_number: int) -> tuple[Page, ...]:
        settings = self.sheets[0].settings
        if settings.key is KeyPlace.NONE:
            return ()
        keys = Imposer(self.master, self.measure, first_number, settings.keys_per_page)
        for done, (sheet, number) in enumerate(zip(self.sheets, numbers, strict=True)):
            self.report(len(self.sheets) + done, 2 * len(self.sheets))
            keys.add_key(_as_solution(sheet, number))
        return keys.pages()


def _bare(master: PageMaster) -> PageMaster:
    return replace(master, numbered=False, odd_head="", even_head="")


def _add_opening(
    imposer: Imposer, book: Book, first: Sheet, contents: list[TextLine], solutions: int
) -> None:
    """What comes between the cover and the first puzzle."""
    if book.own_page.strip():
        heading, *paragraphs = map(without_emoji, book.own_page.strip().splitlines())
        if not paragraphs:
            heading, paragraphs = "", [heading]
        add_text(imposer, heading, map(TextLine, paragraphs), first)
    if book.contents:
        if first.settings.key is KeyPlace.APPENDED:
            contents = [*contents, TextLine(first.wording.solutions, str(solutions))]
        add_text(imposer, first.wording.contents, contents, first)


def _least_page_count(puzzles: int, settings: SheetSettings) -> int:
    keys = 0 if settings.key is KeyPlace.NONE else puzzles // settings.keys_per_page
    return puzzles // settings.per_page + keys
