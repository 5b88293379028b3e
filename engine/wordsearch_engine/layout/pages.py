"""A job's sheets and keys on paper."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordsearch_engine.document.sheet_settings import KeyPlace
from wordsearch_engine.layout.blocks import cells_in
from wordsearch_engine.layout.grid_marks import GridFigure
from wordsearch_engine.layout.imposer import TEXT_SIZE, Imposer, check_size, loose_cards
from wordsearch_engine.layout.key_pages import KeySetter
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Page
from wordsearch_engine.layout.planning import UNLIMITED, Limits
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.squares import SquaresFigure
from wordsearch_engine.layout.typesetting import Measure, Panel, Type
from wordsearch_engine.model.progress import Report, unreported

_PICTURE_CELL = 32
_PICTURE_SIDE = 720


@dataclass(frozen=True)
class Printout:
    pupil_pages: tuple[Page, ...]
    key_pages: tuple[Page, ...]
    spilled: tuple[int, ...] = ()
    """Which of the sheets run on past their page. Cut-out cards are meant to."""
    first_pages: tuple[int, ...] = ()
    """The page on which each sheet begins, or its key if only keys are printed."""
    two_sided: bool = False
    """The pupils' pages are nothing but the fronts and backs of cards."""

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.pupil_pages + self.key_pages


class Placed(NamedTuple):
    page: int
    slot: int
    """Which of that page's panels it begins on."""
    spills: bool = False


def add_sheets(
    imposer: Imposer,
    sheets: Sequence[Sheet],
    limits_of: Callable[[Sheet], Limits] = lambda _sheet: UNLIMITED,
) -> Iterator[Placed]:
    """Each in turn, or two to a page where they ask for that and both fit."""
    is_placed = False
    for sheet, following in zip(sheets, [*sheets[1:], None], strict=False):
        number, used = imposer.next_number, imposer.used
        if is_placed:
            is_placed = False
            yield Placed(number - 1, 0)
            continue
        if following and following.settings.shares_page and following.bundle == sheet.bundle:
            is_placed = imposer.add_together(sheet, following)
        if not is_placed:
            number = imposer.add_sheet(sheet, limits_of(sheet))
        spills = not loose_cards(sheet) and imposer.used > used + 1
        yield Placed(number, used % imposer.per_page, spills)


def keyed(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those whose keys are printed. Any that is read out comes last, as it takes a whole page."""
    return sorted((s for s in sheets if s.has_key), key=lambda sheet: sheet.key_is_read_out)


def lay_out(sheets: Sequence[Sheet], measure: Measure, report: Report = unreported) -> Printout:
    """The pages of a job. The paper, and what goes on it, follow the first sheet's settings."""
    settings, numbered = sheets[0].settings, sheets[0].in_booklet
    master = PageMaster.of(settings, numbered)
    for_pupils = sheets if settings.key is not KeyPlace.ONLY else ()
    with_keys = keyed(sheets) if settings.key is not KeyPlace.NONE else []
    total = len(for_pupils) + len(with_keys)

    pupils = Imposer(master, measure, per_page=settings.per_page, cut_lines=not numbered)
    placed: list[Placed] = []
    for place in add_sheets(pupils, for_pupils):
        report(len(placed), total)
        placed.append(place)
    # A lone small sheet is repeated to fill its page, ready for the guillotine.
    if len(for_pupils) == 1 and settings.per_page % pupils.used == 0:
        while pupils.used < settings.per_page:
            pupils.add_sheet(sheets[0])
    pupil_pages = pupils.pages()

    first_key = len(pupil_pages) + 1 if settings.key is KeyPlace.APPENDED else 1
    key_pages: list[Page] = []
    key_numbers: list[int] = []
    for run in KeySetter(master, measure).runs(with_keys, first_key):
        report(len(placed) + len(key_numbers), total)
        key_numbers += [first_key + len(key_pages)] * len(run.part_counts)
        key_pages += run.pages
    first_pages = [place.page for place in placed]
    if not for_pupils:
        key_of = dict(zip((sheet.key for sheet in with_keys), key_numbers, strict=True))
        own = dict(zip(map(id, with_keys), key_numbers, strict=True))
        first_pages = [own.get(id(sheet)) or key_of.get(sheet.key, 1) for sheet in sheets]
    spilled = tuple(number for number, place in enumerate(placed) if place.spills)
    two_sided = bool(placed) and all((cards := loose_cards(s)) and cards.backs for s in sheets)
    return Printout(pupil_pages, tuple(key_pages), spilled, tuple(first_pages), two_sided)


def first_page(sheet: Sheet, measure: Measure, answers: bool = False) -> Page:
    """The page on which a sheet or its key begins, for a live view or a thumbnail."""
    settings = sheet.settings
    master = PageMaster.of(settings, sheet.in_booklet)
    if answers:
        imposer = Imposer(master, measure)
        imposer.add_key(sheet)
    else:
        imposer = Imposer(master, measure, 1, settings.per_page, cut_lines=not sheet.in_booklet)
        while imposer.used < settings.per_page:
            imposer.add_sheet(sheet)
    return imposer.pages()[0]


def grid_page(sheet: Sheet, measure: Measure, answers: bool) -> Page:
    """Just the grid, on a page cut to fit it."""
    check_size(sheet)
    block = cells_in(sheet.key if answers else sheet.body)
    assert block
    block = block._replace(numbered=sheet.settings.coordinates and not block.slots)
    face = Type(measure, sheet.settings.font, TEXT_SIZE)
    figure = (SquaresFigure if block.slots else GridFigure)(block, face, sheet.settings.large_print)
    across, down = figure.extent
    cell = min(_PICTURE_CELL, _PICTURE_SIDE / max(across, down))
    border = 4
    panel = Panel(across * cell + 2 * border, down * cell + 2 * border, sheet.right_to_left)
    figure.draw(panel, border, border, cell)
    return Page(panel.width, panel.height, tuple(panel.marks))
