"""A job's sheets and keys, laid out as for printing and then written in Word's terms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from wordsearch_engine.exporters.renderer import Renderer
from wordsearch_engine.exporters.word.drawings import Drawings
from wordsearch_engine.exporters.word.package import WordPackage
from wordsearch_engine.exporters.word.page import PageWriter
from wordsearch_engine.exporters.word.paragraphs import Paragraphs
from wordsearch_engine.exporters.word.styles import twips
from wordsearch_engine.layout.blocks import cells_in
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.key_pages import KeySetter
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Box, Page
from wordsearch_engine.layout.pages import add_sheets, keyed
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.typesetting import Measure
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr

MAX_COLUMNS = 62
"""Word's tables stop at 63 columns, and a key needs one for its row numbers."""
MAX_CELLS = 250_000
MAX_PAPER_SIDE = 22 * 72
_SPARE_AT_TOP = 2
_SPARE_AT_FOOT = 24
"""In points, below the sheet's own margin, so that a line or two more starts no new page."""


class _Laid(NamedTuple):
    page: Page
    sheets: Sequence[Sheet]
    """Those that it holds some of."""
    done: int
    """How many sheets, or keys, came before."""
    are_keys: bool = False


def word_file(
    sheets: Sequence[Sheet],
    renderer: Renderer,
    *,
    pupils: bool,
    keys: bool,
    report: Report = unreported,
) -> bytes:
    """All the pupils' pages, then all the keys."""
    for_pupils = sheets if pupils else ()
    with_keys = keyed(sheets) if keys else []
    master, measure = PageMaster.of(sheets[0].settings), renderer.measure
    _check_size([*for_pupils, *with_keys], master)
    area = master.area(1)
    area = area._replace(top=area.top - _SPARE_AT_TOP, height=area.height + _SPARE_AT_TOP)
    package = WordPackage(sheets[0].title, sheets[0].wording_language)
    drawings = Drawings(package, renderer, sheets[0].wording_language)
    paragraphs = Paragraphs(package, measure, sheets[0].settings.font)
    writer = PageWriter(paragraphs, drawings, area)

    def pages() -> Iterator[str]:
        laid_out = chain(
            _pupil_pages(for_pupils, master, measure), _key_pages(with_keys, master, measure)
        )
        for number, (page, own, done, are_keys) in enumerate(laid_out):
            report(done + len(for_pupils) * are_keys, len(for_pupils) + len(with_keys))
            yield writer.xml(page, own, are_keys, is_first=number == 0)
        yield paragraphs.empty  # A file may not end with a table.
        yield _section(master, area)

    return package.save(pages())


def _pupil_pages(sheets: Sequence[Sheet], master: PageMaster, measure: Measure) -> Iterator[_Laid]:
    """Laid out a few at a time, so that a class's pages are never all in memory."""
    starts = [n for n, sheet in enumerate(sheets) if not (n and sheet.settings.shares_page)]
    next_number = 1
    for start, end in pairwise([*starts, len(sheets)]):
        imposer, group = Imposer(master, measure, next_number, cut_lines=True), sheets[start:end]
        places = list(zip(group, add_sheets(imposer, group), strict=True))
        own = group[:1]
        for number, page in enumerate(imposer.pages(), next_number):
            own = [sheet for sheet, place in places if place.page == number] or own[-1:]
            yield _Laid(page, own, start)
        next_number = imposer.next_number


def _key_pages(sheets: Sequence[Sheet], master: PageMaster, measure: Measure) -> Iterator[_Laid]:
    """Keys that are all grids have a page each. Others share pages, as they do in print."""
    if all(cells_in(sheet.key) for sheet in sheets if not sheet.key_is_read_out):
        sheets = [replace(s, settings=replace(s.settings, keys_per_page=1)) for s in sheets]
    done = 0
    for run in KeySetter(master, measure).runs(sheets, 1):
        own = sheets[done : done + len(run.part_counts)]
        yield from (_Laid(page, own, done, are_keys=True) for page in run.pages)
        done += len(own)


def _check_size(sheets: Sequence[Sheet], master: PageMaster) -> None:
    grids = [cells.grid for sheet in sheets if (cells := cells_in(sheet.body))]
    if any(grid.columns > MAX_COLUMNS for grid in grids):
        message = tr(
            "Word cannot hold a grid more than {limit} columns wide; make it narrower or save "
            "it as a PDF.",
            limit=MAX_COLUMNS,
        )
        raise InputError("grid_size", message)
    if sum(grid.rows * grid.columns for grid in grids) > MAX_CELLS:
        message = tr("This is too much for one Word file; ask for fewer sheets or save a PDF.")
        raise InputError("copy_count", message)
    if max(master.width, master.height) > MAX_PAPER_SIDE:
        message = tr(
            "Word's pages stop at 22 inches (558 mm); choose smaller paper or save it as a PDF."
        )
        raise InputError("paper_size", message)


def _section(master: PageMaster, area: Box) -> str:
    way = "landscape" if master.width > master.height else "portrait"
    foot = max(master.height - area.bottom - _SPARE_AT_FOOT, 0)
    return (
        f'<w:sectPr><w:pgSz w:w="{twips(master.width)}" w:h="{twips(master.height)}" '
        f'w:orient="{way}"/><w:pgMar w:top="{twips(area.top)}" w:bottom="{twips(foot)}" '
        f'w:left="{twips(area.left)}" w:right="{twips(master.width - area.right)}" '
        'w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>'
    )
