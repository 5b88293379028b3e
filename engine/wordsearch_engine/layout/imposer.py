"""Sharing pages out among sheets, one or several to a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch_engine.layout.blocks import Cards, cells_in
from wordsearch_engine.layout.fitting import Fitting, dressed_alike, fitting_of
from wordsearch_engine.layout.flash_cards import CardPages
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Box, Line, Mark, Page
from wordsearch_engine.layout.planning import UNLIMITED, Limits
from wordsearch_engine.layout.sheet import Sheet, key_blocks, pupil_blocks
from wordsearch_engine.layout.typesetting import Measure, Panel, Type
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

MAX_PRINTED_SIDE = 200
TEXT_SIZE = 12
LEAST_LARGE_PRINT = 14

_LARGE_PRINT_SIZE = 18
_USUAL_AREA = 510 * 720
"""Of the printed part of a page, in square points, for which the sizes above are meant."""
_SMALL_KEY_AREA = 0.35 * _USUAL_AREA
_MIN_EMS_ACROSS = 19
_MAX_GUTTER = 48
_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_UPPER_SHARES = (0.52, 0.6, 0.44, 0.68, 0.36)
"""Of a page, to try for the first of two sheets that share it."""


def check_size(sheet: Sheet) -> None:
    cells = cells_in(sheet.body)
    if cells and max(cells.grid.rows, cells.grid.columns) > MAX_PRINTED_SIDE:
        message = tr(
            "A grid of more than {limit} rows or columns is too large for a page; save it as text "
            "or as a spreadsheet instead.",
            limit=MAX_PRINTED_SIDE,
        )
        raise InputError("too_large_to_print", message)


def loose_cards(sheet: Sheet) -> Cards | None:
    return next((b for b in sheet.body if isinstance(b, Cards) and not b.columns), None)


class Imposer:
    """Hands out panels in reading order, beginning a new page whenever one is full."""

    def __init__(
        self,
        master: PageMaster,
        measure: Measure,
        first_number: int = 1,
        per_page: int = 1,
        cut_lines: bool = False,
    ) -> None:
        self.measure, self.per_page = measure, per_page
        self.used = 0
        """How many panels have been handed out, or passed over."""
        self._master = master
        self._first_number = first_number
        self._cut_lines = cut_lines
        self._pages: list[list[Panel]] = []
        few, many = _ARRANGEMENTS[per_page]
        self._across, self._down = (many, few) if master.width > master.height else (few, many)
        area = master.area(first_number)
        widest_gutter = _MAX_GUTTER if cut_lines else _MAX_GUTTER / 2
        margins = master.top + master.bottom
        shorter_side = min(area.width, master.height - margins)
        self._gutter = min(margins, widest_gutter, shorter_side / 10)
        self._width = (area.width + self._gutter) / self._across - self._gutter
        self._height = (area.height + self._gutter) / self._down - self._gutter

    @property
    def next_number(self) -> int:
        """Of the page on which the next panel will lie."""
        return self._first_number + self.used // self.per_page

    def add_sheet(self, sheet: Sheet, limits: Limits = UNLIMITED) -> int:
        """Returns the number of the page on which it begins."""
        if cards := loose_cards(sheet):
            return self._add_cards(sheet, cards)
        number = self.next_number
        fitting = self.fitting(sheet, self.new_panel(sheet.right_to_left), limits)
        fitting.write(lambda: self.new_panel(sheet.right_to_left))
        return number

    def add_together(self, upper: Sheet, lower: Sheet) -> bool:
        """On one page with one line for the name, unless that would cramp either."""
        if self.per_page > 1 or loose_cards(upper) or loose_cards(lower):
            return False
        chosen: Sequence[Fitting] = ()
        for fittings in map(dressed_alike, self._ways_to_share(upper, lower)):
            if all(fitting.shows_its_theme for fitting in fittings):
                chosen = fittings
                break
            chosen = chosen or fittings
        if chosen:
            self._pages.append([fitting.panel for fitting in chosen])
            self.used += 1
        for fitting in chosen:
            fitting.write(lambda: self.new_panel(upper.right_to_left))
        return bool(chosen)

    def _ways_to_share(self, upper: Sheet, lower: Sheet) -> Iterator[list[Fitting]]:
        area, gap = self._master.area(self.next_number), self._gutter / 3
        sheets = replace(upper, footer=""), replace(lower, fields=())
        for share in _UPPER_SHARES:
            above = area._replace(height=share * (area.height - gap))
            below = area._replace(top=above.bottom + gap, height=area.bottom - above.bottom - gap)
            fittings = [
                self.fitting(sheet, _panel_on(box, sheet.right_to_left))
                for sheet, box in zip(sheets, (above, below), strict=True)
            ]
            if all(fitting.is_comfortable for fitting in fittings):
                yield fittings

    def fitting(self, sheet: Sheet, panel: Panel, limits: Limits = UNLIMITED) -> Fitting:
        check_size(sheet)
        face = self.face(sheet.settings.font, sheet.settings.large_print)
        return fitting_of(panel, pupil_blocks(sheet), sheet, face, limits)

    def add_key(self, sheet: Sheet, large_print: bool = False, brief: bool = False) -> int:
        """A brief key gives all its room to the grid. Returns how many parts its panel has."""
        check_size(sheet)
        face = self.face(sheet.settings.font, large_print)
        if large_print:
            face = face._replace(least=min(LEAST_LARGE_PRINT, face.size))
        blocks = key_blocks(sheet, brief or self._width * self._height < _SMALL_KEY_AREA)
        fitting = fitting_of(self.new_panel(sheet.right_to_left), blocks, sheet, face)
        fitting.write(lambda: self.new_panel(sheet.right_to_left))
        return len(fitting.panel.parts)

    def _add_cards(self, sheet: Sheet, cards: Cards) -> int:
        """Fronts that have backs are on odd pages, so that each pair is one leaf."""
        self.used += -self.used % self.per_page
        if cards.backs and self.next_number % 2 == 0:
            self.whole_page(sheet.right_to_left)
        first = self.next_number
        pages = CardPages(sheet, cards, self.face(sheet.settings.font))
        for number in range(pages.count(_panel_on(self._master.area(first), False))):
            pages.write_fronts(self.whole_page(sheet.right_to_left), number)
            if cards.backs:
                pages.write_backs(self.whole_page(sheet.right_to_left), number)
        return first

    def face(self, font: str, large_print: bool = False) -> Type:
        """Ordinary text, at the size that suits these panels."""
        size = TEXT_SIZE * (self._width * self._height / _USUAL_AREA) ** 0.22
        most = min(self._width, self._height) / _MIN_EMS_ACROSS
        face = Type(self.measure, font, min(size, most), least=self._master.least_type).small(1)
        if not large_print:
            return face
        large = face._replace(size=min(_LARGE_PRINT_SIZE, most)).small(1)
        return large._replace(enlarged_from=face.size)

    def new_panel(self, right_to_left: bool) -> Panel:
        area = self._master.area(self.next_number)
        row, column = divmod(self.used % self.per_page, self._across)
        # Order follows the job's first sheet, so that sheets in two scripts never share a place.
        first_is_mirrored = self._pages[0][0].right_to_left if self._pages else right_to_left
        if row == column == 0:
            self._pages.append([])
        if first_is_mirrored:
            column = self._across - 1 - column
        left = area.left + column * (self._width + self._gutter)
        top = area.top + row * (self._height + self._gutter)
        self._pages[-1].append(Panel(self._width, self._height, right_to_left, left, top))
        self.used += 1
        return self._pages[-1][-1]

    def whole_page(self, right_to_left: bool) -> Panel:
        """However many panels a page would otherwise hold."""
        self.used += -self.used % self.per_page
        self._pages.append([_panel_on(self._master.area(self.next_number), right_to_left)])
        self.used += self.per_page
        return self._pages[-1][0]

    def pages(self) -> tuple[Page, ...]:
        pages = []
        for number, panels in enumerate(self._pages, self._first_number):
            marks = [mark for panel in panels for mark in panel.marks]
            if self._cut_lines and (panels[0].width, panels[0].height) == (
                self._width,
                self._height,
            ):
                marks += self._cuts(self._master.area(number))
            page = self._master.page(number, marks, self.measure)
            parts = tuple(part for panel in panels for part in panel.parts)
            pages.append(replace(page, parts=parts))
        return tuple(pages)

    def _cuts(self, area: Box) -> list[Mark]:
        half = self._gutter / 2
        xs = (area.left + n * (self._width + self._gutter) - half for n in range(1, self._across))
        ys = (area.top + n * (self._height + self._gutter) - half for n in range(1, self._down))
        return [
            *(Line((x, area.top), (x, area.bottom), 0.4, dashed=True) for x in xs),
            *(Line((area.left, y), (area.right, y), 0.4, dashed=True) for y in ys),
        ]


def _panel_on(box: Box, right_to_left: bool) -> Panel:
    return Panel(box.width, box.height, right_to_left, box.left, box.top)
