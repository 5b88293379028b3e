import io
import tracemalloc
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import pytest
from fontTools.ttLib import TTFont
from lxml import etree
from PIL import Image

from exporters.helpers import MARKUP, ROWS, WORDS, logo, make_sheet
from wordsearch_engine.document.sheet_settings import KeyStyle, Paper, Pictures, WordBank
from wordsearch_engine.exporters.word.document import word_file
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_gui.render.renderer import qt_renderer

pytestmark = pytest.mark.usefixtures("qapp")


def written(*sheets, pupils=True, keys=False):
    return word_file(sheets, qt_renderer(), pupils=pupils, keys=keys)


def opened(*sheets, **kinds):
    return docx.Document(io.BytesIO(written(*sheets, **kinds)))


def texts(document, style):
    found = document.element.xpath(f"//w:p[starts-with(w:pPr/w:pStyle/@w:val, '{style}')]")
    return [" ".join(paragraph.text.split()) for paragraph in found]


def parts(data, folder):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return [archive.read(name) for name in archive.namelist() if name.startswith(folder)]


def test_a_sheet_is_real_text_in_named_styles():
    sheet = make_sheet(title="Animals", pupil="Ana", footer="Room 4", paper=Paper.A4)
    document = opened(sheet)
    assert "".join(texts(document, "GridLetter")) == "".join(ROWS)
    assert texts(document, "Title") == ["Animals"]
    assert sorted(texts(document, "WordBank")) == list(WORDS)
    assert texts(document, "NameLine") == ["Name Ana Date"]
    assert texts(document, "Footer") == [f"Room 4 {sheet.code}"]
    assert not parts(written(sheet), "word/media")
    assert texts(opened(make_sheet(corner_code=False)), "Footer") == []


def test_a_small_grid_fills_most_of_the_width_in_square_cells():
    document = opened(make_sheet(paper=Paper.A4))
    grid = document.tables[0]
    (side,) = {row.height for row in grid.rows} | {column.width for column in grid.columns}
    assert 6 * side > 0.6 * document.sections[0].page_width


def test_keys_follow_the_pupil_pages_but_for_sheets_that_share_one():
    sheets = [make_sheet(pupil=name, key_style=KeyStyle.SHADED) for name in ("Ana", "Ben", "Cy")]
    sheets[1] = replace(sheets[1], has_key=False)
    document = opened(*sheets, keys=True)
    assert texts(document, "Subtitle") == ["Answer key · Ana", "Answer key · Cy"]
    assert "".join(document.element.xpath("//w:tc[w:tcPr/w:shd]//w:t/text()")) == 2 * "CATOGWODSEAL"
    assert "dog 4, 6 ↑" in texts(document, "Answer")
    assert len(document.element.xpath("//w:tab[@w:leader='dot']")) == 2 * len(WORDS)
    assert texts(opened(*sheets, pupils=False, keys=True), "WordBank") == []


def test_a_key_too_small_for_numbers_is_a_bare_grid():
    document = opened(make_sheet(paper=Paper.A5, margin_mm=30), pupils=False, keys=True)
    assert (len(document.tables[0].columns), texts(document, "GridNumber")) == (6, [])


def test_a_key_may_leave_out_the_filler():
    document = opened(make_sheet(key_style=KeyStyle.ANSWERS_ONLY), pupils=False, keys=True)
    assert "".join(texts(document, "GridLetter")) == ""
    assert "".join(texts(document, "GridAnswer")) == "CATOGWODSEAL"


def test_a_class_shares_one_copy_of_its_pictures_and_theme():
    words = ["cat", Entry("dog", picture=logo())]
    look = {"words": words, "theme": "farm", "pictures": Pictures.ONLY}
    data = written(make_sheet(pupil="Ana", **look), make_sheet(pupil="Ben", **look))
    pictures = parts(data, "word/media")
    assert len(pictures) == 3 and logo() in pictures
    drawing = next(x for x in map(Image.open, map(io.BytesIO, pictures)) if x.width == x.height)
    assert drawing.getchannel("A").getextrema() == (0, 255)
    document = docx.Document(io.BytesIO(data))
    assert len(document.inline_shapes) == 4
    assert "cat" not in " ".join(texts(document, "WordBank"))


def test_the_programs_fonts_travel_with_the_file_and_others_do_not():
    with zipfile.ZipFile(io.BytesIO(written(make_sheet(theme="ocean")))) as archive:
        faces = etree.fromstring(archive.read("word/fontTable.xml")).xpath("//*[@*[2]]")
        assert len(faces) == 3
        for face in faces:
            name, key = face.attrib.values()
            data = archive.read(f"word/fonts/{name}.odttf")
            mask = bytes.fromhex(key.strip("{}").replace("-", ""))[::-1] * 2
            font = TTFont(io.BytesIO(bytes(map(int.__xor__, data, mask)) + data[32:]))
            assert font["name"].getDebugName(1) in face.getparent().attrib.values()
    assert not parts(written(make_sheet(font="DejaVu Sans")), "word/fonts")


def test_markup_and_control_characters_leave_every_part_well_formed():
    nasty = dict.fromkeys(("title", "footer", "font", "pupil", "message"), MARKUP + "\x00\x0b")
    sheet = make_sheet(["CAT", "<&>"], ["cat"], logo=logo(), **nasty)
    with zipfile.ZipFile(io.BytesIO(written(sheet, keys=True))) as archive:
        assert len(archive.namelist()) == len(set(archive.namelist()))
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                etree.fromstring(archive.read(name))
    document = opened(sheet, keys=True)
    assert texts(document, "Title")[0].replace(" ", "") == MARKUP.replace(" ", "")
    assert "".join(texts(document, "GridLetter")).startswith("CAT<&>")
    numbers = document.element.xpath("//wp:docPr/@id")
    assert len(numbers) == len(set(numbers)) > 1


def test_more_sheets_hardly_take_more_memory():
    sheet = make_sheet(["CAT" * 7] * 20, ["cat"])

    def peak(count):
        tracemalloc.start()
        written(*[sheet] * count)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    one_page = len(parts(written(sheet), "word/document.xml")[0])
    assert peak(21) - peak(1) < 5 * one_page


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ([make_sheet(["CAT" * 21] * 2, ["cat"])], "62 columns"),
        ([make_sheet(["CAT" * 10] * 30, ["cat"])] * 300, "fewer sheets"),
        ([make_sheet(logo=logo()[:40])], "is damaged"),
        ([make_sheet(paper=Paper("400x600mm"))], "22 inches"),
    ],
)
def test_what_word_cannot_hold_is_refused(sheets, cause):
    with pytest.raises(InputError, match=cause):
        written(*sheets)


@pytest.mark.parametrize(("pupils", "keys"), [(True, True), (True, False), (False, True)])
@pytest.mark.parametrize(
    "settings",
    [
        {"coordinates": True, "message": "Hi"},
        {"landscape": True, "pictures": Pictures.BESIDE, "theme": "autumn"},
        {"bank": WordBank.COPY, "paper": Paper("6x9in")},
    ],
    ids=str,
)
def test_the_file_opens_again_as_the_same_puzzle(pupils, keys, settings):
    sheet = make_sheet(title="Animals that live on the farm, or else in the sea", **settings)
    draft = read_puzzle(written(sheet, pupils=pupils, keys=keys), "animals.docx")
    assert (draft.title, draft.grid) == (sheet.title, sheet.body[0].grid)
    assert tuple(entry.word for entry in draft.entries) == WORDS


@pytest.mark.parametrize("bank", WordBank)
@pytest.mark.parametrize("pictures", [Pictures.OFF, Pictures.ONLY])
def test_a_key_gives_back_what_the_sheet_only_asks_for(bank, pictures):
    words = [Entry("cat", "It purrs"), Entry("hiq", "No such thing"), Entry("seal", bonus=True)]
    sheet = make_sheet(words=words, bank=bank, pictures=pictures, key_style=KeyStyle.ANSWERS_ONLY)
    draft = read_puzzle(written(sheet, keys=True))
    assert draft.grid == sheet.body[0].grid
    assert [(e.word, e.bonus) for e in draft.entries] == [(e.word, e.bonus) for e in words]
    assert {e.word for e in read_puzzle(written(sheet)).entries} <= {"cat", "hiq"}


@pytest.mark.parametrize("keys", [False, True])
def test_a_right_to_left_sheet_opens_again(keys):
    sheet = make_sheet([".אבג.", "םולשד", ".הוז."], ["שלום", "אב"], coordinates=True)
    draft = read_puzzle(written(sheet, keys=keys))
    assert (draft.grid, [entry.word for entry in draft.entries]) == (
        sheet.body[0].grid,
        ["אב", "שלום"],
    )


def test_a_file_from_version_1_0_opens_again():
    draft = read_puzzle((Path(__file__).parent / "samples" / "version-1.0.docx").read_bytes())
    assert (draft.title, draft.grid.rows) == ("Mixed", 11)
    assert draft.entries == (
        Entry("cat", "It purrs"),
        Entry("solar system", "The sun and its planets"),
        Entry("emu", bonus=True),
    )
