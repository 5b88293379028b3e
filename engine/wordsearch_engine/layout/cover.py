"""A book's title page, in the theme of its first puzzle."""

from collections.abc import Iterator, Sequence
from itertools import product

from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.art.cards import card_marks, insets_of
from wordsearch_engine.layout.art.pieces import square
from wordsearch_engine.layout.art.scenery import Setting, scenery
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.lettering import write_lettering
from wordsearch_engine.layout.look import Look, bare_look
from wordsearch_engine.layout.page import Box, Capsule, Mark, Picture, Rectangle, bounds_of
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.themes import PLAIN, Card, GridStyle, Lettering
from wordsearch_engine.layout.typesetting import Kind

_PLAIN_COVER = PLAIN._replace(
    page=Card(radius=1.4, line=PLAIN.accent, inner="line", pad=1),
    title=Lettering(font="Fredoka", hollow=False),
    grid=GridStyle(Card(radius=1.4, line=PLAIN.accent, weight=1.8)),
)
_ART_SCALE = 1.2
_TITLE_SIZE = 5.2
"""In the look's units."""
_DOTS_ACROSS = 7
_RINGS = (((0, 1), (0, 5)), ((1, 0), (5, 4)), ((2, 6), (6, 6)), ((5, 0), (2, 3)))


def add_cover(
    imposer: Imposer, title: str, subtitle: str, author: str, sheets: Sequence[Sheet]
) -> None:
    first = sheets[0]
    face, panel = imposer.face(first.settings.font), imposer.new_panel(first.right_to_left)
    look = bare_look(first, panel.width, panel.height)
    theme = _PLAIN_COVER if look.theme is PLAIN else look.theme
    theme = theme._replace(title=theme.title._replace(align="centre", rules=False))
    look = look._replace(theme=theme, unit=_ART_SCALE * look.unit, framed=True, scenic=True)
    unit, whole = look.unit, panel.box(0, 0, panel.width, panel.height)
    stage = panel.within(insets_of(theme.page, look).within(whole))
    sky, ground = theme.sky.height * unit, stage.height - 1.25 * theme.ground.height * unit

    free = ground - sky
    props_end = sky + min(6 * unit, 0.15 * free)
    top = write_lettering(stage, title, face, look, props_end, _TITLE_SIZE * unit, 0.28 * free)
    below = furniture.fitted(subtitle, face.scaled(1.7), 0.9 * stage.width, 0.12 * free)
    top = stage.write_paragraph(below, top + 0.5 * unit, colour=look.ink(theme.text))
    byline = furniture.fitted(author, face.scaled(1.3), 0.9 * stage.width, 0.08 * free, Kind.BOLD)
    top = stage.write_paragraph(
        byline, top + 0.5 * unit * bool(author), colour=look.ink(theme.text)
    )
    text = tuple(map(bounds_of, panel.marks))

    insets = insets_of(theme.grid.card, look)
    room = ground - top - 2 * unit
    side = max(min(0.56 * stage.width, room - insets.down), 1)
    emblem = square(stage.left + stage.width / 2, stage.top + (top + ground) / 2, side)
    emblem = emblem._replace(top=emblem.top + (insets.top - insets.bottom) / 2)
    card = insets.around(emblem)
    setting = Setting(
        whole=whole,
        sky=stage.box(0, 0, stage.width, sky),
        title=stage.box(0, sky, stage.width, props_end - sky),
        grid=card,
        words=None,
        ground=stage.box(0, ground, stage.width, stage.height - ground),
        horizon=card.top,
        cards=(card, *panel.plates),
        text=(*text, emblem),
        mirrored=panel.right_to_left,
    )
    behind, props = scenery(look, setting)
    panel.marks[:0] = [*behind, *card_marks(theme.grid.card, card, look), *panel.backing, *props]
    panel.marks += _emblem(emblem, look, sheets)


def _emblem(box: Box, look: Look, sheets: Sequence[Sheet]) -> Iterator[Mark]:
    """Pictures from the book. A grid of real letters would be taken for its first puzzle."""
    own = [sheet.pictures for sheet in sheets]
    in_turn = (pictures[n] for n in range(9) for pictures in own if n < len(pictures))
    pictures = list(dict.fromkeys(in_turn))
    if len(pictures) < 4:
        yield from _dots_and_rings(box, look)
        return
    across = 3 if len(pictures) >= 9 else 2
    pitch = box.width / across
    for picture, (row, column) in zip(pictures, product(range(across), repeat=2), strict=False):
        x, y = box.left + (column + 0.5) * pitch, box.top + (row + 0.5) * pitch
        yield Picture(square(x, y, 0.78 * pitch), picture, look.in_colour)


def _dots_and_rings(box: Box, look: Look) -> Iterator[Mark]:
    pitch = box.width / _DOTS_ACROSS

    def centre(row: int, column: int) -> tuple[float, float]:
        return box.left + (column + 0.5) * pitch, box.top + (row + 0.5) * pitch

    for position in product(range(_DOTS_ACROSS), repeat=2):
        yield Rectangle(square(*centre(*position), 0.18 * pitch), 0, look.accent, 0.09 * pitch)
    for start, end in _RINGS:
        yield Capsule(centre(*start), centre(*end), 0.32 * pitch, look.weight(1.6))
