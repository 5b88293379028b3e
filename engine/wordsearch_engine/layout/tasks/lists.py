"""Lists that have a page to themselves, as the clues of a large crossword do."""

from dataclasses import dataclass

from wordsearch_engine.layout.blocks import Items
from wordsearch_engine.layout.list_marks import write_columns
from wordsearch_engine.layout.listing import Columns, Listing
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box
from wordsearch_engine.layout.tasks.task import Space, spread
from wordsearch_engine.layout.typesetting import Panel

_LARGEST = 1.8


@dataclass(frozen=True)
class Lists:
    columns: Columns
    stretch: float
    is_ample: bool

    @property
    def size(self) -> float:
        return self.columns.listing.face.size

    @property
    def height(self) -> float:
        return self.columns.height + self.stretch * self.columns.depth

    def draw(self, panel: Panel, look: Look) -> None:
        columns, _ = self.columns.fill(panel.height)
        room = Box(0, 0, panel.width, panel.height)
        write_columns(panel, self.columns, columns, room, look._replace(framed=False), self.stretch)


def set_lists(blocks: tuple[Items, ...], space: Space) -> Lists | None:
    for face in space.faces(_LARGEST):
        columns = Listing(blocks, face, face.scaled(1.1)).columns(space.width)
        if columns.height <= space.height:
            depth = max(columns.depth, 1)
            height = sum(spread([columns.height], space, 1.6 * depth * face.size))
            return Lists(columns, (height - columns.height) / depth, face.size >= space.face.size)
    return None
