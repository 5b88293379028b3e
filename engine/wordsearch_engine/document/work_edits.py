"""Changes to a whole work. Each gives a new one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.edits import with_recipe
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.word_list import WordList, lists_of
from wordsearch_engine.document.work import MAX_PUZZLES, Design, Work, shared_fields
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

_FOR_EVERY_PAGE = ("paper", "landscape", "margin_mm", "per_page", "key", "keys_per_page")
"""A job is printed on one kind of page, so no puzzle can overrule these."""
_BOOK_SHEET: dict[str, Any] = {
    "name_line": False,
    "class_line": False,
    "date_line": False,
    "corner_code": False,
    "keys_per_page": 4,
}
_LEVEL = ("level", "directions", "crossings")
"""A level brings its directions and crossings, so the three are overruled together."""
_OF_ONE_ACTIVITY = ("size", "keep_accents")
"""What suits a word search need not suit a crossword."""


class Options(NamedTuple):
    """Names of fields. The two kinds are kept apart, as each has a `language`."""

    recipe: Collection[str] = ()
    sheet: Collection[str] = ()


def with_edit(work: Work, document: Document, *, for_all: bool) -> Work:
    """The current puzzle as edited. With `for_all`, a change of options reaches the others too.

    Options that come with new words, as a library list's theme does, stay with them in a book.
    """
    before, work = work.document, work.with_document(document)
    if len(work.documents) == 1:
        return work
    sheet = _changes(before.sheet, document.sheet)
    if not for_all or (work.book and before.recipe.entries != document.recipe.entries):
        return _shared(work, {}, {name: sheet[name] for name in _FOR_EVERY_PAGE if name in sheet})
    if not work.book:  # A pack's sheets share their look, and each asks what it likes.
        return _shared(work, {}, {name: sheet[name] for name in sheet if name != "bank"})
    recipe = _changes(before.recipe, document.recipe) if type(before) is type(document) else {}
    return _shared(work, recipe, sheet)


def with_sheet_settings(work: Work, **changes: Any) -> Work:
    """For every puzzle that does not overrule them, and for the current one in any case."""
    document = replace(work.document, sheet=replace(work.document.sheet, **changes))
    return with_edit(work, document, for_all=True)


def with_every_sheet_set(work: Work, **changes: Any) -> Work:
    """Even where a sheet overruled them."""
    return with_all_like_current(with_sheet_settings(work, **changes), Options(sheet=changes))


def overruled(work: Work) -> list[str]:
    """The names of the options in which the current puzzle differs from the design."""
    document, design = work.document, work.design
    recipe = _changes(design.recipe, document.recipe) if isinstance(document, Made) else {}
    recipe = recipe if document.is_word_search else _for_any_activity(recipe)
    return [*recipe, *_changes(design.sheet, document.sheet)]


def unlike_current(work: Work, options: Options) -> list[int]:
    """The places of the puzzles that differ from the current one in any of these options."""
    recipe, sheet = _current_values(work, options)
    return [
        number
        for number, document in enumerate(work.documents)
        if _differs(document.sheet, sheet)
        or (isinstance(document, Made) and _differs(document.recipe, _for(document, recipe, work)))
    ]


def with_all_like_current(work: Work, options: Options) -> Work:
    """In these options, even where a puzzle overruled them or was edited by hand."""
    recipe, sheet = _current_values(work, options)
    documents = []
    for document in work.documents:
        document = replace(document, sheet=replace(document.sheet, **sheet))
        if isinstance(document, Made):
            taken = _for(document, recipe, work)
            document = with_recipe(document, replace(document.recipe, **taken))
        documents.append(document)
    return _with_design_changed(work.with_documents(documents), recipe, sheet)


def _for(document: Document, changes: dict[str, Any], work: Work) -> dict[str, Any]:
    """Those of the changes to the current sheet's recipe that suit this one."""
    is_alike = document.recipe.activity == work.document.recipe.activity
    return changes if is_alike else _for_any_activity(changes)


def _for_any_activity(changes: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in changes.items() if name not in _OF_ONE_ACTIVITY}


def _with_design_changed(work: Work, recipe: dict[str, Any], sheet: dict[str, Any]) -> Work:
    recipe = _for(Made(work.design.recipe), recipe, work)
    design = Design(replace(work.design.recipe, **recipe), replace(work.design.sheet, **sheet))
    return replace(work, design=design)


def _current_values(work: Work, options: Options) -> tuple[dict[str, Any], dict[str, Any]]:
    names = {*options.recipe, *_LEVEL} if set(options.recipe) & set(_LEVEL) else options.recipe
    recipe, sheet = shared_fields(work.document.recipe), shared_fields(work.document.sheet)
    return (
        {name: value for name, value in recipe.items() if name in names},
        {name: value for name, value in sheet.items() if name in options.sheet},
    )


def _differs(settings: Recipe | SheetSettings, values: dict[str, Any]) -> bool:
    return any(getattr(settings, name) != value for name, value in values.items())


def with_design_restored(work: Work) -> Work:
    """The current puzzle, overruling nothing."""
    document, design = work.document, work.design
    document = replace(document, sheet=replace(document.sheet, **shared_fields(design.sheet)))
    if isinstance(document, Made):
        recipe = shared_fields(design.recipe)
        recipe = recipe if document.is_word_search else _for_any_activity(recipe)
        document = with_recipe(document, replace(document.recipe, **recipe))
    return work.with_document(document)


def new_puzzle(design: Design, title: str, entries: Sequence[Entry], seed: int) -> Made:
    recipe = replace(design.recipe, entries=tuple(entries), seed=seed)
    return Made(recipe, sheet=replace(design.sheet, title=title))


def book_design(design: Design) -> Design:
    """A book has no name lines unless asked, and its page numbers do the corner code's work."""
    return replace(design, sheet=replace(design.sheet, **_BOOK_SHEET))


def as_book(work: Work) -> Work:
    if work.book:
        return work
    return replace(with_sheet_settings(work, **_BOOK_SHEET), book=Book())


def book_of(documents: Sequence[Document], design: Design, book: Book) -> Work:
    check_puzzle_count(len(documents))
    lists = lists_of(documents)
    return Work(tuple(_bound_into(design, words) for words in lists), design, book=book)


def _bound_into(design: Design, words: WordList) -> WordList:
    """Its sheets keep their own look, but take the book's paper and name lines."""
    taken = {name: getattr(design.sheet, name) for name in (*_FOR_EVERY_PAGE, *_BOOK_SHEET)}
    return WordList(tuple(replace(d, sheet=replace(d.sheet, **taken)) for d in words.sheets))


def with_lists_added(work: Work, lists: Sequence[WordList], at: int) -> Work:
    """`at` is a place among the lists. The first new sheet becomes current."""
    check_puzzle_count(len(work.documents) + sum(len(words.sheets) for words in lists))
    work = as_book(work)
    added = [_bound_into(work.design, words) for words in lists]
    all_lists = (*work.lists[:at], *added, *work.lists[at:])
    return replace(work, lists=all_lists, current=work.start_of(at))


def with_lists_here(work: Work, lists: Sequence[WordList]) -> Work:
    """After the current list, or in its place if it is empty."""
    added = with_lists_added(work, lists, work.current_list + 1)
    return without_list(added, work.current_list) if is_empty(work.document) else added


def is_empty(document: Document) -> bool:
    return not (document.recipe.entries or document.result)


def without_list(work: Work, number: int) -> Work:
    """A last list is a worksheet again, unless that would lose a page that the teacher wrote."""
    lists = work.lists[:number] + work.lists[number + 1 :]
    work = replace(work, lists=lists, current=work.start_of(min(number, len(lists) - 1)))
    if len(lists) > 1:
        return work
    if work.book is None or work.book.own_page.strip():
        return work.with_document(work.document)
    sheet = work.document.sheet
    usual = {
        name: getattr(SheetSettings(), name)
        for name, in_book in _BOOK_SHEET.items()
        if getattr(sheet, name) == in_book
    }
    return replace(with_sheet_settings(work, **usual), book=None)


def with_list_moved(work: Work, number: int, to: int) -> Work:
    lists = list(work.lists)
    lists.insert(to, lists.pop(number))
    work = replace(work, lists=tuple(lists))
    return replace(work, current=work.start_of(to))


def check_puzzle_count(count: int) -> None:
    if count > MAX_PUZZLES:
        message = tr(
            "A book holds at most {most} puzzles, and this would have {count}; split it in two.",
            most=MAX_PUZZLES,
            count=count,
        )
        raise InputError("puzzle_count", message)


def _changes(old: Recipe | SheetSettings, new: Recipe | SheetSettings) -> dict[str, Any]:
    changed = {n: value for n, value in shared_fields(new).items() if value != getattr(old, n)}
    if changed.keys() & _LEVEL:
        changed |= {name: getattr(new, name) for name in _LEVEL}
    return changed


def _shared(work: Work, recipe: dict[str, Any], sheet: dict[str, Any]) -> Work:
    if not recipe and not sheet:
        return work
    old, documents = work.design, []
    for document in work.documents:
        own = _changes(old.sheet, document.sheet).keys() - _FOR_EVERY_PAGE if sheet else set()
        if taken := {name: value for name, value in sheet.items() if name not in own}:
            document = replace(document, sheet=replace(document.sheet, **taken))
        if recipe and isinstance(document, Made):
            own = set(_changes(old.recipe, document.recipe))
            taken = {n: v for n, v in _for(document, recipe, work).items() if n not in own}
            changed = with_recipe(document, replace(document.recipe, **taken))
            if changed.result or not document.is_hand_made:
                document = changed
        documents.append(document)
    return _with_design_changed(work.with_documents(documents), recipe, sheet)
