"""Phones, tablets and desktops, and the settings that make them easier to see."""

import pytest

from exporters.helpers import make_sheet
from exporters.web.player import (
    CAT,
    COW,
    DESKTOP,
    DOG,
    PHONE,
    PHONE_ON_SIDE,
    SEAL,
    SMALL_PHONE,
    TABLET,
)

SCREENS = [SMALL_PHONE, PHONE, PHONE_ON_SIDE, TABLET, DESKTOP]
LONG = "ABCDEFGHIJKLMNOP"


def large_sheet(**settings):
    rows = ["CAT".ljust(25, "X"), "X" * 25, LONG.ljust(25, "X"), *["X" * 25] * 21]
    return make_sheet([*rows, "DOG".rjust(25, "X")], ["cat", "dog", LONG], **settings)


def letter_size(player):
    return float(player.style("#grid", "font-size").removesuffix("px"))


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_a_large_grid_is_readable_and_a_finger_still_drags(play, screen):
    player = play(large_sheet(title="W" * 30), screen=screen)
    assert letter_size(player) >= (15 if screen != DESKTOP else 13)
    assert player.value("document.documentElement.scrollWidth") <= screen[0]
    assert player.value("document.documentElement.scrollHeight") <= screen[1]
    assert player.can_touch("#hint") and player.can_touch("#word-0")
    player.slide(*CAT)
    assert player.found == ["cat"]


def test_buttons_zoom_and_pan(play):
    player = play(large_sheet(), screen=PHONE)
    assert not player.can_touch("#cell-24-24")
    for button in ("#pan-right", "#pan-down"):
        for _ in range(3):
            player.pan(button)
    assert player.can_touch("#cell-24-24")
    player.slide((24, 22), (24, 24))
    assert player.found == ["dog"]
    before = letter_size(player)
    player.click("#zoom-in")
    assert letter_size(player) > before
    for _ in range(5):
        player.click("#zoom-out")
    assert player.can_touch("#cell-0-0") and player.can_touch("#cell-24-24")
    assert not play(screen=PHONE).sees("#viewer")


def test_two_moving_fingers_pinch_and_mark_nothing(play):
    player = play(large_sheet(), screen=PHONE)
    before = letter_size(player)
    spreading = [{0: (5, 4 - step), 1: (5, 6 + step)} for step in range(4)]
    player.fingers({0: (5, 4)}, *spreading, {0: (5, 1)})
    assert letter_size(player) > 1.3 * before
    assert player.text("#selection .capsule") == []


def test_a_pinch_with_one_finger_still_zooms_and_marks_nothing(play):
    player = play(large_sheet())
    for _ in player.on_each_screen():
        before, thumb = letter_size(player), {0: (0, 6)}
        player.fingers(thumb, *(thumb | {1: (0, column)} for column in (2, 1, 0)), thumb)
        assert letter_size(player) > 1.3 * before
        assert player.found == [] and player.can_touch("#zoom-out")


def test_a_word_longer_than_the_screen_is_tapped_at_each_end(play):
    player = play(large_sheet(), screen=PHONE)
    player.tap((2, 0))
    player.pan("#pan-right")
    player.tap((2, 15))
    assert player.found == [LONG]


def test_a_hint_scrolls_to_its_ring(play):
    player = play(large_sheet(), screen=SMALL_PHONE)
    player.click("#word-2")
    player.click("#hint")
    assert player.can_touch("#cell-24-22")
    assert player.middle("#hint-marks circle") == pytest.approx(player.middle("#cell-24-22"), abs=2)


@pytest.mark.parametrize("screen", [SMALL_PHONE, TABLET, DESKTOP], ids=str)
def test_long_words_stay_whole(play, screen):
    words = ["photosynthesis", "electromagnetism", "cat", "chlorophyll", "dog"]
    sheet = make_sheet([word.upper().ljust(16, "X") for word in words], words, large_print=True)
    player = play(sheet, screen=screen)
    assert player.each(".words .answer", "it.getClientRects().length") == [1] * 5


def test_coordinates_number_the_rows_and_columns(play):
    assert not play().sees("#row-numbers span")
    player = play(make_sheet(coordinates=True))
    assert player.sees("#row-numbers span")
    assert player.text("#column-numbers span") == list("123456")
    x, y = player.middle("#cell-4-5")
    assert player.middle("#column-numbers :last-child")[0] == pytest.approx(x, abs=1)
    assert player.middle("#row-numbers :last-child")[1] == pytest.approx(y, abs=1)


def test_forced_colours_keep_the_marks_and_reduced_motion_keeps_still(play, assisted_browser):
    player = play(browser=assisted_browser)
    assert player.value("matchMedia('(forced-colors: active)').matches")
    (edge,) = player.places([(-0.4, 1)])
    before = player.picture().getpixel(edge)
    player.drag(*CAT)
    after = player.picture().getpixel(edge)
    assert max(abs(a - b) for a, b in zip(before, after, strict=True)) > 100
    assert player.style("#capsules .capsule", "fill") == "none"
    for word in (COW, DOG, SEAL):
        player.drag(*word)
    assert player.sees("#result .trophy")
    assert player.value("document.getAnimations().length + confetti.children.length") == 0
