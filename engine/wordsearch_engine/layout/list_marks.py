"""A list's columns on paper."""

from wordsearch_engine.layout.art.cards import card_marks
from wordsearch_engine.layout.blocks import Items
from wordsearch_engine.layout.listing import Column, Columns, Listing, SetItem
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import WHITE, Box, Picture, Rectangle, Role
from wordsearch_engine.layout.typesetting import Kind, Panel, Row


def write_columns(
    panel: Panel,
    arranged: Columns,
    columns: list[Column],
    room: Box,
    look: Look,
    stretch: float = 0,
) -> None:
    """`stretch` is more height for each item, to fill the page."""
    listing, (offset, top, width, _) = arranged.listing, room
    line = listing.heading_face.line
    if listing.heading:
        _write_heading(panel, listing, listing.lists[0], Box(offset, top, width, line), look)
    pitch = (width + listing.gutter) / arranged.across
    card = look.theme.words.item if look.framed and listing.pad else None
    for index, column in enumerate(columns):
        y = top + listing.heading_height
        for row, item in enumerate(column):
            height = listing.item_height(item) - listing.gap + stretch
            place = Box(offset + index * pitch, y, pitch - listing.gutter, height)
            if item.item is None:
                if item.rows:  # Without any, it only keeps its column in step with the one before.
                    inner = place._replace(top=y + (height - line) / 2, height=line)
                    _write_heading(panel, listing, item.block, inner, look, row, index)
            elif card:
                corner = min(card.radius, 0.5 * height / look.unit)
                marks = card_marks(
                    card._replace(radius=corner), panel.box(*place), look, index + row
                )
                panel.backing.extend(marks)
            if item.item:
                first_mark = len(panel.marks)
                _write_item(panel, listing, item, place, look)
                box = panel.box(*place)
                panel.close_part(Role.LIST_ITEM, box, first_mark, item.block, item.item, row, index)
            y += height + listing.gap


def _write_heading(
    panel: Panel,
    listing: Listing,
    block: Items,
    place: Box,
    look: Look,
    row: int = 0,
    column: int = 0,
) -> None:
    style = look.theme.words.heading if look.framed and listing.heading else "rule"
    face = listing.heading_face
    room = place.width - (2 * face.size if style == "pill" else 0)
    face = face.scaled(min(1, room / face.width(block.heading, Kind.BOLD)))
    heading = face.run(block.heading, kind=Kind.BOLD)
    centred = style != "rule" or not listing.items
    start = place.left + ((place.width - heading.width) / 2 if centred else 0)
    colour = look.accent
    if style == "pill":
        pill = panel.box(start - face.size, place.top, heading.width + 2 * face.size, place.height)
        pill, fill = pill.inset(-0.08 * face.size), look.wash(look.theme.accent)
        panel.backing.append(Rectangle(pill, look.weight(1), fill, pill.height / 2, colour))
        panel.plates.append(pill)
        colour = look.ink(WHITE)
    first_mark = len(panel.marks)
    panel.write([heading], face, start, place.top, colour)
    after = heading.width + 0.7 * face.size
    if not centred and after + face.size < place.width:
        middle = place.top + 0.75 * face.size
        panel.rule(place.left + after, middle, place.width - after, colour=colour)
    panel.close_part(Role.LIST_HEADING, panel.box(*place), first_mark, block, None, row, column)


def _write_item(panel: Panel, listing: Listing, item: SetItem, place: Box, look: Look) -> None:
    face, side = listing.face, listing.picture_size
    middle = place.top + place.height / 2
    if item.picture:
        box = panel.box(place.left + listing.picture_start, middle - side / 2, side, side)
        panel.marks.append(Picture(box, item.picture, look.in_colour))
    line = face.line
    y = middle - len(item.rows) * line / 2
    rings = look.theme.words.round_ticks and not side  # Among pictures a ring looks like one.
    for row in item.rows:
        panel.write(_ringed(row) if rings else row, face, place.left, y)
        y += line


def _ringed(row: Row) -> Row:
    return [run._replace(kind=Kind.TICK_RING) if run.kind is Kind.TICK_BOX else run for run in row]
