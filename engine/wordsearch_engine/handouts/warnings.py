"""What the teacher should hear of a job's content before anything is printed."""

from collections import defaultdict
from collections.abc import Sequence

from wordsearch_engine.activities import activity_named
from wordsearch_engine.activities.clues import clues_for
from wordsearch_engine.activities.words import telling_pictures
from wordsearch_engine.document.document import Document, Opened
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.proofing import some_of
from wordsearch_engine.library.pictures import split_emoji
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.solver.search import find_words

_MOST_SENTENCES = 3
_SHOWING_WORDS = (WordBank.WORDS, WordBank.COPY)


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
        clueless += words_without_clues(document)
        written += _words_without_pictures(document)
    warnings = []
    if absent:
        warnings.append(
            tr("Not in the grid, so left off the sheet: {words}.", words=some_of(absent))
        )
    if clueless:
        warnings.append(scrambled_warning(clueless))
    if written:
        warnings.append(
            tr("Shown as words, for lack of a picture: {words}.", words=some_of(written))
        )
    return warnings


def scrambled_warning(words: Sequence[str]) -> str:
    return tr("Shown scrambled, for lack of a clue: {words}.", words=some_of(words))


def _shows_clues(document: Document) -> bool:
    return activity_named(document.recipe.activity).shows_clues(document)


def words_without_clues(document: Document) -> list[str]:
    """Those that its sheet has to show scrambled."""
    listed = [entry for entry in document.answers if not entry.bonus]
    if not _shows_clues(document):
        return []
    clues = clues_for(listed, document)
    return [entry.word for entry, clue in zip(listed, clues, strict=True) if clue.is_scramble]


def _words_without_pictures(document: Document) -> list[str]:
    settings, listed = document.sheet, [entry for entry in document.answers if not entry.bonus]
    is_asked = settings.pictures is Pictures.ONLY and settings.bank in _SHOWING_WORDS
    if not (is_asked and document.is_word_search):
        return []
    pictures = telling_pictures(listed, document)
    return [entry.word for entry, picture in zip(listed, pictures, strict=True) if not picture]


def _sheet_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    warnings = []
    if any(not worksheet.document.answers for worksheet in worksheets):
        warnings.append(tr("A grid has no words to find, so it has no list and no answers."))
    keyed = (worksheet.document for worksheet in worksheets if worksheet.has_key)
    # One crossword may serve several levels, each with its own help.
    grids = [(d.recipe.activity, d.recipe.level, d.puzzle.grid) for d in keyed if d.puzzle]
    if len(set(grids)) < len(grids):
        warnings.append(tr("Some of these sheets have the same grid."))
    if any(split_emoji(text)[0] != text for text in _own_texts(worksheets)):
        warnings.append(tr("Emoji in a title, a clue or other text are not printed."))
    if any(worksheet.lacks_hand_edits for worksheet in worksheets):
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
        if _shows_clues(worksheet.document):
            texts |= {entry.clue for entry in worksheet.document.answers}
        if edition := worksheet.edition:
            texts |= {edition.book.title, edition.book.subtitle, edition.book.own_page}
    return texts


def _rude_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    """For grids from elsewhere. What the generator could not avoid is among its notices."""
    opened = {sheet.result: sheet for sheet in worksheets if isinstance(sheet.document, Opened)}
    warnings = []
    for sheet in opened.values():
        if rude := _rude_words(sheet):
            text = " ".join(rude)
            warnings.append(_on_sheets([sheet], text) if sheet.in_booklet else text)
    return warnings


def _rude_words(sheet: Worksheet) -> list[str]:
    from wordsearch_engine.solver.report import Kind, examine

    document = sheet.document
    assert document.puzzle
    grid = document.puzzle.grid
    words, language = [entry.word for entry in document.answers], document.language
    found = find_words(grid, words, language, document.known_form)
    findings = examine(grid, words, found, language, document.recipe.blocked_words)
    return [finding.message for finding in findings if finding.kind is Kind.RUDE]


def notice_warnings(worksheets: Sequence[Worksheet]) -> list[str]:
    """The first few things that the generator said of these grids, each said once."""
    concerned: defaultdict[str, list[Worksheet]] = defaultdict(list)
    for sheet in worksheets:
        for message in dict.fromkeys(notice.message for notice in sheet.result.notices):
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
