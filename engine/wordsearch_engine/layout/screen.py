"""A sheet's theme on a wide screen: a large card for its task, beside its title and a list."""

from typing import NamedTuple

from wordsearch_engine.layout.art.cards import card_marks, insets_of
from wordsearch_engine.layout.art.scenery import Setting, scenery
from wordsearch_engine.layout.lettering import write_lettering
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Page, bounds_of
from wordsearch_engine.layout.themes import Card
from wordsearch_engine.layout.typesetting import Panel, Type

_UNITS_DOWN = 58
_UNITS_ACROSS = 96
_TASK_SHARES = (0.4, 0.62)
"""The least and the most of the width that the task's card takes."""
# In a look's units.
_GAP = 0.9
_TITLE_ROOM = 11
_TITLE_PROP_ROOM = 5.5
_MOST_GROUND = 5.5
_OVERLAP = 0.9


class Screen(NamedTuple):
    art: Page
    task: Box
    side: Box


def screen_for(
    title: str, look: Look, face: Type, width: float, height: float, aspect: float | None
) -> Screen:
    """`aspect` is the task's width over its height, or None if it takes all that it can."""
    unit = min(height / _UNITS_DOWN, width / _UNITS_ACROSS)
    look = look._replace(unit=unit, in_colour=True, framed=True, scenic=True)
    theme, gap, whole = look.theme, _GAP * unit, Box(0, 0, width, height)
    stage = insets_of(theme.page, look).within(whole).inset(gap / 2 if theme.page else gap)
    frame = insets_of(theme.grid.card, look)
    least, most = (share * stage.width for share in _TASK_SHARES)
    wanted = most if aspect is None else (stage.height - frame.down) * aspect + frame.across
    task = stage._replace(width=min(max(wanted, least), most))

    column = stage._replace(left=task.right + gap, width=stage.width - task.width - gap)
    panel = Panel(column.width, column.height, False, column.left, column.top)
    sky = theme.sky.height * unit
    before, after = (min(room, _TITLE_PROP_ROOM) * unit for room in theme.title.inset)
    size, room = theme.title.size * unit, _TITLE_ROOM * unit
    top = write_lettering(panel.narrowed(before, after), title, face, look, sky, size, room) + gap
    bottom = column.height - min(theme.ground.height, _MOST_GROUND) * unit
    side = panel.box(0, top, column.width, bottom - top)
    side_card = theme.words.card or Card(line=theme.accent, pad=0.6)

    cards = (task, side, *panel.plates)
    setting = Setting(
        whole=whole,
        sky=panel.box(0, 0, column.width, sky),
        title=panel.box(0, sky, column.width, top - sky),
        grid=stage,
        words=None,
        ground=panel.box(0, bottom, column.width, column.height - bottom),
        horizon=side.top,
        cards=cards,
        text=(*(box.inset(_OVERLAP * unit) for box in cards[:2]), *map(bounds_of, panel.marks)),
        mirrored=False,
    )
    behind, props = scenery(look, setting)
    fronts = (*card_marks(theme.grid.card, task, look), *card_marks(side_card, side, look))
    art = Page(width, height, (*behind, *fronts, *panel.backing, *props, *panel.marks))
    return Screen(art, frame.within(task), insets_of(side_card, look).within(side))
