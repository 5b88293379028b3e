"""The rounded outline that marks a word, on screen, on paper and over a picture."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform


def capsule_path(first: QPointF, last: QPointF, radius: float) -> QPainterPath:
    """A capsule around the line between the centres of a word's first and last cells."""
    run = last - first
    path = QPainterPath()
    bounds = QRectF(-radius, -radius, math.hypot(run.x(), run.y()) + 2 * radius, 2 * radius)
    path.addRoundedRect(bounds, radius, radius)
    turn = QTransform().translate(first.x(), first.y()).rotateRadians(math.atan2(run.y(), run.x()))
    return turn.map(path)
