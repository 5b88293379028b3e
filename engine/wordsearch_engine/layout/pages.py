"""Sheets and keys on paper, one or several to a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM, KeyPlace, SheetSettings
from wordsearch_engine.layout.grid_marks import GridFigure
from wordsearch_engine.layout.page import Box, Line, Mark, Page, Style, Text
from wordsearch_engine.layout.panels import write_sheet
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.typesetting import Measure, Panel, Type
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr

MAX_PRINTED_SIDE = 200

_TEXT_SIZE = 12
_LARGE_PRINT_SIZE = 18
_USUAL_AREA = 510 * 720
"""Of the printed part of a page, in square points, for which the sizes above are meant."""
_MIN_EMS_ACROSS = 19
_PAGE_NUMBER_SIZE = 10
_PAGE_NUMBER_ROOM = 16
_MAX_GUTTER = 48
_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_PICTURE_CELL = 32
_PICTURE_SIDE = 720


@dataclass(frozen=True)
class Printout:
    pupil_pages: tuple[Page, ...]
    key_pages: tuple[Page, ...]

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.pupil_pages + self.key_pages


def lay_out(sheets: Sequence[Sheet], measure: Measure, report: Report = unreported) -> Printout:
    """The pages of a job. The paper, and what goes on it, follow the first sheet's settings."""
    for sheet in sheets:
        _check_size(sheet)
    settings, numbered = sheets[0].settings, sheets[0].in_booklet
    pupils = _Imposer(settings, settings.per_page, numbered, cut_lines=not numbered)
    keys = _Imposer(settings, settings.keys_per_page, numbered, cut_lines=False)
    for done, sheet in enumerate(sheets):
        report(done, len(sheets))
        if settings.key is not KeyPlace.ONLY:
            pupils.add(sheet, measure, answers=False)
        if settings.key is not KeyPlace.NONE:
            keys.add(sheet, measure, answers=True)
    # A lone small sheet is repeated to fill its page, ready for the guillotine.
    if len(sheets) == 1 and pupils.used and settings.per_page % pupils.used == 0:
        while pupils.used < settings.per_page:
            pupils.add(sheets[0], measure, answers=False)
    pupil_pages = pupils.pages(first_number=1)
    keys_follow = settings.key is KeyPlace.APPENDED
    return Printout(pupil_pages, keys.pages(len(pupil_pages) * keys_follow + 1))


def grid_page(sheet: Sheet, measure: Measure, answers: bool) -> Page:
    """Just the grid, on a page cut to fit it."""
    _check_size(sheet)
    figure = GridFigure(
        sheet, Type(measure, sheet.settings.font, _TEXT_SIZE), answers, sheet.settings.coordinates
    )
    across, down = figure.extent
    cell = min(_PICTURE_CELL, _PICTURE_SIDE / max(across, down))
    border = 4
    panel = Panel(across * cell + 2 * border, down * cell + 2 * border, sheet.right_to_left)
    figure.draw(panel, border, border, cell)
    return Page(panel.width, panel.height, tuple(panel.marks))


def _check_size(sheet: Sheet) -> None:
    if max(sheet.grid.rows, sheet.grid.columns) > MAX_PRINTED_SIDE:
        message = tr(
            "A grid of more than {limit} rows or columns is too large for a page; save it as text "
            "or as a spreadsheet instead.",
            limit=MAX_PRINTED_SIDE,
        )
        raise InputError("too_large_to_print", message)


class _Imposer:
    """Hands out panels in reading order, beginning a new page whenever one is full."""

    def __init__(self, settings: SheetSettings, per_page: int, numbered: bool, cut_lines: bool):
        self._settings = settings
        self._numbered = numbered
        self._cut_lines = cut_lines
        self._panels: list[Panel] = []
        margin = settings.margin_mm * POINTS_PER_MM
        area = Box(0, 0, *settings.page_size).inset(margin)
        self._area = area._replace(height=area.height - _PAGE_NUMBER_ROOM * numbered)
        few, many = _ARRANGEMENTS[per_page]
        self._across, self._down = (many, few) if settings.landscape else (few, many)
        self._gutter = min(2 * margin, _MAX_GUTTER if cut_lines else _MAX_GUTTER / 2)
        self._gutter = min(self._gutter, min(area.width, area.height) / 10)
        self._width = (self._area.width + self._gutter) / self._across - self._gutter
        self._height = (self._area.height + self._gutter) / self._down - self._gutter

    @property
    def used(self) -> int:
        return len(self._panels)

    def add(self, sheet: Sheet, measure: Measure, answers: bool) -> None:
        size = _TEXT_SIZE * (self._width * self._height / _USUAL_AREA) ** 0.22
        if sheet.settings.large_print and not answers:
            size = _LARGE_PRINT_SIZE
        size = min(size, min(self._width, self._height) / _MIN_EMS_ACROSS)
        face = Type(measure, sheet.settings.font, size).scaled(1)
        write_sheet(lambda: self._new_panel(sheet.right_to_left), sheet, face, answers)

    def _new_panel(self, right_to_left: bool) -> Panel:
        row, column = divmod(self.used % (self._across * self._down), self._across)
        # Order follows the job's first sheet, so that sheets in two scripts never share a place.
        if self._panels[0].right_to_left if self._panels else right_to_left:
            column = self._across - 1 - column
        left = self._area.left + column * (self._width + self._gutter)
        top = self._area.top + row * (self._height + self._gutter)
        self._panels.append(Panel(self._width, self._height, right_to_left, left, top))
        return self._panels[-1]

    def pages(self, first_number: int) -> tuple[Page, ...]:
        per_page = self._across * self._down
        pages = []
        for number, start in enumerate(range(0, self.used, per_page), first_number):
            marks = [m for panel in self._panels[start : start + per_page] for m in panel.marks]
            if self._cut_lines:
                marks += self._cuts()
            if self._numbered:
                area = self._area
                box = Box(area.left, area.bottom, area.width, _PAGE_NUMBER_ROOM)
                marks.append(Text(box, str(number), Style(self._settings.font, _PAGE_NUMBER_SIZE)))
            pages.append(Page(*self._settings.page_size, tuple(marks)))
        return tuple(pages)

    def _cuts(self) -> list[Mark]:
        area, half = self._area, self._gutter / 2
        xs = (area.left + n * (self._width + self._gutter) - half for n in range(1, self._across))
        ys = (area.top + n * (self._height + self._gutter) - half for n in range(1, self._down))
        return [
            *(Line((x, area.top), (x, area.bottom), 0.4, dashed=True) for x in xs),
            *(Line((area.left, y), (area.right, y), 0.4, dashed=True) for y in ys),
        ]
