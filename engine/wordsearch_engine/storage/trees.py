"""Between saved work and its file's JSON tree, less the format and version at its head."""

from dataclasses import replace
from typing import Any

import msgspec

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.work import Design, Work
from wordsearch_engine.scrabble.game import Game
from wordsearch_engine.storage import version_1, version_2, version_3
from wordsearch_engine.storage.alike import alike
from wordsearch_engine.storage.migration import work_from_version_1, work_from_version_2
from wordsearch_engine.storage.reading import work_from
from wordsearch_engine.storage.unknown_fields import put_back, unknown_in
from wordsearch_engine.storage.writing import Writer

Tree = dict[str, Any]


def from_version(version: int, tree: Tree) -> Work | Game:
    if version == 1:
        return _from_version_1(tree)
    kind: Any = version_2.Work if version == 2 else version_3.Work
    work = msgspec.convert(tree.get("work"), kind)
    known = msgspec.to_builtins(work)
    own = list(map(unknown_in, tree["work"].pop("puzzles"), known.pop("puzzles")))
    latest = work_from_version_2(work) if version == 2 else work
    return work_from(latest, unknown_in(tree, {"work": known}), own)


def _from_version_1(tree: Tree) -> Work | Game:
    if "scrabble" in tree:
        game = msgspec.convert(tree["scrabble"], version_1.Game)
        unknown = unknown_in(tree, {"scrabble": msgspec.to_builtins(game)})
        return replace(alike(game, Game), unknown=unknown)
    raw = tree.pop("document", None)
    document = msgspec.convert(raw, version_1.Document)
    own = unknown_in(raw, msgspec.to_builtins(document))
    latest = work_from_version_2(work_from_version_1(document))
    return work_from(latest, unknown_in(tree, {}), [own])


def game_tree(game: Game) -> Tree:
    tree = {"scrabble": msgspec.to_builtins(alike(game, version_1.Game))}
    put_back(game.unknown, tree)
    return tree


def puzzle_tree(writer: Writer, document: Document, design: Design, same_list: bool) -> Tree:
    tree: Tree = msgspec.to_builtins(writer.document(document, design, same_list))
    put_back(document.unknown, tree)
    return tree


def tree_without_puzzles(writer: Writer, work: Work) -> Tree:
    tree = {"work": msgspec.to_builtins(writer.rest_of(work))}
    put_back(work.unknown, tree)
    return tree
