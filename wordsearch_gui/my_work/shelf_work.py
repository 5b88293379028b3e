"""What is worked out from a kept document, in a worker process."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import KeyPlace
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.page import Page
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.shelf import Card, Shelf
from wordsearch_gui.make.design.drawing import draw_thumbnail
from wordsearch_gui.render.buffers import png_bytes

if TYPE_CHECKING:
    from wordsearch_engine.document.classes import SchoolClass

_THUMBNAIL_WIDTH = 200


def describe(shelf: Shelf, name: str, report: Report = unreported) -> tuple[Card, bytes]:
    """Its card and its thumbnail."""
    work = shelf.work(name)
    worksheets, thumbnail = [], b""
    try:
        worksheets = make_worksheets(work, report=report)
        pixels = draw_thumbnail(worksheets[0].document, _THUMBNAIL_WIDTH)
        thumbnail = png_bytes(pixels.pixmap().toImage())
    except InputError:
        pass  # Work that cannot be printed can still be exported as a document, and found again.
    card = Card(
        title=(work.lists[0].title if work.order.current_only else work.title).strip(),
        list_titles=tuple(dict.fromkeys(words.title for words in work.lists if words.title)),
        words=tuple(dict.fromkeys(entry.word for words in work.lists for entry in words.entries)),
        codes=tuple(dict.fromkeys(sheet.code for sheet in worksheets if sheet.shows_code)),
        class_id=work.order.class_id,
        sheets=len(worksheets),
    )
    return card, thumbnail


def first_pages(shelf: Shelf, name: str, report: Report = unreported) -> Sequence[Page]:
    """One of each sheet of its first list, and their keys."""
    work = replace(shelf.work(name), order=Order(current_only=True))
    return _pages(make_worksheets(work, report=report), KeyPlace.APPENDED)


def key_pages(
    shelf: Shelf,
    name: str,
    codes: Sequence[str],
    school_class: "SchoolClass | None",
    report: Report = unreported,
) -> Sequence[Page]:
    """The keys of the sheets that have these codes. One that has no key is shown itself."""
    from wordsearch_engine.handouts.sheets import sheet_for

    work = shelf.work(name)
    names = school_class.names_for(work.order.seats) if school_class else ()
    first: dict[str, Worksheet] = {}
    for sheet in make_worksheets(work, names, report):
        first.setdefault(sheet.code, replace(sheet, has_key=True, edition=None))
    wanted = [first[code] for code in codes if code in first]
    if not wanted:
        raise InputError("no_such_sheet", tr("None of these sheets has that code any more."))
    has_key = any(sheet_for(sheet).has_key for sheet in wanted)
    return _pages(wanted, KeyPlace.ONLY if has_key else KeyPlace.NONE)


def _pages(worksheets: Sequence[Worksheet], key: KeyPlace) -> Sequence[Page]:
    from wordsearch_engine.exporters.files import proof_of
    from wordsearch_gui.export.packed_pages import PackedPages
    from wordsearch_gui.render.renderer import qt_renderer

    def one_to_a_page(worksheet: Worksheet) -> Worksheet:
        sheet = replace(worksheet.document.sheet, key=key, keys_per_page=1, per_page=1)
        return replace(worksheet, document=replace(worksheet.document, sheet=sheet))

    return PackedPages(proof_of(list(map(one_to_a_page, worksheets)), qt_renderer()).printout.pages)
