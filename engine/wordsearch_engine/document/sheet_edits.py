"""Changes to which sheets are made from a work's current list. Each gives a new work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.sheet_settings import Pictures, SheetSettings, WordBank
from wordsearch_engine.document.word_list import MAX_SHEETS, WordList, following
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import check_puzzle_count, with_sheet_settings
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.recipe import LATEST_ALGORITHM, WORD_SEARCH
from wordsearch_engine.model.translation import tr

KEYS_PER_PAGE_IN_A_PACK = 4


class Kind(NamedTuple):
    """A sheet without its words."""

    activity: str = WORD_SEARCH
    options: tuple[tuple[str, str], ...] = ()
    shares_page: bool = False
    bank: WordBank | None = None
    """None leaves it as it is, as it does `pictures`."""
    pictures: Pictures | None = None

    @classmethod
    def of(cls, document: Document) -> "Kind":
        recipe, sheet = document.recipe, document.sheet
        bank = sheet.bank if document.is_word_search else None
        return cls(recipe.activity, recipe.options, sheet.shares_page, bank)

    def settings(self, usual: SheetSettings) -> SheetSettings:
        bank, pictures = self.bank or usual.bank, self.pictures or usual.pictures
        return replace(usual, shares_page=self.shares_page, bank=bank, pictures=pictures)


def sheet_like(model: Document, kind: Kind) -> Made:
    """A sheet of this kind, yet to be made, with the model's words, seed and settings."""
    recipe = replace(
        model.recipe,
        entries=tuple(replace(e, pin=None) if e.pin else e for e in model.recipe.entries),
        activity=kind.activity,
        options=kind.options,
        algorithm=LATEST_ALGORITHM,
    )
    return Made(recipe, sheet=kind.settings(model.sheet))


def list_of(model: Document, kinds: Sequence[Kind]) -> WordList:
    """A sheet of each kind. A second of one activity takes the next seed, so that it differs."""
    _check_count(len(kinds))
    sheets: list[Document] = []
    for kind in kinds:
        sheets.append(_unlike(sheet_like(model, kind), sheets))
    return WordList(tuple(sheets))


def new_sheet(work: Work, kind: Kind) -> Document:
    """What adding this kind of sheet would give: the current one's look, and none of its quirks."""
    model = work.document
    recipe = replace(
        model.recipe,
        size=work.design.recipe.size if kind.activity == WORD_SEARCH else "auto",
        shape=None,
        message="",
        classic=False,
    )
    shared = work.design.sheet
    settings = replace(model.sheet, instructions="", bank=shared.bank, pictures=shared.pictures)
    plain = Made(recipe, sheet=settings)
    return _unlike(sheet_like(plain, kind), work.word_list.sheets)


def _unlike(sheet: Document, others: Sequence[Document]) -> Document:
    recipe = sheet.recipe
    taken = {other.recipe.seed for other in others if other.recipe.activity == recipe.activity}
    while recipe.seed in taken and not recipe.draw:
        recipe = replace(recipe, seed=recipe.seed + 1)
    return replace(sheet, recipe=recipe)


def with_sheet_added(work: Work, kind: Kind) -> Work:
    """After the list's others. It becomes current."""
    sheets = work.word_list.sheets
    return _with_sheets(work, [*sheets, new_sheet(work, kind)], len(sheets))


def with_sheets_like(work: Work, kinds: Sequence[Kind]) -> Work:
    """These first, in their order. One that the list has already is kept, and not made again."""
    spare, sheets = list(work.word_list.sheets), []
    for kind in kinds:
        same = next((sheet for sheet in spare if Kind.of(sheet)[:2] == kind[:2]), None)
        if same:
            spare.remove(same)
            sheets.append(replace(same, sheet=kind.settings(same.sheet)))
        else:
            sheets.append(_unlike(new_sheet(work, kind), sheets))
    return _with_sheets(work, [*sheets, *spare], 0)


def with_sheet_duplicated(work: Work) -> Work:
    """With the same options, and shuffled."""
    sheets, place = list(work.word_list.sheets), work.place_of(work.current)[1]
    twin = _unlike(sheet_like(work.document, Kind.of(work.document)), sheets)
    sheets.insert(place + 1, following(twin, work.document))
    return _with_sheets(work, sheets, place + 1)


def with_sheet_moved(work: Work, place: int, to: int) -> Work:
    sheets = list(work.word_list.sheets)
    sheets.insert(to, sheets.pop(place))
    return _with_sheets(work, sheets, to)


def without_current_sheet(work: Work) -> Work:
    """The list must have another."""
    sheets, place = list(work.word_list.sheets), work.place_of(work.current)[1]
    del sheets[place]
    work = _with_sheets(work, sheets, min(place, len(sheets) - 1))
    return work.with_document(work.document)


def for_every_list(work: Work, change: Callable[[Work], Work]) -> Work:
    """What `change` does to the current list, done to each of a book's."""
    shown, place = work.current_list, 0
    for number in range(len(work.lists)):
        work = change(replace(work, current=work.start_of(number)))
        place = work.place_of(work.current)[1] if number == shown else place
    return replace(work, current=work.start_of(shown) + place)


def only_current_sheet(work: Work) -> Work:
    return replace(work, lists=(WordList((work.document,)),), book=None, current=0)


def _with_sheets(work: Work, sheets: Sequence[Document], current: int) -> Work:
    number, was_alone = work.current_list, len(work.documents) == 1
    _check_count(len(sheets))
    check_puzzle_count(len(work.documents) - len(work.word_list.sheets) + len(sheets))
    lists = (*work.lists[:number], WordList(tuple(sheets)), *work.lists[number + 1 :])
    work = replace(work, lists=lists, current=work.start_of(number) + current)
    if was_alone and len(sheets) > 1 and work.document.sheet.keys_per_page == 1:
        return with_sheet_settings(work, keys_per_page=KEYS_PER_PAGE_IN_A_PACK)
    return work


def _check_count(count: int) -> None:
    if count > MAX_SHEETS:
        message = tr("A list has at most {most} sheets; remove some first.", most=MAX_SHEETS)
        raise InputError("sheet_count", message)
