"""Alphabetical order, as the list's language teaches it."""

from wordsearch_engine.activities.activity import Activity, Content, gives_help
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.spelling import spelling_of
from wordsearch_engine.activities.words import (
    answer_list,
    entries_for,
    exercise_of,
    longest,
    shown_pictures,
    shown_word,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.alphabets import alphabetical_key
from wordsearch_engine.layout.blocks import Item, Items, ListKind
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.library.languages import language_of_list
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import graphemes
from wordsearch_engine.model.translation import tr


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe, fewest=2)
    language, chance = language_of_list(recipe), Chance(recipe.seed, "abc")
    words.sort(key=lambda word: alphabetical_key(_bare(word, recipe), language))
    offered = chance.shuffled(words)
    while 2 * sum(a == b for a, b in zip(offered, words, strict=True)) >= len(words):
        offered = chance.shuffled(words)
    return Exercise(tuple(map(Question, words)), tuple(offered), recipe.seed, notices)


def _bare(word: str, recipe: Recipe) -> str:
    """Without an article that the teacher has asked to skip."""
    return shown_word(word).removeprefix(spelling_of(word, recipe).article)


def _content(document: Document, wording: Wording) -> Content:
    exercise, recipe = exercise_of(document), document.recipe
    words = [item.word for item in exercise.items]
    pictures = shown_pictures(entries_for(exercise.choices, document), document)
    offered = tuple(
        Item(shown_word(word), picture=picture, answer=word)
        for word, picture in zip(exercise.choices, pictures, strict=True)
    )
    room = longest(words)
    lines = tuple(
        Item(_start(word, recipe), number, writing_room=room, answer=word)
        for number, word in enumerate(words, 1)
    )
    body = (Items("", offered, ListKind.BANK), Items("", lines, ListKind.QUESTIONS))
    return Content(wording["abc_order"], wording["abc_order_task"], body, (answer_list(words),))


def _start(word: str, recipe: Recipe) -> str:
    letters = graphemes(_bare(word, recipe))
    return f"{letters[0]}…" if gives_help(recipe) and len(letters) > 1 else ""


ACTIVITY = Activity(
    tr("Alphabetical order"), tr("Write the words in order."), _make, _content, exercise_fields
)
