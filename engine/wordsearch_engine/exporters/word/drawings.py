"""Pictures and shapes: in a line of text, or behind the text at a place on the page."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from xml.sax.saxutils import quoteattr

from wordsearch_engine.exporters.renderer import Renderer
from wordsearch_engine.exporters.word.package import WordPackage
from wordsearch_engine.exporters.word.styles import rgb
from wordsearch_engine.exporters.word.tables import Shape
from wordsearch_engine.layout.page import (
    Box,
    Capsule,
    Image,
    Line,
    Mark,
    Page,
    Picture,
    Rectangle,
    bounds_of,
    enclosing,
)
from wordsearch_engine.library.pictures import picture_name
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

_PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"
_SHAPE = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
_NO_MARGINS = 'distT="0" distB="0" distL="0" distR="0"'
_DRAWING_SIDE = 96
"""In points. Each drawing is painted once at this size, or a multiple of it for a card."""
_ROOM_FOR_A_LINE = 1


class Drawings:
    """Each method returns a run. Whatever is painted is painted once for the whole file."""

    def __init__(self, package: WordPackage, renderer: Renderer, language: str) -> None:
        self._package, self._renderer, self._language = package, renderer, language
        self._painted: dict[Page, str] = {}

    def inline(self, mark: Picture) -> str:
        if isinstance(mark.picture, bytes):
            image, box, name = (
                self._package.image(mark.picture),
                _fitted(mark.picture, mark.box),
                "",
            )
        else:
            side = _DRAWING_SIDE * math.ceil(mark.box.width / _DRAWING_SIDE)
            square = Box(0, 0, side, side)
            alone = Picture(square, mark.picture, mark.in_colour)
            image, box = self._paint(Page(square.width, square.height, (alone,))), mark.box
            name = picture_name(mark.picture, self._language)
        number = self._package.next_drawing()
        return (
            f"<w:r><w:drawing><wp:inline {_NO_MARGINS}><wp:extent {_extent(box)}/>"
            f"{_label(number, name)}{_picture(image, box, number)}</wp:inline></w:drawing></w:r>"
        )

    def logo(self, mark: Image) -> str:
        return self._placed(self._package.image(mark.png), _fitted(mark.png, mark.box))

    def backdrop(self, page: Page, marks: Sequence[Mark]) -> str:
        image = self._paint(Page(page.width, page.height, tuple(marks)))
        return self._placed(image, Box(0, 0, page.width, page.height))

    def behind_cell(self, marks: Sequence[Mark], cell: Box) -> str:
        """Lines and boxes that move with their table cell, held by its first paragraph."""
        bounds = enclosing(map(bounds_of, marks)).inset(-_ROOM_FOR_A_LINE)
        top = max(bounds.top, cell.top)
        # As wide as the cell, since programs differ on which side they measure from.
        box = Box(0, top - cell.top, round(cell.width, 1), round(bounds.bottom - top, 1))
        moved = (_moved(m, cell.left, top) for m in marks if isinstance(m, Line | Rectangle))
        image = self._paint(Page(box.width, box.height, tuple(moved)))
        number = self._package.next_drawing()
        picture = _picture(image, box, number)
        return f"<w:r>{_anchor(picture, box, 'paragraph', number, in_cell=True)}</w:r>"

    def shape(self, mark: Shape, paragraph_top: float) -> str:
        """Moves with the paragraph that holds it, and so with the grid that follows."""
        box, degrees, radius = _outline_of(mark)
        fill = mark.fill if isinstance(mark, Rectangle) else None
        colour = "#000000" if isinstance(mark, Capsule) else mark.colour
        dashed = not isinstance(mark, Rectangle) and mark.dashed
        rounding = round(100_000 * min(radius / (min(box.width, box.height) or 1), 0.5))
        geometry = f'prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {rounding}"/></a:avLst>'
        if isinstance(mark, Line):
            geometry = 'prst="line"><a:avLst/>'
        graphic = (
            f'<a:graphic><a:graphicData uri="{_SHAPE}"><wps:wsp><wps:cNvSpPr/><wps:spPr>'
            f'<a:xfrm rot="{round(degrees % 180 * 60_000)}"><a:off x="0" y="0"/>'
            f"<a:ext {_extent(box)}/></a:xfrm><a:prstGeom {geometry}</a:prstGeom>{_fill(fill)}"
            f'<a:ln w="{_emu(mark.weight)}">{_fill(colour if mark.weight else None)}'
            f'<a:prstDash val="{"dash" if dashed else "solid"}"/></a:ln>'
            "</wps:spPr><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic>"
        )
        place = box._replace(top=box.top - paragraph_top)
        anchor = _anchor(graphic, place, "paragraph", self._package.next_drawing())
        return (
            f'<w:r><mc:AlternateContent><mc:Choice Requires="wps">{anchor}</mc:Choice>'
            f"<mc:Fallback><w:pict>{_older_shape(mark, paragraph_top)}</w:pict></mc:Fallback>"
            "</mc:AlternateContent></w:r>"
        )

    def _placed(self, image: str, box: Box) -> str:
        number = self._package.next_drawing()
        return f"<w:r>{_anchor(_picture(image, box, number), box, 'page', number)}</w:r>"

    def _paint(self, page: Page) -> str:
        if page not in self._painted:
            self._painted[page] = self._package.image(self._renderer.png(page, transparent=True))
        return self._painted[page]


def _moved(mark: Line | Rectangle, left: float, top: float) -> Mark:
    """Rounded, so that the cells of a column share one picture."""

    def point(x: float, y: float) -> tuple[float, float]:
        return round(x - left, 1), round(y - top, 1)

    if isinstance(mark, Line):
        return mark._replace(start=point(*mark.start), end=point(*mark.end))
    return mark._replace(box=Box(*point(*mark.box[:2]), *mark.box[2:]))


def _older_shape(mark: Shape, paragraph_top: float) -> str:
    """In VML, for programs that do not know the shapes of Word 2010."""
    box, degrees, radius = _outline_of(mark)
    fill = mark.fill if isinstance(mark, Rectangle) else None
    colour = "#000000" if isinstance(mark, Capsule) else mark.colour
    dashed = not isinstance(mark, Rectangle) and mark.dashed
    rounding = min(radius / (min(box.width, box.height) or 1), 0.5)
    return (
        f'<v:roundrect style="position:absolute;margin-left:{box.left:.2f}pt;'
        f"margin-top:{box.top - paragraph_top:.2f}pt;width:{box.width:.2f}pt;"
        f"height:{box.height:.2f}pt;rotation:{round(degrees % 180)};z-index:-1;"
        'mso-position-horizontal-relative:page;mso-position-vertical-relative:text" '
        f'arcsize="{round(65_536 * rounding)}f" '
        + (f'fillcolor="{fill}" ' if fill else 'filled="f" ')
        + f'stroked="{"t" if mark.weight else "f"}" strokecolor="{colour}" '
        f'strokeweight="{mark.weight:.2f}pt">'
        f'<v:stroke dashstyle="{"dash" if dashed else "solid"}"/></v:roundrect>'
    )


def _outline_of(mark: Shape) -> tuple[Box, float, float]:
    """The box before it is turned about its middle, the turn, and the radius of its corners."""
    if isinstance(mark, Rectangle):
        return mark.box, 0, mark.radius
    if isinstance(mark, Capsule):
        (x1, y1), (x2, y2), radius = mark.first, mark.last, mark.radius
    else:
        (x1, y1), (x2, y2), radius = mark.start, mark.end, 0
    width, height = math.hypot(x2 - x1, y2 - y1) + 2 * radius, 2 * radius
    degrees = math.degrees(math.atan2(y2 - y1, x2 - x1))
    if isinstance(mark, Capsule) and x1 == x2:
        width, height, degrees = height, width, 0
    return Box((x1 + x2 - width) / 2, (y1 + y2 - height) / 2, width, height), degrees, radius


def _emu(points: float) -> int:
    return round(points * 12_700)


def _extent(box: Box) -> str:
    return f'cx="{_emu(box.width)}" cy="{_emu(box.height)}"'


def _fill(colour: str | None) -> str:
    return (
        f'<a:solidFill><a:srgbClr val="{rgb(colour)}"/></a:solidFill>' if colour else "<a:noFill/>"
    )


def _label(number: int, description: str = "") -> str:
    return f'<wp:docPr id="{number}" name="Picture {number}" descr={quoteattr(description)}/>'


def _picture(image: str, box: Box, number: int) -> str:
    return (
        f'<a:graphic><a:graphicData uri="{_PICTURE}"><pic:pic><pic:nvPicPr>'
        f'<pic:cNvPr id="{number}" name="Picture {number}"/><pic:cNvPicPr/></pic:nvPicPr>'
        f'<pic:blipFill><a:blip r:embed="{image}"/><a:stretch><a:fillRect/></a:stretch>'
        f'</pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {_extent(box)}/></a:xfrm>'
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic>'
        "</a:graphicData></a:graphic>"
    )


def _anchor(graphic: str, box: Box, down_from: str, number: int, in_cell: bool = False) -> str:
    across_from = "column" if in_cell else "page"
    return (
        f'<w:drawing><wp:anchor behindDoc="1" relativeHeight="{number}" simplePos="0" locked="0" '
        f'layoutInCell="{in_cell:d}" allowOverlap="1" {_NO_MARGINS}>'
        f'<wp:simplePos x="0" y="0"/><wp:positionH relativeFrom="{across_from}">'
        f"<wp:posOffset>{_emu(box.left)}</wp:posOffset></wp:positionH>"
        f'<wp:positionV relativeFrom="{down_from}"><wp:posOffset>{_emu(box.top)}</wp:posOffset>'
        f"</wp:positionV><wp:extent {_extent(box)}/><wp:wrapNone/>{_label(number)}{graphic}"
        "</wp:anchor></w:drawing>"
    )


def _fitted(png: bytes, box: Box) -> Box:
    across, down = _pixels(png)
    scale = min(box.width / across, box.height / down)
    return box._replace(width=across * scale, height=down * scale)


@lru_cache(maxsize=64)
def _pixels(png: bytes) -> tuple[int, int]:
    import PIL.Image

    try:
        with PIL.Image.open(io.BytesIO(png), formats=["PNG"]) as image:
            image.verify()
            return image.width, image.height
    except (OSError, SyntaxError, ValueError, PIL.Image.DecompressionBombError) as error:
        message = tr("A picture on the sheet is damaged; choose it again or remove it.")
        raise InputError("unreadable_picture", message) from error
