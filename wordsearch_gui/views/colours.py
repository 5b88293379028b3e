"""The few colours that a palette cannot supply."""

from PySide6.QtGui import QColor, QPalette

# Okabe and Ito's set, which people with any common colour blindness can tell apart.
_CAPSULES = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00")


def is_dark(palette: QPalette) -> bool:
    return palette.base().color().lightness() < palette.text().color().lightness()


def capsule_colour(number: int) -> QColor:
    return QColor(_CAPSULES[number % len(_CAPSULES)])


def problem_colour(palette: QPalette) -> QColor:
    return QColor("#FF9C7A" if is_dark(palette) else "#B3360A")


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))
