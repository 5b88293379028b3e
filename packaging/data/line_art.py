"""Noto Emoji's glyphs as line art: solid areas hollowed, each centred in a square, as a font."""

from pathlib import Path

import pathops
import uharfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

SVG = "http://www.w3.org/2000/svg"
FAMILY = "Wordsearch Pictures"
EM = 1000
FIRST_CODE = 0xF0000
"""Private use, so that no text ever falls back to this font."""

WIDEST_GAP = 24

# In Noto's units.
LINE_WEIGHT = 52
SQUARE = 2480
LARGEST_SOLID = 60_000
"""An eye or a hoof may stay black. A larger area wastes toner and cannot be coloured in."""

# Their black is what tells them apart.
KEPT_SOLID = set("🐼🦓🐄⚽🎹🦨🦡🐧🏁🌒🌓🌔🌖🌗🌘🌑🎵🎶🎼🕶😎🐾🎲🐞")
# Noto tells colours apart by hatching, which a child cannot read. Blank, they can be coloured in.
DRAWN_AS = {
    **dict.fromkeys("🔴🟠🟡🟢🔵🟣🟤⚪", "⚫"),
    **dict.fromkeys("🟥🟧🟨🟩🟦🟪🟫", "⬜"),
    **dict.fromkeys("🩷🧡💛💚💙🩵💜🤎🩶", "🤍"),
    **dict.fromkeys("📗📘📙", "📕"),
}
# Drawn small in Noto, to be bullets.
ENLARGED = set("🔺🔻")


class LineArt:
    def __init__(self, noto: Path) -> None:
        self._noto = TTFont(noto)
        self._glyphs = self._noto.getGlyphSet()
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(noto))))
        self._paths: dict[str, pathops.Path] = {}

    def add(self, emoji: str) -> bool:
        """Take the emoji's drawing, if Noto has one."""
        text = uharfbuzz.Buffer()
        text.add_str(DRAWN_AS.get(emoji, emoji))
        text.guess_segment_properties()
        uharfbuzz.shape(self._shaper, text)
        if len(text.glyph_infos) != 1 or not text.glyph_infos[0].codepoint:
            return False
        path = pathops.Path()
        name = self._noto.getGlyphName(text.glyph_infos[0].codepoint)
        self._glyphs[name].draw(path.getPen(glyphSet=self._glyphs))
        if emoji in ENLARGED:
            path = path.transform(2, 0, 0, 2, 0, 0)
        self._paths[emoji] = centred(path if emoji in KEPT_SOLID else hollowed(path))
        return True

    def add_own(self, name: str, ink: pathops.Path) -> None:
        self._paths[name] = ink

    def svg(self, emoji: str) -> str:
        pen = SVGPathPen(None, ntos=lambda number: str(round(number)))
        self._paths[emoji].transform(1, 0, 0, -1, 0, EM).draw(pen)
        return (
            f'<svg xmlns="{SVG}" viewBox="0 0 {EM} {EM}">'
            f'<path fill="currentColor" d="{pen.getCommands()}"/></svg>'
        )

    def save_font(self, file: Path, catalogue: list[str]) -> None:
        """Glyph 1 is the catalogue's first drawing. Their silhouettes follow, in the same order."""
        glyphs = {".notdef": TTGlyphPen(None).glyph()}
        codes = {}
        drawings = [self._paths[emoji] for emoji in catalogue]
        for number, path in enumerate([*drawings, *map(silhouette, drawings)]):
            pen = TTGlyphPen(None)
            path.draw(pen)
            glyphs[f"p{number}"] = pen.glyph(dropImpliedOnCurves=True)
            codes[FIRST_CODE + number] = f"p{number}"
        builder = FontBuilder(EM)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(codes)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {name: (EM, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
        )
        builder.setupHorizontalHeader(ascent=EM, descent=0)
        builder.setupNameTable(
            {
                "copyright": self._noto["name"].getDebugName(0),
                "familyName": FAMILY,
                "styleName": "Regular",
                "uniqueFontIdentifier": FAMILY,
                "fullName": FAMILY,
                "psName": FAMILY.replace(" ", ""),
                "licenseDescription": "Made from Noto Emoji. SIL Open Font License, Version 1.1.",
            }
        )
        builder.setupOS2(sTypoAscender=EM, usWinAscent=EM, usWinDescent=0, fsType=0)
        builder.setupPost(keepGlyphNames=False)
        source = self._noto["head"]
        builder.updateHead(created=source.created, modified=source.modified)
        builder.font.recalcTimestamp = False
        builder.save(file)


def border(path: pathops.Path, reach: float) -> pathops.Path:
    """Everything within `reach` of the path's edge."""
    band = pathops.Path(path)
    band.stroke(2 * reach, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    band.convertConicsToQuads()
    return band


def hollowed(path: pathops.Path) -> pathops.Path:
    """The drawing with each large black area reduced to its outline."""
    inside = pathops.op(path, border(path, LINE_WEIGHT), pathops.PathOp.DIFFERENCE, clockwise=True)
    contours = list(inside.contours)
    large = pathops.Path()
    for contour in contours:
        if contour.clockwise and contour.area > LARGEST_SOLID:
            large.addPath(contour)
    if not large.area:
        return path
    hollow = pathops.op(inside, large, pathops.PathOp.INTERSECTION)
    return pathops.op(path, hollow, pathops.PathOp.DIFFERENCE, clockwise=True)


def silhouette(path: pathops.Path) -> pathops.Path:
    """The drawing with its insides filled. Lines are thickened first, to close small gaps."""
    thick = pathops.op(path, border(path, WIDEST_GAP / 2), pathops.PathOp.UNION, clockwise=True)
    filled = pathops.Path()
    for contour in thick.contours:
        if contour.clockwise:
            filled.addPath(contour)
    filled.simplify(clockwise=True)
    return filled


def centred(path: pathops.Path) -> pathops.Path:
    left, bottom, right, top = path.bounds
    scale = EM / max(SQUARE, right - left, top - bottom)
    across = (EM - (left + right) * scale) / 2
    up = (EM - (bottom + top) * scale) / 2
    return path.transform(scale, 0, 0, scale, across, up)
