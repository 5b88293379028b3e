"""A list's words, as every activity takes them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Ink, Pictures
from wordsearch_engine.generator.entries import Chosen, choose_entries
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.blocks import Item, Items, ListKind, Picture
from wordsearch_engine.layout.printable import printable, without_emoji
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.library.pictures import pictures_of, unclear_pictures
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_EXERCISE_WORDS
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry, Exercise
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr, trn


def as_written(recipe: Recipe) -> Recipe:
    """Away from a grid, a word keeps the whole of its spelling."""
    return replace(recipe, keep_accents=True, spell_out_umlauts=False, keep_apostrophes=True)


def chosen_as_written(recipe: Recipe) -> Chosen:
    return choose_entries(replace(as_written(recipe), skip_articles=False))


def words_of(recipe: Recipe, fewest: int = 1) -> tuple[list[str], tuple[Notice, ...]]:
    """The words for a sheet without a grid, once each, and why any others are left out."""
    chosen = chosen_as_written(recipe)
    words = [entry.word for entry in chosen.entries if not entry.bonus]
    if len(words) < fewest:
        message = trn(
            "This sheet needs at least {n} word; add some to the list.",
            "This sheet needs at least {n} words; add some to the list.",
            fewest,
        )
        raise InputError("word_count", message)
    if len(words) > MAX_EXERCISE_WORDS:
        message = tr(
            "A puzzle holds at most {most} words, and this list has {count}; shorten it, or use "
            "only some of its words.",
            most=MAX_EXERCISE_WORDS,
            count=len(words),
        )
        raise InputError("word_count", message)
    return words, tuple(chosen.notices)


def exercise_of(document: Document) -> Exercise:
    assert isinstance(document.result, Exercise)
    return document.result


def entries_for(words: Iterable[str], document: Document) -> list[Entry]:
    by_word = {entry.word: entry for entry in reversed(document.recipe.entries)}
    return [by_word[word] for word in words]


def asked_entries(document: Document) -> list[Entry]:
    """Those of an exercise's items, in its order."""
    return entries_for((item.word for item in exercise_of(document).items), document)


def shown_word(word: str) -> str:
    """Without any emoji that was typed with it, which is its picture."""
    return without_emoji(word) or printable(word)


def all_pictures(entries: Sequence[Entry], document: Document) -> list[Picture | None]:
    everything = document.whole_list
    pictures = zip(everything, pictures_of(everything, document.recipe.language), strict=True)
    found = {(entry.word, entry.picture): picture for entry, picture in pictures}
    return [found[entry.word, entry.picture] for entry in entries]


def shown_pictures(entries: Sequence[Entry], document: Document) -> list[Picture | None]:
    if document.sheet.pictures is Pictures.OFF:
        return [None] * len(entries)
    return all_pictures(entries, document)


def telling_pictures(entries: Sequence[Entry], document: Document) -> list[Picture | None]:
    """Those that can stand in place of their words, since no other on the sheet looks the same."""
    pictures = all_pictures(entries, document)
    unclear = unclear_pictures(pictures, colour=document.sheet.ink is Ink.COLOUR)
    return [None if is_unclear else p for p, is_unclear in zip(pictures, unclear, strict=True)]


def longest(words: Iterable[str]) -> int:
    """How long to make every line to write on, so that none gives its word away."""
    return max((len(shown_word(word)) for word in words), default=0)


def word_bank(words: Iterable[str], document: Document, wording: Wording) -> Items:
    """In alphabetical order, which says nothing of where each goes."""
    ordered = sorted(words, key=lambda word: alphabetical_key(word, document.language))
    items = tuple(Item(shown_word(word), answer=word) for word in ordered)
    return Items(wording["word_bank"], items, ListKind.BANK)


def answer_list(words: Iterable[str], beside: Iterable[str] = ()) -> Items:
    """A key: the words, numbered as their questions are."""
    notes = iter(beside)
    items = (
        Item(shown_word(word), number, places=next(notes, ""), answer=word)
        for number, word in enumerate(words, 1)
    )
    return Items("", tuple(items), ListKind.ANSWERS)
