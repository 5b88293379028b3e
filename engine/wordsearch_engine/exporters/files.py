"""From worksheets and a file name to the bytes of every file, in the format that the name asks."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from wordsearch_engine.document.book import Book
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS, KeyPlace
from wordsearch_engine.exporters.endings import ending_of
from wordsearch_engine.exporters.renderer import Renderer, StartRenderer
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.warnings import content_warnings
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.page import Image, Letters, Page, Picture, Text
from wordsearch_engine.layout.pages import Printout, lay_out
from wordsearch_engine.layout.proofing import (
    page_warnings,
    some_of,
)
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.theme_names import theme_names
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr

_WITH_KEY_PAGES = ("pdf", "png", "svg", "docx")

_T = TypeVar("_T")


class Proof(NamedTuple):
    """A job's pages, known to be drawable, and what the teacher should hear about them."""

    title: str
    printout: Printout
    warnings: tuple[str, ...]
    language: str = ""
    about_pages: tuple[str, ...] = ()
    """Those of the warnings that other paper or margins might end."""


class Export(NamedTuple):
    files: dict[Path, bytes]
    warnings: tuple[str, ...]
    first_pages: tuple[int, ...] = ()
    """The page on which each sheet begins, in a format that has pages."""


def proof_of(
    worksheets: Sequence[Worksheet], renderer: Renderer, report: Report = unreported
) -> Proof:
    sheets = [sheet_for(worksheet) for worksheet in worksheets]
    _check_has_pages(sheets)
    if edition := worksheets[0].edition:
        from wordsearch_engine.layout.book_pages import book_title, lay_out_book

        printout = lay_out_book(sheets, edition.book, renderer.measure, report)
        title = book_title(edition.book, sheets[0])
    else:
        printout = lay_out(sheets, renderer.measure, report)
        title = sheets[0].wording.title if sheets[0].in_booklet else sheets[0].title
    settings = sheets[0].settings
    check_drawable(printout.pages, settings.font, renderer)
    about_pages = page_warnings(printout, sheets, in_book=edition is not None)
    warnings = content_warnings(worksheets) + about_pages
    warnings += [
        tr("The font {font} is not installed, so {usual} is used.", font=f, usual=BUNDLED_FONTS[0])
        for f in dict.fromkeys(sheet.settings.font for sheet in sheets)
        if not renderer.has_font(f)
    ]
    warnings += [
        tr("There is no theme called {name}, so the plain one is used.", name=name)
        for name in dict.fromkeys(sheet.settings.theme for sheet in sheets)
        if name not in theme_names()
    ]
    return Proof(title, printout, tuple(warnings), sheets[0].wording_language, tuple(about_pages))


def _check_has_pages(sheets: Sequence[Sheet]) -> None:
    if sheets[0].settings.key is KeyPlace.ONLY and not any(sheet.has_key for sheet in sheets):
        raise InputError("no_key_pages", tr("This sheet needs no answer key."))


def check_drawable(pages: Sequence[Page], font: str, renderer: Renderer) -> None:
    """Refuse pages on which a letter would print as a box, or a picture as a gap."""
    texts: set[str] = set()
    pictures = set()
    for mark in (mark for page in pages for mark in page.marks):
        if isinstance(mark, Text):
            texts.add(mark.text)
        elif isinstance(mark, Letters):
            texts |= mark.grid.alphabet
        elif isinstance(mark, Image):
            pictures.add(mark.png)
        elif isinstance(mark, Picture) and isinstance(mark.picture, bytes):
            pictures.add(mark.picture)
    characters = "".join(sorted(set("".join(texts))))
    if missing := renderer.undrawable(characters, font):
        message = tr(
            "No font on this computer can draw {letters}; install one that can, such as a Noto "
            "font for that script, or take those characters out.",
            letters=some_of(map(_described, missing)),
        )
        raise InputError("missing_glyph", message)
    if not all(map(renderer.can_draw_picture, pictures)):
        message = tr("A picture on the sheet is damaged; choose it again or remove it.")
        raise InputError("unreadable_picture", message)


def _described(character: str) -> str:
    """The character will show as a box in the message too, so it is named."""
    return f"{character} ({unicodedata.name(character, '').lower() or f'U+{ord(character):04X}'})"


def files_for(
    worksheets: Sequence[Worksheet],
    path: Path,
    renderer: StartRenderer,
    report: Report = unreported,
) -> Export:
    """Nothing is written here. The first file is always `path`; any others lie beside it."""
    ending = ending_of(path)
    key = worksheets[0].document.sheet.key
    if ending in ("pdf", "png", "svg"):
        return _painted(worksheets, path, renderer(), report)
    warnings = content_warnings(worksheets)
    if ending not in _WITH_KEY_PAGES and key in (KeyPlace.ONLY, KeyPlace.SEPARATE):
        message = tr(
            "A .{ending} file has no key pages; save as PDF, PNG, SVG or Word for those.",
            ending=ending,
        )
        if key is KeyPlace.ONLY and ending != "wordsearch":
            raise InputError("no_key_pages", message)
        warnings.append(message)
    if edition := worksheets[0].edition:
        warnings += book_warnings(edition.book, ending)
    if ending == "docx":
        sheets = [sheet_for(worksheet) for worksheet in worksheets]
        files = _word_files(sheets, path, renderer(), report)
    elif ending in ("html", "zip"):
        files = _web_files(worksheets, path)
        warnings += [_about_links(links) for links in files if links != path]
    elif ending == "wordsearch":
        from wordsearch_engine.exporters.saved import works_to_save
        from wordsearch_engine.storage.saved_work import dumps

        files = _each(_numbered(path, works_to_save(worksheets)), dumps, report)
    else:
        documents = _numbered(path, [worksheet.document for worksheet in worksheets])
        files = _each(documents, _document_writer(ending), report)
    return Export(files, tuple(warnings))


def book_warnings(book: Book, ending: str) -> list[str]:
    has_opening = book.cover or book.contents or book.own_page.strip()
    if ending not in ("docx", "html", "zip") or not has_opening:
        return []
    message = tr(
        "This format holds the puzzles, but not the book's cover or contents, or a page of your "
        "own; save a PDF for those."
    )
    return [message]


def _painted(
    worksheets: Sequence[Worksheet], path: Path, renderer: Renderer, report: Report
) -> Export:
    proof = proof_of(worksheets, renderer, report)
    pupils, keys = proof.printout.pupil_pages, proof.printout.key_pages
    ending = ending_of(path)
    if ending == "pdf":
        separate = keys and worksheets[0].document.sheet.key is KeyPlace.SEPARATE
        parts = {path: pupils, _key_path(path): keys} if separate else {path: pupils + keys}
        files = {
            name: renderer.pdf(pages, proof.title, report, proof.language)
            for name, pages in parts.items()
        }
    else:
        pages = _numbered(path, pupils) | _numbered(_key_path(path) if pupils else path, keys)
        paint = renderer.png if ending == "png" else partial(renderer.svg, title=proof.title)
        files = _each(pages, paint, report)
    return Export(files, proof.warnings, proof.printout.first_pages)


def _word_files(
    sheets: Sequence[Sheet], path: Path, renderer: Renderer, report: Report
) -> dict[Path, bytes]:
    from wordsearch_engine.exporters.word.document import word_file

    _check_has_pages(sheets)
    write, key = partial(word_file, sheets, renderer, report=report), sheets[0].settings.key
    with_keys = key in (KeyPlace.APPENDED, KeyPlace.ONLY)
    files = {path: write(pupils=key is not KeyPlace.ONLY, keys=with_keys)}
    if key is KeyPlace.SEPARATE and any(sheet.has_key for sheet in sheets):
        files[_key_path(path)] = write(pupils=False, keys=True)
    return files


def _web_files(worksheets: Sequence[Worksheet], path: Path) -> dict[Path, bytes]:
    from urllib.parse import quote

    from wordsearch_engine.exporters.html import to_html
    from wordsearch_engine.exporters.pupils import homework_of, links_csv
    from wordsearch_engine.exporters.scorm import to_package

    homework, pupils = homework_of(worksheets)
    if ending_of(path) == "zip":
        page, address = to_package(homework), ""
    else:
        page, address = to_html(homework), quote(path.name, errors="replace")
    links = {path.with_name(f"{path.stem}-links.csv"): links_csv(pupils, address)}
    return {path: page} | (links if pupils else {})


def _about_links(links: Path) -> str:
    return tr(
        "Pupils open their own sheets with a code. Give each pupil theirs from {name}, and keep "
        "that file to yourself: it alone holds their names.",
        name=links.name,
    )


def _document_writer(ending: str) -> Callable[[Document], bytes]:
    if ending == "ipuz":
        from wordsearch_engine.exporters.ipuz import to_ipuz

        return to_ipuz
    from wordsearch_engine.exporters.plain import to_csv, to_txt

    return to_csv if ending == "csv" else to_txt


def _key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-key")


def _numbered(path: Path, items: Sequence[_T]) -> dict[Path, _T]:
    """NAME, then NAME-2, NAME-3 and so on, for a format that holds one item to a file."""
    digits = len(str(len(items)))
    return {
        path if number == 1 else path.with_stem(f"{path.stem}-{number:0{digits}}"): item
        for number, item in enumerate(items, 1)
    }


def _each(items: dict[Path, _T], write: Callable[[_T], bytes], report: Report) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    for path, item in items.items():
        report(len(files), len(items))
        files[path] = write(item)
    return files
