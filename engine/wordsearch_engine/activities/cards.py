"""Flash cards: the word on the front, and its picture or clue on the back."""

from wordsearch_engine.activities.activity import Activity, Content, Option
from wordsearch_engine.activities.clues import clue_texts
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.words import all_pictures, asked_entries, shown_word, words_of
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_engine.layout.blocks import Cards, Item
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

_SIDES = Option(
    "sides", tr("Printed on"), (("two", tr("Both sides")), ("one", tr("One side, with no clues")))
)


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe)
    return Exercise(tuple(map(Question, words)), seed=recipe.seed, notices=notices)


def _backs(document: Document) -> list[Item]:
    entries, wanted, backs = asked_entries(document), document.sheet.pictures, []
    texts, pictures = clue_texts(entries, document), all_pictures(entries, document)
    for entry, text, picture in zip(entries, texts, pictures, strict=True):
        picture = None if text and wanted is Pictures.OFF else picture
        text = "" if picture and wanted is Pictures.ONLY else text
        backs.append(Item(text, picture=picture, answer=entry.word))
    return backs


def _content(document: Document, wording: Wording) -> Content:
    backs = _backs(document)
    fronts = [Item(shown_word(back.answer), answer=back.answer) for back in backs]
    if _SIDES.of(document.recipe) == "one" or not any(b.text or b.picture for b in backs):
        pairs = zip(fronts, backs, strict=True)
        fronts, backs = [front._replace(picture=back.picture) for front, back in pairs], []
    return Content(
        wording["cards"],
        wording["cards_task"],
        (Cards(tuple(fronts), tuple(backs)),),
        screen_task=wording["cards_on_screen"] if backs else "",
    )


ACTIVITY = Activity(
    tr("Flash cards"),
    tr("Cards to cut out, with a picture or a clue on the back."),
    _make,
    _content,
    lambda document: exercise_fields(document, [back.text for back in _backs(document)]),
    (_SIDES,),
)
