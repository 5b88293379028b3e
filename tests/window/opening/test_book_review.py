from PySide6.QtWidgets import QApplication

from window.opening.test_list_import_dialog import point, settle
from wordsearch_engine.document.work import Design
from wordsearch_engine.importers.lists.choices import Use
from wordsearch_gui.make.book.parts_dialog import PartsDialog
from wordsearch_gui.opening.list_import_dialog import ListImportDialog

SCHEME = "Week\tRule\tWords\n1\tSilent b\tlamb, comb, limb\n2\tSoft c\tface, rice, mice"


def pasted(app, text):
    dialog = PartsDialog(Design(), 0, app.window)
    dialog.show()
    QApplication.clipboard().setText(text)
    app.click(dialog.paste_button)
    app.until(lambda: not dialog.job.is_busy)
    return dialog


def puzzles(dialog):
    return {x.sheet.title: [entry.word for entry in x.recipe.entries] for x in dialog.puzzles()}


def pointing(qtbot, *examples):
    def point_and_accept(review):
        settle(qtbot, review)
        for example in examples:
            point(qtbot, review, *example)
        review.accept()

    return point_and_accept


def test_a_scheme_goes_straight_in_and_its_columns_can_be_chosen(app, qtbot):
    dialog = pasted(app, SCHEME)
    assert puzzles(dialog)["Week 2"] == ["face", "rice", "mice"]
    with app.dialog(ListImportDialog, pointing(qtbot, (1, 1, Use.HEADING))):
        app.click(dialog.review_button)
    assert list(puzzles(dialog)) == ["Silent b", "Soft c"]
    dialog.close()


def test_a_doubtful_list_opens_the_review_and_cancel_leaves_it_out(app, qtbot):
    text = "mole,barn owl\nvole,red fox"
    with app.dialog(ListImportDialog, pointing(qtbot, (0, 0, Use.WORD), (0, 1, Use.WORD))):
        dialog = pasted(app, text)
    assert list(puzzles(dialog).values()) == [["mole", "barn owl", "vole", "red fox"]]
    dialog.close()
    with app.dialog(ListImportDialog, lambda review: review.reject()):
        dialog = pasted(app, text)
    assert not dialog.ok_button.isEnabled()
    dialog.close()
