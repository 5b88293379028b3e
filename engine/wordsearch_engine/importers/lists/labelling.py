"""Giving each row its likeliest label, under one reading."""

from collections.abc import Iterator
from typing import NamedTuple

from wordsearch_engine.importers.lists import weights
from wordsearch_engine.importers.lists.choices import Use
from wordsearch_engine.importers.lists.entries import Item
from wordsearch_engine.importers.lists.entry_features import entry_features
from wordsearch_engine.importers.lists.features import Page, is_titled
from wordsearch_engine.importers.lists.pointing import Examples
from wordsearch_engine.importers.lists.readings import Reading
from wordsearch_engine.importers.lists.source import Row
from wordsearch_engine.importers.lists.weights import Features, Label

_CLOSE = 0.7
_CLOSE_TO_SKIP = 1.5
"""A lost word is worse than a stray one, so it takes more to be sure of leaving a row out."""
_MISFIT = -3.0
_COST_OF_SKIPPING = -1.0
_WEIGHED = 1000
"""After so many rows, one that looks like an earlier entry is another."""


class Labelled(NamedTuple):
    row: Row
    label: Label
    items: list[tuple[int, Item]]
    fit: float = 0
    """0 at best."""
    is_doubtful: bool = False


def labelled(reading: Reading, page: Page, examples: Examples) -> Iterator[Labelled]:
    table = page.table
    entry_looks: set[str] = set()
    above: Labelled | None = None
    for index, row in enumerate(table.rows):
        items = reading.items(row, table)
        usable = [item for _, item in items if not item.problem]
        given = examples.label_of(row)
        if row is table.header:
            above = Labelled(row, Label.HEADING, [], 0, not table.is_header_sure)
        elif given is not None and (usable or given is not Label.ENTRY):
            above = Labelled(row, given, items, _COST_OF_SKIPPING * bool(given))
        elif usable and (reading.name == "lines" or (index > _WEIGHED and row.look in entry_looks)):
            above = Labelled(row, Label.ENTRY, items)
        else:
            features = page.features(index) | _context(row, usable, reading, above)
            scores = [weights.weigh(features, label) for label in Label]
            if usable:
                scores[Label.ENTRY] += weights.weigh(entry_features(row, usable, reading, page))
            above = _best(row, items, scores, may_go_on=bool(features["under a clue"]))
            if row is table.first and not table.is_header_sure:
                above = above._replace(is_doubtful=True)
            if index >= _WEIGHED and above.label is Label.ENTRY and not above.is_doubtful:
                entry_looks.add(row.look)
        yield above


def _context(row: Row, usable: list[Item], reading: Reading, above: Labelled | None) -> Features:
    uses = {reading.use_of(column) for column, cell in enumerate(row.cells) if cell}
    has_clue = above is not None and any(item.clue for _, item in above.items[-1:])
    fills_columns = reading.name == "columns" and uses >= {Use.WORD, Use.CLUE}
    label = above.label if above else None
    return {
        "no word": not usable,
        "words with a topic": uses >= {Use.HEADING, Use.WORD} and len(usable) > 1,
        "rest of a remark": label is Label.ASIDE and _is_cut(above, row) and not fills_columns,
        "only a clue": uses == {Use.CLUE},
        "under a heading": above is not None and label is Label.HEADING and is_titled(above.row),
        "bullet under a note": above is not None and label is Label.ASIDE and _is_twin(above, row),
        "under a clue": row.span == 1
        and (label is Label.MORE or (label is Label.ENTRY and has_clue)),
    }


def _is_twin(above: Labelled, row: Row) -> bool:
    return row.is_marked and (row.lead, row.indent) == (above.row.lead, above.row.indent)


def _is_cut(above: Labelled | None, row: Row) -> bool:
    text = above.row.typed if above and not row.after_gap and not row.lead else ""
    return len(text) > 55 and text[-1] not in ".!?:" and " " in row.text


def _best(
    row: Row, items: list[tuple[int, Item]], scores: list[float], may_go_on: bool
) -> Labelled:
    """Between a heading and an aside nothing is at stake, so that is no cause for doubt."""
    skip = max(Label.HEADING, Label.ASIDE, key=scores.__getitem__)
    labels = [Label.ENTRY, skip, Label.MORE] if may_go_on else [Label.ENTRY, skip]
    best, second, *_ = sorted(labels, key=lambda label: -scores[label])
    fit = min(scores[best], _COST_OF_SKIPPING * min(row.span, 3) if best is skip else 0)
    has_letters = any(map(str.isalnum, row.text))
    close = _CLOSE if best is Label.ENTRY else _CLOSE_TO_SKIP
    is_doubtful = has_letters and (fit <= _MISFIT or scores[best] - scores[second] < close)
    return Labelled(row, best, items, fit, is_doubtful)
