"""The warnings that go with a draft. Rows, columns and pages count from 1."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from wordsearch_engine.importers.scan.gaps import Edge
from wordsearch_engine.importers.scan.page_lines import Line
from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.translation import tr, trn

_MOST_NAMED = 8


def doubtful_cells(grid: Grid, cells: Iterable[Position]) -> list[str]:
    named = [
        tr("row {row}, column {column} ({letter})", row=r + 1, column=c + 1, letter=grid.at((r, c)))
        for r, c in sorted(cells)
    ]
    message = trn(
        "Check {n} letter that may have been misread: {cells}.",
        "Check {n} letters that may have been misread: {cells}.",
        len(named),
        cells=_first_few(named, "; "),
    )
    return [message] if named else []


def holes(cells: Collection[Position]) -> list[str]:
    message = trn(
        "The grid has {n} empty cell where a letter may have been missed: {cells}.",
        "The grid has {n} empty cells where letters may have been missed: {cells}.",
        len(cells),
        cells=_places(cells),
    )
    return [message] if cells else []


def marks_left_out(cells: Collection[Position]) -> list[str]:
    message = trn(
        "{n} mark at the grid's edge was taken for drawing and left out: {cells}.",
        "{n} marks at the grid's edge were taken for drawing and left out: {cells}.",
        len(cells),
        cells=_places(cells),
    )
    return [message] if cells else []


def _places(cells: Iterable[Position]) -> str:
    named = [tr("row {row}, column {column}", row=r + 1, column=c + 1) for r, c in sorted(cells)]
    return _first_few(named, "; ")


def _first_few(names: Sequence[str], separator: str) -> str:
    named, others = separator.join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return tr("{names} and {count} more", names=named, count=others) if others > 0 else named


def doubtful_edges(edges: Collection[Edge]) -> list[str]:
    messages = {
        Edge.TOP: tr("A row may be missing at the top of the grid; compare it with the page."),
        Edge.BOTTOM: tr("A row may be missing at the foot of the grid; compare it with the page."),
        Edge.LEFT: tr("A column may be missing on the left of the grid; compare it with the page."),
        Edge.RIGHT: tr(
            "A column may be missing on the right of the grid; compare it with the page."
        ),
    }
    return [message for edge, message in messages.items() if edge in edges]


def text_passed_over(lines: Iterable[Line], title: str) -> list[str]:
    texts = [line.text for line in lines if line.text not in title]
    message = tr(
        "This text was left off the word list; add any of it that belongs there: {texts}.",
        texts=_first_few(texts, ", "),
    )
    return [message] if texts else []


def text_unread(count: int) -> list[str]:
    message = trn(
        "{n} piece of text on the page could not be read; check the word list for missing words.",
        "{n} pieces of text on the page could not be read; check the word list for missing words.",
        count,
    )
    return [message] if count else []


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
        cells=_first_few(named, "; "),
    )
    return [message] if named else []


def respelled_words(spellings: Mapping[str, str]) -> list[str]:
    return [
        tr("“{old}” on the list was taken to be “{new}”, as in the grid.", old=old, new=new)
        for old, new in spellings.items()
        if old != new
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


def only_clues(clues: Sequence[str]) -> list[str]:
    message = trn(
        "The page gives {n} clue in place of words; give it its answer: {clues}",
        "The page gives {n} clues in place of words; give each its answer: {clues}",
        len(clues),
        clues=_first_few(clues, " / "),
    )
    return [message] if clues else []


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
