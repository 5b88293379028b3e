from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsearch_engine import InputError
from wordsearch_engine.document import work_edits
from wordsearch_engine.document.book import Book
from wordsearch_engine.document.edits import with_entries, with_recipe
from wordsearch_engine.document.sheet_settings import Paper
from wordsearch_engine.document.work import Design
from wordsearch_engine.handouts.results import with_all_made
from wordsearch_engine.model.progress import unreported
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level
from wordsearch_engine.storage.saved_work import dumps, loads

LISTS = (("cat", "dog"), ("hen", "pig"), ("ant", "bee"))


def book():
    design = work_edits.book_design(Design())
    documents = [
        work_edits.new_puzzle(design, words[0], [*map(Entry, words)], seed)
        for seed, words in enumerate(LISTS)
    ]
    return with_all_made(work_edits.book_of(documents, design, Book("Ours")), unreported, {})[0]


def changed(work, number, for_all, name, value):
    work = replace(work, current=number)
    document = work.document
    if hasattr(document.sheet, name):
        document = replace(document, sheet=replace(document.sheet, **{name: value}))
    else:
        document = with_recipe(document, replace(document.recipe, **{name: value}))
    return work_edits.with_edit(work, document, for_all=for_all)


OPTIONS = {"footer": ("", "A", "B"), "size": ("auto", (6, 6), (7, 7)), "level": tuple(Level)}
steps = st.tuples(
    st.integers(0, 2),
    st.booleans(),
    st.sampled_from([(name, value) for name, values in OPTIONS.items() for value in values]),
)


@given(st.lists(steps, max_size=8))
def test_an_option_for_all_reaches_those_that_do_not_overrule_it(edits):
    work, shared = book(), {"footer": "", "size": "auto", "level": Level.MEDIUM}
    own = [{} for _ in LISTS]
    for number, for_all, (name, value) in edits:
        work = changed(work, number, for_all, name, value)
        if for_all and value != (shared | own[number])[name]:
            shared[name] = value
        own[number][name] = value
        own = [{key: v for key, v in each.items() if v != shared[key]} for each in own]
    for document, overruling in zip(work.documents, own, strict=True):
        values = vars(document.recipe) | vars(document.sheet)
        assert {name: values[name] for name in OPTIONS} == shared | overruling
    assert loads(dumps(work)) == work


def test_new_words_and_what_comes_with_them_change_no_other_puzzle():
    work = book()
    document = with_entries(work.document, [Entry("owl")])
    document = replace(document, sheet=replace(document.sheet, theme="autumn"))
    assert work_edits.with_edit(work, document, for_all=True).documents[1:] == work.documents[1:]


def test_paper_is_for_the_whole_work_and_overruling_can_be_taken_back():
    work = changed(changed(book(), 1, False, "paper", Paper.A5), 1, False, "size", (9, 9))
    assert {document.sheet.paper for document in work.documents} == {Paper.A5}
    assert work_edits.overruled(work) == ["size"]
    assert work_edits.with_design_restored(work).document.recipe.size == "auto"


def test_a_book_stops_at_its_limit_and_its_last_puzzle_is_a_worksheet_again():
    work = book()
    with pytest.raises(InputError, match="at most 500"):
        work_edits.with_lists_added(work, [work.word_list] * 498, 0)
    assert work_edits.without_list(work_edits.without_list(work, 2), 0).book is None
