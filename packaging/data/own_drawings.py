"""The project's own drawings, of things that have no emoji. Each is one file in `drawings/`.

A file is a 100 by 100 SVG of paths, back to front, each either filled or stroked. `data-kind` is
a kind in the catalogue. A <title> for each language lists the words that find it, its name first.
Saved work refers to a drawing by its file's name, so a released file is never renamed.
"""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pathops
from fontTools.svgLib.path import parse_path
from line_art import EM, SVG, border

FOLDER = Path(__file__).with_name("drawings")
SIDE = 100
LINE_WEIGHT = 2.1
WIDEST_LINE = 3
"""A wider stroke is a thing, such as a handle, and gets an outline as a filled path does."""
SOLID = "#321B41"
"""The colour of eyes and arrows, which stay black in line art."""
EDGE_WIDTH = 1.4
EDGE_SHADE = 0.7


class Part(NamedTuple):
    outline: str
    colour: str
    width: float
    """Of its stroke, or 0 if it is filled."""

    @property
    def is_line(self) -> bool:
        return 0 < self.width <= WIDEST_LINE


class OwnDrawing(NamedTuple):
    kind: str
    words: dict[str, list[str]]
    parts: list[Part]


def own_drawings() -> dict[str, OwnDrawing]:
    """By the name between colons that stands in for an emoji."""
    return {f":{file.stem}:": read_drawing(file) for file in sorted(FOLDER.glob("*.svg"))}


def read_drawing(file: Path) -> OwnDrawing:
    root = ElementTree.parse(file).getroot()
    titles, paths = root.findall(f"{{{SVG}}}title"), root.findall(f"{{{SVG}}}path")
    if len(titles) + len(paths) != len(root):
        raise ValueError(f"{file.name} may hold only titles and paths")
    words = {title.attrib["lang"]: (title.text or "").split(", ") for title in titles}
    parts = [
        Part(path["d"], path.get("stroke", path["fill"]), float(path.get("stroke-width", 0)))
        for path in (element.attrib for element in paths)
    ]
    return OwnDrawing(root.attrib["data-kind"], words, parts)


def in_colour(drawing: OwnDrawing) -> str:
    """Each thing has a darker edge, so that pale ones show on paper and a grey copy stays clear."""
    paths = []
    for part in drawing.parts:
        edge = darker(part.colour)
        if not part.width:
            paths.append(path_element(part, part.colour, edge, EDGE_WIDTH))
            continue
        if not part.is_line:
            paths.append(path_element(part, "none", edge, part.width + EDGE_WIDTH))
        width = part.width if part.is_line else part.width - EDGE_WIDTH
        paths.append(path_element(part, "none", part.colour, width))
    return (
        f'<svg xmlns="{SVG}" viewBox="0 0 {SIDE} {SIDE}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g></svg>'
    )


def path_element(part: Part, fill: str, stroke: str, width: float) -> str:
    return f'<path fill="{fill}" stroke="{stroke}" stroke-width="{width:.1f}" d="{part.outline}"/>'


def darker(colour: str) -> str:
    return "#" + bytes(round(level * EDGE_SHADE) for level in bytes.fromhex(colour[1:])).hex()


def in_line(drawing: OwnDrawing) -> pathops.Path:
    """The ink of the line version, in the font's square. Each thing hides what lies behind it."""
    scale = EM / SIDE
    reach = LINE_WEIGHT * scale / 2
    ink = pathops.Path()
    for part in drawing.parts:
        path = pathops.Path()
        parse_path(part.outline, path.getPen())
        path = path.transform(scale, 0, 0, -scale, 0, EM)
        if not part.is_line:
            if part.width:
                path = border(path, part.width * scale / 2)
            path.simplify()
            cover = pathops.PathOp.UNION if part.colour == SOLID else pathops.PathOp.DIFFERENCE
            ink = pathops.op(ink, path, cover)
        # A solid's full outline would make eyes too heavy.
        edge = border(path, reach / 2 if part.colour == SOLID and not part.is_line else reach)
        ink = pathops.op(ink, edge, pathops.PathOp.UNION, clockwise=True)
    return ink
