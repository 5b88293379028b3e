"""Scramble: put each word's letters back in order."""

from wordsearch_engine.activities.activity import (
    WORD_BANK,
    Activity,
    Content,
    gives_help,
    has_word_bank,
)
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.muddles import muddled
from wordsearch_engine.activities.spelling import Spelling, spelling_of
from wordsearch_engine.activities.words import (
    answer_list,
    as_written,
    asked_entries,
    exercise_of,
    shown_pictures,
    word_bank,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.blocks import Body, Item, Items, ListKind
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe)
    recipe, words = as_written(recipe), Chance(recipe.seed, "scramble").shuffled(words)
    items = tuple(map(Question, words, muddled(words, recipe, f"{recipe.seed:x} ")))
    notices += tuple(
        Notice("not_scrambled", item.word)
        for item in items
        if item.prompt == spelling_of(item.word, recipe).text
    )
    return Exercise(items, seed=recipe.seed, notices=notices)


def _content(document: Document, wording: Wording) -> Content:
    recipe, questions = as_written(document.recipe), exercise_of(document).items
    words = [question.word for question in questions]
    spellings = [spelling_of(word, recipe) for word in words]
    pictures, items = shown_pictures(asked_entries(document), document), []
    for place, (question, spelling) in enumerate(zip(questions, spellings, strict=True)):
        given = max(_letters_to_tell(spelling, spellings), gives_help(recipe))
        places = _places(spelling, min(given, len(spelling.letters) - 1))
        item = Item(question.prompt, place + 1, picture=pictures[place], letters=places)
        items.append(item._replace(answer=question.word))
    body: Body = (Items("", tuple(items), ListKind.QUESTIONS),)
    if has_word_bank(recipe, recipe.level is Level.STARTER):
        body = (word_bank(words, document, wording), *body)
    return Content(wording["scramble"], wording["scramble_task"], body, (answer_list(words),))


def _letters_to_tell(spelling: Spelling, spellings: list[Spelling]) -> int:
    """How many first letters tell it from the words that have the same ones: LEMON from MELON."""
    own = spelling.letters
    rivals = [other.letters for other in spellings if other.letters != own]
    rivals = [other for other in rivals if len(other) == len(own) and sorted(other) == sorted(own)]
    return next(n for n in range(len(own) + 1) if all(other[:n] != own[:n] for other in rivals))


def _places(spelling: Spelling, given: int) -> tuple[str, ...]:
    places: list[str] = []
    for part in spelling.parts:
        places += [" ", *(letter if n < given else "" for n, letter in enumerate(part))]
        given -= len(part)
    return tuple(places[1:])


ACTIVITY = Activity(
    tr("Scramble"),
    tr("Put each word's letters back in order."),
    _make,
    _content,
    exercise_fields,
    (WORD_BANK,),
    heeds=("lower_case",),
)
