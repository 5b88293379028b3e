"""The pages that go to the printer, in their order: those that were chosen, and their copies."""

from dataclasses import replace

from PySide6.QtPrintSupport import QPrinter

from wordsearch_engine.layout.page import Page
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export.printing.ticket import Laid, Selection


def stack_for(laid: Laid, selection: Selection, printer: QPrinter) -> list[Page]:
    """Where the copies are made here, the printer is set to make no more."""
    numbers = selection.numbers(len(laid.pages))
    if not numbers:
        message = tr("There are no such pages; choose from 1 to {last}.", last=len(laid.pages))
        raise InputError("no_pages", message)
    last_sheet = len(laid.pages) - laid.keys
    sheets = [laid.pages[number - 1] for number in numbers if number <= last_sheet]
    keys = [laid.pages[number - 1] for number in numbers if number > last_sheet]
    if not sheets:  # Copies of the keys alone are asked for on purpose.
        sheets, keys = keys, []
    sides = 1 if printer.duplex() == QPrinter.DuplexMode.DuplexNone else 2
    to_file = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat
    if printer.copyCount() > 1 and (keys or to_file or not printer.supportsMultipleCopies()):
        sheets = _copied(_whole_leaves(sheets, sides), sides, printer)
        printer.setCopyCount(1)
    pages = sheets + keys
    return _whole_leaves(pages, sides)[::-1] if selection.reverse else pages


def _whole_leaves(pages: list[Page], sides: int) -> list[Page]:
    blank = replace(pages[-1], marks=(), parts=())
    return pages + [blank] * (len(pages) % sides)


def _copied(pages: list[Page], sides: int, printer: QPrinter) -> list[Page]:
    if printer.collateCopies():
        return pages * printer.copyCount()
    leaves = (pages[first : first + sides] for first in range(0, len(pages), sides))
    return [page for leaf in leaves for page in leaf * printer.copyCount()]
