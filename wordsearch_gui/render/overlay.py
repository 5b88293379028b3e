"""The answer key drawn over the picture that a puzzle was read from."""

import math
from collections.abc import Sequence
from itertools import cycle, pairwise
from statistics import median

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from wordsearch_engine.model.draft import Picture
from wordsearch_engine.model.grid import Span
from wordsearch_gui.render.capsule import capsule_path

# Dark enough to survive a black-and-white copier. They are ink on the page, not theme colours.
_INKS = ("#c62828", "#1565c0", "#2e7d32", "#6a1b9a", "#b45309", "#00695c")
_HALO = QColor(255, 255, 255, 200)


def key_over_picture(picture: Picture, spans: Sequence[Span]) -> QImage:
    """The picture with a capsule around each span. Spans beyond its cells are left out."""
    image = QImage.fromData(picture.image).convertToFormat(QImage.Format.Format_RGB32)
    centres = {
        (r, c): QPointF(*centre)
        for r, row in enumerate(picture.centres)
        for c, centre in enumerate(row)
    }
    if image.isNull() or len(centres) < 2:
        return image
    pitch = _pitch(picture)
    paths = [
        capsule_path(centres[span.start], centres[span.end], 0.44 * pitch)
        for span in spans
        if span.start in centres and span.end in centres
    ]
    width = max(1.5, 0.06 * pitch)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # The pale edge keeps the outline visible on dark paper.
        for path in paths:
            painter.strokePath(path, QPen(_HALO, 1.7 * width))
        for path, ink in zip(paths, cycle(_INKS)):
            painter.strokePath(path, QPen(QColor(ink), width))
    return image


def _pitch(picture: Picture) -> float:
    """The usual distance between rows or between columns, whichever is less."""
    rows = picture.centres
    ways = (rows, tuple(zip(*rows, strict=True)))
    gaps = [[math.dist(a, b) for line in lines for a, b in pairwise(line)] for lines in ways]
    return min(median(way) for way in gaps if way)
