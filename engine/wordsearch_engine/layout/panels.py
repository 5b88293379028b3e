"""One sheet or key, shared out between its grid and its list."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.grid_marks import GridFigure
from wordsearch_engine.layout.listing import Columns, Item, Listing, write_columns
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.typesetting import SLACK, Panel, Type

# Sizes to try for the list, against the size of the instruction.
_WORD_SCALES = (1.25, 1.1, 1.0, 0.9, 0.8)
_CLUE_SCALES = (1.0, 0.9, 0.8)
_KEY_SCALES = (1.0, 0.88, 0.77, 0.66)
_LARGE_PRINT_SCALES = (1.0,)
# Lengths in ems.
_LARGEST_CELL = 5.4
_COMFORTABLE_CELL = 1.2
_GAP = 1.2
_MIN_ROWS_UNDER_GRID = 4

# The sheets of a class set share their list, which is then measured and wrapped only once.
_listing = lru_cache(maxsize=32)(Listing)


class _Plan(NamedTuple):
    cell: float
    columns: Columns
    beside: bool = False


def write_sheet(new_panel: Callable[[], Panel], sheet: Sheet, face: Type, answers: bool) -> None:
    """Fill one panel with the sheet or its key, and further panels with a list that overflows."""
    panel = new_panel()
    top = (furniture.write_key_head if answers else furniture.write_head)(panel, sheet, face)
    bottom = furniture.write_foot(panel, sheet, face)
    gap = _GAP * face.size
    closing = furniture.closing_paragraphs(panel, sheet, face, answers)
    closing_room = sum(paragraph.height for paragraph in closing) + gap if closing else 0
    room = bottom - top - closing_room

    figure = GridFigure(sheet, face, answers, answers or sheet.settings.coordinates)
    across, down = figure.extent
    largest = min(panel.width / across, room / down, _LARGEST_CELL * face.size)
    plan = _best_plan(figure, _listings(sheet, face, answers), panel.width, room, largest)
    cell = plan.cell if plan else largest
    left_over = None

    if plan and plan.beside:
        spare = (panel.width - across * cell - 1.5 * gap - plan.columns.width) / 3
        figure.draw(panel, spare, top, cell)
        columns, _ = plan.columns.fill(room)
        write_columns(panel, plan.columns, columns, panel.width - spare - plan.columns.width, top)
        end = top + max(down * cell, plan.columns.height)
    else:
        figure.draw(panel, (panel.width - across * cell) / 2, top, cell)
        end = top + down * cell
        left_over = plan.columns if plan else _flowing(sheet, face, answers, panel.width, room)
        if left_over:
            under = room - down * cell - gap
            if plan or under >= _least_useful_height(left_over):
                columns, rest = left_over.fill(under)
                write_columns(panel, left_over, columns, 0, end + gap)
                end += gap + left_over.listing.height_of(columns)
                left_over = left_over._replace(items=rest) if rest else None
    end += gap
    for paragraph in closing:
        end = panel.write_paragraph(paragraph, end)

    while left_over:
        panel = new_panel()
        title = f"{sheet.title} · {sheet.key_heading}" if answers else sheet.title
        top = furniture.write_running_head(panel, title, face)
        columns, rest = left_over.fill(furniture.write_foot(panel, sheet, face) - top)
        write_columns(panel, left_over, columns, 0, top)
        left_over = left_over._replace(items=rest) if rest else None


def _listings(sheet: Sheet, face: Type, answers: bool) -> Iterator[Listing]:
    """The list at each size that it may have, largest first."""
    scales: tuple[float, ...]
    if answers:
        heading = sheet.wording.key_legend if sheet.key else ""
        items = tuple(Item(entry.label, places=entry.places) for entry in sheet.key)
        scales = _KEY_SCALES
    else:
        heading = sheet.bank_heading
        items = tuple(Item(item.text, item.number, item.blanks) for item in sheet.bank)
        scales = _CLUE_SCALES if sheet.settings.bank is WordBank.CLUES else _WORD_SCALES
        if sheet.settings.large_print:
            scales = _LARGE_PRINT_SCALES
    for scale in scales if heading else ():
        yield _listing(heading, items, face.scaled(scale), face.scaled(min(scale, 1.1)))


def _flowing(sheet: Sheet, face: Type, answers: bool, width: float, room: float) -> Columns | None:
    """A list that needs a second page is of ordinary size, unless that would take a third."""
    listings = _listings(sheet, face, answers)
    choices = [listing.columns(width) for listing in listings if listing.face.size <= face.size]
    if not choices:
        return None
    return next((columns for columns in choices if columns.height <= room), choices[-1])


def _least_useful_height(columns: Columns) -> float:
    listing = columns.listing
    rows = max([_MIN_ROWS_UNDER_GRID, *map(len, columns.items)])
    return listing.heading_height + rows * (listing.face.line + listing.gap)


def _best_plan(
    figure: GridFigure, listings: Iterable[Listing], width: float, room: float, largest: float
) -> _Plan | None:
    """The best way to keep grid and list together, unless that would cramp the grid."""
    comfortable = _COMFORTABLE_CELL * figure.face.size
    smallest = min(comfortable, (0.66 if figure.answers else 0.76) * largest)
    best, best_merit = None, 0.0
    for listing in listings:
        # A key is read from its grid, so there the size of the list counts for less.
        weight = listing.face.size ** (0.2 if figure.answers else 0.45)
        if largest * weight <= best_merit:
            break
        for plan in _plans(figure, listing, width, room, largest):
            if plan.cell >= smallest and plan.cell * weight > best_merit + SLACK:
                best, best_merit = plan, plan.cell * weight
    return best


def _plans(
    figure: GridFigure, listing: Listing, width: float, room: float, largest: float
) -> Iterator[_Plan]:
    across, down = figure.extent
    gap = _GAP * figure.face.size
    below = listing.columns(width)
    cell_above = min(largest, (room - gap - below.height) / down)
    yield _Plan(cell_above, below)
    if not listing.items:
        return
    free = width - 1.5 * gap - across * largest
    heading = listing.heading_face.width(listing.heading) * 1.15
    widths = [listing.width_of(count, listing.natural_width) for count in (1, 2, 3, 4)]
    if listing.narrowest < listing.natural_width:
        widths += [w for w in (free, 0.45 * width, 0.55 * width) if w >= listing.narrowest]
    for list_width in sorted(max(w, heading) for w in widths):
        cell = min(largest, (width - 1.5 * gap - list_width) / across)
        # A list under the grid is what people expect, so one beside it must earn its place.
        if cell <= 1.08 * max(cell_above, 0):
            return
        beside = listing.columns(list_width)
        if beside.height <= room:
            yield _Plan(cell, beside, beside=True)
            return
