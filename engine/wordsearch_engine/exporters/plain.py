"""A sheet as plain text or CSV. Neither holds a key: opening a word search solves it again."""

import csv
import io
from dataclasses import replace
from itertools import zip_longest

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.exporters.text_blocks import Rows, paragraphs_of
from wordsearch_engine.model import plain_format as form
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import ABSENT
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.translation import tr

_ALIGNED_WIDTH = 24
_WIDEST_SQUARE = 4


def contents(document: Document) -> tuple[str, Puzzle, list[Entry]]:
    """The title, the puzzle and its list, with each text on one line.

    An opened puzzle keeps the words that its grid lacks, since they are part of what was read.
    """
    if document.puzzle is None:
        raise InputError("no_puzzle", tr("There is no puzzle to export yet; add some words first."))
    listed = [replace(e, word=_one_line(e.word), clue=_one_line(e.clue)) for e in document.sought]
    return _one_line(document.sheet.title), document.puzzle, [e for e in listed if e.word]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _lists_its_words(document: Document) -> bool:
    """Such a word search is written in the form that is read back to the letter."""
    sheet = document.sheet
    is_plain = sheet.bank in (WordBank.WORDS, WordBank.COPY) and sheet.pictures is not Pictures.ONLY
    return document.is_word_search and is_plain


def _as_on_the_page(document: Document) -> list[Rows]:
    from wordsearch_engine.handouts.sheets import sheet_for

    sheet = sheet_for(document)
    return [[[sheet.title], [sheet.instruction]], *paragraphs_of(sheet.body)]


def _aligned(rows: Rows) -> str:
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    gap = " " if max(widths, default=0) <= _WIDEST_SQUARE else "   "
    return "\n".join(gap.join(map(str.ljust, row, widths)).rstrip() for row in rows)


def to_txt(document: Document) -> bytes:
    if not _lists_its_words(document):
        text = "\n\n".join(map(_aligned, _as_on_the_page(document)))
        return f"{text}\n".encode(errors="replace")
    title, puzzle, entries = contents(document)
    blocks = [[title]] if title else []
    blocks.append([form.INDENT + " ".join(c or ABSENT for c in row) for row in puzzle.grid.cells])
    blocks.append(_word_lines(form.WORDS_HEADING, [e for e in entries if not e.bonus]))
    if bonus := [entry for entry in entries if entry.bonus]:
        blocks += [[form.CUT_LINE], _word_lines(form.BONUS_HEADING, bonus)]
    return ("\n\n".join("\n".join(block) for block in blocks) + "\n").encode(errors="replace")


def _word_lines(heading: str, entries: list[Entry]) -> list[str]:
    width = min(max((len(e.word) for e in entries if e.clue), default=0), _ALIGNED_WIDTH)
    lines = [e.word.ljust(width) + form.CLUE_MARK + e.clue if e.clue else e.word for e in entries]
    return [f"{heading} ({len(entries)}):", *(form.INDENT + line for line in lines)]


def to_csv(document: Document) -> bytes:
    text = io.StringIO()
    if _lists_its_words(document):
        _write_word_search(document, text)
    else:
        for rows in _as_on_the_page(document):
            _write_quoted([*rows, []], text)
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _write_word_search(document: Document, text: io.StringIO) -> None:
    title, puzzle, entries = contents(document)
    width = 3 if any(entry.bonus for entry in entries) else 2
    if title:
        _write_quoted([[title], []], text)
    writer = csv.writer(text)
    writer.writerows([form.shield(cell or ABSENT) for cell in row] for row in puzzle.grid.cells)
    writer.writerows([[], form.CSV_COLUMNS[:width]])
    _write_quoted([[e.word, e.clue, form.CSV_YES * e.bonus][:width] for e in entries], text)


def _write_quoted(rows: Rows, text: io.StringIO) -> None:
    """Quoted, a semicolon cannot start a new cell, and so a formula, in any spreadsheet."""
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(form.shield, row) for row in rows)
