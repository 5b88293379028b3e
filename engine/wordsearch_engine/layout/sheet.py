"""What one worksheet and its key say, whatever format they are written in."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures, SheetSettings, WordBank
from wordsearch_engine.document.worksheets import Worksheet
from wordsearch_engine.generator.entries import speller
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.bank import (
    BankItem,
    bank_items,
    shown_pictures,
    shown_word,
    without_emoji,
)
from wordsearch_engine.layout.bank import printable as printable
from wordsearch_engine.layout.bank import underscores as underscores
from wordsearch_engine.layout.hints import spelling_of
from wordsearch_engine.layout.wording import Wording, wording_for
from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.shape import Shape
from wordsearch_engine.model.text import base_language, is_right_to_left, lower

ARROWS = dict(zip(Direction, "→↓↘↗←↑↖↙", strict=True))
NAME_SHARE = 2.2
_REPLACED_BY_PICTURES = (WordBank.WORDS, WordBank.COPY, WordBank.CLUES)


class Field(NamedTuple):
    """A line to write on, such as the name. A roster fills in `value`."""

    label: str
    value: str = ""
    share: float = 1
    """Its line's length, against those of its fellows."""


class KeyEntry(NamedTuple):
    word: str
    spans: tuple[Span, ...]
    label: str
    """The word with its number, or marked as a bonus."""
    bonus: bool = False

    @property
    def places(self) -> str:
        """Such as "3, 5 ↘": row and column from 1, and the direction."""
        return "; ".join(f"{s.row + 1}, {s.column + 1} {ARROWS[s.direction]}" for s in self.spans)


@dataclass(frozen=True)
class Sheet:
    title: str
    fields: tuple[Field, ...]
    task: str
    """The teacher's own instruction, or else one that suits the word bank."""
    directions: str
    """How the words lie and are spelled in the grid. Empty with the teacher's own instruction."""
    grid: Grid
    shape: Shape | None
    bank_heading: str
    """Stands alone when the bank is only a count; empty when there is no bank."""
    bank: tuple[BankItem, ...]
    bonus_note: str
    """Tells pupils how many unlisted words there are, as those letters are not left over."""
    message: str
    message_blanks: tuple[int, ...]
    """Letters in each word of the hidden message, to print under `message_prompt`."""
    message_prompt: str
    message_cells: tuple[Position, ...]
    key_heading: str
    """The words for "Answer key", with the pupil's name and the level where there are any."""
    key: tuple[KeyEntry, ...]
    code: str
    """The version code, the same on the sheet and its key."""
    footer: str
    language: str
    """Of the words."""
    wording_language: str
    right_to_left: bool
    """Everything is mirrored but the grid, whose cells are already as seen on paper."""
    wording: Wording
    settings: SheetSettings
    in_booklet: bool = False
    has_key: bool = True
    """False where an earlier sheet's key serves for this one too."""
    listed: tuple[Entry, ...] = ()
    chosen_language: str = ""
    """Empty when `language` is only a guess."""

    @property
    def instruction(self) -> str:
        return f"{self.task} {self.directions}".strip()


def sheet_for(source: Worksheet | Document) -> Sheet:
    """The content of a worksheet, or of a document that has its grid."""
    worksheet = source if isinstance(source, Worksheet) else Worksheet(source)
    document, puzzle = worksheet.document, worksheet.puzzle
    settings, language = document.sheet, document.language
    words = [entry.word for entry in document.recipe.entries] or puzzle.grid.text_rows()
    words_run_leftwards = is_right_to_left(words)
    wording_language = base_language(settings.language) or language
    wording = wording_for(wording_language)

    listed, bonuses = _entries(document)
    pictures = shown_pictures(listed, document)
    kind = _bank_kind(settings.bank, listed, any(pictures))
    bank = bank_items(listed, pictures, kind, document)
    key = _key(listed + bonuses, bank, worksheet, wording)

    task, directions = without_emoji(settings.instructions), ""
    if not task:
        pictures_ask = settings.pictures is Pictures.ONLY and any(pictures)
        task = _task(kind if listed else WordBank.NONE, pictures_ask, wording)
        ways = _directions(key, wording, words_run_leftwards)
        directions = " ".join(filter(None, (ways, *_rules(listed, document, wording))))
    message_words = map(speller(document.recipe), puzzle.message.split())
    return Sheet(
        title=_title(worksheet, wording),
        fields=_fields(settings, wording, without_emoji(worksheet.pupil)),
        task=task,
        directions=directions,
        grid=puzzle.grid,
        shape=document.recipe.shape,
        bank_heading=_bank_heading(kind, len(listed), wording),
        bank=bank,
        bonus_note=wording.bonus_count.format(count=len(bonuses)) if bonuses else "",
        message=without_emoji(puzzle.message),
        message_blanks=tuple(map(len, filter(None, message_words))),
        message_prompt=wording.message_exact if puzzle.message_is_exact else wording.message,
        message_cells=puzzle.message_cells,
        key_heading=_key_heading(worksheet, wording),
        key=key,
        code=f"{worksheet.code} {'•' * worksheet.dots}".strip() if worksheet.shows_code else "",
        footer=without_emoji(settings.footer),
        language=language,
        wording_language=wording_language,
        right_to_left=is_right_to_left([wording.title])
        if settings.language
        else words_run_leftwards,
        wording=wording,
        settings=settings,
        in_booklet=worksheet.in_booklet,
        has_key=worksheet.has_key,
        listed=tuple(listed),
        chosen_language=document.recipe.language,
    )


def _entries(document: Document) -> tuple[list[Entry], list[Entry]]:
    """The listed words and the bonus words, in the order that they are printed."""
    entries, language = list(document.answers), document.language
    if document.sheet.alphabetical:
        entries.sort(key=lambda entry: alphabetical_key(entry.word, language))
    return [e for e in entries if not e.bonus], [e for e in entries if e.bonus]


def _bank_kind(wanted: WordBank, listed: list[Entry], has_pictures: bool) -> WordBank:
    if wanted is not WordBank.CLUES or has_pictures:
        return wanted
    return wanted if any(without_emoji(entry.clue) for entry in listed) else WordBank.SCRAMBLED


def _title(worksheet: Worksheet, wording: Wording) -> str:
    title = without_emoji(worksheet.document.sheet.title) or wording.title
    return f"{worksheet.number}. {title}" if worksheet.in_booklet else title


def _key_heading(worksheet: Worksheet, wording: Wording) -> str:
    level = "" if worksheet.level is None else getattr(wording, worksheet.level.value)
    return " · ".join(filter(None, (wording.key, without_emoji(worksheet.key_pupil), level)))


def _fields(settings: SheetSettings, wording: Wording, pupil: str) -> tuple[Field, ...]:
    wanted = (
        (settings.name_line or bool(pupil), Field(wording.name, pupil, NAME_SHARE)),
        (settings.class_line, Field(wording.group)),
        (settings.date_line, Field(wording.date)),
    )
    return tuple(field for shown, field in wanted if shown)


def _task(bank: WordBank, pictures_ask: bool, wording: Wording) -> str:
    if pictures_ask and bank in _REPLACED_BY_PICTURES:
        return wording.name_pictures
    tasks = {
        WordBank.WORDS: wording.find_words,
        WordBank.COPY: wording.copy_words,
        WordBank.CLUES: wording.solve_clues,
        WordBank.SCRAMBLED: wording.unscramble,
        WordBank.FIRST_LETTERS: wording.complete,
    }
    return tasks.get(bank, wording.find_hidden)


def _directions(key: tuple[KeyEntry, ...], wording: Wording, right_to_left: bool) -> str:
    spans = [span for entry in key if not entry.bonus for span in entry.spans if span.length > 1]
    used = {span.direction.mirrored if right_to_left else span.direction for span in spans}
    return wording.directions(used)


def _rules(entries: list[Entry], document: Document, wording: Wording) -> list[str]:
    """How the grid's spelling differs from the list's, where it does."""
    recipe, rules = document.recipe, []
    if recipe.skip_articles and any(spelling_of(shown_word(e), recipe).article for e in entries):
        rules.append(wording.no_articles)
    letters = "".join(lower(printable(entry.word)) for entry in entries)
    if recipe.spell_out_umlauts and not set("äöü").isdisjoint(letters):
        rules.append(wording.umlauts)
    return rules


def _bank_heading(bank: WordBank, count: int, wording: Wording) -> str:
    if bank is WordBank.NONE or not count:
        return ""
    if bank is WordBank.COUNT:
        return wording.count.format(count=count)
    return wording.clues if bank is WordBank.CLUES else wording.words


def _key(
    entries: list[Entry], bank: tuple[BankItem, ...], worksheet: Worksheet, wording: Wording
) -> tuple[KeyEntry, ...]:
    spans: dict[str, list[Span]] = defaultdict(list)
    for placement in dict.fromkeys(worksheet.puzzle.placements):
        spans[placement.word].append(placement.span)
    numbers = {item.word: f"{item.number}. " for item in bank if item.number is not None}

    def label(entry: Entry) -> str:
        mark = f" ({wording.bonus})" if entry.bonus else ""
        return f"{numbers.get(entry.word, '')}{shown_word(entry)}{mark}"

    return tuple(KeyEntry(e.word, tuple(spans[e.word]), label(e), e.bonus) for e in entries)
