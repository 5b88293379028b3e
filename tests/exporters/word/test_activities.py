"""Sheets that are no word search, as tables of real text."""

import io
from dataclasses import replace

import docx
import pytest
from hypothesis import Phase, given, settings

from activities.helpers import COAST, sheet
from exporters.word.test_content import opened, texts, written
from layout.test_geometry import characters
from layout.test_tasks import cards, pairs, questions, sheet_of, sheets
from wordsearch_engine.activities import NAMES
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.importers.list_files import read_word_list
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.layout.blocks import GAP, Handwriting, Item, cells_in, items_in
from wordsearch_engine.model.errors import InputError

pytestmark = pytest.mark.usefixtures("qapp")


def made(activity, **choices):
    return sheet_for(sheet(activity, **choices))


def rows_of(table):
    return [[" ".join(cell.text.split()) for cell in row.cells] for row in table.rows]


@settings(max_examples=12, phases=[Phase.generate], deadline=None)
@given(sheets())
def test_all_of_a_sheet_and_its_key_is_text_in_tables_with_whole_rows(any_sheet):
    plain = replace(any_sheet, settings=replace(any_sheet.settings, theme="plain"))
    body = opened(plain, keys=True).element.body
    items = items_in(plain.body + plain.key)
    wanted = [i.text.replace(GAP, "") + i.places + "".join(i.letters) for i in items]
    assert characters(wanted) <= characters(body.xpath("//w:tc//w:t/text()"))
    for table in body.xpath("//w:tbl"):
        assert all(column.w > 0 for column in table.tblGrid.gridCol_lst)
        spans = {sum(cell.grid_span for cell in row.tc_lst) for row in table.tr_lst}
        assert spans == {len(table.tblGrid.gridCol_lst)}


def test_a_pair_is_a_row():
    (table,) = opened(sheet_of(pairs(["cat", "dog"], "A pet", labelled=True))).tables
    assert rows_of(table) == [["1. A pet", "L0", "dog"], ["2. A pet", "L1", "cat"]]


def test_each_back_is_in_the_mirrored_place_of_its_front():
    fronts, backs = opened(sheet_of(cards(["cat", "dog", "hen", "owl"]))).tables
    assert rows_of(fronts) == [["cat", "dog"], ["hen", "owl"]]
    assert rows_of(backs) == [["DOG", "CAT"], ["OWL", "HEN"]]
    assert [row.height for row in fronts.rows] == [row.height for row in backs.rows]


def test_tracing_is_grey_text_on_lines_that_belong_to_its_cell():
    ruling = Handwriting(("Look", "Trace", "Write"), 11, guides=True, traced=True)
    document = opened(sheet_of(questions(["cat", "dog"], Item, ruling)))
    heading, *rows = document.tables[0].rows
    assert [cell.text for cell in heading.cells] == ["Look", "Trace", "Write"]
    assert set(texts(document, "Tracing")) == {"cat", "dog"}
    assert str(document.styles["Tracing"].font.color.rgb) == "A8A8A8"
    ruled = [[len(cell._tc.xpath(".//wp:anchor")) for cell in row.cells] for row in rows]
    assert ruled == [[0, 1, 1]] * 2


def test_a_word_too_long_for_its_line_gains_no_space():
    word = "pneumono" * 12
    document = opened(sheet_of(pairs(["cat", "dog"], f"It is {word} or not")))
    assert texts(document, "Pair")[0] == f"1. It is {word} or not"


def test_a_crossword_has_its_numbers_in_its_squares_and_its_letters_on_the_key():
    crossword = made("crossword")
    cells = cells_in(crossword.body)
    squares = rows_of(opened(crossword).tables[0])
    filled = {(r, c): x for r, row in enumerate(squares) for c, x in enumerate(row) if x}
    assert filled == {slot.span.start: str(slot.number) for slot in cells.slots}
    key = opened(crossword, pupils=False, keys=True)
    assert "".join(texts(key, "SquareLetter")) == "".join(x for _, x in cells.grid.letters())


def test_keys_come_once_at_the_end_and_only_for_sheets_that_have_one():
    pack = [made(name, settings={"title": name}) for name in ("scramble", "cards", "match")]
    titles = texts(opened(*pack, keys=True), "Title")
    assert titles == ["scramble", "cards", "match", "scramble", "match"]


def test_every_ring_of_a_key_is_also_there_for_older_programs():
    document = docx.Document(io.BytesIO(written(made("wordsearch"), pupils=False, keys=True)))
    choices, older = (
        document.element.xpath(f"//*[local-name()='{name}']") for name in ("Choice", "roundrect")
    )
    assert len(choices) == len(older) >= len(COAST)


@pytest.mark.parametrize("activity", [name for name in NAMES if name != "wordsearch"])
def test_another_activity_is_not_taken_for_a_puzzle_or_a_list(activity):
    data = written(made(activity), keys=True)
    for read in (read_puzzle, read_word_list):
        with pytest.raises(InputError, match="no word search"):
            read(data, "week.docx")


@pytest.mark.parametrize("bank", [WordBank.WORDS, WordBank.CLUES])
def test_a_pack_opens_as_its_word_search(bank):
    search = made("wordsearch", settings={"title": "Coast", "bank": bank})
    pack = made("gap-fill"), made("crossword"), search, made("abc-order")
    draft = read_puzzle(written(*pack, keys=True))
    assert (draft.title, draft.grid) == ("Coast", cells_in(search.body).grid)
    assert sorted(entry.word for entry in draft.entries) == sorted(COAST)
