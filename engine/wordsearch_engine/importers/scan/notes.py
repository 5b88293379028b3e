"""The warnings that go with a draft. Rows, columns and pages count from 1."""

from collections.abc import Iterable, Mapping, Sequence

from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.translation import tr, trn


def doubtful_cells(grid: Grid, cells: Iterable[Position]) -> list[str]:
    named = [
        tr("row {row}, column {column} ({letter})", row=r + 1, column=c + 1, letter=grid.at((r, c)))
        for r, c in sorted(cells)
    ]
    message = trn(
        "Check {n} letter that may have been misread: {cells}.",
        "Check {n} letters that may have been misread: {cells}.",
        len(named),
        cells="; ".join(named),
    )
    return [message] if named else []


def changed_cells(before: Grid, after: Grid, cells: Iterable[Position]) -> list[str]:
    named = [
        tr(
            "row {row}, column {column} ({old} to {new})",
            row=r + 1,
            column=c + 1,
            old=before.at((r, c)),
            new=after.at((r, c)),
        )
        for r, c in sorted(cells)
    ]
    message = trn(
        "{n} letter was changed to agree with the word list: {cells}.",
        "{n} letters were changed to agree with the word list: {cells}.",
        len(named),
        cells="; ".join(named),
    )
    return [message] if named else []


def respelled_words(changes: Mapping[str, str]) -> list[str]:
    return [
        tr("“{old}” on the list was taken to be “{new}”, as in the grid.", old=old, new=new)
        for old, new in changes.items()
    ]


def missing_words(words: Sequence[str]) -> list[str]:
    message = trn(
        "{n} listed word is not in the grid as it was read: {words}.",
        "{n} listed words are not in the grid as it was read: {words}.",
        len(words),
        words=", ".join(words),
    )
    return [message] if words else []


def no_word_list() -> str:
    return tr("No word list was found on the page; add the words to look for.")


def several_grids() -> str:
    return tr("The page has more than one grid; crop it to read another.")


def page_taken(page: int, pages: Sequence[int]) -> list[str]:
    message = tr(
        "Page {page} was read; other pages that may hold a puzzle: {others}.",
        page=page + 1,
        others=_ranges([other + 1 for other in pages if other != page]),
    )
    return [message] if len(pages) > 1 else []


def _ranges(numbers: Sequence[int]) -> str:
    present = set(numbers)
    starts = [number for number in numbers if number - 1 not in present]
    ends = [number for number in numbers if number + 1 not in present]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(starts, ends, strict=True))
