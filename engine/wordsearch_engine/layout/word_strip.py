"""Words to choose from, close together in a frame."""

from wordsearch_engine.layout.blocks import Item, Items
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import WHITE, Box, Picture, Rectangle, Role
from wordsearch_engine.layout.tasks.task import SMALLEST_SIZE
from wordsearch_engine.layout.typesetting import SLACK, Kind, Panel, Type

_SCALES = (1.7, 1.5, 1.3, 1.15, 1)
_USUAL_SHARE = 0.12
"""Of the panel's height, as are the next two."""
_PICTURES_SHARE = 0.16
_MOST_SHARE = 0.3
# Lengths in ems.
_ONE_ROW = 4.8
_PICTURE = 1.9
_SPACE = 1.3
_PADDING = 0.45


def write_strip(panel: Panel, block: Items, face: Type, top: float, look: Look) -> float:
    """Returns where it ends."""
    strip = _largest_strip(panel, block, face)
    frame = panel.box(0, top, panel.width, strip.height).inset(0.6)
    fill = WHITE if look.framed else None
    plate = Rectangle(frame, 1, fill, min(0.7 * face.space, strip.height / 2), look.accent)
    (panel.backing if look.framed else panel.marks).append(plate)
    panel.plates.append(frame)
    strip.write(panel, top, look)
    return top + strip.height


def _largest_strip(panel: Panel, block: Items, face: Type) -> "_Strip":
    share = _PICTURES_SHARE if any(item.picture for item in block.items) else _USUAL_SHARE
    for scale in _SCALES:
        strip = _Strip(block, face.at(max(scale * face.space, face.size)), panel.width)
        if strip.height <= max(share * panel.height, _ONE_ROW * face.space):
            return strip
    while strip.height > _MOST_SHARE * panel.height and strip.face.size > SMALLEST_SIZE:
        strip = _Strip(block, strip.face.scaled(0.9), panel.width)
    return strip


class _Strip:
    def __init__(self, block: Items, face: Type, width: float) -> None:
        self.block, self.face = block, face
        self._space, self._pad = _SPACE * face.size, _PADDING * face.size
        self._side = _PICTURE * face.size * any(item.picture for item in block.items)
        self._line = max(face.line, 1.05 * self._side)
        self._heading = face.at(min(face.size, max(0.75 * face.size, 12)))
        self._heading_height = self._heading.line * bool(block.heading)
        self._room = room = width - 4 * self._pad
        self.rows = self._rows(room)
        while (narrower := self._rows(room := 0.96 * room)) and len(narrower) == len(self.rows):
            self.rows = narrower
            if len(narrower) in (1, len(block.items)):
                break
        self.height = self._heading_height + len(self.rows) * self._line + 2 * self._pad

    def _lead(self, item: Item) -> float:
        return self._side + 0.25 * self.face.size if item.picture else 0

    def _face_of(self, item: Item) -> Type:
        """A phrase too long for a whole row is made smaller."""
        room, width = max(self._room - self._lead(item), 1), self.face.width(item.text)
        return self.face if width <= room else self.face.scaled(room / width)

    def _width(self, item: Item) -> float:
        return self._lead(item) + self._face_of(item).width(item.text)

    def _rows(self, room: float) -> list[list[Item]]:
        rows: list[list[Item]] = []
        used = room
        for item in self.block.items:
            used += self._space + self._width(item)
            if used > room + SLACK:
                rows.append([])
                used = self._width(item)
            rows[-1].append(item)
        return rows

    def write(self, panel: Panel, top: float, look: Look) -> None:
        block, top = self.block, top + self._pad
        if block.heading:
            first_mark, heading = len(panel.marks), self._heading.run(block.heading, kind=Kind.BOLD)
            panel.write(
                [heading], self._heading, (panel.width - heading.width) / 2, top, look.accent
            )
            box = panel.box(0, top, panel.width, self._heading_height)
            panel.close_part(Role.LIST_HEADING, box, first_mark, block)
        top += self._heading_height
        for row, items in enumerate(self.rows):
            widths = list(map(self._width, items))
            space = min((self._room - sum(widths)) / max(len(items) - 1, 1), 2 * self._space)
            offset = (panel.width - sum(widths) - space * (len(items) - 1)) / 2
            for column, (item, width) in enumerate(zip(items, widths, strict=True)):
                first_mark, place = len(panel.marks), Box(offset, top, width, self._line)
                self._write_item(panel, item, place, look)
                box = panel.box(*place)
                panel.close_part(Role.LIST_ITEM, box, first_mark, block, item, row, column)
                offset += width + space
            top += self._line

    def _write_item(self, panel: Panel, item: Item, place: Box, look: Look) -> None:
        face, side, middle = self._face_of(item), self._side, place.top + place.height / 2
        if item.picture:
            box = panel.box(place.left, middle - side / 2, side, side)
            panel.marks.append(Picture(box, item.picture, look.in_colour))
        panel.write(
            [face.run(item.text)], face, place.left + self._lead(item), middle - face.line / 2
        )
