"""The front door of the .wordsearch file. The structs load late, since most runs need none."""

import json
import re
from typing import TYPE_CHECKING

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

if TYPE_CHECKING:
    from wordsearch_engine.document.work import Work
    from wordsearch_engine.scrabble.game import Game

FORMAT = "wordsearch-studio"
VERSION = 3
ENDING = ".wordsearch"

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_HALF_A_PAIR = re.compile(r"\\u[dD][89a-fA-F]")


def is_saved_work(data: bytes) -> bool:
    text = data.decode(json.detect_encoding(data), "replace")
    return text.lstrip().startswith("{") and bool(_SIGNATURE.search(text))


def dumps(work: "Work | Game") -> bytes:
    from wordsearch_engine.scrabble.game import Game
    from wordsearch_engine.storage import trees
    from wordsearch_engine.storage.writing import Writer

    if isinstance(work, Game):  # Still in format 1, which every release can open.
        return _encoded({"format": FORMAT, "version": 1, **trees.game_tree(work)}) + b"\n"
    writer, puzzles = Writer(), []
    for words in work.lists:
        for place, document in enumerate(words.sheets):
            puzzles.append(_encoded(trees.puzzle_tree(writer, document, work.design, place > 0)))
    rest = {"format": FORMAT, "version": VERSION, **trees.tree_without_puzzles(writer, work)}
    before, opening, after = _encoded(rest).partition(b'"puzzles": [')
    return b"".join((before, opening, b",\n".join(puzzles), after, b"\n"))


def _encoded(tree: object) -> bytes:
    return json.dumps(tree, ensure_ascii=False).encode("utf-8", "replace")


def loads(data: bytes) -> "Work | Game":
    from wordsearch_engine.storage.trees import from_version

    try:
        text = data.decode(json.detect_encoding(data))
        tree = json.loads(text)
        if not isinstance(tree, dict) or tree.pop("format", None) != FORMAT:
            raise ValueError("not a Wordsearch Studio file")
        version = tree.pop("version", None)
        if type(version) is not int or version < 1:
            raise ValueError("it names no version")
        if version <= VERSION:
            if _HALF_A_PAIR.search(text):
                # Fails on half of a surrogate pair, which JSON can spell but no export can hold.
                json.dumps(tree, ensure_ascii=False).encode()
            return from_version(version, tree)
    except (ValueError, RecursionError) as error:
        message = tr(
            "This file is damaged ({reason}) and was left as it is; open another copy of it.",
            reason=error,
        )
        raise InputError("damaged_document", message) from error
    message = tr("This file was saved by a newer Wordsearch Studio; update the program to open it.")
    raise InputError("newer_document", message)


def loads_work(data: bytes) -> "Work":
    """For where a game of Scrabble has no place."""
    from wordsearch_engine.document.work import Work

    work = loads(data)
    if not isinstance(work, Work):
        raise InputError("damaged_document", tr("This file holds a game, and no worksheets."))
    return work
