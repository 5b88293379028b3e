"""Finding the grid in a picture: where its cells are, and which way is up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from wordsearch_engine.importers.scan.arrays import Flags, Floats
from wordsearch_engine.importers.scan.cells import SIDE, Cutter, signatures
from wordsearch_engine.importers.scan.gaps import Edge
from wordsearch_engine.importers.scan.ink import Blots, Ink
from wordsearch_engine.importers.scan.lattice import Lattice, find_lattices
from wordsearch_engine.importers.scan.letters import legibility
from wordsearch_engine.importers.scan.margins import (
    are_letters,
    crossed_cells,
    inked_cells,
    rims_of,
)
from wordsearch_engine.importers.scan.outline import (
    bounds_of,
    could_be_shape,
    main_body,
    rectangle_in,
)
from wordsearch_engine.importers.scan.specimens import likeness_to_a_rule, orientation
from wordsearch_engine.importers.scan.typed_rows import find_typed_rows
from wordsearch_engine.model.draft import Crop
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.progress import Report

_WORKING_SIDES = 1300, 2000
_SHARES = 0.5, 0.33, 0.68
"""Thresholds for ink: the usual, one that mends faint strokes, one that parts touching letters."""
_PALE_SHARES = 0.09, 0.2
"""For pale letters that stand beside dark ones."""
_PASSES = (False, 45), (True, 45), (False, 14)
"""Whether the print is light on dark, and how many of its widest strokes span the picture."""
_LEGIBLE = 0.7
_PLAINLY_LEGIBLE = 0.88
_FEWEST_CELLS = 14
_STRUCK = 0.15
"""How near a stroke comes to the middle of a letter that it strikes out, in letter heights."""


@dataclass(frozen=True)
class PictureGrid:
    centres: Floats
    """Rows by columns by (x, y), in the page's pixels."""
    present: Flags
    patches: Floats
    """The cut-out letter of each cell that is present."""
    guessed: Flags
    """Cells whose letter did not stand clear of other ink."""
    has_rival: bool
    """Whether the page seems to hold another grid."""
    struck: Flags
    """Cells that a straight stroke ran through."""
    letter_height: float
    open_edges: frozenset[Edge]
    """Edges beyond which there seem to be more letters."""
    is_whole: bool
    """Whether it is a rectangle of clear letters with nothing in step with it outside."""
    is_two_toned: bool

    @property
    def clear_count(self) -> int:
        return int((self.present & ~self.guessed).sum())


@dataclass(frozen=True)
class _Candidate:
    ink: Ink
    blots: Blots
    lattice: Lattice
    merit: float
    has_rival: bool

    @property
    def is_flawless(self) -> bool:
        is_strong = self.merit >= max(48, 0.98 * self.lattice.strength)
        return is_strong and bool(self.lattice.filled.all())


def find_grid(page: Image.Image, crop: Crop | None, report: Report) -> PictureGrid | None:
    box = np.clip(crop or (0, 0, 1, 1), 0, 1) * (page.size * 2)
    extent = box[2:] - box[:2]
    if extent.min() < 16:
        return None
    zoom = np.clip(extent.max(), *_WORKING_SIDES) / extent.max()
    width, height = np.ceil(extent * zoom).astype(int).tolist()
    grey = page.convert("L").resize((width, height), Image.Resampling.BICUBIC, tuple(box))
    best, ink = _most_legible(grey, zoom, box[:2], report)
    if best and best.is_whole and not best.is_two_toned:
        return best
    return _as_key(ink, best, zoom, box[:2])


def _most_legible(
    grey: Image.Image, zoom: float, origin: Floats, report: Report
) -> tuple[PictureGrid | None, Ink]:
    """The best grid with the ink that it was seen in, or else none with the usual ink."""
    best: PictureGrid | None = None
    merit = 0.0
    for number, (light_on_dark, strokes) in enumerate(_PASSES):
        report(number, len(_PASSES))
        ink = Ink(grey, light_on_dark=light_on_dark, widest_stroke=max(grey.size) // strokes)
        if number == 0:
            best_ink = ink
        for candidate in _candidates(ink, _SHARES):
            if candidate.lattice.filled.sum() < 0.7 * merit:
                break
            score, found = _examined(candidate, zoom, origin)
            if found and score > _LEGIBLE and score**3 * found.present.sum() > merit:
                best, best_ink, merit = found, ink, score**3 * found.present.sum()
                if score > _PLAINLY_LEGIBLE and found.present.sum() >= 36:
                    return best, best_ink
    return best, best_ink


def _as_key(ink: Ink, rival: PictureGrid | None, zoom: float, origin: Floats) -> PictureGrid | None:
    """The grid of an answer key, with pale filler or struck answers, or else `rival`."""
    if rival:
        letter_height = rival.letter_height * zoom
    else:
        marks = ink.blots(max(_PALE_SHARES)).marks
        if marks.solid.sum() < _FEWEST_CELLS:
            return None
        letter_height = float(np.median(marks.sizes[marks.solid]))
    cleared = ink.without_strokes(letter_height)
    to_beat = rival.clear_count - rival.is_two_toned if rival else 0
    for candidate in _candidates(cleared, _PALE_SHARES):
        filled = candidate.lattice.filled
        block = rectangle_in(filled)
        # So low a threshold lets in drawing too, which a ragged outline would not shake off.
        if filled[block or ...].sum() <= to_beat * (1 if block else 1.3):
            continue
        _, found = _examined(candidate, zoom, origin)
        if found and (not rival or _is_better(found, rival)):
            return found
    if rival is None:
        return None
    centres = (rival.centres - origin) * zoom - 0.5
    struck = crossed_cells(cleared, centres, _STRUCK * letter_height) & rival.present
    return replace(rival, struck=struck)


def _is_better(found: PictureGrid, rival: PictureGrid) -> bool:
    if found.present.sum() != rival.present.sum():
        return bool(found.present.sum() > rival.present.sum())
    if rival.is_two_toned and found.clear_count == rival.clear_count:
        return True  # Beside dark ink, pale letters lose their tails at the usual thresholds.
    return found.clear_count > rival.clear_count or found.struck.sum() >= 3


def _candidates(ink: Ink, shares: Sequence[float]) -> Iterator[_Candidate]:
    """The strongest lattice at any threshold, then the strongest that is somewhere else."""
    found: list[_Candidate] = []
    for share in shares:
        blots = ink.blots(share)
        bodies = _plausible_lattices(blots)
        has_rival = sum(body.strength >= 36 and body.filled.mean() > 0.9 for body in bodies) > 1
        found += [_Candidate(ink, blots, body, _merit(body, blots), has_rival) for body in bodies]
        if any(candidate.is_flawless for candidate in found):
            break
    found.sort(key=lambda candidate: -candidate.merit)
    yield from found[:1]
    for other in found[1:]:
        if not np.allclose(other.lattice.pitch, found[0].lattice.pitch, rtol=0.1):
            yield other
            return


def _plausible_lattices(blots: Blots) -> list[Lattice]:
    bodies = [main_body(lattice) for lattice in find_lattices(blots.marks)[:4]]
    if bodies and bodies[0].filled.mean() < 0.98:
        typed = find_typed_rows(blots.marks, bodies[0])
        if typed and typed.strength > bodies[0].strength and _is_spaced(typed, blots):
            bodies = [typed]
    return list(filter(_is_plausible, bodies))


def _merit(lattice: Lattice, blots: Blots) -> float:
    """A rectangle is likelier than a ragged lattice, which may have taken in some of the list."""
    odds = 1 if rectangle_in(lattice.filled) else 0.8
    return odds * (lattice.strength - _fragments(lattice, blots) / 2)


def _fragments(lattice: Lattice, blots: Blots) -> int:
    """How many more large blots than letters the cells hold, as when fine strokes are lost."""
    marks = blots.marks
    members = lattice.members[lattice.filled]
    others = np.delete(marks.points, members, axis=0)
    others = others[np.delete(marks.sizes, members) > 0.5 * np.median(marks.sizes[members])]
    distances, _ = KDTree(lattice.centres[lattice.filled]).query(others)
    return int(np.sum(distances < 0.4 * min(lattice.pitch)))


def _is_spaced(lattice: Lattice, blots: Blots) -> bool:
    return bool(lattice.pitch[1] > 1.05 * np.median(blots.marks.sizes[lattice.members]))


def _is_plausible(lattice: Lattice) -> bool:
    shape = lattice.members.shape
    if min(shape) < 3 or max(shape) > MAX_SIDE + 2 or lattice.filled.sum() < _FEWEST_CELLS:
        return False
    return rectangle_in(lattice.filled) is not None or could_be_shape(lattice)


def _examined(
    candidate: _Candidate, zoom: float, origin: Floats
) -> tuple[float, PictureGrid | None]:
    """How legible the lattice is when the best way up, and its cells if that is enough."""
    lattice = candidate.lattice
    cutter = Cutter(candidate.ink.depth, candidate.blots, lattice)
    sample = cutter.cut(lattice, _some(lattice.filled))
    turns, is_plain = orientation(sample)
    if turns:
        lattice = lattice.turned(turns)
        cutter = Cutter(candidate.ink.depth, candidate.blots, lattice)
        sample = cutter.cut(lattice, _some(lattice.filled))
    score = legibility(sample) * (1 if is_plain else 0.78)
    if score < _LEGIBLE:
        return score, None

    lattice = lattice.padded(1)
    patches = np.zeros((*lattice.members.shape, SIDE, SIDE), np.float32)
    near = ndimage.maximum_filter(lattice.filled, 5)
    patches[near] = cutter.cut(lattice, near)
    present = lattice.filled | _rescued(candidate.blots, lattice, patches, near & ~lattice.filled)
    if bounds := rectangle_in(present):
        down, across = lattice.pitch
        if across < 0.62 * down and present[bounds].mean() < 0.9:  # Typewritten prose.
            return score, None
        present[bounds] |= patches[bounds].mean(axis=(2, 3)) > 0.02
        bounds = rectangle_in(present, least=0.75) or bounds
        # A lone gap is a letter too faint to see, and is offered as a doubtful one.
        present[bounds] |= ndimage.binary_closing(np.pad(present[bounds], 2, constant_values=True))[
            2:-2, 2:-2
        ]
    elif could_be_shape(lattice):
        bounds = bounds_of(present)
    else:
        return score, None
    rims = rims_of(bounds, present.shape)
    inked = inked_cells(candidate.ink, lattice.centres, 0.4 * cutter.letter_height)
    is_alone = all(inked[rim].mean() < 0.3 for rim in rims.values())
    models = signatures(patches[lattice.filled][:600])
    open_edges = [edge for edge, rim in rims.items() if are_letters(patches[rim], models)]
    present, centres = present[bounds], lattice.centres[bounds]
    grazed = crossed_cells(candidate.ink, centres, 0.5 * cutter.letter_height)
    return score, PictureGrid(
        (centres + 0.5) / zoom + origin,
        present,
        patches[bounds][present],
        (~lattice.filled[bounds] | grazed) & present,
        candidate.has_rival,
        crossed_cells(candidate.ink, centres, _STRUCK * cutter.letter_height) & present,
        cutter.letter_height / zoom,
        frozenset(open_edges),
        is_alone and bool(lattice.filled[bounds].all()),
        cutter.is_two_toned,
    )


def _some(cells: Flags) -> Flags:
    """About sixty of the cells, evenly spread, and none of the strays around a rectangle."""
    chosen = np.zeros_like(cells)
    bounds = rectangle_in(cells) or bounds_of(cells)
    places = np.argwhere(cells[bounds])
    chosen[bounds][tuple(places[:: len(places) // 60 + 1].T)] = True
    return chosen


def _rescued(blots: Blots, lattice: Lattice, patches: Floats, empty: Flags) -> Flags:
    """Empty cells that hold a letter after all, joined to a border or a pencilled loop.

    Such a cell looks like one of the grid's clear letters, and no word runs through it.
    """
    clear = lattice.members[lattice.filled]
    models = signatures(patches[lattice.filled][blots.marks.solid[clear]][:600])
    rescued = np.zeros_like(empty)
    if not len(models):
        return rescued
    likeness = (signatures(patches[empty]) @ models.T).max(axis=1)
    is_dark = patches[empty].max(axis=(1, 2)) > 0.7
    rescued[empty] = (
        is_dark & (likeness > 0.78) & (likeness > likeness_to_a_rule(patches[empty]) + 0.08)
    )
    size = float(np.median(blots.marks.sizes[clear]))
    loose = blots.marks.solid & (np.abs(np.log(blots.marks.sizes / size)) < 0.5)
    loose[clear] = False
    if loose.any():
        tree = KDTree(blots.marks.points[loose])
        reach = 0.9 * max(lattice.pitch[1], size)
        rescued[empty] &= (
            tree.query_ball_point(lattice.centres[empty], reach, return_length=True) < 2
        )
    return rescued
