import pytest

from layout.helpers import made
from window.export.helpers import choose
from wordsearch_engine.document.classes import Pupil
from wordsearch_engine.storage.class_files import new_class
from wordsearch_gui.export.ordering import saved_classes


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("Web page to play", "week.html"),
        ("Package for Moodle and other learning platforms", "week.zip"),
    ],
)
def test_saving_a_class_for_the_screen_tells_the_teacher_of_the_links(
    show, click, until, save, tmp_path, kind, name
):
    oak = new_class("Oak").with_pupils_added([Pupil("Zebedee"), Pupil("Xanthe")])
    saved_classes().save(oak)
    dialog = show(made(["cat", "dog", "pig"]))
    click(dialog.order_form.class_buttons[oak.id])
    choose(dialog.format_box, kind)
    until(lambda: dialog.is_current)
    save(dialog, tmp_path / name)
    assert [path.name for path in dialog.saved_paths] == [name, "week-links.csv"]
    assert "Zebedee" in dialog.saved_paths[1].read_text("utf-8-sig")
    assert "week-links.csv" in dialog.warnings[0]
