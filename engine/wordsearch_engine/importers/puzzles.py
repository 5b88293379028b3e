"""Opening a puzzle of any kind, judged by its content and never by its name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordsearch_engine.importers.files.decoding import decode_with_warnings, tidy
from wordsearch_engine.importers.files.json_text import parse_json
from wordsearch_engine.importers.files.limits import check_length
from wordsearch_engine.importers.files.office import Block, is_office, pictures_in, read_office
from wordsearch_engine.importers.grids.json_puzzles import read_json_puzzle
from wordsearch_engine.importers.grids.own_files import read_own_file
from wordsearch_engine.importers.grids.places import Line, SheetLine, TableLine, line_at
from wordsearch_engine.importers.grids.surroundings import read_surroundings
from wordsearch_engine.importers.grids.text_puzzles import read_text_puzzle
from wordsearch_engine.importers.scan import is_scan, read_scan
from wordsearch_engine.importers.scan.refusals import INVALID_CROP, NO_GRID, STRUCK_THROUGH
from wordsearch_engine.model.draft import Crop, Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.saved_work import is_saved_work, loads

if TYPE_CHECKING:
    from wordsearch_engine.document.work import Work
    from wordsearch_engine.scrabble.game import Game


def read_puzzle(
    data: bytes,
    name: str = "",
    *,
    page: int | None = None,
    crop: Crop | None = None,
    words: Sequence[str] = (),
    mend: bool = False,
    report: Report = unreported,
) -> "Draft | Work | Game":
    """Saved work as it was, or else a draft for the teacher to confirm.

    `page`, `crop` and `words` help with scans. A ragged row is refused unless `mend` is set,
    which pads it and marks it as doubtful. Text with no grid in it is refused as "no_grid".
    """
    if not data.strip():
        raise _nothing_in(name)
    if is_saved_work(data):
        return loads(data)
    if is_office(data):
        read_picture = partial(read_scan, crop=crop, words=words, report=report)
        return _read_office_file(data, mend, read_picture)
    if is_scan(data):
        return read_scan(data, page=page, crop=crop, words=words, report=report)
    text, warnings = decode_with_warnings(data)
    draft = _read_text(text, mend)
    return replace(draft, warnings=(*warnings, *draft.warnings))


def _nothing_in(name: str) -> InputError:
    if name in ("", "-"):
        message = tr("There is nothing in the input; open a file that holds a puzzle.")
    else:
        message = tr("There is nothing in {name}; open a file that holds a puzzle.", name=name)
    return InputError("no_grid", message)


def _read_text(text: str, mend: bool) -> Draft:
    check_length(text)
    text = tidy(text)
    if (value := parse_json(text)) is not None:
        return read_json_puzzle(value, mend)
    lines = ["" if line.startswith(("```", "sep=")) else line for line in text.split("\n")]
    return read_own_file(text.split("\n")) or read_text_puzzle(lines, line_at, mend)


def _read_office_file(data: bytes, mend: bool, read_picture: Callable[[bytes], Draft]) -> Draft:
    """A typed grid, or failing that the largest picture."""
    from wordsearch_engine.importers.grids.own_word_files import read_own_word_file

    blocks = read_office(data)
    try:
        return read_own_word_file(blocks) or _read_blocks(blocks, mend)
    except InputError as refusal:
        pictures = pictures_in(data) if refusal.code == NO_GRID else []
        if not pictures:
            raise
        try:
            draft = read_picture(pictures[0])
        except InputError as unread:
            if unread.code in (STRUCK_THROUGH, INVALID_CROP):
                raise
            raise refusal from None  # Nothing shows that it is more than an ornament.
    return draft if draft.entries else _with_typed_words(draft, blocks)


def _with_typed_words(draft: Draft, blocks: list[Block]) -> Draft:
    """A picture of a grid may have its title and words typed around it."""
    lines = [line for block in blocks for row in block.rows for line in _lines(row, block.is_table)]
    around = read_surroundings(draft.grid, before=lines, beside=[], after=[])
    return replace(draft, entries=tuple(around.entries), title=draft.title or around.title)


def _read_blocks(blocks: list[Block], mend: bool) -> Draft:
    lines: list[str] = []
    origins: list[tuple[Block, int]] = []
    for block in blocks:
        for number, row in enumerate([*block.rows, [], []], 1):
            for line in _lines(row, block.is_table):
                lines.append(line)
                origins.append((block, number))

    def place(index: int) -> Line:
        block, number = origins[index]
        if block.name:
            return SheetLine(number, block.name)
        return TableLine(number) if block.is_table else Line(number)

    return read_text_puzzle(lines, place, mend)


def _lines(row: list[str], is_table: bool) -> list[str]:
    """A row as tab-separated text. Cells that stack several lines give several."""
    if not is_table or not any("\n" in cell for cell in row):
        return ["\t".join(row)]
    if sum(len(cell) == 1 for cell in row) > 2:
        return ["\t".join(cell.replace("\n", "\t") for cell in row)]
    return [line for cell in row for line in [*cell.split("\n"), ""]]
