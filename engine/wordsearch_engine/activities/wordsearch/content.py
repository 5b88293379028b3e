"""What a word search and its key say."""

from collections import defaultdict
from collections.abc import Sequence

from wordsearch_engine.activities.activity import Content
from wordsearch_engine.activities.spelling import spelling_rules
from wordsearch_engine.activities.words import shown_word
from wordsearch_engine.activities.wordsearch.bank import bank_items
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.generator.entries import speller
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.blocks import (
    Body,
    Cells,
    Item,
    Items,
    KeyEntry,
    ListKind,
    MessageAnswer,
    MessageBlanks,
    Note,
)
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.grid import Span
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.text import is_right_to_left

_REPLACED_BY_PICTURES = (WordBank.WORDS, WordBank.COPY, WordBank.CLUES)


def content(document: Document, wording: Wording) -> Content:
    puzzle, settings = document.puzzle, document.sheet
    assert puzzle
    listed, bonuses = _entries(document)
    kind, bank = bank_items(listed, document)
    answers = _answers(listed + bonuses, bank, puzzle, wording)

    cells = Cells(puzzle.grid, settings.coordinates, settings.grid_lines, document.recipe.shape)
    body: Body = (cells,)
    if heading := _bank_heading(kind, len(listed), wording):
        is_clues = settings.bank is WordBank.CLUES
        body += (Items(heading, tuple(bank), ListKind.CLUES if is_clues else ListKind.WORDS),)
    if bonuses:  # Pupils must know of them, as those letters are not left over.
        body += (Note(wording.bonus_count.format(count=len(bonuses))),)
    if message := without_emoji(puzzle.message):
        prompt = wording.message_exact if puzzle.message_is_exact else wording.message
        parts = filter(None, map(speller(document.recipe), puzzle.message.split()))
        body += (MessageBlanks(prompt, tuple(map(len, parts))),)

    marked = cells._replace(
        key_style=settings.key_style, answers=answers, message_cells=puzzle.message_cells
    )
    ending = (MessageAnswer(wording.key_message.format(message=message)),) if message else ()
    pictures_ask = settings.pictures is Pictures.ONLY and any(item.picture for item in bank)
    task = _task(kind if listed else WordBank.NONE, pictures_ask, wording)
    rules = (
        _directions(answers, document, wording),
        *spelling_rules(listed, document.recipe, wording),
    )
    return Content(
        wording.title,
        task,
        body,
        key=(marked._replace(numbered=True), *_places(answers, wording), *ending),
        small_key=(marked._replace(numbered=False), *_numbered(answers, bank), *ending),
        rules=" ".join(filter(None, rules)),
        screen_task=_on_screen(task, wording),
    )


def _entries(document: Document) -> tuple[list[Entry], list[Entry]]:
    """The listed words and the bonus words, in the order that they are printed."""
    entries, language = list(document.answers), document.language
    if document.sheet.alphabetical:
        entries.sort(key=lambda entry: alphabetical_key(entry.word, language))
    return [e for e in entries if not e.bonus], [e for e in entries if e.bonus]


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


def _on_screen(task: str, wording: Wording) -> str:
    if task == wording.name_pictures:
        return wording["find_pictures"]
    return "" if task in (wording.find_words, wording.find_hidden, wording.copy_words) else task


def _directions(answers: Sequence[KeyEntry], document: Document, wording: Wording) -> str:
    leftwards = is_right_to_left(entry.word for entry in document.recipe.entries)
    spans = [span for e in answers if not e.bonus for span in e.spans if span.length > 1]
    return wording.directions({s.direction.mirrored if leftwards else s.direction for s in spans})


def _bank_heading(bank: WordBank, count: int, wording: Wording) -> str:
    if bank is WordBank.NONE or not count:
        return ""
    if bank is WordBank.COUNT:
        return wording.count.format(count=count)
    return wording.clues if bank is WordBank.CLUES else wording.words


def _answers(
    entries: list[Entry], bank: list[Item], puzzle: Puzzle, wording: Wording
) -> tuple[KeyEntry, ...]:
    spans: dict[str, list[Span]] = defaultdict(list)
    for placement in dict.fromkeys(puzzle.placements):
        spans[placement.word].append(placement.span)
    numbers = {item.answer: f"{item.number}. " for item in bank if item.number is not None}

    def label(entry: Entry) -> str:
        mark = f" ({wording.bonus})" if entry.bonus else ""
        return f"{numbers.get(entry.word, '')}{shown_word(entry.word)}{mark}"

    return tuple(KeyEntry(e.word, tuple(spans[e.word]), label(e), e.bonus) for e in entries)


def _places(answers: Sequence[KeyEntry], wording: Wording) -> Body:
    items = tuple(Item(entry.label, places=entry.places, answer=entry.word) for entry in answers)
    return (Items(wording.key_legend, items, ListKind.ANSWERS),) if items else ()


def _numbered(answers: Sequence[KeyEntry], bank: list[Item]) -> Body:
    """A small key gives its room to the grid, but must still answer numbered clues."""
    if all(item.number is None for item in bank):
        return ()
    return (Note(",  ".join(entry.label.replace(" ", "\u00a0", 1) for entry in answers)),)
