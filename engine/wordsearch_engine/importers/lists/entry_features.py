"""How unlike words and clues a row's cells are, under one reading."""

import re

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import Item
from wordsearch_engine.importers.lists.features import Page, is_said
from wordsearch_engine.importers.lists.readings import Reading
from wordsearch_engine.importers.lists.shapes import (
    PAIR,
    SEPARATOR,
    is_latin,
    is_run,
    is_running_text,
    pair_of,
    share,
)
from wordsearch_engine.importers.lists.source import NUMBER, Row
from wordsearch_engine.importers.lists.weights import Features

_DEBRIS = re.compile(
    r'[<>{}\[\]"@\\~$%^|=\t\ufffdˈˌɪʊː]|//|/$|\w[*_+#]\w|[a-z]{4}\. [A-Z]|\w [-–]\w\w+ '
)
_SIGNS = re.compile(r"[,;:\t(]| [-–=]|\d\. ")
_UNDIVIDED = re.compile(r"\t| {3}[^ _]|[a-z][,;][a-z]+ \w")


def entry_features(row: Row, items: list[Item], reading: Reading, page: Page) -> Features:
    words = [form for item in items[:30] for form in item.forms]
    clues = [item.clue for item in items if item.clue]
    is_run_of_words = len(items) > 1 and not reading.pairs
    cells = [row.cell(column) for column in reading.pairs] or row.cells[reading.topic + 1 :][:30]
    longest = max(word.count(" ") for word in words)
    topic = row.cell(reading.topic) if reading.name == "words" else ""
    is_spaced = reading.name == "spaces" and len(items) > 1
    cut = page.table.cut
    is_typed_pair = cut.kind == "a sign" and not cut.separator and row.is_divided
    return {
        "each further word": min(sum(word.count(" ") for word in words) / len(words), 8),
        "no phrase": not (page.sayings or all(map(wording.is_phrase, words))),
        "word again in the rest": any(x.count(" ") > 2 and _repeats_itself(x) for x in words),
        "count after the word": page.numbers and bool(re.fullmatch(r"[a-z]+ \d+", words[0])),
        "number in a phrase": longest > 1 and not page.wordy and bool(re.search(r"\d", words[0])),
        "sign in the word": any(map(_has_sign, words)) or any(map(_UNDIVIDED.search, cells)),
        "comma in the word": any(SEPARATOR.search(word) for word in words),
        "word of two scripts": any(is_latin(x) != is_latin(x.split()[-1]) for x in words),
        "word in another script": abs(is_latin(words[0]) - page.latin) > 0.6 and not row.is_divided,
        "word of no letters": share(words, NUMBER.fullmatch),
        "dash where the rest are divided": page.divided > 0.6
        and "-" in row.text.rstrip("-")
        and not row.is_divided,
        "divided at a hyphen": is_typed_pair and not pair_of(row.text),
        "word longer than its clue": bool(clues) and longest > 3 + 2 * clues[0].count(" ") > 0,
        "clue is a run": any(map(is_run, clues)) and words[0][0].isupper() and clues[0].islower(),
        "sign in the clue": any(re.search(r"\S:\S| [-–=] |\t", clue) for clue in clues),
        "sign in the topic": reading.name != "words" and not _is_topic(row.cell(reading.topic)),
        "no clue beside other cells": not clues and row.is_divided and _has_clues(reading),
        "clue is a page": any(len(clue) > 300 for clue in clues),
        "card of many lines": row.span > 12 and "cards" in cut.kind,
        "cells left over": bool(reading.pairs) and _has_stray_cells(row, reading, page),
        "run among single words": is_run_of_words and page.divided < 0.4 and len(page.rows) > 2,
        "run of clauses": is_run_of_words and not is_spaced and _are_clauses(words),
        "topic in small letters": topic[:1].islower(),
        "topic of one word": bool(topic) and len(items) == 1,
        "few words on few lines": is_spaced and len(items) < 4 and not page.are_all_runs,
        "name between spaces": is_spaced and len(items) < 6 and row.text.istitle(),
        "phrase between spaces": is_spaced and len(items) > 3 and wording.is_phrase(row.text),
        "text between spaces": is_spaced and (is_running_text(row.text) or is_said(row.text)),
        "signs between spaces": is_spaced * min(8 * len(_SIGNS.findall(row.text)) / len(items), 1),
    }


def _repeats_itself(text: str) -> bool:
    """As a word with its example sentence does."""
    first, _, rest = text.partition(" ")
    return first.islower() and rest[0].isupper() and first in rest.lower()


def _has_sign(word: str) -> bool:
    is_cut = word.count("(") != word.count(")") or word.endswith(":")
    return not word.isalpha() and (
        is_cut or bool(PAIR.search(word) or _DEBRIS.search(word.lstrip("=@")))
    )


def _has_clues(reading: Reading) -> bool:
    return max(reading.pairs.values(), default=-1) >= 0 and reading.topic < 0


def _is_topic(text: str) -> bool:
    return not pair_of(text) and text.count(" ") < 4 and "\t" not in text


def _has_stray_cells(row: Row, reading: Reading, page: Page) -> bool:
    """Filled cells in a column that hardly any other row has."""
    used = {*reading.pairs, *reading.pairs.values(), reading.topic}
    return any(row.cell(column) and column not in used for column in page.rare_columns)


def _are_clauses(pieces: list[str]) -> bool:
    """As in "The Lion, the Witch and the Wardrobe"."""
    return share(pieces, lambda x: x.count(" ") > 1 and is_running_text(x)) >= 0.5
