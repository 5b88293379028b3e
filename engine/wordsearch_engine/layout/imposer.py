"""Sharing pages out among sheets, one or several to a page."""

from dataclasses import replace

from wordsearch_engine.layout.blocks import cells_in
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Box, Line, Mark, Page
from wordsearch_engine.layout.panels import Fitting, fitting_of, write_blocks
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


def check_size(sheet: Sheet) -> None:
    if (cells := cells_in(sheet.body)) and max(
        cells.grid.rows, cells.grid.columns
    ) > MAX_PRINTED_SIDE:
        message = tr(
            "A grid of more than {limit} rows or columns is too large for a page; save it as text "
            "or as a spreadsheet instead.",
            limit=MAX_PRINTED_SIDE,
        )
        raise InputError("too_large_to_print", message)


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
        self.measure = measure
        self._master = master
        self._first_number = first_number
        self._per_page = per_page
        self._cut_lines = cut_lines
        self._panels: list[Panel] = []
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
    def used(self) -> int:
        """How many panels have been handed out."""
        return len(self._panels)

    @property
    def next_number(self) -> int:
        """Of the page on which the next panel will lie."""
        return self._first_number + self.used // self._per_page

    def add_sheet(self, sheet: Sheet, limits: Limits = UNLIMITED) -> None:
        self._write(self.fitting(sheet, limits), sheet)

    def fitting(self, sheet: Sheet, limits: Limits = UNLIMITED) -> Fitting:
        """Of a sheet to the next panel."""
        check_size(sheet)
        face = self.face(sheet.settings.font, sheet.settings.large_print)
        panel = self.new_panel(sheet.right_to_left)
        return fitting_of(panel, pupil_blocks(sheet), sheet, face, limits)

    def add_key(self, sheet: Sheet, large_print: bool = False) -> None:
        """A key is the teacher's, and in ordinary type, unless it is bound in with the puzzles."""
        check_size(sheet)
        face = self.face(sheet.settings.font, large_print)
        if large_print:
            face = face._replace(least=min(LEAST_LARGE_PRINT, face.size))
        blocks = key_blocks(sheet, small=self._width * self._height < _SMALL_KEY_AREA)
        panel = self.new_panel(sheet.right_to_left)
        self._write(fitting_of(panel, blocks, sheet, face, themed=False), sheet)

    def _write(self, fitting: Fitting, sheet: Sheet) -> None:
        write_blocks(fitting, sheet, lambda: self.new_panel(sheet.right_to_left))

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
        row, column = divmod(self.used % self._per_page, self._across)
        # Order follows the job's first sheet, so that sheets in two scripts never share a place.
        first_is_mirrored = self._panels[0].right_to_left if self._panels else right_to_left
        if first_is_mirrored:
            column = self._across - 1 - column
        left = area.left + column * (self._width + self._gutter)
        top = area.top + row * (self._height + self._gutter)
        self._panels.append(Panel(self._width, self._height, right_to_left, left, top))
        return self._panels[-1]

    def pages(self) -> tuple[Page, ...]:
        pages = []
        for number, start in enumerate(range(0, self.used, self._per_page), self._first_number):
            panels = self._panels[start : start + self._per_page]
            marks = [mark for panel in panels for mark in panel.marks]
            if self._cut_lines:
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
