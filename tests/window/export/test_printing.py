"""Through Qt's real print dialog, to a real CUPS server."""

import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageOps
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QProgressBar,
    QProgressDialog,
    QPushButton,
    QSpinBox,
)

from layout.helpers import made, pdf_pages, shows_grid
from window.export.helpers import choose, ok_button, said, whenever
from window.export.print_server import MARGIN, PAPERS
from wordsearch_engine.document.book import Binding, Book
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import KeyPlace, Paper
from wordsearch_engine.document.work import Work
from wordsearch_engine.scrabble.game import Game
from wordsearch_gui.export.printing import cups as cups_module
from wordsearch_gui.export.printing import fitting
from wordsearch_gui.scrabble.board_print_dialog import BoardPrintDialog


@pytest.fixture
def send(cups, click, until):
    """Presses Print, lets `choose_in` use the print dialog, and gives the jobs that came out."""

    def send_to_printer(dialog, choose_in=lambda print_dialog: None):
        def accept(print_dialog):
            choose_in(print_dialog)
            click(ok_button(print_dialog))

        if hasattr(dialog, "job"):
            until(lambda: dialog.preview.pages and not dialog.job.is_busy)
        with whenever(QPrintDialog, accept):
            click(dialog.print_button)
        return cups.take_jobs()

    return send_to_printer


def copies(count, **settings):
    return replace(Work.of(made(**settings)), order=Order(copies=count))


def size_of(job, page=0):
    return tuple(round(side) for side in pypdfium2.PdfDocument(job.pdf)[page].get_size())


def ink_of(pdf, page=0):
    """Left, top, right and bottom, in points."""
    image = pypdfium2.PdfDocument(pdf)[page].render(scale=2).to_pil().convert("L")
    return [side / 2 for side in ImageOps.invert(image).getbbox()]


def numbers_in(job):
    return [int(re.search(r"(\d+)-[A-Z]\d{3}", page)[1]) for page in pdf_pages(job.pdf)]


def tick(print_dialog, name):
    print_dialog.findChild(QAbstractButton, name).setChecked(True)


def in_properties(print_dialog, act):
    def accept(properties):
        act(properties)
        ok_button(properties).click()

    with whenever("QPrintPropertiesDialog", accept):
        print_dialog.findChild(QAbstractButton, "properties").click()


@pytest.mark.parametrize("name", PAPERS)
def test_a_sheet_prints_on_its_own_paper_at_full_size(show, send, save, tmp_path, name):
    document = made(paper=Paper(name.lower()))
    save(show(document), tmp_path / "saved.pdf")
    dialog = show(document)
    (job,) = send(dialog)
    assert size_of(job) == PAPERS[name] and f"media={name}" in job.options
    assert ink_of(job.pdf) == pytest.approx(ink_of((tmp_path / "saved.pdf").read_bytes()), abs=1)
    assert not dialog.isVisible() and dialog.printed.summary == "Sent 2 pages to office."


def test_opening_the_properties_keeps_the_sheets_paper(show, send):
    (job,) = send(show(made(paper=Paper.A3)), lambda dialog: in_properties(dialog, lambda _: None))
    assert size_of(job) == PAPERS["A3"]


@pytest.mark.parametrize("name", ["A4", "A5"])
def test_paper_changed_in_the_dialog_is_laid_out_again(show, send, save, tmp_path, name):
    def change_paper(properties):
        sizes = properties.findChild(QComboBox, "pageSizeCombo")
        sizes.setCurrentIndex(sizes.findText(name))

    save(show(made(paper=Paper(name.lower()))), tmp_path / "saved.pdf")
    dialog = show(made(paper=Paper.A3))
    (job,) = send(dialog, lambda print_dialog: in_properties(print_dialog, change_paper))
    assert size_of(job) == PAPERS[name]
    assert ink_of(job.pdf) == pytest.approx(ink_of((tmp_path / "saved.pdf").read_bytes()), abs=1)
    assert dialog.session.value.document.sheet.paper is Paper.A3


@pytest.mark.parametrize(("answer", "sizes"), [("Yes", [PAPERS["A4"]]), ("Cancel", [])])
def test_a_printer_without_the_paper_is_asked_about(show, send, answer, sizes):
    def reply(box):
        assert "does not take A3" in box.text()
        box.button(getattr(QMessageBox.StandardButton, answer)).click()

    with whenever(QMessageBox, reply):
        jobs = send(
            show(made(paper=Paper.A3)),
            lambda dialog: choose(dialog.findChild(QComboBox, "printers"), "small"),
        )
    assert [size_of(job) for job in jobs] == sizes


@pytest.mark.parametrize("settings", [{}, {"landscape": True}, {"per_page": 4}])
def test_nothing_falls_outside_the_printable_area(show, send, settings):
    document = made(margin_mm=5, **settings)
    dialog = show(document)
    (job,) = send(dialog)
    assert sorted(size_of(job)) == sorted(PAPERS["A4"])
    for page in range(2):
        left, top, right, bottom = ink_of(job.pdf, page)
        width, height = size_of(job, page)
        assert min(left, top, width - right, height - bottom) >= MARGIN
        assert max(right - left, bottom - top) > 0.8 * max(width, height)
    assert "reduced to" in dialog.printed.warnings[0]


@pytest.mark.parametrize(
    ("pages", "page_set", "reverse", "expected"),
    [
        ((1, 2), "All", True, [2, 1]),
        ((3, 5), "All", False, [3, 4, 5]),
        (None, "Odd", True, [7, 5, 3, 1]),
        (None, "Even", False, [2, 4, 6, 8]),
        ((2, 6), "Odd", False, [3, 5]),
        ((3, 6), "Even", True, [6, 4]),
        ("2,5-6", "All", True, [6, 5, 2]),
        ("2,5-8", "Odd", False, [5, 7]),
    ],
)
def test_the_pages_that_are_asked_for_come_out(show, send, pages, page_set, reverse, expected):
    def ask(dialog):
        if isinstance(pages, str):
            tick(dialog, "pagesRadioButton")
            dialog.findChild(QLineEdit, "pagesLineEdit").setText(pages)
        elif pages:
            tick(dialog, "printRange")
            for name, number in zip(("from", "to"), pages, strict=True):
                dialog.findChild(QSpinBox, name).setValue(number)
        choose(dialog.findChild(QComboBox, "pageSetCombo"), f"{page_set} Pages")
        if reverse:
            tick(dialog, "reverse")

    (job,) = send(show(copies(8, key=KeyPlace.NONE)), ask)
    assert numbers_in(job) == expected


def ask_for_three(print_dialog):
    print_dialog.findChild(QSpinBox, "copies").setValue(3)


def kinds_in(job):
    return "".join(
        "K" if "Answer key" in page else "S" if page.strip() else "-" for page in pdf_pages(job.pdf)
    )


@pytest.mark.parametrize("has_qt_dialog", [True, False])
def test_three_copies_are_three_sheets_and_one_key(show, send, monkeypatch, has_qt_dialog):
    monkeypatch.setattr(cups_module, "has_qt_dialog", lambda: has_qt_dialog)
    (job,) = send(show(made()), ask_for_three)
    assert kinds_in(job) == "SSSK" and "copies=1" in job.options


def test_on_both_sides_no_copy_has_another_or_the_key_on_its_back(show, send):
    def ask(print_dialog):
        ask_for_three(print_dialog)
        tick(print_dialog, "duplexLong")

    (job,) = send(show(made()), ask)
    assert kinds_in(job).rstrip("-") == "S-S-S-K"


@pytest.mark.parametrize(
    "work",
    [
        lambda: made(key=KeyPlace.NONE),
        lambda: made(key=KeyPlace.ONLY),
        lambda: replace(Work.of(made()), book=Book()),
    ],
    ids=["sheets alone", "keys alone", "a book with its solutions"],
)
def test_otherwise_the_printer_copies_everything(show, send, work):
    (job,) = send(show(work()), ask_for_three)
    assert "copies=3" in job.options


@pytest.mark.parametrize(
    ("book", "sides"),
    [
        (Book(binding=Binding.LOOSE), "one-sided"),
        (Book(binding=Binding.BOUND), "two-sided-long-edge"),
        (Book(binding=Binding.FOLDED), "two-sided-short-edge"),
    ],
)
def test_only_a_book_is_printed_on_both_sides(show, send, book, sides):
    (job,) = send(show(replace(Work.of(made(), made(["fern", "moss"])), book=book)))
    assert f"sides={sides}" in job.options


def test_cancel_part_way_prints_nothing(show, send):
    def cancel_once_begun(progress):
        cancel = progress.findChild(QPushButton).click
        progress.findChild(QProgressBar).valueChanged.connect(lambda done: done > 0 and cancel())

    dialog = show(copies(150))
    with whenever(QProgressDialog, cancel_once_begun):
        assert send(dialog) == []
    assert dialog.isVisible() and dialog.printed is None


def test_a_rejected_job_is_reported_and_can_be_sent_again(show, send, cups):
    dialog = show(made())
    assert send(dialog, lambda _: cups.run("cupsreject", "office")) == []
    assert dialog.isVisible() and "not accepting" in said(dialog)
    cups.run("cupsaccept", "office")
    assert len(send(dialog)) == 1 and not dialog.isVisible()


def test_the_printer_last_used_is_offered_again(show, send):
    send(show(made()), lambda dialog: choose(dialog.findChild(QComboBox, "printers"), "small"))
    assert [job.printer for job in send(show(made()))] == ["small"]


def test_print_to_file_keeps_the_paper_and_the_pages(show, send, tmp_path):
    def to_file(dialog):
        choose(dialog.findChild(QComboBox, "printers"), "Print to File (PDF)")
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
        tick(dialog, "printRange")
        for name in ("from", "to"):
            dialog.findChild(QSpinBox, name).setValue(2)

    document = made(paper=Paper.A3, landscape=True)
    assert send(show(document), to_file) == []
    printed = (tmp_path / "printed.pdf").read_bytes()
    (page,) = pdf_pages(printed)
    assert "Answer key" in page and shows_grid(page, document)
    assert pypdfium2.PdfDocument(printed)[0].get_size() == pytest.approx((1191, 842), abs=1)


def test_qts_own_way_to_the_printer_paints_the_same(show, send, monkeypatch):
    """It is used on Windows and macOS."""
    (usual,) = send(show(made()))
    monkeypatch.setattr(cups_module, "has_qt_dialog", lambda: False)
    (job,) = send(show(made()))
    assert pdf_pages(job.pdf) == pdf_pages(usual.pdf)


def test_once_qt_has_begun_a_job_that_it_cannot_stop_cancel_is_gone(show, send, monkeypatch, qtbot):
    offered = []

    def paint_page(*arguments):
        progress = QApplication.activeModalWidget()
        offered.extend(each for each in progress.findChildren(QPushButton) if each.isVisible())
        qtbot.keyClick(progress, Qt.Key.Key_Escape)
        progress.close()
        assert progress.isVisible()
        really_paint(*arguments)

    really_paint = fitting.paint_page
    monkeypatch.setattr(fitting, "paint_page", paint_page)
    monkeypatch.setattr(cups_module, "has_qt_dialog", lambda: False)
    dialog = show(copies(2))
    (job,) = send(dialog)
    assert not offered and kinds_in(job) == "SSKK" and dialog.printed


def test_the_file_for_a_macs_preview_is_there_by_the_next_turn(
    show, cups, until, monkeypatch, tmp_path
):
    path, opened = tmp_path / "preview.pdf", []

    def open_in_preview(print_dialog):
        print_dialog.printer().setOutputFileName(str(path))
        QTimer.singleShot(0, lambda: opened.append(path.exists()))
        return QPrintDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", open_in_preview)
    monkeypatch.setattr(cups_module, "has_qt_dialog", lambda: False)
    dialog = show(made())
    dialog.print_button.click()
    until(lambda: opened)
    assert opened == [True] and len(pdf_pages(path.read_bytes())) == 2


def test_with_no_printer_the_pdf_is_offered(show, click, until, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a"), ""))
    dialog = show(made())
    choose(dialog.format_box, "Word document")
    click(dialog.print_button)
    until(lambda: "No printer is set up" in said(dialog))
    click(dialog.banner.buttons[0])
    until(lambda: not dialog.isVisible())
    assert len(pdf_pages((tmp_path / "a.pdf").read_bytes())) == 2


def test_a_scrabble_board_prints_the_same_way(qtbot, send, cups):
    dialog = BoardPrintDialog(Game(players=("Ann", "Bo")), [])
    qtbot.addWidget(dialog)
    dialog.show()
    choose(dialog.paper_box, "A3")
    assert send(dialog, lambda _: cups.run("cupsreject", "office")) == []
    assert dialog.isVisible() and "not accepting" in dialog.message.text()
    cups.run("cupsaccept", "office")
    (job,) = send(dialog)
    assert size_of(job) == PAPERS["A3"] and not dialog.isVisible()
