"""A sheet's blocks on a panel, in as much of its theme as leaves the grid a good size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.blocks import Block
from wordsearch_engine.layout.composition import Composition
from wordsearch_engine.layout.grid_marks import LARGE_PRINT_LETTER_SIZE, LETTER_SIZE
from wordsearch_engine.layout.list_marks import write_columns
from wordsearch_engine.layout.look import Look, bare_look, dressed_looks
from wordsearch_engine.layout.page import Box
from wordsearch_engine.layout.planning import UNLIMITED, Limits
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.typesetting import Panel, Type

_ROOMY_CELL = 1.6
"""In ems. Art may shrink a grid's cells to this, or by the share below, and no further."""
_SHARE_KEPT = 0.84
_ROOMY_IN_LARGE_PRINT = 1.35
_SHARE_KEPT_IN_LARGE_PRINT = 0.92
_LIST_SHARE_KEPT = 0.87
_ENLARGEMENT = 1.12
_LARGE_ALREADY = 22
_LARGE_PRINT_STEPS = (18, 16, 15, 14, 13, 12)
"""In points. Rather than go below the last, the list goes on a second page."""


@dataclass(frozen=True)
class Fitting:
    """The ways in which one sheet or key could be set on one panel."""

    panel: Panel
    blocks: Sequence[Block]
    face: Type
    look: Look
    large_print: bool
    limits: Limits = UNLIMITED

    def best(self) -> Composition:
        if self.large_print and self.face.enlarged_from and (enlarged := self._enlarged()):
            return enlarged
        bare = self._composed(self.look, self.face, self.large_print, self.limits)
        if bare.figure.answers and bare.slack:  # A small key sits in the middle of its panel.
            return self._composed(self.look, self.face, self.large_print, self.limits, bare.slack)
        return self._dressed(bare)

    def _enlarged(self) -> Composition | None:
        """Larger than the classmates' sheet in both its letters and its list, on the same page."""
        usual = self._dressed(self._composed(self.look, self.face.usual, False, self.limits))
        if usual.plan is None or usual.figure.answers:
            return None
        same_letters = usual.plan.cell * LETTER_SIZE / LARGE_PRINT_LETTER_SIZE
        least_cell = _LARGE_PRINT_STEPS[-1] / LARGE_PRINT_LETTER_SIZE
        is_large = usual.plan.cell * LETTER_SIZE >= _LARGE_ALREADY
        for growth in (1,) if is_large else (_ENLARGEMENT, 1):
            for face, size in self._steps_down():
                limits = Limits(
                    max(growth * same_letters, least_cell), max(size, usual.plan.list_size)
                )
                if (bare := self._composed(self.look, face, True, limits)).plan:
                    return self._dressed(bare)
        return None

    def _steps_down(self) -> Iterator[tuple[Type, float]]:
        """The type of the head and foot, which gives way first, and the size of the list."""
        large = self.face
        for size in dict.fromkeys(min(step, large.size) for step in _LARGE_PRINT_STEPS):
            yield large._replace(size=max(size, large.space)), size
            yield large._replace(size=large.space), size

    def _dressed(self, bare: Composition) -> Composition:
        plan, room = bare.plan, bare.room
        if plan is None:
            return bare
        list_size = min(room.face.size, _LIST_SHARE_KEPT * plan.list_size)
        limits = room.limits._replace(least_list=max(list_size, room.limits.least_list))
        least_cell = _least_cell(plan.cell, room.face, room.large_print)
        for look in dressed_looks(self.look):
            dressed = self._composed(look, room.face, room.large_print, limits)
            if dressed.plan and dressed.plan.cell >= least_cell:
                return dressed
        return bare

    def _composed(
        self, look: Look, face: Type, large_print: bool, limits: Limits, slack: float = 0
    ) -> Composition:
        panel = self.panel
        height, top = panel.height - slack, panel.top + slack / 2
        blank = Panel(panel.width, height, panel.right_to_left, panel.left, top)
        return Composition(blank, self.blocks, face, look, large_print, limits)


def fitting_of(
    panel: Panel,
    blocks: Sequence[Block],
    sheet: Sheet,
    face: Type,
    limits: Limits = UNLIMITED,
    themed: bool = True,
) -> Fitting:
    look = bare_look(sheet, panel.width, panel.height)
    if not themed:
        look = Look(in_colour=look.in_colour)
    return Fitting(panel, blocks, face, look, sheet.settings.large_print, limits)


def write_blocks(fitting: Fitting, sheet: Sheet, new_panel: Callable[[], Panel]) -> None:
    """Fill its panel with a sheet or its key, and further panels with a list that overflows."""
    panel, face, look, chosen = fitting.panel, fitting.face, fitting.look, fitting.best()
    left_over = chosen.finish()
    panel.marks += chosen.panel.marks
    panel.parts += chosen.panel.parts

    while left_over:
        panel = new_panel()
        title = f"{sheet.title} · {sheet.key_heading}" if chosen.figure.answers else sheet.title
        top = furniture.write_running_head(panel, title, face)
        room = furniture.write_foot(panel, chosen.footer, face) - top
        room -= sum(paragraph.height for paragraph in chosen.deferred) + face.line * bool(
            chosen.deferred
        )
        columns, rest = left_over.fill(room)
        write_columns(panel, left_over, columns, Box(0, top, left_over.width, room), look)
        if not rest:
            end = top + left_over.listing.height_of(columns) + face.line
            furniture.write_closing(panel, chosen.deferred, end)
        left_over = left_over.of(rest) if rest else None


def _least_cell(bare_cell: float, face: Type, large_print: bool) -> float:
    """How far art may shrink a grid's cells."""
    if large_print:
        return min(_ROOMY_IN_LARGE_PRINT * face.size, _SHARE_KEPT_IN_LARGE_PRINT * bare_cell)
    return min(_ROOMY_CELL * face.size, _SHARE_KEPT * bare_cell)
