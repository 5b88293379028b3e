"""`wordsearch words`: show how a word list is read."""

import argparse
from dataclasses import replace
from itertools import zip_longest

from wordsearch_engine.cli.inputs import language_code, positive
from wordsearch_engine.cli.output import Commands, print_json, warn
from wordsearch_engine.importers.files.decoding import code_pages
from wordsearch_engine.importers.list_files import (
    KEY_TERMS,
    USUAL_TERMS,
    no_words,
    open_list_file,
    read_list_file,
)
from wordsearch_engine.importers.lists.readings import READINGS
from wordsearch_engine.importers.lists.word_lists import EVERY_COLUMN, NO_COLUMN, Choices, WordList
from wordsearch_engine.library.pictures import pictures_of
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "words",
        help="show how a word list is read",
        description="Print a list's words and clues, one entry a line, and say what was skipped "
        "or assumed. The output can be piped to 'wordsearch make --from -'.",
    )
    parser.add_argument(
        "list",
        metavar="LIST",
        help="text, a spreadsheet, a document, a web page, JSON, a PDF or a photo",
    )
    parser.add_argument("--reading", choices=list(READINGS), help="how the list is laid out")
    parser.add_argument(
        "--word-column",
        metavar="N|all",
        type=lambda text: EVERY_COLUMN if text == "all" else _index(text),
        help="the column of words, counted from 1",
    )
    parser.add_argument(
        "--clue-column",
        metavar="N|none",
        type=lambda text: NO_COLUMN if text == "none" else _index(text),
        help="the column of clues, counted from 1",
    )
    parser.add_argument(
        "--section", metavar="N", type=_index, help="only this lesson or sheet, counted from 1"
    )
    switch = argparse.BooleanOptionalAction
    parser.add_argument("--header", action=switch, help="whether the first row names the columns")
    parser.add_argument("--split-spaces", action=switch, help="whether spaces divide entries")
    parser.add_argument(
        "--terms", metavar="N", type=positive, help="read it as prose, and give N key terms at most"
    )
    parser.add_argument("--pictures", action="store_true", help="give each word's picture")
    parser.add_argument(
        "--suggest", action="store_true", help="give a clue and a sentence where the word is known"
    )
    parser.add_argument(
        "--language",
        default="",
        type=language_code,
        metavar="CODE",
        help="of the words, such as es",
    )
    parser.add_argument(
        "--encoding", default="", choices=list(code_pages()), help="of a text that is not Unicode"
    )
    parser.add_argument("--json", action="store_true", help="answer in JSON")
    parser.set_defaults(run=run)


def _index(text: str) -> int:
    return positive(text) - 1


def run(args: argparse.Namespace) -> int:
    reading = KEY_TERMS if args.terms else args.reading
    choices = Choices(args.word_column, args.clue_column, args.header, args.split_spaces, reading)
    file = open_list_file(read_file(args.list), args.list, args.encoding)
    most = args.terms or USUAL_TERMS
    words = read_list_file(file, choices, args.section, most_terms=most, language=args.language)
    if not words.entries and choices == Choices():
        raise no_words(args.list)
    if not words.entries or reading not in (None, words.reading):
        raise InputError("no_words", "No words were found that way; try other options, or none.")
    pictures = pictures_of(words.entries, args.language) if args.pictures else []
    emoji = [picture if isinstance(picture, str) else None for picture in pictures]
    if args.suggest:
        from wordsearch_engine.library.clues.suggesting import with_suggestions

        words = replace(words, entries=with_suggestions(words.entries, args.language))
    if args.json:
        print_json(_fields(words, emoji, args.suggest))
    else:
        _show(words, emoji)
    return 0


def _section_names(words: WordList) -> list[str]:
    names = [section.title or "(no heading)" for section in words.sections]
    return names if len(names) > 1 else []


def _fields(words: WordList, emoji: list[str | None], suggests: bool) -> dict[str, object]:
    entries: list[dict[str, object]] = [{"word": x.word, "clue": x.clue} for x in words.entries]
    for entry, picture in zip(entries, emoji, strict=False):
        entry["picture"] = picture
    for entry, read in zip(entries, words.entries if suggests else (), strict=False):
        entry |= {"clue": read.clue or None, "sentence": read.sentence or None}
    return {
        "entries": entries,
        "skipped": [{"text": item.text, "reason": item.reason} for item in words.skipped],
        "warnings": words.warnings,
        "columns": words.columns,
        "sections": _section_names(words),
        "title": words.title,
        "reading": words.reading,
        "readings": words.readings,
        "doubtful": words.is_doubtful,
    }


def _show(words: WordList, emoji: list[str | None]) -> None:
    for entry, picture in zip_longest(words.entries, emoji):
        picture = picture or entry.picture
        is_emoji = isinstance(picture, str) and not picture.isascii()
        word = f"{entry.word} {picture!s}" if is_emoji else entry.word
        print(f"{word} - {entry.clue}" if entry.clue else word)
    for note in (*(item.notice for item in words.skipped), *words.warnings):
        warn(note)
    for number, name in enumerate(_section_names(words), 1):
        warn(f"  --section {number}: {name}")
