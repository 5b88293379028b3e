"""Named paragraph styles, so that changing one changes every sheet. Lengths are in points."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from xml.sax.saxutils import quoteattr

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.exporters.word.fonts import family_of
from wordsearch_engine.layout.page import BLACK


class Tick(IntEnum):
    """What stands before a word, for a pupil to tick. The values number Word's lists."""

    NONE = 0
    BOX = 1
    RING = 2


TICK_SIGNS = {Tick.BOX: "☐", Tick.RING: "○"}
TICK_LISTS = "".join(
    f'<w:abstractNum w:abstractNumId="{tick}"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/>'
    f'<w:lvlText w:val="{sign}"/><w:rPr><w:rFonts w:ascii="Segoe UI Symbol" '
    'w:hAnsi="Segoe UI Symbol" w:eastAsia="Segoe UI Symbol" w:cs="Segoe UI Symbol"/></w:rPr>'
    "</w:lvl></w:abstractNum>"
    for tick, sign in TICK_SIGNS.items()
) + "".join(f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>' for n in TICK_SIGNS)


def twips(points: float) -> int:
    return round(points * 20)


def half_points(size: float) -> int:
    """Rounded down, so that text never takes more room than it was given."""
    return max(math.floor(2 * size), 2)


def rgb(colour: str) -> str:
    return colour.removeprefix("#").upper()


def identifier(name: str) -> str:
    return name.title().replace(" ", "")


@dataclass(frozen=True)
class ParagraphStyle:
    name: str
    font: str
    size: float
    line: float
    """Exact, so that a page holds the same whichever font stands in. 0 fits a picture."""
    bold: bool = False
    colour: str = BLACK
    centred: bool = False
    tick: Tick = Tick.NONE

    def xml(self, name: str) -> str:
        font, size = quoteattr(family_of(self.font)), half_points(self.size)
        other_scripts = "" if self.font in BUNDLED_FONTS else f" w:cs={font} w:eastAsia={font}"
        spacing = f'<w:spacing w:line="{twips(self.line)}" w:lineRule="exact"/>'
        return (
            f'<w:style w:type="paragraph" w:styleId="{identifier(name)}"><w:name w:val="{name}"/>'
            '<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>'
            + (f'<w:numPr><w:numId w:val="{self.tick}"/></w:numPr>' if self.tick else "")
            + (spacing if self.line else "")
            + ('<w:jc w:val="center"/>' if self.centred else "")
            + f"</w:pPr><w:rPr><w:rFonts w:ascii={font} w:hAnsi={font}{other_scripts}/>"
            + ("<w:b/><w:bCs/>" if self.bold else "")
            + f'<w:noProof/><w:color w:val="{rgb(self.colour)}"/><w:kern w:val="2"/>'
            f'<w:sz w:val="{size}"/><w:szCs w:val="{size}"/></w:rPr></w:style>'
        )


def style_sheet(names: Mapping[ParagraphStyle, str], language: str) -> str:
    return (
        "<w:docDefaults><w:rPrDefault><w:rPr>"
        '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="24"/>'
        f"<w:lang w:val={quoteattr(language)}/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>"
        '<w:spacing w:after="0" w:line="240" w:lineRule="auto"/></w:pPr></w:pPrDefault>'
        '</w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
        '<w:name w:val="Normal"/><w:qFormat/></w:style>'
    ) + "".join(style.xml(name) for style, name in names.items())
