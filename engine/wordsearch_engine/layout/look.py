"""A theme as one sheet wears it: in one ink, at one size, with as much art as it has room for."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordsearch_engine.document.sheet_settings import Ink
from wordsearch_engine.layout.page import BLACK, WHITE
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.themes import (
    NEXT,
    PLAIN,
    Card,
    GridStyle,
    Lettering,
    ListStyle,
    Theme,
    theme_named,
)
from wordsearch_engine.layout.title_fonts import title_font, title_font_file
from wordsearch_engine.library.drawings import drawing_for
from wordsearch_engine.library.pictures import Picture, pictures_of

USUAL_UNIT = 12
_USUAL_AREA = 510 * 757
_LESSER_SCALES = (0.8, 0.62)
_LEAST_SCALE = 0.5
_ENOUGH_FOR_A_BORDER = 3


class Look(NamedTuple):
    theme: Theme = PLAIN
    in_colour: bool = False
    unit: float = USUAL_UNIT
    framed: bool = False
    """Has the theme's cards and props, and not just its lettering and colours."""
    scenic: bool = False
    """Has its sky and ground too."""
    pictures: tuple[Picture, ...] = ()
    """The list's own, for a theme that is made of them."""

    @property
    def accent(self) -> str:
        return self.ink(self.theme.accent)

    def ink(self, colour: str, turn: int = 0) -> str:
        return self._tinted(colour, turn) if self.in_colour else BLACK

    def wash(self, colour: str, turn: int = 0) -> str:
        return self._tinted(colour, turn) if self.in_colour else WHITE

    def weight(self, usual: float) -> float:
        """Lines thin more slowly than art shrinks, or a copier would lose them."""
        return float(usual * (self.unit / USUAL_UNIT) ** 0.6)

    def _tinted(self, colour: str, turn: int) -> str:
        return self.theme.tints[turn % len(self.theme.tints)] if colour == NEXT else colour


PLAIN_LOOK = Look()


def bare_look(sheet: Sheet, width: float, height: float) -> Look:
    """The theme's lettering and colours, which take no room from the puzzle."""
    theme = theme_named(sheet.settings.theme)
    unit = USUAL_UNIT * (width * height / _USUAL_AREA) ** 0.5
    own = _own_pictures(sheet, theme) if theme.stand_ins else ()
    return Look(theme, sheet.settings.ink is Ink.COLOUR, unit, pictures=own)


def dressed_looks(bare: Look) -> list[Look]:
    """From the most art to the least."""
    if bare.theme is PLAIN:
        return []
    full = bare._replace(framed=True, scenic=True)
    lesser = [full._replace(unit=scale * bare.unit) for scale in _LESSER_SCALES]
    least = full._replace(unit=_LEAST_SCALE * bare.unit, scenic=False)
    return [full, *lesser, least, lesser[0]._replace(theme=_props_only(bare.theme), scenic=False)]


@cache
def _props_only(theme: Theme) -> Theme:
    """With nothing that takes room: just the props that fit beside the grid and the title."""
    title = Lettering(theme.title.font, 0, theme.title.descent, (theme.accent,))
    title = title._replace(hollow=theme.title.hollow, props=theme.title.props)
    frame = Card(line=theme.accent, radius=0.7, pad=0.1)
    grid = GridStyle(frame, props=theme.grid.props or theme.ground.props[:2])
    words = ListStyle(round_ticks=theme.words.round_ticks)
    return theme._replace(page=None, text=BLACK, title=title, grid=grid, words=words, scatter=None)


def _own_pictures(sheet: Sheet, theme: Theme) -> tuple[Picture, ...]:
    found = sheet.pictures or pictures_of(sheet.listed, sheet.chosen_language)
    own = tuple(dict.fromkeys(filter(None, found)))
    return own if len(own) >= _ENOUGH_FOR_A_BORDER else own + theme.stand_ins


class Accents(NamedTuple):
    """The little of a theme that a format can show without laying out a page."""

    title_font: str
    title_font_file: Path | None
    title_colour: str
    """Dark enough to read on white."""
    hollow_title: bool
    frame_colour: str
    panel_fill: str
    pictures: tuple[Picture, ...]
    """The theme's leading characters."""


def accents_of(sheet: Sheet) -> Accents:
    look = bare_look(sheet, *sheet.settings.page_size)
    theme = look.theme
    font, frame = theme.title.font, theme.grid.card
    panel = theme.words.card or theme.words.item
    return Accents(
        font or sheet.settings.font,
        title_font_file(title_font(font)),
        look.accent,
        bool(font) and theme.title.hollow and not look.in_colour,
        look.ink(frame.rim_fill or frame.line or theme.accent),
        look.wash(panel.fill) if panel else WHITE,
        leading_pictures(look),
    )


def leading_pictures(look: Look) -> tuple[Picture, ...]:
    theme = look.theme
    props = (*theme.title.props, *theme.ground.props, *theme.words.props, *theme.grid.props)
    largest_first = sorted(props, key=lambda prop: -prop.size)
    emoji = (prop.art for prop in largest_first if drawing_for(prop.art))
    return look.pictures or tuple(dict.fromkeys(emoji))
