import pytest

from window.make.words.test_key_terms import PASSAGE
from wordsearch_gui.make.book.parts_dialog import PartsDialog
from wordsearch_gui.make.words.terms_dialog import TermsDialog
from wordsearch_gui.opening.list_import_dialog import ListImportDialog

TOPICS = "Farm:\ncow\ngoat\nhen\n\nSea:\nwhale\ncrab\nsquid"
LAST_WEEK = ["apple", "banana", "cherry", "lemon", "melon"]
THIS_WEEK = ["table", "chair", "window", "door", "carpet"]


def offers(app):
    return {button.text(): button for button in app.window.banner.buttons}


def puzzles(app):
    documents = app.window.work.value.documents
    return [(d.sheet.title, [entry.word for entry in d.recipe.entries]) for d in documents]


def test_a_dropped_list_with_sections_becomes_a_book_of_the_ticked_words(app, tmp_path):
    def untick_cow(dialog):
        app.until(dialog.import_button.isEnabled)
        dialog.table.ticks.tick([0], False)
        app.click(dialog.import_button)

    (tmp_path / "topics.txt").write_text(TOPICS)
    with app.dialog(ListImportDialog, untick_cow):
        app.drop(tmp_path / "topics.txt")
    with app.dialog(PartsDialog, lambda dialog: app.click(dialog.ok_button)):
        app.click(offers(app)["Make a puzzle of each"])
    assert puzzles(app) == [("Farm", ["goat", "hen"]), ("Sea", ["whale", "crab", "squid"])]
    assert app.window.book.strip.isVisible() and not offers(app)


def test_in_a_book_the_sections_take_the_place_of_the_empty_puzzle(app):
    app.paste("\n".join(LAST_WEEK))
    app.press("Ctrl+Shift+N")
    app.paste(TOPICS)
    app.click(offers(app)["Make a puzzle of each"])
    assert [title for title, _ in puzzles(app)] == ["", "Farm", "Sea"]
    assert puzzles(app)[0][1] == LAST_WEEK and not offers(app)


def test_next_weeks_list_replaces_last_weeks_and_leaves_its_file_alone(app, tmp_path):
    app.paste("\n".join(LAST_WEEK))
    assert not offers(app)
    app.settled()
    app.name_file(tmp_path / "1.wordsearch")
    app.press("Ctrl+S")
    saved = (tmp_path / "1.wordsearch").read_bytes()
    app.paste("\n".join(["Week 2:", *THIS_WEEK]))
    app.click(offers(app)["Remove the old words"])
    app.name_file(tmp_path / "2.wordsearch")
    app.press("Ctrl+S")
    assert puzzles(app) == [("Week 2", THIS_WEEK)] and (tmp_path / "2.wordsearch").exists()
    assert (tmp_path / "1.wordsearch").read_bytes() == saved


@pytest.mark.parametrize(("heading", "title"), [("Week 2:", "Week 2"), ("", "Week 1")])
def test_a_list_pasted_after_clearing_brings_its_own_title_and_file(app, tmp_path, heading, title):
    app.paste("\n".join(["Week 1:", *LAST_WEEK]))
    app.settled()
    app.name_file(tmp_path / "1.wordsearch")
    app.press("Ctrl+S")
    app.click(app.window.make.words.clear_button)
    app.paste("\n".join([heading, *THIS_WEEK]))
    app.name_file(tmp_path / "2.wordsearch")
    app.press("Ctrl+S")
    assert puzzles(app) == [(title, THIS_WEEK)] and (tmp_path / "2.wordsearch").exists()


def test_an_offer_is_withdrawn_when_the_words_change(app):
    app.paste("\n".join(LAST_WEEK))
    app.paste("\n".join(THIS_WEEK))
    assert offers(app)
    app.window.menus.undo.trigger()
    assert not offers(app)


def test_last_weeks_words_can_still_be_removed_once_a_slip_is_corrected(app):
    app.paste("\n".join(LAST_WEEK))
    app.paste("\n".join([*THIS_WEEK, "bycicle"]))
    (note,) = app.window.make.words.table.notes.values()
    note.buttons[0].click()
    app.click(offers(app)["Remove the old words"])
    assert app.words == [*THIS_WEEK, "bicycle"]


def test_the_terms_of_a_paragraph_can_replace_last_weeks_words(app):
    def add_all(dialog):
        app.until(dialog.table.rowCount)
        app.click(dialog.add_button)

    app.paste("\n".join(LAST_WEEK))
    with app.dialog(TermsDialog, add_all):
        app.paste(PASSAGE)
    terms = app.words[len(LAST_WEEK) :]
    app.click(offers(app)["Remove the old words"])
    assert app.words == terms and "evaporation" in terms
