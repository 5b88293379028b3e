from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from importers.scan.pages import Style, photographed, saved, worksheet
from importers.scan.pdfs import finished, new_pdf, write_column
from window.driver import pdf_pages
from window.export.helpers import whenever
from wordsearch_gui.opening.list_import_dialog import ListImportDialog
from wordsearch_gui.opening.review_dialog import ReviewDialog
from wordsearch_gui.shell.main_window import Mode


def test_a_dropped_photo_is_corrected_and_keyed(app, tmp_path):
    page = worksheet(Style(rows=9, columns=9))
    hidden = {cell for span in page.words.values() for cell in span.positions}
    row, column = next((r, c) for r in range(9) for c in range(9) if (r, c) not in hidden)
    letter = "X" if page.rows[row][column] != "X" else "Y"
    corrected = list(page.rows)
    corrected[row] = page.rows[row][:column] + letter + page.rows[row][column + 1 :]

    def correct(dialog):
        assert dialog.picture.isVisible() and not dialog.list_button.isVisible()
        assert dialog.draft.grid.text_rows() == page.rows
        app.click_cell(dialog.grid.view, (row, column))
        app.type(dialog.grid.view, letter)

    (tmp_path / "photo.jpg").write_bytes(saved(photographed(page.image, angle=8), "JPEG"))
    with app.reviewing(correct):
        app.drop(tmp_path / "photo.jpg")
    assert app.window.mode is Mode.SOLVE
    assert set(app.words) == set(page.words)
    app.export(tmp_path / "key.pdf")
    key = pdf_pages(tmp_path / "key.pdf")[-1]
    assert all(line in key for line in corrected)
    for word, span in page.words.items():
        assert f"{word.replace(' ', '')}{span.row + 1},{span.column + 1}" in key

    app.name_file(tmp_path / "over.png")
    app.click(app.window.solve.overlay_button)
    original = QImage.fromData(app.document.picture.image)
    assert Image.open(tmp_path / "over.png").size == (original.width(), original.height())


def test_a_pasted_picture_with_no_grid_offers_a_crop(app):
    def give_up(dialog):
        assert "grid" in dialog.notes.toPlainText()
        assert not dialog.open_button.isEnabled()
        dialog.reject()

    before = app.document
    QApplication.clipboard().setImage(QImage.fromData(saved(Image.new("RGB", (300, 300), "white"))))
    with app.dialog(ReviewDialog, give_up):
        app.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert app.document is before


def test_a_dropped_pdf_of_a_spelling_list_can_be_read_as_a_list(app, tmp_path):
    def take_words(dialog):
        app.until(dialog.import_button.isEnabled)
        app.click(dialog.import_button)

    pdf, words = new_pdf(), ["because", "friend", "school", "people", "island"]
    write_column(pdf, words, left=60)
    (tmp_path / "week.pdf").write_bytes(finished(pdf))
    with (
        whenever(ReviewDialog, lambda dialog: app.click(dialog.list_button)),
        whenever(ListImportDialog, take_words) as imported,
    ):
        app.drop(tmp_path / "week.pdf")
        app.until(lambda: imported)
    assert app.words == words
