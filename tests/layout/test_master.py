"""Paper of any size, mirrored margins, running heads, and pages of plain text."""

import pickle
from dataclasses import replace

import pytest

from layout.helpers import made, measure
from wordsearch_engine.document.sheet_settings import Paper, SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.imposer import Imposer
from wordsearch_engine.layout.master import PageMaster
from wordsearch_engine.layout.page import Role, Text
from wordsearch_engine.layout.pages import first_page
from wordsearch_engine.layout.text_pages import TextLine, add_text
from wordsearch_engine.layout.typesetting import Type
from wordsearch_engine.storage.saved_work import dumps, loads
from wordsearch_gui.render.renderer import qt_renderer

BOOK = replace(
    PageMaster.of(SheetSettings(paper=Paper("6x9in")), numbered=True),
    inside=54,
    outside=18,
    odd_head="Space",
    even_head="Puzzles",
)


def texts(page):
    return [mark.text for mark in page.marks if isinstance(mark, Text)]


@pytest.mark.parametrize(
    ("spelling", "saved", "points"),
    [
        ("6x9in", "6x9in", (432, 648)),
        ("148 × 210 MM", "148x210mm", (420, 595)),
        ("11x8.5in", "11x8.5in", (792, 612)),
        ("A4", "a4", (595, 842)),
    ],
)
def test_paper_of_any_size_is_saved_as_its_spelling(spelling, saved, points):
    document = made(paper=Paper(spelling))
    assert document.sheet.page_size == points
    data = dumps(Work.of(document))
    assert f'"{saved}"'.encode() in data
    assert (
        loads(data).document.sheet == pickle.loads(pickle.dumps(document.sheet)) == document.sheet
    )


@pytest.mark.parametrize("spelling", ["", "b7", "6x9", "0x9in", "1x1mm", "9000x100mm", "-6x9in"])
def test_other_paper_is_refused(spelling):
    with pytest.raises(ValueError, match="paper"):
        Paper(spelling)


@pytest.mark.parametrize(("bound_on_right", "lefts"), [(False, [54, 18]), (True, [18, 54])])
def test_facing_pages_mirror_their_margins(bound_on_right, lefts):
    imposer = Imposer(replace(BOOK, bound_on_right=bound_on_right), measure, first_number=7)
    imposer.add_sheet(sheet_for(made()))
    assert imposer.next_number == 8
    imposer.add_sheet(sheet_for(made()))
    odd, even = imposer.pages()
    assert [page.parts[0].box.left for page in (odd, even)] == lefts
    assert texts(odd)[-2:] == ["Space", "7"] and texts(even)[-2:] == ["Puzzles", "8"]


def test_text_flows_over_pages():
    imposer = Imposer(BOOK, measure)
    lines = [TextLine(f"Puzzle {n}", f"p{n}") for n in range(70)]
    add_text(imposer, "Contents", lines, sheet_for(made()))
    printed = [text for page in imposer.pages() for text in texts(page)[:-2]]
    assert imposer.used > 1 and printed == ["Contents", *(text for line in lines for text in line)]


def test_a_page_says_where_each_item_went():
    page = first_page(sheet_for(made(["comet", "orbit"])), measure)
    items = [part for part in page.parts if part.role is Role.LIST_ITEM]
    assert [texts(item) for item in items] == [["comet"], ["orbit"]]
    assert not any(isinstance(mark, Text) for mark in page.art)


@pytest.mark.parametrize("width", range(30, 130, 7))
def test_no_line_begins_with_a_full_stop(qapp, width):
    text = "𠮷田さん、ことばを探します。丸で囲みます。「ねこ」です。"
    face = Type(qt_renderer().measure, "Andika", 10)
    lines = [row[0].text for row in face.wrap(text, width)]
    assert "".join(lines) == text and not any(line[0] in "。、」" for line in lines)
