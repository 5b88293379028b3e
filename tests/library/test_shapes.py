import io
import random

import pytest
from PIL import Image, ImageDraw

from wordsearch_engine.library.shapes import (
    load_shape,
    named_shape,
    shape_from_picture,
    shape_names,
)
from wordsearch_engine.model.errors import InputError
from wordsearch_resources import resource

LOPSIDED = {"arrow", "apple", "moon", "cloud", "fish", "house", "car", "boat"}
CORNERS = [(200, 40), (360, 280), (40, 280)]


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def triangle(mode="RGB", background="white", **style):
    picture = Image.new(mode, (400, 320), background)
    ImageDraw.Draw(picture).polygon(CORNERS, **(style or {"fill": "black"}))
    return picture


def assert_is_triangle(data):
    shape = shape_from_picture(data, "picture")
    assert shape.proportions(20) == (15, 20)
    wrong = sum(
        inside != (abs(column - 9.5) / 10 < (row + 0.5) / 15)
        for row, line in enumerate(shape.mask(15, 20))
        for column, inside in enumerate(line)
    )
    assert wrong <= 12


def refusal(data):
    with pytest.raises(InputError) as caught:
        shape_from_picture(data, "mine.png")
    assert "; " in caught.value.message, "a cause, then a way out"
    return caught.value.code


def test_every_bundled_file_has_a_label():
    assert {path.stem for path in resource("shapes").glob("*.txt")} == set(shape_names())
    assert len(shape_names()) >= 20


@pytest.mark.parametrize("name", shape_names())
def test_a_bundled_shape_is_cropped_and_roomy(name):
    shape = named_shape(name)
    columns = ["".join(column) for column in zip(*shape.bitmap, strict=True)]
    assert (columns == columns[::-1]) == (name not in LOPSIDED)
    for side in range(17, 26):
        mask = shape.mask(*shape.proportions(side))
        assert sum(map(sum, mask)) >= side * side / 3
        assert all(map(any, [*mask, *zip(*mask, strict=True)]))


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(saved(triangle()), id="black on white"),
        pytest.param(saved(triangle(background="navy", fill="white")), id="white on dark"),
        pytest.param(saved(triangle(fill="#ffe9a0"), "JPEG", quality=40), id="pale JPEG"),
        pytest.param(saved(triangle(outline="black")), id="thin outline"),
        pytest.param(saved(triangle("RGBA", (255, 255, 255, 0), fill="white")), id="transparent"),
        pytest.param(saved(triangle("RGBA", (0, 0, 0, 0), outline="red")), id="clear outline"),
        pytest.param(saved(triangle("P", 0, fill=1), "GIF", transparency=0), id="clear GIF"),
        pytest.param(saved(triangle("I;16", 60000, fill=9000)), id="16 bits"),
        pytest.param(saved(triangle().convert("CMYK"), "JPEG"), id="CMYK"),
        pytest.param(saved(triangle().convert("1"), "BMP"), id="one bit"),
        pytest.param(saved(triangle().crop((40, 40, 361, 281))), id="no margin"),
        pytest.param(saved(triangle().convert("RGBA").crop((-9, -9, 409, 329))), id="clear margin"),
    ],
)
def test_the_silhouette_is_found(data):
    assert_is_triangle(data)


def test_a_sideways_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert_is_triangle(saved(triangle().rotate(90, expand=True), "JPEG", exif=exif))


def test_a_broken_outline_is_filled_and_specks_are_ignored():
    picture = triangle(outline="black", width=3)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((200, 270, 203, 290), fill="white")
    pen.ellipse((8, 8, 14, 14), fill="black")
    assert_is_triangle(saved(picture))


def test_a_solid_figure_keeps_its_hole():
    picture = Image.new("L", (900, 900), 255)
    ImageDraw.Draw(picture).ellipse((50, 50, 850, 850), outline=0, width=240)
    shape = shape_from_picture(saved(picture), "ring")
    assert (len(shape.bitmap), len(shape.bitmap[0])) == (100, 100)
    assert shape.mask(7, 7)[3] == [True, True, False, False, False, True, True]


def test_pictures_without_a_shape_are_refused():
    stroke = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(stroke).line((10, 10, 290, 290), fill=0, width=2)
    framed = triangle()
    ImageDraw.Draw(framed).rectangle((5, 5, 395, 315), outline="black")
    blanks = Image.new("RGB", (50, 50)), Image.new("RGBA", (50, 50)), Image.new("L", (1, 1))
    for picture in (stroke, framed, *blanks):
        assert refusal(saved(picture)) == "no_silhouette"


def test_unusable_files_are_refused():
    assert refusal(b"") == refusal(b"<svg/>") == "unreadable_picture"
    assert refusal(saved(triangle())[:300]) == "unreadable_picture"
    assert refusal(saved(Image.new("1", (8000, 8001)))) == "picture_too_large"


def test_damaged_files_give_a_shape_or_a_refusal():
    chance = random.Random(1)
    outcomes = set()
    for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP"):
        for _ in range(6):
            data = bytearray(saved(triangle().resize((40, 32)), kind))
            for _ in range(3):
                data[chance.randrange(len(data))] = chance.randrange(256)
            try:
                outcomes.add(shape_from_picture(bytes(data), "shape").name)
            except InputError:
                outcomes.add("refused")
    assert outcomes == {"shape", "refused"}


def test_the_command_takes_a_name_or_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("roof.png", "roof", "heart"):
        (tmp_path / name).write_bytes(saved(triangle()))
    assert load_shape("Heart") == load_shape("heart") == named_shape("heart")
    assert load_shape("roof.png").bitmap == load_shape("roof").bitmap
    with pytest.raises(InputError, match="butterfly"):
        load_shape("dragon")
    with pytest.raises(InputError, match="Cannot read"):
        load_shape("dragon.png")
