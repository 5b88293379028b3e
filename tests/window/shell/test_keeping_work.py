import subprocess
import sys

import psutil
import pytest
from PySide6.QtWidgets import QApplication

from wordsearch_engine.storage.saved_work import loads
from wordsearch_gui.session.preferences import data_folder
from wordsearch_gui.shell.error_reports import ErrorReporter
from wordsearch_gui.shell.help_dialog import HelpDialog
from wordsearch_gui.shell.main_window import Mode

TYPIST = """
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from wordsearch_gui.shell.main_window import MainWindow

application = QApplication([])
window = MainWindow()
window.show()
QTest.keyClicks(window.make.words.box, "precious")
window.make.words.box.submit()
application.exec()
"""


def test_saved_work_reopens_from_the_recent_list_with_its_play(app, launch, tmp_path):
    app.press("Ctrl+2")
    span = app.document.puzzle.placements[0].span
    app.drag(app.window.play.search.grid, span.start, span.end)
    app.name_file(tmp_path / "R&D")
    app.press("Ctrl+S")
    assert not app.window.isWindowModified()
    later = launch()
    later.window.menus.recent.aboutToShow.emit()
    entry = later.window.menus.recent.actions()[0]
    assert entry.text() == "R&&D.wordsearch"
    entry.trigger()
    later.until(lambda: later.window.mode is Mode.PLAY)
    assert later.document == app.document


def test_closing_asks_about_unsaved_work(app, tmp_path):
    app.paste("otter")
    with app.answering("Cancel"):
        assert not app.window.close()
    app.name_file(tmp_path / "otter.wordsearch")
    with app.answering("Save"):
        assert app.window.close()
    assert (
        loads((tmp_path / "otter.wordsearch").read_bytes()).document.recipe.entries[0].word
        == "otter"
    )


def test_a_failing_save_keeps_the_window_and_the_work(app, tmp_path):
    app.paste("otter")
    app.name_file(tmp_path / "no such folder" / "otter.wordsearch")
    with app.answering("Save"):
        assert not app.window.close()
    assert "Cannot write" in app.window.banner.label.text()
    assert app.window.isWindowModified()


@pytest.mark.parametrize(("version", "said"), [("4", "newer"), ('1, "document": 7', "damaged")])
def test_a_newer_or_damaged_file_is_explained_and_untouched(app, tmp_path, version, said):
    path, text = (
        tmp_path / "a.wordsearch",
        f'{{"format": "wordsearch-studio", "version": {version}}}',
    )
    path.write_text(text)
    before = app.document
    app.drop(path)
    app.until(lambda: said in app.window.banner.label.text())
    assert (path.read_text(), app.document, app.window.work.path) == (text, before, None)


def test_work_is_offered_again_after_the_program_is_killed(launch, qtbot, own_home):
    def is_autosaved():
        copies = (own_home / "recovery").glob("*.wordsearch")
        return any(loads(copy.read_bytes()).document.puzzle for copy in copies)

    with subprocess.Popen([sys.executable, "-c", TYPIST]) as program:
        try:
            qtbot.waitUntil(is_autosaved, timeout=60_000)
            assert not launch().window.recovery_offer.isVisible(), "it is still running"
            workers = psutil.Process(program.pid).children()
        finally:
            program.kill()
    app = launch()
    app.until(lambda: not any(map(is_alive, workers)))
    app.click(app.window.recovery_offer.buttons[0])
    assert app.words == ["precious"]
    assert app.window.isWindowModified()
    assert not app.window.recovery_offer.isVisible()


def after_a_crash(app, launch, folder):
    """A new window, once this one has died with a word added to its saved file."""
    app.paste("otter")
    app.settled()
    app.name_file(folder / "week 3.wordsearch")
    app.press("Ctrl+S")
    app.paste("seal")
    app.settled()
    app.window.recovery.save_now()
    recovery = data_folder() / "recovery"
    for file in [*recovery.glob("*-0.*")]:
        file.with_stem("gone-0").write_bytes(file.read_bytes())
    with app.answering("Discard"):
        app.window.close()
    app.name_file(folder / "unasked.wordsearch")
    return launch()


def words_in(path):
    return [entry.word for entry in loads(path.read_bytes()).document.recipe.entries]


def test_recovered_work_is_saved_to_the_file_that_it_came_from(app, launch, tmp_path):
    later = after_a_crash(app, launch, tmp_path)
    assert "“week 3”" in later.window.recovery_offer.label.text()
    later.click(later.window.recovery_offer.buttons[0])
    assert later.window.windowTitle().startswith("week 3") and later.window.isWindowModified()
    later.press("Ctrl+S")
    assert words_in(tmp_path / "week 3.wordsearch") == ["otter", "seal"]
    assert later.window.close() and not any((data_folder() / "recovery").iterdir())


def test_recovered_work_asks_before_replacing_a_file_changed_since(app, launch, tmp_path):
    later = after_a_crash(app, launch, tmp_path)
    (tmp_path / "week 3.wordsearch").write_text("newer")
    later.click(later.window.recovery_offer.buttons[0])
    assert later.words == ["otter", "seal"]
    with later.answering("Cancel"):
        later.press("Ctrl+S")
    assert (tmp_path / "week 3.wordsearch").read_text() == "newer"


def test_a_copy_forgets_its_file_when_the_work_does(app, tmp_path):
    app.name_file(tmp_path / "last week.wordsearch")
    app.press("Ctrl+S")
    app.paste("otter")
    recovery = app.window.recovery
    recovery.save_now()
    (copy,) = (data_folder() / "recovery").glob("*.wordsearch")
    assert recovery.origin_of(copy).path.name == "last week.wordsearch"
    app.window.work.leave_file()
    recovery.save_now()
    assert recovery.origin_of(copy) is None


@pytest.mark.parametrize("note", [None, b'{"path": 1}'])
def test_a_copy_that_names_no_file_is_recovered_as_new_work(app, launch, tmp_path, note):
    later = after_a_crash(app, launch, tmp_path)
    later.window.close()
    origin = data_folder() / "recovery" / "gone-0.origin"
    origin.unlink()
    if note is not None:
        origin.write_bytes(note)
    later = launch()
    later.click(later.window.recovery_offer.buttons[0])
    assert (later.words, later.window.work.path) == (["otter", "seal"], None)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_steady_typing_does_not_put_off_the_recovery_copy(app):
    box = app.window.make.words.box
    for _ in range(100):  # Ten times the pause, with never a pause between two keys.
        app.type(box, "a")
        app.qtbot.wait(100)
        if list((data_folder() / "recovery").glob("*.wordsearch")):
            return
    pytest.fail("nothing was saved while the typing went on")


def test_a_clean_close_leaves_nothing_to_recover_and_remembers_the_window(app, launch):
    app.paste("otter")
    app.click(app.window.make.options.more_button)
    app.window.recovery.save_now()
    with app.answering("Discard"):
        app.window.close()
    later = launch().window
    assert not later.recovery_offer.isVisible()
    assert later.make.options.more.isVisible()


def test_an_unexpected_error_is_shown_logged_and_the_work_autosaved(app, own_home):
    app.paste("otter")
    reporter = ErrorReporter(app.window)
    reporter(ValueError, ValueError("<b>100% boom"), None)
    app.qtbot.addWidget(reporter.dialog)
    app.click(reporter.dialog.copy_button)
    assert "<b>100% boom" in QApplication.clipboard().text()
    assert "<b>100% boom" in (own_home / "errors.log").read_text("utf-8")
    assert list((own_home / "recovery").glob("*.wordsearch"))


def test_help_is_built_in(app):
    def read(dialog):
        assert "Make a worksheet" in dialog.text.toPlainText()
        dialog.reject()

    with app.dialog(HelpDialog, read):
        app.window.menus.help.trigger()
