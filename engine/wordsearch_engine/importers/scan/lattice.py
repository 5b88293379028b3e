"""Finding rows and columns among scattered marks, be they a PDF's letters or blots of ink.

A mark with eight evenly placed neighbours is a seed. From there the lattice grows a ring at a
time, refitting as it goes, so it follows rotation, perspective and folds.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from wordsearch_engine.importers.scan.arrays import Flags, Floats, Integers

EMPTY = -1
_AROUND = np.array([(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)])
_TOLERANCE = 0.3
"""How far a mark may lie from its place, in cells."""
_MOST_SEEDS = 30
_REACH = 2


@dataclass(frozen=True)
class Marks:
    points: Floats
    """The (x, y) of each mark's middle."""
    sizes: Floats
    solid: Flags
    """False for thin strokes, which may be scraps of a ruled line."""
    size_ratio: float
    """The most that a letter of a grid may differ in size from the usual one."""
    is_upright: bool = False
    """Whether the page is known not to lie on its side."""

    def alike(self, size: float) -> Flags:
        return (self.sizes >= size / self.size_ratio) & (self.sizes <= size * self.size_ratio)


@dataclass(frozen=True)
class Lattice:
    members: Integers
    """The index of the mark in each cell, or EMPTY."""
    centres: Floats
    """The (x, y) of every cell, empty ones too."""

    @property
    def filled(self) -> Flags:
        return self.members > EMPTY

    @property
    def steps(self) -> tuple[Floats, Floats]:
        """For every cell, the way to the next row and the way to the next column."""
        smooth = _fitted(np.argwhere(self.filled), self.centres[self.filled], self.members.shape)
        return np.gradient(smooth, axis=0), np.gradient(smooth, axis=1)

    @property
    def pitch(self) -> tuple[float, float]:
        """The usual distance between rows, and between columns."""
        down, across = (np.median(np.linalg.norm(step, axis=2)) for step in self.steps)
        return float(down), float(across)

    @property
    def strength(self) -> int:
        """How many blocks of four cells are full. Prose that lines up by chance has few."""
        filled = self.filled
        return int((filled[1:, 1:] & filled[1:, :-1] & filled[:-1, 1:] & filled[:-1, :-1]).sum())

    def part(self, rows: slice, columns: slice) -> "Lattice":
        return Lattice(self.members[rows, columns], self.centres[rows, columns])

    def keeping(self, cells: Flags) -> "Lattice":
        """Only these cells, in the smallest rectangle that holds them."""
        (box,) = ndimage.find_objects(cells.astype(np.int8))
        return Lattice(np.where(cells, self.members, EMPTY), self.centres).part(*box)

    def padded(self, cells: int) -> "Lattice":
        """With a margin of empty cells on every side."""
        margin = ((cells, cells), (cells, cells), (0, 0))
        centres = np.pad(self.centres, margin, "reflect", reflect_type="odd")
        return Lattice(np.pad(self.members, cells, constant_values=EMPTY), centres)

    def turned(self, quarters: int) -> "Lattice":
        return Lattice(np.rot90(self.members, quarters), np.rot90(self.centres, quarters))


def find_lattices(marks: Marks) -> list[Lattice]:
    """Every lattice of three rows and columns or more, the strongest first."""
    if len(marks.points) < len(_AROUND):
        return []
    found: list[Lattice] = []
    taken = np.zeros(len(marks.points), bool)
    tries = 0
    for block in _seeds(marks):
        if taken[block].any():
            continue
        lattice = _grow(marks, block)
        taken[block] = True
        if lattice is not None:
            taken[lattice.members[lattice.filled]] = True
            found.append(lattice)
        tries += 1
        if tries == _MOST_SEEDS:
            break
    return sorted(found, key=_precedence)


def _precedence(lattice: Lattice) -> tuple[float, ...]:
    """Of equal grids, the puzzle is the one in larger type, or else the first on the page."""
    pitch = lattice.pitch[0]
    x, y = lattice.centres[0, 0]
    return -lattice.strength, -round(4 * float(np.log(pitch))), x + 3 * y


def _seeds(marks: Marks) -> Integers:
    """Blocks of three by three marks in reading order, the most promising first."""
    # Sizes are taken a band at a time, so that specks and the dots of i's do not get in the way.
    bands = np.round(np.log(marks.sizes) / np.log(marks.size_ratio)).astype(int)
    blocks: list[Integers] = [np.empty((0, len(_AROUND)), int)]
    promise: list[Floats] = [np.empty(0)]
    for band in np.unique(bands):
        (chosen,) = np.nonzero(marks.alike(marks.size_ratio**band))
        if len(chosen) >= len(_AROUND):
            block, score = _blocks(marks.points[chosen], marks.sizes[chosen])
            blocks.append(chosen[block])
            promise.append(score)
    return np.concatenate(blocks)[np.argsort(-np.concatenate(promise), kind="stable")]


def _blocks(points: Floats, sizes: Floats) -> tuple[Integers, Floats]:
    tree = KDTree(points)
    everyone = np.arange(len(points))
    lengths, near = tree.query(points, range(2, min(14, len(points)) + 1))
    lengths = np.maximum(lengths, 1e-6)
    ways = points[near] - points[:, None]
    first = ways[:, 0]
    cosines = np.abs(np.einsum("nkd,nd->nk", ways, first)) / (lengths * lengths[:, :1])
    square = cosines < 0.3
    second = ways[everyone, square.argmax(axis=1)]
    is_level = (np.abs(first[:, 0]) >= np.abs(first[:, 1]))[:, None]
    across, down = np.where(is_level, first, second), np.where(is_level, second, first)
    across = across * np.where(across[:, :1] < 0, -1, 1)
    down = down * np.where(down[:, 1:] < 0, -1, 1)
    block = np.asarray(tree.query(points[:, None] + _AROUND @ np.stack([down, across], axis=1))[1])

    offsets = points[block] - points[block].mean(axis=1, keepdims=True)
    steps = _AROUND.T @ offsets / 6
    pitch = np.maximum(np.linalg.norm(steps, axis=2), 1e-6)
    error = np.linalg.norm(offsets - _AROUND @ steps, axis=2).max(axis=1) / pitch.min(axis=1)
    is_seed = square.any(axis=1) & (error < 0.22) & (pitch.max(axis=1) < 3.2 * pitch.min(axis=1))
    is_seed &= (pitch.min(axis=1) > 0.55 * sizes) & (pitch.min(axis=1) < 8 * sizes)
    is_seed &= (np.diff(np.sort(block, axis=1), axis=1) > 0).all(axis=1)
    is_seed &= np.abs(np.linalg.det(steps)) > 0.9 * pitch.prod(axis=1)
    squareness = pitch.min(axis=1) / pitch.max(axis=1)
    promise = is_seed[block].mean(axis=1) + squareness - 2 * error
    return block[is_seed], promise[is_seed]


def _grow(marks: Marks, block: Integers) -> Lattice | None:
    steps = _AROUND.T @ marks.points[block] / 6
    free = _candidates(marks, float(np.median(marks.sizes[block])), steps)
    if np.isin(block, free).sum() < len(block) - 2:
        return None
    to_cells = np.linalg.inv(steps)
    tree = KDTree(marks.points[free] @ to_cells)
    members = block.reshape(3, 3)
    while True:
        members = np.pad(members, _REACH, constant_values=EMPTY)
        filled = members > EMPTY
        centres = _centres(members, marks.points)
        # Adjoining cells come first. Only when there are none is a gap jumped.
        for reach in range(1, _REACH + 1):
            frontier = ndimage.maximum_filter(filled, 2 * reach + 1) & ~filled
            miss, nearest = map(np.asarray, tree.query(centres[frontier] @ to_cells, p=np.inf))
            closest = free[nearest]
            fits = (miss < _TOLERANCE) & ~np.isin(closest, members)
            if fits.any():
                members[frontier] = np.where(fits, closest, EMPTY)
                break
        lattice = Lattice(members, centres).keeping(members > EMPTY)
        if not fits.any():
            return lattice if _is_even(members, marks.points) else None
        members = lattice.members


def _is_even(members: Integers, points: Floats) -> bool:
    """False if a row or column is squeezed in between two others, as grows from a false seed."""
    for lines in (members, members.T):
        pairs = (lines[1:] > EMPTY) & (lines[:-1] > EMPTY)
        gaps = np.linalg.norm(points[lines[1:]] - points[lines[:-1]], axis=2)
        is_tight = pairs & (gaps < 0.65 * np.median(gaps[pairs]))
        if (is_tight.sum(axis=1) > np.maximum(3, 0.5 * pairs.sum(axis=1))).any():
            return False
    return True


def _candidates(marks: Marks, size: float, steps: Floats) -> Integers:
    """Marks of the right size that stand alone, as the letters of a word do not."""
    (near,) = np.nonzero((marks.sizes > 0.35 * size) & (marks.sizes <= size * marks.size_ratio))
    crowded = _crowded(marks, near, size, steps)
    (alike,) = np.nonzero(marks.alike(size))
    if not marks.is_upright:
        crowded = np.r_[crowded, _crowded(marks, alike, size, steps[::-1])]
    return np.setdiff1d(alike, crowded)


def _crowded(marks: Marks, chosen: Integers, size: float, steps: Floats) -> Integers:
    """Those with a neighbour less than a cell away in the direction of the second step."""
    height = min(0.4, 0.5 * size / float(np.linalg.norm(steps[0])))
    places = marks.points[chosen] @ np.linalg.inv(steps) / (height, 0.62)
    pairs = chosen[KDTree(places).query_pairs(1, p=np.inf, output_type="ndarray")]
    # A piece broken off a letter lies within it, not beside it.
    apart = np.abs((marks.points[pairs[:, 0]] - marks.points[pairs[:, 1]]) @ steps[1])
    pairs = pairs[apart > 0.35 * size * np.linalg.norm(steps[1])]
    return np.asarray(pairs[marks.solid[pairs[:, ::-1]]])


def _centres(members: Integers, points: Floats) -> Floats:
    """Where each cell should be: a smooth fit to the whole, bent to agree with its neighbours."""
    filled = members > EMPTY
    known = points[members[filled]]
    smooth = _fitted(np.argwhere(filled), known, members.shape)
    misses = np.zeros_like(smooth)
    misses[filled] = known - smooth[filled]
    # A row's letters share a baseline, and a column's letters a middle.
    for axis, spread in enumerate([(1.2, 0.7), (0.6, 1.8)]):
        weight = ndimage.gaussian_filter(filled.astype(float), spread, mode="constant")
        bend = ndimage.gaussian_filter(misses[..., axis], spread, mode="constant")
        smooth[..., axis] += bend / (weight + 0.002)
    return smooth


def _fitted(cells: Integers, points: Floats, shape: tuple[int, ...]) -> Floats:
    """A gently curved sheet through the points, evaluated at every cell of `shape`."""
    middle = cells.mean(axis=0)

    def terms(places: Integers) -> Floats:
        r, c = np.moveaxis(places - middle, -1, 0)
        return np.stack([np.ones_like(r), r, c, r * c, r * r, c * c], axis=-1)

    known = terms(cells)
    stiffness = np.diag([0, 1e-9, 1e-9, 60, 200, 200])
    weights = np.linalg.solve(known.T @ known + stiffness, known.T @ points)
    return terms(np.moveaxis(np.indices(shape), 0, -1)) @ weights
