"""Keys on as little paper as leaves them readable."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from wordsearch_engine.document.sheet_settings import KEYS_PER_PAGE
from wordsearch_engine.layout.blocks import Footer, KeyTitle, cells_in
from wordsearch_engine.layout.fitting import fitting_of
from wordsearch_engine.layout.imposer import LEAST_LARGE_PRINT, Imposer, check_size
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Page, Role, smallest_type
from wordsearch_engine.layout.planning import Limits
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.tasks.task import RULE_COLOUR
from wordsearch_engine.layout.typesetting import Measure, Panel, Type

_FEW = 8
_BRIEF_SCALE = 0.75
"""Against ordinary text."""
_LEAST_PACKED = 7
"""In points."""
_PACKED_CELL = 1.6
"""In ems, as is the next."""
_PACKED_GUTTER = 2.4


class Arrangement(NamedTuple):
    per_page: int
    """0 packs them in rows, each as tall as it needs to be."""
    brief: bool = False
    """Grids go without their lists, or packed keys are in smaller type."""


class KeyRun(NamedTuple):
    """The keys that begin on one page."""

    pages: tuple[Page, ...]
    arrangement: Arrangement
    part_counts: tuple[int, ...]
    """Of each key's parts on that page."""


@dataclass(frozen=True)
class KeySetter:
    master: PageMaster
    measure: Measure

    def runs(self, sheets: Sequence[Sheet], first_number: int) -> Iterator[KeyRun]:
        if not sheets:
            return
        # A few keys take the whole page between them, whatever it could hold.
        sharing = [sheet for sheet in sheets if not sheet.key_is_read_out]
        enough = min(len(sharing), sheets[0].settings.keys_per_page)
        most = min(count for count in KEYS_PER_PAGE if count >= enough)
        packs = most > 1 and not all(cells_in(sheet.key) for sheet in sharing)
        done, number = 0, first_number
        if packs and len(sharing) <= _FEW and sheets[: len(sharing)] == sharing:
            roomy = self.run(sharing, number, Arrangement(0))
            if len(roomy.part_counts) == len(sharing):
                yield roomy
                done, number = len(sharing), number + 1
        while done < len(sheets):
            waiting = list(takewhile(lambda sheet: not sheet.key_is_read_out, sheets[done:]))
            run = self._best_run(waiting or [sheets[done]], number, most if waiting else 1, packs)
            yield run
            done, number = done + len(run.part_counts), number + len(run.pages)

    def _best_run(self, sheets: Sequence[Sheet], number: int, most: int, packs: bool) -> KeyRun:
        if packs and most > 1:
            if (run := self.run(sheets, number, Arrangement(0, brief=True))).part_counts:
                return run
            sheets, most = sheets[:1], 1
        if not self.master.least_type:  # Outside a book, the teacher's choice stands.
            return self.run(sheets, number, Arrangement(most))
        counts = [count for count in reversed(KEYS_PER_PAGE) if count <= most]
        brief = self._is_large(sheets[0])
        for arrangement in (*(Arrangement(count, brief) for count in counts), Arrangement(1, True)):
            run = self.run(sheets, number, arrangement)
            least = max(map(self._least_type, sheets[: len(run.part_counts)]))
            content = (mark for part in run.pages[0].parts for mark in part.marks)
            if len(run.pages) == 1 and smallest_type(content) >= least:
                break
        return run

    def _is_large(self, sheet: Sheet) -> bool:
        """A key is for the teacher, unless it is bound in with the puzzles."""
        return sheet.settings.large_print and bool(self.master.least_type)

    def _least_type(self, sheet: Sheet) -> float:
        return LEAST_LARGE_PRINT if self._is_large(sheet) else self.master.least_type

    def run(self, sheets: Sequence[Sheet], number: int, arrangement: Arrangement) -> KeyRun:
        """As many of them as that page takes."""
        imposer = Imposer(self.master, self.measure, number, arrangement.per_page or 1)
        if not arrangement.per_page:
            face = imposer.face("").scaled(_BRIEF_SCALE if arrangement.brief else 1)
            counts = self._pack(sheets, imposer.whole_page(sheets[0].right_to_left), face)
            return KeyRun(imposer.pages(), arrangement, tuple(counts))
        counts = []
        for sheet in sheets:
            counts.append(imposer.add_key(sheet, self._is_large(sheet), arrangement.brief))
            if imposer.used >= imposer.per_page:
                break
        return KeyRun(imposer.pages(), arrangement, tuple(counts))

    def _pack(self, sheets: Sequence[Sheet], page: Panel, face: Type) -> list[int]:
        """Two to a row, or one where half the width would make it too small."""
        gutter = _PACKED_GUTTER * face.size
        half = (page.width - gutter) / 2
        counts: list[int] = []
        top, bottom, is_beside = 0.0, -gutter, False
        for sheet in sheets:
            key = self._packed(sheet, face, page, half + gutter, top, half) if is_beside else None
            starts_row, is_beside = key is None, False
            if key is None:
                top = bottom + gutter
                key = self._packed(sheet, face, page, 0, top, half)
                is_beside = key is not None
                key = key or self._packed(sheet, face, page, 0, top, page.width)
            end = max(part.box.bottom for part in key.parts) - page.top if key else 0
            if key is None or end + gutter / 4 > page.height:
                break
            if starts_row and counts:
                page.rule(0, top - gutter / 2, page.width, 0.5, colour=RULE_COLOUR)
            page.marks.extend(key.marks)
            page.parts.extend(key.parts)
            counts.append(len(key.parts))
            bottom = max(bottom, end)
        return counts

    def _packed(
        self, sheet: Sheet, face: Type, page: Panel, offset: float, top: float, width: float
    ) -> Panel | None:
        """The key at the top of a panel as tall as the page, if it can be read at that width."""
        check_size(sheet)
        least = max(self._least_type(sheet), _LEAST_PACKED)
        face = face._replace(font=sheet.settings.font, least=least).small(1)
        box = page.box(offset, top, width, page.height)
        panel = Panel(width, page.height, sheet.right_to_left, box.left, box.top)
        title = KeyTitle(
            sheet.full_title, " · ".join(filter(None, (sheet.key_heading, sheet.code)))
        )
        cells = cells_in(sheet.small_key)
        tallest = _PACKED_CELL * face.size * (cells.grid.rows + 0.5 if cells else 0)
        limits = Limits(tallest_grid=tallest, largest_list=face.scaled(1.1).size, compact=True)
        fitting = fitting_of(panel, [title, *sheet.small_key, Footer("", "")], sheet, face, limits)
        if not fitting.best.fits:
            return None
        fitting.write(lambda: panel)
        panel.parts = [part for part in panel.parts if part.role is not Role.FOOTER]
        return panel if smallest_type(panel.marks) >= least or width == page.width else None
