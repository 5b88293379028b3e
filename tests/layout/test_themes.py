"""Every theme, as it is really painted."""

import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import pytest
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from layout.helpers import made, pdf_pages, picture, shows_grid, worksheets_of
from wordsearch_engine.cli.main import main
from wordsearch_engine.document.book import Book
from wordsearch_engine.document.sheet_settings import Ink, KeyPlace, Paper, Pictures, WordBank
from wordsearch_engine.exporters.files import files_for
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.layout import page as marks
from wordsearch_engine.layout.book_pages import lay_out_book
from wordsearch_engine.layout.cover import add_cover
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Box, Letters, Picture, Role, Text
from wordsearch_engine.layout.pages import first_page, lay_out
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.layout.themes import Theme, theme_named, themes
from wordsearch_engine.library.shapes import named_shape
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level
from wordsearch_gui.render.painter import page_image
from wordsearch_gui.render.renderer import qt_renderer

pytestmark = pytest.mark.usefixtures("qapp")

THEMES = theme_names()[1:]
SEA = "whale dolphin octopus crab shark squid seal lobster turtle coral jellyfish because"
LISTS = {
    "sea": (SEA, {}),
    "infant": ("cat dog pig hen cow duck", {"level": Level.STARTER, "lower_case": True}),
    "hebrew": ("שלום ספר מורה כלב חתול", {"message": "טוב מאוד"}),
    "heart": (SEA, {"shape": named_shape("heart")}),
    "large": (" ".join(f"{a}or{b}ation" for a in "bcdfg" for b in "klmnpqvz"), {"size": (25, 25)}),
}
SITUATIONS = [
    ("sea", {"pictures": Pictures.BESIDE}),
    ("sea", {"landscape": True, "title": "A long title, jolly and quite typically wordy " * 2}),
    ("sea", {"large_print": True, "coordinates": True, "logo": picture(), "paper": Paper.LETTER}),
    ("infant", {"bank": WordBank.COPY, "pictures": Pictures.BESIDE, "paper": Paper.A5}),
    ("infant", {"per_page": 4, "bank": WordBank.COUNT, "grid_lines": True}),
    ("hebrew", {"per_page": 2, "bank": WordBank.SCRAMBLED}),
    ("heart", {"paper": Paper("6x9in"), "margin_mm": 5}),
    ("large", {"paper": Paper.A3}),
]


@cache
def puzzle(name):
    words, recipe = LISTS[name]
    return made(words.split(), recipe)


def dressed(theme, name="sea", **settings):
    document = puzzle(name)
    return replace(document, sheet=replace(document.sheet, theme=theme, **settings))


def page_of(document):
    return first_page(sheet_for(document), qt_renderer().measure)


def pixels(page, scale):
    image = page_image(page, scale)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., :3].astype(np.int16)


def is_dark(page, scale):
    """For line art, whose channels are all alike."""
    image = page_image(page, scale)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., 0] < 180


def in_black(mark):
    return mark._replace(style=mark.style._replace(colour=marks.BLACK, effects=None))


def touched_letters(page):
    """How many pixels of art lie on or beside a letter. In line art, any art at all is dark."""
    scale = 1.5
    letters = [in_black(mark) for mark in page.marks if isinstance(mark, Text | Letters)]
    pictures = [m for part in page.parts for m in part.marks if isinstance(m, Picture)]
    art = is_dark(replace(page, marks=(*page.art, *pictures)), scale)
    ink = is_dark(replace(page, marks=tuple(letters)), scale)
    near = ink.copy()
    for axis in (0, 1):
        near |= np.roll(near, 1, axis) | np.roll(near, -1, axis)
    return int((near & art).sum())


@pytest.mark.parametrize("theme", THEMES)
def test_art_touches_no_letter_and_stays_inside_the_margins(theme):
    for name, settings in SITUATIONS:
        document = dressed(theme, name, **settings)
        page = page_of(document)
        assert touched_letters(page) == 0, (name, settings)
        dark = is_dark(page, 1)
        margin = round(document.sheet.margin_mm * 72 / 25.4) - 2
        assert dark.sum() == dark[margin:-margin, margin:-margin].sum(), (name, settings)


@pytest.mark.parametrize("theme", THEMES)
def test_a_titles_tails_clear_the_instruction(theme):
    page = page_of(dressed(theme, title="Jolly jiggly quay, jay"))
    others = tuple(part for part in page.parts if part.role is not Role.TITLE)
    (title,) = (part.marks for part in page.parts if part.role is Role.TITLE)
    text = tuple(mark for part in others for mark in part.marks)
    both = is_dark(replace(page, marks=title), 2) & is_dark(replace(page, marks=text), 2)
    assert not both.any()


@pytest.mark.parametrize("ink", Ink)
def test_an_svg_looks_as_the_page_does(ink):
    page = page_of(dressed("easter", ink=ink, pictures=Pictures.BESIDE))
    image = page_image(replace(page, marks=()), 2)
    with QPainter(image) as painter:
        QSvgRenderer(qt_renderer().svg(page, "")).render(painter)
    drawn = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    assert (np.abs(drawn[..., :3] - pixels(page, 2)) > 128).mean() < 0.001


def test_the_check_for_touching_sees_a_picture_on_a_letter():
    page = page_of(dressed("farm"))
    (grid,) = (part.box for part in page.parts if part.role is Role.GRID)
    intruder = Picture(Box(grid.left, grid.top, 40, 40), "🐄", in_colour=False)
    assert touched_letters(replace(page, marks=(*page.marks, intruder))) > 0


@pytest.mark.parametrize("theme", THEMES)
def test_line_art_is_light_and_has_no_colour(theme):
    image = pixels(page_of(dressed(theme, pictures=Pictures.BESIDE)), 1)
    assert 1 - image.mean() / 255 < 0.12
    assert np.ptp(image, axis=2).max() == 0


def luminance(rgb):
    linear = np.where(rgb <= 10, rgb / 3294, ((rgb / 255 + 0.055) / 1.055) ** 2.4)
    return float(linear @ (0.2126, 0.7152, 0.0722))


@pytest.mark.parametrize("theme", THEMES)
def test_text_stands_out_from_what_is_behind_it_in_colour(theme):
    for name, settings in (SITUATIONS[0], SITUATIONS[4], SITUATIONS[5]):
        page = page_of(dressed(theme, name, ink=Ink.COLOUR, **settings))
        behind = pixels(replace(page, marks=page.art), 1)
        for mark in page.marks:
            if isinstance(mark, Text | Letters) and not mark.style.effects:
                left, top, width, height = map(round, mark.box)
                usual = np.median(behind[top : top + height + 1, left : left + width + 1], (0, 1))
                ink = np.array([int(mark.style.colour[n : n + 2], 16) for n in (1, 3, 5)])
                dark, light = sorted([luminance(ink), luminance(usual[::-1])])
                assert (light + 0.05) / (dark + 0.05) >= 4.5, (name, getattr(mark, "text", ""))


def cell_of(page):
    (letters,) = (mark for mark in page.marks if isinstance(mark, Letters))
    return letters.box.width / letters.grid.columns


@pytest.mark.parametrize("theme", THEMES)
def test_art_gives_way_to_a_large_grid(theme):
    plain = cell_of(page_of(dressed("plain", "large")))
    printout = lay_out([sheet_for(dressed(theme, "large"))], qt_renderer().measure)
    assert len(printout.pupil_pages) == 1 and cell_of(printout.pupil_pages[0]) >= 0.82 * plain


@pytest.mark.parametrize("theme", THEMES)
def test_an_ordinary_sheet_is_dressed_and_its_key_is_plain(theme):
    measure = qt_renderer().measure
    themed, plain = (
        lay_out([sheet_for(dressed(name, ink=Ink.COLOUR))], measure) for name in (theme, "plain")
    )
    assert themed.key_pages == plain.key_pages
    assert sum(isinstance(mark, marks.Path) for mark in themed.pupil_pages[0].marks) >= 4


@pytest.mark.parametrize("theme", ["plain", *THEMES])
def test_a_cover_keeps_its_art_off_its_title(theme):
    sheet = sheet_for(dressed(theme, pictures=Pictures.BESIDE))
    imposer = Imposer(PageMaster.of(sheet.settings), qt_renderer().measure)
    add_cover(imposer, "Our Jolly Big Book of Puzzles", "Year 4, spring term", "Ms Jolly", [sheet])
    (page,) = imposer.pages()
    words = tuple(mark for mark in page.marks if isinstance(mark, Text))
    assert " ".join(mark.text for mark in words).endswith("Puzzles Year 4, spring term Ms Jolly")
    assert (
        touched_letters(replace(page, parts=(marks.Part(Role.TITLE, Box(0, 0, 0, 0), words),))) == 0
    )


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_file_has_only_known_keys_and_values_of_their_types(theme):
    loaded = theme_named(theme)  # An unknown key fails here.
    checked = msgspec.convert(msgspec.to_builtins(loaded), Theme)
    assert checked == loaded


def test_themes_are_listed_by_group_with_the_plain_one_first():
    listed = list(themes().values())
    assert listed[0].name == "plain" and len(listed) > 20
    assert len({theme.label for theme in listed}) == len(listed)


def test_one_theme_is_made_of_the_lists_own_pictures():
    own = picture()
    document = made(
        ["cat", "hen", Entry("Rex", picture=own), Entry("pig", bonus=True)], theme="my-pictures"
    )
    border = {mark.picture for mark in page_of(document).art if isinstance(mark, Picture)}
    assert len(border) == 3 and own in border


def test_a_title_that_the_themes_font_lacks_is_set_whole_in_the_sheets():
    fonts = [
        next(
            m.style.font
            for m in page_of(dressed("ocean", title=title)).marks
            if getattr(m, "text", "") == title
        )
        for title in ("The sea", "The море")
    ]
    assert fonts == ["title:Chewy", "Andika"]


def test_an_unknown_theme_prints_plain_and_says_so():
    export = files_for(worksheets_of(dressed("lava")), Path("a.pdf"), qt_renderer)
    assert export.warnings == ("There is no theme called lava, so the plain one is used.",)
    assert page_of(dressed("lava")) == page_of(dressed("plain"))


@pytest.mark.parametrize("theme", THEMES)
def test_a_themed_pdf_reads_back_exactly(theme):
    ink = Ink.COLOUR if len(theme) % 2 else Ink.LINE
    document = dressed(
        theme, title="Under the Sea", pictures=Pictures.BESIDE, ink=ink, key=KeyPlace.NONE
    )
    (data,) = files_for(worksheets_of(document), Path("a.pdf"), qt_renderer).files.values()
    assert shows_grid(pdf_pages(data)[0], document)
    draft = read_puzzle(data, "a.pdf")
    assert (draft.grid, draft.title, draft.warnings) == (document.puzzle.grid, "Under the Sea", ())
    assert sorted(entry.word for entry in draft.entries) == sorted(SEA.split())


def pdf_pixels(data, number):
    command = ["pdftoppm", "-r", "50", "-f", str(number), "-l", str(number), "-"]
    result = subprocess.run(command, input=data, capture_output=True, check=True)
    assert not result.stderr
    return np.frombuffer(result.stdout, np.uint8).astype(int)


@pytest.mark.parametrize(("ink", "per_page"), [(Ink.LINE, 1), (Ink.COLOUR, 1), (Ink.COLOUR, 2)])
def test_a_class_sets_pdf_holds_its_art_once_and_looks_the_same(ink, per_page):
    renderer = qt_renderer()
    settings = {"ink": ink, "per_page": per_page, "title": "Boo", "logo": picture()}
    document = dressed("halloween", pictures=Pictures.BESIDE, **settings)
    sheets = [sheet_for(worksheet) for worksheet in worksheets_of(document, copies=6)]
    pages = lay_out(sheets, renderer.measure).pages
    whole, second = renderer.pdf(pages, "Boo"), renderer.pdf(pages[1:2], "Boo")
    assert len(pdf_pages(whole)) == len(pages) and len(whole) < 3 * len(second)
    assert np.abs(pdf_pixels(whole, 2) - pdf_pixels(second, 1)).max() < 32
    if per_page == 1:
        draft = read_puzzle(whole, "a.pdf")
        assert (draft.grid, draft.title) == (document.puzzle.grid, "Boo")
        assert sorted(entry.word for entry in draft.entries) == sorted(SEA.split())


def test_each_page_of_a_pdf_has_its_own_backdrop():
    renderer = qt_renderer()
    themes = ("halloween", "ocean", "plain", "ocean", "halloween", "farm")
    sheets = [sheet_for(dressed(theme, key=KeyPlace.NONE, ink=Ink.COLOUR)) for theme in themes]
    pages = lay_out(sheets, renderer.measure).pages
    whole = renderer.pdf(pages, "Mixed")
    assert len(pdf_pages(whole)) == len(themes)
    for number, page in enumerate(pages, 1):
        alone = renderer.pdf([page], "Mixed")
        assert np.abs(pdf_pixels(whole, number) - pdf_pixels(alone, 1)).max() < 32


@pytest.mark.parametrize("theme", theme_names())
def test_a_bound_books_ink_keeps_to_its_margins(theme):
    settings = {"margin_mm": 5, "paper": Paper("6x9in"), "ink": Ink.COLOUR, "footer": "jiggy"}
    sheet = sheet_for(dressed(theme, **settings))
    pages = lay_out_book([sheet], Book("Ours", contents=False), qt_renderer().measure).pages
    for number, page in enumerate(pages, 1):
        inked = (pixels(page, 2) < 250).reshape(2 * 648, 2 * 432, -1).any(axis=2)
        rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
        left, right = columns[0] / 2, page.width - (columns[-1] + 1) / 2
        inside, outside = (left, right) if number % 2 else (right, left)
        assert inside >= 27 and min(outside, rows[0] / 2, page.height - (rows[-1] + 1) / 2) >= 18


def test_a_page_too_large_for_a_png_is_refused_at_once():
    sheets = worksheets_of(made(paper=Paper("1200x1200mm")))
    with pytest.raises(InputError, match="600 × 600 mm"):
        files_for(sheets, Path("a.png"), qt_renderer)


def test_the_flags_reach_a_pdf_that_states_its_language(tmp_path):
    path = tmp_path / "a.pdf"
    flags = "--theme Farm --ink colour --pictures only --sheet-language fr"
    flags += " --no-corner-code --paper 6x9in"
    assert main(["make", "cow", "pig", *flags.split(), "-o", str(path)], qt_renderer) == 0
    pupil, key = pdf_pages(path.read_bytes())
    assert "Nom" in pupil and "cow" not in pupil and "cow" in key
    assert b"/Lang (fr)" in path.read_bytes()
    info = subprocess.run(["pdfinfo", path], capture_output=True, text=True, check=True)
    assert "432 x 648" in info.stdout and not info.stderr
