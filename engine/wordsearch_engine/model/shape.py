from dataclasses import dataclass

INSIDE = "#"
OUTSIDE = "."


@dataclass(frozen=True)
class Shape:
    """An outline as a bitmap of INSIDE and OUTSIDE, which scales to any grid."""

    name: str
    bitmap: tuple[str, ...]

    def __post_init__(self) -> None:
        if len({len(row) for row in self.bitmap}) != 1 or INSIDE not in "".join(self.bitmap):
            raise ValueError("a shape needs rows of one length and at least one cell")

    def proportions(self, side: int) -> tuple[int, int]:
        """The rows and columns that keep the outline undistorted, the longer being `side`."""
        height, width = len(self.bitmap), len(self.bitmap[0])
        longer = max(height, width)
        rows, columns = ((2 * side * extent + longer) // (2 * longer) for extent in (height, width))
        return max(rows, 1), max(columns, 1)

    def mask(self, rows: int, columns: int) -> list[list[bool]]:
        """Which cells of a grid lie at least half inside the outline, stretched to fill it."""
        height, width = len(self.bitmap), len(self.bitmap[0])
        across = _overlaps(width, columns)
        narrowed = [
            [sum(part for x, part in pixels if line[x] == INSIDE) for pixels in across]
            for line in self.bitmap
        ]
        return [
            [
                2 * sum(narrowed[y][column] * part for y, part in pixels) >= height * width
                for column in range(columns)
            ]
            for pixels in _overlaps(height, rows)
        ]


def _overlaps(pixels: int, cells: int) -> list[list[tuple[int, int]]]:
    """For each cell, the pixels it covers and by how much, in whole numbers."""
    return [
        [
            (pixel, min((pixel + 1) * cells, end) - max(pixel * cells, start))
            for pixel in range(start // cells, (end - 1) // cells + 1)
        ]
        for start, end in ((cell * pixels, (cell + 1) * pixels) for cell in range(cells))
    ]
