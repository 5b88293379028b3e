"""Gap fill: each word's sentence, or else its clue, with a line for the word."""

from wordsearch_engine.activities.activity import (
    WORD_BANK,
    Activity,
    Content,
    Option,
    gives_help,
    has_word_bank,
    is_demanding,
)
from wordsearch_engine.activities.clues import distinct_clues, sentences_for
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.spelling import spelling_of
from wordsearch_engine.activities.words import (
    answer_list,
    as_written,
    asked_entries,
    longest,
    shown_pictures,
    word_bank,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.blocks import GAP, Body, Item, Items, ListKind
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.giveaways import OTHER_GAP
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import lower
from wordsearch_engine.model.translation import tr

_LENGTHS = Option(
    "lengths", tr("Number of letters"), (("no", tr("Not shown")), ("yes", tr("Shown")))
)


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe)
    words = Chance(recipe.seed, "gaps").shuffled(words)
    return Exercise(tuple(map(Question, words)), seed=recipe.seed, notices=notices)


def _items(document: Document) -> list[Item]:
    entries, items = asked_entries(document), []
    sentences, clues = sentences_for(entries, document), distinct_clues(entries, document)
    pictures, room = shown_pictures(entries, document), longest(entry.word for entry in entries)
    for place, (entry, sentence, clue) in enumerate(zip(entries, sentences, clues, strict=True)):
        if OTHER_GAP in sentence and not entry.sentence and OTHER_GAP not in clue.text:
            sentence = ""  # A whole clue reads better than a sentence with a second hole.
        picture = pictures[place] if sentence else clue.picture
        text = " ".join(filter(None, (sentence or clue.text, _hint(entry.word, document))))
        before, gap, after = text.partition(GAP)
        text = before + gap + after.replace(GAP, OTHER_GAP)  # Only one is to be filled.
        items.append(Item(text, place + 1, picture=picture, writing_room=room, answer=entry.word))
    return items


def _hint(word: str, document: Document) -> str:
    spelling, hints = spelling_of(word, as_written(document.recipe)), []
    if gives_help(document.recipe) and len(spelling.letters) > 1:
        is_name = word[0].isupper() and not (word.isupper() or spelling.article)
        first = word[0] if is_name else lower(spelling.letters[0], document.language)
        hints.append(f"{first}…")
    if _LENGTHS.of(document.recipe) == "yes":
        hints.append(",".join(map(str, spelling.blanks)))
    return f"({' '.join(hints)})" if hints else ""


def _content(document: Document, wording: Wording) -> Content:
    items = _items(document)
    words = [item.answer for item in items]
    body: Body = (Items("", tuple(items), ListKind.QUESTIONS),)
    if has_word_bank(document.recipe, not is_demanding(document.recipe)):
        body = (word_bank(words, document, wording), *body)
    return Content(wording["gap_fill"], wording["gap_fill_task"], body, (answer_list(words),))


ACTIVITY = Activity(
    tr("Fill the gaps"),
    tr("Write each word into its sentence."),
    _make,
    _content,
    lambda document: exercise_fields(document, [item.text for item in _items(document)]),
    (WORD_BANK, _LENGTHS),
    shows_clues=lambda _document: True,
)
