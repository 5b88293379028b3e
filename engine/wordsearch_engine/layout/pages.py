"""A job's sheets and keys on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_engine.document.sheet_settings import KEYS_PER_PAGE, KeyPlace
from wordsearch_engine.layout.blocks import cells_in
from wordsearch_engine.layout.grid_marks import GridFigure
from wordsearch_engine.layout.imposer import TEXT_SIZE, Imposer, check_size
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Page
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.typesetting import Measure, Panel, Type
from wordsearch_engine.model.progress import Report, unreported

_PICTURE_CELL = 32
_PICTURE_SIDE = 720


@dataclass(frozen=True)
class Printout:
    pupil_pages: tuple[Page, ...]
    key_pages: tuple[Page, ...]
    spilled: int = 0
    """How many pupils' sheets have a list that runs on past their own page."""
    first_pages: tuple[int, ...] = ()
    """The page on which each sheet begins, or its key if only keys are printed."""

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.pupil_pages + self.key_pages


def lay_out(sheets: Sequence[Sheet], measure: Measure, report: Report = unreported) -> Printout:
    """The pages of a job. The paper, and what goes on it, follow the first sheet's settings."""
    settings, numbered = sheets[0].settings, sheets[0].in_booklet
    master = PageMaster.of(settings, numbered)
    for_pupils = sheets if settings.key is not KeyPlace.ONLY else ()
    with_keys = [s for s in sheets if s.has_key and settings.key is not KeyPlace.NONE]
    total = len(for_pupils) + len(with_keys)

    pupils = Imposer(master, measure, per_page=settings.per_page, cut_lines=not numbered)
    spilled, first_pages = 0, []
    for done, sheet in enumerate(for_pupils):
        report(done, total)
        first_pages.append(pupils.next_number)
        used = pupils.used
        pupils.add_sheet(sheet)
        spilled += pupils.used > used + 1
    # A lone small sheet is repeated to fill its page, ready for the guillotine.
    if len(for_pupils) == 1 and settings.per_page % pupils.used == 0:
        while pupils.used < settings.per_page:
            pupils.add_sheet(sheets[0])
    pupil_pages = pupils.pages()

    first_key = len(pupil_pages) + 1 if settings.key is KeyPlace.APPENDED else 1
    # A few keys take the whole page between them, whatever it could hold.
    enough = min(len(with_keys), settings.keys_per_page)
    keys = Imposer(master, measure, first_key, min(n for n in KEYS_PER_PAGE if n >= enough))
    key_pages = []
    for done, sheet in enumerate(with_keys, len(for_pupils)):
        report(done, total)
        key_pages.append(keys.next_number)
        keys.add_key(sheet)
    if not for_pupils:
        key_of = dict(zip((sheet.key for sheet in with_keys), key_pages, strict=True))
        own = iter(key_pages)
        first_pages = [next(own) if s.has_key else key_of.get(s.key, 1) for s in sheets]
    return Printout(pupil_pages, keys.pages(), spilled, tuple(first_pages))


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
    figure = GridFigure(block, face, sheet.settings.large_print)
    across, down = figure.extent
    cell = min(_PICTURE_CELL, _PICTURE_SIDE / max(across, down))
    border = 4
    panel = Panel(across * cell + 2 * border, down * cell + 2 * border, sheet.right_to_left)
    figure.draw(panel, border, border, cell)
    return Page(panel.width, panel.height, tuple(panel.marks))
