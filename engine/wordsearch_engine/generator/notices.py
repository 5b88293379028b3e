"""What the teacher should know of a grid: guarantees that it breaks, and wishes left unmet."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch_engine.generator.algorithm import algorithm_of
from wordsearch_engine.generator.entries import language_for
from wordsearch_engine.generator.finishing import Arrangement
from wordsearch_engine.generator.rules import Rules
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.recipe import MessageFit
from wordsearch_engine.solver.audit import Fault

_BY_HAND = {Fault.RUDE: "rude_by_hand", Fault.STRAY: "copy_by_hand"}
_MOST_MARKED = 20
MISFIT_CODES = ("message_short", "message_long")


def notices_of(rules: Rules, arrangement: Arrangement, spare: int | None) -> tuple[Notice, ...]:
    """`spare` is how many more letters would make the message exact, if that is known."""
    entries = rules.chosen.entries
    released = [
        Notice("pin_moved", entries[word].word)
        for word in rules.pins
        if word not in arrangement.pinned
    ]
    return (
        *rules.chosen.notices,
        *released,
        *_unmet(rules, arrangement, spare),
        *broken_guarantees(arrangement, [entry.word for entry in entries]),
    )


def hand_notices(rules: Rules, arrangement: Arrangement) -> tuple[Notice, ...]:
    """Each rude word or second copy has a notice of its own, which records where it lies."""
    marked, others = [], []
    for offence in arrangement.offences:
        if offence.fault not in _BY_HAND:
            others.append(offence)
            continue
        span = offence.span
        notice = Notice.of(
            _BY_HAND[offence.fault],
            shown="".join(arrangement.grid.read(span)),
            row=span.row + 1,
            column=span.column + 1,
            direction=span.direction.value,
            length=span.length,
        )
        marked.append(notice)
    rest = notices_of(rules, replace(arrangement, offences=others), None)
    return (*list(dict.fromkeys(marked))[:_MOST_MARKED], *rest)


def marked_span(notice: Notice) -> Span | None:
    """Where the fault lies, if this notice tells of one that a hand edit made."""
    if notice.code not in _BY_HAND.values():
        return None
    values = dict(notice.values)
    try:
        row, column, length = (int(values[name]) for name in ("row", "column", "length"))
        return Span(row - 1, column - 1, Direction(str(values["direction"])), length)
    except (KeyError, ValueError):  # From a file that was damaged.
        return None


def _unmet(rules: Rules, arrangement: Arrangement, spare: int | None) -> Iterator[Notice]:
    recipe = rules.recipe
    if recipe.message.strip() and not rules.message:
        yield Notice("empty_message")
    if rules.message and recipe.message_fit is not MessageFit.FIRST:
        if filler := arrangement.filler_count:
            spare = spare or filler
            yield Notice.of("message_short" if spare > 0 else "message_long", count=abs(spare))
        else:
            yield from (Notice("bonus_in_exact", e.word) for e in rules.chosen.entries if e.bonus)
    if recipe.language and not algorithm_of(recipe).rude_lists.covers(language_for(recipe)):
        yield Notice.of("no_rude_list", language=recipe.language)


def broken_guarantees(arrangement: Arrangement, words: list[str]) -> tuple[Notice, ...]:
    """One notice for each word that the audit still objects to, with the reason."""
    if not arrangement.offences:
        return ()
    notices: dict[tuple[Fault, str], Notice] = {}
    placed = {position for span in arrangement.spans for position in span.positions}
    for offence in arrangement.offences:
        cells = set(offence.span.positions)
        if cells.intersection(arrangement.message_cells):
            cause = "message"
        else:
            cause = "words" if cells <= placed else "filler"
        codes = {
            Fault.RUDE: f"rude_by_{cause}",
            Fault.AMID_MESSAGE: "amid_message",
            Fault.NESTED: "nested",
        }
        word = None if offence.word is None else words[offence.word]
        shown = word or "".join(arrangement.grid.read(offence.span))
        code, span = codes.get(offence.fault, f"copy_by_{cause}"), offence.span
        notice = Notice.of(code, word, shown=shown, row=span.row + 1, column=span.column + 1)
        notices.setdefault((offence.fault, shown), notice)
    return tuple(notices.values())
