"""Marking words, neatly and as a six-year-old does."""

import math

from exporters.helpers import make_sheet
from exporters.web.player import CAT, COW, DOG, PHONE, SEAL


def ring(row, column, height, width, turns=1.0):
    angles = [step * math.tau / 14 for step in range(round(14 * turns) + 1)]
    return [(row + height * math.sin(angle), column + width * math.cos(angle)) for angle in angles]


def test_the_mouse_finds_words_from_either_end(play):
    player = play()
    player.drag((1, 1), (1, 4))
    assert player.found == []
    player.drag((0, 0), (0.6, 2.2))
    player.drag(*reversed(COW))
    for cell in (*DOG, *reversed(SEAL)):
        player.drag(cell)
    assert player.found == ["cat", "cow", "dog", "seal"]
    assert len(player.text("#capsules .capsule")) == 4


def test_the_keyboard_alone_is_enough(play):
    player = play()
    player.press("Tab ArrowUp Enter ArrowRight Escape ArrowLeft Enter ArrowDown ArrowDown Space")
    assert player.found == ["cow"]
    assert player.text("#status") == ["Found: cow"]


def test_each_letter_may_be_tapped_in_turn(play):
    player = play(screen=PHONE)
    player.tap((4, 0), (4, 1), (4, 1), (4, 2))
    assert (player.found, len(player.text("#selection .capsule"))) == ([], 3)
    player.tap((4, 3))
    assert (player.found, player.text("#selection .capsule")) == (["seal"], [])


def test_a_stray_tap_beforehand_does_no_harm(play):
    player = play(screen=PHONE)
    player.tap((0, 5), *CAT)  # In line with the word.
    player.tap((1, 1), (0, 0), (1, 0), (2, 0))  # Next to it.
    player.tap(DOG[0], *DOG)  # On its first letter.
    player.tap((2, 2))
    player.slide(*SEAL)
    assert player.found == ["cat", "cow", "dog", "seal"]


def test_a_stroke_may_overshoot_or_start_a_little_off(play):
    player = play(screen=PHONE)
    player.slide((0, 0), (0, 3))  # Half a cell past the edge of the last letter.
    player.slide((0.1, 0.7), (2.2, 0.2))  # Begun in the next column.
    player.slide((3.9, 4.8), (0.4, 5))
    assert player.found == ["cat", "cow", "dog"]


def test_sweeping_a_row_or_missing_by_a_row_finds_nothing(play):
    player = play(screen=PHONE)
    player.slide((0, 0), (0, 5))
    player.slide((3, 0), (3, 3))
    player.slide((4, 0), (4, 2))
    player.drag(*ring(2, 2.5, 2.4, 2.9))
    assert player.found == []


def test_a_ring_or_a_scribble_marks_a_word(play):
    player = play(screen=PHONE)
    player.slide(*ring(0, 1, 0.5, 1.5))
    player.drag(*ring(2, 5, 1.6, 0.5, turns=1.3))
    player.slide((4, 0), (4, 3), (4.1, 0.4))
    assert player.found == ["cat", "dog", "seal"]


def test_a_second_finger_may_rest_on_the_glass(play):
    player = play(screen=PHONE)
    rest = {0: (2, 3)}
    player.fingers(rest, rest | {1: CAT[0]}, rest | {1: (0, 1)}, rest | {1: CAT[1]}, rest)
    player.fingers(rest, rest | {1: DOG[0]}, rest, rest | {1: DOG[1]}, rest)
    late = {1: (1, 3)}
    player.fingers({0: SEAL[0]}, {0: (4, 1)}, late | {0: (4, 1)}, late | {0: SEAL[1]}, late)
    assert player.found == ["cat", "dog", "seal"]
    assert player.text("#selection .capsule") == []


def test_a_word_that_begins_another_is_told_from_it(play):
    player = play(make_sheet(["CATSX", "XXXXX", "XXDOG"], ["cat", "cats", "dog"]))
    player.drag((0, 0), (0, 3))
    player.drag((0, 0), (0, 3))
    assert player.found == ["cats"]
    player.tap((0, 0), (0, 1), (0, 2))
    assert player.found == ["cat", "cats"]


def test_tapping_out_a_long_word_does_not_award_the_short_ones_in_it(play):
    rows = ["SUNFLOWER", "XXXXXXXXX", "SUNXLOWXX"]
    player = play(make_sheet(rows, ["sun", "low", "sunflower"]))
    player.value("void (window.setTimeout = (action) => void (window.waiting = action))")
    for _ in player.on_each_screen():
        player.tap(*((0, column) for column in range(9)))
        assert player.found == ["sunflower"]
    player.value("startAgain(pile)")
    player.tap((0, 0), (0, 1), (0, 2))
    player.value("waiting()")  # The pupil has stopped there.
    assert player.found == ["sun"]


def test_a_slipped_tap_keeps_the_letters_so_far(play):
    player = play()
    for _ in player.on_each_screen():
        player.tap((4, 0), (4, 1), (3, 2), (4, 2), (1, 4))
        assert len(player.text("#selection .capsule")) == 4
        player.tap((4, 3))
        assert player.found == ["seal"]


def test_a_stroke_or_a_ring_may_begin_outside_the_border(play):
    player = play()
    for screen in player.on_each_screen():
        box, (start, end) = player.box("#frame"), player.places(CAT)
        outside = max(1, round(box["left"]) - 12), start[1]
        player.browser.touch([{0: place} for place in (outside, start, end)])
        top, *rest = player.places(ring(2, 5, 1.6, 0.5)[11:] + ring(2, 5, 1.6, 0.5)[:12])
        player.browser.mouse([(min(round(box["right"]) + 3, screen[0] - 1), top[1]), *rest])
        start, end = player.places(COW)
        player.browser.mouse([(start[0], round(box["top"]) - 12), start, end])
        assert player.found == ["cat", "cow", "dog"]
        assert player.each("#stage", "getComputedStyle(it).touchAction") == ["none"]
    assert player.style("html", "overscroll-behavior-x") == "none"


def test_a_line_under_a_word_is_for_that_word(play):
    player = play(make_sheet(["CATX", "PIGX", "XXXX"], ["cat", "pig"]))
    for _ in player.on_each_screen():
        player.slide((0.65, 0), (0.65, 2))
        player.slide((0.65, 0), (0.65, 2))
        assert player.found == ["cat"]
        player.slide((0.85, 0), (0.85, 2))
        assert player.found == ["cat", "pig"]


def test_the_keyboard_is_told_of_a_wrong_guess_and_its_help_is_in_sight(play):
    player = play()
    for _ in player.on_each_screen():
        player.press("Enter ArrowRight ArrowRight ArrowRight Enter")
        assert player.text("#status.shown") == ["Not quite. Try again."]
        assert player.text("#selection .capsule") == []
        assert player.sees("#keys") and "Tab" in player.text("#keys")[0]
        assert player.box("#keys")["bottom"] <= player.box("#grid")["top"]


def test_any_true_occurrence_counts_and_a_reversal_is_its_own_word(play):
    player = play(make_sheet(["WASX", "XXXX", "OWLS", "XOWL", "SAWX"], ["was", "saw", "owl"]))
    player.drag((3, 1), (3, 5))
    player.drag((0, 0), (0, 2))
    player.drag((0, 0), (0, 2))
    assert player.found == ["owl", "was"]
    player.drag((4, 0), (4, 2))
    assert player.found == ["owl", "saw", "was"]
