"""Printing, from the dialog to the printer. Nothing is sent unless all of it is."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from wordsearch_engine.document.sheet_settings import Paper
from wordsearch_engine.layout.page import Page
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import write_files
from wordsearch_engine.model.progress import unreported
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.export.printing import cups
from wordsearch_gui.export.printing.asking import (
    ask_for_printer,
    is_same_paper,
    selection_of,
    unreachable_margins,
)
from wordsearch_gui.export.printing.fitting import paint_pages, scale_within, spool_file
from wordsearch_gui.export.printing.progress import CancelledError, PrintProgress
from wordsearch_gui.export.printing.stacking import stack_for
from wordsearch_gui.export.printing.ticket import Laid, Printable, Printed
from wordsearch_gui.render.renderer import page_layout

_NOTICEABLE_SCALE = 0.98
_Run = Callable[..., Any]
"""Calls a function with the arguments that follow it, and a way to report its progress."""


def print_pages(printable: Printable, parent: QWidget) -> Printed | None:
    """Ask for a printer and print. None if cancelled; InputError if it cannot be done."""
    printer = ask_for_printer(printable, parent)
    if printer is None:
        return None
    if _is_to_file(printer) and not cups.has_qt_dialog():
        # For a Mac's "Open in Preview", Qt opens the file at the event loop's very next turn.
        return _print_to_file(printable, printer, _at_once)
    progress = PrintProgress(parent)
    try:
        if _is_to_file(printer):
            return _print_to_file(printable, printer, progress.wait_for)
        return _print(printable, printer, progress)
    except CancelledError:
        return None
    finally:
        progress.hide()
        progress.deleteLater()


def _is_to_file(printer: QPrinter) -> bool:
    return printer.outputFormat() == QPrinter.OutputFormat.PdfFormat


def _is_grey(printer: QPrinter) -> bool:
    return printer.colorMode() == QPrinter.ColorMode.GrayScale


def _at_once(function: Callable[..., Any], *args: object) -> Any:
    return function(*args, report=unreported)


def _print_to_file(printable: Printable, printer: QPrinter, run: _Run) -> Printed:
    laid, path = _stacked(printable, printer, run), Path(printer.outputFileName())
    write_files({path: run(spool_file, laid.pages, printable.title, 1.0, _is_grey(printer))})
    return Printed(tr("Saved {name}.", name=path.name), laid.warnings)


def _print(printable: Printable, printer: QPrinter, progress: PrintProgress) -> Printed:
    laid = _stacked(printable, printer, progress.wait_for)
    distinct = list({id(page): page for page in laid.pages}.values())
    scale = progress.wait_for(scale_within, distinct, *unreachable_margins(printer))
    if cups.has_qt_dialog():
        grey = _is_grey(printer)
        document = progress.wait_for(spool_file, laid.pages, printable.title, scale, grey)
        cups.submit(document, printable.title, printer)
    else:
        _paint_on(printer, laid.pages, scale, progress)
    count, name = len(laid.pages), printer.printerName()
    sent = trn("Sent {n} page to {printer}.", "Sent {n} pages to {printer}.", count, printer=name)
    return Printed(sent, (*laid.warnings, *_warnings(printer, scale)))


def _stacked(printable: Printable, printer: QPrinter, run: _Run) -> Laid:
    selection = selection_of(printer)
    laid = _on_printers_paper(printable, printer.pageLayout(), run)
    if selection.is_partial and len(laid.pages) != len(printable.pages):
        message = tr(
            "On that paper the pages are numbered differently, so nothing was printed. Choose "
            "the paper here first, and then the pages."
        )
        raise InputError("no_pages", message)
    return Laid(stack_for(laid, selection, printer), laid.warnings)


def _on_printers_paper(printable: Printable, layout: QPageLayout, run: _Run) -> Laid:
    own = page_layout(printable.pages[0])
    turned = layout.orientation() != own.orientation()
    if is_same_paper(layout.pageSize(), own.pageSize()) and not turned:
        return Laid(printable.pages, keys=printable.keys)
    size = layout.pageSize().size(QPageSize.Unit.Millimeter)
    try:
        paper = Paper("{:.1f}x{:.1f}mm".format(*sorted((size.width(), size.height()))))
    except ValueError as error:
        message = tr(
            "The pages cannot be laid out on {paper}; choose other paper.",
            paper=layout.pageSize().name(),
        )
        raise InputError("paper_size", message) from error
    laid: Laid = run(printable.lay_out, paper, turned)
    return laid


def _paint_on(
    printer: QPrinter, pages: Sequence[Page], scale: float, progress: PrintProgress
) -> None:
    """For Windows and macOS. There Qt cannot drop a job: what it has begun, it prints."""
    progress.stop_offering_cancel()
    painter = QPainter()
    is_taken = painter.begin(printer)
    if is_taken:
        try:
            is_taken = paint_pages(painter, printer, pages, scale, progress.advance)
        finally:
            painter.end()
    if not is_taken or printer.printerState() == QPrinter.PrinterState.Error:
        message = tr("The printer did not take the pages. Check it and print again, or save a PDF.")
        raise InputError("printer_failed", message)


def _warnings(printer: QPrinter, scale: float) -> list[str]:
    warnings = []
    if scale < _NOTICEABLE_SCALE:
        warnings.append(
            tr(
                "This printer cannot print so near the edge, so the pages were reduced to "
                "{percent}%.",
                percent=int(scale * 100),
            )
        )
    if QPrinterInfo(printer).state() == QPrinter.PrinterState.Error:
        warnings.append(tr("The printer is stopped, so they will wait until it is started again."))
    return warnings
