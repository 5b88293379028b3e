"""Opening a word list of any kind, judged by its content and never by its name."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from wordsearch_engine.document.work import Work
from wordsearch_engine.importers.files.decoding import decode
from wordsearch_engine.importers.files.json_text import parse_json
from wordsearch_engine.importers.files.office import (
    is_office,
    is_web_page,
    pictures_in,
    read_office,
)
from wordsearch_engine.importers.lists.choices import Choices, Section, ShownRow, Use
from wordsearch_engine.importers.lists.markup import ungarbled
from wordsearch_engine.importers.lists.parts import Part, block_parts, text_parts
from wordsearch_engine.importers.lists.readings import READINGS
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.importers.lists.word_lists import (
    GUESS,
    WordList,
    marked_bold,
    read_parts,
    with_section,
)
from wordsearch_engine.importers.scan import is_scan, read_lines, read_scan
from wordsearch_engine.importers.scan.formats import is_pdf
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.plain_format import BONUS_HEADING, CSV_COLUMNS, WORDS_HEADING
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.saved_work import is_saved_work, loads

__all__ = [
    "KEY_TERMS",
    "USUAL_TERMS",
    "ListFile",
    "Section",
    "Sections",
    "no_words",
    "open_list_file",
    "read_list_file",
    "read_sections",
    "read_word_list",
    "reading_label",
]
KEY_TERMS = "terms"
"""The reading that picks words out of prose, beside those of lists."""
USUAL_TERMS = 20
_OWN_SIGNS = (WORDS_HEADING, BONUS_HEADING, ",".join(CSV_COLUMNS[:2]))
_SPACED_LETTERS = re.compile(r"(?:(?<!\S)[^\W\d]\s){4}")


@dataclass(frozen=True)
class ListFile:
    """A file's content, which is slow to get at and can then be read in several ways."""

    parts: tuple[Part, ...] = ()
    warnings: tuple[str, ...] = ()
    bold: tuple[str, ...] = ()
    exact: tuple[Section, ...] = ()
    """The word lists of puzzles, which need no reading."""
    is_scanned: bool = False
    code_page: str = ""
    """What a text that is not Unicode was read as."""


@dataclass(frozen=True)
class Sections:
    sections: tuple[Section, ...]
    warnings: tuple[str, ...]
    is_doubtful: bool = False


def read_word_list(
    data: bytes,
    name: str = "",
    *,
    choices: Choices = GUESS,
    section: int | None = None,
    report: Report = unreported,
) -> WordList:
    """Read a file of any supported kind. One with no words is refused."""
    words = read_list_file(open_list_file(data, name, report=report), choices, section)
    if not words.entries and choices == GUESS:
        raise no_words(name)
    return words


def read_sections(data: bytes, name: str = "", *, report: Report = unreported) -> Sections:
    """The lessons, topics or sheets of a list. A plain list is one section, perhaps untitled."""
    file = open_list_file(data, name, report=report)
    words = read_list_file(file, wants_sections=True)
    if not words.entries:
        raise no_words(name)
    return Sections(words.sections, words.warnings + _lost_lines(words), words.is_doubtful)


def _lost_lines(words: WordList) -> tuple[str, ...]:
    """A sentence on each thing skipped that was neither a heading nor a column's name."""
    harmless = (tr("a heading"), tr("column names"), tr("a comment"), tr("outside the table"))
    return tuple(item.notice for item in words.skipped if item.reason not in harmless)


def open_list_file(
    data: bytes | Path, name: str = "", encoding: str = "", *, report: Report = unreported
) -> ListFile:
    """A word search of any kind stands for its word list."""
    report(0, 0)
    data = read_file(data) if isinstance(data, Path) else data
    if is_saved_work(data):
        return _open_saved(data)
    if is_web_page(data):
        page = decode(data, encoding)
        file = _open_document(page.text.encode(), report)
        return replace(file, warnings=page.warnings, code_page=page.code_page)
    if is_office(data):
        return _open_document(data, report)
    if is_scan(data):
        return _open_scan(data, report)
    decoded = decode(data, encoding)
    text, warnings = ungarbled(decoded.text), decoded.warnings
    if text != decoded.text:
        warnings += (tr("Garbled letters were mended, such as “Ã©” to “é”."),)
    parts = tuple(text_parts(text, expects_header=name.lower().endswith((".csv", ".tsv"))))
    if "ipuz.org" in text and (value := parse_json(text)) is not None:
        from wordsearch_engine.importers.grids.json_puzzles import read_json_puzzle

        return _words_of(read_json_puzzle(value, mend=True))
    if any(sign in text for sign in _OWN_SIGNS):
        from wordsearch_engine.importers.grids.own_files import read_own_file

        if puzzle := read_own_file(text.split("\n")):
            return _words_of(puzzle)
    return ListFile(parts, warnings, marked_bold(text), code_page=decoded.code_page)


def _words_of(puzzle: Draft) -> ListFile:
    return ListFile(exact=(Section(puzzle.title, puzzle.entries),))


def _open_saved(data: bytes) -> ListFile:
    work = loads(data)
    sections = []
    for document in work.documents if isinstance(work, Work) else ():
        entries = (replace(entry, pin=None) for entry in document.recipe.entries)
        sections.append(Section(document.sheet.title, tuple(entries)))
    return ListFile(exact=tuple(sections))


def _open_document(data: bytes, report: Report) -> ListFile:
    from wordsearch_engine.importers.grids.own_word_files import read_own_word_file

    blocks = read_office(data)
    if puzzle := read_own_word_file(blocks):
        return _words_of(puzzle)
    has_text = any(any(row) for block in blocks for row in block.rows)
    if not has_text and (pictures := pictures_in(data)):
        return _open_scan(pictures[0], report)
    bold = tuple(phrase for block in blocks for phrase in block.bold)
    return ListFile(tuple(block_parts(blocks)), bold=bold)


def _open_scan(data: bytes, report: Report) -> ListFile:
    lines = read_lines(data, report=report)
    file = ListFile(tuple(text_parts("\n".join(lines))))
    if sum(bool(_SPACED_LETTERS.search(line)) for line in lines) > 3:
        with suppress(InputError):  # Then it was no grid after all.
            file = _words_of(read_scan(data, report=report))
    note = (
        tr("The columns and lines of a PDF can be misjudged; check the words.")
        if is_pdf(data)
        else tr("These words were read from a picture; check their spelling.")
    )
    return replace(file, warnings=(note,), is_scanned=True)


def read_list_file(
    file: ListFile,
    choices: Choices = GUESS,
    section: int | None = None,
    *,
    wants_sections: bool = False,
    most_terms: int = USUAL_TERMS,
    language: str = "",
    report: Report = unreported,
) -> WordList:
    """Prose gives its key terms, unless another reading is chosen."""
    report(0, 0)
    if file.exact:
        entries = tuple(entry for each in file.exact for entry in each.entries)
        rows = tuple(ShownRow((x.word, x.clue), (Use.WORD, Use.CLUE)) for x in entries)
        words = WordList(entries, sections=file.exact, rows=rows)
    else:
        words = read_parts(file.parts, choices, wants_sections)
    words = words if wants_sections else with_section(words, section)
    if choices.reading == KEY_TERMS or (words.prose and choices == GUESS):
        words = _as_key_terms(file, words, most_terms, language)
    elif words.prose:
        words = replace(words, readings=(*words.readings, KEY_TERMS))
    if file.is_scanned or file.code_page:
        words = replace(words, is_ambiguous=True, is_doubtful=True)
    return replace(words, warnings=file.warnings + words.warnings, bold=file.bold)


def _as_key_terms(file: ListFile, words: WordList, most: int, language: str) -> WordList:
    from wordsearch_engine.importers.terms import key_terms

    sources = [part for part in file.parts if isinstance(part, Source)]
    lines = [line for x in sources for line in x.texts or map(" ".join, x.cells)]
    text = re.sub(r"(?m)^[#•]+ |\*\*", "", "\n".join(lines))
    terms = tuple(key_terms(text, most, bold=file.bold, language=language))
    return WordList(
        entries=terms,
        warnings=(tr("This is a text and not a list, so its key terms were picked out."),),
        is_ambiguous=True,
        is_doubtful=True,
        sections=(Section(words.title, terms),),
        title=words.title,
        reading=KEY_TERMS,
        readings=(KEY_TERMS, *words.readings),
        rows=tuple(ShownRow((x,), (Use.NONE,)) for x in text.split("\n") if x.strip()),
        prose=text,
    )


def reading_label(name: str) -> str:
    return tr("Key terms from a text") if name == KEY_TERMS else READINGS[name]()


def no_words(name: str) -> InputError:
    if name in ("", "-"):
        message = tr(
            "No words were found in the list; put one word on each line, or commas between them."
        )
    else:
        message = tr(
            "No words were found in {name}; put one word on each line, or commas between them.",
            name=name,
        )
    return InputError("no_words", message)
