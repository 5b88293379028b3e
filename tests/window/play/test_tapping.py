import pytest

from window.play.helpers import found, opened

ROWS = ["HENSQ", "QZQZC", "ZQZQO", "QZQZW"]
TOP = [(0, column) for column in range(4)]
COW = [(1, 4), (2, 4), (3, 4)]


@pytest.mark.parametrize(
    ("words", "taps", "expected"),
    [
        ("hen cow", TOP[:3], ["hen"]),
        ("hen cow", TOP[2::-1], ["hen"]),
        ("hen cow", [*TOP[:3], *COW], ["hen", "cow"]),
        ("hens cow", [TOP[0], TOP[1], TOP[3]], ["hens"]),
        ("he cow", TOP[:2], ["he"]),
        ("he hen hens", TOP, ["hens"]),
        ("ns hens", TOP[::-1], ["hens"]),
        ("he hens", [*TOP[:2], TOP[1]], ["he"]),
        ("he hens cow", [*TOP[:2], *COW], ["he", "cow"]),
        ("hen hens", [TOP[0], TOP[2]], ["hen"]),
        ("hen cow", [(2, 0), (2, 1), *TOP[:3]], ["hen"]),
        ("w hen", [COW[2], COW[2]], ["w"]),
    ],
)
def test_tapping(app, show, words, taps, expected):
    play = show(opened(ROWS, *words.split())).search
    for tap in taps:
        app.click_cell(play.grid, tap)
        assert "not on the list" not in play.status.text()
    assert found(app) == expected


def test_a_drag_takes_the_shorter_word_and_space_taps_too(app, show):
    play = show(opened(ROWS, "he", "hen", "cow")).search
    for key in ("Space", "Right", "Space", "Right", "Space"):
        app.press(key)
    app.drag(play.grid, *TOP[:2])
    assert found(app) == ["hen", "he"]
