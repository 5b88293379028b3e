"""A sheet on its panel, in as much of its theme as leaves the pupil's work a good size."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordsearch_engine.layout.blocks import Block, Cells, Instruction, KeyTitle, NameLines, Title
from wordsearch_engine.layout.composition import GridComposition
from wordsearch_engine.layout.grid_marks import LARGE_PRINT_LETTER_SIZE, LETTER_SIZE
from wordsearch_engine.layout.look import Look, bare_look, dressed_looks
from wordsearch_engine.layout.planning import UNLIMITED, WRITING_CELL, Limits
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.stage import Staged
from wordsearch_engine.layout.task_composition import TaskComposition, task_blocks
from wordsearch_engine.layout.tasks.choosing import TaskBlocks, dealt, most_parts
from wordsearch_engine.layout.tasks.task import SMALLEST_SIZE
from wordsearch_engine.layout.typesetting import Panel, Type

_ROOMY_CELL = 1.6
"""In ems. Art may shrink a grid's cells to this, or by the share below, and no further."""
_SHARE_KEPT = 0.84
_ROOMY_IN_LARGE_PRINT = 1.35
_SHARE_KEPT_IN_LARGE_PRINT = 0.92
_SHARE_OF_A_SQUARE_KEPT = 0.94
_SHARE_KEPT_OF_LARGE = 0.62
"""A crossword of few words is for infants, who need its squares and pictures large."""
_LIST_SHARE_KEPT = 0.87
_SHARE_KEPT_BETWEEN_PROPS = 0.7
_ENLARGEMENT = 1.12
_LARGE_ALREADY = 22
_LARGE_PRINT_STEPS = (18, 16, 15, 14, 13, 12)
"""In points. Rather than go below the last, the list goes on a second page."""
_SMALLEST_TASK = 0.92
"""Against ordinary text, as is the next."""
_SMALLEST_KEY = 0.75
_GOOD_CELL = 15
_LARGE_CLUES = 15
"""In points: the least in large print, so that they seldom need a third page."""

NewPanel = Callable[[], Panel]


@dataclass(frozen=True)
class Fitting(ABC):
    """The ways in which one sheet or key could be set on one panel."""

    panel: Panel
    blocks: Sequence[Block]
    face: Type
    look: Look
    large_print: bool
    limits: Limits
    running_head: str
    """For a list that runs on to another panel."""
    first_dress: int = 0
    """How many of the theme's dresses to pass over, to match another page or another sheet."""

    @property
    @abstractmethod
    def best(self) -> Staged: ...

    @property
    @abstractmethod
    def dress(self) -> int:
        """Which of the dresses it wears, or how many there are if it wears none."""

    @property
    @abstractmethod
    def is_comfortable(self) -> bool:
        """It fits its panel at a size that a pupil can work with."""

    @property
    @abstractmethod
    def sizes(self) -> tuple[float, float]:
        """The height of its grid, and the size of its list or its task. Each is 0 for none."""

    @abstractmethod
    def write(self, new_panel: NewPanel) -> None:
        """Fill its panel, and further ones with whatever that cannot hold."""

    @property
    def shows_its_theme(self) -> bool:
        return self.best.look.framed or not self._dresses

    @cached_property
    def _dresses(self) -> list[tuple[Look, bool]]:
        """From the most art to the least: a look, and whether props flank a task."""
        return [
            (look, flanked)
            for look in dressed_looks(self.look)
            for flanked in ((True, False) if any(look.theme.grid.inset) else (False,))
        ]

    def _blank(self, slack: float = 0) -> Panel:
        panel = self.panel
        height, top = panel.height - slack, panel.top + slack / 2
        return Panel(panel.width, height, panel.right_to_left, panel.left, top)

    def _keep(self, chosen: Staged) -> None:
        chosen.finish()
        self.panel.marks.extend(chosen.panel.marks)
        self.panel.parts.extend(chosen.panel.parts)


def fitting_of(
    panel: Panel, blocks: Sequence[Block], sheet: Sheet, face: Type, limits: Limits = UNLIMITED
) -> Fitting:
    look, head = bare_look(sheet, panel.width, panel.height), sheet.title
    if isinstance(blocks[0], KeyTitle):
        look, head = Look(in_colour=look.in_colour), f"{sheet.full_title} · {sheet.key_heading}"
    kind = GridFitting if any(isinstance(block, Cells) for block in blocks) else TaskFitting
    return kind(panel, blocks, face, look, sheet.settings.large_print, limits, head)


def dressed_alike(fittings: Sequence[Fitting]) -> Sequence[Fitting]:
    """In the most art that all of them have room for, if they have one theme."""
    if any(fitting.look.theme is not fittings[0].look.theme for fitting in fittings):
        return fittings
    while len(worn := {fitting.dress for fitting in fittings}) > 1:
        least = max(worn)
        fittings = [f if f.dress == least else replace(f, first_dress=least) for f in fittings]
    return fittings


class GridFitting(Fitting):
    @cached_property
    def best(self) -> GridComposition:
        if self.large_print and self.face.enlarged_from and (enlarged := self._enlarged()):
            return enlarged
        bare = self._composed(self.look, self.face, self.large_print, self.limits)
        if bare.is_key and bare.slack:  # A small key sits in the middle of its panel.
            return self._composed(self.look, self.face, self.large_print, self.limits, bare.slack)
        return self._dressed(bare)

    @property
    def dress(self) -> int:
        dresses, worn = self._dresses, (self.best.look, False)
        return dresses.index(worn) if worn in dresses else len(dresses)

    @property
    def is_comfortable(self) -> bool:
        plan, room = self.best.plan, self.best.room
        return plan is not None and plan.cell >= (
            0.9 * WRITING_CELL if room.squares else _GOOD_CELL
        )

    @property
    def sizes(self) -> tuple[float, float]:
        plan = self.best.plan
        return (plan.cell * self.best.room.extent[1], plan.list_size) if plan else (0, 0)

    def write(self, new_panel: NewPanel) -> None:
        chosen, lists = self.best, task_blocks(self.blocks)
        if chosen.fits or not chosen.room.squares or not lists:
            self._keep(chosen)
            chosen.write_overleaf(new_panel, self.running_head)
            return
        # The squares get a page and the clues another, to lie side by side on the desk.
        replace(self, blocks=[block for block in self.blocks if block not in lists]).write(
            new_panel
        )
        head = [block for block in self.blocks if isinstance(block, NameLines | Title | KeyTitle)]
        blocks = [*head, Instruction(""), *lists, chosen.footer]
        least = min(_LARGE_CLUES, self.face.size) if self.face.enlarged_from else 0
        limits = self.limits._replace(least_list=least)
        rest = new_panel(), blocks, self.face, self.look, self.large_print, limits, ""
        TaskFitting(*rest).write(new_panel)

    def _enlarged(self) -> GridComposition | None:
        """Larger than the classmates' sheet in both its letters and its list, on the same page."""
        usual = self._composed(self.look, self.face.usual, False, UNLIMITED)
        if usual.is_key or (plan := self._dressed(usual).plan) is None:
            return None
        limits = self.limits
        for cell in self._enlarged_cells(plan.cell, usual.room.squares):
            cell = min(cell, 0.98 * limits.tallest_grid / usual.room.extent[1])
            for face, size in self._steps_down():
                size = min(max(size, plan.list_size), limits.largest_list)
                floors = limits._replace(least_cell=cell, least_list=size)
                if (bare := self._composed(self.look, face, True, floors)).fits:
                    return self._dressed(bare)
        return None

    def _enlarged_cells(self, usual: float, squares: bool) -> list[float]:
        """The least that the cells should be, and then the least that they may be."""
        if squares:
            return [min(usual, WRITING_CELL)]
        letters = usual * LETTER_SIZE
        sizes = [letters] if letters >= _LARGE_ALREADY else [_ENLARGEMENT * letters, letters]
        return [max(size, _LARGE_PRINT_STEPS[-1]) / LARGE_PRINT_LETTER_SIZE for size in sizes]

    def _steps_down(self) -> Iterator[tuple[Type, float]]:
        """The type of the head and foot, which gives way first, and the size of the list."""
        large = self.face
        for size in dict.fromkeys(min(step, large.size) for step in _LARGE_PRINT_STEPS):
            yield large._replace(size=max(size, large.space)), size
            yield large._replace(size=large.space), size

    def _dressed(self, bare: GridComposition) -> GridComposition:
        plan, room = bare.plan, bare.room
        if plan is None:
            return bare
        list_size = min(room.face.size, _LIST_SHARE_KEPT * plan.list_size)
        limits = room.limits._replace(least_list=max(list_size, room.limits.least_list))
        if room.squares:
            least_cell = max(WRITING_CELL, _SHARE_KEPT_OF_LARGE * plan.cell)
            if plan.cell < WRITING_CELL:
                least_cell = _SHARE_OF_A_SQUARE_KEPT * plan.cell
            limits = limits._replace(
                least_list=max(limits.least_list, _SHARE_KEPT_OF_LARGE * plan.list_size)
            )
        elif room.large_print:
            roomy = _ROOMY_IN_LARGE_PRINT * room.face.size
            least_cell = min(roomy, _SHARE_KEPT_IN_LARGE_PRINT * plan.cell)
        else:
            least_cell = min(_ROOMY_CELL * room.face.size, _SHARE_KEPT * plan.cell)
        for look in (look for look, flanked in self._dresses[self.first_dress :] if not flanked):
            dressed = self._composed(look, room.face, room.large_print, limits)
            if dressed.plan and dressed.plan.cell >= least_cell:
                return dressed
        return bare

    def _composed(
        self, look: Look, face: Type, large_print: bool, limits: Limits, slack: float = 0
    ) -> GridComposition:
        return GridComposition(self._blank(slack), self.blocks, face, look, large_print, limits)


class TaskFitting(Fitting):
    @property
    def best(self) -> TaskComposition:
        return self._dressed[1]

    @property
    def dress(self) -> int:
        return self._dressed[0]

    @cached_property
    def _dressed(self) -> tuple[int, TaskComposition]:
        bare, dresses = self._bare, self._dresses
        for number, (look, flanked) in list(enumerate(dresses))[self.first_dress :]:
            dressed = self._composed(look, flanked)
            if bare.task and (task := dressed.task):
                kept = task.size / bare.task.size
                is_worth_props = task.is_ample and kept >= _SHARE_KEPT_BETWEEN_PROPS
                if is_worth_props if flanked else task.is_ample or kept >= _SHARE_KEPT:
                    return number, dressed
        return len(dresses), bare

    @property
    def is_comfortable(self) -> bool:
        return self._bare.fits

    @property
    def sizes(self) -> tuple[float, float]:
        return 0, self.best.task.size if self.best.task else 0

    def write(self, new_panel: NewPanel) -> None:
        first, *others = self._parts()
        self._keep(first.best)
        for part in others:
            moved = replace(part, panel=new_panel())
            moved._keep(moved.best)

    def _parts(self) -> list["TaskFitting"]:
        """A whole sheet for each page that the task needs."""
        if self._bare.fits:
            return [self]
        whole = task_blocks(self.blocks)
        most = most_parts(whole)
        if not all(self._with_task(part)._bare.fits for part in dealt(whole, most)):
            # Some one item is more than a page holds at a proper size.
            assert self._least > SMALLEST_SIZE
            return replace(self, limits=self.limits._replace(least_list=0.8 * self._least))._parts()
        deals = ([self._with_task(part) for part in dealt(whole, n)] for n in range(2, most + 1))
        parts = next(parts for parts in deals if all(part._bare.fits for part in parts))
        alike = self.limits._replace(largest_list=min(part.sizes[1] for part in parts))
        dress = max(part.dress for part in parts)
        return [replace(part, limits=alike, first_dress=dress) for part in parts]

    def _with_task(self, task: TaskBlocks) -> "TaskFitting":
        whole = task_blocks(self.blocks)
        others = [block for block in self.blocks if block not in whole]
        return replace(self, blocks=[*others[:-1], *task, others[-1]])

    @cached_property
    def _bare(self) -> TaskComposition:
        return self._composed(self.look)

    @property
    def _least(self) -> float:
        share = _SMALLEST_KEY if isinstance(self.blocks[0], KeyTitle) else _SMALLEST_TASK
        return (
            self.limits.least_list or self.face.small(1 if self.face.enlarged_from else share).size
        )

    def _composed(self, look: Look, flanked: bool = False) -> TaskComposition:
        limits = self.limits._replace(least_list=self._least)
        return TaskComposition(self._blank(), self.blocks, self.face, look, limits, flanked)
