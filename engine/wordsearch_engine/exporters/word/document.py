"""A job's sheets and keys, laid out as for printing and then written in Word's terms."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from wordsearch_engine.exporters.renderer import Renderer
from wordsearch_engine.exporters.word.drawings import Drawings
from wordsearch_engine.exporters.word.package import WordPackage
from wordsearch_engine.exporters.word.page import PageWriter
from wordsearch_engine.exporters.word.paragraphs import Paragraphs
from wordsearch_engine.exporters.word.styles import twips
from wordsearch_engine.layout.blocks import Cells, cells_in
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Box
from wordsearch_engine.layout.sheet import Sheet, key_blocks, pupil_blocks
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


def word_file(
    sheets: Sequence[Sheet],
    renderer: Renderer,
    *,
    pupils: bool,
    keys: bool,
    report: Report = unreported,
) -> bytes:
    """All the pupils' pages, then all the keys, one to a page."""
    wanted = [(sheet, False) for sheet in sheets if pupils]
    wanted += [(sheet, True) for sheet in sheets if keys and sheet.has_key]
    master = PageMaster.of(sheets[0].settings)
    _check_size([sheet for sheet, _ in wanted], master)
    area = master.area(1)
    area = area._replace(top=area.top - _SPARE_AT_TOP, height=area.height + _SPARE_AT_TOP)
    package = WordPackage(sheets[0].title, sheets[0].wording_language)
    drawings = Drawings(package, renderer, sheets[0].wording_language)

    def pages() -> Iterator[str]:
        for done, (sheet, is_key) in enumerate(wanted):
            report(done, len(wanted))
            imposer = Imposer(master, renderer.measure)
            (imposer.add_key if is_key else imposer.add_sheet)(sheet)
            blocks = key_blocks(sheet) if is_key else pupil_blocks(sheet)
            grid = next(block for block in blocks if isinstance(block, Cells))
            font = sheet.settings.font
            paragraphs = Paragraphs(package, renderer.measure, font, sheet.right_to_left)
            writer = PageWriter(paragraphs, drawings, area, grid, _item_styles(sheet, is_key))
            for number, page in enumerate(imposer.pages()):
                yield writer.xml(page, is_first=done == number == 0)
            if done == len(wanted) - 1:
                yield paragraphs.space(1)  # A file may not end with a table.
        yield _section(master, area)

    return package.save(pages())


def _item_styles(sheet: Sheet, is_key: bool) -> Iterator[str]:
    """The styles tell which words are bonuses when the file is opened again."""
    if not is_key:
        return repeat("Word Bank")
    answers = cells.answers if (cells := cells_in(sheet.key)) else ()
    return chain(("Bonus Answer" if e.bonus else "Answer" for e in answers), repeat("Answer"))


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
