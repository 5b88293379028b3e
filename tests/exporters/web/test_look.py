"""Pictures and themes."""

import re

import pytest

from exporters.helpers import logo, make_sheet
from exporters.web.player import CAT, PHONE
from wordsearch_engine.document.sheet_settings import Ink, Pictures
from wordsearch_engine.exporters.html import to_html
from wordsearch_engine.exporters.web.homework import Homework
from wordsearch_engine.exporters.web.look import Wardrobe
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.model.puzzle import Entry


def colourfulness(image):
    """The share of its pixels that are far from grey."""
    return sum(image.convert("HSV").getchannel("S").histogram()[80:]) / (image.width * image.height)


def contrast(one, other):
    def luminance(colour):
        channels = [(value / 255) ** 2.2 for value in bytes.fromhex(colour[1:])]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    dark, light = sorted(map(luminance, (one, other)))
    return light / dark


def test_words_have_their_pictures_and_a_teachers_own(play):
    words = ["cat", Entry("dog", picture=logo()), "hiq"]
    player = play(make_sheet(words=words, pictures=Pictures.BESIDE))
    assert player.text(".words li") == ["cat", "dog", "hiq"]
    cat, dog = player.each(".words .picture", "[it.src.split(';')[0], it.naturalWidth]")
    assert cat[0] == "data:image/svg+xml" and cat[1] > 0
    assert dog == ["data:image/png", 60]
    assert not play().sees(".words .picture")


def test_a_picture_stands_in_for_its_word_until_that_is_found(play):
    player = play(make_sheet(words=["cat", "dog"], pictures=Pictures.ONLY), screen=PHONE)
    assert player.text(".words li") == ["", ""]
    assert player.each(".words .picture", "it.alt") == ["Picture 1", "Picture 2"]
    assert player.text("#task")[0].startswith("Each picture is a word.")
    before = player.box(".words")
    player.slide(*CAT)
    assert (player.text(".words li"), player.box(".words")) == (["cat", ""], before)


def test_a_theme_colours_the_screen_and_paper_follows_the_ink(play):
    plain = play()
    plain_look = plain.style("#frame", "border-top-color"), plain.style("main h1", "font-family")
    assert not plain.sees(".mascot, #scenery img")
    shares = {}
    for ink in Ink:
        player = play(make_sheet(theme="farm", ink=ink, pictures=Pictures.BESIDE))
        assert player.style("#frame", "border-top-color") != plain_look[0]
        assert player.style("main h1", "font-family") != plain_look[1]
        assert player.sees("main .mascot") and player.sees("#scenery img")
        assert all(player.each("img", "it.naturalWidth"))
        (page,) = player.printed((210, 297))
        shares[ink] = colourfulness(page.render().to_pil())
    assert shares[Ink.LINE] == 0 < shares[Ink.COLOUR]


@pytest.mark.parametrize("theme", theme_names())
def test_every_themes_title_and_instruction_can_be_read(theme):
    colours = Wardrobe().look(make_sheet(theme=theme))["properties"]
    sky = colours["--day-page"]
    assert contrast(colours.get("--on-sky", "#17233a"), sky) > 4.5
    assert contrast(colours.get("--title-on-sky", colours["--day-accent"]), sky) > 3
    assert contrast(colours["--day-accent"], "#ffffff") > 3
    assert contrast(colours["--night-accent"], colours["--night-card"]) > 3


def test_a_title_font_that_lacks_a_letter_is_left_out():
    def fonts(title):
        return len(
            re.findall(b"@font-face", to_html(Homework([make_sheet(theme="ocean", title=title)])))
        )

    assert (fonts("Sea"), fonts("Море")) == (3, 2)


def test_a_plain_word_search_is_small_suits_older_browsers_and_has_the_pictures_licence():
    page = to_html(Homework([make_sheet()])).decode()
    assert len(page) < 200_000
    assert "color-mix" not in page and ":has(" not in page
    assert "Copyright (c) Microsoft Corporation" in page and "Permission is hereby granted" in page
