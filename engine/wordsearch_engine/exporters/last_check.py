"""Everything about a job that deserves a look before it goes out, each with its mend."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from wordsearch_engine.document.document import Made
from wordsearch_engine.document.edits import with_entries
from wordsearch_engine.document.sheet_settings import Paper, Pictures, SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_every_sheet_set
from wordsearch_engine.exporters.files import Proof
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.warnings import scrambled_warning, words_without_clues
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.pages import lay_out
from wordsearch_engine.layout.proofing import page_warnings
from wordsearch_engine.layout.typesetting import Measure
from wordsearch_engine.library.spelling import Slip, likely_slips
from wordsearch_engine.model.translation import tr

_NARROW_MARGIN_MM = 8
_LARGER_PAPER = {
    Paper.A5: Paper.A4,
    Paper.A4: Paper.A3,
    Paper.LETTER: Paper.TABLOID,
    Paper.LEGAL: Paper.TABLOID,
}
_MOST_TRIED = 8
"""Sheets on which a change of paper is tried before it is offered."""


class Mend(NamedTuple):
    label: str
    change: Callable[..., Work]
    """Takes the work, and then the teacher's answer if there is a question."""
    question: str = ""


class Concern(NamedTuple):
    text: str
    mends: tuple[Mend, ...] = ()


def concerns_of(worksheets: Sequence[Worksheet], proof: Proof, measure: Measure) -> list[Concern]:
    """The gravest first."""
    unclued = [word for sheet in worksheets for word in words_without_clues(sheet.document)]
    mends = tuple(_page_mends(worksheets, proof, measure)) if proof.about_pages else ()
    covered = {*proof.about_pages, scrambled_warning(unclued)}
    slips = _slips(worksheets)
    return [
        *map(_likely_slip, slips.values()),
        *(_missing_clue(word) for word in dict.fromkeys(unclued) if word not in slips),
        *(Concern(text, mends) for text in proof.about_pages),
        *(Concern(text) for text in proof.warnings if text not in covered),
    ]


def _slips(worksheets: Sequence[Worksheet]) -> dict[str, Slip]:
    """An opened grid spells its words as it does, whatever the dictionary says."""
    recipes = (sheet.document.recipe for sheet in worksheets if isinstance(sheet.document, Made))
    lists = dict.fromkeys((recipe.entries, recipe.language) for recipe in recipes)
    return {slip.word: slip for words in lists for slip in likely_slips(*words)}


def _likely_slip(slip: Slip) -> Concern:
    correct = partial(_with_entry_changed, old=slip.word, word=slip.correction, pin=None)
    keep = partial(_with_entry_changed, old=slip.word, spelling_kept=True)
    return Concern(slip.message, (Mend(tr("Correct it"), correct), Mend(tr("Keep it"), keep)))


def _missing_clue(word: str) -> Concern:
    question = tr("A clue for “{word}”", word=word)
    mend = Mend(tr("Write a clue…"), partial(_with_clue, old=word), question)
    return Concern(tr("“{word}” has no clue, so it is shown scrambled.", word=word), (mend,))


def _with_clue(work: Work, clue: str, old: str) -> Work:
    return _with_entry_changed(work, old, clue=clue)


def _with_entry_changed(work: Work, old: str, **changes: Any) -> Work:
    """In every list that has that word."""
    lists = []
    for words in work.lists:
        first = words.sheets[0]
        if any(entry.word == old for entry in first.recipe.entries):
            entries = [replace(e, **changes) if e.word == old else e for e in first.recipe.entries]
            words = words.with_sheet(0, with_entries(first, entries))
        lists.append(words)
    work = replace(work, lists=tuple(lists))
    return work.with_document(work.document)


def _page_mends(worksheets: Sequence[Worksheet], proof: Proof, measure: Measure) -> Iterator[Mend]:
    """The mildest change that is seen to put the pages right. A book's paper stays as chosen."""
    if worksheets[0].in_booklet:
        return
    spilled = [worksheets[number] for number in proof.printout.spilled]
    tried = (spilled or sorted(worksheets, key=_crowding, reverse=True))[:_MOST_TRIED]
    for label, changes in _changes_to_try(tried[0].document.sheet):
        sheets = [sheet_for(_with_settings(worksheet, changes)) for worksheet in tried]
        if not page_warnings(lay_out(sheets, measure), sheets):
            yield Mend(label, partial(with_every_sheet_set, **changes))
            return


def _crowding(worksheet: Worksheet) -> tuple[bool, int]:
    document = worksheet.document
    return document.sheet.large_print, document.puzzle.grid.columns if document.puzzle else 0


def _with_settings(worksheet: Worksheet, changes: dict[str, Any]) -> Worksheet:
    document = worksheet.document
    return replace(worksheet, document=replace(document, sheet=replace(document.sheet, **changes)))


def _changes_to_try(settings: SheetSettings) -> Iterator[tuple[str, dict[str, Any]]]:
    if settings.per_page > 1:
        yield tr("One sheet to a page"), {"per_page": 1}
    if settings.keys_per_page > 1:
        yield tr("One key to a page"), {"keys_per_page": 1}
    if settings.margin_mm > _NARROW_MARGIN_MM:
        yield tr("Use narrow margins"), {"margin_mm": _NARROW_MARGIN_MM}
    yield tr("Turn the page"), {"landscape": not settings.landscape}
    if settings.pictures is Pictures.BESIDE:
        yield tr("Leave out the pictures"), {"pictures": Pictures.OFF}
    if larger := _LARGER_PAPER.get(settings.paper):
        yield tr("Use {paper} paper", paper=larger.value.title()), {"paper": larger}
