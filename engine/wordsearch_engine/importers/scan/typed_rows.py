"""Grids typed with the space bar, whose letters differ in width and so drift out of column."""

from itertools import groupby

import numpy as np
from scipy.spatial import KDTree

from wordsearch_engine.importers.scan.arrays import Floats
from wordsearch_engine.importers.scan.lattice import Lattice, Marks

_SHORTEST_SIDE = 6


def find_typed_rows(marks: Marks, like: Lattice | None = None) -> Lattice | None:
    """The largest stack of equally long rows of marks. `like` tells their size and slope."""
    if len(marks.points) < _SHORTEST_SIDE**2:
        return None
    size = np.median(marks.sizes[like.members[like.filled]] if like else marks.sizes)
    (chosen,) = np.nonzero(marks.alike(float(size)))
    if len(chosen) < _SHORTEST_SIDE**2:
        return None
    x, y = like.steps[1].mean(axis=(0, 1)) if like else (1, 0)
    level = marks.points[chosen] @ np.array([[x, -y], [y, x]]) / np.hypot(x, y) / size
    rows = sorted(_chains(level), key=lambda row: (len(row), level[row, 1].mean()))
    stacks: list[list[list[int]]] = []
    for _, equal in groupby(rows, len):
        first = len(stacks)
        for row in equal:
            stack = next((s for s in stacks[first:] if _continues(s, row, level)), None)
            if stack is None:
                stacks.append([row])
            else:
                stack.append(row)
    grids = [
        chosen[np.array(stack)]
        for stack in stacks
        if len(stack) >= _SHORTEST_SIDE and 0.5 <= len(stack) / len(stack[0]) <= 2
    ]
    if not grids:
        return None
    members = max(grids, key=lambda grid: grid.size)
    return Lattice(members, marks.points[members])


def _chains(points: Floats) -> list[list[int]]:
    """Runs of marks from left to right, broken at any unusually wide gap."""
    squashed = points * (0.12, 1)
    near = np.asarray(KDTree(squashed).query(squashed, 7)[1])
    ways = points[near] - points[:, None]
    gaps = np.where((ways[..., 0] > 0.1) & (np.abs(ways[..., 1]) < 0.45), ways[..., 0], np.inf)
    gap, following = gaps.min(axis=1), near[np.arange(len(near)), gaps.argmin(axis=1)]
    linked = np.isfinite(gap)
    if not linked.any():
        return []
    linked &= gap < 1.7 * np.median(gap[linked])
    chains = []
    for start in np.setdiff1d(np.arange(len(points)), following[linked]):
        chain = [int(start)]
        while linked[chain[-1]]:
            chain.append(int(following[chain[-1]]))
        if len(chain) >= _SHORTEST_SIDE:
            chains.append(chain)
    return chains


def _continues(stack: list[list[int]], row: list[int], points: Floats) -> bool:
    """Whether the row lies under the stack, as wide as its rows and as far apart."""
    shift, drop = points[row].mean(axis=0) - points[stack[-1]].mean(axis=0)
    length, above = (np.ptp(points[marks, 0]) for marks in (row, stack[-1]))
    usual = points[stack[-1], 1].mean() - points[stack[-2], 1].mean() if stack[1:] else drop
    is_aligned = abs(shift) < 0.2 * length and abs(length / above - 1) < 0.3
    return bool(
        is_aligned and 0.7 < drop < 3.5 * length / len(row) and abs(drop / usual - 1) < 0.25
    )
