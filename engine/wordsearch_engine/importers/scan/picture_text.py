"""The lines of text around the grid in a picture."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageOps
from scipy import ndimage

from wordsearch_engine.importers.scan.arrays import Flags, Floats
from wordsearch_engine.importers.scan.networks import (
    FRAME_WIDTH,
    LINE_HEIGHT,
    character_scores,
    characters,
    text_scores,
)
from wordsearch_engine.importers.scan.word_list import Line
from wordsearch_engine.model.progress import Report

_FINDER_PIXELS = 700_000
_FLAT_PIXELS = 4_000_000
_MOST_WIDTH = 16_000
"""A bound on the text that is read, in pixels at LINE_HEIGHT: about 100 listed words."""


@dataclass(frozen=True)
class _Box:
    middle: Floats
    along: Floats
    """A unit vector along the text."""
    length: float
    height: float


def read_lines(
    page: Image.Image, centres: Floats, present: Flags, report: Report
) -> tuple[list[Line], float]:
    """The lines on the page once it is straightened, and where the grid's top is among them."""
    flat, cells = _straightened(page, centres)
    middle = cells.mean(axis=(0, 1))
    # Short lines near the grid come first, so it is small print and prose that may go unread.
    boxes = sorted(
        _text_boxes(flat, cells, present),
        key=lambda box: (box.length > 20 * box.height, np.linalg.norm(box.middle - middle)),
    )
    widths = np.cumsum([box.length / box.height * LINE_HEIGHT for box in boxes])
    boxes = boxes[: int(np.searchsorted(widths, _MOST_WIDTH))]
    grey = flat.convert("L")
    lines = []
    for number, box in enumerate(boxes):
        report(number, len(boxes))
        lines += _read(grey, box)
    return lines, float(cells[..., 1].min())


def _straightened(page: Image.Image, centres: Floats) -> tuple[Image.Image, Floats]:
    """The page turned and squared up so that the grid's rows are level, and its cells there."""
    pitch = [np.linalg.norm(np.diff(centres, axis=axis), axis=2).mean() for axis in (1, 0)]
    cells = np.moveaxis(np.indices(centres.shape[:2])[::-1], 0, -1) * pitch
    cells -= cells.mean(axis=(0, 1))
    corners = np.array([(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)]) * (*page.size, 1)
    for perspective in (True, False):
        to_page = _projection(cells.reshape(-1, 2), centres.reshape(-1, 2), perspective)
        flat_corners = corners @ np.linalg.inv(to_page).T
        # A small or crumpled grid can suggest a wild perspective for the rest of the page.
        if flat_corners[:, 2].min() > 0.45 * flat_corners[:, 2].max():
            break
    flat_corners = flat_corners[:, :2] / flat_corners[:, 2:]
    low, extent = flat_corners.min(axis=0), np.ptp(flat_corners, axis=0)
    zoom = min(1, np.sqrt(_FLAT_PIXELS / extent.prod()))
    matrix = to_page @ [[1 / zoom, 0, low[0]], [0, 1 / zoom, low[1]], [0, 0, 1]]
    width, height = np.ceil(extent * zoom).astype(int).tolist()
    paper = np.median(np.asarray(page.resize((32, 32), Image.Resampling.NEAREST)), axis=(0, 1))
    flat = page.transform(
        (width, height),
        Image.Transform.PERSPECTIVE,
        (matrix / matrix[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=tuple(paper.astype(int).tolist()),
    )
    return flat, (cells - low) * zoom


def _projection(source: Floats, target: Floats, perspective: bool) -> Floats:
    known = np.c_[source, np.ones(len(source))]
    blank = np.zeros_like(known)
    tilts = [-source * target[:, [axis]] * perspective for axis in (0, 1)]
    equations = np.block([[known, blank, tilts[0]], [blank, known, tilts[1]]])
    return np.append(np.linalg.lstsq(equations, target.T.ravel())[0], 1).reshape(3, 3)


def _grid_mask(size: tuple[int, int], cells: Floats, present: Flags) -> Flags:
    half = 0.56 * (cells[1, 1] - cells[0, 0])
    mask = Image.new("1", size)
    pen = ImageDraw.Draw(mask)
    for cell in cells[present]:
        pen.rectangle((*(cell - half), *(cell + half)), 1)
    return np.asarray(mask)


def _text_boxes(flat: Image.Image, cells: Floats, present: Flags) -> list[_Box]:
    zoom = min(2, np.sqrt(_FINDER_PIXELS / (flat.width * flat.height)))
    width, height = (max(1, round(side * zoom / 32)) * 32 for side in flat.size)
    small = flat.resize((width, height), Image.Resampling.HAMMING)
    small = ImageOps.autocontrast(small, cutoff=0.05, preserve_tone=True)
    scores = text_scores(np.asarray(small, np.float32) / 255)
    scale = np.array(flat.size) / small.size
    # The grid goes only now, because a blank patch in the page would throw the network.
    is_text = (scores > 0.3) & ~_grid_mask(small.size, cells / scale, present)
    is_text |= ndimage.binary_closing(is_text, np.ones((1, 7), bool))
    # Close-set lines run together, but with a dip in the scores between them.
    along = ndimage.uniform_filter1d(scores, 15, axis=1)
    labels, _ = ndimage.label(is_text & (ndimage.grey_closing(along, (7, 1)) - along < 0.2))
    boxes = []
    for number, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        inside = labels[rows, columns] == number
        if inside.sum() < 12 or scores[rows, columns][inside].mean() < 0.5:
            continue
        points = (np.argwhere(inside)[:, ::-1] + (columns.start + 0.5, rows.start + 0.5)) * scale
        is_long = inside.shape[1] > 2.5 * inside.shape[0]
        slope = np.polyfit(points[:, 0], points[:, 1], 1)[0] if is_long else 0
        axes = np.array([[1, slope], [-slope, 1]]) / np.hypot(1, slope)
        turned = points @ axes.T
        length, thickness = np.ptp(turned, axis=0) + scale
        # The network marks each line shrunk by a margin that follows from its area and outline.
        margin = 0.8 * length * thickness / (length + thickness)
        middle = (turned.min(axis=0) + turned.max(axis=0)) / 2 @ axes
        if length > 0.8 * thickness:
            boxes.append(_Box(middle, axes[0], length + 2 * margin, thickness + 2 * margin))
    return boxes


def _read(grey: Image.Image, box: _Box) -> list[Line]:
    """The box's text, as several lines where wide gaps show that it spans columns."""
    (x, y), down = box.along, np.array([-box.along[1], box.along[0]])
    left, top = box.middle - box.along * box.length / 2 - down * box.height / 2
    size = max(1, round(box.length)), max(1, round(box.height))
    strip = grey.transform(
        size, Image.Transform.AFFINE, (x, -y, left, y, x, top), Image.Resampling.BILINEAR, 255
    )
    width = max(2, round(box.length / box.height * LINE_HEIGHT / FRAME_WIDTH)) * FRAME_WIDTH
    strip = strip.resize((width, LINE_HEIGHT), Image.Resampling.BICUBIC)
    pixels = np.asarray(ImageOps.autocontrast(strip, cutoff=1), np.float32) / 255
    frames = character_scores(pixels)
    best = frames.argmax(axis=1)
    (marked,) = np.nonzero((best > 0) & (best != np.r_[0, best[:-1]]))
    if not len(marked) or frames[marked, best[marked]].mean() < 0.6:
        return []

    letters = marked[best[marked] < len(characters()) - 1]
    gaps = np.diff(letters)
    is_wide = gaps > max(7, 3 * np.median(gaps)) if len(gaps) else gaps > 0
    unit = box.length / len(frames)
    lines = []
    for run in np.split(letters, np.nonzero(is_wide)[0] + 1) if len(letters) else []:
        spelled = best[marked[(marked >= run[0]) & (marked <= run[-1])]]
        text = " ".join("".join(characters()[index] for index in spelled).split())
        start, end = left + (run[0] - 1) * unit, left + (run[-1] + 2) * unit
        level = box.middle[1] + ((start + end) / 2 - box.middle[0]) * y
        lines.append(Line(text, float(start), float(end), float(level), 0.75 * box.height))
    return lines
