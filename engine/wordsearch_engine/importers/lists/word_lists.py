"""Reading a word list as the teacher meant it, and saying what was skipped or assumed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from wordsearch_engine.importers.files.blocks import BULLET, HEADING, Block
from wordsearch_engine.importers.files.decoding import shorten_rules, tidy
from wordsearch_engine.importers.files.json_text import parse_json
from wordsearch_engine.importers.files.limits import check_length
from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.choosing import Choice, choose
from wordsearch_engine.importers.lists.json_lists import json_sources
from wordsearch_engine.importers.lists.proposal import (
    EVERY_COLUMN,
    NO_COLUMN,
    Choices,
    Rows,
    Section,
    Skipped,
)
from wordsearch_engine.importers.lists.shapes import pair_of, share
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn

__all__ = ["EVERY_COLUMN", "NO_COLUMN", "Choices", "Skipped", "WordList", "parse_word_list"]
GUESS = Choices()
Part = Source | Skipped
_GRID = re.compile(r"(?:^ *+(?:[\w.][ ,;\t]){3,}+[\w.]?[ ,;\t]*+$\n?){3,}+", re.MULTILINE)
# A list copied from source code.
_ASSIGNMENT = re.compile(r"""(?:[\w :\[\]]{1,60}=)?\s*\[\s*(["'][^\[\]{}]*)\];?\s*""", re.DOTALL)
_FRONT_MATTER = re.compile(r"---\n([a-z][\w ]*:.*\n(?:.+\n){0,30}?)\n?---\n")
_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|hoja|feuil(le)?|foglio|blad|planilha|лист) ?\d*", re.I)
_MOST_ROWS_SHOWN = 500


@dataclass(frozen=True)
class WordList:
    entries: tuple[Entry, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    is_ambiguous: bool = False
    """Another reading is plausible, so the teacher should be offered the review."""
    is_doubtful: bool = False
    """This reading is poor, or leaves much unused, so the teacher should be shown the review."""
    sections: tuple[Section, ...] = ()
    """All lessons, sheets or topics, whichever was chosen. A plain list is one section."""
    title: str = ""
    choices: Choices = field(default_factory=Choices)
    """What was chosen or guessed; None where the question did not arise."""
    readings: tuple[str, ...] = ()
    """The readings that give any words, best first."""
    rows: Rows = field(default_factory=list)
    """The start of the source, as the reading divides it."""
    columns: tuple[str, ...] = ()
    """A table's column names, or else first cells. An empty column has ""."""
    prose: str = ""
    """The text, if it is running prose and no list."""
    bold: tuple[str, ...] = ()


def parse_word_list(text: str, *, choices: Choices = GUESS, section: int | None = None) -> WordList:
    """Read typed or pasted text, which may hold no words at all."""
    words = with_section(read_parts(text_parts(text), choices), section)
    return replace(words, bold=marked_bold(words.prose))


def marked_bold(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\*\*([^*\n]{1,100})\*\*", text))


def text_parts(text: str, expects_header: bool = False) -> Iterator[Part]:
    check_length(text)
    text = tidy(text)
    if (value := parse_json(re.sub(r"\A[\w ]{1,60}=", "", text))) is not None:
        yield from json_sources(value)
        return
    if assigned := _ASSIGNMENT.fullmatch(text):
        text = " ".join(assigned[1].split())
    if settings := _FRONT_MATTER.match(text):
        yield Skipped(" ".join(settings[1].split()), tr("a comment"))
        text = text[settings.end() :]
    text = shorten_rules(text)
    grids = _GRID.findall(text) if any(sign in text for sign in " ,;\t") else []
    for grid in grids:
        yield Skipped(grid.partition("\n")[0].strip() + " …", tr("a grid of letters"))
    yield Source.of_text(_GRID.sub("\n", text) if grids else text, expects_header=expects_header)


def block_parts(blocks: list[Block]) -> Iterator[Part]:
    """Paragraphs around a table are about it, and the last of them is its name."""
    has_table = any(b.is_table and len(b.rows) > 1 and not _is_grid(b) for b in blocks)
    name = ""
    for block in blocks:
        if _is_grid(block):
            yield Skipped(" ".join(block.rows[0]) + " …", tr("a grid of letters"))
        elif block.is_table:
            name = name if _UNNAMED_SHEET.fullmatch(block.name) else block.name or name
            yield Source.of_cells([list(map(shorten_rules, row)) for row in block.rows], name)
            name = ""
        elif has_table and not _hold_words(lines := _filled_lines(block)):
            yield from (Skipped(x.removeprefix(HEADING), tr("outside the table")) for x in lines)
            name = _last_name(lines)
        else:
            lines = _with_bold_terms([row[0] for row in block.rows], block.bold)
            yield from text_parts("\n".join(lines))


def _filled_lines(block: Block) -> list[str]:
    return [row[0] for row in block.rows if row[0].strip()]


def _last_name(lines: list[str]) -> str:
    names = [x for x in lines if x.startswith(HEADING) or re.fullmatch(r"[^._]{1,50}", x)]
    return names[-1].strip("#: ") if names else ""


def _with_bold_terms(lines: list[str], bold: list[str]) -> list[str]:
    """A glossary may have nothing but bold type to divide its terms from their meanings."""
    phrases, marked = set(bold), []
    for line in lines:
        words = line.removeprefix(BULLET).split(" ", 5)
        count = next((n for n in range(len(words) - 1, 0, -1) if " ".join(words[:n]) in phrases), 0)
        is_term = count and words[count][:1].isalpha()
        marked.append(
            f"**{' '.join(words[:count])}** {' '.join(words[count:])}" if is_term else line
        )
    return marked if 2 * sum(x.startswith("**") for x in marked) > sum(map(bool, lines)) else lines


def _hold_words(lines: list[str]) -> bool:
    if any(x.startswith("•") or (x.count(",") > 2 and not x.endswith(".")) for x in lines):
        return True
    return len(lines) > 3 and share(lines, lambda x: x.count(" ") < 2 or pair_of(x)) > 0.6


def _is_grid(block: Block) -> bool:
    is_sizeable = sum(sum(map(str.isalpha, row)) > 3 for row in block.rows) > 2
    return is_sizeable and all(len(x) < 2 or x.isdecimal() for row in block.rows for x in row)


def read_parts(parts: Iterable[Part], choices: Choices, wants_sections: bool = False) -> WordList:
    """Read each part of a file in the way that suits it, and put the results together."""
    skipped: list[Skipped] = []
    chosen: list[Choice] = []
    for part in parts:
        if isinstance(part, Skipped):
            skipped.append(part)
        elif choice := choose(replace(part, choices=choices, wants_sections=wants_sections)):
            chosen.append(choice)
            skipped += choice.proposal.skipped
    if not chosen:
        return WordList(skipped=tuple(skipped))
    main = max(chosen, key=lambda choice: len(choice.proposal.entries))
    entries, sections = _gathered(chosen)
    guesses = [guess for choice in chosen for guess in choice.proposal.guesses]
    warnings = guesses + [warning for choice in chosen for warning in choice.proposal.warnings]
    rows = [row for choice in chosen for row in choice.proposal.rows[:_MOST_ROWS_SHOWN]]
    return WordList(
        entries=entries,
        skipped=tuple(skipped),
        warnings=tuple(dict.fromkeys(warnings)),
        is_ambiguous=bool(guesses),
        is_doubtful=main.is_doubtful,
        sections=sections,
        choices=replace(main.proposal.used, reading=main.readings[0]),
        readings=main.readings,
        rows=rows[:_MOST_ROWS_SHOWN],
        columns=main.columns,
        prose="\n".join(choice.prose for choice in chosen).strip() if main.prose else "",
    )


def _gathered(chosen: list[Choice]) -> tuple[tuple[Entry, ...], tuple[Section, ...]]:
    """All entries in order, and the same by section. A sheet's name outranks a title on it."""
    entries: list[Entry] = []
    by_title: dict[str, list[Entry]] = {}
    for choice in chosen:
        proposal, name = choice.proposal, choice.name
        titles = {x: "" if wording.is_list_name(x) else x for x in set(proposal.sections)}
        if name and len(titles) == 1:
            titles = {x: name if len(chosen) > 1 else title or name for x, title in titles.items()}
        elif name and len(chosen) > 1:
            titles = {x: f"{name} – {title}" if title else name for x, title in titles.items()}
        listed = _with_pictures(proposal.entries)
        entries += listed
        done = 0
        for heading, run in groupby(proposal.sections):
            start, done = done, done + len(list(run))
            by_title.setdefault(titles[heading], []).extend(listed[start:done])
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
