"""Reading a word list as the teacher meant it, and saying what was skipped, assumed or doubted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.choices import (
    EVERY_COLUMN,
    NO_COLUMN,
    Choices,
    Section,
    ShownRow,
    Skipped,
)
from wordsearch_engine.importers.lists.choosing import CLOSE, WORTH_A_MENTION, Choice, choose
from wordsearch_engine.importers.lists.gathering import Gathered, column_notes, gather, shown_row
from wordsearch_engine.importers.lists.parts import Part, text_parts
from wordsearch_engine.importers.lists.readings import HUNCH, READINGS
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import quoted, tr, trn

__all__ = ["EVERY_COLUMN", "NO_COLUMN", "Choices", "Skipped", "WordList", "parse_word_list"]
GUESS = Choices()
_MOST_ROWS_SHOWN = 500


@dataclass(frozen=True)
class WordList:
    entries: tuple[Entry, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    is_ambiguous: bool = False
    """Another reading is plausible, so the teacher should be offered the review."""
    is_doubtful: bool = False
    """Another reading is close, or some rows do not fit, so the review should open."""
    sections: tuple[Section, ...] = ()
    """All lessons, sheets or topics, whichever was chosen. A plain list is one section."""
    title: str = ""
    reading: str = ""
    readings: tuple[str, ...] = ()
    """All that apply, best first."""
    rows: tuple[ShownRow, ...] = ()
    """The start of the source, and the later rows that are in doubt."""
    columns: tuple[str, ...] = ()
    """A table's column names, or else first cells. An empty column has ""."""
    prose: str = ""
    """The text, if it is running prose and no list."""
    bold: tuple[str, ...] = ()


def parse_word_list(
    text: str, *, choices: Choices = GUESS, section: int | None = None, report: Report = unreported
) -> WordList:
    """Read typed or pasted text, which may hold no words at all. A `Job` can run this as it is."""
    report(0, 0)
    words = with_section(read_parts(list(text_parts(text)), choices), section)
    return replace(words, bold=marked_bold(words.prose))


def marked_bold(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\*\*([^*\n]{1,100})\*\*", text))


def read_parts(parts: Sequence[Part], choices: Choices, wants_sections: bool = False) -> WordList:
    """Read each part of a file in the way that suits it, and put the results together."""
    chosen = _chosen(parts, choices, wants_sections)
    read = {number: gather(choice.best, choice.tail) for number, choice in chosen.items()}
    skipped = [
        item
        for number, part in enumerate(parts)
        for item in ([part] if isinstance(part, Skipped) else read.get(number, Gathered()).skipped)
    ]
    if not chosen:
        return WordList(skipped=tuple(skipped))
    main = max(chosen.values(), key=lambda choice: len(choice.best.entries))
    doubts = [doubt for choice in chosen.values() for doubt in _doubts(choice, choices)]
    if len({any(x.clue for _, x in each.entries) for each in read.values() if each.entries}) > 1:
        doubts.append(tr("Only some parts of this file have clues; check the words."))
    guesses = [note for choice in chosen.values() for note in column_notes(choice.best)]
    warnings = doubts + guesses + [warning for each in read.values() for warning in each.warnings]
    entries, sections = _sections([(chosen[n].best.table.source.name, x) for n, x in read.items()])
    texts = (line for choice in chosen.values() for line in choice.best.table.source.texts)
    return WordList(
        entries=entries,
        skipped=tuple(skipped),
        warnings=tuple(dict.fromkeys(warnings)),
        is_ambiguous=bool(doubts or guesses) or (main.lead < WORTH_A_MENTION and len(entries) < 2),
        is_doubtful=bool(doubts),
        sections=sections,
        reading=main.readings[0],
        readings=main.readings,
        rows=_shown(chosen),
        columns=_columns(main),
        prose="\n".join(texts).strip() if main.is_prose else "",
    )


def _chosen(parts: Sequence[Part], choices: Choices, wants_sections: bool) -> dict[int, Choice]:
    """The part that was last pointed at goes first, as a model for the others."""
    pointed = choices.points[-1].part if choices.points else -1
    chosen: dict[int, Choice] = {}
    for number, part in sorted(enumerate(parts), key=lambda pair: pair[0] != pointed):
        like = chosen.get(pointed)
        if isinstance(part, Source) and (x := choose(part, number, choices, wants_sections, like)):
            chosen[number] = x
    return dict(sorted(chosen.items()))


def _doubts(choice: Choice, choices: Choices) -> list[str]:
    doubts = []
    is_close = choice.lead < CLOSE or choice.best.reading.features.get(HUNCH)
    if is_close and choices == GUESS:
        ours, theirs = READINGS[choice.best.reading.name](), READINGS[choice.rival]()
        doubts.append(
            tr("This was read as “{reading}”, but may be “{other}”.", reading=ours, other=theirs)
            if ours != theirs
            else tr("This list could be divided in more than one way; check the words.")
        )
    if rows := [each.row for each in choice.best.rows if each.is_doubtful]:
        texts = ", ".join(quoted(wording.shortened(row.text, 40)) for row in rows[:3])
        more = " …" if len(rows) > 3 else ""
        doubts.append(tr("Unlike the rest, and so perhaps misread: {words}", words=texts + more))
    return doubts


def _shown(chosen: dict[int, Choice]) -> tuple[ShownRow, ...]:
    rows = [(number, x.best, each) for number, x in chosen.items() for each in x.best.rows]
    late = [row for row in rows[_MOST_ROWS_SHOWN:] if row[2].is_doubtful]
    shown = rows[:_MOST_ROWS_SHOWN] + late[:_MOST_ROWS_SHOWN]
    return tuple(shown_row(each, best, number) for number, best, each in shown)


def _columns(choice: Choice) -> tuple[str, ...]:
    table = choice.best.table
    if table.cut.kind not in ("cells", "gaps", "typed commas"):
        return ()
    labels = {column.index: column.name or column.cells[0] for column in table.columns}
    return tuple(labels.get(index, "") for index in range(table.width))


def _sections(read: list[tuple[str, Gathered]]) -> tuple[tuple[Entry, ...], tuple[Section, ...]]:
    """All entries in order, and the same by section. A sheet's name outranks a title on it."""
    entries: list[Entry] = []
    by_title: dict[str, list[Entry]] = {}
    for name, gathered in read:
        found = gathered.entries
        titles = {x: "" if wording.is_list_name(x) else x for x in {title for title, _ in found}}
        if name and len(titles) == 1:
            titles = {x: name if len(read) > 1 else title or name for x, title in titles.items()}
        elif name and len(read) > 1:
            titles = {x: f"{name} – {title}" if title else name for x, title in titles.items()}
        listed = _with_pictures([entry for _, entry in found])
        entries += listed
        for (heading, _), entry in zip(found, listed, strict=True):
            by_title.setdefault(titles[heading], []).append(entry)
    return tuple(entries), tuple(Section(x, tuple(listed)) for x, listed in by_title.items())


def _with_pictures(entries: list[Entry]) -> list[Entry]:
    if all(entry.word.isascii() and entry.clue.isascii() for entry in entries):
        return entries
    from wordsearch_engine.library.pictures import with_typed_picture

    return list(map(with_typed_picture, entries))


def with_section(words: WordList, section: int | None) -> WordList:
    """Only that section, if one is chosen. A chosen or lone section's name is the title."""
    count = len(words.sections)
    if section is None and count > 1:
        note = trn(
            "The list has {n} section, which was read.",
            "The list has {n} sections, and all of them were read.",
            count,
        )
        return replace(words, warnings=(*words.warnings, note), is_ambiguous=True)
    if section is not None and not 0 <= section < count:
        message = tr(
            "The list has no section {number}; choose one from 1 to {count}.",
            number=section + 1,
            count=max(count, 1),
        )
        raise InputError("no_such_section", message)
    chosen = words.sections[section or 0] if count else Section("", ())
    return replace(words, entries=chosen.entries, title=chosen.title)
