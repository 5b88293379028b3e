"""Spelling practice (look, say, cover, write, check), and the test that follows it."""

from wordsearch_engine.activities.activity import Activity, Content, Option, gives_help
from wordsearch_engine.activities.clues import sentences_to_read
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.levels import (
    share_of_game,
    whole_game,
    words_at_level,
    words_by_rule,
)
from wordsearch_engine.activities.words import (
    answer_list,
    asked_entries,
    longest,
    shown_pictures,
    shown_word,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.order import LevelRule, rule_for
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.blocks import Handwriting, Item, Items, ListKind
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.giveaways import GAP, blank_answers
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.translation import tr

_KIND = Option(
    "kind",
    tr("Kind"),
    (("copy", tr("Look, say, cover, write, check")), ("test", tr("Spelling test"))),
)
_TALL_LETTER_MM = {
    Level.STARTER: 11,
    Level.EASY: 9,
    Level.MEDIUM: 7,
    Level.HARD: 6,
    Level.EXPERT: 6,
}


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe)
    if _KIND.of(recipe) == "test":
        items = map(Question, _in_test_order(words, whole_game(recipe)))
    else:
        items = map(Question, words, map(shown_word, words))
    return Exercise(tuple(items), seed=recipe.seed, notices=notices)


def _in_test_order(words: list[str], whole: Recipe) -> list[str]:
    """Not as they were learned. Lower levels' words come first, so one reading serves a class."""
    tiers = [words_by_rule(whole, rule_for(level)) for level in (Level.STARTER, Level.EASY)]
    easier = [{entry.word for entry in tier} for tier in tiers]
    mixed = Chance(whole.seed, "test").shuffled([entry.word for entry in whole.entries])
    return sorted(
        words, key=lambda word: ([word not in tier for tier in easier], mixed.index(word))
    )


def _at_level(recipe: Recipe, rule: LevelRule) -> Recipe:
    return (share_of_game if _KIND.of(recipe) == "test" else words_at_level)(recipe, rule)


def _content(document: Document, wording: Wording) -> Content:
    recipe = document.recipe
    lines = Handwriting((), _TALL_LETTER_MM[recipe.level], guides=gives_help(recipe))
    return (_test if _KIND.of(recipe) == "test" else _practice)(document, wording, lines)


def _practice(document: Document, wording: Wording, lines: Handwriting) -> Content:
    entries, traced = asked_entries(document), document.recipe.level is Level.STARTER
    room = longest(entry.word for entry in entries)
    items = tuple(
        Item(shown_word(entry.word), picture=picture, writing_room=room, answer=entry.word)
        for entry, picture in zip(entries, shown_pictures(entries, document), strict=True)
    )
    steps = ("trace", "cover_and_write") if traced else ("cover_and_write", "check_and_write")
    headings = tuple(wording[step] for step in ("look_and_say", *steps))
    table = Items("", items, ListKind.QUESTIONS, lines._replace(headings=headings, traced=traced))
    task = wording["practice_trace_task" if traced else "practice_task"]
    return Content(wording["practice"], task, (table,))


def _test(document: Document, wording: Wording, lines: Handwriting) -> Content:
    entries = asked_entries(document)
    words = [entry.word for entry in entries]
    room = longest(words)
    items = tuple(Item("", n, writing_room=room, answer=word) for n, word in enumerate(words, 1))
    return Content(
        wording["test"],
        wording["test_task"],
        (Items("", items, ListKind.QUESTIONS, lines),),
        (answer_list(words, sentences_to_read(entries, document)),),
        read_out=wording["read_out"],
        hides_title=GAP
        in blank_answers(document.sheet.title, words, document.language, whole=True),
    )


ACTIVITY = Activity(
    tr("Spelling practice"),
    tr("Look, say, cover, write and check, or a numbered test."),
    _make,
    _content,
    exercise_fields,
    (_KIND,),
    _at_level,
)
