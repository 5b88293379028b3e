"""Word lists and puzzles named on the command line."""

import argparse
from collections.abc import Sequence

from wordsearch_engine.document.document import Document
from wordsearch_engine.model.draft import Draft
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.puzzle import Entry


def text_argument(text: str) -> str:
    """Bytes that are not UTF-8 arrive as surrogates, which would vanish from a grid unnoticed."""
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise argparse.ArgumentTypeError(f"{text!a} is not UTF-8 text")
    return text


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def gather_entries(words: Sequence[str], list_name: str | None) -> tuple[list[Entry], list[str]]:
    """The words given, then those in the list, and what was skipped or assumed in reading it."""
    entries = [Entry(word) for word in words]
    if list_name is None:
        return entries, []
    from wordsearch_engine.importers.word_lists import read_word_list

    read = read_word_list(read_file(list_name), list_name)
    skipped = [f"Skipped “{item.text}”: {item.reason}." for item in read.skipped]
    return [*entries, *read.entries], [*read.warnings, *skipped]


def add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--words", dest="list", metavar="LIST", help="a file of words to find")
    parser.add_argument("--page", type=positive, metavar="N", help="which page of a PDF")
    parser.add_argument("--language", default="", metavar="CODE", help="such as es or tr")


def open_puzzle(name: str, args: argparse.Namespace, words: Sequence[str]) -> Draft | Document:
    from wordsearch_engine.importers.puzzles import read_puzzle

    if name == args.list == "-":
        message = "Standard input can hold the puzzle or the list, not both; put one in a file."
        raise InputError("invalid_request", message)
    page = None if args.page is None else args.page - 1
    opened = read_puzzle(read_file(name), name, page=page, words=words)
    if not isinstance(opened, Draft | Document):
        message = f"{name} is a Scrabble game, not a word search; open it in wordsearch-gui."
        raise InputError("no_grid", message)
    return opened
