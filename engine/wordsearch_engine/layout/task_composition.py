"""A sheet with no grid, whose task takes the room and the frame that a grid would have."""

from collections.abc import Sequence

from wordsearch_engine.layout.art.cards import Insets, insets_of
from wordsearch_engine.layout.blocks import Block, Cards, Items, Pairs
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box
from wordsearch_engine.layout.planning import Limits
from wordsearch_engine.layout.stage import MOST_GROUND_GROWTH, Staged, is_strip
from wordsearch_engine.layout.tasks.choosing import TaskBlocks, set_task
from wordsearch_engine.layout.tasks.task import Space
from wordsearch_engine.layout.typesetting import Panel, Type

_PADDING = Insets(0.9, 0.5, 0.5)
"""In the look's units, inside the frame."""


def task_blocks(blocks: Sequence[Block]) -> TaskBlocks:
    return tuple(b for b in blocks if isinstance(b, Items | Pairs | Cards) and not is_strip(b))


class TaskComposition(Staged):
    def __init__(
        self,
        panel: Panel,
        blocks: Sequence[Block],
        face: Type,
        look: Look,
        limits: Limits,
        flanked: bool = False,
    ) -> None:
        """With `flanked`, there is room for props on either side."""
        super().__init__(panel, blocks, face, look)
        self._card = Insets()
        if look.framed:
            padding = Insets(*(length * look.unit for length in _PADDING))
            self._card = insets_of(look.theme.grid.card, look).plus(padding)
        before, after = (side * look.unit * flanked for side in look.theme.grid.inset)
        self._room = Box(before, self._top, self._stage.width - before - after, self._body_height)
        _, _, width, height = self._card.within(self._room)
        space = Space(width, height, face, limits.least_list, limits.largest_list, limits.compact)
        self.task = set_task(task_blocks(blocks), space)

    @property
    def fits(self) -> bool:
        return self.task is not None

    def finish(self) -> None:
        task, look, stage = self.task, self.look, self._stage
        assert task is not None
        height = task.height + self._card.down
        spare = max(self._room.height - height - MOST_GROUND_GROWTH * self._ground, 0)
        top = self._top + (spare / 2 if look.framed else 0)
        card = stage.box(*self._room._replace(top=top, height=height))
        inside = self._card.within(card)
        task.draw(stage.within(inside), look)
        end = self._write_closing(top + height)
        if look.framed:
            cards = [(look.theme.grid.card, card)]
            self._dress(cards, [inside], end, middle=card, horizon=top - self._top + 4 * look.unit)
