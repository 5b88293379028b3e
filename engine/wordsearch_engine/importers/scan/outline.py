"""Which cells of a lattice are the puzzle: not the strays around it, nor its row numbers."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np
from scipy import ndimage

from wordsearch_engine.importers.scan.arrays import Flags
from wordsearch_engine.importers.scan.lattice import Lattice

EDGES = np.s_[0, :], np.s_[:, 0], np.s_[-1, :], np.s_[:, -1]
_BLOCK = np.ones((2, 2), bool)
_TOUCHING = np.ones((3, 3), bool)


def main_body(lattice: Lattice) -> Lattice:
    """The lattice less whatever fell into step with it by chance, such as a list beside it."""
    filled = lattice.filled
    pieces, count = ndimage.label(ndimage.binary_opening(filled, _BLOCK))
    if not count:
        return lattice
    core = pieces == np.bincount(pieces[pieces > 0]).argmax()
    if rectangle := rectangle_in(core):
        inside = np.zeros_like(core)
        inside[rectangle] = True
        # A row that was wholly missed leaves the grid in two pieces of the same width.
        for other in ndimage.find_objects(pieces * ~core):
            if other and (other[0] == rectangle[0] or other[1] == rectangle[1]):
                inside[other] = True
        inside[bounds_of(inside)] = True
        rim = ndimage.binary_dilation(inside) & ~inside
        if (filled & rim).sum() <= 0.15 * (sum(inside[bounds_of(inside)].shape) * 2):
            return lattice.keeping(filled & ndimage.binary_dilation(inside))
    joined, _ = ndimage.label(filled, _TOUCHING)
    body = np.isin(joined, joined[pieces > 0])
    return lattice.keeping(filled & np.isin(joined, joined[bounds_of(body)]))


def rectangle_in(filled: Flags, least: float = 0.4) -> tuple[slice, ...] | None:
    """The rows and columns of a rectangle, if that is what the cells are but for a few.

    An edge counts as the rectangle's when the share of it that is filled is at least `least`.
    """
    (top, bottom), (left, right) = ((part.start, part.stop) for part in bounds_of(filled))
    while bottom - top >= 3 and right - left >= 3:
        core = filled[top:bottom, left:right]
        outside = filled.copy()
        outside[top:bottom, left:right] = False
        if outside.sum() > 0.14 * filled.sum() or ndimage.binary_erosion(outside, _BLOCK).sum() > 2:
            break
        edges = [core[0].mean(), core[-1].mean(), core[:, 0].mean(), core[:, -1].mean()]
        corners = int(core[[0, 0, -1, -1], [0, -1, 0, -1]].sum())
        # A disc with its rim peeled off is nearly a square too, but one without corners.
        is_square_cut = corners >= 3 or (min(edges) > 0.7 and outside.sum() < 0.02 * core.sum())
        if min(edges) >= least and core.mean() > 0.8 and is_square_cut:
            return slice(top, bottom), slice(left, right)
        side = int(np.argmin(edges))
        top, bottom = top + (side == 0), bottom - (side == 1)
        left, right = left + (side == 2), right - (side == 3)
    return None


def could_be_shape(lattice: Lattice) -> bool:
    """Whether a ragged lattice is a shaped puzzle, rather than typewritten prose."""
    down, across = lattice.pitch
    return 0.6 < across / down < 1.7 and lattice.strength >= max(4, 0.3 * lattice.filled.sum())


def without_labels(letters: Sequence[Sequence[str]]) -> Flags:
    """The cells that hold a letter, less any edge that numbers the rows or columns."""
    cells = np.array(letters, dtype=object)
    kept = cells != ""
    is_number_search = np.mean([cell.isdigit() for cell in cells[kept]]) > 0.7
    for edge in EDGES:
        labels = "".join(cells[edge]).upper()
        digits = sum(label.isdigit() for label in labels)
        # Among letters, a 1 or a 0 is read as I or O.
        digits += sum(label in "ILO" for label in labels) if digits >= 3 else 0
        counts = len(labels) >= 4 and (
            ascii_uppercase.startswith(labels) or "123456789".startswith(labels[:9])
        )
        if counts or (not is_number_search and digits >= max(3, 0.7 * len(labels))):
            kept[edge] = False
    return np.asarray(kept)


def bounds_of(cells: Flags) -> tuple[slice, ...]:
    return ndimage.find_objects(cells.astype(np.int8))[0]
