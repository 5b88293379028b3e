"""The Word file, as LibreOffice sets it, against the page that the preview shows."""

import io
import subprocess

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from activities.helpers import sheet as activity
from exporters.web.browsers import program
from layout.helpers import made
from wordsearch_engine.document.sheet_settings import Ink, KeyStyle, Paper, Pictures, WordBank
from wordsearch_engine.exporters.word.document import word_file
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.page import Letters, Role, Text
from wordsearch_engine.layout.pages import lay_out
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level
from wordsearch_gui.render.renderer import qt_renderer

FARM = ("cat", "dog", "pig", "hen", "cow", "duck", "tractor", "harvest")
CLUES = [
    Entry(word, "Something that you might well see on a farm " * (n % 3 + 1))
    for n, word in enumerate(FARM)
]
MANY = [f"{a}{b}{c}word" for a in "bcdfg" for b in "aeiou" for c in "klmn"]
PICTURED = {"pictures": Pictures.BESIDE, "theme": "farm"}
SHEETS = {
    "plain": lambda: made(FARM, {"message": "well done"}, footer="Room 4", grid_lines=True),
    "copying": lambda: made(FARM, theme="farm", pictures=Pictures.BESIDE, bank=WordBank.COPY),
    "clues": lambda: made(CLUES, theme="dinosaurs", ink=Ink.COLOUR, bank=WordBank.CLUES),
    "pictures": lambda: made(
        FARM, pictures=Pictures.ONLY, landscape=True, key_style=KeyStyle.ANSWERS_ONLY
    ),
    "shape": lambda: made(FARM, {"shape": named_shape("heart")}, paper=Paper("6x9in")),
    "lexend": lambda: made(FARM, {"shape": named_shape("star")}, font="Lexend", landscape=True),
    "hebrew": lambda: made(("שלום", "כלב", "חתול", "בית"), pictures=Pictures.BESIDE),
    "spilling": lambda: made(MANY, large_print=True, paper=Paper.LETTER),
    "crossword": lambda: activity("crossword", tuple(CLUES), level=Level.STARTER),
    "picture-clues": lambda: activity("crossword", list(FARM), settings=PICTURED),
    "missing-letters": lambda: activity("missing-letters", list(FARM), settings=PICTURED),
    "match": lambda: activity("match", tuple(CLUES), settings={"large_print": True}),
    "tracing": lambda: activity("practice", list(FARM), level=Level.STARTER),
    "bingo": lambda: activity("bingo", list(FARM), settings=PICTURED),
    "cards": lambda: activity("cards", tuple(CLUES)),
}
NEAR = 4
"""In points."""


@pytest.fixture(scope="module")
def both(qapp, tmp_path_factory):
    """For each sheet, our pages and LibreOffice's."""
    office, folder = program("soffice", "libreoffice"), tmp_path_factory.mktemp("word")
    sheets = {name: sheet_for(document()) for name, document in SHEETS.items()}
    renderer = qt_renderer()
    for name, sheet in sheets.items():
        (folder / f"{name}.docx").write_bytes(word_file([sheet], renderer, pupils=True, keys=True))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "pdf", *folder.glob("*.docx")]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
    return {
        name: (
            lay_out([sheet], renderer.measure).pages,
            pypdfium2.PdfDocument(folder / f"{name}.pdf"),
        )
        for name, sheet in sheets.items()
    }


def text_in(page, box):
    height = page.get_height()
    found = page.get_textpage().get_text_bounded(
        box.left, height - box.bottom, box.right, height - box.top
    )
    return sorted("".join(found.split()))


@pytest.mark.parametrize("name", SHEETS)
def test_the_grid_and_every_word_are_where_the_preview_has_them(both, name):
    ours, theirs = both[name]
    assert len(theirs) == len(ours)
    for page, converted in zip(ours, theirs, strict=True):
        assert converted.get_size() == pytest.approx((page.width, page.height), abs=1)
        for mark in page.marks:
            if isinstance(mark, Letters):
                side = mark.box.width / mark.grid.columns
                for number, row in enumerate(mark.grid.cells):
                    top = mark.box.top + (number + 0.4) * side
                    strip = mark.box._replace(top=top, height=0.2 * side)
                    assert text_in(converted, strip) == sorted(filter(None, row))
        for part in (part for part in page.parts if part.role is not Role.GRID):
            for mark in (mark for mark in part.marks if isinstance(mark, Text)):
                letters = set(filter(str.isalnum, mark.text))
                assert letters <= set(text_in(converted, mark.box.inset(-NEAR))), mark.text


@pytest.mark.parametrize("name", SHEETS)
def test_no_picture_frame_ring_or_blank_is_missing_or_astray(both, name):
    def ink(image, least):
        return image.convert("L").point(lambda grey: 255 * (grey < least))

    for page, converted in zip(*both[name], strict=True):
        theirs = converted.render(scale=2).to_pil()
        ours = Image.open(io.BytesIO(qt_renderer().png(page))).resize(theirs.size)
        for one, other in ((ours, theirs), (theirs, ours)):
            near_other = ink(ink(other, 225).filter(ImageFilter.BoxBlur(2 * NEAR)), 1)
            astray = ImageChops.multiply(ink(one, 170), near_other)
            assert astray.histogram()[255] < 0.02 * ink(one, 170).histogram()[255]
