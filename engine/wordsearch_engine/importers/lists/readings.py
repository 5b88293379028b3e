"""The readings of a table: which columns hold words, clues and topics, and what speaks for it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, product

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.choices import NO_COLUMN, Choices, Use
from wordsearch_engine.importers.lists.entries import MARKER, Item, item_of
from wordsearch_engine.importers.lists.shapes import (
    is_run,
    mean,
    pair_of,
    run_of,
    share,
    wordiness,
)
from wordsearch_engine.importers.lists.source import Row
from wordsearch_engine.importers.lists.table import Column, Table
from wordsearch_engine.importers.lists.weights import Features
from wordsearch_engine.importers.lists.wording import Role
from wordsearch_engine.model.translation import tr

READINGS: dict[str, Callable[[], str]] = {
    "columns": lambda: tr("A column of words and one of clues"),
    "side-by-side": lambda: tr("Several lists side by side"),
    "topic-columns": lambda: tr("A column for each topic"),
    "topic-rows": lambda: tr("A row for each topic"),
    "cells": lambda: tr("A word in every cell"),
    "pairs": lambda: tr("A word and its clue on each line"),
    "words": lambda: tr("Words on lines or between commas"),
    "stacked": lambda: tr("Each clue below its word"),
    "spaces": lambda: tr("Words divided by spaces"),
    "lines": lambda: tr("Every line, just as it is"),
}
BY_COLUMN = ("columns", "side-by-side", "pairs", "stacked")
"""The readings in which the columns of words and clues can be chosen."""
HUNCH = "only the dictionary speaks for it"
_MOST_TRIED = 6
_MOST_SEEN = 40
_DEFINITION = re.compile(r"(?i)(an?|to|it|one|when|not|having|of|the \S+ \S+) \S")


@dataclass(frozen=True, eq=False)
class Reading:
    name: str
    pairs: dict[int, int] = field(default_factory=dict)
    """The column of clues for each column of words. If empty, every cell holds a word."""
    topic: int = NO_COLUMN
    features: Features = field(default_factory=dict)

    def use_of(self, column: int) -> Use:
        if column == self.topic:
            return Use.HEADING
        if column in self.pairs or not self.pairs:
            return Use.WORD
        return Use.CLUE if column in self.pairs.values() else Use.NONE

    def items(self, row: Row, table: Table) -> list[tuple[int, Item]]:
        """Each with its column."""
        if self.name == "lines":
            return [(0, Item(" ".join(row.typed.split()), ""))]
        every = (column for column in range(len(row.cells)) if column != self.topic)
        items = []
        for column in self.pairs or every:
            if text := row.cell(column):
                clue = _clue(row, self.pairs.get(column, NO_COLUMN), table)
                if self.topic != NO_COLUMN and self.pairs and not (clue or wording.is_phrase(text)):
                    text = text if is_run(text) else ", ".join(text.split())  # A week's words.
                are_cells = self.name not in ("words", "spaces")
                listed = _items_in(text, clue) if are_cells else [item_of(text)]
                items += [(column, item) for item in listed]
        return items


def _clue(row: Row, column: int, table: Table) -> str:
    """The last column of a CSV file may run over into more, where nobody quoted its commas."""
    runs_over = table.cut.separator in (",", ";") and f"{table.cut.separator} " in row.typed
    is_last = column > 0 and column >= len(table.names) - 1
    if runs_over and is_last and not table.has_grammar:
        typed = row.typed[row.typed.find(row.cell(column)) :]
        if typed == f"{table.cut.separator} ".join(row.cells[column:]):
            return typed
    return row.cell(column)


def _items_in(text: str, clue: str) -> list[Item]:
    """A cell may hold several words, on lines of their own or between commas."""
    lines, clues = text.split("\n"), clue.split("\n")
    if len(lines) > 1 and (len(lines) == len(clues) or not clue):
        return [
            x for pair in zip(lines, clues * len(lines), strict=False) for x in _items_in(*pair)
        ]
    if not clue and is_run(text) and not pair_of(text):
        return list(map(item_of, run_of(text)))
    item = item_of(lines[0], clue)
    has_commas = (", " if clue else ",") in item.word
    words = run_of(item.word) if has_commas else []
    pattern = r"(\w{1,3} )?\S+" if clue else r"\S+( \S+){0,2}"
    goes_on = len(words) > 1 and (words[1][0].islower() or words[1].startswith("I "))
    is_saying = bool(clue) and goes_on and words[0][0].isupper()
    if len(words) > 1 and not is_saying and all(re.fullmatch(pattern, word) for word in words):
        return [item._replace(word=word) for word in words]
    return [item._replace(notes=(*item.notes, *lines[1:]))]


def readings_of(table: Table, choices: Choices, wants_sections: bool) -> Iterator[Reading]:
    kind, holds_cards = table.cut.kind, table.source.holds_cards
    if kind == "whole lines":
        yield Reading("words")
        yield Reading("lines", features={"as typed": 1})
    elif kind == "runs":
        is_even = share(table.body[1:], lambda x: len(x.cells) == len(table.body[0].cells)) > 0.7
        is_tight = share(table.body, lambda row: re.search(r"\S[,;] ", row.text)) < 0.3
        features: Features = {
            "runs in columns": is_even + is_tight,
            "not for flash cards": holds_cards,
        }
        yield Reading("words", topic=0, features=features)
    elif kind == "spaces":
        yield Reading("spaces")
        if choices.reading == "words" and all(item_of(row.text).problem for row in table.rows):
            yield Reading("words")  # Undivided, each line is too long for any grid.
    elif not table.columns:
        yield Reading("columns")
    elif not table.source.texts or any(row.is_divided for row in table.rows):
        yield from _one_list(table, choices, wants_sections)
        yield from () if "cards" in kind else _side_by_side(table, choices)
        is_asked = choices.reading in ("cells", "topic-columns", "topic-rows")
        if is_asked or (kind in ("cells", "typed commas", "gaps") and len(table.columns) > 1):
            yield from _all_words(table, choices, wants_sections)


def _one_list(table: Table, choices: Choices, wants_sections: bool) -> Iterator[Reading]:
    kind = table.cut.kind
    is_pairs = kind in ("a sign", "a weak sign", "a space") and table.width < 3
    name = "stacked" if "cards" in kind else "pairs" if is_pairs else "columns"
    name = "columns" if choices.reading == "columns" else name
    pointed = {point.text for point in choices.points}
    asked = [
        column
        for column in table.columns
        if column.index in (choices.word_column, choices.clue_column) or pointed & {*column.cells}
    ]
    ranked = sorted(
        table.columns[:_MOST_SEEN], key=lambda c: (c.role in (None, Role.OTHER), c.is_codes)
    )
    tried = list(dict.fromkeys(ranked[:_MOST_TRIED] + asked))
    topics = [c for c in table.columns[:_MOST_SEEN] if _holds_topics(c, table, wants_sections)]
    topics = list(dict.fromkeys(asked + topics[:2]))
    for word, clue, topic in product(tried, [*tried, None], [*topics, None]):
        if word is not clue and (topic is None or topic not in (word, clue)):
            features = _pair_features(table, word, clue) | {kind: 1}
            rest = [
                c for c in table.texts[:_MOST_SEEN] if c not in (word, clue, topic) and not c.name
            ]
            features["a column left over"] = any(not c.repeats for c in rest)
            features["like columns left over"] = any(_are_alike(word, c) for c in rest)
            features["gaps in a column left over"] = any("   " in c.cells[0] for c in rest)
            features["topics"] = topic is not None and _holds_topics(topic, table, wants_sections)
            features["odd topics"] = topic is not None and not features["topics"]
            before = [c for c in table.texts if c.index < word.index and c is not topic]
            is_later = any(not c.repeats and c.role is not Role.OTHER for c in before)
            is_named = word.role in (Role.WORD, Role.MAYBE_WORD)
            features["words not first"] = is_later and not is_named and not choices.points
            features["an earlier column has that name"] = word.role is Role.WORD and any(
                c.role is Role.WORD for c in before
            )
            yield Reading(name, {word.index: _index(clue)}, _index(topic), features)


def _index(column: Column | None) -> int:
    return NO_COLUMN if column is None else column.index


def _holds_topics(column: Column, table: Table, wants_sections: bool) -> bool:
    """By its name, by its runs of one value, or by being filled once in a while."""
    if column.role:
        return wording.is_division(column.name)
    is_sparse = column is table.columns[0] and 3 * len(column.cells) <= len(table.body)
    is_topics = is_sparse or column.is_grouped or (column.repeats and wants_sections)
    return is_topics and not column.is_codes and len(column.cells[0]) > 3


def _are_alike(first: Column, second: Column) -> bool:
    gaps = first.english - second.english, first.latin - second.latin
    return max(map(abs, gaps)) < 0.4 and abs(first.wordiness - second.wordiness) < 0.9


def _pair_features(table: Table, word: Column, clue: Column | None) -> Features:
    features: Features = {
        f"words named {word.role.name.lower() if word.role else 'otherwise'}": bool(word.name),
        "words are codes": word.is_codes,
        "words repeat": word.repeats,
        "words are questions": share(word.cells, lambda x: x.endswith("?")) > 0.8,
        "uneven cards": table.cut.kind == "cards" and len({x.span for x in table.body}) > 1,
        "a lone row": len(table.rows) == 1 and table.cut.kind != "a sign" and not table.names,
    }
    if clue is None:
        return features | {"no clues": any(c is not word and not c.name for c in table.texts)}
    rows = [(x.cell(word.index), x.cell(clue.index)) for x in table.body if x.cell(word.index)]
    enough = min(len(rows) / 4, 1)
    is_foreign = abs(word.latin - clue.latin) > 0.6
    fewer, more = sorted((word.english, clue.english))
    translates = min(max(more - fewer - 0.3, 0) / 0.4, 1) if more >= 0.7 else 0
    is_stacked = "cards" in table.cut.kind and not table.names
    is_hunch = table.cut.kind in ("cards", "a weak sign", "a space") and not is_foreign
    translates *= not is_hunch or (more - fewer > 0.7 and len(rows) > 2)
    numbers = {column.index for column in table.columns if column.is_numbers}
    is_numbered = {word.index - 1, clue.index - 1} <= numbers
    brief = min(3 * share(rows, lambda row: row[1].count(" ") < 2 + row[0].count(" ")), 1) ** 2
    is_far_longer = clue.wordiness > word.wordiness + 2.5
    ends = table.rows[0], table.rows[-1]
    between = [c for c in table.texts if word.index < c.index < clue.index and not c.repeats]
    return features | {
        f"clues named {clue.role.name.lower() if clue.role else 'otherwise'}": bool(clue.name),
        "clues are codes": clue.is_codes and not _counts_up(clue),
        "clues count up": _counts_up(clue),
        "clues repeat": clue.repeats,
        "clues are few": 1 - share(rows, lambda row: row[1]),
        "clues are further off": min(len(between), 2),
        "clues are longer": mean([_how_much_longer(*row) for row in rows if row[1]]),
        "cards of bare words": is_stacked * (1 - max(translates, is_foreign)) * brief,
        "later line of a card": is_stacked and bool(between),
        "clues are numbered": is_numbered or share(clue.cells, MARKER.match),
        "clues read as meanings": share(clue.cells, _DEFINITION.match)
        * (clue.index > word.index or is_far_longer),
        "meanings head the cards": is_stacked and clue.index < word.index and is_far_longer,
        "half a card at each end": is_stacked and not any(x.is_divided for x in ends),
        "grammar between commas": table.cut.kind == "typed commas" and table.has_grammar,
        "clues translate": max(enough * translates, is_foreign),
        HUNCH: is_hunch and translates > 0,
        "clues are the English of it": translates * (clue.english > word.english),
        "clues quote the words": share(
            rows, lambda r: r[0].split()[-1][:4].lower() in r[1].lower()
        ),
        "clues beside runs of words": share(word.cells, is_run),
    }


def _how_much_longer(word: str, clue: str) -> float:
    """From -1 to 1. One word more or less says nothing."""
    gap = wordiness([clue]) - wordiness([word])
    return max(-1, min(gap / 3, 1)) if abs(gap) > 1 else 0


def _counts_up(column: Column) -> bool:
    """As the figures beside number words do, and frequencies do not."""
    figures = [int(cell[:20]) for cell in column.cells if cell.isdecimal()]
    is_rising = len(figures) == len(column.cells) > 1 and figures == sorted(set(figures))
    return is_rising and column.index == 1 and column.role in (None, Role.CLUE)


def _side_by_side(table: Table, choices: Choices) -> Iterator[Reading]:
    """The lists are parted by empty columns, or else each takes two."""
    texts = table.texts
    gaps_before = {column: column.index - count for count, column in enumerate(table.columns)}
    parted = [list(group) for _, group in groupby(texts, gaps_before.__getitem__)]
    in_twos = [texts[start : start + 2] for start in range(0, len(texts), 2)]
    for groups in (parted, in_twos):
        if len(groups) < 2 or any(len(group) < 2 for group in groups):
            continue
        is_stray = 10 * len(groups[1][0].cells) < len(table.body)
        if choices.reading or not (is_stray or any(x[0].role is Role.CLUE for x in groups)):
            each = [_pair_features(table, *group[:2]) for group in groups[:_MOST_TRIED]]
            names = {name for features in each for name in features}
            features = {name: mean([x.get(name, 0) for x in each]) for name in names}
            features |= {
                "side by side": 1,
                table.cut.kind: 1,
                "parted by empty columns": groups is parted,
                "names recur": len({group[1].name for group in groups}) == 1 and any(table.names),
                "a list repeats itself": any(group[0].repeats for group in groups),
            }
            yield Reading("side-by-side", {g[0].index: g[1].index for g in groups}, -1, features)


def _all_words(table: Table, choices: Choices, wants_sections: bool) -> Iterator[Reading]:
    left_out = {point.text for point in choices.points if point.use is Use.NONE}
    texts = [column for column in table.texts if left_out.isdisjoint(column.cells)] or table.columns
    first, *rest = texts
    roles = {column.role for column in texts}
    is_block = len(texts) > 2 and len(table.rows) > 1
    features: Features = {
        "all words": 1,
        "words repeat": any(column.repeats for column in texts[1:]),
        "columns are alike": is_block and all(_are_alike(first, c) for c in rest[:24]),
        "columns are all named words": roles == {Role.WORD} and len(texts) > 1,
        "a column is named otherwise": bool(roles - {None, Role.WORD, Role.OTHER}),
        "not for flash cards": table.source.holds_cards,
    }
    pairs = {} if len(texts) == len(table.columns) else {c.index: NO_COLUMN for c in texts}
    if table.header or choices.reading == "topic-columns":
        is_numbered = share(list(filter(None, table.names)), wording.is_numbered_heading) > 0.7
        by_name = {"columns are lessons": is_numbered, "topics are wanted": wants_sections}
        yield Reading("topic-columns", pairs, features=features | by_name)
    yield Reading("cells", pairs, features=features)
    topics = table.columns[0]
    may_be_topics = topics.role or (table.width > 2 and not topics.is_numbers)
    if table.columns[1:] and ((len(table.rows) > 1 and may_be_topics) or choices.reading):
        lower = [share(c.cells, lambda x: x[0].islower()) for c in (topics, table.columns[1])]
        are_named = wording.is_division(topics.name) and table.columns[1].role in (None, Role.WORD)
        features = features | {
            "a topic in each row": 1,
            "rows are lessons": share(topics.cells, wording.is_numbered_heading) > 0.7 or are_named,
            "rows begin with capitals": lower[0] == 0 and lower[1] > 0.7,
            "topics repeat": topics.repeats,
            "other columns are unlike": not all(_are_alike(texts[-1], c) for c in texts[1:25]),
        }
        yield Reading("topic-rows", topic=topics.index, features=features)
