"""From a picture to the bitmap of the thing it shows."""

from functools import reduce
from statistics import median_low

from PIL import Image, ImageChops, ImageFilter, ImageOps

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.pictures import decode_picture
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.shape import INSIDE, OUTSIDE
from wordsearch_engine.model.translation import tr

_READING_SIDE = 1600  # Large enough for a pencil line to keep its contrast.
_TRACING_SIDE = 300
_LEAST_CONTRAST = 24
_GAP = 7  # Breaks in an outline narrower than this many traced pixels are closed.
_SPECK = 0.03  # Of the largest part's area.
_LEAST_COVER = 0.04  # Of the bounding box; less is only a stroke.
_MOST_COVER = 0.97  # More is a photograph or a frame, and would give a plain rectangle.
_SOLID = 0.55  # A figure with less of its area inked is a line drawing.


def trace(data: bytes, name: str, report: Report) -> tuple[str, ...]:
    """A tightly cropped bitmap for `Shape`, at most MAX_SIDE on a side."""
    report(0, 3)
    picture = decode_picture(data, _READING_SIDE).convert("RGBA")
    report(1, 3)
    ink = _ink(picture)
    report(2, 3)
    shape = _cropped(_silhouette(ink)) if ink.getbbox() else ink
    shape.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.BOX)
    shape = _cropped(_above(shape, 127))
    cover = _area(shape) / (shape.width * shape.height)
    if not _LEAST_COVER <= cover <= _MOST_COVER:
        message = tr(
            "No shape stands out in {name}; use a solid figure or a closed outline, with no "
            "frame, on a plain or transparent background.",
            name=name,
        )
        raise InputError("no_silhouette", message)
    report(3, 3)
    cells = "".join(INSIDE if value else OUTSIDE for value in shape.tobytes())
    return tuple(cells[start : start + shape.width] for start in range(0, len(cells), shape.width))


def _ink(picture: Image.Image) -> Image.Image:
    """White wherever the picture differs from its background."""
    opaque = _above(picture.getchannel("A"), 63)
    if not median_low(_border(opaque)):
        drawn = _cropped(opaque)
        if not opaque.getbbox() or _area(drawn) < _MOST_COVER * drawn.width * drawn.height:
            return opaque
        picture = picture.crop(opaque.getbbox())  # Only a clear margin round an opaque picture.
    elif _area(opaque) < _MOST_COVER * opaque.width * opaque.height:
        return opaque
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    background = tuple(median_low(_border(channel)) for channel in flat.split())
    difference = ImageChops.difference(flat, Image.new("RGB", flat.size, background))
    contrast = reduce(ImageChops.lighter, difference.split())
    # Paper grain and uneven light show in how much the border itself varies.
    noise = median_low(_border(contrast))
    return _above(contrast, min(_LEAST_CONTRAST + 3 * noise, 127))


def _silhouette(ink: Image.Image) -> Image.Image:
    """The ink without specks. A line drawing is filled in; a solid figure keeps its holes."""
    ink = _cropped(ink)
    scale = _TRACING_SIDE / max(ink.size)
    size = max(round(ink.width * scale), 1), max(round(ink.height * scale), 1)
    ink = ImageOps.expand(_above(ink.resize(size, Image.Resampling.BOX), 24), _GAP)
    thickened = ink.filter(ImageFilter.MaxFilter(_GAP))
    outside = _parts(ImageOps.invert(thickened))[0]
    filled = ImageOps.invert(_painted(ink, [outside])).filter(ImageFilter.MinFilter(_GAP))
    parts = _parts(filled)
    largest = max(map(len, parts), default=0)
    filled = _painted(ink, [part for part in parts if len(part) >= _SPECK * largest])
    solid = ImageChops.darker(ink, filled)
    return solid if _area(solid) >= _SOLID * _area(filled) else filled


def _parts(mask: Image.Image) -> list[list[int]]:
    """The joined white areas as pixel indexes, starting from the top left.

    Rows wrap round, which is harmless as the mask has a margin of one colour.
    """
    unseen = bytearray(mask.tobytes())
    width, end = mask.width, len(unseen)
    parts = []
    start = 0
    while (start := unseen.find(255, start)) >= 0:
        unseen[start] = 0
        part = [start]
        for pixel in part:
            for neighbour in (pixel - 1, pixel + 1, pixel - width, pixel + width):
                if 0 <= neighbour < end and unseen[neighbour]:
                    unseen[neighbour] = 0
                    part.append(neighbour)
        parts.append(part)
    return parts


def _painted(like: Image.Image, parts: list[list[int]]) -> Image.Image:
    pixels = bytearray(like.width * like.height)
    for part in parts:
        for pixel in part:
            pixels[pixel] = 255
    return Image.frombytes("L", like.size, bytes(pixels))


def _border(channel: Image.Image) -> bytes:
    pixels, width = channel.tobytes(), channel.width
    return pixels[:width] + pixels[-width:] + pixels[::width] + pixels[width - 1 :: width]


def _above(channel: Image.Image, level: int) -> Image.Image:
    return channel.point([255 * (value > level) for value in range(256)])


def _cropped(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]
