"""What the teacher should hear before anything is printed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wordsearch_engine.document.document import Document, Opened
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.document.worksheets import Worksheet, printed_documents
from wordsearch_engine.layout.bank import shown_pictures, without_emoji
from wordsearch_engine.layout.page import Letters, Page, Text
from wordsearch_engine.library.pictures import split_emoji
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import decimal, tr, trn
from wordsearch_engine.solver.search import find_words

_SMALLEST_READABLE = 5
_SMALLEST_LARGE_PRINT = 14
_SHEET_AND_KEY = 2
_MOST_NAMED = 8
_MOST_SENTENCES = 3
_SHOWING_WORDS = (WordBank.WORDS, WordBank.COPY)


def some_of(names: Iterable[str]) -> str:
    """The first few distinct names, for a message."""
    distinct = list(dict.fromkeys(names))
    named, others = ", ".join(distinct[:_MOST_NAMED]), len(distinct) - _MOST_NAMED
    return tr("{names} and {count} more", names=named, count=others) if others > 0 else named


def content_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    edition = worksheets[0].edition if worksheets else None
    return [
        *(edition.left_out if edition else ()),
        *_word_warnings([worksheet.document for worksheet in worksheets]),
        *_sheet_warnings(worksheets),
        *_rude_warnings(worksheets),
    ]


def _word_warnings(documents: Sequence[Document]) -> list[str]:
    """About words that the list cannot show as was asked."""
    absent: list[str] = []
    clueless: list[str] = []
    written: list[str] = []
    for document in documents:
        absent += document.missing_words
        settings = document.sheet
        if settings.bank is WordBank.CLUES:
            clueless += [e.word for e in _pictureless(document) if not without_emoji(e.clue)]
        elif settings.pictures is Pictures.ONLY and settings.bank in _SHOWING_WORDS:
            written += [entry.word for entry in _pictureless(document)]
    warnings = []
    if absent:
        warnings.append(
            tr("Not in the grid, so left off the sheet: {words}.", words=some_of(absent))
        )
    if clueless:
        warnings.append(
            tr("Shown scrambled, for lack of a clue: {words}.", words=some_of(clueless))
        )
    if written:
        warnings.append(
            tr("Shown as words, for lack of a picture: {words}.", words=some_of(written))
        )
    return warnings


def _pictureless(document: Document) -> list[Entry]:
    listed = [entry for entry in document.answers if not entry.bonus]
    pictures = shown_pictures(listed, document)
    return [entry for entry, picture in zip(listed, pictures, strict=True) if not picture]


def _sheet_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    warnings = []
    if any(not worksheet.document.answers for worksheet in worksheets):
        warnings.append(tr("A grid has no words to find, so it has no list and no answers."))
    meant_to_differ = [worksheet.puzzle.grid for worksheet in worksheets if worksheet.has_key]
    if len(set(meant_to_differ)) < len(meant_to_differ):
        warnings.append(tr("Some of these sheets have the same grid."))
    if any(split_emoji(text)[0] != text for text in _own_texts(worksheets)):
        warnings.append(tr("Emoji in a title, a clue or other text are not printed."))
    if any(map(_lacks_hand_edits, worksheets)):
        warnings.append(
            tr("Some sheets have new grids, without all the changes that you made by hand.")
        )
    return warnings


def _own_texts(worksheets: Sequence[Worksheet]) -> set[str]:
    """What the teacher wrote for the page, besides the words."""
    texts = set()
    for worksheet in worksheets:
        settings = worksheet.document.sheet
        texts |= {settings.title, settings.instructions, settings.footer}
        if settings.bank is WordBank.CLUES:
            texts |= {entry.clue for entry in worksheet.document.answers}
        if edition := worksheet.edition:
            texts |= {edition.book.title, edition.book.subtitle, edition.book.own_page}
    return texts


def _lacks_hand_edits(sheet: Worksheet) -> bool:
    if sheet.work is None or sheet.edition:
        return False
    place = ((sheet.number or 1) - 1) // sheet.work.order.sheets_per_puzzle
    return printed_documents(sheet.work)[place].is_hand_made and not sheet.puzzle.by_hand


def _rude_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    """For grids from elsewhere. What the generator could not avoid is among its notices."""
    opened = {
        sheet.puzzle.grid: sheet for sheet in worksheets if isinstance(sheet.document, Opened)
    }
    warnings = []
    for sheet in opened.values():
        if rude := _rude_words(sheet):
            text = " ".join(rude)
            warnings.append(_on_sheets([sheet], text) if sheet.in_booklet else text)
    return warnings


def _rude_words(sheet: Worksheet) -> list[str]:
    from wordsearch_engine.solver.report import Kind, examine

    document, grid = sheet.document, sheet.puzzle.grid
    words, language = [entry.word for entry in document.answers], document.language
    found = find_words(grid, words, language, document.known_form)
    findings = examine(grid, words, found, language, document.recipe.blocked_words)
    return [finding.message for finding in findings if finding.kind is Kind.RUDE]


def notice_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    """The first few things that the generator said of these grids, each said once."""
    concerned: defaultdict[str, list[Worksheet]] = defaultdict(list)
    for sheet in worksheets:
        for message in dict.fromkeys(notice.message for notice in sheet.puzzle.notices):
            concerned[message].append(sheet)
    lines = [
        message if len(sheets) == len(worksheets) else _on_sheets(sheets, message)
        for message, sheets in concerned.items()
    ]
    if (more := len(lines) - _MOST_SENTENCES) > 1:
        lines[_MOST_SENTENCES:] = [
            trn("There is {n} more note like these.", "There are {n} more notes like these.", more)
        ]
    return lines


def _on_sheets(sheets: Sequence[Worksheet], message: str) -> str:
    numbers = some_of(str(sheet.number) for sheet in sheets)
    if len(sheets) == 1:
        return tr("Sheet {number}: {message}", number=numbers, message=message)
    return tr("Sheets {numbers}: {message}", numbers=numbers, message=message)


def spill_warnings(spilled: int, sheets: int) -> list[str]:
    if not spilled:
        return []
    if sheets == 1:
        return [
            tr(
                "The word list runs onto a second page; to keep it on one, use larger paper, "
                "smaller print or fewer words."
            )
        ]
    return [
        trn(
            "The word list of {n} sheet runs onto a second page; to keep it on one, use larger "
            "paper, smaller print or fewer words.",
            "The word lists of {n} sheets run onto a second page; to keep each on one, use larger "
            "paper, smaller print or fewer words.",
            spilled,
        )
    ]


def size_warnings(pupil_pages: Sequence[Page], key_pages: Sequence[Page], large: bool) -> list[str]:
    """Says when fitting the page took letters smaller than people can read."""
    pages = [*pupil_pages, *key_pages]
    sizes, least = [_smallest(page, with_text=True) for page in pages], _SMALLEST_READABLE
    if large and min(sizes, default=least) >= least:
        sizes = [_smallest(page, with_text=False) for page in pupil_pages]
        least = _SMALLEST_LARGE_PRINT
    if (size := min(sizes, default=least)) >= least:
        return []
    message = tr(
        "Some letters are only {size} points high; for larger ones use larger paper, fewer to "
        "a page, a smaller grid or less text.",
        size=decimal(size),
    )
    if len(pages) <= _SHEET_AND_KEY:
        return [message]
    return [tr("Page {number}: {message}", number=sizes.index(size) + 1, message=message)]


def _smallest(page: Page, *, with_text: bool) -> float:
    # Row and column numbers and the version code are meant to be small.
    sizes = [
        mark.style.size
        for mark in page.marks
        if isinstance(mark, Letters)
        or (with_text and isinstance(mark, Text) and mark.text[:2].isalpha())
    ]
    return min(sizes, default=_SMALLEST_LARGE_PRINT)
