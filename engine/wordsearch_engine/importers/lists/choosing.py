"""Trying every reading of one part of a file, and saying how sure the winner is."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from wordsearch_engine.importers.lists import weights
from wordsearch_engine.importers.lists.choices import EVERY_COLUMN, Choices, Point
from wordsearch_engine.importers.lists.cuts import cuts_of
from wordsearch_engine.importers.lists.features import Page
from wordsearch_engine.importers.lists.labelling import Labelled, labelled
from wordsearch_engine.importers.lists.pointing import Examples, agrees, examples_in, in_force
from wordsearch_engine.importers.lists.readings import BY_COLUMN, Reading, readings_of
from wordsearch_engine.importers.lists.source import Row, Source
from wordsearch_engine.importers.lists.table import Table
from wordsearch_engine.importers.lists.weights import Label
from wordsearch_engine.importers.lists.wording import Role, column_role
from wordsearch_engine.model.limits import MAX_SIDE

CLOSE = 1.2
"""A rival within this, for each line that it reads differently, sends the list to the teacher."""
WORTH_A_MENTION = 2.5 * CLOSE
_SAMPLE = 60
_LONG = 1000
_SENTENCE = re.compile(r"(?<![^.!?])[^.!?]{20,}+[.!?]")


@dataclass(eq=False)
class Candidate:
    reading: Reading
    page: Page
    examples: Examples

    @property
    def table(self) -> Table:
        return self.page.table

    @cached_property
    def rows(self) -> list[Labelled]:
        return list(labelled(self.reading, self.page, self.examples))

    @cached_property
    def entries(self) -> list[Labelled]:
        return [each for each in self.rows if each.label is Label.ENTRY]

    @property
    def has_words(self) -> bool:
        items = (x for row in self.table.rows for _, x in self.reading.items(row, self.table))
        return any(not item.problem for item in items)

    @cached_property
    def promise(self) -> float:
        """Its score if every row were to fit."""
        lines = sum(row.span for row in self.table.rows if row.is_divided or self.table.width < 2)
        return weights.weigh(self.reading.features) * lines

    @cached_property
    def score(self) -> float:
        lines = [x.row.span for x in self.entries if x.row.is_divided or self.table.width < 2]
        fit = sum(each.fit * each.row.span for each in self.rows)
        return fit + weights.weigh(self.reading.features) * sum(lines)

    def lead_over(self, other: "Candidate") -> float:
        """For each line that gives other words or clues. Infinite if there is none."""
        ours, theirs = self._items(), other._items()
        if ours.keys() == theirs.keys():
            return float("inf")
        rows = {ours.get(item) or theirs[item] for item in ours.keys() ^ theirs.keys()}
        lines = {row.line + offset for row in rows for offset in range(row.span)}
        return (self.score - other.score) / len(lines)

    def _items(self) -> dict[tuple[str, str], Row]:
        return {x[:2]: each.row for each in self.entries for _, x in each.items if x.word}


@dataclass(frozen=True)
class Choice:
    best: Candidate
    """Over the whole part."""
    rival: str
    """The next best reading that gives other entries."""
    lead: float
    readings: tuple[str, ...]
    """All that apply, best first."""
    is_prose: bool
    tail: list[str]
    """The end of a very long list, if it is all plain words that need no reading."""


def choose(
    source: Source, part: int, choices: Choices, wants_sections: bool, like: Choice | None = None
) -> Choice | None:
    """A part that nobody pointed at is read `like` one that was, if its columns are the same."""
    points = [point for point in choices.points if point.part == part]
    sample = source.start(max([_SAMPLE, *(point.line + 10 for point in points)]))
    every = list(_candidates(sample, part, choices, wants_sections))
    allowed = [x for x in every if x.reading.name != "lines" or choices.reading or points]
    tests: list[Callable[[Candidate], bool]] = [partial(_agrees, x) for x in in_force(points)]
    tests[len(points) : len(points)] = [partial(_is_cut_alike, x) for x in points[-1:]]
    if like and not points:
        tests.append(partial(_is_same, like.best))
    tests += [partial(_fits, choices), _is_empty_template]
    for test in tests:
        allowed = list(filter(test, allowed)) or allowed
    if not allowed or (choices.word_column and not _fits(choices, allowed[0])):
        return None
    best, *others = _ranked(allowed)
    leads = ((other.reading.name, best.lead_over(other)) for other in others if other.entries)
    rival, lead = min(leads, key=lambda pair: pair[1], default=("words", float("inf")))
    names = [x.reading.name for x in (best, *others) if x is best or x.entries]
    names += [x.reading.name for x in sorted(every, key=lambda x: -x.promise) if x.has_words]
    is_prose = _is_prose(best)
    tail = source.texts[_LONG:] if best.reading.name == "words" and not choices.points else []
    if not all(word.isalpha() and len(word) <= MAX_SIDE for word in tail):
        tail = []
    if sample != source:
        source = replace(source, texts=source.texts[:_LONG]) if tail else source
        table = Table(best.table.cut, source, best.table.header is not None)
        table.is_header_sure = best.table.is_header_sure
        best = Candidate(best.reading, Page(table), examples_in(table, part, choices))
    if best.reading.name == choices.reading and not best.entries:  # The teacher knows better.
        looks = {row.look: Label.ENTRY for row in best.table.rows} | best.examples.by_look
        best = replace(best, examples=best.examples._replace(by_look=looks))
    return Choice(best, rival, lead, tuple(dict.fromkeys(names)), is_prose, tail)


def _candidates(
    source: Source, part: int, choices: Choices, wants_sections: bool
) -> Iterator[Candidate]:
    for cut in cuts_of(source, wants_cards=choices.reading == "stacked"):
        table = Table(cut, source, choices.has_header)
        tables = [table]
        first = table.first
        if first and any((x.part, x.line) == (part, first.line) for x in choices.points):
            tables.append(Table(cut, source, table.header is None))
        elif choices.reading == "topic-columns" and choices.has_header is None:
            tables = [Table(cut, source, True)]
        for table in tables if first else []:
            page, examples = Page(table), examples_in(table, part, choices)
            for reading in readings_of(table, choices, wants_sections):
                yield Candidate(reading, page, examples)


def _ranked(candidates: list[Candidate]) -> list[Candidate]:
    """Those that cannot come close to the best are not read row by row."""
    tried: list[Candidate] = []
    for each in sorted(candidates, key=lambda x: -x.promise):
        best = max((x.score for x in tried if x.entries), default=float("-inf"))
        if each.promise >= best - WORTH_A_MENTION * sum(row.span for row in each.table.rows):
            tried.append(each)
    return sorted(tried, key=lambda x: (not x.entries, -x.score, candidates.index(x)))


def _agrees(point: Point, candidate: Candidate) -> bool:
    return agrees(point, candidate.reading, candidate.table)


def _is_cut_alike(point: Point, candidate: Candidate) -> bool:
    return len(point.beside) < 2 or any(
        tuple(x.filled) == point.beside for x in candidate.table.rows
    )


def _is_empty_template(candidate: Candidate) -> bool:
    """ "Word,Clue" with nothing under it holds no words."""
    table = candidate.table
    is_named = Role.CLUE in map(column_role, table.names) and table.cut.kind == "cells"
    return is_named and table.rows == [table.header]


def _is_same(model: Candidate, candidate: Candidate) -> bool:
    ours, theirs = candidate.reading, model.reading
    is_same = (ours.name, ours.pairs, ours.topic) == (theirs.name, theirs.pairs, theirs.topic)
    return is_same and candidate.table.width == model.table.width


def _fits(choices: Choices, candidate: Candidate) -> bool:
    reading, word, clue = candidate.reading, choices.word_column, choices.clue_column
    if choices.reading not in (None, reading.name):
        return False
    if word == EVERY_COLUMN:
        return reading.name in ("cells", "topic-columns")
    if word is not None or clue is not None:
        ours = next(iter(reading.pairs.items()), None) if reading.name in BY_COLUMN else None
        return ours is not None and word in (None, ours[0]) and clue in (None, ours[1])
    return choices.split_spaces in (None, reading.name == "spaces")


def _is_prose(best: Candidate) -> bool:
    """Sentences that run on, with hardly a good entry among them."""
    text = " ".join(line.strip() for line in best.table.source.texts)[:20_000]
    sentences = [x for x in _SENTENCE.findall(text) if x.count(" ") > 3 + 2 * x.count(",")]
    if len(text) < 100 or len(sentences) < 2 or sum(map(len, sentences)) < 0.7 * len(text):
        return False
    good = [x for x in best.entries if x.fit > -2 and best.reading.name != "spaces"]
    is_glossary = len(good) > 1 and len(text) < 130 * sum(x.row.is_divided for x in good)
    return not is_glossary and sum(len(x.items) for x in good) < max(3, 0.15 * len(best.rows))
