"""What deserves a look is in view, in Make and again in Print or export, with its mend."""

from PySide6.QtWidgets import QInputDialog

from window.driver import pdf_pages
from wordsearch_engine.document.sheet_settings import Paper, WordBank
from wordsearch_engine.document.work_edits import with_sheet_settings

GOOD = (
    "because friend school people house water garden window yellow animal winter summer morning "
    "family picture island castle rabbit"
)


def paste(app, words, **settings):
    app.paste("\n".join(words.split()))
    app.until(lambda: words.split()[-1] in app.words)
    work = app.window.work
    work.edit(with_sheet_settings(work.value, **settings), "")
    return app.window.make.concerns


def test_a_slip_far_down_the_list_is_in_view_and_one_click_corrects_it(app):
    concerns = paste(app, f"{GOOD} seperate whale")
    app.until(lambda: "seperate" in concerns.text)
    app.click(concerns.rows[0].buttons[0])
    assert app.words[18] == "separate"
    app.until(concerns.isHidden)


def test_print_or_export_shows_the_slip_again_and_prints_it_mended(app, tmp_path):
    def correct(dialog):
        app.until(lambda: "seperate" in dialog.concerns.text)
        app.click(dialog.concerns.rows[0].buttons[0])
        app.until(lambda: dialog.is_current and dialog.concerns.isHidden())

    paste(app, f"{GOOD} seperate whale")
    app.export(tmp_path / "a.pdf", correct)
    assert "separate" in pdf_pages(tmp_path / "a.pdf")[0]


def test_missing_clues_are_listed_in_turn_and_can_be_written_there(app, monkeypatch):
    concerns = paste(app, "cat zqx zqy zqz", bank=WordBank.CLUES)
    app.until(lambda: len(concerns.concerns) == 3)
    app.click(concerns.more_button)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("The last of them", True))
    app.click(concerns.rows[0].buttons[0])
    assert app.document.recipe.entries[3].clue == "The last of them"
    app.until(lambda: len(concerns.concerns) == 2)


def test_small_type_is_offered_a_change_that_ends_it(app):
    words = " ".join(f"{a}or{b}" for a in "bcdfg" for b in "klmnpqvz")
    concerns = paste(app, words, paper=Paper.A5, per_page=4)
    app.until(lambda: any(each.mends for each in concerns.concerns) and "page" in concerns.text)
    app.click(concerns.rows[0].buttons[0])
    assert app.document.sheet.per_page == 1
    app.until(concerns.isHidden)
