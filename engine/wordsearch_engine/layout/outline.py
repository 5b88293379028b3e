"""A smooth line around a shaped grid, which follows the shape and clears every letter.

The shape's edge is smoothed and pushed outwards, and the line is traced through a lattice of
distances by marching squares. Lengths are cells, from the grid's top left corner.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

from wordsearch_engine.generator.sizing import mask_for
from wordsearch_engine.layout.page import Box, Point
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.shape import INSIDE, OUTSIDE, Shape

Loop = tuple[Point, ...]
_Node = tuple[int, int]

CLEARANCE = 0.55
"""From the middle of a cell to the line, at the least."""
REACH = 0.8
"""How far the line may stand outside the grid's own rectangle."""

_LOST_TO_SMOOTHING = 0.05
_SHAPE_OFFSET = 0.56
_CELLS_OFFSET = 0.3
_NODES_PER_CELL = 4
_FAR = 1.0


def outline_of(grid: Grid, shape: Shape | None) -> tuple[Loop, ...]:
    """Closed loops, to be filled by the even-odd rule."""
    cells = tuple("".join(INSIDE if cell else OUTSIDE for cell in row) for row in grid.cells)
    return _outline(cells, shape)


@lru_cache(maxsize=16)
def _outline(cells: tuple[str, ...], shape: Shape | None) -> tuple[Loop, ...]:
    has_letter = [[cell == INSIDE for cell in row] for row in cells]
    if shape and (place := _place_of(shape, has_letter)):
        edges, offset = _edges(shape.bitmap, place, smoothing=14), _SHAPE_OFFSET
    else:  # The cells are all there is to go by.
        whole = Box(0, 0, len(cells[0]), len(cells))
        edges, offset = _edges(cells, whole, smoothing=3), _CELLS_OFFSET

    depths = dict.fromkeys(_nodes_inside(edges), -offset)
    for loop in edges:
        for point in _along(loop):
            _press(depths, point, offset)
    for centre in _outer_letters(has_letter):
        _press(depths, centre, CLEARANCE + _LOST_TO_SMOOTHING)
    # Where the shape is thin a cell has no letter, and a pinhole there would look like a fault.
    loops = [loop for loop in _contours(depths) if len(loop) > 3 * _NODES_PER_CELL]
    return tuple(
        tuple((x / _NODES_PER_CELL, y / _NODES_PER_CELL) for x, y in _smoothed(loop, 2))
        for loop in loops
    )


def _place_of(shape: Shape, has_letter: list[list[bool]]) -> Box | None:
    """The cells that the shape was stretched over."""
    rows, columns = len(has_letter), len(has_letter[0])
    if mask_for(shape, rows, columns) != has_letter:
        return None
    solid = Shape(shape.name, (INSIDE * len(shape.bitmap[0]),) * len(shape.bitmap))
    used = mask_for(solid, rows, columns)
    top = next(number for number, row in enumerate(used) if any(row))
    return Box(used[top].index(True), top, sum(used[top]), sum(map(any, used)))


def _edges(bitmap: Sequence[str], place: Box, smoothing: int) -> list[list[Point]]:
    """The bitmap's own outline, stretched over its place."""
    across, down = place.width / len(bitmap[0]), place.height / len(bitmap)
    pixels = {
        (x, y): -1.0 for y, line in enumerate(bitmap) for x, p in enumerate(line) if p == INSIDE
    }
    loops = [_smoothed(loop, smoothing) for loop in _contours(pixels)]
    return [
        [(place.left + (x + 0.5) * across, place.top + (y + 0.5) * down) for x, y in loop]
        for loop in loops
    ]


def _outer_letters(has_letter: list[list[bool]]) -> Iterator[Point]:
    """The middle of each letter that has an empty cell or the grid's border next to it."""
    rows, columns = len(has_letter), len(has_letter[0])
    for row, column in product(range(rows), range(columns)):
        near = (has_letter[r][c] for r, c in _neighbours(row, column, rows, columns))
        on_border = row in (0, rows - 1) or column in (0, columns - 1)
        if has_letter[row][column] and (on_border or not all(near)):
            yield column + 0.5, row + 0.5


def _neighbours(row: int, column: int, rows: int, columns: int) -> Iterator[_Node]:
    return product(
        range(max(row - 1, 0), min(row + 2, rows)),
        range(max(column - 1, 0), min(column + 2, columns)),
    )


def _smoothed(loop: Sequence[Point], passes: int) -> list[Point]:
    points = list(loop)
    for _ in range(passes):
        triples = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
        points = [
            ((a[0] + 2 * b[0] + c[0]) / 4, (a[1] + 2 * b[1] + c[1]) / 4) for a, b, c in triples
        ]
    return points


def _along(loop: list[Point]) -> Iterator[Point]:
    """The loop's points, with more between any that are far apart."""
    for (x, y), (next_x, next_y) in pairwise([*loop, loop[0]]):
        count = max(math.ceil(math.hypot(next_x - x, next_y - y) * 3), 1)
        for step in range(count):
            yield x + (next_x - x) * step / count, y + (next_y - y) * step / count


def _nodes_inside(loops: list[list[Point]]) -> Iterator[_Node]:
    crossings: dict[int, list[float]] = {}
    for loop in loops:
        scaled = [(x * _NODES_PER_CELL, y * _NODES_PER_CELL) for x, y in loop]
        for (x, y), (next_x, next_y) in pairwise([*scaled, scaled[0]]):
            for row in range(math.ceil(min(y, next_y)), math.ceil(max(y, next_y))):
                crossings.setdefault(row, []).append(x + (next_x - x) * (row - y) / (next_y - y))
    for row, xs in crossings.items():
        xs.sort()
        for start, end in zip(xs[::2], xs[1::2], strict=True):
            yield from ((column, row) for column in range(math.ceil(start), math.ceil(end)))


def _press(depths: dict[_Node, float], centre: Point, radius: float) -> None:
    """Take a disc into the figure. A node's depth is negative inside it."""
    x, y = (length * _NODES_PER_CELL for length in centre)
    reach = radius * _NODES_PER_CELL + 1
    for column in range(math.ceil(x - reach), math.floor(x + reach) + 1):
        for row in range(math.ceil(y - reach), math.floor(y + reach) + 1):
            depth = math.hypot(column - x, row - y) / _NODES_PER_CELL - radius
            if depth < depths.get((column, row), _FAR):
                depths[column, row] = depth


def _contours(depths: dict[_Node, float]) -> Iterator[list[Point]]:
    """The loops along which the depth is zero. Nodes that are not given are far outside."""
    inside = {node for node, depth in depths.items() if depth < 0}
    # A crossing is a node inside, and the step to a neighbour outside.
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
    crossings = {
        (x, y, dx, dy): None
        for x, y in sorted(inside)
        for dx, dy in steps
        if (x + dx, y + dy) not in inside
    }
    while crossings:
        x, y, dx, dy = next(iter(crossings))
        loop = []
        while (x, y, dx, dy) in crossings:
            del crossings[x, y, dx, dy]
            share = depths[x, y] / (depths[x, y] - depths.get((x + dx, y + dy), _FAR))
            loop.append((x + share * dx, y + share * dy))
            ahead_x, ahead_y = -dy, dx
            if (x + dx + ahead_x, y + dy + ahead_y) in inside:
                x, y, dx, dy = x + dx + ahead_x, y + dy + ahead_y, -ahead_x, -ahead_y
            elif (x + ahead_x, y + ahead_y) in inside:
                x, y = x + ahead_x, y + ahead_y
            else:
                dx, dy = ahead_x, ahead_y
        yield loop
