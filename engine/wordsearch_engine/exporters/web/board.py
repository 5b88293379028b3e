"""A sheet's Cells as the values that the page's script draws."""

from functools import lru_cache

from wordsearch_engine.layout.blocks import Cells
from wordsearch_engine.layout.outline import REACH, Loop, outline_of
from wordsearch_engine.model.grid import Span
from wordsearch_engine.solver.search import find_words

# From the outermost cells to the edge of the board, in cells.
_MARGIN = 0.15
_SHAPE_MARGIN = REACH + 0.1


def board_values(cells: Cells, language: str) -> dict[str, object]:
    """Of the pupil's squares, or of the key's letters. `places` has a list for each word."""
    is_outlined = cells.grid.is_shaped and not cells.slots
    spans = [(slot.span,) for slot in cells.slots] or _occurrences(cells, language)
    return {
        "rows": ["\t".join(letter or "" for letter in row) for row in cells.grid.cells],
        "margin": _SHAPE_MARGIN if is_outlined else _MARGIN,
        "places": [[(*s.start, *s.direction.step, s.length) for s in each] for each in spans],
        "numbers": [slot.number for slot in cells.slots],
        "shown": sorted(cells.shown),
        "messageCells": cells.message_cells,
    }


def _occurrences(key: Cells, language: str) -> list[tuple[Span, ...]]:
    """Everywhere that each answer lies, the key's place first, so the page needs no case rules."""
    occurrences = find_words(key.grid, [entry.word for entry in key.answers], language)
    return [
        tuple(dict.fromkeys((*entry.spans, *found)))
        for entry, found in zip(key.answers, occurrences, strict=True)
    ]


def outline_path(cells: Cells) -> str:
    """An SVG path round a shape, with whole numbers at the middles of cells."""
    if cells.slots or not cells.grid.is_shaped:
        return ""
    return _path_of(outline_of(cells.grid, cells.shape))


@lru_cache(maxsize=8)
def _path_of(loops: tuple[Loop, ...]) -> str:
    paths = (" ".join(f"{x - 0.5:.2f} {y - 0.5:.2f}" for x, y in loop) for loop in loops)
    return "".join(f"M{path}z" for path in paths)
