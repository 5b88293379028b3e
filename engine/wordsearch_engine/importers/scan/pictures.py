"""Picture files in, and the upright page that the teacher sees out."""

import io
import struct
import warnings
from typing import cast

from PIL import Image, ImageOps, ImageStat

from wordsearch_engine.importers.scan import refusals
from wordsearch_engine.importers.scan.formats import is_heif

MAX_PIXELS = 64_000_000
PAGE_SIDE = 2400
"""The longer side of the page as it is read and shown: about 200 dots an inch on A4."""

_FORMATS = ("PNG", "JPEG", "GIF", "TIFF", "WEBP", "BMP", "AVIF")
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
_FLAT_COLOURS = 4096


def open_picture(data: bytes) -> Image.Image:
    """An upright, opaque RGB page no longer than PAGE_SIDE."""
    if is_heif(data):
        raise refusals.heif_picture()
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            return _page(image)
    except Image.DecompressionBombError as error:
        raise refusals.too_many_pixels(MAX_PIXELS) from error
    except _BROKEN as error:
        raise refusals.damaged_picture() from error


def encoded(page: Image.Image) -> bytes:
    """PNG for flat artwork, whose edges JPEG would smudge, and JPEG for photographs."""
    file = io.BytesIO()
    colours = page.getcolors(_FLAT_COLOURS)
    if colours and max(count for count, _ in colours) > page.width * page.height / 3:
        page.save(file, "PNG", compress_level=2)
    else:
        page.save(file, "JPEG", quality=90)
    return file.getvalue()


def _page(image: Image.Image) -> Image.Image:
    shrink = min(1, PAGE_SIDE / max(image.size))
    size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
    image.draft(None, size)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):  # Sixteen-bit greys would be clipped to white.
        image = image.convert("F")
        scale = 255 / max(1.0, cast(float, image.getextrema()[1]))
        image = image.point(lambda value: value * scale).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode and (image.mode, mode) != ("L", "RGB"):
        image = image.convert(mode)
    image.thumbnail((PAGE_SIDE, PAGE_SIDE), Image.Resampling.HAMMING)
    return _opaque(image) if mode == "RGBA" else image.convert("RGB")


def _opaque(image: Image.Image) -> Image.Image:
    """On white paper, unless all there is to see is pale lettering."""
    alpha = image.getchannel("A")
    drawn = ImageStat.Stat(image.convert("L"), alpha.point(lambda value: 255 * (value > 127)))
    is_lettering = 0 < drawn.count[0] < image.width * image.height / 4
    is_pale = is_lettering and drawn.mean[0] > 225 and drawn.stddev[0] < 25
    page = Image.new("RGB", image.size, "black" if is_pale else "white")
    page.paste(image, mask=alpha)
    return page
