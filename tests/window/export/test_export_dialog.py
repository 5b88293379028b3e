from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QPushButton

from layout.helpers import made, opened, pdf_pages, picture, shows_grid
from window.export.helpers import choose, ok_button, previewed, said, whenever
from wordsearch_engine.document.book import Book
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.sheet_settings import KeyPlace, Paper, SheetSettings, WordBank
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.document.work_edits import book_design, book_of
from wordsearch_engine.storage import saved_work
from wordsearch_gui.export.paper_box import PaperSizeDialog
from wordsearch_gui.session.preferences import preferences
from wordsearch_gui.session.sheet_memory import remembered_settings


@pytest.fixture
def asked(monkeypatch):
    """The name and the filter that each file dialog began with. All are cancelled."""
    questions = []

    def cancel(_parent, _caption, suggestion, _filters, selected):
        questions.append((Path(suggestion).name, selected))
        return "", ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", cancel)
    return questions


def test_save_works_at_once_with_the_defaults(show, save, tmp_path):
    document = made()
    dialog = show(document)
    save(dialog, tmp_path / "Week 1.5")
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert dialog.saved_paths == [tmp_path / "Week 1.5.pdf"]
    pupil, key = pdf_pages(dialog.saved_paths[0].read_bytes())
    assert shows_grid(pupil, document) and shows_grid(key, document)
    assert not dialog.session.is_modified


def test_pages_turn_by_button_key_number_and_thumbnail(show, qtbot, click, until, asked):
    dialog = show(replace(Work.of(made()), order=Order(copies=12)))
    preview = dialog.preview
    until(lambda: len(preview.pages) == 24)
    click(preview.next_button)
    assert preview.number.value() == 2 and preview.count.text() == "of 24"
    preview.number.selectAll()
    qtbot.keyClicks(preview.number, "13\r")
    assert "Answer key" in previewed(dialog) and not asked
    assert preview.thumbnails.currentIndex().row() == 12
    qtbot.keyClick(preview, Qt.Key.Key_Home)
    second = preview.thumbnails.visualRect(preview.thumbnails.model().index(1)).center()
    qtbot.mouseClick(preview.thumbnails.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert preview.index == 1 and "Answer key" not in previewed(dialog)


def test_only_the_thumbnails_on_show_are_drawn(show, until):
    dialog = show(replace(Work.of(made()), order=Order(copies=30)))
    strip = dialog.preview.thumbnails
    until(lambda: 1 in strip.images)
    dialog.preview.turn_to(59)
    until(lambda: 59 in strip.images)
    assert not set(strip.images) & set(range(12, 48))


def test_what_to_print_is_one_step_to_undo_and_is_saved_with_the_work(show, click, until):
    dialog = show(made())
    session = dialog.session
    before = session.value
    dialog.order_form.copies.setValue(4)
    choose(dialog.paper_form.controls["keys_per_page"], "4")
    until(lambda: len(dialog.preview.pages) == 5)
    dialog.reject()
    again = show(saved_work.loads(saved_work.dumps(session.value)))
    until(lambda: again.preview.pages)
    assert list(again.preview.pages) == list(dialog.preview.pages)
    assert again.order_form.several.isChecked()
    session.undo()
    assert session.value == before


def test_a_set_is_saved_as_it_was_previewed(show, save, until, tmp_path):
    dialog = show(made())
    dialog.order_form.copies.setValue(3)
    until(lambda: len(dialog.preview.pages) == 6)
    dialog.preview.turn_to(2)
    code = next(text for text in previewed(dialog) if text.startswith("3-"))
    choose(dialog.paper_form.controls["key"], "In a file of their own")
    save(dialog, tmp_path / "set.pdf")
    pupils, keys = (pdf_pages(path.read_bytes()) for path in dialog.saved_paths)
    assert code in pupils[2] and code in keys[2]


def test_a_book_prints_whole_or_the_puzzle_on_show(show, click, until, asked):
    work = Work.of(made(title="Sky"), made(["fern", "moss"], title="Wood"))
    dialog = show(replace(work, book=Book("Outdoors"), current=1))
    until(lambda: "Outdoors" in previewed(dialog))
    assert dialog.order_form.whole_book.isChecked() and "both sides" in dialog.sides_hint.text()
    choose(dialog.paper_form.paper, "6 × 9 in")
    assert {each.sheet.paper for each in dialog.session.value.documents} == {"6x9in"}
    click(dialog.save_button)
    click(dialog.order_form.single)
    until(lambda: len(dialog.preview.pages) == 2 and "Wood" in previewed(dialog))
    click(dialog.save_button)
    assert [name for name, _ in asked] == ["Outdoors.pdf", "Wood.pdf"]


def test_paper_of_any_size(show, click, until):
    def type_size(size_dialog):
        choose(size_dialog.unit, "Inches")
        for side, inches in zip(size_dialog.sides, (0, 7.5), strict=True):
            side.setValue(inches)
        click(ok_button(size_dialog))

    dialog = show(made())
    with whenever(PaperSizeDialog, type_size):
        choose(dialog.paper_form.paper, "Another size…")
    until(lambda: dialog.preview.pages and dialog.preview.pages[0].height == 540)
    assert dialog.paper_form.paper.currentText() == "3.94 × 7.5 in"


def test_a_typed_size_outlasts_a_change_of_unit(qtbot):
    dialog = PaperSizeDialog(Paper("6.5x9in"), None)
    qtbot.addWidget(dialog)
    dialog.sides[0].setValue(5)
    choose(dialog.unit, "Millimetres")
    assert dialog.paper == Paper("127x229mm")
    choose(dialog.unit, "Inches")
    assert dialog.paper == Paper("5x9in")


def test_only_what_belongs_to_the_teacher_carries_over(show):
    own = {"font": "Lexend", "class_line": True, "date_line": False}
    this_job = {"large_print": True, "logo": picture(), "keys_per_page": 6, "per_page": 2}
    this_job |= {"key": KeyPlace.ONLY, "bank": WordBank.NONE, "title": "Sky", "landscape": True}
    dialog = show(made(**own, **this_job))
    choose(dialog.paper_form.paper, "Legal")
    dialog.reject()
    assert remembered_settings() == SheetSettings(paper=Paper.LEGAL, **own)
    show(made(paper=Paper("6x9in"))).reject()
    assert remembered_settings().paper is Paper.LEGAL
    show(replace(Work.of(made(name_line=False)), book=Book())).reject()
    assert remembered_settings().name_line


def test_older_preferences_load_without_what_leaked():
    old = {"paper": "letter", "font": "Lexend", "large_print": True, "keys_per_page": 6}
    preferences().setValue("export/sheet", msgspec.json.encode(old).decode())
    assert remembered_settings() == SheetSettings(paper=Paper.LETTER, font="Lexend")
    for damaged in ("[", "[]", '{"paper": "vellum"}', '{"font": 3}'):
        preferences().setValue("export/sheet", damaged)
        assert remembered_settings().font == SheetSettings().font


def test_cancel_leaves_no_file_and_a_usable_dialog(show, click, until, monkeypatch, tmp_path):
    dialog = show(made())
    click(dialog.order_form.several)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.pdf"), ""))
    click(dialog.save_button)
    assert not dialog.panel.isEnabled()
    dialog.busy_bar.cancel_button.click()
    assert dialog.panel.isEnabled() and dialog.isVisible() and not dialog.job.is_busy
    assert not list(tmp_path.iterdir())
    click(dialog.banner.buttons[0])
    until(lambda: len(dialog.preview.pages) == 60)


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (made(title="\u0378"), "No font on this computer"),
        (opened(["CAT", "XYZ"], ["cat", "dog"]), "left off the sheet: dog"),
        (opened(["CATX", "SHIT"], ["cat"]), "The rude word SHIT is at"),
        (made(["orbit", "?"]), "“?” is left out"),
    ],
)
def test_problems_show_before_printing(show, until, document, text):
    dialog = show(document)
    until(lambda: text in said(dialog))
    assert dialog.concerns.isVisible() or dialog.banner.isVisible()


def test_a_failed_write_keeps_the_dialog_open(show, save, tmp_path):
    dialog = show(made())
    save(dialog, tmp_path / "no folder" / "a.pdf")
    assert dialog.isVisible() and "Cannot write" in said(dialog) and not dialog.saved_paths


def test_a_key_file_is_not_replaced_unasked(show, save, monkeypatch, tmp_path):
    (tmp_path / "a-key.pdf").write_text("mine")
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.No)
    save(show(made(key=KeyPlace.SEPARATE)), tmp_path / "a.pdf")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("answer", "left"), [("Yes", 1), ("No", 3)])
def test_a_shorter_set_asks_to_remove_the_last_ones_pages(show, save, tmp_path, answer, left):
    def reply(box):
        assert "a-2.txt, a-3.txt" in box.text()
        box.button(getattr(QMessageBox.StandardButton, answer)).click()

    save(show(replace(Work.of(made()), order=Order(copies=3))), tmp_path / "a.txt")
    with whenever(QMessageBox, reply):
        save(show(made()), tmp_path / "a.txt")
    assert len(list(tmp_path.iterdir())) == left


def test_an_order_that_has_become_impossible_says_why_and_can_be_left(show, click, until):
    dialog = show(replace(Work.of(opened(["CAT", "XYZ"], ["cat"])), order=Order(copies=5)))
    until(lambda: "one fixed grid" in said(dialog))
    assert not dialog.order_form.levels.isEnabled()
    click(dialog.order_form.single)
    until(lambda: len(dialog.preview.pages) == 2)


def test_enter_means_save_wherever_the_focus_is(show, qtbot, asked):
    dialog = show(made())
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    form = dialog.order_form
    controls = [dialog.print_button, form.single, form.new_button, dialog.paper_form.paper]
    for control in controls:
        control.setFocus()
        qtbot.keyClick(control, Qt.Key.Key_Return)
        defaults = [button for button in dialog.findChildren(QPushButton) if button.isDefault()]
        assert defaults == [dialog.save_button]
    assert len(asked) == len(controls)


def test_the_format_and_the_job_shape_the_suggested_name(show, qtbot, click, asked):
    dialog = show(made(title="Sky"))
    click(dialog.save_button)
    qtbot.keyClicks(dialog.format_box, "Word")
    click(dialog.order_form.several)
    click(dialog.save_button)
    assert asked == [("Sky.pdf", "PDF (*.pdf)"), ("Sky - class set.docx", "Word document (*.docx)")]


def test_keys_to_a_page_is_offered_only_for_several_keys(show, click, until):
    dialog = show(made())
    keys = dialog.paper_form.controls["keys_per_page"]
    assert not keys.isVisible()
    click(dialog.order_form.levels)
    assert keys.isVisible()
    choose(keys, "4")
    until(lambda: len(dialog.preview.pages) == 4)


def test_different_grids_of_a_books_puzzle_can_be_paired_with_their_keys(show, click, until):
    dialog = show(book_of([made(), made(["cat", "dog"])], book_design(Design()), Book()))
    dialog.order_form.copies.setValue(2)
    until(lambda: dialog.is_current)
    (code,) = (text for text in previewed(dialog) if text.startswith("1-"))
    click(dialog.preview.next_button)
    click(dialog.preview.next_button)
    assert {"Answer key", code} <= set(previewed(dialog))
    assert not dialog.session.value.document.sheet.corner_code


def test_a_book_says_before_it_is_saved_that_word_has_no_cover(show, until):
    dialog = show(replace(Work.of(made(), made(["cat", "dog"])), book=Book("Ours")))
    until(lambda: dialog.is_current)
    choose(dialog.format_box, "Word document")
    assert "cover" in said(dialog) and "a page of your own" in said(dialog)
    choose(dialog.format_box, "PDF")
    assert said(dialog) == ""


@pytest.mark.parametrize(("copies", "is_said"), [(1, False), (3, True)])
def test_new_grids_are_said_to_lack_the_hand_edits(show, until, copies, is_said):
    document = made()
    document = replace(document, result=replace(document.puzzle, by_hand=True))
    dialog = show(replace(Work.of(document), order=Order(copies=copies)))
    until(lambda: dialog.is_current)
    assert ("by hand" in said(dialog)) == is_said


@pytest.mark.parametrize(("title", "is_said"), [("Farm 🐄", True), ("Café  № 1", False)])
def test_an_emoji_that_is_left_off_the_page_is_mentioned(show, until, title, is_said):
    dialog = show(made(title=title))
    until(lambda: dialog.is_current)
    assert ("Emoji" in said(dialog)) == is_said
