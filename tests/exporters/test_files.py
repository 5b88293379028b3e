import io
import os
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageOps

from layout.helpers import WORDS, made, opened, pdf_pages, picture, shows_grid, worksheets_of
from wordsearch_engine.cli.main import main
from wordsearch_engine.document.logo import logo_from, logo_proportions
from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS, KeyPlace, Paper, WordBank
from wordsearch_engine.document.work import Work
from wordsearch_engine.exporters.files import files_for, proof_of
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.page import Box, Letters, Page, Style
from wordsearch_engine.layout.transcript import read_transcript
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.storage import saved_work as storage
from wordsearch_gui.render.clipboard import picture_data, table_data
from wordsearch_gui.render.renderer import qt_renderer

pytestmark = pytest.mark.usefixtures("qapp")


def export(name, *documents, **order):
    return files_for(worksheets_of(*documents, **order), Path(name), qt_renderer)


def only_file(name, *documents, **order):
    (data,) = export(name, *documents, **order).files.values()
    return data


@pytest.mark.parametrize("font", BUNDLED_FONTS)
@pytest.mark.parametrize(
    "words", [WORDS, ("кошка", "ёжик", "зайка"), ("żółw", "niño", "École", "waffle fish", "naïve")]
)
def test_a_pdf_reads_back_whole(font, words):
    document = made(words, title="<b>Été</b> & more", font=font)
    data = only_file("a.pdf", document)
    pupil, key = pdf_pages(data)
    sheet = sheet_for(document)
    for page in (pupil, key):
        assert shows_grid(page, document) and "<b>Été</b> & more" in page and sheet.code in page
    assert all(word in pupil for word in words)
    assert all(f"{entry.word} {entry.places}" in key for entry in sheet.key[0].answers)
    assert b"/FontFile2" in data and b"/Subtype /Image" not in data


def test_a_roster_gives_named_sheets_and_then_their_keys():
    pages = pdf_pages(only_file("a.pdf", made(), names=("Ann Lee", "Bo")))
    assert len(pages) == 4 and "Ann Lee" in pages[0] and "Answer key · Bo" in pages[3]


def test_a_booklet_numbers_its_pages_and_keeps_keys_at_the_back():
    pages = pdf_pages(only_file("a.pdf", made(title="Sky"), made(["fern", "moss"], title="Wood")))
    assert [page.split()[-1] for page in pages] == ["1", "2", "3", "4"]
    assert ["Solution" in page for page in pages] == [False, False, True, True]
    assert "2. Wood" in pages[1] and "2. Wood" in pages[3]


@pytest.mark.parametrize(
    ("name", "key", "copies", "expected"),
    [
        ("a.PDF", KeyPlace.SEPARATE, 2, ["a.PDF", "a-key.PDF"]),
        ("a.docx", KeyPlace.SEPARATE, 1, ["a.docx", "a-key.docx"]),
        ("a.svg", KeyPlace.APPENDED, 2, ["a.svg", "a-2.svg", "a-key.svg", "a-key-2.svg"]),
        ("a.svg", KeyPlace.ONLY, 1, ["a.svg"]),
        ("a.html", KeyPlace.APPENDED, 2, ["a.html"]),
        *((f"a.{e}", KeyPlace.NONE, 2, [f"a.{e}", f"a-2.{e}"]) for e in ("txt", "csv", "ipuz")),
    ],
)
def test_no_page_or_puzzle_is_dropped(name, key, copies, expected):
    files = export(name, made(key=key), copies=copies).files
    assert [str(path) for path in files] == expected
    assert len(set(files.values())) == len(expected)


@pytest.mark.parametrize(
    ("name", "settings", "code"),
    [
        ("a.exe", {}, "unknown_format"),
        ("a.txt", {"key": KeyPlace.ONLY}, "no_key_pages"),
        ("a.pdf", {"title": "Unassigned \u0378"}, "missing_glyph"),
    ],
)
def test_what_cannot_be_written_is_refused(name, settings, code):
    with pytest.raises(InputError) as refusal:
        export(name, made(**settings))
    assert refusal.value.code == code


def test_the_teacher_is_warned_before_printing():
    def warnings(document):
        return " ".join(export("a.pdf", document).warnings)

    assert warnings(made()) == ""
    assert "left off the sheet: dog" in warnings(opened(["CAT", "XYZ"], ["cat", "dog"]))
    assert "no words" in warnings(opened(["CAT", "XYZ"]))
    assert "clue: blorft" in warnings(made([Entry("cat", "Purrs"), "blorft"], bank=WordBank.CLUES))
    assert "not installed" in warnings(made(font="No Such Font"))
    assert "points high" in warnings(opened(["A" * 100] * 100, ["a" * 100]))


def test_letters_that_are_too_small_are_placed_by_their_page():
    documents = made(), opened(["A" * 100] * 100, ["a" * 100]), made()
    warnings = proof_of(worksheets_of(*documents), qt_renderer()).warnings
    assert any(warning.startswith("Page 5: Some letters are only") for warning in warnings)


def test_a_png_is_the_whole_paper_with_clean_margins():
    document = made(title="W" * 70, logo=picture(), key=KeyPlace.NONE, paper=Paper.A5)
    image = Image.open(io.BytesIO(only_file("a.png", document)))
    assert image.size == (1750, 2479) and round(image.info["dpi"][0]) == 300
    left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 14.5 / 25.4 * 300


def test_markup_stays_text_in_an_svg():
    title = "</text><script>x</script> & ]]>"
    root = ElementTree.fromstring(only_file("a.svg", made(title=title, key=KeyPlace.NONE)))
    assert title in [element.text for element in root.findall(".//{*}text")]
    assert not root.findall(".//{*}script")


def test_any_bytes_give_a_logo_or_a_refusal():
    assert logo_proportions(logo_from(picture((3000, 1000), "JPEG"))) == 3
    chance = random.Random(1)
    for kind in ("PNG", "JPEG", "GIF", "BMP") * 15:
        data = bytearray(picture(kind=kind))
        for _ in range(4):
            data[chance.randrange(min(len(data), 120))] = chance.randrange(256)
        try:
            assert logo_proportions(logo_from(bytes(data))) > 0
        except InputError as refusal:
            assert refusal.code in ("unreadable_picture", "picture_too_large")


def test_copying_gives_a_picture_or_a_table():
    document = opened(["CAT", "<.X"], ["cat"])
    plain, marked = (picture_data(document, answers).imageData() for answers in (False, True))
    assert plain.width() > plain.height() and plain != marked
    table = table_data(document)
    assert table.text() == "C\tA\tT\n<\t\tX\n"
    assert table.html().count("<td") == 6 and ">&lt;<" in table.html()


def test_only_the_flags_given_replace_saved_settings(tmp_path):
    saved, output = tmp_path / "in.wordsearch", tmp_path / "out.wordsearch"
    saved.write_bytes(storage.dumps(Work.of(made(title="Kept", grid_lines=True, landscape=True))))
    flags = ["--paper", "Letter", "--no-grid-lines", "--font", "atkinson", "--margin", "20"]
    assert main(["export", str(saved), *flags, "-o", str(output)], qt_renderer) == 0
    expected = made(
        title="Kept", landscape=True, paper=Paper.LETTER, font=BUNDLED_FONTS[1], margin_mm=20
    )
    assert storage.loads(output.read_bytes()).document.sheet == expected.sheet


@pytest.mark.parametrize("flags", [["--margin", "99"], ["--per-page", "3"], ["--logo", "none.png"]])
def test_a_bad_flag_writes_nothing(tmp_path, flags):
    assert main(["make", "cat", *flags, "-o", str(tmp_path / "a.pdf")], qt_renderer) == 2
    assert not list(tmp_path.iterdir())


def test_the_command_prints_a_roster_quietly_with_no_display(tmp_path):
    (tmp_path / "class.txt").write_bytes("Chloé\r\nBo\r\n".encode("utf-16"))
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    code = "from wordsearch_gui.console import start; start()"
    result = subprocess.run(
        [sys.executable, "-c", code, "make", *WORDS, "--roster", "class.txt", "-o", "a.pdf"],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    pages = pdf_pages((tmp_path / "a.pdf").read_bytes())
    assert len(pages) == 4 and "Chloé" in pages[0]


@pytest.mark.parametrize("letter", ["H", "Ж", "ם", "क्षे", "शि"])
def test_a_letter_from_any_font_sits_in_the_middle_of_its_cell(letter):
    renderer = qt_renderer()
    if renderer.undrawable(letter, BUNDLED_FONTS[0]):
        pytest.skip("no font for this script is installed")
    cell = Letters(Box(0, 0, 24, 24), Grid(((letter,),)), Style(BUNDLED_FONTS[0], 15))
    image = Image.open(io.BytesIO(renderer.png(Page(24, 24, (cell,)))))
    left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox()
    assert abs((left + right) / 2 - 50) < 5 and abs((top + bottom) / 2 - 50) < 13


def transcript_in(data):
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        return bytes(pdf.get_attachment(0).get_data()) if pdf.count_attachments() else None


def test_only_joined_letters_bring_a_transcript_and_it_gives_nothing_away():
    assert transcript_in(only_file("a.pdf", made(["кошка", "école"]))) is None
    words = ["नमस्ते", "विद्यालय", Entry("किताब", bonus=True)]
    document = made(words, {"message": "शाबाश"}, key=KeyPlace.NONE, bank=WordBank.COUNT)
    data = only_file("a.pdf", document)
    (runs,) = read_transcript(transcript_in(data))
    cells = [letter for _, letter in document.puzzle.grid.letters()]
    start = next(n for n, run in enumerate(runs) if run.text == cells[0])
    in_grid = runs[start : start + len(cells)]
    assert [run.text for run in in_grid] == cells
    assert len({(run.width, run.size) for run in in_grid}) == 1
    assert not any(word in run.text for run in runs for word in (*words[:2], "किताब", "शाबाश"))
    assert sheet_for(document).code in pdf_pages(data)[0]


def test_pupils_are_told_of_bonus_words_and_how_to_read_the_message():
    words = [*WORDS, Entry("moon", bonus=True), Entry("star", bonus=True)]
    pupil, key = pdf_pages(only_file("a.pdf", made(words, {"message": "hi"}, instructions="Go")))
    assert "not listed: 2" in pupil and "not listed" not in key
    assert "Read row by row, the first leftover letters" in pupil
    assert "not listed" not in pdf_pages(only_file("a.pdf", made()))[0]
