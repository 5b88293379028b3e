"""The word list's own changes to a document. Each gives a new one."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from wordsearch_engine.document import edits
from wordsearch_engine.document.document import Document, Made
from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_engine.library.pictures import Picture, pictures_of, with_typed_picture
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.words.model import CLUE, SENTENCE, WORD
from wordsearch_gui.session.starting_points import holds_sample, without_words

_MUCH_THE_SAME = 0.7


def is_spell_checked(document: Document) -> bool:
    """An opened grid spells its words as it does, whatever the dictionary says."""
    return isinstance(document, Made) and not holds_sample(document)


def with_words_added(
    document: Document,
    entries: Sequence[Entry],
    kept: Sequence[Entry] | None = None,
    title: str = "",
) -> Document:
    """After `kept`, which is by default the whole list. The sample always makes way.

    The `title` is for a list that starts afresh, and never replaces the teacher's own.
    """
    if holds_sample(document):
        document = without_words(document)
    added = [with_typed_picture(entry) for entry in entries]
    if any(entry.picture for entry in added):
        document = with_pictures_shown(document)
    kept = document.recipe.entries if kept is None else kept
    if not kept:
        document = edits.with_title(document, document.sheet.title or title)
    return edits.with_entries(document, [*kept, *added])


def edit_label(column: int) -> str:
    labels = {WORD: tr("Change Word"), CLUE: tr("Change Clue"), SENTENCE: tr("Change Sentence")}
    return labels[column]


def with_cell_text(document: Document, row: int, column: int, text: str) -> Document:
    """Emptying a word removes its entry."""
    text, entry = " ".join(text.split()), document.recipe.entries[row]
    if column == WORD and not text:
        return edits.without_entries(document, {row})
    if column == CLUE:
        entry = replace(entry, clue=text)
    elif column == SENTENCE:
        entry = replace(entry, sentence=text)
    elif text != entry.word:
        entry = _respelled(entry, text)
    typed = with_typed_picture(entry)
    if typed.picture != entry.picture:
        document = with_pictures_shown(document)
    return edits.with_changed_entries(document, [row], lambda _: typed)


def _respelled(entry: Entry, word: str) -> Entry:
    """A chosen picture stays through a correction, but would be wrong beside another word."""
    old, new = entry.word.casefold(), word.casefold()
    is_same = old in new or new in old or SequenceMatcher(None, old, new).ratio() >= _MUCH_THE_SAME
    picture = entry.picture if is_same else None
    return replace(entry, word=word, pin=None, spelling_kept=False, picture=picture)


def with_picture(document: Document, row: int, picture: Picture) -> Document:
    document = with_pictures_shown(document) if picture else document
    return edits.with_changed_entries(document, [row], lambda e: replace(e, picture=picture))


def with_pictures_shown(document: Document) -> Document:
    if document.sheet.pictures is not Pictures.OFF:
        return document
    return replace(document, sheet=replace(document.sheet, pictures=Pictures.BESIDE))


def with_words_and_clues_swapped(document: Document) -> Document:
    """For a list of translations. Each word keeps its picture, and the language is found afresh."""
    recipe = document.recipe
    entries = []
    for entry, picture in zip(
        recipe.entries, pictures_of(recipe.entries, recipe.language), strict=True
    ):
        if entry.clue:
            entry = replace(entry, word=entry.clue, clue=entry.word, pin=None, spelling_kept=False)
            entry = replace(entry, picture=picture or entry.picture, sentence="")
        entries.append(entry)
    return edits.with_recipe(document, replace(recipe, entries=tuple(entries), language=""))
