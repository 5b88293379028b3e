"""Match each word to its clue, picture or translation."""

from itertools import islice, product
from string import ascii_uppercase

from wordsearch_engine.activities.activity import (
    AUTO,
    Activity,
    Content,
    Option,
    by_level,
    gives_help,
    is_demanding,
)
from wordsearch_engine.activities.clues import Clue, distinct_clues
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.words import (
    answer_list,
    asked_entries,
    exercise_of,
    shown_word,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.blocks import Item, Pairs
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

_ANSWER = Option(
    "answer",
    tr("Answer by"),
    (by_level(), ("lines", tr("Drawing lines")), ("letters", tr("Writing letters"))),
)
_MOST_LINES = 10
_MOST_LINES_FOR_THE_YOUNG = 14


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe, fewest=2)
    chance = Chance(recipe.seed, "match")
    words = offered = chance.shuffled(words)
    while any(a == b for a, b in zip(offered, words, strict=True)):
        offered = chance.shuffled(words)
    return Exercise(tuple(map(Question, words)), tuple(offered), recipe.seed, notices)


def _by_lines(recipe: Recipe, count: int) -> bool:
    if (choice := _ANSWER.of(recipe)) != AUTO:
        return choice == "lines"
    most = _MOST_LINES_FOR_THE_YOUNG if gives_help(recipe) else _MOST_LINES
    return count <= most and not is_demanding(recipe)


def _labels(count: int) -> tuple[str, ...]:
    """A to Z, then A1 to Z1 and so on, which can spell nothing."""
    labels = product(("", *"123456789"), ascii_uppercase)
    return tuple(letter + digit for digit, letter in islice(labels, count))


def _clues(document: Document) -> list[Clue]:
    """A long list is no easier at an easy level, unless its clues give first letters."""
    entries, recipe = asked_entries(document), document.recipe
    is_helped = gives_help(recipe) and len(entries) > _MOST_LINES_FOR_THE_YOUNG
    return distinct_clues(entries, document, first_letters=is_helped)


def _content(document: Document, wording: Wording) -> Content:
    entries, offered = asked_entries(document), exercise_of(document).choices
    words = [entry.word for entry in entries]
    left = tuple(
        Item(clue.text, place + 1, picture=clue.picture, answer=words[place])
        for place, clue in enumerate(_clues(document))
    )
    right = tuple(Item(shown_word(word), answer=word) for word in offered)
    labels = () if _by_lines(document.recipe, len(words)) else _labels(len(words))
    key = answer_list(words)
    if labels:
        lettered = (
            i._replace(text=f"{labels[offered.index(i.answer)]} – {i.text}") for i in key.items
        )
        key = key._replace(items=tuple(lettered))
    return Content(
        wording["match"],
        wording["match_letters" if labels else "match_lines"],
        (Pairs(left, right, labels),),
        (key,),
        screen_task=wording["match_on_screen"],
    )


def _fields(document: Document) -> dict[str, object]:
    return exercise_fields(document, [clue.text for clue in _clues(document)])


ACTIVITY = Activity(
    tr("Match up"),
    tr("Join each word to its clue, picture or translation."),
    _make,
    _content,
    _fields,
    (_ANSWER,),
    shows_clues=lambda _document: True,
)
