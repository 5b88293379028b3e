"""The kinds of array that the reader passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsearch_engine.model.draft import Point

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def as_points(places: Floats) -> tuple[tuple[Point, ...], ...]:
    """An array of rows by columns by (x, y), in the form that a draft keeps."""
    return tuple(tuple((x, y) for x, y in row) for row in places.tolist())
