"""The system's print dialog, and what the teacher really chose in it."""

from PySide6.QtCore import QChildEvent, QEvent, QObject, QSize
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QComboBox, QDialog, QMessageBox, QWidget

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export.printing import cups
from wordsearch_gui.export.printing.ticket import Printable, Selection, Sides
from wordsearch_gui.render.renderer import page_layout
from wordsearch_gui.session.preferences import preferences
from wordsearch_gui.widgets.modal import run_dialog

_PRINTER_KEY = "export/printer"
_SAME_WITHIN_POINTS = 3
_DUPLEX = {
    Sides.ONE: QPrinter.DuplexMode.DuplexNone,
    Sides.LONG_EDGE: QPrinter.DuplexMode.DuplexLongSide,
    Sides.SHORT_EDGE: QPrinter.DuplexMode.DuplexShortSide,
}


def ask_for_printer(printable: Printable, parent: QWidget) -> QPrinter | None:
    """Set to the paper that is to be printed on. None if the teacher cancelled."""
    names = QPrinterInfo.availablePrinterNames()
    if not names:
        message = tr(
            "No printer is set up on this computer. Save the pages as a PDF, and print that "
            "where there is one."
        )
        raise InputError("no_printer", message)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if (last := preferences().value(_PRINTER_KEY)) in names:
        printer.setPrinterName(last)
    printer.setDocName(printable.title.replace("/", "-"))  # Print to File names its file so.
    printer.setFullPage(True)
    # A printer's usual two sides would put the key, or the next pupil, on the back of a sheet.
    printer.setDuplex(_DUPLEX[printable.sides])
    own = page_layout(printable.pages[0])
    _set_paper(printer, own)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(printable.pages))
    properties = _Properties(dialog, own.pageSize())
    if not run_dialog(dialog):
        return None
    if cups.has_qt_dialog() and not properties.were_accepted and _has_usual_paper(printer):
        _set_paper(printer, own)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        return printer
    preferences().setValue(_PRINTER_KEY, printer.printerName())
    wanted = printer.pageLayout().pageSize() if properties.were_accepted else own.pageSize()
    if not cups.has_qt_dialog() or _takes(QPrinterInfo(printer), wanted):
        return printer
    usual = QPrinterInfo(printer).defaultPageSize()
    printer.setPageSize(usual)
    return printer if _may_change_paper(wanted, usual, parent) else None


def is_same_paper(one: QPageSize, other: QPageSize) -> bool:
    pairs = zip(_sides(one.sizePoints()), _sides(other.sizePoints()), strict=True)
    return all(abs(a - b) <= _SAME_WITHIN_POINTS for a, b in pairs)


def selection_of(printer: QPrinter) -> Selection:
    options = cups.dialog_options(printer)
    ranges = printer.pageRanges()
    parity = {"odd": 1, "even": 0}.get(options.get("page-set", ""))
    if typed := options.get("page-ranges"):
        ranges = QPageRanges.fromString(typed)
    elif parity is not None and not ranges.isEmpty() and ranges.firstPage() % 2 == 0:
        parity = 1 - parity  # Qt has swapped them, for a server that counts from the first sent.
    return Selection(
        tuple((each.from_, each.to) for each in ranges.toRangeList()),
        parity,
        printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
    )


def unreachable_margins(printer: QPrinter) -> tuple[float, float]:
    """In points: the wider of left and right, and of top and bottom."""
    layout = printer.pageLayout()
    layout.setUnits(QPageLayout.Unit.Point)
    margins = layout.minimumMargins()
    return max(margins.left(), margins.right()), max(margins.top(), margins.bottom())


class _Properties(QObject):
    """Watches the Properties of Qt's own dialog, which always open on the printer's usual paper."""

    def __init__(self, dialog: QPrintDialog, paper: QPageSize) -> None:
        super().__init__(dialog)
        self.were_accepted = False
        self._paper = paper
        dialog.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QChildEvent) and event.polished():
            child = event.child()
            sizes = child.findChild(QComboBox, "pageSizeCombo")
            if isinstance(child, QDialog) and sizes and not child.property("watched"):
                child.setProperty("watched", True)
                self._show_paper(sizes)
                child.accepted.connect(self._note_accepted)
                child.destroyed.connect(self._forget)  # As when another printer is chosen.
        return False

    def _show_paper(self, sizes: QComboBox) -> None:
        for index in range(sizes.count()):
            size = sizes.itemData(index)
            if isinstance(size, QPageSize) and is_same_paper(size, self._paper):
                sizes.setCurrentIndex(index)
                return

    def _note_accepted(self) -> None:
        self.were_accepted = True

    def _forget(self) -> None:
        self.were_accepted = False


def _set_paper(printer: QPrinter, layout: QPageLayout) -> None:
    printer.setPageOrientation(layout.orientation())
    printer.setPageSize(layout.pageSize())


def _has_usual_paper(printer: QPrinter) -> bool:
    usual = QPrinterInfo(printer).defaultPageSize()
    return not usual.isValid() or is_same_paper(usual, printer.pageLayout().pageSize())


def _sides(size: QSize) -> list[int]:
    return sorted((size.width(), size.height()))


def _takes(printer: QPrinterInfo, paper: QPageSize) -> bool:
    sizes = printer.supportedPageSizes()
    if not sizes or any(is_same_paper(size, paper) for size in sizes):
        return True
    largest = _sides(printer.maximumPhysicalPageSize().sizePoints())
    fits = all(a <= b for a, b in zip(_sides(paper.sizePoints()), largest, strict=True))
    return printer.supportsCustomPageSizes() and fits


def _may_change_paper(wanted: QPageSize, usual: QPageSize, parent: QWidget) -> bool:
    text = tr(
        "This printer does not take {wanted} paper. Lay the pages out again for {usual}?",
        wanted=wanted.name(),
        usual=usual.name(),
    )
    buttons = QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel
    return (
        QMessageBox.question(parent, tr("Print"), text, buttons) == QMessageBox.StandardButton.Yes
    )
