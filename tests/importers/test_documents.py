"""What Word, Writer, RTF and web pages show is read, and what they hide is not."""

import contextlib
import io
import json

import docx as python_docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from odf import opendocument, table
from PIL import Image, ImageDraw

from importers.office_files import ods, saved, xlsx, zipped
from wordsearch_engine.importers.files.office import is_office, read_office
from wordsearch_engine.importers.files.web_page import bold_phrases
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.model.errors import InputError

ROWS = ["CATXQ", "DOGKV", "HORSE", "WQXPI", "ZKEMU"]


def shown(data):
    return [row for block in read_office(data) for row in block.rows if any(row)]


def bold(data):
    return [phrase for block in read_office(data) for phrase in block.bold]


def refusal(read, data):
    with pytest.raises(InputError) as caught:
        read(data)
    return caught.value


def odt(body, styles=""):
    content = f"<d><automatic-styles>{styles}</automatic-styles><body>{body}</body></d>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def test_hidden_text_in_word_is_not_read():
    document = python_docx.Document()
    document.styles.add_style("Secret", 2).font.hidden = True
    document.styles.add_style("Notes", 1).font.hidden = True
    document.styles.add_style("More notes", 1).base_style = document.styles["Notes"]
    paragraph = document.add_paragraph("cat")
    paragraph.add_run(" answer").font.hidden = True
    paragraph.add_run(" secret", "Secret")
    document.add_paragraph("for the teacher", "More notes")
    document.add_paragraph(style="Notes").add_run("dog").font.hidden = False
    assert [block.rows for block in read_office(saved(document))] == [[["cat"], ["dog"]]]


def test_hidden_rows_and_columns_are_not_read():
    book = openpyxl.Workbook()
    for row in (["cat", "secret", "purrs"], ["old", "secret", "gone"], ["dog", "secret", "barks"]):
        book.active.append(row)
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["B"].hidden = True
    assert shown(saved(book)) == [["cat", "purrs"], ["dog", "barks"]]

    calc = opendocument.load(
        io.BytesIO(ods(**{"A & B": [["cat", "x"], ["old", "x"], ["dog", "x"]]}))
    )
    (sheet,) = calc.getElementsByType(table.Table)
    first, second, _ = sheet.getElementsByType(table.TableRow)
    second.setAttribute("visibility", "filter")
    for visibility in ("visible", "collapse"):
        sheet.insertBefore(table.TableColumn(visibility=visibility), first)
    assert shown(saved(calc)) == [["cat"], ["dog"]]


def test_a_word_file_that_holds_a_picture_of_a_puzzle():
    picture = Image.new("L", (600, 600), "white")
    for r, row in enumerate(ROWS):
        for c, letter in enumerate(row):
            place = (100 + 100 * c, 100 + 100 * r)
            ImageDraw.Draw(picture).text(place, letter, anchor="mm", font_size=56)
    picture.save(file := io.BytesIO(), "PNG")
    document = python_docx.Document()
    document.add_picture(file)
    assert read_puzzle(saved(document)).grid.text_rows() == ROWS
    document.add_paragraph("cat, dog, horse")
    assert [entry.word for entry in read_puzzle(saved(document)).entries] == ["cat", "dog", "horse"]


def test_bold_words_in_word():
    document = python_docx.Document()
    paragraph = document.add_paragraph("The ")
    paragraph.add_run("cell ").bold = True
    paragraph.add_run("wall").bold = True
    paragraph.add_run(" guards the ")
    paragraph.add_run("nucleus", "Strong")
    assert bold(saved(document)) == ["cell wall", "nucleus"]


@pytest.mark.parametrize("corner", [(1, 2), (2, 1), (2, 2)])
def test_merged_cells_keep_a_grid_square(corner):
    document = python_docx.Document()
    grid = document.add_table(5, 5)
    for r, row in enumerate(ROWS):
        for c, letter in enumerate(row):
            grid.cell(r, c).text = letter
    grid.cell(1, 1).merge(grid.cell(*corner))
    assert read_puzzle(saved(document)).grid.text_rows() == ROWS


def test_a_merged_cell_does_not_shift_its_neighbours():
    document = python_docx.Document()
    grid = document.add_table(2, 3)
    grid.cell(0, 0).merge(grid.cell(0, 1)).text = "cat"
    for place, text in {(0, 2): "pet", (1, 0): "cow", (1, 1): "n.", (1, 2): "moos"}.items():
        grid.cell(*place).text = text
    assert shown(saved(document)) == [["cat", "", "pet"], ["cow", "n.", "moos"]]


def test_writer_files():
    styles = (
        '<style name="T1"><text-properties font-weight="bold"/></style>'
        '<style name="T2"><text-properties display="none"/></style>'
    )
    body = (
        '<h>Pets</h><list><list-item><p>guinea<s/><span style-name="T1">pig</span>'
        '<span style-name="T2">hidden</span><annotation><p>note</p></annotation>s</p></list-item>'
        '</list><table><table-row><table-cell number-rows-spanned="2"><p>cat</p></table-cell>'
        "<table-cell><p>purrs</p></table-cell></table-row><table-row><covered-table-cell/>"
        "<table-cell><p>hunts</p></table-cell></table-row></table>"
    )
    data = odt(body, styles)
    assert shown(data) == [["# Pets"], ["• guinea pigs"], ["cat", "purrs"], ["", "hunts"]]
    assert bold(data) == ["pig"]


def test_rich_text():
    data = (
        rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}}{\*\generator x;}"
        rb"\f0 cr\'e8me {\b br\u251?l\'e9e}{\v hidden}\par {\f1\'ea\'ee\'f2}\par"
        rb"\pard\ls1{\listtext 1.\tab}dog \u-10179?\u-9162?\par"
        rb"\pard\intbl cat\cell a pet\cell\row\pard\intbl cow\cell\cell\row\pard end\par}"
    )
    assert shown(data) == [
        ["crème brûlée"],
        ["кот"],
        ["• dog 🐶"],
        ["cat", "a pet"],
        ["cow", ""],
        ["end"],
    ]
    assert bold(data) == ["brûlée"]


def test_a_table_that_is_never_closed_ends_where_the_next_begins():
    page = (
        "<html><table><tr><td>chat</td><td>cat</td></tr><tr><td>oie</td><td>goose</td></tr>"
        "<table><tr><td>pomme</td><td>apple</td></tr></table>"
    )
    assert shown(page.encode()) == [["chat", "cat"], ["oie", "goose"], ["pomme", "apple"]]


def test_web_pages():
    page = (
        "<!DOCTYPE html><title>Site</title><nav><ul><li>Home</ul></nav><h1>Sea\n life</h1>"
        "<ul><li>sea <b>lion</b><li hidden>secret<li>caf&eacute;<script>x</script></ul>"
        "<dl><dt>otter</dt>\n<dd>it floats</dd></dl>"
        "<table><tr><td rowspan=2>seal<td>barks<tr><td>dives</table>"
    )
    for encoding in ("utf-8", "utf-16"):
        assert shown(page.encode(encoding)) == [
            ["# Sea life"],
            ["• sea lion"],
            ["• café"],
            ["otter – it floats"],
            ["seal", "barks"],
            ["", "dives"],
        ]
    assert not is_office(b"<div>cat</div>\tgato")


def test_bold_as_google_docs_copies_it():
    html = (
        '<b style="font-weight:normal"><p>A <span style="font-weight:700">cell</span> grows</p></b>'
    )
    assert bold_phrases(html) == ("cell",)


HTML = ["<table>", "</table>", "<tr>", "<td colspan=2>", "<td rowspan=9>", "</td>", "<p>", "</p>"]
HTML += ["<li>", "<dd>", "<b hidden>", "</b>", "<![", "<!--", "&#", "<", "A", " "]
RTF = ["{", "}", "\\cell ", "\\row ", "\\intbl ", "\\par ", "\\pard ", "\\u-10179", "\\'", "\\"]
RTF += ["\\ansicpg9 ", "\\uc9 ", "A", "e9"]


@given(st.lists(st.sampled_from(HTML)), st.lists(st.sampled_from(RTF)))
def test_broken_markup_is_read_or_refused(html, rtf):
    for text in ("<html>" + "".join(html), "{\\rtf1" + "".join(rtf)):
        with contextlib.suppress(InputError):
            assert all(len(set(map(len, b.rows))) == 1 for b in read_office(text.encode()))


def cell(repeats, content, attributes=""):
    return (
        f'<table:table><table:table-row table:number-rows-repeated="{repeats}">'
        f'<table:table-cell office:value-type="string" {attributes}>'
        f"<text:p>{content}</text:p></table:table-cell></table:table-row></table:table>"
    )


@pytest.mark.parametrize(
    "parts",
    [
        {"content.xml": cell(1000, "a" * 100_000)},
        {"content.xml": cell(1000, "", f'office:string-value="{"a" * 100_000}"')},
        {"content.xml": cell(1, '<text:s text:c="2000000000"/>')},
        {"content.xml": cell(1_000_000, "") * 5},
        {
            "xl/sharedStrings.xml": f"<sst><si><t>{'a' * 100_000}</t></si></sst>",
            "xl/worksheets/sheet1.xml": '<c t="s"><v>0</v></c>' * 1000,
        },
        {"word/document.xml": f"<body>{'<p/>' * 2_000_001}</body>"},
        {
            "word/document.xml": "<b><tbl><tr><tc><tcPr>"
            '<gridSpan val="999999"/></tcPr></tc></tr></tbl></b>'
        },
    ],
    ids=["long cell", "long value", "spaces", "sheets", "shared text", "paragraphs", "span"],
)
def test_small_files_that_unfold_too_far_are_refused(parts):
    assert refusal(read_office, zipped(parts)).code == "file_too_large"


def ipuz(rows, **fields):
    return json.dumps({"kind": ["http://ipuz.org/wordsearch#1"], "puzzle": rows, **fields}).encode()


@pytest.mark.parametrize(
    "save", [ipuz, lambda rows: xlsx(A=rows), lambda rows: "\n".join(map(",".join, rows)).encode()]
)
@pytest.mark.parametrize("doubled", [[1], range(5)])
def test_cells_of_two_letters_are_named_and_never_split(save, doubled):
    rows = [list(row) for row in ROWS]
    for r in doubled:
        rows[r][2] = "IJ"
    assert "“IJ” in one cell" in refusal(read_puzzle, save(rows)).message
    draft = read_puzzle(save(rows), mend=True)
    assert draft.grid.text_rows()[1] == "DOIKV" and draft.doubtful == {(r, 2) for r in doubled}


def test_a_zigzag_puzzle_says_why_its_words_are_not_found():
    bent, straight = [[0, 0], [1, 1], [2, 1]], [[0, 0], [1, 0], [2, 0]]
    for fields in ({"zigzag": True, "solution": ["COG"]}, {"solution": {"COG": {"cells": bent}}}):
        assert "zigzag" in read_puzzle(ipuz(ROWS, **fields)).warnings[0]
    assert not read_puzzle(ipuz(ROWS, solution={"CAT": {"cells": straight}})).warnings
