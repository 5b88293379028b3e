import csv
import io
from dataclasses import replace

import ipuz
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsearch_engine.document.document import Made, document_from
from wordsearch_engine.document.sheet_settings import WordBank
from wordsearch_engine.document.work import Work
from wordsearch_engine.exporters.ipuz import to_ipuz
from wordsearch_engine.exporters.plain import to_csv, to_txt
from wordsearch_engine.exporters.word.document import word_file
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.importers.list_files import read_word_list
from wordsearch_engine.importers.puzzles import read_puzzle
from wordsearch_engine.layout.blocks import MessageAnswer, MessageBlanks
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.storage.saved_work import dumps
from wordsearch_gui.render.renderer import qt_renderer

EXPORTS = [to_txt, to_csv, to_ipuz]
PETS = Draft(
    Grid.from_rows(["CAT.", "EMUS"]),
    (Entry("cat", "a pet"), Entry("=emu", "@home"), Entry("us", bonus=True)),
    "Pets & <b>more</b>",
)
AWKWARD = [
    *("cat", "ice cream", "a/b", "go(es)", "x, y", "x - y", "1. x", "# x", "'=x", '"x"', "+1"),
    *("A B C", "Answer key", "Word,Clue", "Words to find (1):", "<i>x</i> &amp;", "שלום", "[1]"),
]
TEXTS = st.sampled_from(["", *AWKWARD])


@st.composite
def drafts(draw):
    cell = st.sampled_from([None, "A", "b", "7", "0", "Ñ", "कि", "ש", "猫"])
    width = draw(st.integers(1, 5))
    rows = draw(st.lists(st.lists(cell, min_size=width, max_size=width), min_size=1, max_size=5))
    rows[-1][0] = "Q"
    entries = draw(st.lists(st.builds(Entry, st.sampled_from(AWKWARD), TEXTS), max_size=4))
    return Draft(Grid.from_cells(rows), tuple(entries), draw(TEXTS))


@pytest.mark.parametrize("export", EXPORTS)
@given(draft=drafts() | st.just(PETS))
def test_exports_open_again_unchanged(export, draft):
    assert read_puzzle(export(document_from(draft))) == draft


def test_text_is_laid_out_for_reading():
    assert to_txt(document_from(PETS)).decode() == (
        "Pets & <b>more</b>\n\n  C A T .\n  E M U S\n\n"
        "Words to find (2):\n  cat   – a pet\n  =emu  – @home\n\n"
        "- - - - - - - - - - - - - - - - - - - -\n\n"
        "Bonus words, for the teacher only (1):\n  us\n"
    )


def test_no_csv_cell_is_a_formula_and_it_survives_a_spreadsheet():
    rows = list(csv.reader(io.StringIO(to_csv(document_from(PETS)).decode("utf-8-sig"))))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    padded = "\r\n".join(",".join(row + [""] * (6 - len(row))) for row in rows)
    assert read_puzzle(padded.encode()) == PETS


def test_ipuz_is_valid():
    fields = ipuz.read(to_ipuz(document_from(PETS)).decode())
    assert fields["solution"]["EMU"] == {"cells": [[0, 1], [1, 1], [2, 1]]}
    assert "<b>" not in fields["title"]


@pytest.mark.parametrize("bank", [WordBank.WORDS, WordBank.CLUES])
@pytest.mark.parametrize("coordinates", [False, True])
def test_our_word_file_opens_again(qapp, bank, coordinates):
    entries = (Entry("cat", "a pet"), Entry("e/m, u", "a bird"))
    document = document_from(replace(PETS, entries=entries))
    settings = replace(document.sheet, bank=bank, coordinates=coordinates)
    sheet = sheet_for(replace(document, sheet=settings))
    draft = read_puzzle(word_file([sheet], qt_renderer(), pupils=True, keys=True))
    assert (draft.grid, draft.title) == (PETS.grid, PETS.title)
    assert [entry.word for entry in draft.entries] == ["cat", "e/m, u"]
    assert (draft.entries == entries) == (bank is WordBank.CLUES)


@pytest.mark.parametrize("bank", WordBank)
@pytest.mark.parametrize("pupils", [False, True])
def test_a_word_key_gives_the_answers_and_not_the_hidden_message(qapp, bank, pupils):
    entries = (Entry("cat", "a small pet"), Entry("emu", "a bird"), Entry("us", bonus=True))
    document = document_from(replace(PETS, entries=entries))
    sheet = sheet_for(replace(document, sheet=replace(document.sheet, bank=bank)))
    body, key = (
        (*sheet.body, MessageBlanks("Message:", (4, 4))),
        (*sheet.key, MessageAnswer("well done")),
    )
    sheet = replace(sheet, body=body, key=key)
    data = word_file([sheet], qt_renderer(), pupils=pupils, keys=True)
    for read in (read_puzzle, read_word_list):
        listed = [(entry.word, entry.bonus) for entry in read(data).entries]
        assert listed == [("cat", False), ("emu", False), ("us", True)]


def test_a_saved_document_opens_as_itself():
    document = document_from(PETS)
    assert read_puzzle(dumps(Work.of(document))).document == document


@pytest.mark.parametrize("export", EXPORTS)
def test_there_must_be_a_puzzle(export):
    with pytest.raises(InputError):
        export(Made())
